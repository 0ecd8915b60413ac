# P names the problem, and ARGS passes flags: make judge P=2342 ARGS='--case sample-1'

TARGET := $(or $(CARGO_TARGET_DIR),target)
HARNESS := $(TARGET)/release/judge-harness
SOURCES := $(shell find Cargo.toml $(wildcard $(addprefix judge-harness/,Cargo.toml build.rs src templates)))

# Make needs each space in a path escaped, and can name a space only between two empty values.
NOTHING :=
SPACE := $(NOTHING) $(NOTHING)
BINARY := $(subst $(SPACE),\$(SPACE),$(HARNESS))
# The time of this file is that at which the last build began.
BUILT := $(BINARY).built
# Cargo writes this, for backup programs, only if it creates the folder itself.
CACHE_TAG := Signature: 8a477f597d28d172789f06886806bc55

# Without `exec`, Ctrl-C would end a shell in between before the harness has finished.
RUN := exec "$(HARNESS)"
# A path may hold spaces, so P stays one word if it is a file or a folder, with or without `ID:` before it.
# Otherwise the shell splits it into problems, and expands its patterns.
READ_P := if [ -e "$$P" ] || [ -e "$${P\#*:}" ]; then set -- "$$P"; else set -- $$P; fi;

# `test` and `lint` cover what this repository ships, so an unfinished solution stops neither. With P,
# they ask the harness which crates that means, and start again with those in CRATES.
PROBLEMS := $(or $(CRATES),$(wildcard boj-2342 boj-12869))
PACKAGES := $(addprefix --package ,$(PROBLEMS) $(if $(CRATES),,judge-harness))
WRONG := $(wildcard $(addsuffix /tests/wrong/*.rs,$(PROBLEMS)))
# The programs that Cargo does not see.
FIXTURES := tests/programs/*/*.rs tests/programs/*/*/*.rs benches/programs/*.rs
FIXTURES += $(addprefix templates/,main.rs brute.rs check.rs generate.rs validate.rs interact*.rs)
LOOSE := $(WRONG) $(if $(CRATES),,$(wildcard $(addprefix judge-harness/,$(FIXTURES))))

# Otherwise Make looks for a way to make each source, which takes longer than judging a problem.
MAKEFLAGS += --no-builtin-rules

.SILENT:
.PHONY: help judge watch run stress new add use copy test lint bench missing-binary

help: ## Show this list
	awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-7s %s\n", $$1, $$2 }' Makefile; echo "ARGS='...' passes flags; ARGS=--help lists those of a target"

judge: $(BUILT) ## [P=2342]  Build and judge; every problem by default
	$(READ_P) $(RUN) judge "$$@" $(ARGS)

watch: $(BUILT) ## P=2342    Judge again at each save
	$(READ_P) $(RUN) watch "$$@" $(ARGS)

run: $(BUILT) ## P=2342    Run on an input that is typed, pasted or piped
	$(READ_P) $(RUN) run "$$@" $(ARGS)

stress: $(BUILT) ## P=2342    Find, shrink and save a counterexample
	$(READ_P) $(RUN) stress "$$@" $(ARGS)

# Its file need not exist yet, and there is only one.
new: $(BUILT) ## P=1000    Start a problem; ARGS='--from DIR' or ARGS=--listen fills it
	case "$$P" in *[*?]* | '') set -- $$P;; *) set -- "$$P";; esac; $(RUN) new "$$@" $(ARGS)

add: $(BUILT) ## P=1000    Add a case, pasted or from files
	$(READ_P) $(RUN) add "$$@" $(ARGS)

use: $(BUILT) ## P=1000    Add a module of library/ to main.rs, with ARGS=NAME
	$(READ_P) $(RUN) use "$$@" $(ARGS)

copy: $(BUILT) ## P=2342    Judge, then put main.rs on the clipboard
	$(READ_P) $(RUN) copy "$$@" $(ARGS)

ifneq ($(P),)
test lint: $(BUILT)
	$(READ_P) crates=$$("$(HARNESS)" --internal-crates "$$@") && $(MAKE) --no-print-directory $@ P= CRATES="$$crates"
else
# Many tests wait for a program that sleeps, so even two cores can run four at once.
test: $(BUILT) ## [P=1000]  Run the tests and the cases; of what is shipped by default
	[ "$$(getconf _NPROCESSORS_ONLN)" -ge 4 ] || export RUST_TEST_THREADS="$${RUST_TEST_THREADS:-4}"; cargo test --quiet $(PACKAGES)
	$(if $(PROBLEMS),$(RUN) judge $(PROBLEMS))
	$(if $(WRONG),$(RUN) judge --wrong $(PROBLEMS))

lint: ## [P=1000]  Check with rustfmt and clippy; what is shipped by default
	cargo fmt $(PACKAGES) --check && cargo clippy --quiet $(PACKAGES) --all-targets -- -D warnings
	for file in $(LOOSE); do rustfmt --edition 2021 --check "$$file" && clippy-driver --edition 2021 -D warnings --emit metadata --out-dir "$(TARGET)/lint" "$$file" || exit 1; done
endif

bench: ##           Measure speed, as ratios to baselines in the same run
	cargo bench --quiet --package judge-harness --bench ratios -- $(ARGS)

# Make tells that the harness is fresh faster than Cargo can start. A source that is saved during a build
# is newer than its mark, so it is built again. `cargo clean` may remove the binary and leave the mark.
$(BUILT): $(SOURCES) $(if $(wildcard $(BINARY)),,missing-binary)
	[ -d "$(TARGET)" ] || { mkdir -p "$(TARGET)" && echo '$(CACHE_TAG)' > "$(TARGET)/CACHEDIR.TAG"; }
	mkdir -p "$(TARGET)/release" && touch "$@.next"
	cargo build --release --package judge-harness --target-dir "$(TARGET)"
	mv "$@.next" "$@"
