# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Reductions and sorting
doc: Sums, extremes, statistics and ordering.
kind: compatible
entries:
  - signature: sum(Tensor t) -> Tensor
    doc: The sum of all elements, or of those along `dim`.
    call: ops::sum(t)
    reference: torch.sum(t)
    examples:
      - t=randn(3, 4)

  - signature: mean(Tensor t) -> Tensor
    doc: The mean of all elements, or of those along `dim`.
    call: ops::mean(t)
    reference: torch.mean(t)
    examples:
      - t=randn(3, 4)

  - signature: prod(Tensor t) -> Tensor
    doc: The product of all elements, or of those along `dim`.
    call: ops::prod(t)
    reference: torch.prod(t)
    examples:
      - t=randn(3, 4)

  - signature: min(Tensor t) -> Tensor
    doc: >-
      The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
      with `other`.
    call: ops::min(t)
    reference: torch.min(t)
    examples:
      - t=randn(3, 4)

  - signature: max(Tensor t) -> Tensor
    doc: >-
      The largest element; the largest along `dim` with their indices; or the larger of each pair
      with `other`.
    call: ops::max(t)
    reference: torch.max(t)
    examples:
      - t=randn(3, 4)

  - signature: median(Tensor t) -> Tensor
    doc: The lower median overall, or along `dim` with its indices.
    call: ops::median(t)
    reference: torch.median(t)
    examples:
      - t=randn(3, 4)

  - signature: count_nonzero(Tensor t) -> Tensor
    doc: How many elements are not zero.
    call: ops::count_nonzero(t)
    reference: torch.count_nonzero(t)
    examples:
      - t=randn(3, 4)

  - signature: var(Tensor t) -> Tensor
    doc: The variance. It divides by the count less `correction`, which is one by default.
    call: ops::var(t)
    reference: torch.var(t)
    examples:
      - t=randn(3, 4)

  - signature: std_op(Tensor t) -> Tensor
    doc: The standard deviation. It divides by the count less `correction`, which is one by default.
    call: ops::std(t)
    reference: t.std()
    examples:
      - t=randn(3, 4)

  - signature: norm(Tensor t) -> Tensor
    doc: The `ord`-norm over `dim`, or over all elements.
    call: ops::linalg_vector_norm(t)
    reference: t.norm()
    examples:
      - t=randn(3, 4)

  - signature: sum_dim(Tensor t, int dim, int keepdim) -> Tensor
    doc: The sum of all elements, or of those along `dim`.
    call: ops::sum_dim(t, {dim}, keepdim)
    reference: torch.sum(t, dim, True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: mean_dim(Tensor t, int dim, int keepdim) -> Tensor
    doc: The mean of all elements, or of those along `dim`.
    call: ops::mean_dim(t, {dim}, keepdim)
    reference: torch.mean(t, dim, True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: logsumexp(Tensor t, int dim, int keepdim) -> Tensor
    doc: "`log(sum(exp(x)))` along `dim`, without overflow."
    call: ops::logsumexp(t, {dim}, keepdim)
    reference: torch.logsumexp(t, dim, True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: sum_dims(Tensor t, Sizes dims, int ndims, int keepdim) -> Tensor
    doc: The sum of all elements, or of those along `dim`.
    call: ops::sum_dim(t, span(dims, ndims), keepdim)
    reference: t.sum(dims, True)
    examples:
      - t=randn(3, 4), dims=[0, 1], ndims=2, keepdim=1

  - signature: var_dim(Tensor t, int dim, int keepdim) -> Tensor
    doc: The variance. It divides by the count less `correction`, which is one by default.
    call: ops::var_dim(t, {dim}, true, keepdim)
    reference: torch.var(t, dim, keepdim=True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: std_dim(Tensor t, int dim, int keepdim) -> Tensor
    doc: The standard deviation. It divides by the count less `correction`, which is one by default.
    call: ops::std_dim(t, {dim}, true, keepdim)
    reference: torch.std(t, dim, keepdim=True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: prod_dim(Tensor t, int dim, int keepdim) -> Tensor
    doc: The product of all elements, or of those along `dim`.
    call: ops::prod_dim(t, dim, keepdim)
    reference: torch.prod(t, dim, True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: median_dim(Tensor t, int dim, int keepdim) -> (Tensor values, Tensor indices)
    doc: The lower median overall, or along `dim` with its indices.
    call: ops::median_dim(t, dim, keepdim)
    reference: torch.median(t, dim, True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: argmax(Tensor t, int dim, int keepdim) -> Tensor
    doc: The index of the first largest element, in the flattened tensor or along `dim`.
    call: ops::argmax(t, dim, keepdim)
    reference: torch.argmax(t, dim, True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: argmin(Tensor t, int dim, int keepdim) -> Tensor
    doc: The index of the first smallest element, in the flattened tensor or along `dim`.
    call: ops::argmin(t, dim, keepdim)
    reference: torch.argmin(t, dim, True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: min_dim(Tensor t, int dim, int keepdim) -> Tensor
    doc: The extreme values along `dim`, without their indices.
    call: std::get<0>(ops::min_dim(t, dim, keepdim))
    reference: t.amin(dim, True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: max_dim(Tensor t, int dim, int keepdim) -> Tensor
    doc: The extreme values along `dim`, without their indices.
    call: std::get<0>(ops::max_dim(t, dim, keepdim))
    reference: t.amax(dim, True)
    examples:
      - t=randn(3, 4), dim=1, keepdim=1

  - signature: norm_p_dim(Tensor t, double p, int dim, int keepdim) -> Tensor
    doc: The `ord`-norm over `dim`, or over all elements.
    call: ops::linalg_vector_norm(t, p, {dim}, keepdim)
    reference: t.norm(p, dim, True)
    examples:
      - t=randn(3, 4), p=3.0, dim=1, keepdim=1

  - signature: count_nonzero_dim(Tensor t, int dim) -> Tensor
    doc: How many elements are not zero.
    call: ops::count_nonzero(t, dim)
    reference: t.count_nonzero(dim)
    examples:
      - t=randint(2, (3, 4)), dim=1

  - signature: cumsum(Tensor t, int dim) -> Tensor
    doc: The running sum along `dim`.
    call: ops::cumsum(t, dim)
    reference: t.cumsum(dim)
    examples:
      - t=randn(3, 4), dim=1

  - signature: cumprod(Tensor t, int dim) -> Tensor
    doc: The running product along `dim`.
    call: ops::cumprod(t, dim)
    reference: t.cumprod(dim)
    examples:
      - t=randn(3, 4), dim=1

  - signature: softmax(Tensor t, int dim) -> Tensor
    doc: Rescales the slices along `dim` so that each sums to one.
    call: ops::softmax(t, dim)
    reference: t.softmax(dim)
    examples:
      - t=randn(3, 4), dim=1

  - signature: log_softmax(Tensor t, int dim) -> Tensor
    doc: The logarithm of `softmax`, without underflow.
    call: ops::log_softmax(t, dim)
    reference: t.log_softmax(dim)
    examples:
      - t=randn(3, 4), dim=1

  - signature: sort(Tensor t, int dim, int descending) -> (Tensor values, Tensor indices)
    doc: Sorts along `dim`, and gives each value's former index.
    call: ops::sort(t, dim, descending)
    reference: t.sort(dim, True)
    examples:
      - t=randn(3, 4), dim=1, descending=1

  - signature: argsort(Tensor t, int dim, int descending) -> Tensor
    doc: The indices that would sort along `dim`.
    call: ops::argsort(t, dim, descending)
    reference: t.argsort(dim, True)
    examples:
      - t=randn(3, 4), dim=1, descending=1

  - signature: >-
      topk(Tensor t, int64 k, int dim, int largest, int sorted) -> (Tensor values, Tensor indices)
    doc: The `k` largest, or smallest, values along `dim`, with their indices.
    call: ops::topk(t, k, dim, largest, sorted)
    reference: t.topk(k, dim, False)
    examples:
      - t=randn(3, 4), k=2, dim=1, largest=0, sorted=1

  - signature: nonzero(Tensor t) -> Tensor
    doc: The indices of the non-zero elements, one element a row.
    call: ops::nonzero(t)
    reference: t.nonzero()
    examples:
      - t=randint(2, (3, 4))

  - signature: searchsorted(Tensor sorted_seq, Tensor values) -> Tensor
    doc: Where each value would go in a sorted sequence to keep it sorted.
    call: ops::searchsorted(sorted_seq, values)
    reference: searchsorted(sorted_seq, values)
    examples:
      - sorted_seq=arange(-2.0, 3.0), values=randn(3, 4)

  - signature: >-
      unique(Tensor t, int sorted, int return_inverse) -> (Tensor output, Tensor? inverse_indices)
    doc: The distinct values. The inverse indices are NULL unless they are asked for.
    call: with_inverse(ops::unique_flat(t, sorted, return_inverse), return_inverse)
    reference: (t.unique(), None)
    examples:
      - t=randint(4, (3, 4)), sorted=1, return_inverse=0

  - signature: >-
      unique_consecutive(Tensor t, int return_inverse) -> (Tensor output, Tensor? inverse_indices)
    doc: One value from each run. The inverse indices are NULL unless they are asked for.
    call: with_inverse(ops::unique_consecutive(t, return_inverse), return_inverse)
    reference: t.unique_consecutive(True)
    examples:
      - t=randint(2, (3, 4)), return_inverse=1
