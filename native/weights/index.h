// Finding the files of a model: in a folder, and through an index of shards.
#pragma once

#include "weights/header.h"

namespace opsmith::weights {

// The name of the one model's file or index in the folder. PyTorch's files are the last choice.
std::string find_in(std::string_view folder);

bool is_index(std::string_view path);

struct Index {
  explicit Index(std::string_view path);

  // Each tensor's shard, as a path from the index's folder, which none of them leaves.
  Metadata shard_of;
  Metadata metadata;
};

}  // namespace opsmith::weights
