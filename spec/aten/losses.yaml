# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Losses
doc: Loss functions. `reduction` is "mean", "sum" or "none".
includes: [ops/guards.h, ops/losses.h]
effects: [reads]
parameters:
  size_average: &size_average Only Python has these, and they must be `None`. Use `reduction`.
  reduce: *size_average
  weight: A factor for each element.
  ignore_index: >-
    A class index whose targets add nothing to the loss, and are not counted in the mean.
  log_probs: The log-probabilities, as [steps, batch, classes].
  targets: The labels, as one padded row for each sequence, or all joined in a vector.
  input_lengths: &input_lengths For each sequence, how many steps it has, and how many labels.
  target_lengths: *input_lengths
  blank: The class that stands for no label.
  zero_infinity: Whether an infinite loss, of a sequence too short for its labels, counts as zero.
entries:
  - signature: >-
      cross_entropy(Tensor self, Tensor target, Tensor? weight=None, Removed size_average=None, int
      ignore_index=-100, Removed reduce=None, Reduction reduction=mean, float label_smoothing=0.0)
      -> Tensor
    doc: The cross entropy between logits and class indices or class probabilities.
    parameters:
      weight: &weight A factor for each class.
      label_smoothing: The share of each target that is spread evenly over all the classes.
    python: [nn.functional]
    call: at::cross_entropy_loss(self, target, weight, reduction, ignore_index, label_smoothing)
    examples:
      - randn(3, 4), tensor([0, 3, 1])
      - randn(3, 4), tensor([0, 3, 1]), rand(4), reduction="none", label_smoothing=0.1

  - signature: >-
      nll_loss(Tensor self, Tensor target, Tensor? weight=None, Removed size_average=None, int
      ignore_index=-100, Removed reduce=None, Reduction reduction=mean) -> Tensor
    doc: The negative of each target class's log-probability.
    parameters:
      weight: *weight
    python: [nn.functional]
    call: at::nll_loss_nd(self, target, weight, reduction, ignore_index)
    examples:
      - randn(3, 4), tensor([0, 3, 1]), ignore_index=3

  - signature: >-
      mse_loss(Tensor self, Tensor target, Removed size_average=None, Removed reduce=None, Reduction
      reduction=mean, Tensor? weight=None) -> Tensor
    doc: The squared difference.
    parameters:
      weight: &weight_2 A factor for each element. The mean is then divided by their sum.
    python: [nn.functional]
    call: native::mse_loss
    examples:
      - randn(3, 4), randn(3, 4)
      - randn(3, 4), randn(3, 4), weight=rand(3, 4)

  - signature: >-
      l1_loss(Tensor self, Tensor target, Removed size_average=None, Removed reduce=None, Reduction
      reduction=mean, Tensor? weight=None) -> Tensor
    doc: The absolute difference.
    parameters:
      weight: *weight_2
    python: [nn.functional]
    call: native::l1_loss
    examples:
      - randn(3, 4), randn(3, 4), reduction="sum"
      - randn(3, 4), randn(3, 4), weight=rand(3, 4)

  - signature: >-
      smooth_l1_loss(Tensor self, Tensor target, Removed size_average=None, Removed reduce=None,
      Reduction reduction=mean, float beta=1.0) -> Tensor
    doc: The absolute difference, rounded into a parabola within `beta` of zero.
    python: [nn.functional]
    checks:
      - native::warn_on_broadcast(self, target)
    examples:
      - randn(3, 4), randn(3, 4), beta=0.5

  - signature: >-
      huber_loss(Tensor self, Tensor target, Reduction reduction=mean, float delta=1.0, Tensor?
      weight=None) -> Tensor
    doc: Half the squared difference within `delta` of zero, and linear beyond it.
    python: [nn.functional]
    call: native::huber_loss
    examples:
      - randn(3, 4), randn(3, 4), delta=0.5
      - randn(3, 4), randn(3, 4), weight=rand(3, 4)

  - signature: >-
      binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, Removed
      size_average=None, Removed reduce=None, Reduction reduction=mean) -> Tensor
    doc: The cross entropy between probabilities and binary targets.
    python: [nn.functional]
    checks:
      - native::check_same_shape(self, target)
    examples:
      - rand(3, 4), rand(3, 4)

  - signature: >-
      binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Removed
      size_average=None, Removed reduce=None, Reduction reduction=mean, Tensor? pos_weight=None) ->
      Tensor
    doc: The cross entropy between logits and binary targets.
    parameters:
      pos_weight: A factor for the loss of positive targets, which broadcasts against `target`.
    python: [nn.functional]
    call: at::binary_cross_entropy_with_logits(self, target, weight, pos_weight, reduction)
    checks:
      - native::check_same_shape(self, target)
    examples:
      - randn(3, 4), rand(3, 4), pos_weight=rand(4)

  - signature: >-
      kl_div(Tensor self, Tensor target, Removed size_average=None, Removed reduce=None, str
      reduction="mean", bool log_target=False) -> Tensor
    doc: >-
      The Kullback-Leibler divergence of log-probabilities from `target`. "batchmean" gives its mean
      over samples, and "mean" over elements.
    parameters:
      log_target: Whether `target` holds log-probabilities too.
    python: [nn.functional]
    call: native::kl_div
    examples:
      - randn(3, 4), rand(3, 4), reduction="batchmean"

  - signature: >-
      ctc_loss(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int
      blank=0, Reduction reduction=mean, bool zero_infinity=False) -> Tensor
    doc: The connectionist temporal classification loss, which sums over all alignments.
    python: [nn.functional]
    checks: ["guards::ctc_targets(log_probs, targets, target_lengths)"]
    examples:
      - randn(6, 2, 4).log_softmax(2), randint(1, 4, (2, 3)), tensor([6, 5]), tensor([3, 2])
      - >-
        randn(2, 1, 4).log_softmax(2), tensor([[1, 2, 3]]), tensor([2]), tensor([3]),
        zero_infinity=True

  - signature: >-
      ctc_loss.lists(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths,
      int blank=0, Reduction reduction=mean, bool zero_infinity=False) -> Tensor
    doc: The connectionist temporal classification loss, which sums over all alignments.
    python: [nn.functional]
    checks: ["guards::ctc_targets(log_probs, targets, target_lengths)"]
    examples:
      - randn(6, 2, 4).log_softmax(2), randint(1, 4, (2, 3)), [6, 5], [3, 2]
      - randn(2, 1, 4).log_softmax(2), tensor([[1, 2, 3]]), [2], [3], zero_infinity=True

  - signature: >-
      poisson_nll_loss(Tensor self, Tensor target, bool log_input=True, bool full=False, Removed
      size_average=None, float eps=1e-08, Removed reduce=None, Reduction reduction=mean) -> Tensor
    doc: The negative log-likelihood of counts under Poisson rates.
    parameters:
      log_input: Whether the input is the logarithm of the rate.
      full: Whether to add Stirling's approximation of `log(target!)`.
      eps: What is added to the rate before its logarithm is taken, without `log_input`.
    python: [nn.functional]
    examples:
      - randn(3, 4), rand(3, 4)
      - rand(3, 4), 4 * rand(3, 4), log_input=False

  - signature: >-
      soft_margin_loss(Tensor self, Tensor target, Removed size_average=None, Removed reduce=None,
      Reduction reduction=mean) -> Tensor
    doc: The logistic loss for targets of -1 and 1.
    python: [nn.functional]
    examples:
      - randn(3, 4), randn(3, 4).sign()

  - signature: >-
      hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, Removed size_average=None,
      Removed reduce=None, Reduction reduction=mean) -> Tensor
    doc: The distance where the target is 1, and its shortfall from `margin` where it is -1.
    python: [nn.functional]
    examples:
      - rand(3, 4), randn(3, 4).sign()

  - signature: >-
      cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, Removed
      size_average=None, Removed reduce=None, Reduction reduction=mean) -> Tensor
    doc: Draws pairs together by cosine where the target is 1, and apart where it is -1.
    parameters:
      margin: The cosine below which a pair with the target -1 has no loss.
    python: [nn.functional]
    examples:
      - randn(3, 4), randn(3, 4), randn(3).sign()
      - rand(3, 4), rand(3, 4), tensor([-1.0, 1.0, -1.0])

  - signature: >-
      margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, Removed
      size_average=None, Removed reduce=None, Reduction reduction=mean) -> Tensor
    doc: Penalises pairs that are not ordered as the target's sign says, by at least `margin`.
    python: [nn.functional]
    examples:
      - randn(4), randn(4), randn(4).sign()

  - signature: >-
      multi_margin_loss(Tensor self, Tensor target, int p=1, float margin=1.0, Tensor? weight=None,
      Removed size_average=None, Removed reduce=None, Reduction reduction=mean) -> Tensor
    doc: The hinge loss of the target class against each other class.
    parameters:
      p: The power of each hinge, 1 or 2.
      margin: How far the target's score must exceed another for no loss.
      weight: *weight
    python: [nn.functional]
    examples:
      - randn(3, 4), tensor([0, 3, 1])

  - signature: >-
      multilabel_margin_loss(Tensor self, Tensor target, Removed size_average=None, Removed
      reduce=None, Reduction reduction=mean) -> Tensor
    doc: The hinge loss of several target classes, listed up to the first -1, against the others.
    python: [nn.functional]
    examples:
      - randn(2, 3), tensor([[0, 2, -1], [1, -1, 0]])

  - signature: >-
      triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float
      p=2.0, float eps=1e-06, bool swap=False, Removed size_average=None, Removed reduce=None,
      Reduction reduction=mean) -> Tensor
    doc: Penalises an anchor that is not nearer to `positive` than to `negative` by `margin`.
    parameters:
      p: The `p` of the `p`-norm that measures the distances.
      eps: What is added to each difference.
      swap: >-
        Whether the distance from `positive` to `negative` is used where it is less than the
        anchor's.
    python: [nn.functional]
    examples:
      - randn(3, 4), randn(3, 4), randn(3, 4)
