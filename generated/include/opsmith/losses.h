/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_LOSSES_H
#define OPSMITH_LOSSES_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The cross entropy between logits and class indices or class probabilities.
 *
 * cross_entropy(Tensor self, Tensor target, Tensor? weight=None, Removed size_average=None, int
 * ignore_index=-100, Removed reduce=None, Reduction reduction=mean, float label_smoothing=0.0) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_cross_entropy(
    const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight,
    int64_t ignore_index, opsmith_reduction reduction, double label_smoothing,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cross_entropy_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_cross_entropy(self, target, NULL, -100, OPSMITH_REDUCTION_MEAN, 0.0, result);
}

/**
 * The negative of each target class's log-probability.
 *
 * nll_loss(Tensor self, Tensor target, Tensor? weight=None, Removed size_average=None, int
 * ignore_index=-100, Removed reduce=None, Reduction reduction=mean) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nll_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight,
    int64_t ignore_index, opsmith_reduction reduction, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_nll_loss_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_nll_loss(self, target, NULL, -100, OPSMITH_REDUCTION_MEAN, result);
}

/**
 * The squared difference.
 *
 * mse_loss(Tensor self, Tensor target, Removed size_average=None, Removed reduce=None, Reduction
 * reduction=mean, Tensor? weight=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_mse_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
    const opsmith_tensor* weight, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_mse_loss_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_mse_loss(self, target, OPSMITH_REDUCTION_MEAN, NULL, result);
}

/**
 * The absolute difference.
 *
 * l1_loss(Tensor self, Tensor target, Removed size_average=None, Removed reduce=None, Reduction
 * reduction=mean, Tensor? weight=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_l1_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
    const opsmith_tensor* weight, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_l1_loss_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_l1_loss(self, target, OPSMITH_REDUCTION_MEAN, NULL, result);
}

/**
 * The absolute difference, rounded into a parabola within `beta` of zero.
 *
 * smooth_l1_loss(Tensor self, Tensor target, Removed size_average=None, Removed reduce=None,
 * Reduction reduction=mean, float beta=1.0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_smooth_l1_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
    double beta, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_smooth_l1_loss_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_smooth_l1_loss(self, target, OPSMITH_REDUCTION_MEAN, 1.0, result);
}

/**
 * Half the squared difference within `delta` of zero, and linear beyond it.
 *
 * huber_loss(Tensor self, Tensor target, Reduction reduction=mean, float delta=1.0, Tensor?
 * weight=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_huber_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
    double delta, const opsmith_tensor* weight, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_huber_loss_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_huber_loss(self, target, OPSMITH_REDUCTION_MEAN, 1.0, NULL, result);
}

/**
 * The cross entropy between probabilities and binary targets.
 *
 * binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, Removed size_average=None,
 * Removed reduce=None, Reduction reduction=mean) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_binary_cross_entropy(
    const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight,
    opsmith_reduction reduction, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_binary_cross_entropy_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_binary_cross_entropy(self, target, NULL, OPSMITH_REDUCTION_MEAN, result);
}

/**
 * The cross entropy between logits and binary targets.
 *
 * binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Removed
 * size_average=None, Removed reduce=None, Reduction reduction=mean, Tensor? pos_weight=None) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_binary_cross_entropy_with_logits(
    const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight,
    opsmith_reduction reduction, const opsmith_tensor* pos_weight, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_binary_cross_entropy_with_logits_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_binary_cross_entropy_with_logits(
      self, target, NULL, OPSMITH_REDUCTION_MEAN, NULL, result);
}

/**
 * The Kullback-Leibler divergence of log-probabilities from `target`. "batchmean" gives its mean
 * over samples, and "mean" over elements.
 *
 * kl_div(Tensor self, Tensor target, Removed size_average=None, Removed reduce=None, str
 * reduction="mean", bool log_target=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_kl_div(
    const opsmith_tensor* self, const opsmith_tensor* target, const char* reduction,
    bool log_target, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_kl_div_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_kl_div(self, target, "mean", false, result);
}

/**
 * The connectionist temporal classification loss, which sums over all alignments.
 *
 * ctc_loss(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int
 * blank=0, Reduction reduction=mean, bool zero_infinity=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ctc_loss(
    const opsmith_tensor* log_probs, const opsmith_tensor* targets,
    const opsmith_tensor* input_lengths, const opsmith_tensor* target_lengths, int64_t blank,
    opsmith_reduction reduction, bool zero_infinity, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_ctc_loss_short(
    const opsmith_tensor* log_probs, const opsmith_tensor* targets,
    const opsmith_tensor* input_lengths, const opsmith_tensor* target_lengths,
    opsmith_tensor** result) {
  return opsmith_ctc_loss(
      log_probs, targets, input_lengths, target_lengths, 0, OPSMITH_REDUCTION_MEAN, false, result);
}

/**
 * The connectionist temporal classification loss, which sums over all alignments.
 *
 * ctc_loss.lists(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int
 * blank=0, Reduction reduction=mean, bool zero_infinity=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ctc_loss_lists(
    const opsmith_tensor* log_probs, const opsmith_tensor* targets, const int64_t* input_lengths,
    int64_t input_lengths_len, const int64_t* target_lengths, int64_t target_lengths_len,
    int64_t blank, opsmith_reduction reduction, bool zero_infinity, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_ctc_loss_lists_short(
    const opsmith_tensor* log_probs, const opsmith_tensor* targets, const int64_t* input_lengths,
    int64_t input_lengths_len, const int64_t* target_lengths, int64_t target_lengths_len,
    opsmith_tensor** result) {
  return opsmith_ctc_loss_lists(
      log_probs, targets, input_lengths, input_lengths_len, target_lengths, target_lengths_len, 0,
      OPSMITH_REDUCTION_MEAN, false, result);
}

/**
 * The negative log-likelihood of counts under Poisson rates.
 *
 * poisson_nll_loss(Tensor self, Tensor target, bool log_input=True, bool full=False, Removed
 * size_average=None, float eps=1e-08, Removed reduce=None, Reduction reduction=mean) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_poisson_nll_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, bool log_input, bool full,
    double eps, opsmith_reduction reduction, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_poisson_nll_loss_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_poisson_nll_loss(self, target, true, false, 1e-08, OPSMITH_REDUCTION_MEAN, result);
}

/**
 * The logistic loss for targets of -1 and 1.
 *
 * soft_margin_loss(Tensor self, Tensor target, Removed size_average=None, Removed reduce=None,
 * Reduction reduction=mean) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_soft_margin_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_soft_margin_loss_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_soft_margin_loss(self, target, OPSMITH_REDUCTION_MEAN, result);
}

/**
 * The distance where the target is 1, and its shortfall from `margin` where it is -1.
 *
 * hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, Removed size_average=None,
 * Removed reduce=None, Reduction reduction=mean) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_hinge_embedding_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, double margin,
    opsmith_reduction reduction, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_hinge_embedding_loss_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_hinge_embedding_loss(self, target, 1.0, OPSMITH_REDUCTION_MEAN, result);
}

/**
 * Draws pairs together by cosine where the target is 1, and apart where it is -1.
 *
 * cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, Removed
 * size_average=None, Removed reduce=None, Reduction reduction=mean) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cosine_embedding_loss(
    const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* target,
    double margin, opsmith_reduction reduction, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cosine_embedding_loss_short(
    const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* target,
    opsmith_tensor** result) {
  return opsmith_cosine_embedding_loss(input1, input2, target, 0.0, OPSMITH_REDUCTION_MEAN, result);
}

/**
 * Penalises pairs that are not ordered as the target's sign says, by at least `margin`.
 *
 * margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, Removed
 * size_average=None, Removed reduce=None, Reduction reduction=mean) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_margin_ranking_loss(
    const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* target,
    double margin, opsmith_reduction reduction, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_margin_ranking_loss_short(
    const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* target,
    opsmith_tensor** result) {
  return opsmith_margin_ranking_loss(input1, input2, target, 0.0, OPSMITH_REDUCTION_MEAN, result);
}

/**
 * The hinge loss of the target class against each other class.
 *
 * multi_margin_loss(Tensor self, Tensor target, int p=1, float margin=1.0, Tensor? weight=None,
 * Removed size_average=None, Removed reduce=None, Reduction reduction=mean) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_multi_margin_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, int64_t p, double margin,
    const opsmith_tensor* weight, opsmith_reduction reduction, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_multi_margin_loss_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_multi_margin_loss(self, target, 1, 1.0, NULL, OPSMITH_REDUCTION_MEAN, result);
}

/**
 * The hinge loss of several target classes, listed up to the first -1, against the others.
 *
 * multilabel_margin_loss(Tensor self, Tensor target, Removed size_average=None, Removed
 * reduce=None, Reduction reduction=mean) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_multilabel_margin_loss(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_multilabel_margin_loss_short(
    const opsmith_tensor* self, const opsmith_tensor* target, opsmith_tensor** result) {
  return opsmith_multilabel_margin_loss(self, target, OPSMITH_REDUCTION_MEAN, result);
}

/**
 * Penalises an anchor that is not nearer to `positive` than to `negative` by `margin`.
 *
 * triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float
 * p=2.0, float eps=1e-06, bool swap=False, Removed size_average=None, Removed reduce=None,
 * Reduction reduction=mean) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_triplet_margin_loss(
    const opsmith_tensor* anchor, const opsmith_tensor* positive, const opsmith_tensor* negative,
    double margin, double p, double eps, bool swap, opsmith_reduction reduction,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_triplet_margin_loss_short(
    const opsmith_tensor* anchor, const opsmith_tensor* positive, const opsmith_tensor* negative,
    opsmith_tensor** result) {
  return opsmith_triplet_margin_loss(
      anchor, positive, negative, 1.0, 2.0, 1e-06, false, OPSMITH_REDUCTION_MEAN, result);
}

#ifdef __cplusplus
}
#endif

#endif
