// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Adds a number, or `alpha` times its partner, to each tensor.
    #[inline]
    pub fn foreach_add(self_: &[&Tensor], scalar: impl Into<Scalar>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_add(
                self_.as_ptr(), self_.len(), scalar.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adds a number, or `alpha` times its partner, to each tensor.
    #[inline]
    pub fn foreach_add_list(
        self_: &[&Tensor], other: &[&Tensor], alpha: impl Into<Scalar>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let other = Array::new(Some(other));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_add_list(
                self_.as_ptr(), self_.len(), other.as_ptr(), other.len(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Adds a number, or `alpha` times its partner, to each tensor. It works in place.
    #[inline]
    pub fn foreach_add_(self_: &[&Tensor], scalar: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        unsafe {
            crate::call::check(sys::opsmith_foreach_add_(
                self_.as_ptr(), self_.len(), scalar.into().raw()))
        }
    }

    /// Adds a number, or `alpha` times its partner, to each tensor. It works in place.
    #[inline]
    pub fn foreach_add_list_(
        self_: &[&Tensor], other: &[&Tensor], alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let other = Array::new(Some(other));
        unsafe {
            crate::call::check(sys::opsmith_foreach_add_list_(
                self_.as_ptr(), self_.len(), other.as_ptr(), other.len(), alpha.into().raw()))
        }
    }

    /// Subtracts a number, or `alpha` times its partner, from each tensor.
    #[inline]
    pub fn foreach_sub(self_: &[&Tensor], scalar: impl Into<Scalar>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_sub(
                self_.as_ptr(), self_.len(), scalar.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Subtracts a number, or `alpha` times its partner, from each tensor.
    #[inline]
    pub fn foreach_sub_list(
        self_: &[&Tensor], other: &[&Tensor], alpha: impl Into<Scalar>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let other = Array::new(Some(other));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_sub_list(
                self_.as_ptr(), self_.len(), other.as_ptr(), other.len(), alpha.into().raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Subtracts a number, or `alpha` times its partner, from each tensor. It works in place.
    #[inline]
    pub fn foreach_sub_(self_: &[&Tensor], scalar: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        unsafe {
            crate::call::check(sys::opsmith_foreach_sub_(
                self_.as_ptr(), self_.len(), scalar.into().raw()))
        }
    }

    /// Subtracts a number, or `alpha` times its partner, from each tensor. It works in place.
    #[inline]
    pub fn foreach_sub_list_(
        self_: &[&Tensor], other: &[&Tensor], alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let other = Array::new(Some(other));
        unsafe {
            crate::call::check(sys::opsmith_foreach_sub_list_(
                self_.as_ptr(), self_.len(), other.as_ptr(), other.len(), alpha.into().raw()))
        }
    }

    /// Multiplies each tensor by a number, or by its partner.
    #[inline]
    pub fn foreach_mul(self_: &[&Tensor], scalar: impl Into<Scalar>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_mul(
                self_.as_ptr(), self_.len(), scalar.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Multiplies each tensor by a number, or by its partner.
    #[inline]
    pub fn foreach_mul_list(self_: &[&Tensor], other: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let other = Array::new(Some(other));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_mul_list(
                self_.as_ptr(), self_.len(), other.as_ptr(), other.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Multiplies each tensor by a number, or by its partner. It works in place.
    #[inline]
    pub fn foreach_mul_(self_: &[&Tensor], scalar: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        unsafe {
            crate::call::check(sys::opsmith_foreach_mul_(
                self_.as_ptr(), self_.len(), scalar.into().raw()))
        }
    }

    /// Multiplies each tensor by a number, or by its partner. It works in place.
    #[inline]
    pub fn foreach_mul_list_(self_: &[&Tensor], other: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let other = Array::new(Some(other));
        unsafe {
            crate::call::check(sys::opsmith_foreach_mul_list_(
                self_.as_ptr(), self_.len(), other.as_ptr(), other.len()))
        }
    }

    /// Divides each tensor by a number, or by its partner.
    #[inline]
    pub fn foreach_div(self_: &[&Tensor], scalar: impl Into<Scalar>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_div(
                self_.as_ptr(), self_.len(), scalar.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Divides each tensor by a number, or by its partner.
    #[inline]
    pub fn foreach_div_list(self_: &[&Tensor], other: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let other = Array::new(Some(other));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_div_list(
                self_.as_ptr(), self_.len(), other.as_ptr(), other.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Divides each tensor by a number, or by its partner. It works in place.
    #[inline]
    pub fn foreach_div_(self_: &[&Tensor], scalar: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        unsafe {
            crate::call::check(sys::opsmith_foreach_div_(
                self_.as_ptr(), self_.len(), scalar.into().raw()))
        }
    }

    /// Divides each tensor by a number, or by its partner. It works in place.
    #[inline]
    pub fn foreach_div_list_(self_: &[&Tensor], other: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let other = Array::new(Some(other));
        unsafe {
            crate::call::check(sys::opsmith_foreach_div_list_(
                self_.as_ptr(), self_.len(), other.as_ptr(), other.len()))
        }
    }

    /// Raises each tensor to at least a number, or its partner.
    #[inline]
    pub fn foreach_maximum(self_: &[&Tensor], scalar: impl Into<Scalar>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_maximum(
                self_.as_ptr(), self_.len(), scalar.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Raises each tensor to at least a number, or its partner.
    #[inline]
    pub fn foreach_maximum_list(self_: &[&Tensor], other: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let other = Array::new(Some(other));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_maximum_list(
                self_.as_ptr(), self_.len(), other.as_ptr(), other.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Raises each tensor to at least a number, or its partner. It works in place.
    #[inline]
    pub fn foreach_maximum_(self_: &[&Tensor], scalar: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        unsafe {
            crate::call::check(sys::opsmith_foreach_maximum_(
                self_.as_ptr(), self_.len(), scalar.into().raw()))
        }
    }

    /// Raises each tensor to at least a number, or its partner. It works in place.
    #[inline]
    pub fn foreach_maximum_list_(self_: &[&Tensor], other: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let other = Array::new(Some(other));
        unsafe {
            crate::call::check(sys::opsmith_foreach_maximum_list_(
                self_.as_ptr(), self_.len(), other.as_ptr(), other.len()))
        }
    }

    /// Adds `value * tensor1 * tensor2` to each tensor.
    #[inline]
    pub fn foreach_addcmul(
        self_: &[&Tensor], tensor1: &[&Tensor], tensor2: &[&Tensor],
        value: impl Into<Scalar>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let tensor1 = Array::new(Some(tensor1));
        let tensor2 = Array::new(Some(tensor2));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_addcmul(
                self_.as_ptr(), self_.len(), tensor1.as_ptr(), tensor1.len(), tensor2.as_ptr(),
                tensor2.len(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adds `value * tensor1 * tensor2` to each tensor. It works in place.
    #[inline]
    pub fn foreach_addcmul_(
        self_: &[&Tensor], tensor1: &[&Tensor], tensor2: &[&Tensor],
        value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let tensor1 = Array::new(Some(tensor1));
        let tensor2 = Array::new(Some(tensor2));
        unsafe {
            crate::call::check(sys::opsmith_foreach_addcmul_(
                self_.as_ptr(), self_.len(), tensor1.as_ptr(), tensor1.len(), tensor2.as_ptr(),
                tensor2.len(), value.into().raw()))
        }
    }

    /// Adds `value * tensor1 / tensor2` to each tensor.
    #[inline]
    pub fn foreach_addcdiv(
        self_: &[&Tensor], tensor1: &[&Tensor], tensor2: &[&Tensor],
        value: impl Into<Scalar>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let tensor1 = Array::new(Some(tensor1));
        let tensor2 = Array::new(Some(tensor2));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_addcdiv(
                self_.as_ptr(), self_.len(), tensor1.as_ptr(), tensor1.len(), tensor2.as_ptr(),
                tensor2.len(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Adds `value * tensor1 / tensor2` to each tensor. It works in place.
    #[inline]
    pub fn foreach_addcdiv_(
        self_: &[&Tensor], tensor1: &[&Tensor], tensor2: &[&Tensor],
        value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let tensor1 = Array::new(Some(tensor1));
        let tensor2 = Array::new(Some(tensor2));
        unsafe {
            crate::call::check(sys::opsmith_foreach_addcdiv_(
                self_.as_ptr(), self_.len(), tensor1.as_ptr(), tensor1.len(), tensor2.as_ptr(),
                tensor2.len(), value.into().raw()))
        }
    }

    /// Moves each tensor towards its partner by the fraction `weight`.
    #[inline]
    pub fn foreach_lerp(
        self_: &[&Tensor], tensors1: &[&Tensor], weight: impl Into<Scalar>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let tensors1 = Array::new(Some(tensors1));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_lerp(
                self_.as_ptr(), self_.len(), tensors1.as_ptr(), tensors1.len(),
                weight.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Moves each tensor towards its partner by the fraction `weight`. It works in place.
    #[inline]
    pub fn foreach_lerp_(
        self_: &[&Tensor], tensors1: &[&Tensor], weight: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let tensors1 = Array::new(Some(tensors1));
        unsafe {
            crate::call::check(sys::opsmith_foreach_lerp_(
                self_.as_ptr(), self_.len(), tensors1.as_ptr(), tensors1.len(),
                weight.into().raw()))
        }
    }

    /// Flips the sign of each tensor.
    #[inline]
    pub fn foreach_neg(self_: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_neg(self_.as_ptr(), self_.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Flips the sign of each tensor. It works in place.
    #[inline]
    pub fn foreach_neg_(self_: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        unsafe {
            crate::call::check(sys::opsmith_foreach_neg_(self_.as_ptr(), self_.len()))
        }
    }

    /// The square root of each tensor.
    #[inline]
    pub fn foreach_sqrt(self_: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_sqrt(
                self_.as_ptr(), self_.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The square root of each tensor. It works in place.
    #[inline]
    pub fn foreach_sqrt_(self_: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        unsafe {
            crate::call::check(sys::opsmith_foreach_sqrt_(self_.as_ptr(), self_.len()))
        }
    }

    /// The `ord`-norm of each tensor.
    #[inline]
    pub fn foreach_norm(
        self_: &[&Tensor], ord: impl Into<Scalar>, dtype: Option<DType>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_foreach_norm(
                self_.as_ptr(), self_.len(), ord.into().raw(), crate::call::address(&dtype),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Sets each tensor to zero.
    #[inline]
    pub fn foreach_zero_(self_: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        unsafe {
            crate::call::check(sys::opsmith_foreach_zero_(self_.as_ptr(), self_.len()))
        }
    }

    /// Overwrites each tensor with its partner.
    #[inline]
    pub fn foreach_copy_(self_: &[&Tensor], src: &[&Tensor], non_blocking: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let src = Array::new(Some(src));
        unsafe {
            crate::call::check(sys::opsmith_foreach_copy_(
                self_.as_ptr(), self_.len(), src.as_ptr(), src.len(), non_blocking.raw()))
        }
    }

    /// One Adam update of all the parameters, in one pass over memory. The steps count from one and
    /// are not advanced.
    #[inline]
    pub fn fused_adam_(
        self_: &[&Tensor], grads: &[&Tensor], exp_avgs: &[&Tensor],
        exp_avg_sqs: &[&Tensor], max_exp_avg_sqs: &[&Tensor],
        state_steps: &[&Tensor], lr: f64, beta1: f64, beta2: f64, weight_decay: f64,
        eps: f64, amsgrad: bool, maximize: bool, grad_scale: Option<&Tensor>,
        found_inf: Option<&Tensor>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let grads = Array::new(Some(grads));
        let exp_avgs = Array::new(Some(exp_avgs));
        let exp_avg_sqs = Array::new(Some(exp_avg_sqs));
        let max_exp_avg_sqs = Array::new(Some(max_exp_avg_sqs));
        let state_steps = Array::new(Some(state_steps));
        unsafe {
            crate::call::check(sys::opsmith_fused_adam_(
                self_.as_ptr(), self_.len(), grads.as_ptr(), grads.len(), exp_avgs.as_ptr(),
                exp_avgs.len(), exp_avg_sqs.as_ptr(), exp_avg_sqs.len(), max_exp_avg_sqs.as_ptr(),
                max_exp_avg_sqs.len(), state_steps.as_ptr(), state_steps.len(), lr.raw(),
                beta1.raw(), beta2.raw(), weight_decay.raw(), eps.raw(), amsgrad.raw(),
                maximize.raw(), grad_scale.raw(), found_inf.raw()))
        }
    }

    /// One AdamW update of all the parameters, in one pass over memory. The steps count from one
    /// and are not advanced.
    #[inline]
    pub fn fused_adamw_(
        self_: &[&Tensor], grads: &[&Tensor], exp_avgs: &[&Tensor],
        exp_avg_sqs: &[&Tensor], max_exp_avg_sqs: &[&Tensor],
        state_steps: &[&Tensor], lr: f64, beta1: f64, beta2: f64, weight_decay: f64,
        eps: f64, amsgrad: bool, maximize: bool, grad_scale: Option<&Tensor>,
        found_inf: Option<&Tensor>) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let grads = Array::new(Some(grads));
        let exp_avgs = Array::new(Some(exp_avgs));
        let exp_avg_sqs = Array::new(Some(exp_avg_sqs));
        let max_exp_avg_sqs = Array::new(Some(max_exp_avg_sqs));
        let state_steps = Array::new(Some(state_steps));
        unsafe {
            crate::call::check(sys::opsmith_fused_adamw_(
                self_.as_ptr(), self_.len(), grads.as_ptr(), grads.len(), exp_avgs.as_ptr(),
                exp_avgs.len(), exp_avg_sqs.as_ptr(), exp_avg_sqs.len(), max_exp_avg_sqs.as_ptr(),
                max_exp_avg_sqs.len(), state_steps.as_ptr(), state_steps.len(), lr.raw(),
                beta1.raw(), beta2.raw(), weight_decay.raw(), eps.raw(), amsgrad.raw(),
                maximize.raw(), grad_scale.raw(), found_inf.raw()))
        }
    }

    /// One Adam update of one parameter, or AdamW with `decoupled_weight_decay`. `step` counts from
    /// one.
    #[inline]
    pub fn adam_step_(
        &self, grad: &Tensor, exp_avg: &Tensor, exp_avg_sq: &Tensor, lr: f64,
        step: i64, beta1: f64, beta2: f64, eps: f64, weight_decay: f64,
        decoupled_weight_decay: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_adam_step_(
                self.raw(), grad.raw(), exp_avg.raw(), exp_avg_sq.raw(), lr.raw(), step.raw(),
                beta1.raw(), beta2.raw(), eps.raw(), weight_decay.raw(),
                decoupled_weight_decay.raw()))
        }
    }

    /// Given lists, it updates each parameter with a learning rate of its own.
    #[inline]
    pub fn adam_step_batched_(
        self_: &[&Tensor], grads: &[&Tensor], exp_avgs: &[&Tensor],
        exp_avg_sqs: &[&Tensor], lrs: &[f64], step: i64, beta1: f64, beta2: f64,
        eps: f64, weight_decay: f64, decoupled_weight_decay: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        let grads = Array::new(Some(grads));
        let exp_avgs = Array::new(Some(exp_avgs));
        let exp_avg_sqs = Array::new(Some(exp_avg_sqs));
        let lrs = Numbers(Some(lrs));
        unsafe {
            crate::call::check(sys::opsmith_adam_step_batched_(
                self_.as_ptr(), self_.len(), grads.as_ptr(), grads.len(), exp_avgs.as_ptr(),
                exp_avgs.len(), exp_avg_sqs.as_ptr(), exp_avg_sqs.len(), lrs.as_ptr(), lrs.len(),
                step.raw(), beta1.raw(), beta2.raw(), eps.raw(), weight_decay.raw(),
                decoupled_weight_decay.raw()))
        }
    }

    /// Multiplies each tensor by `inv_scale`, and sets `found_inf` to one if any is not finite.
    #[inline]
    pub fn unscale_and_check_(
        self_: &[&Tensor], found_inf: &Tensor, inv_scale: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        let self_ = Array::new(Some(self_));
        unsafe {
            crate::call::check(sys::opsmith_unscale_and_check_(
                self_.as_ptr(), self_.len(), found_inf.raw(), inv_scale.raw()))
        }
    }

    /// Shrinks a loss scale after an overflow, or grows it after `growth_interval` clean steps.
    #[inline]
    pub fn update_loss_scale_(
        &self, growth_tracker: &Tensor, found_inf: &Tensor, growth_factor: f64,
        backoff_factor: f64, growth_interval: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_update_loss_scale_(
                self.raw(), growth_tracker.raw(), found_inf.raw(), growth_factor.raw(),
                backoff_factor.raw(), growth_interval.raw()))
        }
    }

    /// `foreach_add_list` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn foreach_add_list_with<'a>(
        self_: &'a [&'a Tensor], other: &'a [&'a Tensor]) -> ForeachAddListCall<'a> {
        ForeachAddListCall::new(self_, other, Scalar::Int(1))
    }

    /// `foreach_add_list_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn foreach_add_list_with_<'a>(
        self_: &'a [&'a Tensor], other: &'a [&'a Tensor]) -> ForeachAddListInPlaceCall<'a> {
        ForeachAddListInPlaceCall::new(self_, other, Scalar::Int(1))
    }

    /// `foreach_sub_list` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn foreach_sub_list_with<'a>(
        self_: &'a [&'a Tensor], other: &'a [&'a Tensor]) -> ForeachSubListCall<'a> {
        ForeachSubListCall::new(self_, other, Scalar::Int(1))
    }

    /// `foreach_sub_list_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn foreach_sub_list_with_<'a>(
        self_: &'a [&'a Tensor], other: &'a [&'a Tensor]) -> ForeachSubListInPlaceCall<'a> {
        ForeachSubListInPlaceCall::new(self_, other, Scalar::Int(1))
    }

    /// `foreach_addcmul` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn foreach_addcmul_with<'a>(
        self_: &'a [&'a Tensor], tensor1: &'a [&'a Tensor],
        tensor2: &'a [&'a Tensor]) -> ForeachAddcmulCall<'a> {
        ForeachAddcmulCall::new(self_, tensor1, tensor2, Scalar::Int(1))
    }

    /// `foreach_addcmul_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn foreach_addcmul_with_<'a>(
        self_: &'a [&'a Tensor], tensor1: &'a [&'a Tensor],
        tensor2: &'a [&'a Tensor]) -> ForeachAddcmulInPlaceCall<'a> {
        ForeachAddcmulInPlaceCall::new(self_, tensor1, tensor2, Scalar::Int(1))
    }

    /// `foreach_addcdiv` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn foreach_addcdiv_with<'a>(
        self_: &'a [&'a Tensor], tensor1: &'a [&'a Tensor],
        tensor2: &'a [&'a Tensor]) -> ForeachAddcdivCall<'a> {
        ForeachAddcdivCall::new(self_, tensor1, tensor2, Scalar::Int(1))
    }

    /// `foreach_addcdiv_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn foreach_addcdiv_with_<'a>(
        self_: &'a [&'a Tensor], tensor1: &'a [&'a Tensor],
        tensor2: &'a [&'a Tensor]) -> ForeachAddcdivInPlaceCall<'a> {
        ForeachAddcdivInPlaceCall::new(self_, tensor1, tensor2, Scalar::Int(1))
    }

    /// `foreach_norm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn foreach_norm_with<'a>(self_: &'a [&'a Tensor]) -> ForeachNormCall<'a> {
        ForeachNormCall::new(self_, Scalar::Int(2), None)
    }

    /// `foreach_copy_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn foreach_copy_with_<'a>(
        self_: &'a [&'a Tensor], src: &'a [&'a Tensor]) -> ForeachCopyInPlaceCall<'a> {
        ForeachCopyInPlaceCall::new(self_, src, false)
    }

    /// `fused_adam_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fused_adam_with_<'a>(
        self_: &'a [&'a Tensor], grads: &'a [&'a Tensor],
        exp_avgs: &'a [&'a Tensor], exp_avg_sqs: &'a [&'a Tensor],
        max_exp_avg_sqs: &'a [&'a Tensor],
        state_steps: &'a [&'a Tensor], lr: f64, beta1: f64,
        beta2: f64, weight_decay: f64, eps: f64, amsgrad: bool,
        maximize: bool) -> FusedAdamInPlaceCall<'a> {
        FusedAdamInPlaceCall::new(
            self_, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, lr, beta1, beta2,
            weight_decay, eps, amsgrad, maximize, None, None)
    }

    /// `fused_adamw_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fused_adamw_with_<'a>(
        self_: &'a [&'a Tensor], grads: &'a [&'a Tensor],
        exp_avgs: &'a [&'a Tensor], exp_avg_sqs: &'a [&'a Tensor],
        max_exp_avg_sqs: &'a [&'a Tensor],
        state_steps: &'a [&'a Tensor], lr: f64, beta1: f64,
        beta2: f64, weight_decay: f64, eps: f64, amsgrad: bool,
        maximize: bool) -> FusedAdamwInPlaceCall<'a> {
        FusedAdamwInPlaceCall::new(
            self_, grads, exp_avgs, exp_avg_sqs, max_exp_avg_sqs, state_steps, lr, beta1, beta2,
            weight_decay, eps, amsgrad, maximize, None, None)
    }

    /// `adam_step_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn adam_step_with_<'a>(
        &'a self, grad: &'a Tensor, exp_avg: &'a Tensor,
        exp_avg_sq: &'a Tensor, lr: f64, step: i64) -> AdamStepInPlaceCall<'a> {
        AdamStepInPlaceCall::new(
            self, grad, exp_avg, exp_avg_sq, lr, step, 0.9, 0.999, 1e-08, 0.0, false)
    }

    /// `adam_step_batched_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn adam_step_batched_with_<'a>(
        self_: &'a [&'a Tensor], grads: &'a [&'a Tensor],
        exp_avgs: &'a [&'a Tensor],
        exp_avg_sqs: &'a [&'a Tensor], lrs: &'a [f64],
        step: i64) -> AdamStepBatchedInPlaceCall<'a> {
        AdamStepBatchedInPlaceCall::new(
            self_, grads, exp_avgs, exp_avg_sqs, lrs, step, 0.9, 0.999, 1e-08, 0.0, false)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        ForeachAddListCall = Tensor::foreach_add_list, (
            self_: &'a [&'a Tensor], other: &'a [&'a Tensor], alpha: Scalar) -> Vec<Tensor>;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        ForeachAddListInPlaceCall = Tensor::foreach_add_list_, (
            self_: &'a [&'a Tensor], other: &'a [&'a Tensor], alpha: Scalar) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        ForeachSubListCall = Tensor::foreach_sub_list, (
            self_: &'a [&'a Tensor], other: &'a [&'a Tensor], alpha: Scalar) -> Vec<Tensor>;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        ForeachSubListInPlaceCall = Tensor::foreach_sub_list_, (
            self_: &'a [&'a Tensor], other: &'a [&'a Tensor], alpha: Scalar) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        ForeachAddcmulCall = Tensor::foreach_addcmul, (
            self_: &'a [&'a Tensor], tensor1: &'a [&'a Tensor],
            tensor2: &'a [&'a Tensor], value: Scalar) -> Vec<Tensor>;
        value(value: impl Into<Scalar>) { value = value.into() }
    }

    crate::call::builder! {
        ForeachAddcmulInPlaceCall = Tensor::foreach_addcmul_, (
            self_: &'a [&'a Tensor], tensor1: &'a [&'a Tensor], tensor2: &'a [&'a Tensor],
            value: Scalar) -> ();
        value(value: impl Into<Scalar>) { value = value.into() }
    }

    crate::call::builder! {
        ForeachAddcdivCall = Tensor::foreach_addcdiv, (
            self_: &'a [&'a Tensor], tensor1: &'a [&'a Tensor],
            tensor2: &'a [&'a Tensor], value: Scalar) -> Vec<Tensor>;
        value(value: impl Into<Scalar>) { value = value.into() }
    }

    crate::call::builder! {
        ForeachAddcdivInPlaceCall = Tensor::foreach_addcdiv_, (
            self_: &'a [&'a Tensor], tensor1: &'a [&'a Tensor], tensor2: &'a [&'a Tensor],
            value: Scalar) -> ();
        value(value: impl Into<Scalar>) { value = value.into() }
    }

    crate::call::builder! {
        ForeachNormCall = Tensor::foreach_norm, (
            self_: &'a [&'a Tensor], ord: Scalar, dtype: Option<DType>) -> Vec<Tensor>;
        ord(value: impl Into<Scalar>) { ord = value.into() }
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        ForeachCopyInPlaceCall = Tensor::foreach_copy_, (
            self_: &'a [&'a Tensor], src: &'a [&'a Tensor], non_blocking: bool) -> ();
        non_blocking(value: bool) { non_blocking = value }
    }

    crate::call::builder! {
        FusedAdamInPlaceCall = Tensor::fused_adam_, (
            self_: &'a [&'a Tensor], grads: &'a [&'a Tensor], exp_avgs: &'a [&'a Tensor],
            exp_avg_sqs: &'a [&'a Tensor], max_exp_avg_sqs: &'a [&'a Tensor],
            state_steps: &'a [&'a Tensor], lr: f64, beta1: f64, beta2: f64,
            weight_decay: f64, eps: f64, amsgrad: bool, maximize: bool,
            grad_scale: Option<&'a Tensor>, found_inf: Option<&'a Tensor>) -> ();
        grad_scale(value: &'a Tensor) { grad_scale = Some(value) }
        found_inf(value: &'a Tensor) { found_inf = Some(value) }
    }

    crate::call::builder! {
        FusedAdamwInPlaceCall = Tensor::fused_adamw_, (
            self_: &'a [&'a Tensor], grads: &'a [&'a Tensor], exp_avgs: &'a [&'a Tensor],
            exp_avg_sqs: &'a [&'a Tensor], max_exp_avg_sqs: &'a [&'a Tensor],
            state_steps: &'a [&'a Tensor], lr: f64, beta1: f64, beta2: f64,
            weight_decay: f64, eps: f64, amsgrad: bool, maximize: bool,
            grad_scale: Option<&'a Tensor>, found_inf: Option<&'a Tensor>) -> ();
        grad_scale(value: &'a Tensor) { grad_scale = Some(value) }
        found_inf(value: &'a Tensor) { found_inf = Some(value) }
    }

    crate::call::builder! {
        AdamStepInPlaceCall = Tensor::adam_step_, (
            self_: &'a Tensor, grad: &'a Tensor, exp_avg: &'a Tensor, exp_avg_sq: &'a Tensor,
            lr: f64, step: i64, beta1: f64, beta2: f64, eps: f64, weight_decay: f64,
            decoupled_weight_decay: bool) -> ();
        beta1(value: f64) { beta1 = value }
        beta2(value: f64) { beta2 = value }
        eps(value: f64) { eps = value }
        weight_decay(value: f64) { weight_decay = value }
        decoupled_weight_decay(value: bool) { decoupled_weight_decay = value }
    }

    crate::call::builder! {
        AdamStepBatchedInPlaceCall = Tensor::adam_step_batched_, (
            self_: &'a [&'a Tensor], grads: &'a [&'a Tensor], exp_avgs: &'a [&'a Tensor],
            exp_avg_sqs: &'a [&'a Tensor], lrs: &'a [f64], step: i64, beta1: f64, beta2: f64,
            eps: f64, weight_decay: f64, decoupled_weight_decay: bool) -> ();
        beta1(value: f64) { beta1 = value }
        beta2(value: f64) { beta2 = value }
        eps(value: f64) { eps = value }
        weight_decay(value: f64) { weight_decay = value }
        decoupled_weight_decay(value: bool) { decoupled_weight_decay = value }
    }
}
