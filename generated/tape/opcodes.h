// Generated from the registry. Do not edit.
#pragma once

namespace opsmith::tape {

// Each name ends in an underscore, since C++ has taken some of them.
enum class Op : int {
  input_ = 0,
  const_ = 1,
  add_ = 2,
  sub_ = 3,
  mul_ = 4,
  div_ = 5,
  rem_ = 6,
  pow_ = 7,
  atan2_ = 8,
  hypot_ = 9,
  max_ = 10,
  min_ = 11,
  neg_ = 12,
  recip_ = 13,
  sqrt_ = 14,
  cbrt_ = 15,
  powi_ = 16,
  exp_ = 17,
  exp2_ = 18,
  expm1_ = 19,
  log_ = 20,
  log2_ = 21,
  log10_ = 22,
  log1p_ = 23,
  sin_ = 24,
  cos_ = 25,
  tan_ = 26,
  asin_ = 27,
  acos_ = 28,
  atan_ = 29,
  sinh_ = 30,
  cosh_ = 31,
  tanh_ = 32,
  asinh_ = 33,
  acosh_ = 34,
  atanh_ = 35,
  abs_ = 36,
  sign_ = 37,
  floor_ = 38,
  ceil_ = 39,
  round_ = 40,
  trunc_ = 41,
  fract_ = 42,
  erf_ = 43,
  erfc_ = 44,
  lt_ = 45,
  le_ = 46,
  gt_ = 47,
  ge_ = 48,
  eq_ = 49,
  ne_ = 50,
  where_ = 51,
  fmod_ = 52,
  chain_ = 53,
  detach_ = 54,
  graft_ = 55,
  direction_ = 56,
  floordiv_ = 57,
  copysign_ = 58,
  sech_ = 59,
  expit_ = 60,
  logaddexp_ = 61,
  logaddexp2_ = 62,
  entr_ = 63,
  gamma_ = 64,
  gammaln_ = 65,
  polygamma_ = 66,
  xlogy_ = 67,
};

// How many operands it takes, or -1 if it is no opcode.
constexpr int operand_count(Op op) {
  switch (op) {
    case Op::input_:
    case Op::const_:
      return 0;
    case Op::neg_:
    case Op::recip_:
    case Op::sqrt_:
    case Op::cbrt_:
    case Op::exp_:
    case Op::exp2_:
    case Op::expm1_:
    case Op::log_:
    case Op::log2_:
    case Op::log10_:
    case Op::log1p_:
    case Op::sin_:
    case Op::cos_:
    case Op::tan_:
    case Op::asin_:
    case Op::acos_:
    case Op::atan_:
    case Op::sinh_:
    case Op::cosh_:
    case Op::tanh_:
    case Op::asinh_:
    case Op::acosh_:
    case Op::atanh_:
    case Op::abs_:
    case Op::sign_:
    case Op::floor_:
    case Op::ceil_:
    case Op::round_:
    case Op::trunc_:
    case Op::fract_:
    case Op::erf_:
    case Op::erfc_:
    case Op::detach_:
    case Op::sech_:
    case Op::expit_:
    case Op::entr_:
    case Op::gamma_:
    case Op::gammaln_:
      return 1;
    case Op::add_:
    case Op::sub_:
    case Op::mul_:
    case Op::div_:
    case Op::rem_:
    case Op::pow_:
    case Op::atan2_:
    case Op::hypot_:
    case Op::max_:
    case Op::min_:
    case Op::powi_:
    case Op::lt_:
    case Op::le_:
    case Op::gt_:
    case Op::ge_:
    case Op::eq_:
    case Op::ne_:
    case Op::fmod_:
    case Op::chain_:
    case Op::graft_:
    case Op::direction_:
    case Op::floordiv_:
    case Op::copysign_:
    case Op::logaddexp_:
    case Op::logaddexp2_:
    case Op::polygamma_:
    case Op::xlogy_:
      return 2;
    case Op::where_:
      return 3;
  }
  return -1;
}

}  // namespace opsmith::tape
