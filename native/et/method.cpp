#include "et/method.h"

#include <algorithm>

#include "et/llm_kernels.h"

namespace opsmith::et {
namespace {

template <class Which>
void check_tensor(const TensorLayout& given, const TensorLayout& wanted, bool may_be_smaller,
                  Which which) {
  if (given.element != wanted.element) {
    refuse<OPSMITH_ERROR_CODE_TYPE>(which(), " must be ", name_of(wanted.element), ", not ",
                                    name_of(given.element));
  }
  const auto fits = [&](int64_t size, int64_t most) {
    return may_be_smaller ? size <= most : size == most;
  };
  if (!std::ranges::equal(given.sizes(), wanted.sizes(), fits)) {
    refuse(which(), " must have ", may_be_smaller ? "at most " : "", "the shape ",
           shape_text(wanted.sizes()), ", not ", shape_text(given.sizes()));
  }
}

}  // namespace

class Method::Turn {
 public:
  explicit Turn(Method& method) : locks_(method.locks_) {
    for (std::mutex* lock : locks_) lock->lock();
  }
  ~Turn() {
    for (std::mutex* lock : locks_) lock->unlock();
  }

 private:
  const std::vector<std::mutex*>& locks_;
  InRuntime inside_;
};

std::shared_ptr<Method> Method::load(std::shared_ptr<Program> program, std::string_view name,
                                     Maybe<NamedData> data, Maybe<Profiler> profiler,
                                     Maybe<Arena> method_memory, Arenas planned_memory,
                                     Maybe<Arena> temporary_memory) {
  auto method = std::make_shared<Method>();
  method->metadata_ = program->metadata(name);
  method->program_ = std::move(program);
  method->data_ = data.value_or(nullptr);
  method->profiler_ = profiler.value_or(nullptr);
  method->method_memory_ = method_memory.value_or(nullptr);
  method->planned_memory_ = std::move(planned_memory);
  method->temporary_memory_ = temporary_memory.value_or(nullptr);
  load_llm_kernels_for(method->metadata_->operators);
  method->plan_memory();
  method->start();
  return method;
}

Method::~Method() {
  const InRuntime inside;
  loaded_.reset();
}

void Method::plan_memory() {
  const std::vector<int64_t>& sizes = metadata_->planned_sizes;
  if (!planned_memory_.empty() && planned_memory_.size() != sizes.size()) {
    refuse("'", metadata_->name, "' needs ", sizes.size(), " planned buffers, not ",
           planned_memory_.size());
  }
  const auto share = [&](const std::shared_ptr<Arena>& arena, Arena::Use use) {
    if (!arena) return;
    if (std::ranges::count(locks_, &arena->mutex)) refuse("a method cannot use one arena twice");
    leases_.emplace_back(arena, use);
    locks_.push_back(&arena->mutex);
  };
  if (planned_memory_.empty() && !sizes.empty() && program_->shared_state()) {
    shared_state_ = program_->shared_state();
    planned_memory_ = {std::make_shared<Arena>(sizes[0]), shared_state_->arena()};
  }
  locks_ = {&mutex_};
  if (profiler_) locks_.push_back(&profiler_->mutex);
  share(method_memory_, Arena::Use::method), share(temporary_memory_, Arena::Use::temporary);
  for (const auto& arena : planned_memory_) share(arena, Arena::Use::planned);
  std::ranges::sort(locks_);

  for (size_t i = 0; i < sizes.size(); ++i) {
    if (i == planned_memory_.size()) planned_memory_.push_back(std::make_shared<Arena>(sizes[i]));
    const Bytes& bytes = planned_memory_[i]->bytes;
    if (bytes.size() < size_t(sizes[i]))
      refuse("planned buffer ", i, " needs ", sizes[i], " bytes, not ", bytes.size());
    planned_spans_.emplace_back(bytes.data(), bytes.size());
  }
  planned_allocator_.emplace(rt::Span(planned_spans_.data(), planned_spans_.size()));
  manager_.emplace(method_memory_ ? &method_memory_->allocator : &heap_, &*planned_allocator_,
                   temporary_memory_ ? &temporary_memory_->allocator : nullptr);
}

void Method::start() {
  const Turn turn(*this);
  const std::string& name = metadata_->name;
  for (const std::string& key : metadata_->external_keys) {
    if (data_ && data_->has_tensor(key)) continue;
    fail(rt::Error::InvalidExternalData,
         text("'", name, "' needs the .ptd file that has its tensor '", key, "'"));
  }
  std::optional<SharedState::Loading> keeps_state;
  if (shared_state_) keeps_state.emplace(*shared_state_, *metadata_);
  auto result = program_->loaded().load_method(name.c_str(), &*manager_,
                                               profiler_ ? profiler_->tracer() : nullptr,
                                               data_ ? data_->map() : &no_data_);
  if (!result.ok() && no_data_.was_asked) {
    fail(rt::Error::InvalidExternalData, text("'", name, "' needs the .ptd file of its weights"));
  }
  loaded_.emplace(take(std::move(result), "'", name, "' cannot be loaded"));
  if (keeps_state) keeps_state->succeed();
  inputs_.resize(metadata_->inputs.size()), input_bytes_.resize(metadata_->inputs.size());
  give_memory();
}

// To the buffers and outputs that the exporter left out of its plan.
void Method::give_memory() {
  const auto memory_for = [&](const TensorLayout& layout) -> const Bytes& {
    return *unplanned_bytes_.emplace_back(std::make_unique<Bytes>(layout.bytes()));
  };
  for (const Slot& slot : metadata_->attributes) {
    if (slot.layout->is_planned) continue;
    const auto tensor = attribute_tensor(slot.layout->name);
    if (tensor.const_data_ptr() || tensor.nbytes() != size_t(slot.layout->bytes())) {
      fail(rt::Error::InvalidProgram, text("Two tensors are called '", slot.layout->name, "'"));
    }
    tensor.unsafeGetTensorImpl()->set_data(memory_for(*slot.layout).data());
  }
  for (size_t i = 0; i < metadata_->outputs.size(); ++i) {
    const auto& layout = metadata_->outputs[i].layout;
    if (!layout || layout->is_planned || loaded_->get_output(i).toTensor().const_data_ptr())
      continue;
    const Bytes& bytes = memory_for(*layout);
    check(loaded_->set_output_data_ptr(bytes.data(), bytes.size(), i), "Output ", i,
          " cannot be given memory");
  }
}

void Method::check_input(size_t index, const Value& value) const {
  const auto& [tag, wanted, is_constant] = metadata_->inputs[index];
  const auto which = [&] { return text("input ", index, " of '", metadata_->name, "'"); };
  if (value.tag != tag &&
      !(tag == OPSMITH_EXECUTORCH_TAG_DOUBLE && value.tag == OPSMITH_EXECUTORCH_TAG_INT)) {
    refuse<OPSMITH_ERROR_CODE_TYPE>(which(), " must be of type ", name_of_tag(tag), ", not ",
                                    name_of_tag(value.tag));
  }
  if (wanted) check_tensor(value.as<Tensor>().layout, *wanted, wanted->is_dynamic, which);
}

void Method::feed(size_t index, const Value& value) {
  const auto set = [&](const rt::EValue& input) {
    check(loaded_->set_input(input, index), "Input ", index,
          input.isTensor() ? " was refused" : " must have the value that it was exported with");
  };
  const auto& [tag, wanted, is_constant] = metadata_->inputs[index];
  switch (rt::Tag(value.tag)) {
    case rt::Tag::Tensor:
      break;
    case rt::Tag::None:
      return set({});
    case rt::Tag::Bool:
      return set(value.as<bool>());
    case rt::Tag::Double:
      return set(value.as<double>());
    case rt::Tag::Int:
      return tag == value.tag ? set(value.as<int64_t>()) : set(double(value.as<int64_t>()));
    case rt::Tag::String: {
      executorch::aten::ArrayRef<char> characters(value.as<std::string>().c_str(),
                                                  value.as<std::string>().size());
      return set(rt::EValue(&characters));
    }
    default:
      fail(rt::Error::NotSupported, "The runtime takes no list as an input");
  }

  // The runtime copies a planned input's bytes as they lie, and keeps the address of any other.
  const Tensor& tensor = value.as<Tensor>();
  void* data = const_cast<void*>(tensor.data);
  if (!wanted->is_planned || !data || !tensor.layout.is_dense_in(wanted->dim_order())) {
    if (!input_bytes_[index]) input_bytes_[index] = std::make_unique<Bytes>(wanted->bytes());
    copy_dense(tensor.layout, tensor.data, wanted->dim_order(), data = input_bytes_[index]->data());
  }
  int32_t sizes[kMostDimensions];
  uint8_t order[kMostDimensions];
  std::ranges::copy(tensor.layout.sizes(), sizes), std::ranges::copy(wanted->dim_order(), order);
  executorch::aten::TensorImpl view(executorch::aten::ScalarType(wanted->element),
                                    wanted->sizes().size(), sizes, data, order);
  set(executorch::aten::Tensor(&view));
}

Values Method::run_in_turn(const Values& inputs) {
  if (is_broken_) fail(rt::Error::InvalidState, "An assertion stopped it part way. Load it again");
  for (size_t i = 0; i < inputs.size(); ++i) feed(i, *inputs[i]);
  is_broken_ = true;  // It stays so if an assertion throws.
  const rt::Error status = loaded_->execute();
  is_broken_ = false;
  check(status, "'", metadata_->name, "' failed");
  Values outputs(metadata_->outputs.size());
  for (size_t i = 0; i < outputs.size(); ++i) outputs[i] = copy_of(loaded_->get_output(i));
  return outputs;
}

SharedValue Method::run(const Values& inputs) {
  if (inputs.size() != metadata_->inputs.size()) {
    refuse("'", metadata_->name, "' takes ", metadata_->inputs.size(), " input(s), not ",
           inputs.size());
  }
  for (size_t i = 0; i < inputs.size(); ++i) check_input(i, *inputs[i]);
  const Turn turn(*this);
  return tuple(run_in_turn(inputs));
}

void Method::set_input(int64_t index, const Value& value) {
  item(metadata_->inputs, index, "input");
  check_input(index, value);
  const Turn turn(*this);
  inputs_[index] = copy_of(value);
}

void Method::execute() {
  const Turn turn(*this);
  const auto missing = std::ranges::find(inputs_, nullptr);
  if (missing != inputs_.end())
    refuse("input ", missing - inputs_.begin(), " of '", metadata_->name, "' has not been set");
  outputs_.clear();
  outputs_ = run_in_turn(inputs_);
}

SharedValue Method::output(int64_t index) {
  item(metadata_->outputs, index, "output");
  const Turn turn(*this);
  if (outputs_.empty())
    fail(rt::Error::InvalidState, "It has no outputs until it has been executed");
  return outputs_[index];
}

const Slot& Method::attribute_slot(std::string_view name) const {
  std::vector<std::string> names;
  for (const Slot& slot : metadata_->attributes) {
    if (slot.layout->name == name) return slot;
    names.push_back(slot.layout->name);
  }
  refuse("'", metadata_->name, "' has no attribute '", name, "'. It has ", listed(names));
}

executorch::aten::Tensor Method::attribute_tensor(const std::string& name) {
  return take(loaded_->get_attribute(name), "'", name, "' cannot be found");
}

SharedValue Method::attribute(std::string_view name) {
  const Slot& slot = attribute_slot(name);
  const Turn turn(*this);
  return copy_of(rt::EValue(attribute_tensor(slot.layout->name)));
}

void Method::set_attribute(std::string_view name, const Value& value) {
  const Slot& slot = attribute_slot(name);
  const auto which = [&] { return text("attribute '", name, "' of '", metadata_->name, "'"); };
  if (slot.is_constant) refuse(which(), " is a constant. Only a mutable buffer can be set");
  if (value.tag != OPSMITH_EXECUTORCH_TAG_TENSOR)
    refuse<OPSMITH_ERROR_CODE_TYPE>(which(), " must be a tensor, not ", name_of_tag(value.tag));
  const Tensor& given = value.as<Tensor>();
  const Turn turn(*this);
  const auto target = attribute_tensor(slot.layout->name);
  const auto layout = TensorLayout::of(target.scalar_type(), target.sizes(), target.dim_order());
  check_tensor(given.layout, layout, false, which);
  copy_dense(given.layout, given.data, layout.dim_order(), target.mutable_data_ptr());
}

}  // namespace opsmith::et
