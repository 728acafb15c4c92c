# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "adaptive_avg_pool2d", "adaptive_avg_pool3d", "adaptive_max_pool2d", "adaptive_max_pool3d",
    "all_gather", "all_reduce", "alpha_dropout_", "assign_out", "autocast_decrement_nesting",
    "autocast_increment_nesting", "autograd_node_count", "average_gradients", "backward", "barrier",
    "broadcast", "check_copy", "check_out", "clip_grad_norm_", "clip_grad_value_",
    "cuda_compilation_count", "cuda_compile", "cuda_current_device", "cuda_device_capability",
    "cuda_device_count", "cuda_device_name", "cuda_empty_cache", "cuda_has_primary_context",
    "cuda_init", "cuda_is_built", "cuda_launch", "cuda_manual_seed", "cuda_mem_get_info",
    "cuda_memory_figure", "cuda_reset_peak_memory", "cuda_restore_device", "cuda_set_device",
    "cuda_synchronize", "default_generator", "dropout_", "embedding_bag", "event_elapsed_time",
    "event_new", "event_query", "event_record", "event_synchronize", "feature_alpha_dropout_",
    "feature_dropout", "feature_dropout_", "flatten_recurrent_weights_", "fractional_max_pool2d",
    "fractional_max_pool3d", "generator_device", "generator_get_state", "generator_initial_seed",
    "generator_manual_seed", "generator_set_state", "get_data", "get_switch", "grad",
    "grad_fn_name", "grad_to_sources", "graph_capture_begin", "graph_capture_end", "graph_new",
    "graph_new_pool", "graph_pool", "graph_position", "graph_replay", "graph_reset",
    "graph_sources", "hardsigmoid_", "hardswish_", "hook_remove", "manual_seed",
    "max_pool1d_with_indices", "max_pool2d_with_indices", "max_pool3d_with_indices", "max_unpool2d",
    "max_unpool3d", "mish_", "nccl_abort", "nccl_all_reduce", "nccl_all_reduce_premul",
    "nccl_broadcast", "nccl_describe", "nccl_group_all_reduce", "nccl_group_broadcast",
    "nccl_group_new", "nccl_group_size", "nccl_group_split", "nccl_init_rank",
    "nccl_premul_sum_free", "nccl_premul_sum_new", "nccl_unique_id", "nccl_version", "nonzero",
    "nvml_index", "nvml_memory", "nvml_utilization", "process_group_drain", "process_group_new",
    "process_group_rank", "process_group_size", "rdiv", "record_stream", "reducer_new",
    "reducer_prepare", "relu6_", "remove_hook", "set_anomaly_enabled", "set_data", "set_grad",
    "set_grad_enabled", "set_inference_mode", "set_print_options", "set_switch", "silu_", "slice",
    "sparse_coo", "sparse_csr", "squared_relu_backward", "stream_address", "stream_current",
    "stream_default", "stream_device", "stream_external", "stream_new", "stream_priority",
    "stream_query", "stream_set_current", "stream_synchronize", "stream_wait_event",
    "stream_wait_stream", "tensor_data_ptr", "tensor_repr", "tensor_resolve", "tensordot",
    "unique_consecutive", "unique_dim", "unique_flat", "unscale_and_check_", "update_loss_scale_",
    "upsample_bicubic2d", "upsample_bicubic2d_aa", "upsample_bilinear2d", "upsample_bilinear2d_aa",
    "upsample_linear1d", "upsample_nearest1d", "upsample_nearest2d", "upsample_nearest3d",
    "upsample_nearest_exact1d", "upsample_nearest_exact2d", "upsample_nearest_exact3d",
    "upsample_trilinear3d", "work_is_completed", "work_wait", "wrap_number", "zero_grad"]

def adaptive_avg_pool2d(
    input: Tensor, output_size: builtins.int | Sequence[builtins.int]) -> Tensor:
    """Averages two dimensions down to `output_size`."""

def adaptive_avg_pool3d(
    input: Tensor, output_size: builtins.int | Sequence[builtins.int]) -> Tensor:
    """Averages three dimensions down to `output_size`."""

def adaptive_max_pool2d(
    input: Tensor, output_size: builtins.int | Sequence[builtins.int]) -> tuple[Tensor, Tensor]:
    """Max-pools two dimensions down to `output_size`, and gives where each value was."""

def adaptive_max_pool3d(
    input: Tensor, output_size: builtins.int | Sequence[builtins.int]) -> tuple[Tensor, Tensor]:
    """Max-pools three dimensions down to `output_size`, and gives where each value was."""

def all_gather(group: Handle, outputs: Sequence[Tensor], tensor: Tensor) -> Handle:
    """Starts to copy each rank's tensor into its place in `outputs`."""

def all_reduce(group: Handle, tensor: Tensor, op: builtins.str) -> Handle:
    """Starts to combine the tensor over the ranks, in place."""

def alpha_dropout_(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = False) -> Tensor:
    """The in-place form of `alpha_dropout`. Dropout that keeps the mean and variance of SELU activations.\n\np: The probability of being dropped.\n\ntraining: Whether to act at random. If not, the input is returned as it is."""

def assign_out(out: Tensor, value: Tensor) -> None:
    """Copies a result into `out`, which drops its old history and takes on that of `value`."""

def autocast_decrement_nesting() -> builtins.int:
    """Notes that this thread left an autocast region, and gives the new depth."""

def autocast_increment_nesting() -> builtins.int:
    """Notes that this thread entered an autocast region, and gives the new depth."""

def autograd_node_count(input: Tensor) -> builtins.int:
    """How many graph nodes a backward pass from the tensor would reach, accumulators included."""

def average_gradients(
    group: Handle, parameters: Sequence[Tensor], bucket_bytes: builtins.int) -> None:
    """Replaces each parameter's gradient with its mean over the ranks, sending many in each message. A rank that lacks a gradient counts as zero, and one that no rank has stays absent.\n\nbucket_bytes: About how many bytes of gradients travel in one message."""

def backward(
    tensors: Sequence[Tensor], grad_tensors: Sequence[Tensor | None] = (),
    retain_graph: builtins.bool | None = None, create_graph: builtins.bool = False,
    inputs: Sequence[Tensor] = ()) -> None:
    """Adds the gradients of `tensors` to the leaves that they depend on, or only to `inputs` if there are any. A tensor of one element needs no entry in `grad_tensors`.\n\ngrad_tensors: The gradient that flows into each output.\n\nretain_graph: Whether saved tensors are kept for another pass. It defaults to `create_graph`.\n\ncreate_graph: Whether the pass is itself recorded, so that its results can be differentiated."""

def barrier(group: Handle) -> Handle:
    """Starts a collective that ends when every rank has started it."""

def broadcast(group: Handle, tensor: Tensor, source: builtins.int) -> Handle:
    """Starts to overwrite the tensor with that of rank `source`."""

def check_copy(input: Tensor, source: Tensor) -> None:
    """Fails wherever `copy_` would with gradients off, and changes nothing. Checking every tensor first lets a model be loaded wholly or not at all."""

def check_out(out: Tensor, value: Tensor, inputs: Sequence[Tensor]) -> None:
    """Refuses an `out` that cannot take `value`, which was computed from `inputs`: one of the wrong shape that is not empty, one whose dtype cannot hold it, or one that partly overlaps an input."""

def clip_grad_norm_(
    parameters: Sequence[Tensor], max_norm: builtins.float,
    norm_type: builtins.float = 2.0, error_if_nonfinite: builtins.bool = False) -> Tensor:
    """Scales the parameters' gradients so that their joint norm is at most `max_norm`, and returns the norm that they had.\n\nnorm_type: The `p` of the `p`-norm, which may be infinity.\n\nerror_if_nonfinite: Whether a norm that is NaN or infinite is an error."""

def clip_grad_value_(parameters: Sequence[Tensor], clip_value: builtins.float) -> None:
    """Clamps each element of the parameters' gradients to within `clip_value` of zero."""

def cuda_compilation_count() -> builtins.int:
    """How many times this process has run NVRTC for opsmith."""

def cuda_compile(source: builtins.str, architecture: builtins.int) -> Tensor:
    """The bytes of the source's cubin for an architecture, such as 90 for sm_90. It needs no GPU. For an architecture that NVRTC does not know, they are PTX, which the driver finishes."""

def cuda_current_device() -> builtins.int:
    """The index of this thread's current device."""

def cuda_device_capability(device: builtins.int) -> tuple[builtins.int, builtins.int]:
    """The major and minor numbers of the device's compute capability."""

def cuda_device_count() -> builtins.int:
    """How many CUDA devices can be used, which is zero without the build or the driver."""

def cuda_device_name(device: builtins.int) -> builtins.str:
    """The device's product name."""

def cuda_empty_cache() -> None:
    """Returns the allocator's unused memory to the driver."""

def cuda_has_primary_context(device: builtins.int) -> builtins.bool:
    """Whether this process has started to use the device. Asking does not start it."""

def cuda_init() -> None:
    """Starts CUDA, or says what is missing. Other functions do this as they need to."""

def cuda_is_built() -> builtins.bool:
    """Whether this build has CUDA. A machine may still lack a driver or a device."""

def cuda_launch(
    source: builtins.str, name: builtins.str, grid: Sequence[builtins.int],
    block: Sequence[builtins.int], tensors: Sequence[Tensor],
    integers: Sequence[builtins.int] = (), reals: Sequence[builtins.float] = (),
    shared_bytes: builtins.int = 0) -> None:
    """Runs an `extern \"C\"` kernel on the current stream. Its parameters must be a pointer for each tensor, then a `long long` for each integer, then a `double` for each real. Nothing can check that.\n\nname: The kernel's name in `source`.\n\ngrid, block: How many blocks there are, and how many threads each has, along up to three axes.\n\nshared_bytes: The dynamic shared memory of each block."""

def cuda_manual_seed(seed: builtins.int, all_devices: builtins.bool) -> None:
    """Seeds the current device's default generator, or every device's. Without one it does nothing. It does not start CUDA: the seed waits until something does."""

def cuda_mem_get_info(device: builtins.int) -> tuple[builtins.int, builtins.int]:
    """The device's free and total bytes, over all processes."""

def cuda_memory_figure(device: builtins.int, figure: builtins.str) -> builtins.int:
    """One of the allocator's counts of bytes."""

def cuda_reset_peak_memory(device: builtins.int) -> None:
    """Restarts the peaks from the present figures."""

def cuda_restore_device(device: builtins.int) -> None:
    """The same, for going back to an earlier device. It makes no context on one that has none, until something uses that device."""

def cuda_set_device(device: builtins.int) -> None:
    """Makes a device current for this thread."""

def cuda_synchronize(device: builtins.int) -> None:
    """Waits for all the work on a device."""

def default_generator(device: _core.device | builtins.str | builtins.int) -> Generator:
    """The generator that random ops on the device use when given none."""

def dropout_(input: Tensor, p: builtins.float = 0.5, training: builtins.bool = True) -> Tensor:
    """The in-place form of `dropout`. In training, zeroes each element with probability `p` and scales up the rest.\n\ntraining: Whether to act at random. If not, the input is returned as it is."""

def embedding_bag(
    weight: Tensor, indices: Tensor, offsets: Tensor,
    scale_grad_by_freq: builtins.bool = False, mode: builtins.str = "sum",
    sparse: builtins.bool = False, per_sample_weights: Tensor | None = None,
    include_last_offset: builtins.bool = False, padding_idx: builtins.int | None = None) -> Tensor:
    """Combines the rows of `weight` in each bag of `indices`. `offsets` says where each bag starts.\n\nscale_grad_by_freq: Whether each row's gradient is divided by how often `indices` names it.\n\nsparse: Whether the gradient of `weight` is a sparse tensor.\n\nper_sample_weights: A factor for each of `indices`. Only the mode `sum` takes it.\n\ninclude_last_offset: Whether `offsets` has one more item, which is where the last bag ends.\n\npadding_idx: A row that is left out of every bag, and gets no gradient."""

def event_elapsed_time(start: Handle, end: Handle) -> builtins.float:
    """The milliseconds between two completed events that have timing."""

def event_new(enable_timing: builtins.bool, blocking: builtins.bool) -> Handle:
    """A new event. Waiting for a `blocking` one sleeps, where it would otherwise spin.\n\nenable_timing: Whether `event_elapsed_time` can use it."""

def event_query(event: Handle) -> builtins.bool:
    """Whether the event has been reached. One that was never recorded has."""

def event_record(event: Handle, stream: Handle | None) -> None:
    """Places the event after the stream's present work."""

def event_synchronize(event: Handle) -> None:
    """Waits until the event is reached."""

def feature_alpha_dropout_(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = False) -> Tensor:
    """The in-place form of `feature_alpha_dropout`. Alpha dropout of whole channels.\n\np: The probability of being dropped.\n\ntraining: Whether to act at random. If not, the input is returned as it is."""

def feature_dropout(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = True,
    inplace: builtins.bool = False) -> Tensor:
    """In training, zeroes each channel of each sample with probability `p` and scales up the rest.\n\ntraining: Whether to act at random. If not, the input is returned as it is."""

def feature_dropout_(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = True) -> Tensor:
    """The in-place form of `feature_dropout`. In training, zeroes each channel of each sample with probability `p` and scales up the rest.\n\ntraining: Whether to act at random. If not, the input is returned as it is."""

def flatten_recurrent_weights_(
    params: Sequence[Tensor], gates: builtins.int, has_biases: builtins.bool,
    num_layers: builtins.int, bidirectional: builtins.bool, batch_first: builtins.bool) -> None:
    """Moves the CUDA weights of an RNN (1 gate), a GRU (3) or an LSTM (4) into the one buffer that cuDNN reads. The tensors change storage. CPU weights are left alone.\n\nbatch_first: Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features]."""

def fractional_max_pool2d(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    output_size: builtins.int | Sequence[builtins.int],
    random_samples: Tensor) -> tuple[Tensor, Tensor]:
    """The largest value in each window over two dimensions, and where it was. `random_samples` has a number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly."""

def fractional_max_pool3d(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    output_size: builtins.int | Sequence[builtins.int],
    random_samples: Tensor) -> tuple[Tensor, Tensor]:
    """The largest value in each window over three dimensions, and where it was. `random_samples` has a number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly."""

def generator_device(generator: Generator) -> _core.device:
    """The device that the generator serves."""

def generator_get_state(generator: Generator) -> Tensor:
    """The generator's whole state, as bytes."""

def generator_initial_seed(generator: Generator) -> builtins.int:
    """The bits of the seed from which the generator last started."""

def generator_manual_seed(generator: Generator, seed: builtins.int) -> None:
    """Restarts the generator from a seed, whose bits are read as unsigned."""

def generator_set_state(generator: Generator, state: Tensor) -> None:
    """Restores a state that `generator_get_state` gave."""

def get_data(input: Tensor) -> Tensor:
    """The same memory with no history, and with writes hidden from autograd's checks."""

def get_switch(name: builtins.str) -> builtins.bool:
    """One of libtorch's switches, by its name under `torch.backends`, such as `cudnn.deterministic`. `deterministic.enabled` and `deterministic.warn_only` are those of its algorithms."""

def grad(
    outputs: Sequence[Tensor], inputs: Sequence[Tensor],
    grad_outputs: Sequence[Tensor | None] = (),
    retain_graph: builtins.bool | None = None,
    create_graph: builtins.bool = False, allow_unused: builtins.bool = False) -> tuple[Tensor, ...]:
    """The gradients of `outputs` with respect to each of `inputs`, without accumulating them. An unused input leaves a gap.\n\ngrad_outputs: The gradient that flows into each output.\n\nretain_graph: Whether saved tensors are kept for another pass. It defaults to `create_graph`.\n\ncreate_graph: Whether the pass is itself recorded, so that its results can be differentiated.\n\nallow_unused: Whether an input that the outputs do not depend on is allowed. If not, it is an error."""

def grad_fn_name(input: Tensor) -> builtins.str:
    """The name of the graph node that made the tensor. A leaf gives empty text."""

def grad_to_sources(
    outputs: Sequence[Tensor], sources: Sequence[Tensor],
    grad_outputs: Sequence[Tensor | None],
    create_graph: builtins.bool = False) -> tuple[Tensor, ...]:
    """Like `grad`, but nothing behind a source is run, nor its hooks. The outputs must depend on nothing but the sources. With `attach_backward`, this makes an activation checkpoint.\n\ngrad_outputs: The gradient that flows into each output.\n\ncreate_graph: Whether the pass is itself recorded, so that its results can be differentiated."""

def graph_capture_begin(
    graph: Handle, pool_first: builtins.int, pool_second: builtins.int, mode: builtins.str,
    stream: Handle | None) -> None:
    """Starts to capture this thread's work on `stream`, which becomes current. Without one it uses the current stream, or a pooled one in place of the default stream. A pool of two zeros is private.\n\npool_first, pool_second: The two halves of a memory pool's id, from `graph_new_pool` or `graph_pool`."""

def graph_capture_end(graph: Handle) -> None:
    """Ends the capture. The earlier stream is current again, even if the capture failed."""

def graph_new() -> Handle:
    """An empty graph."""

def graph_new_pool() -> tuple[builtins.int, builtins.int]:
    """The two halves of an id under which several graphs can share memory."""

def graph_pool(graph: Handle) -> tuple[builtins.int, builtins.int]:
    """The id of a captured graph's memory pool."""

def graph_position() -> builtins.int:
    """The present moment in this thread's recording, for `graph_sources`."""

def graph_replay(graph: Handle) -> None:
    """Runs the captured work on the current stream, with the same memory."""

def graph_reset(graph: Handle) -> None:
    """Drops the captured work."""

def graph_sources(outputs: Sequence[Tensor], position: builtins.int) -> tuple[Tensor, ...]:
    """What the part of the outputs' graph that this thread recorded since `position` depends on: each leaf itself, and for each earlier result a stand-in with its history and shape, but no values.\n\nposition: A number from `graph_position`."""

def hardsigmoid_(input: Tensor) -> Tensor:
    """The in-place form of `hardsigmoid`. `x / 6 + 1 / 2`, clamped to the range from 0 to 1."""

def hardswish_(input: Tensor) -> Tensor:
    """The in-place form of `hardswish`. `x * hardsigmoid(x)`."""

def hook_remove(hook: Handle) -> None:
    """Removes the hook and releases its context, unless that has already happened."""

def manual_seed(seed: builtins.int) -> None:
    """Seeds every device's default generator. The seed's bits are read as unsigned."""

def max_pool1d_with_indices(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1,
    ceil_mode: builtins.bool = False) -> tuple[Tensor, Tensor]:
    """The largest value in each window along one dimension, and where it was.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n\ndilation: The distance between a window's elements.\n\nceil_mode: Whether a last window that runs past the end is kept."""

def max_pool2d_with_indices(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1,
    ceil_mode: builtins.bool = False) -> tuple[Tensor, Tensor]:
    """The largest value in each window over two dimensions, and where it was.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n\ndilation: The distance between a window's elements.\n\nceil_mode: Whether a last window that runs past the end is kept."""

def max_pool3d_with_indices(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1,
    ceil_mode: builtins.bool = False) -> tuple[Tensor, Tensor]:
    """The largest value in each window over three dimensions, and where it was.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n\ndilation: The distance between a window's elements.\n\nceil_mode: Whether a last window that runs past the end is kept."""

def max_unpool2d(
    input: Tensor, indices: Tensor, output_size: builtins.int | Sequence[builtins.int]) -> Tensor:
    """Puts pooled values back where they were in two dimensions, among zeros.\n\nindices: Where each value was, as `max_pool2d_with_indices` or its like gives that."""

def max_unpool3d(
    input: Tensor, indices: Tensor, output_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int],
    padding: builtins.int | Sequence[builtins.int]) -> Tensor:
    """Puts pooled values back where they were in three dimensions, among zeros.\n\nindices: Where each value was, as `max_pool2d_with_indices` or its like gives that.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`."""

def mish_(input: Tensor) -> Tensor:
    """The in-place form of `mish`. `x * tanh(softplus(x))`."""

def nccl_abort(communicator: Handle) -> None:
    """Stops the communicator's collectives for good. Any thread may call it, more than once."""

def nccl_all_reduce(
    communicator: Handle, tensors: Sequence[Tensor], op: builtins.str,
    stream: Handle | None) -> None:
    """Combines each tensor over the ranks, all in one launch."""

def nccl_all_reduce_premul(
    communicator: Handle, tensors: Sequence[Tensor], op: builtins.int,
    stream: Handle | None) -> None:
    """The same, where `op` may also be a reduction from `nccl_premul_sum_new`."""

def nccl_broadcast(
    communicator: Handle, tensors: Sequence[Tensor], root: builtins.int,
    stream: Handle | None) -> None:
    """Overwrites each tensor with that of rank `root`, all in one launch."""

def nccl_describe(communicator: Handle) -> tuple[builtins.int, builtins.int, builtins.int]:
    """The communicator's rank, its number of ranks and its device."""

def nccl_group_all_reduce(
    group: Handle, tensors: Sequence[Tensor], op: builtins.str,
    streams: Sequence[Handle] | None) -> None:
    """Combines the tensors, of which each device has one.\n\nstreams: One for each device, in the group's order."""

def nccl_group_broadcast(
    group: Handle, tensors: Sequence[Tensor], root: builtins.int,
    streams: Sequence[Handle] | None) -> None:
    """Overwrites each device's tensor with that of rank `root`.\n\nstreams: One for each device, in the group's order."""

def nccl_group_new(devices: Sequence[builtins.int]) -> Handle:
    """Connects several devices of this process, ranked in the order given."""

def nccl_group_size(group: Handle) -> builtins.int:
    """How many devices the group has."""

def nccl_group_split(group: Handle, rank: builtins.int) -> Handle:
    """Takes one rank out of the group, for a thread of its own. The group runs no collective after that."""

@overload
def nccl_init_rank(unique_id: Tensor, rank: builtins.int, size: builtins.int) -> Handle:
    """Joins a communicator on the current device, and returns when every rank has. Its timeout is ten minutes.\n\nunique_id: What `nccl_unique_id` gave one rank, which passes it to all the others.\n\nsize: How many ranks there are."""
@overload
def nccl_init_rank(
    unique_id: Tensor, rank: builtins.int, size: builtins.int,
    timeout_seconds: builtins.float) -> Handle:
    """The same with a timeout of one's own. If joining, or enqueueing a collective, waits longer for the other ranks, the communicator is aborted and the call fails.\n\nunique_id: What `nccl_unique_id` gave one rank, which passes it to all the others.\n\nsize: How many ranks there are."""

def nccl_premul_sum_free(communicator: Handle, op: builtins.int) -> None:
    """Releases a reduction from `nccl_premul_sum_new`."""

def nccl_premul_sum_new(
    communicator: Handle, factor: builtins.float, dtype: _core.dtype) -> builtins.int:
    """A sum in which this rank's values are first multiplied by `factor`. It needs NCCL 2.11."""

def nccl_unique_id() -> Tensor:
    """The 128 bytes that one rank makes, and gives to all, to set up a communicator."""

def nccl_version() -> builtins.int:
    """The loaded NCCL's version, as 10000 * major + 100 * minor + patch."""

def nonzero(input: Tensor) -> Tensor:
    """The indices of the non-zero elements, one element a row."""

def nvml_index(device: builtins.int) -> builtins.int:
    """The physical index of a CUDA device, by which NVML knows it."""

def nvml_memory(physical: builtins.int) -> tuple[builtins.int, builtins.int]:
    """A GPU's used and total bytes, from NVML. It creates no CUDA context.\n\nphysical: The GPU's number in NVML, which `nvml_index` gives."""

def nvml_utilization(physical: builtins.int) -> builtins.int:
    """The percentage of the last sample period in which a kernel ran on the GPU, from NVML.\n\nphysical: The GPU's number in NVML, which `nvml_index` gives."""

def process_group_drain(group: Handle, patience_seconds: builtins.float) -> builtins.bool:
    """Tells whether the collectives that were started end in that time. If not, the group gives them up and takes no more, and freeing it does not wait. It is for a process that is about to exit."""

def process_group_new(
    backend: builtins.str, address: builtins.str, port: builtins.int, rank: builtins.int,
    size: builtins.int, timeout_seconds: builtins.float, store_exists: builtins.bool) -> Handle:
    """Joins a job, and returns when every rank has. Rank 0 serves the job's store at `address`, unless `store_exists` says that a launcher does.\n\nrank: This process's number, from zero.\n\nsize: How many ranks the job has.\n\ntimeout_seconds: How long joining, or a collective, may wait for the other ranks."""

def process_group_rank(group: Handle) -> builtins.int:
    """This process's rank."""

def process_group_size(group: Handle) -> builtins.int:
    """How many ranks the job has."""

@overload
def rdiv(input: Tensor, other: builtins.complex | Tensor) -> Tensor:
    """Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`."""
@overload
def rdiv(input: Tensor, other: Tensor) -> Tensor:
    """Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`."""

def record_stream(input: Tensor, stream: Handle) -> None:
    """Keeps the tensor's memory, once freed, from being reused until the stream has finished with it."""

def reducer_new(group: Handle, parameters: Sequence[Tensor], bucket_bytes: builtins.int) -> Handle:
    """Makes each backward pass that reaches one of the parameters end as `average_gradients` would leave it. Buckets travel while the pass goes on. It does not keep the group alive.\n\nbucket_bytes: About how many bytes of gradients travel in one message."""

def reducer_prepare(input: Handle, averages: builtins.bool) -> None:
    """Says whether the passes from now on are averaged, or only add to this rank's gradients. It also forgets a pass that failed."""

def relu6_(input: Tensor) -> Tensor:
    """The in-place form of `relu6`. Clamps to the range from 0 to 6."""

def remove_hook(input: Tensor, position: builtins.int) -> None:
    """Removes a hook by the number that `register_hook` returned."""

def set_anomaly_enabled(mode: builtins.bool) -> None:
    """Makes backward passes in all threads fail at the first NaN gradient, or stops that."""

def set_data(input: Tensor, data: Tensor) -> None:
    """Points the tensor at the memory, shape and dtype of `data`. While its shape, dtype or device is not what it was, or once it has other integers, a backward pass that saved the tensor fails."""

def set_grad(input: Tensor, grad: Tensor | None) -> None:
    """Replaces the accumulated gradient, or drops it."""

def set_grad_enabled(mode: builtins.bool) -> None:
    """Turns recording on or off for this thread."""

def set_inference_mode(mode: builtins.bool) -> None:
    """Enters or leaves inference mode on this thread, in which new tensors carry no autograd state. Entering turns recording off, and leaving turns it on."""

def set_print_options(
    precision: builtins.int | None = None, threshold: builtins.float | None = None,
    edgeitems: builtins.int | None = None, linewidth: builtins.int | None = None,
    profile: builtins.str | None = None, sci_mode: builtins.bool | None = None) -> None:
    """Sets how every thread's tensors print. `profile` is `default`, `short` or `full`, and the numbers then override it. Without `sci_mode`, the values choose the notation.\n\nprecision: How many digits follow the point.\n\nthreshold: The number of elements above which a tensor is abridged.\n\nedgeitems: How many items an abridged dimension shows at each end.\n\nsci_mode: Whether to use scientific notation."""

def set_switch(name: builtins.str, enabled: builtins.bool) -> None:
    """Sets one of those switches, for all threads."""

def silu_(input: Tensor) -> Tensor:
    """The in-place form of `silu`. `x * sigmoid(x)`."""

def slice(
    input: Tensor, dim: builtins.int = 0, start: builtins.int | None = None,
    end: builtins.int | None = None, step: builtins.int = 1) -> Tensor:
    """Python's `start:end:step` along one dimension."""

def sparse_coo(
    indices: Tensor, values: Tensor, size: Sequence[builtins.int] | None = None,
    is_coalesced: builtins.bool | None = None) -> Tensor:
    """A COO tensor with a value at each column of `indices`. Values at one place add up. `size` defaults to the least that holds them.\n\nis_coalesced: A promise that the indices are sorted and distinct."""

def sparse_csr(
    crow_indices: Tensor, col_indices: Tensor, values: Tensor,
    size: Sequence[builtins.int] | None = None) -> Tensor:
    """A CSR tensor, whose row `i` has the values from `crow_indices[i]` to `crow_indices[i + 1]`, in rising columns."""

def squared_relu_backward(x: Tensor, grad_result: Tensor) -> Tensor:
    """The gradient of `squared_relu`.\n\ngrad_result: The gradient that flows into its result."""

def stream_address(stream: Handle) -> builtins.int | None:
    """The stream as a `cudaStream_t`. The default stream is NULL."""

def stream_current(device: builtins.int) -> Handle:
    """The stream on which this thread's ops run."""

def stream_default(device: builtins.int) -> Handle:
    """The device's default stream."""

def stream_device(stream: Handle) -> _core.device:
    """The stream's device."""

def stream_external(address: builtins.int, device: builtins.int) -> Handle:
    """A handle on a `cudaStream_t` that somebody else owns. 0 and 1 are the default stream."""

def stream_new(device: builtins.int, priority: builtins.int) -> Handle:
    """A stream from libtorch's pool. A lower priority runs sooner, and 0 is the usual one."""

def stream_priority(stream: Handle) -> builtins.int:
    """The stream's priority."""

def stream_query(stream: Handle) -> builtins.bool:
    """Whether all the stream's work is done."""

def stream_set_current(stream: Handle) -> None:
    """Makes this thread's ops on the stream's device run on it. The current device stays as it is."""

def stream_synchronize(stream: Handle) -> None:
    """Waits for all the stream's work."""

def stream_wait_event(stream: Handle, event: Handle) -> None:
    """Makes the stream's later work wait for the event."""

def stream_wait_stream(stream: Handle, other: Handle) -> None:
    """Makes the stream's later work wait for the work that `other` has now."""

def tensor_data_ptr(input: Tensor) -> builtins.int | None:
    """The address of the first element, on the tensor's device. An empty tensor may have none. To use the bytes there, take the address of what `tensor_resolve` gives."""

def tensor_repr(input: Tensor) -> builtins.str:
    """The tensor as text. Python's `repr` is this function."""

def tensor_resolve(input: Tensor) -> Tensor:
    """A tensor whose memory holds its values as they read: this one, or a copy of a lazy conjugate, a lazy negation or one of libtorch's ZeroTensors. It refuses a sparse or meta tensor."""

def tensordot(
    input: Tensor, other: Tensor, dims_self: Sequence[builtins.int],
    dims_other: Sequence[builtins.int]) -> Tensor:
    """Sums products over the paired dimensions of two tensors.\n\ndims_self, dims_other: The dimensions of each tensor that are summed over, paired in order."""

def unique_consecutive(
    input: Tensor, return_inverse: builtins.bool = False,
    return_counts: builtins.bool = False,
    dim: builtins.int | None = None) -> tuple[Tensor, Tensor, Tensor]:
    """One value from each run of equal neighbours, each element's run, and the runs' lengths.\n\nreturn_inverse: Whether to compute each element's index among the results."""

def unique_dim(
    input: Tensor, dim: builtins.int,
    sorted: builtins.bool = True,
    return_inverse: builtins.bool = False,
    return_counts: builtins.bool = False) -> tuple[Tensor, Tensor, Tensor]:
    """The distinct slices along `dim`, each slice's index among them, and their counts.\n\nsorted: Whether the results must be in rising order.\n\nreturn_inverse: Whether to compute each element's index among the results."""

def unique_flat(
    input: Tensor, sorted: builtins.bool = True,
    return_inverse: builtins.bool = False,
    return_counts: builtins.bool = False) -> tuple[Tensor, Tensor, Tensor]:
    """The distinct values, each element's index among them, and their counts. A result that was not asked for is empty.\n\nsorted: Whether the results must be in rising order.\n\nreturn_inverse: Whether to compute each element's index among the results."""

def unscale_and_check_(input: Sequence[Tensor], found_inf: Tensor, inv_scale: Tensor) -> None:
    """Multiplies each tensor by `inv_scale`, and sets `found_inf` to one if any is not finite.\n\nfound_inf: A flag, as a float32 tensor of one element, that is one if a gradient was not finite."""

def update_loss_scale_(
    input: Tensor, growth_tracker: Tensor, found_inf: Tensor,
    growth_factor: builtins.float, backoff_factor: builtins.float,
    growth_interval: builtins.int) -> Tensor:
    """Shrinks a loss scale after an overflow, or grows it after `growth_interval` clean steps.\n\ngrowth_tracker: The count of clean steps in a row, as an int32 tensor of one element.\n\nfound_inf: A flag, as a float32 tensor of one element, that is one if a gradient was not finite.\n\ngrowth_factor, backoff_factor: What the scale is multiplied by as it grows, and as it shrinks."""

def upsample_bicubic2d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by cubic interpolation.\n\nalign_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_bicubic2d_aa(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by cubic interpolation, with a filter against aliasing.\n\nalign_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_bilinear2d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by linear interpolation.\n\nalign_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_bilinear2d_aa(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by linear interpolation, with a filter against aliasing.\n\nalign_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_linear1d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes one dimension by linear interpolation.\n\nalign_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_nearest1d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes one dimension by repeating the sample at or before each position.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_nearest2d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by repeating the sample at or before each position.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_nearest3d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes three dimensions by repeating the sample at or before each position.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_nearest_exact1d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes one dimension by repeating the sample whose centre is nearest.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_nearest_exact2d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by repeating the sample whose centre is nearest.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_nearest_exact3d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes three dimensions by repeating the sample whose centre is nearest.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def upsample_trilinear3d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes three dimensions by linear interpolation.\n\nalign_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n\nscale_factors: A factor for each resized dimension. Give either this or `output_size`."""

def work_is_completed(work: Handle) -> builtins.bool:
    """Whether the collective has ended. If it has, this does what `work_wait` does."""

def work_wait(work: Handle) -> None:
    """Waits for the collective and all before it, or for the group's timeout. Their tensors then hold their results. It also reports the failure of an earlier one that nobody waited for."""

def wrap_number(value: builtins.complex | Tensor) -> Tensor:
    """A zero-dimensional tensor that takes part in type promotion as a plain number does."""

def zero_grad(parameters: Sequence[Tensor], set_to_none: builtins.bool = True) -> None:
    """Drops each parameter's gradient, or fills it with zeros.\n\nset_to_none: Whether to drop the gradients. If not, they are filled with zeros."""

