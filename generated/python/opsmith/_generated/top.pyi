# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "_dirichlet_grad", "_foreach_add", "_foreach_add_", "_foreach_addcdiv", "_foreach_addcdiv_",
    "_foreach_addcmul", "_foreach_addcmul_", "_foreach_copy_", "_foreach_div", "_foreach_div_",
    "_foreach_lerp", "_foreach_lerp_", "_foreach_maximum", "_foreach_maximum_", "_foreach_mul",
    "_foreach_mul_", "_foreach_neg", "_foreach_neg_", "_foreach_norm", "_foreach_sqrt",
    "_foreach_sqrt_", "_foreach_sub", "_foreach_sub_", "_foreach_zero_", "_fused_adam_",
    "_fused_adamw_", "_sample_dirichlet", "_standard_gamma", "abs", "abs_", "absolute", "acos",
    "acos_", "acosh", "acosh_", "adam_step_", "adaptive_avg_pool1d", "adaptive_max_pool1d", "add",
    "addbmm", "addcdiv", "addcmul", "addmm", "addmv", "addmv_", "addr", "adjoint", "alias_copy",
    "all", "allclose", "amax", "amin", "aminmax", "angle", "any", "arange", "arccos", "arccos_",
    "arccosh", "arccosh_", "arcsin", "arcsin_", "arcsinh", "arcsinh_", "arctan", "arctan2",
    "arctan_", "arctanh", "arctanh_", "argmax", "argmin", "argsort", "argwhere", "as_strided",
    "as_strided_", "as_strided_copy", "as_strided_scatter", "asin", "asin_", "asinh", "asinh_",
    "atan", "atan2", "atan_", "atanh", "atanh_", "atleast_1d", "atleast_2d", "atleast_3d",
    "avg_pool1d", "baddbmm", "bartlett_window", "bernoulli", "bilinear", "bincount", "binomial",
    "bitwise_and", "bitwise_left_shift", "bitwise_not", "bitwise_or", "bitwise_right_shift",
    "bitwise_xor", "blackman_window", "block_diag", "bmm", "broadcast_tensors", "broadcast_to",
    "bucketize", "can_cast", "cartesian_prod", "cat", "cdist", "ceil", "ceil_", "celu", "celu_",
    "channel_shuffle", "cholesky", "cholesky_inverse", "cholesky_solve", "chunk", "clamp", "clamp_",
    "clamp_max", "clamp_max_", "clamp_min", "clamp_min_", "clear_autocast_cache", "clip", "clip_",
    "clone", "column_stack", "combinations", "complex", "concat", "concatenate", "conj",
    "conj_physical", "conj_physical_", "constant_pad_nd", "conv1d", "conv2d", "conv3d",
    "conv_transpose1d", "conv_transpose2d", "conv_transpose3d", "copysign", "corrcoef", "cos",
    "cos_", "cosh", "cosh_", "cosine_similarity", "count_nonzero", "cov", "cross", "cummax",
    "cummin", "cumprod", "cumsum", "cumulative_trapezoid", "deg2rad", "deg2rad_", "det", "detach",
    "detach_", "detach_copy", "diag", "diag_embed", "diagflat", "diagonal", "diagonal_copy",
    "diagonal_scatter", "diff", "digamma", "dist", "div", "divide", "dot", "dropout", "dsplit",
    "dstack", "einsum", "embedding", "embedding_renorm_", "empty", "empty_like", "empty_permuted",
    "empty_strided", "eq", "equal", "erf", "erf_", "erfc", "erfc_", "erfinv", "exp", "exp2",
    "exp2_", "exp_", "expand_copy", "expm1", "expm1_", "eye", "fill", "fill_", "fix", "fix_",
    "flatten", "flip", "fliplr", "flipud", "float_power", "floor", "floor_", "floor_divide", "fmax",
    "fmin", "fmod", "frac", "frac_", "frexp", "full", "full_like", "gather", "gcd", "gcd_", "ge",
    "geqrf", "ger", "get_autocast_dtype", "get_default_dtype", "get_float32_matmul_precision",
    "get_num_threads", "gradient", "greater", "greater_equal", "grid_sampler_2d", "grid_sampler_3d",
    "group_norm", "gru", "gru_cell", "gt", "hamming_window", "hann_window", "hardshrink",
    "hash_tensor", "heaviside", "histc", "histogram", "histogramdd", "hsplit", "hstack", "hypot",
    "i0", "i0_", "igamma", "igammac", "imag", "index_add", "index_copy", "index_fill", "index_put",
    "index_put_", "index_reduce", "index_select", "inner", "inverse", "is_anomaly_enabled",
    "is_autocast_cache_enabled", "is_autocast_enabled", "is_complex", "is_conj",
    "is_floating_point", "is_grad_enabled", "is_inference", "is_inference_mode_enabled", "is_neg",
    "is_nonzero", "is_same_size", "is_signed", "isclose", "isfinite", "isin", "isinf", "isnan",
    "isneginf", "isposinf", "isreal", "istft", "kaiser_window", "kron", "kthvalue", "layer_norm",
    "lcm", "lcm_", "ldexp", "ldexp_", "le", "lerp", "less", "less_equal", "lgamma", "linspace",
    "log", "log10", "log10_", "log1p", "log1p_", "log2", "log2_", "log_", "log_softmax",
    "logaddexp", "logaddexp2", "logcumsumexp", "logdet", "logical_and", "logical_not", "logical_or",
    "logical_xor", "logit", "logit_", "logspace", "logsumexp", "lstm", "lstm_cell", "lt",
    "lu_solve", "lu_unpack", "malloc_trim", "masked_fill", "masked_scatter", "masked_select",
    "matmul", "matrix_exp", "matrix_power", "max", "max_pool1d", "max_pool2d", "max_pool3d",
    "maximum", "mean", "median", "meshgrid", "min", "minimum", "mm", "mode", "moveaxis", "movedim",
    "msort", "mul", "multinomial", "multiply", "mv", "mvlgamma", "nan_to_num", "nan_to_num_",
    "nanmean", "nanmedian", "nanquantile", "nansum", "narrow", "narrow_copy", "native_layer_norm",
    "ne", "neg", "neg_", "negative", "negative_", "nextafter", "nonzero_static", "normal",
    "not_equal", "numel", "ones", "ones_like", "orgqr", "ormqr", "outer", "pairwise_distance",
    "pdist", "permute", "permute_copy", "pinverse", "pixel_shuffle", "pixel_unshuffle", "poisson",
    "polar", "polygamma", "positive", "pow", "prelu", "prod", "promote_types", "put", "qr",
    "quantile", "rad2deg", "rad2deg_", "rand", "rand_like", "randint", "randint_like", "randn",
    "randn_like", "randperm", "ravel", "real", "reciprocal", "reciprocal_", "relu", "relu_",
    "remainder", "renorm", "repeat_interleave", "reshape", "resize_as_", "resolve_conj",
    "resolve_neg", "result_type", "rms_norm", "rnn_relu", "rnn_relu_cell", "rnn_tanh",
    "rnn_tanh_cell", "roll", "rot90", "round", "round_", "row_stack", "rrelu", "rrelu_", "rsqrt",
    "rsqrt_", "rsub", "scalar_tensor", "scatter", "scatter_add", "scatter_reduce", "searchsorted",
    "select", "select_copy", "select_scatter", "selu", "selu_", "set_autocast_cache_enabled",
    "set_autocast_dtype", "set_autocast_enabled", "set_default_dtype",
    "set_float32_matmul_precision", "set_flush_denormal", "set_num_threads", "sgn", "sigmoid",
    "sigmoid_", "sign", "signbit", "sin", "sin_", "sinc", "sinc_", "sinh", "sinh_", "slice_copy",
    "slice_scatter", "slogdet", "softmax", "sort", "split", "split_copy", "split_with_sizes",
    "split_with_sizes_copy", "spmm", "sqrt", "sqrt_", "square", "square_", "squeeze",
    "squeeze_copy", "stack", "std", "std_mean", "stft", "sub", "subtract", "sum", "svd", "swapaxes",
    "swapdims", "t", "t_copy", "take", "take_along_dim", "tan", "tan_", "tanh", "tanh_",
    "tensor_split", "threshold", "threshold_", "tile", "topk", "trace", "transpose",
    "transpose_copy", "trapezoid", "trapz", "triangular_solve", "tril", "tril_indices", "triu",
    "triu_indices", "true_divide", "trunc", "trunc_", "unbind", "unbind_copy", "unflatten",
    "unfold_copy", "unsafe_chunk", "unsafe_split", "unsqueeze", "unsqueeze_copy", "vander", "var",
    "var_mean", "vdot", "view_as_complex", "view_as_complex_copy", "view_as_real",
    "view_as_real_copy", "view_copy", "vsplit", "vstack", "where", "xlogy", "xlogy_", "zero_",
    "zeros", "zeros_like"]

def _dirichlet_grad(
    x: Tensor, alpha: Tensor, total: Tensor, *, out: Tensor | None = None) -> Tensor:
    """How each part `x` of a Dirichlet vector moves with its concentration `alpha`, over `1 - x`. `total` is the sum of the concentrations."""

@overload
def _foreach_add(input: Sequence[Tensor], scalar: builtins.complex | Tensor) -> tuple[Tensor, ...]:
    """Adds a number, or `alpha` times its partner, to each tensor."""
@overload
def _foreach_add(
    input: Sequence[Tensor], other: Sequence[Tensor], *,
    alpha: builtins.complex | Tensor = 1) -> tuple[Tensor, ...]:
    """Adds a number, or `alpha` times its partner, to each tensor."""

@overload
def _foreach_add_(input: Sequence[Tensor], scalar: builtins.complex | Tensor) -> None:
    """Adds a number, or `alpha` times its partner, to each tensor. It works in place."""
@overload
def _foreach_add_(
    input: Sequence[Tensor], other: Sequence[Tensor], *,
    alpha: builtins.complex | Tensor = 1) -> None:
    """Adds a number, or `alpha` times its partner, to each tensor. It works in place."""

def _foreach_addcdiv(
    input: Sequence[Tensor], tensor1: Sequence[Tensor],
    tensor2: Sequence[Tensor], value: builtins.complex | Tensor = 1) -> tuple[Tensor, ...]:
    """Adds `value * tensor1 / tensor2` to each tensor."""

def _foreach_addcdiv_(
    input: Sequence[Tensor], tensor1: Sequence[Tensor], tensor2: Sequence[Tensor],
    value: builtins.complex | Tensor = 1) -> None:
    """Adds `value * tensor1 / tensor2` to each tensor. It works in place."""

def _foreach_addcmul(
    input: Sequence[Tensor], tensor1: Sequence[Tensor],
    tensor2: Sequence[Tensor], value: builtins.complex | Tensor = 1) -> tuple[Tensor, ...]:
    """Adds `value * tensor1 * tensor2` to each tensor."""

def _foreach_addcmul_(
    input: Sequence[Tensor], tensor1: Sequence[Tensor], tensor2: Sequence[Tensor],
    value: builtins.complex | Tensor = 1) -> None:
    """Adds `value * tensor1 * tensor2` to each tensor. It works in place."""

def _foreach_copy_(
    input: Sequence[Tensor], src: Sequence[Tensor], non_blocking: builtins.bool = False) -> None:
    """Overwrites each tensor with its partner.\n\nnon_blocking: Whether a copy to or from a GPU may return before it has ended."""

@overload
def _foreach_div(input: Sequence[Tensor], scalar: builtins.complex | Tensor) -> tuple[Tensor, ...]:
    """Divides each tensor by a number, or by its partner."""
@overload
def _foreach_div(input: Sequence[Tensor], other: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Divides each tensor by a number, or by its partner."""

@overload
def _foreach_div_(input: Sequence[Tensor], scalar: builtins.complex | Tensor) -> None:
    """Divides each tensor by a number, or by its partner. It works in place."""
@overload
def _foreach_div_(input: Sequence[Tensor], other: Sequence[Tensor]) -> None:
    """Divides each tensor by a number, or by its partner. It works in place."""

def _foreach_lerp(
    input: Sequence[Tensor], tensors1: Sequence[Tensor],
    weight: builtins.complex | Tensor) -> tuple[Tensor, ...]:
    """Moves each tensor towards its partner by the fraction `weight`.\n\ntensors1: The partners."""

def _foreach_lerp_(
    input: Sequence[Tensor], tensors1: Sequence[Tensor], weight: builtins.complex | Tensor) -> None:
    """Moves each tensor towards its partner by the fraction `weight`. It works in place.\n\ntensors1: The partners."""

@overload
def _foreach_maximum(
    input: Sequence[Tensor], scalar: builtins.complex | Tensor) -> tuple[Tensor, ...]:
    """Raises each tensor to at least a number, or its partner."""
@overload
def _foreach_maximum(input: Sequence[Tensor], other: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Raises each tensor to at least a number, or its partner."""

@overload
def _foreach_maximum_(input: Sequence[Tensor], scalar: builtins.complex | Tensor) -> None:
    """Raises each tensor to at least a number, or its partner. It works in place."""
@overload
def _foreach_maximum_(input: Sequence[Tensor], other: Sequence[Tensor]) -> None:
    """Raises each tensor to at least a number, or its partner. It works in place."""

@overload
def _foreach_mul(input: Sequence[Tensor], scalar: builtins.complex | Tensor) -> tuple[Tensor, ...]:
    """Multiplies each tensor by a number, or by its partner."""
@overload
def _foreach_mul(input: Sequence[Tensor], other: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Multiplies each tensor by a number, or by its partner."""

@overload
def _foreach_mul_(input: Sequence[Tensor], scalar: builtins.complex | Tensor) -> None:
    """Multiplies each tensor by a number, or by its partner. It works in place."""
@overload
def _foreach_mul_(input: Sequence[Tensor], other: Sequence[Tensor]) -> None:
    """Multiplies each tensor by a number, or by its partner. It works in place."""

def _foreach_neg(input: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Flips the sign of each tensor."""

def _foreach_neg_(input: Sequence[Tensor]) -> None:
    """Flips the sign of each tensor. It works in place."""

def _foreach_norm(
    input: Sequence[Tensor], ord: builtins.complex | Tensor = 2,
    dtype: _core.dtype | None = None) -> tuple[Tensor, ...]:
    """The `ord`-norm of each tensor."""

def _foreach_sqrt(input: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """The square root of each tensor."""

def _foreach_sqrt_(input: Sequence[Tensor]) -> None:
    """The square root of each tensor. It works in place."""

@overload
def _foreach_sub(input: Sequence[Tensor], scalar: builtins.complex | Tensor) -> tuple[Tensor, ...]:
    """Subtracts a number, or `alpha` times its partner, from each tensor."""
@overload
def _foreach_sub(
    input: Sequence[Tensor], other: Sequence[Tensor], *,
    alpha: builtins.complex | Tensor = 1) -> tuple[Tensor, ...]:
    """Subtracts a number, or `alpha` times its partner, from each tensor."""

@overload
def _foreach_sub_(input: Sequence[Tensor], scalar: builtins.complex | Tensor) -> None:
    """Subtracts a number, or `alpha` times its partner, from each tensor. It works in place."""
@overload
def _foreach_sub_(
    input: Sequence[Tensor], other: Sequence[Tensor], *,
    alpha: builtins.complex | Tensor = 1) -> None:
    """Subtracts a number, or `alpha` times its partner, from each tensor. It works in place."""

def _foreach_zero_(input: Sequence[Tensor]) -> None:
    """Sets each tensor to zero."""

def _fused_adam_(
    input: Sequence[Tensor], grads: Sequence[Tensor], exp_avgs: Sequence[Tensor],
    exp_avg_sqs: Sequence[Tensor], max_exp_avg_sqs: Sequence[Tensor],
    state_steps: Sequence[Tensor], *, lr: builtins.float, beta1: builtins.float,
    beta2: builtins.float, weight_decay: builtins.float, eps: builtins.float,
    amsgrad: builtins.bool, maximize: builtins.bool, grad_scale: Tensor | None = None,
    found_inf: Tensor | None = None) -> None:
    """One Adam update of all the parameters, in one pass over memory. The steps count from one and are not advanced.\n\nexp_avgs: The running mean of the gradient, which is updated.\n\nexp_avg_sqs: The running mean of the gradient's square, which is updated.\n\nmax_exp_avg_sqs: The largest of those so far. Without `amsgrad` it is an empty list.\n\nstate_steps: The number of this step for each parameter, as a float32 tensor of one element.\n\nbeta1: The share of the gradient's running mean that each step keeps.\n\nbeta2: The share of the running mean square that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\namsgrad: Whether to use the largest mean square so far.\n\nmaximize: Whether to climb the gradient.\n\ngrad_scale: A factor that the gradients are first divided by.\n\nfound_inf: A float32 tensor of one element. If it is one, the update is skipped."""

def _fused_adamw_(
    input: Sequence[Tensor], grads: Sequence[Tensor], exp_avgs: Sequence[Tensor],
    exp_avg_sqs: Sequence[Tensor], max_exp_avg_sqs: Sequence[Tensor],
    state_steps: Sequence[Tensor], *, lr: builtins.float, beta1: builtins.float,
    beta2: builtins.float, weight_decay: builtins.float, eps: builtins.float,
    amsgrad: builtins.bool, maximize: builtins.bool, grad_scale: Tensor | None = None,
    found_inf: Tensor | None = None) -> None:
    """One AdamW update of all the parameters, in one pass over memory. The steps count from one and are not advanced.\n\nexp_avgs: The running mean of the gradient, which is updated.\n\nexp_avg_sqs: The running mean of the gradient's square, which is updated.\n\nmax_exp_avg_sqs: The largest of those so far. Without `amsgrad` it is an empty list.\n\nstate_steps: The number of this step for each parameter, as a float32 tensor of one element.\n\nbeta1: The share of the gradient's running mean that each step keeps.\n\nbeta2: The share of the running mean square that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\namsgrad: Whether to use the largest mean square so far.\n\nmaximize: Whether to climb the gradient.\n\ngrad_scale: A factor that the gradients are first divided by.\n\nfound_inf: A float32 tensor of one element. If it is one, the update is skipped."""

def _sample_dirichlet(
    input: Tensor, generator: Generator | None = None, *, out: Tensor | None = None) -> Tensor:
    """Dirichlet vectors, with the concentrations along the input's last dimension."""

def _standard_gamma(
    input: Tensor, generator: Generator | None = None, *, out: Tensor | None = None) -> Tensor:
    """Gamma numbers of scale one with the shapes in the input, through which gradients flow."""

def abs(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The absolute value, or a complex number's magnitude."""

def abs_(input: Tensor) -> Tensor:
    """The in-place form of `abs`. The absolute value, or a complex number's magnitude."""

def absolute(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The absolute value, or a complex number's magnitude."""

def acos(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse cosine."""

def acos_(input: Tensor) -> Tensor:
    """The in-place form of `acos`. The inverse cosine."""

def acosh(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse hyperbolic cosine."""

def acosh_(input: Tensor) -> Tensor:
    """The in-place form of `acosh`. The inverse hyperbolic cosine."""

@overload
def adam_step_(
    input: Tensor, grad: Tensor, exp_avg: Tensor, exp_avg_sq: Tensor, lr: builtins.float,
    step: builtins.int, beta1: builtins.float = 0.9, beta2: builtins.float = 0.999,
    eps: builtins.float = 1e-08, weight_decay: builtins.float = 0.0,
    decoupled_weight_decay: builtins.bool = False) -> None:
    """One Adam update of one parameter, or AdamW with `decoupled_weight_decay`. `step` counts from one.\n\nexp_avg: The running mean of the gradient, which is updated.\n\nexp_avg_sq: The running mean of the gradient's square, which is updated.\n\nbeta1: The share of the gradient's running mean that each step keeps.\n\nbeta2: The share of the running mean square that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\ndecoupled_weight_decay: Whether weight decay shrinks the parameters directly, apart from the gradient."""
@overload
def adam_step_(
    input: Sequence[Tensor], grads: Sequence[Tensor], exp_avgs: Sequence[Tensor],
    exp_avg_sqs: Sequence[Tensor], lrs: Sequence[builtins.float], step: builtins.int,
    beta1: builtins.float = 0.9, beta2: builtins.float = 0.999,
    eps: builtins.float = 1e-08, weight_decay: builtins.float = 0.0,
    decoupled_weight_decay: builtins.bool = False) -> None:
    """Given lists, it updates each parameter with a learning rate of its own.\n\nexp_avgs: The running mean of the gradient, which is updated.\n\nexp_avg_sqs: The running mean of the gradient's square, which is updated.\n\nbeta1: The share of the gradient's running mean that each step keeps.\n\nbeta2: The share of the running mean square that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\ndecoupled_weight_decay: Whether weight decay shrinks the parameters directly, apart from the gradient."""

def adaptive_avg_pool1d(
    input: Tensor, output_size: builtins.int | Sequence[builtins.int], *,
    out: Tensor | None = None) -> Tensor:
    """Averages one dimension down to `output_size`."""

def adaptive_max_pool1d(
    input: Tensor, output_size: builtins.int | Sequence[builtins.int], *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """Max-pools one dimension down to `output_size`, and gives where each value was."""

@overload
def add(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    alpha: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """Adds `alpha` times `other` to the input."""
@overload
def add(
    input: Tensor, other: builtins.complex | Tensor, *,
    alpha: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """Adds `alpha` times `other` to the input."""

def addbmm(
    input: Tensor, batch1: Tensor, batch2: Tensor, *,
    beta: builtins.complex | Tensor = 1, alpha: builtins.complex | Tensor = 1,
    out: Tensor | None = None) -> Tensor:
    """`beta * input` plus `alpha` times the sum of a batch of matrix products."""

def addcdiv(
    input: Tensor, tensor1: Tensor, tensor2: Tensor, *,
    value: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """Adds `value * tensor1 / tensor2` to the input."""

def addcmul(
    input: Tensor, tensor1: Tensor, tensor2: Tensor, *,
    value: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """Adds `value * tensor1 * tensor2` to the input."""

def addmm(
    input: Tensor, mat1: Tensor, mat2: Tensor, *, beta: builtins.complex | Tensor = 1,
    alpha: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """`beta * input + alpha * (mat1 @ mat2)`."""

def addmv(
    input: Tensor, mat: Tensor, vec: Tensor, *, beta: builtins.complex | Tensor = 1,
    alpha: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """`beta * input + alpha * (mat @ vec)`."""

def addmv_(
    input: Tensor, mat: Tensor, vec: Tensor, *, beta: builtins.complex | Tensor = 1,
    alpha: builtins.complex | Tensor = 1) -> Tensor:
    """The in-place form of `addmv`. `beta * input + alpha * (mat @ vec)`."""

def addr(
    input: Tensor, vec1: Tensor, vec2: Tensor, *, beta: builtins.complex | Tensor = 1,
    alpha: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """`beta * input + alpha * outer(vec1, vec2)`."""

def adjoint(input: Tensor) -> Tensor:
    """Swaps the last two dimensions and conjugates."""

def alias_copy(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """A copy of the whole tensor."""

@overload
def all(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether every element is non-zero, overall or along `dim`."""
@overload
def all(
    input: Tensor, dim: builtins.int, keepdim: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """Whether every element is non-zero, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
@overload
def all(
    input: Tensor, dim: Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """Whether every element is non-zero, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def allclose(
    input: Tensor, other: Tensor, rtol: builtins.float = 1e-05,
    atol: builtins.float = 1e-08, equal_nan: builtins.bool = False) -> builtins.bool:
    """Whether every element is within `atol + rtol * abs(other)` of `other`.\n\nequal_nan: Whether two NaNs count as close."""

def amax(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """The largest values along `dim`, without indices. Ties share the gradient.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def amin(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """The smallest values along `dim`, without indices. Ties share the gradient.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def aminmax(
    input: Tensor, *, dim: builtins.int | None = None,
    keepdim: builtins.bool = False, out: Sequence[Tensor] | None = None) -> return_types.aminmax:
    """The smallest and the largest values in one pass.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def angle(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Each number's angle in radians."""

@overload
def any(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether some element is non-zero, overall or along `dim`."""
@overload
def any(
    input: Tensor, dim: builtins.int, keepdim: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """Whether some element is non-zero, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
@overload
def any(
    input: Tensor, dim: Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """Whether some element is non-zero, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def arange(
    end: builtins.complex | Tensor, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The values from `start`, or zero, up to but not including `end`, in steps of `step`.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def arange(
    start: builtins.complex | Tensor, end: builtins.complex | Tensor,
    step: builtins.complex | Tensor = 1, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The values from `start`, or zero, up to but not including `end`, in steps of `step`.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def arccos(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse cosine."""

def arccos_(input: Tensor) -> Tensor:
    """The in-place form of `acos`. The inverse cosine."""

def arccosh(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse hyperbolic cosine."""

def arccosh_(input: Tensor) -> Tensor:
    """The in-place form of `acosh`. The inverse hyperbolic cosine."""

def arcsin(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse sine."""

def arcsin_(input: Tensor) -> Tensor:
    """The in-place form of `asin`. The inverse sine."""

def arcsinh(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse hyperbolic sine."""

def arcsinh_(input: Tensor) -> Tensor:
    """The in-place form of `asinh`. The inverse hyperbolic sine."""

def arctan(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse tangent."""

def arctan2(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The angle of the point with y from the input and x from `other`."""

def arctan_(input: Tensor) -> Tensor:
    """The in-place form of `atan`. The inverse tangent."""

def arctanh(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse hyperbolic tangent."""

def arctanh_(input: Tensor) -> Tensor:
    """The in-place form of `atanh`. The inverse hyperbolic tangent."""

def argmax(
    input: Tensor, dim: builtins.int | None = None, keepdim: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """The index of the first largest element, in the flattened tensor or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def argmin(
    input: Tensor, dim: builtins.int | None = None, keepdim: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """The index of the first smallest element, in the flattened tensor or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def argsort(
    input: Tensor, dim: builtins.int = -1, descending: builtins.bool = False, *,
    stable: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """The indices that would sort along `dim`.\n\nstable: Whether equal values keep their order."""

def argwhere(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The indices of the non-zero elements, one element a row."""

def as_strided(
    input: Tensor, size: Sequence[builtins.int], stride: Sequence[builtins.int],
    storage_offset: builtins.int | None = None) -> Tensor:
    """Any view of the storage, by its sizes, strides and offset.\n\nstride: For each dimension, how many elements apart its neighbours lie in the storage.\n\nstorage_offset: Where the first element lies in the storage, by default where the input's does."""

def as_strided_(
    input: Tensor, size: Sequence[builtins.int], stride: Sequence[builtins.int],
    storage_offset: builtins.int | None = None) -> Tensor:
    """The in-place form of `as_strided`. Any view of the storage, by its sizes, strides and offset.\n\nstride: For each dimension, how many elements apart its neighbours lie in the storage.\n\nstorage_offset: Where the first element lies in the storage, by default where the input's does."""

def as_strided_copy(
    input: Tensor, size: Sequence[builtins.int], stride: Sequence[builtins.int],
    storage_offset: builtins.int | None = None, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `as_strided` gives.\n\nstride: For each dimension, how many elements apart its neighbours lie in the storage.\n\nstorage_offset: Where the first element lies in the storage, by default where the input's does."""

def as_strided_scatter(
    input: Tensor, src: Tensor, size: Sequence[builtins.int],
    stride: Sequence[builtins.int], storage_offset: builtins.int | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """A copy of the input with `src` in the view that `as_strided` would give.\n\nstride: For each dimension, how many elements apart its neighbours lie in the storage.\n\nstorage_offset: Where the first element lies in the storage, by default where the input's does."""

def asin(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse sine."""

def asin_(input: Tensor) -> Tensor:
    """The in-place form of `asin`. The inverse sine."""

def asinh(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse hyperbolic sine."""

def asinh_(input: Tensor) -> Tensor:
    """The in-place form of `asinh`. The inverse hyperbolic sine."""

def atan(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse tangent."""

def atan2(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The angle of the point with y from the input and x from `other`."""

def atan_(input: Tensor) -> Tensor:
    """The in-place form of `atan`. The inverse tangent."""

def atanh(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse hyperbolic tangent."""

def atanh_(input: Tensor) -> Tensor:
    """The in-place form of `atanh`. The inverse hyperbolic tangent."""

@overload
def atleast_1d(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Gives each tensor at least one dimension."""
@overload
def atleast_1d(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Gives each tensor at least one dimension."""
@overload
def atleast_1d(*tensors: Tensor) -> tuple[Tensor, ...]:
    """Gives each tensor at least one dimension."""

@overload
def atleast_2d(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Gives each tensor at least two dimensions."""
@overload
def atleast_2d(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Gives each tensor at least two dimensions."""
@overload
def atleast_2d(*tensors: Tensor) -> tuple[Tensor, ...]:
    """Gives each tensor at least two dimensions."""

@overload
def atleast_3d(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Gives each tensor at least three dimensions."""
@overload
def atleast_3d(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Gives each tensor at least three dimensions."""
@overload
def atleast_3d(*tensors: Tensor) -> tuple[Tensor, ...]:
    """Gives each tensor at least three dimensions."""

def avg_pool1d(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0, ceil_mode: builtins.bool = False,
    count_include_pad: builtins.bool = True, *, out: Tensor | None = None) -> Tensor:
    """The mean of each window along one dimension.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n\nceil_mode: Whether a last window that runs past the end is kept.\n\ncount_include_pad: Whether the padding counts towards the number that a sum is divided by."""

def baddbmm(
    input: Tensor, batch1: Tensor, batch2: Tensor, *,
    beta: builtins.complex | Tensor = 1, alpha: builtins.complex | Tensor = 1,
    out: Tensor | None = None) -> Tensor:
    """`beta * input + alpha * bmm(batch1, batch2)`."""

def bartlett_window(
    window_length: builtins.int, periodic: builtins.bool = True, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """A triangular window.\n\nperiodic: Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

@overload
def bernoulli(
    input: Tensor, *, generator: Generator | None = None, out: Tensor | None = None) -> Tensor:
    """Ones with the probabilities in the input, or with probability `p`, and zeros otherwise."""
@overload
def bernoulli(
    input: Tensor, p: builtins.float, *, generator: Generator | None = None,
    out: Tensor | None = None) -> Tensor:
    """Ones with the probabilities in the input, or with probability `p`, and zeros otherwise."""

def bilinear(
    input1: Tensor, input2: Tensor, weight: Tensor, bias: Tensor | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """`input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`."""

def bincount(
    input: Tensor, weights: Tensor | None = None, minlength: builtins.int = 0, *,
    out: Tensor | None = None) -> Tensor:
    """How often each non-negative integer occurs, or the sum of its `weights`.\n\nminlength: The least length of the result."""

def binomial(
    count: Tensor, prob: Tensor, generator: Generator | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """How many of `count` trials succeed, each with probability `prob`."""

@overload
def bitwise_and(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The bits that are set in both operands."""
@overload
def bitwise_and(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The bits that are set in both operands."""
@overload
def bitwise_and(
    input: builtins.complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The bits that are set in both operands."""

@overload
def bitwise_left_shift(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Shifts the bits left by `other` places."""
@overload
def bitwise_left_shift(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Shifts the bits left by `other` places."""
@overload
def bitwise_left_shift(
    input: builtins.complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Shifts the bits left by `other` places."""

def bitwise_not(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Flips every bit, or negates a boolean."""

@overload
def bitwise_or(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The bits that are set in either operand."""
@overload
def bitwise_or(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The bits that are set in either operand."""
@overload
def bitwise_or(
    input: builtins.complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The bits that are set in either operand."""

@overload
def bitwise_right_shift(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Shifts the bits right by `other` places, keeping the sign."""
@overload
def bitwise_right_shift(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Shifts the bits right by `other` places, keeping the sign."""
@overload
def bitwise_right_shift(
    input: builtins.complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Shifts the bits right by `other` places, keeping the sign."""

@overload
def bitwise_xor(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The bits that are set in exactly one operand."""
@overload
def bitwise_xor(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The bits that are set in exactly one operand."""
@overload
def bitwise_xor(
    input: builtins.complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The bits that are set in exactly one operand."""

def blackman_window(
    window_length: builtins.int, periodic: builtins.bool = True, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """A Blackman window.\n\nperiodic: Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

@overload
def block_diag(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor:
    """A matrix with the given matrices along its diagonal."""
@overload
def block_diag(*tensors: Tensor, out: Tensor | None = None) -> Tensor:
    """A matrix with the given matrices along its diagonal."""

def bmm(input: Tensor, mat2: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The products of two equal batches of matrices."""

@overload
def broadcast_tensors(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Expands all the tensors to their common shape."""
@overload
def broadcast_tensors(*tensors: Tensor) -> tuple[Tensor, ...]:
    """Expands all the tensors to their common shape."""

def broadcast_to(input: Tensor, size: Sequence[builtins.int]) -> Tensor:
    """Expands to `size` by the rules of broadcasting."""

@overload
def bucketize(
    input: Tensor, boundaries: Tensor, *, out_int32: builtins.bool = False,
    right: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """The bucket between sorted `boundaries` in which each value falls.\n\nout_int32: Whether the result is int32. If not, it is int64.\n\nright: Whether a value goes after the items that equal it. If not, it goes before them."""
@overload
def bucketize(
    input: builtins.complex | Tensor, boundaries: Tensor, *,
    out_int32: builtins.bool = False, right: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The bucket between sorted `boundaries` in which each value falls.\n\nout_int32: Whether the result is int32. If not, it is int64.\n\nright: Whether a value goes after the items that equal it. If not, it goes before them."""

def can_cast(from_: _core.dtype, to: _core.dtype) -> builtins.bool:
    """Whether type promotion allows a result of one dtype to be stored as another."""

@overload
def cartesian_prod(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor:
    """Every choice of one element from each vector, one choice a row."""
@overload
def cartesian_prod(*tensors: Tensor, out: Tensor | None = None) -> Tensor:
    """Every choice of one element from each vector, one choice a row."""

def cat(tensors: Sequence[Tensor], dim: builtins.int = 0, *, out: Tensor | None = None) -> Tensor:
    """Joins tensors along an existing dimension."""

def cdist(
    x1: Tensor, x2: Tensor, p: builtins.float = 2.0,
    compute_mode: builtins.str = "use_mm_for_euclid_dist_if_necessary", *,
    out: Tensor | None = None) -> Tensor:
    """The `p`-norm distance from each row of `x1` to each row of `x2`.\n\ncompute_mode: Whether Euclidean distances come from a matrix product, which is faster and less exact."""

def ceil(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Rounds up to an integer."""

def ceil_(input: Tensor) -> Tensor:
    """The in-place form of `ceil`. Rounds up to an integer."""

def celu(
    input: Tensor, alpha: builtins.complex | Tensor = 1.0, *, out: Tensor | None = None) -> Tensor:
    """`alpha * (exp(x / alpha) - 1)` below zero, and `x` above it."""

def celu_(input: Tensor, alpha: builtins.complex | Tensor = 1.0) -> Tensor:
    """The in-place form of `celu`. `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it."""

def channel_shuffle(input: Tensor, groups: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """Interleaves the channels of `groups` groups."""

def cholesky(input: Tensor, upper: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """The triangular factor of a positive definite matrix. PyTorch prefers `linalg.cholesky`.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one."""

def cholesky_inverse(
    input: Tensor, upper: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """Inverts a matrix, given its Cholesky factor.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one."""

def cholesky_solve(
    input: Tensor, input2: Tensor, upper: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """Solves a system, given its matrix's Cholesky factor `input2`.\n\ninput: The right-hand sides, as columns.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one."""

def chunk(input: Tensor, chunks: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Cuts along `dim` into at most `chunks` pieces of equal size, but for the last."""

@overload
def clamp(
    input: Tensor, min: builtins.complex | Tensor | None = None,
    max: builtins.complex | Tensor | None = None, *, out: Tensor | None = None) -> Tensor:
    """Limits each element to the range from `min` to `max`."""
@overload
def clamp(
    input: Tensor, min: Tensor | None = None, max: Tensor | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Limits each element to the range from `min` to `max`."""

@overload
def clamp_(
    input: Tensor, min: builtins.complex | Tensor | None = None,
    max: builtins.complex | Tensor | None = None) -> Tensor:
    """The in-place form of `clamp`. Limits each element to the range from `min` to `max`."""
@overload
def clamp_(input: Tensor, min: Tensor | None = None, max: Tensor | None = None) -> Tensor:
    """The in-place form of `clamp`. Limits each element to the range from `min` to `max`."""

@overload
def clamp_max(
    input: Tensor, max: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Lowers each element to at most `max`."""
@overload
def clamp_max(input: Tensor, max: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Lowers each element to at most `max`."""

@overload
def clamp_max_(input: Tensor, max: builtins.complex | Tensor) -> Tensor:
    """The in-place form of `clamp_max`. Lowers each element to at most `max`."""
@overload
def clamp_max_(input: Tensor, max: Tensor) -> Tensor:
    """The in-place form of `clamp_max`. Lowers each element to at most `max`."""

@overload
def clamp_min(
    input: Tensor, min: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Raises each element to at least `min`."""
@overload
def clamp_min(input: Tensor, min: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Raises each element to at least `min`."""

@overload
def clamp_min_(input: Tensor, min: builtins.complex | Tensor) -> Tensor:
    """The in-place form of `clamp_min`. Raises each element to at least `min`."""
@overload
def clamp_min_(input: Tensor, min: Tensor) -> Tensor:
    """The in-place form of `clamp_min`. Raises each element to at least `min`."""

def clear_autocast_cache() -> None:
    """Drops the kept casts. Call it on leaving the outermost autocast region."""

@overload
def clip(
    input: Tensor, min: builtins.complex | Tensor | None = None,
    max: builtins.complex | Tensor | None = None, *, out: Tensor | None = None) -> Tensor:
    """Limits each element to the range from `min` to `max`."""
@overload
def clip(
    input: Tensor, min: Tensor | None = None, max: Tensor | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Limits each element to the range from `min` to `max`."""

@overload
def clip_(
    input: Tensor, min: builtins.complex | Tensor | None = None,
    max: builtins.complex | Tensor | None = None) -> Tensor:
    """The in-place form of `clamp`. Limits each element to the range from `min` to `max`."""
@overload
def clip_(input: Tensor, min: Tensor | None = None, max: Tensor | None = None) -> Tensor:
    """The in-place form of `clamp`. Limits each element to the range from `min` to `max`."""

def clone(
    input: Tensor, *, memory_format: memory_format | None = None,
    out: Tensor | None = None) -> Tensor:
    """A copy with memory of its own, through which gradients flow."""

def column_stack(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor:
    """Joins tensors side by side, with each vector as a column."""

def combinations(
    input: Tensor, r: builtins.int = 2, with_replacement: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """Every choice of `r` elements from a vector, one choice a row.\n\nwith_replacement: Whether a choice may have an element more than once."""

def complex(real: Tensor, imag: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Complex numbers from their real and imaginary parts."""

def concat(
    tensors: Sequence[Tensor], dim: builtins.int = 0, *, out: Tensor | None = None) -> Tensor:
    """Joins tensors along an existing dimension."""

def concatenate(
    tensors: Sequence[Tensor], dim: builtins.int = 0, *, out: Tensor | None = None) -> Tensor:
    """Joins tensors along an existing dimension."""

def conj(input: Tensor) -> Tensor:
    """The complex conjugate, as a view that is flagged and not yet computed."""

def conj_physical(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The complex conjugate, computed at once."""

def conj_physical_(input: Tensor) -> Tensor:
    """The in-place form of `conj_physical`. The complex conjugate, computed at once."""

def constant_pad_nd(
    input: Tensor, pad: Sequence[builtins.int], value: builtins.complex | Tensor = 0, *,
    out: Tensor | None = None) -> Tensor:
    """Pads with `value`. `pad` gives the amounts before and after, from the last dimension backwards."""

@overload
def conv1d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1, *,
    out: Tensor | None = None) -> Tensor:
    """Slides each filter along one dimension. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""
@overload
def conv1d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1, padding: builtins.str = "valid",
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1, *,
    out: Tensor | None = None) -> Tensor:
    """Slides each filter along one dimension. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""

@overload
def conv2d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1, *,
    out: Tensor | None = None) -> Tensor:
    """Slides each filter over two dimensions. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""
@overload
def conv2d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1, padding: builtins.str = "valid",
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1, *,
    out: Tensor | None = None) -> Tensor:
    """Slides each filter over two dimensions. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""

@overload
def conv3d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1, *,
    out: Tensor | None = None) -> Tensor:
    """Slides each filter over three dimensions. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""
@overload
def conv3d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1, padding: builtins.str = "valid",
    dilation: builtins.int | Sequence[builtins.int] = 1, groups: builtins.int = 1, *,
    out: Tensor | None = None) -> Tensor:
    """Slides each filter over three dimensions. `padding` may be \"valid\" or \"same\".\n\nweight: The filters, as [out channels, in channels / groups, kernel sizes...].\n\ndilation: The distance between the kernel's elements.\n\ngroups: How many independent groups the channels are split into."""

def conv_transpose1d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    output_padding: builtins.int | Sequence[builtins.int] = 0, groups: builtins.int = 1,
    dilation: builtins.int | Sequence[builtins.int] = 1, *, out: Tensor | None = None) -> Tensor:
    """The adjoint of `conv1d`, which upsamples by `stride`.\n\nweight: The filters, as [in channels, out channels / groups, kernel sizes...].\n\npadding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n\noutput_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n\ngroups: How many independent groups the channels are split into.\n\ndilation: The distance between the kernel's elements."""

def conv_transpose2d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    output_padding: builtins.int | Sequence[builtins.int] = 0, groups: builtins.int = 1,
    dilation: builtins.int | Sequence[builtins.int] = 1, *, out: Tensor | None = None) -> Tensor:
    """The adjoint of `conv2d`, which upsamples by `stride`.\n\nweight: The filters, as [in channels, out channels / groups, kernel sizes...].\n\npadding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n\noutput_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n\ngroups: How many independent groups the channels are split into.\n\ndilation: The distance between the kernel's elements."""

def conv_transpose3d(
    input: Tensor, weight: Tensor, bias: Tensor | None = None,
    stride: builtins.int | Sequence[builtins.int] = 1,
    padding: builtins.int | Sequence[builtins.int] = 0,
    output_padding: builtins.int | Sequence[builtins.int] = 0, groups: builtins.int = 1,
    dilation: builtins.int | Sequence[builtins.int] = 1, *, out: Tensor | None = None) -> Tensor:
    """The adjoint of `conv3d`, which upsamples by `stride`.\n\nweight: The filters, as [in channels, out channels / groups, kernel sizes...].\n\npadding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n\noutput_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n\ngroups: How many independent groups the channels are split into.\n\ndilation: The distance between the kernel's elements."""

@overload
def copysign(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The input's magnitude with the sign of `other`."""
@overload
def copysign(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The input's magnitude with the sign of `other`."""

def corrcoef(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The correlation matrix of variables in rows and observations in columns."""

def cos(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The cosine of an angle in radians."""

def cos_(input: Tensor) -> Tensor:
    """The in-place form of `cos`. The cosine of an angle in radians."""

def cosh(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The hyperbolic cosine."""

def cosh_(input: Tensor) -> Tensor:
    """The in-place form of `cosh`. The hyperbolic cosine."""

def cosine_similarity(
    x1: Tensor, x2: Tensor, dim: builtins.int = 1, eps: builtins.float = 1e-08, *,
    out: Tensor | None = None) -> Tensor:
    """The cosine of the angle between the vectors along `dim`.\n\neps: The least that a norm counts as, so that nothing is divided by zero."""

@overload
def count_nonzero(
    input: Tensor, dim: builtins.int | None = None, *, out: Tensor | None = None) -> Tensor:
    """How many elements are not zero."""
@overload
def count_nonzero(
    input: Tensor, dim: Sequence[builtins.int], *, out: Tensor | None = None) -> Tensor:
    """How many elements are not zero."""

def cov(
    input: Tensor, *, correction: builtins.int = 1, fweights: Tensor | None = None,
    aweights: Tensor | None = None, out: Tensor | None = None) -> Tensor:
    """The covariance matrix of variables in rows and observations in columns.\n\ncorrection: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n\nfweights: How many times each observation counts, as integers.\n\naweights: The relative weight of each observation."""

def cross(
    input: Tensor, other: Tensor, dim: builtins.int | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """The cross product of three-element vectors along `dim`."""

def cummax(
    input: Tensor, dim: builtins.int, *,
    out: Sequence[Tensor] | None = None) -> return_types.cummax:
    """The running maximum along `dim`, with its indices."""

def cummin(
    input: Tensor, dim: builtins.int, *,
    out: Sequence[Tensor] | None = None) -> return_types.cummin:
    """The running minimum along `dim`, with its indices."""

def cumprod(
    input: Tensor, dim: builtins.int, *, dtype: _core.dtype | None = None,
    out: Tensor | None = None) -> Tensor:
    """The running product along `dim`."""

def cumsum(
    input: Tensor, dim: builtins.int, *, dtype: _core.dtype | None = None,
    out: Tensor | None = None) -> Tensor:
    """The running sum along `dim`."""

@overload
def cumulative_trapezoid(
    y: Tensor, x: Tensor, *, dim: builtins.int = -1, out: Tensor | None = None) -> Tensor:
    """The running integral of samples by the trapezoid rule.\n\ny: The samples.\n\nx: The points at which they were taken."""
@overload
def cumulative_trapezoid(
    y: Tensor, *, dx: builtins.complex | Tensor = 1, dim: builtins.int = -1,
    out: Tensor | None = None) -> Tensor:
    """The running integral of samples by the trapezoid rule.\n\ny: The samples.\n\ndx: The distance between them."""

def deg2rad(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Converts degrees to radians."""

def deg2rad_(input: Tensor) -> Tensor:
    """The in-place form of `deg2rad`. Converts degrees to radians."""

def det(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The determinant, as `linalg.det` gives it."""

def detach(input: Tensor) -> Tensor:
    """The same memory without the autograd history."""

def detach_(input: Tensor) -> Tensor:
    """Drops the tensor's autograd history, which makes it a leaf."""

def detach_copy(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """A copy without the autograd history."""

def diag(input: Tensor, diagonal: builtins.int = 0, *, out: Tensor | None = None) -> Tensor:
    """A matrix's diagonal, or the diagonal matrix of a vector.\n\ndiagonal: Which diagonal. 0 is the main one, and positive ones lie above it."""

def diag_embed(
    input: Tensor, offset: builtins.int = 0, dim1: builtins.int = -2,
    dim2: builtins.int = -1, *, out: Tensor | None = None) -> Tensor:
    """Diagonal matrices from the vectors in the last dimension.\n\noffset: Which diagonal. 0 is the main one, and positive ones lie above it.\n\ndim1, dim2: The dimensions of the result that are the matrices' rows and columns."""

def diagflat(input: Tensor, offset: builtins.int = 0, *, out: Tensor | None = None) -> Tensor:
    """The diagonal matrix of the flattened input.\n\noffset: Which diagonal. 0 is the main one, and positive ones lie above it."""

def diagonal(
    input: Tensor, offset: builtins.int = 0, dim1: builtins.int = 0,
    dim2: builtins.int = 1) -> Tensor:
    """The diagonal across two dimensions, as a new last dimension.\n\noffset: Which diagonal. 0 is the main one, and positive ones lie above it.\n\ndim1, dim2: The dimensions that are the matrices' rows and columns."""

def diagonal_copy(
    input: Tensor, offset: builtins.int = 0, dim1: builtins.int = 0,
    dim2: builtins.int = 1, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `diagonal` gives.\n\noffset: Which diagonal. 0 is the main one, and positive ones lie above it.\n\ndim1, dim2: The dimensions that are the matrices' rows and columns."""

def diagonal_scatter(
    input: Tensor, src: Tensor, offset: builtins.int = 0, dim1: builtins.int = 0,
    dim2: builtins.int = 1, *, out: Tensor | None = None) -> Tensor:
    """A copy of the input with `src` on a diagonal.\n\noffset: Which diagonal. 0 is the main one, and positive ones lie above it.\n\ndim1, dim2: The dimensions that are the matrices' rows and columns."""

def diff(
    input: Tensor, n: builtins.int = 1, dim: builtins.int = -1,
    prepend: Tensor | None = None, append: Tensor | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """The `n`-th differences between neighbours along `dim`.\n\nprepend, append: Values that are first joined to that end of the input, along `dim`."""

def digamma(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The derivative of the gamma function's logarithm."""

def dist(
    input: Tensor, other: Tensor, p: builtins.complex | Tensor = 2, *,
    out: Tensor | None = None) -> Tensor:
    """The `p`-norm of the difference between two tensors."""

@overload
def div(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    out: Tensor | None = None) -> Tensor:
    """Divides the input by `other`. Integers give a floating-point result."""
@overload
def div(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Divides the input by `other`. Integers give a floating-point result."""
@overload
def div(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    rounding_mode: builtins.str | None, out: Tensor | None = None) -> Tensor:
    """With `rounding_mode`, the quotient is rounded towards zero (\"trunc\") or downwards (\"floor\")."""

@overload
def divide(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    out: Tensor | None = None) -> Tensor:
    """Divides the input by `other`. Integers give a floating-point result."""
@overload
def divide(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Divides the input by `other`. Integers give a floating-point result."""
@overload
def divide(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    rounding_mode: builtins.str | None, out: Tensor | None = None) -> Tensor:
    """With `rounding_mode`, the quotient is rounded towards zero (\"trunc\") or downwards (\"floor\")."""

def dot(input: Tensor, tensor: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The dot product of two vectors."""

def dropout(
    input: Tensor, p: builtins.float = 0.5, training: builtins.bool = True, *,
    out: Tensor | None = None) -> Tensor:
    """In training, zeroes each element with probability `p` and scales up the rest.\n\ntraining: Whether to act at random. If not, the input is returned as it is."""

@overload
def dsplit(input: Tensor, sections: builtins.int) -> tuple[Tensor, ...]:
    """Cuts along the third dimension, into equal `sections` or at `indices`."""
@overload
def dsplit(input: Tensor, indices: Sequence[builtins.int]) -> tuple[Tensor, ...]:
    """Cuts along the third dimension, into equal `sections` or at `indices`."""

def dstack(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor:
    """Joins tensors along the third dimension."""

@overload
def einsum(
    equation: builtins.str, operands: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor:
    """Sums products over the indices that `equation` names, in Einstein's notation."""
@overload
def einsum(equation: builtins.str, *operands: Tensor, out: Tensor | None = None) -> Tensor:
    """Sums products over the indices that `equation` names, in Einstein's notation."""

def embedding(
    weight: Tensor, indices: Tensor, padding_idx: builtins.int = -1,
    scale_grad_by_freq: builtins.bool = False, sparse: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """The rows of `weight` that `indices` lists. Row `padding_idx`, unless that is -1, gets no gradient.\n\nscale_grad_by_freq: Whether each row's gradient is divided by how often `indices` names it.\n\nsparse: Whether the gradient of `weight` is a sparse tensor."""

def embedding_renorm_(
    input: Tensor, indices: Tensor, max_norm: builtins.float, norm_type: builtins.float) -> Tensor:
    """Scales down each listed row whose norm exceeds `max_norm`.\n\nnorm_type: The `p` of the `p`-norm."""

@overload
def empty(
    size: Sequence[builtins.int], *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, memory_format: memory_format | None = None,
    requires_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """A tensor whose memory is not initialised.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def empty(
    *size: builtins.int, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, memory_format: memory_format | None = None,
    requires_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """A tensor whose memory is not initialised.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def empty_like(
    input: Tensor, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, memory_format: memory_format | None = None,
    requires_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """An uninitialised tensor with the input's shape and, by default, its dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def empty_permuted(
    size: Sequence[builtins.int], physical_layout: Sequence[builtins.int], *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """An uninitialised tensor whose dimensions lie in memory in the order `physical_layout`.\n\nphysical_layout: The dimensions, from the outermost to the innermost.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def empty_strided(
    size: Sequence[builtins.int], stride: Sequence[builtins.int], *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """An uninitialised tensor with the given strides.\n\nstride: For each dimension, how many elements apart its neighbours lie.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

@overload
def eq(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input equals `other`."""
@overload
def eq(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input equals `other`."""

def equal(input: Tensor, other: Tensor) -> builtins.bool:
    """Whether two tensors have the same shape and elements."""

def erf(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The error function."""

def erf_(input: Tensor) -> Tensor:
    """The in-place form of `erf`. The error function."""

def erfc(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """One minus the error function, accurate for large inputs."""

def erfc_(input: Tensor) -> Tensor:
    """The in-place form of `erfc`. One minus the error function, accurate for large inputs."""

def erfinv(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse of the error function."""

def exp(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """e to the power of each element."""

def exp2(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Two to the power of each element."""

def exp2_(input: Tensor) -> Tensor:
    """The in-place form of `exp2`. Two to the power of each element."""

def exp_(input: Tensor) -> Tensor:
    """The in-place form of `exp`. e to the power of each element."""

def expand_copy(
    input: Tensor, size: Sequence[builtins.int], *, out: Tensor | None = None) -> Tensor:
    """A copy of what `expand` gives."""

def expm1(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`exp(x) - 1`, accurate near zero."""

def expm1_(input: Tensor) -> Tensor:
    """The in-place form of `expm1`. `exp(x) - 1`, accurate near zero."""

@overload
def eye(
    n: builtins.int, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def eye(
    n: builtins.int, m: builtins.int, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

@overload
def fill(input: Tensor, value: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """A tensor like the input in which every element is `value`."""
@overload
def fill(input: Tensor, value: Tensor, *, out: Tensor | None = None) -> Tensor:
    """A tensor like the input in which every element is `value`."""

@overload
def fill_(input: Tensor, value: builtins.complex | Tensor) -> Tensor:
    """The in-place form of `fill`. A tensor like the input in which every element is `value`."""
@overload
def fill_(input: Tensor, value: Tensor) -> Tensor:
    """The in-place form of `fill`. A tensor like the input in which every element is `value`."""

def fix(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Rounds towards zero."""

def fix_(input: Tensor) -> Tensor:
    """The in-place form of `trunc`. Rounds towards zero."""

def flatten(input: Tensor, start_dim: builtins.int = 0, end_dim: builtins.int = -1) -> Tensor:
    """Merges the dimensions from `start_dim` to `end_dim`."""

@overload
def flip(input: Tensor, dims: Sequence[builtins.int], *, out: Tensor | None = None) -> Tensor:
    """Reverses the order along `dims`."""
@overload
def flip(input: Tensor, *dims: builtins.int, out: Tensor | None = None) -> Tensor:
    """Reverses the order along `dims`."""

def fliplr(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Reverses the order of the columns."""

def flipud(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Reverses the order of the rows."""

@overload
def float_power(input: Tensor, exponent: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Raises the input to the power `exponent` in double precision."""
@overload
def float_power(
    input: builtins.complex | Tensor, exponent: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Raises the input to the power `exponent` in double precision."""
@overload
def float_power(
    input: Tensor, exponent: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Raises the input to the power `exponent` in double precision."""

def floor(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Rounds down to an integer."""

def floor_(input: Tensor) -> Tensor:
    """The in-place form of `floor`. Rounds down to an integer."""

def floor_divide(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    out: Tensor | None = None) -> Tensor:
    """Divides, and rounds the quotient down."""

def fmax(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The larger of each pair. NaN loses to a number."""

def fmin(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The smaller of each pair. NaN loses to a number."""

@overload
def fmod(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The remainder of a division that rounds towards zero, so it has the sign of the input."""
@overload
def fmod(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The remainder of a division that rounds towards zero, so it has the sign of the input."""

def frac(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """What is left after rounding towards zero."""

def frac_(input: Tensor) -> Tensor:
    """The in-place form of `frac`. What is left after rounding towards zero."""

def frexp(input: Tensor, *, out: Sequence[Tensor] | None = None) -> return_types.frexp:
    """Splits each element into a mantissa in [0.5, 1) and a power of two."""

def full(
    size: Sequence[builtins.int], fill_value: builtins.complex | Tensor, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """A tensor of one value, which the dtype must be able to hold.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def full_like(
    input: Tensor, fill_value: builtins.complex | Tensor, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, memory_format: memory_format | None = None,
    requires_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """One value in the input's shape and, by default, its dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def gather(
    input: Tensor, dim: builtins.int, index: Tensor, *,
    sparse_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """Reads, for each position of `index`, the element that it names along `dim`.\n\nsparse_grad: Whether the input's gradient is a sparse tensor."""

def gcd(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The greatest common divisor."""

def gcd_(input: Tensor, other: Tensor) -> Tensor:
    """The in-place form of `gcd`. The greatest common divisor."""

@overload
def ge(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is at least `other`."""
@overload
def ge(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is at least `other`."""

def geqrf(input: Tensor, *, out: Sequence[Tensor] | None = None) -> return_types.geqrf:
    """The QR factorisation in LAPACK's packed form of Householder reflectors."""

def ger(input: Tensor, vec2: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The outer product of two vectors."""

def get_autocast_dtype(device_type: builtins.str) -> _core.dtype:
    """The lower precision that autocast uses on that kind of device."""

def get_default_dtype() -> _core.dtype:
    """The dtype of floating-point tensors that are made without one."""

def get_float32_matmul_precision() -> builtins.str:
    """What `set_float32_matmul_precision` last set."""

def get_num_threads() -> builtins.int:
    """How many threads one CPU op may use."""

@overload
def gradient(
    input: Tensor, *, spacing: builtins.complex | Tensor | None = None,
    dim: builtins.int | None = None, edge_order: builtins.int = 1) -> tuple[Tensor, ...]:
    """Estimates the derivative of sampled values by central differences.\n\nspacing: The distance between samples, or their coordinates.\n\nedge_order: The order, 1 or 2, of the one-sided differences at the two ends."""
@overload
def gradient(
    input: Tensor, *, spacing: builtins.complex | Tensor,
    dim: Sequence[builtins.int], edge_order: builtins.int = 1) -> tuple[Tensor, ...]:
    """Estimates the derivative of sampled values by central differences.\n\nspacing: The distance between samples, or their coordinates.\n\nedge_order: The order, 1 or 2, of the one-sided differences at the two ends."""
@overload
def gradient(
    input: Tensor, *, dim: Sequence[builtins.int],
    edge_order: builtins.int = 1) -> tuple[Tensor, ...]:
    """Estimates the derivative of sampled values by central differences.\n\nedge_order: The order, 1 or 2, of the one-sided differences at the two ends."""
@overload
def gradient(
    input: Tensor, *, spacing: Sequence[builtins.complex | Tensor],
    dim: builtins.int | None = None, edge_order: builtins.int = 1) -> tuple[Tensor, ...]:
    """Estimates the derivative of sampled values by central differences.\n\nspacing: The distance between samples, or their coordinates.\n\nedge_order: The order, 1 or 2, of the one-sided differences at the two ends."""
@overload
def gradient(
    input: Tensor, *, spacing: Sequence[builtins.complex | Tensor],
    dim: Sequence[builtins.int], edge_order: builtins.int = 1) -> tuple[Tensor, ...]:
    """Estimates the derivative of sampled values by central differences.\n\nspacing: The distance between samples, or their coordinates.\n\nedge_order: The order, 1 or 2, of the one-sided differences at the two ends."""
@overload
def gradient(
    input: Tensor, *, spacing: Sequence[Tensor],
    dim: builtins.int | None = None, edge_order: builtins.int = 1) -> tuple[Tensor, ...]:
    """Estimates the derivative of sampled values by central differences.\n\nspacing: The distance between samples, or their coordinates.\n\nedge_order: The order, 1 or 2, of the one-sided differences at the two ends."""
@overload
def gradient(
    input: Tensor, *, spacing: Sequence[Tensor], dim: Sequence[builtins.int],
    edge_order: builtins.int = 1) -> tuple[Tensor, ...]:
    """Estimates the derivative of sampled values by central differences.\n\nspacing: The distance between samples, or their coordinates.\n\nedge_order: The order, 1 or 2, of the one-sided differences at the two ends."""

@overload
def greater(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is greater than `other`."""
@overload
def greater(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is greater than `other`."""

@overload
def greater_equal(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is at least `other`."""
@overload
def greater_equal(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is at least `other`."""

def grid_sampler_2d(
    input: Tensor, grid: Tensor, interpolation_mode: builtins.int,
    padding_mode: builtins.int, align_corners: builtins.bool, *,
    out: Tensor | None = None) -> Tensor:
    """`grid_sample` of images, with its two modes as numbers.\n\ngrid: For each output position, the coordinates x, y and, in a volume, z. x runs along the last dimension.\n\ninterpolation_mode: 0 is bilinear, 1 nearest and, for images only, 2 bicubic.\n\npadding_mode: What a coordinate outside the input reads: 0 for zeros, 1 for the border and 2 for its reflection.\n\nalign_corners: Whether -1 and 1 are the centres of the corner samples. If not, they are the outer edges."""

def grid_sampler_3d(
    input: Tensor, grid: Tensor, interpolation_mode: builtins.int,
    padding_mode: builtins.int, align_corners: builtins.bool, *,
    out: Tensor | None = None) -> Tensor:
    """`grid_sample` of volumes, with its two modes as numbers.\n\ngrid: For each output position, the coordinates x, y and, in a volume, z. x runs along the last dimension.\n\ninterpolation_mode: 0 is bilinear, 1 nearest and, for images only, 2 bicubic.\n\npadding_mode: What a coordinate outside the input reads: 0 for zeros, 1 for the border and 2 for its reflection.\n\nalign_corners: Whether -1 and 1 are the centres of the corner samples. If not, they are the outer edges."""

def group_norm(
    input: Tensor, num_groups: builtins.int, weight: Tensor | None = None,
    bias: Tensor | None = None, eps: builtins.float = 1e-05, *,
    out: Tensor | None = None) -> Tensor:
    """Normalises each group of channels in each sample.\n\nweight: A factor for each channel, applied after normalising.\n\neps: What is added to the variance before its root is taken."""

@overload
def gru(
    input: Tensor, hx: Tensor, params: Sequence[Tensor],
    has_biases: builtins.bool, num_layers: builtins.int,
    dropout: builtins.float, train: builtins.bool,
    bidirectional: builtins.bool, batch_first: builtins.bool, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """Runs a GRU over a sequence, and gives the outputs and the last state.\n\nhx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n\ndropout: The probability of dropping each output of every layer but the last.\n\ntrain: Whether dropout applies. On CUDA, a backward pass needs it too.\n\nbatch_first: Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features]."""
@overload
def gru(
    data: Tensor, batch_sizes: Tensor, hx: Tensor,
    params: Sequence[Tensor], has_biases: builtins.bool,
    num_layers: builtins.int, dropout: builtins.float,
    train: builtins.bool, bidirectional: builtins.bool, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """Runs a GRU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.\n\ndata: The rows of every step, joined, with the longest sequence first in each.\n\nhx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n\ndropout: The probability of dropping each output of every layer but the last.\n\ntrain: Whether dropout applies. On CUDA, a backward pass needs it too."""

def gru_cell(
    input: Tensor, hx: Tensor, w_ih: Tensor, w_hh: Tensor, b_ih: Tensor | None = None,
    b_hh: Tensor | None = None, *, out: Tensor | None = None) -> Tensor:
    """One step of a GRU.\n\nhx: The state before the step, as [batch, hidden].\n\nw_ih, b_ih: The weight and the bias for the input, with the gates one below another.\n\nw_hh, b_hh: The same for the hidden state."""

@overload
def gt(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is greater than `other`."""
@overload
def gt(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is greater than `other`."""

def hamming_window(
    window_length: builtins.int, periodic: builtins.bool = True,
    alpha: builtins.float = 0.54, beta: builtins.float = 0.46, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The window `alpha - beta * cos(angle)`.\n\nperiodic: Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def hann_window(
    window_length: builtins.int, periodic: builtins.bool = True, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """A raised-cosine window that reaches zero.\n\nperiodic: Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def hardshrink(
    input: Tensor, lambd: builtins.complex | Tensor = 0.5, *, out: Tensor | None = None) -> Tensor:
    """Zeroes the elements within `lambd` of zero."""

def hash_tensor(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None, *,
    keepdim: builtins.bool = False, mode: builtins.int = 0, out: Tensor | None = None) -> Tensor:
    """Combines the elements' bits into a hash.\n\nkeepdim: Whether each reduced dimension stays, with a size of one.\n\nmode: Only 0, which combines them by exclusive or."""

def heaviside(input: Tensor, values: Tensor, *, out: Tensor | None = None) -> Tensor:
    """0 below zero, 1 above it, and `values` at it."""

def histc(
    input: Tensor, bins: builtins.int = 100, min: builtins.complex | Tensor = 0,
    max: builtins.complex | Tensor = 0, *, out: Tensor | None = None) -> Tensor:
    """Counts the elements in `bins` equal bins from `min` to `max`.\n\nmin, max: If both are zero, the input's own extremes are used."""

@overload
def histogram(
    input: Tensor, bins: Tensor, *, weight: Tensor | None = None,
    density: builtins.bool = False, out: Sequence[Tensor] | None = None) -> return_types.histogram:
    """Counts the elements in each bin, and gives the bins' edges.\n\nbins: How many equal bins there are, or a tensor of their edges.\n\nweight: What each sample counts as, in place of one.\n\ndensity: Whether the counts are scaled so that they integrate to one."""
@overload
def histogram(
    input: Tensor, bins: builtins.int = 100, *,
    range: Sequence[builtins.float] | None = None,
    weight: Tensor | None = None, density: builtins.bool = False,
    out: Sequence[Tensor] | None = None) -> return_types.histogram:
    """Counts the elements in each bin, and gives the bins' edges.\n\nbins: How many equal bins there are, or a tensor of their edges.\n\nrange: The lowest and the highest edge, for each dimension in turn. By default they are the input's extremes.\n\nweight: What each sample counts as, in place of one.\n\ndensity: Whether the counts are scaled so that they integrate to one."""

@overload
def histogramdd(
    input: Tensor, bins: Sequence[builtins.int],
    range: Sequence[builtins.float] | None = None,
    weight: Tensor | None = None, density: builtins.bool = False) -> return_types.histogramdd:
    """Counts the points in a grid of bins, and gives each dimension's edges.\n\nbins: How many equal bins each dimension has.\n\nrange: The lowest and the highest edge, for each dimension in turn. By default they are the input's extremes.\n\nweight: What each sample counts as, in place of one.\n\ndensity: Whether the counts are scaled so that they integrate to one."""
@overload
def histogramdd(
    input: Tensor, bins: builtins.int,
    range: Sequence[builtins.float] | None = None,
    weight: Tensor | None = None, density: builtins.bool = False) -> return_types.histogramdd:
    """Counts the points in a grid of bins, and gives each dimension's edges.\n\nbins: How many equal bins each dimension has.\n\nrange: The lowest and the highest edge, for each dimension in turn. By default they are the input's extremes.\n\nweight: What each sample counts as, in place of one.\n\ndensity: Whether the counts are scaled so that they integrate to one."""
@overload
def histogramdd(
    input: Tensor, bins: Sequence[Tensor],
    range: Sequence[builtins.float] | None = None,
    weight: Tensor | None = None, density: builtins.bool = False) -> return_types.histogramdd:
    """Counts the points in a grid of bins, and gives each dimension's edges.\n\nbins: How many equal bins each dimension has.\n\nrange: The lowest and the highest edge, for each dimension in turn. By default they are the input's extremes.\n\nweight: What each sample counts as, in place of one.\n\ndensity: Whether the counts are scaled so that they integrate to one."""

@overload
def hsplit(input: Tensor, sections: builtins.int) -> tuple[Tensor, ...]:
    """Cuts between columns, into equal `sections` or at `indices`."""
@overload
def hsplit(input: Tensor, indices: Sequence[builtins.int]) -> tuple[Tensor, ...]:
    """Cuts between columns, into equal `sections` or at `indices`."""

def hstack(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor:
    """Joins tensors side by side."""

def hypot(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The length of the hypotenuse for the two legs."""

def i0(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The modified Bessel function of the first kind and order 0."""

def i0_(input: Tensor) -> Tensor:
    """The in-place form of `i0`. The modified Bessel function of the first kind and order 0."""

def igamma(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The regularised lower incomplete gamma function."""

def igammac(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The regularised upper incomplete gamma function."""

def imag(input: Tensor) -> Tensor:
    """A view of the imaginary parts."""

def index_add(
    input: Tensor, dim: builtins.int, index: Tensor, source: Tensor, *,
    alpha: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists."""

def index_copy(
    input: Tensor, dim: builtins.int, index: Tensor, source: Tensor, *,
    out: Tensor | None = None) -> Tensor:
    """Puts the slices of `source` at the positions along `dim` that `index` lists."""

@overload
def index_fill(
    input: Tensor, dim: builtins.int, index: Tensor, value: builtins.complex | Tensor, *,
    out: Tensor | None = None) -> Tensor:
    """Puts `value` in the slices along `dim` that `index` lists."""
@overload
def index_fill(
    input: Tensor, dim: builtins.int, index: Tensor, value: Tensor, *,
    out: Tensor | None = None) -> Tensor:
    """Puts `value` in the slices along `dim` that `index` lists."""

def index_put(
    input: Tensor, indices: Sequence[Tensor | None], values: Tensor,
    accumulate: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """Puts `values` at the positions that one index tensor a dimension gives, or adds them.\n\naccumulate: Whether to add to what is there. Repeated indices then all count."""

def index_put_(
    input: Tensor, indices: Sequence[Tensor | None], values: Tensor,
    accumulate: builtins.bool = False) -> Tensor:
    """The in-place form of `index_put`. Puts `values` at the positions that one index tensor a dimension gives, or adds them.\n\naccumulate: Whether to add to what is there. Repeated indices then all count."""

def index_reduce(
    input: Tensor, dim: builtins.int, index: Tensor, source: Tensor,
    reduce: builtins.str, *, include_self: builtins.bool = True,
    out: Tensor | None = None) -> Tensor:
    """Combines the slices of `source` into the positions that `index` lists, by \"prod\", \"mean\", \"amax\" or \"amin\".\n\ninclude_self: Whether the value that a place already has takes part in its reduction."""

def index_select(
    input: Tensor, dim: builtins.int, index: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The slices along `dim` that `index` lists."""

def inner(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The dot products over the last dimension of each tensor."""

def inverse(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse of a square matrix, as `linalg.inv` gives it."""

def is_anomaly_enabled() -> builtins.bool:
    """Whether backward passes fail at the first NaN gradient."""

def is_autocast_cache_enabled() -> builtins.bool:
    """Whether autocast keeps its casts of parameters."""

def is_autocast_enabled(device_type: builtins.str = "cuda") -> builtins.bool:
    """Whether this thread runs ops on that kind of device in mixed precision."""

def is_complex(input: Tensor) -> builtins.bool:
    """Whether the dtype is a complex one."""

def is_conj(input: Tensor) -> builtins.bool:
    """Whether the tensor is a conjugate that has not been computed."""

def is_floating_point(input: Tensor) -> builtins.bool:
    """Whether the dtype is a real floating-point one."""

def is_grad_enabled() -> builtins.bool:
    """Whether this thread records operations for differentiation."""

def is_inference(input: Tensor) -> builtins.bool:
    """Whether the tensor was made in inference mode."""

def is_inference_mode_enabled() -> builtins.bool:
    """Whether this thread is in inference mode."""

def is_neg(input: Tensor) -> builtins.bool:
    """Whether the tensor is a negation that has not been computed."""

def is_nonzero(input: Tensor) -> builtins.bool:
    """Whether the only element is not zero."""

def is_same_size(input: Tensor, other: Tensor) -> builtins.bool:
    """Whether two tensors have the same shape."""

def is_signed(input: Tensor) -> builtins.bool:
    """Whether the dtype has negative values."""

def isclose(
    input: Tensor, other: Tensor, rtol: builtins.float = 1e-05,
    atol: builtins.float = 1e-08, equal_nan: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """Whether each element is within `atol + rtol * abs(other)` of `other`.\n\nequal_nan: Whether two NaNs count as close."""

def isfinite(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is neither infinite nor NaN."""

@overload
def isin(
    elements: Tensor, test_elements: Tensor, *, assume_unique: builtins.bool = False,
    invert: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """Whether each element occurs among the test elements.\n\nassume_unique: A promise that neither argument repeats a value, which can save time.\n\ninvert: Whether to test for absence instead."""
@overload
def isin(
    elements: Tensor, test_element: builtins.complex | Tensor, *,
    assume_unique: builtins.bool = False, invert: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Whether each element occurs among the test elements.\n\nassume_unique: A promise that neither argument repeats a value, which can save time.\n\ninvert: Whether to test for absence instead."""
@overload
def isin(
    element: builtins.complex | Tensor, test_elements: Tensor, *,
    assume_unique: builtins.bool = False, invert: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Whether each element occurs among the test elements.\n\nassume_unique: A promise that neither argument repeats a value, which can save time.\n\ninvert: Whether to test for absence instead."""

def isinf(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is infinite."""

def isnan(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is NaN."""

def isneginf(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is negative infinity."""

def isposinf(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is positive infinity."""

def isreal(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether each element has no imaginary part."""

def istft(
    input: Tensor, n_fft: builtins.int, hop_length: builtins.int | None = None,
    win_length: builtins.int | None = None, window: Tensor | None = None,
    center: builtins.bool = True, normalized: builtins.bool = False,
    onesided: builtins.bool | None = None, length: builtins.int | None = None,
    return_complex: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """The signal whose `stft` is the input.\n\nn_fft: The length of each transform.\n\nhop_length: The distance between windows, by default `n_fft // 4`.\n\nwin_length: The length of `window`, by default `n_fft`. A shorter one is padded at both ends.\n\nwindow: The weights of each window's samples, by default all one.\n\ncenter: Whether the signal is padded at both ends, so that window `t` is centred on sample `t * hop_length`.\n\nnormalized: Whether each transform is divided by the root of `n_fft`.\n\nonesided: Whether there are only the `n_fft // 2 + 1` frequencies that a real signal needs.\n\nlength: The length to which the signal is cut, or padded with zeros.\n\nreturn_complex: Whether the signal is complex."""

def kaiser_window(
    window_length: builtins.int, periodic: builtins.bool = True,
    beta: builtins.float = 12.0, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """A Kaiser window, which `beta` narrows.\n\nperiodic: Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def kron(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Kronecker product."""

def kthvalue(
    input: Tensor, k: builtins.int, dim: builtins.int = -1,
    keepdim: builtins.bool = False, *,
    out: Sequence[Tensor] | None = None) -> return_types.kthvalue:
    """The `k`-th smallest value along `dim`, counting from one, with its index.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def layer_norm(
    input: Tensor, normalized_shape: Sequence[builtins.int],
    weight: Tensor | None = None, bias: Tensor | None = None,
    eps: builtins.float = 1e-05, *, out: Tensor | None = None) -> Tensor:
    """Normalises each sample over its last dimensions.\n\nnormalized_shape: The sizes of the last dimensions, over which the statistics are taken.\n\neps: What is added to the variance before its root is taken."""

def lcm(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The least common multiple."""

def lcm_(input: Tensor, other: Tensor) -> Tensor:
    """The in-place form of `lcm`. The least common multiple."""

def ldexp(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The input times two to the power `other`."""

def ldexp_(input: Tensor, other: Tensor) -> Tensor:
    """The in-place form of `ldexp`. The input times two to the power `other`."""

@overload
def le(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is at most `other`."""
@overload
def le(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is at most `other`."""

@overload
def lerp(input: Tensor, end: Tensor, weight: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Moves from the input towards `end` by the fraction `weight`."""
@overload
def lerp(
    input: Tensor, end: Tensor, weight: builtins.complex | Tensor, *,
    out: Tensor | None = None) -> Tensor:
    """Moves from the input towards `end` by the fraction `weight`."""

@overload
def less(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is less than `other`."""
@overload
def less(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is less than `other`."""

@overload
def less_equal(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is at most `other`."""
@overload
def less_equal(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is at most `other`."""

def lgamma(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logarithm of the gamma function's magnitude."""

@overload
def linspace(
    start: builtins.complex | Tensor, end: builtins.complex | Tensor,
    steps: builtins.int, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """`steps` evenly spaced values from `start` to `end`, both included.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def linspace(
    start: Tensor, end: Tensor, steps: builtins.int, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """`steps` evenly spaced values from `start` to `end`, both included.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def linspace(
    start: Tensor, end: builtins.complex | Tensor, steps: builtins.int, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """`steps` evenly spaced values from `start` to `end`, both included.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def linspace(
    start: builtins.complex | Tensor, end: Tensor, steps: builtins.int, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """`steps` evenly spaced values from `start` to `end`, both included.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def log(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The natural logarithm."""

def log10(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logarithm to base ten."""

def log10_(input: Tensor) -> Tensor:
    """The in-place form of `log10`. The logarithm to base ten."""

def log1p(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`log(1 + x)`, accurate near zero."""

def log1p_(input: Tensor) -> Tensor:
    """The in-place form of `log1p`. `log(1 + x)`, accurate near zero."""

def log2(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logarithm to base two."""

def log2_(input: Tensor) -> Tensor:
    """The in-place form of `log2`. The logarithm to base two."""

def log_(input: Tensor) -> Tensor:
    """The in-place form of `log`. The natural logarithm."""

def log_softmax(
    input: Tensor, dim: builtins.int, dtype: _core.dtype | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """The logarithm of `softmax`, without underflow."""

def logaddexp(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`log(exp(x) + exp(y))`, without overflow."""

def logaddexp2(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`log2(2**x + 2**y)`, without overflow."""

def logcumsumexp(input: Tensor, dim: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """`log(cumsum(exp(x)))` along `dim`, without overflow."""

def logdet(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logarithm of the determinant."""

def logical_and(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether both elements are non-zero."""

def logical_not(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is zero."""

def logical_or(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether either element is non-zero."""

def logical_xor(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether exactly one of the two elements is non-zero."""

def logit(input: Tensor, eps: builtins.float | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps]."""

def logit_(input: Tensor, eps: builtins.float | None = None) -> Tensor:
    """The in-place form of `logit`. The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps]."""

@overload
def logspace(
    start: builtins.complex | Tensor, end: builtins.complex | Tensor,
    steps: builtins.int, base: builtins.float = 10.0, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """`base` raised to `steps` evenly spaced powers from `start` to `end`.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def logspace(
    start: Tensor, end: Tensor, steps: builtins.int, base: builtins.float = 10.0, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """`base` raised to `steps` evenly spaced powers from `start` to `end`.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def logspace(
    start: Tensor, end: builtins.complex | Tensor, steps: builtins.int,
    base: builtins.float = 10.0, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """`base` raised to `steps` evenly spaced powers from `start` to `end`.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def logspace(
    start: builtins.complex | Tensor, end: Tensor, steps: builtins.int,
    base: builtins.float = 10.0, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """`base` raised to `steps` evenly spaced powers from `start` to `end`.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def logsumexp(
    input: Tensor, dim: builtins.int | Sequence[builtins.int],
    keepdim: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """`log(sum(exp(x)))` along `dim`, without overflow.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def lstm(
    input: Tensor, hx: Sequence[Tensor], params: Sequence[Tensor],
    has_biases: builtins.bool, num_layers: builtins.int,
    dropout: builtins.float, train: builtins.bool,
    bidirectional: builtins.bool, batch_first: builtins.bool, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor, Tensor]:
    """Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.\n\nhx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n\ndropout: The probability of dropping each output of every layer but the last.\n\ntrain: Whether dropout applies. On CUDA, a backward pass needs it too.\n\nbatch_first: Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features]."""
@overload
def lstm(
    data: Tensor, batch_sizes: Tensor, hx: Sequence[Tensor],
    params: Sequence[Tensor], has_biases: builtins.bool,
    num_layers: builtins.int, dropout: builtins.float,
    train: builtins.bool, bidirectional: builtins.bool, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor, Tensor]:
    """Runs an LSTM over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.\n\ndata: The rows of every step, joined, with the longest sequence first in each.\n\nhx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n\ndropout: The probability of dropping each output of every layer but the last.\n\ntrain: Whether dropout applies. On CUDA, a backward pass needs it too."""

def lstm_cell(
    input: Tensor, hx: Sequence[Tensor], w_ih: Tensor, w_hh: Tensor,
    b_ih: Tensor | None = None, b_hh: Tensor | None = None, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """One step of an LSTM. `hx` holds the hidden state and the cell state, and so does the result.\n\nhx: The state before the step, as [batch, hidden].\n\nw_ih, b_ih: The weight and the bias for the input, with the gates one below another.\n\nw_hh, b_hh: The same for the hidden state."""

@overload
def lt(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is less than `other`."""
@overload
def lt(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input is less than `other`."""

def lu_solve(
    input: Tensor, LU_data: Tensor, LU_pivots: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Solves a system, given its packed LU factorisation. PyTorch prefers `linalg.lu_solve`.\n\ninput: The right-hand sides, as columns.\n\nLU_data: The two triangular factors in one matrix, as `linalg_lu_factor` gives them.\n\nLU_pivots: The exchanges that the factorisation gave, as int32 that counts from one."""

def lu_unpack(
    LU_data: Tensor, LU_pivots: Tensor,
    unpack_data: builtins.bool = True,
    unpack_pivots: builtins.bool = True, *,
    out: Sequence[Tensor] | None = None) -> return_types.lu_unpack:
    """The three matrices of a packed LU factorisation.\n\nLU_data: The two triangular factors in one matrix, as `linalg_lu_factor` gives them.\n\nLU_pivots: The exchanges that the factorisation gave, as int32 that counts from one.\n\nunpack_data: Whether to make the triangular factors. If not, they are empty.\n\nunpack_pivots: Whether to make the permutation. If not, it is empty."""

def malloc_trim() -> builtins.bool:
    """Returns the heap's free pages to the system, and tells whether there were any."""

@overload
def masked_fill(
    input: Tensor, mask: Tensor, value: builtins.complex | Tensor, *,
    out: Tensor | None = None) -> Tensor:
    """Puts `value` where `mask` is true."""
@overload
def masked_fill(input: Tensor, mask: Tensor, value: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Puts `value` where `mask` is true."""

def masked_scatter(
    input: Tensor, mask: Tensor, source: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Puts successive elements of `source` where `mask` is true."""

def masked_select(input: Tensor, mask: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The elements where `mask` is true, as a vector."""

def matmul(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one row or column."""

def matrix_exp(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The matrix exponential."""

def matrix_power(input: Tensor, n: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """A square matrix multiplied by itself `n` times. A negative `n` inverts it first."""

@overload
def max(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`."""
@overload
def max(
    input: Tensor, dim: builtins.int, keepdim: builtins.bool = False, *,
    out: Sequence[Tensor] | None = None) -> return_types.max:
    """The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
@overload
def max(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`."""

def max_pool1d(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1,
    ceil_mode: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """The largest value in each window along one dimension.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n\ndilation: The distance between a window's elements.\n\nceil_mode: Whether a last window that runs past the end is kept."""

def max_pool2d(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1,
    ceil_mode: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """The largest value in each window over two dimensions.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n\ndilation: The distance between a window's elements.\n\nceil_mode: Whether a last window that runs past the end is kept."""

def max_pool3d(
    input: Tensor, kernel_size: builtins.int | Sequence[builtins.int],
    stride: builtins.int | Sequence[builtins.int] | None = None,
    padding: builtins.int | Sequence[builtins.int] = 0,
    dilation: builtins.int | Sequence[builtins.int] = 1,
    ceil_mode: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """The largest value in each window over three dimensions.\n\nstride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n\ndilation: The distance between a window's elements.\n\nceil_mode: Whether a last window that runs past the end is kept."""

def maximum(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The larger of each pair. NaN wins."""

@overload
def mean(input: Tensor, *, dtype: _core.dtype | None = None, out: Tensor | None = None) -> Tensor:
    """The mean of all elements, or of those along `dim`."""
@overload
def mean(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None,
    out: Tensor | None = None) -> Tensor:
    """The mean of all elements, or of those along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def median(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The lower median overall, or along `dim` with its indices."""
@overload
def median(
    input: Tensor, dim: builtins.int, keepdim: builtins.bool = False, *,
    out: Sequence[Tensor] | None = None) -> return_types.median:
    """The lower median overall, or along `dim` with its indices.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def meshgrid(
    tensors: Sequence[Tensor], *, indexing: builtins.str | None = None) -> tuple[Tensor, ...]:
    """Coordinate grids from vectors, with \"ij\" indexing by default, or \"xy\"."""
@overload
def meshgrid(*tensors: Tensor, indexing: builtins.str | None = None) -> tuple[Tensor, ...]:
    """Coordinate grids from vectors, with \"ij\" indexing by default, or \"xy\"."""

@overload
def min(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`."""
@overload
def min(
    input: Tensor, dim: builtins.int, keepdim: builtins.bool = False, *,
    out: Sequence[Tensor] | None = None) -> return_types.min:
    """The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
@overload
def min(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`."""

def minimum(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The smaller of each pair. NaN wins."""

def mm(input: Tensor, mat2: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The product of two matrices."""

def mode(
    input: Tensor, dim: builtins.int = -1, keepdim: builtins.bool = False, *,
    out: Sequence[Tensor] | None = None) -> return_types.mode:
    """The most frequent value along `dim`, with an index of it.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def moveaxis(
    input: Tensor, source: Sequence[builtins.int], destination: Sequence[builtins.int]) -> Tensor:
    """Moves dimensions to new positions, and keeps the others in order."""
@overload
def moveaxis(input: Tensor, source: builtins.int, destination: builtins.int) -> Tensor:
    """Moves dimensions to new positions, and keeps the others in order."""

@overload
def movedim(
    input: Tensor, source: Sequence[builtins.int], destination: Sequence[builtins.int]) -> Tensor:
    """Moves dimensions to new positions, and keeps the others in order."""
@overload
def movedim(input: Tensor, source: builtins.int, destination: builtins.int) -> Tensor:
    """Moves dimensions to new positions, and keeps the others in order."""

def msort(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Sorts along the first dimension."""

@overload
def mul(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    out: Tensor | None = None) -> Tensor:
    """Multiplies the input by `other`."""
@overload
def mul(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Multiplies the input by `other`."""

def multinomial(
    input: Tensor, num_samples: builtins.int, replacement: builtins.bool = False, *,
    generator: Generator | None = None, out: Tensor | None = None) -> Tensor:
    """Draws `num_samples` indices from each row of weights.\n\nreplacement: Whether a row may give one index more than once."""

@overload
def multiply(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    out: Tensor | None = None) -> Tensor:
    """Multiplies the input by `other`."""
@overload
def multiply(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Multiplies the input by `other`."""

def mv(input: Tensor, vec: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The product of a matrix and a vector."""

def mvlgamma(input: Tensor, p: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """The logarithm of the multivariate gamma function of dimension `p`."""

def nan_to_num(
    input: Tensor, nan: builtins.float | None = None,
    posinf: builtins.float | None = None, neginf: builtins.float | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Replaces NaN and the infinities with finite values.\n\nnan: What replaces NaN, by default zero.\n\nposinf, neginf: What replaces each infinity, by default the dtype's furthest finite value of that sign."""

def nan_to_num_(
    input: Tensor, nan: builtins.float | None = None,
    posinf: builtins.float | None = None, neginf: builtins.float | None = None) -> Tensor:
    """The in-place form of `nan_to_num`. Replaces NaN and the infinities with finite values.\n\nnan: What replaces NaN, by default zero.\n\nposinf, neginf: What replaces each infinity, by default the dtype's furthest finite value of that sign."""

def nanmean(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None,
    out: Tensor | None = None) -> Tensor:
    """The mean of the elements that are not NaN.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def nanmedian(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The lower median of the elements that are not NaN."""
@overload
def nanmedian(
    input: Tensor, dim: builtins.int, keepdim: builtins.bool = False, *,
    out: Sequence[Tensor] | None = None) -> return_types.nanmedian:
    """The lower median of the elements that are not NaN.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def nanquantile(
    input: Tensor, q: Tensor, dim: builtins.int | None = None,
    keepdim: builtins.bool = False, *, interpolation: builtins.str = "linear",
    out: Tensor | None = None) -> Tensor:
    """The quantiles `q` of the elements that are not NaN.\n\nkeepdim: Whether each reduced dimension stays, with a size of one.\n\ninterpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\"."""
@overload
def nanquantile(
    input: Tensor, q: builtins.float, dim: builtins.int | None = None,
    keepdim: builtins.bool = False, *, interpolation: builtins.str = "linear",
    out: Tensor | None = None) -> Tensor:
    """The quantiles `q` of the elements that are not NaN.\n\nkeepdim: Whether each reduced dimension stays, with a size of one.\n\ninterpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\"."""

def nansum(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None,
    out: Tensor | None = None) -> Tensor:
    """The sum, with NaN counted as zero.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def narrow(input: Tensor, dim: builtins.int, start: builtins.int, length: builtins.int) -> Tensor:
    """The `length` slices along `dim` that begin at `start`."""
@overload
def narrow(input: Tensor, dim: builtins.int, start: Tensor, length: builtins.int) -> Tensor:
    """The `length` slices along `dim` that begin at `start`."""

def narrow_copy(
    input: Tensor, dim: builtins.int, start: builtins.int, length: builtins.int, *,
    out: Tensor | None = None) -> Tensor:
    """A copy of what `narrow` gives."""

def native_layer_norm(
    input: Tensor, normalized_shape: Sequence[builtins.int],
    weight: Tensor | None, bias: Tensor | None,
    eps: builtins.float, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor, Tensor]:
    """Layer normalisation, with each sample's mean and inverse standard deviation.\n\nnormalized_shape: The sizes of the last dimensions, over which the statistics are taken.\n\neps: What is added to the variance before its root is taken."""

@overload
def ne(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input differs from `other`."""
@overload
def ne(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input differs from `other`."""

def neg(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Flips the sign."""

def neg_(input: Tensor) -> Tensor:
    """The in-place form of `neg`. Flips the sign."""

def negative(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Flips the sign."""

def negative_(input: Tensor) -> Tensor:
    """The in-place form of `neg`. Flips the sign."""

def nextafter(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The next floating-point value in the direction of `other`."""

def nonzero_static(
    input: Tensor, *, size: builtins.int, fill_value: builtins.int = -1,
    out: Tensor | None = None) -> Tensor:
    """The indices of the non-zero elements, cut or padded to `size` rows.\n\nfill_value: What the rows of padding hold."""

@overload
def normal(
    mean: Tensor, std: Tensor, *, generator: Generator | None = None,
    out: Tensor | None = None) -> Tensor:
    """Normal numbers with the given means and standard deviations."""
@overload
def normal(
    mean: Tensor, std: builtins.float = 1, *, generator: Generator | None = None,
    out: Tensor | None = None) -> Tensor:
    """Normal numbers with the given means and standard deviations."""
@overload
def normal(
    mean: builtins.float, std: Tensor, *, generator: Generator | None = None,
    out: Tensor | None = None) -> Tensor:
    """Normal numbers with the given means and standard deviations."""
@overload
def normal(
    mean: builtins.float, std: builtins.float, size: Sequence[builtins.int], *,
    generator: Generator | None = None, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Normal numbers with the given means and standard deviations.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

@overload
def not_equal(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input differs from `other`."""
@overload
def not_equal(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the input differs from `other`."""

def numel(input: Tensor) -> builtins.int:
    """The number of elements."""

@overload
def ones(
    size: Sequence[builtins.int], *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """A tensor of ones.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def ones(
    *size: builtins.int, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """A tensor of ones.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def ones_like(
    input: Tensor, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, memory_format: memory_format | None = None,
    requires_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """Ones with the input's shape and, by default, its dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def orgqr(input: Tensor, input2: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The orthogonal matrix of a `geqrf` factorisation.\n\ninput2: The reflectors' factors, which are the second result of `geqrf`."""

def ormqr(
    input: Tensor, input2: Tensor, input3: Tensor, left: builtins.bool = True,
    transpose: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation.\n\ninput2: The reflectors' factors, which are the second result of `geqrf`.\n\nleft: Whether the orthogonal matrix stands on the left of the product.\n\ntranspose: Whether to use its conjugate transpose."""

def outer(input: Tensor, vec2: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The outer product of two vectors."""

def pairwise_distance(
    x1: Tensor, x2: Tensor, p: builtins.float = 2, eps: builtins.float = 1e-06,
    keepdim: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """The `p`-norm distance between matching rows.\n\neps: What is added to each difference.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def pdist(input: Tensor, p: builtins.float = 2, *, out: Tensor | None = None) -> Tensor:
    """The `p`-norm distance between each pair of rows."""

@overload
def permute(input: Tensor, dims: Sequence[builtins.int]) -> Tensor:
    """Puts the dimensions in the order `dims`."""
@overload
def permute(input: Tensor, *dims: builtins.int) -> Tensor:
    """Puts the dimensions in the order `dims`."""

def permute_copy(
    input: Tensor, dims: Sequence[builtins.int], *, out: Tensor | None = None) -> Tensor:
    """A copy of what `permute` gives."""

def pinverse(input: Tensor, rcond: builtins.float = 1e-15, *, out: Tensor | None = None) -> Tensor:
    """The pseudo-inverse, as `linalg.pinv` gives it.\n\nrcond: The tolerance for singular values, as a fraction of the largest."""

def pixel_shuffle(
    input: Tensor, upscale_factor: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """Trades channels for height and width."""

def pixel_unshuffle(
    input: Tensor, downscale_factor: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """Trades height and width for channels."""

def poisson(
    input: Tensor, generator: Generator | None = None, *, out: Tensor | None = None) -> Tensor:
    """Poisson counts with the rates in the input."""

def polar(abs: Tensor, angle: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Complex numbers from their magnitudes and angles."""

def polygamma(n: builtins.int, input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The `n`-th derivative of the digamma function."""

def positive(input: Tensor) -> Tensor:
    """Returns the input, and refuses booleans."""

@overload
def pow(input: Tensor, exponent: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Raises the input to the power `exponent`."""
@overload
def pow(input: builtins.complex | Tensor, exponent: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Raises the input to the power `exponent`."""
@overload
def pow(input: Tensor, exponent: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Raises the input to the power `exponent`."""

def prelu(input: Tensor, weight: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Scales the negative elements by a learnt `weight`, one in all or one a channel."""

@overload
def prod(input: Tensor, *, dtype: _core.dtype | None = None, out: Tensor | None = None) -> Tensor:
    """The product of all elements, or of those along `dim`."""
@overload
def prod(
    input: Tensor, dim: builtins.int, keepdim: builtins.bool = False, *,
    dtype: _core.dtype | None = None, out: Tensor | None = None) -> Tensor:
    """The product of all elements, or of those along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def promote_types(type1: _core.dtype, type2: _core.dtype) -> _core.dtype:
    """The smallest dtype that holds values of both."""

def put(
    input: Tensor, index: Tensor, source: Tensor, accumulate: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """Puts `source` at indices of the flattened tensor, or adds it.\n\naccumulate: Whether to add to what is there. Repeated indices then all count."""

def qr(
    input: Tensor, some: builtins.bool = True, *,
    out: Sequence[Tensor] | None = None) -> return_types.qr:
    """An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`.\n\nsome: Whether the factors have their reduced sizes. If not, the orthogonal ones are square."""

@overload
def quantile(
    input: Tensor, q: Tensor, dim: builtins.int | None = None,
    keepdim: builtins.bool = False, *, interpolation: builtins.str = "linear",
    out: Tensor | None = None) -> Tensor:
    """The quantiles `q`, from 0 to 1, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one.\n\ninterpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\"."""
@overload
def quantile(
    input: Tensor, q: builtins.float, dim: builtins.int | None = None,
    keepdim: builtins.bool = False, *, interpolation: builtins.str = "linear",
    out: Tensor | None = None) -> Tensor:
    """The quantiles `q`, from 0 to 1, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one.\n\ninterpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\"."""

def rad2deg(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Converts radians to degrees."""

def rad2deg_(input: Tensor) -> Tensor:
    """The in-place form of `rad2deg`. Converts radians to degrees."""

@overload
def rand(
    size: Sequence[builtins.int], *, generator: Generator | None = None,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Uniform numbers in [0, 1).\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def rand(
    *size: builtins.int, generator: Generator | None = None,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Uniform numbers in [0, 1).\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def rand_like(
    input: Tensor, *, generator: Generator | None = None,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, memory_format: memory_format | None = None,
    requires_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """Uniform numbers in [0, 1), in the input's shape.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

@overload
def randint(
    high: builtins.int, size: Sequence[builtins.int], *,
    generator: Generator | None = None, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Uniform integers from `low`, or zero, up to but not including `high`.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def randint(
    low: builtins.int, high: builtins.int, size: Sequence[builtins.int], *,
    generator: Generator | None = None, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Uniform integers from `low`, or zero, up to but not including `high`.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

@overload
def randint_like(
    input: Tensor, high: builtins.int, *, generator: Generator | None = None,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, memory_format: memory_format | None = None,
    requires_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def randint_like(
    input: Tensor, low: builtins.int, high: builtins.int, *,
    generator: Generator | None = None, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, memory_format: memory_format | None = None,
    requires_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

@overload
def randn(
    size: Sequence[builtins.int], *, generator: Generator | None = None,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Standard normal numbers.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def randn(
    *size: builtins.int, generator: Generator | None = None,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """Standard normal numbers.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def randn_like(
    input: Tensor, *, generator: Generator | None = None,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, memory_format: memory_format | None = None,
    requires_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """Standard normal numbers in the input's shape.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def randperm(
    n: builtins.int, *, generator: Generator | None = None,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The integers below `n` in random order.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def ravel(input: Tensor) -> Tensor:
    """The elements in one contiguous dimension."""

def real(input: Tensor) -> Tensor:
    """A view of the real parts."""

def reciprocal(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """One divided by each element."""

def reciprocal_(input: Tensor) -> Tensor:
    """The in-place form of `reciprocal`. One divided by each element."""

def relu(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Zeroes the negative elements."""

def relu_(input: Tensor) -> Tensor:
    """The in-place form of `relu`. Zeroes the negative elements."""

@overload
def remainder(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The remainder of a division that rounds down, so it has the sign of `other`."""
@overload
def remainder(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The remainder of a division that rounds down, so it has the sign of `other`."""
@overload
def remainder(
    input: builtins.complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The remainder of a division that rounds down, so it has the sign of `other`."""

def renorm(
    input: Tensor, p: builtins.complex | Tensor, dim: builtins.int,
    maxnorm: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`."""

@overload
def repeat_interleave(
    input: Tensor, repeats: Tensor, dim: builtins.int | None = None, *,
    output_size: builtins.int | None = None, out: Tensor | None = None) -> Tensor:
    """Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.\n\noutput_size: The result's length along the repeated dimension, if it is known. A GPU then need not be waited for."""
@overload
def repeat_interleave(
    repeats: Tensor, *, output_size: builtins.int | None = None,
    out: Tensor | None = None) -> Tensor:
    """Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.\n\noutput_size: The result's length along the repeated dimension, if it is known. A GPU then need not be waited for."""
@overload
def repeat_interleave(
    input: Tensor, repeats: builtins.int, dim: builtins.int | None = None, *,
    output_size: builtins.int | None = None, out: Tensor | None = None) -> Tensor:
    """Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.\n\noutput_size: The result's length along the repeated dimension, if it is known. A GPU then need not be waited for."""

@overload
def reshape(input: Tensor, shape: Sequence[builtins.int]) -> Tensor:
    """The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size may be -1."""
@overload
def reshape(input: Tensor, *shape: builtins.int) -> Tensor:
    """The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size may be -1."""

def resize_as_(
    input: Tensor, the_template: Tensor, *, memory_format: memory_format | None = None) -> Tensor:
    """Resizes the tensor to the shape of another.\n\nthe_template: The tensor whose shape is taken."""

def resolve_conj(input: Tensor) -> Tensor:
    """Computes a flagged conjugate. Any other tensor is returned as it is."""

def resolve_neg(input: Tensor) -> Tensor:
    """Computes a flagged negation. Any other tensor is returned as it is."""

@overload
def result_type(tensor: Tensor, other: Tensor) -> _core.dtype:
    """The dtype that arithmetic on the two operands gives."""
@overload
def result_type(tensor: Tensor, other: builtins.complex | Tensor) -> _core.dtype:
    """The dtype that arithmetic on the two operands gives."""
@overload
def result_type(scalar: builtins.complex | Tensor, tensor: Tensor) -> _core.dtype:
    """The dtype that arithmetic on the two operands gives."""
@overload
def result_type(
    scalar1: builtins.complex | Tensor, scalar2: builtins.complex | Tensor) -> _core.dtype:
    """The dtype that arithmetic on the two operands gives."""

def rms_norm(
    input: Tensor, normalized_shape: Sequence[builtins.int],
    weight: Tensor | None = None, eps: builtins.float | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Divides each sample by its root mean square over the last dimensions.\n\nnormalized_shape: The sizes of the last dimensions, over which the statistics are taken.\n\neps: What is added to the mean square. By default it is the machine epsilon."""

@overload
def rnn_relu(
    input: Tensor, hx: Tensor, params: Sequence[Tensor],
    has_biases: builtins.bool, num_layers: builtins.int,
    dropout: builtins.float, train: builtins.bool,
    bidirectional: builtins.bool, batch_first: builtins.bool, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """Runs an RNN with ReLU over a sequence, and gives the outputs and the last state.\n\nhx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n\ndropout: The probability of dropping each output of every layer but the last.\n\ntrain: Whether dropout applies. On CUDA, a backward pass needs it too.\n\nbatch_first: Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features]."""
@overload
def rnn_relu(
    data: Tensor, batch_sizes: Tensor, hx: Tensor,
    params: Sequence[Tensor], has_biases: builtins.bool,
    num_layers: builtins.int, dropout: builtins.float,
    train: builtins.bool, bidirectional: builtins.bool, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """Runs an RNN with ReLU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.\n\ndata: The rows of every step, joined, with the longest sequence first in each.\n\nhx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n\ndropout: The probability of dropping each output of every layer but the last.\n\ntrain: Whether dropout applies. On CUDA, a backward pass needs it too."""

def rnn_relu_cell(
    input: Tensor, hx: Tensor, w_ih: Tensor, w_hh: Tensor, b_ih: Tensor | None = None,
    b_hh: Tensor | None = None, *, out: Tensor | None = None) -> Tensor:
    """One step of an RNN with ReLU.\n\nhx: The state before the step, as [batch, hidden].\n\nw_ih, b_ih: The weight and the bias for the input, with the gates one below another.\n\nw_hh, b_hh: The same for the hidden state."""

@overload
def rnn_tanh(
    input: Tensor, hx: Tensor, params: Sequence[Tensor],
    has_biases: builtins.bool, num_layers: builtins.int,
    dropout: builtins.float, train: builtins.bool,
    bidirectional: builtins.bool, batch_first: builtins.bool, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """Runs an RNN with tanh over a sequence, and gives the outputs and the last state.\n\nhx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n\ndropout: The probability of dropping each output of every layer but the last.\n\ntrain: Whether dropout applies. On CUDA, a backward pass needs it too.\n\nbatch_first: Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features]."""
@overload
def rnn_tanh(
    data: Tensor, batch_sizes: Tensor, hx: Tensor,
    params: Sequence[Tensor], has_biases: builtins.bool,
    num_layers: builtins.int, dropout: builtins.float,
    train: builtins.bool, bidirectional: builtins.bool, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """Runs an RNN with tanh over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.\n\ndata: The rows of every step, joined, with the longest sequence first in each.\n\nhx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n\ndropout: The probability of dropping each output of every layer but the last.\n\ntrain: Whether dropout applies. On CUDA, a backward pass needs it too."""

def rnn_tanh_cell(
    input: Tensor, hx: Tensor, w_ih: Tensor, w_hh: Tensor, b_ih: Tensor | None = None,
    b_hh: Tensor | None = None, *, out: Tensor | None = None) -> Tensor:
    """One step of an RNN with tanh.\n\nhx: The state before the step, as [batch, hidden].\n\nw_ih, b_ih: The weight and the bias for the input, with the gates one below another.\n\nw_hh, b_hh: The same for the hidden state."""

def roll(
    input: Tensor, shifts: builtins.int | Sequence[builtins.int],
    dims: builtins.int | Sequence[builtins.int] | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened tensor."""

def rot90(
    input: Tensor, k: builtins.int = 1, dims: Sequence[builtins.int] = (0, 1), *,
    out: Tensor | None = None) -> Tensor:
    """Turns the plane of `dims` by `k` quarter turns."""

@overload
def round(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour."""
@overload
def round(input: Tensor, *, decimals: builtins.int, out: Tensor | None = None) -> Tensor:
    """Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour."""

@overload
def round_(input: Tensor) -> Tensor:
    """The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour."""
@overload
def round_(input: Tensor, *, decimals: builtins.int) -> Tensor:
    """The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour."""

def row_stack(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor:
    """Joins tensors one below another."""

def rrelu(
    input: Tensor, lower: builtins.complex | Tensor = 0.125,
    upper: builtins.complex | Tensor = 0.3333333333333333,
    training: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """Scales the negative elements by random slopes in training, and otherwise by their mean.\n\nlower, upper: The range from which the slopes are drawn.\n\ntraining: Whether each slope is drawn at random."""

def rrelu_(
    input: Tensor, lower: builtins.complex | Tensor = 0.125,
    upper: builtins.complex | Tensor = 0.3333333333333333,
    training: builtins.bool = False) -> Tensor:
    """The in-place form of `rrelu`. Scales the negative elements by random slopes in training, and otherwise by their mean.\n\nlower, upper: The range from which the slopes are drawn.\n\ntraining: Whether each slope is drawn at random."""

def rsqrt(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """One divided by the square root."""

def rsqrt_(input: Tensor) -> Tensor:
    """The in-place form of `rsqrt`. One divided by the square root."""

@overload
def rsub(
    input: Tensor, other: Tensor, *, alpha: builtins.complex | Tensor = 1,
    out: Tensor | None = None) -> Tensor:
    """Subtracts `alpha` times the input from `other`."""
@overload
def rsub(
    input: Tensor, other: builtins.complex | Tensor,
    alpha: builtins.complex | Tensor = 1, *, out: Tensor | None = None) -> Tensor:
    """Subtracts `alpha` times the input from `other`."""

def scalar_tensor(
    s: builtins.complex | Tensor, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """A zero-dimensional tensor, of the default dtype unless one is given.\n\ns: The value.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

@overload
def scatter(
    input: Tensor, dim: builtins.int, index: Tensor, src: Tensor, *,
    out: Tensor | None = None) -> Tensor:
    """Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`."""
@overload
def scatter(
    input: Tensor, dim: builtins.int, index: Tensor, value: builtins.complex | Tensor, *,
    out: Tensor | None = None) -> Tensor:
    """Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`."""
@overload
def scatter(
    input: Tensor, dim: builtins.int, index: Tensor, src: Tensor, *,
    reduce: builtins.str, out: Tensor | None = None) -> Tensor:
    """Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n\nreduce: \"add\" or \"multiply\", to combine with what is there."""
@overload
def scatter(
    input: Tensor, dim: builtins.int, index: Tensor, value: builtins.complex | Tensor, *,
    reduce: builtins.str, out: Tensor | None = None) -> Tensor:
    """Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n\nreduce: \"add\" or \"multiply\", to combine with what is there."""

def scatter_add(
    input: Tensor, dim: builtins.int, index: Tensor, src: Tensor, *,
    out: Tensor | None = None) -> Tensor:
    """Adds each element of `src` where `index` names along `dim`."""

def scatter_reduce(
    input: Tensor, dim: builtins.int, index: Tensor, src: Tensor, reduce: builtins.str,
    *, include_self: builtins.bool = True, out: Tensor | None = None) -> Tensor:
    """Combines each element of `src` into the place that `index` names, by \"sum\", \"prod\", \"mean\", \"amax\" or \"amin\".\n\ninclude_self: Whether the value that a place already has takes part in its reduction."""

@overload
def searchsorted(
    sorted_sequence: Tensor, input: Tensor, *, out_int32: builtins.bool = False,
    right: builtins.bool = False, side: builtins.str | None = None,
    sorter: Tensor | None = None, out: Tensor | None = None) -> Tensor:
    """Where each value would go in a sorted sequence to keep it sorted.\n\nout_int32: Whether the result is int32. If not, it is int64.\n\nright: Whether a value goes after the items that equal it. If not, it goes before them.\n\nside: \"left\" or \"right\", as another way to give `right`.\n\nsorter: The indices that sort `sorted_sequence`, if it is not sorted itself."""
@overload
def searchsorted(
    sorted_sequence: Tensor, input: builtins.complex | Tensor, *,
    out_int32: builtins.bool = False, right: builtins.bool = False,
    side: builtins.str | None = None, sorter: Tensor | None = None,
    out: Tensor | None = None) -> Tensor:
    """Where each value would go in a sorted sequence to keep it sorted.\n\nout_int32: Whether the result is int32. If not, it is int64.\n\nright: Whether a value goes after the items that equal it. If not, it goes before them.\n\nside: \"left\" or \"right\", as another way to give `right`.\n\nsorter: The indices that sort `sorted_sequence`, if it is not sorted itself."""

def select(input: Tensor, dim: builtins.int, index: builtins.int) -> Tensor:
    """The slice at `index` along `dim`, without that dimension."""

def select_copy(
    input: Tensor, dim: builtins.int, index: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `select` gives."""

def select_scatter(
    input: Tensor, src: Tensor, dim: builtins.int, index: builtins.int, *,
    out: Tensor | None = None) -> Tensor:
    """A copy of the input with `src` in the slice that `select` would give."""

def selu(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The ELU with the constants that keep activations normalised."""

def selu_(input: Tensor) -> Tensor:
    """The in-place form of `selu`. The ELU with the constants that keep activations normalised."""

def set_autocast_cache_enabled(enabled: builtins.bool) -> None:
    """Sets whether autocast keeps its casts of parameters on this thread."""

def set_autocast_dtype(device_type: builtins.str, dtype: _core.dtype) -> None:
    """Sets the lower precision that autocast uses on this thread and one kind of device."""

def set_autocast_enabled(device_type: builtins.str, enabled: builtins.bool) -> None:
    """Turns mixed precision on or off for this thread and one kind of device."""

def set_default_dtype(d: _core.dtype) -> None:
    """Sets the dtype of floating-point tensors that are made without one."""

def set_float32_matmul_precision(precision: builtins.str) -> None:
    """With `high` or `medium` in place of `highest`, float32 matrix products may be computed with fewer digits."""

def set_flush_denormal(mode: builtins.bool) -> builtins.bool:
    """Makes this thread treat denormal numbers as zero, or stops that. It tells whether it could."""

def set_num_threads(num: builtins.int) -> None:
    """Sets how many threads one CPU op may use, from 1 to 1024."""

def sgn(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The sign, which for a complex number is that number scaled to unit length."""

def sigmoid(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logistic function, `1 / (1 + exp(-x))`."""

def sigmoid_(input: Tensor) -> Tensor:
    """The in-place form of `sigmoid`. The logistic function, `1 / (1 + exp(-x))`."""

def sign(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """-1, 0 or 1, by the sign of each element."""

def signbit(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Whether the sign bit is set, as it is for -0.0."""

def sin(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The sine of an angle in radians."""

def sin_(input: Tensor) -> Tensor:
    """The in-place form of `sin`. The sine of an angle in radians."""

def sinc(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`sin(pi * x) / (pi * x)`, which is one at zero."""

def sinc_(input: Tensor) -> Tensor:
    """The in-place form of `sinc`. `sin(pi * x) / (pi * x)`, which is one at zero."""

def sinh(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The hyperbolic sine."""

def sinh_(input: Tensor) -> Tensor:
    """The in-place form of `sinh`. The hyperbolic sine."""

def slice_copy(
    input: Tensor, dim: builtins.int = 0, start: builtins.int | None = None,
    end: builtins.int | None = None, step: builtins.int = 1, *,
    out: Tensor | None = None) -> Tensor:
    """A copy of `start:end:step` along one dimension."""

def slice_scatter(
    input: Tensor, src: Tensor, dim: builtins.int = 0, start: builtins.int | None = None,
    end: builtins.int | None = None, step: builtins.int = 1, *,
    out: Tensor | None = None) -> Tensor:
    """A copy of the input with `src` in the slice `start:end:step` along `dim`."""

def slogdet(input: Tensor, *, out: Sequence[Tensor] | None = None) -> return_types.slogdet:
    """The determinant's sign and the logarithm of its magnitude, as `linalg.slogdet` gives them."""

def softmax(
    input: Tensor, dim: builtins.int, dtype: _core.dtype | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Rescales the slices along `dim` so that each sums to one."""

def sort(
    input: Tensor, dim: builtins.int = -1, descending: builtins.bool = False,
    *, stable: builtins.bool | None = False,
    out: Sequence[Tensor] | None = None) -> return_types.sort:
    """Sorts along `dim`, and gives each value's former index.\n\nstable: Whether equal values keep their order."""

@overload
def split(input: Tensor, split_size: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed sizes."""
@overload
def split(
    input: Tensor, split_size: Sequence[builtins.int], dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed sizes."""

def split_copy(
    input: Tensor, split_size: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Copies of what `split` gives."""

def split_with_sizes(
    input: Tensor, split_sizes: Sequence[builtins.int],
    dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Cuts along `dim` into pieces of the listed sizes."""

def split_with_sizes_copy(
    input: Tensor, split_sizes: Sequence[builtins.int],
    dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Copies of what `split_with_sizes` gives."""

def spmm(input: Tensor, mat2: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The product of two matrices."""

def sqrt(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The square root."""

def sqrt_(input: Tensor) -> Tensor:
    """The in-place form of `sqrt`. The square root."""

def square(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Each element times itself."""

def square_(input: Tensor) -> Tensor:
    """The in-place form of `square`. Each element times itself."""

@overload
def squeeze(input: Tensor) -> Tensor:
    """Removes the dimensions of size one, or only those among `dim`."""
@overload
def squeeze(input: Tensor, dim: builtins.int) -> Tensor:
    """Removes the dimensions of size one, or only those among `dim`."""
@overload
def squeeze(input: Tensor, dim: Sequence[builtins.int]) -> Tensor:
    """Removes the dimensions of size one, or only those among `dim`."""
@overload
def squeeze(input: Tensor, *dim: builtins.int) -> Tensor:
    """Removes the dimensions of size one, or only those among `dim`."""

@overload
def squeeze_copy(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `squeeze` gives."""
@overload
def squeeze_copy(input: Tensor, dim: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `squeeze` gives."""
@overload
def squeeze_copy(
    input: Tensor, dim: Sequence[builtins.int], *, out: Tensor | None = None) -> Tensor:
    """A copy of what `squeeze` gives."""

def stack(tensors: Sequence[Tensor], dim: builtins.int = 0, *, out: Tensor | None = None) -> Tensor:
    """Joins tensors of one shape along a new dimension."""

@overload
def std(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None, *,
    correction: builtins.complex | Tensor | None = None, keepdim: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The standard deviation. It divides by the count less `correction`, which is one by default.\n\ncorrection: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
@overload
def std(input: Tensor, unbiased: builtins.bool = True, *, out: Tensor | None = None) -> Tensor:
    """The standard deviation. It divides by the count less `correction`, which is one by default.\n\nunbiased: Whether the correction is one. If not, it is zero."""
@overload
def std(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None,
    unbiased: builtins.bool = True, keepdim: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """The standard deviation. It divides by the count less `correction`, which is one by default.\n\nunbiased: Whether the correction is one. If not, it is zero.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def std_mean(
    input: Tensor,
    dim: builtins.int | Sequence[builtins.int] | None = None, *,
    correction: builtins.complex | Tensor | None = None,
    keepdim: builtins.bool = False, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """The standard deviation and the mean in one pass.\n\ncorrection: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
@overload
def std_mean(
    input: Tensor, unbiased: builtins.bool = True, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """The standard deviation and the mean in one pass.\n\nunbiased: Whether the correction is one. If not, it is zero."""
@overload
def std_mean(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None,
    unbiased: builtins.bool = True, keepdim: builtins.bool = False, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """The standard deviation and the mean in one pass.\n\nunbiased: Whether the correction is one. If not, it is zero.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def stft(
    input: Tensor, n_fft: builtins.int, hop_length: builtins.int | None = None,
    win_length: builtins.int | None = None, window: Tensor | None = None,
    center: builtins.bool = True, pad_mode: builtins.str = "reflect",
    normalized: builtins.bool = False, onesided: builtins.bool | None = None,
    return_complex: builtins.bool | None = None,
    align_to_window: builtins.bool | None = None, *, out: Tensor | None = None) -> Tensor:
    """The transforms of overlapping windows of a signal.\n\nn_fft: The length of each transform.\n\nhop_length: The distance between windows, by default `n_fft // 4`.\n\nwin_length: The length of `window`, by default `n_fft`. A shorter one is padded at both ends.\n\nwindow: The weights of each window's samples, by default all one.\n\ncenter: Whether the signal is padded at both ends, so that window `t` is centred on sample `t * hop_length`.\n\npad_mode: How `center` pads, as a mode of `pad`.\n\nnormalized: Whether each transform is divided by the root of `n_fft`.\n\nonesided: Whether there are only the `n_fft // 2 + 1` frequencies that a real signal needs.\n\nreturn_complex: Whether the result is complex, or has a last dimension of two parts. A real signal needs it to be given.\n\nalign_to_window: Without `center`, whether the first window starts at the first sample even if it is shorter than `n_fft`."""

@overload
def sub(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    alpha: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """Subtracts `alpha` times `other` from the input."""
@overload
def sub(
    input: Tensor, other: builtins.complex | Tensor, *,
    alpha: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """Subtracts `alpha` times `other` from the input."""

@overload
def subtract(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    alpha: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """Subtracts `alpha` times `other` from the input."""
@overload
def subtract(
    input: Tensor, other: builtins.complex | Tensor, *,
    alpha: builtins.complex | Tensor = 1, out: Tensor | None = None) -> Tensor:
    """Subtracts `alpha` times `other` from the input."""

@overload
def sum(input: Tensor, *, dtype: _core.dtype | None = None, out: Tensor | None = None) -> Tensor:
    """The sum of all elements, or of those along `dim`."""
@overload
def sum(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None,
    keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None,
    out: Tensor | None = None) -> Tensor:
    """The sum of all elements, or of those along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def svd(
    input: Tensor, some: builtins.bool = True,
    compute_uv: builtins.bool = True, *, out: Sequence[Tensor] | None = None) -> return_types.svd:
    """The singular value decomposition, with the right factor not transposed. PyTorch prefers `linalg.svd`.\n\nsome: Whether the factors have their reduced sizes. If not, the orthogonal ones are square.\n\ncompute_uv: Whether to compute the singular vectors. If not, they are zeros."""

def swapaxes(input: Tensor, axis0: builtins.int, axis1: builtins.int) -> Tensor:
    """Swaps two dimensions, under NumPy's argument names."""

def swapdims(input: Tensor, dim0: builtins.int, dim1: builtins.int) -> Tensor:
    """Swaps two dimensions.\n\ndim1: The dimensions that are the matrices' rows and columns."""

def t(input: Tensor) -> Tensor:
    """Transposes a tensor of at most two dimensions."""

def t_copy(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `t` gives."""

def take(input: Tensor, index: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Reads elements by their index in the flattened tensor."""

def take_along_dim(
    input: Tensor, indices: Tensor, dim: builtins.int | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Like `gather`, but `indices` broadcasts."""

def tan(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The tangent of an angle in radians."""

def tan_(input: Tensor) -> Tensor:
    """The in-place form of `tan`. The tangent of an angle in radians."""

def tanh(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The hyperbolic tangent."""

def tanh_(input: Tensor) -> Tensor:
    """The in-place form of `tanh`. The hyperbolic tangent."""

@overload
def tensor_split(
    input: Tensor, sections: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Cuts along `dim` into `sections` nearly equal pieces, or at `indices`."""
@overload
def tensor_split(
    input: Tensor, indices: Sequence[builtins.int], dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Cuts along `dim` into `sections` nearly equal pieces, or at `indices`."""
@overload
def tensor_split(
    input: Tensor, tensor_indices_or_sections: Tensor, dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.\n\ntensor_indices_or_sections: A CPU tensor that holds either: one number for `sections`, or a vector for `indices`."""

def threshold(
    input: Tensor, threshold: builtins.complex | Tensor,
    value: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Replaces the elements that are at most `threshold` with `value`."""

def threshold_(
    input: Tensor, threshold: builtins.complex | Tensor,
    value: builtins.complex | Tensor) -> Tensor:
    """The in-place form of `threshold`. Replaces the elements that are at most `threshold` with `value`."""

@overload
def tile(input: Tensor, dims: Sequence[builtins.int], *, out: Tensor | None = None) -> Tensor:
    """Like `repeat`, but `dims` may be shorter than the tensor's rank.\n\ndims: How many copies to make along each dimension."""
@overload
def tile(input: Tensor, *dims: builtins.int, out: Tensor | None = None) -> Tensor:
    """Like `repeat`, but `dims` may be shorter than the tensor's rank.\n\ndims: How many copies to make along each dimension."""

def topk(
    input: Tensor, k: builtins.int, dim: builtins.int = -1,
    largest: builtins.bool = True, sorted: builtins.bool = True, *,
    out: Sequence[Tensor] | None = None) -> return_types.topk:
    """The `k` largest, or smallest, values along `dim`, with their indices.\n\nsorted: Whether the results must be in order."""

def trace(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The sum of a matrix's diagonal."""

def transpose(input: Tensor, dim0: builtins.int, dim1: builtins.int) -> Tensor:
    """Swaps two dimensions.\n\ndim1: The dimensions that are the matrices' rows and columns."""

def transpose_copy(
    input: Tensor, dim0: builtins.int, dim1: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `transpose` gives.\n\ndim1: The dimensions that are the matrices' rows and columns."""

@overload
def trapezoid(y: Tensor, x: Tensor, *, dim: builtins.int = -1, out: Tensor | None = None) -> Tensor:
    """Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.\n\ny: The samples."""
@overload
def trapezoid(
    y: Tensor, *, dx: builtins.complex | Tensor = 1, dim: builtins.int = -1,
    out: Tensor | None = None) -> Tensor:
    """Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.\n\ny: The samples."""

@overload
def trapz(y: Tensor, x: Tensor, *, dim: builtins.int = -1, out: Tensor | None = None) -> Tensor:
    """Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.\n\ny: The samples."""
@overload
def trapz(
    y: Tensor, *, dx: builtins.complex | Tensor = 1, dim: builtins.int = -1,
    out: Tensor | None = None) -> Tensor:
    """Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.\n\ny: The samples."""

def triangular_solve(
    input: Tensor, A: Tensor, upper: builtins.bool = True,
    transpose: builtins.bool = False,
    unitriangular: builtins.bool = False, *,
    out: Sequence[Tensor] | None = None) -> return_types.triangular_solve:
    """Solves `A @ X = input` for a triangular `A`. PyTorch prefers `linalg.solve_triangular`.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one.\n\ntranspose: Whether to solve with the transpose of `A`.\n\nunitriangular: Whether the diagonal is taken to be ones, and is not read."""

def tril(input: Tensor, diagonal: builtins.int = 0, *, out: Tensor | None = None) -> Tensor:
    """Zeroes everything above the given diagonal.\n\ndiagonal: Which diagonal. 0 is the main one, and positive ones lie above it."""

def tril_indices(
    row: builtins.int, col: builtins.int, offset: builtins.int = 0, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The rows and columns of a matrix's lower triangle.\n\nrow, col: The matrix's numbers of rows and of columns.\n\noffset: The diagonal that bounds the triangle. 0 is the main one, and positive ones lie above it.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def triu(input: Tensor, diagonal: builtins.int = 0, *, out: Tensor | None = None) -> Tensor:
    """Zeroes everything below the given diagonal.\n\ndiagonal: Which diagonal. 0 is the main one, and positive ones lie above it."""

def triu_indices(
    row: builtins.int, col: builtins.int, offset: builtins.int = 0, *,
    dtype: _core.dtype | None = None, layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The rows and columns of a matrix's upper triangle.\n\nrow, col: The matrix's numbers of rows and of columns.\n\noffset: The diagonal that bounds the triangle. 0 is the main one, and positive ones lie above it.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

@overload
def true_divide(
    input: Tensor | builtins.complex, other: Tensor | builtins.complex, *,
    out: Tensor | None = None) -> Tensor:
    """Divides the input by `other`. Integers give a floating-point result."""
@overload
def true_divide(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Divides the input by `other`. Integers give a floating-point result."""

def trunc(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Rounds towards zero."""

def trunc_(input: Tensor) -> Tensor:
    """The in-place form of `trunc`. Rounds towards zero."""

def unbind(input: Tensor, dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Every slice along `dim`, without that dimension."""

def unbind_copy(input: Tensor, dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Copies of what `unbind` gives."""

def unflatten(input: Tensor, dim: builtins.int, sizes: Sequence[builtins.int]) -> Tensor:
    """Splits one dimension into several."""

def unfold_copy(
    input: Tensor, dimension: builtins.int, size: builtins.int, step: builtins.int, *,
    out: Tensor | None = None) -> Tensor:
    """A copy of what `Tensor.unfold` gives."""

def unsafe_chunk(input: Tensor, chunks: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Like `chunk`, but autograd does not track the pieces as views."""

def unsafe_split(
    input: Tensor, split_size: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
    """Like `split`, but autograd does not track the pieces as views."""

def unsqueeze(input: Tensor, dim: builtins.int) -> Tensor:
    """Inserts a dimension of size one."""

def unsqueeze_copy(input: Tensor, dim: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `unsqueeze` gives."""

def vander(
    x: Tensor, N: builtins.int | None = None, increasing: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """The powers of a vector's elements, one element a row.\n\nN: How many powers, by default as many as there are elements.\n\nincreasing: Whether the powers rise from left to right. If not, they fall."""

@overload
def var(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None, *,
    correction: builtins.complex | Tensor | None = None, keepdim: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The variance. It divides by the count less `correction`, which is one by default.\n\ncorrection: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
@overload
def var(input: Tensor, unbiased: builtins.bool = True, *, out: Tensor | None = None) -> Tensor:
    """The variance. It divides by the count less `correction`, which is one by default.\n\nunbiased: Whether the correction is one. If not, it is zero."""
@overload
def var(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None,
    unbiased: builtins.bool = True, keepdim: builtins.bool = False, *,
    out: Tensor | None = None) -> Tensor:
    """The variance. It divides by the count less `correction`, which is one by default.\n\nunbiased: Whether the correction is one. If not, it is zero.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

@overload
def var_mean(
    input: Tensor,
    dim: builtins.int | Sequence[builtins.int] | None = None, *,
    correction: builtins.complex | Tensor | None = None,
    keepdim: builtins.bool = False, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """The variance and the mean in one pass.\n\ncorrection: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
@overload
def var_mean(
    input: Tensor, unbiased: builtins.bool = True, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """The variance and the mean in one pass.\n\nunbiased: Whether the correction is one. If not, it is zero."""
@overload
def var_mean(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None,
    unbiased: builtins.bool = True, keepdim: builtins.bool = False, *,
    out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]:
    """The variance and the mean in one pass.\n\nunbiased: Whether the correction is one. If not, it is zero.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def vdot(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The dot product of two vectors, with the first conjugated."""

def view_as_complex(input: Tensor) -> Tensor:
    """Views the pairs in the last dimension as complex numbers."""

def view_as_complex_copy(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `view_as_complex` gives."""

def view_as_real(input: Tensor) -> Tensor:
    """Views each complex number as a pair, in a new last dimension."""

def view_as_real_copy(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `view_as_real` gives."""

@overload
def view_copy(input: Tensor, size: Sequence[builtins.int], *, out: Tensor | None = None) -> Tensor:
    """A copy of what `view` gives."""
@overload
def view_copy(input: Tensor, dtype: _core.dtype, *, out: Tensor | None = None) -> Tensor:
    """A copy of what `view` gives."""

@overload
def vsplit(input: Tensor, sections: builtins.int) -> tuple[Tensor, ...]:
    """Cuts between rows, into equal `sections` or at `indices`."""
@overload
def vsplit(input: Tensor, indices: Sequence[builtins.int]) -> tuple[Tensor, ...]:
    """Cuts between rows, into equal `sections` or at `indices`."""

def vstack(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor:
    """Joins tensors one below another."""

@overload
def where(condition: Tensor, input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension."""
@overload
def where(
    condition: Tensor, input: builtins.complex | Tensor, other: Tensor, *,
    out: Tensor | None = None) -> Tensor:
    """Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension."""
@overload
def where(
    condition: Tensor, input: Tensor, other: builtins.complex | Tensor, *,
    out: Tensor | None = None) -> Tensor:
    """Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension."""
@overload
def where(
    condition: Tensor, input: builtins.complex | Tensor,
    other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension."""
@overload
def where(condition: Tensor) -> tuple[Tensor, ...]:
    """Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension."""

@overload
def xlogy(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`x * log(y)`, which is zero wherever `x` is."""
@overload
def xlogy(input: builtins.complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`x * log(y)`, which is zero wherever `x` is."""
@overload
def xlogy(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """`x * log(y)`, which is zero wherever `x` is."""

@overload
def xlogy_(input: Tensor, other: Tensor) -> Tensor:
    """The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is."""
@overload
def xlogy_(input: Tensor, other: builtins.complex | Tensor) -> Tensor:
    """The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is."""

def zero_(input: Tensor) -> Tensor:
    """Sets every element to zero."""

@overload
def zeros(
    size: Sequence[builtins.int], *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """A tensor of zeros.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
@overload
def zeros(
    *size: builtins.int, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """A tensor of zeros.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

def zeros_like(
    input: Tensor, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, memory_format: memory_format | None = None,
    requires_grad: builtins.bool = False, out: Tensor | None = None) -> Tensor:
    """Zeros with the input's shape and, by default, its dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

