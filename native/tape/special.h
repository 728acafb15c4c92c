// The opcodes' formulas that take more than an expression. Each serves a CPU vector and a CUDA
// scalar. NVRTC reads this, so it includes nothing: the includer supplies the maths functions.
#pragma once

// A long function of doubles, which straight-line CUDA calls instead of repeating.
#ifdef __CUDACC_RTC__
#define OPSMITH_CALLED __device__ __noinline__ inline
#else
#define OPSMITH_CALLED inline
#endif

// The quotient that goes with the remainder, which the rounded a / b may miss by one.
template <class V>
OPSMITH_FORMULA V floored_quotient(V a, V b) {
  const V zero{}, one = zero + 1, rest = fmod(a, b);
  const V near = (a - rest) / b - (rest * copysign(one, b) < zero ? one : zero);
  const V whole = floor(near) + (near - floor(near) > one / 2 ? one : zero);
  return b == zero ? a / b : near == zero ? copysign(zero, a / b) : whole;
}

// a / hypot(a, b), with both scaled so that the larger is 1, even if it is infinite.
template <class V>
OPSMITH_FORMULA V direction_cosine(V a, V b) {
  const V zero{}, one = zero + 1, size = fabs(a) > fabs(b) ? fabs(a) : fabs(b);
  const V p = fabs(a) == size ? copysign(one, a) : a / size;
  const V q = fabs(b) == size ? one : b / size;
  return a == zero && b == zero ? a : p / sqrt(p * p + q * q);
}

// The smaller less the larger, and 0 for equal infinities.
template <class V>
OPSMITH_FORMULA V shortfall(V a, V b) {
  return a == b ? V{} : -fabs(a - b);
}

// n! / x^(n + 1), whose parts would overflow.
OPSMITH_CALLED double polygamma_term(int n, double x) {
  double term = 1 / x;
  for (int k = 1; k <= n; ++k) term *= k / x;
  return term;
}

// The sum of those terms at x, x + 1 and so on, for a positive x. It is (-1)^(n + 1) times the
// polygamma function. Euler and Maclaurin's series gives the tail.
OPSMITH_CALLED double polygamma_sum(int n, double x) {
  double head = 0;
  int steps = 0;
  for (; x + steps < 10 + 2 * n; ++steps) head += polygamma_term(n, x + steps);
  x += steps;
  const double bernoulli[] = {1. / 6,  -1. / 30,     1. / 42, -1. / 30,
                              5. / 66, -691. / 2730, 7. / 6,  -3617. / 510};
  double series = 0.5, factor = (n + 1) / (2 * x);
  for (int k = 1; k <= 8; ++k) {
    series += bernoulli[k - 1] * factor;
    factor *= (n + 2 * k) * (n + 2 * k + 1) / ((2 * k + 1) * (2 * k + 2) * x * x);
  }
  const double integral = n == 0 ? -::log(x) : polygamma_term(n - 1, x);
  return head + (integral + polygamma_term(n, x) * series);
}

// The poles have SciPy's values. Past order 170 the factorial overflows.
OPSMITH_CALLED double polygamma_of(double order, double x) {
  const double nan = ::sqrt(-1.0), infinity = -::log(0.0);
  if (!(order >= 0 && order <= 170 && order == ::floor(order))) return nan;
  const int n = int(order);
  const double sign = n % 2 ? 1 : -1;
  if (x <= 0 && x == ::floor(x)) return n > 0 ? sign * infinity : x == 0 ? -1 / x : nan;
  if (x < 0) {
    // The sum over every integer step has period 1. The terms to the left of x come off it.
    const double r = x - ::rint(x), size = ::fabs(r);
    double all = size == 0.5 && sign < 0 ? 0 : polygamma_sum(n, size);
    if (all != 0 && all < infinity) all += sign * polygamma_sum(n, 1 - size);
    return (r > 0 ? sign * all : all) - polygamma_sum(n, 1 - x);
  }
  // Beside digamma's positive root the sum cancels, and Taylor's series does not.
  const double root = 1.4616321449683622, offset = (x - root) - 9.549995429965697e-17;
  if (n > 0 || !(::fabs(offset) < 1. / 64)) return sign * polygamma_sum(n, x);
  double series = 0;
  for (int k = 8; k > 0; --k) series = (polygamma_sum(k, root) - series) * offset / k;
  return series;
}

template <class V>
OPSMITH_FORMULA V polygamma(V order, V x) {
  if constexpr (sizeof(V) <= sizeof(double)) {
    return polygamma_of(order, x);
  } else {
    return by_lane(polygamma_of, order, x);
  }
}
