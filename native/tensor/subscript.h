// Square-bracket indexing, with Python's rules.
#pragma once

#include "abi/convert.h"

namespace opsmith::native {

using Subscripts = at::ArrayRef<opsmith_subscript>;

at::Tensor get_item(const at::Tensor& self, Subscripts items);
void set_item(at::Tensor& self, Subscripts items, const at::Tensor& value);
void set_item(at::Tensor& self, Subscripts items, const at::Scalar& value);

// The dispatcher resolves lazy arguments, but not those in a list that may have gaps.
using Indices = c10::List<std::optional<at::Tensor>>;
at::Tensor index_put(const at::Tensor& self, const Indices& indices, const at::Tensor& values,
                     bool accumulate);
void index_put_(at::Tensor& self, const Indices& indices, const at::Tensor& values,
                bool accumulate);

}  // namespace opsmith::native
