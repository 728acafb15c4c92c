// Chooses among the CUDA kernels, and gives them their memory.
#include "kernels/launch.h"

#include "rwkv7/wkv.h"

namespace opsmith::rwkv7 {
namespace {

using kernels::define;
using kernels::define_type;
using kernels::Source;

struct Sources {
  Source general{
#include "rwkv7/general.cu.text"
  };
  Source forward{
#include "rwkv7/forward.cu.text"
  };
  Source backward{
#include "rwkv7/backward.cu.text"
  };
};

const Sources& sources() {
  // Never destroyed, since another thread may be launching as the process exits.
  static const Sources& all = *new Sources;
  return all;
}

bool is_tuned(const Arguments& x) {
  return x.state.size(2) == Tuned::kSize && arithmetic_type(x.state) == at::kFloat;
}

// The tuned kernels move 16 bytes at a time, and a view may start anywhere.
at::Tensor aligned(In tensor) {
  return reinterpret_cast<uintptr_t>(tensor.const_data_ptr()) % 16 ? tensor.clone() : tensor;
}

void with_aligned(const Arguments& x, c10::function_ref<void(const Arguments&)> run) {
  run({aligned(x.r), aligned(x.w), aligned(x.k), aligned(x.v), aligned(x.a), aligned(x.b),
       aligned(x.state), x.w0 ? std::optional(aligned(*x.w0)) : std::nullopt, x.elapsed_t, x.mask});
}

// The kernels of one call.
class Launcher {
 public:
  explicit Launcher(const Arguments& x) : job(x.job()), x_(x) {
    if (!job.elapsed || !job.mask || job.T == 1) return;
    taken_ = x.mask->cumsum(1, at::kInt);
    job.taken = taken_.const_data_ptr<int>();
  }

  void general(const char* name, auto... others) const {
    const std::string defines =
        types() + define("SIZE", job.N) + define_type("REAL", arithmetic_type(x_.state));
    const kernels::LaunchShape shape{.grid = {job.B * job.H, 1, 1}, .block = {job.N, 1, 1}};
    kernels::launch(sources().general.with(defines), name, x_.r, shape, job, others...);
  }

  void tuned(const Source& source, const char* name, auto... others) const {
    // More rows to a thread need fewer reads of shared memory, but few heads must fill the GPU.
    const int64_t heads = job.B * job.H, tile = heads > 256 ? 4 : heads > 64 ? 2 : 1;
    const std::string defines = types() + define("TILE", tile) + define("MASKED", bool(x_.mask));
    const kernels::LaunchShape shape{.grid = {heads * 4 / tile, 1, 1}, .block = {job.N, 1, 1}};
    kernels::launch(source.with(defines), name, x_.r, shape, job, others...);
  }

  Job job;

 private:
  std::string types() const {
    return define_type("INPUT", x_.r.scalar_type()) + define_type("LOGIT", x_.w.scalar_type()) +
           define_type("BIAS", (x_.w0 ? *x_.w0 : x_.w).scalar_type()) +
           define_type("STATE", x_.state.scalar_type());
  }

  const Arguments& x_;
  at::Tensor taken_;
};

void tuned_backward(const Arguments& x, In grad_y, at::TensorList grads) {
  const Launcher launcher(x);
  const Job& job = launcher.job;
  const auto floats = [&](at::IntArrayRef sizes) { return x.r.new_empty(sizes, at::kFloat); };
  const at::Tensor u = floats(x.r.sizes()), du = floats(x.r.sizes()), gain = floats(x.r.sizes());
  const at::Tensor anchors = floats({(job.T - 1) / Tuned::kAnchorSteps + 1, x.state.numel()});
  const at::Tensor dw0 = floats({job.B, job.H, Tuned::kChunkSteps, job.N});
  const auto data = [](In tensor) { return tensor.mutable_data_ptr<float>(); };
  const Tuned between{data(u), data(du), data(gain), data(anchors), data(dw0)};
  for (const char* name : {"wkv_inner", "wkv_rows_back", "wkv_columns_back", "wkv_columns_forward"})
    launcher.tuned(sources().backward, name, gradients_in(grads, grad_y), between);
  grads[7].copy_(dw0.sum(at::IntArrayRef{0, 2}).flatten());
}

void general_backward(const Arguments& x, const Gradients& grads) {
  const Launcher launcher(x);
  const Job& job = launcher.job;
  const at::Tensor us = x.r.new_empty(x.r.sizes());
  const at::Tensor scratch =
      x.r.new_empty({job.B * job.H, grads.checkpoints + grads.interval, job.N, job.N});
  launcher.general("wkv_backward", grads, scratch.mutable_data_ptr(), us.mutable_data_ptr());
}

}  // namespace

void Cuda::forward(const Arguments& x, In y) {
  if (!is_tuned(x)) {
    Launcher launcher(x);
    launcher.job.y = y.mutable_data_ptr();
    return launcher.general("wkv_forward");
  }
  with_aligned(x, [&](const Arguments& copy) {
    const at::Tensor result = aligned(y);
    Launcher launcher(copy);
    launcher.job.y = result.mutable_data_ptr();
    launcher.tuned(sources().forward, launcher.job.T == 1 ? "wkv_one_step" : "wkv_sequence");
    if (!result.is_same(y)) y.copy_(result);
    if (!copy.state.is_same(x.state)) x.state.copy_(copy.state);
  });
}

void Cuda::backward(const Arguments& x, In grad_y, at::TensorList grads) {
  if (!is_tuned(x)) return backward_widened(x, grad_y, grads, general_backward);
  with_aligned(x, [&](const Arguments& copy) { tuned_backward(copy, aligned(grad_y), grads); });
}

}  // namespace opsmith::rwkv7
