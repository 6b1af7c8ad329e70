# Each target is one line over `cargo judge`, which takes the same NAME=value words.

# Settings travel unexpanded, in the environment, so neither make nor a shell runs them as code.
SETTINGS := P CASE CASES N SEED
$(foreach name,$(SETTINGS),$(eval override $(name) := $$(value $(name))))
export $(SETTINGS)
MAKEFLAGS += --no-print-directory

.PHONY: help check paste copy run stress new bench lint
help:   ; @cargo judge help
check:  ; @cargo judge check "P=$$P" "CASE=$$CASE" "CASES=$$CASES"
paste:  ; @cargo judge paste "P=$$P"
copy:   ; @cargo judge copy "P=$$P"
run:    ; @cargo judge run "P=$$P"
stress: ; @cargo judge stress "P=$$P" "N=$$N" "SEED=$$SEED"
new:    ; @cargo judge new "P=$$P"
bench:  ; @cargo judge bench "P=$$P"
lint:   ; @cargo judge lint
