BIN := .venv/bin
export PATH := $(CURDIR)/.tools/bin:$(PATH)

# A .venv that works is kept, unless PYTHON names another interpreter. Any other is made again.
IDENTITY := -c 'import sys; sys.version_info >= (3, 11) and print(sys.base_prefix, sys.version)' 2>/dev/null
PRESENT := $(shell $(BIN)/pip --version >/dev/null 2>&1 && $(BIN)/python $(IDENTITY))
PYTHON ?= $(if $(and $(PRESENT),$(wildcard .venv/installed)),$(BIN)/python,python3)
WANTED := $(shell $(PYTHON) $(IDENTITY))
ifneq ($(or $(PRESENT),none),$(WANTED))
.PHONY: .venv/pyvenv.cfg
endif

.PHONY: run test lint quality versions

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

# The lowest and the newest libraries that pyproject.toml allows. torch, browsers and the tests' own tools stay out.
TESTS ?= tests/model tests/evidence tests/server tests/lab
versions: .venv/installed
	$(BIN)/pip install --quiet "uv>=0.10"
	set -e; for resolution in lowest-direct highest; do \
		export VIRTUAL_ENV=.tools/$$resolution; \
		$(BIN)/uv venv --quiet --clear --python $(BIN)/python $$VIRTUAL_ENV; \
		echo torch > $$VIRTUAL_ENV/left-out.txt; \
		$(BIN)/uv pip install --quiet --resolution $$resolution --excludes $$VIRTUAL_ENV/left-out.txt --editable ".[lab]"; \
		$(BIN)/uv pip install --quiet hypothesis pytest; \
		$$VIRTUAL_ENV/bin/pytest -q --ignore tests/server/test_openapi.py --ignore tests/server/test_wheel.py $(TESTS); \
	done

.venv/pyvenv.cfg:
	$(if $(WANTED),,$(error Winnow needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.13))
	$(PYTHON) -m venv --clear .venv

.venv/installed: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --prefer-binary --editable .
	touch $@

.venv/installed-dev: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --editable ".[lab,dev]"
	touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
