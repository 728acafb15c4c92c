# libflodl: flodl's C interface, over <opsmith.hpp>. It includes no libtorch header.
add_library(flodl SHARED "${GENERATED}/compatible/flodl/functions.cpp")
target_include_directories(flodl PRIVATE native bindings/cpp)
target_link_libraries(flodl PRIVATE opsmith strict)
# It only passes calls on, and every new entry compiles it again.
target_compile_options(flodl PRIVATE -O1)
install_library(flodl opsmith "${SOURCE}/native/flodl/exports.map" "$ORIGIN")
add_link_files(flodl "flodl's C interface, implemented by opsmith")
