// What ops do that their schemas do not say.
#pragma once

#include "plan/recording.h"

namespace opsmith::plan {

using Arguments = at::ArrayRef<c10::IValue>;

bool has_data_dependent_size(const Operator& op, Arguments arguments);
// Why no plan can hold this call, or nothing.
std::string objection_to(const Operator& op, Arguments arguments);
// Whether the op is made of other ops, as one that reaches a recorder in inference mode can be.
bool is_composite(const c10::OperatorHandle& op, c10::DispatchKeySet keys);

bool is_declared_write(const Operator& op, size_t position);
bool writes(const Operator& op, Arguments arguments, size_t position);
// Whether the elements matter, and not only the shape.
bool reads(const Operator& op, Arguments arguments, size_t position);
bool gives_unfilled_memory(const Operator& op);
// Whether leaving the node out changes nothing but its results. One that may raise is not.
bool is_pure(const Node& node, const std::vector<Buffer>& buffers);

}  // namespace opsmith::plan
