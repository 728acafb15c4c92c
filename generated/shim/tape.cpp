// Generated from the registry. Do not edit.
#include <opsmith/tape.h>

#include "abi/shim.h"
#include "tape/builder.h"
#include "tape/call.h"
#include "tape/format.h"

namespace opsmith {

inline opsmith_opcode to_opcode(opsmith_opcode code, const char* name) {
  switch (code) {
    case OPSMITH_OPCODE_INPUT: return code;
    case OPSMITH_OPCODE_CONST: return code;
    case OPSMITH_OPCODE_ADD: return code;
    case OPSMITH_OPCODE_SUB: return code;
    case OPSMITH_OPCODE_MUL: return code;
    case OPSMITH_OPCODE_DIV: return code;
    case OPSMITH_OPCODE_REM: return code;
    case OPSMITH_OPCODE_POW: return code;
    case OPSMITH_OPCODE_ATAN2: return code;
    case OPSMITH_OPCODE_HYPOT: return code;
    case OPSMITH_OPCODE_MAX: return code;
    case OPSMITH_OPCODE_MIN: return code;
    case OPSMITH_OPCODE_NEG: return code;
    case OPSMITH_OPCODE_RECIP: return code;
    case OPSMITH_OPCODE_SQRT: return code;
    case OPSMITH_OPCODE_CBRT: return code;
    case OPSMITH_OPCODE_POWI: return code;
    case OPSMITH_OPCODE_EXP: return code;
    case OPSMITH_OPCODE_EXP2: return code;
    case OPSMITH_OPCODE_EXPM1: return code;
    case OPSMITH_OPCODE_LOG: return code;
    case OPSMITH_OPCODE_LOG2: return code;
    case OPSMITH_OPCODE_LOG10: return code;
    case OPSMITH_OPCODE_LOG1P: return code;
    case OPSMITH_OPCODE_SIN: return code;
    case OPSMITH_OPCODE_COS: return code;
    case OPSMITH_OPCODE_TAN: return code;
    case OPSMITH_OPCODE_ASIN: return code;
    case OPSMITH_OPCODE_ACOS: return code;
    case OPSMITH_OPCODE_ATAN: return code;
    case OPSMITH_OPCODE_SINH: return code;
    case OPSMITH_OPCODE_COSH: return code;
    case OPSMITH_OPCODE_TANH: return code;
    case OPSMITH_OPCODE_ASINH: return code;
    case OPSMITH_OPCODE_ACOSH: return code;
    case OPSMITH_OPCODE_ATANH: return code;
    case OPSMITH_OPCODE_ABS: return code;
    case OPSMITH_OPCODE_SIGN: return code;
    case OPSMITH_OPCODE_FLOOR: return code;
    case OPSMITH_OPCODE_CEIL: return code;
    case OPSMITH_OPCODE_ROUND: return code;
    case OPSMITH_OPCODE_TRUNC: return code;
    case OPSMITH_OPCODE_FRACT: return code;
    case OPSMITH_OPCODE_ERF: return code;
    case OPSMITH_OPCODE_ERFC: return code;
    case OPSMITH_OPCODE_LT: return code;
    case OPSMITH_OPCODE_LE: return code;
    case OPSMITH_OPCODE_GT: return code;
    case OPSMITH_OPCODE_GE: return code;
    case OPSMITH_OPCODE_EQ: return code;
    case OPSMITH_OPCODE_NE: return code;
    case OPSMITH_OPCODE_WHERE: return code;
    case OPSMITH_OPCODE_FMOD: return code;
    case OPSMITH_OPCODE_CHAIN: return code;
    case OPSMITH_OPCODE_DETACH: return code;
    case OPSMITH_OPCODE_GRAFT: return code;
    case OPSMITH_OPCODE_DIRECTION: return code;
    case OPSMITH_OPCODE_FLOORDIV: return code;
    case OPSMITH_OPCODE_COPYSIGN: return code;
    case OPSMITH_OPCODE_SECH: return code;
    case OPSMITH_OPCODE_EXPIT: return code;
    case OPSMITH_OPCODE_LOGADDEXP: return code;
    case OPSMITH_OPCODE_LOGADDEXP2: return code;
    case OPSMITH_OPCODE_ENTR: return code;
    case OPSMITH_OPCODE_GAMMA: return code;
    case OPSMITH_OPCODE_GAMMALN: return code;
    case OPSMITH_OPCODE_POLYGAMMA: return code;
    case OPSMITH_OPCODE_XLOGY: return code;
  }
  refuse_code(name, "opsmith_opcode", code);
}

inline opsmith_opcode from_opcode(opsmith_opcode value) {
  return value;
}

inline opsmith_tape_mode to_tape_mode(opsmith_tape_mode code, const char* name) {
  switch (code) {
    case OPSMITH_TAPE_MODE_FORWARD: return code;
    case OPSMITH_TAPE_MODE_GRADIENT: return code;
    case OPSMITH_TAPE_MODE_JVP: return code;
    case OPSMITH_TAPE_MODE_VJP: return code;
    case OPSMITH_TAPE_MODE_HVP: return code;
    case OPSMITH_TAPE_MODE_TAYLOR: return code;
    case OPSMITH_TAPE_MODE_JACOBIAN: return code;
    case OPSMITH_TAPE_MODE_HESSIAN: return code;
    case OPSMITH_TAPE_MODE_SPARSE_JACOBIAN: return code;
    case OPSMITH_TAPE_MODE_SPARSE_HESSIAN: return code;
  }
  refuse_code(name, "opsmith_tape_mode", code);
}

inline opsmith_tape_mode from_tape_mode(opsmith_tape_mode value) {
  return value;
}

}  // namespace opsmith

namespace opsmith::tape {
class Tape;
}

namespace opsmith {
using held_tape = std::shared_ptr<tape::Tape>;
}

struct opsmith_tape {
  opsmith::held_tape held;
};

namespace opsmith {

inline std::shared_ptr<tape::Tape> to_tape(const opsmith_tape* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_tape> from_tape(std::shared_ptr<tape::Tape> held) {
  return std::unique_ptr<opsmith_tape>(held ? new opsmith_tape{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::tape {
class Builder;
}

namespace opsmith {
using held_tape_builder = std::shared_ptr<tape::Builder>;
}

struct opsmith_tape_builder {
  opsmith::held_tape_builder held;
};

namespace opsmith {

inline std::shared_ptr<tape::Builder> to_tape_builder(const opsmith_tape_builder* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_tape_builder> from_tape_builder(std::shared_ptr<tape::Builder> held) {
  return std::unique_ptr<opsmith_tape_builder>(held ? new opsmith_tape_builder{std::move(held)} : nullptr);
}

}  // namespace opsmith

using namespace opsmith;

void opsmith_tape_free(opsmith_tape* handle) {
  if (handle) free_held(handle);
}

void opsmith_tape_builder_free(opsmith_tape_builder* handle) {
  if (handle) free_held(handle);
}

opsmith_error* opsmith_tape_builder_new(
    opsmith_dtype c_dtype, const int64_t* c_shape, int64_t c_shape_len,
    opsmith_tape_builder** c_result) try {
  require(c_result, "result");
  const auto dtype = to_dtype(c_dtype, "dtype");
  const auto shape = list_of<int64_t, to_int>(c_shape, c_shape_len, "shape");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_tape_builder(std::make_shared<tape::Builder>(dtype, shape))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_builder_argument(
    opsmith_tape_builder* c_builder, const int64_t* c_shape, int64_t c_shape_len,
    int64_t* c_result) try {
  require(c_result, "result");
  auto builder = to_tape_builder(c_builder, "builder");
  const auto shape = list_of<int64_t, to_int>(c_shape, c_shape_len, "shape");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_builder)});
  route_warnings();
  deliver(Output{c_result, from_int(builder->argument(shape))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_builder_constant(
    opsmith_tape_builder* c_builder, double c_value, int64_t* c_result) try {
  require(c_result, "result");
  auto builder = to_tape_builder(c_builder, "builder");
  const auto value = to_float(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_builder)});
  route_warnings();
  deliver(Output{c_result, from_int(builder->constant(value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_builder_apply(
    opsmith_tape_builder* c_builder, opsmith_opcode c_opcode, const int64_t* c_operands,
    int64_t c_operands_len, int64_t* c_result) try {
  require(c_result, "result");
  auto builder = to_tape_builder(c_builder, "builder");
  const auto opcode = to_opcode(c_opcode, "opcode");
  const auto operands = list_of<int64_t, to_int>(c_operands, c_operands_len, "operands");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_builder)});
  route_warnings();
  deliver(Output{c_result, from_int(builder->apply(tape::Op(opcode), operands))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_builder_call(
    opsmith_tape_builder* c_builder, const opsmith_tape* c_recording,
    opsmith_tape_mode c_mode, const opsmith_tensor* c_x, const opsmith_tensor* c_along,
    opsmith_tensor* const* c_parameters, int64_t c_parameters_len, int64_t c_terms,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  auto builder = to_tape_builder(c_builder, "builder");
  const auto recording = to_tape(c_recording, "recording");
  const auto mode = to_tape_mode(c_mode, "mode");
  const auto x = to_tensor(c_x, "x");
  const auto along = nullable<at::Tensor, to_tensor>(c_along, "along");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto terms = to_int(c_terms, "terms");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_builder), safety::item(safety::Use::read, c_recording),
      safety::item(safety::Use::read, c_x), safety::item(safety::Use::read, c_along),
      safety::item(safety::Use::read, c_parameters, c_parameters_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(builder->call(*recording, mode, x, along, parameters, terms))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_builder_finish(
    const opsmith_tape_builder* c_builder, const int64_t* c_outputs, int64_t c_outputs_len,
    bool c_is_scalar, opsmith_tape** c_result) try {
  require(c_result, "result");
  const auto builder = to_tape_builder(c_builder, "builder");
  const auto outputs = list_of<int64_t, to_int>(c_outputs, c_outputs_len, "outputs");
  const auto is_scalar = to_bool(c_is_scalar, "is_scalar");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_builder)});
  route_warnings();
  deliver(Output{c_result, from_tape(builder->finish(outputs, is_scalar))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_describe(
    const opsmith_tape* c_recording, opsmith_dtype* c_result0, int64_t* c_result1,
    int64_t* c_result2, int64_t* c_result3) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  require(c_result3, "result3");
  const auto recording = to_tape(c_recording, "recording");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_recording)});
  route_warnings();
  auto outcome = recording->describe();
  deliver(
      Output{c_result0, from_dtype(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_int(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_int(std::move(std::get<2>(outcome)))},
      Output{c_result3, from_int(std::move(std::get<3>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_argument_count(const opsmith_tape* c_recording, int64_t* c_result) try {
  require(c_result, "result");
  const auto recording = to_tape(c_recording, "recording");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_recording)});
  route_warnings();
  deliver(Output{c_result, from_int(std::ssize(recording->shapes()))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_argument_shape(
    const opsmith_tape* c_recording, int64_t c_argument, opsmith_extents* c_result) try {
  require(c_result, "result");
  const auto recording = to_tape(c_recording, "recording");
  const auto argument = to_int(c_argument, "argument");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_recording)});
  route_warnings();
  deliver(Output{c_result, from_extents(recording->shape(argument))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_wrt(const opsmith_tape* c_recording, opsmith_extents* c_result) try {
  require(c_result, "result");
  const auto recording = to_tape(c_recording, "recording");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_recording)});
  route_warnings();
  deliver(Output{c_result, from_extents(recording->wrt())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_with_respect_to(
    const opsmith_tape* c_recording, const int64_t* c_arguments, int64_t c_arguments_len,
    opsmith_tape** c_result) try {
  require(c_result, "result");
  const auto recording = to_tape(c_recording, "recording");
  const auto arguments = list_of<int64_t, to_int>(c_arguments, c_arguments_len, "arguments");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_recording)});
  route_warnings();
  deliver(Output{c_result, from_tape(recording->with_respect_to(arguments))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_bind(
    const opsmith_tape* c_recording, opsmith_tensor* const* c_parameters,
    int64_t c_parameters_len, opsmith_tape** c_result) try {
  require(c_result, "result");
  const auto recording = to_tape(c_recording, "recording");
  const auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_recording),
      safety::item(safety::Use::read, c_parameters, c_parameters_len)});
  route_warnings();
  deliver(Output{c_result, from_tape(recording->bind(parameters))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_forward(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(tape::Call(*recording, x).forward())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_gradient(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::result(c_result0), safety::result(c_result1)});
  route_warnings();
  auto outcome = tape::Call(*recording, x).gradient();
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_jvp(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x, const opsmith_tensor* c_v,
    opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  const auto v = to_tensor(c_v, "v");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::item(safety::Use::read, c_v), safety::result(c_result0), safety::result(c_result1)});
  route_warnings();
  auto outcome = tape::Call(*recording, x).jvp(v);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_vjp(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x, const opsmith_tensor* c_w,
    opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  const auto w = to_tensor(c_w, "w");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::item(safety::Use::read, c_w), safety::result(c_result0), safety::result(c_result1)});
  route_warnings();
  auto outcome = tape::Call(*recording, x).vjp(w);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_hvp(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x, const opsmith_tensor* c_v,
    opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  const auto v = to_tensor(c_v, "v");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::item(safety::Use::read, c_v), safety::result(c_result0), safety::result(c_result1)});
  route_warnings();
  auto outcome = tape::Call(*recording, x).hvp(v);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_taylor(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x, const opsmith_tensor* c_v,
    int64_t c_terms, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  const auto v = to_tensor(c_v, "v");
  const auto terms = to_int(c_terms, "terms");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::item(safety::Use::read, c_v), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(tape::Call(*recording, x).taylor(v, terms))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_jacobian(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::result(c_result0), safety::result(c_result1)});
  route_warnings();
  auto outcome = tape::Call(*recording, x).jacobian(tape::Sparse::dense);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_hessian(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x,
    const opsmith_tensor* c_weights, opsmith_tensor** c_result0, opsmith_tensor** c_result1,
    opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  const auto weights = nullable<at::Tensor, to_tensor>(c_weights, "weights");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::item(safety::Use::read, c_weights), safety::result(c_result0),
      safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  auto outcome = tape::Call(*recording, x).hessian(tape::Sparse::dense, weights);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_sparse_jacobian(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::result(c_result0), safety::result(c_result1)});
  route_warnings();
  auto outcome = tape::Call(*recording, x).jacobian(tape::Sparse::entries);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_sparse_hessian(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1, opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::result(c_result0), safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  auto outcome = tape::Call(*recording, x).hessian(tape::Sparse::entries, std::nullopt);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_sparse_weighted_hessian(
    const opsmith_tape* c_recording, const opsmith_tensor* c_x,
    const opsmith_tensor* c_weights, opsmith_tensor** c_result0, opsmith_tensor** c_result1,
    opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto recording = to_tape(c_recording, "recording");
  const auto x = to_tensor(c_x, "x");
  const auto weights = to_tensor(c_weights, "weights");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_recording), safety::item(safety::Use::read, c_x),
      safety::item(safety::Use::read, c_weights), safety::result(c_result0),
      safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  auto outcome = tape::Call(*recording, x).hessian(tape::Sparse::entries, weights);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_jacobian_pattern(
    const opsmith_tape* c_recording, opsmith_tensor** c_result0, opsmith_tensor** c_result1,
    opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto recording = to_tape(c_recording, "recording");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_recording), safety::result(c_result0),
      safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  auto outcome = recording->derived().jacobian().pattern();
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_hessian_pattern(
    const opsmith_tape* c_recording, opsmith_tensor** c_result0, opsmith_tensor** c_result1,
    opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto recording = to_tape(c_recording, "recording");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_recording), safety::result(c_result0),
      safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  auto outcome = recording->derived().hessian_pattern();
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_to_bytes(
    const opsmith_tape* c_recording, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto recording = to_tape(c_recording, "recording");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_recording), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(tape::to_bytes(*recording))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_from_bytes(const opsmith_tensor* c_data, opsmith_tape** c_result) try {
  require(c_result, "result");
  const auto data = to_tensor(c_data, "data");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_data)});
  route_warnings();
  recording::forbid_opaque("tape_from_bytes");
  deliver(Output{c_result, from_tape(tape::from_bytes(data))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tape_load(const char* c_path, opsmith_tape** c_result) try {
  require(c_result, "result");
  const auto path = to_str(c_path, "path");
  route_warnings();
  deliver(Output{c_result, from_tape(tape::load(path))});
  return nullptr;
} catch (...) {
  return current_error();
}
