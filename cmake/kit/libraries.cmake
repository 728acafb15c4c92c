# Shared libraries that export only what a linker script lists, and what other builds find them by.

# Wheels cannot hold symbolic links, so the file itself carries the soname.
function(install_library target package exports)
  target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}" LINKER:--no-undefined)
  set_target_properties(${target} PROPERTIES SUFFIX ".so.1" LINK_DEPENDS "${exports}")
  set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH ${ARGN})
  install(TARGETS ${target} LIBRARY DESTINATION ${package}/lib)
endfunction()

# A linker script stands in for the usual symbolic link. `requires` names other pkg-config files.
function(add_link_files library description)
  set(requires "${ARGN}")
  file(CONFIGURE OUTPUT "link/lib${library}.so" CONTENT "INPUT(lib${library}.so.1)\n")
  configure_file("${KIT}/cmake/kit/library.pc.in" "link/pkgconfig/${library}.pc" @ONLY)
endfunction()

# The headers, the JSON description, the link files and the CMake package made from `config`.
function(install_c_interface package config)
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file("link/cmake/${package}/${package}ConfigVersion.cmake"
    COMPATIBILITY AnyNewerVersion)
  configure_file("${config}" "link/cmake/${package}/${package}Config.cmake" @ONLY)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/link/" DESTINATION ${package}/lib)
  install(DIRECTORY "${GENERATED}/include" DESTINATION ${package})
  install(FILES "${GENERATED}/registry.json" DESTINATION ${package}/share)
endfunction()
