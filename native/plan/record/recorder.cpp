#include "plan/record/recorder.h"

#include <torch/csrc/autograd/function.h>
#include <torch/csrc/autograd/functions/accumulate_grad.h>

#include "abi/guard.h"
#include "abi/refusal.h"
#include "plan/record/conduct.h"

namespace opsmith::plan {
namespace {

bool has_memory(const at::Tensor& tensor) {
  return tensor.defined() && tensor.layout() == at::kStrided && !tensor.is_meta() &&
         !tensor.is_nested() && !tensor._is_zerotensor() && tensor.has_storage();
}

Value::Kind kind_of(const c10::IValue& value) {
  if (value.isTensor()) return Value::tensor;
  if (value.isTensorList()) return Value::tensors;
  return value.isOptionalTensorList() ? Value::optional_tensors : Value::literal;
}

Value value_of(const c10::IValue& given, c10::function_ref<View(const at::Tensor&)> view_of) {
  Value value{kind_of(given)};
  if (value.kind == Value::literal) value.constant = given;
  for_each_tensor(given, [&](const at::Tensor& tensor) { value.views.push_back(view_of(tensor)); });
  return value;
}

// Whether this is an `out` that the op has given another shape.
bool is_reshaped_output(const Node& node, const at::Tensor& result, int buffer) {
  if (node.op->changes_shape_only || result.numel() == 0) return false;
  bool has_out = false, is_as_given = false;
  for (const Value& argument : node.arguments) {
    has_out |= argument.is_written;
    for (const View& view : argument.views) {
      is_as_given |= argument.is_written && view.buffer == buffer && has_shape(result, view);
    }
  }
  return has_out && !is_as_given;
}

void mark_written_slots(Recording& recording) {
  std::vector<bool> is_written(recording.buffers.size()), is_counted = is_written;
  for (const Node& node : recording.nodes) {
    for_each_view(node.arguments, [&](const View& view, const Value& value) {
      if (!value.is_written) return;
      is_written[view.buffer] = true;
      if (is_declared_write(*node.op, &value - node.arguments.data()))
        is_counted[view.buffer] = true;
    });
  }
  for (Slot& slot : recording.slots) {
    if (slot.view.buffer == kNoBuffer) continue;
    slot.is_written = is_written[slot.view.buffer],
    slot.bumps_version = is_counted[slot.view.buffer];
  }
}

// Marks where a graph that was built before the recording begins. Autograd cannot remove a hook,
// so it stays, and does nothing once the recording has ended.
struct Border : torch::autograd::FunctionPreHook {
  explicit Border(std::weak_ptr<void> is_active) : is_active(std::move(is_active)) {}

  torch::autograd::variable_list operator()(const torch::autograd::variable_list& grads) override {
    if (!is_active.expired()) {
      recording::forbid("a gradient flows into a graph that was built outside the function");
    }
    return grads;
  }

  std::weak_ptr<void> is_active;
};

}  // namespace

Recorder::Recorder(at::TensorList inputs, const Draws* earlier, bool is_quiet)
    : is_quiet_(is_quiet) {
  recording_.modes = Modes::now(), recording_.inputs = inputs.size();
  draws_.start(earlier);
  for (const at::Tensor& input : inputs) {
    TORCH_CHECK_TYPE(!input.key_set().has(c10::DispatchKey::Python) && !input.is_nested(),
                     "a plan cannot take a nested tensor, or a subclass that dispatches in Python");
  }
  for (size_t i = 0; i < inputs.size(); ++i) sight(inputs[i], Slot::input, i);
}

void Recorder::refuse(const std::string& reason) {
  if (is_quiet_) return obstruct(reason);
  const std::scoped_lock lock(mutex_);
  if (refusal_.empty()) refusal_ = reason;
  throw Failure(OPSMITH_ERROR_CODE_RUNTIME, "cannot be captured: " + reason);
}

void Recorder::obstruct(const std::string& reason) {
  const std::scoped_lock lock(mutex_);
  if (recording_.obstacle.empty()) recording_.obstacle = reason;
}

Recorder::Made* Recorder::made_for(const at::Tensor& tensor) {
  if (!has_memory(tensor)) return nullptr;
  const auto found = made_.find(tensor.storage().unsafeGetStorageImpl());
  return found == made_.end() ? nullptr : &found->second;
}

bool Recorder::is_in_made_memory(const at::Tensor& tensor) const {
  const auto address = reinterpret_cast<uintptr_t>(tensor.storage().data());
  return std::ranges::any_of(made_, [&](const auto& each) {
    const auto storage = each.second.storage.lock();
    return storage && address - reinterpret_cast<uintptr_t>(storage->data()) < storage->nbytes();
  });
}

bool Recorder::is_outside(const at::Tensor& tensor) {
  return outside_.has(tensor) ||
         (!made_for(tensor) && !derived_.contains(tensor.unsafeGetTensorImpl()));
}

void Recorder::sight(const at::Tensor& tensor, Slot::Source source, int index) {
  if (source == Slot::input || !outside_.has(tensor)) {
    outside_.add(tensor, source, index, recording_);
    if (has_memory(tensor) && !tensor.storage().resizable() && is_in_made_memory(tensor)) {
      refuse("a tensor shares the memory of another in a way that a plan cannot see, as by DLPack");
    }
    if (tensor._fw_grad(0).defined()) obstruct("a tensor has a forward derivative");
    if (tensor.requires_grad() && !tensor.is_leaf()) {
      tensor.grad_fn()->add_pre_hook(std::make_unique<Border>(is_active_));
    }
  }
  outside_[tensor].is_used = true;
}

void Recorder::touch(const at::Tensor& tensor) {
  const std::scoped_lock lock(mutex_);
  const recording::Unseen unseen;
  // What a wrapper holds is seen when an op uses it.
  const c10::DispatchKeySet wrappers(
      {c10::DispatchKey::Python, c10::DispatchKey::FuncTorchGradWrapper,
       c10::DispatchKey::FuncTorchBatched, c10::DispatchKey::Functionalize,
       c10::DispatchKey::NestedTensor});
  if (tensor.key_set().has(c10::DispatchKey::Python) && tensor.requires_grad() &&
      tensor.is_leaf()) {
    refuse("a parameter is of a subclass that dispatches in Python");
  }
  if (!tensor.key_set().has_any(wrappers) && is_outside(tensor)) sight(tensor);
}

void Recorder::repoint(const at::Tensor& tensor) {
  const std::scoped_lock lock(mutex_);
  if (!is_outside(tensor)) return;
  refuse("`data` is assigned for a tensor that the function did not make. Use copy_()");
}

void Recorder::expose(const at::Tensor& tensor) {
  const std::scoped_lock lock(mutex_);
  Made* const made = made_for(tensor);
  if (made && made->filling != Made::written) return void(made->filling = Made::exposed);
  if (tensor.numel() > 0 && !tensor.is_meta())
    refuse("a tensor's address is taken, and a plan cannot see what for");
}

void Recorder::make_constant(const c10::Storage& storage) {
  const int64_t bytes = storage.nbytes();
  int buffer = recording_.buffers.size();
  if (bytes <= 64 && storage.device().is_cpu()) {
    const std::string key(static_cast<const char*>(storage.data()), bytes);
    buffer = small_constants_.emplace(key, buffer).first->second;
  }
  if (buffer == std::ssize(recording_.buffers)) {
    const c10::InferenceMode outlives_the_callers_mode(false);
    const View all{kNoBuffer, 0, {bytes}, {1}, at::kByte, storage.device()};
    recording_.buffers.push_back({Buffer::constant, bytes, tensor_for(all, storage, 0).clone()});
  }
  made_.insert_or_assign(storage.unsafeGetStorageImpl(),
                         Made{storage.getWeakStorageImpl(), buffer, Made::written});
}

View Recorder::view_of(const at::Tensor& tensor) {
  if (tensor.defined() && tensor.is_nested()) {
    refuse("a plan cannot hold nested tensors");
    return {};
  }
  View view = shape_of(tensor);
  if (!tensor.defined() || view.is_zero || tensor.is_meta()) return view;
  Made* made = made_for(tensor);
  if (made ? made->filling == Made::exposed : view.is_number && !outside_.has(tensor.storage())) {
    make_constant(tensor.storage());
    made = made_for(tensor);
  }
  if (is_outside(tensor)) {
    sight(tensor);
    outside_[tensor].is_operand = true;
  }
  if (view.is_opaque) {
    view.buffer = outside_.has(tensor) ? outside_[tensor].slot.view.buffer
                                       : derived_.at(tensor.unsafeGetTensorImpl()).second;
  } else if (tensor.numel() > 0 && made) {
    view.buffer = made->buffer, view.offset = tensor.storage_offset() * view.item_bytes();
    if (view.end() > recording_.buffers[view.buffer].bytes) refuse("a storage has been resized");
  } else if (tensor.numel() > 0) {
    view.buffer = kOutside, view.offset = reinterpret_cast<int64_t>(tensor.const_data_ptr());
  }
  return view;
}

// A constant that the function changes starts afresh at each replay.
void Recorder::prepare_write(const at::Tensor& tensor) {
  const View view = view_of(tensor);
  if (view.buffer < 0 || recording_.buffers[view.buffer].kind != Buffer::constant) return;
  static const Operator& clone =
      Operator::of(c10::Dispatcher::singleton().findSchemaOrThrow("aten::clone", ""));
  const int64_t bytes = recording_.buffers[view.buffer].bytes;
  const View from{view.buffer, 0, {bytes / view.item_bytes()}, {1}, view.dtype, view.device};
  View to = from;
  made_for(tensor)->buffer = to.buffer = recording_.buffers.size();
  recording_.buffers.push_back({Buffer::made, bytes});
  recording_.nodes.push_back(
      {&clone, {{Value::tensor, {}, {from}}, {}}, {{Value::tensor, {}, {to}}}, {to.buffer}});
}

void Recorder::check_filled(const Node& node, Arguments arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    for_each_tensor(arguments[i], [&](const at::Tensor& tensor) {
      Made* const made = made_for(tensor);
      if (!made || tensor.numel() == 0) return;
      const bool is_unwritten = made->filling == Made::unwritten;
      if (!is_unwritten && made->filling != Made::cleared) return;
      if (is_unwritten && reads(*node.op, arguments, i)) {
        refuse(text(node.op->name, " reads memory from empty() that no recorded op has written"));
      }
      if (node.arguments[i].is_written && !node.op->changes_shape_only) {
        const bool clears = is_unwritten && node.op->stem == "zero" && safety::is_wanted();
        made->filling = clears ? Made::cleared : Made::written;
      }
    });
  }
}

View Recorder::result_view(const at::Tensor& tensor, Node& node, at::ArrayRef<c10::Storage> given) {
  if (!tensor.defined() || tensor._is_zerotensor() || tensor.is_nested() || tensor.is_meta())
    return view_of(tensor);
  const auto add_buffer = [&](int64_t bytes) {
    node.made.push_back(recording_.buffers.size());
    recording_.buffers.push_back({Buffer::made, bytes});
    return node.made.back();
  };
  const auto derive = [&](int buffer) {
    derived_.try_emplace(tensor.unsafeGetTensorImpl(), WeakTensor(tensor.getIntrusivePtr()),
                         buffer);
  };
  if (!has_memory(tensor)) {
    if (is_outside(tensor) && !outside_.has(tensor)) derive(add_buffer(0));
    return view_of(tensor);
  }
  const c10::Storage& storage = tensor.storage();
  const int64_t bytes = storage.nbytes();
  if (Made* const made = made_for(tensor)) {
    Buffer& old = recording_.buffers[made->buffer];
    if (old.bytes != bytes || is_reshaped_output(node, tensor, made->buffer)) {
      old.is_resized = true;
      if (!node.op->changes_shape_only) made->filling = Made::written;
      made->buffer = add_buffer(bytes);
    }
  } else if (std::ranges::none_of(given, [&](auto& each) { return each.is_alias_of(storage); })) {
    const auto filling = gives_unfilled_memory(*node.op) ? Made::unwritten : Made::written;
    made_.emplace(storage.unsafeGetStorageImpl(),
                  Made{storage.getWeakStorageImpl(), add_buffer(bytes), filling});
  } else if (!outside_.has(tensor)) {
    derive(kNoBuffer);
  }
  return view_of(tensor);
}

void Recorder::note_results(Node& node, Arguments results, at::ArrayRef<c10::Storage> given) {
  for (const c10::IValue& result : results) {
    const auto view = [&](const at::Tensor& tensor) { return result_view(tensor, node, given); };
    node.results.push_back(value_of(result, view));
  }
  if (literal_fillers_ && gives_unfilled_memory(*node.op)) expose(results[0].toTensor());
  std::erase_if(node.made, [&](int buffer) {
    bool is_shown = false;
    for_each_view(node.results,
                  [&](const View& view, Value&) { is_shown |= view.buffer == buffer; });
    return !is_shown;
  });
  if (node.is_random()) draws_.note(generator_of(node));

  const bool writes =
      !node.op->changes_shape_only && std::ranges::any_of(node.arguments, &Value::is_written);
  const bool only_aliases = !node.op->stem.empty() && !node.results.empty() && node.made.empty() &&
                            !writes && !node.is_guard() && !node.is_random();
  if (!only_aliases) recording_.nodes.push_back(std::move(node));
}

void Recorder::record(const c10::OperatorHandle& handle, c10::DispatchKeySet keys,
                      torch::jit::Stack& stack) {
  const Operator& op = Operator::of(handle);
  const std::scoped_lock lock(mutex_);
  const recording::Unseen unseen;
  const Arguments arguments = torch::jit::last(stack, op.schema().arguments().size());
  if (const std::string reason = objection_to(op, arguments); !reason.empty()) refuse(reason);
  const auto current = torch::autograd::get_current_node();
  // Nobody can rewrite libtorch's backward formulas, so there such a size becomes a guard.
  const bool has_dynamic_size = has_data_dependent_size(op, arguments);
  if (has_dynamic_size && !current)
    refuse(text("the size of the result of ", op.name, " depends on data"));

  // Autograd stores a gradient without dispatching anything for its tensor.
  if (current) {
    const auto* const store = dynamic_cast<torch::autograd::AccumulateGrad*>(current.get());
    if (store) touch(store->variable);
  }
  if (op.stem == "lift_fresh" && has_memory(arguments[0].toTensor())) {
    const at::Tensor& literal = arguments[0].toTensor();
    const Made* const made = made_for(literal);
    if (made ? made->filling != Made::written
             : !outside_.has(literal.storage()) && literal.storage().resizable()) {
      make_constant(literal.storage());
    }
  }

  Node node{.op = &op, .arguments = {}, .is_grad_enabled = c10::GradMode::is_enabled()};
  node.has_dynamic_size = has_dynamic_size;
  c10::SmallVector<c10::Storage, 8> given;
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!writes(op, arguments, i)) continue;
    for_each_tensor(arguments[i], [&](const at::Tensor& tensor) { prepare_write(tensor); });
  }
  for (size_t i = 0; i < arguments.size(); ++i) {
    Value& value =
        node.arguments.emplace_back(value_of(arguments[i], [&](const at::Tensor& tensor) {
          if (has_memory(tensor) && !made_for(tensor)) given.push_back(tensor.storage());
          return view_of(tensor);
        }));
    value.is_written = value.kind != Value::literal && writes(op, arguments, i);
  }
  check_filled(node, arguments);
  if (op.stem.starts_with("as_strided") && !arguments.back().isNone() && !given.empty()) {
    outside_.fix_storage_offset(arguments[0].toTensor());
  }
  if (op.is_random && draws_.is_rewound(generator_of(node))) {
    refuse(text("a generator is seeded or restored before ", op.name, ", which no replay does"));
  }

  try {
    const c10::DispatchKeySet below(c10::DispatchKeySet::FULL_AFTER, recording::kKey);
    handle.redispatchBoxed(keys & below, &stack);
  } catch (const std::exception&) {
    failed_op_ = op.name;
    throw;
  }
  note_results(node, torch::jit::last(stack, op.schema().returns().size()), given);
}

at::Tensor Recorder::delivered(const at::Tensor& result) {
  bool is_shared = false;
  {
    const std::scoped_lock lock(mutex_);
    const recording::Unseen unseen;
    const Made* const made = made_for(result);
    if (result.requires_grad()) {
      refuse("a result needs a gradient. Detach it, or call the function under no_grad()");
    }
    if (made && made->filling == Made::unwritten && result.numel() > 0) {
      refuse("a result is memory from empty() that no recorded op has written");
    }
    const int buffer = view_of(result).buffer;
    is_shared = buffer < 0 ? buffer == kOutside || outside_.has(result)
                           : recording_.buffers[buffer].kind != Buffer::made;
    if (made && !is_shared) is_shared = grads_.contains(result.storage().unsafeGetStorageImpl());
  }
  return is_shared ? result.clone() : result;
}

void Recorder::note_gradients() {
  const std::scoped_lock lock(mutex_);
  const recording::Unseen unseen;
  outside_.for_each_new_grad([&](Slot& slot, const at::Tensor& grad) {
    slot.grad_change = grad.defined() ? Slot::replaced : Slot::cleared;
    if (!grad.defined()) return;
    if (grad.requires_grad()) refuse("a `grad` that it sets has a history. Use autograd.grad()");
    prepare_write(grad);
    slot.grad = view_of(grad);
    if (has_memory(grad)) grads_.insert(grad.storage().unsafeGetStorageImpl());
  });
}

Recording Recorder::finish(at::TensorList outputs) {
  if (!refusal_.empty()) refuse(refusal_);
  if (!failed_op_.empty()) refuse(text("it catches an error from ", failed_op_, ", and goes on"));
  if (Modes::now() != recording_.modes) refuse("it leaves the grad or autocast mode changed");
  if (draws_.is_any_rewound()) refuse("a generator is seeded or restored, which no replay does");
  for (const at::Tensor& output : outputs) recording_.outputs.push_back(view_of(output));
  const std::string reason = outside_.settle(recording_);
  reason.empty() ? mark_written_slots(recording_) : refuse(reason);
  outside_ = {}, made_ = {}, derived_ = {}, is_active_ = nullptr;
  return std::move(recording_);
}

}  // namespace opsmith::plan
