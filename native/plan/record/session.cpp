#include "plan/record/session.h"

#include <ATen/autocast_mode.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/equal.h>
#include <torch/library.h>

#include "abi/refusal.h"
#include "plan/record/conduct.h"

namespace opsmith::plan {
namespace {

using torch::jit::Stack;

// Another unused key, above autograd, where ops are still whole.
constexpr c10::DispatchKey kWholeKey = c10::DispatchKey::DeferredInit;

c10::DispatchKeySet below(c10::DispatchKey key, c10::DispatchKeySet keys) {
  return keys & c10::DispatchKeySet(c10::DispatchKeySet::FULL_AFTER, key);
}

void record(const c10::OperatorHandle& op, c10::DispatchKeySet keys, Stack* stack) {
  auto* const recorder = static_cast<Recorder*>(recording::watcher());
  if (!recorder || op.operator_name().name.starts_with("profiler::")) {
    return op.redispatchBoxed(below(recording::kKey, keys), stack);
  }
  if (!is_composite(op, keys)) return recorder->record(op, keys, *stack);
  op.callBoxedForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd, *stack);
}

// These read integers through raw pointers, before any part of them is dispatched.
constexpr const char* kReadLengths[] = {"ctc_loss.Tensor",
                                        "tensor_split.tensor_indices_or_sections",
                                        "lstm.data",
                                        "gru.data",
                                        "rnn_tanh.data",
                                        "rnn_relu.data",
                                        "_pad_packed_sequence",
                                        "_pack_padded_sequence",
                                        "_pack_padded_sequence_backward"};

void guard_lengths(const c10::OperatorHandle& op, c10::DispatchKeySet keys, Stack* stack) {
  const auto& declared = op.schema().arguments();
  for (size_t i = 0; i < declared.size() && recording::watcher(); ++i) {
    const std::string& name = declared[i].name();
    if (!name.ends_with("lengths") && name != "batch_sizes" && !name.starts_with("tensor_"))
      continue;
    const at::Tensor& lengths = torch::jit::peek(*stack, i, declared.size()).toTensor();
    const at::Tensor literal = recording::exposed(at::empty(lengths.sizes(), lengths.options()));
    recording::Unseen(), literal.copy_(lengths);
    at::equal(lengths, literal);
  }
  op.redispatchBoxed(below(kWholeKey, keys), stack);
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

// On first use, so that loading the library registers nothing.
void register_fallbacks() {
  const auto library = [](const char* space, c10::DispatchKey key) -> torch::Library& {
    return *new torch::Library(torch::Library::IMPL, space, key, __FILE__, __LINE__);
  };
  using Function = torch::CppFunction;
  library("_", recording::kKey).fallback(Function::makeFromBoxedFunction<record>());
  library("_", kWholeKey).fallback(Function::makeFallthrough());
  torch::Library& whole = library("aten", kWholeKey);
  whole.impl("one_hot", Function::makeFromBoxedFunction<one_hot>());
  for (const char* name : kReadLengths) {
    whole.impl(name, Function::makeFromBoxedFunction<guard_lengths>());
  }
}

void include_keys(bool is_included) {
  for (const c10::DispatchKey key : {recording::kKey, kWholeKey}) {
    c10::impl::tls_set_dispatch_key_included(key, is_included);
  }
}

}  // namespace

bool can_record() {
  return c10::default_included_set.isSupersetOf(c10::impl::tls_local_dispatch_key_set().included_);
}

Session::Session(at::TensorList inputs, const Hindsight* earlier, bool is_quiet) {
  TORCH_CHECK(can_record(), "a recording cannot begin inside another, or under a dispatch mode");
  [[maybe_unused]] static const bool is_registered = (register_fallbacks(), true);
  recorder_ = std::make_shared<Recorder>(inputs, earlier, is_quiet);
  // A cast that autocast has kept would pass for state.
  at::autocast::clear_cache();
  before_ = c10::ThreadLocalDebugInfo::current();
  c10::ThreadLocalDebugInfo::_push(OPSMITH_RECORDING_SLOT, recorder_);
  include_keys(true);
  thread_ = std::this_thread::get_id();
}

Session::~Session() {
  if (thread_ == std::this_thread::get_id()) stop();
}

void Session::stop() {
  if (thread_ == std::thread::id()) return;
  TORCH_CHECK(thread_ == std::this_thread::get_id(),
              "a recording ends on the thread that began it");
  include_keys(false);
  c10::ThreadLocalDebugInfo::_forceCurrentDebugInfo(std::move(before_));
  at::autocast::clear_cache();
  thread_ = {};
}

Recording Session::finish(std::vector<at::Tensor>& outputs) {
  TORCH_CHECK(thread_ != std::thread::id(), "this recording has ended");
  TORCH_CHECK(thread_ == std::this_thread::get_id(),
              "a recording ends on the thread that began it");
  try {
    recorder_->note_gradients();
    for (at::Tensor& output : outputs) output = recorder_->delivered(output);
  } catch (const std::exception&) {
    stop();
    throw;
  }
  stop();
  return recorder_->finish(outputs, hindsight_);
}

}  // namespace opsmith::plan
