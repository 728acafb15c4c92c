#include "cuda/disk_cache.h"

#include <c10/util/env.h>
#include <c10/util/hash.h>

#include <filesystem>

#include "files/crc32.h"
#include "files/file.h"
#include "files/replace.h"

namespace opsmith::cuda::disk_cache {
namespace {

namespace fs = std::filesystem;

constexpr uintmax_t kMostBytes = 256 << 20;
constexpr char kSuffix[] = ".kernel";

// Empty if the cache is switched off.
fs::path folder() {
  const auto variable = [](const char* name) { return c10::utils::get_env(name).value_or(""); };
  if (const auto chosen = c10::utils::get_env("OPSMITH_KERNEL_CACHE")) return *chosen;
  if (const fs::path root = variable("XDG_CACHE_HOME"); root.is_absolute())
    return root / "opsmith/kernels";
  const fs::path home = variable("HOME");
  return home.is_absolute() ? home / ".cache/opsmith/kernels" : "";
}

fs::path path_of(const fs::path& folder, const std::string& key) {
  return folder / (c10::sha1(key).str() + kSuffix);
}

// What comes before the image.
std::string head_of(const std::string& key, std::string_view image) {
  char line[64];
  snprintf(line, sizeof line, "opsmith kernel 1 %016zx %08x\n", key.size(), files::crc32(image));
  return line + key;
}

// Other processes may be adding and removing entries meanwhile.
void drop_oldest(const fs::path& folder) {
  std::vector<std::tuple<fs::file_time_type, uintmax_t, fs::path>> entries;
  std::error_code is_gone;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().extension() != kSuffix) continue;
    const uintmax_t size = entry.file_size(is_gone);
    if (!is_gone) entries.emplace_back(entry.last_write_time(is_gone), size, entry.path());
  }
  std::ranges::sort(entries, std::greater());
  uintmax_t total = 0;
  for (const auto& [time, size, path] : entries) {
    if ((total += size) > kMostBytes) fs::remove(path, is_gone);
  }
}

}  // namespace

std::optional<std::string> find(const std::string& key) try {
  const fs::path root = folder(), path = path_of(root, key);
  if (root.empty() || !fs::is_regular_file(path)) return std::nullopt;
  const files::File file(path, /*is_mapped=*/false);
  const size_t start = head_of(key, "").size();
  if (file.size() <= start || file.size() > kMostBytes) return std::nullopt;
  std::string image = file.bytes(start, file.size() - start);
  if (file.bytes(0, start) != head_of(key, image)) return std::nullopt;
  return image;
} catch (const std::exception&) {
  return std::nullopt;
}

void keep(const std::string& key, const std::string& image) try {
  const fs::path root = folder();
  if (root.empty()) return;
  // Whoever can write there chooses what the GPU runs.
  if (fs::create_directories(root)) fs::permissions(root, fs::perms::owner_all);
  files::replace(path_of(root, key).native(),
                 [&](const files::Sink& sink) { sink.write(0, head_of(key, image) + image); });
  drop_oldest(root);
} catch (const std::exception& error) {
  TORCH_WARN_ONCE("a compiled CUDA kernel could not be kept for later processes (", error.what(),
                  "). Set OPSMITH_KERNEL_CACHE to another folder, or to nothing for no cache.");
}

}  // namespace opsmith::cuda::disk_cache
