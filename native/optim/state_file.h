// An optimiser as the checkpoint of its `state_dict`, which is what Python saves and loads.
#pragma once

#include "optim/optimizer.h"
#include "weights/reader.h"

namespace opsmith::optim {

void save(const Optimizer& optimizer, std::string_view path);
void save_with_model(const Optimizer& optimizer, std::string_view path,
                     at::ArrayRef<std::string_view> names, at::TensorList tensors);
void load(Optimizer& optimizer, const weights::Weights& file, std::optional<std::string_view> key);

}  // namespace opsmith::optim
