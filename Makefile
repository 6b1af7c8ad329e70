# Each target is one line over the runner, which takes the same NAME=value words.

# A FORCE or a PORT that the shell happens to hold is not meant for us.
TYPED := FORCE PORT SITE
$(foreach name,$(TYPED),$(if $(findstring command,$(origin $(name))),,$(eval override $(name) :=)))

# Settings travel unexpanded, in the environment, so neither make nor a shell runs them as code.
SETTINGS := P CASE CASES N SEED $(TYPED)
$(foreach name,$(SETTINGS),$(eval override $(name) := $$(value $(name))))
export $(SETTINGS)
MAKEFLAGS += --no-print-directory

JUDGE := target/judge/runner
VERBS := help check paste copy run stress new receive bench lint
.PHONY: $(VERBS)
$(VERBS): $(JUDGE)

help:    ; @$(JUDGE) help
check:   ; @$(JUDGE) check "P=$$P" "CASE=$$CASE" "CASES=$$CASES"
paste:   ; @$(JUDGE) paste "P=$$P" "CASES=$$CASES" "FORCE=$$FORCE"
copy:    ; @$(JUDGE) copy "P=$$P" "CASES=$$CASES" "FORCE=$$FORCE"
run:     ; @$(JUDGE) run "P=$$P"
stress:  ; @$(JUDGE) stress "P=$$P" "N=$$N" "SEED=$$SEED"
new:     ; @$(JUDGE) new "P=$$P" "SITE=$$SITE"
receive: ; @$(JUDGE) receive "PORT=$$PORT"
bench:   ; @$(JUDGE) bench "P=$$P"
lint:    ; @$(JUDGE) lint

# Built by rustc alone, so that no verdict waits for an editor's cargo, or fails for another
# problem's manifest. The rename keeps two makes at once apart.
$(JUDGE): $(shell find tests/src tests/template tests/leetcode -name '[a-z]*.rs')
	@mkdir -p $(@D)
	@rustc --edition=2021 -Cdebug-assertions=off tests/src/lib.rs -o $@-$$$$ && mv $@-$$$$ $@
