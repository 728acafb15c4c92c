#include "et/llm_kernels.h"

#include <dlfcn.h>
#include <executorch/runtime/kernel/operator_registry.h>

#include <filesystem>

#include "et/platform.h"

namespace opsmith::et {
namespace {

// The folder of the library that holds a function.
template <class Function>
std::filesystem::path folder_of(Function* function) {
  Dl_info found{};
  dladdr(reinterpret_cast<void*>(function), &found);
  return std::filesystem::path(found.dli_fname).parent_path();
}

void load(const std::filesystem::path& library, const std::string& needed) {
  if (dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL)) return;
  fail(rt::Error::OperatorMissing,
       text("The kernel of ", needed, " cannot be loaded: ", dlerror()));
}

}  // namespace

void load_llm_kernels_for(const std::vector<std::string>& operators) {
  for (const std::string& name : operators) {
    if (!name.starts_with("llama::") && !name.starts_with("preprocess::")) continue;
    if (rt::registry_has_op_function(name.c_str())) continue;
    // The library names ExecuTorch's Python module, though it uses nothing of it. That cannot load
    // without Python, so there an empty library of the same name stands in.
    if (!dlsym(RTLD_DEFAULT, "Py_IsInitialized"))
      load(folder_of(&load) / "libopsmith_executorch_no_python.so", name);
    load(folder_of(&rt::get_registered_kernels) /
             "../extension/llm/custom_ops/libcustom_ops_aot_lib.so",
         name);
  }
}

}  // namespace opsmith::et
