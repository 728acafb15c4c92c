// Sends libtorch's warnings to the handler that the caller chose.
#pragma once

#include <opsmith/types.h>

namespace opsmith {

void set_warning_handler(opsmith_warning_handler handler);

// libtorch keeps one handler a thread, so every call makes sure that its thread has ours.
void route_warnings();

}  // namespace opsmith
