# opsmith's own kernels: vector code for each instruction set, and CUDA source as text for NVRTC.
file(GLOB kernel_sources CONFIGURE_DEPENDS "${GENERATED}/kernels/*.cpp" "${GENERATED}/tape/*.cpp")
target_sources(opsmith PRIVATE ${kernel_sources})

file(GLOB simd_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/native/*/*.simd.cpp")
function(add_instruction_set name)
  add_library(simd_${name} OBJECT ${simd_sources})
  set_target_properties(simd_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(simd_${name} PRIVATE native "${GENERATED}" "${GENERATED}/include")
  target_link_libraries(simd_${name} PRIVATE libtorch strict)
  target_compile_definitions(simd_${name} PRIVATE OPSMITH_INSTRUCTION_SET=${name})
  target_compile_options(simd_${name} PRIVATE -O3 -fno-math-errno ${ARGN})
  target_link_libraries(opsmith PRIVATE simd_${name})
endfunction()
# The portable objects come first, so that the linker keeps their copy of any shared inline function.
add_instruction_set(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_instruction_set(avx2 -march=x86-64-v3)
  add_instruction_set(avx512 -march=x86-64-v4 -mprefer-vector-width=512)
endif()

# at::parallel_for is a template, and runs on one thread without this. The runtime is libtorch's.
target_compile_options(opsmith PRIVATE -fopenmp)
target_link_libraries(opsmith PRIVATE -l:libgomp.so.1)

# The text of a file, with the files that it includes in quotes put in place.
function(read_with_includes path result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" text)
  string(REPLACE "#pragma once" "" text "${text}")
  while(text MATCHES "#include \"([^\"]+)\"")
    set(directive "${CMAKE_MATCH_0}")
    unset(included)
    find_file(included "${CMAKE_MATCH_1}" PATHS "${PROJECT_SOURCE_DIR}/native" "${GENERATED}"
      NO_DEFAULT_PATH NO_CACHE REQUIRED)
    read_with_includes("${included}" inner)
    string(REPLACE "${directive}" "${inner}" text "${text}")
  endwhile()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# `#include "subject/kernel.cu.text"` is that file as a string literal.
file(GLOB cuda_texts CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/native" "native/*/*.cu")
foreach(name IN LISTS cuda_texts)
  read_with_includes("${PROJECT_SOURCE_DIR}/native/${name}" text)
  file(CONFIGURE OUTPUT "texts/${name}.text" CONTENT "R\"cuda(@text@)cuda\"\n" @ONLY)
endforeach()
target_include_directories(opsmith PRIVATE "${PROJECT_BINARY_DIR}/texts")
