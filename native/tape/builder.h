#pragma once

#include <opsmith/tape.h>

#include "tape/tape.h"

namespace opsmith::tape {

// Records a tape from calls that cannot be trusted: a program's, or a saved file's.
class Builder {
 public:
  Builder(at::ScalarType dtype, at::IntArrayRef shape);

  // Gives the first of its values.
  Id argument(at::IntArrayRef shape);
  Id constant(double value) { return graph_.constant(value); }
  Id apply(Op op, at::IntArrayRef operands);
  std::vector<at::Tensor> call(const Tape& tape, opsmith_tape_mode mode, const at::Tensor& x,
                               const std::optional<at::Tensor>& along, at::TensorList parameters,
                               int64_t terms);
  // Records a function once for each row of its inputs. They and the results are value numbers.
  std::vector<at::Tensor> insert(const Function& f, at::TensorList inputs);
  std::shared_ptr<Tape> finish(at::IntArrayRef outputs, bool is_scalar) const;
  int64_t inputs() const { return inputs_; }

 private:
  Id checked(int64_t value) const;

  Graph graph_;
  std::vector<Shape> shapes_;
  int64_t inputs_ = 0;
};

}  // namespace opsmith::tape
