#include "tape/builder.h"

#include "abi/refusal.h"
#include "kernels/rules.h"

namespace opsmith::tape {

Builder::Builder(at::ScalarType dtype, at::IntArrayRef shape)
    : graph_(dtype == at::kDouble, kMostRecorded), shape_(shape.vec()) {
  if (dtype != at::kFloat && dtype != at::kDouble) {
    refuse<OPSMITH_ERROR_CODE_TYPE>("a tape is float32 or float64, not ", kernels::name_of(dtype));
  }
  if (shape.size() > kMostDimensions)
    refuse("a point cannot have over ", kMostDimensions, " dimensions");
  for (const int64_t size : shape) {
    if (size < 1 || size > kMostRecorded / inputs_) {
      refuse("a tape has from 1 to ", kMostRecorded, " inputs, which the shape ", shape,
             " does not give");
    }
    inputs_ *= size;
  }
  for (int64_t i = 0; i < inputs_; ++i) graph_.input(i);
}

Id Builder::checked(int64_t value) const {
  if (value < 0 || value >= graph_.size()) refuse("the tape has no value number ", value);
  return Id(value);
}

Id Builder::apply(Op op, at::IntArrayRef operands) {
  const int count = operand_count(op);
  if (count < 1) refuse(int(op), " is not the opcode of an operation");
  if (std::ssize(operands) != count) {
    refuse("opcode ", int(op), " takes ", count, " operands, not ", operands.size());
  }
  const auto operand = [&](int k) { return k < count ? checked(operands[k]) : kNone; };
  return graph_.apply(op, operand(0), operand(1), operand(2));
}

std::shared_ptr<Tape> Builder::finish(at::IntArrayRef outputs, bool is_scalar) const {
  const int64_t most = is_scalar ? 1 : kMostRecorded;
  if (outputs.empty() || std::ssize(outputs) > most) {
    refuse("this tape can have from 1 to ", most, " outputs, not ", outputs.size());
  }
  Ids ids;
  for (const int64_t output : outputs) ids.push_back(checked(output));
  return std::make_shared<Tape>(Function(graph_, {inputs_}, {ids}), shape_, is_scalar);
}

}  // namespace opsmith::tape
