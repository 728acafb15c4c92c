#include "weights/reader.h"

#include <filesystem>

#include "abi/dtype_name.h"
#include "weights/checkpoint.h"
#include "weights/index.h"
#include "weights/json.h"

namespace opsmith::weights {
namespace {

namespace fs = std::filesystem;
using json::shown;

std::optional<size_t> position_in(const Header& header, const std::string& name) {
  const auto found = std::ranges::lower_bound(header.entries, name, {}, &Entry::name);
  if (found == header.entries.end() || found->name != name) return std::nullopt;
  return found - header.entries.begin();
}

void check_index(int64_t index, size_t count, const char* what) {
  TORCH_CHECK_INDEX(index >= 0 && size_t(index) < count, "index ", index, " is out of range for ",
                    count, " ", what);
}

}  // namespace

at::IntArrayRef Weights::Item::shape() const {
  return at::IntArrayRef(entry().shape).slice(0, entry().shape.size() - is_complex());
}

std::optional<at::ScalarType> Weights::Item::dtype() const {
  return is_complex() ? c10::toComplexType(*entry().dtype) : entry().dtype;
}

Weights::Weights(std::string_view path, bool is_mapped) : path_(path) {
  std::error_code ignored;
  if (fs::is_directory(path_, ignored)) path_ = fs::path(path_) / find_in(path_);
  if (is_index(path_)) {
    open_index(is_mapped);
  } else {
    open_file(std::make_shared<files::File>(path_, is_mapped));
  }
  for (const auto& [key, value] : metadata_) keys_.push_back(key);
}

Weights::Weights(std::shared_ptr<const files::File> file) : path_(file->name()) {
  open_file(std::move(file));
  for (const auto& [key, value] : metadata_) keys_.push_back(key);
}

const Weights::Shard& Weights::add_shard(std::shared_ptr<const files::File> file) {
  Shard& shard = shards_.emplace_back();
  const Header& header = shard.header = read_header(*file);
  shard.is_checkpoint =
      files::blaming(file->name(), [&] { return is_checkpoint(header.metadata); });
  shard.is_complex.resize(header.entries.size());
  shard.file = std::move(file);
  if (!shard.is_checkpoint) return shard;
  for (const std::string& key : complex_keys(header.metadata.find(kManifestKey)->second)) {
    const std::optional<size_t> index = position_in(header, key);
    const Entry* const entry = index ? &header.entries[*index] : nullptr;
    if (!entry || (entry->dtype != at::kHalf && entry->dtype != at::kDouble) ||
        entry->shape.empty() || entry->shape.back() != 2) {
      shard.file->refuse("its manifest is damaged: ", shown(key), " is not pairs of reals");
    }
    shard.is_complex[*index] = true;
  }
  return shard;
}

void Weights::open_file(std::shared_ptr<const files::File> file) {
  const Shard& shard = add_shard(std::move(file));
  for (size_t i = 0; i < shard.header.entries.size(); ++i) items_.push_back({&shard, i});
  metadata_ = shard.header.metadata;
}

void Weights::open_index(bool is_mapped) {
  const Index index(path_);
  std::map<std::string_view, const Shard*> opened;
  metadata_ = index.metadata;
  for (const auto& [name, shard_name] : index.shard_of) {
    const Shard*& shard = opened[shard_name];
    if (!shard) {
      const fs::path path = fs::path(path_).parent_path() / shard_name;
      shard = &add_shard(std::make_shared<files::File>(path, is_mapped));
      metadata_.insert(shard->header.metadata.begin(), shard->header.metadata.end());
    }
    const std::optional<size_t> position = position_in(shard->header, name);
    if (!position)
      refuse(path_, ": it puts ", shown(name), " in ", shown(shard_name), ", which lacks it");
    items_.push_back({shard, *position});
  }
  // These describe one shard each.
  metadata_.erase(kManifestKey), metadata_.erase(kChecksumKey);
}

const Weights::Item* Weights::find(std::string_view stored_name) const {
  const auto name_of = [](const Item& item) -> std::string_view { return item.entry().name; };
  const auto found = std::ranges::lower_bound(items_, stored_name, {}, name_of);
  return found != items_.end() && name_of(*found) == stored_name ? &*found : nullptr;
}

const Weights::Item& Weights::item(std::string_view name) const {
  const Item* const found = find(from_c(name));
  if (!found) refuse(path_, ": it has no tensor called ", shown(name));
  return *found;
}

bool Weights::contains(std::string_view name) const { return find(from_c(name)); }

std::string Weights::name(int64_t index) const {
  check_index(index, items_.size(), "tensors");
  return to_c(items_[index].entry().name);
}

std::string Weights::metadata_key(int64_t index) const {
  check_index(index, keys_.size(), "keys");
  return to_c(keys_[index]);
}

std::string Weights::metadata(std::string_view key,
                              std::optional<std::string_view> fallback) const {
  const auto found = metadata_.find(from_c(key));
  if (found != metadata_.end()) return to_c(found->second);
  if (!fallback) refuse(path_, ": its metadata has no key ", shown(key));
  return std::string(*fallback);
}

std::string Weights::describe() const {
  std::string result = R"({"metadata":)" + json_of(metadata_) + R"(,"tensors":[)";
  for (const Item& item : items_) {
    const std::optional<at::ScalarType> dtype = item.dtype();
    result += &item == items_.data() ? R"({"name":)" : R"(,{"name":)";
    result += json::quoted(item.entry().name);
    result +=
        R"(,"dtype":)" + (dtype ? '"' + name_of(*dtype) + '"' : json::quoted(item.entry().code));
    result += R"(,"shape":)" + json::array(item.shape());
    result += R"(,"bytes":)" + std::to_string(item.entry().bytes) + "}";
  }
  return result + "]}";
}

at::ScalarType Weights::dtype_of(const Item& item) {
  if (const std::optional<at::ScalarType> dtype = item.dtype()) return *dtype;
  const Entry& entry = item.entry();
  item.shard->file->refuse<OPSMITH_ERROR_CODE_TYPE>(
      "the tensor ", shown(entry.name), " has the dtype ", shown(entry.code),
      entry.code == "F4" ? " and an odd last size" : "", ", which libtorch cannot represent");
}

at::Tensor Weights::read(const Item& item, at::Device device, uint32_t* sum) {
  return item.shard->file->tensor(item.entry().offset, item.shape(), dtype_of(item), device, sum);
}

at::Tensor Weights::get(std::string_view name, at::Device device) const {
  return read(item(name), device, nullptr);
}

void Weights::read_and_verify(Read read) const {
  for (const Shard& shard : shards_) {
    if (!shard.is_checkpoint) {
      for (size_t i = 0; i < shard.header.entries.size(); ++i) read({&shard, i}, nullptr);
      continue;
    }
    const std::string found = checksum_of(shard.header, [&](size_t i, uint32_t& sum) {
      const Entry& entry = shard.header.entries[i];
      if (!read({&shard, i}, &sum)) sum = shard.file->checksum(entry.offset, entry.bytes, sum);
    });
    if (found != shard.header.metadata.find(kChecksumKey)->second) {
      shard.file->refuse(files::kWrongChecksum);
    }
  }
}

std::vector<at::Tensor> Weights::get_all(std::optional<at::Device> device) const {
  std::vector<at::Tensor> tensors(items_.size());
  read_and_verify([&](const Item& stored, uint32_t* sum) {
    const Item* const listed = find(stored.entry().name);
    if (!listed || listed->shard != stored.shard || !stored.dtype()) return false;
    tensors[listed - items_.data()] = read(stored, device.value_or(at::kCPU), sum);
    return true;
  });
  return tensors;
}

void Weights::verify() const {
  read_and_verify([](const Item&, uint32_t*) { return false; });
}

}  // namespace opsmith::weights
