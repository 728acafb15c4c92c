#pragma once

#include "tape/evaluator.h"

namespace opsmith::tape {

// The Jacobian of an evaluator's last output array, at one point. That of a gradient is a Hessian.
//
// On the CPU each entry gets an expression of its own, unless those would be too many. Otherwise,
// and on CUDA, one Jacobian-vector product for each colour of columns gives all the entries.
class Sparse {
 public:
  Sparse(SharedEvaluator source, bool is_symmetric);

  // Copies of the rows, the columns and the columns' colours.
  std::tuple<at::Tensor, at::Tensor, at::Tensor> pattern() const;
  // The source's outputs for an `x` of one row, followed by the entries.
  std::vector<at::Tensor> operator()(const at::Tensor& x) const;

 private:
  struct Lookup {
    at::Tensor colours, entry_colours, entry_rows;
  };

  Function derive_entries() const;
  at::Tensor entries_by_colour(const at::Tensor& x) const;

  SharedEvaluator source_;
  bool is_symmetric_, has_few_expressions_;
  int64_t colour_count_;
  at::Tensor rows_, columns_, colours_;
  Lazy<SharedEvaluator> entries_, products_;
  Lazy<Lookup> lookups_;
};

}  // namespace opsmith::tape
