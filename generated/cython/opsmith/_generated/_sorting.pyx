# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.sorting cimport *


cdef object call_sort(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_descending
    cdef c_bool* c_stable
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_indices
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_descending): return None
    if not maybe(call, 3, read_bool, sizeof(c_bool), &c_stable): return None
    release_gil_if_large(call)
    finish(call, opsmith_sort(c_self, c_dim, c_descending, c_stable, &c_values, &c_indices))
    return named("opsmith", "sort", (wrap_tensor(call, c_values), wrap_tensor(call, c_indices)))


cdef object call_argsort(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_descending
    cdef c_bool c_stable
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_descending): return None
    if not one(call, 3, read_bool, &c_stable): return None
    release_gil_if_large(call)
    finish(call, opsmith_argsort(c_self, c_dim, c_descending, c_stable, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_msort(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_msort(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_topk(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_k
    cdef int64_t c_dim
    cdef c_bool c_largest
    cdef c_bool c_sorted
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_indices
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_k): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not one(call, 3, read_bool, &c_largest): return None
    if not one(call, 4, read_bool, &c_sorted): return None
    release_gil_if_large(call)
    finish(call, opsmith_topk(c_self, c_k, c_dim, c_largest, c_sorted, &c_values, &c_indices))
    return named("opsmith", "topk", (wrap_tensor(call, c_values), wrap_tensor(call, c_indices)))


cdef object call_kthvalue(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_k
    cdef int64_t c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_indices
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_k): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_kthvalue(c_self, c_k, c_dim, c_keepdim, &c_values, &c_indices))
    return named("opsmith", "kthvalue", (wrap_tensor(call, c_values), wrap_tensor(call, c_indices)))


cdef object call_searchsorted(Call* call):
    cdef opsmith_tensor* c_sorted_sequence
    cdef opsmith_tensor* c_self
    cdef c_bool c_out_int32
    cdef c_bool c_right
    cdef char* c_side
    cdef opsmith_tensor* c_sorter
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_sorted_sequence): return None
    if not one(call, 1, read_tensor, &c_self): return None
    if not one(call, 2, read_bool, &c_out_int32): return None
    if not one(call, 3, read_bool, &c_right): return None
    if not nullable(call, 4, read_str, &c_side): return None
    if not nullable(call, 5, read_tensor, &c_sorter): return None
    release_gil_if_large(call)
    finish(call, opsmith_searchsorted(
        c_sorted_sequence, c_self, c_out_int32, c_right, c_side, c_sorter, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_searchsorted_scalar(Call* call):
    cdef opsmith_tensor* c_sorted_sequence
    cdef opsmith_scalar c_self
    cdef c_bool c_out_int32
    cdef c_bool c_right
    cdef char* c_side
    cdef opsmith_tensor* c_sorter
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_sorted_sequence): return None
    if not one(call, 1, read_scalar, &c_self): return None
    if not one(call, 2, read_bool, &c_out_int32): return None
    if not one(call, 3, read_bool, &c_right): return None
    if not nullable(call, 4, read_str, &c_side): return None
    if not nullable(call, 5, read_tensor, &c_sorter): return None
    release_gil_if_large(call)
    finish(call, opsmith_searchsorted_scalar(
        c_sorted_sequence, c_self, c_out_int32, c_right, c_side, c_sorter, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bucketize(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_boundaries
    cdef c_bool c_out_int32
    cdef c_bool c_right
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_boundaries): return None
    if not one(call, 2, read_bool, &c_out_int32): return None
    if not one(call, 3, read_bool, &c_right): return None
    release_gil_if_large(call)
    finish(call, opsmith_bucketize(c_self, c_boundaries, c_out_int32, c_right, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bucketize_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_boundaries
    cdef c_bool c_out_int32
    cdef c_bool c_right
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_boundaries): return None
    if not one(call, 2, read_bool, &c_out_int32): return None
    if not one(call, 3, read_bool, &c_right): return None
    release_gil_if_large(call)
    finish(call, opsmith_bucketize_scalar(c_self, c_boundaries, c_out_int32, c_right, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_unique_flat(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_sorted
    cdef c_bool c_return_inverse
    cdef c_bool c_return_counts
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_sorted): return None
    if not one(call, 2, read_bool, &c_return_inverse): return None
    if not one(call, 3, read_bool, &c_return_counts): return None
    release_gil_if_large(call)
    finish(call, opsmith_unique_flat(
        c_self, c_sorted, c_return_inverse, c_return_counts, &c_result0, &c_result1, &c_result2))
    return (
        wrap_tensor(call, c_result0), wrap_tensor(call, c_result1), wrap_tensor(call, c_result2))


cdef object call_unique_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_sorted
    cdef c_bool c_return_inverse
    cdef c_bool c_return_counts
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_sorted): return None
    if not one(call, 3, read_bool, &c_return_inverse): return None
    if not one(call, 4, read_bool, &c_return_counts): return None
    release_gil_if_large(call)
    finish(call, opsmith_unique_dim(
        c_self, c_dim, c_sorted, c_return_inverse, c_return_counts, &c_result0, &c_result1,
        &c_result2))
    return (
        wrap_tensor(call, c_result0), wrap_tensor(call, c_result1), wrap_tensor(call, c_result2))


cdef object call_unique_consecutive(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_return_inverse
    cdef c_bool c_return_counts
    cdef int64_t* c_dim
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_return_inverse): return None
    if not one(call, 2, read_bool, &c_return_counts): return None
    if not maybe(call, 3, read_int, sizeof(int64_t), &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_unique_consecutive(
        c_self, c_return_inverse, c_return_counts, c_dim, &c_result0, &c_result1, &c_result2))
    return (
        wrap_tensor(call, c_result0), wrap_tensor(call, c_result1), wrap_tensor(call, c_result2))


cdef object call_bincount(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weights
    cdef int64_t c_minlength
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_tensor, &c_weights): return None
    if not one(call, 2, read_size, &c_minlength): return None
    release_gil_if_large(call)
    finish(call, opsmith_bincount(c_self, c_weights, c_minlength, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_histc(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_bins
    cdef opsmith_scalar c_min
    cdef opsmith_scalar c_max
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_size, &c_bins): return None
    if not one(call, 2, read_scalar, &c_min): return None
    if not one(call, 3, read_scalar, &c_max): return None
    release_gil_if_large(call)
    finish(call, opsmith_histc(c_self, c_bins, c_min, c_max, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_histogram(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_bins
    cdef opsmith_tensor* c_weight
    cdef c_bool c_density
    cdef opsmith_tensor* c_hist
    cdef opsmith_tensor* c_bin_edges
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_bins): return None
    if not nullable(call, 2, read_tensor, &c_weight): return None
    if not one(call, 3, read_bool, &c_density): return None
    release_gil_if_large(call)
    finish(call, opsmith_histogram(c_self, c_bins, c_weight, c_density, &c_hist, &c_bin_edges))
    return named("opsmith", "histogram", (
        wrap_tensor(call, c_hist), wrap_tensor(call, c_bin_edges)))


cdef object call_histogram_count(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_bins
    cdef double* c_range
    cdef int64_t c_range_len
    cdef opsmith_tensor* c_weight
    cdef c_bool c_density
    cdef opsmith_tensor* c_hist
    cdef opsmith_tensor* c_bin_edges
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_size, &c_bins): return None
    if not many(call, 2, read_float, sizeof(double), 0, OPTIONAL, &c_range, &c_range_len): return None
    if not nullable(call, 3, read_tensor, &c_weight): return None
    if not one(call, 4, read_bool, &c_density): return None
    release_gil_if_large(call)
    finish(call, opsmith_histogram_count(
        c_self, c_bins, c_range, c_range_len, c_weight, c_density, &c_hist, &c_bin_edges))
    return named("opsmith", "histogram", (
        wrap_tensor(call, c_hist), wrap_tensor(call, c_bin_edges)))


cdef object call_histogramdd(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_bins
    cdef int64_t c_bins_len
    cdef double* c_range
    cdef int64_t c_range_len
    cdef opsmith_tensor* c_weight
    cdef c_bool c_density
    cdef opsmith_tensor* c_hist
    cdef opsmith_tensor_list* c_bin_edges
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_bins, &c_bins_len): return None
    if not many(call, 2, read_float, sizeof(double), 0, OPTIONAL, &c_range, &c_range_len): return None
    if not nullable(call, 3, read_tensor, &c_weight): return None
    if not one(call, 4, read_bool, &c_density): return None
    release_gil_if_large(call)
    finish(call, opsmith_histogramdd(
        c_self, c_bins, c_bins_len, c_range, c_range_len, c_weight, c_density, &c_hist,
        &c_bin_edges))
    return named("opsmith", "histogramdd", (
        wrap_tensor(call, c_hist), wrap_tensor_list(call, c_bin_edges)))


cdef object call_histogramdd_count(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_bins
    cdef double* c_range
    cdef int64_t c_range_len
    cdef opsmith_tensor* c_weight
    cdef c_bool c_density
    cdef opsmith_tensor* c_hist
    cdef opsmith_tensor_list* c_bin_edges
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_size, &c_bins): return None
    if not many(call, 2, read_float, sizeof(double), 0, OPTIONAL, &c_range, &c_range_len): return None
    if not nullable(call, 3, read_tensor, &c_weight): return None
    if not one(call, 4, read_bool, &c_density): return None
    release_gil_if_large(call)
    finish(call, opsmith_histogramdd_count(
        c_self, c_bins, c_range, c_range_len, c_weight, c_density, &c_hist, &c_bin_edges))
    return named("opsmith", "histogramdd", (
        wrap_tensor(call, c_hist), wrap_tensor_list(call, c_bin_edges)))


cdef object call_histogramdd_edges(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor** c_bins
    cdef int64_t c_bins_len
    cdef double* c_range
    cdef int64_t c_range_len
    cdef opsmith_tensor* c_weight
    cdef c_bool c_density
    cdef opsmith_tensor* c_hist
    cdef opsmith_tensor_list* c_bin_edges
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_bins, &c_bins_len): return None
    if not many(call, 2, read_float, sizeof(double), 0, OPTIONAL, &c_range, &c_range_len): return None
    if not nullable(call, 3, read_tensor, &c_weight): return None
    if not one(call, 4, read_bool, &c_density): return None
    release_gil_if_large(call)
    finish(call, opsmith_histogramdd_edges(
        c_self, c_bins, c_bins_len, c_range, c_range_len, c_weight, c_density, &c_hist,
        &c_bin_edges))
    return named("opsmith", "histogramdd", (
        wrap_tensor(call, c_hist), wrap_tensor_list(call, c_bin_edges)))


offer(
    "opsmith.sort", "sort", call_sort, NULL, OUT, None,
    "(input: Tensor, dim: int = -1, descending: bool = False, *, stable: bool | None = False, out: Sequence[Tensor] | None = None) -> return_types.sort",
    "Sorts along `dim`, and gives each value's former index.\n    stable: Whether equal values keep their order.")
offer(
    "Tensor.sort", "sort", call_sort, NULL, 0, None,
    "(input: Tensor, dim: int = -1, descending: bool = False, *, stable: bool | None = False) -> return_types.sort",
    "Sorts along `dim`, and gives each value's former index.\n    stable: Whether equal values keep their order.")
offer(
    "opsmith.argsort", "argsort", call_argsort, NULL, OUT, None,
    "(input: Tensor, dim: int = -1, descending: bool = False, *, stable: bool = False, out: Tensor | None = None) -> Tensor",
    "The indices that would sort along `dim`.\n    stable: Whether equal values keep their order.")
offer(
    "Tensor.argsort", "argsort", call_argsort, NULL, 0, None,
    "(input: Tensor, dim: int = -1, descending: bool = False, *, stable: bool = False) -> Tensor",
    "The indices that would sort along `dim`.\n    stable: Whether equal values keep their order.")
offer(
    "opsmith.msort", "msort", call_msort, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Sorts along the first dimension.")
offer(
    "Tensor.msort", "msort", call_msort, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Sorts along the first dimension.")
offer(
    "opsmith.topk", "topk", call_topk, NULL, OUT, None,
    "(input: Tensor, k: int, dim: int = -1, largest: bool = True, sorted: bool = True, *, out: Sequence[Tensor] | None = None) -> return_types.topk",
    "The `k` largest, or smallest, values along `dim`, with their indices.\n    sorted: Whether the results must be in order.")
offer(
    "Tensor.topk", "topk", call_topk, NULL, 0, None,
    "(input: Tensor, k: int, dim: int = -1, largest: bool = True, sorted: bool = True) -> return_types.topk",
    "The `k` largest, or smallest, values along `dim`, with their indices.\n    sorted: Whether the results must be in order.")
offer(
    "opsmith.kthvalue", "kthvalue", call_kthvalue, NULL, OUT, None,
    "(input: Tensor, k: int, dim: int = -1, keepdim: bool = False, *, out: Sequence[Tensor] | None = None) -> return_types.kthvalue",
    "The `k`-th smallest value along `dim`, counting from one, with its index.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.kthvalue", "kthvalue", call_kthvalue, NULL, 0, None,
    "(input: Tensor, k: int, dim: int = -1, keepdim: bool = False) -> return_types.kthvalue",
    "The `k`-th smallest value along `dim`, counting from one, with its index.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.searchsorted", "searchsorted", call_searchsorted, NULL, OUT, None,
    "(sorted_sequence: Tensor, input: Tensor, *, out_int32: bool = False, right: bool = False, side: str | None = None, sorter: Tensor | None = None, out: Tensor | None = None) -> Tensor",
    "Where each value would go in a sorted sequence to keep it sorted.\n    out_int32: Whether the result is int32. If not, it is int64.\n    right: Whether a value goes after the items that equal it. If not, it goes before them.\n    side: \"left\" or \"right\", as another way to give `right`.\n    sorter: The indices that sort `sorted_sequence`, if it is not sorted itself.")
offer(
    "opsmith.searchsorted", "searchsorted_scalar", call_searchsorted_scalar, NULL, OUT, None,
    "(sorted_sequence: Tensor, input: complex | Tensor, *, out_int32: bool = False, right: bool = False, side: str | None = None, sorter: Tensor | None = None, out: Tensor | None = None) -> Tensor",
    "Where each value would go in a sorted sequence to keep it sorted.\n    out_int32: Whether the result is int32. If not, it is int64.\n    right: Whether a value goes after the items that equal it. If not, it goes before them.\n    side: \"left\" or \"right\", as another way to give `right`.\n    sorter: The indices that sort `sorted_sequence`, if it is not sorted itself.")
offer(
    "opsmith.bucketize", "bucketize", call_bucketize, NULL, OUT, None,
    "(input: Tensor, boundaries: Tensor, *, out_int32: bool = False, right: bool = False, out: Tensor | None = None) -> Tensor",
    "The bucket between sorted `boundaries` in which each value falls.\n    out_int32: Whether the result is int32. If not, it is int64.\n    right: Whether a value goes after the items that equal it. If not, it goes before them.")
offer(
    "opsmith.bucketize", "bucketize_scalar", call_bucketize_scalar, NULL, OUT, None,
    "(input: complex | Tensor, boundaries: Tensor, *, out_int32: bool = False, right: bool = False, out: Tensor | None = None) -> Tensor",
    "The bucket between sorted `boundaries` in which each value falls.\n    out_int32: Whether the result is int32. If not, it is int64.\n    right: Whether a value goes after the items that equal it. If not, it goes before them.")
offer(
    "private.unique_flat", "unique_flat", call_unique_flat, NULL, 0, None,
    "(input: Tensor, sorted: bool = True, return_inverse: bool = False, return_counts: bool = False) -> tuple[Tensor, Tensor, Tensor]",
    "The distinct values, each element's index among them, and their counts. A result that was not asked for is empty.\n    sorted: Whether the results must be in rising order.\n    return_inverse: Whether to compute each element's index among the results.")
offer(
    "private.unique_dim", "unique_dim", call_unique_dim, NULL, 0, None,
    "(input: Tensor, dim: int, sorted: bool = True, return_inverse: bool = False, return_counts: bool = False) -> tuple[Tensor, Tensor, Tensor]",
    "The distinct slices along `dim`, each slice's index among them, and their counts.\n    sorted: Whether the results must be in rising order.\n    return_inverse: Whether to compute each element's index among the results.")
offer(
    "private.unique_consecutive", "unique_consecutive", call_unique_consecutive, NULL, 0, None,
    "(input: Tensor, return_inverse: bool = False, return_counts: bool = False, dim: int | None = None) -> tuple[Tensor, Tensor, Tensor]",
    "One value from each run of equal neighbours, each element's run, and the runs' lengths.\n    return_inverse: Whether to compute each element's index among the results.")
offer(
    "opsmith.bincount", "bincount", call_bincount, NULL, OUT, None,
    "(input: Tensor, weights: Tensor | None = None, minlength: int = 0, *, out: Tensor | None = None) -> Tensor",
    "How often each non-negative integer occurs, or the sum of its `weights`.\n    minlength: The least length of the result.")
offer(
    "Tensor.bincount", "bincount", call_bincount, NULL, 0, None,
    "(input: Tensor, weights: Tensor | None = None, minlength: int = 0) -> Tensor",
    "How often each non-negative integer occurs, or the sum of its `weights`.\n    minlength: The least length of the result.")
offer(
    "opsmith.histc", "histc", call_histc, NULL, OUT, None,
    "(input: Tensor, bins: int = 100, min: complex | Tensor = 0, max: complex | Tensor = 0, *, out: Tensor | None = None) -> Tensor",
    "Counts the elements in `bins` equal bins from `min` to `max`.\n    min, max: If both are zero, the input's own extremes are used.")
offer(
    "Tensor.histc", "histc", call_histc, NULL, 0, None,
    "(input: Tensor, bins: int = 100, min: complex | Tensor = 0, max: complex | Tensor = 0) -> Tensor",
    "Counts the elements in `bins` equal bins from `min` to `max`.\n    min, max: If both are zero, the input's own extremes are used.")
offer(
    "opsmith.histogram", "histogram", call_histogram, NULL, OUT, None,
    "(input: Tensor, bins: Tensor, *, weight: Tensor | None = None, density: bool = False, out: Sequence[Tensor] | None = None) -> return_types.histogram",
    "Counts the elements in each bin, and gives the bins' edges.\n    bins: How many equal bins there are, or a tensor of their edges.\n    weight: What each sample counts as, in place of one.\n    density: Whether the counts are scaled so that they integrate to one.")
offer(
    "Tensor.histogram", "histogram", call_histogram, NULL, 0, None,
    "(input: Tensor, bins: Tensor, *, weight: Tensor | None = None, density: bool = False) -> return_types.histogram",
    "Counts the elements in each bin, and gives the bins' edges.\n    bins: How many equal bins there are, or a tensor of their edges.\n    weight: What each sample counts as, in place of one.\n    density: Whether the counts are scaled so that they integrate to one.")
offer(
    "opsmith.histogram", "histogram_count", call_histogram_count, NULL, OUT, None,
    "(input: Tensor, bins: int = 100, *, range: Sequence[float] | None = None, weight: Tensor | None = None, density: bool = False, out: Sequence[Tensor] | None = None) -> return_types.histogram",
    "Counts the elements in each bin, and gives the bins' edges.\n    bins: How many equal bins there are, or a tensor of their edges.\n    range: The lowest and the highest edge, for each dimension in turn. By default they are the input's extremes.\n    weight: What each sample counts as, in place of one.\n    density: Whether the counts are scaled so that they integrate to one.")
offer(
    "Tensor.histogram", "histogram_count", call_histogram_count, NULL, 0, None,
    "(input: Tensor, bins: int = 100, *, range: Sequence[float] | None = None, weight: Tensor | None = None, density: bool = False) -> return_types.histogram",
    "Counts the elements in each bin, and gives the bins' edges.\n    bins: How many equal bins there are, or a tensor of their edges.\n    range: The lowest and the highest edge, for each dimension in turn. By default they are the input's extremes.\n    weight: What each sample counts as, in place of one.\n    density: Whether the counts are scaled so that they integrate to one.")
offer(
    "opsmith.histogramdd", "histogramdd", call_histogramdd, NULL, 0, None,
    "(input: Tensor, bins: Sequence[int], range: Sequence[float] | None = None, weight: Tensor | None = None, density: bool = False) -> return_types.histogramdd",
    "Counts the points in a grid of bins, and gives each dimension's edges.\n    bins: How many equal bins each dimension has.\n    range: The lowest and the highest edge, for each dimension in turn. By default they are the input's extremes.\n    weight: What each sample counts as, in place of one.\n    density: Whether the counts are scaled so that they integrate to one.")
offer(
    "opsmith.histogramdd", "histogramdd_count", call_histogramdd_count, NULL, 0, None,
    "(input: Tensor, bins: int, range: Sequence[float] | None = None, weight: Tensor | None = None, density: bool = False) -> return_types.histogramdd",
    "Counts the points in a grid of bins, and gives each dimension's edges.\n    bins: How many equal bins each dimension has.\n    range: The lowest and the highest edge, for each dimension in turn. By default they are the input's extremes.\n    weight: What each sample counts as, in place of one.\n    density: Whether the counts are scaled so that they integrate to one.")
offer(
    "opsmith.histogramdd", "histogramdd_edges", call_histogramdd_edges, NULL, 0, None,
    "(input: Tensor, bins: Sequence[Tensor], range: Sequence[float] | None = None, weight: Tensor | None = None, density: bool = False) -> return_types.histogramdd",
    "Counts the points in a grid of bins, and gives each dimension's edges.\n    bins: How many equal bins each dimension has.\n    range: The lowest and the highest edge, for each dimension in turn. By default they are the input's extremes.\n    weight: What each sample counts as, in place of one.\n    density: Whether the counts are scaled so that they integrate to one.")
