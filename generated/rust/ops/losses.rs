// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// The cross entropy between logits and class indices or class probabilities.
    pub fn cross_entropy(
        &self, target: &Tensor, weight: Option<&Tensor>, ignore_index: i64,
        reduction: Reduction, label_smoothing: f64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cross_entropy(
                self.raw(), target.raw(), weight.raw(), ignore_index.raw(), reduction.raw(),
                label_smoothing.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The negative of each target class's log-probability.
    pub fn nll_loss(
        &self, target: &Tensor, weight: Option<&Tensor>, ignore_index: i64,
        reduction: Reduction) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_nll_loss(
                self.raw(), target.raw(), weight.raw(), ignore_index.raw(), reduction.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The squared difference.
    pub fn mse_loss(
        &self, target: &Tensor, reduction: Reduction, weight: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_mse_loss(
                self.raw(), target.raw(), reduction.raw(), weight.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The absolute difference.
    pub fn l1_loss(
        &self, target: &Tensor, reduction: Reduction, weight: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_l1_loss(
                self.raw(), target.raw(), reduction.raw(), weight.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The absolute difference, rounded into a parabola within `beta` of zero.
    pub fn smooth_l1_loss(
        &self, target: &Tensor, reduction: Reduction, beta: f64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_smooth_l1_loss(
                self.raw(), target.raw(), reduction.raw(), beta.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Half the squared difference within `delta` of zero, and linear beyond it.
    pub fn huber_loss(
        &self, target: &Tensor, reduction: Reduction, delta: f64,
        weight: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_huber_loss(
                self.raw(), target.raw(), reduction.raw(), delta.raw(), weight.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The cross entropy between probabilities and binary targets.
    pub fn binary_cross_entropy(
        &self, target: &Tensor, weight: Option<&Tensor>, reduction: Reduction) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_binary_cross_entropy(
                self.raw(), target.raw(), weight.raw(), reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The cross entropy between logits and binary targets.
    pub fn binary_cross_entropy_with_logits(
        &self, target: &Tensor, weight: Option<&Tensor>, reduction: Reduction,
        pos_weight: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_binary_cross_entropy_with_logits(
                self.raw(), target.raw(), weight.raw(), reduction.raw(), pos_weight.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The Kullback-Leibler divergence of log-probabilities from `target`. "batchmean" gives its
    /// mean over samples, and "mean" over elements.
    pub fn kl_div(&self, target: &Tensor, reduction: &str, log_target: bool) -> Result<Tensor> {
        let reduction = Text::new(Some(reduction))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_kl_div(
                self.raw(), target.raw(), reduction.as_ptr(), log_target.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The connectionist temporal classification loss, which sums over all alignments.
    pub fn ctc_loss(
        log_probs: &Tensor, targets: &Tensor, input_lengths: &Tensor,
        target_lengths: &Tensor, blank: i64, reduction: Reduction,
        zero_infinity: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_ctc_loss(
                log_probs.raw(), targets.raw(), input_lengths.raw(), target_lengths.raw(),
                blank.raw(), reduction.raw(), zero_infinity.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The connectionist temporal classification loss, which sums over all alignments.
    pub fn ctc_loss_lists(
        log_probs: &Tensor, targets: &Tensor, input_lengths: &[i64],
        target_lengths: &[i64], blank: i64, reduction: Reduction,
        zero_infinity: bool) -> Result<Tensor> {
        let input_lengths = Array::new(Some(input_lengths));
        let target_lengths = Array::new(Some(target_lengths));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_ctc_loss_lists(
                log_probs.raw(), targets.raw(), input_lengths.as_ptr(), input_lengths.len(),
                target_lengths.as_ptr(), target_lengths.len(), blank.raw(), reduction.raw(),
                zero_infinity.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The negative log-likelihood of counts under Poisson rates.
    pub fn poisson_nll_loss(
        &self, target: &Tensor, log_input: bool, full: bool, eps: f64,
        reduction: Reduction) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_poisson_nll_loss(
                self.raw(), target.raw(), log_input.raw(), full.raw(), eps.raw(),
                reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The logistic loss for targets of -1 and 1.
    pub fn soft_margin_loss(&self, target: &Tensor, reduction: Reduction) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_soft_margin_loss(
                self.raw(), target.raw(), reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The distance where the target is 1, and its shortfall from `margin` where it is -1.
    pub fn hinge_embedding_loss(
        &self, target: &Tensor, margin: f64, reduction: Reduction) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hinge_embedding_loss(
                self.raw(), target.raw(), margin.raw(), reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Draws pairs together by cosine where the target is 1, and apart where it is -1.
    pub fn cosine_embedding_loss(
        input1: &Tensor, input2: &Tensor, target: &Tensor, margin: f64,
        reduction: Reduction) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cosine_embedding_loss(
                input1.raw(), input2.raw(), target.raw(), margin.raw(), reduction.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Penalises pairs that are not ordered as the target's sign says, by at least `margin`.
    pub fn margin_ranking_loss(
        input1: &Tensor, input2: &Tensor, target: &Tensor, margin: f64,
        reduction: Reduction) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_margin_ranking_loss(
                input1.raw(), input2.raw(), target.raw(), margin.raw(), reduction.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The hinge loss of the target class against each other class.
    pub fn multi_margin_loss(
        &self, target: &Tensor, p: i64, margin: f64, weight: Option<&Tensor>,
        reduction: Reduction) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_multi_margin_loss(
                self.raw(), target.raw(), p.raw(), margin.raw(), weight.raw(), reduction.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The hinge loss of several target classes, listed up to the first -1, against the others.
    pub fn multilabel_margin_loss(&self, target: &Tensor, reduction: Reduction) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_multilabel_margin_loss(
                self.raw(), target.raw(), reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Penalises an anchor that is not nearer to `positive` than to `negative` by `margin`.
    pub fn triplet_margin_loss(
        anchor: &Tensor, positive: &Tensor, negative: &Tensor, margin: f64,
        p: f64, eps: f64, swap: bool, reduction: Reduction) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_triplet_margin_loss(
                anchor.raw(), positive.raw(), negative.raw(), margin.raw(), p.raw(), eps.raw(),
                swap.raw(), reduction.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
