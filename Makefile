# P names the problem, and ARGS passes flags: make judge P=2342 ARGS='--case sample-1'

space := $() $()
TARGET := $(or $(CARGO_TARGET_DIR),target)
HARNESS := $(subst $(space),\ ,$(TARGET))/release/judge-harness
# Without `exec`, Ctrl-C would end a shell in between before the harness has finished.
RUN := exec "$(TARGET)/release/judge-harness"
# The programs that Cargo does not see.
LOOSE := boj-*/tests/wrong/*.rs judge-harness/tests/programs/*/*.rs judge-harness/benches/programs/*.rs $(addprefix judge-harness/templates/,main.rs brute.rs generate.rs)

.SILENT:
.PHONY: help judge watch stress new add copy test lint bench

help: ## Show this list
	awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-7s %s\n", $$1, $$2 }' Makefile; echo "ARGS='...' passes flags; make judge ARGS=--help lists them"

judge: $(HARNESS) ## [P=2342]  Build and judge; every problem by default
	$(RUN) judge $$P $(ARGS)

watch: $(HARNESS) ## P=2342    Judge again at each save
	$(RUN) judge --watch $$P $(ARGS)

stress: $(HARNESS) ## P=2342    Find, shrink and save a counterexample
	$(RUN) stress $$P $(ARGS)

new: $(HARNESS) ## P=1000    Start a problem
	$(RUN) new $$P $(ARGS)

add: $(HARNESS) ## P=1000    Add a case, pasted or from files
	$(RUN) add $$P $(ARGS)

copy: $(HARNESS) ## P=2342    Judge, then put main.rs on the clipboard
	$(RUN) copy $$P $(ARGS)

test: $(HARNESS) ##           Run all tests, and check that the cases catch the wrong solutions
	cargo test --quiet --workspace && $(RUN) judge --wrong

lint: ##           Check all code with rustfmt and clippy
	cargo fmt --all --check && cargo clippy --quiet --workspace --all-targets -- -D warnings
	for file in $(LOOSE); do [ ! -e "$$file" ] || { rustfmt --edition 2021 --check "$$file" && clippy-driver --edition 2021 -D warnings --emit metadata --out-dir "$(TARGET)/lint" "$$file"; } || exit 1; done

bench: ##           Measure speed, as ratios to baselines in the same run
	cargo bench --quiet --package judge-harness --bench ratios -- $(ARGS)

# Make tells that the harness is fresh faster than Cargo can start.
$(HARNESS): Cargo.toml $(wildcard $(addprefix judge-harness/,*.toml *.rs templates/* src/* src/*/* src/*/*/*))
	cargo build --release --package judge-harness --target-dir "$(TARGET)" && touch "$@"
