# Generated from the registry by `make generate`. Do not edit.
cdef int read_bool(Call* call, object value, void* into) except -1
cdef int read_int(Call* call, object value, void* into) except -1
cdef int read_size(Call* call, object value, void* into) except -1
cdef int read_float(Call* call, object value, void* into) except -1
cdef int read_str(Call* call, object value, void* into) except -1
cdef int read_removed(Call* call, object value, void* into) except -1
cdef int read_tensor(Call* call, object value, void* into) except -1
cdef int read_operand(Call* call, object value, void* into) except -1
cdef int read_generator(Call* call, object value, void* into) except -1
cdef int read_dtype(Call* call, object value, void* into) except -1
cdef int read_layout(Call* call, object value, void* into) except -1
cdef int read_memory_format(Call* call, object value, void* into) except -1
cdef int read_device_type(Call* call, object value, void* into) except -1
cdef int read_reduction(Call* call, object value, void* into) except -1
cdef int read_bag_mode(Call* call, object value, void* into) except -1
cdef int read_grid_mode(Call* call, object value, void* into) except -1
cdef int read_grid_padding(Call* call, object value, void* into) except -1
cdef int read_distance_mode(Call* call, object value, void* into) except -1
cdef int read_scalar(Call* call, object value, void* into) except -1
cdef int read_device(Call* call, object value, void* into) except -1

cdef object wrap_bool(Call* call, c_bool value)
cdef object wrap_int(Call* call, int64_t value)
cdef object wrap_float(Call* call, double value)
cdef object wrap_tensor(Call* call, opsmith_tensor* value)
cdef object wrap_tensor_list(Call* call, opsmith_tensor_list* value)
cdef object wrap_generator(Call* call, opsmith_generator* value)
cdef object wrap_string(Call* call, opsmith_string* value)
cdef object wrap_dtype(Call* call, opsmith_dtype value)
cdef object wrap_layout(Call* call, opsmith_layout value)
cdef object wrap_memory_format(Call* call, opsmith_memory_format value)
cdef object wrap_device_type(Call* call, opsmith_device_type value)
cdef object wrap_reduction(Call* call, opsmith_reduction value)
cdef object wrap_bag_mode(Call* call, opsmith_bag_mode value)
cdef object wrap_grid_mode(Call* call, opsmith_grid_mode value)
cdef object wrap_grid_padding(Call* call, opsmith_grid_padding value)
cdef object wrap_distance_mode(Call* call, opsmith_distance_mode value)
cdef object wrap_scalar(Call* call, opsmith_scalar value)
cdef object wrap_device(Call* call, opsmith_device value)
cdef object wrap_extents(Call* call, opsmith_extents value)
cdef object wrap_pointer(Call* call, void* value)
