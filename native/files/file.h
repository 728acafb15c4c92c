// Reading tensors out of one open file.
#pragma once

#include <sys/stat.h>

#include <memory>
#include <span>

#include "abi/torch.h"
#include "files/descriptor.h"

namespace opsmith::files {

inline constexpr char kWrongChecksum[] =
    "its checksum is wrong, so it was damaged after it was saved";

// Puts a file's name before the message of any bad value that `work` finds.
auto blaming(const std::string& name, auto work) try {
  return work();
} catch (const Failure& failure) {
  const bool is_named = std::string_view(failure.what()).starts_with(name + ": ");
  if (failure.kind != OPSMITH_ERROR_CODE_VALUE || is_named) throw;
  refuse(name, ": ", failure.what());
}

// It stays the same file when its path is given to another. Any number of threads may read it.
class File {
 public:
  File(Descriptor descriptor, std::string name, bool is_mapped);
  File(const std::string& path, bool is_mapped);

  const std::string& name() const { return name_; }
  uint64_t size() const { return opened_.st_size; }

  std::string bytes(uint64_t offset, uint64_t count) const;
  uint32_t checksum(uint64_t offset, uint64_t count, uint32_t before) const;

  // The row-major tensor at `offset`. Any `checksum` is carried on over its bytes.
  at::Tensor tensor(uint64_t offset, at::IntArrayRef shape, at::ScalarType dtype, at::Device device,
                    uint32_t* checksum) const;
  // The same for a vector, with an error unless its bytes have the `expected` CRC-32.
  at::Tensor vector(int64_t offset, int64_t count, at::ScalarType dtype,
                    std::optional<at::Device> device, std::optional<int64_t> expected) const;

  template <opsmith_error_code kind = OPSMITH_ERROR_CODE_VALUE, class... Parts>
  [[noreturn]] void refuse(const Parts&... parts) const {
    opsmith::refuse<kind>(name_, ": ", parts...);
  }

 private:
  void check_holds(uint64_t offset, uint64_t count) const;
  void check_unchanged() const;
  void read(uint64_t offset, std::span<char> into) const;
  void fill(uint64_t offset, std::span<char> memory, uint32_t* checksum) const;
  void read_in_pieces(uint64_t offset, uint64_t count,
                      c10::function_ref<void(std::span<char>, uint64_t)> take) const;
  bool can_map(uint64_t offset, uint64_t count, at::ScalarType dtype) const;

  Descriptor descriptor_;
  std::string name_;
  struct stat opened_;
  std::shared_ptr<char> mapping_;
};

}  // namespace opsmith::files
