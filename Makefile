PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo test lint docs benchmarks chaos

demo: $(INSTALLED)
	@$(BIN)/fabr demo

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses 2 -q

lint: $(INSTALLED)
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(INSTALLED)
	$(BIN)/python -m fabr.cli.reference > docs/commands.md

benchmarks: $(INSTALLED)
	$(BIN)/python -m benchmarks.turn
	$(BIN)/python -m benchmarks.recovery
	$(BIN)/python -m benchmarks.recall
	$(BIN)/python -m benchmarks.snapshot

chaos: $(INSTALLED)
	$(BIN)/python -m tests.chaos --kills 200
	$(BIN)/python -m tests.grant_kills --kills 50

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Fabr needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@
