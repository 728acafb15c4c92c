// Generated from the registry. Do not edit.
#include "plan/lower/expression.h"

namespace opsmith::plan {

const std::vector<Formula>& formulas() {
  static const auto& all = *new std::vector<Formula>{
      // self
      {"_to_copy", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return x[0]; }},
      // abs(self)
      {"abs", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::abs_, {x[0]}); }},
      // acos(self)
      {"acos", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::acos_, {x[0]}); }},
      // acosh(self)
      {"acosh", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::acosh_, {x[0]}); }},
      // self + alpha * other
      {"add", {"alpha", "other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::add_, {x[2], Expr(Op::mul_, {x[0], x[1]})}); }},
      // self + value * tensor1 / tensor2
      {"addcdiv", {"self", "tensor1", "tensor2", "value"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::add_, {x[0], Expr(Op::div_, {Expr(Op::mul_, {x[3], x[1]}), x[2]})}); }},
      // self + value * tensor1 * tensor2
      {"addcmul", {"self", "tensor1", "tensor2", "value"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::add_, {x[0], Expr(Op::mul_, {Expr(Op::mul_, {x[3], x[1]}), x[2]})}); }},
      // asin(self)
      {"asin", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::asin_, {x[0]}); }},
      // asinh(self)
      {"asinh", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::asinh_, {x[0]}); }},
      // atan(self)
      {"atan", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::atan_, {x[0]}); }},
      // atan2(self, other)
      {"atan2", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::atan2_, {x[1], x[0]}); }},
      // atanh(self)
      {"atanh", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::atanh_, {x[0]}); }},
      // (1 - target) * self - min(self, 0) + log1p(exp(-abs(self)))
      {"binary_cross_entropy_with_logits", {"self", "target"}, {{"reduction", nullptr, 0.0}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::add_, {Expr(Op::sub_, {Expr(Op::mul_, {Expr(Op::sub_, {Expr(1.0), x[1]}), x[0]}), Expr(Op::min_, {x[0], Expr(0.0)})}), Expr(Op::log1p_, {Expr(Op::exp_, {Expr(Op::neg_, {Expr(Op::abs_, {x[0]})})})})}); }},
      // self * other
      {"bitwise_and", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {x[1], x[0]}); }},
      // self == 0
      {"bitwise_not", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::eq_, {x[0], Expr(0.0)}); }},
      // self + other
      {"bitwise_or", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::add_, {x[1], x[0]}); }},
      // ceil(self)
      {"ceil", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::ceil_, {x[0]}); }},
      // min(max(self, min), max)
      {"clamp", {"max", "min", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::min_, {Expr(Op::max_, {x[2], x[1]}), x[0]}); }},
      // max(self, min)
      {"clamp", {"min", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::max_, {x[1], x[0]}); }},
      // min(self, max)
      {"clamp", {"max", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::min_, {x[1], x[0]}); }},
      // min(self, max)
      {"clamp_max", {"max", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::min_, {x[1], x[0]}); }},
      // max(self, min)
      {"clamp_min", {"min", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::max_, {x[1], x[0]}); }},
      // self
      {"clone", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return x[0]; }},
      // src
      {"copy", {"src"}, {},
       []([[maybe_unused]] const Expr* x) { return x[0]; }},
      // cos(self)
      {"cos", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::cos_, {x[0]}); }},
      // cosh(self)
      {"cosh", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::cosh_, {x[0]}); }},
      // self / other
      {"div", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::div_, {x[1], x[0]}); }},
      // where(self > 0, self, alpha * expm1(self))
      {"elu", {"alpha", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {Expr(Op::gt_, {x[1], Expr(0.0)}), x[1], Expr(Op::mul_, {x[0], Expr(Op::expm1_, {x[1]})})}); }},
      // grad_output * scale * where(self_or_result <= 0, input_scale * alpha * exp(self_or_result * input_scale), 1)
      {"elu_backward", {"alpha", "grad_output", "input_scale", "scale", "self_or_result"}, {{"is_result", nullptr, 0.0}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {Expr(Op::mul_, {x[1], x[3]}), Expr(Op::where_, {Expr(Op::le_, {x[4], Expr(0.0)}), Expr(Op::mul_, {Expr(Op::mul_, {x[2], x[0]}), Expr(Op::exp_, {Expr(Op::mul_, {x[4], x[2]})})}), Expr(1.0)})}); }},
      // self == other
      {"eq", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::eq_, {x[1], x[0]}); }},
      // erf(self)
      {"erf", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::erf_, {x[0]}); }},
      // erfc(self)
      {"erfc", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::erfc_, {x[0]}); }},
      // exp(self)
      {"exp", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::exp_, {x[0]}); }},
      // exp2(self)
      {"exp2", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::exp2_, {x[0]}); }},
      // expm1(self)
      {"expm1", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::expm1_, {x[0]}); }},
      // value
      {"fill", {"value"}, {},
       []([[maybe_unused]] const Expr* x) { return x[0]; }},
      // floor(self)
      {"floor", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::floor_, {x[0]}); }},
      // fmod(self, other)
      {"fmod", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::fmod_, {x[1], x[0]}); }},
      // fill_value
      {"full", {"fill_value"}, {},
       []([[maybe_unused]] const Expr* x) { return x[0]; }},
      // fill_value
      {"full_like", {"fill_value"}, {},
       []([[maybe_unused]] const Expr* x) { return x[0]; }},
      // self >= other
      {"ge", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::ge_, {x[1], x[0]}); }},
      // self * 0.5 * (1 + erf(self * 0.7071067811865476))
      {"gelu", {"self"}, {{"approximate", "none", 0}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {Expr(Op::mul_, {x[0], Expr(0.5)}), Expr(Op::add_, {Expr(1.0), Expr(Op::erf_, {Expr(Op::mul_, {x[0], Expr(0.7071067811865476)})})})}); }},
      // 0.5 * self * (1 + tanh(0.7978845608028654 * (self + 0.044715 * (self * self * self))))
      {"gelu", {"self"}, {{"approximate", "tanh", 0}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {Expr(Op::mul_, {Expr(0.5), x[0]}), Expr(Op::add_, {Expr(1.0), Expr(Op::tanh_, {Expr(Op::mul_, {Expr(0.7978845608028654), Expr(Op::add_, {x[0], Expr(Op::mul_, {Expr(0.044715), Expr(Op::mul_, {Expr(Op::mul_, {x[0], x[0]}), x[0]})})})})})})}); }},
      // grad_output * (0.5 * (1 + erf(self * 0.7071067811865476)) + self * 0.3989422804014327 * exp(-0.5 * self * self))
      {"gelu_backward", {"grad_output", "self"}, {{"approximate", "none", 0}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {x[0], Expr(Op::add_, {Expr(Op::mul_, {Expr(0.5), Expr(Op::add_, {Expr(1.0), Expr(Op::erf_, {Expr(Op::mul_, {x[1], Expr(0.7071067811865476)})})})}), Expr(Op::mul_, {Expr(Op::mul_, {x[1], Expr(0.3989422804014327)}), Expr(Op::exp_, {Expr(Op::mul_, {Expr(Op::mul_, {Expr(-0.5), x[1]}), x[1]})})})})}); }},
      // grad_output * 0.5 * (1 + tanh(0.7978845608028654 * (self + 0.044715 * (self * self * self)))) * (1 + self * 0.7978845608028654 * (1 + 0.134145 * (self * self)) * (1 - tanh(0.7978845608028654 * (self + 0.044715 * (self * self * self)))))
      {"gelu_backward", {"grad_output", "self"}, {{"approximate", "tanh", 0}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {Expr(Op::mul_, {Expr(Op::mul_, {x[0], Expr(0.5)}), Expr(Op::add_, {Expr(1.0), Expr(Op::tanh_, {Expr(Op::mul_, {Expr(0.7978845608028654), Expr(Op::add_, {x[1], Expr(Op::mul_, {Expr(0.044715), Expr(Op::mul_, {Expr(Op::mul_, {x[1], x[1]}), x[1]})})})})})})}), Expr(Op::add_, {Expr(1.0), Expr(Op::mul_, {Expr(Op::mul_, {Expr(Op::mul_, {x[1], Expr(0.7978845608028654)}), Expr(Op::add_, {Expr(1.0), Expr(Op::mul_, {Expr(0.134145), Expr(Op::mul_, {x[1], x[1]})})})}), Expr(Op::sub_, {Expr(1.0), Expr(Op::tanh_, {Expr(Op::mul_, {Expr(0.7978845608028654), Expr(Op::add_, {x[1], Expr(Op::mul_, {Expr(0.044715), Expr(Op::mul_, {Expr(Op::mul_, {x[1], x[1]}), x[1]})})})})})})})})}); }},
      // self > other
      {"gt", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::gt_, {x[1], x[0]}); }},
      // min(max(self + 3, 0), 6) / 6
      {"hardsigmoid", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::div_, {Expr(Op::min_, {Expr(Op::max_, {Expr(Op::add_, {x[0], Expr(3.0)}), Expr(0.0)}), Expr(6.0)}), Expr(6.0)}); }},
      // self * min(max(self + 3, 0), 6) / 6
      {"hardswish", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::div_, {Expr(Op::mul_, {x[0], Expr(Op::min_, {Expr(Op::max_, {Expr(Op::add_, {x[0], Expr(3.0)}), Expr(0.0)}), Expr(6.0)})}), Expr(6.0)}); }},
      // min(max(self, min_val), max_val)
      {"hardtanh", {"max_val", "min_val", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::min_, {Expr(Op::max_, {x[2], x[1]}), x[0]}); }},
      // where((self <= min_val) + (self >= max_val), 0, grad_output)
      {"hardtanh_backward", {"grad_output", "max_val", "min_val", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {Expr(Op::add_, {Expr(Op::le_, {x[3], x[2]}), Expr(Op::ge_, {x[3], x[1]})}), Expr(0.0), x[0]}); }},
      // hypot(self, other)
      {"hypot", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::hypot_, {x[1], x[0]}); }},
      // self != self
      {"isnan", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::ne_, {x[0], x[0]}); }},
      // self <= other
      {"le", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::le_, {x[1], x[0]}); }},
      // where(self > 0, self, self * negative_slope)
      {"leaky_relu", {"negative_slope", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {Expr(Op::gt_, {x[1], Expr(0.0)}), x[1], Expr(Op::mul_, {x[1], x[0]})}); }},
      // where(self > 0, grad_output, grad_output * negative_slope)
      {"leaky_relu_backward", {"grad_output", "negative_slope", "self"}, {{"self_is_result", nullptr, 0.0}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {Expr(Op::gt_, {x[2], Expr(0.0)}), x[0], Expr(Op::mul_, {x[0], x[1]})}); }},
      // where(abs(weight) < 0.5, self + weight * (end - self), end - (end - self) * (1 - weight))
      {"lerp", {"end", "self", "weight"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {Expr(Op::lt_, {Expr(Op::abs_, {x[2]}), Expr(0.5)}), Expr(Op::add_, {x[1], Expr(Op::mul_, {x[2], Expr(Op::sub_, {x[0], x[1]})})}), Expr(Op::sub_, {x[0], Expr(Op::mul_, {Expr(Op::sub_, {x[0], x[1]}), Expr(Op::sub_, {Expr(1.0), x[2]})})})}); }},
      // log(self)
      {"log", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::log_, {x[0]}); }},
      // log10(self)
      {"log10", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::log10_, {x[0]}); }},
      // log1p(self)
      {"log1p", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::log1p_, {x[0]}); }},
      // log2(self)
      {"log2", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::log2_, {x[0]}); }},
      // (self != 0) * (other != 0)
      {"logical_and", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {Expr(Op::ne_, {x[1], Expr(0.0)}), Expr(Op::ne_, {x[0], Expr(0.0)})}); }},
      // self == 0
      {"logical_not", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::eq_, {x[0], Expr(0.0)}); }},
      // ((self != 0) + (other != 0)) > 0
      {"logical_or", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::gt_, {Expr(Op::add_, {Expr(Op::ne_, {x[1], Expr(0.0)}), Expr(Op::ne_, {x[0], Expr(0.0)})}), Expr(0.0)}); }},
      // self < other
      {"lt", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::lt_, {x[1], x[0]}); }},
      // where(mask, value, self)
      {"masked_fill", {"mask", "self", "value"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {x[0], x[2], x[1]}); }},
      // max(self, other)
      {"maximum", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::max_, {x[1], x[0]}); }},
      // min(self, other)
      {"minimum", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::min_, {x[1], x[0]}); }},
      // self * tanh(log1p(exp(self)))
      {"mish", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {x[0], Expr(Op::tanh_, {Expr(Op::log1p_, {Expr(Op::exp_, {x[0]})})})}); }},
      // self * other
      {"mul", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {x[1], x[0]}); }},
      // self != other
      {"ne", {"other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::ne_, {x[1], x[0]}); }},
      // -self
      {"neg", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::neg_, {x[0]}); }},
      // fill_value
      {"new_full", {"fill_value"}, {},
       []([[maybe_unused]] const Expr* x) { return x[0]; }},
      // 1
      {"new_ones", {}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(1.0); }},
      // 0
      {"new_zeros", {}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(0.0); }},
      // 1
      {"ones", {}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(1.0); }},
      // 1
      {"ones_like", {}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(1.0); }},
      // self * self * self
      {"pow", {"self"}, {{"exponent", nullptr, 3.0}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {Expr(Op::mul_, {x[0], x[0]}), x[0]}); }},
      // sqrt(self)
      {"pow", {"self"}, {{"exponent", nullptr, 0.5}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::sqrt_, {x[0]}); }},
      // 1 / sqrt(self)
      {"pow", {"self"}, {{"exponent", nullptr, -0.5}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::div_, {Expr(1.0), Expr(Op::sqrt_, {x[0]})}); }},
      // 1 / (self * self)
      {"pow", {"self"}, {{"exponent", nullptr, -2.0}},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::div_, {Expr(1.0), Expr(Op::mul_, {x[0], x[0]})}); }},
      // pow(self, exponent)
      {"pow", {"exponent", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::pow_, {x[1], x[0]}); }},
      // 1 / self
      {"reciprocal", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::div_, {Expr(1.0), x[0]}); }},
      // where(self < 0, 0, self)
      {"relu", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {Expr(Op::lt_, {x[0], Expr(0.0)}), Expr(0.0), x[0]}); }},
      // round(self)
      {"round", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::round_, {x[0]}); }},
      // 1 / sqrt(self)
      {"rsqrt", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::div_, {Expr(1.0), Expr(Op::sqrt_, {x[0]})}); }},
      // other - alpha * self
      {"rsub", {"alpha", "other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::sub_, {x[1], Expr(Op::mul_, {x[0], x[2]})}); }},
      // s
      {"scalar_tensor", {"s"}, {},
       []([[maybe_unused]] const Expr* x) { return x[0]; }},
      // (self > 0) - (self < 0)
      {"sgn", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::sub_, {Expr(Op::gt_, {x[0], Expr(0.0)}), Expr(Op::lt_, {x[0], Expr(0.0)})}); }},
      // 1 / (1 + exp(-self))
      {"sigmoid", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::div_, {Expr(1.0), Expr(Op::add_, {Expr(1.0), Expr(Op::exp_, {Expr(Op::neg_, {x[0]})})})}); }},
      // grad_output * (1 - output) * output
      {"sigmoid_backward", {"grad_output", "output"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {Expr(Op::mul_, {x[0], Expr(Op::sub_, {Expr(1.0), x[1]})}), x[1]}); }},
      // (self > 0) - (self < 0)
      {"sign", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::sub_, {Expr(Op::gt_, {x[0], Expr(0.0)}), Expr(Op::lt_, {x[0], Expr(0.0)})}); }},
      // self / (1 + exp(-self))
      {"silu", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::div_, {x[0], Expr(Op::add_, {Expr(1.0), Expr(Op::exp_, {Expr(Op::neg_, {x[0]})})})}); }},
      // grad_output * recip(1 + exp(-self)) * (1 + self * (1 - recip(1 + exp(-self))))
      {"silu_backward", {"grad_output", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {Expr(Op::mul_, {x[0], Expr(Op::recip_, {Expr(Op::add_, {Expr(1.0), Expr(Op::exp_, {Expr(Op::neg_, {x[1]})})})})}), Expr(Op::add_, {Expr(1.0), Expr(Op::mul_, {x[1], Expr(Op::sub_, {Expr(1.0), Expr(Op::recip_, {Expr(Op::add_, {Expr(1.0), Expr(Op::exp_, {Expr(Op::neg_, {x[1]})})})})})})})}); }},
      // sin(self)
      {"sin", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::sin_, {x[0]}); }},
      // sinh(self)
      {"sinh", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::sinh_, {x[0]}); }},
      // where(self * beta > threshold, self, log1p(exp(self * beta)) / beta)
      {"softplus", {"beta", "self", "threshold"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {Expr(Op::gt_, {Expr(Op::mul_, {x[1], x[0]}), x[2]}), x[1], Expr(Op::div_, {Expr(Op::log1p_, {Expr(Op::exp_, {Expr(Op::mul_, {x[1], x[0]})})}), x[0]})}); }},
      // where(self * beta > threshold, grad_output, grad_output * exp(self * beta) / (exp(self * beta) + 1))
      {"softplus_backward", {"beta", "grad_output", "self", "threshold"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {Expr(Op::gt_, {Expr(Op::mul_, {x[2], x[0]}), x[3]}), x[1], Expr(Op::div_, {Expr(Op::mul_, {x[1], Expr(Op::exp_, {Expr(Op::mul_, {x[2], x[0]})})}), Expr(Op::add_, {Expr(Op::exp_, {Expr(Op::mul_, {x[2], x[0]})}), Expr(1.0)})})}); }},
      // sqrt(self)
      {"sqrt", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::sqrt_, {x[0]}); }},
      // self - alpha * other
      {"sub", {"alpha", "other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::sub_, {x[2], Expr(Op::mul_, {x[0], x[1]})}); }},
      // tan(self)
      {"tan", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::tan_, {x[0]}); }},
      // tanh(self)
      {"tanh", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::tanh_, {x[0]}); }},
      // grad_output * (1 - output * output)
      {"tanh_backward", {"grad_output", "output"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::mul_, {x[0], Expr(Op::sub_, {Expr(1.0), Expr(Op::mul_, {x[1], x[1]})})}); }},
      // where(self <= threshold, value, self)
      {"threshold", {"self", "threshold", "value"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {Expr(Op::le_, {x[0], x[1]}), x[2], x[0]}); }},
      // where(self <= threshold, 0, grad_output)
      {"threshold_backward", {"grad_output", "self", "threshold"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {Expr(Op::le_, {x[1], x[2]}), Expr(0.0), x[0]}); }},
      // trunc(self)
      {"trunc", {"self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::trunc_, {x[0]}); }},
      // where(condition, self, other)
      {"where", {"condition", "other", "self"}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(Op::where_, {x[0], x[2], x[1]}); }},
      // 0
      {"zero", {}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(0.0); }},
      // 0
      {"zeros", {}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(0.0); }},
      // 0
      {"zeros_like", {}, {},
       []([[maybe_unused]] const Expr* x) { return Expr(0.0); }},
  };
  return all;
}

}  // namespace opsmith::plan
