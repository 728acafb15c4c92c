#pragma once

#include "tape/evaluator.h"

namespace opsmith::tape {

// The Jacobian of an evaluator's last output array in some inputs. That of a gradient is a Hessian.
//
// Each entry gets an expression of its own, unless those would be too many. Otherwise, and for a
// sparse result on CUDA, one Jacobian-vector product for each colour of columns gives all of them.
class Sparse {
 public:
  // Only the pattern's entries, or the whole matrix, row by row.
  enum Form { entries, dense };

  Sparse(SharedEvaluator source, Ids variables, bool is_symmetric);

  // Copies of the rows, the columns and the columns' colours.
  std::tuple<at::Tensor, at::Tensor, at::Tensor> pattern() const;
  // The source's outputs, followed by a matrix for each row of the inputs.
  std::vector<at::Tensor> operator()(at::TensorList inputs, Form form) const;
  // The same as one function.
  const SharedEvaluator& expressions(Form form) const;

 private:
  struct Lookup {
    at::Tensor colours, entry_colours, entry_rows, places;
  };

  int64_t height() const { return source_->function().outputs.back().size(); }
  int64_t width() const { return variables_.size(); }
  Function derive(Form form) const;
  const Lookup& lookup_on(at::Device device) const;
  at::Tensor entries_by_colour(at::TensorList inputs) const;

  SharedEvaluator source_;
  Ids variables_;
  bool is_symmetric_;
  int64_t work_, colour_count_;
  at::Tensor rows_, columns_, colours_;
  Lazy<SharedEvaluator> expressions_, products_;
  Lazy<Lookup> lookups_;
};

}  // namespace opsmith::tape
