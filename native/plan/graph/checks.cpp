#include "plan/graph/checks.h"

namespace opsmith::plan {

bool Given::has(const char* name) const {
  if (op.position(name) < 0) return false;
  const c10::IValue& value = (*this)[name];
  return value.isTensor() ? value.toTensor().defined() : !value.isNone();
}

const c10::IValue& Given::operator[](const char* name) const {
  TORCH_CHECK(op.position(name) >= 0, op.name, " has no argument ", name);
  return values[op.position(name)];
}

at::Tensor Given::tensor(const char* name) const {
  return has(name) ? (*this)[name].toTensor() : at::Tensor();
}

void check_generally(const Given& given) {
  for (const c10::IValue& value : given.values) {
    for_each_tensor(value, [&](const at::Tensor& tensor) {
      TORCH_CHECK(!tensor.defined() || tensor.layout() == at::kStrided, "a tensor is not dense");
    });
  }
}

}  // namespace opsmith::plan
