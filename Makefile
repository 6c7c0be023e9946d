PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: run test lint quality

run: .venv/installed
	$(BIN)/winnow serve

test: lint
	$(BIN)/python tools/browsers.py
	$(BIN)/pytest -n 2 --dist loadgroup

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run check

quality: .venv/installed-dev
	$(BIN)/python tools/browsers.py
	WINNOW_DATA="$(DATA)" $(BIN)/pytest -n 2 --dist loadfile -m "not refit" tests/quality

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[lab,dev]"
	touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
