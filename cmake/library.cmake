# libopsmith: the generated shim and the hand-written code that it calls.
file(GLOB shim_sources CONFIGURE_DEPENDS "${GENERATED}/shim/*.cpp" "${GENERATED}/shim/both/*.cpp")
file(GLOB native_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/native/*/*.cpp")
list(FILTER native_sources EXCLUDE REGEX "/native/(cuda|et)/[^/]*$|\\.simd\\.cpp$")
set(exports "${PROJECT_SOURCE_DIR}/native/abi/exports.map")

add_library(opsmith SHARED ${shim_sources} ${native_sources})
target_include_directories(opsmith PUBLIC "${GENERATED}/include" PRIVATE native "${GENERATED}")
target_link_libraries(opsmith PRIVATE libtorch strict)
target_precompile_headers(opsmith PRIVATE native/abi/torch.h)
set_source_files_properties(native/distributed/gloo_backend.cpp PROPERTIES
  COMPILE_DEFINITIONS USE_C10D_GLOO
  INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/native/distributed/gloo_declarations")
target_link_options(opsmith PRIVATE "LINKER:--version-script=${exports}" LINKER:--no-undefined)
# Wheels cannot hold symbolic links, so the file itself carries the soname.
set_target_properties(opsmith PROPERTIES
  SUFFIX ".so.1" LINK_DEPENDS "${exports}" INSTALL_RPATH "$ORIGIN/../../torch/lib")

install(TARGETS opsmith LIBRARY DESTINATION opsmith/lib)
install(DIRECTORY "${GENERATED}/include" DESTINATION opsmith)
install(FILES "${GENERATED}/registry.json" DESTINATION opsmith/share)

# What other builds find the libraries with. A linker script stands in for the usual symbolic link.
function(install_link_files library description)
  file(CONFIGURE OUTPUT "link/lib${library}.so" CONTENT "INPUT(lib${library}.so.1)\n")
  configure_file(cmake/installed/library.pc.in "link/pkgconfig/${library}.pc" @ONLY)
endfunction()
install_link_files(opsmith "PyTorch's kernels and autograd behind a stable C ABI")

include(CMakePackageConfigHelpers)
write_basic_package_version_file(link/cmake/opsmith/opsmithConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion)
configure_file(cmake/installed/opsmithConfig.cmake link/cmake/opsmith/opsmithConfig.cmake COPYONLY)
install(DIRECTORY "${PROJECT_BINARY_DIR}/link/" DESTINATION opsmith/lib)
