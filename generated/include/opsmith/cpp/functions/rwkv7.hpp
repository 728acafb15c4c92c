// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/**
 * Runs the recurrence over inputs of the shape [B, T, C] or [B, T, H, N], or [B, C] for one step,
 * and updates `state`. `w` is the decay's logit, and `w0` is added to it. Either may be float32
 * beside 16-bit inputs. A float16 state needs `elapsed_t`, the steps that each sequence has taken
 * before this call.
 */
inline Tensor rwkv7_wkv(
    const Tensor& r, const Tensor& w, const Tensor& k, const Tensor& v, const Tensor& a,
    const Tensor& b, const Tensor& state, const Tensor& w0 = absent<Tensor>(),
    const Tensor& elapsed_t = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_rwkv7_wkv(
      r.handle(), w.handle(), k.handle(), v.handle(), a.handle(), b.handle(), state.handle(),
      w0.handle(), elapsed_t.handle(), out0.slot()));
  return out0;
}

/**
 * The same with a [B, T] `mask`. A step where it is false leaves the state alone and gives zeros,
 * whatever its inputs hold.
 */
inline Tensor rwkv7_wkv_masked(
    const Tensor& r, const Tensor& w, const Tensor& k, const Tensor& v, const Tensor& a,
    const Tensor& b, const Tensor& state, const Tensor& mask, const Tensor& w0 = absent<Tensor>(),
    const Tensor& elapsed_t = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_rwkv7_wkv_masked(
      r.handle(), w.handle(), k.handle(), v.handle(), a.handle(), b.handle(), state.handle(),
      mask.handle(), w0.handle(), elapsed_t.handle(), out0.slot()));
  return out0;
}
inline Tensor rwkv7_wkv(
    const Tensor& r, const Tensor& w, const Tensor& k, const Tensor& v, const Tensor& a,
    const Tensor& b, const Tensor& state, const Tensor& mask, const Tensor& w0,
    const Tensor& elapsed_t) {
  return ::opsmith::rwkv7_wkv_masked(r, w, k, v, a, b, state, mask, w0, elapsed_t);
}

/** The same as `wkv`, but it leaves `state` alone, and gradients flow through it. */
inline std::tuple<Tensor, Tensor> rwkv7_wkv_differentiable(
    const Tensor& r, const Tensor& w, const Tensor& k, const Tensor& v, const Tensor& a,
    const Tensor& b, const Tensor& state, const Tensor& w0 = absent<Tensor>(),
    const Tensor& elapsed_t = absent<Tensor>()) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_rwkv7_wkv_differentiable(
      r.handle(), w.handle(), k.handle(), v.handle(), a.handle(), b.handle(), state.handle(),
      w0.handle(), elapsed_t.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}

/** The same with a `mask`, as `wkv` takes it. A step that it drops has gradients of zero. */
inline std::tuple<Tensor, Tensor> rwkv7_wkv_differentiable_masked(
    const Tensor& r, const Tensor& w, const Tensor& k, const Tensor& v, const Tensor& a,
    const Tensor& b, const Tensor& state, const Tensor& mask, const Tensor& w0 = absent<Tensor>(),
    const Tensor& elapsed_t = absent<Tensor>()) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_rwkv7_wkv_differentiable_masked(
      r.handle(), w.handle(), k.handle(), v.handle(), a.handle(), b.handle(), state.handle(),
      mask.handle(), w0.handle(), elapsed_t.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> rwkv7_wkv_differentiable(
    const Tensor& r, const Tensor& w, const Tensor& k, const Tensor& v, const Tensor& a,
    const Tensor& b, const Tensor& state, const Tensor& mask, const Tensor& w0,
    const Tensor& elapsed_t) {
  return ::opsmith::rwkv7_wkv_differentiable_masked(r, w, k, v, a, b, state, mask, w0, elapsed_t);
}

/**
 * The gradients of `wkv_differentiable`. It runs the recurrence again, and keeps no state for each
 * step.
 */
inline std::tuple<Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor> rwkv7_wkv_backward(
    const Tensor& grad_y, const Tensor& grad_new_state, const Tensor& r, const Tensor& w,
    const Tensor& k, const Tensor& v, const Tensor& a, const Tensor& b, const Tensor& state,
    const Tensor& w0, const Tensor& elapsed_t) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  Tensor out3;
  Tensor out4;
  Tensor out5;
  Tensor out6;
  Tensor out7;
  detail::check(opsmith_rwkv7_wkv_backward(
      grad_y.handle(), grad_new_state.handle(), r.handle(), w.handle(), k.handle(), v.handle(),
      a.handle(), b.handle(), state.handle(), w0.handle(), elapsed_t.handle(), out0.slot(),
      out1.slot(), out2.slot(), out3.slot(), out4.slot(), out5.slot(), out6.slot(), out7.slot()));
  return {std::move(out0), std::move(out1), std::move(out2), std::move(out3), std::move(out4), std::move(out5), std::move(out6), std::move(out7)};
}

/** The same with a `mask`. */
inline std::tuple<Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor> rwkv7_wkv_backward_masked(
    const Tensor& grad_y, const Tensor& grad_new_state, const Tensor& r, const Tensor& w,
    const Tensor& k, const Tensor& v, const Tensor& a, const Tensor& b, const Tensor& state,
    const Tensor& w0, const Tensor& elapsed_t, const Tensor& mask) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  Tensor out3;
  Tensor out4;
  Tensor out5;
  Tensor out6;
  Tensor out7;
  detail::check(opsmith_rwkv7_wkv_backward_masked(
      grad_y.handle(), grad_new_state.handle(), r.handle(), w.handle(), k.handle(), v.handle(),
      a.handle(), b.handle(), state.handle(), w0.handle(), elapsed_t.handle(), mask.handle(),
      out0.slot(), out1.slot(), out2.slot(), out3.slot(), out4.slot(), out5.slot(), out6.slot(),
      out7.slot()));
  return {std::move(out0), std::move(out1), std::move(out2), std::move(out3), std::move(out4), std::move(out5), std::move(out6), std::move(out7)};
}
inline std::tuple<Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor> rwkv7_wkv_backward(
    const Tensor& grad_y, const Tensor& grad_new_state, const Tensor& r, const Tensor& w,
    const Tensor& k, const Tensor& v, const Tensor& a, const Tensor& b, const Tensor& state,
    const Tensor& w0, const Tensor& elapsed_t, const Tensor& mask) {
  return ::opsmith::rwkv7_wkv_backward_masked(
      grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t, mask);
}

/**
 * `wkv` with the arguments of Albatross's operator: the sizes are given, and so is `y`. `elapsed_t`
 * is read only for a float16 state.
 */
inline void rwkv7_wkv_seq(
    std::int64_t B, std::int64_t T, std::int64_t C, std::int64_t H, const Tensor& state,
    const Tensor& r, const Tensor& w, const Tensor& k, const Tensor& v, const Tensor& a,
    const Tensor& b, const Tensor& y, const Tensor& elapsed_t) {
  detail::check(opsmith_rwkv7_wkv_seq(
      B, T, C, H, state.handle(), r.handle(), w.handle(), k.handle(), v.handle(), a.handle(),
      b.handle(), y.handle(), elapsed_t.handle()));
}

/** The same as `wkv_seq`, with the bias `w0`. */
inline void rwkv7_wkv_seq_w0(
    std::int64_t B, std::int64_t T, std::int64_t C, std::int64_t H, const Tensor& state,
    const Tensor& r, const Tensor& w, const Tensor& w0, const Tensor& k, const Tensor& v,
    const Tensor& a, const Tensor& b, const Tensor& y, const Tensor& elapsed_t) {
  detail::check(opsmith_rwkv7_wkv_seq_w0(
      B, T, C, H, state.handle(), r.handle(), w.handle(), w0.handle(), k.handle(), v.handle(),
      a.handle(), b.handle(), y.handle(), elapsed_t.handle()));
}

/** The same as `wkv_seq`, for one step. */
inline void rwkv7_wkv_one(
    std::int64_t B, std::int64_t C, std::int64_t H, const Tensor& state, const Tensor& r,
    const Tensor& w, const Tensor& k, const Tensor& v, const Tensor& a, const Tensor& b,
    const Tensor& y, const Tensor& elapsed_t) {
  detail::check(opsmith_rwkv7_wkv_one(
      B, C, H, state.handle(), r.handle(), w.handle(), k.handle(), v.handle(), a.handle(),
      b.handle(), y.handle(), elapsed_t.handle()));
}

/** The same as `wkv_one`, with the bias `w0`. */
inline void rwkv7_wkv_one_w0(
    std::int64_t B, std::int64_t C, std::int64_t H, const Tensor& state, const Tensor& r,
    const Tensor& w, const Tensor& w0, const Tensor& k, const Tensor& v, const Tensor& a,
    const Tensor& b, const Tensor& y, const Tensor& elapsed_t) {
  detail::check(opsmith_rwkv7_wkv_one_w0(
      B, C, H, state.handle(), r.handle(), w.handle(), w0.handle(), k.handle(), v.handle(),
      a.handle(), b.handle(), y.handle(), elapsed_t.handle()));
}

}  // namespace cpp
}  // namespace opsmith
