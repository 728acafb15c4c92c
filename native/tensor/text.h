// A tensor as text, laid out as PyTorch lays it out. The C locale plays no part.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

std::string repr(const at::Tensor& self);

void set_print_options(std::optional<int64_t> precision, std::optional<double> threshold,
                       std::optional<int64_t> edgeitems, std::optional<int64_t> linewidth,
                       std::optional<std::string_view> profile, std::optional<bool> sci_mode);

}  // namespace opsmith::native
