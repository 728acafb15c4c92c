# Builds the pack NAME, from the folder SOURCE, against the opsmith that this file is installed in.
cmake_minimum_required(VERSION 3.26)
project(pack VERSION ${SKBUILD_PROJECT_VERSION} LANGUAGES C CXX)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
get_filename_component(PACKAGE "${CMAKE_CURRENT_LIST_DIR}/../../../.." ABSOLUTE)
include(../compiler.cmake)
include(../torch.cmake)
include(../libraries.cmake)
include(../kernels.cmake)
set(CYTHON_PATH "${GENERATED}/cython" "${KIT}/generated/cython")
include(../cython.cmake)

# Quotes find the pack's own header first, and angle brackets the generated one of the same name.
add_library(headers INTERFACE)
target_compile_options(headers INTERFACE "-iquote${SOURCE}/native" "-ffile-prefix-map=${PACKAGE}/=opsmith/")
target_include_directories(headers INTERFACE "${GENERATED}/include" "${SOURCE}/native" "${GENERATED}"
  "${PACKAGE}/include" "${KIT}/native" "${KIT}/generated")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${GENERATED}/shim/*.cpp"
  "${SOURCE}/native/*.cpp" "${SOURCE}/native/*.cc" "${SOURCE}/native/*.cxx" "${SOURCE}/native/*.c")
# An editor's or a file system's hidden files are not sources.
list(FILTER sources EXCLUDE REGEX "\\.simd\\.cpp$|/\\.[^/]*$")
add_library(pack SHARED ${sources})
set_target_properties(pack PROPERTIES OUTPUT_NAME ${NAME})
target_include_directories(pack INTERFACE "${GENERATED}/include" "${PACKAGE}/include")
target_link_libraries(pack PRIVATE headers libtorch strict
  "${KIT}/lib/libopsmith_support.a" PUBLIC "${PACKAGE}/lib/libopsmith.so.1")
target_link_options(pack PRIVATE LINKER:-z,lazy) # A stale pack then loads, and can say so.
target_precompile_headers(pack PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${KIT}/native/abi/torch.h>")
add_kernels(pack)
# One core would be idle while the header is precompiled, so one of the slow files does not wait.
file(GLOB registrations "${GENERATED}/kernels/*.cpp")
list(POP_FRONT registrations first)
set_property(SOURCE ${first} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
install_library(pack ${NAME} "${GENERATED}/shim/exports.map"
  "$ORIGIN/../../opsmith/lib" "$ORIGIN/../../torch/lib")
add_link_files(${NAME} "An op pack, built with opsmith" opsmith)
install_c_interface(${NAME} packConfig.cmake.in)

file(GLOB families CONFIGURE_DEPENDS "${GENERATED}/cython/${NAME}/_generated/*.pyx")
foreach(source IN LISTS families)
  add_cython_module("${source}" ${NAME}._generated pack)
endforeach()
install_package(${NAME})
install(DIRECTORY "${GENERATED}/rust" "${GENERATED}/go" "${GENERATED}/docs" DESTINATION ${NAME}/share)
install(FILES "${SOURCE}/spec/abi.lock" DESTINATION ${NAME}/share OPTIONAL)
if(EXISTS "${SOURCE}/python")
  # These replace generated files of the same names, even where the dates happen to be equal.
  install(CODE "set(ENV{CMAKE_INSTALL_ALWAYS} 1)")
  install(DIRECTORY "${SOURCE}/python/" DESTINATION ${NAME} PATTERN __pycache__ EXCLUDE)
endif()
