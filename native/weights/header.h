// A safetensors header: eight bytes of length, and then JSON that places each tensor's bytes.
#pragma once

#include <map>

#include "files/file.h"

namespace opsmith::weights {

// The limit of the `safetensors` package. An index has the same.
constexpr uint64_t kMostHeaderBytes = 100'000'000;
constexpr size_t kMostDepth = 16, kMostDimensions = 4096, kMostMetadata = 1 << 20;
inline constexpr char kMetadataKey[] = "__metadata__";

using Metadata = std::map<std::string, std::string, std::less<>>;

struct Entry {
  std::string name;
  std::string code;  // The file's name for the dtype.
  // With no dtype that can hold it, the shape is the file's. The file counts packed elements
  // singly.
  std::optional<at::ScalarType> dtype;
  std::vector<int64_t> shape;
  uint64_t offset = 0, bytes = 0;
};

struct Header {
  std::vector<Entry> entries;  // In order of name.
  Metadata metadata;
};

// Refuses the file unless its tensors fill the rest of it exactly. Offsets count from its start.
Header read_header(const files::File& file);

// An entry for this tensor, which has no offset yet.
Entry entry_for(std::string name, const at::Tensor& tensor);
// Gives each entry an aligned offset, which counts from the end of the header's bytes.
void lay_out(Header& header);
std::string bytes_of(const Header& header);

std::string json_of(const Metadata& metadata);

}  // namespace opsmith::weights
