// Generated from the registry. Do not edit.
#pragma once

#include "kernels/rwkv7_ops.h"
#include "kernels/squared_relu_ops.h"

namespace opsmith::kernels {

inline void register_every_op() {
  register_rwkv7_aliases();
  register_squared_relu_aliases();
}

}  // namespace opsmith::kernels
