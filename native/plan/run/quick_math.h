// Float functions that inline, and are within a few units in the last place. Sleef's are within
// one, and take up to ten times as long. Only *.simd.cpp files include this.
#pragma once

#include "simd/vector.h"

namespace opsmith::plan {
namespace {

using simd::Floats;
using Bits = simd::Vector<int32_t>;

// The coefficients start with the highest power's.
template <class... Rest>
[[gnu::always_inline]] inline Floats polynomial(Floats x, float first, Rest... rest) {
  Floats sum = simd::splat(first);
  ((sum = simd::multiply_add(sum, x, simd::splat(rest))), ...);
  return sum;
}

inline Floats at_most(Floats x, float most) { return x > most ? simd::splat(most) : x; }
inline Floats magnitude(Floats x) { return Floats(Bits(x) & INT32_MAX); }
inline Floats with_sign_of(Floats x, Floats other) {
  return Floats(Bits(x) | (Bits(other) & INT32_MIN));
}
inline Floats two_to_the(Bits n) { return Floats((n + 127) << 23); }

// exp(x) is 2^n (1 + fraction).
struct Exponential {
  Bits n;
  Floats fraction;
};

[[gnu::always_inline]] inline Exponential split_exp(Floats x) {
  // Adding this leaves the nearest integer in the low bits.
  const Floats shift = simd::splat(0x1.8p23f);
  const Floats shifted = simd::multiply_add(x, simd::splat(1.44269504f), shift),
               n = shifted - shift;
  // The first part of log(2) is short enough for its product to be exact.
  const Floats r = simd::multiply_add(n, simd::splat(-0x1.7f7d1cp-20f),
                                      simd::multiply_add(n, simd::splat(-0x1.62e4p-1f), x));
  const Floats rest = polynomial(r, 1 / 5040.f, 1 / 720.f, 1 / 120.f, 1 / 24.f, 1 / 6.f, 0.5f);
  return {(Bits(shifted) & 0x7fffff) - 0x400000, simd::multiply_add(r * r, rest, r)};
}

[[gnu::always_inline]] inline Floats quick_exp(Floats x) {
  const auto is_tiny = x < -104.f;  // Zero is chosen, since to underflow is slow.
  const auto [n, fraction] = split_exp(is_tiny ? Floats{} : at_most(x, 89));
  const Bits bounded = x == x ? n : Bits{}, half = bounded >> 1;
  const Floats value = (fraction + 1) * two_to_the(half) * two_to_the(bounded - half);
  return is_tiny ? Floats{} : value;
}

[[gnu::always_inline]] inline Floats quick_tanh(Floats x) {
  const auto [n, fraction] = split_exp(2 * at_most(magnitude(x), 10));
  const Floats scale = two_to_the(n & 31),
               less_one = simd::multiply_add(scale, fraction, scale - 1);
  return with_sign_of(less_one / (less_one + 2), x);
}

// Least-squares fits of erf(x) / x below 1, and of log(erfc(x)) from there to 4.
[[gnu::always_inline]] inline Floats quick_erf(Floats x) {
  const Floats a = at_most(magnitude(x), 4);
  const Floats near = a * polynomial(a * a, 7.89821014e-05f, -0.00080243541f, 0.00519005357f,
                                     -0.0268548085f, 0.112836124f, -0.376126288f, 1.12837917f);
  const auto [n, fraction] =
      split_exp(polynomial(a, -2.15752018e-05f, 0.000440127713f, -0.00419910665f, 0.0251949578f,
                           -0.10839968f, -0.633235528f, -1.12957146f, 0.000186756102f));
  return with_sign_of(a >= 1 ? 1 - (fraction + 1) * two_to_the(a >= 1 ? n : Bits{}) : near, x);
}

}  // namespace
}  // namespace opsmith::plan
