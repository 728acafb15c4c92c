#include "weights/checkpoint.h"

#include <ATen/ops/view_as_real.h>

#include <charconv>

#include "abi/dtype_name.h"
#include "files/crc32.h"
#include "weights/json.h"

namespace opsmith::weights {
namespace {

using namespace std::string_view_literals;

constexpr int kFormat = 1;

std::string replaced(std::string_view text, std::string_view old, std::string_view by) {
  std::string result;
  for (size_t at; (at = text.find(old)) != text.npos; text.remove_prefix(at + old.size())) {
    result.append(text.substr(0, at)).append(by);
  }
  return result.append(text);
}

}  // namespace

bool is_checkpoint(const Metadata& metadata) {
  const auto manifest = metadata.find(kManifestKey);
  const bool has_checksum = metadata.contains(kChecksumKey);
  if (manifest == metadata.end() && !has_checksum) return false;
  // The tree is not parsed here: Python can write integers and strings that other readers refuse.
  int format;
  if (manifest == metadata.end() ||
      std::sscanf(manifest->second.c_str(), R"({"format":%9d)", &format) != 1) {
    refuse("its manifest is damaged");
  }
  if (format != kFormat) refuse("it has format ", format, ", and this opsmith reads ", kFormat);
  if (!has_checksum) refuse("its checksum is missing, so it was damaged after it was saved");
  return true;
}

std::string checksum_of(const Header& header,
                        c10::function_ref<void(size_t, uint32_t& sum)> add_bytes) {
  uint32_t sum = files::crc32(header.metadata.find(kManifestKey)->second);
  for (size_t i = 0; i < header.entries.size(); ++i) {
    const Entry& entry = header.entries[i];
    const std::string dtype = entry.dtype ? name_of(*entry.dtype) : entry.code;
    sum = files::crc32("[" + json::quoted(entry.name) + ", " + json::quoted(dtype) + ", " +
                           json::array(entry.shape, ", ") + "]",
                       sum);
    add_bytes(i, sum);
  }
  char digits[9];
  std::snprintf(digits, sizeof digits, "%08x", sum);
  return digits;
}

std::vector<std::string> complex_keys(std::string_view manifest) {
  if (manifest.find(R"("pairs":true)") == manifest.npos) return {};
  // A flat one is {"tree": ["dict", [[key, ["tensor", {"pairs": true}]], ...]]}.
  std::vector<std::string> keys;
  std::string key;
  bool is_flat = true;
  try {
    json::walk(manifest, "its manifest", 6, [&](json::Path path, const json::Value& value) {
      const bool is_first = !path.empty() && path.back().index == 0;
      if (path.size() == 2 && is_first) is_flat &= value.text == "dict";
      if (path.size() == 4) {
        is_flat &= value.kind == (is_first ? json::Kind::string : json::Kind::array);
        if (is_first) key = value.text;
        is_flat &= key != kMetadataKey;
      }
      if (path.size() == 5 && is_first) is_flat &= value.text == "tensor";
      if (path.size() == 6 && path[5].key == "pairs") keys.push_back(key);
    });
  } catch (const Failure&) {
    is_flat = false;
  }
  return is_flat ? keys : std::vector<std::string>();
}

std::string from_c(std::string_view text) { return replaced(text, "\xc0\x80", "\0"sv); }
std::string to_c(std::string_view text) { return replaced(text, "\0"sv, "\xc0\x80"); }

std::string Contents::tensor(std::string name, const at::Tensor& value) {
  if (value.layout() != at::kStrided || value.is_meta() || value.is_nested()) {
    refuse<OPSMITH_ERROR_CODE_TYPE>("cannot save ", json::shown(name),
                                    ": only dense tensors with data can be saved");
  }
  const bool is_pairs = value.is_complex() && value.scalar_type() != at::kComplexFloat;
  const std::string notes =
      R"({"name":)" + json::quoted(name) + (is_pairs ? R"(,"pairs":true})" : "}");
  const at::Tensor data = value.detach();
  if (!stored.emplace(name, is_pairs ? at::view_as_real(data.resolve_conj()) : data).second) {
    refuse("two tensors are called ", json::shown(name));
  }
  return R"(["tensor",)" + notes + "]";
}

std::string Contents::tensors(std::string_view prefix, at::ArrayRef<std::string_view> keys,
                              at::TensorList values) {
  if (keys.size() != values.size()) {
    refuse("there are ", keys.size(), " names for ", values.size(), " tensors");
  }
  Items items;
  for (size_t i = 0; i < keys.size(); ++i) {
    const std::string key = from_c(keys[i]);
    items.emplace_back(json::quoted(key), tensor(std::string(prefix) + key, values[i]));
  }
  return dict(items);
}

std::string Contents::real(double value) {
  char digits[32];
  char* const end =
      std::to_chars(digits, std::end(digits), std::abs(value), std::chars_format::hex).ptr;
  return text(R"(["float",")", std::signbit(value) ? "-" : "", std::isfinite(value) ? "0x" : "",
              std::string_view(digits, end), R"("])");
}

std::string Contents::sequence(const char* tag, const std::vector<std::string>& items) {
  return text("[\"", tag, "\",[", c10::Join(",", items), "]]");
}

std::string Contents::dict(const Items& items) {
  std::vector<std::string> pairs;
  for (const auto& [key, value] : items) pairs.push_back("[" + key + "," + value + "]");
  return sequence("dict", pairs);
}

void Contents::set_tree(std::string_view tree) {
  metadata[kManifestKey] = text(R"({"format":)", kFormat, R"(,"tree":)", tree, "}");
}

void Contents::add_metadata(at::ArrayRef<std::string_view> keys,
                            at::ArrayRef<std::string_view> values) {
  if (keys.size() != values.size()) {
    refuse("the metadata has ", keys.size(), " keys for ", values.size(), " values");
  }
  for (size_t i = 0; i < keys.size(); ++i) {
    if (!metadata.emplace(from_c(keys[i]), from_c(values[i])).second) {
      refuse("the metadata has the key ", json::shown(keys[i]), " twice");
    }
  }
}

}  // namespace opsmith::weights
