# `make book SEED=42` is all that a fresh machine needs. Every flag of a command is a variable here, in capitals:
# SIZE=10x8, PAPER=letter, PLAYERS=yes, OUTPUT=book.pdf. FOLDER=my-campaign names a campaign, and SINCE=9 prints
# only what has changed in it from that day on. `make extend FOLDER=my-campaign SIDE=east COUNT=4` adds land.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# Variables reach the command through the environment, so that neither make nor a shell ever expands a seed.
MAKEOVERRIDES :=
given := $(foreach v,$(.VARIABLES),$(if $(filter command line,$(origin $(v))),$(v))) $(if $(value SEED),SEED)
given := $(sort $(filter-out PYTHON VENV GAZETTEER_%,$(given)))
$(foreach v,$(given),$(eval unexport $(v))$(eval export GAZETTEER_MAKE_$(v) := $$(value $(v))))

.PHONY: book booklet dungeon site map seeds serve build extend test lint bench sweep pango chromium firefox npm

book: $(VENV)/.installed pango
	@$(BIN)/gazetteer book

booklet: $(VENV)/.installed pango
	@$(BIN)/gazetteer book --players

build dungeon: $(VENV)/.installed pango
	@$(BIN)/gazetteer $@

site map seeds serve extend: $(VENV)/.installed
	@$(BIN)/gazetteer $@

test: lint pango chromium firefox
	$(BIN)/pytest -q -n auto

lint: $(VENV)/.installed-test node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: $(VENV)/.installed-bench pango
	$(BIN)/python -m benchmarks.speed

sweep: $(VENV)/.installed pango
	$(BIN)/python -m benchmarks.sweep

pango chromium npm: $(VENV)/.installed
	@sh scripts/system-packages.sh $@ $(BIN)/python

firefox: $(VENV)/.installed
	@sh scripts/system-packages.sh $@ $(BIN)/python || echo "The test in Firefox will be skipped."

node_modules/.installed: package.json | npm
	npm install --no-audit --no-fund --loglevel=error
	@touch $@

$(VENV)/.installed: pyproject.toml
	@sh scripts/system-packages.sh venv $(PYTHON)
	@test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	@echo "Installing Gazetteer into $(VENV)"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q gazetteer
	@touch $@

$(VENV)/.installed-%: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
