# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/tape.h" nogil:

    ctypedef struct opsmith_tape
    void opsmith_tape_free(opsmith_tape* handle)

    ctypedef struct opsmith_tape_builder
    void opsmith_tape_builder_free(opsmith_tape_builder* handle)

    ctypedef int32_t opsmith_opcode
    enum:
        OPSMITH_OPCODE_INPUT
        OPSMITH_OPCODE_CONST
        OPSMITH_OPCODE_ADD
        OPSMITH_OPCODE_SUB
        OPSMITH_OPCODE_MUL
        OPSMITH_OPCODE_DIV
        OPSMITH_OPCODE_REM
        OPSMITH_OPCODE_POW
        OPSMITH_OPCODE_ATAN2
        OPSMITH_OPCODE_HYPOT
        OPSMITH_OPCODE_MAX
        OPSMITH_OPCODE_MIN
        OPSMITH_OPCODE_NEG
        OPSMITH_OPCODE_RECIP
        OPSMITH_OPCODE_SQRT
        OPSMITH_OPCODE_CBRT
        OPSMITH_OPCODE_POWI
        OPSMITH_OPCODE_EXP
        OPSMITH_OPCODE_EXP2
        OPSMITH_OPCODE_EXPM1
        OPSMITH_OPCODE_LOG
        OPSMITH_OPCODE_LOG2
        OPSMITH_OPCODE_LOG10
        OPSMITH_OPCODE_LOG1P
        OPSMITH_OPCODE_SIN
        OPSMITH_OPCODE_COS
        OPSMITH_OPCODE_TAN
        OPSMITH_OPCODE_ASIN
        OPSMITH_OPCODE_ACOS
        OPSMITH_OPCODE_ATAN
        OPSMITH_OPCODE_SINH
        OPSMITH_OPCODE_COSH
        OPSMITH_OPCODE_TANH
        OPSMITH_OPCODE_ASINH
        OPSMITH_OPCODE_ACOSH
        OPSMITH_OPCODE_ATANH
        OPSMITH_OPCODE_ABS
        OPSMITH_OPCODE_SIGN
        OPSMITH_OPCODE_FLOOR
        OPSMITH_OPCODE_CEIL
        OPSMITH_OPCODE_ROUND
        OPSMITH_OPCODE_TRUNC
        OPSMITH_OPCODE_FRACT
        OPSMITH_OPCODE_ERF
        OPSMITH_OPCODE_ERFC
        OPSMITH_OPCODE_LT
        OPSMITH_OPCODE_LE
        OPSMITH_OPCODE_GT
        OPSMITH_OPCODE_GE
        OPSMITH_OPCODE_EQ
        OPSMITH_OPCODE_NE
        OPSMITH_OPCODE_WHERE
        OPSMITH_OPCODE_FMOD
        OPSMITH_OPCODE_CHAIN
        OPSMITH_OPCODE_DETACH
        OPSMITH_OPCODE_GRAFT
        OPSMITH_OPCODE_DIRECTION
        OPSMITH_OPCODE_FLOORDIV
        OPSMITH_OPCODE_COPYSIGN
        OPSMITH_OPCODE_SECH
        OPSMITH_OPCODE_EXPIT
        OPSMITH_OPCODE_LOGADDEXP
        OPSMITH_OPCODE_LOGADDEXP2
        OPSMITH_OPCODE_ENTR
        OPSMITH_OPCODE_GAMMA
        OPSMITH_OPCODE_GAMMALN
        OPSMITH_OPCODE_POLYGAMMA
        OPSMITH_OPCODE_XLOGY

    ctypedef int32_t opsmith_tape_mode
    enum:
        OPSMITH_TAPE_MODE_FORWARD
        OPSMITH_TAPE_MODE_GRADIENT
        OPSMITH_TAPE_MODE_JVP
        OPSMITH_TAPE_MODE_VJP
        OPSMITH_TAPE_MODE_HVP
        OPSMITH_TAPE_MODE_TAYLOR
        OPSMITH_TAPE_MODE_JACOBIAN
        OPSMITH_TAPE_MODE_HESSIAN
        OPSMITH_TAPE_MODE_SPARSE_JACOBIAN
        OPSMITH_TAPE_MODE_SPARSE_HESSIAN

    opsmith_error* opsmith_tape_builder_new(
        opsmith_dtype dtype, const int64_t* shape, int64_t shape_len, opsmith_tape_builder** result)
    opsmith_error* opsmith_tape_builder_argument(
        opsmith_tape_builder* builder, const int64_t* shape, int64_t shape_len, int64_t* result)
    opsmith_error* opsmith_tape_builder_constant(
        opsmith_tape_builder* builder, double value, int64_t* result)
    opsmith_error* opsmith_tape_builder_apply(
        opsmith_tape_builder* builder, opsmith_opcode opcode, const int64_t* operands,
        int64_t operands_len, int64_t* result)
    opsmith_error* opsmith_tape_builder_call(
        opsmith_tape_builder* builder, const opsmith_tape* recording, opsmith_tape_mode mode,
        const opsmith_tensor* x, const opsmith_tensor* along, opsmith_tensor** parameters,
        int64_t parameters_len, int64_t terms, opsmith_tensor_list** result)
    opsmith_error* opsmith_tape_builder_finish(
        const opsmith_tape_builder* builder, const int64_t* outputs, int64_t outputs_len,
        c_bool is_scalar, opsmith_tape** result)
    opsmith_error* opsmith_tape_describe(
        const opsmith_tape* recording, opsmith_dtype* result0, int64_t* result1, int64_t* result2,
        int64_t* result3)
    opsmith_error* opsmith_tape_argument_count(const opsmith_tape* recording, int64_t* result)
    opsmith_error* opsmith_tape_argument_shape(
        const opsmith_tape* recording, int64_t argument, opsmith_extents* result)
    opsmith_error* opsmith_tape_wrt(const opsmith_tape* recording, opsmith_extents* result)
    opsmith_error* opsmith_tape_with_respect_to(
        const opsmith_tape* recording, const int64_t* arguments, int64_t arguments_len,
        opsmith_tape** result)
    opsmith_error* opsmith_tape_bind(
        const opsmith_tape* recording, opsmith_tensor** parameters, int64_t parameters_len,
        opsmith_tape** result)
    opsmith_error* opsmith_tape_forward(
        const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result)
    opsmith_error* opsmith_tape_gradient(
        const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_tape_jvp(
        const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* v,
        opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_tape_vjp(
        const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* w,
        opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_tape_hvp(
        const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* v,
        opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_tape_taylor(
        const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* v,
        int64_t terms, opsmith_tensor** result)
    opsmith_error* opsmith_tape_jacobian(
        const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_tape_hessian(
        const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* weights,
        opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2)
    opsmith_error* opsmith_tape_sparse_jacobian(
        const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_tape_sparse_hessian(
        const opsmith_tape* recording, const opsmith_tensor* x, opsmith_tensor** result0,
        opsmith_tensor** result1, opsmith_tensor** result2)
    opsmith_error* opsmith_tape_sparse_weighted_hessian(
        const opsmith_tape* recording, const opsmith_tensor* x, const opsmith_tensor* weights,
        opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2)
    opsmith_error* opsmith_tape_jacobian_pattern(
        const opsmith_tape* recording, opsmith_tensor** result0, opsmith_tensor** result1,
        opsmith_tensor** result2)
    opsmith_error* opsmith_tape_hessian_pattern(
        const opsmith_tape* recording, opsmith_tensor** result0, opsmith_tensor** result1,
        opsmith_tensor** result2)
    opsmith_error* opsmith_tape_to_bytes(const opsmith_tape* recording, opsmith_tensor** result)
    opsmith_error* opsmith_tape_from_bytes(const opsmith_tensor* data, opsmith_tape** result)
    opsmith_error* opsmith_tape_load(const char* path, opsmith_tape** result)
