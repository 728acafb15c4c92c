#include "rwkv7/wkv.h"

#include <ATen/Parallel.h>

#include "kernels/rules.h"
#include "rwkv7/cpu.h"

namespace opsmith::rwkv7 {
namespace {

using kernels::Given;
using kernels::name_of;

Element element_of(In tensor) {
  constexpr std::array elements{at::kHalf, at::kBFloat16, at::kFloat, at::kDouble};
  return Element(std::ranges::find(elements, tensor.scalar_type()) - elements.begin());
}

// Waking another thread takes about as long as this many updates of a state's element.
constexpr int64_t kWorkForAThread = 64 * 1024;

template <class Run>
void over_heads(const Job& job, Run run) {
  const int64_t grain = std::max<int64_t>(1, kWorkForAThread / (job.T * job.N * job.N));
  at::parallel_for(0, job.B * job.H, grain, [&](int64_t begin, int64_t end) {
    simd::dispatch([&]<simd::Set set> { run.template operator()<set>(begin, end); });
  });
}

void check_logit(const char* name, Given logit, In r) {
  TORCH_CHECK_TYPE(!logit || logit->dtype() == r.dtype() ||
                       (logit->scalar_type() == at::kFloat && r.element_size() == 2),
                   "wkv: ", name, " is ", name_of(logit->scalar_type()), ", but r is ",
                   name_of(r.scalar_type()), "; only float32 may stand beside 16-bit inputs");
}

}  // namespace

void check_precision(In r, In state, Maybe elapsed_t) {
  TORCH_CHECK_TYPE((r.scalar_type() == at::kDouble) == (state.scalar_type() == at::kDouble),
                   "wkv: the state and the inputs must both be float64 or neither, but they are ",
                   name_of(state.scalar_type()), " and ", name_of(r.scalar_type()));
  TORCH_CHECK_VALUE(state.scalar_type() != at::kHalf || Given(elapsed_t),
                    "wkv: a float16 state needs elapsed_t, the steps that each sequence has taken");
}

void check(In r, In w, In state, Maybe w0, Maybe elapsed_t, Maybe mask) {
  check_precision(r, state, elapsed_t);
  check_logit("w", w, r), check_logit("w0", w0, r);
  const c10::SymIntArrayRef sizes = r.sym_sizes();
  const c10::SymInt H = state.sym_size(1), N = state.sym_size(2);
  TORCH_CHECK_VALUE(r.dim() == 4 ? sizes[2] == H && sizes[3] == N
                                 : (r.dim() == 2 || r.dim() == 3) && sizes.back() == H * N,
                    "wkv: r must have the shape [B, T, H * N], [B, T, H, N] or [B, H * N], not ",
                    sizes, ", where the state has ", H, " heads of ", N);
  if (!Given(mask)) return;
  const c10::SymInt T = r.dim() > 2 ? sizes[1] : 1;
  TORCH_CHECK_VALUE(mask->dim() == 2 ? mask->sym_size(1) == T : mask->dim() == 1 && r.dim() == 2,
                    "wkv: mask must have the shape [B, T] = [", sizes[0], ", ", T, "], not ",
                    mask->sym_sizes());
}

Job Arguments::job() const {
  return {.B = state.size(0),
          .T = r.dim() > 2 ? r.size(1) : 1,
          .H = state.size(1),
          .N = state.size(2),
          .r = r.const_data_ptr(),
          .w = w.const_data_ptr(),
          .k = k.const_data_ptr(),
          .v = v.const_data_ptr(),
          .a = a.const_data_ptr(),
          .b = b.const_data_ptr(),
          .w0 = w0 ? w0->const_data_ptr() : nullptr,
          .elapsed = is_dithered ? elapsed_t->const_data_ptr<int>() : nullptr,
          .mask = mask ? static_cast<const unsigned char*>(mask->const_data_ptr()) : nullptr,
          .taken = nullptr,
          .state = state.mutable_data_ptr(),
          .y = nullptr,
          .input_type = element_of(r),
          .logit_type = element_of(w),
          .bias_type = element_of(w0 ? *w0 : w),
          .state_type = element_of(state)};
}

Gradients gradients_in(at::TensorList grads, In grad_y) {
  const auto data = [&](int i) { return grads[i].mutable_data_ptr(); };
  return {
      grad_y.const_data_ptr(), data(0), data(1), data(2), data(3), data(4), data(5), data(6), 0, 0};
}

at::ScalarType arithmetic_type(In state) {
  return state.scalar_type() == at::kDouble ? at::kDouble : at::kFloat;
}

void backward_widened(const Arguments& x, In grad_y, at::TensorList grads,
                      c10::function_ref<void(const Arguments&, const Gradients&)> run) {
  const at::ScalarType real = arithmetic_type(x.state);
  const auto wide = [&](In tensor) { return tensor.to(real); };
  const Arguments widened{
      wide(x.r),   wide(x.w), wide(x.k),     wide(x.v),
      wide(x.a),   wide(x.b), wide(x.state), x.w0 ? std::optional(wide(*x.w0)) : std::nullopt,
      x.elapsed_t, x.mask,    x.is_dithered};
  std::vector<at::Tensor> g;
  for (In grad : grads.slice(0, 6))
    g.push_back(grad.scalar_type() == real ? grad : widened.r.new_empty(grad.sizes()));
  g.push_back(wide(grads[6]));
  const at::Tensor dy = wide(grad_y);
  Gradients gradients = gradients_in(g, dy);
  const long long T = widened.job().T;
  gradients.interval = std::ceil(std::sqrt(T));
  gradients.checkpoints = (T + gradients.interval - 1) / gradients.interval;
  run(widened, gradients);
  for (size_t i = 0; i < g.size(); ++i) grads[i].copy_(g[i]);
  grads[7].copy_(g[1].view({-1, grads[7].numel()}).sum(0));
}

void Cpu::forward(const Arguments& x, In y) {
  Job job = x.job();
  job.y = y.mutable_data_ptr();
  over_heads(
      job, [&]<simd::Set set>(int64_t begin, int64_t end) { forward_heads<set>(job, begin, end); });
}

void Cpu::backward(const Arguments& x, In grad_y, at::TensorList grads) {
  backward_widened(x, grad_y, grads, [](const Arguments& wide, const Gradients& gradients) {
    const Job job = wide.job();
    over_heads(job, [&]<simd::Set set>(int64_t begin, int64_t end) {
      backward_heads<set>(job, gradients, begin, end);
    });
  });
}

}  // namespace opsmith::rwkv7
