# The extension modules: the hand-written core, and one generated module a family.
add_cython_module("${PACKAGE}/_core.pyx" opsmith "opsmith;Python::NumPy")
target_include_directories(_core PRIVATE src)
add_cython_module("${PACKAGE}/_bridge.pyx" opsmith opsmith)
add_cython_module("${PACKAGE}/nn/_access.pyx" opsmith.nn "")
add_cython_module("${PACKAGE}/tape/_symbol.pyx" opsmith.tape opsmith)
add_cython_module("${PACKAGE}/plan/_replay.pyx" opsmith.plan opsmith)
file(GLOB families CONFIGURE_DEPENDS "${GENERATED}/cython/opsmith/_generated/*.pyx")
foreach(source IN LISTS families)
  add_cython_module("${source}" opsmith._generated opsmith)
endforeach()
if(EXECUTORCH_VERSION)
  add_cython_module("${GENERATED}/cython/opsmith/_generated/executorch/_executorch.pyx"
    opsmith._generated opsmith_executorch)
  add_cython_module("${PACKAGE}/executorch/_values.pyx"
    opsmith.executorch "opsmith;opsmith_executorch;Python::NumPy")
endif()

install_package(opsmith "EXECUTORCH_VERSION = \"${EXECUTORCH_VERSION}\"\n")
install(FILES src/_opsmith_command.py DESTINATION .)
