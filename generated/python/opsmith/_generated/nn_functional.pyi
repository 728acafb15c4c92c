# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "adaptive_avg_pool1d", "affine_grid", "alpha_dropout", "avg_pool1d", "avg_pool2d", "avg_pool3d",
    "batch_norm", "bilinear", "binary_cross_entropy", "binary_cross_entropy_with_logits", "celu",
    "celu_", "channel_shuffle", "conv1d", "conv2d", "conv3d", "conv_transpose1d",
    "conv_transpose2d", "conv_transpose3d", "cosine_embedding_loss", "cosine_similarity",
    "cross_entropy", "ctc_loss", "dropout", "elu", "elu_", "feature_alpha_dropout", "fold", "gelu",
    "glu", "grid_sample", "group_norm", "hardshrink", "hardsigmoid", "hardswish", "hardtanh",
    "hardtanh_", "hinge_embedding_loss", "huber_loss", "instance_norm", "kl_div", "l1_loss",
    "layer_norm", "leaky_relu", "leaky_relu_", "linear", "log_softmax", "logsigmoid",
    "margin_ranking_loss", "mish", "mse_loss", "multi_margin_loss", "multilabel_margin_loss",
    "nll_loss", "normalize", "one_hot", "pad", "pairwise_distance", "pdist", "pixel_shuffle",
    "pixel_unshuffle", "poisson_nll_loss", "prelu", "relu", "relu6", "relu_", "rms_norm", "rrelu",
    "rrelu_", "scaled_dot_product_attention", "selu", "selu_", "sigmoid", "silu", "smooth_l1_loss",
    "soft_margin_loss", "softmax", "softmin", "softplus", "softshrink", "softsign", "squared_relu",
    "tanh", "tanhshrink", "threshold", "threshold_", "triplet_margin_loss", "unfold"]

def adaptive_avg_pool1d(
    input: Tensor, output_size: builtins.int | Sequence[builtins.int]) -> Tensor:
    """Averages one dimension down to `output_size`."""

def affine_grid(
    theta: Tensor, size: Sequence[builtins.int],
    align_corners: builtins.bool | None = None) -> Tensor:
    """The sampling grid of a batch of affine maps.\n\ntheta: The maps, as [N, 2, 3] for images or [N, 3, 4] for volumes.\n\nsize: The shape of what will be sampled out, as [N, C, H, W] or [N, C, D, H, W].\n\nalign_corners: Whether -1 and 1 are the centres of the corner samples. If not, they are the outer edges."""

def alpha_dropout(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = False,
    inplace: builtins.bool = False) -> Tensor:
    """Dropout that keeps the mean and variance of SELU activations.\n\np: The probability of being dropped.\n\ntraining: Whether to act at random. If not, the input is returned as it is."""

def avg_pool1d(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0, ceil_mode: builtins.bool = False,
    count_include_pad: builtins.bool = True) -> Tensor:
    """The mean of each window along one dimension.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n\nceil_mode: Whether a last window that runs past the end is kept.\n\ncount_include_pad: Whether the padding counts towards the number that a sum is divided by."""

def avg_pool2d(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0, ceil_mode: builtins.bool = False,
    count_include_pad: builtins.bool = True,
    divisor_override: builtins.int | None = None) -> Tensor:
    """The mean of each window over two dimensions.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n\nceil_mode: Whether a last window that runs past the end is kept.\n\ncount_include_pad: Whether the padding counts towards the number that a sum is divided by.\n\ndivisor_override: What to divide each sum by, in place of the window's size."""

def avg_pool3d(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0, ceil_mode: builtins.bool = False,
    count_include_pad: builtins.bool = True,
    divisor_override: builtins.int | None = None) -> Tensor:
    """The mean of each window over three dimensions.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n\nceil_mode: Whether a last window that runs past the end is kept.\n\ncount_include_pad: Whether the padding counts towards the number that a sum is divided by.\n\ndivisor_override: What to divide each sum by, in place of the window's size."""

def batch_norm(
    input: Tensor, running_mean: Tensor | None, running_var: Tensor | None,
    weight: Tensor | None = None, bias: Tensor | None = None,
    training: builtins.bool = False, momentum: builtins.float = 0.1,
    eps: builtins.float = 1e-05) -> Tensor:
    """Normalises each channel over the batch. In training it uses the batch's statistics, and updates the running ones.\n\nweight: A factor for each channel, applied after normalising.\n\nmomentum: The share that this batch has in the new running statistics.\n\neps: What is added to the variance before its root is taken."""

def bilinear(input1: Tensor, input2: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`."""

def binary_cross_entropy(
    input: Tensor, target: Tensor, weight: Tensor | None = None,
    size_average: None = None, reduce: None = None, reduction: builtins.str = "mean") -> Tensor:
    """The cross entropy between probabilities and binary targets.\n\nweight: A factor for each element.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`."""

def binary_cross_entropy_with_logits(
    input: Tensor, target: Tensor, weight: Tensor | None = None,
    size_average: None = None, reduce: None = None, reduction: builtins.str = "mean",
    pos_weight: Tensor | None = None) -> Tensor:
    """The cross entropy between logits and binary targets.\n\nweight: A factor for each element.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n\npos_weight: A factor for the loss of positive targets, which broadcasts against `target`."""

def celu(
    input: Tensor, alpha: builtins.complex | Tensor = 1.0,
    inplace: builtins.bool = False) -> Tensor:
    """`alpha * (exp(x / alpha) - 1)` below zero, and `x` above it."""

def celu_(input: Tensor, alpha: builtins.complex | Tensor = 1.0) -> Tensor:
    """The in-place form of `celu`. `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it."""

def channel_shuffle(input: Tensor, groups: builtins.int) -> Tensor:
    """Interleaves the channels of `groups` groups."""

@overload
def conv1d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1) -> Tensor:
    """Slides each filter along one dimension. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""
@overload
def conv1d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1, padding: builtins.str = "valid",
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1) -> Tensor:
    """Slides each filter along one dimension. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""

@overload
def conv2d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1) -> Tensor:
    """Slides each filter over two dimensions. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""
@overload
def conv2d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1, padding: builtins.str = "valid",
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1) -> Tensor:
    """Slides each filter over two dimensions. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""

@overload
def conv3d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1) -> Tensor:
    """Slides each filter over three dimensions. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""
@overload
def conv3d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1, padding: builtins.str = "valid",
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1) -> Tensor:
    """Slides each filter over three dimensions. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""

def conv_transpose1d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    output_padding: builtins.int | Sequence[builtins.int] = 0, groups: builtins.int = 1,
    dilation: builtins.int | Sequence[builtins.int] = 1) -> Tensor:
    """The adjoint of `conv1d`, which upsamples by `stride`.\n\nweight: The filters, as [in channels, out channels / groups, kernel sizes...].\n\npadding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n\noutput_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n\ngroups: How many independent groups the channels are split into.\n\ndilation: The distance between the kernel's elements."""

def conv_transpose2d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    output_padding: builtins.int | Sequence[builtins.int] = 0, groups: builtins.int = 1,
    dilation: builtins.int | Sequence[builtins.int] = 1) -> Tensor:
    """The adjoint of `conv2d`, which upsamples by `stride`.\n\nweight: The filters, as [in channels, out channels / groups, kernel sizes...].\n\npadding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n\noutput_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n\ngroups: How many independent groups the channels are split into.\n\ndilation: The distance between the kernel's elements."""

def conv_transpose3d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    output_padding: builtins.int | Sequence[builtins.int] = 0, groups: builtins.int = 1,
    dilation: builtins.int | Sequence[builtins.int] = 1) -> Tensor:
    """The adjoint of `conv3d`, which upsamples by `stride`.\n\nweight: The filters, as [in channels, out channels / groups, kernel sizes...].\n\npadding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n\noutput_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n\ngroups: How many independent groups the channels are split into.\n\ndilation: The distance between the kernel's elements."""

def cosine_embedding_loss(
    input1: Tensor, input2: Tensor, target: Tensor, margin: builtins.float = 0.0,
    size_average: None = None, reduce: None = None, reduction: builtins.str = "mean") -> Tensor:
    """Draws pairs together by cosine where the target is 1, and apart where it is -1.\n\nmargin: The cosine below which a pair with the target -1 has no loss.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`."""

def cosine_similarity(
    x1: Tensor, x2: Tensor, dim: builtins.int = 1, eps: builtins.float = 1e-08) -> Tensor:
    """The cosine of the angle between the vectors along `dim`.\n\neps: The least that a norm counts as, so that nothing is divided by zero."""

def cross_entropy(
    input: Tensor, target: Tensor, weight: Tensor | None = None,
    size_average: None = None, ignore_index: builtins.int = -100, reduce: None = None,
    reduction: builtins.str = "mean", label_smoothing: builtins.float = 0.0) -> Tensor:
    """The cross entropy between logits and class indices or class probabilities.\n\nweight: A factor for each class.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n\nignore_index: A class index whose targets add nothing to the loss, and are not counted in the mean.\n\nlabel_smoothing: The share of each target that is spread evenly over all the classes."""

@overload
def ctc_loss(
    log_probs: Tensor, targets: Tensor, input_lengths: Tensor, target_lengths: Tensor,
    blank: builtins.int = 0, reduction: builtins.str = "mean",
    zero_infinity: builtins.bool = False) -> Tensor:
    """The connectionist temporal classification loss, which sums over all alignments.\n\nlog_probs: The log-probabilities, as [steps, batch, classes].\n\ntargets: The labels, as one padded row for each sequence, or all joined in a vector.\n\ninput_lengths, target_lengths: For each sequence, how many steps it has, and how many labels.\n\nblank: The class that stands for no label.\n\nzero_infinity: Whether an infinite loss, of a sequence too short for its labels, counts as zero."""
@overload
def ctc_loss(
    log_probs: Tensor, targets: Tensor, input_lengths: Sequence[builtins.int],
    target_lengths: Sequence[builtins.int], blank: builtins.int = 0,
    reduction: builtins.str = "mean", zero_infinity: builtins.bool = False) -> Tensor:
    """The connectionist temporal classification loss, which sums over all alignments.\n\nlog_probs: The log-probabilities, as [steps, batch, classes].\n\ntargets: The labels, as one padded row for each sequence, or all joined in a vector.\n\ninput_lengths, target_lengths: For each sequence, how many steps it has, and how many labels.\n\nblank: The class that stands for no label.\n\nzero_infinity: Whether an infinite loss, of a sequence too short for its labels, counts as zero."""

def dropout(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = True,
    inplace: builtins.bool = False) -> Tensor:
    """In training, zeroes each element with probability `p` and scales up the rest.\n\ntraining: Whether to act at random. If not, the input is returned as it is."""

def elu(
    input: Tensor, alpha: builtins.complex | Tensor = 1.0,
    inplace: builtins.bool = False) -> Tensor:
    """`alpha * (exp(x) - 1)` below zero, and `x` above it."""

def elu_(input: Tensor, alpha: builtins.complex | Tensor = 1.0) -> Tensor:
    """The in-place form of `elu`. `alpha * (exp(x) - 1)` below zero, and `x` above it."""

def feature_alpha_dropout(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = False,
    inplace: builtins.bool = False) -> Tensor:
    """Alpha dropout of whole channels.\n\np: The probability of being dropped.\n\ntraining: Whether to act at random. If not, the input is returned as it is."""

def fold(
    input: Tensor, output_size: builtins.int | Sequence[builtins.int],
    kernel_size: builtins.int | Sequence[builtins.int],
    dilation: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    stride: builtins.int | Sequence[builtins.int] = 1) -> Tensor:
    """Adds columns back into the patches of a batch of images.\n\ndilation: The distance between the kernel's elements."""

def gelu(input: Tensor, *, approximate: builtins.str = "none") -> Tensor:
    """`x` times the normal distribution function of `x`, exactly or by the \"tanh\" approximation.\n\napproximate: \"none\" or \"tanh\"."""

def glu(input: Tensor, dim: builtins.int = -1) -> Tensor:
    """The first half along `dim`, times the sigmoid of the second half."""

def grid_sample(
    input: Tensor, grid: Tensor, mode: builtins.str = "bilinear",
    padding_mode: builtins.str = "zeros", align_corners: builtins.bool | None = None) -> Tensor:
    """Samples images or volumes at the coordinates in `grid`, which run from -1 to 1.\n\ngrid: For each output position, the coordinates x, y and, in a volume, z. x runs along the last dimension.\n\npadding_mode: What a coordinate outside the input reads.\n\nalign_corners: Whether -1 and 1 are the centres of the corner samples. If not, they are the outer edges."""

def group_norm(
    input: Tensor, num_groups: builtins.int, weight: Tensor | None = None,
    bias: Tensor | None = None, eps: builtins.float = 1e-05) -> Tensor:
    """Normalises each group of channels in each sample.\n\nweight: A factor for each channel, applied after normalising.\n\neps: What is added to the variance before its root is taken."""

def hardshrink(input: Tensor, lambd: builtins.complex | Tensor = 0.5) -> Tensor:
    """Zeroes the elements within `lambd` of zero."""

def hardsigmoid(input: Tensor, inplace: builtins.bool = False) -> Tensor:
    """`x / 6 + 1 / 2`, clamped to the range from 0 to 1."""

def hardswish(input: Tensor, inplace: builtins.bool = False) -> Tensor:
    """`x * hardsigmoid(x)`."""

def hardtanh(
    input: Tensor, min_val: builtins.complex | Tensor = -1,
    max_val: builtins.complex | Tensor = 1, inplace: builtins.bool = False) -> Tensor:
    """Clamps to the range from `min_val` to `max_val`."""

def hardtanh_(
    input: Tensor, min_val: builtins.complex | Tensor = -1,
    max_val: builtins.complex | Tensor = 1) -> Tensor:
    """The in-place form of `hardtanh`. Clamps to the range from `min_val` to `max_val`."""

def hinge_embedding_loss(
    input: Tensor, target: Tensor, margin: builtins.float = 1.0,
    size_average: None = None, reduce: None = None, reduction: builtins.str = "mean") -> Tensor:
    """The distance where the target is 1, and its shortfall from `margin` where it is -1.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`."""

def huber_loss(
    input: Tensor, target: Tensor, reduction: builtins.str = "mean",
    delta: builtins.float = 1.0, weight: Tensor | None = None) -> Tensor:
    """Half the squared difference within `delta` of zero, and linear beyond it.\n\nweight: A factor for each element."""

def instance_norm(
    input: Tensor, running_mean: Tensor | None = None, running_var: Tensor | None = None,
    weight: Tensor | None = None, bias: Tensor | None = None,
    use_input_stats: builtins.bool = True, momentum: builtins.float = 0.1,
    eps: builtins.float = 1e-05) -> Tensor:
    """Normalises each channel of each sample.\n\nweight: A factor for each channel, applied after normalising.\n\nuse_input_stats: Whether to normalise by each sample's own statistics. If not, the running ones are used.\n\nmomentum: The share that this batch has in the new running statistics.\n\neps: What is added to the variance before its root is taken."""

def kl_div(
    input: Tensor, target: Tensor, size_average: None = None, reduce: None = None,
    reduction: builtins.str = "mean", log_target: builtins.bool = False) -> Tensor:
    """The Kullback-Leibler divergence of log-probabilities from `target`. \"batchmean\" gives its mean over samples, and \"mean\" over elements.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n\nlog_target: Whether `target` holds log-probabilities too."""

def l1_loss(
    input: Tensor, target: Tensor, size_average: None = None, reduce: None = None,
    reduction: builtins.str = "mean", weight: Tensor | None = None) -> Tensor:
    """The absolute difference.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n\nweight: A factor for each element. The mean is then divided by their sum."""

def layer_norm(
    input: Tensor, normalized_shape: Sequence[builtins.int],
    weight: Tensor | None = None, bias: Tensor | None = None,
    eps: builtins.float = 1e-05) -> Tensor:
    """Normalises each sample over its last dimensions.\n\nnormalized_shape: The sizes of the last dimensions, over which the statistics are taken.\n\neps: What is added to the variance before its root is taken."""

def leaky_relu(
    input: Tensor, negative_slope: builtins.complex | Tensor = 0.01,
    inplace: builtins.bool = False) -> Tensor:
    """Scales the negative elements by `negative_slope`."""

def leaky_relu_(input: Tensor, negative_slope: builtins.complex | Tensor = 0.01) -> Tensor:
    """The in-place form of `leaky_relu`. Scales the negative elements by `negative_slope`."""

def linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`input @ weight.T + bias`."""

def log_softmax(input: Tensor, dim: builtins.int, dtype: _core.dtype | None = None) -> Tensor:
    """The logarithm of `softmax`, without underflow."""

def logsigmoid(input: Tensor) -> Tensor:
    """The logarithm of the logistic function, without underflow."""

def margin_ranking_loss(
    input1: Tensor, input2: Tensor, target: Tensor, margin: builtins.float = 0.0,
    size_average: None = None, reduce: None = None, reduction: builtins.str = "mean") -> Tensor:
    """Penalises pairs that are not ordered as the target's sign says, by at least `margin`.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`."""

def mish(input: Tensor, inplace: builtins.bool = False) -> Tensor:
    """`x * tanh(softplus(x))`."""

def mse_loss(
    input: Tensor, target: Tensor, size_average: None = None, reduce: None = None,
    reduction: builtins.str = "mean", weight: Tensor | None = None) -> Tensor:
    """The squared difference.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n\nweight: A factor for each element. The mean is then divided by their sum."""

def multi_margin_loss(
    input: Tensor, target: Tensor, p: builtins.int = 1, margin: builtins.float = 1.0,
    weight: Tensor | None = None, size_average: None = None, reduce: None = None,
    reduction: builtins.str = "mean") -> Tensor:
    """The hinge loss of the target class against each other class.\n\np: The power of each hinge, 1 or 2.\n\nmargin: How far the target's score must exceed another for no loss.\n\nweight: A factor for each class.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`."""

def multilabel_margin_loss(
    input: Tensor, target: Tensor, size_average: None = None, reduce: None = None,
    reduction: builtins.str = "mean") -> Tensor:
    """The hinge loss of several target classes, listed up to the first -1, against the others.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`."""

def nll_loss(
    input: Tensor, target: Tensor, weight: Tensor | None = None,
    size_average: None = None, ignore_index: builtins.int = -100, reduce: None = None,
    reduction: builtins.str = "mean") -> Tensor:
    """The negative of each target class's log-probability.\n\nweight: A factor for each class.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n\nignore_index: A class index whose targets add nothing to the loss, and are not counted in the mean."""

def normalize(
    input: Tensor, p: builtins.float = 2.0,
    dim: builtins.int | Sequence[builtins.int] | None = 1, eps: builtins.float = 1e-12) -> Tensor:
    """Scales the slices along `dim` to a `p`-norm of one.\n\neps: The least that a norm counts as, so that nothing is divided by zero."""

def one_hot(input: Tensor, num_classes: builtins.int = -1) -> Tensor:
    """A new last dimension that is one at each element's class and zero elsewhere.\n\nnum_classes: The size of the new dimension. With -1 it is one more than the largest class."""

def pad(
    input: Tensor, pad: Sequence[builtins.int], mode: builtins.str = "constant",
    value: builtins.float | None = None) -> Tensor:
    """Pads by \"constant\", \"reflect\", \"replicate\" or \"circular\". `pad` gives the amounts before and after, from the last dimension backwards.\n\nvalue: What the mode \"constant\" pads with, by default zero."""

def pairwise_distance(
    x1: Tensor, x2: Tensor, p: builtins.float = 2, eps: builtins.float = 1e-06,
    keepdim: builtins.bool = False) -> Tensor:
    """The `p`-norm distance between matching rows.\n\neps: What is added to each difference.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def pdist(input: Tensor, p: builtins.float = 2) -> Tensor:
    """The `p`-norm distance between each pair of rows."""

def pixel_shuffle(input: Tensor, upscale_factor: builtins.int) -> Tensor:
    """Trades channels for height and width."""

def pixel_unshuffle(input: Tensor, downscale_factor: builtins.int) -> Tensor:
    """Trades height and width for channels."""

def poisson_nll_loss(
    input: Tensor, target: Tensor, log_input: builtins.bool = True,
    full: builtins.bool = False, size_average: None = None, eps: builtins.float = 1e-08,
    reduce: None = None, reduction: builtins.str = "mean") -> Tensor:
    """The negative log-likelihood of counts under Poisson rates.\n\nlog_input: Whether the input is the logarithm of the rate.\n\nfull: Whether to add Stirling's approximation of `log(target!)`.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n\neps: What is added to the rate before its logarithm is taken, without `log_input`."""

def prelu(input: Tensor, weight: Tensor) -> Tensor:
    """Scales the negative elements by a learnt `weight`, one in all or one a channel."""

def relu(input: Tensor, inplace: builtins.bool = False) -> Tensor:
    """Zeroes the negative elements."""

def relu6(input: Tensor, inplace: builtins.bool = False) -> Tensor:
    """Clamps to the range from 0 to 6."""

def relu_(input: Tensor) -> Tensor:
    """The in-place form of `relu`. Zeroes the negative elements."""

def rms_norm(
    input: Tensor, normalized_shape: Sequence[builtins.int],
    weight: Tensor | None = None, eps: builtins.float | None = None) -> Tensor:
    """Divides each sample by its root mean square over the last dimensions.\n\nnormalized_shape: The sizes of the last dimensions, over which the statistics are taken.\n\neps: What is added to the mean square. By default it is the machine epsilon."""

def rrelu(
    input: Tensor, lower: builtins.complex | Tensor = 0.125,
    upper: builtins.complex | Tensor = 0.3333333333333333,
    training: builtins.bool = False, inplace: builtins.bool = False) -> Tensor:
    """Scales the negative elements by random slopes in training, and otherwise by their mean.\n\nlower, upper: The range from which the slopes are drawn.\n\ntraining: Whether each slope is drawn at random."""

def rrelu_(
    input: Tensor, lower: builtins.complex | Tensor = 0.125,
    upper: builtins.complex | Tensor = 0.3333333333333333,
    training: builtins.bool = False) -> Tensor:
    """The in-place form of `rrelu`. Scales the negative elements by random slopes in training, and otherwise by their mean.\n\nlower, upper: The range from which the slopes are drawn.\n\ntraining: Whether each slope is drawn at random."""

def scaled_dot_product_attention(
    query: Tensor, key: Tensor, value: Tensor, attn_mask: Tensor | None = None,
    dropout_p: builtins.float = 0.0, is_causal: builtins.bool = False, *,
    scale: builtins.float | None = None, enable_gqa: builtins.bool = False) -> Tensor:
    """`softmax(query @ key.mT * scale + attn_mask) @ value`. `scale` defaults to one over the root of the head size.\n\nattn_mask: Numbers to add to the scores, or booleans that are true where a query may see a key.\n\ndropout_p: The probability with which each attention weight is dropped, in or out of training.\n\nis_causal: Whether query `i` sees only the keys up to `i`.\n\nenable_gqa: Whether several heads of `query` may share each head of `key` and `value`."""

def selu(input: Tensor, inplace: builtins.bool = False) -> Tensor:
    """The ELU with the constants that keep activations normalised."""

def selu_(input: Tensor) -> Tensor:
    """The in-place form of `selu`. The ELU with the constants that keep activations normalised."""

def sigmoid(input: Tensor, inplace: builtins.bool = False) -> Tensor:
    """The logistic function, `1 / (1 + exp(-x))`."""

def silu(input: Tensor, inplace: builtins.bool = False) -> Tensor:
    """`x * sigmoid(x)`."""

def smooth_l1_loss(
    input: Tensor, target: Tensor, size_average: None = None, reduce: None = None,
    reduction: builtins.str = "mean", beta: builtins.float = 1.0) -> Tensor:
    """The absolute difference, rounded into a parabola within `beta` of zero.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`."""

def soft_margin_loss(
    input: Tensor, target: Tensor, size_average: None = None, reduce: None = None,
    reduction: builtins.str = "mean") -> Tensor:
    """The logistic loss for targets of -1 and 1.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`."""

def softmax(input: Tensor, dim: builtins.int, dtype: _core.dtype | None = None) -> Tensor:
    """Rescales the slices along `dim` so that each sums to one."""

def softmin(input: Tensor, dim: builtins.int, dtype: _core.dtype | None = None) -> Tensor:
    """The softmax of the negated input."""

def softplus(
    input: Tensor, beta: builtins.complex | Tensor = 1,
    threshold: builtins.complex | Tensor = 20) -> Tensor:
    """`log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`.\n\nbeta: How sharp the bend at zero is.\n\nthreshold: The value of `beta * x` above which the result is `x`."""

def softshrink(input: Tensor, lambd: builtins.complex | Tensor = 0.5) -> Tensor:
    """Moves each element towards zero by `lambd`, and no further."""

def softsign(input: Tensor) -> Tensor:
    """`x / (1 + abs(x))`."""

def squared_relu(x: Tensor) -> Tensor:
    """The square of each element's positive part."""

def tanh(input: Tensor, inplace: builtins.bool = False) -> Tensor:
    """The hyperbolic tangent."""

def tanhshrink(input: Tensor) -> Tensor:
    """`x - tanh(x)`."""

def threshold(
    input: Tensor, threshold: builtins.complex | Tensor,
    value: builtins.complex | Tensor, inplace: builtins.bool = False) -> Tensor:
    """Replaces the elements that are at most `threshold` with `value`."""

def threshold_(
    input: Tensor, threshold: builtins.complex | Tensor,
    value: builtins.complex | Tensor) -> Tensor:
    """The in-place form of `threshold`. Replaces the elements that are at most `threshold` with `value`."""

def triplet_margin_loss(
    anchor: Tensor, positive: Tensor, negative: Tensor, margin: builtins.float = 1.0,
    p: builtins.float = 2.0, eps: builtins.float = 1e-06, swap: builtins.bool = False,
    size_average: None = None, reduce: None = None, reduction: builtins.str = "mean") -> Tensor:
    """Penalises an anchor that is not nearer to `positive` than to `negative` by `margin`.\n\np: The `p` of the `p`-norm that measures the distances.\n\neps: What is added to each difference.\n\nswap: Whether the distance from `positive` to `negative` is used where it is less than the anchor's.\n\nsize_average, reduce: Only Python has these, and they must be `None`. Use `reduction`."""

def unfold(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    dilation: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    stride: builtins.int | Sequence[builtins.int] = 1) -> Tensor:
    """Copies each patch of a batch of images into a column.\n\ndilation: The distance between the kernel's elements."""

