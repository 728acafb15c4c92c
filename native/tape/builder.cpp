#include "tape/builder.h"

#include <ATen/ops/empty.h>

#include <span>

#include "abi/refusal.h"
#include "abi/watcher.h"
#include "kernels/rules.h"
#include "memory/bytes.h"
#include "tape/call.h"

namespace opsmith::tape {

Builder::Builder(at::ScalarType dtype, at::IntArrayRef shape)
    : graph_(dtype == at::kDouble, kMostRecorded) {
  if (dtype != at::kFloat && dtype != at::kDouble) {
    refuse<OPSMITH_ERROR_CODE_TYPE>("a tape is float32 or float64, not ", kernels::name_of(dtype));
  }
  argument(shape);
}

Id Builder::argument(at::IntArrayRef shape) {
  if (shapes_.size() == kMostArguments)
    refuse("a tape cannot have over ", kMostArguments, " arguments");
  if (shape.size() > kMostDimensions)
    refuse("a point cannot have over ", kMostDimensions, " dimensions");
  const int64_t room = kMostRecorded - graph_.size();
  int64_t count = 1;
  for (const int64_t size : shape) {
    if (size < 1 || size > room / count) {
      refuse("a tape has from 1 to ", kMostRecorded, " inputs, which the shape ", shape,
             " does not give");
    }
    count *= size;
  }
  shapes_.push_back(shape.vec());
  const Id first = graph_.size();
  for (int64_t next = std::exchange(inputs_, inputs_ + count); next < inputs_; ++next) {
    graph_.input(next);
  }
  return first;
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

std::vector<at::Tensor> Builder::insert(const Function& f, at::TensorList inputs) {
  const int64_t rows = inputs[0].size(0), size = f.nodes.size() + f.every_output().size();
  if (rows > kMostDerived / size) {
    refuse("a call inside a recording may take ", kMostDerived, " operations and results, not ",
           size, " for each of ", rows, " rows");
  }
  std::vector<at::Tensor> readable, outputs;
  for (const at::Tensor& input : inputs) readable.push_back(native::resolved(input));
  for (const Ids& ids : f.outputs) {
    outputs.push_back(at::empty({rows, std::ssize(ids)}, at::kLong));
  }
  Ids ids;
  const auto copied = [&](const Node& node, int k) {
    return k < node.count() ? ids[node.operands[k]] : kNone;
  };
  for (int64_t row = 0; row < rows; ++row) {
    ids.clear();
    for (const at::Tensor& input : readable) {
      const auto numbers = input.accessor<const int64_t, 2>();
      for (int64_t i = 0; i < numbers.size(1); ++i) ids.push_back(checked(numbers[row][i]));
    }
    for (const Node& node : std::span(f.nodes).subspan(ids.size())) {
      ids.push_back(node.is_constant()
                        ? constant(node.value())
                        : graph_.apply(node.op, copied(node, 0), copied(node, 1), copied(node, 2)));
    }
    for (size_t i = 0; i < outputs.size(); ++i) {
      int64_t* to = outputs[i].mutable_data_ptr<int64_t>() + row * f.outputs[i].size();
      for (const Id id : f.outputs[i]) *to++ = ids[id];
    }
  }
  return outputs;
}

std::vector<at::Tensor> Builder::call(const Tape& tape, opsmith_tape_mode mode, const at::Tensor& x,
                                      const std::optional<at::Tensor>& along,
                                      at::TensorList parameters, int64_t terms) {
  const recording::Unseen is_no_part_of_a_plan;
  const auto call = [&] { return Call(tape, x, parameters, this); };
  const auto call_at_x_alone = [&] {
    if (along) refuse("this mode takes no direction or weights");
    return call();
  };
  const auto needed = [&] {
    if (!along) refuse("this mode needs a direction or weights");
    return *along;
  };
  const auto listed = [](const auto& results) {
    return std::apply([](const auto&... each) { return std::vector<at::Tensor>{each...}; },
                      results);
  };
  switch (mode) {
    case OPSMITH_TAPE_MODE_FORWARD:
      return {call_at_x_alone().forward()};
    case OPSMITH_TAPE_MODE_GRADIENT:
      return listed(call_at_x_alone().gradient());
    case OPSMITH_TAPE_MODE_JVP:
      return listed(call().jvp(needed()));
    case OPSMITH_TAPE_MODE_VJP:
      return listed(call().vjp(needed()));
    case OPSMITH_TAPE_MODE_HVP:
      return listed(call().hvp(needed()));
    case OPSMITH_TAPE_MODE_TAYLOR:
      return {call().taylor(needed(), terms)};
    case OPSMITH_TAPE_MODE_JACOBIAN:
      return listed(call_at_x_alone().jacobian(Sparse::dense));
    case OPSMITH_TAPE_MODE_HESSIAN:
      return listed(call().hessian(Sparse::dense, along));
    case OPSMITH_TAPE_MODE_SPARSE_JACOBIAN:
      return listed(call_at_x_alone().jacobian(Sparse::entries));
    case OPSMITH_TAPE_MODE_SPARSE_HESSIAN:
      return listed(call().hessian(Sparse::entries, along));
  }
  refuse(mode, " is not a mode of a tape");
}

std::shared_ptr<Tape> Builder::finish(at::IntArrayRef outputs, bool is_scalar) const {
  const int64_t most = is_scalar ? 1 : kMostRecorded;
  if (outputs.empty() || std::ssize(outputs) > most) {
    refuse("this tape can have from 1 to ", most, " outputs, not ", outputs.size());
  }
  Ids ids;
  for (const int64_t output : outputs) ids.push_back(checked(output));
  return std::make_shared<Tape>(Function(graph_, array_widths(shapes_), {ids}), shapes_, is_scalar);
}

}  // namespace opsmith::tape
