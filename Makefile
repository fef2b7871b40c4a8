PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python
LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --no-header
# One worker more than cores, since tests often wait for a server. By file, so that a module's tests share
# its servers. In the folders' order, which puts the slow files early.
WORKERS = $(shell $(PYTHON) -c 'import os; print(os.cpu_count() + 1)')
PARALLEL = --numprocesses $(WORKERS) --dist loadfile --no-loadscope-reorder
# These test words, forms and access. Other tests run the same pages and routes on both databases.
SQLITE_ONLY := test_access.py test_docs.py resending/test_coverage.py parlour/api/test_advice.py scoring/tablet \
	$(addprefix scoring/staff/test_,local_rules.py review.py rule_card.py teaching.py)
# This one damages SQLite's file, whichever database the run is on.
SQLITE_ONLY += parlour/ops/test_damaged_database.py
CATALOGS := $(shell find parlour scoring games -name '*.po')

.PHONY: run demo cluster test test-quick bench lint messages snapshots lock

run: .venv/.parlour
	@$(BIN)/parlour serve $(ARGS)

demo: .venv/.parlour
	@scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; trap : INT TERM; \
	PARLOUR_DATA="$$scratch" DATABASE_URL= $(BIN)/parlour serve --demo $(ARGS)

cluster: .venv/.dev
	@$(BIN)/python -m tools.cluster $(ARGS)

# Everything on SQLite, then again on PostgreSQL the tests whose result could depend on the database.
# It first installs the programs that are missing. Tests that need one which it cannot get are left out.
test:
	@$(PYTHON) -m tools.programs venv
	@$(MAKE) --no-print-directory --silent .venv/.dev
	@$(BIN)/python -m tools.programs
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory --silent node_modules; fi
	$(BIN)/pytest $(PARALLEL) $(ARGS)
	$(BIN)/pytest $(PARALLEL) --postgresql -m "database and not browser" $(addprefix --ignore=tests/,$(SQLITE_ONLY)) $(ARGS)

# Only the tests that need no browser and start no server.
test-quick: .venv/.dev
	$(BIN)/pytest $(PARALLEL) -m "not browser and not process" $(ARGS)

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

lint: .venv/.dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.messages --check
	$(BIN)/python -m django makemigrations --check --dry-run --settings tests.settings
	npm run --silent lint

messages: .venv/.dev
	$(BIN)/python -m tools.messages

# What later releases are held to: this release's API schema, public names, and a backup of its demo club.
snapshots: .venv/.dev
	$(BIN)/python -m tools.snapshots

lock: $(BIN)/uv
	$(LOCK) --group installer --output-file requirements/installer.txt
	$(LOCK) --group build --output-file requirements/build.txt
	$(LOCK) pyproject.toml --output-file requirements/run.txt
	$(LOCK) --group dev --constraints requirements/run.txt --output-file requirements/dev.txt

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Parlour needs Python 3.11 or later.")'
	@echo "Installing into .venv ..."
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r requirements/installer.txt

.venv/.libraries: requirements/run.txt | $(BIN)/uv
	@$(INSTALL) --require-hashes --compile-bytecode -r requirements/run.txt
	@touch $@

# Installing the project compiles its translations.
.venv/.parlour: pyproject.toml $(CATALOGS) | .venv/.libraries
	@$(INSTALL) --no-deps --reinstall --build-constraints requirements/build.txt --editable .
	@$(BIN)/python -m compileall -q parlour scoring games
	@touch $@

.venv/.dev: requirements/dev.txt | .venv/.parlour
	@$(INSTALL) --require-hashes --compile-bytecode -r requirements/dev.txt
	@touch $@

node_modules: package-lock.json
	@$(PYTHON) -m tools.programs node npm
	npm ci --silent
	@touch $@
