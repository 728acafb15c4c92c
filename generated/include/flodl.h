/* Generated from the registry. Do not edit. */
/* The flodl C interface, as opsmith implements it. */
#ifndef OPSMITH_FLODL_H
#define OPSMITH_FLODL_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void* FlodlTensor;

/* The dtypes. Any other code is an error. */
#define FLODL_FLOAT16 5
#define FLODL_BFLOAT16 15
#define FLODL_FLOAT32 6
#define FLODL_FLOAT64 7
#define FLODL_INT32 3
#define FLODL_INT64 4

/* The kinds of device. Any other code is the CPU. */
#define FLODL_CPU 0
#define FLODL_CUDA 1

/* The size of an NCCL unique id. */
#define FLODL_NCCL_UNIQUE_ID_BYTES 128

/**
 * Whether a CUDA device can be used.
 * On failure it returns 0.
 */
int flodl_cuda_is_available(void);

/**
 * Another name for `cuda_is_available`. Whether a CUDA device can be used.
 * On failure it returns 0.
 */
int flodl_gpu_is_available(void);

/**
 * How many CUDA devices can be used, which is zero without the build or the driver.
 * On failure it returns 0.
 */
int flodl_cuda_device_count(void);

/**
 * Another name for `cuda_device_count`. How many CUDA devices can be used, which is zero without
 * the build or the driver.
 * On failure it returns 0.
 */
int flodl_gpu_device_count(void);

/**
 * How many CUDA devices can be used, which is zero without the build or the driver.
 * On failure it returns 0.
 */
int flodl_force_cuda_link(void);

/**
 * Another name for `force_cuda_link`. How many CUDA devices can be used, which is zero without the
 * build or the driver.
 * On failure it returns 0.
 */
int flodl_force_gpu_link(void);

/**
 * Sets whether cuDNN times its algorithms on each new shape.
 */
void flodl_set_cudnn_benchmark(int enable);

/**
 * Seeds every device's default generator.
 */
void flodl_cuda_manual_seed_all(uint64_t seed);

/**
 * Another name for `cuda_manual_seed_all`. Seeds every device's default generator.
 */
void flodl_gpu_manual_seed_all(uint64_t seed);

/**
 * Makes a device current for this thread.
 */
void flodl_set_current_device(int device_index);

/**
 * The index of this thread's current device.
 * On failure it returns 0.
 */
int flodl_get_current_device(void);

/**
 * Waits for all the work on a device.
 */
void flodl_cuda_synchronize(int device_index);

/**
 * Another name for `cuda_synchronize`. Waits for all the work on a device.
 */
void flodl_gpu_synchronize(int device_index);

/**
 * The tensor in page-locked host memory, from which a copy to a device need not block.
 */
char* flodl_pin_memory(FlodlTensor t, FlodlTensor* result);

/**
 * The device's used and total bytes, over all processes.
 */
char* flodl_cuda_mem_info(int device_index, uint64_t* used_bytes, uint64_t* total_bytes);

/**
 * Another name for `cuda_mem_info`. The device's used and total bytes, over all processes.
 */
char* flodl_gpu_mem_info(int device_index, uint64_t* used_bytes, uint64_t* total_bytes);

/**
 * A physical GPU's used and total bytes from NVML, and 0 for success.
 * On failure it returns -1.
 */
int flodl_cuda_nvml_mem_info(int device_index, uint64_t* used_bytes, uint64_t* total_bytes);

/**
 * Another name for `cuda_nvml_mem_info`. A physical GPU's used and total bytes from NVML, and 0 for
 * success.
 * On failure it returns -1.
 */
int flodl_gpu_nvml_mem_info(int device_index, uint64_t* used_bytes, uint64_t* total_bytes);

/**
 * The bytes that the allocator has reserved. It is an error until the device has a context.
 */
char* flodl_cuda_alloc_bytes(int device_index, uint64_t* allocated_bytes);

/**
 * Another name for `cuda_alloc_bytes`. The bytes that the allocator has reserved. It is an error
 * until the device has a context.
 */
char* flodl_gpu_alloc_bytes(int device_index, uint64_t* allocated_bytes);

/**
 * The bytes that tensors occupy. It is an error until the device has a context.
 */
char* flodl_cuda_active_bytes(int device_index, uint64_t* active_bytes);

/**
 * Another name for `cuda_active_bytes`. The bytes that tensors occupy. It is an error until the
 * device has a context.
 */
char* flodl_gpu_active_bytes(int device_index, uint64_t* active_bytes);

/**
 * The peak of `cuda_active_bytes`.
 */
char* flodl_cuda_peak_active_bytes(int device_index, uint64_t* peak_bytes);

/**
 * Another name for `cuda_peak_active_bytes`. The peak of `cuda_active_bytes`.
 */
char* flodl_gpu_peak_active_bytes(int device_index, uint64_t* peak_bytes);

/**
 * The peak of `cuda_alloc_bytes`.
 */
char* flodl_cuda_peak_reserved_bytes(int device_index, uint64_t* peak_bytes);

/**
 * Another name for `cuda_peak_reserved_bytes`. The peak of `cuda_alloc_bytes`.
 */
char* flodl_gpu_peak_reserved_bytes(int device_index, uint64_t* peak_bytes);

/**
 * Restarts the peaks from the present figures.
 */
void flodl_cuda_reset_peak_stats(int device_index);

/**
 * Another name for `cuda_reset_peak_stats`. Restarts the peaks from the present figures.
 */
void flodl_gpu_reset_peak_stats(int device_index);

/**
 * Returns the allocator's unused memory to the driver.
 */
void flodl_cuda_empty_cache(void);

/**
 * Another name for `cuda_empty_cache`. Returns the allocator's unused memory to the driver.
 */
void flodl_gpu_empty_cache(void);

/**
 * The percentage of the last sample period in which a kernel ran on the GPU, from NVML.
 * On failure it returns -1.
 */
int flodl_cuda_utilization(int device_index);

/**
 * Another name for `cuda_utilization`. The percentage of the last sample period in which a kernel
 * ran on the GPU, from NVML.
 * On failure it returns -1.
 */
int flodl_gpu_utilization(int device_index);

/**
 * Whether this process has started to use the device.
 * On failure it returns -1.
 */
int flodl_cuda_has_primary_context(int device_index);

/**
 * Another name for `cuda_has_primary_context`. Whether this process has started to use the device.
 * On failure it returns -1.
 */
int flodl_gpu_has_primary_context(int device_index);

/**
 * Writes the device's name, cut to fit and terminated.
 */
char* flodl_cuda_device_name(int device_index, char* buf, int buf_len);

/**
 * Another name for `cuda_device_name`. Writes the device's name, cut to fit and terminated.
 */
char* flodl_gpu_device_name(int device_index, char* buf, int buf_len);

/**
 * The major and minor numbers of the device's compute capability.
 */
char* flodl_cuda_compute_capability(int device_index, int* major, int* minor);

/**
 * Another name for `cuda_compute_capability`. The major and minor numbers of the device's compute
 * capability.
 */
char* flodl_gpu_compute_capability(int device_index, int* major, int* minor);

/**
 * An empty graph.
 */
char* flodl_cuda_graph_new(void** graph_out);

/**
 * Another name for `cuda_graph_new`. An empty graph.
 */
char* flodl_gpu_graph_new(void** graph_out);

/**
 * Starts to capture on a side stream, which becomes current. The mode is global (0), thread-local
 * (1) or relaxed (2).
 */
char* flodl_cuda_graph_capture_begin(void* graph, uint64_t pool_hi, uint64_t pool_lo, int mode);

/**
 * Another name for `cuda_graph_capture_begin`. Starts to capture on a side stream, which becomes
 * current. The mode is global (0), thread-local (1) or relaxed (2).
 */
char* flodl_gpu_graph_capture_begin(void* graph, uint64_t pool_hi, uint64_t pool_lo, int mode);

/**
 * Ends the capture. The earlier stream is current again, even if the capture failed.
 */
char* flodl_cuda_graph_capture_end(void* graph);

/**
 * Another name for `cuda_graph_capture_end`. Ends the capture. The earlier stream is current again,
 * even if the capture failed.
 */
char* flodl_gpu_graph_capture_end(void* graph);

/**
 * Runs the captured work on the current stream, with the same memory.
 */
char* flodl_cuda_graph_replay(void* graph);

/**
 * Another name for `cuda_graph_replay`. Runs the captured work on the current stream, with the same
 * memory.
 */
char* flodl_gpu_graph_replay(void* graph);

/**
 * Drops the captured work.
 */
char* flodl_cuda_graph_reset(void* graph);

/**
 * Another name for `cuda_graph_reset`. Drops the captured work.
 */
char* flodl_gpu_graph_reset(void* graph);

/**
 * Frees the graph, and abandons a capture in progress.
 */
void flodl_cuda_graph_delete(void* graph);

/**
 * Another name for `cuda_graph_delete`. Frees the graph, and abandons a capture in progress.
 */
void flodl_gpu_graph_delete(void* graph);

/**
 * Writes the id of the graph's memory pool, or zeros on failure.
 */
void flodl_cuda_graph_pool(void* graph, uint64_t* pool_hi, uint64_t* pool_lo);

/**
 * Another name for `cuda_graph_pool`. Writes the id of the graph's memory pool, or zeros on
 * failure.
 */
void flodl_gpu_graph_pool(void* graph, uint64_t* pool_hi, uint64_t* pool_lo);

/**
 * Writes a new id under which graphs can share memory, or zeros on failure.
 */
void flodl_cuda_graph_pool_handle(uint64_t* pool_hi, uint64_t* pool_lo);

/**
 * Another name for `cuda_graph_pool_handle`. Writes a new id under which graphs can share memory,
 * or zeros on failure.
 */
void flodl_gpu_graph_pool_handle(uint64_t* pool_hi, uint64_t* pool_lo);

/**
 * A new event, with timing unless `flags` is 1.
 */
char* flodl_cuda_event_new(int flags, void** event_out);

/**
 * Another name for `cuda_event_new`. A new event, with timing unless `flags` is 1.
 */
char* flodl_gpu_event_new(int flags, void** event_out);

/**
 * Places the event after the stream's present work.
 */
char* flodl_cuda_event_record(void* event);

/**
 * Another name for `cuda_event_record`. Places the event after the stream's present work.
 */
char* flodl_gpu_event_record(void* event);

/**
 * Places the event after the stream's present work.
 */
char* flodl_cuda_event_record_on_stream(void* event, void* stream);

/**
 * Another name for `cuda_event_record_on_stream`. Places the event after the stream's present work.
 */
char* flodl_gpu_event_record_on_stream(void* event, void* stream);

/**
 * Waits until the event is reached.
 */
char* flodl_cuda_event_synchronize(void* event);

/**
 * Another name for `cuda_event_synchronize`. Waits until the event is reached.
 */
char* flodl_gpu_event_synchronize(void* event);

/**
 * The milliseconds between two completed events that have timing.
 */
char* flodl_cuda_event_elapsed_time(void* start, void* end, float* ms_out);

/**
 * Another name for `cuda_event_elapsed_time`. The milliseconds between two completed events that
 * have timing.
 */
char* flodl_gpu_event_elapsed_time(void* start, void* end, float* ms_out);

/**
 * Whether the event has been reached. One that was never recorded has.
 * On failure it returns 1.
 */
int flodl_cuda_event_query(void* event);

/**
 * Another name for `cuda_event_query`. Whether the event has been reached. One that was never
 * recorded has.
 * On failure it returns 1.
 */
int flodl_gpu_event_query(void* event);

/**
 * Frees the event.
 */
void flodl_cuda_event_delete(void* event);

/**
 * Another name for `cuda_event_delete`. Frees the event.
 */
void flodl_gpu_event_delete(void* event);

/**
 * A stream from libtorch's pool, of the usual or the highest priority.
 */
char* flodl_cuda_stream_new(int device_index, int high_priority, void** stream_out);

/**
 * Another name for `cuda_stream_new`. A stream from libtorch's pool, of the usual or the highest
 * priority.
 */
char* flodl_gpu_stream_new(int device_index, int high_priority, void** stream_out);

/**
 * Waits for all the stream's work.
 */
char* flodl_cuda_stream_synchronize(void* stream);

/**
 * Another name for `cuda_stream_synchronize`. Waits for all the stream's work.
 */
char* flodl_gpu_stream_synchronize(void* stream);

/**
 * Makes the stream's later work wait for the event.
 */
char* flodl_cuda_stream_wait_event(void* stream, void* event);

/**
 * Another name for `cuda_stream_wait_event`. Makes the stream's later work wait for the event.
 */
char* flodl_gpu_stream_wait_event(void* stream, void* event);

/**
 * Keeps the tensor's memory, once freed, from being reused until the stream has finished with it.
 */
char* flodl_tensor_record_stream(void* tensor, void* stream);

/**
 * Whether all the stream's work is done.
 * On failure it returns 1.
 */
int flodl_cuda_stream_query(void* stream);

/**
 * Another name for `cuda_stream_query`. Whether all the stream's work is done.
 * On failure it returns 1.
 */
int flodl_gpu_stream_query(void* stream);

/**
 * Makes this thread's ops on the stream's device run on it. The current device stays as it is.
 */
void flodl_cuda_stream_set_current(void* stream);

/**
 * Another name for `cuda_stream_set_current`. Makes this thread's ops on the stream's device run on
 * it. The current device stays as it is.
 */
void flodl_gpu_stream_set_current(void* stream);

/**
 * A new handle on the current stream, to be deleted.
 * On failure it returns NULL.
 */
void* flodl_cuda_stream_get_current(int device_index);

/**
 * Another name for `cuda_stream_get_current`. A new handle on the current stream, to be deleted.
 * On failure it returns NULL.
 */
void* flodl_gpu_stream_get_current(int device_index);

/**
 * Makes the device's default stream current.
 */
void flodl_cuda_stream_restore_default(int device_index);

/**
 * Another name for `cuda_stream_restore_default`. Makes the device's default stream current.
 */
void flodl_gpu_stream_restore_default(int device_index);

/**
 * Frees the handle, and leaves the stream running.
 */
void flodl_cuda_stream_delete(void* stream);

/**
 * Another name for `cuda_stream_delete`. Frees the handle, and leaves the stream running.
 */
void flodl_gpu_stream_delete(void* stream);

/**
 * Connects several devices of this process, ranked in the order given.
 */
char* flodl_nccl_init(int ndev, const int* devlist, void** handle_out);

/**
 * Frees a group, and the ranks that it still has.
 */
void flodl_nccl_destroy(void* handle);

/**
 * How many devices the group has.
 * On failure it returns 0.
 */
int flodl_nccl_size(void* handle);

/**
 * Combines one tensor a device by sum (0), product (1), maximum (2), minimum (3) or mean (4).
 * Without streams it uses the default ones.
 */
char* flodl_nccl_all_reduce(void* handle, FlodlTensor* tensors, void** streams, int op);

/**
 * Overwrites each device's tensor with that of `root`. Without streams it uses the default ones.
 */
char* flodl_nccl_broadcast(void* handle, FlodlTensor* tensors, void** streams, int root);

/**
 * Takes one rank out of the group, for a thread of its own. The group runs no collective after
 * that.
 */
char* flodl_nccl_split_rank(void* group_handle, int rank, void** rank_handle_out);

/**
 * Writes the bytes that one rank makes, and gives to all.
 */
char* flodl_nccl_get_unique_id(void* uid_out);

/**
 * Joins a communicator on the current device, and returns when every rank has.
 */
char* flodl_nccl_init_rank(int rank, int nranks, const void* uid, void** handle_out);

/**
 * Frees one rank's communicator, aborted or not.
 */
void flodl_nccl_destroy_rank(void* handle);

/**
 * Combines each tensor over the ranks, by a fixed or a PreMulSum op. Without a stream it uses the
 * current one.
 */
char* flodl_nccl_all_reduce_rank(
    void* handle, FlodlTensor* tensors, int ntensors, void* stream, int op);

/**
 * Overwrites each tensor with that of `root`. Without a stream it uses the current one.
 */
char* flodl_nccl_broadcast_rank(
    void* handle, FlodlTensor* tensors, int ntensors, void* stream, int root);

/**
 * A float32 sum in which this rank's values are first multiplied by `scalar`.
 */
char* flodl_nccl_redop_premulsum_create_rank(void* handle, float scalar, int* op_out);

/**
 * Releases a reduction from `nccl_premul_sum_new`.
 */
char* flodl_nccl_redop_destroy_rank(void* handle, int op);

/**
 * Stops the rank's collectives for good, from any thread. NULL is allowed, and the rank must still
 * be destroyed.
 */
char* flodl_nccl_abort_rank(void* handle);

/**
 * Adds `alpha` times `other` to the input.
 */
char* flodl_add(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Subtracts `alpha` times `other` from the input.
 */
char* flodl_sub(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Multiplies the input by `other`.
 */
char* flodl_mul(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Divides the input by `other`. Integers give a floating-point result.
 */
char* flodl_div(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * The angle of the point with y from the input and x from `other`.
 */
char* flodl_atan2(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * The larger of each pair. NaN wins.
 */
char* flodl_maximum(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * The smaller of each pair. NaN wins.
 */
char* flodl_minimum(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Adds `alpha` times `other` to the input.
 */
char* flodl_add_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * Multiplies the input by `other`.
 */
char* flodl_mul_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * Divides the input by `other`. Integers give a floating-point result.
 */
char* flodl_div_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * The remainder of a division that rounds towards zero, so it has the sign of the input.
 */
char* flodl_fmod_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * The remainder of a division that rounds down, so it has the sign of `other`.
 */
char* flodl_remainder_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * The remainder of a division that rounds towards zero, so it has the sign of the input.
 */
char* flodl_fmod_tensor(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * The remainder of a division that rounds down, so it has the sign of `other`.
 */
char* flodl_remainder_tensor(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Raises the input to the power `exponent`.
 */
char* flodl_pow_scalar(FlodlTensor t, double exponent, FlodlTensor* result);

/**
 * Flips the sign.
 */
char* flodl_neg(FlodlTensor t, FlodlTensor* result);

/**
 * Zeroes the negative elements.
 */
char* flodl_relu(FlodlTensor t, FlodlTensor* result);

/**
 * The logistic function, `1 / (1 + exp(-x))`.
 */
char* flodl_sigmoid(FlodlTensor t, FlodlTensor* result);

/**
 * e to the power of each element.
 */
char* flodl_exp(FlodlTensor t, FlodlTensor* result);

/**
 * The absolute value, or a complex number's magnitude.
 */
char* flodl_abs(FlodlTensor t, FlodlTensor* result);

/**
 * `exp(x) - 1`, accurate near zero.
 */
char* flodl_expm1(FlodlTensor t, FlodlTensor* result);

/**
 * The sine of an angle in radians.
 */
char* flodl_sin(FlodlTensor t, FlodlTensor* result);

/**
 * The cosine of an angle in radians.
 */
char* flodl_cos(FlodlTensor t, FlodlTensor* result);

/**
 * The tangent of an angle in radians.
 */
char* flodl_tan(FlodlTensor t, FlodlTensor* result);

/**
 * The inverse tangent.
 */
char* flodl_atan(FlodlTensor t, FlodlTensor* result);

/**
 * -1, 0 or 1, by the sign of each element.
 */
char* flodl_sign(FlodlTensor t, FlodlTensor* result);

/**
 * Rounds down to an integer.
 */
char* flodl_floor(FlodlTensor t, FlodlTensor* result);

/**
 * Rounds up to an integer.
 */
char* flodl_ceil(FlodlTensor t, FlodlTensor* result);

/**
 * Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.
 */
char* flodl_round(FlodlTensor t, FlodlTensor* result);

/**
 * One divided by each element.
 */
char* flodl_reciprocal(FlodlTensor t, FlodlTensor* result);

/**
 * The error function.
 */
char* flodl_erf(FlodlTensor t, FlodlTensor* result);

/**
 * One minus the error function, accurate for large inputs.
 */
char* flodl_erfc(FlodlTensor t, FlodlTensor* result);

/**
 * Rounds towards zero.
 */
char* flodl_trunc(FlodlTensor t, FlodlTensor* result);

/**
 * What is left after rounding towards zero.
 */
char* flodl_frac(FlodlTensor t, FlodlTensor* result);

/**
 * The natural logarithm.
 */
char* flodl_log(FlodlTensor t, FlodlTensor* result);

/**
 * The square root.
 */
char* flodl_sqrt(FlodlTensor t, FlodlTensor* result);

/**
 * `log(1 + x)`, accurate near zero.
 */
char* flodl_log1p(FlodlTensor t, FlodlTensor* result);

/**
 * The logarithm to base two.
 */
char* flodl_log2(FlodlTensor t, FlodlTensor* result);

/**
 * The logarithm to base ten.
 */
char* flodl_log10(FlodlTensor t, FlodlTensor* result);

/**
 * The inverse sine.
 */
char* flodl_asin(FlodlTensor t, FlodlTensor* result);

/**
 * The inverse cosine.
 */
char* flodl_acos(FlodlTensor t, FlodlTensor* result);

/**
 * The hyperbolic tangent.
 */
char* flodl_tanh_op(FlodlTensor t, FlodlTensor* result);

/**
 * `x` times the normal distribution function of `x`, exactly or by the "tanh" approximation.
 */
char* flodl_gelu(FlodlTensor t, FlodlTensor* result);

/**
 * `x * sigmoid(x)`.
 */
char* flodl_silu(FlodlTensor t, FlodlTensor* result);

/**
 * `x * tanh(softplus(x))`.
 */
char* flodl_mish(FlodlTensor t, FlodlTensor* result);

/**
 * The ELU with the constants that keep activations normalised.
 */
char* flodl_selu(FlodlTensor t, FlodlTensor* result);

/**
 * `x * hardsigmoid(x)`.
 */
char* flodl_hardswish(FlodlTensor t, FlodlTensor* result);

/**
 * `x / 6 + 1 / 2`, clamped to the range from 0 to 1.
 */
char* flodl_hardsigmoid(FlodlTensor t, FlodlTensor* result);

/**
 * `x` times the normal distribution function of `x`, exactly or by the "tanh" approximation.
 */
char* flodl_gelu_tanh(FlodlTensor t, FlodlTensor* result);

/**
 * Scales the negative elements by `negative_slope`.
 */
char* flodl_leaky_relu(FlodlTensor t, double negative_slope, FlodlTensor* result);

/**
 * `alpha * (exp(x) - 1)` below zero, and `x` above it.
 */
char* flodl_elu(FlodlTensor t, double alpha, FlodlTensor* result);

/**
 * `log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`.
 */
char* flodl_softplus(FlodlTensor t, double beta, double threshold, FlodlTensor* result);

/**
 * Scales the negative elements by a learnt `weight`, one in all or one a channel.
 */
char* flodl_prelu(FlodlTensor t, FlodlTensor weight, FlodlTensor* result);

/**
 * Limits each element to the range from `min` to `max`.
 */
char* flodl_clamp(FlodlTensor t, double min_val, double max_val, FlodlTensor* result);

/**
 * Raises each element to at least `min`.
 */
char* flodl_clamp_min(FlodlTensor t, double min_val, FlodlTensor* result);

/**
 * Lowers each element to at most `max`.
 */
char* flodl_clamp_max(FlodlTensor t, double max_val, FlodlTensor* result);

/**
 * Moves from the input towards `end` by the fraction `weight`.
 */
char* flodl_lerp(FlodlTensor a, FlodlTensor b, double weight, FlodlTensor* result);

/**
 * Moves from the input towards `end` by the fraction `weight`.
 */
char* flodl_lerp_tensor(FlodlTensor a, FlodlTensor b, FlodlTensor weight, FlodlTensor* result);

/**
 * Adds `value * tensor1 * tensor2` to the input.
 */
char* flodl_addcmul(
    FlodlTensor self, FlodlTensor t1, FlodlTensor t2, double value, FlodlTensor* result);

/**
 * Adds `value * tensor1 / tensor2` to the input.
 */
char* flodl_addcdiv(
    FlodlTensor self, FlodlTensor t1, FlodlTensor t2, double value, FlodlTensor* result);

/**
 * Whether the input is greater than `other`. The result is a mask.
 */
char* flodl_gt_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * Whether the input is at least `other`. The result is a mask.
 */
char* flodl_ge_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * Whether the input is at most `other`. The result is a mask.
 */
char* flodl_le_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * Whether the input is less than `other`. The result is a mask.
 */
char* flodl_lt_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * Whether the input equals `other`. The result is a mask.
 */
char* flodl_eq_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * Whether the input differs from `other`. The result is a mask.
 */
char* flodl_ne_scalar(FlodlTensor t, double scalar, FlodlTensor* result);

/**
 * Whether the input is greater than `other`. The result is a mask.
 */
char* flodl_gt_tensor(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Whether the input is less than `other`. The result is a mask.
 */
char* flodl_lt_tensor(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Whether the input is at least `other`. The result is a mask.
 */
char* flodl_ge_tensor(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Whether the input is at most `other`. The result is a mask.
 */
char* flodl_le_tensor(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Whether the input equals `other`. The result is a mask.
 */
char* flodl_eq_tensor(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Whether the input differs from `other`. The result is a mask.
 */
char* flodl_ne_tensor(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Whether both elements are non-zero. The result is a mask.
 */
char* flodl_logical_and(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Whether either element is non-zero. The result is a mask.
 */
char* flodl_logical_or(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * Whether each element is NaN. The result is a mask.
 */
char* flodl_isnan(FlodlTensor t, FlodlTensor* result);

/**
 * Whether each element is infinite. The result is a mask.
 */
char* flodl_isinf(FlodlTensor t, FlodlTensor* result);

/**
 * Whether each element is zero. The result is a mask.
 */
char* flodl_logical_not(FlodlTensor t, FlodlTensor* result);

/**
 * Whether some element is non-zero, overall or along `dim`. The result is a mask.
 */
char* flodl_any(FlodlTensor t, FlodlTensor* result);

/**
 * Whether every element is non-zero, overall or along `dim`. The result is a mask.
 */
char* flodl_all(FlodlTensor t, FlodlTensor* result);

/**
 * Whether the elements are close, in the first operand's dtype even if that is an integer.
 */
char* flodl_isclose(FlodlTensor a, FlodlTensor b, double rtol, double atol, FlodlTensor* result);

/**
 * Whether every element is finite. It waits for the device.
 */
char* flodl_all_finite(FlodlTensor t, int* result);

/**
 * Takes `x` where `condition`, of any dtype, is not zero, and `y` elsewhere.
 */
char* flodl_where(FlodlTensor condition, FlodlTensor x, FlodlTensor y, FlodlTensor* result);

/**
 * Puts `value` where `mask`, of any dtype, is not zero.
 */
char* flodl_masked_fill(FlodlTensor t, FlodlTensor mask, double value, FlodlTensor* result);

/**
 * The in-place form of `add`. Adds `alpha` times `other` to the input.
 */
char* flodl_add_(FlodlTensor t, FlodlTensor other);

/**
 * The in-place form of `sub`. Subtracts `alpha` times `other` from the input.
 */
char* flodl_sub_(FlodlTensor t, FlodlTensor other);

/**
 * The in-place form of `mul`. Multiplies the input by `other`.
 */
char* flodl_mul_(FlodlTensor t, FlodlTensor other);

/**
 * The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result.
 */
char* flodl_div_(FlodlTensor t, FlodlTensor other);

/**
 * The in-place form of `add`. Adds `alpha` times `other` to the input.
 */
char* flodl_add_scalar_(FlodlTensor t, double scalar);

/**
 * The in-place form of `mul`. Multiplies the input by `other`.
 */
char* flodl_mul_scalar_(FlodlTensor t, double scalar);

/**
 * The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result.
 */
char* flodl_div_scalar_(FlodlTensor t, double scalar);

/**
 * Sets every element to zero.
 */
char* flodl_zero_(FlodlTensor t);

/**
 * The in-place form of `fill`. A tensor like the input in which every element is `value`.
 */
char* flodl_fill_(FlodlTensor t, double value);

/**
 * The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one row
 * or column.
 */
char* flodl_matmul(FlodlTensor a, FlodlTensor b, FlodlTensor* result);

/**
 * `beta * input + alpha * (mat1 @ mat2)`.
 */
char* flodl_addmm(
    FlodlTensor bias, FlodlTensor mat1, FlodlTensor mat2, double beta, double alpha,
    FlodlTensor* result);

/**
 * `input @ weight.T + bias`.
 */
char* flodl_linear(FlodlTensor input, FlodlTensor weight, FlodlTensor bias, FlodlTensor* result);

/**
 * `input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`.
 */
char* flodl_bilinear(
    FlodlTensor input1, FlodlTensor input2, FlodlTensor weight, FlodlTensor bias,
    FlodlTensor* result);

/**
 * Slides each filter along one dimension. `padding` may be "valid" or "same".
 */
char* flodl_conv1d(
    FlodlTensor input, FlodlTensor weight, FlodlTensor bias, int64_t stride, int64_t padding,
    int64_t dilation, int64_t groups, FlodlTensor* result);

/**
 * Slides each filter over two dimensions. `padding` may be "valid" or "same".
 */
char* flodl_conv2d(
    FlodlTensor input, FlodlTensor weight, FlodlTensor bias, int64_t* stride, int64_t* padding,
    int64_t* dilation, int64_t groups, FlodlTensor* result);

/**
 * Slides each filter over three dimensions. `padding` may be "valid" or "same".
 */
char* flodl_conv3d(
    FlodlTensor input, FlodlTensor weight, FlodlTensor bias, int64_t* stride, int64_t* padding,
    int64_t* dilation, int64_t groups, FlodlTensor* result);

/**
 * The adjoint of `conv1d`, which upsamples by `stride`.
 */
char* flodl_conv_transpose1d(
    FlodlTensor input, FlodlTensor weight, FlodlTensor bias, int64_t stride, int64_t padding,
    int64_t output_padding, int64_t dilation, int64_t groups, FlodlTensor* result);

/**
 * The adjoint of `conv2d`, which upsamples by `stride`.
 */
char* flodl_conv_transpose2d(
    FlodlTensor input, FlodlTensor weight, FlodlTensor bias, int64_t* stride, int64_t* padding,
    int64_t* output_padding, int64_t* dilation, int64_t groups, FlodlTensor* result);

/**
 * The adjoint of `conv3d`, which upsamples by `stride`.
 */
char* flodl_conv_transpose3d(
    FlodlTensor input, FlodlTensor weight, FlodlTensor bias, int64_t* stride, int64_t* padding,
    int64_t* output_padding, int64_t* dilation, int64_t groups, FlodlTensor* result);

/**
 * The largest value in each window along one dimension.
 */
char* flodl_max_pool1d(
    FlodlTensor input, int64_t kernel_size, int64_t stride, int64_t padding, int64_t dilation,
    int ceil_mode, FlodlTensor* result);

/**
 * The mean of each window along one dimension.
 */
char* flodl_avg_pool1d(
    FlodlTensor input, int64_t kernel_size, int64_t stride, int64_t padding, int ceil_mode,
    int count_include_pad, FlodlTensor* result);

/**
 * The largest value in each window over two dimensions.
 */
char* flodl_max_pool2d(
    FlodlTensor input, int64_t* kernel_size, int64_t* stride, int64_t* padding, int64_t* dilation,
    int ceil_mode, FlodlTensor* result);

/**
 * The mean of each window over two dimensions.
 */
char* flodl_avg_pool2d(
    FlodlTensor input, int64_t* kernel_size, int64_t* stride, int64_t* padding, int ceil_mode,
    int count_include_pad, FlodlTensor* result);

/**
 * Averages two dimensions down to `output_size`.
 */
char* flodl_adaptive_avg_pool2d(FlodlTensor input, int64_t* output_size, FlodlTensor* result);

/**
 * Max-pools two dimensions down to `output_size`, without indices.
 */
char* flodl_adaptive_max_pool2d(FlodlTensor input, int64_t* output_size, FlodlTensor* result);

/**
 * Copies each patch of a batch of images into a column.
 */
char* flodl_im2col(
    FlodlTensor input, int64_t* kernel_size, int64_t* dilation, int64_t* padding, int64_t* stride,
    FlodlTensor* result);

/**
 * Adds columns back into the patches of a batch of images.
 */
char* flodl_col2im(
    FlodlTensor input, int64_t* output_size, int64_t* kernel_size, int64_t* dilation,
    int64_t* padding, int64_t* stride, FlodlTensor* result);

/**
 * Resizes by the nearest sample (0), or bilinearly (1), bicubically (2) or trilinearly (3).
 */
char* flodl_interpolate(
    FlodlTensor input, int64_t* output_size, int ndim, int mode, int align_corners,
    FlodlTensor* result);

/**
 * Samples bilinearly (0), by the nearest (1) or bicubically (2), with zeros (0), the border (1) or
 * a reflection (2) outside.
 */
char* flodl_grid_sample(
    FlodlTensor input, FlodlTensor grid, int mode, int padding_mode, int align_corners,
    FlodlTensor* result);

/**
 * Trades channels for height and width.
 */
char* flodl_pixel_shuffle(FlodlTensor input, int64_t upscale_factor, FlodlTensor* result);

/**
 * Trades height and width for channels.
 */
char* flodl_pixel_unshuffle(FlodlTensor input, int64_t downscale_factor, FlodlTensor* result);

/**
 * Layer normalisation, with each sample's mean and inverse standard deviation.
 */
char* flodl_native_layer_norm(
    FlodlTensor input, FlodlTensor weight, FlodlTensor bias, int64_t normalized_size, double eps,
    FlodlTensor* output, FlodlTensor* mean, FlodlTensor* rstd);

/**
 * Normalises each group of channels in each sample.
 */
char* flodl_group_norm(
    FlodlTensor input, int64_t num_groups, FlodlTensor weight, FlodlTensor bias, double eps,
    FlodlTensor* result);

/**
 * Normalises each channel over the batch. In training it uses the batch's statistics, and updates
 * the running ones.
 */
char* flodl_batch_norm(
    FlodlTensor input, FlodlTensor weight, FlodlTensor bias, FlodlTensor running_mean,
    FlodlTensor running_var, int training, double momentum, double eps, FlodlTensor* result);

/**
 * Normalises each channel of each sample.
 */
char* flodl_instance_norm(
    FlodlTensor input, FlodlTensor weight, FlodlTensor bias, FlodlTensor running_mean,
    FlodlTensor running_var, int use_input_stats, double momentum, double eps, FlodlTensor* result);

/**
 * Scales the slices along `dim` to a `p`-norm of one.
 */
char* flodl_normalize(FlodlTensor t, double p, int dim, FlodlTensor* result);

/**
 * The cosine of the angle between the vectors along `dim`.
 */
char* flodl_cosine_similarity(
    FlodlTensor a, FlodlTensor b, int64_t dim, double eps, FlodlTensor* result);

/**
 * The `p`-norm distance from each row of `x1` to each row of `x2`.
 */
char* flodl_cdist(FlodlTensor x, FlodlTensor y, double p, FlodlTensor* result);

/**
 * In training, zeroes each element with probability `p` and scales up the rest.
 */
char* flodl_dropout(FlodlTensor input, double p, int training, FlodlTensor* result);

/**
 * In training, zeroes each channel of each sample with probability `p` and scales up the rest.
 */
char* flodl_feature_dropout(FlodlTensor input, double p, int training, FlodlTensor* result);

/**
 * The rows of `weight` that `indices` lists. Row `padding_idx`, unless that is -1, gets no
 * gradient.
 */
char* flodl_embedding(
    FlodlTensor weight, FlodlTensor indices, int64_t padding_idx, int scale_grad_by_freq,
    int sparse, FlodlTensor* result);

/**
 * The sum (0), mean (1) or maximum (2) of the rows in each bag.
 */
char* flodl_embedding_bag(
    FlodlTensor weight, FlodlTensor indices, FlodlTensor offsets, int64_t mode,
    FlodlTensor* result);

/**
 * Attention. A `scale` of 0 or less is the default. A floating mask is added to the scores, so hide
 * with minus infinity.
 */
char* flodl_scaled_dot_product_attention(
    FlodlTensor query, FlodlTensor key, FlodlTensor value, FlodlTensor attn_mask, double dropout_p,
    int is_causal, double scale, FlodlTensor* result);

/**
 * One step of a GRU.
 */
char* flodl_gru_cell(
    FlodlTensor input, FlodlTensor hx, FlodlTensor w_ih, FlodlTensor w_hh, FlodlTensor b_ih,
    FlodlTensor b_hh, FlodlTensor* result);

/**
 * One step of an LSTM.
 */
char* flodl_lstm_cell(
    FlodlTensor input, FlodlTensor hx, FlodlTensor cx, FlodlTensor w_ih, FlodlTensor w_hh,
    FlodlTensor b_ih, FlodlTensor b_hh, FlodlTensor* h_out, FlodlTensor* c_out);

/**
 * A one-way LSTM with four tensors a layer. On CUDA, `flatten` repacks them in place.
 */
char* flodl_lstm(
    FlodlTensor input, FlodlTensor h_0, FlodlTensor c_0, const FlodlTensor* params,
    int64_t num_params, int64_t num_layers, bool batch_first, bool flatten, FlodlTensor* output,
    FlodlTensor* h_n, FlodlTensor* c_n);

/**
 * A one-way GRU with four tensors a layer. On CUDA, `flatten` repacks them in place.
 */
char* flodl_gru(
    FlodlTensor input, FlodlTensor h_0, const FlodlTensor* params, int64_t num_params,
    int64_t num_layers, bool batch_first, bool flatten, FlodlTensor* output, FlodlTensor* h_n);

/**
 * Keeps shared references to the parameters of an LSTM (mode 2) or a GRU (3).
 */
char* flodl_rnn_params_create(
    const FlodlTensor* params, int64_t num_params, int64_t mode, int64_t num_layers,
    bool batch_first, bool flatten, void** out);

/**
 * Releases kept parameters. NULL is allowed.
 */
void flodl_rnn_params_free(void* rp);

/**
 * Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.
 */
char* flodl_lstm_cached(
    FlodlTensor input, FlodlTensor h_0, FlodlTensor c_0, void* rp, int64_t num_layers,
    bool batch_first, FlodlTensor* output, FlodlTensor* h_n, FlodlTensor* c_n);

/**
 * Runs a GRU over a sequence, and gives the outputs and the last state.
 */
char* flodl_gru_cached(
    FlodlTensor input, FlodlTensor h_0, void* rp, int64_t num_layers, bool batch_first,
    FlodlTensor* output, FlodlTensor* h_n);

/**
 * The squared difference.
 */
char* flodl_mse_loss(FlodlTensor pred, FlodlTensor target, int64_t reduction, FlodlTensor* result);

/**
 * The absolute difference.
 */
char* flodl_l1_loss(FlodlTensor pred, FlodlTensor target, int64_t reduction, FlodlTensor* result);

/**
 * The absolute difference, rounded into a parabola within `beta` of zero.
 */
char* flodl_smooth_l1_loss(
    FlodlTensor pred, FlodlTensor target, int64_t reduction, double beta, FlodlTensor* result);

/**
 * The cross entropy between probabilities and binary targets.
 */
char* flodl_bce_loss(FlodlTensor pred, FlodlTensor target, int64_t reduction, FlodlTensor* result);

/**
 * The cross entropy between logits and binary targets.
 */
char* flodl_bce_with_logits_loss(
    FlodlTensor pred, FlodlTensor target, int64_t reduction, FlodlTensor* result);

/**
 * The cross entropy between logits and class indices or class probabilities.
 */
char* flodl_cross_entropy_loss(
    FlodlTensor pred, FlodlTensor target, int64_t reduction, int64_t ignore_index,
    double label_smoothing, FlodlTensor* result);

/**
 * The negative of each target class's log-probability.
 */
char* flodl_nll_loss(
    FlodlTensor input, FlodlTensor target, int64_t reduction, int64_t ignore_index,
    FlodlTensor* result);

/**
 * The Kullback-Leibler divergence of log-probabilities from `target`. The mean is over all
 * elements.
 */
char* flodl_kl_div_loss(
    FlodlTensor input, FlodlTensor target, int64_t reduction, int log_target, FlodlTensor* result);

/**
 * The connectionist temporal classification loss, which sums over all alignments.
 */
char* flodl_ctc_loss(
    FlodlTensor log_probs, FlodlTensor targets, FlodlTensor input_lengths,
    FlodlTensor target_lengths, int64_t blank, int64_t reduction, FlodlTensor* result);

/**
 * The sum of all elements, or of those along `dim`.
 */
char* flodl_sum(FlodlTensor t, FlodlTensor* result);

/**
 * The mean of all elements, or of those along `dim`.
 */
char* flodl_mean(FlodlTensor t, FlodlTensor* result);

/**
 * The product of all elements, or of those along `dim`.
 */
char* flodl_prod(FlodlTensor t, FlodlTensor* result);

/**
 * The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
 * with `other`.
 */
char* flodl_min(FlodlTensor t, FlodlTensor* result);

/**
 * The largest element; the largest along `dim` with their indices; or the larger of each pair with
 * `other`.
 */
char* flodl_max(FlodlTensor t, FlodlTensor* result);

/**
 * The lower median overall, or along `dim` with its indices.
 */
char* flodl_median(FlodlTensor t, FlodlTensor* result);

/**
 * How many elements are not zero.
 */
char* flodl_count_nonzero(FlodlTensor t, FlodlTensor* result);

/**
 * The variance. It divides by the count less `correction`, which is one by default.
 */
char* flodl_var(FlodlTensor t, FlodlTensor* result);

/**
 * The standard deviation. It divides by the count less `correction`, which is one by default.
 */
char* flodl_std_op(FlodlTensor t, FlodlTensor* result);

/**
 * The `ord`-norm over `dim`, or over all elements.
 */
char* flodl_norm(FlodlTensor t, FlodlTensor* result);

/**
 * The sum of all elements, or of those along `dim`.
 */
char* flodl_sum_dim(FlodlTensor t, int dim, int keepdim, FlodlTensor* result);

/**
 * The mean of all elements, or of those along `dim`.
 */
char* flodl_mean_dim(FlodlTensor t, int dim, int keepdim, FlodlTensor* result);

/**
 * `log(sum(exp(x)))` along `dim`, without overflow.
 */
char* flodl_logsumexp(FlodlTensor t, int dim, int keepdim, FlodlTensor* result);

/**
 * The sum of all elements, or of those along `dim`.
 */
char* flodl_sum_dims(FlodlTensor t, int64_t* dims, int ndims, int keepdim, FlodlTensor* result);

/**
 * The variance. It divides by the count less `correction`, which is one by default.
 */
char* flodl_var_dim(FlodlTensor t, int dim, int keepdim, FlodlTensor* result);

/**
 * The standard deviation. It divides by the count less `correction`, which is one by default.
 */
char* flodl_std_dim(FlodlTensor t, int dim, int keepdim, FlodlTensor* result);

/**
 * The product of all elements, or of those along `dim`.
 */
char* flodl_prod_dim(FlodlTensor t, int dim, int keepdim, FlodlTensor* result);

/**
 * The lower median overall, or along `dim` with its indices.
 */
char* flodl_median_dim(
    FlodlTensor t, int dim, int keepdim, FlodlTensor* values, FlodlTensor* indices);

/**
 * The index of the first largest element, in the flattened tensor or along `dim`.
 */
char* flodl_argmax(FlodlTensor t, int dim, int keepdim, FlodlTensor* result);

/**
 * The index of the first smallest element, in the flattened tensor or along `dim`.
 */
char* flodl_argmin(FlodlTensor t, int dim, int keepdim, FlodlTensor* result);

/**
 * The extreme values along `dim`, without their indices.
 */
char* flodl_min_dim(FlodlTensor t, int dim, int keepdim, FlodlTensor* result);

/**
 * The extreme values along `dim`, without their indices.
 */
char* flodl_max_dim(FlodlTensor t, int dim, int keepdim, FlodlTensor* result);

/**
 * The `ord`-norm over `dim`, or over all elements.
 */
char* flodl_norm_p_dim(FlodlTensor t, double p, int dim, int keepdim, FlodlTensor* result);

/**
 * How many elements are not zero.
 */
char* flodl_count_nonzero_dim(FlodlTensor t, int dim, FlodlTensor* result);

/**
 * The running sum along `dim`.
 */
char* flodl_cumsum(FlodlTensor t, int dim, FlodlTensor* result);

/**
 * The running product along `dim`.
 */
char* flodl_cumprod(FlodlTensor t, int dim, FlodlTensor* result);

/**
 * Rescales the slices along `dim` so that each sums to one.
 */
char* flodl_softmax(FlodlTensor t, int dim, FlodlTensor* result);

/**
 * The logarithm of `softmax`, without underflow.
 */
char* flodl_log_softmax(FlodlTensor t, int dim, FlodlTensor* result);

/**
 * Sorts along `dim`, and gives each value's former index.
 */
char* flodl_sort(FlodlTensor t, int dim, int descending, FlodlTensor* values, FlodlTensor* indices);

/**
 * The indices that would sort along `dim`.
 */
char* flodl_argsort(FlodlTensor t, int dim, int descending, FlodlTensor* result);

/**
 * The `k` largest, or smallest, values along `dim`, with their indices.
 */
char* flodl_topk(
    FlodlTensor t, int64_t k, int dim, int largest, int sorted, FlodlTensor* values,
    FlodlTensor* indices);

/**
 * The indices of the non-zero elements, one element a row.
 */
char* flodl_nonzero(FlodlTensor t, FlodlTensor* result);

/**
 * Where each value would go in a sorted sequence to keep it sorted.
 */
char* flodl_searchsorted(FlodlTensor sorted_seq, FlodlTensor values, FlodlTensor* result);

/**
 * The distinct values. The inverse indices are NULL unless they are asked for.
 */
char* flodl_unique(
    FlodlTensor t, int sorted, int return_inverse, FlodlTensor* output,
    FlodlTensor* inverse_indices);

/**
 * One value from each run. The inverse indices are NULL unless they are asked for.
 */
char* flodl_unique_consecutive(
    FlodlTensor t, int return_inverse, FlodlTensor* output, FlodlTensor* inverse_indices);

/**
 * The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size may
 * be -1.
 */
char* flodl_reshape(FlodlTensor t, int64_t* shape, int ndim, FlodlTensor* result);

/**
 * Broadcasts to a shape, into contiguous memory.
 */
char* flodl_expand(FlodlTensor t, int64_t* new_shape, int ndim, FlodlTensor* result);

/**
 * Puts the dimensions in the order `dims`.
 */
char* flodl_permute(FlodlTensor t, int64_t* dims, int ndim, FlodlTensor* result);

/**
 * Reverses the order along `dims`.
 */
char* flodl_flip(FlodlTensor t, int64_t* dims, int ndim, FlodlTensor* result);

/**
 * Like `repeat`, but `dims` may be shorter than the tensor's rank.
 */
char* flodl_tile(FlodlTensor t, int64_t* reps, int ndim, FlodlTensor* result);

/**
 * Copies the whole tensor `repeats` times along each dimension.
 */
char* flodl_repeat(FlodlTensor t, int64_t* repeats, int ndim, FlodlTensor* result);

/**
 * Swaps two dimensions.
 */
char* flodl_transpose(FlodlTensor t, int dim0, int dim1, FlodlTensor* result);

/**
 * The slice at `index` along `dim`, without that dimension.
 */
char* flodl_select(FlodlTensor t, int dim, int64_t index, FlodlTensor* result);

/**
 * The `length` slices along `dim` that begin at `start`.
 */
char* flodl_narrow(FlodlTensor t, int dim, int64_t start, int64_t length, FlodlTensor* result);

/**
 * Removes the dimensions of size one, or only those among `dim`.
 */
char* flodl_squeeze(FlodlTensor t, int dim, FlodlTensor* result);

/**
 * Inserts a dimension of size one.
 */
char* flodl_unsqueeze(FlodlTensor t, int dim, FlodlTensor* result);

/**
 * Merges the dimensions from `start_dim` to `end_dim`.
 */
char* flodl_flatten(FlodlTensor t, int start_dim, int end_dim, FlodlTensor* result);

/**
 * The diagonal across two dimensions, as a new last dimension.
 */
char* flodl_diagonal(FlodlTensor t, int64_t offset, int dim1, int dim2, FlodlTensor* result);

/**
 * Moves dimensions to new positions, and keeps the others in order.
 */
char* flodl_movedim(FlodlTensor t, int64_t src, int64_t dst, FlodlTensor* result);

/**
 * Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened tensor.
 */
char* flodl_roll(FlodlTensor t, int64_t shift, int dim, FlodlTensor* result);

/**
 * Zeroes everything below the given diagonal.
 */
char* flodl_triu(FlodlTensor t, int64_t diagonal, FlodlTensor* result);

/**
 * Zeroes everything above the given diagonal.
 */
char* flodl_tril(FlodlTensor t, int64_t diagonal, FlodlTensor* result);

/**
 * At most `chunks` pieces along `dim`, each made contiguous.
 */
char* flodl_chunk(FlodlTensor t, int chunks, int dim, FlodlTensor** results, int* count);

/**
 * Pieces of one size along `dim`, each made contiguous.
 */
char* flodl_split(FlodlTensor t, int64_t split_size, int dim, FlodlTensor** results, int* count);

/**
 * Every slice along `dim`, each made contiguous.
 */
char* flodl_unbind(FlodlTensor t, int dim, FlodlTensor** results, int* count);

/**
 * Coordinate grids with matrix indexing, as views.
 */
char* flodl_meshgrid(FlodlTensor* tensors, int count, FlodlTensor** results, int* result_count);

/**
 * Joins tensors along an existing dimension.
 */
char* flodl_cat2(FlodlTensor a, FlodlTensor b, int dim, FlodlTensor* result);

/**
 * Joins tensors along an existing dimension.
 */
char* flodl_cat(FlodlTensor* tensors, int count, int dim, FlodlTensor* result);

/**
 * Joins tensors of one shape along a new dimension.
 */
char* flodl_stack(FlodlTensor* tensors, int count, int dim, FlodlTensor* result);

/**
 * Pads with `value`. `pad` gives the amounts before and after, from the last dimension backwards.
 */
char* flodl_pad(FlodlTensor t, int64_t* padding, int pad_len, double value, FlodlTensor* result);

/**
 * Pads by a constant (0), reflection (1), replication (2) or wrapping (3). Another mode is an
 * error.
 */
char* flodl_pad_mode(
    FlodlTensor t, int64_t* padding, int pad_len, int mode, double value, FlodlTensor* result);

/**
 * Reads, for each position of `index`, the element that it names along `dim`.
 */
char* flodl_gather(FlodlTensor t, int dim, FlodlTensor index, FlodlTensor* result);

/**
 * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
 * `gather`.
 */
char* flodl_scatter(
    FlodlTensor t, int dim, FlodlTensor index, FlodlTensor src, FlodlTensor* result);

/**
 * Adds each element of `src` where `index` names along `dim`.
 */
char* flodl_scatter_add(
    FlodlTensor t, int dim, FlodlTensor index, FlodlTensor src, FlodlTensor* result);

/**
 * The slices along `dim` that `index` lists.
 */
char* flodl_index_select(FlodlTensor t, int dim, FlodlTensor index, FlodlTensor* result);

/**
 * Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists.
 */
char* flodl_index_add(
    FlodlTensor t, int dim, FlodlTensor index, FlodlTensor src, FlodlTensor* result);

/**
 * A copy with `src`, broadcast and converted, in one slice.
 */
char* flodl_select_scatter(
    FlodlTensor input, FlodlTensor src, int dim, int64_t index, FlodlTensor* result);

/**
 * A copy with `src`, broadcast and converted, along `dim` from `start`.
 */
char* flodl_narrow_scatter(
    FlodlTensor input, FlodlTensor src, int dim, int64_t start, FlodlTensor* result);

/**
 * A tensor of zeros.
 */
char* flodl_zeros(
    int64_t* shape, int ndim, int dtype, int device_type, int device_index, FlodlTensor* result);

/**
 * A tensor of ones.
 */
char* flodl_ones(
    int64_t* shape, int ndim, int dtype, int device_type, int device_index, FlodlTensor* result);

/**
 * A tensor whose memory is not initialised.
 */
char* flodl_empty(
    int64_t* shape, int ndim, int dtype, int device_type, int device_index, FlodlTensor* result);

/**
 * Uniform numbers in [0, 1).
 */
char* flodl_rand(
    int64_t* shape, int ndim, int dtype, int device_type, int device_index, FlodlTensor* result);

/**
 * Standard normal numbers.
 */
char* flodl_randn(
    int64_t* shape, int ndim, int dtype, int device_type, int device_index, FlodlTensor* result);

/**
 * A tensor of one value, which the dtype must be able to hold.
 */
char* flodl_full(
    int64_t* shape, int ndim, double value, int dtype, int device_type, int device_index,
    FlodlTensor* result);

/**
 * Uniform integers from `low`, or zero, up to but not including `high`.
 */
char* flodl_randint(
    int64_t low, int64_t high, int64_t* shape, int ndim, int dtype, int device_type,
    int device_index, FlodlTensor* result);

/**
 * Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
 */
char* flodl_eye(int64_t n, int dtype, int device_type, int device_index, FlodlTensor* result);

/**
 * The integers below `n` in random order.
 */
char* flodl_randperm(int64_t n, int dtype, int device_type, int device_index, FlodlTensor* result);

/**
 * The values from `start`, or zero, up to but not including `end`, in steps of `step`.
 */
char* flodl_arange(
    double start, double end, double step, int dtype, int device_type, int device_index,
    FlodlTensor* result);

/**
 * Evenly spaced values, computed on the CPU and then moved.
 */
char* flodl_linspace(
    double start, double end, int64_t steps, int dtype, int device_type, int device_index,
    FlodlTensor* result);

/**
 * A copy of dense, row-major host memory.
 */
char* flodl_from_blob(
    void* data, int64_t* shape, int ndim, int dtype, int device_type, int device_index,
    FlodlTensor* result);

/**
 * Copies the elements' bytes out in row-major order. A short buffer is an error.
 */
char* flodl_copy_data(FlodlTensor t, void* buffer, int64_t buffer_bytes);

/**
 * Zeros with the input's shape and, by default, its dtype and device.
 */
char* flodl_zeros_like(FlodlTensor t, FlodlTensor* result);

/**
 * Ones with the input's shape and, by default, its dtype and device.
 */
char* flodl_ones_like(FlodlTensor t, FlodlTensor* result);

/**
 * Uniform numbers in [0, 1), in the input's shape.
 */
char* flodl_rand_like(FlodlTensor t, FlodlTensor* result);

/**
 * Standard normal numbers in the input's shape.
 */
char* flodl_randn_like(FlodlTensor t, FlodlTensor* result);

/**
 * Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.
 */
char* flodl_bernoulli(FlodlTensor t, FlodlTensor* result);

/**
 * One value in the input's shape and, by default, its dtype and device.
 */
char* flodl_full_like(FlodlTensor t, double value, FlodlTensor* result);

/**
 * Draws `num_samples` indices from each row of weights.
 */
char* flodl_multinomial(
    FlodlTensor probs, int64_t num_samples, int replacement, FlodlTensor* result);

/**
 * One at each element's class and zero elsewhere, as float32.
 */
char* flodl_one_hot(FlodlTensor t, int64_t num_classes, FlodlTensor* result);

/**
 * Releases a handle. NULL is allowed.
 */
void flodl_free_tensor(FlodlTensor t);

/**
 * Releases an error message, or the array of a list of tensors.
 */
void flodl_free_string(char* s);

/**
 * A second handle on the very same tensor.
 */
char* flodl_shallow_clone(FlodlTensor t, FlodlTensor* result);

/**
 * A copy with memory of its own, through which gradients flow.
 */
char* flodl_deep_clone(FlodlTensor t, FlodlTensor* result);

/**
 * The number of dimensions.
 * On failure it returns -1.
 */
int flodl_ndim(FlodlTensor t);

/**
 * The size of one dimension.
 * On failure it returns -1.
 */
int64_t flodl_shape(FlodlTensor t, int dim);

/**
 * The dtype's code.
 * On failure it returns -1.
 */
int flodl_dtype(FlodlTensor t);

/**
 * FLODL_CUDA or FLODL_CPU.
 * On failure it returns -1.
 */
int flodl_device_type(FlodlTensor t);

/**
 * The device's index, which is 0 for the CPU.
 * On failure it returns -1.
 */
int flodl_device_index(FlodlTensor t);

/**
 * The number of elements.
 * On failure it returns -1.
 */
int64_t flodl_numel(FlodlTensor t);

/**
 * The size of the whole storage, of which the tensor may view only a part.
 * On failure it returns -1.
 */
int64_t flodl_storage_nbytes(FlodlTensor t);

/**
 * Whether the elements lie without gaps in the order that `memory_format` names.
 * On failure it returns -1.
 */
int flodl_is_contiguous(FlodlTensor t);

/**
 * Whether the tensor is contiguous with its channels last.
 * On failure it returns -1.
 */
int flodl_is_channels_last(FlodlTensor t);

/**
 * The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is.
 */
char* flodl_contiguous(FlodlTensor t, FlodlTensor* result);

/**
 * The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is.
 */
char* flodl_to_channels_last(FlodlTensor t, FlodlTensor* result);

/**
 * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor
 * itself, unless `copy` is set.
 */
char* flodl_to_dtype(FlodlTensor t, int dtype, FlodlTensor* result);

/**
 * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor
 * itself, unless `copy` is set.
 */
char* flodl_to_device(FlodlTensor t, int device_type, int device_index, FlodlTensor* result);

/**
 * Moves to a device without waiting for the copy.
 */
char* flodl_to_device_async(FlodlTensor t, int device_type, int device_index, FlodlTensor* result);

/**
 * Overwrites the tensor with `other`, broadcast and converted to fit.
 */
char* flodl_copy_(FlodlTensor dst, FlodlTensor src, int non_blocking);

/**
 * Whether the tensor is in page-locked host memory.
 * On failure it returns -1.
 */
int flodl_is_pinned(FlodlTensor t);

/**
 * Seeds every device's default generator. The seed's bits are read as unsigned.
 */
void flodl_manual_seed(uint64_t seed);

/**
 * Returns the heap's free pages to the system, and tells whether there were any.
 * On failure it returns -1.
 */
int flodl_malloc_trim(void);

/**
 * Changes the tensor, and returns a second handle on it.
 */
char* flodl_set_requires_grad(FlodlTensor t, int requires_grad, FlodlTensor* result);

/**
 * Whether operations on the tensor are recorded for differentiation.
 * On failure it returns -1.
 */
int flodl_requires_grad(FlodlTensor t);

/**
 * Whether the tensor has no recorded history.
 * On failure it returns -1.
 */
int flodl_is_leaf(FlodlTensor t);

/**
 * Adds the gradients of a one-element tensor to its leaves.
 */
char* flodl_backward(FlodlTensor t);

/**
 * The live gradient, or NULL if there is none.
 */
char* flodl_grad(FlodlTensor t, FlodlTensor* result);

/**
 * Stores a gradient, which must match the tensor's shape, dtype and device.
 */
char* flodl_set_grad(FlodlTensor t, FlodlTensor grad);

/**
 * Fills the gradient with zeros, if there is one.
 */
char* flodl_zero_grad(FlodlTensor t);

/**
 * Drops the gradient.
 */
void flodl_zero_grad_set_to_none(FlodlTensor t);

/**
 * The same memory without the autograd history.
 */
char* flodl_detach(FlodlTensor t, FlodlTensor* result);

/**
 * Drops the tensor's autograd history, which makes it a leaf.
 */
char* flodl_detach_(FlodlTensor t);

/**
 * How many graph nodes a backward pass from the tensor would reach, accumulators included.
 * On failure it returns -1.
 */
int64_t flodl_autograd_node_count(FlodlTensor t);

/**
 * Makes a leaf's accumulation node now, and keeps it alive. Any other tensor gives NULL.
 */
char* flodl_ensure_grad_accumulator(FlodlTensor t, void** handle_out);

/**
 * Lets an accumulation node go. NULL is allowed.
 */
void flodl_grad_accumulator_delete(void* handle);

/**
 * Whether this thread records operations for differentiation.
 * On failure it returns -1.
 */
int flodl_is_grad_enabled(void);

/**
 * Turns recording off on this thread until the guard is deleted.
 * On failure it returns NULL.
 */
void* flodl_no_grad_guard_new(void);

/**
 * Restores the earlier mode. Delete guards in reverse order, on their own thread.
 */
void flodl_no_grad_guard_delete(void* guard);

/**
 * Whether this thread runs ops on that kind of device in mixed precision.
 * On failure it returns -1.
 */
int flodl_is_autocast_enabled(int device_type);

/**
 * Turns autocast on, for this thread and a kind of device, until the guard is deleted.
 * On failure it returns NULL.
 */
void* flodl_autocast_guard_new(int device_type, int dtype);

/**
 * Restores the earlier setting. The outermost guard also clears the cache of casts.
 */
void flodl_autocast_guard_delete(void* guard);

/**
 * One AdamW update. `step` counts from one, and a decay of zero gives Adam.
 */
char* flodl_adam_step(
    FlodlTensor param, FlodlTensor grad, FlodlTensor m, FlodlTensor v, double lr, double beta1,
    double beta2, double eps, double weight_decay, int64_t step);

/**
 * One AdamW update of each parameter, with a learning rate each.
 */
char* flodl_adam_step_batched(
    FlodlTensor* params, FlodlTensor* grads, FlodlTensor* ms, FlodlTensor* vs, double* lrs,
    int count, double beta1, double beta2, double eps, double weight_decay, int64_t step);

/**
 * One Adam update of all the parameters, in one pass over memory. The steps count from one and are
 * not advanced.
 */
char* flodl_fused_adam_(
    FlodlTensor* params, FlodlTensor* grads, FlodlTensor* exp_avgs, FlodlTensor* exp_avg_sqs,
    int count, double lr, double beta1, double beta2, double eps, double weight_decay,
    const int64_t* steps, FlodlTensor grad_scale, FlodlTensor found_inf);

/**
 * One AdamW update of all the parameters, in one pass over memory. The steps count from one and are
 * not advanced.
 */
char* flodl_fused_adamw_(
    FlodlTensor* params, FlodlTensor* grads, FlodlTensor* exp_avgs, FlodlTensor* exp_avg_sqs,
    int count, double lr, double beta1, double beta2, double eps, double weight_decay,
    const int64_t* steps, FlodlTensor grad_scale, FlodlTensor found_inf);

/**
 * Scales the gradients only if their joint norm exceeds `max_norm`, and reports that norm. It waits
 * for the device.
 */
char* flodl_clip_grad_norm(FlodlTensor* params, int count, double max_norm, double* total_norm_out);

/**
 * Adds a number, or `alpha` times its partner, to each tensor. It works in place.
 */
char* flodl_foreach_add_scalar_(FlodlTensor* tensors, int count, double scalar);

/**
 * Multiplies each tensor by a number, or by its partner. It works in place.
 */
char* flodl_foreach_mul_scalar_(FlodlTensor* tensors, int count, double scalar);

/**
 * Sets each tensor to zero.
 */
char* flodl_foreach_zero_(FlodlTensor* tensors, int count);

/**
 * The square root of each tensor. It works in place.
 */
char* flodl_foreach_sqrt_(FlodlTensor* tensors, int count);

/**
 * Adds a number, or `alpha` times its partner, to each tensor. It works in place.
 */
char* flodl_foreach_add_list_(
    FlodlTensor* tensors1, FlodlTensor* tensors2, int count, double alpha);

/**
 * Moves each tensor towards its partner by the fraction `weight`. It works in place.
 */
char* flodl_foreach_lerp_scalar_(
    FlodlTensor* tensors1, FlodlTensor* tensors2, int count, double weight);

/**
 * Stores a new handle on each tensor's norm in the caller's array.
 */
char* flodl_foreach_norm(FlodlTensor* tensors, int count, double ord, FlodlTensor* results);

#ifdef __cplusplus
}
#endif

#endif
