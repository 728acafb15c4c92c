// A plug-in that Python has called holds the GIL, though this library does not link Python.
#pragma once

#include <c10/util/FunctionRef.h>

namespace opsmith::native {

// Runs `work` without the GIL, if this thread has it. That is for work which waits for threads that
// may need the GIL, and for libtorch's engine, which refuses to run under it.
void without_python_lock(c10::function_ref<void()> work);

}  // namespace opsmith::native
