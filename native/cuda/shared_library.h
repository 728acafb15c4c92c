#pragma once

#include <c10/util/Exception.h>
#include <dlfcn.h>

namespace opsmith::cuda {

// A library that is loaded when it is first needed, so that a machine without it can still import
// opsmith. It stays loaded.
class SharedLibrary {
 public:
  SharedLibrary(const std::string& file, const char* description)
      : handle_(dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL)) {
    TORCH_CHECK(handle_, description, " is missing: ", dlerror());
  }

  template <class Function>
  Function* find(const char* name) const {
    void* const symbol = dlsym(handle_, name);
    TORCH_CHECK(symbol, "the library is too old: ", dlerror());
    return reinterpret_cast<Function*>(symbol);
  }

  void* handle() const { return handle_; }

 private:
  void* handle_;
};

}  // namespace opsmith::cuda
