#include "runtime/python_lock.h"

#include <exception>

// Each of these is null in a process that has no Python.
extern "C" {
[[gnu::weak, gnu::visibility("default")]] int Py_IsInitialized();
[[gnu::weak, gnu::visibility("default")]] int PyGILState_Check();
[[gnu::weak, gnu::visibility("default")]] int PyGILState_Ensure();
[[gnu::weak, gnu::visibility("default")]] void PyGILState_Release(int);
[[gnu::weak, gnu::visibility("default")]] void* PyEval_SaveThread();
[[gnu::weak, gnu::visibility("default")]] void PyEval_RestoreThread(void*);
}

namespace opsmith::native {

void without_python_lock(c10::function_ref<void()> work) {
  if (!Py_IsInitialized || !Py_IsInitialized() || !PyGILState_Check()) return work();
  // Once a process has made a subinterpreter the check always says yes, so this makes sure.
  const int earlier = PyGILState_Ensure();
  void* const thread = PyEval_SaveThread();
  // No destructor does this, since an exiting Python ends a daemon thread by unwinding from it.
  const auto restore = [&] { PyEval_RestoreThread(thread), PyGILState_Release(earlier); };
  try {
    work();
  } catch (const std::exception&) {
    restore();
    throw;
  }
  restore();
}

}  // namespace opsmith::native
