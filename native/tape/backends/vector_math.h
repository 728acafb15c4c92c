// The maths functions of the opcodes' formulas, on vectors. Only *.simd.cpp files include this.
#pragma once

#include "simd/math.h"
#include "tape/backends/elementary.h"

namespace opsmith::tape {
namespace {

using namespace simd;

// The recipes need fused multiply-adds, so the portable code keeps the C library's functions.
#ifdef __AVX2__
template <class T>
struct Lanes {
  using Real = T;
  using Word = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;
  using Words = Vector<Word>;

  struct Value {
    Vector<T> v;

    Value operator+(Value b) const { return {v + b.v}; }
    Value operator-(Value b) const { return {v - b.v}; }
    Value operator*(Value b) const { return {v * b.v}; }
    Value operator/(Value b) const { return {v / b.v}; }
    Value operator&(Value b) const { return {Vector<T>(Words(v) & Words(b.v))}; }
    Value operator^(Value b) const { return {Vector<T>(Words(v) ^ Words(b.v))}; }
    Value operator<<(int count) const { return {Vector<T>(Words(v) << count)}; }
    Value operator>>(int count) const { return {Vector<T>(Words(v) >> count)}; }
  };

  static Value number(T value) { return {splat(value)}; }
  static Value bits(Word word) { return {Vector<T>(splat(word))}; }
  static Value fma(Value a, Value b, Value c) { return {multiply_add(a.v, b.v, c.v)}; }
  static Value add_bits(Value a, Value b) { return {Vector<T>(Words(a.v) + Words(b.v))}; }
  static Value unless_zero(Value test, Value a, Value b) { return {test.v != 0 ? a.v : b.v}; }
};

// Whether no lane is above `bound`, or NaN.
template <class V, class T>
[[gnu::always_inline]] inline bool are_within(V a, T bound) {
  const V all = splat(bound);
#ifdef __AVX512F__
  if constexpr (sizeof(T) == 4) return !_mm512_cmp_ps_mask(a, all, _CMP_NLE_UQ);
  if constexpr (sizeof(T) == 8) return !_mm512_cmp_pd_mask(a, all, _CMP_NLE_UQ);
#else
  return !_mm256_movemask_ps(__m256(~(a <= all)));
#endif
}

// Each lane takes the recipe if its own argument is ordinary, and otherwise simd/math.h's function.
template <class T>
struct ByLane {
  using V = Vector<T>;
  using Recipes = Elementary<const Lanes<T>>;
  static constexpr Lanes<T> kLanes{};
  static constexpr Recipes kRecipes{kLanes};

  [[gnu::always_inline]] static Waves<V> sincos(V a) {
    const V size = kRecipes.magnitude({a}).v;
    const auto [sine, cosine] = kRecipes.waves({a}, {size});
    if (are_within(size, Recipes::kLargestAngle)) [[likely]]
      return {sine.v, cosine.v};
    const Waves<V> far = simd::sincos(a);
    const auto is_near = size <= Recipes::kLargestAngle;
    return {is_near ? sine.v : far.sine, is_near ? cosine.v : far.cosine};
  }

  [[gnu::always_inline]] static V exp(V a) {
    const V size = kRecipes.magnitude({a}).v, near = kRecipes.exp({a}).v;
    if (are_within(size, Recipes::kLargestExponent)) [[likely]]
      return near;
    return size <= Recipes::kLargestExponent ? near : simd::exp(a);
  }

  [[gnu::always_inline]] static V log(V a) {
    const V near = kRecipes.log({a}).v;
    if (are_within(a, Recipes::kLargestOfLog) && are_within(-a, -Recipes::kSmallestOfLog))
        [[likely]]
      return near;
    return a <= Recipes::kLargestOfLog && a >= Recipes::kSmallestOfLog ? near : simd::log(a);
  }
};

// These hide simd/math.h's from the formulas.
#define OPSMITH_BY_LANE(T)                                                                    \
  [[gnu::always_inline]] inline auto sincos(Vector<T> a) { return ByLane<T>::sincos(a); }     \
  [[gnu::always_inline]] inline auto sin(Vector<T> a) { return ByLane<T>::sincos(a).sine; }   \
  [[gnu::always_inline]] inline auto cos(Vector<T> a) { return ByLane<T>::sincos(a).cosine; } \
  [[gnu::always_inline]] inline auto exp(Vector<T> a) { return ByLane<T>::exp(a); }           \
  [[gnu::always_inline]] inline auto log(Vector<T> a) { return ByLane<T>::log(a); }
OPSMITH_BY_LANE(float)
OPSMITH_BY_LANE(double)
#undef OPSMITH_BY_LANE
#endif

}  // namespace
}  // namespace opsmith::tape
