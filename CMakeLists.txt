cmake_minimum_required(VERSION 3.26)
project(opsmith VERSION ${SKBUILD_PROJECT_VERSION} LANGUAGES C CXX)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(GENERATED "${PROJECT_SOURCE_DIR}/generated")

# For all hand-written and generated C++. Direct loops must round as ATen does, and the tape alike
# on every instruction set, so multiplies and adds are fused only where the source says so.
add_library(strict INTERFACE)
target_compile_features(strict INTERFACE cxx_std_20)
target_compile_options(strict INTERFACE
  -Wall -Wextra -ffp-contract=off -fno-trapping-math -fno-plt
  $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
option(OPSMITH_SANITIZE "Build the C++ with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(OPSMITH_SANITIZE)
  # vptr needs type information that libtorch and ExecuTorch do not export.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  target_compile_options(strict INTERFACE ${sanitizers} -O1)
  target_link_options(strict INTERFACE ${sanitizers})
endif()
add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")

include(cmake/libtorch.cmake)
include(cmake/library.cmake)
include(cmake/kernels.cmake)
if(EXISTS "${TORCH_ROOT}/lib/libtorch_cuda.so")
  include(cmake/cuda.cmake)
endif()
include(cmake/flodl.cmake)
include(cmake/executorch.cmake)
include(cmake/python.cmake)
