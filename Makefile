PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
export PATH := $(abspath $(BIN)):$(PATH)

.PHONY: demo test build generate drift op docs bench lint format release-check clean
.DEFAULT_GOAL := build

# The generator needs neither libtorch nor a compiler, so it has requirements of its own.
$(VENV)/.generator: requirements/generator.txt
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -r $<
	@touch $@

$(VENV)/.development: requirements/development.txt $(VENV)/.generator
	$(BIN)/pip install --quiet -r $<
	@touch $@

SOURCES := pyproject.toml CMakeLists.txt $(shell find cmake native src generated -not -path '*__pycache__*')

# The build folder is kept, so only what changed is compiled again.
$(VENV)/.built: $(VENV)/.development $(SOURCES)
	@echo "Building opsmith. The first build takes a few minutes."
	$(BIN)/pip install --quiet --no-build-isolation --no-deps --force-reinstall \
	  --config-settings build-dir=build/$(notdir $(VENV)) .
	@touch $@

build: $(VENV)/.built

demo: build
	$(BIN)/python docs/examples/digits.py
	@$(BIN)/python -m benchmarks --glance

test: build
	$(BIN)/pytest --numprocesses auto --quiet

generate: $(VENV)/.generator
	$(BIN)/python -m generator

drift: $(VENV)/.generator
	$(BIN)/python -m generator --check

op: $(VENV)/.development
	@test -n "$(NAME)" || { echo "usage: make op NAME=lerp" >&2; exit 2; }
	@$(BIN)/python -m generator --draft "$(NAME)"

docs: build
	$(BIN)/sphinx-build --quiet --fail-on-warning --keep-going docs build/docs
	@echo "The site is in build/docs/index.html"

bench: build
	$(BIN)/python -m benchmarks

NATIVE := $(shell find native src tests docs -name '*.h' -o -name '*.c' -o -name '*.cpp')

lint: $(VENV)/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/clang-format --dry-run --Werror $(NATIVE)

format: $(VENV)/.development
	$(BIN)/ruff check --quiet --fix-only .
	$(BIN)/ruff format .
	$(BIN)/clang-format -i $(NATIVE)

release-check: build
	$(BIN)/pytest --quiet -m release

clean:
	rm -rf build $(VENV)/.built
