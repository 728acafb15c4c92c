# opsmith/_kit: what a pack is generated and built with. It is laid out as the source tree is.
set(kit opsmith/_kit)
install(DIRECTORY generator DESTINATION ${kit} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY spec DESTINATION ${kit})
install(DIRECTORY cmake/kit DESTINATION ${kit}/cmake)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/kit/headers.txt)
file(STRINGS cmake/kit/headers.txt headers REGEX "^[a-z]")
foreach(header IN LISTS headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES native/${header} DESTINATION ${kit}/native/${folder})
endforeach()
install(FILES "${GENERATED}/shim/converters.h" DESTINATION ${kit}/generated/shim)

set(cython "${GENERATED}/cython/opsmith")
install(FILES src/opsmith/_core.pxd "${cython}/__init__.pxd" "${cython}/converters.pxi"
  DESTINATION ${kit}/generated/cython/opsmith)
install(DIRECTORY "${cython}/capi" DESTINATION ${kit}/generated/cython/opsmith)

# The other languages. In the source tree, the crate's generated folder is a link.
install(DIRECTORY rust/src DESTINATION ${kit}/rust PATTERN generated EXCLUDE)
install(DIRECTORY "${GENERATED}/rust/" DESTINATION ${kit}/rust/src/generated)
install(FILES rust/Cargo.toml rust/build.rs DESTINATION ${kit}/rust)
install(DIRECTORY bindings/cpp/ DESTINATION opsmith/include)
install(DIRECTORY bindings/go/ "${GENERATED}/go/" DESTINATION opsmith/share/go)
