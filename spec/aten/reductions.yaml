# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Reductions
doc: Sums, extremes and statistics, over a whole tensor or along dimensions.
includes: [direct/numerics.h]
effects: [reads]
parameters:
  keepdim: Whether each reduced dimension stays, with a size of one.
  correction: >-
    What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the
    population's value.
  unbiased: Whether the correction is one. If not, it is zero.
  interpolation: >-
    What a quantile between two elements is: "linear", "lower", "higher", "nearest" or "midpoint".
  spacing: The distance between samples, or their coordinates.
  edge_order: The order, 1 or 2, of the one-sided differences at the two ends.
  y: The samples.
entries:
  - signature: sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
    doc: The sum of all elements, or of those along `dim`.
    python: [function, method]
    call: direct::sum
    examples:
      - randn(3, 4)

  - signature: >-
      sum.dim(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) ->
      Tensor
    doc: The sum of all elements, or of those along `dim`.
    python: [function, method]
    call: direct::sum
    examples:
      - randn(3, 4), dim=1, keepdim=True

  - signature: >-
      nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
    doc: The sum, with NaN counted as zero.
    python: [function, method]
    examples:
      - tensor([[1.0, nan], [2.0, 3.0]]), dim=[1]

  - signature: mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
    doc: The mean of all elements, or of those along `dim`.
    python: [function, method]
    call: direct::mean
    examples:
      - randn(3, 4)

  - signature: >-
      mean.dim(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) ->
      Tensor
    doc: The mean of all elements, or of those along `dim`.
    python: [function, method]
    call: direct::mean
    examples:
      - randn(3, 4), dim=1, keepdim=True

  - signature: >-
      nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) ->
      Tensor
    doc: The mean of the elements that are not NaN.
    python: [function, method]
    examples:
      - tensor([[1.0, nan], [2.0, 3.0]]), dim=[1]

  - signature: prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
    doc: The product of all elements, or of those along `dim`.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: >-
      prod.dim(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
    doc: The product of all elements, or of those along `dim`.
    python: [function, method]
    examples:
      - randn(3, 4), 1

  - signature: max(Tensor self) -> Tensor
    doc: >-
      The largest element; the largest along `dim` with their indices; or the larger of each pair
      with `other`.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
    doc: >-
      The largest element; the largest along `dim` with their indices; or the larger of each pair
      with `other`.
    python: [function, method]
    examples:
      - randn(3, 4), 1

  - signature: max.other(Tensor self, Tensor other) -> Tensor
    doc: >-
      The largest element; the largest along `dim` with their indices; or the larger of each pair
      with `other`.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: min(Tensor self) -> Tensor
    doc: >-
      The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
      with `other`.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
    doc: >-
      The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
      with `other`.
    python: [function, method]
    examples:
      - randn(3, 4), 1

  - signature: min.other(Tensor self, Tensor other) -> Tensor
    doc: >-
      The smallest element; the smallest along `dim` with their indices; or the smaller of each pair
      with `other`.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: amax(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor
    doc: The largest values along `dim`, without indices. Ties share the gradient.
    python: [function, method]
    call: at::amax(self, dim.value_or(at::IntArrayRef()), keepdim)
    examples:
      - randn(3, 4), dim=[1]

  - signature: amin(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor
    doc: The smallest values along `dim`, without indices. Ties share the gradient.
    python: [function, method]
    call: at::amin(self, dim.value_or(at::IntArrayRef()), keepdim)
    examples:
      - randn(3, 4), dim=[1]

  - signature: >-
      aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
    doc: The smallest and the largest values in one pass.
    python: [function, method]
    examples:
      - randn(3, 4), dim=1

  - signature: argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
    doc: The index of the first largest element, in the flattened tensor or along `dim`.
    python: [function, method]
    call: direct::argmax
    examples:
      - randn(3, 4), dim=1

  - signature: argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
    doc: The index of the first smallest element, in the flattened tensor or along `dim`.
    python: [function, method]
    call: direct::argmin
    examples:
      - randn(3, 4), dim=1

  - signature: all(Tensor self) -> Tensor
    doc: Whether every element is non-zero, overall or along `dim`.
    python: [function, method]
    examples:
      - randn(3, 4) > -1

  - signature: all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
    doc: Whether every element is non-zero, overall or along `dim`.
    python: [function, method]
    examples:
      - randn(3, 4) > -1, 1

  - signature: all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
    doc: Whether every element is non-zero, overall or along `dim`.
    python: [function, method]
    examples:
      - randn(2, 3, 4) > -1, [0, 2]

  - signature: any(Tensor self) -> Tensor
    doc: Whether some element is non-zero, overall or along `dim`.
    python: [function, method]
    examples:
      - randn(3, 4) > 1

  - signature: any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
    doc: Whether some element is non-zero, overall or along `dim`.
    python: [function, method]
    examples:
      - randn(3, 4) > 1, 1

  - signature: any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
    doc: Whether some element is non-zero, overall or along `dim`.
    python: [function, method]
    examples:
      - randn(2, 3, 4) > 1, [0, 2]

  - signature: count_nonzero(Tensor self, int? dim=None) -> Tensor
    doc: How many elements are not zero.
    python: [function, method]
    examples:
      - randint(2, (3, 4)), dim=1

  - signature: count_nonzero.dim(Tensor self, int[] dim) -> Tensor
    doc: How many elements are not zero.
    python: [function, method]
    examples:
      - randint(2, (3, 4)), [0, 1]

  - signature: logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
    doc: "`log(sum(exp(x)))` along `dim`, without overflow."
    python: [function, method, special]
    examples:
      - randn(3, 4), [1]

  - signature: >-
      var(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
    doc: The variance. It divides by the count less `correction`, which is one by default.
    python: [function, method]
    examples:
      - randn(3, 4), correction=0

  - signature: var.unbiased(Tensor self, bool unbiased=True) -> Tensor
    doc: The variance. It divides by the count less `correction`, which is one by default.
    python: [function, method]
    examples:
      - randn(3, 4), unbiased=False

  - signature: var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
    doc: The variance. It divides by the count less `correction`, which is one by default.
    python: [function, method]
    examples:
      - randn(3, 4), [1], unbiased=False

  - signature: >-
      std(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
    doc: The standard deviation. It divides by the count less `correction`, which is one by default.
    python: [function, method]
    examples:
      - randn(3, 4), correction=0

  - signature: std.unbiased(Tensor self, bool unbiased=True) -> Tensor
    doc: The standard deviation. It divides by the count less `correction`, which is one by default.
    python: [function, method]
    examples:
      - randn(3, 4), unbiased=False

  - signature: std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
    doc: The standard deviation. It divides by the count less `correction`, which is one by default.
    python: [function, method]
    examples:
      - randn(3, 4), [1], unbiased=False

  - signature: >-
      var_mean(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) ->
      (Tensor, Tensor)
    doc: The variance and the mean in one pass.
    python: [function]
    examples:
      - randn(3, 4), correction=0

  - signature: var_mean.unbiased(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
    doc: The variance and the mean in one pass.
    python: [function]
    examples:
      - randn(3, 4), unbiased=False

  - signature: >-
      var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor,
      Tensor)
    doc: The variance and the mean in one pass.
    python: [function]
    examples:
      - randn(3, 4), [1], unbiased=False

  - signature: >-
      std_mean(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) ->
      (Tensor, Tensor)
    doc: The standard deviation and the mean in one pass.
    python: [function]
    examples:
      - randn(3, 4), correction=0

  - signature: std_mean.unbiased(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
    doc: The standard deviation and the mean in one pass.
    python: [function]
    examples:
      - randn(3, 4), unbiased=False

  - signature: >-
      std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor,
      Tensor)
    doc: The standard deviation and the mean in one pass.
    python: [function]
    examples:
      - randn(3, 4), [1], unbiased=False

  - signature: median(Tensor self) -> Tensor
    doc: The lower median overall, or along `dim` with its indices.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: >-
      median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
    doc: The lower median overall, or along `dim` with its indices.
    python: [function, method]
    # libtorch reads past the end of a tensor that is expanded along `dim`.
    call: at::median(self.contiguous(), dim, keepdim)
    effects: [reads]
    examples:
      - randn(3, 4), 1

  - signature: nanmedian(Tensor self) -> Tensor
    doc: The lower median of the elements that are not NaN.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: >-
      nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
    doc: The lower median of the elements that are not NaN.
    python: [function, method]
    call: at::nanmedian(self.contiguous(), dim, keepdim)
    effects: [reads]
    examples:
      - randn(3, 4), 1

  - signature: mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
    doc: The most frequent value along `dim`, with an index of it.
    python: [function, method]
    examples:
      - randint(3, (3, 5))

  - signature: >-
      quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
      interpolation='linear') -> Tensor
    doc: The quantiles `q`, from 0 to 1, overall or along `dim`.
    python: [function, method]
    examples:
      - randn(3, 4), tensor([0.25, 0.5]), dim=1

  - signature: >-
      quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
      interpolation='linear') -> Tensor
    doc: The quantiles `q`, from 0 to 1, overall or along `dim`.
    python: [function, method]
    examples:
      - randn(3, 4), 0.25, dim=1

  - signature: >-
      nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
      interpolation='linear') -> Tensor
    doc: The quantiles `q` of the elements that are not NaN.
    python: [function, method]
    examples:
      - randn(3, 4), tensor([0.25, 0.5]), dim=1

  - signature: >-
      nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
      interpolation='linear') -> Tensor
    doc: The quantiles `q` of the elements that are not NaN.
    python: [function, method]
    examples:
      - randn(3, 4), 0.25, dim=1

  - signature: dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
    doc: The `p`-norm of the difference between two tensors.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
    doc: The running sum along `dim`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1

  - signature: cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
    doc: The running product along `dim`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 1

  - signature: cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)
    doc: The running maximum along `dim`, with its indices.
    python: [function, method]
    examples:
      - randn(3, 4), 1

  - signature: cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)
    doc: The running minimum along `dim`, with its indices.
    python: [function, method]
    examples:
      - randn(3, 4), 1

  - signature: logcumsumexp(Tensor self, int dim) -> Tensor
    doc: "`log(cumsum(exp(x)))` along `dim`, without overflow."
    python: [function, method]
    examples:
      - randn(3, 4), 1

  - signature: >-
      diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
    doc: The `n`-th differences between neighbours along `dim`.
    parameters:
      prepend: &prepend Values that are first joined to that end of the input, along `dim`.
      append: *prepend
    python: [function, method]
    examples:
      - randn(3, 4), n=2

  - signature: >-
      gradient(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]
    doc: Estimates the derivative of sampled values by central differences.
    python: [function]
    examples:
      - randn(4, 4), spacing=0.5

  - signature: >-
      gradient.spacing_dims(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]
    doc: Estimates the derivative of sampled values by central differences.
    python: [function]
    examples:
      - randn(4, 4), spacing=0.5, dim=[0, 1]

  - signature: gradient.dims(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]
    doc: Estimates the derivative of sampled values by central differences.
    python: [function]
    examples:
      - randn(4, 4), dim=[0, 1]

  - signature: >-
      gradient.spacings(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) ->
      Tensor[]
    doc: Estimates the derivative of sampled values by central differences.
    python: [function]
    examples:
      - randn(4, 4), spacing=[0.5, 2.0]

  - signature: >-
      gradient.spacings_dims(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) ->
      Tensor[]
    doc: Estimates the derivative of sampled values by central differences.
    python: [function]
    examples:
      - randn(4, 4), spacing=[0.5, 2.0], dim=[0, 1]

  - signature: >-
      gradient.coordinates(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) ->
      Tensor[]
    doc: Estimates the derivative of sampled values by central differences.
    python: [function]
    examples:
      - randn(4, 4), spacing=[arange(4.0), arange(4.0) * 2]

  - signature: >-
      gradient.coordinates_dims(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) ->
      Tensor[]
    doc: Estimates the derivative of sampled values by central differences.
    python: [function]
    examples:
      - randn(4, 4), spacing=[arange(4.0), arange(4.0) * 2], dim=[0, 1]

  - signature: trapezoid(Tensor y, Tensor x, *, int dim=-1) -> Tensor
    doc: Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.
    python: [function, opsmith.trapz]
    examples:
      - randn(3, 4), arange(4.0)

  - signature: trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
    doc: Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.
    python: [function, opsmith.trapz]
    examples:
      - randn(3, 4), dx=0.5

  - signature: cumulative_trapezoid(Tensor y, Tensor x, *, int dim=-1) -> Tensor
    doc: The running integral of samples by the trapezoid rule.
    parameters:
      x: The points at which they were taken.
    python: [function]
    examples:
      - randn(3, 4), arange(4.0)

  - signature: cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
    doc: The running integral of samples by the trapezoid rule.
    parameters:
      dx: The distance between them.
    python: [function]
    examples:
      - randn(3, 4), dx=0.5

  - signature: >-
      cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
    doc: The covariance matrix of variables in rows and observations in columns.
    parameters:
      fweights: How many times each observation counts, as integers.
      aweights: The relative weight of each observation.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: corrcoef(Tensor self) -> Tensor
    doc: The correlation matrix of variables in rows and observations in columns.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: sum_to_size(Tensor self, SymInt[] size) -> Tensor
    doc: Sums the dimensions that broadcasting from `size` would have expanded.
    python: [method]
    variadic: true
    effects: [view]
    examples:
      - randn(3, 4), (1, 4)

  - signature: >-
      hash_tensor(Tensor self, int[1]? dim=None, *, bool keepdim=False, int mode=0) -> Tensor
    doc: Combines the elements' bits into a hash.
    parameters:
      mode: Only 0, which combines them by exclusive or.
    python: [function, method]
    call: at::hash_tensor(self, dim.value_or(at::IntArrayRef()), keepdim, mode)
    examples:
      - arange(6)
