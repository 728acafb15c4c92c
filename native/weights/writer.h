// Saving weights. spec/runtime/weights.yaml describes the calls.
#pragma once

#include "weights/checkpoint.h"

namespace opsmith::weights {

using Texts = at::ArrayRef<std::string_view>;

// Without a tree, the checkpoint is a flat dict.
Contents gather(Texts names, at::TensorList tensors, Texts metadata_keys, Texts metadata_values,
                std::optional<std::string_view> tree = std::nullopt);

void save(std::string_view path, const Contents& contents);
void write(int64_t descriptor, const Contents& contents);

}  // namespace opsmith::weights
