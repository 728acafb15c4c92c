#include "plan/graph/document.h"

#include "abi/convert.h"
#include "abi/dtype_name.h"
#include "plan/graph/contents.h"
#include "weights/json.h"

namespace opsmith::plan {
namespace {

constexpr size_t kMostDepth = 80, kMostKeys = 4096, kMostItems = 1 << 24;

constexpr std::pair<const char*, at::Layout> kLayouts[] = {{"strided", at::kStrided},
                                                           {"sparse_coo", at::kSparse}};
constexpr std::pair<const char*, at::MemoryFormat> kMemoryFormats[] = {
    {"contiguous_format", at::MemoryFormat::Contiguous},
    {"preserve_format", at::MemoryFormat::Preserve},
    {"channels_last", at::MemoryFormat::ChannelsLast},
    {"channels_last_3d", at::MemoryFormat::ChannelsLast3d}};

[[noreturn]] void refuse_kind(const Json& value, const char* what, const char* wanted) {
  refuse(what, " must be ", wanted, ", not ", json::shown(value.dump(-1, ' ', true)));
}

template <class Table>
auto named(const Table& table, const Json& value, const char* what) {
  for (const auto& [name, member] : table) {
    if (as_text(value, what) == name) return member;
  }
  refuse(json::shown(as_text(value, what)), " is not ", what);
}

template <class Table, class Member>
Json name_in(const Table& table, Member wanted) {
  for (const auto& [name, member] : table) {
    if (member == wanted) return name;
  }
  refuse("a plan's file cannot hold ", wanted);
}

double as_real(const Json& value) {
  if (value.is_number()) return value.get<double>();
  constexpr double infinity = std::numeric_limits<double>::infinity();
  constexpr std::pair<const char*, double> names[] = {
      {"inf", infinity}, {"-inf", -infinity}, {"nan", NAN}};
  if (!value.is_object()) refuse_kind(value, "a number", "a number");
  return named(names, member(value, "float"), "a float's name");
}

Json json_of_real(double value) {
  if (std::isfinite(value)) return value;
  return {{"float", std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf"}};
}

}  // namespace

Json parse_json(std::string_view text) {
  // The limits apply before a tree is built. An ordered object finds a key by searching.
  size_t items = 0;
  json::walk(text, "its graph", kMostDepth, [&](json::Path path, const json::Value&) {
    if (++items > kMostItems)
      refuse("its graph has more than the limit of ", kMostItems, " values");
    if (!path.empty() && !path.back().key.empty() && size_t(path.back().index) >= kMostKeys) {
      refuse("an object in its graph has more than the limit of ", kMostKeys, " keys");
    }
  });
  return Json::parse(text);
}

Json parse_graph(std::string_view text) {
  Json graph = parse_json(text);
  const int64_t format = as_integer(member(graph, "format"), "its format");
  if (format != kFormat)
    refuse("its graph has format ", format, ", and this opsmith reads ", kFormat);
  return graph;
}

const Json& member(const Json& object, const char* key) {
  static const Json none;
  if (!object.is_object()) refuse_kind(object, text("what has `", key, "`").c_str(), "an object");
  const auto found = object.find(key);
  return found == object.end() ? none : *found;
}

const Json::array_t& as_list(const Json& value, const char* what) {
  static const Json::array_t none;
  if (!value.is_array() && !value.is_null()) refuse_kind(value, what, "a list");
  return value.is_null() ? none : value.get_ref<const Json::array_t&>();
}

const Json::object_t& as_object(const Json& value, const char* what) {
  static const Json::object_t none;
  if (!value.is_object() && !value.is_null()) refuse_kind(value, what, "an object");
  return value.is_null() ? none : value.get_ref<const Json::object_t&>();
}

const std::string& as_text(const Json& value, const char* what) {
  if (!value.is_string()) refuse_kind(value, what, "text");
  return value.get_ref<const std::string&>();
}

int64_t as_integer(const Json& value, const char* what) {
  if (!value.is_number_integer() ||
      (value.is_number_unsigned() && value.get<uint64_t>() > INT64_MAX)) {
    refuse_kind(value, what, "an integer of 64 bits");
  }
  return value.get<int64_t>();
}

bool as_flag(const Json& value, const char* what) {
  if (!value.is_boolean() && !value.is_null()) refuse_kind(value, what, "true or false");
  return value.is_boolean() && value.get<bool>();
}

at::ScalarType as_dtype(const Json& value) {
  static const auto known = [] {
    std::vector<std::pair<std::string, at::ScalarType>> all;
    for (int code = 0; code < int(at::ScalarType::Undefined); ++code) {
      try {
        const at::ScalarType dtype = to_dtype(opsmith_dtype(code), "");
        all.emplace_back(name_of(dtype), dtype);
      } catch (const Failure&) {  // opsmith has no quantised dtypes.
      }
    }
    return all;
  }();
  return named(known, value, "a dtype");
}

at::Device as_device(const Json& value) {
  const std::string& name = as_text(value, "a device");
  try {
    const at::Device device(name);
    if (device.is_cpu()) return at::kCPU;
    if (device.is_cuda() || device.is_meta()) return device;
  } catch (const c10::Error&) {
  }
  refuse(json::shown(name), " is not a device");
}

at::Layout as_layout(const Json& value) { return named(kLayouts, value, "a layout"); }

at::MemoryFormat as_memory_format(const Json& value) {
  return named(kMemoryFormats, value, "a memory format");
}

at::Scalar as_number(const Json& value) {
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_number_unsigned() && value.get<uint64_t>() > INT64_MAX) return value.get<uint64_t>();
  if (value.is_number_integer()) return value.get<int64_t>();
  if (!value.is_object() || !value.contains("complex")) return as_real(value);
  const Json::array_t& parts = as_list(member(value, "complex"), "a complex number");
  if (parts.size() != 2) refuse("a complex number has two parts, not ", parts.size());
  return c10::complex<double>(as_real(parts[0]), as_real(parts[1]));
}

Json json_of(at::Layout layout) { return name_in(kLayouts, layout); }
Json json_of(at::MemoryFormat format) { return name_in(kMemoryFormats, format); }

Json json_of(const at::Scalar& number) {
  if (number.isBoolean()) return number.toBool();
  if (number.isFloatingPoint()) return json_of_real(number.toDouble());
  if (!number.isComplex())
    return number.type() == at::kUInt64 ? Json(number.toUInt64()) : Json(number.toLong());
  const auto value = number.toComplexDouble();
  return {{"complex", Json::array({json_of_real(value.real()), json_of_real(value.imag())})}};
}

}  // namespace opsmith::plan
