#include "plan/record/substitutes.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/equal.h>
#include <ATen/ops/full_like.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/where.h>
#include <torch/version.h>

#include "plan/record/recorder.h"

namespace opsmith::plan {
namespace {

using torch::jit::Stack;

// These read lengths through raw pointers, and fill tensors from them in the same way.
constexpr const char* kReadLengths[] = {"ctc_loss.Tensor",
                                        "ctc_loss.IntList",
                                        "tensor_split.tensor_indices_or_sections",
                                        "lstm.data",
                                        "gru.data",
                                        "rnn_tanh.data",
                                        "rnn_relu.data",
                                        "_pad_packed_sequence",
                                        "_pack_padded_sequence",
                                        "_pack_padded_sequence_backward"};

void guard_lengths(const c10::OperatorHandle& op, c10::DispatchKeySet keys, Stack* stack) {
  auto* const recorder = static_cast<Recorder*>(recording::watcher());
  if (!recorder) return op.redispatchBoxed(below(kWholeKey, keys), stack);
  const Recorder::FillsLiterals fills_literals(*recorder);
  const auto& declared = op.schema().arguments();
  for (size_t i = 0; i < declared.size(); ++i) {
    const std::string& name = declared[i].name();
    const c10::IValue& given = torch::jit::peek(*stack, i, declared.size());
    const bool is_read =
        name.ends_with("lengths") || name == "batch_sizes" || name.starts_with("tensor_");
    if (!is_read || !given.isTensor()) continue;
    const at::Tensor literal = at::empty(given.toTensor().sizes(), given.toTensor().options());
    recording::Unseen(), literal.copy_(given.toTensor());
    at::equal(given.toTensor(), literal);
  }
  op.redispatchBoxed(below(kWholeKey, keys), stack);
}

// For one sample, the same draws and the same steps as libtorch's, in ops that a plan can fuse.
void multinomial(const c10::OperatorHandle& op, c10::DispatchKeySet keys, Stack* stack) {
  const at::Tensor given = torch::jit::peek(*stack, 0, 4).toTensor();
  const auto is_valid = [](const at::Tensor& p) {
    const at::Tensor is_usable =
        p.amin(-1).ge(0).logical_and(p.amax(-1).lt(INFINITY)).logical_and(p.amax(-1).gt(0));
    return is_usable.all().item<bool>();
  };
  const bool is_plain = recording::watcher() && torch::jit::peek(*stack, 1, 4).toInt() == 1 &&
                        given.is_cpu() &&
                        (given.dtype() == at::kFloat || given.dtype() == at::kDouble) &&
                        given.layout() == at::kStrided && (given.dim() == 1 || given.dim() == 2) &&
                        given.numel() > 0 && given.size(-1) <= 1 << 24;
  if (!is_plain || !is_valid(given.detach()))
    return op.redispatchBoxed(below(kWholeKey, keys), stack);
  const at::Tensor times =
      at::empty_like(given).exponential_(1, stack->back().toOptional<at::Generator>());
  torch::jit::drop(*stack, 4);
  stack->emplace_back(given.detach().div(times).argmax(-1, /*keepdim=*/true));
}

// Only whether it is zero needs a guard.
void is_nonzero(const c10::OperatorHandle& op, c10::DispatchKeySet keys, Stack* stack) {
  const at::Tensor given = stack->back().toTensor();
  if (given.numel() == 1 && given.dtype() != at::kBool && !given.is_sparse())
    stack->back() = given.ne(0);
  op.redispatchBoxed(below(kWholeKey, keys), stack);
}

// Where no gradient is needed, libtorch's has a kernel that is no op.
void max_pool1d(const c10::OperatorHandle&, c10::DispatchKeySet, Stack* stack) {
  static const auto op =
      c10::Dispatcher::singleton().findSchemaOrThrow("aten::max_pool1d_with_indices", "");
  op.callBoxed(stack);
  stack->pop_back();
}

// libtorch's reads the smallest and the largest class, and a guard on those would seldom hold.
void one_hot(const c10::OperatorHandle& op, c10::DispatchKeySet keys, Stack* stack) {
  const at::Tensor classes = torch::jit::peek(*stack, 0, 2).toTensor();
  const int64_t count = stack->back().toInt();
  const bool is_plain = recording::watcher() && count > 0 && classes.dtype() == at::kLong;
  if (!is_plain || classes.lt(0).logical_or(classes.ge(count)).any().item<bool>()) {
    return op.redispatchBoxed(below(kWholeKey, keys), stack);
  }
  torch::jit::drop(*stack, 2);
  stack->emplace_back(classes.unsqueeze(-1).eq(at::arange(count, classes.options())).to(at::kLong));
}

// From torch 2.14, libtorch's picks its two neighbours through raw pointers. This sorts.
template <bool kSkipsNan>
void quantile(const c10::OperatorHandle& op, c10::DispatchKeySet keys, Stack* stack) {
  const Stack given = torch::jit::last(*stack, 5).vec();
  const bool is_recorded = recording::watcher();
  recording::Unseen(), op.redispatchBoxed(below(kWholeKey, keys), stack);
  if (!is_recorded) return;
  const at::Tensor& self = given[0].toTensor();
  const at::Tensor q = given[1].isTensor() ? given[1].toTensor()
                                           : at::scalar_tensor(given[1].toDouble(), self.options());
  if (given[1].isTensor()) q.ge(0).logical_and(q.le(1)).all().item<bool>();  // A guard.
  const at::Tensor rows =
      given[2].isNone() || self.dim() == 0 ? self.flatten() : self.movedim(given[2].toInt(), -1);
  const at::Tensor sorted = std::get<0>(rows.sort()), nans = sorted.isnan().sum(-1, true);
  const int64_t last = sorted.size(-1) - 1;
  const at::Tensor shares = q.flatten().to(at::kDouble);
  // NaN sorts last.
  at::Tensor ranks = kSkipsNan ? (shares * (last - nans)).clamp_min(0)
                               : at::where(nans.gt(0), double(last), shares * last);
  const std::string& way = given[4].toStringRef();
  if (way == "lower") ranks = ranks.floor();
  if (way == "higher") ranks = ranks.ceil();
  if (way == "nearest") ranks = ranks.round();
  const at::Tensor lower = ranks.to(at::kLong);
  at::Tensor found = sorted.gather(-1, lower);
  if (way == "linear" || way == "midpoint") {
    const at::Tensor upper = sorted.gather(-1, ranks.ceil().to(at::kLong));
    found = found.lerp(
        upper, way == "linear" ? (ranks - lower).to(found.dtype()) : at::full_like(found, 0.5));
  }
  stack->back() = found.movedim(-1, 0).reshape(stack->back().toTensor().sizes());
}

}  // namespace

void register_substitutes(torch::Library& whole) {
  using Function = torch::CppFunction;
  whole.impl("one_hot", Function::makeFromBoxedFunction<one_hot>());
  whole.impl("is_nonzero", Function::makeFromBoxedFunction<is_nonzero>());
  whole.impl("multinomial", Function::makeFromBoxedFunction<multinomial>());
  whole.impl("max_pool1d", Function::makeFromBoxedFunction<max_pool1d>());
  if (TORCH_VERSION_MINOR >= 14) {
    for (const std::string name : {"quantile", "quantile.scalar"}) {
      whole.impl(name.c_str(), Function::makeFromBoxedFunction<quantile<false>>());
      whole.impl(("nan" + name).c_str(), Function::makeFromBoxedFunction<quantile<true>>());
    }
  }
  for (const char* name : kReadLengths) {
    whole.impl(name, Function::makeFromBoxedFunction<guard_lengths>());
  }
}

}  // namespace opsmith::plan
