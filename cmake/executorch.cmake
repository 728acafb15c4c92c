# libopsmith_executorch. It is a library of its own, and never links libtorch: ExecuTorch's kernels
# export BLAS and cpuinfo symbols, which would capture libtorch's calls and slow them down.
set(EXECUTORCH_VERSION 1.5.1)
execute_process(
  COMMAND "${Python_EXECUTABLE}" -P "${PACKAGE}/_loading/wheels.py" executorch
  OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT found MATCHES "^(.*);${EXECUTORCH_VERSION}(\\+.*)?$")
  message(WARNING "executorch ${EXECUTORCH_VERSION} is not installed, so this build cannot run its programs")
  set(EXECUTORCH_VERSION "")
  return()
endif()
set(root "${CMAKE_MATCH_1}")

file(GLOB sources CONFIGURE_DEPENDS native/et/*.cpp)
file(GLOB shims CONFIGURE_DEPENDS "${GENERATED}/shim/executorch/*.cpp" "${GENERATED}/shim/both/*.cpp")
add_library(opsmith_executorch SHARED ${sources} ${shims} native/abi/error.cpp native/abi/refusal.cpp)
compile_by_folder(opsmith_executorch ${sources})
target_include_directories(opsmith_executorch PUBLIC "${GENERATED}/include" PRIVATE native)
target_include_directories(opsmith_executorch SYSTEM PRIVATE
  "${root}/include" "${root}/include/executorch/runtime/core/portable_type/c10")
target_compile_definitions(opsmith_executorch PRIVATE C10_USING_CUSTOM_GENERATED_MACROS
  ET_EVENT_TRACER_ENABLED "OPSMITH_EXECUTORCH_VERSION=\"${EXECUTORCH_VERSION}\"")
target_compile_options(opsmith_executorch PRIVATE "-ffile-prefix-map=${root}/=executorch/")
target_link_directories(opsmith_executorch PRIVATE "${root}/lib")
# Kernels and back ends register themselves as they load, so the linker must keep them.
target_link_libraries(opsmith_executorch PRIVATE strict executorch executorch_etdump ${CMAKE_DL_LIBS}
  -Wl,--push-state,--no-as-needed executorch_kernels_optimized executorch_kernels_quantized
  executorch_backend_xnnpack -Wl,--pop-state)
install_library(opsmith_executorch opsmith "${SOURCE}/native/abi/exports.map"
  "$ORIGIN/../../executorch/lib")
add_link_files(opsmith_executorch "The ExecuTorch runtime behind a stable C ABI")

# An empty library with the name of ExecuTorch's Python module. See native/et/llm_kernels.cpp.
file(CONFIGURE OUTPUT no_python.c CONTENT "typedef int nothing;\n")
add_library(opsmith_executorch_no_python MODULE "${PROJECT_BINARY_DIR}/no_python.c")
target_link_options(opsmith_executorch_no_python PRIVATE "LINKER:-soname,_C.${Python_SOABI}.so")
install(TARGETS opsmith_executorch_no_python LIBRARY DESTINATION opsmith/lib)
