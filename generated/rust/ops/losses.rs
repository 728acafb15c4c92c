// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The cross entropy between logits and class indices or class probabilities.
    #[inline]
    pub fn cross_entropy(
        &self, target: &Tensor, weight: Option<&Tensor>, ignore_index: i64,
        reduction: Reduction, label_smoothing: f64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cross_entropy(
                self.raw(), target.raw(), weight.raw(), ignore_index.raw(), reduction.raw(),
                label_smoothing.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The negative of each target class's log-probability.
    #[inline]
    pub fn nll_loss(
        &self, target: &Tensor, weight: Option<&Tensor>, ignore_index: i64,
        reduction: Reduction) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nll_loss(
                self.raw(), target.raw(), weight.raw(), ignore_index.raw(), reduction.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The squared difference.
    #[inline]
    pub fn mse_loss(
        &self, target: &Tensor, reduction: Reduction, weight: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mse_loss(
                self.raw(), target.raw(), reduction.raw(), weight.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The absolute difference.
    #[inline]
    pub fn l1_loss(
        &self, target: &Tensor, reduction: Reduction, weight: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_l1_loss(
                self.raw(), target.raw(), reduction.raw(), weight.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The absolute difference, rounded into a parabola within `beta` of zero.
    #[inline]
    pub fn smooth_l1_loss(
        &self, target: &Tensor, reduction: Reduction, beta: f64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_smooth_l1_loss(
                self.raw(), target.raw(), reduction.raw(), beta.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Half the squared difference within `delta` of zero, and linear beyond it.
    #[inline]
    pub fn huber_loss(
        &self, target: &Tensor, reduction: Reduction, delta: f64,
        weight: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_huber_loss(
                self.raw(), target.raw(), reduction.raw(), delta.raw(), weight.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The cross entropy between probabilities and binary targets.
    #[inline]
    pub fn binary_cross_entropy(
        &self, target: &Tensor, weight: Option<&Tensor>, reduction: Reduction) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_binary_cross_entropy(
                self.raw(), target.raw(), weight.raw(), reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The cross entropy between logits and binary targets.
    #[inline]
    pub fn binary_cross_entropy_with_logits(
        &self, target: &Tensor, weight: Option<&Tensor>, reduction: Reduction,
        pos_weight: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_binary_cross_entropy_with_logits(
                self.raw(), target.raw(), weight.raw(), reduction.raw(), pos_weight.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The Kullback-Leibler divergence of log-probabilities from `target`. "batchmean" gives its
    /// mean over samples, and "mean" over elements.
    #[inline]
    pub fn kl_div(&self, target: &Tensor, reduction: &str, log_target: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let reduction = Text::new(Some(reduction))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_kl_div(
                self.raw(), target.raw(), reduction.as_ptr(), log_target.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The connectionist temporal classification loss, which sums over all alignments.
    #[inline]
    pub fn ctc_loss(
        log_probs: &Tensor, targets: &Tensor, input_lengths: &Tensor,
        target_lengths: &Tensor, blank: i64, reduction: Reduction,
        zero_infinity: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ctc_loss(
                log_probs.raw(), targets.raw(), input_lengths.raw(), target_lengths.raw(),
                blank.raw(), reduction.raw(), zero_infinity.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The connectionist temporal classification loss, which sums over all alignments.
    #[inline]
    pub fn ctc_loss_lists(
        log_probs: &Tensor, targets: &Tensor, input_lengths: &[i64],
        target_lengths: &[i64], blank: i64, reduction: Reduction,
        zero_infinity: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let input_lengths = Numbers(Some(input_lengths));
        let target_lengths = Numbers(Some(target_lengths));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ctc_loss_lists(
                log_probs.raw(), targets.raw(), input_lengths.as_ptr(), input_lengths.len(),
                target_lengths.as_ptr(), target_lengths.len(), blank.raw(), reduction.raw(),
                zero_infinity.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The negative log-likelihood of counts under Poisson rates.
    #[inline]
    pub fn poisson_nll_loss(
        &self, target: &Tensor, log_input: bool, full: bool, eps: f64,
        reduction: Reduction) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_poisson_nll_loss(
                self.raw(), target.raw(), log_input.raw(), full.raw(), eps.raw(),
                reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The logistic loss for targets of -1 and 1.
    #[inline]
    pub fn soft_margin_loss(&self, target: &Tensor, reduction: Reduction) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_soft_margin_loss(
                self.raw(), target.raw(), reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The distance where the target is 1, and its shortfall from `margin` where it is -1.
    #[inline]
    pub fn hinge_embedding_loss(
        &self, target: &Tensor, margin: f64, reduction: Reduction) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hinge_embedding_loss(
                self.raw(), target.raw(), margin.raw(), reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Draws pairs together by cosine where the target is 1, and apart where it is -1.
    #[inline]
    pub fn cosine_embedding_loss(
        input1: &Tensor, input2: &Tensor, target: &Tensor, margin: f64,
        reduction: Reduction) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cosine_embedding_loss(
                input1.raw(), input2.raw(), target.raw(), margin.raw(), reduction.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Penalises pairs that are not ordered as the target's sign says, by at least `margin`.
    #[inline]
    pub fn margin_ranking_loss(
        input1: &Tensor, input2: &Tensor, target: &Tensor, margin: f64,
        reduction: Reduction) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_margin_ranking_loss(
                input1.raw(), input2.raw(), target.raw(), margin.raw(), reduction.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The hinge loss of the target class against each other class.
    #[inline]
    pub fn multi_margin_loss(
        &self, target: &Tensor, p: i64, margin: f64, weight: Option<&Tensor>,
        reduction: Reduction) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_multi_margin_loss(
                self.raw(), target.raw(), p.raw(), margin.raw(), weight.raw(), reduction.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The hinge loss of several target classes, listed up to the first -1, against the others.
    #[inline]
    pub fn multilabel_margin_loss(&self, target: &Tensor, reduction: Reduction) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_multilabel_margin_loss(
                self.raw(), target.raw(), reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Penalises an anchor that is not nearer to `positive` than to `negative` by `margin`.
    #[inline]
    pub fn triplet_margin_loss(
        anchor: &Tensor, positive: &Tensor, negative: &Tensor, margin: f64,
        p: f64, eps: f64, swap: bool, reduction: Reduction) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_triplet_margin_loss(
                anchor.raw(), positive.raw(), negative.raw(), margin.raw(), p.raw(), eps.raw(),
                swap.raw(), reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `cross_entropy` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cross_entropy_with<'a>(&'a self, target: &'a Tensor) -> CrossEntropyCall<'a> {
        CrossEntropyCall::new(self, target, None, -100, Reduction::Mean, 0.0)
    }

    /// `nll_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn nll_loss_with<'a>(&'a self, target: &'a Tensor) -> NllLossCall<'a> {
        NllLossCall::new(self, target, None, -100, Reduction::Mean)
    }

    /// `mse_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn mse_loss_with<'a>(&'a self, target: &'a Tensor) -> MseLossCall<'a> {
        MseLossCall::new(self, target, Reduction::Mean, None)
    }

    /// `l1_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn l1_loss_with<'a>(&'a self, target: &'a Tensor) -> L1LossCall<'a> {
        L1LossCall::new(self, target, Reduction::Mean, None)
    }

    /// `smooth_l1_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn smooth_l1_loss_with<'a>(&'a self, target: &'a Tensor) -> SmoothL1LossCall<'a> {
        SmoothL1LossCall::new(self, target, Reduction::Mean, 1.0)
    }

    /// `huber_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn huber_loss_with<'a>(&'a self, target: &'a Tensor) -> HuberLossCall<'a> {
        HuberLossCall::new(self, target, Reduction::Mean, 1.0, None)
    }

    /// `binary_cross_entropy` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn binary_cross_entropy_with<'a>(
        &'a self, target: &'a Tensor) -> BinaryCrossEntropyCall<'a> {
        BinaryCrossEntropyCall::new(self, target, None, Reduction::Mean)
    }

    /// `binary_cross_entropy_with_logits` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn binary_cross_entropy_with_logits_with<'a>(
        &'a self, target: &'a Tensor) -> BinaryCrossEntropyWithLogitsCall<'a> {
        BinaryCrossEntropyWithLogitsCall::new(self, target, None, Reduction::Mean, None)
    }

    /// `kl_div` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn kl_div_with<'a>(&'a self, target: &'a Tensor) -> KlDivCall<'a> {
        KlDivCall::new(self, target, "mean", false)
    }

    /// `ctc_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn ctc_loss_with<'a>(
        log_probs: &'a Tensor, targets: &'a Tensor, input_lengths: &'a Tensor,
        target_lengths: &'a Tensor) -> CtcLossCall<'a> {
        CtcLossCall::new(
            log_probs, targets, input_lengths, target_lengths, 0, Reduction::Mean, false)
    }

    /// `ctc_loss_lists` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn ctc_loss_lists_with<'a>(
        log_probs: &'a Tensor, targets: &'a Tensor,
        input_lengths: &'a [i64], target_lengths: &'a [i64]) -> CtcLossListsCall<'a> {
        CtcLossListsCall::new(
            log_probs, targets, input_lengths, target_lengths, 0, Reduction::Mean, false)
    }

    /// `poisson_nll_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn poisson_nll_loss_with<'a>(&'a self, target: &'a Tensor) -> PoissonNllLossCall<'a> {
        PoissonNllLossCall::new(self, target, true, false, 1e-08, Reduction::Mean)
    }

    /// `soft_margin_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn soft_margin_loss_with<'a>(&'a self, target: &'a Tensor) -> SoftMarginLossCall<'a> {
        SoftMarginLossCall::new(self, target, Reduction::Mean)
    }

    /// `hinge_embedding_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn hinge_embedding_loss_with<'a>(
        &'a self, target: &'a Tensor) -> HingeEmbeddingLossCall<'a> {
        HingeEmbeddingLossCall::new(self, target, 1.0, Reduction::Mean)
    }

    /// `cosine_embedding_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cosine_embedding_loss_with<'a>(
        input1: &'a Tensor, input2: &'a Tensor, target: &'a Tensor) -> CosineEmbeddingLossCall<'a> {
        CosineEmbeddingLossCall::new(input1, input2, target, 0.0, Reduction::Mean)
    }

    /// `margin_ranking_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn margin_ranking_loss_with<'a>(
        input1: &'a Tensor, input2: &'a Tensor, target: &'a Tensor) -> MarginRankingLossCall<'a> {
        MarginRankingLossCall::new(input1, input2, target, 0.0, Reduction::Mean)
    }

    /// `multi_margin_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn multi_margin_loss_with<'a>(&'a self, target: &'a Tensor) -> MultiMarginLossCall<'a> {
        MultiMarginLossCall::new(self, target, 1, 1.0, None, Reduction::Mean)
    }

    /// `multilabel_margin_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn multilabel_margin_loss_with<'a>(
        &'a self, target: &'a Tensor) -> MultilabelMarginLossCall<'a> {
        MultilabelMarginLossCall::new(self, target, Reduction::Mean)
    }

    /// `triplet_margin_loss` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn triplet_margin_loss_with<'a>(
        anchor: &'a Tensor, positive: &'a Tensor,
        negative: &'a Tensor) -> TripletMarginLossCall<'a> {
        TripletMarginLossCall::new(
            anchor, positive, negative, 1.0, 2.0, 1e-06, false, Reduction::Mean)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        CrossEntropyCall = Tensor::cross_entropy, (
            self_: &'a Tensor, target: &'a Tensor, weight: Option<&'a Tensor>,
            ignore_index: i64, reduction: Reduction, label_smoothing: f64) -> Tensor;
        weight(value: &'a Tensor) { weight = Some(value) }
        ignore_index(value: i64) { ignore_index = value }
        reduction(value: Reduction) { reduction = value }
        label_smoothing(value: f64) { label_smoothing = value }
    }

    crate::call::builder! {
        NllLossCall = Tensor::nll_loss, (
            self_: &'a Tensor, target: &'a Tensor, weight: Option<&'a Tensor>,
            ignore_index: i64, reduction: Reduction) -> Tensor;
        weight(value: &'a Tensor) { weight = Some(value) }
        ignore_index(value: i64) { ignore_index = value }
        reduction(value: Reduction) { reduction = value }
    }

    crate::call::builder! {
        MseLossCall = Tensor::mse_loss, (
            self_: &'a Tensor, target: &'a Tensor, reduction: Reduction,
            weight: Option<&'a Tensor>) -> Tensor;
        reduction(value: Reduction) { reduction = value }
        weight(value: &'a Tensor) { weight = Some(value) }
    }

    crate::call::builder! {
        L1LossCall = Tensor::l1_loss, (
            self_: &'a Tensor, target: &'a Tensor, reduction: Reduction,
            weight: Option<&'a Tensor>) -> Tensor;
        reduction(value: Reduction) { reduction = value }
        weight(value: &'a Tensor) { weight = Some(value) }
    }

    crate::call::builder! {
        SmoothL1LossCall = Tensor::smooth_l1_loss, (
            self_: &'a Tensor, target: &'a Tensor, reduction: Reduction, beta: f64) -> Tensor;
        reduction(value: Reduction) { reduction = value }
        beta(value: f64) { beta = value }
    }

    crate::call::builder! {
        HuberLossCall = Tensor::huber_loss, (
            self_: &'a Tensor, target: &'a Tensor, reduction: Reduction, delta: f64,
            weight: Option<&'a Tensor>) -> Tensor;
        reduction(value: Reduction) { reduction = value }
        delta(value: f64) { delta = value }
        weight(value: &'a Tensor) { weight = Some(value) }
    }

    crate::call::builder! {
        BinaryCrossEntropyCall = Tensor::binary_cross_entropy, (
            self_: &'a Tensor, target: &'a Tensor, weight: Option<&'a Tensor>,
            reduction: Reduction) -> Tensor;
        weight(value: &'a Tensor) { weight = Some(value) }
        reduction(value: Reduction) { reduction = value }
    }

    crate::call::builder! {
        BinaryCrossEntropyWithLogitsCall = Tensor::binary_cross_entropy_with_logits, (
            self_: &'a Tensor, target: &'a Tensor, weight: Option<&'a Tensor>,
            reduction: Reduction, pos_weight: Option<&'a Tensor>) -> Tensor;
        weight(value: &'a Tensor) { weight = Some(value) }
        reduction(value: Reduction) { reduction = value }
        pos_weight(value: &'a Tensor) { pos_weight = Some(value) }
    }

    crate::call::builder! {
        KlDivCall = Tensor::kl_div, (
            self_: &'a Tensor, target: &'a Tensor, reduction: &'a str, log_target: bool) -> Tensor;
        reduction(value: &'a str) { reduction = value }
        log_target(value: bool) { log_target = value }
    }

    crate::call::builder! {
        CtcLossCall = Tensor::ctc_loss, (
            log_probs: &'a Tensor, targets: &'a Tensor, input_lengths: &'a Tensor,
            target_lengths: &'a Tensor, blank: i64, reduction: Reduction,
            zero_infinity: bool) -> Tensor;
        blank(value: i64) { blank = value }
        reduction(value: Reduction) { reduction = value }
        zero_infinity(value: bool) { zero_infinity = value }
    }

    crate::call::builder! {
        CtcLossListsCall = Tensor::ctc_loss_lists, (
            log_probs: &'a Tensor, targets: &'a Tensor, input_lengths: &'a [i64],
            target_lengths: &'a [i64], blank: i64, reduction: Reduction,
            zero_infinity: bool) -> Tensor;
        blank(value: i64) { blank = value }
        reduction(value: Reduction) { reduction = value }
        zero_infinity(value: bool) { zero_infinity = value }
    }

    crate::call::builder! {
        PoissonNllLossCall = Tensor::poisson_nll_loss, (
            self_: &'a Tensor, target: &'a Tensor, log_input: bool, full: bool, eps: f64,
            reduction: Reduction) -> Tensor;
        log_input(value: bool) { log_input = value }
        full(value: bool) { full = value }
        eps(value: f64) { eps = value }
        reduction(value: Reduction) { reduction = value }
    }

    crate::call::builder! {
        SoftMarginLossCall = Tensor::soft_margin_loss, (
            self_: &'a Tensor, target: &'a Tensor, reduction: Reduction) -> Tensor;
        reduction(value: Reduction) { reduction = value }
    }

    crate::call::builder! {
        HingeEmbeddingLossCall = Tensor::hinge_embedding_loss, (
            self_: &'a Tensor, target: &'a Tensor, margin: f64, reduction: Reduction) -> Tensor;
        margin(value: f64) { margin = value }
        reduction(value: Reduction) { reduction = value }
    }

    crate::call::builder! {
        CosineEmbeddingLossCall = Tensor::cosine_embedding_loss, (
            input1: &'a Tensor, input2: &'a Tensor, target: &'a Tensor, margin: f64,
            reduction: Reduction) -> Tensor;
        margin(value: f64) { margin = value }
        reduction(value: Reduction) { reduction = value }
    }

    crate::call::builder! {
        MarginRankingLossCall = Tensor::margin_ranking_loss, (
            input1: &'a Tensor, input2: &'a Tensor, target: &'a Tensor, margin: f64,
            reduction: Reduction) -> Tensor;
        margin(value: f64) { margin = value }
        reduction(value: Reduction) { reduction = value }
    }

    crate::call::builder! {
        MultiMarginLossCall = Tensor::multi_margin_loss, (
            self_: &'a Tensor, target: &'a Tensor, p: i64, margin: f64,
            weight: Option<&'a Tensor>, reduction: Reduction) -> Tensor;
        p(value: i64) { p = value }
        margin(value: f64) { margin = value }
        weight(value: &'a Tensor) { weight = Some(value) }
        reduction(value: Reduction) { reduction = value }
    }

    crate::call::builder! {
        MultilabelMarginLossCall = Tensor::multilabel_margin_loss, (
            self_: &'a Tensor, target: &'a Tensor, reduction: Reduction) -> Tensor;
        reduction(value: Reduction) { reduction = value }
    }

    crate::call::builder! {
        TripletMarginLossCall = Tensor::triplet_margin_loss, (
            anchor: &'a Tensor, positive: &'a Tensor, negative: &'a Tensor, margin: f64,
            p: f64, eps: f64, swap: bool, reduction: Reduction) -> Tensor;
        margin(value: f64) { margin = value }
        p(value: f64) { p = value }
        eps(value: f64) { eps = value }
        swap(value: bool) { swap = value }
        reduction(value: Reduction) { reduction = value }
    }
}
