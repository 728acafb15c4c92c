#pragma once

#include "tape/tape.h"

namespace opsmith::tape {

class Builder;

// One call of a tape, in one of the modes that spec/kernels/tape.yaml describes. It turns the
// arguments into rows, and the results back into the caller's shapes.
class Call {
 public:
  using Two = std::tuple<at::Tensor, at::Tensor>;
  using Three = std::tuple<at::Tensor, at::Tensor, at::Tensor>;
  using Weights = std::optional<at::Tensor>;

  Call(const Tape& tape, const at::Tensor& x) : Call(tape, x, tape.parameters(), nullptr) {}
  // With a builder, tensors hold the numbers of its values, and the work is recorded, not done.
  Call(const Tape& tape, const at::Tensor& x, at::TensorList parameters, Builder* builder);

  at::Tensor forward() &&;
  Two gradient() &&;
  Two jvp(const at::Tensor& v) &&;
  Two vjp(const at::Tensor& w) &&;
  Two hvp(const at::Tensor& v) &&;
  at::Tensor taylor(const at::Tensor& v, int64_t terms) &&;
  Two jacobian(Sparse::Form form) &&;
  Three hessian(Sparse::Form form, const Weights& weights) &&;

 private:
  void add(std::string_view name, const at::Tensor& given, bool is_batch, int64_t width);
  void add_shaped(std::string_view name, const at::Tensor& given, at::IntArrayRef shape);
  void add_point(std::string_view name, const at::Tensor& given);
  void add_direction(const at::Tensor& v);
  void add_weights(std::string_view name, const at::Tensor& w);
  void join_later_arguments();
  void check_matrix(Sparse::Form form, int64_t height) const;

  at::TensorList rows();
  std::vector<at::Tensor> run(const SharedEvaluator& evaluator);
  std::vector<at::Tensor> run(const Sparse& matrix, Sparse::Form form);

  bool is_only_in_x() const { return tape_.wrt().size() == 1 && tape_.wrt()[0] == 0; }
  at::IntArrayRef variable_shape() const;
  at::Tensor shaped(const at::Tensor& rows, at::IntArrayRef sizes) const;
  at::Tensor like_variables(const at::Tensor& rows) const;
  at::Tensor like_outputs(const at::Tensor& rows) const;
  at::Tensor like_matrix(const at::Tensor& rows, Sparse::Form form, int64_t height) const;

  const Tape& tape_;
  const Derived& derived_;
  Builder* builder_;
  int64_t n_, m_;  // The numbers of variables and outputs.
  std::optional<int64_t> batch_;
  std::string batch_source_;
  bool x_is_batch_;
  at::DimVector x_row_;
  c10::SmallVector<at::Tensor, kMostArgumentArrays + 1> inputs_;
};

}  // namespace opsmith::tape
