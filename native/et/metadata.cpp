#include "et/metadata.h"

#include <algorithm>

namespace opsmith::et {
namespace {

// The field numbers and union kinds of ExecuTorch's schema/program.fbs.
// clang-format off
namespace program { enum { plans = 1, constant_buffer, delegate_data, segments, constant_segment, mutable_segments, named_data }; }
namespace plan { enum { name, structures, values, inputs, outputs, chains, operators, delegates, buffer_sizes }; }
namespace tensor { enum { element, sizes = 2, dim_order, buffer = 5, allocation, dynamism = 8, extra }; }
namespace allocation { enum { buffer, offset_low, offset_high }; }
namespace extra { enum { name = 1, location }; }
namespace kind { enum { null = 1, integer, boolean, real, tensor, string, integers, reals, booleans, tensors, optional_tensors }; }
namespace call { enum { kernel = 1, delegate, move, jump, free }; }
// clang-format on

constexpr rt::Tag kTags[] = {rt::Tag::None,     rt::Tag::None,       rt::Tag::Int,
                             rt::Tag::Bool,     rt::Tag::Double,     rt::Tag::Tensor,
                             rt::Tag::String,   rt::Tag::ListInt,    rt::Tag::ListDouble,
                             rt::Tag::ListBool, rt::Tag::ListTensor, rt::Tag::ListOptionalTensor};

class PlanReader {
 public:
  PlanReader(const Buffer& file, const Table& table)
      : file_(file),
        plan_(table),
        values_(table.list<Table>(plan::values)),
        has_memory_(values_.size(), true) {}

  Metadata read() {
    found_.name = plan_.string(plan::name);
    const auto sizes = plan_.list<int64_t>(plan::buffer_sizes);
    for (size_t i = 1; i < sizes.size(); ++i) {  // The first is reserved.
      file_.expect(sizes[i] >= 0, "A planned buffer has a negative size");
      found_.planned_sizes.push_back(sizes[i]);
    }
    for (const Table delegate : plan_.list<Table>(plan::delegates)) {
      const std::string name(delegate.string(0));
      if (!std::ranges::count(found_.backends, name)) found_.backends.push_back(name);
      delegate.table(1);
      for (const Table option : delegate.list<Table>(2)) option.string(0), option.list<uint8_t>(1);
    }
    for (const Table op : plan_.list<Table>(plan::operators))
      found_.operators.push_back(text(op.string(0), op.string(1).empty() ? "" : ".", op.string(1)));
    if (plan_.has(plan::structures)) {
      const Table structures = plan_.table(plan::structures);
      if (structures.has(0)) found_.input_structure = structures.string(0);
      if (structures.has(1)) found_.output_structure = structures.string(1);
    }
    for (size_t index = 0; index < values_.size(); ++index) read_value(index);
    for (const int32_t index : plan_.list<int32_t>(plan::inputs))
      found_.inputs.push_back(given(index));
    for (const int32_t index : plan_.list<int32_t>(plan::outputs))
      found_.outputs.push_back(given(index));
    for (const Table chain : plan_.list<Table>(plan::chains)) {
      const auto instructions = chain.list<Table>(2);
      for (const Table instruction : instructions)
        check_instruction(instruction, instructions.size());
    }
    return std::move(found_);
  }

 private:
  void expect_index(int64_t index, size_t count, const char* what) const {
    file_.expect(index >= 0 && size_t(index) < count, "It uses ", what, " ", index, " of ", count);
  }

  int kind_of(int64_t index) const {
    expect_index(index, values_.size(), "value");
    const int which = values_[index].number<uint8_t>(0);
    file_.expect(which >= kind::null && which <= kind::optional_tensors,
                 "A value is of no known kind");
    return which;
  }

  Slot slot(int64_t index) const {
    const int which = kind_of(index);
    if (which != kind::tensor) return {Tag(kTags[which]), nullptr};
    const Table table = values_[index].table(1);
    auto layout = std::make_shared<TensorLayout>(
        read_layout(file_, table, tensor::element, tensor::sizes, tensor::dim_order));
    layout->is_planned =
        table.has(tensor::allocation) || table.number<uint32_t>(tensor::buffer) > 0;
    layout->is_dynamic = table.number<int8_t>(tensor::dynamism) != 0;
    if (table.has(tensor::extra) && table.table(tensor::extra).has(extra::name)) {
      layout->name = table.table(tensor::extra).string(extra::name);
    }
    return {OPSMITH_EXECUTORCH_TAG_TENSOR, layout};
  }

  // An input or an output, which gets memory from us if the plan gives it none.
  Slot given(int64_t index) {
    Slot described = slot(index);
    has_memory_[index] = true;
    return described;
  }

  void read_value(size_t index) {
    const int which = kind_of(index);
    const Table table = values_[index].table(1);
    const auto expect_item = [&](int64_t item, int wanted) {
      const bool may_be_absent =
          which == kind::optional_tensors && (item == -1 || kind_of(item) == kind::null);
      file_.expect(may_be_absent || kind_of(item) == wanted,
                   "A list holds a value of the wrong kind");
    };
    if (which == kind::string) table.string(0);
    if (which == kind::reals) table.list<double>(0);
    if (which == kind::booleans) table.list<uint8_t>(0);
    if (which == kind::integers) {
      for (const int64_t item : table.list<int64_t>(0)) expect_item(item, kind::integer);
    }
    if (which >= kind::tensors) {
      for (const int32_t item : table.list<int32_t>(0)) expect_item(item, kind::tensor);
    }
    if (which != kind::tensor) return;
    Slot described = slot(index);
    const bool is_external =
        table.has(tensor::extra) && table.table(tensor::extra).number<int8_t>(extra::location) == 1;
    if (is_external)
      found_.external_keys.emplace_back(table.table(tensor::extra).string(extra::name));
    TensorLayout& layout = *described.layout;
    const bool has_value = is_external || table.number<uint32_t>(tensor::buffer) > 0;
    described.is_constant = has_value && !table.has(tensor::allocation);
    layout.is_planned |= is_external;
    // A buffer that has a name and no place in the plan gets memory from us.
    has_memory_[index] = layout.is_planned || layout.count == 0 || !layout.name.empty();
    if (!layout.name.empty()) found_.attributes.push_back(described);
    if (table.has(tensor::allocation))
      read_state(table.table(tensor::allocation), layout, has_value);
  }

  void read_state(const Table& place, const TensorLayout& layout, bool has_first_value) {
    // The file numbers the buffers from 1.
    if (place.number<uint32_t>(allocation::buffer) != kStateBuffer + 1) return;
    const uint64_t high = place.number<uint32_t>(allocation::offset_high), bytes = layout.bytes();
    const uint64_t offset = high << 32 | place.number<uint32_t>(allocation::offset_low);
    expect_index(kStateBuffer, found_.planned_sizes.size(), "planned buffer");
    const uint64_t size = found_.planned_sizes[kStateBuffer];
    file_.expect(offset <= size && bytes <= size - offset,
                 "A tensor lies outside its planned buffer");
    found_.state.push_back({offset, bytes, has_first_value, layout.name});
  }

  void check_argument(int64_t index) const {
    const int which = kind_of(index);
    file_.expect(has_memory_[index], "An operator uses tensor ", index, ", which has no memory");
    if (which < kind::tensors) return;
    for (const int32_t item : values_[index].table(1).list<int32_t>(0)) {
      if (item != -1) check_argument(item);
    }
  }

  void check_instruction(const Table& instruction, size_t count) {
    const int which = instruction.number<uint8_t>(0);
    file_.expect(which >= call::kernel && which <= call::free,
                 "An instruction is of no known kind");
    const Table fields = instruction.table(1);
    const int32_t first = fields.number<int32_t>(0);
    if (which == call::kernel || which == call::delegate) {
      const auto targets =
          plan_.list<Table>(which == call::kernel ? plan::operators : plan::delegates);
      expect_index(first, targets.size(), which == call::kernel ? "operator" : "delegate");
      const auto arguments = fields.list<int32_t>(1);
      // A view is given its memory by the operator that makes it.
      const bool is_view =
          which == call::kernel && targets[first].string(0) == "executorch_prim::et_view";
      if (is_view && arguments.size() > 0) given(arguments[arguments.size() - 1]);
      for (const int32_t argument : arguments) check_argument(argument);
      return;
    }
    check_argument(first);
    if (which == call::move) given(fields.number<int32_t>(1));
    if (which == call::jump) expect_index(fields.number<int32_t>(1), count + 1, "instruction");
    // The exporter frees only tensors of unbounded size, which the runtime does not support.
    file_.expect(which != call::free, "It frees a tensor");
  }

  const Buffer& file_;
  Table plan_;
  List<Table> values_;
  std::vector<bool> has_memory_;
  Metadata found_;
};

}  // namespace

TensorLayout read_layout(const Buffer& file, const Table& table, int element, int sizes,
                         int dim_order) {
  const auto shape = table.list<int32_t>(sizes);
  const auto order = table.list<uint8_t>(dim_order);
  file.expect(shape.size() == order.size(), "A tensor's dim order does not suit its shape");
  try {
    return TensorLayout::of(table.number<int8_t>(element), shape, order);
  } catch (const Failure& failure) {
    file.expect(failure.kind == OPSMITH_ERROR_CODE_EXECUTORCH,
                "A tensor is not valid: ", failure.what());
    throw;
  }
}

std::vector<std::shared_ptr<Metadata>> read_methods(const Buffer& file) {
  const Table root(file, file.follow(0));
  const size_t segments = root.list_or_none<Table>(program::segments).size();
  for (const Table constant : root.list_or_none<Table>(program::constant_buffer))
    constant.list_or_none<uint8_t>(0);
  for (const Table blob : root.list_or_none<Table>(program::delegate_data)) blob.list<uint8_t>(0);
  for (const Table part : root.list_or_none<Table>(program::mutable_segments))
    part.list<uint64_t>(1);
  for (const Table named : root.list_or_none<Table>(program::named_data)) {
    named.string(0);
    file.expect(named.number<uint32_t>(1) < segments,
                "Named data is in a segment that does not exist");
  }
  std::vector<std::shared_ptr<Metadata>> methods;
  for (const Table table : root.list<Table>(program::plans)) {
    // The runtime reads whichever of these a delegate names, and does not ask if it is there.
    for (const Table delegate : table.list<Table>(plan::delegates)) {
      root.list<Table>(delegate.table(1).number<int8_t>(0) ? program::segments
                                                           : program::delegate_data);
    }
    methods.push_back(std::make_shared<Metadata>(PlanReader(file, table).read()));
  }
  return methods;
}

}  // namespace opsmith::et
