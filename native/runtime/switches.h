// libtorch's process-wide switches, by their names under `torch.backends`.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

bool get_switch(std::string_view name);
void set_switch(std::string_view name, bool enabled);

std::string get_matmul_precision();
void set_matmul_precision(std::string_view precision);

}  // namespace opsmith::native
