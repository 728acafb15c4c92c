#pragma once

#include "tape/tape.h"

namespace opsmith::tape {

inline constexpr int64_t kMostDimensions = 64;

// Records a tape from calls that cannot be trusted: a program's, or a saved file's.
class Builder {
 public:
  Builder(at::ScalarType dtype, at::IntArrayRef shape);

  Id constant(double value) { return graph_.constant(value); }
  Id apply(Op op, at::IntArrayRef operands);
  std::shared_ptr<Tape> finish(at::IntArrayRef outputs, bool is_scalar) const;
  int64_t inputs() const { return inputs_; }

 private:
  Id checked(int64_t value) const;

  Graph graph_;
  std::vector<int64_t> shape_;
  int64_t inputs_ = 1;
};

}  // namespace opsmith::tape
