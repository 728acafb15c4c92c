#include "plan/run/cuda_graph.h"

#include <ATen/ops/_foreach_copy.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>

#include "abi/refusal.h"
#include "plan/run/call.h"

#ifdef OPSMITH_WITH_CUDA
#include "cuda/replay.h"
#endif

namespace opsmith::plan {
namespace {

// With fewer calls, the copies in and out take as many launches as the graph saves. With more
// memory, kernels outlast their launches anyway, and a graph never gives its memory back.
constexpr size_t kFewestCalls = 4;
constexpr int64_t kMostGraphBytes = 1 << 30;

// These call libraries that work on the host, or keep plans of their own which a graph may outlive.
bool is_uncapturable(std::string_view stem) {
  const auto begins = [&](std::string_view start) { return stem.starts_with(start); };
  const bool is_norm = stem == "linalg_vector_norm" || stem == "linalg_cross";
  return !is_norm && std::ranges::any_of(std::array{"linalg_", "_linalg_", "cholesky", "_cholesky",
                                                    "triangular_solve", "geqrf", "ormqr", "_fft_",
                                                    "_cudnn_rnn", "_cudnn_ctc", "_ctc_"},
                                         begins);
}

// What keeps a call out of a graph, or null.
const char* graph_obstacle_of(const Node& node) {
  if (node.is_guard()) return "is a guard";
  if (node.op->stem.empty() && !node.op->name.starts_with("opsmith::"))
    return "may do work that CUDA does not see";
  if (is_uncapturable(node.op->stem)) return "calls a library that cannot be captured";
  for (const Value& argument : node.arguments) {
    if (argument.constant.isGenerator()) return "has a generator of its own";
  }
  return nullptr;
}

// The dtype in which an optimiser's kernel takes this argument from the device, if it is its rate.
std::optional<at::ScalarType> rate_dtype(const Node& node, const Value& argument) {
  const int position = &argument - node.arguments.data();
  const std::vector<View>& updated = node.arguments[0].views;
  if (updated.empty() || !updated[0].device.is_cuda()) return std::nullopt;
  const at::ScalarType dtype = updated[0].dtype;
  if (is_among(node.op->stem, {"_fused_adam", "_fused_adamw", "_fused_sgd"}) &&
      position == node.op->position("lr") && dtype != at::kDouble) {
    return at::kFloat;
  }
  if (node.op->stem == "addcmul" && position == node.op->position("tensor2") &&
      node.arguments[0].is_written && (dtype == at::kFloat || dtype == at::kDouble)) {
    return dtype;
  }
  return std::nullopt;
}

}  // namespace

GraphNeeds::GraphNeeds(const Schedule& schedule) {
  const Recording& recording = schedule.recording;
  const auto object = [&](const auto&... parts) {
    if (obstacle.empty()) obstacle = text(parts...);
  };
  std::vector<bool> is_used(recording.buffers.size());
  for (const Step& step : schedule.steps) {
    if (step.kind != Step::call) {
      object("some steps run on the host");
      continue;
    }
    const Node& node = recording.nodes[step.node];
    if (const char* const why = graph_obstacle_of(node)) object(node.op->name, ' ', why);
    const auto note = [&](const View& view, const Value& value, bool is_result) {
      const Buffer& buffer = recording.buffers[view.buffer];
      if (view.is_opaque || buffer.is_resized) object("a tensor is sparse, or is resized");
      if (view.device.is_cuda()) {
        if (device.value_or(view.device) != view.device) object("it uses several devices");
        device = view.device, is_used[view.buffer] = true;
      } else if (is_result || value.is_written || view.dim() > 0) {
        object(node.op->name, " has a tensor on the host");
      } else if (buffer.kind == Buffer::outside) {
        const auto dtype = rate_dtype(node, value);
        if (dtype && at::isFloatingType(view.dtype)) return rates.push_back({&view, *dtype});
        built_in.push_back(&view);
      }
    };
    for_each_view(node.arguments, [&](auto& view, auto& value) { note(view, value, false); });
    for_each_view(node.results, [&](auto& view, auto& value) { note(view, value, true); });
  }

  std::vector<bool> stays(recording.buffers.size());
  for (const Slot& slot : recording.slots) {
    if (slot.view.buffer != kNoBuffer && (slot.source != Slot::input || slot.is_written))
      stays[slot.view.buffer] = true;
  }
  const std::vector<bool> lasts = schedule.lasting();
  int64_t bytes = 0;
  for (size_t i = 0; i < is_used.size(); ++i) {
    const Buffer& buffer = recording.buffers[i];
    if (!is_used[i] || buffer.kind == Buffer::constant) continue;
    if (buffer.kind == Buffer::outside) (stays[i] ? in_place : copied_in).push_back(i);
    if (buffer.kind == Buffer::made && lasts[i]) copied_out.push_back(i);
    if (!stays[i]) bytes += buffer.bytes;
  }
  if (schedule.steps.size() < kFewestCalls) object("it has under ", kFewestCalls, " calls");
  if (bytes > kMostGraphBytes) object("its arguments and what it makes take over 1 GiB");
}

#ifdef OPSMITH_WITH_CUDA

std::string CudaGraph::conditions_of(const Binding& binding) const {
  std::string conditions;
  const auto add = [&](const auto& value) {
    conditions.append(reinterpret_cast<const char*>(&value), sizeof value);
  };
  for (const int buffer : needs_.in_place) add(binding.bases[buffer]);
  for (const View* view : needs_.built_in)
    conditions.append(binding.bases[view->buffer] + view->offset, view->item_bytes());
  const at::Context& settings = at::globalContext();
  add(settings.float32Precision(at::Float32Backend::CUDA, at::Float32Op::MATMUL));
  add(settings.float32Precision(at::Float32Backend::CUDA, at::Float32Op::CONV));
  add(settings.deterministicAlgorithms()), add(settings.deterministicCuDNN());
  return conditions;
}

void CudaGraph::enqueue(const Binding& binding) {
  const Recording& recording = schedule_.recording;
  const at::TensorOptions on_device(*needs_.device);
  std::vector<at::Tensor> holders(recording.buffers.size());
  for (const int buffer : needs_.copied_in) {
    holders[buffer] = at::empty({recording.buffers[buffer].bytes}, on_device.dtype(at::kByte));
    inputs_.push_back(holders[buffer]);
  }
  // One tensor serves every use of a rate in one dtype.
  std::map<std::tuple<int, int64_t, at::ScalarType>, at::Tensor> shared;
  std::unordered_map<const View*, at::Tensor> rates;
  for (const auto& [view, dtype] : needs_.rates) {
    const auto [place, is_new] = shared.try_emplace({view->buffer, view->offset, dtype});
    if (is_new) place->second = at::empty({}, on_device.dtype(dtype));
    rates_.push_back(is_new ? place->second : at::Tensor()), rates[view] = place->second;
  }
  rate_values_.assign(rates_.size(), NAN);

  const auto tensor_of = [&](const View& view) {
    if (const auto rate = rates.find(&view); rate != rates.end()) return rate->second;
    const Buffer& buffer = recording.buffers[view.buffer];
    const at::Tensor& holder =
        buffer.kind == Buffer::constant ? buffer.value : holders[view.buffer];
    return holder.defined() ? tensor_for(view, holder.storage(), 0) : binding.tensor_for(view);
  };
  torch::jit::Stack stack;
  for (size_t i = 0; i < schedule_.steps.size(); ++i) {
    const Node& node = recording.nodes[schedule_.steps[i].node];
    TORCH_CHECK(call(node, recording, stack, tensor_of,
                     [&](int buffer, at::Tensor made) { holders[buffer] = std::move(made); }),
                node.op->name, " gave a result of another size than it had");
    for (const int buffer : releases_[i]) holders[buffer].reset();
  }
  for (const int buffer : needs_.copied_out) {
    const int64_t bytes = recording.buffers[buffer].bytes, unit = bytes % 4 ? 1 : 4;
    const View whole{buffer,        0, {bytes / unit}, {1}, unit == 4 ? at::kInt : at::kByte,
                     *needs_.device};
    outputs_.push_back(tensor_of(whole));
  }
}

void CudaGraph::replay(const Binding& binding, c10::function_ref<void(int, at::Tensor)> take) {
  c10::SmallVector<cuda::Replay::Copy, 8> copies;
  for (size_t i = 0; i < inputs_.size(); ++i) {
    copies.push_back(
        {inputs_[i].mutable_data_ptr(), binding.bases[needs_.copied_in[i]], inputs_[i].nbytes()});
  }
  std::vector<at::Tensor> results;
  for (const at::Tensor& output : outputs_) results.push_back(at::empty_like(output));
  const auto set_rates = [&] {
    for (size_t i = 0; i < rates_.size(); ++i) {
      if (!rates_[i].defined()) continue;
      const double rate = binding.tensor_for(*needs_.rates[i].view).item<double>();
      if (rate != rate_values_[i]) rates_[i].fill_(rate), rate_values_[i] = rate;
    }
  };
  replay_->run(copies, set_rates, [&] {
    if (!results.empty()) at::_foreach_copy_(results, outputs_);
  });
  for (size_t i = 0; i < results.size(); ++i) take(needs_.copied_out[i], std::move(results[i]));
}

bool CudaGraph::run(const Binding& binding, c10::function_ref<void(int, at::Tensor)> take,
                    std::string& failure) {
  // Past this many, whatever keeps changing would cost more in captures than graphs save.
  constexpr int kMostCaptures = 8;
  if (cuda::is_capturing(needs_.device->index())) return false;
  const BelowAutograd below_autograd;
  const std::string conditions = conditions_of(binding);
  if (!replay_ || conditions != captured_under_) {
    // The call before has made this thread's handles for cuBLAS and cuDNN, as a capture may not.
    const std::thread::id thread = std::this_thread::get_id();
    const bool is_steady = conditions == last_missed_under_ && thread == last_missed_on_;
    last_missed_under_ = conditions, last_missed_on_ = thread;
    if (!is_steady || captures_ == kMostCaptures) return false;
    ++captures_;
    const auto forget = [&] { inputs_.clear(), outputs_.clear(), rates_.clear(), replay_.reset(); };
    forget();
    try {
      replay_ = std::make_shared<cuda::Replay>(needs_.device->index(), [&] { enqueue(binding); });
    } catch (const std::exception& error) {
      const std::string_view message = error.what();
      failure = text("its capture failed: ", message.substr(0, message.find('\n')));
      forget();
      return false;
    }
    captured_under_ = conditions;
  }
  last_missed_on_ = {};
  replay(binding, take);
  return true;
}

#else

bool CudaGraph::run(const Binding&, c10::function_ref<void(int, at::Tensor)>, std::string&) {
  return false;
}

#endif

}  // namespace opsmith::plan
