#pragma once

#include "abi/torch.h"

namespace opsmith {

// The dtype as Python spells it.
inline std::string name_of(at::ScalarType dtype) {
  return std::string(c10::getDtypeNames(dtype).first);
}

}  // namespace opsmith
