# Each target sets up .venv by itself. `make run PYTHON=/path/to/python` picks the interpreter.

NEW_ENOUGH = -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for name in python3 python3.13 python3.12 python3.11 python3.14 python; do \
	$$name $(NEW_ENOUGH) 2>/dev/null && echo $$name && break; done)
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check
LOCK = uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command 'make lock'

.PHONY: run test lint screenshots art weights-pearls weights-twelve-days lock

run: .venv/.run
	@exec $(BIN)/python -m igroteka $(ARGS)

# The tests start the program dozens of times, so they let Python keep its bytecode.
test: .venv/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest --numprocesses 2 --dist worksteal $(ARGS)

lint: .venv/.dev node_modules/.made
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

screenshots: .venv/.dev
	$(BIN)/python -m tests.browser.screenshots

art: .venv/.dev
	for art in games/*/art; do $(BIN)/python -m $$(echo $$art | tr / .) || exit; done

weights-pearls: .venv/.dev
	$(BIN)/python -m games.pearls.fit $(ARGS)

weights-twelve-days: .venv/.dev
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m games.twelve_days.fit $(ARGS)

# Needs uv. Versions stay as they are unless ARGS=--upgrade.
lock:
	$(LOCK) --extra postgres --output-file requirements/run.txt $(ARGS)
	$(LOCK) --all-extras --constraint requirements/run.txt --output-file requirements/dev.txt $(ARGS)

node_modules/.made: package.json package-lock.json
	@command -v npm >/dev/null || { echo 'make lint needs Node.js 18 or newer, with npm' >&2; exit 1; }
	npm ci --silent --ignore-scripts
	@touch $@

# Setting up talks on standard error, so that `make run ARGS=export > games.jsonl` holds only games.
.venv/.made:
	@$(or $(PYTHON),false) $(NEW_ENOUGH) || { echo 'Igroteka needs Python 3.11 or newer' >&2; exit 1; }
	@echo 'Making .venv' >&2
	@$(PYTHON) -m venv .venv >&2
	@touch $@

.venv/.run: .venv/.made pyproject.toml requirements/run.txt
	@echo 'Installing Igroteka into .venv, which may take a minute' >&2
	@$(INSTALL) --constraint requirements/run.txt --editable . >&2
	@touch $@

.venv/.dev: .venv/.made pyproject.toml requirements/dev.txt
	@echo 'Installing the tools for development into .venv, which may take a few minutes' >&2
	@$(INSTALL) --constraint requirements/dev.txt --editable '.[dev,postgres]' >&2
	@touch $@ .venv/.run
