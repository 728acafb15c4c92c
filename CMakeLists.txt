cmake_minimum_required(VERSION 3.26)
project(opsmith VERSION ${SKBUILD_PROJECT_VERSION} LANGUAGES C CXX)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)

# cmake/kit/ builds packs too.
set(SOURCE "${PROJECT_SOURCE_DIR}")
set(PACKAGE "${SOURCE}/src/opsmith")
include(cmake/kit/compiler.cmake)
include(cmake/kit/torch.cmake)
include(cmake/kit/libraries.cmake)
include(cmake/kit/kernels.cmake)
set(CYTHON_PATH "${SOURCE}/src" "${GENERATED}/cython")
include(cmake/kit/cython.cmake)

target_compile_options(strict INTERFACE -fno-plt)
option(OPSMITH_SANITIZE "Build the C++ with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(OPSMITH_SANITIZE)
  # vptr needs type information that libtorch and ExecuTorch do not export.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  target_compile_options(strict INTERFACE ${sanitizers} -O1)
  target_link_options(strict INTERFACE ${sanitizers})
endif()

include(cmake/library.cmake)
if(EXISTS "${TORCH_ROOT}/lib/libtorch_cuda.so")
  include(cmake/cuda.cmake)
endif()
include(cmake/flodl.cmake)
include(cmake/executorch.cmake)
include(cmake/python.cmake)
include(cmake/kit.cmake)
install_c_interface(opsmith cmake/opsmithConfig.cmake)
