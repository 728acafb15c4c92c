#include "tape/recorded.h"

#include "kernels/registration.h"

namespace opsmith::tape {
namespace {

struct Capsule : torch::CustomClassHolder {
  explicit Capsule(std::shared_ptr<const Evaluator> evaluator) : evaluator(std::move(evaluator)) {}
  std::shared_ptr<const Evaluator> evaluator;
};

void evaluate(const c10::OperatorHandle&, torch::jit::Stack* stack) {
  const std::vector<at::Tensor> inputs = torch::jit::pop(*stack).toTensorVector();
  const auto evaluator = evaluator_in(torch::jit::pop(*stack));
  TORCH_CHECK_TYPE(evaluator, "opsmith::tape needs a tape's function");
  const c10::NoGradGuard no_grad;
  stack->emplace_back((*evaluator)(inputs));
}

}  // namespace

const c10::OperatorHandle& evaluation_op() {
  static const c10::OperatorHandle op = [] {
    const char* const name = "opsmith::tape";
    registration::declare(name, "(Capsule function, Tensor[] inputs) -> Tensor[]", false)
        .impl(name, c10::DispatchKey::CompositeExplicitAutograd,
              torch::CppFunction::makeFromBoxedFunction<evaluate>());
    return c10::Dispatcher::singleton().findSchemaOrThrow(name, "");
  }();
  return op;
}

c10::IValue capsule_of(std::shared_ptr<const Evaluator> evaluator) {
  return c10::IValue::make_capsule(c10::make_intrusive<Capsule>(std::move(evaluator)));
}

std::shared_ptr<const Evaluator> evaluator_in(const c10::IValue& capsule) {
  const auto* const held = dynamic_cast<const Capsule*>(capsule.toCapsule().get());
  return held ? held->evaluator : nullptr;
}

}  // namespace opsmith::tape
