#include "plan/record/session.h"

#include <ATen/autocast_mode.h>
#include <torch/library.h>

#include "abi/callbacks.h"
#include "abi/refusal.h"
#include "plan/record/conduct.h"
#include "plan/record/substitutes.h"

namespace opsmith::plan {
namespace {

using torch::jit::Stack;

void record(const c10::OperatorHandle& op, c10::DispatchKeySet keys, Stack* stack) {
  auto* const recorder = static_cast<Recorder*>(recording::watcher());
  // libtorch works out some shapes on meta tensors, with kernels that may be Python's.
  const bool is_shape_work = keys.has_backend(c10::BackendComponent::MetaBit) &&
                             !op.operator_name().name.starts_with("aten::");
  if (!recorder || is_shape_work || op.operator_name().name.starts_with("profiler::")) {
    return op.redispatchBoxed(below(recording::kKey, keys), stack);
  }
  if (!is_composite(op, keys)) return recorder->record(op, keys, *stack);
  op.callBoxedForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd, *stack);
}

// On first use, so that loading the library registers nothing.
void register_fallbacks() {
  // Never destroyed, since that would remove the kernels.
  static auto* volatile libraries = new std::list<torch::Library>;
  const auto library = [](const char* space, c10::DispatchKey key) -> torch::Library& {
    return libraries->emplace_back(torch::Library::IMPL, space, key, __FILE__, __LINE__);
  };
  using Function = torch::CppFunction;
  library("_", recording::kKey).fallback(Function::makeFromBoxedFunction<record>());
  library("_", kWholeKey).fallback(Function::makeFallthrough());
  register_substitutes(library("aten", kWholeKey));
}

void include_keys(bool is_included) {
  for (const c10::DispatchKey key : {recording::kKey, kWholeKey}) {
    c10::impl::tls_set_dispatch_key_included(key, is_included);
  }
  safety::note_recording(is_included);
}

}  // namespace

bool can_record() {
  return c10::default_included_set.isSupersetOf(c10::impl::tls_local_dispatch_key_set().included_);
}

Session::Session(at::TensorList inputs, const Session* earlier, bool is_quiet) {
  TORCH_CHECK(can_record(), "a recording cannot begin inside another, or under a dispatch mode");
  [[maybe_unused]] static const bool is_registered = (register_fallbacks(), true);
  // A guard of PyTorch's that a traceback kept alive can put back the pause of an earlier
  // recording.
  recording::set_paused(false);
  recorder_ = std::make_shared<Recorder>(inputs, earlier ? &earlier->recorder_->draws() : nullptr,
                                         is_quiet);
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
  return recorder_->finish(outputs);
}

}  // namespace opsmith::plan
