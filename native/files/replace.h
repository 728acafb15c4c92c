// Writing a file so that it is never seen half written.
#pragma once

#include "abi/torch.h"
#include "files/descriptor.h"

namespace opsmith::files {

// A file that is open for writing, and its name in messages.
struct Sink {
  int descriptor;
  std::string_view name;

  void write(uint64_t offset, std::string_view bytes) const;
};

// Lets `fill` write a new file, which takes the place of `path` once it is on the disk. Until then
// `path` is as it was, whatever happens to the process.
void replace(std::string_view path, c10::function_ref<void(const Sink&)> fill);
void replace_with_bytes(std::string_view path, const at::Tensor& bytes);

}  // namespace opsmith::files
