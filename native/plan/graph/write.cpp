// From a recording to a graph. Each buffer becomes one value, and its other views are cut from
// that.
#include <set>

#include "abi/dtype_name.h"
#include "abi/refusal.h"
#include "memory/overlap.h"
#include "plan/graph/contents.h"
#include "plan/graph/document.h"
#include "plan/record/outside.h"
#include "tape/format.h"
#include "tape/recorded.h"
#include "weights/checkpoint.h"
#include "weights/json.h"

namespace opsmith::plan {
namespace {

template <class... Parts>
[[noreturn]] void cannot_save(const Parts&... parts) {
  refuse("the plan cannot be saved: ", parts...);
}

Json reference(int value) { return {{"value", value}}; }
Json list_of(const Sizes& sizes) { return std::vector(sizes.begin(), sizes.end()); }

Json layout_of(int value, const View& view) {
  Json arguments{{"a", reference(value)},
                 {"size", list_of(view.sizes)},
                 {"stride", list_of(view.strides)},
                 {"dtype", name_of(view.dtype)}};
  if (view.is_conj) arguments["conj"] = true;
  if (view.is_neg) arguments["neg"] = true;
  return arguments;
}

Json literal_json(const c10::IValue& value, c10::TypePtr type, const Operator& op) {
  if (value.isNone()) return nullptr;
  if (type->kind() == c10::TypeKind::OptionalType) type = type->containedType(0);
  if (type->kind() == c10::TypeKind::ScalarTypeType) return name_of(value.toScalarType());
  if (type->kind() == c10::TypeKind::LayoutType) return json_of(value.toLayout());
  if (type->kind() == c10::TypeKind::MemoryFormatType) return json_of(value.toMemoryFormat());
  if (value.isDevice()) return value.toDevice().str();
  if (value.isString()) return value.toStringRef();
  if (value.isGenerator()) {
    const at::Generator generator = value.toGenerator();
    if (generator == at::globalContext().defaultGenerator(generator.device())) return nullptr;
    cannot_save(op.name, " draws from a generator of its own");
  }
  if (!value.isList()) return json_of(value.toScalar());
  Json items = Json::array();
  for (const c10::IValue& item : value.toListRef())
    items.push_back(literal_json(item, type->containedType(0), op));
  return items;
}

bool is_same_memory(const at::Tensor& a, const at::Tensor& b) {
  if (a.is_same(b)) return true;
  View first = shape_of(a), second = shape_of(b);
  first.is_number = second.is_number;
  return first == second && !first.is_opaque && a.numel() > 0 &&
         a.const_data_ptr() == b.const_data_ptr();
}

class Writer {
 public:
  Writer(const Recording& recording, at::ArrayRef<std::string_view> names, at::TensorList named)
      : recording_(recording),
        bases_(recording.buffers.size()),
        named_(named),
        is_taken_(names.size()) {
    for (const std::string_view name : names) names_.push_back(weights::from_c(name));
    used_names_.insert(names_.begin(), names_.end());
    for (const Slot& slot : recording.slots) {
      if (slot.view.device.is_cuda()) device_ = slot.view.device;
    }
  }

  Contents write() {
    add_outside();
    add_constants();
    for (const Node& node : recording_.nodes) add(node);
    Json outputs = Json::array();
    for (const View& output : recording_.outputs) outputs.push_back(value_of(output));
    add_effects();
    const Json whole{
        {"format", kFormat},          {"origin", "capture"},
        {"device", device_.str()},    {"default_dtype", name_of(recording_.modes.default_dtype)},
        {"inputs", inputs_},          {"tensors", entries_},
        {"nodes", std::move(nodes_)}, {"outputs", outputs}};
    try {
      return Contents(whole.dump(-1, ' ', true), tensors_);
    } catch (const Json::type_error&) {
      cannot_save("a name is not UTF-8");
    }
  }

 private:
  // The value that stands for a buffer.
  struct Base {
    int value = -1, given = -1;
    View view;
    bool is_laid_out = false;
    std::vector<std::pair<View, int>> recent = {};
  };

  int add_node(std::string_view op, Json arguments, int results = 1) {
    nodes_.push_back({{"op", op}, {"arguments", std::move(arguments)}, {"results", results}});
    return std::exchange(values_, values_ + results);
  }

  std::string unused_name(const char* stem) {
    std::string name;
    do name = text(stem, '.', counts_[stem]++);
    while (!used_names_.insert(name).second);
    return name;
  }

  int add_tensor(const at::Tensor& tensor, bool is_state) {
    std::vector<std::string> names;
    for (size_t i = 0; is_state && i < named_.size(); ++i) {
      if (is_taken_[i] || !is_same_memory(named_[i], tensor)) continue;
      names.push_back(names_[i]), is_taken_[i] = true;
    }
    Json entry{{"name", names.empty() ? unused_name(is_state ? "state" : "constant") : names[0]},
               {"is_state", is_state}};
    if (names.size() > 1) entry["aliases"] = std::vector(names.begin() + 1, names.end());
    if (tensor.device() != device_) entry["device"] = tensor.device().str();
    entries_.push_back(std::move(entry)), tensors_.push_back(tensor);
    return values_++;
  }

  const at::Tensor& state_of(const Slot& slot) const {
    if (slot.source == Slot::state) return slot.tensor;
    const Slot& owner = recording_.slots[slot.index];
    if (owner.source == Slot::input) cannot_save("it reads the grad of an argument");
    return gradient_of(owner.tensor);
  }

  void add_state(int buffer, const std::vector<const Slot*>& slots) {
    for (const Slot* slot : slots) {
      if (!has_shape(state_of(*slot), slot->view))
        cannot_save("its state has changed since the last call");
    }
    const int64_t bytes = recording_.buffers[buffer].bytes;
    const auto covers = [&](const Slot* slot) {
      const View& view = slot->view;
      const bool is_dense = slots.size() == 1 || view.count() * view.item_bytes() == bytes;
      return view.is_opaque || (view.has_distinct_elements() && is_dense);
    };
    const auto whole = std::ranges::find_if(slots, covers);
    if (whole != slots.end()) {
      const int value = add_tensor(state_of(**whole), true);
      bases_[buffer] = {value, value, (*whole)->view};
      return;
    }
    const at::Tensor& first = state_of(*slots[0]);
    const View all{buffer, 0, {bytes}, {1}, at::kByte, first.device()};
    const int64_t start = first.storage_offset() * first.itemsize() - slots[0]->view.offset;
    if (start < 0 || size_t(start + bytes) > first.storage().nbytes())
      cannot_save("its state overlaps");
    const int value = add_tensor(tensor_for(all, first.storage(), start), true);
    bases_[buffer] = {value, value, all};
  }

  void add_outside() {
    std::map<int, std::vector<const Slot*>> state;
    for (const Slot& slot : recording_.slots) {
      const View& view = slot.view;
      if (slot.source == Slot::input) {
        inputs_.push_back({{"name", text("input", slot.index)},
                           {"dtype", name_of(view.dtype)},
                           {"shape", list_of(view.sizes)}});
        if (view.device != device_) inputs_.back()["device"] = view.device.str();
        if (view.is_opaque || view.is_zero) cannot_save("an argument is not dense");
        ++values_;
      }
      if (view.buffer == kNoBuffer) continue;
      if (bases_[view.buffer].value >= 0) {
        cannot_save("in the last call, an argument overlapped another tensor that it uses");
      }
      if (slot.source == Slot::input) bases_[view.buffer] = {slot.index, slot.index, view};
      if (slot.source != Slot::input) state[view.buffer].push_back(&slot);
    }
    for (const auto& [buffer, slots] : state) add_state(buffer, slots);
    const size_t used = tensors_.size();
    for (size_t i = 0; i < named_.size(); ++i) {
      if (is_taken_[i]) continue;
      const auto overlaps = [&](const at::Tensor& other) {
        return native::share_a_byte(named_[i], other);
      };
      if (std::any_of(tensors_.begin(), tensors_.begin() + used, overlaps)) {
        cannot_save(json::shown(names_[i]),
                    " shares only part of its memory with the plan's state");
      }
      add_tensor(named_[i], true);
    }
  }

  bool is_number(const View& view) const {
    return view.is_number && view.device.is_cpu() &&
           recording_.buffers[view.buffer].kind == Buffer::constant;
  }

  void add_constants() {
    const auto add = [&](const View& view) {
      const Buffer& buffer = recording_.buffers[view.buffer];
      if (buffer.kind != Buffer::constant || is_number(view) || bases_[view.buffer].value >= 0)
        return;
      bases_[view.buffer] = {add_tensor(buffer.value, false), -1, shape_of(buffer.value), true};
    };
    for (const Node& node : recording_.nodes) {
      for_each_view(node.arguments, [&](const View& view, const Value&) { add(view); });
      if (node.arguments.empty() || !node.arguments[0].constant.isCapsule()) continue;
      const tape::Function& f = tape::evaluator_in(node.arguments[0].constant)->function();
      if (tapes_.contains(&f)) continue;
      const tape::Tape flat(tape::Function(f.reopened(), {f.input_count()}, {f.every_output()}),
                            {tape::Shape{f.input_count()}}, false);
      tapes_[&f] = add_tensor(tape::to_bytes(flat), false);
    }
  }

  int value_of(const View& view) {
    if (view.buffer == kNoBuffer) {
      Json arguments{{"size", list_of(view.sizes)},
                     {"dtype", name_of(view.dtype)},
                     {"device", view.device.str()}};
      return add_node("aten::zeros", std::move(arguments));
    }
    Base& base = bases_[view.buffer];
    if (view == base.view && !view.is_number) return base.value;
    const auto known = std::ranges::find(base.recent, view, &std::pair<View, int>::first);
    if (known != base.recent.end()) return known->second;
    if (view.offset < base.view.offset || view.end() > base.view.end()) {
      cannot_save("it uses memory past the end of ", type_text(base.view));
    }
    if (!std::exchange(base.is_laid_out, true))
      base.value = add_node("plan::laid_out", layout_of(base.value, base.view));
    Json arguments = layout_of(base.value, view);
    if (view.offset != base.view.offset) arguments["offset"] = view.offset - base.view.offset;
    if (view.is_number) arguments["number"] = true;
    if (base.recent.size() == 16) base.recent.clear();
    return base.recent.emplace_back(view, add_node("plan::view", std::move(arguments))).second;
  }

  Json tensor_json(const View& view) {
    if (!view.is_defined()) return nullptr;
    if (view.buffer == kNoBuffer || !is_number(view)) return reference(value_of(view));
    return json_of(tensor_for(view, recording_.buffers[view.buffer].value.storage(), 0).item());
  }

  Json argument_json(const Value& value, const c10::Argument& declared, const Operator& op) {
    if (value.kind == Value::literal) return literal_json(value.constant, declared.real_type(), op);
    if (value.kind == Value::tensor) return tensor_json(value.views[0]);
    Json items = Json::array();
    for (const View& view : value.views) items.push_back(tensor_json(view));
    return items;
  }

  int add_call(const Node& node) {
    const auto& declared = node.op->schema().arguments();
    if (!node.arguments.empty() && node.arguments[0].constant.isCapsule()) {
      const tape::Function& f = tape::evaluator_in(node.arguments[0].constant)->function();
      Json results = Json::array();
      for (const tape::Ids& ids : f.outputs) results.push_back(ids.size());
      return add_node("plan::tape",
                      {{"function", reference(tapes_.at(&f))},
                       {"widths", f.widths},
                       {"results", results},
                       {"inputs", argument_json(node.arguments[1], declared[1], *node.op)}});
    }
    // What is at its default is written too, since another libtorch may have another.
    Json arguments = Json::object();
    for (size_t i = 0; i < declared.size(); ++i) {
      arguments[declared[i].name()] = argument_json(node.arguments[i], declared[i], *node.op);
    }
    const int first = add_node(node.op->name, std::move(arguments), node.results.size());
    if (node.is_grad_enabled) nodes_.back()["grad"] = true;
    return first;
  }

  void add(const Node& node) {
    int value = add_call(node);
    for (const Value& result : node.results) {
      if (result.kind == Value::literal && !result.constant.isNone()) {
        if (!result.constant.isScalar())
          cannot_save(node.op->name, " gives a ", result.constant.tagKind());
        add_node("plan::guard",
                 {{"a", reference(value)},
                  {"b", json_of(result.constant.toScalar())},
                  {"op", node.op->name}},
                 0);
      }
      if (result.kind == Value::tensor && result.views[0].is_defined() &&
          (node.has_dynamic_size || node.op->stem.empty())) {
        const int count = add_node("aten::sym_numel", {{"self", reference(value)}});
        add_node("plan::guard",
                 {{"a", reference(count)},
                  {"b", result.views[0].count()},
                  {"op", "the size from " + node.op->name}},
                 0);
      }
      for (size_t i = 0; i < result.views.size(); ++i) {
        const View& view = result.views[i];
        if (view.buffer == kNoBuffer || recording_.buffers[view.buffer].kind != Buffer::made ||
            bases_[view.buffer].value >= 0) {
          continue;
        }
        const bool is_listed = result.kind != Value::tensor;
        bases_[view.buffer] = {
            is_listed ? add_node("plan::item", {{"a", reference(value)}, {"b", i}}) : value, -1,
            view};
      }
      ++value;
    }
  }

  // A file keeps only those gradients that the next run reads.
  void add_effects() {
    const auto copy = [&](int to, int from) {
      add_node("aten::copy_", {{"self", reference(to)}, {"src", reference(from)}});
    };
    std::set<int> written;
    for (const Slot& slot : recording_.slots) {
      if (slot.view.buffer == kNoBuffer) continue;
      if (slot.is_written) written.insert(slot.view.buffer);
      if (slot.source != Slot::gradient) continue;
      const Slot& owner = recording_.slots[slot.index];
      if (owner.grad_change != Slot::replaced) continue;
      const int from = value_of(owner.grad);
      copy(value_of(slot.view), from), written.insert(slot.view.buffer);
    }
    for (const int buffer : written) {
      if (const Base& base = bases_[buffer]; base.value != base.given) copy(base.given, base.value);
    }
  }

  const Recording& recording_;
  std::vector<Base> bases_;
  at::Device device_ = at::kCPU;
  int values_ = 0;
  Json inputs_ = Json::array(), entries_ = Json::array(), nodes_ = Json::array();
  std::vector<at::Tensor> tensors_;
  std::map<const tape::Function*, int> tapes_;

  at::TensorList named_;
  std::vector<std::string> names_;
  std::vector<bool> is_taken_;
  std::set<std::string> used_names_;
  std::map<std::string, int> counts_;
};

}  // namespace

Contents contents_of(const Recording& recording, at::ArrayRef<std::string_view> names,
                     at::TensorList tensors) {
  if (!recording.obstacle.empty()) cannot_save(recording.obstacle);
  return Writer(recording, names, tensors).write();
}

}  // namespace opsmith::plan
