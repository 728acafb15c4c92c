# Generated from the registry. Do not edit.
from libc.stdint cimport int32_t, int64_t

cdef extern from "opsmith/types.h" nogil:
    ctypedef bint c_bool "bool"

    ctypedef struct opsmith_error
    void opsmith_error_free(opsmith_error* handle)

    ctypedef struct opsmith_tensor
    void opsmith_tensor_free(opsmith_tensor* handle)

    ctypedef struct opsmith_tensor_list
    void opsmith_tensor_list_free(opsmith_tensor_list* handle)

    ctypedef struct opsmith_generator
    void opsmith_generator_free(opsmith_generator* handle)

    ctypedef struct opsmith_string
    void opsmith_string_free(opsmith_string* handle)

    ctypedef struct opsmith_stream
    void opsmith_stream_free(opsmith_stream* handle)

    ctypedef struct opsmith_event
    void opsmith_event_free(opsmith_event* handle)

    ctypedef struct opsmith_graph
    void opsmith_graph_free(opsmith_graph* handle)

    ctypedef struct opsmith_communicator
    void opsmith_communicator_free(opsmith_communicator* handle)

    ctypedef struct opsmith_communicator_group
    void opsmith_communicator_group_free(opsmith_communicator_group* handle)

    ctypedef struct opsmith_process_group
    void opsmith_process_group_free(opsmith_process_group* handle)

    ctypedef struct opsmith_work
    void opsmith_work_free(opsmith_work* handle)

    ctypedef struct opsmith_hook
    void opsmith_hook_free(opsmith_hook* handle)

    ctypedef struct opsmith_weights
    void opsmith_weights_free(opsmith_weights* handle)

    ctypedef int32_t opsmith_error_code
    enum:
        OPSMITH_ERROR_CODE_RUNTIME
        OPSMITH_ERROR_CODE_VALUE
        OPSMITH_ERROR_CODE_TYPE
        OPSMITH_ERROR_CODE_INDEX
        OPSMITH_ERROR_CODE_NOT_IMPLEMENTED
        OPSMITH_ERROR_CODE_OUT_OF_MEMORY
        OPSMITH_ERROR_CODE_LINALG
        OPSMITH_ERROR_CODE_BUFFER
        OPSMITH_ERROR_CODE_CALLBACK
        OPSMITH_ERROR_CODE_EXECUTORCH
        OPSMITH_ERROR_CODE_OS

    ctypedef int32_t opsmith_dtype
    enum:
        OPSMITH_DTYPE_UINT8
        OPSMITH_DTYPE_INT8
        OPSMITH_DTYPE_INT16
        OPSMITH_DTYPE_INT32
        OPSMITH_DTYPE_INT64
        OPSMITH_DTYPE_FLOAT16
        OPSMITH_DTYPE_FLOAT32
        OPSMITH_DTYPE_FLOAT64
        OPSMITH_DTYPE_COMPLEX32
        OPSMITH_DTYPE_COMPLEX64
        OPSMITH_DTYPE_COMPLEX128
        OPSMITH_DTYPE_BOOL
        OPSMITH_DTYPE_BFLOAT16
        OPSMITH_DTYPE_FLOAT8_E5M2
        OPSMITH_DTYPE_FLOAT8_E4M3FN
        OPSMITH_DTYPE_FLOAT8_E5M2FNUZ
        OPSMITH_DTYPE_FLOAT8_E4M3FNUZ
        OPSMITH_DTYPE_UINT16
        OPSMITH_DTYPE_UINT32
        OPSMITH_DTYPE_UINT64
        OPSMITH_DTYPE_FLOAT8_E8M0FNU
        OPSMITH_DTYPE_FLOAT4_E2M1FN_X2

    ctypedef int32_t opsmith_layout
    enum:
        OPSMITH_LAYOUT_STRIDED
        OPSMITH_LAYOUT_SPARSE_COO
        OPSMITH_LAYOUT_SPARSE_CSR

    ctypedef int32_t opsmith_memory_format
    enum:
        OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT
        OPSMITH_MEMORY_FORMAT_PRESERVE_FORMAT
        OPSMITH_MEMORY_FORMAT_CHANNELS_LAST
        OPSMITH_MEMORY_FORMAT_CHANNELS_LAST_3D

    ctypedef int32_t opsmith_device_type
    enum:
        OPSMITH_DEVICE_TYPE_CPU
        OPSMITH_DEVICE_TYPE_CUDA
        OPSMITH_DEVICE_TYPE_META

    ctypedef int32_t opsmith_reduction
    enum:
        OPSMITH_REDUCTION_NONE
        OPSMITH_REDUCTION_MEAN
        OPSMITH_REDUCTION_SUM

    ctypedef int32_t opsmith_bag_mode
    enum:
        OPSMITH_BAG_MODE_SUM
        OPSMITH_BAG_MODE_MEAN
        OPSMITH_BAG_MODE_MAX

    ctypedef int32_t opsmith_grid_mode
    enum:
        OPSMITH_GRID_MODE_BILINEAR
        OPSMITH_GRID_MODE_NEAREST
        OPSMITH_GRID_MODE_BICUBIC

    ctypedef int32_t opsmith_grid_padding
    enum:
        OPSMITH_GRID_PADDING_ZEROS
        OPSMITH_GRID_PADDING_BORDER
        OPSMITH_GRID_PADDING_REFLECTION

    ctypedef int32_t opsmith_distance_mode
    enum:
        OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST_IF_NECESSARY
        OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST
        OPSMITH_DISTANCE_MODE_DONOT_USE_MM_FOR_EUCLID_DIST

    ctypedef int32_t opsmith_memory_figure
    enum:
        OPSMITH_MEMORY_FIGURE_ALLOCATED
        OPSMITH_MEMORY_FIGURE_PEAK_ALLOCATED
        OPSMITH_MEMORY_FIGURE_RESERVED
        OPSMITH_MEMORY_FIGURE_PEAK_RESERVED

    ctypedef int32_t opsmith_capture_mode
    enum:
        OPSMITH_CAPTURE_MODE_GLOBAL
        OPSMITH_CAPTURE_MODE_THREAD_LOCAL
        OPSMITH_CAPTURE_MODE_RELAXED

    ctypedef int32_t opsmith_reduce_op
    enum:
        OPSMITH_REDUCE_OP_SUM
        OPSMITH_REDUCE_OP_PRODUCT
        OPSMITH_REDUCE_OP_MAX
        OPSMITH_REDUCE_OP_MIN
        OPSMITH_REDUCE_OP_AVG

    ctypedef int32_t opsmith_backend
    enum:
        OPSMITH_BACKEND_GLOO
        OPSMITH_BACKEND_NCCL
        OPSMITH_BACKEND_BOTH

    ctypedef int32_t opsmith_scalar_kind
    enum:
        OPSMITH_SCALAR_KIND_BOOL
        OPSMITH_SCALAR_KIND_INT
        OPSMITH_SCALAR_KIND_UINT
        OPSMITH_SCALAR_KIND_FLOAT
        OPSMITH_SCALAR_KIND_COMPLEX

    ctypedef int32_t opsmith_index_kind
    enum:
        OPSMITH_INDEX_KIND_INTEGER
        OPSMITH_INDEX_KIND_SLICE
        OPSMITH_INDEX_KIND_NEW_AXIS
        OPSMITH_INDEX_KIND_ELLIPSIS
        OPSMITH_INDEX_KIND_BOOL
        OPSMITH_INDEX_KIND_TENSOR

    ctypedef struct opsmith_scalar:
        opsmith_scalar_kind kind
        int64_t integer
        double real
        double imag

    ctypedef struct opsmith_device:
        opsmith_device_type type
        int32_t index

    ctypedef struct opsmith_extents:
        const int64_t* data
        int64_t length

    ctypedef struct opsmith_subscript:
        opsmith_index_kind kind
        int64_t start
        int64_t stop
        int64_t step
        const opsmith_tensor* tensor

    ctypedef void (*opsmith_deleter)(
        void* context,
    ) noexcept nogil

    ctypedef void (*opsmith_warning_handler)(
        const char* message,
    ) noexcept nogil

    ctypedef void (*opsmith_tracer)(
        void* state,
        int64_t holder,
        int64_t held,
        void* context,
    ) noexcept nogil

    ctypedef opsmith_error* (*opsmith_backward_callback)(
        void* context,
        const opsmith_tensor_list* saved,
        const opsmith_tensor_list* grad_outputs,
        opsmith_tensor** grad_inputs,
        int64_t grad_inputs_len,
    ) noexcept nogil
