BIN := .venv/bin
export PATH := $(CURDIR)/.tools/bin:$(PATH)
# The tests start hundreds of processes, each of which would compile its modules again.
unexport PYTHONDONTWRITEBYTECODE

# A .venv that works is kept, unless PYTHON names another interpreter. Any other is made again.
IDENTITY := -c 'import sys; sys.version_info >= (3, 14) and print(sys.base_prefix, sys.version)' 2>/dev/null
PRESENT := $(shell $(BIN)/pip --version >/dev/null 2>&1 && $(BIN)/python $(IDENTITY))
# onnxruntime has no build for a later Python than this one, and without it fact-checks match by words alone.
PREFERRED := python$(shell cat .python-version)
FOUND := $(if $(shell $(PREFERRED) $(IDENTITY)),$(PREFERRED),python3)
PYTHON ?= $(if $(and $(PRESENT),$(wildcard .venv/installed)),$(BIN)/python,$(FOUND))
WANTED := $(shell $(PYTHON) $(IDENTITY))
ifneq ($(or $(PRESENT),none),$(WANTED))
.PHONY: .venv/pyvenv.cfg
endif

.PHONY: run test lint browsers quality versions

run: .venv/installed
	$(BIN)/winnow serve

test:
	$(MAKE) --jobs=2 lint browsers
	$(BIN)/pytest -n 2 --dist loadgroup

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run check

browsers:
	$(PYTHON) tools/browsers.py

quality: .venv/installed-dev browsers
	WINNOW_DATA="$(DATA)" $(BIN)/pytest -n 2 --dist loadfile -m "not refit" tests/quality

# The lowest libraries that pyproject.toml allows on the oldest Python, then the newest on the newest, which lacks
# onnxruntime. Tests that need torch, a browser or the development tools stay out.
WITHOUT_ONNX := tests/model tests/server -k "not (a_graph or an_estimate_claims or every-input)"
versions: .venv/installed
	$(BIN)/pip install --quiet "uv>=0.14"
	$(call test-with,3.14,lowest-direct,tests/model tests/evidence tests/server tests/lab/test_train*.py)
	$(call test-with,3.15,highest,$(WITHOUT_ONNX))

define test-with
$(BIN)/uv venv --quiet --clear --python $1 .tools/$2
echo torch > .tools/$2/left-out.txt
$(BIN)/uv pip install --quiet --python .tools/$2 --resolution $2 --excludes .tools/$2/left-out.txt --editable ".[lab]"
$(BIN)/uv pip install --quiet --python .tools/$2 hypothesis pytest
.tools/$2/bin/pytest -q $(foreach name,docs openapi wheel,--ignore tests/server/test_$(name).py) $3
endef

.venv/pyvenv.cfg:
	$(if $(WANTED),,$(error Winnow needs Python 3.14 or later. Name one, as in: make run PYTHON=/path/to/python3.14))
	$(PYTHON) -m venv --clear .venv

.venv/installed: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --prefer-binary --editable .
	touch $@

.venv/installed-dev: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --no-compile --editable ".[lab,dev]"
	touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
