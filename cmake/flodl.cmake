# libflodl: flodl's C interface, on top of libopsmith's. It includes no libtorch header.
set(exports "${PROJECT_SOURCE_DIR}/native/flodl/exports.map")

add_library(flodl SHARED "${GENERATED}/compatible/flodl/functions.cpp")
target_include_directories(flodl PRIVATE native "${GENERATED}")
target_link_libraries(flodl PRIVATE opsmith strict)
target_link_options(flodl PRIVATE "LINKER:--version-script=${exports}" LINKER:--no-undefined)
set_target_properties(flodl PROPERTIES
  SUFFIX ".so.1" LINK_DEPENDS "${exports}" INSTALL_RPATH "$ORIGIN")

install(TARGETS flodl LIBRARY DESTINATION opsmith/lib)
install_link_files(flodl "flodl's C interface, implemented by opsmith")
