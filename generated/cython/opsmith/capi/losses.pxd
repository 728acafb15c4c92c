# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/losses.h" nogil:
    opsmith_error* opsmith_cross_entropy(
        const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight,
        int64_t ignore_index, opsmith_reduction reduction, double label_smoothing,
        opsmith_tensor** result)
    opsmith_error* opsmith_nll_loss(
        const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight,
        int64_t ignore_index, opsmith_reduction reduction, opsmith_tensor** result)
    opsmith_error* opsmith_mse_loss(
        const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
        const opsmith_tensor* weight, opsmith_tensor** result)
    opsmith_error* opsmith_l1_loss(
        const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
        const opsmith_tensor* weight, opsmith_tensor** result)
    opsmith_error* opsmith_smooth_l1_loss(
        const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
        double beta, opsmith_tensor** result)
    opsmith_error* opsmith_huber_loss(
        const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
        double delta, const opsmith_tensor* weight, opsmith_tensor** result)
    opsmith_error* opsmith_binary_cross_entropy(
        const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight,
        opsmith_reduction reduction, opsmith_tensor** result)
    opsmith_error* opsmith_binary_cross_entropy_with_logits(
        const opsmith_tensor* self, const opsmith_tensor* target, const opsmith_tensor* weight,
        opsmith_reduction reduction, const opsmith_tensor* pos_weight, opsmith_tensor** result)
    opsmith_error* opsmith_kl_div(
        const opsmith_tensor* self, const opsmith_tensor* target, const char* reduction,
        c_bool log_target, opsmith_tensor** result)
    opsmith_error* opsmith_ctc_loss(
        const opsmith_tensor* log_probs, const opsmith_tensor* targets,
        const opsmith_tensor* input_lengths, const opsmith_tensor* target_lengths, int64_t blank,
        opsmith_reduction reduction, c_bool zero_infinity, opsmith_tensor** result)
    opsmith_error* opsmith_ctc_loss_lists(
        const opsmith_tensor* log_probs, const opsmith_tensor* targets,
        const int64_t* input_lengths, int64_t input_lengths_len, const int64_t* target_lengths,
        int64_t target_lengths_len, int64_t blank, opsmith_reduction reduction,
        c_bool zero_infinity, opsmith_tensor** result)
    opsmith_error* opsmith_poisson_nll_loss(
        const opsmith_tensor* self, const opsmith_tensor* target, c_bool log_input, c_bool full,
        double eps, opsmith_reduction reduction, opsmith_tensor** result)
    opsmith_error* opsmith_soft_margin_loss(
        const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
        opsmith_tensor** result)
    opsmith_error* opsmith_hinge_embedding_loss(
        const opsmith_tensor* self, const opsmith_tensor* target, double margin,
        opsmith_reduction reduction, opsmith_tensor** result)
    opsmith_error* opsmith_cosine_embedding_loss(
        const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* target,
        double margin, opsmith_reduction reduction, opsmith_tensor** result)
    opsmith_error* opsmith_margin_ranking_loss(
        const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* target,
        double margin, opsmith_reduction reduction, opsmith_tensor** result)
    opsmith_error* opsmith_multi_margin_loss(
        const opsmith_tensor* self, const opsmith_tensor* target, int64_t p, double margin,
        const opsmith_tensor* weight, opsmith_reduction reduction, opsmith_tensor** result)
    opsmith_error* opsmith_multilabel_margin_loss(
        const opsmith_tensor* self, const opsmith_tensor* target, opsmith_reduction reduction,
        opsmith_tensor** result)
    opsmith_error* opsmith_triplet_margin_loss(
        const opsmith_tensor* anchor, const opsmith_tensor* positive,
        const opsmith_tensor* negative, double margin, double p, double eps, c_bool swap,
        opsmith_reduction reduction, opsmith_tensor** result)
