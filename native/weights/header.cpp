#include "weights/header.h"

#include <cstring>

#include "abi/dtype_name.h"
#include "weights/json.h"

namespace opsmith::weights {
namespace {

using json::Kind;
using json::shown;

struct Code {
  std::string_view text;
  int bits;
  std::optional<at::ScalarType> dtype;
};

constexpr at::ScalarType kPacked = at::kFloat4_e2m1fn_x2;
constexpr Code kCodes[] = {
    {"F32", 32, at::kFloat},
    {"BF16", 16, at::kBFloat16},
    {"F16", 16, at::kHalf},
    {"F64", 64, at::kDouble},
    {"C64", 64, at::kComplexFloat},
    {"BOOL", 8, at::kBool},
    {"I8", 8, at::kChar},
    {"I16", 16, at::kShort},
    {"I32", 32, at::kInt},
    {"I64", 64, at::kLong},
    {"U8", 8, at::kByte},
    {"U16", 16, at::kUInt16},
    {"U32", 32, at::kUInt32},
    {"U64", 64, at::kUInt64},
    {"F8_E4M3", 8, at::kFloat8_e4m3fn},
    {"F8_E5M2", 8, at::kFloat8_e5m2},
    {"F8_E4M3FNUZ", 8, at::kFloat8_e4m3fnuz},
    {"F8_E5M2FNUZ", 8, at::kFloat8_e5m2fnuz},
    {"F8_E8M0", 8, at::kFloat8_e8m0fnu},
    {"F4", 4, kPacked},
    {"F6_E2M3", 6, std::nullopt},
    {"F6_E3M2", 6, std::nullopt},
};

// What people have in hand, where they expect a safetensors file.
const char* other_format(std::string_view start) {
  if (start.starts_with("PK\3\4") || start.find("\x8a\x0al\xfc\x9c") < 32) {
    return "it is a zip archive or a PyTorch file. `opsmith convert` makes safetensors of those";
  }
  if (start.starts_with("version https://git-lfs")) {
    return "it is a Git LFS pointer, not the weights. Run `git lfs pull`";
  }
  if (start.starts_with("GGUF")) return "it is a GGUF file, not safetensors";
  if (start.starts_with("\x80")) return "it is a pickle, and `torch.save` did not write it";
  if (start.starts_with("<")) return "it is a web page, as a failed download leaves";
  if (start.starts_with("{")) return "it is JSON, and an index's name must end in .index.json";
  if (start.find("ustar", 257) == 257) return "it is a tar archive, which opsmith does not read";
  return nullptr;
}

uint64_t header_length(const files::File& file) {
  const std::string start = file.bytes(0, std::min<uint64_t>(file.size(), 264));
  if (start.size() < 8) file.refuse("not a whole safetensors file: it has ", file.size(), " bytes");
  uint64_t length;
  std::memcpy(&length, start.data(), sizeof length);
  if (length <= std::min(kMostHeaderBytes, file.size() - 8)) return length;
  if (length > kMostHeaderBytes) {
    const bool has_header = length >> 32 == 0 && start[8] == '{';
    if (const char* other = has_header ? nullptr : other_format(start)) file.refuse(other);
    file.refuse("not a safetensors file, or a damaged one: its header would have ", length,
                " bytes, and the limit is ", kMostHeaderBytes);
  }
  file.refuse("not a whole safetensors file: it is cut short inside its header");
}

class Parser {
 public:
  Header parse(std::string_view text) {
    json::walk(text, "its header", kMostDepth, [&](json::Path path, const json::Value& value) {
      if (path.empty()) {
        if (value.kind != Kind::object) refuse("its header is not a JSON object");
      } else if (path[0].key == kMetadataKey) {
        take_metadata(path, value);
      } else {
        take_tensor(path, value);
      }
    });
    finish_entry();
    return std::move(header_);
  }

 private:
  enum Field { kDtype = 1, kShape = 2, kOffsets = 4, kAll = 7 };

  template <class... Parts>
  [[noreturn]] void refuse_entry(const Parts&... parts) const {
    refuse("its header is damaged: the tensor ", shown(entry_->name), " ", parts...);
  }

  void take_metadata(json::Path path, const json::Value& value) {
    if (path.size() == 1) {
      if (std::exchange(has_metadata_, true)) refuse("its header has its metadata twice");
      if (value.kind == Kind::object || value.kind == Kind::null) return;
    }
    if (path.size() != 2 || value.kind != Kind::string) refuse("its metadata is not all strings");
    if (!header_.metadata.emplace(path[1].key, value.text).second) {
      refuse("its metadata has the key ", shown(path[1].key), " twice");
    }
    if (header_.metadata.size() > kMostMetadata) {
      refuse("its metadata has more keys than the limit of ", kMostMetadata);
    }
  }

  void take_tensor(json::Path path, const json::Value& value) {
    if (path.size() == 1) {
      finish_entry();
      entry_ = &header_.entries.emplace_back();
      entry_->name = path[0].key;
      seen_ = 0, offsets_.clear();
      if (value.kind != Kind::object) refuse_entry("is not a JSON object");
      return;
    }
    const std::string& key = path[1].key;
    const int field =
        (key == "dtype") * kDtype + (key == "shape") * kShape + (key == "data_offsets") * kOffsets;
    if (!field) return;
    if (path.size() == 2) {
      if (seen_ & field) refuse_entry("has its ", key, " twice");
      if (value.kind != (field == kDtype ? Kind::string : Kind::array)) {
        refuse_entry("has the wrong type of ", key);
      }
      if (field == kDtype) entry_->code = value.text;
      seen_ |= field;
      return;
    }
    if (value.kind != Kind::count || !std::in_range<int64_t>(value.count)) {
      refuse_entry("has something other than a size in its ", key);
    }
    std::vector<int64_t>& numbers = field == kShape ? entry_->shape : offsets_;
    if (numbers.size() == kMostDimensions) {
      refuse_entry("has more numbers in its ", key, " than the limit of ", kMostDimensions);
    }
    numbers.push_back(value.count);
  }

  void finish_entry() {
    if (!entry_) return;
    if (seen_ != kAll) refuse_entry("lacks its dtype, its shape or its data_offsets");
    if (offsets_.size() != 2 || offsets_[0] > offsets_[1]) {
      refuse_entry("has data_offsets that are not a start and an end");
    }
    entry_->offset = offsets_[0], entry_->bytes = offsets_[1] - offsets_[0];
    const Code* const code = std::ranges::find(kCodes, entry_->code, &Code::text);
    if (code == std::end(kCodes)) return;
    std::vector<int64_t>& shape = entry_->shape;
    // Strides skip an empty dimension, and must not overflow either.
    int64_t count = 1;
    for (const int64_t size : shape) {
      if (__builtin_mul_overflow(count, std::max<int64_t>(size, 1), &count)) {
        refuse_entry("has more elements than can be counted");
      }
    }
    if (std::ranges::count(shape, 0)) count = 0;
    if (__int128{count} * code->bits != __int128{entry_->bytes} * 8) {
      refuse_entry("has ", entry_->bytes, " bytes for ", count, " elements of ", code->text);
    }
    if (code->dtype == kPacked) {
      if (shape.empty() || shape.back() % 2) return;
      shape.back() /= 2;
    }
    entry_->dtype = code->dtype;
  }

  Header header_;
  Entry* entry_ = nullptr;
  std::vector<int64_t> offsets_;
  int seen_ = 0;
  bool has_metadata_ = false;
};

void check_filled(std::vector<Entry>& entries, uint64_t data_bytes) {
  std::ranges::sort(entries, {}, [](const Entry& e) { return std::pair(e.offset, e.bytes); });
  uint64_t end = 0;
  for (const Entry& entry : entries) {
    if (entry.offset != end) {
      refuse("its header is damaged: the tensor ", shown(entry.name),
             entry.offset < end ? " overlaps another" : " has a gap before it");
    }
    end += entry.bytes;
  }
  if (end > data_bytes) {
    refuse("not a whole safetensors file: it is cut short by ", end - data_bytes, " bytes");
  }
  if (end < data_bytes) refuse("it has ", data_bytes - end, " bytes after its last tensor");
}

}  // namespace

Header read_header(const files::File& file) {
  const uint64_t start = 8 + header_length(file);
  const std::string text = file.bytes(8, start - 8);
  return files::blaming(file.name(), [&] {
    Header header = Parser().parse(text);
    std::vector<Entry>& entries = header.entries;
    check_filled(entries, file.size() - start);
    for (Entry& entry : entries) entry.offset += start;
    std::ranges::sort(entries, {}, &Entry::name);
    const auto twice = std::ranges::adjacent_find(entries, {}, &Entry::name);
    if (twice != entries.end()) refuse("it has two tensors called ", shown(twice->name));
    return header;
  });
}

Entry entry_for(std::string name, const at::Tensor& tensor) {
  const at::ScalarType dtype = tensor.scalar_type();
  const Code* const code = std::ranges::find(kCodes, dtype, &Code::dtype);
  if (name == kMetadataKey) refuse("a tensor cannot be called ", kMetadataKey);
  if (code == std::end(kCodes) || (dtype == kPacked && tensor.dim() == 0)) {
    refuse<OPSMITH_ERROR_CODE_TYPE>("cannot save ", shown(name), ": safetensors cannot hold a ",
                                    tensor.dim(), "-dimensional tensor of ", name_of(dtype));
  }
  if (tensor.sizes().size() > kMostDimensions) {
    refuse("cannot save ", shown(name), ": the limit is ", kMostDimensions, " dimensions");
  }
  int64_t bytes;
  if (__builtin_mul_overflow(tensor.numel(), tensor.element_size(), &bytes) || bytes >> 56) {
    refuse("cannot save ", shown(name), ": it is larger than any file can be");
  }
  return {std::move(name), std::string(code->text), dtype, tensor.sizes().vec(), 0, size_t(bytes)};
}

void lay_out(Header& header) {
  uint64_t end = 0;
  for (size_t element = 8; element; element /= 2) {
    for (Entry& entry : header.entries) {
      if (at::elementSize(*entry.dtype) != element) continue;
      entry.offset = std::exchange(end, end + entry.bytes);
    }
  }
}

std::string json_of(const Metadata& metadata) {
  std::string result = "{";
  for (const auto& [key, value] : metadata) {
    result += (result.size() > 1 ? "," : "") + json::quoted(key) + ":" + json::quoted(value);
  }
  return result + "}";
}

std::string bytes_of(const Header& header) {
  std::string bytes(sizeof(uint64_t), '\0');
  bytes += "{" + json::quoted(kMetadataKey) + ":" + json_of(header.metadata);
  for (const Entry& entry : header.entries) {
    std::vector<int64_t> shape = entry.shape;
    if (entry.dtype == kPacked) shape.back() *= 2;
    const int64_t offsets[] = {int64_t(entry.offset), int64_t(entry.offset + entry.bytes)};
    bytes += "," + json::quoted(entry.name) + R"(:{"dtype":")" + entry.code + R"(","shape":)" +
             json::array(shape) + R"(,"data_offsets":)" + json::array(offsets) + "}";
  }
  bytes += "}";
  bytes.append(-bytes.size() % 64, ' ');
  const uint64_t length = bytes.size() - 8;
  if (length > kMostHeaderBytes || header.metadata.size() > kMostMetadata) {
    refuse("the header would have ", length, " bytes and ", header.metadata.size(),
           " keys of metadata, and the limits are ", kMostHeaderBytes, " and ", kMostMetadata);
  }
  std::memcpy(bytes.data(), &length, sizeof length);
  return bytes;
}

}  // namespace opsmith::weights
