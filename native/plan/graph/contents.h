// What a plan's file holds. docs/plans.md specifies it.
#pragma once

#include <c10/util/FunctionRef.h>

#include "plan/recording.h"

namespace opsmith::plan {

inline constexpr int kFormat = 1;

using State = std::vector<std::pair<std::string, at::Tensor>>;

class Contents {
 public:
  // An item of the graph's `tensors`.
  struct Entry {
    std::string name;
    std::vector<std::string> aliases;
    bool is_state, requires_grad;
    std::optional<at::Device> device;
    std::vector<int64_t> order = {};  // Of its dimensions in memory, if that is not theirs.
  };

  Contents(std::string graph, std::vector<at::Tensor> tensors);
  // `fetch` is told the graph's own device.
  Contents(std::string graph, c10::function_ref<at::Tensor(const Entry&, at::Device)> fetch);

  State state() const;
  std::string describe() const { return description_; }
  void set_calling(std::string_view tree);

  std::string graph;
  std::vector<Entry> entries;
  std::vector<at::Tensor> tensors;

 private:
  std::string description_;
};

Contents read(std::string_view path, std::optional<at::Device> device);
void write(std::string_view path, const Contents& contents);

// A recording as a graph. The tensors are found among its state by their memory.
Contents contents_of(const Recording& recording, at::ArrayRef<std::string_view> names,
                     at::TensorList tensors);

}  // namespace opsmith::plan
