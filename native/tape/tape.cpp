#include "tape/tape.h"

#include <c10/util/accumulate.h>

#include "abi/refusal.h"

namespace opsmith::tape {

std::vector<int64_t> array_widths(const std::vector<Shape>& shapes) {
  std::vector<int64_t> widths;
  for (const Shape& shape : shapes) {
    if (widths.size() < kMostArgumentArrays) widths.push_back(0);
    widths.back() += c10::multiply_integers(shape);
  }
  return widths;
}

Tape::Tape(Function function, std::vector<Shape> shapes, bool is_scalar)
    : recorded_(std::make_shared<Recorded>()) {
  recorded_->forward = std::make_shared<Evaluator>(std::move(function));
  recorded_->shapes = std::move(shapes), recorded_->is_scalar = is_scalar;
  differentiate({0});
}

const Shape& Tape::shape(int64_t argument) const {
  if (argument < 0 || argument >= std::ssize(shapes())) {
    refuse("the tape has no argument ", argument, ": its last is number ", shapes().size() - 1);
  }
  return shapes()[argument];
}

void Tape::differentiate(at::IntArrayRef arguments) {
  if (arguments.empty()) refuse("a tape is differentiated in at least one argument");
  Ids variables;
  for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
    const int64_t count = c10::multiply_integers(shape(*argument));
    if (std::find(arguments.begin(), argument, *argument) != argument) {
      refuse("the tape's argument ", *argument, " is to be differentiated twice");
    }
    Id first = 0;
    for (int64_t i = 0; i < *argument; ++i) first += c10::multiply_integers(shapes()[i]);
    for (Id i = 0; i < count; ++i) variables.push_back(first + i);
  }
  const std::scoped_lock lock(recorded_->mutex);
  Choices& choices = recorded_->choices;
  choice_ = &*choices.try_emplace(arguments.vec(), recorded_->forward, std::move(variables)).first;
}

std::shared_ptr<Tape> Tape::with_respect_to(at::IntArrayRef arguments) const {
  auto view = std::make_shared<Tape>(*this);
  view->differentiate(arguments);
  return view;
}

void Tape::check_parameter_count(size_t count) const {
  if (count + 1 == shapes().size()) return;
  refuse<OPSMITH_ERROR_CODE_TYPE>("the tape takes ", shapes().size(), " argument",
                                  shapes().size() > 1 ? "s" : "", ", but was given ", count + 1);
}

std::shared_ptr<Tape> Tape::bind(at::TensorList parameters) const {
  check_parameter_count(parameters.size());
  auto view = std::make_shared<Tape>(*this);
  view->parameters_ = parameters.vec();
  return view;
}

void Tape::visit_tensors(bool, Visit visit) const {
  for (const at::Tensor& parameter : parameters_) visit(parameter, false);
}

std::tuple<at::ScalarType, int64_t, int64_t, int64_t> Tape::describe() const {
  const Function& f = function();
  return {recorded_->forward->dtype(), derived().variables().size(), f.outputs[0].size(),
          f.nodes.size()};
}

}  // namespace opsmith::tape
