// Gives back what callers lend. One such thing can own the next, in a chain of any length.
#pragma once

#include <c10/core/Storage.h>
#include <opsmith/types.h>

#include <optional>

namespace opsmith::native {

// Calls `deleter`: at once, or when deep inside other deleters, after the enclosing one returns.
void release(opsmith_deleter deleter, void* context);

// A caller's context, which is released when this is destroyed.
struct Loan {
  Loan(std::optional<opsmith_deleter> deleter, std::optional<void*> context)
      : deleter(deleter.value_or(nullptr)), context(context.value_or(nullptr)) {}
  Loan(const Loan&) = delete;
  ~Loan() {
    if (deleter) release(deleter, context);
  }

  opsmith_deleter deleter;
  void* context;
};

// The deleter of a storage whose context is a Loan.
void end_loan(void* loan);

// What was lent with this storage's memory, if `from_blob` made the storage.
const Loan* loan_of(const c10::Storage& storage);

}  // namespace opsmith::native
