#include "plan/run/executor.h"

#include <c10/core/CPUAllocator.h>
#include <c10/util/ScopeExit.h>

#include "abi/convert.h"
#include "direct/plain.h"
#include "memory/bytes.h"
#include "plan/record/draws.h"
#include "plan/record/outside.h"
#include "plan/run/binding.h"
#include "plan/run/call.h"
#include "simd/scratch.h"

namespace opsmith::plan {
namespace {

bool is_whole(const View& view, const at::Tensor& tensor) {
  return view.is_opaque ||
         (has_shape(tensor, view) && tensor.storage_offset() * view.item_bytes() == view.offset);
}

bool can_be_overwritten(const at::Tensor& grad, const View& view, int64_t bytes) {
  return grad.defined() && grad.use_count() == 1 && is_whole(view, grad) &&
         !grad.unsafeGetTensorImpl()->autograd_meta() && !grad.is_inference() &&
         grad.storage().use_count() == 1 && grad.storage().resizable() &&
         grad.storage().nbytes() >= size_t(bytes);
}

at::Tensor allocate(const View& view, int64_t bytes) {
  at::Tensor tensor =
      direct::allocate(view.sizes, (bytes + view.item_bytes() - 1) / view.item_bytes(),
                       c10::scalarTypeToTypeMeta(view.dtype));
  return is_whole(view, tensor) ? tensor : tensor_for(view, tensor.storage(), 0);
}

}  // namespace

// The memory of one replay at a time.
class Executor::Workspace {
 public:
  explicit Workspace(const Executor& executor)
      : executor_(executor),
        schedule_(executor.schedule_),
        recording_(schedule_.recording),
        binding_(recording_),
        holders_(recording_.buffers.size()),
        arena_(c10::Storage::use_byte_size_t(), schedule_.arena_bytes, c10::GetCPUAllocator()),
        scratch_(executor.scratch_bytes_),
        saved_(executor.saved_slots_.size()),
        graph_(schedule_, executor.graph_needs_, executor.releases_) {
    for (size_t i = 0; i < holders_.size(); ++i) {
      const Buffer& buffer = recording_.buffers[i];
      if (buffer.kind == Buffer::constant) hold(i, buffer.value);
      if (schedule_.places[i] < 0) continue;
      binding_.bases[i] = static_cast<char*>(arena_.mutable_data()) + schedule_.places[i];
    }
  }

  // It tries a CUDA graph if there is a place for why that failed.
  bool run(at::TensorList inputs, at::Tensor* results, Miss& miss, std::string* graph_failure) {
    if (!binding_.bind(inputs, miss.wants_why ? &miss.why : nullptr)) return false;
    bool is_done = false;
    const auto let_go = c10::make_scope_exit([&] {
      for (const int buffer : executor_.lasting_) holders_[buffer].reset();
      for (size_t i = 0; !is_done && i < executor_.releases_.size(); ++i) release(i);
      stack_.clear();
    });
    const auto take = [&](int buffer, at::Tensor made) { hold(buffer, std::move(made)); };
    const bool ran_as_graph = graph_failure && graph_.run(binding_, take, *graph_failure);
    if (!ran_as_graph && !run_steps(miss)) return false;
    for (size_t i = 0; i < recording_.outputs.size(); ++i)
      results[i] = tensor_of(recording_.outputs[i]);
    apply_effects();
    return is_done = true;
  }

 private:
  void hold(int buffer, at::Tensor tensor) {
    if (tensor.is_cpu() && tensor.has_storage()) {
      binding_.bases[buffer] = static_cast<char*>(const_cast<void*>(tensor.storage().data()));
    }
    holders_[buffer] = std::move(tensor);
  }

  void release(size_t step) {
    for (const int buffer : executor_.releases_[step]) holders_[buffer].reset();
  }

  at::Tensor tensor_of(const View& view) {
    if (view.buffer == kNoBuffer) return tensor_for(view);
    const Buffer& buffer = recording_.buffers[view.buffer];
    if (buffer.kind == Buffer::outside) return binding_.tensor_for(view);
    const at::Tensor& holder = holders_[view.buffer];
    if (const int64_t place = schedule_.places[view.buffer];
        place >= 0 || buffer.kind == Buffer::constant) {
      at::Tensor& kept = fixed_[&view];
      if (!kept.defined()) {
        kept = place >= 0 ? tensor_for(view, arena_, place) : tensor_for(view, holder.storage(), 0);
      }
      return kept;
    }
    if (view.is_opaque || (!buffer.is_resized && is_whole(view, holder))) return holder;
    at::Tensor made = tensor_for(view, holder.storage(), 0);
    if (!made.is_inference() && !holder.is_inference()) {
      made.unsafeGetTensorImpl()->set_version_counter(
          holder.unsafeGetTensorImpl()->version_counter());
    }
    return made;
  }

  void save() {
    for (size_t i = 0; i < saved_.size(); ++i) {
      const View& view = recording_.slots[executor_.saved_slots_[i]].view;
      if (view.is_plain()) {
        const char* const base = binding_.bases[view.buffer];
        saved_[i].bytes.assign(base + view.offset, base + view.end());
      } else {
        saved_[i].copy = binding_.tensor(executor_.saved_slots_[i]).clone();
      }
    }
  }

  void restore() {
    for (size_t i = 0; i < saved_.size(); ++i) {
      const View& view = recording_.slots[executor_.saved_slots_[i]].view;
      if (view.is_plain()) {
        std::ranges::copy(saved_[i].bytes, binding_.bases[view.buffer] + view.offset);
      } else {
        binding_.tensor(executor_.saved_slots_[i]).copy_(saved_[i].copy);
      }
    }
  }

  void prepare_deliveries() {
    for (const auto& [view, slot] : executor_.deliveries_) {
      const int64_t bytes = recording_.buffers[view.buffer].bytes;
      if (slot >= 0 && can_be_overwritten(gradient_of(binding_.tensor(slot)), view, bytes)) {
        const at::Tensor& grad = gradient_of(binding_.tensor(slot));
        grad.storage().mutable_data();  // Memory that a lazy clone shares is copied now.
        native::note_write(grad);
        hold(view.buffer, grad);
      } else {
        hold(view.buffer, allocate(view, bytes));
      }
    }
  }

  bool run_call(size_t index) {
    const Node& node = recording_.nodes[schedule_.steps[index].node];
    return call(
        node, recording_, stack_, [&](const View& view) { return tensor_of(view); },
        [&](int buffer, at::Tensor made) { hold(buffer, std::move(made)); });
  }

  bool run_steps(Miss& miss) {
    const BelowAutograd below_autograd;
    prepare_deliveries();
    save();
    const SavedDraws draws(executor_.saved_generators_);
    const Memory memory{binding_.bases.data(), scratch_.data()};
    const size_t count = schedule_.steps.size();
    size_t i = 0;
    try {
      for (; i < count; ++i) {
        if (i == executor_.guarded_) {
          for (const int slot : executor_.spent_grads_)
            drop(std::move(binding_.tensor(slot).mutable_grad()));
        }
        const Step& step = schedule_.steps[i];
        if (!(step.run ? step.run(memory) : run_call(i))) break;
        release(i);
      }
      if (i == count) return true;
      const Step& step = schedule_.steps[i];
      const std::string name = step.run ? step.title : recording_.nodes[step.node].op->name;
      TORCH_CHECK(i < executor_.undoable_, name, " gave a result of another size than it had");
      miss.cause = step.run ? Miss::data : Miss::guard,
      miss.why = name + " does not give what it did";
    } catch (const std::exception&) {
      if (i >= executor_.undoable_) {
        count_writes();
        throw;
      }
      miss.cause = Miss::error, miss.thrown = std::current_exception();
    }
    restore(), draws.restore();
    return false;
  }

  void count_writes() const {
    for (size_t i = 0; i < recording_.slots.size(); ++i) {
      if (recording_.slots[i].bumps_version) native::note_write(binding_.tensor(i));
    }
  }

  void apply_effects() {
    count_writes();
    // A new gradient may be a view of another tensor's old one, so all are found before any is set.
    grads_.clear();
    for (const Slot& slot : recording_.slots) {
      if (slot.grad_change != Slot::kept) grads_.push_back(tensor_of(slot.grad));
    }
    auto grad = grads_.begin();
    for (size_t i = 0; i < recording_.slots.size(); ++i) {
      const Slot& slot = recording_.slots[i];
      if (slot.source == Slot::gradient) break;
      const at::Tensor& tensor = binding_.tensor(i);
      if (slot.ends_requiring_grad != slot.requires_grad)
        tensor.set_requires_grad(!slot.requires_grad);
      if (slot.grad_change != Slot::kept)
        drop(std::exchange(tensor.mutable_grad(), std::move(*grad++)));
    }
  }

  struct Saved {
    std::vector<char> bytes;
    at::Tensor copy;
  };

  const Executor& executor_;
  const Schedule& schedule_;
  const Recording& recording_;
  Binding binding_;
  std::vector<at::Tensor> holders_, grads_;
  c10::Storage arena_;
  simd::Scratch scratch_;
  std::vector<Saved> saved_;
  std::unordered_map<const View*, at::Tensor> fixed_;
  torch::jit::Stack stack_;
  CudaGraph graph_;
};

Executor::Executor(Schedule schedule, bool optimize)
    : schedule_(std::move(schedule)),
      graph_needs_(schedule_),
      graph_obstacle_(optimize ? graph_needs_.obstacle : "it is not optimised") {
  find_undo();
  find_lifetimes();
}

Executor::~Executor() = default;

void Executor::find_undo() {
  const Recording& recording = schedule_.recording;
  const std::vector<Step>& steps = schedule_.steps;
  for (size_t i = 0; i < steps.size(); ++i) {
    if (steps[i].may_decline) guarded_ = i + 1;
  }
  std::vector<bool> is_saved(recording.buffers.size()), is_grad = is_saved;
  for (const Slot& slot : recording.slots) {
    if (slot.grad.buffer != kNoBuffer) is_grad[slot.grad.buffer] = true;
  }
  for (undoable_ = 0; undoable_ < steps.size(); ++undoable_) {
    const Step& step = steps[undoable_];
    const bool draws = step.kind == Step::call && recording.nodes[step.node].is_random();
    const auto is_for_good = [&](int buffer) {
      return recording.buffers[buffer].kind == Buffer::outside || (is_grad[buffer] && step.run);
    };
    if (undoable_ >= guarded_ && (draws || std::ranges::any_of(step.writes, is_for_good))) break;
    for (const int buffer : step.writes) is_saved[buffer] = true;
    if (!draws) continue;
    const at::Generator generator = generator_of(recording.nodes[step.node]);
    if (!std::ranges::count(saved_generators_, generator)) saved_generators_.push_back(generator);
  }
  for (size_t i = 0; i < recording.slots.size(); ++i) {
    const int buffer = recording.slots[i].view.buffer;
    if (buffer != kNoBuffer && is_saved[buffer]) saved_slots_.push_back(i);
  }
}

void Executor::find_lifetimes() {
  const Recording& recording = schedule_.recording;
  const std::vector<Step>& steps = schedule_.steps;
  const size_t count = recording.buffers.size();
  std::vector<size_t> first_write(count, steps.size()), last_use(count);
  std::vector<bool> is_called(count), is_delivered(count), lasts = schedule_.lasting();
  for (size_t i = 0; i < steps.size(); ++i) {
    scratch_bytes_ = std::max(scratch_bytes_, steps[i].scratch_bytes);
    for (const int buffer : steps[i].reads) last_use[buffer] = i;
    for (const int buffer : steps[i].writes) {
      last_use[buffer] = i, first_write[buffer] = std::min(first_write[buffer], i);
    }
    if (steps[i].kind != Step::call) continue;
    for (const int buffer : recording.nodes[steps[i].node].made) is_called[buffer] = true;
  }
  releases_.resize(steps.size());
  for (size_t buffer = 0; buffer < count; ++buffer) {
    if (recording.buffers[buffer].kind != Buffer::made) continue;
    if (lasts[buffer]) lasting_.push_back(buffer);
    if (!lasts[buffer] && is_called[buffer]) releases_[last_use[buffer]].push_back(buffer);
  }

  const auto deliver = [&](const View& view, int slot) {
    if (view.buffer == kNoBuffer || recording.buffers[view.buffer].kind != Buffer::made ||
        is_called[view.buffer] || is_delivered[view.buffer]) {
      return false;
    }
    is_delivered[view.buffer] = true;
    deliveries_.push_back({view, slot >= 0 && first_write[view.buffer] >= guarded_ ? slot : -1});
    return true;
  };
  std::vector<bool> is_grad_read(recording.slots.size());
  for (const Slot& slot : recording.slots) {
    if (slot.source == Slot::gradient) is_grad_read[slot.index] = true;
  }
  for (int i = 0; i < std::ssize(recording.slots); ++i) {
    const Slot& slot = recording.slots[i];
    if (slot.grad_change == Slot::kept) continue;
    const bool is_spent = slot.has_grad && !is_grad_read[i] && !is_grad_read[slot.first];
    if (!deliver(slot.grad, is_spent ? i : -1) && is_spent) spent_grads_.push_back(i);
  }
  for (const View& output : recording.outputs) deliver(output, -1);
}

bool Executor::run(at::TensorList inputs, at::Tensor* results, Miss& miss) const {
  std::unique_ptr<Workspace> workspace;
  bool tries_graph = false;
  {
    const std::scoped_lock lock(mutex_);
    tries_graph = graph_needs_.device && graph_obstacle_.empty();
    if (!idle_.empty()) workspace = std::move(idle_.back()), idle_.pop_back();
  }
  if (!workspace) workspace = std::make_unique<Workspace>(*this);
  std::string failure;
  const bool has_run = workspace->run(inputs, results, miss, tries_graph ? &failure : nullptr);
  const std::scoped_lock lock(mutex_);
  if (!failure.empty()) graph_obstacle_ = failure;
  idle_.push_back(std::move(workspace));
  return has_run;
}

std::string Executor::text() const {
  if (!graph_needs_.device) return text_of(schedule_);
  const std::scoped_lock lock(mutex_);
  const std::string verdict = graph_obstacle_.empty() ? "yes" : "no, since " + graph_obstacle_;
  return "CUDA graph: " + verdict + '\n' + text_of(schedule_);
}

}  // namespace opsmith::plan
