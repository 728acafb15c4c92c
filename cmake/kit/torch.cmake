# The `libtorch` target, from the torch wheel. The wheel's own CMake package is not used, because
# for a CUDA build it demands a CUDA toolkit.
execute_process(
  COMMAND "${Python_EXECUTABLE}" -P "${PACKAGE}/_loading/wheels.py" torch
  OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
list(GET found 0 TORCH_ROOT)
list(GET found 1 TORCH_VERSION)
message(STATUS "Building against torch ${TORCH_VERSION}")

add_library(libtorch INTERFACE)
target_include_directories(libtorch SYSTEM INTERFACE
  "${TORCH_ROOT}/include" "${TORCH_ROOT}/include/torch/csrc/api/include")
target_link_directories(libtorch INTERFACE "${TORCH_ROOT}/lib")
target_link_libraries(libtorch INTERFACE torch_cpu c10)
target_compile_features(libtorch INTERFACE cxx_std_20)
# Wheels keep their files' old dates, so the versions are what tell Ninja that headers changed.
target_compile_definitions(libtorch INTERFACE
  "OPSMITH_TORCH_VERSION=\"${TORCH_VERSION}\"" OPSMITH_SUPPORT_VERSION=${SUPPORT_VERSION})
target_compile_options(libtorch INTERFACE "-ffile-prefix-map=${TORCH_ROOT}/=torch/")
