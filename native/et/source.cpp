#include "et/source.h"

#include <executorch/extension/data_loader/buffer_data_loader.h>
#include <executorch/extension/data_loader/file_data_loader.h>
#include <executorch/extension/data_loader/mmap_data_loader.h>
#include <executorch/runtime/executor/program.h>

#include <filesystem>

namespace opsmith::et {
namespace {

using namespace executorch::extension;

std::shared_ptr<Source> over(std::unique_ptr<Bytes> bytes) {
  auto source = std::make_shared<Source>();
  source->loader = std::make_unique<BufferDataLoader>(bytes->data(), bytes->size());
  source->bytes = std::move(bytes);
  return source;
}

}  // namespace

std::shared_ptr<Source> Source::copy_of(const void* data, int64_t size) {
  if (size > 0) require(data, "data");
  auto bytes = std::make_unique<Bytes>(size);
  std::copy_n(static_cast<const uint8_t*>(data), size, bytes->data());
  return over(std::move(bytes));
}

std::shared_ptr<Source> Source::borrowing(void* data, int64_t size,
                                          std::optional<opsmith_deleter> deleter,
                                          std::optional<void*> context) {
  auto source = over(std::make_unique<Bytes>(data, size));
  source->bytes->release_with(deleter, context);
  return source;
}

std::shared_ptr<Source> Source::open(std::string_view path, opsmith_executorch_load_mode mode) {
  const InRuntime inside;
  const std::string name(path);
  std::error_code why;
  if (!std::filesystem::is_regular_file(name, why)) {
    fail(rt::Error::AccessFailed, text(name, ": ", why ? why.message() : "not a regular file"));
  }
  auto source = std::make_shared<Source>();
  if (mode == OPSMITH_EXECUTORCH_LOAD_MODE_FILE) {
    source->loader =
        std::make_unique<FileDataLoader>(take(FileDataLoader::from(name.c_str(), 64), name));
  } else {
    const auto locking = MmapDataLoader::MlockConfig(mode - OPSMITH_EXECUTORCH_LOAD_MODE_MMAP);
    source->loader =
        std::make_unique<MmapDataLoader>(take(MmapDataLoader::from(name.c_str(), locking), name));
  }
  return source;
}

uint64_t Source::size() const { return take(loader->size(), "The file's size is unknown"); }

rt::FreeableBuffer Source::start(uint64_t count) const {
  const rt::DataLoader::SegmentInfo info(rt::DataLoader::SegmentInfo::Type::Program);
  return take(loader->load(0, std::min(count, size()), info), "The file's start cannot be read");
}

opsmith_executorch_header Source::header() const {
  const InRuntime inside;
  const rt::FreeableBuffer head = start(rt::Program::kMinHeadBytes);
  return rt::Program::check_header(head.data(), head.size());
}

}  // namespace opsmith::et
