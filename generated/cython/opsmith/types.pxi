# Generated from the registry. Do not edit.

cdef Enum DTYPE = Enum(dtype, {
    "uint8": OPSMITH_DTYPE_UINT8,
    "int8": OPSMITH_DTYPE_INT8,
    "int16": OPSMITH_DTYPE_INT16,
    "int32": OPSMITH_DTYPE_INT32,
    "int64": OPSMITH_DTYPE_INT64,
    "float16": OPSMITH_DTYPE_FLOAT16,
    "float32": OPSMITH_DTYPE_FLOAT32,
    "float64": OPSMITH_DTYPE_FLOAT64,
    "complex32": OPSMITH_DTYPE_COMPLEX32,
    "complex64": OPSMITH_DTYPE_COMPLEX64,
    "complex128": OPSMITH_DTYPE_COMPLEX128,
    "bool": OPSMITH_DTYPE_BOOL,
    "bfloat16": OPSMITH_DTYPE_BFLOAT16,
    "float8_e5m2": OPSMITH_DTYPE_FLOAT8_E5M2,
    "float8_e4m3fn": OPSMITH_DTYPE_FLOAT8_E4M3FN,
    "float8_e5m2fnuz": OPSMITH_DTYPE_FLOAT8_E5M2FNUZ,
    "float8_e4m3fnuz": OPSMITH_DTYPE_FLOAT8_E4M3FNUZ,
    "uint16": OPSMITH_DTYPE_UINT16,
    "uint32": OPSMITH_DTYPE_UINT32,
    "uint64": OPSMITH_DTYPE_UINT64,
    "float8_e8m0fnu": OPSMITH_DTYPE_FLOAT8_E8M0FNU,
    "float4_e2m1fn_x2": OPSMITH_DTYPE_FLOAT4_E2M1FN_X2,
})


cdef int read_dtype(Call* call, object value, void* into) except -1:
    return DTYPE.read(value, <int32_t*>into)


cdef object wrap_dtype(Call* call, opsmith_dtype value):
    return DTYPE.members[value]


cdef Enum LAYOUT = Enum(layout, {
    "strided": OPSMITH_LAYOUT_STRIDED,
    "sparse_coo": OPSMITH_LAYOUT_SPARSE_COO,
    "sparse_csr": OPSMITH_LAYOUT_SPARSE_CSR,
})


cdef int read_layout(Call* call, object value, void* into) except -1:
    return LAYOUT.read(value, <int32_t*>into)


cdef object wrap_layout(Call* call, opsmith_layout value):
    return LAYOUT.members[value]


cdef Enum MEMORY_FORMAT = Enum(memory_format, {
    "contiguous_format": OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT,
    "preserve_format": OPSMITH_MEMORY_FORMAT_PRESERVE_FORMAT,
    "channels_last": OPSMITH_MEMORY_FORMAT_CHANNELS_LAST,
    "channels_last_3d": OPSMITH_MEMORY_FORMAT_CHANNELS_LAST_3D,
})


cdef int read_memory_format(Call* call, object value, void* into) except -1:
    return MEMORY_FORMAT.read(value, <int32_t*>into)


cdef object wrap_memory_format(Call* call, opsmith_memory_format value):
    return MEMORY_FORMAT.members[value]


cdef Enum DEVICE_TYPE = Enum(str, {
    "cpu": OPSMITH_DEVICE_TYPE_CPU,
    "cuda": OPSMITH_DEVICE_TYPE_CUDA,
    "meta": OPSMITH_DEVICE_TYPE_META,
})


cdef int read_device_type(Call* call, object value, void* into) except -1:
    return DEVICE_TYPE.read(value, <int32_t*>into)


cdef object wrap_device_type(Call* call, opsmith_device_type value):
    return DEVICE_TYPE.members[value]


cdef Enum REDUCTION = Enum(str, {
    "none": OPSMITH_REDUCTION_NONE,
    "mean": OPSMITH_REDUCTION_MEAN,
    "sum": OPSMITH_REDUCTION_SUM,
})


cdef int read_reduction(Call* call, object value, void* into) except -1:
    return REDUCTION.read(value, <int32_t*>into)


cdef object wrap_reduction(Call* call, opsmith_reduction value):
    return REDUCTION.members[value]


cdef Enum BAG_MODE = Enum(str, {
    "sum": OPSMITH_BAG_MODE_SUM,
    "mean": OPSMITH_BAG_MODE_MEAN,
    "max": OPSMITH_BAG_MODE_MAX,
})


cdef int read_bag_mode(Call* call, object value, void* into) except -1:
    return BAG_MODE.read(value, <int32_t*>into)


cdef object wrap_bag_mode(Call* call, opsmith_bag_mode value):
    return BAG_MODE.members[value]


cdef Enum GRID_MODE = Enum(str, {
    "bilinear": OPSMITH_GRID_MODE_BILINEAR,
    "nearest": OPSMITH_GRID_MODE_NEAREST,
    "bicubic": OPSMITH_GRID_MODE_BICUBIC,
})


cdef int read_grid_mode(Call* call, object value, void* into) except -1:
    return GRID_MODE.read(value, <int32_t*>into)


cdef object wrap_grid_mode(Call* call, opsmith_grid_mode value):
    return GRID_MODE.members[value]


cdef Enum GRID_PADDING = Enum(str, {
    "zeros": OPSMITH_GRID_PADDING_ZEROS,
    "border": OPSMITH_GRID_PADDING_BORDER,
    "reflection": OPSMITH_GRID_PADDING_REFLECTION,
})


cdef int read_grid_padding(Call* call, object value, void* into) except -1:
    return GRID_PADDING.read(value, <int32_t*>into)


cdef object wrap_grid_padding(Call* call, opsmith_grid_padding value):
    return GRID_PADDING.members[value]


cdef Enum DISTANCE_MODE = Enum(str, {
    "use_mm_for_euclid_dist_if_necessary": OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST_IF_NECESSARY,
    "use_mm_for_euclid_dist": OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST,
    "donot_use_mm_for_euclid_dist": OPSMITH_DISTANCE_MODE_DONOT_USE_MM_FOR_EUCLID_DIST,
})


cdef int read_distance_mode(Call* call, object value, void* into) except -1:
    return DISTANCE_MODE.read(value, <int32_t*>into)


cdef object wrap_distance_mode(Call* call, opsmith_distance_mode value):
    return DISTANCE_MODE.members[value]


cdef Enum MEMORY_FIGURE = Enum(str, {
    "allocated": OPSMITH_MEMORY_FIGURE_ALLOCATED,
    "peak_allocated": OPSMITH_MEMORY_FIGURE_PEAK_ALLOCATED,
    "reserved": OPSMITH_MEMORY_FIGURE_RESERVED,
    "peak_reserved": OPSMITH_MEMORY_FIGURE_PEAK_RESERVED,
})


cdef int read_memory_figure(Call* call, object value, void* into) except -1:
    return MEMORY_FIGURE.read(value, <int32_t*>into)


cdef object wrap_memory_figure(Call* call, opsmith_memory_figure value):
    return MEMORY_FIGURE.members[value]


cdef Enum CAPTURE_MODE = Enum(str, {
    "global": OPSMITH_CAPTURE_MODE_GLOBAL,
    "thread_local": OPSMITH_CAPTURE_MODE_THREAD_LOCAL,
    "relaxed": OPSMITH_CAPTURE_MODE_RELAXED,
})


cdef int read_capture_mode(Call* call, object value, void* into) except -1:
    return CAPTURE_MODE.read(value, <int32_t*>into)


cdef object wrap_capture_mode(Call* call, opsmith_capture_mode value):
    return CAPTURE_MODE.members[value]


cdef Enum REDUCE_OP = Enum(str, {
    "sum": OPSMITH_REDUCE_OP_SUM,
    "product": OPSMITH_REDUCE_OP_PRODUCT,
    "max": OPSMITH_REDUCE_OP_MAX,
    "min": OPSMITH_REDUCE_OP_MIN,
    "avg": OPSMITH_REDUCE_OP_AVG,
})


cdef int read_reduce_op(Call* call, object value, void* into) except -1:
    return REDUCE_OP.read(value, <int32_t*>into)


cdef object wrap_reduce_op(Call* call, opsmith_reduce_op value):
    return REDUCE_OP.members[value]


cdef Enum BACKEND = Enum(str, {
    "gloo": OPSMITH_BACKEND_GLOO,
    "nccl": OPSMITH_BACKEND_NCCL,
    "both": OPSMITH_BACKEND_BOTH,
})


cdef int read_backend(Call* call, object value, void* into) except -1:
    return BACKEND.read(value, <int32_t*>into)


cdef object wrap_backend(Call* call, opsmith_backend value):
    return BACKEND.members[value]


cdef void free_stream(void* pointer) noexcept nogil:
    opsmith_stream_free(<opsmith_stream*>pointer)


cdef int read_stream(Call* call, object value, void* into) except -1:
    return read_handle(value, "Stream", <void**>into)


cdef object wrap_stream(Call* call, opsmith_stream* value):
    return wrap_handle(value, "Stream", free_stream)


cdef void free_event(void* pointer) noexcept nogil:
    opsmith_event_free(<opsmith_event*>pointer)


cdef int read_event(Call* call, object value, void* into) except -1:
    return read_handle(value, "Event", <void**>into)


cdef object wrap_event(Call* call, opsmith_event* value):
    return wrap_handle(value, "Event", free_event)


cdef void free_graph(void* pointer) noexcept nogil:
    opsmith_graph_free(<opsmith_graph*>pointer)


cdef int read_graph(Call* call, object value, void* into) except -1:
    return read_handle(value, "Graph", <void**>into)


cdef object wrap_graph(Call* call, opsmith_graph* value):
    return wrap_handle(value, "Graph", free_graph)


cdef void free_communicator(void* pointer) noexcept nogil:
    opsmith_communicator_free(<opsmith_communicator*>pointer)


cdef int read_communicator(Call* call, object value, void* into) except -1:
    return read_handle(value, "Communicator", <void**>into)


cdef object wrap_communicator(Call* call, opsmith_communicator* value):
    return wrap_handle(value, "Communicator", free_communicator)


cdef void free_communicator_group(void* pointer) noexcept nogil:
    opsmith_communicator_group_free(<opsmith_communicator_group*>pointer)


cdef int read_communicator_group(Call* call, object value, void* into) except -1:
    return read_handle(value, "CommunicatorGroup", <void**>into)


cdef object wrap_communicator_group(Call* call, opsmith_communicator_group* value):
    return wrap_handle(value, "CommunicatorGroup", free_communicator_group)


cdef void free_process_group(void* pointer) noexcept nogil:
    opsmith_process_group_free(<opsmith_process_group*>pointer)


cdef int read_process_group(Call* call, object value, void* into) except -1:
    return read_handle(value, "ProcessGroup", <void**>into)


cdef object wrap_process_group(Call* call, opsmith_process_group* value):
    return wrap_handle(value, "ProcessGroup", free_process_group)


cdef void free_work(void* pointer) noexcept nogil:
    opsmith_work_free(<opsmith_work*>pointer)


cdef int read_work(Call* call, object value, void* into) except -1:
    return read_handle(value, "Work", <void**>into)


cdef object wrap_work(Call* call, opsmith_work* value):
    return wrap_handle(value, "Work", free_work)


cdef void free_hook(void* pointer) noexcept nogil:
    opsmith_hook_free(<opsmith_hook*>pointer)


cdef int read_hook(Call* call, object value, void* into) except -1:
    return read_handle(value, "Hook", <void**>into)


cdef object wrap_hook(Call* call, opsmith_hook* value):
    return wrap_handle(value, "Hook", free_hook)


cdef void free_weights(void* pointer) noexcept nogil:
    opsmith_weights_free(<opsmith_weights*>pointer)


cdef int read_weights(Call* call, object value, void* into) except -1:
    return read_handle(value, "Weights", <void**>into)


cdef object wrap_weights(Call* call, opsmith_weights* value):
    return wrap_handle(value, "Weights", free_weights)

