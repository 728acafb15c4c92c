# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Sorting and counting
doc: Ordering, searching, distinct values and histograms.
effects: [reads]
parameters:
  stable: Whether equal values keep their order.
  out_int32: Whether the result is int32. If not, it is int64.
  right: Whether a value goes after the items that equal it. If not, it goes before them.
  side: >-
    "left" or "right", as another way to give `right`.
  sorter: The indices that sort `sorted_sequence`, if it is not sorted itself.
  return_inverse: Whether to compute each element's index among the results.
  range: >-
    The lowest and the highest edge, for each dimension in turn. By default they are the input's
    extremes.
  weight: What each sample counts as, in place of one.
  density: Whether the counts are scaled so that they integrate to one.
entries:
  - signature: >-
      sort(Tensor self, int dim=-1, bool descending=False, *, bool? stable=False) -> (Tensor values,
      Tensor indices)
    doc: Sorts along `dim`, and gives each value's former index.
    python: [function, method]
    call: at::sort(self, std::optional(stable.value_or(false)), dim, descending)
    examples:
      - randn(3, 4), descending=True
      - randint(2, (200,))

  - signature: >-
      argsort(Tensor self, int dim=-1, bool descending=False, *, bool stable=False) -> Tensor
    doc: The indices that would sort along `dim`.
    python: [function, method]
    call: at::argsort(self, stable, dim, descending)
    examples:
      - randn(3, 4), dim=0
      - randint(2, (200,))

  - signature: msort(Tensor self) -> Tensor
    doc: Sorts along the first dimension.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: >-
      topk(Tensor self, int k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values,
      Tensor indices)
    doc: The `k` largest, or smallest, values along `dim`, with their indices.
    parameters:
      sorted: Whether the results must be in order.
    python: [function, method]
    examples:
      - randn(3, 4), 2
      - randn(50), 20

  - signature: >-
      kthvalue(Tensor self, int k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor
      indices)
    doc: The `k`-th smallest value along `dim`, counting from one, with its index.
    parameters:
      keepdim: Whether each reduced dimension stays, with a size of one.
    python: [function, method]
    examples:
      - randn(3, 4), 2

  - signature: >-
      searchsorted(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False,
      str? side=None, Tensor? sorter=None) -> Tensor
    doc: Where each value would go in a sorted sequence to keep it sorted.
    python: [function]
    examples:
      - arange(-2.0, 3.0), randn(3)
      - arange(-2.0, 3.0), arange(2.0)

  - signature: >-
      searchsorted.scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool
      right=False, str? side=None, Tensor? sorter=None) -> Tensor
    doc: Where each value would go in a sorted sequence to keep it sorted.
    python: [function]
    examples:
      - arange(-2.0, 3.0), 0.5
      - arange(-2.0, 3.0), 1

  - signature: >-
      bucketize(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
    doc: The bucket between sorted `boundaries` in which each value falls.
    python: [function]
    examples:
      - randn(3, 4), arange(-2.0, 3.0)
      - arange(3.0), arange(-2.0, 3.0)

  - signature: >-
      bucketize.scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) ->
      Tensor
    doc: The bucket between sorted `boundaries` in which each value falls.
    python: [function]
    examples:
      - 2, arange(-2.0, 3.0)

  - signature: >-
      unique_flat(Tensor self, bool sorted=True, bool return_inverse=False, bool
      return_counts=False) -> (Tensor, Tensor, Tensor)
    doc: >-
      The distinct values, each element's index among them, and their counts. A result that was not
      asked for is empty.
    parameters:
      sorted: &sorted Whether the results must be in rising order.
    python_note: Use opsmith.unique.
    python: [private]
    call: at::_unique2
    reference: torch._unique2
    examples:
      - randint(4, (3, 4)), True, True, True

  - signature: >-
      unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool
      return_counts=False) -> (Tensor, Tensor, Tensor)
    doc: The distinct slices along `dim`, each slice's index among them, and their counts.
    parameters:
      sorted: *sorted
    python_note: Use opsmith.unique.
    python: [private]
    examples:
      - randint(2, (6, 2)), 0, True, True, True

  - signature: >-
      unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int?
      dim=None) -> (Tensor, Tensor, Tensor)
    doc: One value from each run of equal neighbours, each element's run, and the runs' lengths.
    python_note: Use opsmith.unique_consecutive.
    python: [private]
    examples:
      - randint(2, (8,)), True, True

  - signature: bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
    doc: How often each non-negative integer occurs, or the sum of its `weights`.
    parameters:
      minlength: The least length of the result.
    python: [function, method]
    examples:
      - randint(4, (8,)), rand(8)
      - randint(4, (8,)), minlength=7

  - signature: histc(Tensor self, SymInt bins=100, Scalar min=0, Scalar max=0) -> Tensor
    doc: Counts the elements in `bins` equal bins from `min` to `max`.
    parameters:
      min: &min If both are zero, the input's own extremes are used.
      max: *min
    python: [function, method]
    examples:
      - randn(3, 4), bins=4

  - signature: >-
      histogram(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor
      hist, Tensor bin_edges)
    doc: Counts the elements in each bin, and gives the bins' edges.
    parameters:
      bins: &bins How many equal bins there are, or a tensor of their edges.
    python: [function, method]
    examples:
      - randn(3, 4), linspace(-2, 2, 5)

  - signature: >-
      histogram.count(Tensor self, SymInt bins=100, *, float[]? range=None, Tensor? weight=None,
      bool density=False) -> (Tensor hist, Tensor bin_edges)
    doc: Counts the elements in each bin, and gives the bins' edges.
    parameters:
      bins: *bins
    python: [function, method]
    examples:
      - randn(3, 4), bins=4

  - signature: >-
      histogramdd(Tensor self, SymInt[] bins, float[]? range=None, Tensor? weight=None, bool
      density=False) -> (Tensor hist, Tensor[] bin_edges)
    doc: Counts the points in a grid of bins, and gives each dimension's edges.
    parameters:
      bins: &bins_2 How many equal bins each dimension has.
    python: [function]
    examples:
      - randn(8, 2), [2, 3]

  - signature: >-
      histogramdd.count(Tensor self, SymInt bins, float[]? range=None, Tensor? weight=None, bool
      density=False) -> (Tensor hist, Tensor[] bin_edges)
    doc: Counts the points in a grid of bins, and gives each dimension's edges.
    parameters:
      bins: *bins_2
    python: [function]
    examples:
      - randn(8, 2), 3

  - signature: >-
      histogramdd.edges(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool
      density=False) -> (Tensor hist, Tensor[] bin_edges)
    doc: Counts the points in a grid of bins, and gives each dimension's edges.
    parameters:
      bins: *bins_2
    python: [function]
    effects: [view]
    examples:
      - randn(8, 2), [linspace(-2, 2, 3), linspace(-2, 2, 4)]
