PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
DEMO := .venv-demo/$(BIN)
DEV := .venv/$(BIN)

.PHONY: demo test lint sweep bench gallery schema

demo: .venv-demo/installed
	$(DEMO)/pegcrawl dungeon --seed 7 --out demo --force
	@echo "Open demo/gm.pdf. For more, run $(DEMO)/pegcrawl --help"

test: .venv/installed
	$(DEV)/python -m compileall -q gen
	$(DEV)/python -m pytest -n auto

lint: .venv/installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

sweep: .venv/installed
	$(DEV)/python -m pytest -n auto --every-case
	$(DEV)/python tests/sweep.py

bench: .venv/installed
	$(DEV)/python -m pip install --quiet dungeongen==0.1.14
	$(DEV)/python -m compileall -q gen
	PYTHONPATH=tests $(DEV)/python tests/bench/bench.py $(ONLY)

schema: .venv/installed
	PYTHONPATH=tests $(DEV)/python tests/write_schema.py

gallery: .venv/installed
	PYTHONPATH=tests $(DEV)/python examples/make_gallery.py

.venv-demo/installed: pyproject.toml
	$(PYTHON) -m venv .venv-demo
	$(DEMO)/python -m pip install --quiet -e ".[web]"
	$(DEMO)/python -m compileall -q gen
	@touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(DEV)/python -m pip install --quiet -e ".[test]"
	@touch $@
