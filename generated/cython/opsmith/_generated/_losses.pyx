# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.losses cimport *


cdef object call_cross_entropy(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef opsmith_tensor* c_weight
    cdef int64_t c_ignore_index
    cdef opsmith_reduction c_reduction
    cdef double c_label_smoothing
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not nullable(call, 2, read_tensor, &c_weight): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_int, &c_ignore_index): return None
    if not one(call, 5, read_removed, NULL): return None
    if not one(call, 6, read_reduction, &c_reduction): return None
    if not one(call, 7, read_float, &c_label_smoothing): return None
    release_gil_if_large(call)
    finish(call, opsmith_cross_entropy(
        c_self, c_target, c_weight, c_ignore_index, c_reduction, c_label_smoothing, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_nll_loss(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef opsmith_tensor* c_weight
    cdef int64_t c_ignore_index
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not nullable(call, 2, read_tensor, &c_weight): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_int, &c_ignore_index): return None
    if not one(call, 5, read_removed, NULL): return None
    if not one(call, 6, read_reduction, &c_reduction): return None
    release_gil_if_large(call)
    finish(call, opsmith_nll_loss(
        c_self, c_target, c_weight, c_ignore_index, c_reduction, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mse_loss(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not one(call, 2, read_removed, NULL): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_reduction, &c_reduction): return None
    if not nullable(call, 5, read_tensor, &c_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_mse_loss(c_self, c_target, c_reduction, c_weight, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_l1_loss(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not one(call, 2, read_removed, NULL): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_reduction, &c_reduction): return None
    if not nullable(call, 5, read_tensor, &c_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_l1_loss(c_self, c_target, c_reduction, c_weight, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_smooth_l1_loss(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef opsmith_reduction c_reduction
    cdef double c_beta
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not one(call, 2, read_removed, NULL): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_reduction, &c_reduction): return None
    if not one(call, 5, read_float, &c_beta): return None
    release_gil_if_large(call)
    finish(call, opsmith_smooth_l1_loss(c_self, c_target, c_reduction, c_beta, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_huber_loss(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef opsmith_reduction c_reduction
    cdef double c_delta
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not one(call, 2, read_reduction, &c_reduction): return None
    if not one(call, 3, read_float, &c_delta): return None
    if not nullable(call, 4, read_tensor, &c_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_huber_loss(c_self, c_target, c_reduction, c_delta, c_weight, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_binary_cross_entropy(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef opsmith_tensor* c_weight
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not nullable(call, 2, read_tensor, &c_weight): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_removed, NULL): return None
    if not one(call, 5, read_reduction, &c_reduction): return None
    release_gil_if_large(call)
    finish(call, opsmith_binary_cross_entropy(c_self, c_target, c_weight, c_reduction, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_binary_cross_entropy_with_logits(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef opsmith_tensor* c_weight
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_pos_weight
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not nullable(call, 2, read_tensor, &c_weight): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_removed, NULL): return None
    if not one(call, 5, read_reduction, &c_reduction): return None
    if not nullable(call, 6, read_tensor, &c_pos_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_binary_cross_entropy_with_logits(
        c_self, c_target, c_weight, c_reduction, c_pos_weight, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_kl_div(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef char* c_reduction
    cdef c_bool c_log_target
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not one(call, 2, read_removed, NULL): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_str, &c_reduction): return None
    if not one(call, 5, read_bool, &c_log_target): return None
    release_gil_if_large(call)
    finish(call, opsmith_kl_div(c_self, c_target, c_reduction, c_log_target, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ctc_loss(Call* call):
    cdef opsmith_tensor* c_log_probs
    cdef opsmith_tensor* c_targets
    cdef opsmith_tensor* c_input_lengths
    cdef opsmith_tensor* c_target_lengths
    cdef int64_t c_blank
    cdef opsmith_reduction c_reduction
    cdef c_bool c_zero_infinity
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_log_probs): return None
    if not one(call, 1, read_tensor, &c_targets): return None
    if not one(call, 2, read_tensor, &c_input_lengths): return None
    if not one(call, 3, read_tensor, &c_target_lengths): return None
    if not one(call, 4, read_int, &c_blank): return None
    if not one(call, 5, read_reduction, &c_reduction): return None
    if not one(call, 6, read_bool, &c_zero_infinity): return None
    release_gil_if_large(call)
    finish(call, opsmith_ctc_loss(
        c_log_probs, c_targets, c_input_lengths, c_target_lengths, c_blank, c_reduction,
        c_zero_infinity, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ctc_loss_lists(Call* call):
    cdef opsmith_tensor* c_log_probs
    cdef opsmith_tensor* c_targets
    cdef int64_t* c_input_lengths
    cdef int64_t c_input_lengths_len
    cdef int64_t* c_target_lengths
    cdef int64_t c_target_lengths_len
    cdef int64_t c_blank
    cdef opsmith_reduction c_reduction
    cdef c_bool c_zero_infinity
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_log_probs): return None
    if not one(call, 1, read_tensor, &c_targets): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_input_lengths, &c_input_lengths_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 0, 0, &c_target_lengths, &c_target_lengths_len): return None
    if not one(call, 4, read_int, &c_blank): return None
    if not one(call, 5, read_reduction, &c_reduction): return None
    if not one(call, 6, read_bool, &c_zero_infinity): return None
    release_gil_if_large(call)
    finish(call, opsmith_ctc_loss_lists(
        c_log_probs, c_targets, c_input_lengths, c_input_lengths_len, c_target_lengths,
        c_target_lengths_len, c_blank, c_reduction, c_zero_infinity, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_poisson_nll_loss(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef c_bool c_log_input
    cdef c_bool c_full
    cdef double c_eps
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not one(call, 2, read_bool, &c_log_input): return None
    if not one(call, 3, read_bool, &c_full): return None
    if not one(call, 4, read_removed, NULL): return None
    if not one(call, 5, read_float, &c_eps): return None
    if not one(call, 6, read_removed, NULL): return None
    if not one(call, 7, read_reduction, &c_reduction): return None
    release_gil_if_large(call)
    finish(call, opsmith_poisson_nll_loss(
        c_self, c_target, c_log_input, c_full, c_eps, c_reduction, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_soft_margin_loss(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not one(call, 2, read_removed, NULL): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_reduction, &c_reduction): return None
    release_gil_if_large(call)
    finish(call, opsmith_soft_margin_loss(c_self, c_target, c_reduction, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hinge_embedding_loss(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef double c_margin
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not one(call, 2, read_float, &c_margin): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_removed, NULL): return None
    if not one(call, 5, read_reduction, &c_reduction): return None
    release_gil_if_large(call)
    finish(call, opsmith_hinge_embedding_loss(c_self, c_target, c_margin, c_reduction, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cosine_embedding_loss(Call* call):
    cdef opsmith_tensor* c_input1
    cdef opsmith_tensor* c_input2
    cdef opsmith_tensor* c_target
    cdef double c_margin
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_input1): return None
    if not one(call, 1, read_tensor, &c_input2): return None
    if not one(call, 2, read_tensor, &c_target): return None
    if not one(call, 3, read_float, &c_margin): return None
    if not one(call, 4, read_removed, NULL): return None
    if not one(call, 5, read_removed, NULL): return None
    if not one(call, 6, read_reduction, &c_reduction): return None
    release_gil_if_large(call)
    finish(call, opsmith_cosine_embedding_loss(
        c_input1, c_input2, c_target, c_margin, c_reduction, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_margin_ranking_loss(Call* call):
    cdef opsmith_tensor* c_input1
    cdef opsmith_tensor* c_input2
    cdef opsmith_tensor* c_target
    cdef double c_margin
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_input1): return None
    if not one(call, 1, read_tensor, &c_input2): return None
    if not one(call, 2, read_tensor, &c_target): return None
    if not one(call, 3, read_float, &c_margin): return None
    if not one(call, 4, read_removed, NULL): return None
    if not one(call, 5, read_removed, NULL): return None
    if not one(call, 6, read_reduction, &c_reduction): return None
    release_gil_if_large(call)
    finish(call, opsmith_margin_ranking_loss(
        c_input1, c_input2, c_target, c_margin, c_reduction, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_multi_margin_loss(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef int64_t c_p
    cdef double c_margin
    cdef opsmith_tensor* c_weight
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not one(call, 2, read_int, &c_p): return None
    if not one(call, 3, read_float, &c_margin): return None
    if not nullable(call, 4, read_tensor, &c_weight): return None
    if not one(call, 5, read_removed, NULL): return None
    if not one(call, 6, read_removed, NULL): return None
    if not one(call, 7, read_reduction, &c_reduction): return None
    release_gil_if_large(call)
    finish(call, opsmith_multi_margin_loss(
        c_self, c_target, c_p, c_margin, c_weight, c_reduction, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_multilabel_margin_loss(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_target
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_target): return None
    if not one(call, 2, read_removed, NULL): return None
    if not one(call, 3, read_removed, NULL): return None
    if not one(call, 4, read_reduction, &c_reduction): return None
    release_gil_if_large(call)
    finish(call, opsmith_multilabel_margin_loss(c_self, c_target, c_reduction, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_triplet_margin_loss(Call* call):
    cdef opsmith_tensor* c_anchor
    cdef opsmith_tensor* c_positive
    cdef opsmith_tensor* c_negative
    cdef double c_margin
    cdef double c_p
    cdef double c_eps
    cdef c_bool c_swap
    cdef opsmith_reduction c_reduction
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_anchor): return None
    if not one(call, 1, read_tensor, &c_positive): return None
    if not one(call, 2, read_tensor, &c_negative): return None
    if not one(call, 3, read_float, &c_margin): return None
    if not one(call, 4, read_float, &c_p): return None
    if not one(call, 5, read_float, &c_eps): return None
    if not one(call, 6, read_bool, &c_swap): return None
    if not one(call, 7, read_removed, NULL): return None
    if not one(call, 8, read_removed, NULL): return None
    if not one(call, 9, read_reduction, &c_reduction): return None
    release_gil_if_large(call)
    finish(call, opsmith_triplet_margin_loss(
        c_anchor, c_positive, c_negative, c_margin, c_p, c_eps, c_swap, c_reduction, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "nn.functional.cross_entropy", "cross_entropy", call_cross_entropy, NULL, 0, None,
    "(input: Tensor, target: Tensor, weight: Tensor | None = None, size_average: None = None, ignore_index: int = -100, reduce: None = None, reduction: str = \"mean\", label_smoothing: float = 0.0) -> Tensor",
    "The cross entropy between logits and class indices or class probabilities.\n    weight: A factor for each class.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n    ignore_index: A class index whose targets add nothing to the loss, and are not counted in the mean.\n    label_smoothing: The share of each target that is spread evenly over all the classes.")
offer(
    "nn.functional.nll_loss", "nll_loss", call_nll_loss, NULL, 0, None,
    "(input: Tensor, target: Tensor, weight: Tensor | None = None, size_average: None = None, ignore_index: int = -100, reduce: None = None, reduction: str = \"mean\") -> Tensor",
    "The negative of each target class's log-probability.\n    weight: A factor for each class.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n    ignore_index: A class index whose targets add nothing to the loss, and are not counted in the mean.")
offer(
    "nn.functional.mse_loss", "mse_loss", call_mse_loss, NULL, 0, None,
    "(input: Tensor, target: Tensor, size_average: None = None, reduce: None = None, reduction: str = \"mean\", weight: Tensor | None = None) -> Tensor",
    "The squared difference.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n    weight: A factor for each element. The mean is then divided by their sum.")
offer(
    "nn.functional.l1_loss", "l1_loss", call_l1_loss, NULL, 0, None,
    "(input: Tensor, target: Tensor, size_average: None = None, reduce: None = None, reduction: str = \"mean\", weight: Tensor | None = None) -> Tensor",
    "The absolute difference.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n    weight: A factor for each element. The mean is then divided by their sum.")
offer(
    "nn.functional.smooth_l1_loss", "smooth_l1_loss", call_smooth_l1_loss, NULL, 0, None,
    "(input: Tensor, target: Tensor, size_average: None = None, reduce: None = None, reduction: str = \"mean\", beta: float = 1.0) -> Tensor",
    "The absolute difference, rounded into a parabola within `beta` of zero.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.")
offer(
    "nn.functional.huber_loss", "huber_loss", call_huber_loss, NULL, 0, None,
    "(input: Tensor, target: Tensor, reduction: str = \"mean\", delta: float = 1.0, weight: Tensor | None = None) -> Tensor",
    "Half the squared difference within `delta` of zero, and linear beyond it.\n    weight: A factor for each element.")
offer(
    "nn.functional.binary_cross_entropy", "binary_cross_entropy", call_binary_cross_entropy, NULL,
    0, None,
    "(input: Tensor, target: Tensor, weight: Tensor | None = None, size_average: None = None, reduce: None = None, reduction: str = \"mean\") -> Tensor",
    "The cross entropy between probabilities and binary targets.\n    weight: A factor for each element.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.")
offer(
    "nn.functional.binary_cross_entropy_with_logits", "binary_cross_entropy_with_logits",
    call_binary_cross_entropy_with_logits, NULL, 0, None,
    "(input: Tensor, target: Tensor, weight: Tensor | None = None, size_average: None = None, reduce: None = None, reduction: str = \"mean\", pos_weight: Tensor | None = None) -> Tensor",
    "The cross entropy between logits and binary targets.\n    weight: A factor for each element.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n    pos_weight: A factor for the loss of positive targets, which broadcasts against `target`.")
offer(
    "nn.functional.kl_div", "kl_div", call_kl_div, NULL, 0, None,
    "(input: Tensor, target: Tensor, size_average: None = None, reduce: None = None, reduction: str = \"mean\", log_target: bool = False) -> Tensor",
    "The Kullback-Leibler divergence of log-probabilities from `target`. \"batchmean\" gives its mean over samples, and \"mean\" over elements.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n    log_target: Whether `target` holds log-probabilities too.")
offer(
    "nn.functional.ctc_loss", "ctc_loss", call_ctc_loss, NULL, 0, None,
    "(log_probs: Tensor, targets: Tensor, input_lengths: Tensor, target_lengths: Tensor, blank: int = 0, reduction: str = \"mean\", zero_infinity: bool = False) -> Tensor",
    "The connectionist temporal classification loss, which sums over all alignments.\n    log_probs: The log-probabilities, as [steps, batch, classes].\n    targets: The labels, as one padded row for each sequence, or all joined in a vector.\n    input_lengths, target_lengths: For each sequence, how many steps it has, and how many labels.\n    blank: The class that stands for no label.\n    zero_infinity: Whether an infinite loss, of a sequence too short for its labels, counts as zero.")
offer(
    "nn.functional.ctc_loss", "ctc_loss_lists", call_ctc_loss_lists, NULL, 0, None,
    "(log_probs: Tensor, targets: Tensor, input_lengths: Sequence[int], target_lengths: Sequence[int], blank: int = 0, reduction: str = \"mean\", zero_infinity: bool = False) -> Tensor",
    "The connectionist temporal classification loss, which sums over all alignments.\n    log_probs: The log-probabilities, as [steps, batch, classes].\n    targets: The labels, as one padded row for each sequence, or all joined in a vector.\n    input_lengths, target_lengths: For each sequence, how many steps it has, and how many labels.\n    blank: The class that stands for no label.\n    zero_infinity: Whether an infinite loss, of a sequence too short for its labels, counts as zero.")
offer(
    "nn.functional.poisson_nll_loss", "poisson_nll_loss", call_poisson_nll_loss, NULL, 0, None,
    "(input: Tensor, target: Tensor, log_input: bool = True, full: bool = False, size_average: None = None, eps: float = 1e-08, reduce: None = None, reduction: str = \"mean\") -> Tensor",
    "The negative log-likelihood of counts under Poisson rates.\n    log_input: Whether the input is the logarithm of the rate.\n    full: Whether to add Stirling's approximation of `log(target!)`.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.\n    eps: What is added to the rate before its logarithm is taken, without `log_input`.")
offer(
    "nn.functional.soft_margin_loss", "soft_margin_loss", call_soft_margin_loss, NULL, 0, None,
    "(input: Tensor, target: Tensor, size_average: None = None, reduce: None = None, reduction: str = \"mean\") -> Tensor",
    "The logistic loss for targets of -1 and 1.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.")
offer(
    "nn.functional.hinge_embedding_loss", "hinge_embedding_loss", call_hinge_embedding_loss, NULL,
    0, None,
    "(input: Tensor, target: Tensor, margin: float = 1.0, size_average: None = None, reduce: None = None, reduction: str = \"mean\") -> Tensor",
    "The distance where the target is 1, and its shortfall from `margin` where it is -1.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.")
offer(
    "nn.functional.cosine_embedding_loss", "cosine_embedding_loss", call_cosine_embedding_loss,
    NULL, 0, None,
    "(input1: Tensor, input2: Tensor, target: Tensor, margin: float = 0.0, size_average: None = None, reduce: None = None, reduction: str = \"mean\") -> Tensor",
    "Draws pairs together by cosine where the target is 1, and apart where it is -1.\n    margin: The cosine below which a pair with the target -1 has no loss.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.")
offer(
    "nn.functional.margin_ranking_loss", "margin_ranking_loss", call_margin_ranking_loss, NULL, 0,
    None,
    "(input1: Tensor, input2: Tensor, target: Tensor, margin: float = 0.0, size_average: None = None, reduce: None = None, reduction: str = \"mean\") -> Tensor",
    "Penalises pairs that are not ordered as the target's sign says, by at least `margin`.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.")
offer(
    "nn.functional.multi_margin_loss", "multi_margin_loss", call_multi_margin_loss, NULL, 0, None,
    "(input: Tensor, target: Tensor, p: int = 1, margin: float = 1.0, weight: Tensor | None = None, size_average: None = None, reduce: None = None, reduction: str = \"mean\") -> Tensor",
    "The hinge loss of the target class against each other class.\n    p: The power of each hinge, 1 or 2.\n    margin: How far the target's score must exceed another for no loss.\n    weight: A factor for each class.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.")
offer(
    "nn.functional.multilabel_margin_loss", "multilabel_margin_loss", call_multilabel_margin_loss,
    NULL, 0, None,
    "(input: Tensor, target: Tensor, size_average: None = None, reduce: None = None, reduction: str = \"mean\") -> Tensor",
    "The hinge loss of several target classes, listed up to the first -1, against the others.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.")
offer(
    "nn.functional.triplet_margin_loss", "triplet_margin_loss", call_triplet_margin_loss, NULL, 0,
    None,
    "(anchor: Tensor, positive: Tensor, negative: Tensor, margin: float = 1.0, p: float = 2.0, eps: float = 1e-06, swap: bool = False, size_average: None = None, reduce: None = None, reduction: str = \"mean\") -> Tensor",
    "Penalises an anchor that is not nearer to `positive` than to `negative` by `margin`.\n    p: The `p` of the `p`-norm that measures the distances.\n    eps: What is added to each difference.\n    swap: Whether the distance from `positive` to `negative` is used where it is less than the anchor's.\n    size_average, reduce: Only Python has these, and they must be `None`. Use `reduction`.")
