// Generated from the registry. Do not edit.
#include "plan/graph/checks.h"

namespace opsmith::plan {

std::span<const Allowed> allowed_ops() {
  static constexpr Allowed all[] = {
      {"aten::add.Tensor", checks::plain},
      {"aten::mul.Tensor", checks::plain},
  };
  return all;
}

}  // namespace opsmith::plan
