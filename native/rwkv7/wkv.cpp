#include "rwkv7/wkv.h"

#include <ATen/Parallel.h>

#include "kernels/launch.h"
#include "kernels/rules.h"
#include "rwkv7/cpu.h"

namespace opsmith::rwkv7 {
namespace {

constexpr const char* kSource =
#include "rwkv7/wkv.cu.text"
    ;
constexpr std::array kElements{at::kHalf, at::kBFloat16, at::kFloat, at::kDouble};

Element element_of(In tensor) {
  return Element(std::ranges::find(kElements, tensor.scalar_type()) - kElements.begin());
}

at::ScalarType arithmetic_type(at::ScalarType state) {
  return state == at::kDouble ? at::kDouble : at::kFloat;
}

Job describe(In r, In w, In k, In v, In a, In b, In state, Maybe w0) {
  return {.B = state.size(0),
          .T = r.dim() == 3 ? r.size(1) : 1,
          .H = state.size(1),
          .N = state.size(2),
          .r = r.const_data_ptr(),
          .w = w.const_data_ptr(),
          .k = k.const_data_ptr(),
          .v = v.const_data_ptr(),
          .a = a.const_data_ptr(),
          .b = b.const_data_ptr(),
          .w0 = w0 ? w0->const_data_ptr() : nullptr,
          .elapsed = nullptr,
          .state = state.mutable_data_ptr(),
          .y = nullptr,
          .input_type = element_of(r),
          .state_type = element_of(state)};
}

const int* dither_of(In state, Maybe elapsed_t) {
  return state.scalar_type() == at::kHalf ? elapsed_t->const_data_ptr<int>() : nullptr;
}

template <class Run>
void forward_with(Run run, In r, In w, In k, In v, In a, In b, In state, Maybe w0, Maybe elapsed_t,
                  In y) {
  if (r.numel() == 0) return;
  Job job = describe(r, w, k, v, a, b, state, w0);
  job.elapsed = dither_of(state, elapsed_t);
  job.y = y.mutable_data_ptr();
  run(job);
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

template <class... Arguments>
void launch(const char* name, In on, const Job& job, Arguments... others) {
  const at::ScalarType state = kElements[int(job.state_type)];
  const std::string source = "#define SIZE " + std::to_string(job.N) + "\n" +
                             kernels::define_type("INPUT", kElements[int(job.input_type)]) +
                             kernels::define_type("STATE", state) +
                             kernels::define_type("REAL", arithmetic_type(state)) + kSource;
  const kernels::LaunchShape shape{.grid = {job.B * job.H, 1, 1}, .block = {job.N, 1, 1}};
  kernels::launch(source, name, on, shape, job, others...);
}

}  // namespace

void check_precision(In r, In state, Maybe elapsed_t) {
  TORCH_CHECK_TYPE((r.scalar_type() == at::kDouble) == (state.scalar_type() == at::kDouble),
                   "wkv: the state and the inputs must both be float64 or neither, but they are ",
                   kernels::name_of(state.scalar_type()), " and ",
                   kernels::name_of(r.scalar_type()));
  TORCH_CHECK_VALUE(state.scalar_type() != at::kHalf || kernels::Given(elapsed_t),
                    "wkv: a float16 state needs elapsed_t, the steps that each sequence has taken");
}

void forward_cpu(In r, In w, In k, In v, In a, In b, In state, Maybe w0, Maybe elapsed_t, In y) {
  const auto run = [](const Job& job) {
    over_heads(job, [&]<simd::Set set>(int64_t begin, int64_t end) {
      forward_heads<set>(job, begin, end);
    });
  };
  forward_with(run, r, w, k, v, a, b, state, w0, elapsed_t, y);
}

void forward_cuda(In r, In w, In k, In v, In a, In b, In state, Maybe w0, Maybe elapsed_t, In y) {
  const auto run = [&](const Job& job) { launch("wkv_forward", r, job); };
  forward_with(run, r, w, k, v, a, b, state, w0, elapsed_t, y);
}

void backward_cpu(const Job& job, const Gradients& grads, In) {
  over_heads(job, [&]<simd::Set set>(int64_t begin, int64_t end) {
    backward_heads<set>(job, grads, begin, end);
  });
}

void backward_cuda(const Job& job, const Gradients& grads, In like_r) {
  const at::Tensor us = like_r.new_empty(like_r.sizes());
  const at::Tensor scratch =
      like_r.new_empty({job.B * job.H, grads.checkpoints + grads.interval, job.N, job.N});
  launch("wkv_backward", like_r, job, grads, scratch.mutable_data_ptr(), us.mutable_data_ptr());
}

void backward_with(Backward run, In grad_y, In grad_new_state, at::TensorList inputs, Maybe w0,
                   Maybe elapsed_t, at::TensorList grads) {
  In state = inputs[6];
  const at::ScalarType real = arithmetic_type(state.scalar_type());
  std::vector<at::Tensor> x, g;
  for (size_t i = 0; i < inputs.size(); ++i) {
    x.push_back(inputs[i].to(real));
    g.push_back(grads[i].scalar_type() == real ? grads[i] : x[i].new_empty(x[i].sizes()));
  }
  g[6].copy_(grad_new_state);
  if (grad_y.numel() > 0) {
    const at::Tensor dy = grad_y.to(real);
    const auto bias = w0 ? std::optional(w0->to(real)) : std::nullopt;
    Job job = describe(x[0], x[1], x[2], x[3], x[4], x[5], x[6], bias);
    job.elapsed = dither_of(state, elapsed_t);
    const auto interval = static_cast<long long>(std::ceil(std::sqrt(job.T)));
    const auto data = [&](int i) { return g[i].mutable_data_ptr(); };
    const Gradients gradients{dy.const_data_ptr(),
                              data(0),
                              data(1),
                              data(2),
                              data(3),
                              data(4),
                              data(5),
                              data(6),
                              interval,
                              (job.T + interval - 1) / interval};
    run(job, gradients, x[0]);
  }
  for (size_t i = 0; i < g.size(); ++i) grads[i].copy_(g[i]);
  grads[7].copy_(g[1].flatten(0, -2).sum(0));
}

}  // namespace opsmith::rwkv7
