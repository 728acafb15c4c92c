# Each folder's sources are compiled as one file, since libtorch's headers take most of the time.
# The locks in safety/ are then inlined too.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    string(REGEX REPLACE "^.*/native/(.*)/[^/]*$" "\\1" folder "${source}")
    string(REPLACE "/" "_" group "${folder}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

add_library(headers INTERFACE)
target_include_directories(headers INTERFACE "${GENERATED}/include" native "${GENERATED}")

# libopsmith: the generated shim and the hand-written code that it calls.
file(GLOB shim_sources CONFIGURE_DEPENDS "${GENERATED}/shim/*.cpp" "${GENERATED}/shim/both/*.cpp")
file(GLOB_RECURSE native_sources CONFIGURE_DEPENDS "${SOURCE}/native/*.cpp")
list(FILTER native_sources EXCLUDE REGEX "/native/(cuda|et)/[^/]*$|\\.simd\\.cpp$|/support/pack\\.cpp$")

add_library(opsmith SHARED ${shim_sources} ${native_sources})
target_include_directories(opsmith INTERFACE "${GENERATED}/include")
target_link_libraries(opsmith PRIVATE headers libtorch strict)
target_precompile_headers(opsmith PRIVATE native/abi/torch.h)
# It holds the ABI's version, so every new entry compiles it again, and it needs nothing of libtorch.
set_source_files_properties("${GENERATED}/shim/both/errors.cpp" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(opsmith PRIVATE USE_C10D_GLOO)
target_include_directories(opsmith PRIVATE native/distributed/gloo_declarations)
compile_by_folder(opsmith ${native_sources})
# The families in these two folders are small. Any other is compiled alone, to keep an edit quick.
foreach(folder cuda kernels)
  file(GLOB families "${SOURCE}/spec/${folder}/*.yaml")
  list(TRANSFORM families REPLACE "^.*/(.*)\\.yaml$" "${GENERATED}/shim/\\1.cpp")
  set_source_files_properties(${families} PROPERTIES UNITY_GROUP shim_${folder})
endforeach()
# nlohmann/json, from its wheel or else from the system.
execute_process(
  COMMAND "${Python_EXECUTABLE}" -P -c
    "from importlib.util import find_spec; print(*find_spec('nlohmann_json').submodule_search_locations)"
  OUTPUT_VARIABLE json_wheel OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_path(json_headers nlohmann/json.hpp HINTS "${json_wheel}/include" NO_CACHE)
if(NOT json_headers)
  message(FATAL_ERROR "nlohmann/json.hpp is missing. Run: pip install nlohmann-json")
endif()
target_include_directories(opsmith SYSTEM PRIVATE "${json_headers}")
add_kernels(opsmith)
install_library(opsmith opsmith "${SOURCE}/native/abi/exports.map" "$ORIGIN/../../torch/lib")
add_link_files(opsmith "PyTorch's kernels and autograd behind a stable C ABI")

# What packs link: their side of native/support/table.h, and libopsmith's objects that keep no state.
set(stateless abi/error abi/exceptions abi/refusal direct/plain kernels/registration kernels/rules
  memory/bytes memory/overlap)
list(TRANSFORM stateless REPLACE ".+" "native/\\0.cpp")
set_source_files_properties(${stateless} PROPERTIES UNITY_GROUP stateless)
add_library(opsmith_support STATIC native/support/pack.cpp)
target_sources(opsmith_support PRIVATE "$<FILTER:$<TARGET_OBJECTS:opsmith>,INCLUDE,/unity_stateless_>")
set_target_properties(opsmith_support PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(opsmith_support PRIVATE headers libtorch strict)
install(TARGETS opsmith_support ARCHIVE DESTINATION opsmith/_kit/lib)
