PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
APP := fabr/web/static/index.html
NPM := $(BIN)/python frontend/npm.py

.PHONY: demo test slow-test install-test lint docs benchmarks evals chaos browser

demo: $(APP)
	@$(BIN)/fabr demo

test: browser
	$(BIN)/pytest --numprocesses 3 -q -m "not slow"

slow-test: browser
	$(BIN)/pytest --numprocesses 3 -q -m slow

install-test: browser
	$(BIN)/python -m tests.fresh_install

lint: $(INSTALLED)
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m fabr.web.app > frontend/openapi.json
	$(NPM) run types
	$(NPM) run lint

docs: browser
	$(BIN)/python -m tests.command_reference > docs/commands.md
	$(BIN)/python -m tests.screenshots

benchmarks: browser
	$(BIN)/python -m benchmarks

evals: $(INSTALLED)
	$(BIN)/python -m evals

chaos: $(INSTALLED)
	$(BIN)/python -m tests.chaos --kills 200
	$(BIN)/python -m tests.grant_kills --kills 50

browser: $(APP)
	@$(BIN)/python -m tests.support.browser

# Installing builds it too, so this is for later changes.
$(APP): frontend/index.html frontend/vite.config.ts $(shell find frontend/src frontend/public -type f ! -name schema.d.ts) | $(INSTALLED)
	@[ -f $@ ] && [ -z "$$(find $^ -newer $@)" ] || $(NPM) run build

$(INSTALLED): pyproject.toml constraints.txt frontend/package-lock.json
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Fabr needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@
