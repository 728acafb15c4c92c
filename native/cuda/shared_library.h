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

 private:
  void* handle_;
};

// A function of the library that `library()` gives, with the type that its header gives it.
#define LOADED(library, name)                                            \
  ([] {                                                                  \
    static auto* const function = library().find<decltype(name)>(#name); \
    return function;                                                     \
  }())

}  // namespace opsmith::cuda
