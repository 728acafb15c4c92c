# Extension modules. CYTHON_PATH lists the folders of the declarations that they cimport.
set(cython_directives
  language_level=3 binding=False always_allow_keywords=True boundscheck=True emit_code_comments=False
  autotestdict=False)
list(JOIN cython_directives "," cython_directives)
list(TRANSFORM CYTHON_PATH PREPEND -I OUTPUT_VARIABLE cython_includes)

# A new op relinks the library, which must not relink every module.
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
# Cython then runs beside the precompiled header, where a core would be idle.
set(CMAKE_ADD_CUSTOM_COMMAND_DEPENDS_EXPLICIT_ONLY ON)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/cython")

function(add_cython_module source package library)
  cmake_path(GET source STEM name)
  set(translated "${PROJECT_BINARY_DIR}/cython/${name}.c")
  add_custom_command(
    OUTPUT "${translated}" DEPENDS "${source}" DEPFILE "${translated}.dep"
    COMMAND Python::Interpreter -P -m cython --depfile -X "${cython_directives}" ${cython_includes}
      -E "SUPPORT_VERSION=${SUPPORT_VERSION}"
      --module-name "${package}.${name}" -o "${translated}" "${source}"
    VERBATIM)
  Python_add_library(${name} MODULE WITH_SOABI "${translated}")
  target_link_libraries(${name} PRIVATE ${library})
  target_compile_options(${name} PRIVATE -fno-plt)
  string(REPLACE "." "/" folder "${package}")
  string(REGEX MATCH "^[^.]+" top "${package}")
  file(RELATIVE_PATH to_library "/${folder}" "/${top}/lib")
  set_target_properties(${name} PROPERTIES INSTALL_RPATH "$ORIGIN/${to_library}")
  install(TARGETS ${name} LIBRARY DESTINATION "${folder}")
endfunction()

# What the generator writes for Python and Cython, and the versions that the import checks.
function(install_package package)
  file(CONFIGURE OUTPUT _build.py CONTENT [[
VERSION = "@PROJECT_VERSION@"
TORCH_VERSION = "@TORCH_VERSION@"
SUPPORT_VERSION = @SUPPORT_VERSION@
@ARGN@]])
  install(FILES "${PROJECT_BINARY_DIR}/_build.py" DESTINATION ${package})
  install(DIRECTORY "${GENERATED}/python/${package}" DESTINATION . PATTERN __pycache__ EXCLUDE)
  install(DIRECTORY "${GENERATED}/cython/${package}/capi" DESTINATION ${package})
endfunction()
