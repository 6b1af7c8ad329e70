# Each target starts the runner, which takes the same NAME=value arguments.
# With `exec`, a signal that stops make reaches the runner too.

COMMANDS := help check paste copy run time stress new receive bench lint
check_takes   := P CASE CASES
paste_takes   := P CASES FORCE
copy_takes    := P CASES FORCE
run_takes     := P CASE RELEASE
time_takes    := P CASE
stress_takes  := P N SEED
new_takes     := P SITE
receive_takes := PORT
bench_takes   := P
JUDGE := target/judge/runner

# Make would pass over `p=name`, and would take a bare `name` for a second target.
TYPED := $(foreach name,$(.VARIABLES),$(if $(findstring command,$(origin $(name))),$(name)))
TAKEN := $(foreach command,$(MAKECMDGOALS),$($(command)_takes))
FOR_TOOLS := CARGO% RUST% JUDGE% MAKE% %FLAGS %PATH NO_COLOR SHELL TMPDIR
STRAY := $(strip $(filter-out $(COMMANDS) $(JUDGE),$(MAKECMDGOALS)) \
	$(addsuffix =,$(filter-out $(TAKEN) $(FOR_TOOLS),$(TYPED))))
$(if $(STRAY),$(error this command does not take `$(STRAY)`. Name a problem as P=name, or see `make help`))

# If the shell happens to hold one of these, it is not meant for us.
$(foreach name,$(filter-out $(TYPED),FORCE PORT RELEASE SITE),$(eval override $(name) :=))

# Arguments travel unexpanded, in the environment, so neither make nor a shell runs them as code.
$(foreach name,$(TAKEN),$(eval override $(name) := $$(value $(name))))
export P $(TAKEN)
# So that `make -C .. check P=.` works in a problem's folder.
export JUDGE_USER_FOLDER := $(value PWD)
MAKEFLAGS += --no-print-directory

.PHONY: $(COMMANDS)
.DEFAULT_GOAL := help
$(COMMANDS): $(JUDGE)
	@exec $(JUDGE) $@ $(foreach name,$($@_takes),"$(name)=$$$(name)")

# Built by rustc alone, so that no verdict waits for an editor's cargo, or fails for another
# problem's manifest. The rename keeps two makes at once apart.
$(JUDGE): $(shell find tests/src tests/template tests/leetcode -name '[a-z]*.rs')
	@draft=$@-$$$$-0 && mkdir -p $$draft && \
	rustc --edition=2021 -Cdebug-assertions=off tests/src/main.rs -o $$draft/runner && \
	mv $$draft/runner $@ && rm -r $$draft
