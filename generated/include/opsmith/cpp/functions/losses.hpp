// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The cross entropy between logits and class indices or class probabilities. */
inline Tensor cross_entropy(
    const Tensor& self, const Tensor& target, const Tensor& weight = absent<Tensor>(),
    std::int64_t ignore_index = -100, Reduction reduction = Reduction::Mean,
    double label_smoothing = 0.0) {
  Tensor out0;
  detail::check(opsmith_cross_entropy(
      self.handle(), target.handle(), weight.handle(), ignore_index, opsmith_reduction(reduction),
      label_smoothing, out0.slot()));
  return out0;
}
inline Tensor Tensor::cross_entropy(
    const Tensor& target, const Tensor& weight, std::int64_t ignore_index,
    Reduction reduction, double label_smoothing) const {
  return ::opsmith::cross_entropy(*this, target, weight, ignore_index, reduction, label_smoothing);
}

/** The negative of each target class's log-probability. */
inline Tensor nll_loss(
    const Tensor& self, const Tensor& target, const Tensor& weight = absent<Tensor>(),
    std::int64_t ignore_index = -100, Reduction reduction = Reduction::Mean) {
  Tensor out0;
  detail::check(opsmith_nll_loss(
      self.handle(), target.handle(), weight.handle(), ignore_index, opsmith_reduction(reduction),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::nll_loss(
    const Tensor& target, const Tensor& weight, std::int64_t ignore_index,
    Reduction reduction) const {
  return ::opsmith::nll_loss(*this, target, weight, ignore_index, reduction);
}

/** The squared difference. */
inline Tensor mse_loss(
    const Tensor& self, const Tensor& target, Reduction reduction = Reduction::Mean,
    const Tensor& weight = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_mse_loss(
      self.handle(), target.handle(), opsmith_reduction(reduction), weight.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::mse_loss(
    const Tensor& target, Reduction reduction, const Tensor& weight) const {
  return ::opsmith::mse_loss(*this, target, reduction, weight);
}

/** The absolute difference. */
inline Tensor l1_loss(
    const Tensor& self, const Tensor& target, Reduction reduction = Reduction::Mean,
    const Tensor& weight = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_l1_loss(
      self.handle(), target.handle(), opsmith_reduction(reduction), weight.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::l1_loss(
    const Tensor& target, Reduction reduction, const Tensor& weight) const {
  return ::opsmith::l1_loss(*this, target, reduction, weight);
}

/** The absolute difference, rounded into a parabola within `beta` of zero. */
inline Tensor smooth_l1_loss(
    const Tensor& self, const Tensor& target, Reduction reduction = Reduction::Mean,
    double beta = 1.0) {
  Tensor out0;
  detail::check(opsmith_smooth_l1_loss(
      self.handle(), target.handle(), opsmith_reduction(reduction), beta, out0.slot()));
  return out0;
}
inline Tensor Tensor::smooth_l1_loss(const Tensor& target, Reduction reduction, double beta) const {
  return ::opsmith::smooth_l1_loss(*this, target, reduction, beta);
}

/** Half the squared difference within `delta` of zero, and linear beyond it. */
inline Tensor huber_loss(
    const Tensor& self, const Tensor& target, Reduction reduction = Reduction::Mean,
    double delta = 1.0, const Tensor& weight = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_huber_loss(
      self.handle(), target.handle(), opsmith_reduction(reduction), delta, weight.handle(),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::huber_loss(
    const Tensor& target, Reduction reduction, double delta, const Tensor& weight) const {
  return ::opsmith::huber_loss(*this, target, reduction, delta, weight);
}

/** The cross entropy between probabilities and binary targets. */
inline Tensor binary_cross_entropy(
    const Tensor& self, const Tensor& target, const Tensor& weight = absent<Tensor>(),
    Reduction reduction = Reduction::Mean) {
  Tensor out0;
  detail::check(opsmith_binary_cross_entropy(
      self.handle(), target.handle(), weight.handle(), opsmith_reduction(reduction), out0.slot()));
  return out0;
}
inline Tensor Tensor::binary_cross_entropy(
    const Tensor& target, const Tensor& weight, Reduction reduction) const {
  return ::opsmith::binary_cross_entropy(*this, target, weight, reduction);
}

/** The cross entropy between logits and binary targets. */
inline Tensor binary_cross_entropy_with_logits(
    const Tensor& self, const Tensor& target, const Tensor& weight = absent<Tensor>(),
    Reduction reduction = Reduction::Mean, const Tensor& pos_weight = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_binary_cross_entropy_with_logits(
      self.handle(), target.handle(), weight.handle(), opsmith_reduction(reduction),
      pos_weight.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::binary_cross_entropy_with_logits(
    const Tensor& target, const Tensor& weight, Reduction reduction,
    const Tensor& pos_weight) const {
  return ::opsmith::binary_cross_entropy_with_logits(*this, target, weight, reduction, pos_weight);
}

/**
 * The Kullback-Leibler divergence of log-probabilities from `target`. "batchmean" gives its mean
 * over samples, and "mean" over elements.
 */
inline Tensor kl_div(
    const Tensor& self, const Tensor& target, Text reduction = "mean", bool log_target = false) {
  Tensor out0;
  detail::check(opsmith_kl_div(
      self.handle(), target.handle(), reduction.c_str(), log_target, out0.slot()));
  return out0;
}
inline Tensor Tensor::kl_div(const Tensor& target, Text reduction, bool log_target) const {
  return ::opsmith::kl_div(*this, target, reduction, log_target);
}

/** The connectionist temporal classification loss, which sums over all alignments. */
inline Tensor ctc_loss(
    const Tensor& log_probs, const Tensor& targets, const Tensor& input_lengths,
    const Tensor& target_lengths, std::int64_t blank = 0, Reduction reduction = Reduction::Mean,
    bool zero_infinity = false) {
  Tensor out0;
  detail::check(opsmith_ctc_loss(
      log_probs.handle(), targets.handle(), input_lengths.handle(), target_lengths.handle(),
      blank, opsmith_reduction(reduction), zero_infinity, out0.slot()));
  return out0;
}

/** The connectionist temporal classification loss, which sums over all alignments. */
inline Tensor ctc_loss_lists(
    const Tensor& log_probs, const Tensor& targets, const Ints<1>& input_lengths,
    const Ints<1>& target_lengths, std::int64_t blank = 0, Reduction reduction = Reduction::Mean,
    bool zero_infinity = false) {
  Tensor out0;
  detail::check(opsmith_ctc_loss_lists(
      log_probs.handle(), targets.handle(), input_lengths.data(), input_lengths.size(),
      target_lengths.data(), target_lengths.size(), blank, opsmith_reduction(reduction),
      zero_infinity, out0.slot()));
  return out0;
}
inline Tensor ctc_loss(
    const Tensor& log_probs, const Tensor& targets, const Ints<1>& input_lengths,
    const Ints<1>& target_lengths, std::int64_t blank = 0, Reduction reduction = Reduction::Mean,
    bool zero_infinity = false) {
  return ::opsmith::ctc_loss_lists(
      log_probs, targets, input_lengths, target_lengths, blank, reduction, zero_infinity);
}

/** The negative log-likelihood of counts under Poisson rates. */
inline Tensor poisson_nll_loss(
    const Tensor& self, const Tensor& target, bool log_input = true, bool full = false,
    double eps = 1e-08, Reduction reduction = Reduction::Mean) {
  Tensor out0;
  detail::check(opsmith_poisson_nll_loss(
      self.handle(), target.handle(), log_input, full, eps, opsmith_reduction(reduction),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::poisson_nll_loss(
    const Tensor& target, bool log_input, bool full, double eps, Reduction reduction) const {
  return ::opsmith::poisson_nll_loss(*this, target, log_input, full, eps, reduction);
}

/** The logistic loss for targets of -1 and 1. */
inline Tensor soft_margin_loss(
    const Tensor& self, const Tensor& target, Reduction reduction = Reduction::Mean) {
  Tensor out0;
  detail::check(opsmith_soft_margin_loss(
      self.handle(), target.handle(), opsmith_reduction(reduction), out0.slot()));
  return out0;
}
inline Tensor Tensor::soft_margin_loss(const Tensor& target, Reduction reduction) const {
  return ::opsmith::soft_margin_loss(*this, target, reduction);
}

/** The distance where the target is 1, and its shortfall from `margin` where it is -1. */
inline Tensor hinge_embedding_loss(
    const Tensor& self, const Tensor& target, double margin = 1.0,
    Reduction reduction = Reduction::Mean) {
  Tensor out0;
  detail::check(opsmith_hinge_embedding_loss(
      self.handle(), target.handle(), margin, opsmith_reduction(reduction), out0.slot()));
  return out0;
}
inline Tensor Tensor::hinge_embedding_loss(
    const Tensor& target, double margin, Reduction reduction) const {
  return ::opsmith::hinge_embedding_loss(*this, target, margin, reduction);
}

/** Draws pairs together by cosine where the target is 1, and apart where it is -1. */
inline Tensor cosine_embedding_loss(
    const Tensor& input1, const Tensor& input2, const Tensor& target, double margin = 0.0,
    Reduction reduction = Reduction::Mean) {
  Tensor out0;
  detail::check(opsmith_cosine_embedding_loss(
      input1.handle(), input2.handle(), target.handle(), margin, opsmith_reduction(reduction),
      out0.slot()));
  return out0;
}

/** Penalises pairs that are not ordered as the target's sign says, by at least `margin`. */
inline Tensor margin_ranking_loss(
    const Tensor& input1, const Tensor& input2, const Tensor& target, double margin = 0.0,
    Reduction reduction = Reduction::Mean) {
  Tensor out0;
  detail::check(opsmith_margin_ranking_loss(
      input1.handle(), input2.handle(), target.handle(), margin, opsmith_reduction(reduction),
      out0.slot()));
  return out0;
}

/** The hinge loss of the target class against each other class. */
inline Tensor multi_margin_loss(
    const Tensor& self, const Tensor& target, std::int64_t p = 1, double margin = 1.0,
    const Tensor& weight = absent<Tensor>(), Reduction reduction = Reduction::Mean) {
  Tensor out0;
  detail::check(opsmith_multi_margin_loss(
      self.handle(), target.handle(), p, margin, weight.handle(), opsmith_reduction(reduction),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::multi_margin_loss(
    const Tensor& target, std::int64_t p, double margin, const Tensor& weight,
    Reduction reduction) const {
  return ::opsmith::multi_margin_loss(*this, target, p, margin, weight, reduction);
}

/** The hinge loss of several target classes, listed up to the first -1, against the others. */
inline Tensor multilabel_margin_loss(
    const Tensor& self, const Tensor& target, Reduction reduction = Reduction::Mean) {
  Tensor out0;
  detail::check(opsmith_multilabel_margin_loss(
      self.handle(), target.handle(), opsmith_reduction(reduction), out0.slot()));
  return out0;
}
inline Tensor Tensor::multilabel_margin_loss(const Tensor& target, Reduction reduction) const {
  return ::opsmith::multilabel_margin_loss(*this, target, reduction);
}

/** Penalises an anchor that is not nearer to `positive` than to `negative` by `margin`. */
inline Tensor triplet_margin_loss(
    const Tensor& anchor, const Tensor& positive, const Tensor& negative, double margin = 1.0,
    double p = 2.0, double eps = 1e-06, bool swap = false, Reduction reduction = Reduction::Mean) {
  Tensor out0;
  detail::check(opsmith_triplet_margin_loss(
      anchor.handle(), positive.handle(), negative.handle(), margin, p, eps, swap,
      opsmith_reduction(reduction), out0.slot()));
  return out0;
}

}  // namespace cpp
}  // namespace opsmith
