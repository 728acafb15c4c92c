// Generated from the registry. Do not edit.
#include "kernels/rwkv7_ops.h"

#include "kernels/registration.h"
#include "rwkv7/wkv.h"

// No rule need mention a number.
#pragma GCC diagnostic ignored "-Wunused-parameter"

namespace opsmith::kernels {
namespace {

struct rwkv7_wkv_op {
  static constexpr const char* op_name = "opsmith::rwkv7_wkv";
  static constexpr const char* op_schema = "(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(a!) state, *, Tensor? w0=None, Tensor? elapsed_t=None) -> Tensor y";

  static at::Tensor meta_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& w0, const std::optional<at::Tensor>& elapsed_t) {
    const Rules entry_rules("rwkv7_wkv");
    entry_rules.same_device("w", w, "r", r);
    entry_rules.same_device("k", k, "r", r);
    entry_rules.same_device("v", v, "r", r);
    entry_rules.same_device("a", a, "r", r);
    entry_rules.same_device("b", b, "r", r);
    entry_rules.same_device("state", state, "r", r);
    entry_rules.same_device("w0", w0, "r", r);
    entry_rules.same_device("elapsed_t", elapsed_t, "r", r);
    entry_rules.dtype("r", r, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("w", w, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.same_dtype("k", k, "r", r);
    entry_rules.same_dtype("v", v, "r", r);
    entry_rules.same_dtype("a", a, "r", r);
    entry_rules.same_dtype("b", b, "r", r);
    entry_rules.dtype("state", state, {at::kHalf, at::kFloat, at::kDouble});
    entry_rules.dtype("w0", w0, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("elapsed_t", elapsed_t, {at::kInt});
    const c10::SymInt B = entry_rules.size("state", state, 0, "[B, H, N, N]");
    const c10::SymInt H = entry_rules.size("state", state, 1, "[B, H, N, N]");
    const c10::SymInt N = entry_rules.size("state", state, 2, "[B, H, N, N]");
    entry_rules.shape("state", state, {B, H, N, N}, "[B, H, N, N]");
    entry_rules.shape("r", r, {B, any_dimensions}, "[B, ...]");
    entry_rules.shape("w0", w0, {H * N}, "[H * N]");
    entry_rules.shape("elapsed_t", elapsed_t, {B}, "[B]");
    entry_rules.same_shape("w", w, "r", r);
    entry_rules.same_shape("k", k, "r", r);
    entry_rules.same_shape("v", v, "r", r);
    entry_rules.same_shape("a", a, "r", r);
    entry_rules.same_shape("b", b, "r", r);
    entry_rules.holds(N <= 256, "N <= 256");
    rwkv7::check(r, w, state, w0, elapsed_t, std::nullopt);
    at::Tensor y = registration::allocate(r.sym_sizes(), r.scalar_type(), r);
    return y;
  }

  static at::Tensor device_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& w0, const std::optional<at::Tensor>& elapsed_t) {
    auto y = meta_kernel(r, w, k, v, a, b, state, w0, elapsed_t);
    Rules("rwkv7_wkv").apart("state", state, {
        {"r", r}, {"w", w}, {"k", k}, {"v", v}, {"a", a}, {"b", b}, {"w0", w0},
        {"elapsed_t", elapsed_t}});
    const registration::Written written_state(state);
    const auto chosen_kernel = registration::choose(
        op_name, r, rwkv7::Entries<rwkv7::Cpu>::in_place, rwkv7::Entries<rwkv7::Cuda>::in_place);
    chosen_kernel(
        registration::dense(r), registration::dense(w), registration::dense(k),
        registration::dense(v), registration::dense(a), registration::dense(b),
        written_state.dense(), registration::dense(w0), registration::dense(elapsed_t), y);
    written_state.finish();
    return y;
  }

  static at::Tensor autograd_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& w0, const std::optional<at::Tensor>& elapsed_t) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::rwkv7_wkv(r, w, k, v, a, b, state, w0, elapsed_t);
    };
    if (!needs_gradient(r, w, k, v, a, b, state, w0, elapsed_t)) return compute_results();
    registration::refuse_gradient("rwkv7_wkv");
  }
};

struct rwkv7_wkv_masked_op {
  static constexpr const char* op_name = "opsmith::rwkv7_wkv.masked";
  static constexpr const char* op_schema = "(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(a!) state, *, Tensor? mask, Tensor? w0=None, Tensor? elapsed_t=None) -> Tensor y";

  static at::Tensor meta_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& mask, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t) {
    const Rules entry_rules("rwkv7_wkv");
    entry_rules.same_device("w", w, "r", r);
    entry_rules.same_device("k", k, "r", r);
    entry_rules.same_device("v", v, "r", r);
    entry_rules.same_device("a", a, "r", r);
    entry_rules.same_device("b", b, "r", r);
    entry_rules.same_device("state", state, "r", r);
    entry_rules.same_device("mask", mask, "r", r);
    entry_rules.same_device("w0", w0, "r", r);
    entry_rules.same_device("elapsed_t", elapsed_t, "r", r);
    entry_rules.dtype("r", r, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("w", w, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.same_dtype("k", k, "r", r);
    entry_rules.same_dtype("v", v, "r", r);
    entry_rules.same_dtype("a", a, "r", r);
    entry_rules.same_dtype("b", b, "r", r);
    entry_rules.dtype("state", state, {at::kHalf, at::kFloat, at::kDouble});
    entry_rules.dtype("mask", mask, {at::kBool});
    entry_rules.dtype("w0", w0, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("elapsed_t", elapsed_t, {at::kInt});
    const c10::SymInt B = entry_rules.size("state", state, 0, "[B, H, N, N]");
    const c10::SymInt H = entry_rules.size("state", state, 1, "[B, H, N, N]");
    const c10::SymInt N = entry_rules.size("state", state, 2, "[B, H, N, N]");
    entry_rules.shape("state", state, {B, H, N, N}, "[B, H, N, N]");
    entry_rules.shape("r", r, {B, any_dimensions}, "[B, ...]");
    entry_rules.shape("w0", w0, {H * N}, "[H * N]");
    entry_rules.shape("elapsed_t", elapsed_t, {B}, "[B]");
    entry_rules.same_shape("w", w, "r", r);
    entry_rules.same_shape("k", k, "r", r);
    entry_rules.same_shape("v", v, "r", r);
    entry_rules.same_shape("a", a, "r", r);
    entry_rules.same_shape("b", b, "r", r);
    entry_rules.shape("mask", mask, {B, any_dimensions}, "[B, ...]");
    entry_rules.holds(N <= 256, "N <= 256");
    rwkv7::check(r, w, state, w0, elapsed_t, mask);
    at::Tensor y = registration::allocate(r.sym_sizes(), r.scalar_type(), r);
    return y;
  }

  static at::Tensor device_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& mask, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t) {
    auto y = meta_kernel(r, w, k, v, a, b, state, mask, w0, elapsed_t);
    Rules("rwkv7_wkv").apart("state", state, {
        {"r", r}, {"w", w}, {"k", k}, {"v", v}, {"a", a}, {"b", b}, {"mask", mask}, {"w0", w0},
        {"elapsed_t", elapsed_t}});
    const registration::Written written_state(state);
    const auto chosen_kernel = registration::choose(
        op_name, r, rwkv7::Entries<rwkv7::Cpu>::in_place_masked,
        rwkv7::Entries<rwkv7::Cuda>::in_place_masked);
    chosen_kernel(
        registration::dense(r), registration::dense(w), registration::dense(k),
        registration::dense(v), registration::dense(a), registration::dense(b),
        written_state.dense(), registration::dense(mask), registration::dense(w0),
        registration::dense(elapsed_t), y);
    written_state.finish();
    return y;
  }

  static at::Tensor autograd_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& mask, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::rwkv7_wkv_masked(r, w, k, v, a, b, state, mask, w0, elapsed_t);
    };
    if (!needs_gradient(r, w, k, v, a, b, state, mask, w0, elapsed_t)) return compute_results();
    registration::refuse_gradient("rwkv7_wkv");
  }
};

struct rwkv7_wkv_differentiable_op {
  static constexpr const char* op_name = "opsmith::rwkv7_wkv_differentiable";
  static constexpr const char* op_schema = "(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor state, *, Tensor? w0=None, Tensor? elapsed_t=None) -> (Tensor y, Tensor new_state)";

  static std::tuple<at::Tensor, at::Tensor> meta_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& w0, const std::optional<at::Tensor>& elapsed_t) {
    const Rules entry_rules("rwkv7_wkv_differentiable");
    entry_rules.same_device("w", w, "r", r);
    entry_rules.same_device("k", k, "r", r);
    entry_rules.same_device("v", v, "r", r);
    entry_rules.same_device("a", a, "r", r);
    entry_rules.same_device("b", b, "r", r);
    entry_rules.same_device("state", state, "r", r);
    entry_rules.same_device("w0", w0, "r", r);
    entry_rules.same_device("elapsed_t", elapsed_t, "r", r);
    entry_rules.dtype("r", r, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("w", w, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.same_dtype("k", k, "r", r);
    entry_rules.same_dtype("v", v, "r", r);
    entry_rules.same_dtype("a", a, "r", r);
    entry_rules.same_dtype("b", b, "r", r);
    entry_rules.dtype("state", state, {at::kHalf, at::kFloat, at::kDouble});
    entry_rules.dtype("w0", w0, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("elapsed_t", elapsed_t, {at::kInt});
    const c10::SymInt B = entry_rules.size("state", state, 0, "[B, H, N, N]");
    const c10::SymInt H = entry_rules.size("state", state, 1, "[B, H, N, N]");
    const c10::SymInt N = entry_rules.size("state", state, 2, "[B, H, N, N]");
    entry_rules.shape("state", state, {B, H, N, N}, "[B, H, N, N]");
    entry_rules.shape("r", r, {B, any_dimensions}, "[B, ...]");
    entry_rules.shape("w0", w0, {H * N}, "[H * N]");
    entry_rules.shape("elapsed_t", elapsed_t, {B}, "[B]");
    entry_rules.same_shape("w", w, "r", r);
    entry_rules.same_shape("k", k, "r", r);
    entry_rules.same_shape("v", v, "r", r);
    entry_rules.same_shape("a", a, "r", r);
    entry_rules.same_shape("b", b, "r", r);
    entry_rules.holds(N <= 256, "N <= 256");
    rwkv7::check(r, w, state, w0, elapsed_t, std::nullopt);
    at::Tensor y = registration::allocate(r.sym_sizes(), r.scalar_type(), r);
    at::Tensor new_state = registration::allocate(state.sym_sizes(), state.scalar_type(), r);
    return {y, new_state};
  }

  static std::tuple<at::Tensor, at::Tensor> device_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& w0, const std::optional<at::Tensor>& elapsed_t) {
    auto [y, new_state] = meta_kernel(r, w, k, v, a, b, state, w0, elapsed_t);
    const auto chosen_kernel = registration::choose(
        op_name, r, rwkv7::Entries<rwkv7::Cpu>::out_of_place,
        rwkv7::Entries<rwkv7::Cuda>::out_of_place);
    chosen_kernel(
        registration::dense(r), registration::dense(w), registration::dense(k),
        registration::dense(v), registration::dense(a), registration::dense(b),
        registration::dense(state), registration::dense(w0), registration::dense(elapsed_t), y,
        new_state);
    return {y, new_state};
  }

  static std::tuple<at::Tensor, at::Tensor> autograd_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& w0, const std::optional<at::Tensor>& elapsed_t) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::rwkv7_wkv_differentiable(r, w, k, v, a, b, state, w0, elapsed_t);
    };
    if (!needs_gradient(r, w, k, v, a, b, state, w0, elapsed_t)) return compute_results();
    const auto compute_gradients = [=](const native::Pass& pass) -> std::vector<at::Tensor> {
      auto [grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0] = kernels::rwkv7_wkv_backward(
          pass.grads[0], pass.grads[1], pass.inputs[0], pass.inputs[1], pass.inputs[2],
          pass.inputs[3], pass.inputs[4], pass.inputs[5], pass.inputs[6],
          registration::if_defined(pass.inputs[7]), registration::if_defined(pass.inputs[8]));
      return {grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0, at::Tensor()};
    };
    return registration::with_backward(
        op_name, compute_results(), compute_gradients, false,
        {r, w, k, v, a, b, state, w0, elapsed_t});
  }
};

struct rwkv7_wkv_differentiable_masked_op {
  static constexpr const char* op_name = "opsmith::rwkv7_wkv_differentiable.masked";
  static constexpr const char* op_schema = "(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor state, *, Tensor? mask, Tensor? w0=None, Tensor? elapsed_t=None) -> (Tensor y, Tensor new_state)";

  static std::tuple<at::Tensor, at::Tensor> meta_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& mask, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t) {
    const Rules entry_rules("rwkv7_wkv_differentiable");
    entry_rules.same_device("w", w, "r", r);
    entry_rules.same_device("k", k, "r", r);
    entry_rules.same_device("v", v, "r", r);
    entry_rules.same_device("a", a, "r", r);
    entry_rules.same_device("b", b, "r", r);
    entry_rules.same_device("state", state, "r", r);
    entry_rules.same_device("mask", mask, "r", r);
    entry_rules.same_device("w0", w0, "r", r);
    entry_rules.same_device("elapsed_t", elapsed_t, "r", r);
    entry_rules.dtype("r", r, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("w", w, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.same_dtype("k", k, "r", r);
    entry_rules.same_dtype("v", v, "r", r);
    entry_rules.same_dtype("a", a, "r", r);
    entry_rules.same_dtype("b", b, "r", r);
    entry_rules.dtype("state", state, {at::kHalf, at::kFloat, at::kDouble});
    entry_rules.dtype("mask", mask, {at::kBool});
    entry_rules.dtype("w0", w0, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("elapsed_t", elapsed_t, {at::kInt});
    const c10::SymInt B = entry_rules.size("state", state, 0, "[B, H, N, N]");
    const c10::SymInt H = entry_rules.size("state", state, 1, "[B, H, N, N]");
    const c10::SymInt N = entry_rules.size("state", state, 2, "[B, H, N, N]");
    entry_rules.shape("state", state, {B, H, N, N}, "[B, H, N, N]");
    entry_rules.shape("r", r, {B, any_dimensions}, "[B, ...]");
    entry_rules.shape("w0", w0, {H * N}, "[H * N]");
    entry_rules.shape("elapsed_t", elapsed_t, {B}, "[B]");
    entry_rules.same_shape("w", w, "r", r);
    entry_rules.same_shape("k", k, "r", r);
    entry_rules.same_shape("v", v, "r", r);
    entry_rules.same_shape("a", a, "r", r);
    entry_rules.same_shape("b", b, "r", r);
    entry_rules.shape("mask", mask, {B, any_dimensions}, "[B, ...]");
    entry_rules.holds(N <= 256, "N <= 256");
    rwkv7::check(r, w, state, w0, elapsed_t, mask);
    at::Tensor y = registration::allocate(r.sym_sizes(), r.scalar_type(), r);
    at::Tensor new_state = registration::allocate(state.sym_sizes(), state.scalar_type(), r);
    return {y, new_state};
  }

  static std::tuple<at::Tensor, at::Tensor> device_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& mask, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t) {
    auto [y, new_state] = meta_kernel(r, w, k, v, a, b, state, mask, w0, elapsed_t);
    const auto chosen_kernel = registration::choose(
        op_name, r, rwkv7::Entries<rwkv7::Cpu>::out_of_place_masked,
        rwkv7::Entries<rwkv7::Cuda>::out_of_place_masked);
    chosen_kernel(
        registration::dense(r), registration::dense(w), registration::dense(k),
        registration::dense(v), registration::dense(a), registration::dense(b),
        registration::dense(state), registration::dense(mask), registration::dense(w0),
        registration::dense(elapsed_t), y, new_state);
    return {y, new_state};
  }

  static std::tuple<at::Tensor, at::Tensor> autograd_kernel(
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
      const std::optional<at::Tensor>& mask, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::rwkv7_wkv_differentiable_masked(r, w, k, v, a, b, state, mask, w0, elapsed_t);
    };
    if (!needs_gradient(r, w, k, v, a, b, state, mask, w0, elapsed_t)) return compute_results();
    const auto compute_gradients = [=](const native::Pass& pass) -> std::vector<at::Tensor> {
      auto [grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0] = kernels::rwkv7_wkv_backward_masked(
          pass.grads[0], pass.grads[1], pass.inputs[0], pass.inputs[1], pass.inputs[2],
          pass.inputs[3], pass.inputs[4], pass.inputs[5], pass.inputs[6],
          registration::if_defined(pass.inputs[8]), registration::if_defined(pass.inputs[9]),
          registration::if_defined(pass.inputs[7]));
      return {
          grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, at::Tensor(), grad_w0,
          at::Tensor()};
    };
    return registration::with_backward(
        op_name, compute_results(), compute_gradients, false,
        {r, w, k, v, a, b, state, mask, w0, elapsed_t});
  }
};

struct rwkv7_wkv_backward_op {
  static constexpr const char* op_name = "opsmith::rwkv7_wkv_backward";
  static constexpr const char* op_schema = "(Tensor grad_y, Tensor grad_new_state, Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor state, Tensor? w0, Tensor? elapsed_t) -> (Tensor grad_r, Tensor grad_w, Tensor grad_k, Tensor grad_v, Tensor grad_a, Tensor grad_b, Tensor grad_state, Tensor grad_w0)";

  static std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor> meta_kernel(
      const at::Tensor& grad_y, const at::Tensor& grad_new_state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
      const at::Tensor& b, const at::Tensor& state, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t) {
    const Rules entry_rules("rwkv7_wkv_backward");
    entry_rules.same_device("grad_new_state", grad_new_state, "grad_y", grad_y);
    entry_rules.same_device("r", r, "grad_y", grad_y);
    entry_rules.same_device("w", w, "grad_y", grad_y);
    entry_rules.same_device("k", k, "grad_y", grad_y);
    entry_rules.same_device("v", v, "grad_y", grad_y);
    entry_rules.same_device("a", a, "grad_y", grad_y);
    entry_rules.same_device("b", b, "grad_y", grad_y);
    entry_rules.same_device("state", state, "grad_y", grad_y);
    entry_rules.same_device("w0", w0, "grad_y", grad_y);
    entry_rules.same_device("elapsed_t", elapsed_t, "grad_y", grad_y);
    entry_rules.same_dtype("grad_y", grad_y, "r", r);
    entry_rules.same_dtype("grad_new_state", grad_new_state, "state", state);
    entry_rules.dtype("r", r, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("w", w, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.same_dtype("k", k, "r", r);
    entry_rules.same_dtype("v", v, "r", r);
    entry_rules.same_dtype("a", a, "r", r);
    entry_rules.same_dtype("b", b, "r", r);
    entry_rules.dtype("state", state, {at::kHalf, at::kFloat, at::kDouble});
    entry_rules.dtype("w0", w0, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("elapsed_t", elapsed_t, {at::kInt});
    const c10::SymInt B = entry_rules.size("state", state, 0, "[B, H, N, N]");
    const c10::SymInt H = entry_rules.size("state", state, 1, "[B, H, N, N]");
    const c10::SymInt N = entry_rules.size("state", state, 2, "[B, H, N, N]");
    entry_rules.shape("state", state, {B, H, N, N}, "[B, H, N, N]");
    entry_rules.shape("r", r, {B, any_dimensions}, "[B, ...]");
    entry_rules.shape("w0", w0, {H * N}, "[H * N]");
    entry_rules.shape("elapsed_t", elapsed_t, {B}, "[B]");
    entry_rules.same_shape("w", w, "r", r);
    entry_rules.same_shape("k", k, "r", r);
    entry_rules.same_shape("v", v, "r", r);
    entry_rules.same_shape("a", a, "r", r);
    entry_rules.same_shape("b", b, "r", r);
    entry_rules.same_shape("grad_y", grad_y, "r", r);
    entry_rules.same_shape("grad_new_state", grad_new_state, "state", state);
    entry_rules.holds(N <= 256, "N <= 256");
    rwkv7::check(r, w, state, w0, elapsed_t, std::nullopt);
    at::Tensor grad_r = registration::allocate(r.sym_sizes(), r.scalar_type(), grad_y);
    at::Tensor grad_w = registration::allocate(w.sym_sizes(), w.scalar_type(), grad_y);
    at::Tensor grad_k = registration::allocate(r.sym_sizes(), r.scalar_type(), grad_y);
    at::Tensor grad_v = registration::allocate(r.sym_sizes(), r.scalar_type(), grad_y);
    at::Tensor grad_a = registration::allocate(r.sym_sizes(), r.scalar_type(), grad_y);
    at::Tensor grad_b = registration::allocate(r.sym_sizes(), r.scalar_type(), grad_y);
    at::Tensor grad_state = registration::allocate(state.sym_sizes(), state.scalar_type(), grad_y);
    at::Tensor grad_w0 = registration::allocate({H * N}, w.scalar_type(), grad_y);
    return {grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0};
  }

  static std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor> device_kernel(
      const at::Tensor& grad_y, const at::Tensor& grad_new_state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
      const at::Tensor& b, const at::Tensor& state, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t) {
    auto [grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0] = meta_kernel(
        grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t);
    const auto chosen_kernel = registration::choose(
        op_name, grad_y, rwkv7::Entries<rwkv7::Cpu>::backward,
        rwkv7::Entries<rwkv7::Cuda>::backward);
    chosen_kernel(
        registration::dense(grad_y), registration::dense(grad_new_state), registration::dense(r),
        registration::dense(w), registration::dense(k), registration::dense(v),
        registration::dense(a), registration::dense(b), registration::dense(state),
        registration::dense(w0), registration::dense(elapsed_t), grad_r, grad_w, grad_k, grad_v,
        grad_a, grad_b, grad_state, grad_w0);
    return {grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0};
  }

  static std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor> autograd_kernel(
      const at::Tensor& grad_y, const at::Tensor& grad_new_state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
      const at::Tensor& b, const at::Tensor& state, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::rwkv7_wkv_backward(
          grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t);
    };
    if (!needs_gradient(
        grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t)) return compute_results();
    registration::refuse_gradient("rwkv7_wkv_backward");
  }
};

struct rwkv7_wkv_backward_masked_op {
  static constexpr const char* op_name = "opsmith::rwkv7_wkv_backward.masked";
  static constexpr const char* op_schema = "(Tensor grad_y, Tensor grad_new_state, Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor state, Tensor? w0, Tensor? elapsed_t, Tensor? mask) -> (Tensor grad_r, Tensor grad_w, Tensor grad_k, Tensor grad_v, Tensor grad_a, Tensor grad_b, Tensor grad_state, Tensor grad_w0)";

  static std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor> meta_kernel(
      const at::Tensor& grad_y, const at::Tensor& grad_new_state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
      const at::Tensor& b, const at::Tensor& state, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t, const std::optional<at::Tensor>& mask) {
    const Rules entry_rules("rwkv7_wkv_backward");
    entry_rules.same_device("grad_new_state", grad_new_state, "grad_y", grad_y);
    entry_rules.same_device("r", r, "grad_y", grad_y);
    entry_rules.same_device("w", w, "grad_y", grad_y);
    entry_rules.same_device("k", k, "grad_y", grad_y);
    entry_rules.same_device("v", v, "grad_y", grad_y);
    entry_rules.same_device("a", a, "grad_y", grad_y);
    entry_rules.same_device("b", b, "grad_y", grad_y);
    entry_rules.same_device("state", state, "grad_y", grad_y);
    entry_rules.same_device("w0", w0, "grad_y", grad_y);
    entry_rules.same_device("elapsed_t", elapsed_t, "grad_y", grad_y);
    entry_rules.same_device("mask", mask, "grad_y", grad_y);
    entry_rules.same_dtype("grad_y", grad_y, "r", r);
    entry_rules.same_dtype("grad_new_state", grad_new_state, "state", state);
    entry_rules.dtype("r", r, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("w", w, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.same_dtype("k", k, "r", r);
    entry_rules.same_dtype("v", v, "r", r);
    entry_rules.same_dtype("a", a, "r", r);
    entry_rules.same_dtype("b", b, "r", r);
    entry_rules.dtype("state", state, {at::kHalf, at::kFloat, at::kDouble});
    entry_rules.dtype("w0", w0, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.dtype("elapsed_t", elapsed_t, {at::kInt});
    entry_rules.dtype("mask", mask, {at::kBool});
    const c10::SymInt B = entry_rules.size("state", state, 0, "[B, H, N, N]");
    const c10::SymInt H = entry_rules.size("state", state, 1, "[B, H, N, N]");
    const c10::SymInt N = entry_rules.size("state", state, 2, "[B, H, N, N]");
    entry_rules.shape("state", state, {B, H, N, N}, "[B, H, N, N]");
    entry_rules.shape("r", r, {B, any_dimensions}, "[B, ...]");
    entry_rules.shape("w0", w0, {H * N}, "[H * N]");
    entry_rules.shape("elapsed_t", elapsed_t, {B}, "[B]");
    entry_rules.same_shape("w", w, "r", r);
    entry_rules.same_shape("k", k, "r", r);
    entry_rules.same_shape("v", v, "r", r);
    entry_rules.same_shape("a", a, "r", r);
    entry_rules.same_shape("b", b, "r", r);
    entry_rules.same_shape("grad_y", grad_y, "r", r);
    entry_rules.same_shape("grad_new_state", grad_new_state, "state", state);
    entry_rules.shape("mask", mask, {B, any_dimensions}, "[B, ...]");
    entry_rules.holds(N <= 256, "N <= 256");
    rwkv7::check(r, w, state, w0, elapsed_t, mask);
    at::Tensor grad_r = registration::allocate(r.sym_sizes(), r.scalar_type(), grad_y);
    at::Tensor grad_w = registration::allocate(w.sym_sizes(), w.scalar_type(), grad_y);
    at::Tensor grad_k = registration::allocate(r.sym_sizes(), r.scalar_type(), grad_y);
    at::Tensor grad_v = registration::allocate(r.sym_sizes(), r.scalar_type(), grad_y);
    at::Tensor grad_a = registration::allocate(r.sym_sizes(), r.scalar_type(), grad_y);
    at::Tensor grad_b = registration::allocate(r.sym_sizes(), r.scalar_type(), grad_y);
    at::Tensor grad_state = registration::allocate(state.sym_sizes(), state.scalar_type(), grad_y);
    at::Tensor grad_w0 = registration::allocate({H * N}, w.scalar_type(), grad_y);
    return {grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0};
  }

  static std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor> device_kernel(
      const at::Tensor& grad_y, const at::Tensor& grad_new_state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
      const at::Tensor& b, const at::Tensor& state, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t, const std::optional<at::Tensor>& mask) {
    auto [grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0] = meta_kernel(
        grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t, mask);
    const auto chosen_kernel = registration::choose(
        op_name, grad_y, rwkv7::Entries<rwkv7::Cpu>::backward_masked,
        rwkv7::Entries<rwkv7::Cuda>::backward_masked);
    chosen_kernel(
        registration::dense(grad_y), registration::dense(grad_new_state), registration::dense(r),
        registration::dense(w), registration::dense(k), registration::dense(v),
        registration::dense(a), registration::dense(b), registration::dense(state),
        registration::dense(w0), registration::dense(elapsed_t), registration::dense(mask), grad_r,
        grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0);
    return {grad_r, grad_w, grad_k, grad_v, grad_a, grad_b, grad_state, grad_w0};
  }

  static std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor> autograd_kernel(
      const at::Tensor& grad_y, const at::Tensor& grad_new_state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
      const at::Tensor& b, const at::Tensor& state, const std::optional<at::Tensor>& w0,
      const std::optional<at::Tensor>& elapsed_t, const std::optional<at::Tensor>& mask) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::rwkv7_wkv_backward_masked(
          grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t, mask);
    };
    if (!needs_gradient(
        grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t,
        mask)) return compute_results();
    registration::refuse_gradient("rwkv7_wkv_backward");
  }
};

struct rwkv7_wkv_seq_op {
  static constexpr const char* op_name = "opsmith::rwkv7_wkv_seq";
  static constexpr const char* op_schema = "(SymInt B, SymInt T, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()";

  static void meta_kernel(
      c10::SymInt B, c10::SymInt T, c10::SymInt C, c10::SymInt H, const at::Tensor& state,
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
    const Rules entry_rules("rwkv7_wkv_seq");
    entry_rules.same_device("r", r, "state", state);
    entry_rules.same_device("w", w, "state", state);
    entry_rules.same_device("k", k, "state", state);
    entry_rules.same_device("v", v, "state", state);
    entry_rules.same_device("a", a, "state", state);
    entry_rules.same_device("b", b, "state", state);
    entry_rules.same_device("y", y, "state", state);
    entry_rules.same_device("elapsed_t", elapsed_t, "state", state);
    entry_rules.dtype("state", state, {at::kHalf, at::kFloat, at::kDouble});
    entry_rules.dtype("r", r, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.same_dtype("w", w, "r", r);
    entry_rules.same_dtype("k", k, "r", r);
    entry_rules.same_dtype("v", v, "r", r);
    entry_rules.same_dtype("a", a, "r", r);
    entry_rules.same_dtype("b", b, "r", r);
    entry_rules.same_dtype("y", y, "r", r);
    entry_rules.dtype("elapsed_t", elapsed_t, {at::kInt});
    const c10::SymInt N = entry_rules.size("state", state, 2, "[B, H, N, N]");
    entry_rules.shape("state", state, {B, H, N, N}, "[B, H, N, N]");
    entry_rules.shape("r", r, {B, T, C}, "[B, T, C]");
    entry_rules.same_shape("w", w, "r", r);
    entry_rules.same_shape("k", k, "r", r);
    entry_rules.same_shape("v", v, "r", r);
    entry_rules.same_shape("a", a, "r", r);
    entry_rules.same_shape("b", b, "r", r);
    entry_rules.same_shape("y", y, "r", r);
    entry_rules.shape("elapsed_t", elapsed_t, {B}, "[B]");
    entry_rules.holds(C == H * N, "C == H * N");
    entry_rules.holds(N <= 256, "N <= 256");
    rwkv7::check_precision(r, state, elapsed_t);
  }

  static void device_kernel(
      c10::SymInt B, c10::SymInt T, c10::SymInt C, c10::SymInt H, const at::Tensor& state,
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
    meta_kernel(B, T, C, H, state, r, w, k, v, a, b, y, elapsed_t);
    Rules("rwkv7_wkv_seq").apart("state", state, {
        {"r", r}, {"w", w}, {"k", k}, {"v", v}, {"a", a}, {"b", b}, {"y", y},
        {"elapsed_t", elapsed_t}});
    Rules("rwkv7_wkv_seq").apart("y", y, {
        {"state", state}, {"r", r}, {"w", w}, {"k", k}, {"v", v}, {"a", a}, {"b", b},
        {"elapsed_t", elapsed_t}});
    const registration::Written written_state(state);
    const registration::Written written_y(y);
    const auto chosen_kernel = registration::choose(
        op_name, state, rwkv7::Entries<rwkv7::Cpu>::seq, rwkv7::Entries<rwkv7::Cuda>::seq);
    chosen_kernel(
        B.expect_int(), T.expect_int(), C.expect_int(), H.expect_int(), written_state.dense(),
        registration::dense(r), registration::dense(w), registration::dense(k),
        registration::dense(v), registration::dense(a), registration::dense(b), written_y.dense(),
        registration::dense(elapsed_t));
    written_state.finish();
    written_y.finish();
  }

  static void autograd_kernel(
      c10::SymInt B, c10::SymInt T, c10::SymInt C, c10::SymInt H, const at::Tensor& state,
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::rwkv7_wkv_seq(B, T, C, H, state, r, w, k, v, a, b, y, elapsed_t);
    };
    if (!needs_gradient(state, r, w, k, v, a, b, y, elapsed_t)) return compute_results();
    registration::refuse_gradient("rwkv7_wkv_seq");
  }
};

struct rwkv7_wkv_seq_w0_op {
  static constexpr const char* op_name = "opsmith::rwkv7_wkv_seq_w0";
  static constexpr const char* op_schema = "(SymInt B, SymInt T, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w, Tensor w0, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()";

  static void meta_kernel(
      c10::SymInt B, c10::SymInt T, c10::SymInt C, c10::SymInt H, const at::Tensor& state,
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& w0, const at::Tensor& k,
      const at::Tensor& v, const at::Tensor& a, const at::Tensor& b, const at::Tensor& y,
      const at::Tensor& elapsed_t) {
    const Rules entry_rules("rwkv7_wkv_seq_w0");
    entry_rules.same_device("r", r, "state", state);
    entry_rules.same_device("w", w, "state", state);
    entry_rules.same_device("w0", w0, "state", state);
    entry_rules.same_device("k", k, "state", state);
    entry_rules.same_device("v", v, "state", state);
    entry_rules.same_device("a", a, "state", state);
    entry_rules.same_device("b", b, "state", state);
    entry_rules.same_device("y", y, "state", state);
    entry_rules.same_device("elapsed_t", elapsed_t, "state", state);
    entry_rules.dtype("state", state, {at::kHalf, at::kFloat, at::kDouble});
    entry_rules.dtype("r", r, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.same_dtype("w", w, "r", r);
    entry_rules.same_dtype("w0", w0, "r", r);
    entry_rules.same_dtype("k", k, "r", r);
    entry_rules.same_dtype("v", v, "r", r);
    entry_rules.same_dtype("a", a, "r", r);
    entry_rules.same_dtype("b", b, "r", r);
    entry_rules.same_dtype("y", y, "r", r);
    entry_rules.dtype("elapsed_t", elapsed_t, {at::kInt});
    const c10::SymInt N = entry_rules.size("state", state, 2, "[B, H, N, N]");
    entry_rules.shape("state", state, {B, H, N, N}, "[B, H, N, N]");
    entry_rules.shape("r", r, {B, T, C}, "[B, T, C]");
    entry_rules.same_shape("w", w, "r", r);
    entry_rules.same_shape("k", k, "r", r);
    entry_rules.same_shape("v", v, "r", r);
    entry_rules.same_shape("a", a, "r", r);
    entry_rules.same_shape("b", b, "r", r);
    entry_rules.same_shape("y", y, "r", r);
    entry_rules.shape("w0", w0, {C}, "[C]");
    entry_rules.shape("elapsed_t", elapsed_t, {B}, "[B]");
    entry_rules.holds(C == H * N, "C == H * N");
    entry_rules.holds(N <= 256, "N <= 256");
    rwkv7::check_precision(r, state, elapsed_t);
  }

  static void device_kernel(
      c10::SymInt B, c10::SymInt T, c10::SymInt C, c10::SymInt H, const at::Tensor& state,
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& w0, const at::Tensor& k,
      const at::Tensor& v, const at::Tensor& a, const at::Tensor& b, const at::Tensor& y,
      const at::Tensor& elapsed_t) {
    meta_kernel(B, T, C, H, state, r, w, w0, k, v, a, b, y, elapsed_t);
    Rules("rwkv7_wkv_seq_w0").apart("state", state, {
        {"r", r}, {"w", w}, {"w0", w0}, {"k", k}, {"v", v}, {"a", a}, {"b", b}, {"y", y},
        {"elapsed_t", elapsed_t}});
    Rules("rwkv7_wkv_seq_w0").apart("y", y, {
        {"state", state}, {"r", r}, {"w", w}, {"w0", w0}, {"k", k}, {"v", v}, {"a", a}, {"b", b},
        {"elapsed_t", elapsed_t}});
    const registration::Written written_state(state);
    const registration::Written written_y(y);
    const auto chosen_kernel = registration::choose(
        op_name, state, rwkv7::Entries<rwkv7::Cpu>::seq_w0, rwkv7::Entries<rwkv7::Cuda>::seq_w0);
    chosen_kernel(
        B.expect_int(), T.expect_int(), C.expect_int(), H.expect_int(), written_state.dense(),
        registration::dense(r), registration::dense(w), registration::dense(w0),
        registration::dense(k), registration::dense(v), registration::dense(a),
        registration::dense(b), written_y.dense(), registration::dense(elapsed_t));
    written_state.finish();
    written_y.finish();
  }

  static void autograd_kernel(
      c10::SymInt B, c10::SymInt T, c10::SymInt C, c10::SymInt H, const at::Tensor& state,
      const at::Tensor& r, const at::Tensor& w, const at::Tensor& w0, const at::Tensor& k,
      const at::Tensor& v, const at::Tensor& a, const at::Tensor& b, const at::Tensor& y,
      const at::Tensor& elapsed_t) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::rwkv7_wkv_seq_w0(B, T, C, H, state, r, w, w0, k, v, a, b, y, elapsed_t);
    };
    if (!needs_gradient(state, r, w, w0, k, v, a, b, y, elapsed_t)) return compute_results();
    registration::refuse_gradient("rwkv7_wkv_seq_w0");
  }
};

struct rwkv7_wkv_one_op {
  static constexpr const char* op_name = "opsmith::rwkv7_wkv_one";
  static constexpr const char* op_schema = "(SymInt B, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()";

  static void meta_kernel(
      c10::SymInt B, c10::SymInt C, c10::SymInt H, const at::Tensor& state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
      const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
    const Rules entry_rules("rwkv7_wkv_one");
    entry_rules.same_device("r", r, "state", state);
    entry_rules.same_device("w", w, "state", state);
    entry_rules.same_device("k", k, "state", state);
    entry_rules.same_device("v", v, "state", state);
    entry_rules.same_device("a", a, "state", state);
    entry_rules.same_device("b", b, "state", state);
    entry_rules.same_device("y", y, "state", state);
    entry_rules.same_device("elapsed_t", elapsed_t, "state", state);
    entry_rules.dtype("state", state, {at::kHalf, at::kFloat, at::kDouble});
    entry_rules.dtype("r", r, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.same_dtype("w", w, "r", r);
    entry_rules.same_dtype("k", k, "r", r);
    entry_rules.same_dtype("v", v, "r", r);
    entry_rules.same_dtype("a", a, "r", r);
    entry_rules.same_dtype("b", b, "r", r);
    entry_rules.same_dtype("y", y, "r", r);
    entry_rules.dtype("elapsed_t", elapsed_t, {at::kInt});
    const c10::SymInt N = entry_rules.size("state", state, 2, "[B, H, N, N]");
    entry_rules.shape("state", state, {B, H, N, N}, "[B, H, N, N]");
    entry_rules.shape("r", r, {B, C}, "[B, C]");
    entry_rules.same_shape("w", w, "r", r);
    entry_rules.same_shape("k", k, "r", r);
    entry_rules.same_shape("v", v, "r", r);
    entry_rules.same_shape("a", a, "r", r);
    entry_rules.same_shape("b", b, "r", r);
    entry_rules.same_shape("y", y, "r", r);
    entry_rules.shape("elapsed_t", elapsed_t, {B}, "[B]");
    entry_rules.holds(C == H * N, "C == H * N");
    entry_rules.holds(N <= 256, "N <= 256");
    rwkv7::check_precision(r, state, elapsed_t);
  }

  static void device_kernel(
      c10::SymInt B, c10::SymInt C, c10::SymInt H, const at::Tensor& state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
      const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
    meta_kernel(B, C, H, state, r, w, k, v, a, b, y, elapsed_t);
    Rules("rwkv7_wkv_one").apart("state", state, {
        {"r", r}, {"w", w}, {"k", k}, {"v", v}, {"a", a}, {"b", b}, {"y", y},
        {"elapsed_t", elapsed_t}});
    Rules("rwkv7_wkv_one").apart("y", y, {
        {"state", state}, {"r", r}, {"w", w}, {"k", k}, {"v", v}, {"a", a}, {"b", b},
        {"elapsed_t", elapsed_t}});
    const registration::Written written_state(state);
    const registration::Written written_y(y);
    const auto chosen_kernel = registration::choose(
        op_name, state, rwkv7::Entries<rwkv7::Cpu>::one, rwkv7::Entries<rwkv7::Cuda>::one);
    chosen_kernel(
        B.expect_int(), C.expect_int(), H.expect_int(), written_state.dense(),
        registration::dense(r), registration::dense(w), registration::dense(k),
        registration::dense(v), registration::dense(a), registration::dense(b), written_y.dense(),
        registration::dense(elapsed_t));
    written_state.finish();
    written_y.finish();
  }

  static void autograd_kernel(
      c10::SymInt B, c10::SymInt C, c10::SymInt H, const at::Tensor& state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
      const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::rwkv7_wkv_one(B, C, H, state, r, w, k, v, a, b, y, elapsed_t);
    };
    if (!needs_gradient(state, r, w, k, v, a, b, y, elapsed_t)) return compute_results();
    registration::refuse_gradient("rwkv7_wkv_one");
  }
};

struct rwkv7_wkv_one_w0_op {
  static constexpr const char* op_name = "opsmith::rwkv7_wkv_one_w0";
  static constexpr const char* op_schema = "(SymInt B, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w, Tensor w0, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()";

  static void meta_kernel(
      c10::SymInt B, c10::SymInt C, c10::SymInt H, const at::Tensor& state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& w0, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
    const Rules entry_rules("rwkv7_wkv_one_w0");
    entry_rules.same_device("r", r, "state", state);
    entry_rules.same_device("w", w, "state", state);
    entry_rules.same_device("w0", w0, "state", state);
    entry_rules.same_device("k", k, "state", state);
    entry_rules.same_device("v", v, "state", state);
    entry_rules.same_device("a", a, "state", state);
    entry_rules.same_device("b", b, "state", state);
    entry_rules.same_device("y", y, "state", state);
    entry_rules.same_device("elapsed_t", elapsed_t, "state", state);
    entry_rules.dtype("state", state, {at::kHalf, at::kFloat, at::kDouble});
    entry_rules.dtype("r", r, {at::kHalf, at::kBFloat16, at::kFloat, at::kDouble});
    entry_rules.same_dtype("w", w, "r", r);
    entry_rules.same_dtype("w0", w0, "r", r);
    entry_rules.same_dtype("k", k, "r", r);
    entry_rules.same_dtype("v", v, "r", r);
    entry_rules.same_dtype("a", a, "r", r);
    entry_rules.same_dtype("b", b, "r", r);
    entry_rules.same_dtype("y", y, "r", r);
    entry_rules.dtype("elapsed_t", elapsed_t, {at::kInt});
    const c10::SymInt N = entry_rules.size("state", state, 2, "[B, H, N, N]");
    entry_rules.shape("state", state, {B, H, N, N}, "[B, H, N, N]");
    entry_rules.shape("r", r, {B, C}, "[B, C]");
    entry_rules.same_shape("w", w, "r", r);
    entry_rules.same_shape("k", k, "r", r);
    entry_rules.same_shape("v", v, "r", r);
    entry_rules.same_shape("a", a, "r", r);
    entry_rules.same_shape("b", b, "r", r);
    entry_rules.same_shape("y", y, "r", r);
    entry_rules.shape("w0", w0, {C}, "[C]");
    entry_rules.shape("elapsed_t", elapsed_t, {B}, "[B]");
    entry_rules.holds(C == H * N, "C == H * N");
    entry_rules.holds(N <= 256, "N <= 256");
    rwkv7::check_precision(r, state, elapsed_t);
  }

  static void device_kernel(
      c10::SymInt B, c10::SymInt C, c10::SymInt H, const at::Tensor& state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& w0, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
    meta_kernel(B, C, H, state, r, w, w0, k, v, a, b, y, elapsed_t);
    Rules("rwkv7_wkv_one_w0").apart("state", state, {
        {"r", r}, {"w", w}, {"w0", w0}, {"k", k}, {"v", v}, {"a", a}, {"b", b}, {"y", y},
        {"elapsed_t", elapsed_t}});
    Rules("rwkv7_wkv_one_w0").apart("y", y, {
        {"state", state}, {"r", r}, {"w", w}, {"w0", w0}, {"k", k}, {"v", v}, {"a", a}, {"b", b},
        {"elapsed_t", elapsed_t}});
    const registration::Written written_state(state);
    const registration::Written written_y(y);
    const auto chosen_kernel = registration::choose(
        op_name, state, rwkv7::Entries<rwkv7::Cpu>::one_w0, rwkv7::Entries<rwkv7::Cuda>::one_w0);
    chosen_kernel(
        B.expect_int(), C.expect_int(), H.expect_int(), written_state.dense(),
        registration::dense(r), registration::dense(w), registration::dense(w0),
        registration::dense(k), registration::dense(v), registration::dense(a),
        registration::dense(b), written_y.dense(), registration::dense(elapsed_t));
    written_state.finish();
    written_y.finish();
  }

  static void autograd_kernel(
      c10::SymInt B, c10::SymInt C, c10::SymInt H, const at::Tensor& state, const at::Tensor& r,
      const at::Tensor& w, const at::Tensor& w0, const at::Tensor& k, const at::Tensor& v,
      const at::Tensor& a, const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::rwkv7_wkv_one_w0(B, C, H, state, r, w, w0, k, v, a, b, y, elapsed_t);
    };
    if (!needs_gradient(state, r, w, w0, k, v, a, b, y, elapsed_t)) return compute_results();
    registration::refuse_gradient("rwkv7_wkv_one_w0");
  }
};

}  // namespace

at::Tensor rwkv7_wkv(
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
    const std::optional<at::Tensor>& w0, const std::optional<at::Tensor>& elapsed_t) {
  return registration::registered<rwkv7_wkv_op>().call(r, w, k, v, a, b, state, w0, elapsed_t);
}

at::Tensor rwkv7_wkv_masked(
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
    const std::optional<at::Tensor>& mask, const std::optional<at::Tensor>& w0,
    const std::optional<at::Tensor>& elapsed_t) {
  return registration::registered<rwkv7_wkv_masked_op>().call(
      r, w, k, v, a, b, state, mask, w0, elapsed_t);
}

std::tuple<at::Tensor, at::Tensor> rwkv7_wkv_differentiable(
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
    const std::optional<at::Tensor>& w0, const std::optional<at::Tensor>& elapsed_t) {
  return registration::registered<rwkv7_wkv_differentiable_op>().call(
      r, w, k, v, a, b, state, w0, elapsed_t);
}

std::tuple<at::Tensor, at::Tensor> rwkv7_wkv_differentiable_masked(
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& state,
    const std::optional<at::Tensor>& mask, const std::optional<at::Tensor>& w0,
    const std::optional<at::Tensor>& elapsed_t) {
  return registration::registered<rwkv7_wkv_differentiable_masked_op>().call(
      r, w, k, v, a, b, state, mask, w0, elapsed_t);
}

std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor> rwkv7_wkv_backward(
    const at::Tensor& grad_y, const at::Tensor& grad_new_state, const at::Tensor& r,
    const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
    const at::Tensor& b, const at::Tensor& state, const std::optional<at::Tensor>& w0,
    const std::optional<at::Tensor>& elapsed_t) {
  return registration::registered<rwkv7_wkv_backward_op>().call(
      grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t);
}

std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor> rwkv7_wkv_backward_masked(
    const at::Tensor& grad_y, const at::Tensor& grad_new_state, const at::Tensor& r,
    const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
    const at::Tensor& b, const at::Tensor& state, const std::optional<at::Tensor>& w0,
    const std::optional<at::Tensor>& elapsed_t, const std::optional<at::Tensor>& mask) {
  return registration::registered<rwkv7_wkv_backward_masked_op>().call(
      grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t, mask);
}

void rwkv7_wkv_seq(
    c10::SymInt B, c10::SymInt T, c10::SymInt C, c10::SymInt H, const at::Tensor& state,
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
  return registration::registered<rwkv7_wkv_seq_op>().call(
      B, T, C, H, state, r, w, k, v, a, b, y, elapsed_t);
}

void rwkv7_wkv_seq_w0(
    c10::SymInt B, c10::SymInt T, c10::SymInt C, c10::SymInt H, const at::Tensor& state,
    const at::Tensor& r, const at::Tensor& w, const at::Tensor& w0, const at::Tensor& k,
    const at::Tensor& v, const at::Tensor& a, const at::Tensor& b, const at::Tensor& y,
    const at::Tensor& elapsed_t) {
  return registration::registered<rwkv7_wkv_seq_w0_op>().call(
      B, T, C, H, state, r, w, w0, k, v, a, b, y, elapsed_t);
}

void rwkv7_wkv_one(
    c10::SymInt B, c10::SymInt C, c10::SymInt H, const at::Tensor& state, const at::Tensor& r,
    const at::Tensor& w, const at::Tensor& k, const at::Tensor& v, const at::Tensor& a,
    const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
  return registration::registered<rwkv7_wkv_one_op>().call(
      B, C, H, state, r, w, k, v, a, b, y, elapsed_t);
}

void rwkv7_wkv_one_w0(
    c10::SymInt B, c10::SymInt C, c10::SymInt H, const at::Tensor& state, const at::Tensor& r,
    const at::Tensor& w, const at::Tensor& w0, const at::Tensor& k, const at::Tensor& v,
    const at::Tensor& a, const at::Tensor& b, const at::Tensor& y, const at::Tensor& elapsed_t) {
  return registration::registered<rwkv7_wkv_one_w0_op>().call(
      B, C, H, state, r, w, w0, k, v, a, b, y, elapsed_t);
}

void register_rwkv7_aliases() {
  registration::register_alias<rwkv7_wkv_op>(nullptr);
  registration::register_alias<rwkv7_wkv_masked_op>(nullptr);
  registration::register_alias<rwkv7_wkv_differentiable_op>(nullptr);
  registration::register_alias<rwkv7_wkv_differentiable_masked_op>(nullptr);
  registration::register_alias<rwkv7_wkv_backward_op>(nullptr);
  registration::register_alias<rwkv7_wkv_backward_masked_op>(nullptr);
  registration::register_alias<rwkv7_wkv_seq_op>("rwkv7_wkv_fp16_v2::wkv_seq");
  registration::register_alias<rwkv7_wkv_seq_w0_op>("rwkv7_wkv_fp16_v2::wkv_seq_w0");
  registration::register_alias<rwkv7_wkv_one_op>("rwkv7_wkv_fp16_v2::wkv_one");
  registration::register_alias<rwkv7_wkv_one_w0_op>("rwkv7_wkv_fp16_v2::wkv_one_w0");
}

}  // namespace opsmith::kernels
