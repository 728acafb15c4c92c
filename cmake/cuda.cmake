# Adds CUDA and NCCL to libopsmith when torch is a CUDA build. Headers and libraries come from the
# NVIDIA wheels beside torch, and there is no device code to compile, so nvcc is not needed.
cmake_path(GET TORCH_ROOT PARENT_PATH site)
include("${CMAKE_CURRENT_LIST_DIR}/cuda_wheels.cmake")
find_cuda_wheels("${TORCH_ROOT}" wheels)
function(glob_in_wheels result pattern)
  list(TRANSFORM wheels APPEND "/${pattern}" OUTPUT_VARIABLE patterns)
  file(GLOB found ${patterns})
  set(${result} "${found}" PARENT_SCOPE)
endfunction()
glob_in_wheels(nvidia_includes include)
glob_in_wheels(nvidia_libraries lib)

# torch does not depend on the two wheels that complete the runtime's headers. A toolkit also has
# them, and is searched last so that the wheels' own headers win.
foreach(header crt/host_config.h nv/target)
  find_path(folder "${header}" NO_CACHE NO_DEFAULT_PATH PATH_SUFFIXES cccl
    PATHS ${nvidia_includes} "$ENV{CUDA_HOME}/include" /usr/local/cuda/include)
  if(NOT folder)
    message(FATAL_ERROR "This torch is a CUDA build, but the header ${header} is missing. Run: "
      "pip install -r requirements/cuda.txt")
  endif()
  list(APPEND nvidia_includes "${folder}")
  unset(folder)
endforeach()

glob_in_wheels(cuda_runtime lib/libcudart.so.*)
glob_in_wheels(nccl lib/libnccl.so.*)
if(NOT cuda_runtime OR NOT nccl)
  message(FATAL_ERROR "This torch is a CUDA build, but its NVIDIA wheels are not in ${site}")
endif()

file(GLOB cuda_sources CONFIGURE_DEPENDS "${SOURCE}/native/cuda/*.cpp")
target_sources(opsmith PRIVATE ${cuda_sources})
compile_by_folder(opsmith ${cuda_sources})
target_compile_definitions(opsmith PRIVATE OPSMITH_WITH_CUDA USE_C10D_NCCL)
target_include_directories(opsmith SYSTEM PRIVATE ${nvidia_includes})
# libtorch_cuda registers its kernels as it loads. The linker must keep it even if it looks unused.
target_link_libraries(opsmith PRIVATE
  -Wl,--push-state,--no-as-needed torch_cuda -Wl,--pop-state
  c10_cuda ${cuda_runtime} ${nccl} ${CMAKE_DL_LIBS})
foreach(folder IN LISTS nvidia_libraries)
  file(RELATIVE_PATH relative "${site}" "${folder}")
  set_property(TARGET opsmith APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../../${relative}")
endforeach()
