# The folders of NVIDIA's wheels that belong to torch's CUDA. Up to CUDA 12 each wheel has its own.
# Later ones share one for each major version, and NCCL's has the same name for every version.
function(find_cuda_wheels torch_root result)
  file(STRINGS "${torch_root}/version.py" line REGEX "^cuda[: ]")
  string(REGEX MATCH "[0-9]+" major "${line}")
  cmake_path(GET torch_root PARENT_PATH site)
  if(major GREATER_EQUAL 13)
    set(folders "${site}/nvidia/cu${major}" "${site}/nvidia/nccl")
  else()
    file(GLOB folders "${site}/nvidia/*")
    list(FILTER folders EXCLUDE REGEX "/cu[0-9]+$")
  endif()
  set(${result} "${folders}" PARENT_SCOPE)
endfunction()
