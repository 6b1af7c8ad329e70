# Each target is one line over the runner, which takes the same NAME=value arguments.
# With `exec`, a signal that stops make reaches the runner too.

# A FORCE or a PORT that the shell happens to hold is not meant for us.
TYPED := FORCE PORT SITE
$(foreach name,$(TYPED),$(if $(findstring command,$(origin $(name))),,$(eval override $(name) :=)))

# Arguments travel unexpanded, in the environment, so neither make nor a shell runs them as code.
ARGUMENTS := P CASE CASES N SEED $(TYPED)
$(foreach name,$(ARGUMENTS),$(eval override $(name) := $$(value $(name))))
export $(ARGUMENTS)
# So that `make -C .. check P=.` works in a problem's folder.
export JUDGE_USER_FOLDER := $(value PWD)
MAKEFLAGS += --no-print-directory

JUDGE := target/judge/runner
COMMANDS := help check paste copy run time stress new receive bench lint
.PHONY: $(COMMANDS)
$(COMMANDS): $(JUDGE)

help:    ; @exec $(JUDGE) help
check:   ; @exec $(JUDGE) check "P=$$P" "CASE=$$CASE" "CASES=$$CASES"
paste:   ; @exec $(JUDGE) paste "P=$$P" "CASES=$$CASES" "FORCE=$$FORCE"
copy:    ; @exec $(JUDGE) copy "P=$$P" "CASES=$$CASES" "FORCE=$$FORCE"
run:     ; @exec $(JUDGE) run "P=$$P" "CASE=$$CASE"
time:    ; @exec $(JUDGE) time "P=$$P" "CASE=$$CASE"
stress:  ; @exec $(JUDGE) stress "P=$$P" "N=$$N" "SEED=$$SEED"
new:     ; @exec $(JUDGE) new "P=$$P" "SITE=$$SITE"
receive: ; @exec $(JUDGE) receive "PORT=$$PORT"
bench:   ; @exec $(JUDGE) bench "P=$$P"
lint:    ; @exec $(JUDGE) lint

# Built by rustc alone, so that no verdict waits for an editor's cargo, or fails for another
# problem's manifest. The rename keeps two makes at once apart.
$(JUDGE): $(shell find tests/src tests/template tests/leetcode -name '[a-z]*.rs')
	@draft=$@-$$$$-0 && mkdir -p $$draft && \
	rustc --edition=2021 -Cdebug-assertions=off tests/src/lib.rs -o $$draft/runner && \
	mv $$draft/runner $@ && rm -r $$draft
