# Generated from the registry. Do not edit.
cdef int read_bool(Call* call, object value, void* into) except -1
cdef int read_int(Call* call, object value, void* into) except -1
cdef int read_size(Call* call, object value, void* into) except -1
cdef int read_float(Call* call, object value, void* into) except -1
cdef int read_str(Call* call, object value, void* into) except -1
cdef int read_removed(Call* call, object value, void* into) except -1
cdef int read_tensor(Call* call, object value, void* into) except -1
cdef int read_operand(Call* call, object value, void* into) except -1
cdef int read_generator(Call* call, object value, void* into) except -1
cdef int read_stream(Call* call, object value, void* into) except -1
cdef int read_event(Call* call, object value, void* into) except -1
cdef int read_graph(Call* call, object value, void* into) except -1
cdef int read_communicator(Call* call, object value, void* into) except -1
cdef int read_communicator_group(Call* call, object value, void* into) except -1
cdef int read_process_group(Call* call, object value, void* into) except -1
cdef int read_work(Call* call, object value, void* into) except -1
cdef int read_hook(Call* call, object value, void* into) except -1
cdef int read_weights(Call* call, object value, void* into) except -1
cdef int read_dtype(Call* call, object value, void* into) except -1
cdef int read_layout(Call* call, object value, void* into) except -1
cdef int read_memory_format(Call* call, object value, void* into) except -1
cdef int read_device_type(Call* call, object value, void* into) except -1
cdef int read_reduction(Call* call, object value, void* into) except -1
cdef int read_bag_mode(Call* call, object value, void* into) except -1
cdef int read_grid_mode(Call* call, object value, void* into) except -1
cdef int read_grid_padding(Call* call, object value, void* into) except -1
cdef int read_distance_mode(Call* call, object value, void* into) except -1
cdef int read_memory_figure(Call* call, object value, void* into) except -1
cdef int read_capture_mode(Call* call, object value, void* into) except -1
cdef int read_reduce_op(Call* call, object value, void* into) except -1
cdef int read_backend(Call* call, object value, void* into) except -1
cdef int read_scalar(Call* call, object value, void* into) except -1
cdef int read_device(Call* call, object value, void* into) except -1

cdef object wrap_bool(Call* call, c_bool value)
cdef object wrap_int(Call* call, int64_t value)
cdef object wrap_float(Call* call, double value)
cdef object wrap_tensor(Call* call, opsmith_tensor* value)
cdef object wrap_tensor_list(Call* call, opsmith_tensor_list* value)
cdef object wrap_generator(Call* call, opsmith_generator* value)
cdef object wrap_string(Call* call, opsmith_string* value)
cdef object wrap_stream(Call* call, opsmith_stream* value)
cdef object wrap_event(Call* call, opsmith_event* value)
cdef object wrap_graph(Call* call, opsmith_graph* value)
cdef object wrap_communicator(Call* call, opsmith_communicator* value)
cdef object wrap_communicator_group(Call* call, opsmith_communicator_group* value)
cdef object wrap_process_group(Call* call, opsmith_process_group* value)
cdef object wrap_work(Call* call, opsmith_work* value)
cdef object wrap_hook(Call* call, opsmith_hook* value)
cdef object wrap_weights(Call* call, opsmith_weights* value)
cdef object wrap_dtype(Call* call, opsmith_dtype value)
cdef object wrap_layout(Call* call, opsmith_layout value)
cdef object wrap_memory_format(Call* call, opsmith_memory_format value)
cdef object wrap_device_type(Call* call, opsmith_device_type value)
cdef object wrap_reduction(Call* call, opsmith_reduction value)
cdef object wrap_bag_mode(Call* call, opsmith_bag_mode value)
cdef object wrap_grid_mode(Call* call, opsmith_grid_mode value)
cdef object wrap_grid_padding(Call* call, opsmith_grid_padding value)
cdef object wrap_distance_mode(Call* call, opsmith_distance_mode value)
cdef object wrap_memory_figure(Call* call, opsmith_memory_figure value)
cdef object wrap_capture_mode(Call* call, opsmith_capture_mode value)
cdef object wrap_reduce_op(Call* call, opsmith_reduce_op value)
cdef object wrap_backend(Call* call, opsmith_backend value)
cdef object wrap_scalar(Call* call, opsmith_scalar value)
cdef object wrap_device(Call* call, opsmith_device value)
cdef object wrap_extents(Call* call, opsmith_extents value)
cdef object wrap_pointer(Call* call, void* value)
