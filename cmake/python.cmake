# The extension modules: the hand-written core, and one generated module a family.
set(cython_directives
  language_level=3 binding=False always_allow_keywords=True boundscheck=True emit_code_comments=False
  autotestdict=False)
list(JOIN cython_directives "," cython_directives)

function(add_cython_module source package library)
  cmake_path(GET source STEM name)
  set(translated "${PROJECT_BINARY_DIR}/cython/${name}.c")
  add_custom_command(
    OUTPUT "${translated}" DEPENDS "${source}" DEPFILE "${translated}.dep"
    COMMAND Python::Interpreter -P -m cython --depfile -X "${cython_directives}"
      -I "${PROJECT_SOURCE_DIR}/src" -I "${GENERATED}/cython"
      --module-name "${package}.${name}" -o "${translated}" "${source}"
    VERBATIM)
  Python_add_library(${name} MODULE WITH_SOABI "${translated}")
  target_include_directories(${name} PRIVATE src)
  target_link_libraries(${name} PRIVATE ${library})
  target_compile_options(${name} PRIVATE -fno-plt)
  string(REPLACE "." "/" folder "${package}")
  file(RELATIVE_PATH to_library "/${folder}" "/opsmith/lib")
  set_target_properties(${name} PROPERTIES INSTALL_RPATH "$ORIGIN/${to_library}")
  install(TARGETS ${name} LIBRARY DESTINATION "${folder}")
endfunction()

# A new op relinks the library, which must not relink every module.
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/cython")
add_cython_module("${PROJECT_SOURCE_DIR}/src/opsmith/_core.pyx" opsmith opsmith)
add_cython_module("${PROJECT_SOURCE_DIR}/src/opsmith/_bridge.pyx" opsmith opsmith)
add_cython_module("${PROJECT_SOURCE_DIR}/src/opsmith/tape/_symbol.pyx" opsmith.tape opsmith)
file(GLOB families CONFIGURE_DEPENDS "${GENERATED}/cython/opsmith/_generated/*.pyx")
foreach(source IN LISTS families)
  add_cython_module("${source}" opsmith._generated opsmith)
endforeach()
if(EXECUTORCH_VERSION)
  add_cython_module("${GENERATED}/cython/opsmith/_generated/executorch/_executorch.pyx"
    opsmith._generated opsmith_executorch)
  add_cython_module("${PROJECT_SOURCE_DIR}/src/opsmith/executorch/_values.pyx"
    opsmith.executorch "opsmith;opsmith_executorch;Python::NumPy")
endif()

file(CONFIGURE OUTPUT _build.py CONTENT [[
VERSION = "@PROJECT_VERSION@"
TORCH_VERSION = "@TORCH_VERSION@"
EXECUTORCH_VERSION = "@EXECUTORCH_VERSION@"
]])
install(FILES "${PROJECT_BINARY_DIR}/_build.py" DESTINATION opsmith)
install(DIRECTORY "${GENERATED}/python/opsmith" DESTINATION . PATTERN __pycache__ EXCLUDE)
install(DIRECTORY "${GENERATED}/cython/opsmith/capi" DESTINATION opsmith)
install(FILES src/_opsmith_command.py DESTINATION .)
