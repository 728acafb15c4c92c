#include "tape/call.h"

#include <ATen/ops/cat.h>
#include <c10/util/accumulate.h>

#include "abi/watcher.h"
#include "kernels/rules.h"
#include "tape/builder.h"
#include "tape/derivatives/sparsity.h"

namespace opsmith::tape {
namespace {

bool is_batch_of(const at::Tensor& given, at::IntArrayRef shape) {
  return given.dim() > 0 && given.sizes().slice(1) == shape;
}

// A view is slow to make, and only autograd and a recording need one.
at::Tensor reshaped(const at::Tensor& tensor, at::IntArrayRef sizes) {
  if (kernels::needs_gradient(tensor) || recording::watcher() || !tensor.is_contiguous())
    return tensor.reshape(sizes);
  at::Tensor alias = tensor.tensor_data();
  alias.unsafeGetTensorImpl()->set_sizes_contiguous(sizes);
  return alias;
}

}  // namespace

Call::Call(const Tape& tape, const at::Tensor& x, at::TensorList parameters, Builder* builder)
    : tape_(tape),
      derived_(tape.derived()),
      builder_(builder),
      n_(derived_.variables().size()),
      m_(derived_.output_count()) {
  tape.check_parameter_count(parameters.size());
  add_point("x", x);
  x_is_batch_ = batch_.has_value();
  x_row_ = at::DimVector(x.sizes().slice(x_is_batch_));
  for (size_t i = 1; i <= parameters.size(); ++i) {
    add_shaped("argument " + std::to_string(i), parameters[i - 1], tape.shapes()[i]);
  }
  if (inputs_.size() > kMostArgumentArrays) join_later_arguments();
}

void Call::add(std::string_view name, const at::Tensor& given, bool is_batch, int64_t width) {
  TORCH_CHECK_TYPE(!given.is_complex(), name, " must be real, not ",
                   kernels::name_of(given.scalar_type()));
  TORCH_CHECK_TYPE(given.layout() == at::kStrided && (given.is_cpu() || given.is_cuda()), name,
                   " must be a dense tensor on the CPU or CUDA");
  TORCH_CHECK_TYPE(!builder_ || (given.scalar_type() == at::kLong && given.is_cpu()), name,
                   " must hold the numbers of a builder's values, as int64 on the CPU");
  TORCH_CHECK_VALUE(inputs_.empty() || given.device() == inputs_[0].device(), name, " is on ",
                    given.device(), ", but x is on ", inputs_[0].device());
  if (is_batch) {
    TORCH_CHECK_VALUE(!batch_ || *batch_ == given.size(0), name, " has ", given.size(0),
                      " rows, but ", batch_source_, " has ", *batch_);
    if (!batch_) batch_ = given.size(0), batch_source_ = name;
  }
  const at::ScalarType dtype = builder_ ? at::kLong : derived_.forward()->dtype();
  const at::Tensor converted = given.scalar_type() == dtype ? given : given.to(dtype);
  const bool is_ready = is_batch && given.dim() == 2;
  inputs_.push_back(is_ready ? converted : reshaped(converted, {is_batch ? *batch_ : 1, width}));
}

void Call::add_shaped(std::string_view name, const at::Tensor& given, at::IntArrayRef shape) {
  const bool is_batch = is_batch_of(given, shape);
  TORCH_CHECK_VALUE(is_batch || given.sizes() == shape, name, " must have the shape ", shape,
                    ", or be a batch of those, not ", given.sizes());
  add(name, given, is_batch, c10::multiply_integers(shape));
}

// The first argument may also be flat.
void Call::add_point(std::string_view name, const at::Tensor& given) {
  const at::IntArrayRef shape = tape_.shapes()[0];
  const int64_t width = c10::multiply_integers(shape);
  const bool is_flat_batch = is_batch_of(given, width);
  if (is_flat_batch || given.sizes() == at::IntArrayRef(width)) {
    return add(name, given, is_flat_batch, width);
  }
  TORCH_CHECK_VALUE(given.sizes() == shape || is_batch_of(given, shape), name,
                    " must have the shape [batch, ", width, "] or [", width, "], not ",
                    given.sizes());
  add_shaped(name, given, shape);
}

void Call::add_direction(const at::Tensor& v) {
  is_only_in_x() ? add_point("v", v) : add_shaped("v", v, variable_shape());
}

void Call::add_weights(std::string_view name, const at::Tensor& w) {
  const bool is_bare = tape_.is_scalar() && w.dim() <= 1;
  TORCH_CHECK_VALUE(is_bare || ((w.dim() == 1 || w.dim() == 2) && w.size(-1) == m_), name,
                    " must have the shape [batch, ", m_, "] or [", m_, "], not ", w.sizes());
  add(name, w, is_bare ? w.numel() != 1 : w.dim() == 2, m_);
}

void Call::join_later_arguments() {
  std::vector<at::Tensor> later(inputs_.begin() + (kMostArgumentArrays - 1), inputs_.end());
  if (std::ranges::any_of(later, [](const at::Tensor& rows) { return rows.size(0) != 1; })) {
    for (at::Tensor& rows : later) rows = rows.expand({*batch_, -1});
  }
  inputs_.resize(kMostArgumentArrays);
  inputs_.back() = at::cat(later, 1);
}

void Call::check_matrix(Sparse::Form form, int64_t height) const {
  TORCH_CHECK_VALUE(form == Sparse::dense || !batch_,
                    "a sparse derivative is taken at one point, but ", batch_source_,
                    " is a batch");
  TORCH_CHECK_VALUE(form == Sparse::entries || height * n_ <= kMostNonZeros,
                    "a dense derivative may have ", kMostNonZeros, " entries, not ", height, " x ",
                    n_, ". Use sparse_jacobian or sparse_hessian.");
}

at::TensorList Call::rows() {
  for (at::Tensor& rows : inputs_) {
    if (batch_ && rows.size(0) != *batch_) rows = rows.expand({*batch_, -1});
  }
  return inputs_;
}

std::vector<at::Tensor> Call::run(const SharedEvaluator& evaluator) {
  return builder_ ? builder_->insert(evaluator->function(), rows()) : (*evaluator)(rows());
}

std::vector<at::Tensor> Call::run(const Sparse& matrix, Sparse::Form form) {
  return builder_ ? run(matrix.expressions(form)) : matrix(rows(), form);
}

// Several differentiated arguments are one vector.
at::IntArrayRef Call::variable_shape() const {
  return tape_.wrt().size() == 1 ? at::IntArrayRef(tape_.shapes()[tape_.wrt()[0]]) : n_;
}

at::Tensor Call::shaped(const at::Tensor& rows, at::IntArrayRef sizes) const {
  at::DimVector whole(sizes);
  if (batch_) whole.insert(whole.begin(), *batch_);
  return rows.sizes() == at::IntArrayRef(whole) ? rows : reshaped(rows, whole);
}

at::Tensor Call::like_variables(const at::Tensor& rows) const {
  if (!is_only_in_x()) return shaped(rows, variable_shape());
  return batch_ && !x_is_batch_ ? rows : shaped(rows, x_row_);
}

at::Tensor Call::like_outputs(const at::Tensor& rows) const {
  return tape_.is_scalar() ? shaped(rows, {}) : shaped(rows, m_);
}

at::Tensor Call::like_matrix(const at::Tensor& rows, Sparse::Form form, int64_t height) const {
  return form == Sparse::dense ? shaped(rows, {height, n_}) : shaped(rows, rows.size(1));
}

at::Tensor Call::forward() && { return like_outputs(run(derived_.forward())[0]); }

Call::Two Call::gradient() && {
  const auto results = run(derived_.gradient());
  return {like_outputs(results[0]), like_variables(results[1])};
}

Call::Two Call::jvp(const at::Tensor& v) && {
  add_direction(v);
  const auto results = run(derived_.jvp());
  return {like_outputs(results[0]), like_outputs(results[1])};
}

Call::Two Call::vjp(const at::Tensor& w) && {
  add_weights("w", w);
  const auto results = run(derived_.vjp());
  return {like_outputs(results[0]), like_variables(results[1])};
}

Call::Two Call::hvp(const at::Tensor& v) && {
  add_direction(v);
  const auto results = run(derived_.hvp());
  return {like_variables(results[0]), like_variables(results[1])};
}

at::Tensor Call::taylor(const at::Tensor& v, int64_t terms) && {
  add_direction(v);
  return shaped(run(derived_.taylor(terms))[0], {terms, m_}).transpose(0, -2);
}

Call::Two Call::jacobian(Sparse::Form form) && {
  check_matrix(form, m_);
  const bool is_gradient = m_ == 1 && form == Sparse::dense;
  const auto results = is_gradient ? run(derived_.gradient()) : run(derived_.jacobian(), form);
  return {like_outputs(results[0]), like_matrix(results[1], form, m_)};
}

Call::Three Call::hessian(Sparse::Form form, const Weights& weights) && {
  if (weights) add_weights("weights", *weights);
  check_matrix(form, n_);
  const auto results = run(derived_.hessian(weights.has_value()), form);
  return {weights ? shaped(results[0], {}) : like_outputs(results[0]), like_variables(results[1]),
          like_matrix(results[2], form, n_)};
}

}  // namespace opsmith::tape
