// Square-bracket indexing, with Python's rules.
#pragma once

#include "abi/convert.h"

namespace opsmith::native {

using Subscripts = at::ArrayRef<opsmith_subscript>;

at::Tensor get_item(const at::Tensor& self, Subscripts items);
void set_item(at::Tensor& self, Subscripts items, const at::Tensor& value);
void set_item(at::Tensor& self, Subscripts items, const at::Scalar& value);

}  // namespace opsmith::native
