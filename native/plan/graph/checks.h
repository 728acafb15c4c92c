// What a plan from an untrusted file may call. A replay runs below the registry's own checks.
#pragma once

#include "plan/graph/graph.h"

namespace opsmith::plan {

// One call's arguments, by name. A check that reads elements does so through the dispatcher, and
// ends in `item<bool>()`, so that an optimised replay keeps it as a guard.
class Given {
 public:
  Given(const Operator& op, at::ArrayRef<c10::IValue> values) : op(op), values(values) {}

  bool has(const char* name) const;
  const c10::IValue& operator[](const char* name) const;
  at::Tensor tensor(const char* name) const;  // Undefined for None.

  const Operator& op;
  const at::ArrayRef<c10::IValue> values;
};

// What every allowed op must pass, before its own check.
void check_generally(const Given& given);

struct Allowed {
  std::string_view name;
  Check check;
};
// From spec/plans/allowed.yaml, in order of name. Each check is a function in `checks`.
std::span<const Allowed> allowed_ops();

namespace checks {
inline void plain(const Given&) {}
}  // namespace checks

}  // namespace opsmith::plan
