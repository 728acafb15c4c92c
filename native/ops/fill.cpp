#include "ops/fill.h"

#include <cmath>
#include <limits>

namespace opsmith::native {
namespace {

bool fits_integer(const at::Scalar& value, at::ScalarType dtype) {
  const bool is_signed = c10::isSignedType(dtype);
  const int bits = static_cast<int>(c10::elementSize(dtype)) * 8 - is_signed;
  if (value.type() == at::kUInt64) return bits == 64;
  if (value.isIntegral(/*includeBool=*/true)) {
    const int64_t number = value.toLong();
    if (number < 0 && !is_signed) return false;
    return bits >= 63 || (number < 0 ? ~number : number) >> bits == 0;
  }
  const double number = value.toComplexDouble().real(), limit = std::ldexp(1.0, bits);
  return number >= (is_signed ? -limit : 0) && number < limit;
}

double largest(at::ScalarType dtype) {
  switch (c10::toRealValueType(dtype)) {
    case at::kHalf:
      return std::numeric_limits<at::Half>::max();
    case at::kBFloat16:
      return std::numeric_limits<at::BFloat16>::max();
    case at::kFloat:
      return std::numeric_limits<float>::max();
    case at::kFloat8_e5m2:
      return std::numeric_limits<at::Float8_e5m2>::max();
    case at::kFloat8_e4m3fn:
      return std::numeric_limits<at::Float8_e4m3fn>::max();
    default:
      return std::numeric_limits<double>::max();
  }
}

bool fits_floating(const at::Scalar& value, at::ScalarType dtype) {
  const auto fits = [&](double x) { return !std::isfinite(x) || std::abs(x) <= largest(dtype); };
  const auto number = value.toComplexDouble();
  return fits(number.real()) && fits(number.imag());
}

}  // namespace

void check_fill(const at::Scalar& value, std::optional<at::ScalarType> dtype) {
  if (dtype == at::kBool || (!dtype && value.isIntegral(/*includeBool=*/true))) return;
  const at::ScalarType type = c10::dtype_or_default(dtype);
  const bool is_integer = c10::isIntegralType(type, /*includeBool=*/false);
  TORCH_CHECK(is_integer ? fits_integer(value, type) : fits_floating(value, type), "value ",
              value.type() == at::kUInt64 ? std::to_string(value.toUInt64()) : c10::str(value),
              " cannot be converted to type ", c10::getDtypeNames(type).first, " without overflow");
}

void check_fill(const at::Tensor& value, at::ScalarType dtype) {
  if (value.dim() == 0 && value.is_cpu() && value.scalar_type() != dtype) {
    check_fill(value.item(), dtype);
  }
}

}  // namespace opsmith::native
