// What checkpoint format 1 adds to a safetensors file. docs/weights.md specifies it.
#pragma once

#include "weights/header.h"

namespace opsmith::weights {

inline constexpr char kManifestKey[] = "opsmith.checkpoint", kChecksumKey[] = "opsmith.crc32";

// Whether the file is a checkpoint. One of a later format is refused.
bool is_checkpoint(const Metadata& metadata);

// The checksum, as the file spells it. `add_bytes` carries it on over the entry at an index.
std::string checksum_of(const Header& header,
                        c10::function_ref<void(size_t, uint32_t& sum)> add_bytes);

// The keys of a flat dict whose tensors are complex, and stored as pairs of reals.
std::vector<std::string> complex_keys(std::string_view manifest);

// C's strings cannot hold a zero byte, so they spell it as the bytes C0 80, which UTF-8 never has.
std::string from_c(std::string_view text);
std::string to_c(std::string_view text);

// A checkpoint that is being put together. The functions give the JSON of one node of its tree.
class Contents {
 public:
  using Items = std::vector<std::pair<std::string, std::string>>;

  std::string tensor(std::string name, const at::Tensor& value);
  // A dict of the tensors, each stored under the prefix and its key.
  std::string tensors(std::string_view prefix, at::ArrayRef<std::string_view> keys,
                      at::TensorList values);
  static std::string real(double value);
  static std::string sequence(const char* tag, const std::vector<std::string>& items);
  static std::string dict(const Items& items);

  void set_tree(std::string_view tree);
  void add_metadata(at::ArrayRef<std::string_view> keys, at::ArrayRef<std::string_view> values);

  std::map<std::string, at::Tensor> stored;
  Metadata metadata;
};

}  // namespace opsmith::weights
