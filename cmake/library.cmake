# libopsmith: the generated shim and the hand-written code that it calls.
file(GLOB shim_sources CONFIGURE_DEPENDS "${GENERATED}/shim/*.cpp")
file(GLOB native_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/native/*/*.cpp")
list(FILTER native_sources EXCLUDE REGEX "/native/cuda/[^/]*$")
set(exports "${PROJECT_SOURCE_DIR}/native/abi/exports.map")

add_library(opsmith SHARED ${shim_sources} ${native_sources})
target_include_directories(opsmith PUBLIC "${GENERATED}/include" PRIVATE native "${GENERATED}")
target_link_libraries(opsmith PRIVATE libtorch)
target_precompile_headers(opsmith PRIVATE native/abi/torch.h)
set_source_files_properties(native/distributed/gloo_backend.cpp PROPERTIES
  COMPILE_DEFINITIONS USE_C10D_GLOO
  INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/native/distributed/gloo_declarations")
# Direct loops must round as ATen does, so multiplies and adds are never fused.
target_compile_options(opsmith PRIVATE
  -Wall -Wextra -ffp-contract=off -fno-trapping-math -fno-plt
  $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>
  "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=" "-ffile-prefix-map=${TORCH_ROOT}/=torch/")
target_link_options(opsmith PRIVATE "LINKER:--version-script=${exports}" LINKER:--no-undefined)
# Wheels cannot hold symbolic links, so the file itself carries the soname.
set_target_properties(opsmith PROPERTIES
  SUFFIX ".so.1" LINK_DEPENDS "${exports}" INSTALL_RPATH "$ORIGIN/../../torch/lib")

install(TARGETS opsmith LIBRARY DESTINATION opsmith/lib)
install(DIRECTORY "${GENERATED}/include" DESTINATION opsmith)
