// Generated from the registry. Do not edit.
// Each opcode's value, for a CPU vector or a CUDA scalar. The includer supplies the maths functions.
#pragma once

#ifndef OPSMITH_FORMULA
#define OPSMITH_FORMULA inline
#endif

#include "tape/special.h"

// X(name, code, operands)
#define OPSMITH_FOR_EACH_OPERATION(X) \
  X(add_, 2, 2) \
  X(sub_, 3, 2) \
  X(mul_, 4, 2) \
  X(div_, 5, 2) \
  X(rem_, 6, 2) \
  X(pow_, 7, 2) \
  X(atan2_, 8, 2) \
  X(hypot_, 9, 2) \
  X(max_, 10, 2) \
  X(min_, 11, 2) \
  X(neg_, 12, 1) \
  X(recip_, 13, 1) \
  X(sqrt_, 14, 1) \
  X(cbrt_, 15, 1) \
  X(powi_, 16, 2) \
  X(exp_, 17, 1) \
  X(exp2_, 18, 1) \
  X(expm1_, 19, 1) \
  X(log_, 20, 1) \
  X(log2_, 21, 1) \
  X(log10_, 22, 1) \
  X(log1p_, 23, 1) \
  X(sin_, 24, 1) \
  X(cos_, 25, 1) \
  X(tan_, 26, 1) \
  X(asin_, 27, 1) \
  X(acos_, 28, 1) \
  X(atan_, 29, 1) \
  X(sinh_, 30, 1) \
  X(cosh_, 31, 1) \
  X(tanh_, 32, 1) \
  X(asinh_, 33, 1) \
  X(acosh_, 34, 1) \
  X(atanh_, 35, 1) \
  X(abs_, 36, 1) \
  X(sign_, 37, 1) \
  X(floor_, 38, 1) \
  X(ceil_, 39, 1) \
  X(round_, 40, 1) \
  X(trunc_, 41, 1) \
  X(fract_, 42, 1) \
  X(erf_, 43, 1) \
  X(erfc_, 44, 1) \
  X(lt_, 45, 2) \
  X(le_, 46, 2) \
  X(gt_, 47, 2) \
  X(ge_, 48, 2) \
  X(eq_, 49, 2) \
  X(ne_, 50, 2) \
  X(where_, 51, 3) \
  X(fmod_, 52, 2) \
  X(chain_, 53, 2) \
  X(detach_, 54, 1) \
  X(graft_, 55, 2) \
  X(direction_, 56, 2) \
  X(floordiv_, 57, 2) \
  X(copysign_, 58, 2) \
  X(sech_, 59, 1) \
  X(expit_, 60, 1) \
  X(logaddexp_, 61, 2) \
  X(logaddexp2_, 62, 2) \
  X(entr_, 63, 1) \
  X(gamma_, 64, 1) \
  X(gammaln_, 65, 1) \
  X(polygamma_, 66, 2) \
  X(xlogy_, 67, 2)

template <int code, class V>
OPSMITH_FORMULA V formula([[maybe_unused]] V a, [[maybe_unused]] V b, [[maybe_unused]] V c) {
  [[maybe_unused]] const V zero{}, one = zero + 1;
  if constexpr (code == 2) return a + b;  // add
  else if constexpr (code == 3) return a - b;  // sub
  else if constexpr (code == 4) return a * b;  // mul
  else if constexpr (code == 5) return a / b;  // div
  else if constexpr (code == 6) return fmod(a, b) == zero ? copysign(zero, b) : fmod(a, b) + (fmod(a, b) * copysign(one, b) < zero ? b : zero);  // rem
  else if constexpr (code == 7) return pow(a, b);  // pow
  else if constexpr (code == 8) return atan2(a, b);  // atan2
  else if constexpr (code == 9) return hypot(a, b);  // hypot
  else if constexpr (code == 10) return a >= b || a != a ? a : b;  // max
  else if constexpr (code == 11) return a <= b || a != a ? a : b;  // min
  else if constexpr (code == 12) return -a;  // neg
  else if constexpr (code == 13) return one / a;  // recip
  else if constexpr (code == 14) return sqrt(a);  // sqrt
  else if constexpr (code == 15) return cbrt(a);  // cbrt
  else if constexpr (code == 16) return pow(a, trunc(b));  // powi
  else if constexpr (code == 17) return exp(a);  // exp
  else if constexpr (code == 18) return exp2(a);  // exp2
  else if constexpr (code == 19) return expm1(a);  // expm1
  else if constexpr (code == 20) return log(a);  // log
  else if constexpr (code == 21) return log2(a);  // log2
  else if constexpr (code == 22) return log10(a);  // log10
  else if constexpr (code == 23) return a * a == zero ? a : log1p(a);  // log1p
  else if constexpr (code == 24) return sin(a);  // sin
  else if constexpr (code == 25) return cos(a);  // cos
  else if constexpr (code == 26) return a * a == zero ? a : tan(a);  // tan
  else if constexpr (code == 27) return asin(a);  // asin
  else if constexpr (code == 28) return acos(a);  // acos
  else if constexpr (code == 29) return atan(a);  // atan
  else if constexpr (code == 30) return sinh(a);  // sinh
  else if constexpr (code == 31) return cosh(a);  // cosh
  else if constexpr (code == 32) return tanh(a);  // tanh
  else if constexpr (code == 33) return a * a == zero ? a : asinh(a);  // asinh
  else if constexpr (code == 34) return acosh(a);  // acosh
  else if constexpr (code == 35) return atanh(a);  // atanh
  else if constexpr (code == 36) return fabs(a);  // abs
  else if constexpr (code == 37) return a > zero ? one : a < zero ? -one : a + zero;  // sign
  else if constexpr (code == 38) return floor(a);  // floor
  else if constexpr (code == 39) return ceil(a);  // ceil
  else if constexpr (code == 40) return rint(a);  // round
  else if constexpr (code == 41) return trunc(a);  // trunc
  else if constexpr (code == 42) return copysign(a == trunc(a) ? zero : a - trunc(a), a);  // fract
  else if constexpr (code == 43) return erf(a);  // erf
  else if constexpr (code == 44) return erfc(a);  // erfc
  else if constexpr (code == 45) return a < b ? one : zero;  // lt
  else if constexpr (code == 46) return a <= b ? one : zero;  // le
  else if constexpr (code == 47) return a > b ? one : zero;  // gt
  else if constexpr (code == 48) return a >= b ? one : zero;  // ge
  else if constexpr (code == 49) return a == b ? one : zero;  // eq
  else if constexpr (code == 50) return a != b ? one : zero;  // ne
  else if constexpr (code == 51) return a != zero ? b : c;  // where
  else if constexpr (code == 52) return fmod(a, b);  // fmod
  else if constexpr (code == 53) return a != zero && b != zero ? a * b : zero;  // chain
  else if constexpr (code == 54) return a;  // detach
  else if constexpr (code == 55) return a;  // graft
  else if constexpr (code == 56) return direction_cosine(a, b);  // direction
  else if constexpr (code == 57) return floored_quotient(a, b);  // floordiv
  else if constexpr (code == 58) return copysign(a, b);  // copysign
  else if constexpr (code == 59) return 2 * exp(-fabs(a)) / (one + exp(-2 * fabs(a)));  // sech
  else if constexpr (code == 60) return one / (one + exp(-a));  // expit
  else if constexpr (code == 61) return (a > b ? a : b) + log1p(exp(shortfall(a, b)));  // logaddexp
  else if constexpr (code == 62) return (a > b ? a : b) + log1p(exp2(shortfall(a, b))) / log1p(one);  // logaddexp2
  else if constexpr (code == 63) return a < zero ? -one / zero : a == zero ? zero : -a * log(a);  // entr
  else if constexpr (code == 64) return tgamma(a);  // gamma
  else if constexpr (code == 65) return a == -one / zero ? a : lgamma(a);  // gammaln
  else if constexpr (code == 66) return polygamma(a, b);  // polygamma
  else if constexpr (code == 67) return a == zero && b == b ? zero : a * log(b);  // xlogy
  else return zero;
}
