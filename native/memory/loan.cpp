#include "memory/loan.h"

#include <utility>
#include <vector>

#include "abi/callbacks.h"

namespace opsmith::native {
namespace {

using Waiting = std::vector<std::pair<opsmith_deleter, void*>>;

constexpr int kDeepest = 8;
thread_local int depth = 0;
thread_local Waiting* innermost = nullptr;

}  // namespace

void release(opsmith_deleter deleter, void* context) {
  if (safety::postpone(deleter, context)) return;
  if (depth == kDeepest) return void(innermost->emplace_back(deleter, context));
  Waiting waiting;
  Waiting* const outer = std::exchange(innermost, &waiting);
  ++depth;
  deleter(context);
  while (!waiting.empty()) {
    const auto [next_deleter, next_context] = waiting.back();
    waiting.pop_back();
    next_deleter(next_context);
  }
  --depth;
  innermost = outer;
}

void end_loan(void* loan) { delete static_cast<Loan*>(loan); }

const Loan* loan_of(const c10::Storage& storage) {
  return storage.data_ptr().cast_context<Loan>(end_loan);
}

}  // namespace opsmith::native
