// What the library's own code asks of native/safety/.
//
// With safety on, a caller's code never runs while its call has locks, and shares no memory with
// the backward pass that runs it. With safety off, each of these does nothing.
#pragma once

#include <opsmith/types.h>

#include "abi/torch.h"

namespace opsmith::safety {

void enable();
// Whether this thread is inside a call that has locks.
bool is_inside();

// Runs the caller's code while other calls, its own among them, may have this call's locks.
void call_out(c10::function_ref<void()> code);
// Keeps a deleter until the call has ended, and tells whether it did.
bool postpone(opsmith_deleter deleter, void* context);

// The tensor, or a copy of it if anything else has its memory. The call must have its lock.
at::Tensor isolated(at::Tensor tensor);
// The same for a gradient that a callback is about to get, and for one that it gave.
at::Tensor handed_out(at::Tensor tensor);
at::Tensor taken_back(at::Tensor tensor);

// While a thread records a plan, each of its calls runs alone.
void note_recording(bool is_on);
// Makes every thread take up libtorch's number of threads at its next call.
void share_thread_count();

}  // namespace opsmith::safety
