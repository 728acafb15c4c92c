#include "ops/arithmetic.h"

#include <ATen/ScalarOps.h>

#include <bit>

#include "ops/out.h"

namespace opsmith::native {

at::Tensor wrap_number(const at::Scalar& value) { return at::native::wrapped_scalar_tensor(value); }

at::Tensor add_unsigned(const at::Tensor& self, const at::Tensor& other, const at::Scalar& alpha,
                        int sign) {
  TORCH_CHECK(alpha.isIntegral(/*includeBool=*/false),
              "For integral input tensors, argument alpha must be an integer.");
  const uint64_t factor = alpha.type() == at::kUInt64 ? alpha.toUInt64() : alpha.toLong();
  // Two's complement makes int64 arithmetic, cut to the result's width, the unsigned result.
  return at::add(self.to(at::kLong), other.to(at::kLong), std::bit_cast<int64_t>(factor * sign))
      .to(at::result_type(self, other));
}

void store(at::Tensor& target, const at::Tensor& value) {
  TORCH_CHECK(target.sizes() == value.sizes(), "output with shape ", target.sizes(),
              " doesn't match the broadcast shape ", value.sizes());
  check_out(target, value, {});
  target.copy_(value);
}

void add_outf(const at::Tensor& self, const at::Tensor& other, const at::Scalar& alpha,
              at::Tensor& out) {
  if (!has_wide_unsigned_result(self, other)) return void(at::add_outf(self, other, alpha, out));
  const at::Tensor value = add_unsigned(self, other, alpha, 1);
  check_out(out, value, {});
  assign_out(out, value);
}

void sub_outf(const at::Tensor& self, const at::Tensor& other, const at::Scalar& alpha,
              at::Tensor& out) {
  if (!has_wide_unsigned_result(self, other)) return void(at::sub_outf(self, other, alpha, out));
  const at::Tensor value = add_unsigned(self, other, alpha, -1);
  check_out(out, value, {});
  assign_out(out, value);
}

void check_integer_division(const at::Tensor& self, const at::Tensor& other) {
  if (!self.is_cpu() || !other.is_cpu() || self.is_floating_point()) return;
  const at::ScalarType dtype = at::result_type(self, other);
  if (dtype != at::kInt && dtype != at::kLong) return;
  const at::Tensor by_minus_one = other.to(dtype).eq(-1);
  if (!by_minus_one.any().item<bool>()) return;
  const int64_t lowest = dtype == at::kInt ? INT32_MIN : INT64_MIN;
  TORCH_CHECK(!self.to(dtype).eq(lowest).logical_and(by_minus_one).any().item<bool>(),
              "integer overflow: ", lowest, " cannot be divided by -1");
}

}  // namespace opsmith::native
