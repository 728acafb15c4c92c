# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

@type_check_only
class TensorMethods:
    """The methods and properties that the registry gives `Tensor`."""

    @property
    def H(self) -> Tensor:
        """The conjugate transpose of a matrix."""

    @property
    def T(self) -> Tensor:
        """The dimensions in reverse order."""

    @property
    def _version(self) -> builtins.int:
        """A count that grows with each write to the tensor's memory."""

    @property
    def device(self) -> _core.device:
        """Where the tensor lives."""

    @property
    def imag(self) -> Tensor:
        """A view of the imaginary parts."""

    @property
    def is_cpu(self) -> builtins.bool:
        """Whether the tensor is in host memory."""

    @property
    def is_cuda(self) -> builtins.bool:
        """Whether the tensor is on a CUDA device."""

    @property
    def is_leaf(self) -> builtins.bool:
        """Whether the tensor has no recorded history."""

    @property
    def is_meta(self) -> builtins.bool:
        """Whether the tensor has only a shape, and no data."""

    @property
    def is_sparse(self) -> builtins.bool:
        """Whether the tensor has the COO layout, as the gradient of a sparse embedding has."""

    @property
    def is_sparse_csr(self) -> builtins.bool:
        """Whether the tensor has the CSR layout."""

    @property
    def itemsize(self) -> builtins.int:
        """The bytes in one element."""

    @property
    def layout(self) -> _core.layout:
        """Whether the tensor is dense or sparse."""

    @property
    def mH(self) -> Tensor:
        """Swaps the last two dimensions and conjugates."""

    @property
    def mT(self) -> Tensor:
        """Swaps the last two dimensions."""

    @property
    def nbytes(self) -> builtins.int:
        """The number of elements times the bytes in each."""

    @property
    def ndim(self) -> builtins.int:
        """The number of dimensions."""

    @property
    def real(self) -> Tensor:
        """A view of the real parts."""

    @property
    def retains_grad(self) -> builtins.bool:
        """Whether `retain_grad` was called on this tensor."""

    def _indices(self) -> Tensor:
        """A copy of any COO tensor's indices, which may repeat."""

    def _nnz(self) -> builtins.int:
        """How many values are stored."""

    def _values(self) -> Tensor:
        """The values of any COO tensor, with no history."""

    def abs(self) -> Tensor:
        """The absolute value, or a complex number's magnitude."""

    def abs_(self) -> Tensor:
        """The in-place form of `abs`. The absolute value, or a complex number's magnitude."""

    def absolute(self) -> Tensor:
        """The absolute value, or a complex number's magnitude."""

    def absolute_(self) -> Tensor:
        """The in-place form of `abs`. The absolute value, or a complex number's magnitude."""

    def acos(self) -> Tensor:
        """The inverse cosine."""

    def acos_(self) -> Tensor:
        """The in-place form of `acos`. The inverse cosine."""

    def acosh(self) -> Tensor:
        """The inverse hyperbolic cosine."""

    def acosh_(self) -> Tensor:
        """The in-place form of `acosh`. The inverse hyperbolic cosine."""

    @overload
    def add(
        self, other: Tensor | builtins.complex, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """Adds `alpha` times `other` to the input."""
    @overload
    def add(
        self, other: builtins.complex | Tensor, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """Adds `alpha` times `other` to the input."""

    @overload
    def add_(
        self, other: Tensor | builtins.complex, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `add`. Adds `alpha` times `other` to the input."""
    @overload
    def add_(
        self, other: builtins.complex | Tensor, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `add`. Adds `alpha` times `other` to the input."""

    def addbmm(
        self, batch1: Tensor, batch2: Tensor, *, beta: builtins.complex | Tensor = 1,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """`beta * input` plus `alpha` times the sum of a batch of matrix products."""

    def addbmm_(
        self, batch1: Tensor, batch2: Tensor, *, beta: builtins.complex | Tensor = 1,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `addbmm`. `beta * input` plus `alpha` times the sum of a batch of matrix products."""

    def addcdiv(
        self, tensor1: Tensor, tensor2: Tensor, *, value: builtins.complex | Tensor = 1) -> Tensor:
        """Adds `value * tensor1 / tensor2` to the input."""

    def addcdiv_(
        self, tensor1: Tensor, tensor2: Tensor, *, value: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `addcdiv`. Adds `value * tensor1 / tensor2` to the input."""

    def addcmul(
        self, tensor1: Tensor, tensor2: Tensor, *, value: builtins.complex | Tensor = 1) -> Tensor:
        """Adds `value * tensor1 * tensor2` to the input."""

    def addcmul_(
        self, tensor1: Tensor, tensor2: Tensor, *, value: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `addcmul`. Adds `value * tensor1 * tensor2` to the input."""

    def addmm(
        self, mat1: Tensor, mat2: Tensor, *, beta: builtins.complex | Tensor = 1,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """`beta * input + alpha * (mat1 @ mat2)`."""

    def addmm_(
        self, mat1: Tensor, mat2: Tensor, *, beta: builtins.complex | Tensor = 1,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `addmm`. `beta * input + alpha * (mat1 @ mat2)`."""

    def addmv(
        self, mat: Tensor, vec: Tensor, *, beta: builtins.complex | Tensor = 1,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """`beta * input + alpha * (mat @ vec)`."""

    def addmv_(
        self, mat: Tensor, vec: Tensor, *, beta: builtins.complex | Tensor = 1,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `addmv`. `beta * input + alpha * (mat @ vec)`."""

    def addr(
        self, vec1: Tensor, vec2: Tensor, *, beta: builtins.complex | Tensor = 1,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """`beta * input + alpha * outer(vec1, vec2)`."""

    def addr_(
        self, vec1: Tensor, vec2: Tensor, *, beta: builtins.complex | Tensor = 1,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `addr`. `beta * input + alpha * outer(vec1, vec2)`."""

    def adjoint(self) -> Tensor:
        """Swaps the last two dimensions and conjugates."""

    @overload
    def all(self) -> Tensor:
        """Whether every element is non-zero, overall or along `dim`."""
    @overload
    def all(self, dim: builtins.int, keepdim: builtins.bool = False) -> Tensor:
        """Whether every element is non-zero, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
    @overload
    def all(
        self, dim: Sequence[builtins.int] | None = None, keepdim: builtins.bool = False) -> Tensor:
        """Whether every element is non-zero, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def allclose(
        self, other: Tensor, rtol: builtins.float = 1e-05,
        atol: builtins.float = 1e-08, equal_nan: builtins.bool = False) -> builtins.bool:
        """Whether every element is within `atol + rtol * abs(other)` of `other`.\n\nequal_nan: Whether two NaNs count as close."""

    def amax(
        self, dim: builtins.int | Sequence[builtins.int] | None = None,
        keepdim: builtins.bool = False) -> Tensor:
        """The largest values along `dim`, without indices. Ties share the gradient.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def amin(
        self, dim: builtins.int | Sequence[builtins.int] | None = None,
        keepdim: builtins.bool = False) -> Tensor:
        """The smallest values along `dim`, without indices. Ties share the gradient.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def aminmax(
        self, *, dim: builtins.int | None = None,
        keepdim: builtins.bool = False) -> return_types.aminmax:
        """The smallest and the largest values in one pass.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def angle(self) -> Tensor:
        """Each number's angle in radians."""

    @overload
    def any(self) -> Tensor:
        """Whether some element is non-zero, overall or along `dim`."""
    @overload
    def any(self, dim: builtins.int, keepdim: builtins.bool = False) -> Tensor:
        """Whether some element is non-zero, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
    @overload
    def any(
        self, dim: Sequence[builtins.int] | None = None, keepdim: builtins.bool = False) -> Tensor:
        """Whether some element is non-zero, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def arccos(self) -> Tensor:
        """The inverse cosine."""

    def arccos_(self) -> Tensor:
        """The in-place form of `acos`. The inverse cosine."""

    def arccosh(self) -> Tensor:
        """The inverse hyperbolic cosine."""

    def arccosh_(self) -> Tensor:
        """The in-place form of `acosh`. The inverse hyperbolic cosine."""

    def arcsin(self) -> Tensor:
        """The inverse sine."""

    def arcsin_(self) -> Tensor:
        """The in-place form of `asin`. The inverse sine."""

    def arcsinh(self) -> Tensor:
        """The inverse hyperbolic sine."""

    def arcsinh_(self) -> Tensor:
        """The in-place form of `asinh`. The inverse hyperbolic sine."""

    def arctan(self) -> Tensor:
        """The inverse tangent."""

    def arctan2(self, other: Tensor) -> Tensor:
        """The angle of the point with y from the input and x from `other`."""

    def arctan2_(self, other: Tensor) -> Tensor:
        """The in-place form of `atan2`. The angle of the point with y from the input and x from `other`."""

    def arctan_(self) -> Tensor:
        """The in-place form of `atan`. The inverse tangent."""

    def arctanh(self) -> Tensor:
        """The inverse hyperbolic tangent."""

    def arctanh_(self) -> Tensor:
        """The in-place form of `atanh`. The inverse hyperbolic tangent."""

    def argmax(self, dim: builtins.int | None = None, keepdim: builtins.bool = False) -> Tensor:
        """The index of the first largest element, in the flattened tensor or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def argmin(self, dim: builtins.int | None = None, keepdim: builtins.bool = False) -> Tensor:
        """The index of the first smallest element, in the flattened tensor or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def argsort(
        self, dim: builtins.int = -1, descending: builtins.bool = False, *,
        stable: builtins.bool = False) -> Tensor:
        """The indices that would sort along `dim`.\n\nstable: Whether equal values keep their order."""

    def argwhere(self) -> Tensor:
        """The indices of the non-zero elements, one element a row."""

    def as_strided(
        self, size: Sequence[builtins.int], stride: Sequence[builtins.int],
        storage_offset: builtins.int | None = None) -> Tensor:
        """Any view of the storage, by its sizes, strides and offset.\n\nstride: For each dimension, how many elements apart its neighbours lie in the storage.\n\nstorage_offset: Where the first element lies in the storage, by default where the input's does."""

    def as_strided_(
        self, size: Sequence[builtins.int], stride: Sequence[builtins.int],
        storage_offset: builtins.int | None = None) -> Tensor:
        """The in-place form of `as_strided`. Any view of the storage, by its sizes, strides and offset.\n\nstride: For each dimension, how many elements apart its neighbours lie in the storage.\n\nstorage_offset: Where the first element lies in the storage, by default where the input's does."""

    def as_strided_scatter(
        self, src: Tensor, size: Sequence[builtins.int], stride: Sequence[builtins.int],
        storage_offset: builtins.int | None = None) -> Tensor:
        """A copy of the input with `src` in the view that `as_strided` would give.\n\nstride: For each dimension, how many elements apart its neighbours lie in the storage.\n\nstorage_offset: Where the first element lies in the storage, by default where the input's does."""

    def asin(self) -> Tensor:
        """The inverse sine."""

    def asin_(self) -> Tensor:
        """The in-place form of `asin`. The inverse sine."""

    def asinh(self) -> Tensor:
        """The inverse hyperbolic sine."""

    def asinh_(self) -> Tensor:
        """The in-place form of `asinh`. The inverse hyperbolic sine."""

    def atan(self) -> Tensor:
        """The inverse tangent."""

    def atan2(self, other: Tensor) -> Tensor:
        """The angle of the point with y from the input and x from `other`."""

    def atan2_(self, other: Tensor) -> Tensor:
        """The in-place form of `atan2`. The angle of the point with y from the input and x from `other`."""

    def atan_(self) -> Tensor:
        """The in-place form of `atan`. The inverse tangent."""

    def atanh(self) -> Tensor:
        """The inverse hyperbolic tangent."""

    def atanh_(self) -> Tensor:
        """The in-place form of `atanh`. The inverse hyperbolic tangent."""

    def baddbmm(
        self, batch1: Tensor, batch2: Tensor, *, beta: builtins.complex | Tensor = 1,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """`beta * input + alpha * bmm(batch1, batch2)`."""

    def baddbmm_(
        self, batch1: Tensor, batch2: Tensor, *, beta: builtins.complex | Tensor = 1,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `baddbmm`. `beta * input + alpha * bmm(batch1, batch2)`."""

    @overload
    def bernoulli(self, *, generator: Generator | None = None) -> Tensor:
        """Ones with the probabilities in the input, or with probability `p`, and zeros otherwise."""
    @overload
    def bernoulli(self, p: builtins.float, *, generator: Generator | None = None) -> Tensor:
        """Ones with the probabilities in the input, or with probability `p`, and zeros otherwise."""

    @overload
    def bernoulli_(self, p: builtins.float = 0.5, *, generator: Generator | None = None) -> Tensor:
        """Fills the tensor with ones with probability `p`, and zeros otherwise."""
    @overload
    def bernoulli_(self, p: Tensor, *, generator: Generator | None = None) -> Tensor:
        """Fills the tensor with ones with probability `p`, and zeros otherwise."""

    def bfloat16(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `bfloat16`."""

    def bincount(self, weights: Tensor | None = None, minlength: builtins.int = 0) -> Tensor:
        """How often each non-negative integer occurs, or the sum of its `weights`.\n\nminlength: The least length of the result."""

    @overload
    def bitwise_and(self, other: Tensor) -> Tensor:
        """The bits that are set in both operands."""
    @overload
    def bitwise_and(self, other: builtins.complex | Tensor) -> Tensor:
        """The bits that are set in both operands."""

    @overload
    def bitwise_and_(self, other: Tensor) -> Tensor:
        """The in-place form of `bitwise_and`. The bits that are set in both operands."""
    @overload
    def bitwise_and_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `bitwise_and`. The bits that are set in both operands."""

    @overload
    def bitwise_left_shift(self, other: Tensor) -> Tensor:
        """Shifts the bits left by `other` places."""
    @overload
    def bitwise_left_shift(self, other: builtins.complex | Tensor) -> Tensor:
        """Shifts the bits left by `other` places."""

    @overload
    def bitwise_left_shift_(self, other: Tensor) -> Tensor:
        """The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places."""
    @overload
    def bitwise_left_shift_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places."""

    def bitwise_not(self) -> Tensor:
        """Flips every bit, or negates a boolean."""

    def bitwise_not_(self) -> Tensor:
        """The in-place form of `bitwise_not`. Flips every bit, or negates a boolean."""

    @overload
    def bitwise_or(self, other: Tensor) -> Tensor:
        """The bits that are set in either operand."""
    @overload
    def bitwise_or(self, other: builtins.complex | Tensor) -> Tensor:
        """The bits that are set in either operand."""

    @overload
    def bitwise_or_(self, other: Tensor) -> Tensor:
        """The in-place form of `bitwise_or`. The bits that are set in either operand."""
    @overload
    def bitwise_or_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `bitwise_or`. The bits that are set in either operand."""

    @overload
    def bitwise_right_shift(self, other: Tensor) -> Tensor:
        """Shifts the bits right by `other` places, keeping the sign."""
    @overload
    def bitwise_right_shift(self, other: builtins.complex | Tensor) -> Tensor:
        """Shifts the bits right by `other` places, keeping the sign."""

    @overload
    def bitwise_right_shift_(self, other: Tensor) -> Tensor:
        """The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping the sign."""
    @overload
    def bitwise_right_shift_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping the sign."""

    @overload
    def bitwise_xor(self, other: Tensor) -> Tensor:
        """The bits that are set in exactly one operand."""
    @overload
    def bitwise_xor(self, other: builtins.complex | Tensor) -> Tensor:
        """The bits that are set in exactly one operand."""

    @overload
    def bitwise_xor_(self, other: Tensor) -> Tensor:
        """The in-place form of `bitwise_xor`. The bits that are set in exactly one operand."""
    @overload
    def bitwise_xor_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `bitwise_xor`. The bits that are set in exactly one operand."""

    def bmm(self, mat2: Tensor) -> Tensor:
        """The products of two equal batches of matrices."""

    def bool(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `bool`."""

    def broadcast_to(self, size: Sequence[builtins.int]) -> Tensor:
        """Expands to `size` by the rules of broadcasting."""

    def byte(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `uint8`."""

    def cauchy_(
        self, median: builtins.float = 0, sigma: builtins.float = 1, *,
        generator: Generator | None = None) -> Tensor:
        """Fills the tensor with Cauchy numbers.\n\nsigma: The scale, which is half the distance between the quartiles."""

    def cdouble(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `complex128`."""

    def ceil(self) -> Tensor:
        """Rounds up to an integer."""

    def ceil_(self) -> Tensor:
        """The in-place form of `ceil`. Rounds up to an integer."""

    def cfloat(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `complex64`."""

    def chalf(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `complex32`."""

    def char(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `int8`."""

    def cholesky(self, upper: builtins.bool = False) -> Tensor:
        """The triangular factor of a positive definite matrix. PyTorch prefers `linalg.cholesky`.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one."""

    def cholesky_inverse(self, upper: builtins.bool = False) -> Tensor:
        """Inverts a matrix, given its Cholesky factor.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one."""

    def cholesky_solve(self, input2: Tensor, upper: builtins.bool = False) -> Tensor:
        """Solves a system, given its matrix's Cholesky factor `input2`.\n\ninput: The right-hand sides, as columns.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one."""

    def chunk(self, chunks: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
        """Cuts along `dim` into at most `chunks` pieces of equal size, but for the last."""

    @overload
    def clamp(
        self, min: builtins.complex | Tensor | None = None,
        max: builtins.complex | Tensor | None = None) -> Tensor:
        """Limits each element to the range from `min` to `max`."""
    @overload
    def clamp(self, min: Tensor | None = None, max: Tensor | None = None) -> Tensor:
        """Limits each element to the range from `min` to `max`."""

    @overload
    def clamp_(
        self, min: builtins.complex | Tensor | None = None,
        max: builtins.complex | Tensor | None = None) -> Tensor:
        """The in-place form of `clamp`. Limits each element to the range from `min` to `max`."""
    @overload
    def clamp_(self, min: Tensor | None = None, max: Tensor | None = None) -> Tensor:
        """The in-place form of `clamp`. Limits each element to the range from `min` to `max`."""

    @overload
    def clamp_max(self, max: builtins.complex | Tensor) -> Tensor:
        """Lowers each element to at most `max`."""
    @overload
    def clamp_max(self, max: Tensor) -> Tensor:
        """Lowers each element to at most `max`."""

    @overload
    def clamp_max_(self, max: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `clamp_max`. Lowers each element to at most `max`."""
    @overload
    def clamp_max_(self, max: Tensor) -> Tensor:
        """The in-place form of `clamp_max`. Lowers each element to at most `max`."""

    @overload
    def clamp_min(self, min: builtins.complex | Tensor) -> Tensor:
        """Raises each element to at least `min`."""
    @overload
    def clamp_min(self, min: Tensor) -> Tensor:
        """Raises each element to at least `min`."""

    @overload
    def clamp_min_(self, min: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `clamp_min`. Raises each element to at least `min`."""
    @overload
    def clamp_min_(self, min: Tensor) -> Tensor:
        """The in-place form of `clamp_min`. Raises each element to at least `min`."""

    @overload
    def clip(
        self, min: builtins.complex | Tensor | None = None,
        max: builtins.complex | Tensor | None = None) -> Tensor:
        """Limits each element to the range from `min` to `max`."""
    @overload
    def clip(self, min: Tensor | None = None, max: Tensor | None = None) -> Tensor:
        """Limits each element to the range from `min` to `max`."""

    @overload
    def clip_(
        self, min: builtins.complex | Tensor | None = None,
        max: builtins.complex | Tensor | None = None) -> Tensor:
        """The in-place form of `clamp`. Limits each element to the range from `min` to `max`."""
    @overload
    def clip_(self, min: Tensor | None = None, max: Tensor | None = None) -> Tensor:
        """The in-place form of `clamp`. Limits each element to the range from `min` to `max`."""

    def clone(self, *, memory_format: memory_format | None = None) -> Tensor:
        """A copy with memory of its own, through which gradients flow."""

    def coalesce(self) -> Tensor:
        """A COO tensor with its indices in order, and each of them once."""

    def col_indices(self) -> Tensor:
        """A copy of the column of each of a CSR tensor's values."""

    def conj(self) -> Tensor:
        """The complex conjugate, as a view that is flagged and not yet computed."""

    def conj_physical(self) -> Tensor:
        """The complex conjugate, computed at once."""

    def conj_physical_(self) -> Tensor:
        """The in-place form of `conj_physical`. The complex conjugate, computed at once."""

    def contiguous(self, *, memory_format: memory_format = ...) -> Tensor:
        """The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is."""

    def copy_(
        self, other: Tensor | builtins.complex, non_blocking: builtins.bool = False) -> Tensor:
        """Overwrites the tensor with `other`, broadcast and converted to fit.\n\nnon_blocking: Whether a copy to or from a GPU may return before it has ended."""

    @overload
    def copysign(self, other: Tensor) -> Tensor:
        """The input's magnitude with the sign of `other`."""
    @overload
    def copysign(self, other: builtins.complex | Tensor) -> Tensor:
        """The input's magnitude with the sign of `other`."""

    @overload
    def copysign_(self, other: Tensor) -> Tensor:
        """The in-place form of `copysign`. The input's magnitude with the sign of `other`."""
    @overload
    def copysign_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `copysign`. The input's magnitude with the sign of `other`."""

    def corrcoef(self) -> Tensor:
        """The correlation matrix of variables in rows and observations in columns."""

    def cos(self) -> Tensor:
        """The cosine of an angle in radians."""

    def cos_(self) -> Tensor:
        """The in-place form of `cos`. The cosine of an angle in radians."""

    def cosh(self) -> Tensor:
        """The hyperbolic cosine."""

    def cosh_(self) -> Tensor:
        """The in-place form of `cosh`. The hyperbolic cosine."""

    @overload
    def count_nonzero(self, dim: builtins.int | None = None) -> Tensor:
        """How many elements are not zero."""
    @overload
    def count_nonzero(self, dim: Sequence[builtins.int]) -> Tensor:
        """How many elements are not zero."""

    def cov(
        self, *, correction: builtins.int = 1, fweights: Tensor | None = None,
        aweights: Tensor | None = None) -> Tensor:
        """The covariance matrix of variables in rows and observations in columns.\n\ncorrection: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n\nfweights: How many times each observation counts, as integers.\n\naweights: The relative weight of each observation."""

    def cpu(self, *, memory_format: memory_format | None = None) -> Tensor:
        """The tensor in host memory."""

    def cross(self, other: Tensor, dim: builtins.int | None = None) -> Tensor:
        """The cross product of three-element vectors along `dim`."""

    def crow_indices(self) -> Tensor:
        """A copy of where each row of a CSR tensor starts among its values."""

    def cuda(
        self, device: _core.device | builtins.str | builtins.int | None = None,
        non_blocking: builtins.bool = False, *,
        memory_format: memory_format | None = None) -> Tensor:
        """The tensor on a CUDA device, by default the current one.\n\nnon_blocking: Whether the copy may return before it has ended."""

    def cummax(self, dim: builtins.int) -> return_types.cummax:
        """The running maximum along `dim`, with its indices."""

    def cummin(self, dim: builtins.int) -> return_types.cummin:
        """The running minimum along `dim`, with its indices."""

    def cumprod(self, dim: builtins.int, *, dtype: _core.dtype | None = None) -> Tensor:
        """The running product along `dim`."""

    def cumprod_(self, dim: builtins.int, *, dtype: _core.dtype | None = None) -> Tensor:
        """The in-place form of `cumprod`. The running product along `dim`."""

    def cumsum(self, dim: builtins.int, *, dtype: _core.dtype | None = None) -> Tensor:
        """The running sum along `dim`."""

    def cumsum_(self, dim: builtins.int, *, dtype: _core.dtype | None = None) -> Tensor:
        """The in-place form of `cumsum`. The running sum along `dim`."""

    def deg2rad(self) -> Tensor:
        """Converts degrees to radians."""

    def deg2rad_(self) -> Tensor:
        """The in-place form of `deg2rad`. Converts degrees to radians."""

    def dense_dim(self) -> builtins.int:
        """How many dimensions each value spans."""

    def det(self) -> Tensor:
        """The determinant, as `linalg.det` gives it."""

    def detach(self) -> Tensor:
        """The same memory without the autograd history."""

    def detach_(self) -> Tensor:
        """Drops the tensor's autograd history, which makes it a leaf."""

    def diag(self, diagonal: builtins.int = 0) -> Tensor:
        """A matrix's diagonal, or the diagonal matrix of a vector.\n\ndiagonal: Which diagonal. 0 is the main one, and positive ones lie above it."""

    def diag_embed(
        self, offset: builtins.int = 0, dim1: builtins.int = -2, dim2: builtins.int = -1) -> Tensor:
        """Diagonal matrices from the vectors in the last dimension.\n\noffset: Which diagonal. 0 is the main one, and positive ones lie above it.\n\ndim1, dim2: The dimensions of the result that are the matrices' rows and columns."""

    def diagflat(self, offset: builtins.int = 0) -> Tensor:
        """The diagonal matrix of the flattened input.\n\noffset: Which diagonal. 0 is the main one, and positive ones lie above it."""

    def diagonal(
        self, offset: builtins.int = 0, dim1: builtins.int = 0, dim2: builtins.int = 1) -> Tensor:
        """The diagonal across two dimensions, as a new last dimension.\n\noffset: Which diagonal. 0 is the main one, and positive ones lie above it.\n\ndim1, dim2: The dimensions that are the matrices' rows and columns."""

    def diagonal_scatter(
        self, src: Tensor, offset: builtins.int = 0, dim1: builtins.int = 0,
        dim2: builtins.int = 1) -> Tensor:
        """A copy of the input with `src` on a diagonal.\n\noffset: Which diagonal. 0 is the main one, and positive ones lie above it.\n\ndim1, dim2: The dimensions that are the matrices' rows and columns."""

    def diff(
        self, n: builtins.int = 1, dim: builtins.int = -1, prepend: Tensor | None = None,
        append: Tensor | None = None) -> Tensor:
        """The `n`-th differences between neighbours along `dim`.\n\nprepend, append: Values that are first joined to that end of the input, along `dim`."""

    def digamma(self) -> Tensor:
        """The derivative of the gamma function's logarithm."""

    def digamma_(self) -> Tensor:
        """The in-place form of `digamma`. The derivative of the gamma function's logarithm."""

    def dim(self) -> builtins.int:
        """The number of dimensions."""

    def dist(self, other: Tensor, p: builtins.complex | Tensor = 2) -> Tensor:
        """The `p`-norm of the difference between two tensors."""

    @overload
    def div(self, other: Tensor | builtins.complex) -> Tensor:
        """Divides the input by `other`. Integers give a floating-point result."""
    @overload
    def div(self, other: builtins.complex | Tensor) -> Tensor:
        """Divides the input by `other`. Integers give a floating-point result."""
    @overload
    def div(
        self, other: Tensor | builtins.complex, *, rounding_mode: builtins.str | None) -> Tensor:
        """With `rounding_mode`, the quotient is rounded towards zero (\"trunc\") or downwards (\"floor\")."""

    @overload
    def div_(self, other: Tensor | builtins.complex) -> Tensor:
        """The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result."""
    @overload
    def div_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result."""
    @overload
    def div_(
        self, other: Tensor | builtins.complex, *, rounding_mode: builtins.str | None) -> Tensor:
        """The in-place form of `div`. With `rounding_mode`, the quotient is rounded towards zero (\"trunc\") or downwards (\"floor\")."""

    @overload
    def divide(self, other: Tensor | builtins.complex) -> Tensor:
        """Divides the input by `other`. Integers give a floating-point result."""
    @overload
    def divide(self, other: builtins.complex | Tensor) -> Tensor:
        """Divides the input by `other`. Integers give a floating-point result."""
    @overload
    def divide(
        self, other: Tensor | builtins.complex, *, rounding_mode: builtins.str | None) -> Tensor:
        """With `rounding_mode`, the quotient is rounded towards zero (\"trunc\") or downwards (\"floor\")."""

    @overload
    def divide_(self, other: Tensor | builtins.complex) -> Tensor:
        """The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result."""
    @overload
    def divide_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result."""
    @overload
    def divide_(
        self, other: Tensor | builtins.complex, *, rounding_mode: builtins.str | None) -> Tensor:
        """The in-place form of `div`. With `rounding_mode`, the quotient is rounded towards zero (\"trunc\") or downwards (\"floor\")."""

    def dot(self, tensor: Tensor) -> Tensor:
        """The dot product of two vectors."""

    def double(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `float64`."""

    @overload
    def dsplit(self, sections: builtins.int) -> tuple[Tensor, ...]:
        """Cuts along the third dimension, into equal `sections` or at `indices`."""
    @overload
    def dsplit(self, indices: Sequence[builtins.int]) -> tuple[Tensor, ...]:
        """Cuts along the third dimension, into equal `sections` or at `indices`."""

    def element_size(self) -> builtins.int:
        """The bytes in one element."""

    @overload
    def eq(self, other: Tensor) -> Tensor:
        """Whether the input equals `other`."""
    @overload
    def eq(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input equals `other`."""

    @overload
    def eq_(self, other: Tensor) -> Tensor:
        """The in-place form of `eq`. Whether the input equals `other`."""
    @overload
    def eq_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `eq`. Whether the input equals `other`."""

    def equal(self, other: Tensor) -> builtins.bool:
        """Whether two tensors have the same shape and elements."""

    def erf(self) -> Tensor:
        """The error function."""

    def erf_(self) -> Tensor:
        """The in-place form of `erf`. The error function."""

    def erfc(self) -> Tensor:
        """One minus the error function, accurate for large inputs."""

    def erfc_(self) -> Tensor:
        """The in-place form of `erfc`. One minus the error function, accurate for large inputs."""

    def erfinv(self) -> Tensor:
        """The inverse of the error function."""

    def erfinv_(self) -> Tensor:
        """The in-place form of `erfinv`. The inverse of the error function."""

    def exp(self) -> Tensor:
        """e to the power of each element."""

    def exp2(self) -> Tensor:
        """Two to the power of each element."""

    def exp2_(self) -> Tensor:
        """The in-place form of `exp2`. Two to the power of each element."""

    def exp_(self) -> Tensor:
        """The in-place form of `exp`. e to the power of each element."""

    @overload
    def expand(self, size: Sequence[builtins.int]) -> Tensor:
        """Repeats dimensions of size one without copying. A size of -1 stays as it is.\n\nsize: The new sizes, in which -1 keeps a dimension as it is."""
    @overload
    def expand(self, *size: builtins.int) -> Tensor:
        """Repeats dimensions of size one without copying. A size of -1 stays as it is.\n\nsize: The new sizes, in which -1 keeps a dimension as it is."""

    def expand_as(self, other: Tensor) -> Tensor:
        """Expands to the shape of `other`."""

    def expm1(self) -> Tensor:
        """`exp(x) - 1`, accurate near zero."""

    def expm1_(self) -> Tensor:
        """The in-place form of `expm1`. `exp(x) - 1`, accurate near zero."""

    def exponential_(
        self, lambd: builtins.float = 1, *, generator: Generator | None = None) -> Tensor:
        """Fills the tensor with exponential numbers of rate `lambd`."""

    @overload
    def fill_(self, value: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `fill`. A tensor like the input in which every element is `value`."""
    @overload
    def fill_(self, value: Tensor) -> Tensor:
        """The in-place form of `fill`. A tensor like the input in which every element is `value`."""

    def fill_diagonal_(
        self, fill_value: builtins.complex | Tensor, wrap: builtins.bool = False) -> Tensor:
        """Sets the main diagonal. With `wrap`, it repeats down a tall matrix."""

    def fix(self) -> Tensor:
        """Rounds towards zero."""

    def fix_(self) -> Tensor:
        """The in-place form of `trunc`. Rounds towards zero."""

    def flatten(self, start_dim: builtins.int = 0, end_dim: builtins.int = -1) -> Tensor:
        """Merges the dimensions from `start_dim` to `end_dim`."""

    @overload
    def flip(self, dims: Sequence[builtins.int]) -> Tensor:
        """Reverses the order along `dims`."""
    @overload
    def flip(self, *dims: builtins.int) -> Tensor:
        """Reverses the order along `dims`."""

    def fliplr(self) -> Tensor:
        """Reverses the order of the columns."""

    def flipud(self) -> Tensor:
        """Reverses the order of the rows."""

    def float(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `float32`."""

    @overload
    def float_power(self, exponent: Tensor) -> Tensor:
        """Raises the input to the power `exponent` in double precision."""
    @overload
    def float_power(self, exponent: builtins.complex | Tensor) -> Tensor:
        """Raises the input to the power `exponent` in double precision."""

    @overload
    def float_power_(self, exponent: Tensor) -> Tensor:
        """The in-place form of `float_power`. Raises the input to the power `exponent` in double precision."""
    @overload
    def float_power_(self, exponent: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `float_power`. Raises the input to the power `exponent` in double precision."""

    def floor(self) -> Tensor:
        """Rounds down to an integer."""

    def floor_(self) -> Tensor:
        """The in-place form of `floor`. Rounds down to an integer."""

    def floor_divide(self, other: Tensor | builtins.complex) -> Tensor:
        """Divides, and rounds the quotient down."""

    def floor_divide_(self, other: Tensor | builtins.complex) -> Tensor:
        """The in-place form of `floor_divide`. Divides, and rounds the quotient down."""

    def fmax(self, other: Tensor) -> Tensor:
        """The larger of each pair. NaN loses to a number."""

    def fmin(self, other: Tensor) -> Tensor:
        """The smaller of each pair. NaN loses to a number."""

    @overload
    def fmod(self, other: Tensor) -> Tensor:
        """The remainder of a division that rounds towards zero, so it has the sign of the input."""
    @overload
    def fmod(self, other: builtins.complex | Tensor) -> Tensor:
        """The remainder of a division that rounds towards zero, so it has the sign of the input."""

    @overload
    def fmod_(self, other: Tensor) -> Tensor:
        """The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has the sign of the input."""
    @overload
    def fmod_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has the sign of the input."""

    def frac(self) -> Tensor:
        """What is left after rounding towards zero."""

    def frac_(self) -> Tensor:
        """The in-place form of `frac`. What is left after rounding towards zero."""

    def frexp(self) -> return_types.frexp:
        """Splits each element into a mantissa in [0.5, 1) and a power of two."""

    def gather(
        self, dim: builtins.int, index: Tensor, *, sparse_grad: builtins.bool = False) -> Tensor:
        """Reads, for each position of `index`, the element that it names along `dim`.\n\nsparse_grad: Whether the input's gradient is a sparse tensor."""

    def gcd(self, other: Tensor) -> Tensor:
        """The greatest common divisor."""

    def gcd_(self, other: Tensor) -> Tensor:
        """The in-place form of `gcd`. The greatest common divisor."""

    @overload
    def ge(self, other: Tensor) -> Tensor:
        """Whether the input is at least `other`."""
    @overload
    def ge(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input is at least `other`."""

    @overload
    def ge_(self, other: Tensor) -> Tensor:
        """The in-place form of `ge`. Whether the input is at least `other`."""
    @overload
    def ge_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `ge`. Whether the input is at least `other`."""

    def geometric_(self, p: builtins.float, *, generator: Generator | None = None) -> Tensor:
        """Fills the tensor with the number of trials to a first success of probability `p`."""

    def geqrf(self) -> return_types.geqrf:
        """The QR factorisation in LAPACK's packed form of Householder reflectors."""

    def ger(self, vec2: Tensor) -> Tensor:
        """The outer product of two vectors."""

    @overload
    def greater(self, other: Tensor) -> Tensor:
        """Whether the input is greater than `other`."""
    @overload
    def greater(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input is greater than `other`."""

    @overload
    def greater_(self, other: Tensor) -> Tensor:
        """The in-place form of `gt`. Whether the input is greater than `other`."""
    @overload
    def greater_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `gt`. Whether the input is greater than `other`."""

    @overload
    def greater_equal(self, other: Tensor) -> Tensor:
        """Whether the input is at least `other`."""
    @overload
    def greater_equal(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input is at least `other`."""

    @overload
    def greater_equal_(self, other: Tensor) -> Tensor:
        """The in-place form of `ge`. Whether the input is at least `other`."""
    @overload
    def greater_equal_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `ge`. Whether the input is at least `other`."""

    @overload
    def gt(self, other: Tensor) -> Tensor:
        """Whether the input is greater than `other`."""
    @overload
    def gt(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input is greater than `other`."""

    @overload
    def gt_(self, other: Tensor) -> Tensor:
        """The in-place form of `gt`. Whether the input is greater than `other`."""
    @overload
    def gt_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `gt`. Whether the input is greater than `other`."""

    def half(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `float16`."""

    def hardshrink(self, lambd: builtins.complex | Tensor = 0.5) -> Tensor:
        """Zeroes the elements within `lambd` of zero."""

    def hash_tensor(
        self, dim: builtins.int | Sequence[builtins.int] | None = None, *,
        keepdim: builtins.bool = False, mode: builtins.int = 0) -> Tensor:
        """Combines the elements' bits into a hash.\n\nkeepdim: Whether each reduced dimension stays, with a size of one.\n\nmode: Only 0, which combines them by exclusive or."""

    def heaviside(self, values: Tensor) -> Tensor:
        """0 below zero, 1 above it, and `values` at it."""

    def heaviside_(self, values: Tensor) -> Tensor:
        """The in-place form of `heaviside`. 0 below zero, 1 above it, and `values` at it."""

    def histc(
        self, bins: builtins.int = 100, min: builtins.complex | Tensor = 0,
        max: builtins.complex | Tensor = 0) -> Tensor:
        """Counts the elements in `bins` equal bins from `min` to `max`.\n\nmin, max: If both are zero, the input's own extremes are used."""

    @overload
    def histogram(
        self, bins: Tensor, *, weight: Tensor | None = None,
        density: builtins.bool = False) -> return_types.histogram:
        """Counts the elements in each bin, and gives the bins' edges.\n\nbins: How many equal bins there are, or a tensor of their edges.\n\nweight: What each sample counts as, in place of one.\n\ndensity: Whether the counts are scaled so that they integrate to one."""
    @overload
    def histogram(
        self, bins: builtins.int = 100, *,
        range: Sequence[builtins.float] | None = None,
        weight: Tensor | None = None, density: builtins.bool = False) -> return_types.histogram:
        """Counts the elements in each bin, and gives the bins' edges.\n\nbins: How many equal bins there are, or a tensor of their edges.\n\nrange: The lowest and the highest edge, for each dimension in turn. By default they are the input's extremes.\n\nweight: What each sample counts as, in place of one.\n\ndensity: Whether the counts are scaled so that they integrate to one."""

    @overload
    def hsplit(self, sections: builtins.int) -> tuple[Tensor, ...]:
        """Cuts between columns, into equal `sections` or at `indices`."""
    @overload
    def hsplit(self, indices: Sequence[builtins.int]) -> tuple[Tensor, ...]:
        """Cuts between columns, into equal `sections` or at `indices`."""

    def hypot(self, other: Tensor) -> Tensor:
        """The length of the hypotenuse for the two legs."""

    def hypot_(self, other: Tensor) -> Tensor:
        """The in-place form of `hypot`. The length of the hypotenuse for the two legs."""

    def i0(self) -> Tensor:
        """The modified Bessel function of the first kind and order 0."""

    def i0_(self) -> Tensor:
        """The in-place form of `i0`. The modified Bessel function of the first kind and order 0."""

    def igamma(self, other: Tensor) -> Tensor:
        """The regularised lower incomplete gamma function."""

    def igamma_(self, other: Tensor) -> Tensor:
        """The in-place form of `igamma`. The regularised lower incomplete gamma function."""

    def igammac(self, other: Tensor) -> Tensor:
        """The regularised upper incomplete gamma function."""

    def igammac_(self, other: Tensor) -> Tensor:
        """The in-place form of `igammac`. The regularised upper incomplete gamma function."""

    def index_add(
        self, dim: builtins.int, index: Tensor, source: Tensor, *,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists."""

    def index_add_(
        self, dim: builtins.int, index: Tensor, source: Tensor, *,
        alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `index_add`. Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists."""

    def index_copy(self, dim: builtins.int, index: Tensor, source: Tensor) -> Tensor:
        """Puts the slices of `source` at the positions along `dim` that `index` lists."""

    def index_copy_(self, dim: builtins.int, index: Tensor, source: Tensor) -> Tensor:
        """The in-place form of `index_copy`. Puts the slices of `source` at the positions along `dim` that `index` lists."""

    @overload
    def index_fill(
        self, dim: builtins.int, index: Tensor, value: builtins.complex | Tensor) -> Tensor:
        """Puts `value` in the slices along `dim` that `index` lists."""
    @overload
    def index_fill(self, dim: builtins.int, index: Tensor, value: Tensor) -> Tensor:
        """Puts `value` in the slices along `dim` that `index` lists."""

    @overload
    def index_fill_(
        self, dim: builtins.int, index: Tensor, value: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index` lists."""
    @overload
    def index_fill_(self, dim: builtins.int, index: Tensor, value: Tensor) -> Tensor:
        """The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index` lists."""

    def index_put(
        self, indices: Sequence[Tensor | None], values: Tensor,
        accumulate: builtins.bool = False) -> Tensor:
        """Puts `values` at the positions that one index tensor a dimension gives, or adds them.\n\naccumulate: Whether to add to what is there. Repeated indices then all count."""

    def index_put_(
        self, indices: Sequence[Tensor | None], values: Tensor,
        accumulate: builtins.bool = False) -> Tensor:
        """The in-place form of `index_put`. Puts `values` at the positions that one index tensor a dimension gives, or adds them.\n\naccumulate: Whether to add to what is there. Repeated indices then all count."""

    def index_reduce(
        self, dim: builtins.int, index: Tensor, source: Tensor, reduce: builtins.str, *,
        include_self: builtins.bool = True) -> Tensor:
        """Combines the slices of `source` into the positions that `index` lists, by \"prod\", \"mean\", \"amax\" or \"amin\".\n\ninclude_self: Whether the value that a place already has takes part in its reduction."""

    def index_reduce_(
        self, dim: builtins.int, index: Tensor, source: Tensor, reduce: builtins.str, *,
        include_self: builtins.bool = True) -> Tensor:
        """The in-place form of `index_reduce`. Combines the slices of `source` into the positions that `index` lists, by \"prod\", \"mean\", \"amax\" or \"amin\".\n\ninclude_self: Whether the value that a place already has takes part in its reduction."""

    def index_select(self, dim: builtins.int, index: Tensor) -> Tensor:
        """The slices along `dim` that `index` lists."""

    def indices(self) -> Tensor:
        """A copy of a coalesced COO tensor's indices, one column for each value."""

    def inner(self, other: Tensor) -> Tensor:
        """The dot products over the last dimension of each tensor."""

    def int(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `int32`."""

    def inverse(self) -> Tensor:
        """The inverse of a square matrix, as `linalg.inv` gives it."""

    def is_coalesced(self) -> builtins.bool:
        """Whether a COO tensor is known to be as `coalesce` leaves it."""

    def is_complex(self) -> builtins.bool:
        """Whether the dtype is a complex one."""

    def is_conj(self) -> builtins.bool:
        """Whether the tensor is a conjugate that has not been computed."""

    def is_contiguous(self, *, memory_format: memory_format = ...) -> builtins.bool:
        """Whether the elements lie without gaps in the order that `memory_format` names."""

    def is_floating_point(self) -> builtins.bool:
        """Whether the dtype is a real floating-point one."""

    def is_inference(self) -> builtins.bool:
        """Whether the tensor was made in inference mode."""

    def is_neg(self) -> builtins.bool:
        """Whether the tensor is a negation that has not been computed."""

    def is_nonzero(self) -> builtins.bool:
        """Whether the only element is not zero."""

    def is_pinned(self) -> builtins.bool:
        """Whether the tensor is in page-locked host memory."""

    def is_same_size(self, other: Tensor) -> builtins.bool:
        """Whether two tensors have the same shape."""

    def is_signed(self) -> builtins.bool:
        """Whether the dtype has negative values."""

    def isclose(
        self, other: Tensor, rtol: builtins.float = 1e-05, atol: builtins.float = 1e-08,
        equal_nan: builtins.bool = False) -> Tensor:
        """Whether each element is within `atol + rtol * abs(other)` of `other`.\n\nequal_nan: Whether two NaNs count as close."""

    def isfinite(self) -> Tensor:
        """Whether each element is neither infinite nor NaN."""

    def isinf(self) -> Tensor:
        """Whether each element is infinite."""

    def isnan(self) -> Tensor:
        """Whether each element is NaN."""

    def isneginf(self) -> Tensor:
        """Whether each element is negative infinity."""

    def isposinf(self) -> Tensor:
        """Whether each element is positive infinity."""

    def isreal(self) -> Tensor:
        """Whether each element has no imaginary part."""

    def istft(
        self, n_fft: builtins.int, hop_length: builtins.int | None = None,
        win_length: builtins.int | None = None, window: Tensor | None = None,
        center: builtins.bool = True, normalized: builtins.bool = False,
        onesided: builtins.bool | None = None, length: builtins.int | None = None,
        return_complex: builtins.bool = False) -> Tensor:
        """The signal whose `stft` is the input.\n\nn_fft: The length of each transform.\n\nhop_length: The distance between windows, by default `n_fft // 4`.\n\nwin_length: The length of `window`, by default `n_fft`. A shorter one is padded at both ends.\n\nwindow: The weights of each window's samples, by default all one.\n\ncenter: Whether the signal is padded at both ends, so that window `t` is centred on sample `t * hop_length`.\n\nnormalized: Whether each transform is divided by the root of `n_fft`.\n\nonesided: Whether there are only the `n_fft // 2 + 1` frequencies that a real signal needs.\n\nlength: The length to which the signal is cut, or padded with zeros.\n\nreturn_complex: Whether the signal is complex."""

    def item(self) -> Any:
        """The value of a tensor that has one element."""

    def kron(self, other: Tensor) -> Tensor:
        """The Kronecker product."""

    def kthvalue(
        self, k: builtins.int, dim: builtins.int = -1,
        keepdim: builtins.bool = False) -> return_types.kthvalue:
        """The `k`-th smallest value along `dim`, counting from one, with its index.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def lcm(self, other: Tensor) -> Tensor:
        """The least common multiple."""

    def lcm_(self, other: Tensor) -> Tensor:
        """The in-place form of `lcm`. The least common multiple."""

    def ldexp(self, other: Tensor) -> Tensor:
        """The input times two to the power `other`."""

    def ldexp_(self, other: Tensor) -> Tensor:
        """The in-place form of `ldexp`. The input times two to the power `other`."""

    @overload
    def le(self, other: Tensor) -> Tensor:
        """Whether the input is at most `other`."""
    @overload
    def le(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input is at most `other`."""

    @overload
    def le_(self, other: Tensor) -> Tensor:
        """The in-place form of `le`. Whether the input is at most `other`."""
    @overload
    def le_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `le`. Whether the input is at most `other`."""

    @overload
    def lerp(self, end: Tensor, weight: Tensor) -> Tensor:
        """Moves from the input towards `end` by the fraction `weight`."""
    @overload
    def lerp(self, end: Tensor, weight: builtins.complex | Tensor) -> Tensor:
        """Moves from the input towards `end` by the fraction `weight`."""

    @overload
    def lerp_(self, end: Tensor, weight: Tensor) -> Tensor:
        """The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`."""
    @overload
    def lerp_(self, end: Tensor, weight: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`."""

    @overload
    def less(self, other: Tensor) -> Tensor:
        """Whether the input is less than `other`."""
    @overload
    def less(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input is less than `other`."""

    @overload
    def less_(self, other: Tensor) -> Tensor:
        """The in-place form of `lt`. Whether the input is less than `other`."""
    @overload
    def less_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `lt`. Whether the input is less than `other`."""

    @overload
    def less_equal(self, other: Tensor) -> Tensor:
        """Whether the input is at most `other`."""
    @overload
    def less_equal(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input is at most `other`."""

    @overload
    def less_equal_(self, other: Tensor) -> Tensor:
        """The in-place form of `le`. Whether the input is at most `other`."""
    @overload
    def less_equal_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `le`. Whether the input is at most `other`."""

    def lgamma(self) -> Tensor:
        """The logarithm of the gamma function's magnitude."""

    def lgamma_(self) -> Tensor:
        """The in-place form of `lgamma`. The logarithm of the gamma function's magnitude."""

    def log(self) -> Tensor:
        """The natural logarithm."""

    def log10(self) -> Tensor:
        """The logarithm to base ten."""

    def log10_(self) -> Tensor:
        """The in-place form of `log10`. The logarithm to base ten."""

    def log1p(self) -> Tensor:
        """`log(1 + x)`, accurate near zero."""

    def log1p_(self) -> Tensor:
        """The in-place form of `log1p`. `log(1 + x)`, accurate near zero."""

    def log2(self) -> Tensor:
        """The logarithm to base two."""

    def log2_(self) -> Tensor:
        """The in-place form of `log2`. The logarithm to base two."""

    def log_(self) -> Tensor:
        """The in-place form of `log`. The natural logarithm."""

    def log_normal_(
        self, mean: builtins.float = 1, std: builtins.float = 2, *,
        generator: Generator | None = None) -> Tensor:
        """Fills the tensor with numbers whose logarithms are normal.\n\nmean, std: Those of the logarithms."""

    def log_softmax(self, dim: builtins.int, dtype: _core.dtype | None = None) -> Tensor:
        """The logarithm of `softmax`, without underflow."""

    def logaddexp(self, other: Tensor) -> Tensor:
        """`log(exp(x) + exp(y))`, without overflow."""

    def logaddexp2(self, other: Tensor) -> Tensor:
        """`log2(2**x + 2**y)`, without overflow."""

    def logcumsumexp(self, dim: builtins.int) -> Tensor:
        """`log(cumsum(exp(x)))` along `dim`, without overflow."""

    def logdet(self) -> Tensor:
        """The logarithm of the determinant."""

    def logical_and(self, other: Tensor) -> Tensor:
        """Whether both elements are non-zero."""

    def logical_and_(self, other: Tensor) -> Tensor:
        """The in-place form of `logical_and`. Whether both elements are non-zero."""

    def logical_not(self) -> Tensor:
        """Whether each element is zero."""

    def logical_not_(self) -> Tensor:
        """The in-place form of `logical_not`. Whether each element is zero."""

    def logical_or(self, other: Tensor) -> Tensor:
        """Whether either element is non-zero."""

    def logical_or_(self, other: Tensor) -> Tensor:
        """The in-place form of `logical_or`. Whether either element is non-zero."""

    def logical_xor(self, other: Tensor) -> Tensor:
        """Whether exactly one of the two elements is non-zero."""

    def logical_xor_(self, other: Tensor) -> Tensor:
        """The in-place form of `logical_xor`. Whether exactly one of the two elements is non-zero."""

    def logit(self, eps: builtins.float | None = None) -> Tensor:
        """The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps]."""

    def logit_(self, eps: builtins.float | None = None) -> Tensor:
        """The in-place form of `logit`. The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps]."""

    def logsumexp(
        self, dim: builtins.int | Sequence[builtins.int], keepdim: builtins.bool = False) -> Tensor:
        """`log(sum(exp(x)))` along `dim`, without overflow.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def long(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `int64`."""

    @overload
    def lt(self, other: Tensor) -> Tensor:
        """Whether the input is less than `other`."""
    @overload
    def lt(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input is less than `other`."""

    @overload
    def lt_(self, other: Tensor) -> Tensor:
        """The in-place form of `lt`. Whether the input is less than `other`."""
    @overload
    def lt_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `lt`. Whether the input is less than `other`."""

    def lu_solve(self, LU_data: Tensor, LU_pivots: Tensor) -> Tensor:
        """Solves a system, given its packed LU factorisation. PyTorch prefers `linalg.lu_solve`.\n\ninput: The right-hand sides, as columns.\n\nLU_data: The two triangular factors in one matrix, as `linalg_lu_factor` gives them.\n\nLU_pivots: The exchanges that the factorisation gave, as int32 that counts from one."""

    @overload
    def masked_fill(self, mask: Tensor, value: builtins.complex | Tensor) -> Tensor:
        """Puts `value` where `mask` is true."""
    @overload
    def masked_fill(self, mask: Tensor, value: Tensor) -> Tensor:
        """Puts `value` where `mask` is true."""

    @overload
    def masked_fill_(self, mask: Tensor, value: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `masked_fill`. Puts `value` where `mask` is true."""
    @overload
    def masked_fill_(self, mask: Tensor, value: Tensor) -> Tensor:
        """The in-place form of `masked_fill`. Puts `value` where `mask` is true."""

    def masked_scatter(self, mask: Tensor, source: Tensor) -> Tensor:
        """Puts successive elements of `source` where `mask` is true."""

    def masked_scatter_(self, mask: Tensor, source: Tensor) -> Tensor:
        """The in-place form of `masked_scatter`. Puts successive elements of `source` where `mask` is true."""

    def masked_select(self, mask: Tensor) -> Tensor:
        """The elements where `mask` is true, as a vector."""

    def matmul(self, other: Tensor) -> Tensor:
        """The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one row or column."""

    def matrix_exp(self) -> Tensor:
        """The matrix exponential."""

    def matrix_power(self, n: builtins.int) -> Tensor:
        """A square matrix multiplied by itself `n` times. A negative `n` inverts it first."""

    @overload
    def max(self) -> Tensor:
        """The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`."""
    @overload
    def max(self, dim: builtins.int, keepdim: builtins.bool = False) -> return_types.max:
        """The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
    @overload
    def max(self, other: Tensor) -> Tensor:
        """The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`."""

    def maximum(self, other: Tensor) -> Tensor:
        """The larger of each pair. NaN wins."""

    @overload
    def mean(self, *, dtype: _core.dtype | None = None) -> Tensor:
        """The mean of all elements, or of those along `dim`."""
    @overload
    def mean(
        self, dim: builtins.int | Sequence[builtins.int] | None = None,
        keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None) -> Tensor:
        """The mean of all elements, or of those along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    @overload
    def median(self) -> Tensor:
        """The lower median overall, or along `dim` with its indices."""
    @overload
    def median(self, dim: builtins.int, keepdim: builtins.bool = False) -> return_types.median:
        """The lower median overall, or along `dim` with its indices.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    @overload
    def min(self) -> Tensor:
        """The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`."""
    @overload
    def min(self, dim: builtins.int, keepdim: builtins.bool = False) -> return_types.min:
        """The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
    @overload
    def min(self, other: Tensor) -> Tensor:
        """The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`."""

    def minimum(self, other: Tensor) -> Tensor:
        """The smaller of each pair. NaN wins."""

    def mm(self, mat2: Tensor) -> Tensor:
        """The product of two matrices."""

    def mode(self, dim: builtins.int = -1, keepdim: builtins.bool = False) -> return_types.mode:
        """The most frequent value along `dim`, with an index of it.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    @overload
    def moveaxis(
        self, source: Sequence[builtins.int], destination: Sequence[builtins.int]) -> Tensor:
        """Moves dimensions to new positions, and keeps the others in order."""
    @overload
    def moveaxis(self, source: builtins.int, destination: builtins.int) -> Tensor:
        """Moves dimensions to new positions, and keeps the others in order."""

    @overload
    def movedim(
        self, source: Sequence[builtins.int], destination: Sequence[builtins.int]) -> Tensor:
        """Moves dimensions to new positions, and keeps the others in order."""
    @overload
    def movedim(self, source: builtins.int, destination: builtins.int) -> Tensor:
        """Moves dimensions to new positions, and keeps the others in order."""

    def msort(self) -> Tensor:
        """Sorts along the first dimension."""

    @overload
    def mul(self, other: Tensor | builtins.complex) -> Tensor:
        """Multiplies the input by `other`."""
    @overload
    def mul(self, other: builtins.complex | Tensor) -> Tensor:
        """Multiplies the input by `other`."""

    @overload
    def mul_(self, other: Tensor | builtins.complex) -> Tensor:
        """The in-place form of `mul`. Multiplies the input by `other`."""
    @overload
    def mul_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `mul`. Multiplies the input by `other`."""

    def multinomial(
        self, num_samples: builtins.int, replacement: builtins.bool = False, *,
        generator: Generator | None = None) -> Tensor:
        """Draws `num_samples` indices from each row of weights.\n\nreplacement: Whether a row may give one index more than once."""

    @overload
    def multiply(self, other: Tensor | builtins.complex) -> Tensor:
        """Multiplies the input by `other`."""
    @overload
    def multiply(self, other: builtins.complex | Tensor) -> Tensor:
        """Multiplies the input by `other`."""

    @overload
    def multiply_(self, other: Tensor | builtins.complex) -> Tensor:
        """The in-place form of `mul`. Multiplies the input by `other`."""
    @overload
    def multiply_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `mul`. Multiplies the input by `other`."""

    def mv(self, vec: Tensor) -> Tensor:
        """The product of a matrix and a vector."""

    def mvlgamma(self, p: builtins.int) -> Tensor:
        """The logarithm of the multivariate gamma function of dimension `p`."""

    def mvlgamma_(self, p: builtins.int) -> Tensor:
        """The in-place form of `mvlgamma`. The logarithm of the multivariate gamma function of dimension `p`."""

    def nan_to_num(
        self, nan: builtins.float | None = None, posinf: builtins.float | None = None,
        neginf: builtins.float | None = None) -> Tensor:
        """Replaces NaN and the infinities with finite values.\n\nnan: What replaces NaN, by default zero.\n\nposinf, neginf: What replaces each infinity, by default the dtype's furthest finite value of that sign."""

    def nan_to_num_(
        self, nan: builtins.float | None = None, posinf: builtins.float | None = None,
        neginf: builtins.float | None = None) -> Tensor:
        """The in-place form of `nan_to_num`. Replaces NaN and the infinities with finite values.\n\nnan: What replaces NaN, by default zero.\n\nposinf, neginf: What replaces each infinity, by default the dtype's furthest finite value of that sign."""

    def nanmean(
        self, dim: builtins.int | Sequence[builtins.int] | None = None,
        keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None) -> Tensor:
        """The mean of the elements that are not NaN.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    @overload
    def nanmedian(self) -> Tensor:
        """The lower median of the elements that are not NaN."""
    @overload
    def nanmedian(
        self, dim: builtins.int, keepdim: builtins.bool = False) -> return_types.nanmedian:
        """The lower median of the elements that are not NaN.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    @overload
    def nanquantile(
        self, q: Tensor, dim: builtins.int | None = None, keepdim: builtins.bool = False,
        *, interpolation: builtins.str = "linear") -> Tensor:
        """The quantiles `q` of the elements that are not NaN.\n\nkeepdim: Whether each reduced dimension stays, with a size of one.\n\ninterpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\"."""
    @overload
    def nanquantile(
        self, q: builtins.float, dim: builtins.int | None = None,
        keepdim: builtins.bool = False, *, interpolation: builtins.str = "linear") -> Tensor:
        """The quantiles `q` of the elements that are not NaN.\n\nkeepdim: Whether each reduced dimension stays, with a size of one.\n\ninterpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\"."""

    def nansum(
        self, dim: builtins.int | Sequence[builtins.int] | None = None,
        keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None) -> Tensor:
        """The sum, with NaN counted as zero.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    @overload
    def narrow(self, dim: builtins.int, start: builtins.int, length: builtins.int) -> Tensor:
        """The `length` slices along `dim` that begin at `start`."""
    @overload
    def narrow(self, dim: builtins.int, start: Tensor, length: builtins.int) -> Tensor:
        """The `length` slices along `dim` that begin at `start`."""

    def narrow_copy(self, dim: builtins.int, start: builtins.int, length: builtins.int) -> Tensor:
        """A copy of what `narrow` gives."""

    def ndimension(self) -> builtins.int:
        """The number of dimensions."""

    @overload
    def ne(self, other: Tensor) -> Tensor:
        """Whether the input differs from `other`."""
    @overload
    def ne(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input differs from `other`."""

    @overload
    def ne_(self, other: Tensor) -> Tensor:
        """The in-place form of `ne`. Whether the input differs from `other`."""
    @overload
    def ne_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `ne`. Whether the input differs from `other`."""

    def neg(self) -> Tensor:
        """Flips the sign."""

    def neg_(self) -> Tensor:
        """The in-place form of `neg`. Flips the sign."""

    def negative(self) -> Tensor:
        """Flips the sign."""

    def negative_(self) -> Tensor:
        """The in-place form of `neg`. Flips the sign."""

    def nelement(self) -> builtins.int:
        """The number of elements."""

    @overload
    def new_empty(
        self, size: Sequence[builtins.int], *, dtype: _core.dtype | None = None,
        layout: _core.layout | None = None,
        device: _core.device | builtins.str | builtins.int | None = None,
        pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False) -> Tensor:
        """An uninitialised tensor with, by default, this tensor's dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
    @overload
    def new_empty(
        self, *size: builtins.int, dtype: _core.dtype | None = None,
        layout: _core.layout | None = None,
        device: _core.device | builtins.str | builtins.int | None = None,
        pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False) -> Tensor:
        """An uninitialised tensor with, by default, this tensor's dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

    def new_empty_strided(
        self, size: Sequence[builtins.int], stride: Sequence[builtins.int], *,
        dtype: _core.dtype | None = None, layout: _core.layout | None = None,
        device: _core.device | builtins.str | builtins.int | None = None,
        pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False) -> Tensor:
        """An uninitialised tensor with the given strides and, by default, this tensor's dtype and device.\n\nstride: For each dimension, how many elements apart its neighbours lie.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

    def new_full(
        self, size: Sequence[builtins.int], fill_value: builtins.complex | Tensor, *,
        dtype: _core.dtype | None = None, layout: _core.layout | None = None,
        device: _core.device | builtins.str | builtins.int | None = None,
        pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False) -> Tensor:
        """One value with, by default, this tensor's dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

    @overload
    def new_ones(
        self, size: Sequence[builtins.int], *, dtype: _core.dtype | None = None,
        layout: _core.layout | None = None,
        device: _core.device | builtins.str | builtins.int | None = None,
        pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False) -> Tensor:
        """Ones with, by default, this tensor's dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
    @overload
    def new_ones(
        self, *size: builtins.int, dtype: _core.dtype | None = None,
        layout: _core.layout | None = None,
        device: _core.device | builtins.str | builtins.int | None = None,
        pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False) -> Tensor:
        """Ones with, by default, this tensor's dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

    @overload
    def new_zeros(
        self, size: Sequence[builtins.int], *, dtype: _core.dtype | None = None,
        layout: _core.layout | None = None,
        device: _core.device | builtins.str | builtins.int | None = None,
        pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False) -> Tensor:
        """Zeros with, by default, this tensor's dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""
    @overload
    def new_zeros(
        self, *size: builtins.int, dtype: _core.dtype | None = None,
        layout: _core.layout | None = None,
        device: _core.device | builtins.str | builtins.int | None = None,
        pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False) -> Tensor:
        """Zeros with, by default, this tensor's dtype and device.\n\npin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster."""

    def nextafter(self, other: Tensor) -> Tensor:
        """The next floating-point value in the direction of `other`."""

    def nextafter_(self, other: Tensor) -> Tensor:
        """The in-place form of `nextafter`. The next floating-point value in the direction of `other`."""

    def nonzero_static(self, *, size: builtins.int, fill_value: builtins.int = -1) -> Tensor:
        """The indices of the non-zero elements, cut or padded to `size` rows.\n\nfill_value: What the rows of padding hold."""

    def normal_(
        self, mean: builtins.float = 0, std: builtins.float = 1, *,
        generator: Generator | None = None) -> Tensor:
        """Fills the tensor with normal numbers."""

    @overload
    def not_equal(self, other: Tensor) -> Tensor:
        """Whether the input differs from `other`."""
    @overload
    def not_equal(self, other: builtins.complex | Tensor) -> Tensor:
        """Whether the input differs from `other`."""

    @overload
    def not_equal_(self, other: Tensor) -> Tensor:
        """The in-place form of `ne`. Whether the input differs from `other`."""
    @overload
    def not_equal_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `ne`. Whether the input differs from `other`."""

    def numel(self) -> builtins.int:
        """The number of elements."""

    def orgqr(self, input2: Tensor) -> Tensor:
        """The orthogonal matrix of a `geqrf` factorisation.\n\ninput2: The reflectors' factors, which are the second result of `geqrf`."""

    def ormqr(
        self, input2: Tensor, input3: Tensor, left: builtins.bool = True,
        transpose: builtins.bool = False) -> Tensor:
        """Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation.\n\ninput2: The reflectors' factors, which are the second result of `geqrf`.\n\nleft: Whether the orthogonal matrix stands on the left of the product.\n\ntranspose: Whether to use its conjugate transpose."""

    def outer(self, vec2: Tensor) -> Tensor:
        """The outer product of two vectors."""

    @overload
    def permute(self, dims: Sequence[builtins.int]) -> Tensor:
        """Puts the dimensions in the order `dims`."""
    @overload
    def permute(self, *dims: builtins.int) -> Tensor:
        """Puts the dimensions in the order `dims`."""

    def pin_memory(self) -> Tensor:
        """The tensor in page-locked host memory, from which a copy to a device need not block."""

    def pinverse(self, rcond: builtins.float = 1e-15) -> Tensor:
        """The pseudo-inverse, as `linalg.pinv` gives it.\n\nrcond: The tolerance for singular values, as a fraction of the largest."""

    def polygamma(self, n: builtins.int) -> Tensor:
        """The `n`-th derivative of the digamma function."""

    def polygamma_(self, n: builtins.int) -> Tensor:
        """The in-place form of `polygamma`. The `n`-th derivative of the digamma function."""

    def positive(self) -> Tensor:
        """Returns the input, and refuses booleans."""

    @overload
    def pow(self, exponent: Tensor) -> Tensor:
        """Raises the input to the power `exponent`."""
    @overload
    def pow(self, exponent: builtins.complex | Tensor) -> Tensor:
        """Raises the input to the power `exponent`."""

    @overload
    def pow_(self, exponent: Tensor) -> Tensor:
        """The in-place form of `pow`. Raises the input to the power `exponent`."""
    @overload
    def pow_(self, exponent: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `pow`. Raises the input to the power `exponent`."""

    def prelu(self, weight: Tensor) -> Tensor:
        """Scales the negative elements by a learnt `weight`, one in all or one a channel."""

    @overload
    def prod(self, *, dtype: _core.dtype | None = None) -> Tensor:
        """The product of all elements, or of those along `dim`."""
    @overload
    def prod(
        self, dim: builtins.int, keepdim: builtins.bool = False, *,
        dtype: _core.dtype | None = None) -> Tensor:
        """The product of all elements, or of those along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def put(self, index: Tensor, source: Tensor, accumulate: builtins.bool = False) -> Tensor:
        """Puts `source` at indices of the flattened tensor, or adds it.\n\naccumulate: Whether to add to what is there. Repeated indices then all count."""

    def put_(self, index: Tensor, source: Tensor, accumulate: builtins.bool = False) -> Tensor:
        """The in-place form of `put`. Puts `source` at indices of the flattened tensor, or adds it.\n\naccumulate: Whether to add to what is there. Repeated indices then all count."""

    def qr(self, some: builtins.bool = True) -> return_types.qr:
        """An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`.\n\nsome: Whether the factors have their reduced sizes. If not, the orthogonal ones are square."""

    @overload
    def quantile(
        self, q: Tensor, dim: builtins.int | None = None, keepdim: builtins.bool = False,
        *, interpolation: builtins.str = "linear") -> Tensor:
        """The quantiles `q`, from 0 to 1, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one.\n\ninterpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\"."""
    @overload
    def quantile(
        self, q: builtins.float, dim: builtins.int | None = None,
        keepdim: builtins.bool = False, *, interpolation: builtins.str = "linear") -> Tensor:
        """The quantiles `q`, from 0 to 1, overall or along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one.\n\ninterpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\"."""

    def rad2deg(self) -> Tensor:
        """Converts radians to degrees."""

    def rad2deg_(self) -> Tensor:
        """The in-place form of `rad2deg`. Converts radians to degrees."""

    @overload
    def random_(self, *, generator: Generator | None = None) -> Tensor:
        """Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit."""
    @overload
    def random_(self, to: builtins.int, *, generator: Generator | None = None) -> Tensor:
        """Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit."""
    @overload
    def random_(
        self, from_: builtins.int, to: builtins.int | None, *,
        generator: Generator | None = None) -> Tensor:
        """Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit."""

    def ravel(self) -> Tensor:
        """The elements in one contiguous dimension."""

    def reciprocal(self) -> Tensor:
        """One divided by each element."""

    def reciprocal_(self) -> Tensor:
        """The in-place form of `reciprocal`. One divided by each element."""

    def relu(self) -> Tensor:
        """Zeroes the negative elements."""

    def relu_(self) -> Tensor:
        """The in-place form of `relu`. Zeroes the negative elements."""

    @overload
    def remainder(self, other: Tensor) -> Tensor:
        """The remainder of a division that rounds down, so it has the sign of `other`."""
    @overload
    def remainder(self, other: builtins.complex | Tensor) -> Tensor:
        """The remainder of a division that rounds down, so it has the sign of `other`."""

    @overload
    def remainder_(self, other: Tensor) -> Tensor:
        """The in-place form of `remainder`. The remainder of a division that rounds down, so it has the sign of `other`."""
    @overload
    def remainder_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `remainder`. The remainder of a division that rounds down, so it has the sign of `other`."""

    def renorm(
        self, p: builtins.complex | Tensor, dim: builtins.int,
        maxnorm: builtins.complex | Tensor) -> Tensor:
        """Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`."""

    def renorm_(
        self, p: builtins.complex | Tensor, dim: builtins.int,
        maxnorm: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `renorm`. Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`."""

    @overload
    def repeat(self, repeats: Sequence[builtins.int]) -> Tensor:
        """Copies the whole tensor `repeats` times along each dimension."""
    @overload
    def repeat(self, *repeats: builtins.int) -> Tensor:
        """Copies the whole tensor `repeats` times along each dimension."""

    @overload
    def repeat_interleave(
        self, repeats: Tensor, dim: builtins.int | None = None, *,
        output_size: builtins.int | None = None) -> Tensor:
        """Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.\n\noutput_size: The result's length along the repeated dimension, if it is known. A GPU then need not be waited for."""
    @overload
    def repeat_interleave(
        self, repeats: builtins.int, dim: builtins.int | None = None, *,
        output_size: builtins.int | None = None) -> Tensor:
        """Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.\n\noutput_size: The result's length along the repeated dimension, if it is known. A GPU then need not be waited for."""

    def requires_grad_(self, requires_grad: builtins.bool = True) -> Tensor:
        """Starts or stops recording operations on a leaf tensor."""

    @overload
    def reshape(self, shape: Sequence[builtins.int]) -> Tensor:
        """The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size may be -1."""
    @overload
    def reshape(self, *shape: builtins.int) -> Tensor:
        """The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size may be -1."""

    def reshape_as(self, other: Tensor) -> Tensor:
        """Reshapes to the shape of `other`."""

    @overload
    def resize_(
        self, size: Sequence[builtins.int], *,
        memory_format: memory_format | None = None) -> Tensor:
        """Gives the tensor a new shape over its storage, which grows if need be. New elements are not initialised."""
    @overload
    def resize_(self, *size: builtins.int, memory_format: memory_format | None = None) -> Tensor:
        """Gives the tensor a new shape over its storage, which grows if need be. New elements are not initialised."""

    def resize_as_(
        self, the_template: Tensor, *, memory_format: memory_format | None = None) -> Tensor:
        """Resizes the tensor to the shape of another.\n\nthe_template: The tensor whose shape is taken."""

    def resolve_conj(self) -> Tensor:
        """Computes a flagged conjugate. Any other tensor is returned as it is."""

    def resolve_neg(self) -> Tensor:
        """Computes a flagged negation. Any other tensor is returned as it is."""

    def retain_grad(self) -> None:
        """Makes a tensor that is not a leaf keep its gradient."""

    def roll(
        self, shifts: builtins.int | Sequence[builtins.int],
        dims: builtins.int | Sequence[builtins.int] | None = None) -> Tensor:
        """Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened tensor."""

    def rot90(self, k: builtins.int = 1, dims: Sequence[builtins.int] = (0, 1)) -> Tensor:
        """Turns the plane of `dims` by `k` quarter turns."""

    @overload
    def round(self) -> Tensor:
        """Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour."""
    @overload
    def round(self, *, decimals: builtins.int) -> Tensor:
        """Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour."""

    @overload
    def round_(self) -> Tensor:
        """The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour."""
    @overload
    def round_(self, *, decimals: builtins.int) -> Tensor:
        """The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour."""

    def rsqrt(self) -> Tensor:
        """One divided by the square root."""

    def rsqrt_(self) -> Tensor:
        """The in-place form of `rsqrt`. One divided by the square root."""

    @overload
    def scatter(self, dim: builtins.int, index: Tensor, src: Tensor) -> Tensor:
        """Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`."""
    @overload
    def scatter(self, dim: builtins.int, index: Tensor, value: builtins.complex | Tensor) -> Tensor:
        """Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`."""
    @overload
    def scatter(
        self, dim: builtins.int, index: Tensor, src: Tensor, *, reduce: builtins.str) -> Tensor:
        """Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n\nreduce: \"add\" or \"multiply\", to combine with what is there."""
    @overload
    def scatter(
        self, dim: builtins.int, index: Tensor, value: builtins.complex | Tensor, *,
        reduce: builtins.str) -> Tensor:
        """Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n\nreduce: \"add\" or \"multiply\", to combine with what is there."""

    @overload
    def scatter_(self, dim: builtins.int, index: Tensor, src: Tensor) -> Tensor:
        """The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`."""
    @overload
    def scatter_(
        self, dim: builtins.int, index: Tensor, value: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`."""
    @overload
    def scatter_(
        self, dim: builtins.int, index: Tensor, src: Tensor, *, reduce: builtins.str) -> Tensor:
        """The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n\nreduce: \"add\" or \"multiply\", to combine with what is there."""
    @overload
    def scatter_(
        self, dim: builtins.int, index: Tensor, value: builtins.complex | Tensor, *,
        reduce: builtins.str) -> Tensor:
        """The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n\nreduce: \"add\" or \"multiply\", to combine with what is there."""

    def scatter_add(self, dim: builtins.int, index: Tensor, src: Tensor) -> Tensor:
        """Adds each element of `src` where `index` names along `dim`."""

    def scatter_add_(self, dim: builtins.int, index: Tensor, src: Tensor) -> Tensor:
        """The in-place form of `scatter_add`. Adds each element of `src` where `index` names along `dim`."""

    def scatter_reduce(
        self, dim: builtins.int, index: Tensor, src: Tensor, reduce: builtins.str, *,
        include_self: builtins.bool = True) -> Tensor:
        """Combines each element of `src` into the place that `index` names, by \"sum\", \"prod\", \"mean\", \"amax\" or \"amin\".\n\ninclude_self: Whether the value that a place already has takes part in its reduction."""

    def scatter_reduce_(
        self, dim: builtins.int, index: Tensor, src: Tensor, reduce: builtins.str, *,
        include_self: builtins.bool = True) -> Tensor:
        """The in-place form of `scatter_reduce`. Combines each element of `src` into the place that `index` names, by \"sum\", \"prod\", \"mean\", \"amax\" or \"amin\".\n\ninclude_self: Whether the value that a place already has takes part in its reduction."""

    def select(self, dim: builtins.int, index: builtins.int) -> Tensor:
        """The slice at `index` along `dim`, without that dimension."""

    def select_scatter(self, src: Tensor, dim: builtins.int, index: builtins.int) -> Tensor:
        """A copy of the input with `src` in the slice that `select` would give."""

    def sgn(self) -> Tensor:
        """The sign, which for a complex number is that number scaled to unit length."""

    def sgn_(self) -> Tensor:
        """The in-place form of `sgn`. The sign, which for a complex number is that number scaled to unit length."""

    def short(self, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to `int16`."""

    def sigmoid(self) -> Tensor:
        """The logistic function, `1 / (1 + exp(-x))`."""

    def sigmoid_(self) -> Tensor:
        """The in-place form of `sigmoid`. The logistic function, `1 / (1 + exp(-x))`."""

    def sign(self) -> Tensor:
        """-1, 0 or 1, by the sign of each element."""

    def sign_(self) -> Tensor:
        """The in-place form of `sign`. -1, 0 or 1, by the sign of each element."""

    def signbit(self) -> Tensor:
        """Whether the sign bit is set, as it is for -0.0."""

    def sin(self) -> Tensor:
        """The sine of an angle in radians."""

    def sin_(self) -> Tensor:
        """The in-place form of `sin`. The sine of an angle in radians."""

    def sinc(self) -> Tensor:
        """`sin(pi * x) / (pi * x)`, which is one at zero."""

    def sinc_(self) -> Tensor:
        """The in-place form of `sinc`. `sin(pi * x) / (pi * x)`, which is one at zero."""

    def sinh(self) -> Tensor:
        """The hyperbolic sine."""

    def sinh_(self) -> Tensor:
        """The in-place form of `sinh`. The hyperbolic sine."""

    def slice_scatter(
        self, src: Tensor, dim: builtins.int = 0, start: builtins.int | None = None,
        end: builtins.int | None = None, step: builtins.int = 1) -> Tensor:
        """A copy of the input with `src` in the slice `start:end:step` along `dim`."""

    def slogdet(self) -> return_types.slogdet:
        """The determinant's sign and the logarithm of its magnitude, as `linalg.slogdet` gives them."""

    def softmax(self, dim: builtins.int, dtype: _core.dtype | None = None) -> Tensor:
        """Rescales the slices along `dim` so that each sums to one."""

    def sort(
        self, dim: builtins.int = -1, descending: builtins.bool = False, *,
        stable: builtins.bool | None = False) -> return_types.sort:
        """Sorts along `dim`, and gives each value's former index.\n\nstable: Whether equal values keep their order."""

    def sparse_dim(self) -> builtins.int:
        """How many dimensions the indices span."""

    def sparse_mask(self, mask: Tensor) -> Tensor:
        """The elements at the places that the sparse `mask` has, in its layout."""

    @overload
    def split(self, split_size: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
        """Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed sizes."""
    @overload
    def split(
        self, split_size: Sequence[builtins.int], dim: builtins.int = 0) -> tuple[Tensor, ...]:
        """Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed sizes."""

    def split_with_sizes(
        self, split_sizes: Sequence[builtins.int], dim: builtins.int = 0) -> tuple[Tensor, ...]:
        """Cuts along `dim` into pieces of the listed sizes."""

    def sqrt(self) -> Tensor:
        """The square root."""

    def sqrt_(self) -> Tensor:
        """The in-place form of `sqrt`. The square root."""

    def square(self) -> Tensor:
        """Each element times itself."""

    def square_(self) -> Tensor:
        """The in-place form of `square`. Each element times itself."""

    @overload
    def squeeze(self) -> Tensor:
        """Removes the dimensions of size one, or only those among `dim`."""
    @overload
    def squeeze(self, dim: builtins.int) -> Tensor:
        """Removes the dimensions of size one, or only those among `dim`."""
    @overload
    def squeeze(self, dim: Sequence[builtins.int]) -> Tensor:
        """Removes the dimensions of size one, or only those among `dim`."""
    @overload
    def squeeze(self, *dim: builtins.int) -> Tensor:
        """Removes the dimensions of size one, or only those among `dim`."""

    @overload
    def squeeze_(self) -> Tensor:
        """The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`."""
    @overload
    def squeeze_(self, dim: builtins.int) -> Tensor:
        """The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`."""
    @overload
    def squeeze_(self, dim: Sequence[builtins.int]) -> Tensor:
        """The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`."""
    @overload
    def squeeze_(self, *dim: builtins.int) -> Tensor:
        """The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`."""

    @overload
    def std(
        self, dim: builtins.int | Sequence[builtins.int] | None = None, *,
        correction: builtins.complex | Tensor | None = None,
        keepdim: builtins.bool = False) -> Tensor:
        """The standard deviation. It divides by the count less `correction`, which is one by default.\n\ncorrection: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
    @overload
    def std(self, unbiased: builtins.bool = True) -> Tensor:
        """The standard deviation. It divides by the count less `correction`, which is one by default.\n\nunbiased: Whether the correction is one. If not, it is zero."""
    @overload
    def std(
        self, dim: builtins.int | Sequence[builtins.int] | None,
        unbiased: builtins.bool = True, keepdim: builtins.bool = False) -> Tensor:
        """The standard deviation. It divides by the count less `correction`, which is one by default.\n\nunbiased: Whether the correction is one. If not, it is zero.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def stft(
        self, n_fft: builtins.int, hop_length: builtins.int | None = None,
        win_length: builtins.int | None = None, window: Tensor | None = None,
        center: builtins.bool = True, pad_mode: builtins.str = "reflect",
        normalized: builtins.bool = False, onesided: builtins.bool | None = None,
        return_complex: builtins.bool | None = None,
        align_to_window: builtins.bool | None = None) -> Tensor:
        """The transforms of overlapping windows of a signal.\n\nn_fft: The length of each transform.\n\nhop_length: The distance between windows, by default `n_fft // 4`.\n\nwin_length: The length of `window`, by default `n_fft`. A shorter one is padded at both ends.\n\nwindow: The weights of each window's samples, by default all one.\n\ncenter: Whether the signal is padded at both ends, so that window `t` is centred on sample `t * hop_length`.\n\npad_mode: How `center` pads, as a mode of `pad`.\n\nnormalized: Whether each transform is divided by the root of `n_fft`.\n\nonesided: Whether there are only the `n_fft // 2 + 1` frequencies that a real signal needs.\n\nreturn_complex: Whether the result is complex, or has a last dimension of two parts. A real signal needs it to be given.\n\nalign_to_window: Without `center`, whether the first window starts at the first sample even if it is shorter than `n_fft`."""

    def storage_offset(self) -> builtins.int:
        """How many elements into its storage the tensor starts."""

    @overload
    def stride(self) -> tuple[builtins.int, ...]:
        """The distance between neighbours along each dimension, in elements."""
    @overload
    def stride(self, dim: builtins.int) -> builtins.int:
        """The distance between neighbours along `dim`, in elements."""

    @overload
    def sub(
        self, other: Tensor | builtins.complex, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """Subtracts `alpha` times `other` from the input."""
    @overload
    def sub(
        self, other: builtins.complex | Tensor, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """Subtracts `alpha` times `other` from the input."""

    @overload
    def sub_(
        self, other: Tensor | builtins.complex, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `sub`. Subtracts `alpha` times `other` from the input."""
    @overload
    def sub_(
        self, other: builtins.complex | Tensor, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `sub`. Subtracts `alpha` times `other` from the input."""

    @overload
    def subtract(
        self, other: Tensor | builtins.complex, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """Subtracts `alpha` times `other` from the input."""
    @overload
    def subtract(
        self, other: builtins.complex | Tensor, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """Subtracts `alpha` times `other` from the input."""

    @overload
    def subtract_(
        self, other: Tensor | builtins.complex, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `sub`. Subtracts `alpha` times `other` from the input."""
    @overload
    def subtract_(
        self, other: builtins.complex | Tensor, *, alpha: builtins.complex | Tensor = 1) -> Tensor:
        """The in-place form of `sub`. Subtracts `alpha` times `other` from the input."""

    @overload
    def sum(self, *, dtype: _core.dtype | None = None) -> Tensor:
        """The sum of all elements, or of those along `dim`."""
    @overload
    def sum(
        self, dim: builtins.int | Sequence[builtins.int] | None = None,
        keepdim: builtins.bool = False, *, dtype: _core.dtype | None = None) -> Tensor:
        """The sum of all elements, or of those along `dim`.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    @overload
    def sum_to_size(self, size: Sequence[builtins.int]) -> Tensor:
        """Sums the dimensions that broadcasting from `size` would have expanded."""
    @overload
    def sum_to_size(self, *size: builtins.int) -> Tensor:
        """Sums the dimensions that broadcasting from `size` would have expanded."""

    def svd(self, some: builtins.bool = True, compute_uv: builtins.bool = True) -> return_types.svd:
        """The singular value decomposition, with the right factor not transposed. PyTorch prefers `linalg.svd`.\n\nsome: Whether the factors have their reduced sizes. If not, the orthogonal ones are square.\n\ncompute_uv: Whether to compute the singular vectors. If not, they are zeros."""

    def swapaxes(self, axis0: builtins.int, axis1: builtins.int) -> Tensor:
        """Swaps two dimensions, under NumPy's argument names."""

    def swapaxes_(self, axis0: builtins.int, axis1: builtins.int) -> Tensor:
        """The in-place form of `swapaxes`. Swaps two dimensions, under NumPy's argument names."""

    def swapdims(self, dim0: builtins.int, dim1: builtins.int) -> Tensor:
        """Swaps two dimensions.\n\ndim1: The dimensions that are the matrices' rows and columns."""

    def swapdims_(self, dim0: builtins.int, dim1: builtins.int) -> Tensor:
        """The in-place form of `transpose`. Swaps two dimensions.\n\ndim1: The dimensions that are the matrices' rows and columns."""

    def t(self) -> Tensor:
        """Transposes a tensor of at most two dimensions."""

    def t_(self) -> Tensor:
        """The in-place form of `t`. Transposes a tensor of at most two dimensions."""

    def take(self, index: Tensor) -> Tensor:
        """Reads elements by their index in the flattened tensor."""

    def take_along_dim(self, indices: Tensor, dim: builtins.int | None = None) -> Tensor:
        """Like `gather`, but `indices` broadcasts."""

    def tan(self) -> Tensor:
        """The tangent of an angle in radians."""

    def tan_(self) -> Tensor:
        """The in-place form of `tan`. The tangent of an angle in radians."""

    def tanh(self) -> Tensor:
        """The hyperbolic tangent."""

    def tanh_(self) -> Tensor:
        """The in-place form of `tanh`. The hyperbolic tangent."""

    @overload
    def tensor_split(self, sections: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
        """Cuts along `dim` into `sections` nearly equal pieces, or at `indices`."""
    @overload
    def tensor_split(
        self, indices: Sequence[builtins.int], dim: builtins.int = 0) -> tuple[Tensor, ...]:
        """Cuts along `dim` into `sections` nearly equal pieces, or at `indices`."""
    @overload
    def tensor_split(
        self, tensor_indices_or_sections: Tensor, dim: builtins.int = 0) -> tuple[Tensor, ...]:
        """Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.\n\ntensor_indices_or_sections: A CPU tensor that holds either: one number for `sections`, or a vector for `indices`."""

    @overload
    def tile(self, dims: Sequence[builtins.int]) -> Tensor:
        """Like `repeat`, but `dims` may be shorter than the tensor's rank.\n\ndims: How many copies to make along each dimension."""
    @overload
    def tile(self, *dims: builtins.int) -> Tensor:
        """Like `repeat`, but `dims` may be shorter than the tensor's rank.\n\ndims: How many copies to make along each dimension."""

    @overload
    def to(
        self, dtype: _core.dtype, non_blocking: builtins.bool = False,
        copy: builtins.bool = False, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor itself, unless `copy` is set.\n\nnon_blocking: Whether a copy to or from a GPU may return before it has ended."""
    @overload
    def to(
        self, device: _core.device | builtins.str | builtins.int | None = None,
        dtype: _core.dtype | None = None, non_blocking: builtins.bool = False,
        copy: builtins.bool = False, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor itself, unless `copy` is set.\n\nnon_blocking: Whether a copy to or from a GPU may return before it has ended."""
    @overload
    def to(
        self, other: Tensor, non_blocking: builtins.bool = False,
        copy: builtins.bool = False, *, memory_format: memory_format | None = None) -> Tensor:
        """Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor itself, unless `copy` is set.\n\nnon_blocking: Whether a copy to or from a GPU may return before it has ended."""

    def to_dense(self) -> Tensor:
        """The dense form of a sparse tensor. A dense tensor is returned as it is."""

    @overload
    def to_sparse(
        self, *, layout: _core.layout | None = None,
        dense_dim: builtins.int | None = None) -> Tensor:
        """The non-zero elements as a sparse tensor, by default a COO one.\n\ndense_dim: How many of the last dimensions stay dense."""
    @overload
    def to_sparse(self, sparse_dim: builtins.int) -> Tensor:
        """A COO tensor whose values are the non-zero slices at the first `sparse_dim` dimensions."""

    def to_sparse_coo(
        self, *, layout: _core.layout | None = None,
        dense_dim: builtins.int | None = None) -> Tensor:
        """The non-zero elements as a sparse tensor, by default a COO one.\n\ndense_dim: How many of the last dimensions stay dense."""

    def to_sparse_csr(self, dense_dim: builtins.int | None = None) -> Tensor:
        """The non-zero elements as a CSR tensor.\n\ndense_dim: How many of the last dimensions stay dense."""

    def topk(
        self, k: builtins.int, dim: builtins.int = -1,
        largest: builtins.bool = True, sorted: builtins.bool = True) -> return_types.topk:
        """The `k` largest, or smallest, values along `dim`, with their indices.\n\nsorted: Whether the results must be in order."""

    def trace(self) -> Tensor:
        """The sum of a matrix's diagonal."""

    def transpose(self, dim0: builtins.int, dim1: builtins.int) -> Tensor:
        """Swaps two dimensions.\n\ndim1: The dimensions that are the matrices' rows and columns."""

    def transpose_(self, dim0: builtins.int, dim1: builtins.int) -> Tensor:
        """The in-place form of `transpose`. Swaps two dimensions.\n\ndim1: The dimensions that are the matrices' rows and columns."""

    def triangular_solve(
        self, A: Tensor, upper: builtins.bool = True,
        transpose: builtins.bool = False,
        unitriangular: builtins.bool = False) -> return_types.triangular_solve:
        """Solves `A @ X = input` for a triangular `A`. PyTorch prefers `linalg.solve_triangular`.\n\nupper: Whether the triangular matrix is an upper one. If not, it is a lower one.\n\ntranspose: Whether to solve with the transpose of `A`.\n\nunitriangular: Whether the diagonal is taken to be ones, and is not read."""

    def tril(self, diagonal: builtins.int = 0) -> Tensor:
        """Zeroes everything above the given diagonal.\n\ndiagonal: Which diagonal. 0 is the main one, and positive ones lie above it."""

    def tril_(self, diagonal: builtins.int = 0) -> Tensor:
        """The in-place form of `tril`. Zeroes everything above the given diagonal.\n\ndiagonal: Which diagonal. 0 is the main one, and positive ones lie above it."""

    def triu(self, diagonal: builtins.int = 0) -> Tensor:
        """Zeroes everything below the given diagonal.\n\ndiagonal: Which diagonal. 0 is the main one, and positive ones lie above it."""

    def triu_(self, diagonal: builtins.int = 0) -> Tensor:
        """The in-place form of `triu`. Zeroes everything below the given diagonal.\n\ndiagonal: Which diagonal. 0 is the main one, and positive ones lie above it."""

    @overload
    def true_divide(self, other: Tensor | builtins.complex) -> Tensor:
        """Divides the input by `other`. Integers give a floating-point result."""
    @overload
    def true_divide(self, other: builtins.complex | Tensor) -> Tensor:
        """Divides the input by `other`. Integers give a floating-point result."""

    @overload
    def true_divide_(self, other: Tensor | builtins.complex) -> Tensor:
        """The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result."""
    @overload
    def true_divide_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result."""

    def trunc(self) -> Tensor:
        """Rounds towards zero."""

    def trunc_(self) -> Tensor:
        """The in-place form of `trunc`. Rounds towards zero."""

    def type_as(self, other: Tensor) -> Tensor:
        """Converts to the dtype and device of `other`."""

    def unbind(self, dim: builtins.int = 0) -> tuple[Tensor, ...]:
        """Every slice along `dim`, without that dimension."""

    def unflatten(self, dim: builtins.int, sizes: Sequence[builtins.int]) -> Tensor:
        """Splits one dimension into several."""

    def unfold(self, dimension: builtins.int, size: builtins.int, step: builtins.int) -> Tensor:
        """Every window of `size` along `dimension`, `step` apart, as a new last dimension."""

    def uniform_(
        self, from_: builtins.float = 0, to: builtins.float = 1, *,
        generator: Generator | None = None) -> Tensor:
        """Fills the tensor with uniform numbers from `from_` up to `to`."""

    def unsafe_chunk(self, chunks: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
        """Like `chunk`, but autograd does not track the pieces as views."""

    def unsafe_split(self, split_size: builtins.int, dim: builtins.int = 0) -> tuple[Tensor, ...]:
        """Like `split`, but autograd does not track the pieces as views."""

    def unsqueeze(self, dim: builtins.int) -> Tensor:
        """Inserts a dimension of size one."""

    def unsqueeze_(self, dim: builtins.int) -> Tensor:
        """The in-place form of `unsqueeze`. Inserts a dimension of size one."""

    def values(self) -> Tensor:
        """The values of a CSR or a coalesced COO tensor, through which gradients flow."""

    @overload
    def var(
        self, dim: builtins.int | Sequence[builtins.int] | None = None, *,
        correction: builtins.complex | Tensor | None = None,
        keepdim: builtins.bool = False) -> Tensor:
        """The variance. It divides by the count less `correction`, which is one by default.\n\ncorrection: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""
    @overload
    def var(self, unbiased: builtins.bool = True) -> Tensor:
        """The variance. It divides by the count less `correction`, which is one by default.\n\nunbiased: Whether the correction is one. If not, it is zero."""
    @overload
    def var(
        self, dim: builtins.int | Sequence[builtins.int] | None,
        unbiased: builtins.bool = True, keepdim: builtins.bool = False) -> Tensor:
        """The variance. It divides by the count less `correction`, which is one by default.\n\nunbiased: Whether the correction is one. If not, it is zero.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

    def vdot(self, other: Tensor) -> Tensor:
        """The dot product of two vectors, with the first conjugated."""

    @overload
    def view(self, size: Sequence[builtins.int]) -> Tensor:
        """The same memory in a new shape, or read as another dtype. It never copies."""
    @overload
    def view(self, *size: builtins.int) -> Tensor:
        """The same memory in a new shape, or read as another dtype. It never copies."""
    @overload
    def view(self, dtype: _core.dtype) -> Tensor:
        """The same memory in a new shape, or read as another dtype. It never copies."""

    def view_as(self, other: Tensor) -> Tensor:
        """A view in the shape of `other`."""

    @overload
    def vsplit(self, sections: builtins.int) -> tuple[Tensor, ...]:
        """Cuts between rows, into equal `sections` or at `indices`."""
    @overload
    def vsplit(self, indices: Sequence[builtins.int]) -> tuple[Tensor, ...]:
        """Cuts between rows, into equal `sections` or at `indices`."""

    @overload
    def where(self, condition: Tensor, other: Tensor) -> Tensor:
        """Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension."""
    @overload
    def where(self, condition: Tensor, other: builtins.complex | Tensor) -> Tensor:
        """Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension."""

    @overload
    def xlogy(self, other: Tensor) -> Tensor:
        """`x * log(y)`, which is zero wherever `x` is."""
    @overload
    def xlogy(self, other: builtins.complex | Tensor) -> Tensor:
        """`x * log(y)`, which is zero wherever `x` is."""

    @overload
    def xlogy_(self, other: Tensor) -> Tensor:
        """The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is."""
    @overload
    def xlogy_(self, other: builtins.complex | Tensor) -> Tensor:
        """The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is."""

    def zero_(self) -> Tensor:
        """Sets every element to zero."""

    def __abs__(self) -> Tensor: ...
    def __add__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __radd__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __iadd__(self, other: Tensor | builtins.complex, /) -> Self: ...
    def __and__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __rand__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __iand__(self, other: Tensor | builtins.complex, /) -> Self: ...
    def __eq__(self, other: Tensor | builtins.complex, /) -> Tensor: ...  # type: ignore[override]
    def __floordiv__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __rfloordiv__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __ifloordiv__(self, other: Tensor | builtins.complex, /) -> Self: ...
    def __ge__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __gt__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __invert__(self) -> Tensor: ...
    def __le__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __lshift__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __rlshift__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __ilshift__(self, other: Tensor | builtins.complex, /) -> Self: ...
    def __lt__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __matmul__(self, other: Tensor, /) -> Tensor: ...
    def __rmatmul__(self, other: Tensor, /) -> Tensor: ...
    def __mod__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __rmod__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __imod__(self, other: Tensor | builtins.complex, /) -> Self: ...
    def __mul__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __rmul__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __imul__(self, other: Tensor | builtins.complex, /) -> Self: ...
    def __ne__(self, other: Tensor | builtins.complex, /) -> Tensor: ...  # type: ignore[override]
    def __neg__(self) -> Tensor: ...
    def __or__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __ror__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __ior__(self, other: Tensor | builtins.complex, /) -> Self: ...
    def __pos__(self) -> Tensor: ...
    def __pow__(self, other: Tensor | builtins.complex, modulo: None = None, /) -> Tensor: ...
    def __rpow__(self, other: Tensor | builtins.complex, modulo: None = None, /) -> Tensor: ...
    def __ipow__(self, other: Tensor | builtins.complex, /) -> Self: ...  # type: ignore[misc]
    def __rshift__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __rrshift__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __irshift__(self, other: Tensor | builtins.complex, /) -> Self: ...
    def __sub__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __rsub__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __isub__(self, other: Tensor | builtins.complex, /) -> Self: ...
    def __truediv__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __rtruediv__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __itruediv__(self, other: Tensor | builtins.complex, /) -> Self: ...
    def __xor__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __rxor__(self, other: Tensor | builtins.complex, /) -> Tensor: ...
    def __ixor__(self, other: Tensor | builtins.complex, /) -> Self: ...
