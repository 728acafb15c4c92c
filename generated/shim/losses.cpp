// Generated from the registry. Do not edit.
#include <opsmith/losses.h>

#include "abi/shim.h"
#include "ATen/ops/binary_cross_entropy.h"
#include "ATen/ops/binary_cross_entropy_with_logits.h"
#include "ATen/ops/cosine_embedding_loss.h"
#include "ATen/ops/cross_entropy_loss.h"
#include "ATen/ops/ctc_loss.h"
#include "ATen/ops/hinge_embedding_loss.h"
#include "ATen/ops/margin_ranking_loss.h"
#include "ATen/ops/multi_margin_loss.h"
#include "ATen/ops/multilabel_margin_loss.h"
#include "ATen/ops/nll_loss_nd.h"
#include "ATen/ops/poisson_nll_loss.h"
#include "ATen/ops/smooth_l1_loss.h"
#include "ATen/ops/soft_margin_loss.h"
#include "ATen/ops/triplet_margin_loss.h"
#include "ops/guards.h"
#include "ops/losses.h"

using namespace opsmith;

opsmith_error* opsmith_cross_entropy(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target,
    const opsmith_tensor* c_weight, int64_t c_ignore_index, opsmith_reduction c_reduction,
    double c_label_smoothing, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto ignore_index = to_int(c_ignore_index, "ignore_index");
  const auto reduction = to_reduction(c_reduction, "reduction");
  const auto label_smoothing = to_float(c_label_smoothing, "label_smoothing");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::item(safety::Use::read, c_weight), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cross_entropy_loss(self, target, weight, reduction, ignore_index, label_smoothing))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nll_loss(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target,
    const opsmith_tensor* c_weight, int64_t c_ignore_index, opsmith_reduction c_reduction,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto ignore_index = to_int(c_ignore_index, "ignore_index");
  const auto reduction = to_reduction(c_reduction, "reduction");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::item(safety::Use::read, c_weight), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::nll_loss_nd(self, target, weight, reduction, ignore_index))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mse_loss(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target,
    opsmith_reduction c_reduction, const opsmith_tensor* c_weight, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto reduction = to_reduction(c_reduction, "reduction");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::item(safety::Use::read, c_weight), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::mse_loss(self, target, reduction, weight))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_l1_loss(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target,
    opsmith_reduction c_reduction, const opsmith_tensor* c_weight, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto reduction = to_reduction(c_reduction, "reduction");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::item(safety::Use::read, c_weight), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::l1_loss(self, target, reduction, weight))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_smooth_l1_loss(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target,
    opsmith_reduction c_reduction, double c_beta, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto reduction = to_reduction(c_reduction, "reduction");
  const auto beta = to_float(c_beta, "beta");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::result(c_result)});
  route_warnings();
  native::warn_on_broadcast(self, target);
  deliver(Output{c_result, from_tensor(at::smooth_l1_loss(self, target, reduction, beta))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_huber_loss(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target,
    opsmith_reduction c_reduction, double c_delta, const opsmith_tensor* c_weight,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto reduction = to_reduction(c_reduction, "reduction");
  const auto delta = to_float(c_delta, "delta");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::item(safety::Use::read, c_weight), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::huber_loss(self, target, reduction, delta, weight))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_binary_cross_entropy(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target,
    const opsmith_tensor* c_weight, opsmith_reduction c_reduction, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto reduction = to_reduction(c_reduction, "reduction");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::item(safety::Use::read, c_weight), safety::result(c_result)});
  route_warnings();
  native::check_same_shape(self, target);
  deliver(Output{c_result, from_tensor(at::binary_cross_entropy(self, target, weight, reduction))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_binary_cross_entropy_with_logits(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target,
    const opsmith_tensor* c_weight, opsmith_reduction c_reduction,
    const opsmith_tensor* c_pos_weight, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto reduction = to_reduction(c_reduction, "reduction");
  const auto pos_weight = nullable<at::Tensor, to_tensor>(c_pos_weight, "pos_weight");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::item(safety::Use::read, c_weight), safety::item(safety::Use::read, c_pos_weight),
      safety::result(c_result)});
  route_warnings();
  native::check_same_shape(self, target);
  deliver(Output{c_result, from_tensor(at::binary_cross_entropy_with_logits(self, target, weight, pos_weight, reduction))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_kl_div(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target, const char* c_reduction,
    bool c_log_target, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto reduction = to_str(c_reduction, "reduction");
  const auto log_target = to_bool(c_log_target, "log_target");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::kl_div(self, target, reduction, log_target))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ctc_loss(
    const opsmith_tensor* c_log_probs, const opsmith_tensor* c_targets,
    const opsmith_tensor* c_input_lengths, const opsmith_tensor* c_target_lengths,
    int64_t c_blank, opsmith_reduction c_reduction, bool c_zero_infinity,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto log_probs = to_tensor(c_log_probs, "log_probs");
  const auto targets = to_tensor(c_targets, "targets");
  const auto input_lengths = to_tensor(c_input_lengths, "input_lengths");
  const auto target_lengths = to_tensor(c_target_lengths, "target_lengths");
  const auto blank = to_int(c_blank, "blank");
  const auto reduction = to_reduction(c_reduction, "reduction");
  const auto zero_infinity = to_bool(c_zero_infinity, "zero_infinity");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_log_probs), safety::item(safety::Use::read, c_targets),
      safety::item(safety::Use::read, c_input_lengths),
      safety::item(safety::Use::read, c_target_lengths), safety::result(c_result)});
  route_warnings();
  guards::ctc_targets(log_probs, targets, target_lengths);
  deliver(Output{c_result, from_tensor(at::ctc_loss(log_probs, targets, input_lengths, target_lengths, blank, reduction, zero_infinity))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ctc_loss_lists(
    const opsmith_tensor* c_log_probs, const opsmith_tensor* c_targets,
    const int64_t* c_input_lengths, int64_t c_input_lengths_len,
    const int64_t* c_target_lengths, int64_t c_target_lengths_len, int64_t c_blank,
    opsmith_reduction c_reduction, bool c_zero_infinity, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto log_probs = to_tensor(c_log_probs, "log_probs");
  const auto targets = to_tensor(c_targets, "targets");
  const auto input_lengths = list_of<int64_t, to_int>(c_input_lengths, c_input_lengths_len, "input_lengths");
  const auto target_lengths = list_of<int64_t, to_int>(c_target_lengths, c_target_lengths_len, "target_lengths");
  const auto blank = to_int(c_blank, "blank");
  const auto reduction = to_reduction(c_reduction, "reduction");
  const auto zero_infinity = to_bool(c_zero_infinity, "zero_infinity");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_log_probs), safety::item(safety::Use::read, c_targets),
      safety::result(c_result)});
  route_warnings();
  guards::ctc_targets(log_probs, targets, target_lengths);
  deliver(Output{c_result, from_tensor(at::ctc_loss(log_probs, targets, input_lengths, target_lengths, blank, reduction, zero_infinity))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_poisson_nll_loss(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target, bool c_log_input,
    bool c_full, double c_eps, opsmith_reduction c_reduction, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto log_input = to_bool(c_log_input, "log_input");
  const auto full = to_bool(c_full, "full");
  const auto eps = to_float(c_eps, "eps");
  const auto reduction = to_reduction(c_reduction, "reduction");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::poisson_nll_loss(self, target, log_input, full, eps, reduction))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_soft_margin_loss(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target,
    opsmith_reduction c_reduction, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto reduction = to_reduction(c_reduction, "reduction");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::soft_margin_loss(self, target, reduction))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hinge_embedding_loss(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target, double c_margin,
    opsmith_reduction c_reduction, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto margin = to_float(c_margin, "margin");
  const auto reduction = to_reduction(c_reduction, "reduction");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::hinge_embedding_loss(self, target, margin, reduction))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cosine_embedding_loss(
    const opsmith_tensor* c_input1, const opsmith_tensor* c_input2,
    const opsmith_tensor* c_target, double c_margin, opsmith_reduction c_reduction,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto input1 = to_tensor(c_input1, "input1");
  const auto input2 = to_tensor(c_input2, "input2");
  const auto target = to_tensor(c_target, "target");
  const auto margin = to_float(c_margin, "margin");
  const auto reduction = to_reduction(c_reduction, "reduction");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_input1), safety::item(safety::Use::read, c_input2),
      safety::item(safety::Use::read, c_target), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cosine_embedding_loss(input1, input2, target, margin, reduction))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_margin_ranking_loss(
    const opsmith_tensor* c_input1, const opsmith_tensor* c_input2,
    const opsmith_tensor* c_target, double c_margin, opsmith_reduction c_reduction,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto input1 = to_tensor(c_input1, "input1");
  const auto input2 = to_tensor(c_input2, "input2");
  const auto target = to_tensor(c_target, "target");
  const auto margin = to_float(c_margin, "margin");
  const auto reduction = to_reduction(c_reduction, "reduction");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_input1), safety::item(safety::Use::read, c_input2),
      safety::item(safety::Use::read, c_target), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::margin_ranking_loss(input1, input2, target, margin, reduction))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_multi_margin_loss(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target, int64_t c_p,
    double c_margin, const opsmith_tensor* c_weight, opsmith_reduction c_reduction,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto p = to_int(c_p, "p");
  const auto margin = to_float(c_margin, "margin");
  const auto weight = nullable<at::Tensor, to_tensor>(c_weight, "weight");
  const auto reduction = to_reduction(c_reduction, "reduction");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::item(safety::Use::read, c_weight), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::multi_margin_loss(self, target, p, margin, weight, reduction))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_multilabel_margin_loss(
    const opsmith_tensor* c_self, const opsmith_tensor* c_target,
    opsmith_reduction c_reduction, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto target = to_tensor(c_target, "target");
  const auto reduction = to_reduction(c_reduction, "reduction");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_target),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::multilabel_margin_loss(self, target, reduction))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_triplet_margin_loss(
    const opsmith_tensor* c_anchor, const opsmith_tensor* c_positive,
    const opsmith_tensor* c_negative, double c_margin, double c_p, double c_eps, bool c_swap,
    opsmith_reduction c_reduction, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto anchor = to_tensor(c_anchor, "anchor");
  const auto positive = to_tensor(c_positive, "positive");
  const auto negative = to_tensor(c_negative, "negative");
  const auto margin = to_float(c_margin, "margin");
  const auto p = to_float(c_p, "p");
  const auto eps = to_float(c_eps, "eps");
  const auto swap = to_bool(c_swap, "swap");
  const auto reduction = to_reduction(c_reduction, "reduction");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_anchor), safety::item(safety::Use::read, c_positive),
      safety::item(safety::Use::read, c_negative), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::triplet_margin_loss(anchor, positive, negative, margin, p, eps, swap, reduction))});
  return nullptr;
} catch (...) {
  return current_error();
}
