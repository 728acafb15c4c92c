#include "et/value.h"

#include "abi/common.h"

namespace opsmith::et {
namespace {

bool suits(Tag list, Tag item) {
  switch (rt::Tag(list)) {
    case rt::Tag::ListBool:
      return item == OPSMITH_EXECUTORCH_TAG_BOOL;
    case rt::Tag::ListDouble:
      return item == OPSMITH_EXECUTORCH_TAG_DOUBLE;
    case rt::Tag::ListInt:
      return item == OPSMITH_EXECUTORCH_TAG_INT;
    case rt::Tag::ListTensor:
      return item == OPSMITH_EXECUTORCH_TAG_TENSOR;
    case rt::Tag::ListOptionalTensor:
      return item <= OPSMITH_EXECUTORCH_TAG_TENSOR;
    default:
      return item >= OPSMITH_EXECUTORCH_TAG_DOUBLE && item <= OPSMITH_EXECUTORCH_TAG_BOOL;
  }
}

SharedValue tagged(Tag tag, Values items) {
  SharedValue value = scalar(std::move(items));
  value->tag = tag;
  return value;
}

template <class Items>
SharedValue copy_of_list(rt::Tag tag, const Items& items) {
  Values copies;
  for (const auto& item : items) {
    if constexpr (requires { item.has_value(); }) {
      copies.push_back(copy_of(item ? rt::EValue(*item) : rt::EValue()));
    } else {
      copies.push_back(copy_of(rt::EValue(item)));
    }
  }
  return tagged(Tag(tag), std::move(copies));
}

}  // namespace

const char* name_of_tag(Tag tag) {
  static constexpr const char* names[] = {
      "none",      "tensor",      "string",   "double",      "int",         "bool",
      "list_bool", "list_double", "list_int", "list_tensor", "list_scalar", "list_optional_tensor"};
  return tag == OPSMITH_EXECUTORCH_TAG_TUPLE ? "tuple" : names[tag];
}

SharedValue list(Tag tag, Values items) {
  if (tag < OPSMITH_EXECUTORCH_TAG_LIST_BOOL || tag == OPSMITH_EXECUTORCH_TAG_TUPLE)
    refuse(name_of_tag(tag), " is not the tag of a list");
  for (const SharedValue& item : items) {
    if (suits(tag, item->tag)) continue;
    refuse<OPSMITH_ERROR_CODE_TYPE>("a ", name_of_tag(tag), " cannot hold an item with the tag ",
                                    name_of_tag(item->tag));
  }
  return tagged(tag, std::move(items));
}

SharedValue tuple(Values items) { return tagged(OPSMITH_EXECUTORCH_TAG_TUPLE, std::move(items)); }

SharedValue strings(const std::vector<std::string>& texts) {
  Values items;
  for (const std::string& each : texts) items.push_back(scalar(each));
  return tuple(std::move(items));
}

SharedValue tensor_view(Element element, Integers sizes, Integers strides, const void* data) {
  const auto layout = [&] { return TensorLayout::strided(element, sizes, strides); };
  auto value = std::make_shared<Value>(std::in_place_type<Tensor>, layout, data);
  if (value->as<Tensor>().layout.count > 0) require(data, "data");
  return value;
}

SharedValue tensor_copy(const TensorLayout& layout, const void* data) {
  if (!data && layout.count > 0) fail(rt::Error::InvalidProgram, "A tensor has no memory");
  const auto dense = [&] {
    return TensorLayout::dense(layout.element, layout.sizes(), layout.dim_order());
  };
  auto value = std::make_shared<Value>(std::in_place_type<Tensor>, dense, nullptr);
  Tensor& copy = std::get<Tensor>(value->held);
  copy.owned = std::make_unique_for_overwrite<char[]>(layout.bytes());
  copy.data = copy.owned.get();
  copy_dense(layout, data, layout.dim_order(), copy.owned.get());
  return value;
}

SharedValue from_array(const void* data, int64_t count, Element element, Integers sizes) {
  check_array(data, count, "data");
  const TensorLayout layout = TensorLayout::dense(element, sizes, {});
  if (layout.count != count) refuse(count, " elements cannot have the shape ", shape_text(sizes));
  return tensor_copy(layout, data);
}

void to_array(const Tensor& tensor, void* data, int64_t count, Element element) {
  check_array(data, count, "data");
  const TensorLayout& layout = tensor.layout;
  if (layout.element != element) {
    refuse<OPSMITH_ERROR_CODE_TYPE>("the tensor is ", name_of(layout.element), ", not ",
                                    name_of(element));
  }
  if (layout.count != count)
    refuse("the tensor has ", layout.count, " elements, but the array has ", count);
  copy_dense(layout, tensor.data, TensorLayout::dense(element, layout.sizes(), {}).dim_order(),
             data);
  // The caller's language may forbid any other byte.
  if (element == OPSMITH_EXECUTORCH_ELEMENT_BOOL) {
    for (uint8_t& each : std::span(static_cast<uint8_t*>(data), count)) each = each != 0;
  }
}

SharedValue bytes_copy(const void* data, int64_t size) {
  return tensor_copy(TensorLayout::dense(OPSMITH_EXECUTORCH_ELEMENT_UINT8, {&size, 1}, {}), data);
}

SharedValue copy_of(const rt::EValue& value) {
  switch (value.tag) {
    case rt::Tag::Tensor: {
      const auto& tensor = value.toTensor();
      return tensor_copy(TensorLayout::of(tensor.scalar_type(), tensor.sizes(), tensor.dim_order()),
                         tensor.const_data_ptr());
    }
    case rt::Tag::None:
      return std::make_shared<Value>();
    case rt::Tag::String:
      return scalar(std::string(value.toString()));
    case rt::Tag::Double:
      return scalar(value.toDouble());
    case rt::Tag::Int:
      return scalar(value.toInt());
    case rt::Tag::Bool:
      return scalar(value.toBool());
    case rt::Tag::ListBool:
      return copy_of_list(value.tag, value.toBoolList());
    case rt::Tag::ListDouble:
      return copy_of_list(value.tag, value.toDoubleList());
    case rt::Tag::ListInt:
      return copy_of_list(value.tag, value.toIntList());
    case rt::Tag::ListTensor:
      return copy_of_list(value.tag, value.toTensorList());
    case rt::Tag::ListOptionalTensor:
      return copy_of_list(value.tag, value.toListOptionalTensor());
    default:
      fail(rt::Error::NotSupported, "The runtime cannot hold a list of scalars");
  }
}

SharedValue copy_of(const Value& value) {
  const auto copy = [&]<class T>(const T& held) {
    if constexpr (std::is_same_v<T, Tensor>) {
      return tensor_copy(held.layout, held.data);
    } else if constexpr (std::is_same_v<T, Values>) {
      Values items;
      for (const SharedValue& each : held) items.push_back(copy_of(*each));
      return tagged(value.tag, std::move(items));
    } else {
      return scalar(held);
    }
  };
  return std::visit(copy, value.held);
}

}  // namespace opsmith::et
