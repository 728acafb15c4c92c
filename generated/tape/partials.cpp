// Generated from the registry. Do not edit.
#include "tape/graph/graph.h"

namespace opsmith::tape {

Id partial(Graph& graph, Id y, int operand) {
  const Op op = graph[y].op;
  [[maybe_unused]] const auto [a, b, c] = graph[y].operands;
  switch (op) {
    case Op::add_:
      // 1
      if (operand == 0) return graph.constant(1);
      // 1
      return graph.constant(1);
    case Op::sub_:
      // 1
      if (operand == 0) return graph.constant(1);
      // -1
      return graph.constant(-1);
    case Op::mul_:
      // b
      if (operand == 0) return b;
      // a
      return a;
    case Op::div_:
      // 1 / b
      if (operand == 0) return graph.apply(Op::div_, graph.constant(1), b);
      // -y / b
      return graph.apply(Op::div_, graph.apply(Op::neg_, y), b);
    case Op::rem_:
      // 1
      if (operand == 0) return graph.constant(1);
      // -floordiv(a, b)
      return graph.apply(Op::neg_, graph.apply(Op::floordiv_, a, b));
    case Op::pow_:
      // chain(where(gt(a, 0), b, detach(b)), pow(a, where(gt(a, 0), b, detach(b)) - 1))
      if (operand == 0) return graph.apply(Op::chain_, graph.apply(Op::where_, graph.apply(Op::gt_, a, graph.constant(0)), b, graph.apply(Op::detach_, b)), graph.apply(Op::pow_, a, graph.apply(Op::sub_, graph.apply(Op::where_, graph.apply(Op::gt_, a, graph.constant(0)), b, graph.apply(Op::detach_, b)), graph.constant(1))));
      // where(gt(a, 0), chain(y, log(a)), 0)
      return graph.apply(Op::where_, graph.apply(Op::gt_, a, graph.constant(0)), graph.apply(Op::chain_, y, graph.apply(Op::log_, a)), graph.constant(0));
    case Op::atan2_:
      // chain(direction(b, a), 1 / hypot(a, b))
      if (operand == 0) return graph.apply(Op::chain_, graph.apply(Op::direction_, b, a), graph.apply(Op::div_, graph.constant(1), graph.apply(Op::hypot_, a, b)));
      // -chain(direction(a, b), 1 / hypot(a, b))
      return graph.apply(Op::neg_, graph.apply(Op::chain_, graph.apply(Op::direction_, a, b), graph.apply(Op::div_, graph.constant(1), graph.apply(Op::hypot_, a, b))));
    case Op::hypot_:
      // direction(a, b)
      if (operand == 0) return graph.apply(Op::direction_, a, b);
      // direction(b, a)
      return graph.apply(Op::direction_, b, a);
    case Op::max_:
      // ge(a, b)
      if (operand == 0) return graph.apply(Op::ge_, a, b);
      // lt(a, b)
      return graph.apply(Op::lt_, a, b);
    case Op::min_:
      // le(a, b)
      if (operand == 0) return graph.apply(Op::le_, a, b);
      // gt(a, b)
      return graph.apply(Op::gt_, a, b);
    case Op::neg_:
      // -1
      return graph.constant(-1);
    case Op::recip_:
      // -(y * y)
      return graph.apply(Op::neg_, graph.apply(Op::mul_, y, y));
    case Op::sqrt_:
      // 0.5 * recip(y)
      return graph.apply(Op::mul_, graph.constant(0.5), graph.apply(Op::recip_, y));
    case Op::cbrt_:
      // recip(y) * recip(y) / 3
      return graph.apply(Op::div_, graph.apply(Op::mul_, graph.apply(Op::recip_, y), graph.apply(Op::recip_, y)), graph.constant(3));
    case Op::powi_:
      // chain(trunc(b), powi(a, trunc(b) - 1))
      if (operand == 0) return graph.apply(Op::chain_, graph.apply(Op::trunc_, b), graph.apply(Op::powi_, a, graph.apply(Op::sub_, graph.apply(Op::trunc_, b), graph.constant(1))));
      // 0
      return graph.constant(0);
    case Op::exp_:
      // y
      return y;
    case Op::exp2_:
      // log(2) * y
      return graph.apply(Op::mul_, graph.apply(Op::log_, graph.constant(2)), y);
    case Op::expm1_:
      // exp(a)
      return graph.apply(Op::exp_, a);
    case Op::log_:
      // recip(a)
      return graph.apply(Op::recip_, a);
    case Op::log2_:
      // 1 / log(2) / a
      return graph.apply(Op::div_, graph.apply(Op::div_, graph.constant(1), graph.apply(Op::log_, graph.constant(2))), a);
    case Op::log10_:
      // 1 / log(10) / a
      return graph.apply(Op::div_, graph.apply(Op::div_, graph.constant(1), graph.apply(Op::log_, graph.constant(10))), a);
    case Op::log1p_:
      // recip(1 + a)
      return graph.apply(Op::recip_, graph.apply(Op::add_, graph.constant(1), a));
    case Op::sin_:
      // cos(a)
      return graph.apply(Op::cos_, a);
    case Op::cos_:
      // -sin(a)
      return graph.apply(Op::neg_, graph.apply(Op::sin_, a));
    case Op::tan_:
      // 1 + y * y
      return graph.apply(Op::add_, graph.constant(1), graph.apply(Op::mul_, y, y));
    case Op::asin_:
      // recip(sqrt(graft((1 - a) * (1 + a), 1 - a * a)))
      return graph.apply(Op::recip_, graph.apply(Op::sqrt_, graph.apply(Op::graft_, graph.apply(Op::mul_, graph.apply(Op::sub_, graph.constant(1), a), graph.apply(Op::add_, graph.constant(1), a)), graph.apply(Op::sub_, graph.constant(1), graph.apply(Op::mul_, a, a)))));
    case Op::acos_:
      // -recip(sqrt(graft((1 - a) * (1 + a), 1 - a * a)))
      return graph.apply(Op::neg_, graph.apply(Op::recip_, graph.apply(Op::sqrt_, graph.apply(Op::graft_, graph.apply(Op::mul_, graph.apply(Op::sub_, graph.constant(1), a), graph.apply(Op::add_, graph.constant(1), a)), graph.apply(Op::sub_, graph.constant(1), graph.apply(Op::mul_, a, a))))));
    case Op::atan_:
      // recip(1 + a * a)
      return graph.apply(Op::recip_, graph.apply(Op::add_, graph.constant(1), graph.apply(Op::mul_, a, a)));
    case Op::sinh_:
      // cosh(a)
      return graph.apply(Op::cosh_, a);
    case Op::cosh_:
      // sinh(a)
      return graph.apply(Op::sinh_, a);
    case Op::tanh_:
      // sech(a) * sech(a)
      return graph.apply(Op::mul_, graph.apply(Op::sech_, a), graph.apply(Op::sech_, a));
    case Op::asinh_:
      // recip(hypot(a, 1))
      return graph.apply(Op::recip_, graph.apply(Op::hypot_, a, graph.constant(1)));
    case Op::acosh_:
      // recip(sqrt(a - 1)) * recip(sqrt(a + 1))
      return graph.apply(Op::mul_, graph.apply(Op::recip_, graph.apply(Op::sqrt_, graph.apply(Op::sub_, a, graph.constant(1)))), graph.apply(Op::recip_, graph.apply(Op::sqrt_, graph.apply(Op::add_, a, graph.constant(1)))));
    case Op::atanh_:
      // recip(graft((1 - a) * (1 + a), 1 - a * a))
      return graph.apply(Op::recip_, graph.apply(Op::graft_, graph.apply(Op::mul_, graph.apply(Op::sub_, graph.constant(1), a), graph.apply(Op::add_, graph.constant(1), a)), graph.apply(Op::sub_, graph.constant(1), graph.apply(Op::mul_, a, a))));
    case Op::abs_:
      // sign(a)
      return graph.apply(Op::sign_, a);
    case Op::sign_:
      // 0
      return graph.constant(0);
    case Op::floor_:
      // 0
      return graph.constant(0);
    case Op::ceil_:
      // 0
      return graph.constant(0);
    case Op::round_:
      // 0
      return graph.constant(0);
    case Op::trunc_:
      // 0
      return graph.constant(0);
    case Op::fract_:
      // 1
      return graph.constant(1);
    case Op::erf_:
      // 1.1283791670955126 * exp(-(a * a))
      return graph.apply(Op::mul_, graph.constant(1.1283791670955126), graph.apply(Op::exp_, graph.apply(Op::neg_, graph.apply(Op::mul_, a, a))));
    case Op::erfc_:
      // -1.1283791670955126 * exp(-(a * a))
      return graph.apply(Op::mul_, graph.constant(-1.1283791670955126), graph.apply(Op::exp_, graph.apply(Op::neg_, graph.apply(Op::mul_, a, a))));
    case Op::lt_:
      // 0
      if (operand == 0) return graph.constant(0);
      // 0
      return graph.constant(0);
    case Op::le_:
      // 0
      if (operand == 0) return graph.constant(0);
      // 0
      return graph.constant(0);
    case Op::gt_:
      // 0
      if (operand == 0) return graph.constant(0);
      // 0
      return graph.constant(0);
    case Op::ge_:
      // 0
      if (operand == 0) return graph.constant(0);
      // 0
      return graph.constant(0);
    case Op::eq_:
      // 0
      if (operand == 0) return graph.constant(0);
      // 0
      return graph.constant(0);
    case Op::ne_:
      // 0
      if (operand == 0) return graph.constant(0);
      // 0
      return graph.constant(0);
    case Op::where_:
      // 0
      if (operand == 0) return graph.constant(0);
      // ne(a, 0)
      if (operand == 1) return graph.apply(Op::ne_, a, graph.constant(0));
      // eq(a, 0)
      return graph.apply(Op::eq_, a, graph.constant(0));
    case Op::fmod_:
      // 1
      if (operand == 0) return graph.constant(1);
      // round((y - a) / b)
      return graph.apply(Op::round_, graph.apply(Op::div_, graph.apply(Op::sub_, y, a), b));
    case Op::chain_:
      // b
      if (operand == 0) return b;
      // a
      return a;
    case Op::detach_:
      // 0
      return graph.constant(0);
    case Op::graft_:
      // 0
      if (operand == 0) return graph.constant(0);
      // 1
      return graph.constant(1);
    case Op::direction_:
      // chain(direction(b, a), chain(direction(b, a), 1 / hypot(a, b)))
      if (operand == 0) return graph.apply(Op::chain_, graph.apply(Op::direction_, b, a), graph.apply(Op::chain_, graph.apply(Op::direction_, b, a), graph.apply(Op::div_, graph.constant(1), graph.apply(Op::hypot_, a, b))));
      // -chain(y, chain(direction(b, a), 1 / hypot(a, b)))
      return graph.apply(Op::neg_, graph.apply(Op::chain_, y, graph.apply(Op::chain_, graph.apply(Op::direction_, b, a), graph.apply(Op::div_, graph.constant(1), graph.apply(Op::hypot_, a, b)))));
    case Op::floordiv_:
      // 0
      if (operand == 0) return graph.constant(0);
      // 0
      return graph.constant(0);
    case Op::copysign_:
      // sign(a) * copysign(1, b)
      if (operand == 0) return graph.apply(Op::mul_, graph.apply(Op::sign_, a), graph.apply(Op::copysign_, graph.constant(1), b));
      // 0
      return graph.constant(0);
    case Op::sech_:
      // -(y * tanh(a))
      return graph.apply(Op::neg_, graph.apply(Op::mul_, y, graph.apply(Op::tanh_, a)));
    case Op::expit_:
      // 0.25 * (sech(0.5 * a) * sech(0.5 * a))
      return graph.apply(Op::mul_, graph.constant(0.25), graph.apply(Op::mul_, graph.apply(Op::sech_, graph.apply(Op::mul_, graph.constant(0.5), a)), graph.apply(Op::sech_, graph.apply(Op::mul_, graph.constant(0.5), a))));
    case Op::logaddexp_:
      // expit(graft(where(eq(a, b), 0, a - b), a - b))
      if (operand == 0) return graph.apply(Op::expit_, graph.apply(Op::graft_, graph.apply(Op::where_, graph.apply(Op::eq_, a, b), graph.constant(0), graph.apply(Op::sub_, a, b)), graph.apply(Op::sub_, a, b)));
      // expit(-graft(where(eq(a, b), 0, a - b), a - b))
      return graph.apply(Op::expit_, graph.apply(Op::neg_, graph.apply(Op::graft_, graph.apply(Op::where_, graph.apply(Op::eq_, a, b), graph.constant(0), graph.apply(Op::sub_, a, b)), graph.apply(Op::sub_, a, b))));
    case Op::logaddexp2_:
      // expit(log(2) * graft(where(eq(a, b), 0, a - b), a - b))
      if (operand == 0) return graph.apply(Op::expit_, graph.apply(Op::mul_, graph.apply(Op::log_, graph.constant(2)), graph.apply(Op::graft_, graph.apply(Op::where_, graph.apply(Op::eq_, a, b), graph.constant(0), graph.apply(Op::sub_, a, b)), graph.apply(Op::sub_, a, b))));
      // expit(-(log(2) * graft(where(eq(a, b), 0, a - b), a - b)))
      return graph.apply(Op::expit_, graph.apply(Op::neg_, graph.apply(Op::mul_, graph.apply(Op::log_, graph.constant(2)), graph.apply(Op::graft_, graph.apply(Op::where_, graph.apply(Op::eq_, a, b), graph.constant(0), graph.apply(Op::sub_, a, b)), graph.apply(Op::sub_, a, b)))));
    case Op::entr_:
      // -1 - log(a)
      return graph.apply(Op::sub_, graph.constant(-1), graph.apply(Op::log_, a));
    case Op::gamma_:
      // y * polygamma(0, a)
      return graph.apply(Op::mul_, y, graph.apply(Op::polygamma_, graph.constant(0), a));
    case Op::gammaln_:
      // polygamma(0, a)
      return graph.apply(Op::polygamma_, graph.constant(0), a);
    case Op::polygamma_:
      // 0
      if (operand == 0) return graph.constant(0);
      // polygamma(a + 1, b)
      return graph.apply(Op::polygamma_, graph.apply(Op::add_, a, graph.constant(1)), b);
    case Op::xlogy_:
      // log(b)
      if (operand == 0) return graph.apply(Op::log_, b);
      // where(eq(a / b, a / b), a / b, chain(a, 1 / b))
      return graph.apply(Op::where_, graph.apply(Op::eq_, graph.apply(Op::div_, a, b), graph.apply(Op::div_, a, b)), graph.apply(Op::div_, a, b), graph.apply(Op::chain_, a, graph.apply(Op::div_, graph.constant(1), b)));
    default:
      return graph.constant(0);
  }
}

}  // namespace opsmith::tape
