// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Runs the recurrence over inputs of the shape [B, T, C] or [B, T, H, N], or [B, C] for one
    /// step, and updates `state`. `w` is the decay's logit, and `w0` is added to it. Either may be
    /// float32 beside 16-bit inputs. A float16 state needs `elapsed_t`, the steps that each
    /// sequence has taken before this call.
    #[inline]
    pub fn rwkv7_wkv(
        r: &Tensor, w: &Tensor, k: &Tensor, v: &Tensor, a: &Tensor, b: &Tensor,
        state: &Tensor, w0: Option<&Tensor>, elapsed_t: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rwkv7_wkv(
                r.raw(), w.raw(), k.raw(), v.raw(), a.raw(), b.raw(), state.raw(), w0.raw(),
                elapsed_t.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same with a [B, T] `mask`. A step where it is false leaves the state alone and gives
    /// zeros, whatever its inputs hold.
    #[inline]
    pub fn rwkv7_wkv_masked(
        r: &Tensor, w: &Tensor, k: &Tensor, v: &Tensor, a: &Tensor, b: &Tensor,
        state: &Tensor, mask: Option<&Tensor>, w0: Option<&Tensor>,
        elapsed_t: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rwkv7_wkv_masked(
                r.raw(), w.raw(), k.raw(), v.raw(), a.raw(), b.raw(), state.raw(), mask.raw(),
                w0.raw(), elapsed_t.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same as `wkv`, but it leaves `state` alone, and gradients flow through it.
    #[inline]
    pub fn rwkv7_wkv_differentiable(
        r: &Tensor, w: &Tensor, k: &Tensor, v: &Tensor, a: &Tensor,
        b: &Tensor, state: &Tensor, w0: Option<&Tensor>,
        elapsed_t: Option<&Tensor>) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rwkv7_wkv_differentiable(
                r.raw(), w.raw(), k.raw(), v.raw(), a.raw(), b.raw(), state.raw(), w0.raw(),
                elapsed_t.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The same with a `mask`, as `wkv` takes it. A step that it drops has gradients of zero.
    #[inline]
    pub fn rwkv7_wkv_differentiable_masked(
        r: &Tensor, w: &Tensor, k: &Tensor, v: &Tensor, a: &Tensor,
        b: &Tensor, state: &Tensor, mask: Option<&Tensor>,
        w0: Option<&Tensor>, elapsed_t: Option<&Tensor>) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rwkv7_wkv_differentiable_masked(
                r.raw(), w.raw(), k.raw(), v.raw(), a.raw(), b.raw(), state.raw(), mask.raw(),
                w0.raw(), elapsed_t.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The gradients of `wkv_differentiable`. It runs the recurrence again, and keeps no state for
    /// each step.
    #[inline]
    pub fn rwkv7_wkv_backward(
        grad_y: &Tensor,
        grad_new_state: &Tensor,
        r: &Tensor,
        w: &Tensor,
        k: &Tensor,
        v: &Tensor,
        a: &Tensor,
        b: &Tensor,
        state: &Tensor,
        w0: Option<&Tensor>,
        elapsed_t: Option<&Tensor>) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        let mut out3 = Output::new();
        let mut out4 = Output::new();
        let mut out5 = Output::new();
        let mut out6 = Output::new();
        let mut out7 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rwkv7_wkv_backward(
                grad_y.raw(), grad_new_state.raw(), r.raw(), w.raw(), k.raw(), v.raw(), a.raw(),
                b.raw(), state.raw(), w0.raw(), elapsed_t.raw(), out0.slot(), out1.slot(),
                out2.slot(), out3.slot(), out4.slot(), out5.slot(), out6.slot(), out7.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?, out3.take()?, out4.take()?, out5.take()?, out6.take()?, out7.take()?))
        }
    }

    /// The same with a `mask`.
    #[inline]
    pub fn rwkv7_wkv_backward_masked(
        grad_y: &Tensor,
        grad_new_state: &Tensor,
        r: &Tensor,
        w: &Tensor,
        k: &Tensor,
        v: &Tensor,
        a: &Tensor,
        b: &Tensor,
        state: &Tensor,
        w0: Option<&Tensor>,
        elapsed_t: Option<&Tensor>,
        mask: Option<&Tensor>) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        let mut out3 = Output::new();
        let mut out4 = Output::new();
        let mut out5 = Output::new();
        let mut out6 = Output::new();
        let mut out7 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rwkv7_wkv_backward_masked(
                grad_y.raw(), grad_new_state.raw(), r.raw(), w.raw(), k.raw(), v.raw(), a.raw(),
                b.raw(), state.raw(), w0.raw(), elapsed_t.raw(), mask.raw(), out0.slot(),
                out1.slot(), out2.slot(), out3.slot(), out4.slot(), out5.slot(), out6.slot(),
                out7.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?, out3.take()?, out4.take()?, out5.take()?, out6.take()?, out7.take()?))
        }
    }

    /// `wkv` with the arguments of Albatross's operator: the sizes are given, and so is `y`.
    /// `elapsed_t` is read only for a float16 state.
    #[inline]
    pub fn rwkv7_wkv_seq(
        B: i64, T: i64, C: i64, H: i64, state: &Tensor, r: &Tensor, w: &Tensor,
        k: &Tensor, v: &Tensor, a: &Tensor, b: &Tensor, y: &Tensor,
        elapsed_t: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_rwkv7_wkv_seq(
                B.raw(), T.raw(), C.raw(), H.raw(), state.raw(), r.raw(), w.raw(), k.raw(),
                v.raw(), a.raw(), b.raw(), y.raw(), elapsed_t.raw()))
        }
    }

    /// The same as `wkv_seq`, with the bias `w0`.
    #[inline]
    pub fn rwkv7_wkv_seq_w0(
        B: i64, T: i64, C: i64, H: i64, state: &Tensor, r: &Tensor, w: &Tensor,
        w0: &Tensor, k: &Tensor, v: &Tensor, a: &Tensor, b: &Tensor, y: &Tensor,
        elapsed_t: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_rwkv7_wkv_seq_w0(
                B.raw(), T.raw(), C.raw(), H.raw(), state.raw(), r.raw(), w.raw(), w0.raw(),
                k.raw(), v.raw(), a.raw(), b.raw(), y.raw(), elapsed_t.raw()))
        }
    }

    /// The same as `wkv_seq`, for one step.
    #[inline]
    pub fn rwkv7_wkv_one(
        B: i64, C: i64, H: i64, state: &Tensor, r: &Tensor, w: &Tensor, k: &Tensor,
        v: &Tensor, a: &Tensor, b: &Tensor, y: &Tensor, elapsed_t: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_rwkv7_wkv_one(
                B.raw(), C.raw(), H.raw(), state.raw(), r.raw(), w.raw(), k.raw(), v.raw(),
                a.raw(), b.raw(), y.raw(), elapsed_t.raw()))
        }
    }

    /// The same as `wkv_one`, with the bias `w0`.
    #[inline]
    pub fn rwkv7_wkv_one_w0(
        B: i64, C: i64, H: i64, state: &Tensor, r: &Tensor, w: &Tensor, w0: &Tensor,
        k: &Tensor, v: &Tensor, a: &Tensor, b: &Tensor, y: &Tensor,
        elapsed_t: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_rwkv7_wkv_one_w0(
                B.raw(), C.raw(), H.raw(), state.raw(), r.raw(), w.raw(), w0.raw(), k.raw(),
                v.raw(), a.raw(), b.raw(), y.raw(), elapsed_t.raw()))
        }
    }

    /// `rwkv7_wkv` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rwkv7_wkv_with<'a>(
        r: &'a Tensor, w: &'a Tensor, k: &'a Tensor, v: &'a Tensor,
        a: &'a Tensor, b: &'a Tensor, state: &'a Tensor) -> Rwkv7WkvCall<'a> {
        Rwkv7WkvCall::new(r, w, k, v, a, b, state, None, None)
    }

    /// `rwkv7_wkv_masked` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rwkv7_wkv_masked_with<'a>(
        r: &'a Tensor, w: &'a Tensor, k: &'a Tensor, v: &'a Tensor,
        a: &'a Tensor, b: &'a Tensor, state: &'a Tensor,
        mask: Option<&'a Tensor>) -> Rwkv7WkvMaskedCall<'a> {
        Rwkv7WkvMaskedCall::new(r, w, k, v, a, b, state, mask, None, None)
    }

    /// `rwkv7_wkv_differentiable` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rwkv7_wkv_differentiable_with<'a>(
        r: &'a Tensor, w: &'a Tensor, k: &'a Tensor,
        v: &'a Tensor, a: &'a Tensor, b: &'a Tensor,
        state: &'a Tensor) -> Rwkv7WkvDifferentiableCall<'a> {
        Rwkv7WkvDifferentiableCall::new(r, w, k, v, a, b, state, None, None)
    }

    /// `rwkv7_wkv_differentiable_masked` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rwkv7_wkv_differentiable_masked_with<'a>(
        r: &'a Tensor, w: &'a Tensor, k: &'a Tensor,
        v: &'a Tensor, a: &'a Tensor, b: &'a Tensor,
        state: &'a Tensor, mask: Option<&'a Tensor>) -> Rwkv7WkvDifferentiableMaskedCall<'a> {
        Rwkv7WkvDifferentiableMaskedCall::new(r, w, k, v, a, b, state, mask, None, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        Rwkv7WkvCall = Tensor::rwkv7_wkv, (
            r: &'a Tensor, w: &'a Tensor, k: &'a Tensor, v: &'a Tensor, a: &'a Tensor,
            b: &'a Tensor, state: &'a Tensor, w0: Option<&'a Tensor>,
            elapsed_t: Option<&'a Tensor>) -> Tensor;
        w0(value: &'a Tensor) { w0 = Some(value) }
        elapsed_t(value: &'a Tensor) { elapsed_t = Some(value) }
    }

    crate::call::builder! {
        Rwkv7WkvMaskedCall = Tensor::rwkv7_wkv_masked, (
            r: &'a Tensor, w: &'a Tensor, k: &'a Tensor, v: &'a Tensor, a: &'a Tensor,
            b: &'a Tensor, state: &'a Tensor, mask: Option<&'a Tensor>,
            w0: Option<&'a Tensor>, elapsed_t: Option<&'a Tensor>) -> Tensor;
        w0(value: &'a Tensor) { w0 = Some(value) }
        elapsed_t(value: &'a Tensor) { elapsed_t = Some(value) }
    }

    crate::call::builder! {
        Rwkv7WkvDifferentiableCall = Tensor::rwkv7_wkv_differentiable, (
            r: &'a Tensor, w: &'a Tensor, k: &'a Tensor, v: &'a Tensor,
            a: &'a Tensor, b: &'a Tensor, state: &'a Tensor,
            w0: Option<&'a Tensor>, elapsed_t: Option<&'a Tensor>) -> (Tensor, Tensor);
        w0(value: &'a Tensor) { w0 = Some(value) }
        elapsed_t(value: &'a Tensor) { elapsed_t = Some(value) }
    }

    crate::call::builder! {
        Rwkv7WkvDifferentiableMaskedCall = Tensor::rwkv7_wkv_differentiable_masked, (
            r: &'a Tensor, w: &'a Tensor, k: &'a Tensor, v: &'a Tensor,
            a: &'a Tensor, b: &'a Tensor, state: &'a Tensor,
            mask: Option<&'a Tensor>, w0: Option<&'a Tensor>,
            elapsed_t: Option<&'a Tensor>) -> (Tensor, Tensor);
        w0(value: &'a Tensor) { w0 = Some(value) }
        elapsed_t(value: &'a Tensor) { elapsed_t = Some(value) }
    }
}
