/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_TAPE_H
#define OPSMITH_TAPE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A function of n scalars, with whatever has been derived from it so far. */
typedef struct opsmith_tape opsmith_tape;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_tape_free(opsmith_tape* handle);

/** A tape that is being recorded, by one thread at a time. */
typedef struct opsmith_tape_builder opsmith_tape_builder;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_tape_builder_free(opsmith_tape_builder* handle);

/** A scalar operation of a tape. */
typedef int32_t opsmith_opcode;
enum {
  OPSMITH_OPCODE_INPUT = 0,
  OPSMITH_OPCODE_CONST = 1,
  OPSMITH_OPCODE_ADD = 2,
  OPSMITH_OPCODE_SUB = 3,
  OPSMITH_OPCODE_MUL = 4,
  OPSMITH_OPCODE_DIV = 5,
  OPSMITH_OPCODE_REM = 6,
  OPSMITH_OPCODE_POW = 7,
  OPSMITH_OPCODE_ATAN2 = 8,
  OPSMITH_OPCODE_HYPOT = 9,
  OPSMITH_OPCODE_MAX = 10,
  OPSMITH_OPCODE_MIN = 11,
  OPSMITH_OPCODE_NEG = 12,
  OPSMITH_OPCODE_RECIP = 13,
  OPSMITH_OPCODE_SQRT = 14,
  OPSMITH_OPCODE_CBRT = 15,
  OPSMITH_OPCODE_POWI = 16,
  OPSMITH_OPCODE_EXP = 17,
  OPSMITH_OPCODE_EXP2 = 18,
  OPSMITH_OPCODE_EXPM1 = 19,
  OPSMITH_OPCODE_LOG = 20,
  OPSMITH_OPCODE_LOG2 = 21,
  OPSMITH_OPCODE_LOG10 = 22,
  OPSMITH_OPCODE_LOG1P = 23,
  OPSMITH_OPCODE_SIN = 24,
  OPSMITH_OPCODE_COS = 25,
  OPSMITH_OPCODE_TAN = 26,
  OPSMITH_OPCODE_ASIN = 27,
  OPSMITH_OPCODE_ACOS = 28,
  OPSMITH_OPCODE_ATAN = 29,
  OPSMITH_OPCODE_SINH = 30,
  OPSMITH_OPCODE_COSH = 31,
  OPSMITH_OPCODE_TANH = 32,
  OPSMITH_OPCODE_ASINH = 33,
  OPSMITH_OPCODE_ACOSH = 34,
  OPSMITH_OPCODE_ATANH = 35,
  OPSMITH_OPCODE_ABS = 36,
  OPSMITH_OPCODE_SIGN = 37,
  OPSMITH_OPCODE_FLOOR = 38,
  OPSMITH_OPCODE_CEIL = 39,
  OPSMITH_OPCODE_ROUND = 40,
  OPSMITH_OPCODE_TRUNC = 41,
  OPSMITH_OPCODE_FRACT = 42,
  OPSMITH_OPCODE_ERF = 43,
  OPSMITH_OPCODE_ERFC = 44,
  OPSMITH_OPCODE_LT = 45,
  OPSMITH_OPCODE_LE = 46,
  OPSMITH_OPCODE_GT = 47,
  OPSMITH_OPCODE_GE = 48,
  OPSMITH_OPCODE_EQ = 49,
  OPSMITH_OPCODE_NE = 50,
  OPSMITH_OPCODE_WHERE = 51,
  OPSMITH_OPCODE_FMOD = 52,
  OPSMITH_OPCODE_CHAIN = 53,
  OPSMITH_OPCODE_DETACH = 54,
  OPSMITH_OPCODE_GRAFT = 55,
  OPSMITH_OPCODE_DIRECTION = 56,
  OPSMITH_OPCODE_FLOORDIV = 57,
  OPSMITH_OPCODE_COPYSIGN = 58,
  OPSMITH_OPCODE_SECH = 59,
  OPSMITH_OPCODE_EXPIT = 60,
  OPSMITH_OPCODE_LOGADDEXP = 61,
  OPSMITH_OPCODE_LOGADDEXP2 = 62,
  OPSMITH_OPCODE_ENTR = 63,
  OPSMITH_OPCODE_GAMMA = 64,
  OPSMITH_OPCODE_GAMMALN = 65,
  OPSMITH_OPCODE_POLYGAMMA = 66,
  OPSMITH_OPCODE_XLOGY = 67,
};

/** One of the ways to call a tape. Each has a function of the same name. */
typedef int32_t opsmith_tape_mode;
enum {
  OPSMITH_TAPE_MODE_FORWARD = 0,
  OPSMITH_TAPE_MODE_GRADIENT = 1,
  OPSMITH_TAPE_MODE_JVP = 2,
  OPSMITH_TAPE_MODE_VJP = 3,
  OPSMITH_TAPE_MODE_HVP = 4,
  OPSMITH_TAPE_MODE_TAYLOR = 5,
  OPSMITH_TAPE_MODE_JACOBIAN = 6,
  OPSMITH_TAPE_MODE_HESSIAN = 7,
  OPSMITH_TAPE_MODE_SPARSE_JACOBIAN = 8,
  OPSMITH_TAPE_MODE_SPARSE_HESSIAN = 9,
};

/**
 * Starts a float32 or float64 tape whose points have this shape. Its values are numbered, and the
 * first n are the inputs.
 *
 * tape_builder_new(ScalarType dtype, int[] shape) -> TapeBuilder
 */
OPSMITH_API opsmith_error* opsmith_tape_builder_new(
    opsmith_dtype dtype, const int64_t* shape, int64_t shape_len, opsmith_tape_builder** result);

/**
 * Adds an argument of this shape. Its elements are the values from this number on.
 *
 * tape_builder_argument(TapeBuilder(a!) builder, int[] shape) -> int
 */
OPSMITH_API opsmith_error* opsmith_tape_builder_argument(
    opsmith_tape_builder* builder, const int64_t* shape, int64_t shape_len, int64_t* result);

/**
 * The number of a value that is this constant, rounded to the tape's dtype.
 *
 * tape_builder_constant(TapeBuilder(a!) builder, float value) -> int
 */
OPSMITH_API opsmith_error* opsmith_tape_builder_constant(
    opsmith_tape_builder* builder, double value, int64_t* result);

/**
 * The number of the operation's result. Equal expressions share one.
 *
 * tape_builder_apply(TapeBuilder(a!) builder, Opcode opcode, int[] operands) -> int
 */
OPSMITH_API opsmith_error* opsmith_tape_builder_apply(
    opsmith_tape_builder* builder, opsmith_opcode opcode, const int64_t* operands,
    int64_t operands_len, int64_t* result);

/**
 * Records what a call of another tape computes, in the builder's dtype. The tensors have the shapes
 * of that call, but hold the numbers of values, as int64. `along` is the direction or the weights,
 * and only `taylor` reads `terms`. Values that are bound to the tape are not used.
 *
 * tape_builder_call(TapeBuilder(a!) builder, Tape recording, TapeMode mode, Tensor x, Tensor?
 * along=None, Tensor[] parameters=[], int terms=1) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_tape_builder_call(
    opsmith_tape_builder* builder, const opsmith_tape* recording, opsmith_tape_mode mode,
    const opsmith_tensor* x, const opsmith_tensor* along, opsmith_tensor* const* parameters,
    int64_t parameters_len, int64_t terms, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_tape_builder_call_short(
    opsmith_tape_builder* builder, const opsmith_tape* recording, opsmith_tape_mode mode,
    const opsmith_tensor* x, opsmith_tensor_list** result) {
  return opsmith_tape_builder_call(builder, recording, mode, x, NULL, NULL, 0, 1, result);
}

/**
 * The tape that gives these values. A scalar one has one output, and its results no axis for it.
 *
 * tape_builder_finish(TapeBuilder builder, int[] outputs, bool is_scalar=False) -> Tape
 */
OPSMITH_API opsmith_error* opsmith_tape_builder_finish(
    const opsmith_tape_builder* builder, const int64_t* outputs, int64_t outputs_len,
    bool is_scalar, opsmith_tape** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_tape_builder_finish_short(
    const opsmith_tape_builder* builder, const int64_t* outputs, int64_t outputs_len,
    opsmith_tape** result) {
  return opsmith_tape_builder_finish(builder, outputs, outputs_len, false, result);
}

/**
 * Its dtype, its numbers of differentiated inputs and of outputs, and how many values it computes.
 *
 * tape_describe(Tape recording) -> (ScalarType, int, int, int)
 */
OPSMITH_API opsmith_error* opsmith_tape_describe(
    const opsmith_tape* recording, opsmith_dtype* result0, int64_t* result1, int64_t* result2,
    int64_t* result3);

/**
 * How many arguments the recorded function has, the first included.
 *
 * tape_argument_count(Tape recording) -> int
 */
OPSMITH_API opsmith_error* opsmith_tape_argument_count(
    const opsmith_tape* recording, int64_t* result);

/**
 * The shape of one, which is valid until `recording` is freed.
 *
 * tape_argument_shape(Tape recording, int argument) -> Extents
 */
OPSMITH_API opsmith_error* opsmith_tape_argument_shape(
    const opsmith_tape* recording, int64_t argument, opsmith_extents* result);

/**
 * The numbers of the differentiated arguments, which are valid until `recording` is freed.
 *
 * tape_wrt(Tape recording) -> Extents
 */
OPSMITH_API opsmith_error* opsmith_tape_wrt(const opsmith_tape* recording, opsmith_extents* result);

/**
 * The same function, differentiated in these arguments instead of the first. Several count as one
 * vector, in the order given. Nothing is recorded or derived a second time.
 *
 * tape_with_respect_to(Tape recording, int[] arguments) -> Tape
 */
OPSMITH_API opsmith_error* opsmith_tape_with_respect_to(
    const opsmith_tape* recording, const int64_t* arguments, int64_t arguments_len,
    opsmith_tape** result);

/**
 * The same tape with a value, or a batch of them, for each argument after the first. It keeps the
 * tensors and reads them at each call, so it sees what is written to them in between.
 *
 * tape_bind(Tape recording, Tensor[] parameters) -> Tape
 */
OPSMITH_API opsmith_error* opsmith_tape_bind(
    const opsmith_tape* recording, opsmith_tensor* const* parameters, int64_t parameters_len,
    opsmith_tape** result);

/**
 * The outputs. Autograd flows through this, and through every derivative.
 *
 * tape_forward(Tape recording, Tensor x) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tape_forward(
    const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result);

/**
 * The values and the gradients of a tape with one output.
 *
 * tape_gradient(Tape recording, Tensor x) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_gradient(
    const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result0,
    opsmith_tensor** result1);

/**
 * The outputs, and the Jacobian times each direction `v`.
 *
 * tape_jvp(Tape recording, Tensor x, Tensor v) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_jvp(
    const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* v,
    opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * The outputs, and each row of weights `w` times the Jacobian.
 *
 * tape_vjp(Tape recording, Tensor x, Tensor w) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_vjp(
    const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* w,
    opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * The gradients of a tape with one output, and the Hessian times each direction `v`.
 *
 * tape_hvp(Tape recording, Tensor x, Tensor v) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_hvp(
    const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* v,
    opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * The first 1 to 16 coefficients of f(x + t v) in t, as [terms, batch, outputs].
 *
 * tape_taylor(Tape recording, Tensor x, Tensor v, int terms) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tape_taylor(
    const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* v, int64_t terms,
    opsmith_tensor** result);

/**
 * The outputs, and the dense Jacobians, as [batch, outputs, n].
 *
 * tape_jacobian(Tape recording, Tensor x) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_jacobian(
    const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result0,
    opsmith_tensor** result1);

/**
 * The values, the gradients and the dense, exactly symmetric Hessians, as [batch, n, n]. They are
 * those of the only output, or of the sum of the outputs times their `weights`.
 *
 * tape_hessian(Tape recording, Tensor x, Tensor? weights=None) -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_hessian(
    const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* weights,
    opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_tape_hessian_short(
    const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result0,
    opsmith_tensor** result1, opsmith_tensor** result2) {
  return opsmith_tape_hessian(recording, x, NULL, result0, result1, result2);
}

/**
 * At one point, the outputs, and the Jacobian's entries in the order of its pattern.
 *
 * tape_sparse_jacobian(Tape recording, Tensor x) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_sparse_jacobian(
    const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result0,
    opsmith_tensor** result1);

/**
 * At one point, the value, the gradient, and the Hessian's entries in the order of its pattern.
 *
 * tape_sparse_hessian(Tape recording, Tensor x) -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_sparse_hessian(
    const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result0,
    opsmith_tensor** result1, opsmith_tensor** result2);

/**
 * The same for the sum of the outputs times their `weights`. One pattern serves all weights.
 *
 * tape_sparse_weighted_hessian(Tape recording, Tensor x, Tensor weights) -> (Tensor, Tensor,
 * Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_sparse_weighted_hessian(
    const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* weights,
    opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2);

/**
 * The rows and the columns of the entries that can be other than zero, sorted by row and then by
 * column, and a colour for each column. Columns of one colour share no row.
 *
 * tape_jacobian_pattern(Tape recording) -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_jacobian_pattern(
    const opsmith_tape* recording, opsmith_tensor** result0, opsmith_tensor** result1,
    opsmith_tensor** result2);

/**
 * The same for the whole symmetric Hessian, of any weighted sum of the outputs.
 *
 * tape_hessian_pattern(Tape recording) -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_tape_hessian_pattern(
    const opsmith_tape* recording, opsmith_tensor** result0, opsmith_tensor** result1,
    opsmith_tensor** result2);

/**
 * The tape in its saved format, as uint8. One with bound values is refused.
 *
 * tape_to_bytes(Tape recording) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tape_to_bytes(
    const opsmith_tape* recording, opsmith_tensor** result);

/**
 * The tape that `tape_to_bytes` saved. Anything else is refused.
 *
 * tape_from_bytes(Tensor data) -> Tape
 */
OPSMITH_API opsmith_error* opsmith_tape_from_bytes(
    const opsmith_tensor* data, opsmith_tape** result);

/**
 * The same, from a file.
 *
 * tape_load(str path) -> Tape
 */
OPSMITH_API opsmith_error* opsmith_tape_load(const char* path, opsmith_tape** result);

#ifdef __cplusplus
}
#endif

#endif
