// The C library's functions on vectors, from the Sleef inside libtorch, which gives the same bits
// for AVX2 and AVX-512. libtorch exports no narrower Sleef, so the portable code calls the C
// library. A lane's result never depends on the other lanes.
#pragma once

#include <math.h>
#include <sleef.h>

#include <initializer_list>

#include "simd/vector.h"

namespace opsmith::simd {
namespace {

template <class Function, class V, class... Others>
inline V by_lane(Function function, V first, Others... others) {
  for (unsigned i = 0; i < sizeof(V) / sizeof(first[0]); ++i) {
    first[i] = function(first[i], others[i]...);
  }
  return first;
}

#if defined(__AVX512F__)
#define OPSMITH_SLEEF_FLOATS(name, ulp, ...) Sleef_##name##f16_##ulp##avx512f(__VA_ARGS__)
#define OPSMITH_SLEEF_DOUBLES(name, ulp, ...) Sleef_##name##d8_##ulp##avx512f(__VA_ARGS__)
#elif defined(__AVX2__)
#define OPSMITH_SLEEF_FLOATS(name, ulp, ...) Sleef_##name##f8_##ulp##avx2(__VA_ARGS__)
#define OPSMITH_SLEEF_DOUBLES(name, ulp, ...) Sleef_##name##d4_##ulp##avx2(__VA_ARGS__)
#else
#define OPSMITH_SLEEF_FLOATS(name, ulp, ...) by_lane(::name##f, __VA_ARGS__)
#define OPSMITH_SLEEF_DOUBLES(name, ulp, ...) \
  by_lane([](auto... x) { return ::name(x...); }, __VA_ARGS__)
#endif

#define OPSMITH_UNARY(name, ulp)                                              \
  inline Floats name(Floats a) { return OPSMITH_SLEEF_FLOATS(name, ulp, a); } \
  inline Doubles name(Doubles a) { return OPSMITH_SLEEF_DOUBLES(name, ulp, a); }

#define OPSMITH_BINARY(name, ulp)                                                          \
  inline Floats name(Floats a, Floats b) { return OPSMITH_SLEEF_FLOATS(name, ulp, a, b); } \
  inline Doubles name(Doubles a, Doubles b) { return OPSMITH_SLEEF_DOUBLES(name, ulp, a, b); }

template <class Mask>
inline bool any_lane(Mask mask) {
  const Mask none{};
  return std::memcmp(&mask, &none, sizeof none) != 0;
}

// Sleef gives up on these near the top of the range, where the C library still has an answer.
template <class V, class Scalar>
inline V where_not_finite(V result, V a, Scalar function) {
  const auto failed = result - result != 0;
  return !any_lane(failed) ? result : failed ? by_lane(function, a) : result;
}

#define OPSMITH_WIDE_UNARY(name, ulp)                                                  \
  inline Floats name(Floats a) {                                                       \
    return where_not_finite(Floats(OPSMITH_SLEEF_FLOATS(name, ulp, a)), a, ::name##f); \
  }                                                                                    \
  inline Doubles name(Doubles a) {                                                     \
    const auto scalar = [](double value) { return ::name(value); };                    \
    return where_not_finite(Doubles(OPSMITH_SLEEF_DOUBLES(name, ulp, a)), a, scalar);  \
  }

// These are exact, and the compiler turns the loop into one instruction where there is one.
#define OPSMITH_EXACT(name)                                                            \
  template <class... Others>                                                           \
  inline Floats name(Floats a, Others... others) {                                     \
    return by_lane([](auto... x) { return __builtin_##name##f(x...); }, a, others...); \
  }                                                                                    \
  template <class... Others>                                                           \
  inline Doubles name(Doubles a, Others... others) {                                   \
    return by_lane([](auto... x) { return __builtin_##name(x...); }, a, others...);    \
  }

// clang-format off
OPSMITH_UNARY(exp, u10)   OPSMITH_UNARY(exp2, u10)  OPSMITH_UNARY(expm1, u10)
OPSMITH_UNARY(log, u10)   OPSMITH_UNARY(log2, u10)  OPSMITH_UNARY(log10, u10)
OPSMITH_UNARY(asin, u10)  OPSMITH_UNARY(acos, u10)  OPSMITH_UNARY(atan, u10)
OPSMITH_UNARY(tanh, u10)  OPSMITH_UNARY(atanh, u10) OPSMITH_UNARY(cbrt, u10)
OPSMITH_UNARY(erf, u10)   OPSMITH_UNARY(erfc, u15)
OPSMITH_BINARY(pow, u10)  OPSMITH_BINARY(atan2, u10) OPSMITH_BINARY(hypot, u05)
OPSMITH_WIDE_UNARY(sinh, u10)  OPSMITH_WIDE_UNARY(cosh, u10) OPSMITH_WIDE_UNARY(log1p, u10)
OPSMITH_WIDE_UNARY(asinh, u10) OPSMITH_WIDE_UNARY(acosh, u10)
OPSMITH_EXACT(sqrt) OPSMITH_EXACT(fabs) OPSMITH_EXACT(floor) OPSMITH_EXACT(ceil)
OPSMITH_EXACT(trunc) OPSMITH_EXACT(rint) OPSMITH_EXACT(fmod) OPSMITH_EXACT(copysign)
static_assert(true);  // Without a statement here, the formatter indents what follows.
// clang-format on

// `lgamma` itself writes the sign to a global.
inline double log_gamma(double a) {
  int sign;
  return ::lgamma_r(a, &sign);
}

inline Floats lgamma(Floats a) { return by_lane(log_gamma, a); }
inline Doubles lgamma(Doubles a) { return by_lane(log_gamma, a); }
inline Floats tgamma(Floats a) { return by_lane(::tgammaf, a); }
inline Doubles tgamma(Doubles a) {
  return by_lane([](double x) { return ::tgamma(x); }, a);
}

// Sleef reduces every angle of a vector in the way that the largest needs, and its ways round
// differently. So `compute(angles, lanes)` gets the angles of one way at a time, and must keep its
// results for those lanes only.
template <class V, class Compute>
inline void by_size_of_angle(V a, Compute compute) {
  constexpr bool is_double = sizeof(a[0]) == 8;
  const V zero{}, size = fabs(a);
  const auto small = size < (is_double ? 15 : 125);
  if (!any_lane(~small)) return compute(a, small);
  const auto middling = ~small & (size < zero + (is_double ? 100'000'000'000'000 : 0));
  for (const auto lanes : {small, middling, ~(small | middling)}) {
    if (any_lane(lanes)) compute(lanes ? a : zero, lanes);
  }
}

inline Floats tan(Floats a) { return OPSMITH_SLEEF_FLOATS(tan, u10, a); }
inline Doubles tan(Doubles a) {
  Doubles result{};
  by_size_of_angle(a, [&](Doubles angles, auto lanes) {
    result = lanes ? Doubles(OPSMITH_SLEEF_DOUBLES(tan, u10, angles)) : result;
  });
  return result;
}

template <class V>
struct Waves {
  V sine, cosine;
};

template <class V>
inline Waves<V> sincos(V a) {
#ifdef __AVX2__
  Waves<V> result{};
  by_size_of_angle(a, [&](V angles, auto lanes) {
    const auto both = [&] {
      if constexpr (sizeof(a[0]) == 4) return OPSMITH_SLEEF_FLOATS(sincos, u10, angles);
      if constexpr (sizeof(a[0]) == 8) return OPSMITH_SLEEF_DOUBLES(sincos, u10, angles);
    }();
    result = {lanes ? V(both.x) : result.sine, lanes ? V(both.y) : result.cosine};
  });
  return result;
#else
  return {by_lane([](auto x) { return ::sin(x); }, a), by_lane([](auto x) { return ::cos(x); }, a)};
#endif
}

// Sleef's own sine may differ in the last bit, and derivatives nearly always need both.
inline Floats sin(Floats a) { return sincos(a).sine; }
inline Floats cos(Floats a) { return sincos(a).cosine; }
inline Doubles sin(Doubles a) { return sincos(a).sine; }
inline Doubles cos(Doubles a) { return sincos(a).cosine; }

}  // namespace
}  // namespace opsmith::simd
