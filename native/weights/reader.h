// Reading weights. spec/runtime/weights.yaml describes the calls.
#pragma once

#include <list>

#include "weights/header.h"

namespace opsmith::weights {

// One safetensors file, or the shards of an index. It never changes once it is open.
class Weights {
 public:
  Weights(std::string_view path, bool is_mapped);
  explicit Weights(std::shared_ptr<const files::File> file);

  int64_t count() const { return items_.size(); }
  std::string name(int64_t index) const;
  bool contains(std::string_view name) const;
  at::IntArrayRef shape(std::string_view name) const { return item(name).shape(); }
  at::ScalarType dtype(std::string_view name) const { return dtype_of(item(name)); }
  std::string describe() const;

  int64_t metadata_count() const { return keys_.size(); }
  std::string metadata_key(int64_t index) const;
  std::string metadata(std::string_view key, std::optional<std::string_view> fallback) const;

  at::Tensor get(std::string_view name, at::Device device = at::kCPU) const;
  std::vector<at::Tensor> get_all(std::optional<at::Device> device) const;
  void verify() const;

  const std::string& path() const { return path_; }

 private:
  struct Shard {
    std::shared_ptr<const files::File> file;
    Header header;
    bool is_checkpoint = false;
    std::vector<bool> is_complex;  // For each entry, whether its pairs of reals are one number.
  };

  struct Item {
    const Shard* shard;
    size_t index;

    const Entry& entry() const { return shard->header.entries[index]; }
    bool is_complex() const { return shard->is_complex[index]; }
    at::IntArrayRef shape() const;
    std::optional<at::ScalarType> dtype() const;
  };

  using Read = c10::function_ref<bool(const Item&, uint32_t* sum)>;

  const Shard& add_shard(std::shared_ptr<const files::File> file);
  void open_file(std::shared_ptr<const files::File> file);
  void open_index(bool is_mapped);
  const Item* find(std::string_view stored_name) const;
  const Item& item(std::string_view name) const;
  static at::ScalarType dtype_of(const Item& item);
  static at::Tensor read(const Item& item, at::Device device, uint32_t* sum);
  // Offers each stored tensor to `read`, and sums those that it leaves.
  void read_and_verify(Read read) const;

  std::string path_;
  std::list<Shard> shards_;
  std::vector<Item> items_;  // In order of name.
  Metadata metadata_;
  std::vector<std::string_view> keys_;
};

}  // namespace opsmith::weights
