// Saved tapes. docs/tape.md describes the format.
#pragma once

#include "tape/tape.h"

namespace opsmith::tape {

at::Tensor to_bytes(const Tape& tape);
std::shared_ptr<Tape> from_bytes(const at::Tensor& data);
std::shared_ptr<Tape> load(std::string_view path);

}  // namespace opsmith::tape
