#include "files/file.h"

#include <ATen/Parallel.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <fcntl.h>
#include <sys/mman.h>

#include <bit>

#include "files/crc32.h"

namespace opsmith::files {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int64_t kPiece = 1 << 18, kLeastShare = 1 << 20, kHugePage = 2 << 20;

Descriptor open_to_read(const std::string& path) {
  // Opening a named pipe would otherwise wait for a writer.
  Descriptor opened(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!opened) fail(path);
  return opened;
}

// Page faults are most of the time that a read into new memory takes.
void ask_for_huge_pages(std::span<char> memory) {
  void* start = memory.data();
  size_t size = memory.size();
  if (std::align(kHugePage, kHugePage, start, size)) {
    madvise(start, size - size % kHugePage, MADV_HUGEPAGE);
  }
}

// One call is cheaper than a fault for each small page. A kernel before 5.14 refuses, and faults.
void fault_in([[maybe_unused]] std::span<char> memory) {
#ifdef MADV_POPULATE_WRITE
  const size_t into_page = reinterpret_cast<uintptr_t>(memory.data()) % getpagesize();
  if (memory.size() >= kPiece / 8) {
    madvise(memory.data() - into_page, memory.size() + into_page, MADV_POPULATE_WRITE);
  }
#endif
}

// libtorch's kernels trust that a boolean is 0 or 1.
void normalise_booleans(const at::Tensor& tensor) {
  const at::Tensor bytes = tensor.view(at::kByte);
  if (bytes.numel() && bytes.max().item<uint8_t>() > 1) bytes.clamp_max_(1);
}

}  // namespace

Descriptor duplicate(int64_t number, std::string_view name) {
  Descriptor copy(fcntl(std::in_range<int>(number) ? number : -1, F_DUPFD_CLOEXEC, 0));
  if (!copy) fail(name);
  return copy;
}

File::File(const std::string& path, bool is_mapped) : File(open_to_read(path), path, is_mapped) {}

File::File(Descriptor descriptor, std::string name, bool is_mapped)
    : descriptor_(std::move(descriptor)), name_(std::move(name)) {
  if (fstat(*descriptor_, &opened_) != 0) fail(name_);
  if (S_ISDIR(opened_.st_mode)) fail(name_, EISDIR);
  if (!S_ISREG(opened_.st_mode)) fail(name_, EINVAL, "Not a regular file");
  if (!is_mapped || size() == 0) return;
  void* const start =
      mmap(nullptr, size(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_NORESERVE, *descriptor_, 0);
  if (start == MAP_FAILED) fail(name_);
  mapping_.reset(static_cast<char*>(start), [size = size()](char* data) { munmap(data, size); });
}

void File::check_holds(uint64_t offset, uint64_t count) const {
  if (offset > size() || count > size() - offset) {
    refuse("it is cut short: it has ", size(), " bytes, and ", count, " are wanted from ", offset);
  }
}

void File::check_unchanged() const {
  struct stat now;
  if (fstat(*descriptor_, &now) != 0) fail(name_);
  if (now.st_size != opened_.st_size || now.st_mtim.tv_sec != opened_.st_mtim.tv_sec ||
      now.st_mtim.tv_nsec != opened_.st_mtim.tv_nsec) {
    refuse("it was written to while it was open");
  }
}

void File::read(uint64_t offset, std::span<char> into) const {
  while (!into.empty()) {
    const ssize_t count =
        patiently([&] { return pread(*descriptor_, into.data(), into.size(), offset); });
    if (count < 0) fail(name_);
    if (count == 0) refuse("it was cut short while it was open");
    offset += count;
    into = into.subspan(count);
  }
}

// Each thread sums its share as it reads, while those bytes are still in its cache.
void File::fill(uint64_t offset, std::span<char> memory, uint32_t* sum) const {
  ask_for_huge_pages(memory);
  const int64_t size = memory.size();
  const int64_t shares = std::clamp<int64_t>(size / kLeastShare, 1, at::get_num_threads());
  const auto start_of = [&](int64_t share) {
    return share == shares ? size : size / shares * share;
  };
  std::vector<uint32_t> sums(shares);
  if (sum) sums[0] = *sum;
  at::parallel_for(0, shares, 1, [&](int64_t first, int64_t last) {
    for (int64_t share = first; share < last; ++share) {
      const int64_t end = start_of(share + 1);
      for (int64_t at = start_of(share); at < end; at += kPiece) {
        const std::span piece = memory.subspan(at, std::min(kPiece, end - at));
        fault_in(piece);
        read(offset + at, piece);
        if (sum) sums[share] = crc32({piece.data(), piece.size()}, sums[share]);
      }
    }
  });
  for (int64_t share = 0; sum && share < shares; ++share) {
    *sum =
        share ? crc32_of_both(*sum, sums[share], start_of(share + 1) - start_of(share)) : sums[0];
  }
}

void File::read_in_pieces(uint64_t offset, uint64_t count,
                          c10::function_ref<void(std::span<char>, uint64_t)> take) const {
  const auto buffer = std::make_unique_for_overwrite<char[]>(std::min<uint64_t>(count, kPiece));
  for (uint64_t done = 0; done < count; done += kPiece) {
    const std::span piece(buffer.get(), std::min<uint64_t>(count - done, kPiece));
    read(offset + done, piece);
    take(piece, done);
  }
}

std::string File::bytes(uint64_t offset, uint64_t count) const {
  check_holds(offset, count);
  std::string result(count, '\0');
  read(offset, result);
  check_unchanged();
  return result;
}

uint32_t File::checksum(uint64_t offset, uint64_t count, uint32_t before) const {
  check_holds(offset, count);
  read_in_pieces(offset, count, [&](std::span<char> piece, uint64_t) {
    before = crc32({piece.data(), piece.size()}, before);
  });
  check_unchanged();
  return before;
}

// Many published files, GPT-2's among them, leave their data unaligned. x86-64 minds that only for
// elements of 16 bytes.
bool File::can_map(uint64_t offset, uint64_t count, at::ScalarType dtype) const {
  const size_t element = at::elementSize(dtype);
#ifdef __x86_64__
  if (element < 16) return mapping_ && count;
#endif
  return mapping_ && count && offset % element == 0;
}

at::Tensor File::tensor(uint64_t offset, at::IntArrayRef shape, at::ScalarType dtype,
                        at::Device device, uint32_t* sum) const {
  const uint64_t count = c10::multiply_integers(shape) * at::elementSize(dtype);
  check_holds(offset, count);
  const auto options = at::TensorOptions(dtype).device(device);
  const bool maps = device.is_cpu() && can_map(offset, count, dtype);
  const at::Tensor result =
      maps ? at::from_blob(
                 mapping_.get() + offset, shape, [kept = mapping_](void*) {}, options)
           : at::empty(shape, options);
  if (maps || device.is_meta()) {
    if (sum) *sum = checksum(offset, count, *sum);
  } else if (device.is_cpu()) {
    fill(offset, {static_cast<char*>(result.mutable_data_ptr()), count}, sum);
  } else if (count) {
    const at::Tensor bytes = result.view(-1).view(at::kByte);
    read_in_pieces(offset, count, [&](std::span<char> piece, uint64_t done) {
      if (sum) *sum = crc32({piece.data(), piece.size()}, *sum);
      const int64_t size = piece.size();
      bytes.narrow(0, done, size).copy_(at::from_blob(piece.data(), {size}, at::kByte));
    });
  }
  check_unchanged();
  if (dtype == at::kBool && !device.is_meta()) normalise_booleans(result);
  return result;
}

at::Tensor File::vector(int64_t offset, int64_t count, at::ScalarType dtype,
                        std::optional<at::Device> device, std::optional<int64_t> expected) const {
  if (offset < 0 || count < 0) refuse("cannot read ", count, " elements from byte ", offset);
  check_holds(offset, count);
  uint32_t sum = 0;
  at::Tensor result =
      tensor(offset, count, dtype, device.value_or(at::kCPU), expected ? &sum : nullptr);
  if (expected && sum != *expected) refuse(kWrongChecksum);
  return result;
}

}  // namespace opsmith::files
