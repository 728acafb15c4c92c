PYTHON ?= python3
VENV ?= .venv
# A torch that is already in the environment is kept, so that a CUDA one gives a CUDA build.
INSTALLED := $(patsubst torch-%.dist-info,%,$(notdir $(wildcard $(VENV)/lib/*/*/torch-*.dist-info)))
TORCH ?= $(firstword $(subst +, ,$(INSTALLED)) 2.13.0)
BIN := $(VENV)/bin

.PHONY: demo test build generate lock drift op docs bench lint lint-languages format release-check sanitize clean
.PHONY: test-cuda-build recheck-cuda-build build-gpu test-gpu bench-gpu check-oldest-torch test-release
.DEFAULT_GOAL := build

# The generator needs neither libtorch nor a compiler, so it has requirements of its own.
$(VENV)/.generator: requirements/generator.txt
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -r $<
	@touch $@

# A CUDA build of torch also needs some headers, and is known by its libtorch_cuda.
$(VENV)/.torch-$(TORCH): requirements/build.txt requirements/cuda.txt requirements/executorch.txt $(VENV)/.generator
	$(BIN)/pip install --quiet torch==$(TORCH) -r $< -r requirements/executorch.txt
	@if ls $(VENV)/lib/*/site-packages/torch/lib/libtorch_cuda.so >/dev/null 2>&1; then \
	  $(BIN)/pip install --quiet -r requirements/cuda.txt; fi
	@rm -f $(VENV)/.torch-*; touch $@

$(VENV)/.development: requirements/development.txt $(VENV)/.torch-$(TORCH)
	$(BIN)/pip install --quiet -r $<
	@touch $@

SOURCES := pyproject.toml CMakeLists.txt \
  $(shell find bindings cmake generator native rust/src spec src generated -not -path '*__pycache__*')

# The build folder is kept, so only what changed is compiled again.
$(VENV)/.built: $(VENV)/.torch-$(TORCH) $(SOURCES)
	@echo "Building opsmith. The first build takes a few minutes."
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/pip install --quiet --no-build-isolation --no-deps \
	  --force-reinstall --config-settings build-dir=build/$(notdir $(VENV)) .
	@touch $@

build: $(VENV)/.built

demo: build $(VENV)/.development
	$(BIN)/python docs/examples/digits.py
	@$(BIN)/python -m benchmarks --glance

test: build $(VENV)/.development
	$(BIN)/pytest --numprocesses auto --quiet

generate: $(VENV)/.generator
	$(BIN)/python -m generator

# Run at a release. What the lock lists can never change again.
lock: $(VENV)/.generator
	$(BIN)/python -m generator --lock

drift: $(VENV)/.generator
	$(BIN)/python -m generator --check

op: $(VENV)/.torch-$(TORCH)
	@test -n "$(NAME)" || { echo "usage: make op NAME=lerp" >&2; exit 2; }
	@$(BIN)/python -m generator --draft "$(NAME)"

docs: build $(VENV)/.development
	$(BIN)/sphinx-build --quiet --fail-on-warning --keep-going docs build/docs
	@echo "The site is in build/docs/index.html"

bench: build $(VENV)/.development
	$(BIN)/pip install --quiet -r requirements/peers.txt
	$(BIN)/python -m benchmarks

WRITTEN = $(shell find bindings native rust src tests docs benchmarks -name target -prune -o -name '$(1)' -print)
NATIVE := $(foreach pattern,*.h *.hpp *.c *.cpp *.cu*,$(call WRITTEN,$(pattern)))
RUSTFMT := rustfmt --edition 2021
CARGO := cd rust && OPSMITH_COMMAND=$(abspath $(BIN))/opsmith CARGO_TARGET_DIR=$(abspath build/rust) cargo

lint: $(VENV)/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/clang-format --dry-run --Werror $(NATIVE)

# These need the compilers, and the crate needs a build. The tests run `go vet`, on the installed module.
lint-languages: build
	$(RUSTFMT) --check $(call WRITTEN,*.rs)
	$(CARGO) clippy --offline --all-targets -- --deny warnings
	export RUSTDOCFLAGS=-Dwarnings && $(CARGO) doc --offline
	gofmt -l $(call WRITTEN,*.go) | (! grep .)

format: $(VENV)/.development
	$(BIN)/ruff check --quiet --fix-only .
	$(BIN)/ruff format .
	$(BIN)/clang-format -i $(NATIVE)
	-$(RUSTFMT) $(call WRITTEN,*.rs)
	-gofmt -w $(call WRITTEN,*.go)

release-check: sanitize test-release recheck-cuda-build check-oldest-torch

test-release: build $(VENV)/.development
	bash -ec 'source .ci/compilers.sh; \
	  $(BIN)/pytest --numprocesses auto --dist loadgroup --quiet --durations 10 -m release'

# Python itself is not instrumented, so the runtimes are preloaded, and its leaks are not counted.
SANITIZED := $(abspath build/sanitize)
RUNTIMES = $(foreach name,asan stdc++,$(shell $(CXX) -print-file-name=lib$(name).so))
ASAN := detect_leaks=0 allocator_may_return_null=1 \
  suppressions=$(abspath tests/native/asan_suppressions.txt)
NATIVE_TESTS := tests/native/test_direct.py tests/kernels tests/tape tests/runtime_executorch \
  tests/package/autograd tests/package/optim tests/distributed tests/weights tests/plan \
  $(addprefix tests/package/test_,construction.py out.py printing.py raw_memory.py sharing.py tensor.py) \
  $(addprefix generated/tests/test_,c_arguments.py opcodes.py rwkv7_ops.py flodl.py foreach_ops.py)

sanitize: $(VENV)/.development
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/pip install --quiet --no-build-isolation --no-deps \
	  --upgrade --target $(SANITIZED)/site --config-settings build-dir=$(SANITIZED)/cmake \
	  --config-settings cmake.define.OPSMITH_SANITIZE=ON .
	rm -f $(SANITIZED)/report.*
	PYTHONPATH=$(SANITIZED)/site LD_PRELOAD="$(RUNTIMES)" UBSAN_OPTIONS=log_path=$(SANITIZED)/report \
	  ASAN_OPTIONS="$(ASAN) log_path=$(SANITIZED)/report" \
	  $(BIN)/pytest --numprocesses auto --quiet -m "not release and not unsanitized" \
	  -k "not malloc_trim" $(NATIVE_TESTS) || { cat $(SANITIZED)/report.*; exit 1; }

# The CUDA build in an environment of its own. Without a GPU, the tests that need one skip.
CUDA_TESTS := tests/cuda tests/native/test_abi.py tests/package/test_sharing.py \
  tests/package/autograd/test_function.py tests/tape/test_straight_line.py \
  $(addprefix tests/plan/test_,golden_plans.py plan_passes.py capture_quantiles.py) \
  $(addprefix generated/tests/test_,c_arguments.py flodl.py opcodes.py rwkv7_ops.py squared_relu_ops.py)
test-cuda-build:
	$(MAKE) build VENV=.venv-cuda TORCH=2.14.1
	.venv-cuda/bin/pytest --numprocesses auto --quiet $(CUDA_TESTS)

# What CI runs on the CPU build, again on this one and its newer torch, less what needs transformers.
recheck-cuda-build:
	$(MAKE) test-cuda-build CUDA_TESTS="tests/cuda tests/distributed tests/package/autograd \
	  tests/kernels tests/tape tests/packs/test_example.py generated/tests \
	  tests/plan --ignore tests/plan/test_exported_models.py"

# The oldest torch that is supported, on the NVIDIA wheels of the environment above.
OLDEST := $(abspath build/oldest)
ON_OLDEST := PATH="$(abspath .venv-cuda/bin):$$PATH" PYTHONPATH=$(OLDEST)/site:$(OLDEST) python

check-oldest-torch:
	$(MAKE) .venv-cuda/.torch-2.14.1 VENV=.venv-cuda TORCH=2.14.1
	test -d $(OLDEST)/torch || .venv-cuda/bin/pip install --quiet --no-deps --target $(OLDEST) torch==2.11.0
	ln -sfn $(abspath .venv-cuda)/lib/*/site-packages/nvidia $(OLDEST)/nvidia
	$(ON_OLDEST) -m pip install --quiet --no-build-isolation --no-deps --upgrade \
	  --target $(OLDEST)/site --config-settings build-dir=$(OLDEST)/cmake .
	$(ON_OLDEST) -m pytest --numprocesses auto --quiet tests/cuda tests/distributed

# These use $(PYTHON) and its packages as they are, and need no network.
GPU_SITE := $(abspath build/gpu/site)
ON_GPU := PYTHONPATH=$(GPU_SITE) $(PYTHON)

build-gpu:
	$(ON_GPU) -m pip install --quiet --no-index --no-build-isolation --no-deps --upgrade \
	  --target $(GPU_SITE) --config-settings build-dir=build/gpu/cmake .
	$(ON_GPU) -c "import opsmith; opsmith.cuda.init()"

test-gpu: build-gpu
	$(ON_GPU) -m pytest --numprocesses auto --maxprocesses 12 --quiet tests/cuda tests/distributed \
	  generated/tests

bench-gpu: build-gpu
	$(ON_GPU) -m benchmarks gpu

clean:
	rm -rf build $(VENV)/.built
