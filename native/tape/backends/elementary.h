// The commonest transcendental functions, for ordinary arguments, within one unit in the last
// place. The interpreter runs these recipes on vectors and the fuser writes them as machine code,
// so both give the same bits.
//
// `M::Value` has + - * and /, and & ^ << and >> on its bits. `M` has the type `Real`, and `number`,
// `bits`, `fma`, `add_bits` and `unless_zero`.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace opsmith::tape {

template <class M>
struct Elementary {
  using V = typename M::Value;
  using Real = typename M::Real;
  static constexpr bool kIsDouble = sizeof(Real) == 8;
  using Word = std::conditional_t<kIsDouble, uint64_t, uint32_t>;

  static constexpr int kWidth = 8 * sizeof(Real), kFraction = kIsDouble ? 52 : 23;
  static constexpr Word kSign = Word{1} << (kWidth - 1);
  // The bounds of ordinary arguments.
  static constexpr Real kLargestAngle = kIsDouble ? 0x1p20 : 0x1p12,
                        kLargestExponent = kIsDouble ? 707 : 86,
                        kSmallestOfLog = std::numeric_limits<Real>::min(),
                        kLargestOfLog = std::numeric_limits<Real>::max();

  struct Waves {
    V sine, cosine;
  };

  [[gnu::always_inline]] V magnitude(V x) const { return x & m.bits(~kSign); }

  // `size` is the magnitude of `x`.
  [[gnu::always_inline]] Waves waves(V x, V size) const {
    // The angle less k right angles is `high` + `low`. The first two products are exact.
    const V shifted = m.fma(size, m.number(0.6366197723675814), m.number(kRounder));
    const V k = shifted - m.number(kRounder);
    const V rest = m.fma(k, either(-0x1.921fb54442d18p+0, -0x1.921fb6p+0), size);
    const V second = either(-0x1.1a626331p-54, 0x1.778p-25), high = m.fma(k, second, rest);
    const V lost = m.fma(k, second, rest - high);
    const V low = m.fma(k, either(-0x1.1701b839a252p-88, -0x1.68c234p-39), lost);

    const V z = high * high, half = m.number(-0.5), one = m.number(1);
    const V parabola = m.fma(z, half, one), residue = m.fma(z, half, one - parabola);
    const V odd =
        kIsDouble
            ? polynomial(z, 1.59175674789068e-10, -2.505112403138208e-08, 2.7557316064986773e-06,
                         -0.00019841269836686008, 0.008333333333330901, -0.16666666666666666)
            : polynomial(z, 2.72487023e-06, -0.000198400769, 0.00833333191, -0.166666672);
    const V even = kIsDouble ? polynomial(z, -1.1382280957702634e-11, 2.0876141380294955e-09,
                                          -2.7557317248229367e-07, 2.480158729872029e-05,
                                          -0.0013888888888887367, 0.041666666666666664)
                             : polynomial(z, 2.45469309e-05, -0.00138882978, 0.0416666642);
    const V cube = high * z, small = low * parabola, sine = high + m.fma(cube, odd, small);
    const V fourth = z * z, smaller = residue - high * low;
    const V cosine = parabola + m.fma(fourth, even, smaller);

    // The last two bits of k make this 2 or 0, and give it a sign.
    const V turn = shifted << (kWidth - 2), sign = m.bits(kSign);
    const V up = m.unless_zero(turn, cosine, sine), across = m.unless_zero(turn, sine, cosine);
    return {up ^ ((turn ^ x) & sign), across ^ ((turn ^ (turn << 1)) & sign)};
  }

  [[gnu::always_inline]] V exp(V x) const {
    const V shifted = m.fma(x, m.number(1.4426950408889634), m.number(kRounder));
    const V k = shifted - m.number(kRounder);
    const V high = m.fma(k, m.number(-kLogTwo), x), r = m.fma(k, m.number(-kRestOfLogTwo), high);
    const V curve =
        kIsDouble ? polynomial(r, 2.5100472505694996e-08, 2.7620201591031547e-07,
                               2.7557268276905696e-06, 2.4801521057868204e-05,
                               0.00019841269863171557, 0.0013888888917367081, 0.008333333333330039,
                               0.041666666666623824, 0.16666666666666669, 0.5000000000000001)
                  : polynomial(r, 0.00139262504, 0.00836323295, 0.0416665524, 0.166665763, 0.5);
    const V square = r * r, small = m.fma(k, m.number(-kRestOfLogTwo), square * curve);
    const V unscaled = (high + small) + m.number(1);
    return m.add_bits(unscaled, shifted << kFraction);
  }

  // x is 2^k (1 + f), with 1 + f within a factor of the root of 2 from 1.
  [[gnu::always_inline]] V log(V x) const {
    constexpr Word one = std::bit_cast<Word>(Real(1)), fraction = (Word{1} << kFraction) - 1;
    constexpr Word root = std::bit_cast<Word>(Real(0.7071067811865476));
    const V moved = m.add_bits(x, m.bits(one - root));
    const V k =
        ((moved >> kFraction) ^ m.number(kRounder)) - m.number(kRounder + (one >> kFraction));
    const V f = m.add_bits(moved & m.bits(fraction), m.bits(root)) - m.number(1);
    // The logarithm of 1 + f is twice the inverse hyperbolic tangent of s.
    const V s = f / (f + m.number(2)), z = s * s, half_square = f * m.number(0.5) * f;
    const V series = kIsDouble
                         ? polynomial(z, 0.14617807153417325, 0.15331611722055008,
                                      0.1818289243253687, 0.22222211089379496, 0.28571428626253836,
                                      0.3999999999989889, 0.666666666666667)
                         : polynomial(z, 0.295809865, 0.399887592, 0.666666865);
    const V factor = m.fma(z, series, half_square);
    const V small = m.fma(s, factor, k * m.number(kRestOfLogTwo));
    return m.fma(k, m.number(kLogTwo), f - (half_square - small));
  }

  M& m;

 private:
  // Adding this leaves the nearest integer in the last bits.
  static constexpr Real kRounder = kIsDouble ? 0x1.8p52 : 0x1.8p23;
  // The first part is short enough for its multiples to be exact.
  static constexpr Real kLogTwo = kIsDouble ? 0x1.62e42fefa38p-1 : 0x1.62e4p-1,
                        kRestOfLogTwo = kIsDouble ? 0x1.ef35793c7673p-45 : 0x1.7f7d1cp-20;

  [[gnu::always_inline]] V either(double wide, double narrow) const {
    return m.number(kIsDouble ? wide : narrow);
  }

  // The coefficients are Chebyshev fits, and start with the highest power's.
  template <class... Rest>
  [[gnu::always_inline]] V polynomial(V x, double first, Rest... rest) const {
    V sum = m.number(first);
    ((sum = m.fma(sum, x, m.number(rest))), ...);
    return sum;
  }
};

}  // namespace opsmith::tape
