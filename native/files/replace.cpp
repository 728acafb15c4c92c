// The new file has no name while it is written, so a killed process leaves nothing. It needs one
// for the instant before the rename, or all along on a file system such as NFS. Its writer holds a
// lock on it, by which a later save tells it from litter.
#include "files/replace.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>

#include <filesystem>
#include <random>

#include "files/crc32.h"
#include "memory/bytes.h"

namespace opsmith::files {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPrefix = ".opsmith-", kSuffix = ".partial";
constexpr int kMostLinks = 40, kCrowded = 1000;
constexpr time_t kDay = 24 * 60 * 60;

std::string prefix_of_this_host() {
  utsname system{};
  uname(&system);
  return text(kPrefix, std::hex, crc32(system.nodename), "-");
}

// Another host's lock may not be seen from here, so its file is litter only once it is old.
void remove_if_abandoned(const fs::path& path) {
  const Descriptor file(open(path.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
  struct stat status;
  if (!file || fstat(*file, &status) != 0) return;
  const bool is_local = path.filename().native().starts_with(prefix_of_this_host());
  if ((is_local || time(nullptr) - status.st_mtime > kDay) &&
      flock(*file, LOCK_EX | LOCK_NB) == 0) {
    unlink(path.c_str());
  }
}

void remove_litter(const fs::path& folder) {
  // Searching at every save would make filling a folder with files take quadratic time.
  thread_local std::string crowded;
  if (folder.native() == crowded) return;
  std::error_code error;
  int64_t seen = 0;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    const std::string name = at->path().filename();
    if (name.starts_with(kPrefix) && name.ends_with(kSuffix)) remove_if_abandoned(at->path());
    if (++seen == kCrowded) crowded = folder;
  }
}

// A link stays, and the file that it names is replaced.
fs::path followed(std::string_view path) {
  std::error_code error;
  fs::path target = fs::absolute(path, error);
  if (error) fail(path, path.empty() ? ENOENT : error.value());
  for (int links = 0; links < kMostLinks; ++links) {
    const fs::path next = fs::read_symlink(target, error);
    if (error) return target;
    target = target.parent_path() / next;
  }
  fail(path, ELOOP);
}

class Staged {
 public:
  Staged(fs::path folder, std::string_view blamed) : folder_(std::move(folder)), blamed_(blamed) {
    file_ = Descriptor(open(folder_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
    if (file_ && access(link_source().c_str(), F_OK) == 0) {
      lock();
      return;
    }
    // A search for litter can remove the file in the instant before it is locked.
    do {
      const std::string name = new_name();
      const int number = open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
      if (number < 0) fail(blamed_);
      file_ = Descriptor(number);
      name_ = name;
      lock();
    } while (access(name_.c_str(), F_OK) != 0 && errno == ENOENT);
  }
  ~Staged() {
    if (!name_.empty()) unlink(name_.c_str());
  }

  int descriptor() const { return *file_; }

  void rename_to(const fs::path& target) {
    if (patiently([&] { return fsync(*file_); }) != 0) fail(blamed_);
    if (name_.empty()) {
      const std::string name = new_name(), source = link_source();
      if (linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) {
        fail(blamed_);
      }
      name_ = name;
    }
    if (rename(name_.c_str(), target.c_str()) != 0) fail(blamed_);
    name_.clear();
    // This makes the rename outlast a power cut. Some file systems cannot, and the file is whole.
    const Descriptor folder(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder) fsync(*folder);
  }

 private:
  // Where there are no locks, nobody else gets one either, and nothing is taken for litter.
  void lock() {
    patiently([&] { return flock(*file_, LOCK_EX); });
  }
  std::string link_source() const { return "/proc/self/fd/" + std::to_string(*file_); }
  std::string new_name() const {
    std::random_device chance;
    return folder_ / text(prefix_of_this_host(), std::hex, chance(), chance(), kSuffix);
  }

  fs::path folder_;
  std::string_view blamed_;
  Descriptor file_;
  std::string name_;
};

}  // namespace

void Sink::write(uint64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count =
        patiently([&] { return pwrite(descriptor, bytes.data(), bytes.size(), offset); });
    if (count <= 0) fail(name, count ? errno : ENOSPC);
    offset += count;
    bytes.remove_prefix(count);
  }
}

void replace(std::string_view path, c10::function_ref<void(const Sink&)> fill) {
  const fs::path target = followed(path);
  struct stat old;
  const bool exists = stat(target.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) fail(path);
  if (exists && !S_ISREG(old.st_mode)) {
    fail(path, S_ISDIR(old.st_mode) ? EISDIR : EINVAL,
         "It is not a regular file, so it cannot be replaced");
  }
  remove_litter(target.parent_path());
  Staged staged(target.parent_path(), path);
  // Its owner can write to it until the end, since removing litter needs that.
  if (exists) fchmod(staged.descriptor(), (old.st_mode & 07777) | S_IRUSR | S_IWUSR);
  fill({staged.descriptor(), path});
  if (exists) fchmod(staged.descriptor(), old.st_mode & 07777);
  staged.rename_to(target);
}

void replace_with_bytes(std::string_view path, const at::Tensor& bytes) {
  TORCH_CHECK_TYPE(bytes.scalar_type() == at::kByte && bytes.dim() == 1,
                   "a file's contents are a uint8 vector");
  const at::Tensor dense = native::eager(bytes).contiguous();
  const std::string_view data(static_cast<const char*>(native::readable_data(dense)),
                              dense.nbytes());
  replace(path, [&](const Sink& sink) { sink.write(0, data); });
}

}  // namespace opsmith::files
