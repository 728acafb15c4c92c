# Generated from the registry by `make generate`. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, overload

from opsmith import _core, return_types
from opsmith._core import Generator, Tensor, memory_format

__all__ = [
    "adaptive_avg_pool2d", "adaptive_avg_pool3d", "adaptive_max_pool2d", "adaptive_max_pool3d",
    "alpha_dropout_", "assign_out", "autocast_decrement_nesting", "autocast_increment_nesting",
    "autograd_node_count", "backward", "check_out", "clip_grad_norm_", "default_generator",
    "dropout_", "embedding_bag", "feature_alpha_dropout_", "feature_dropout", "feature_dropout_",
    "generator_device", "generator_get_state", "generator_initial_seed", "generator_manual_seed",
    "generator_set_state", "get_data", "grad", "grad_fn_name", "hardsigmoid_", "hardswish_",
    "manual_seed", "max_pool1d_with_indices", "max_pool2d_with_indices", "max_pool3d_with_indices",
    "max_unpool2d", "max_unpool3d", "mish_", "nonzero", "rdiv", "relu6_", "remove_hook",
    "set_anomaly_enabled", "set_data", "set_grad", "set_grad_enabled", "set_inference_mode",
    "silu_", "slice", "tensor_data_ptr", "tensordot", "unique_consecutive", "unique_dim",
    "unique_flat", "upsample_bicubic2d", "upsample_bicubic2d_aa", "upsample_bilinear2d",
    "upsample_bilinear2d_aa", "upsample_linear1d", "upsample_nearest1d", "upsample_nearest2d",
    "upsample_nearest3d", "upsample_nearest_exact1d", "upsample_nearest_exact2d",
    "upsample_nearest_exact3d", "upsample_trilinear3d", "zero_grad"]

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

def alpha_dropout_(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = False) -> Tensor:
    """The in-place form of `alpha_dropout`. Dropout that keeps the mean and variance of SELU activations."""

def assign_out(out: Tensor, value: Tensor) -> None:
    """Copies a result into `out`, which drops its old history and takes on that of `value`."""

def autocast_decrement_nesting() -> builtins.int:
    """Notes that this thread left an autocast region, and gives the new depth."""

def autocast_increment_nesting() -> builtins.int:
    """Notes that this thread entered an autocast region, and gives the new depth."""

def autograd_node_count(input: Tensor) -> builtins.int:
    """How many graph nodes a backward pass from the tensor would reach, accumulators included."""

def backward(
    tensors: Sequence[Tensor], grad_tensors: Sequence[Tensor | None] = (),
    retain_graph: builtins.bool | None = None, create_graph: builtins.bool = False,
    inputs: Sequence[Tensor] = ()) -> None:
    """Adds the gradients of `tensors` to the leaves that they depend on, or only to `inputs` if there are any. A tensor of one element needs no entry in `grad_tensors`."""

def check_out(out: Tensor, value: Tensor, inputs: Sequence[Tensor]) -> None:
    """Refuses an `out` that cannot take `value`, which was computed from `inputs`: one of the wrong shape that is not empty, one whose dtype cannot hold it, or one that partly overlaps an input."""

def clip_grad_norm_(
    parameters: Sequence[Tensor], max_norm: builtins.float,
    norm_type: builtins.float = 2.0, error_if_nonfinite: builtins.bool = False) -> Tensor:
    """Scales the parameters' gradients so that their joint norm is at most `max_norm`, and returns the norm that they had."""

def default_generator(device: _core.device | builtins.str | builtins.int) -> Generator:
    """The generator that random ops on the device use when given none."""

def dropout_(input: Tensor, p: builtins.float = 0.5, training: builtins.bool = True) -> Tensor:
    """The in-place form of `dropout`. In training, zeroes each element with probability `p` and scales up the rest."""

def embedding_bag(
    weight: Tensor, indices: Tensor, offsets: Tensor,
    scale_grad_by_freq: builtins.bool = False, mode: builtins.str = "sum",
    sparse: builtins.bool = False, per_sample_weights: Tensor | None = None,
    include_last_offset: builtins.bool = False, padding_idx: builtins.int | None = None) -> Tensor:
    """Combines the rows of `weight` in each bag of `indices`. `offsets` says where each bag starts."""

def feature_alpha_dropout_(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = False) -> Tensor:
    """The in-place form of `feature_alpha_dropout`. Alpha dropout of whole channels."""

def feature_dropout(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = True,
    inplace: builtins.bool = False) -> Tensor:
    """In training, zeroes each channel of each sample with probability `p` and scales up the rest."""

def feature_dropout_(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = True) -> Tensor:
    """The in-place form of `feature_dropout`. In training, zeroes each channel of each sample with probability `p` and scales up the rest."""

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

def grad(
    outputs: Sequence[Tensor], inputs: Sequence[Tensor],
    grad_outputs: Sequence[Tensor | None] = (),
    retain_graph: builtins.bool | None = None,
    create_graph: builtins.bool = False, allow_unused: builtins.bool = False) -> tuple[Tensor, ...]:
    """The gradients of `outputs` with respect to each of `inputs`, without accumulating them."""

def grad_fn_name(input: Tensor) -> builtins.str:
    """The name of the graph node that made the tensor. A leaf gives empty text."""

def hardsigmoid_(input: Tensor) -> Tensor:
    """The in-place form of `hardsigmoid`. `x / 6 + 1 / 2`, clamped to the range from 0 to 1."""

def hardswish_(input: Tensor) -> Tensor:
    """The in-place form of `hardswish`. `x * hardsigmoid(x)`."""

def manual_seed(seed: builtins.int) -> None:
    """Seeds every device's default generator. The seed's bits are read as unsigned."""

def max_pool1d_with_indices(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1,
    ceil_mode: builtins.bool = False) -> tuple[Tensor, Tensor]:
    """The largest value in each window along one dimension, and where it was."""

def max_pool2d_with_indices(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1,
    ceil_mode: builtins.bool = False) -> tuple[Tensor, Tensor]:
    """The largest value in each window over two dimensions, and where it was."""

def max_pool3d_with_indices(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1,
    ceil_mode: builtins.bool = False) -> tuple[Tensor, Tensor]:
    """The largest value in each window over three dimensions, and where it was."""

def max_unpool2d(
    input: Tensor, indices: Tensor, output_size: builtins.int | Sequence[builtins.int]) -> Tensor:
    """Puts pooled values back where they were in two dimensions, among zeros."""

def max_unpool3d(
    input: Tensor, indices: Tensor, output_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int],
    padding: builtins.int | Sequence[builtins.int]) -> Tensor:
    """Puts pooled values back where they were in three dimensions, among zeros."""

def mish_(input: Tensor) -> Tensor:
    """The in-place form of `mish`. `x * tanh(softplus(x))`."""

def nonzero(input: Tensor) -> Tensor:
    """The indices of the non-zero elements, one element a row."""

@overload
def rdiv(input: Tensor, other: builtins.complex | Tensor) -> Tensor:
    """Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`."""
@overload
def rdiv(input: Tensor, other: Tensor) -> Tensor:
    """Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`."""

def relu6_(input: Tensor) -> Tensor:
    """The in-place form of `relu6`. Clamps to the range from 0 to 6."""

def remove_hook(input: Tensor, position: builtins.int) -> None:
    """Removes a hook by the number that `register_hook` returned."""

def set_anomaly_enabled(mode: builtins.bool) -> None:
    """Makes backward passes in all threads fail at the first NaN gradient, or stops that."""

def set_data(input: Tensor, data: Tensor) -> None:
    """Points the tensor at the memory, shape and dtype of `data`."""

def set_grad(input: Tensor, grad: Tensor | None) -> None:
    """Replaces the accumulated gradient, or drops it."""

def set_grad_enabled(mode: builtins.bool) -> None:
    """Turns recording on or off for this thread."""

def set_inference_mode(mode: builtins.bool) -> None:
    """Enters or leaves inference mode on this thread, in which new tensors carry no autograd state. Entering turns recording off, and leaving turns it on."""

def silu_(input: Tensor) -> Tensor:
    """The in-place form of `silu`. `x * sigmoid(x)`."""

def slice(
    input: Tensor, dim: builtins.int = 0, start: builtins.int | None = None,
    end: builtins.int | None = None, step: builtins.int = 1) -> Tensor:
    """Python's `start:end:step` along one dimension."""

def tensor_data_ptr(input: Tensor) -> builtins.int | None:
    """The address of the first element, on the tensor's device. An empty tensor may have none."""

def tensordot(
    input: Tensor, other: Tensor, dims_self: Sequence[builtins.int],
    dims_other: Sequence[builtins.int]) -> Tensor:
    """Sums products over the paired dimensions of two tensors."""

def unique_consecutive(
    input: Tensor, return_inverse: builtins.bool = False,
    return_counts: builtins.bool = False,
    dim: builtins.int | None = None) -> tuple[Tensor, Tensor, Tensor]:
    """One value from each run of equal neighbours, each element's run, and the runs' lengths."""

def unique_dim(
    input: Tensor, dim: builtins.int,
    sorted: builtins.bool = True,
    return_inverse: builtins.bool = False,
    return_counts: builtins.bool = False) -> tuple[Tensor, Tensor, Tensor]:
    """The distinct slices along `dim`, each slice's index among them, and their counts."""

def unique_flat(
    input: Tensor, sorted: builtins.bool = True,
    return_inverse: builtins.bool = False,
    return_counts: builtins.bool = False) -> tuple[Tensor, Tensor, Tensor]:
    """The distinct values, each element's index among them, and their counts. A result that was not asked for is empty."""

def upsample_bicubic2d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by cubic interpolation."""

def upsample_bicubic2d_aa(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by cubic interpolation, with a filter against aliasing."""

def upsample_bilinear2d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by linear interpolation."""

def upsample_bilinear2d_aa(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by linear interpolation, with a filter against aliasing."""

def upsample_linear1d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes one dimension by linear interpolation."""

def upsample_nearest1d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes one dimension by repeating the sample at or before each position."""

def upsample_nearest2d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by repeating the sample at or before each position."""

def upsample_nearest3d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes three dimensions by repeating the sample at or before each position."""

def upsample_nearest_exact1d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes one dimension by repeating the sample whose centre is nearest."""

def upsample_nearest_exact2d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes two dimensions by repeating the sample whose centre is nearest."""

def upsample_nearest_exact3d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes three dimensions by repeating the sample whose centre is nearest."""

def upsample_trilinear3d(
    input: Tensor, output_size: Sequence[builtins.int] | None,
    align_corners: builtins.bool, scale_factors: Sequence[builtins.float] | None) -> Tensor:
    """Resizes three dimensions by linear interpolation."""

def zero_grad(parameters: Sequence[Tensor], set_to_none: builtins.bool = True) -> None:
    """Drops each parameter's gradient, or fills it with zeros."""

