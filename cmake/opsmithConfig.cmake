# Defines the imported targets opsmith::opsmith, opsmith::flodl and opsmith::opsmith_executorch.
get_filename_component(_opsmith_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
foreach(_opsmith_library opsmith flodl opsmith_executorch)
  if(NOT TARGET opsmith::${_opsmith_library} AND EXISTS "${_opsmith_root}/lib/lib${_opsmith_library}.so.1")
    add_library(opsmith::${_opsmith_library} SHARED IMPORTED)
    set_target_properties(opsmith::${_opsmith_library} PROPERTIES
      IMPORTED_LOCATION "${_opsmith_root}/lib/lib${_opsmith_library}.so.1"
      INTERFACE_INCLUDE_DIRECTORIES "${_opsmith_root}/include")
  endif()
endforeach()
unset(_opsmith_root)
