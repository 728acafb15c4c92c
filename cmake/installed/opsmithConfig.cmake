# Defines the imported targets opsmith::opsmith and opsmith::flodl.
get_filename_component(_opsmith_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
foreach(_opsmith_library opsmith flodl)
  if(NOT TARGET opsmith::${_opsmith_library})
    add_library(opsmith::${_opsmith_library} SHARED IMPORTED)
    set_target_properties(opsmith::${_opsmith_library} PROPERTIES
      IMPORTED_LOCATION "${_opsmith_root}/lib/lib${_opsmith_library}.so.1"
      INTERFACE_INCLUDE_DIRECTORIES "${_opsmith_root}/include")
  endif()
endforeach()
unset(_opsmith_root)
