#include "tape/tape.h"

#include "kernels/rules.h"
#include "tape/derivatives/derivatives.h"

namespace opsmith::tape {
namespace {

constexpr int64_t kMostTerms = 16;

}  // namespace

// Turns the arguments of one call into rows, and its results back into the caller's shapes.
class Tape::Call {
 public:
  Call(const Tape& tape, const at::Tensor& x)
      : tape_(tape), n_(tape.function().input_count()), m_(tape.function().outputs[0].size()) {
    add_point("x", x);
    point_ = batch_ ? std::vector{n_} : x.sizes().vec();
  }

  Call& add_point(const char* name, const at::Tensor& given) {
    const bool is_batch = given.dim() == 2 && given.size(1) == n_;
    TORCH_CHECK_VALUE(
        is_batch || given.sizes() == at::IntArrayRef(n_) || given.sizes() == tape_.shape_, name,
        " must have the shape [batch, ", n_, "] or [", n_, "], not ", given.sizes());
    return add(name, given, is_batch, n_);
  }

  Call& add_weights(const at::Tensor& w) {
    const bool is_bare = tape_.is_scalar_ && w.dim() <= 1;
    TORCH_CHECK_VALUE(is_bare || ((w.dim() == 1 || w.dim() == 2) && w.size(-1) == m_),
                      "w must have the shape [batch, ", m_, "] or [", m_, "], not ", w.sizes());
    return add("w", w, is_bare ? w.numel() != 1 : w.dim() == 2, m_);
  }

  std::vector<at::Tensor> run(const SharedEvaluator& evaluator) {
    for (at::Tensor& rows : inputs_) {
      if (batch_ && rows.size(0) != *batch_) rows = rows.expand({*batch_, -1});
    }
    return (*evaluator)(inputs_);
  }

  const at::Tensor& only_point() const {
    TORCH_CHECK_VALUE(
        !batch_, "a sparse derivative is taken at one point, so x must have the shape [", n_, "]");
    return inputs_[0];
  }

  at::Tensor shaped(const at::Tensor& rows, std::vector<int64_t> sizes) const {
    if (batch_) sizes.insert(sizes.begin(), *batch_);
    return rows.sizes() == sizes ? rows : rows.view(sizes);
  }
  at::Tensor like_x(const at::Tensor& rows) const {
    return shaped(rows, batch_ ? std::vector{n_} : point_);
  }
  at::Tensor like_outputs(const at::Tensor& rows) const {
    return tape_.is_scalar_ ? shaped(rows, {}) : shaped(rows, {m_});
  }

 private:
  Call& add(const char* name, const at::Tensor& given, bool is_batch, int64_t width) {
    TORCH_CHECK_TYPE(!given.is_complex(), name, " must be real, not ",
                     kernels::name_of(given.scalar_type()));
    TORCH_CHECK_TYPE(given.layout() == at::kStrided && (given.is_cpu() || given.is_cuda()), name,
                     " must be a dense tensor on the CPU or CUDA");
    TORCH_CHECK_VALUE(inputs_.empty() || given.device() == inputs_[0].device(), name, " is on ",
                      given.device(), ", but x is on ", inputs_[0].device());
    if (is_batch) {
      TORCH_CHECK_VALUE(!batch_ || *batch_ == given.size(0), name, " has ", given.size(0),
                        " rows, but x has ", *batch_);
      batch_ = given.size(0);
    }
    const at::Tensor converted = given.to(tape_.forward_->dtype());
    const bool is_ready = is_batch && given.dim() == 2;
    inputs_.push_back(is_ready ? converted : converted.reshape({is_batch ? *batch_ : 1, width}));
    return *this;
  }

  const Tape& tape_;
  int64_t n_, m_;
  std::optional<int64_t> batch_;
  std::vector<int64_t> point_;
  std::vector<at::Tensor> inputs_;
};

Tape::Tape(Function function, std::vector<int64_t> shape, bool is_scalar)
    : forward_(std::make_shared<Evaluator>(std::move(function))),
      shape_(std::move(shape)),
      is_scalar_(is_scalar) {}

const SharedEvaluator& Tape::gradient_evaluator() const {
  const size_t outputs = function().outputs[0].size();
  TORCH_CHECK_VALUE(outputs == 1, "a gradient or a Hessian needs a tape with one output, not ",
                    outputs, ". Use jvp, vjp or sparse_jacobian.");
  return derived(gradient_, [&] { return gradient_of(function()); });
}

at::Tensor Tape::forward(const at::Tensor& x) const {
  Call call(*this, x);
  return call.like_outputs(call.run(forward_)[0]);
}

Tape::Two Tape::gradient(const at::Tensor& x) const {
  Call call(*this, x);
  const auto results = call.run(gradient_evaluator());
  return {call.like_outputs(results[0]), call.like_x(results[1])};
}

Tape::Two Tape::jvp(const at::Tensor& x, const at::Tensor& v) const {
  Call call(*this, x);
  call.add_point("v", v);
  const auto results = call.run(derived(jvp_, [&] { return jvp_of(function(), 0); }));
  return {call.like_outputs(results[0]), call.like_outputs(results[1])};
}

Tape::Two Tape::vjp(const at::Tensor& x, const at::Tensor& w) const {
  Call call(*this, x);
  call.add_weights(w);
  const auto results = call.run(derived(vjp_, [&] { return vjp_of(function(), true); }));
  return {call.like_outputs(results[0]), call.like_x(results[1])};
}

Tape::Two Tape::hvp(const at::Tensor& x, const at::Tensor& v) const {
  Call call(*this, x);
  call.add_point("v", v);
  const auto results =
      call.run(derived(hvp_, [&] { return jvp_of(gradient_evaluator()->function(), 1); }));
  return {call.like_x(results[0]), call.like_x(results[1])};
}

at::Tensor Tape::taylor(const at::Tensor& x, const at::Tensor& v, int64_t terms) const {
  TORCH_CHECK_VALUE(terms >= 1 && terms <= kMostTerms, "terms must be from 1 to ", kMostTerms,
                    ", not ", terms);
  Call call(*this, x);
  call.add_point("v", v);
  const auto results =
      call.run(derived(taylor_, [&] { return taylor_of(function(), terms); }, terms));
  return call.shaped(results[0], {terms, std::ssize(function().outputs[0])}).transpose(0, -2);
}

const Sparse& Tape::jacobian() const {
  return *jacobian_.get([&] { return std::make_unique<Sparse>(forward_, false); });
}

const Sparse& Tape::hessian() const {
  return *hessian_.get([&] { return std::make_unique<Sparse>(gradient_evaluator(), true); });
}

Tape::Two Tape::sparse_jacobian(const at::Tensor& x) const {
  const Call call(*this, x);
  const at::Tensor& point = call.only_point();
  const auto results = jacobian()(point);
  return {call.like_outputs(results[0]), results[1].squeeze(0)};
}

std::tuple<at::Tensor, at::Tensor, at::Tensor> Tape::sparse_hessian(const at::Tensor& x) const {
  const Call call(*this, x);
  const at::Tensor& point = call.only_point();
  const auto results = hessian()(point);
  return {call.like_outputs(results[0]), call.like_x(results[1]), results[2].squeeze(0)};
}

std::tuple<at::ScalarType, int64_t, int64_t, int64_t> Tape::describe() const {
  const Function& f = function();
  return {forward_->dtype(), f.input_count(), f.outputs[0].size(), f.nodes.size()};
}

}  // namespace opsmith::tape
