#pragma once

#include "abi/guard.h"
#include "tape/derived.h"

namespace opsmith::tape {

using Shape = std::vector<int64_t>;

inline constexpr int64_t kMostArguments = 64, kMostDimensions = 64;
// An evaluator takes few arrays, and autograd needs most of them, so later arguments share one.
inline constexpr size_t kMostArgumentArrays = 5;

// The widths of the arrays in which a function takes arguments of these shapes.
std::vector<int64_t> array_widths(const std::vector<Shape>& shapes);

// A view of a recorded function: which arguments are differentiated, and the values of those after
// the first. All views of one recording share what has been derived from it.
class Tape final : public safety::Holder {
 public:
  // Differentiates the first argument. The function's widths are `array_widths(shapes)`.
  Tape(Function function, std::vector<Shape> shapes, bool is_scalar);

  std::shared_ptr<Tape> with_respect_to(at::IntArrayRef arguments) const;
  std::shared_ptr<Tape> bind(at::TensorList parameters) const;
  void check_parameter_count(size_t count) const;

  std::tuple<at::ScalarType, int64_t, int64_t, int64_t> describe() const;
  const Function& function() const { return recorded_->forward->function(); }
  const std::vector<Shape>& shapes() const { return recorded_->shapes; }
  const Shape& shape(int64_t argument) const;
  bool is_scalar() const { return recorded_->is_scalar; }
  const std::vector<int64_t>& wrt() const { return choice_->first; }
  const Derived& derived() const { return choice_->second; }
  const std::vector<at::Tensor>& parameters() const { return parameters_; }

  void visit_tensors(bool is_written, Visit visit) const override;

 private:
  using Choices = std::map<std::vector<int64_t>, Derived>;
  struct Recorded {
    SharedEvaluator forward;
    std::vector<Shape> shapes;
    bool is_scalar;
    std::mutex mutex;
    Choices choices;
  };

  void differentiate(at::IntArrayRef arguments);

  std::shared_ptr<Recorded> recorded_;
  const Choices::value_type* choice_;
  std::vector<at::Tensor> parameters_;
};

}  // namespace opsmith::tape
