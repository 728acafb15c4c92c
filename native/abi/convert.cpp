#include "abi/convert.h"

namespace opsmith {

std::atomic<bool> gradients_were_assigned = false;

}  // namespace opsmith
