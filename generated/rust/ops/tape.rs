// Generated from the registry. Do not edit.
use super::*;

impl Tape {
    /// Its dtype, its numbers of inputs and outputs, and how many values it computes.
    #[inline]
    pub fn describe(&self) -> Result<(DType, i64, i64, i64)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        let mut out3 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_describe(
                self.raw(), out0.slot(), out1.slot(), out2.slot(), out3.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?, out3.take()?))
        }
    }

    /// The outputs. Autograd flows through this, and through the five functions that follow.
    #[inline]
    pub fn forward(&self, x: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_forward(self.raw(), x.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The values and the gradients of a tape with one output.
    #[inline]
    pub fn gradient(&self, x: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_gradient(
                self.raw(), x.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The outputs, and the Jacobian times each direction `v`.
    #[inline]
    pub fn jvp(&self, x: &Tensor, v: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_jvp(
                self.raw(), x.raw(), v.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The outputs, and each row of weights `w` times the Jacobian.
    #[inline]
    pub fn vjp(&self, x: &Tensor, w: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_vjp(
                self.raw(), x.raw(), w.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The gradients of a tape with one output, and the Hessian times each direction `v`.
    #[inline]
    pub fn hvp(&self, x: &Tensor, v: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_hvp(
                self.raw(), x.raw(), v.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The first 1 to 16 coefficients of f(x + t v) in t, as [terms, batch, outputs].
    #[inline]
    pub fn taylor(&self, x: &Tensor, v: &Tensor, terms: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_taylor(
                self.raw(), x.raw(), v.raw(), terms.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// At one point, the outputs, and the Jacobian's entries in the order of its pattern.
    #[inline]
    pub fn sparse_jacobian(&self, x: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_sparse_jacobian(
                self.raw(), x.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// At one point, the value, the gradient, and the Hessian's entries in the order of its
    /// pattern.
    #[inline]
    pub fn sparse_hessian(&self, x: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_sparse_hessian(
                self.raw(), x.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The rows and the columns of the entries that can be other than zero, sorted by row and then
    /// by column, and a colour for each column. Columns of one colour share no row.
    #[inline]
    pub fn jacobian_pattern(&self) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_jacobian_pattern(
                self.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The same for the whole symmetric Hessian.
    #[inline]
    pub fn hessian_pattern(&self) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_hessian_pattern(
                self.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The tape in its saved format, as uint8.
    #[inline]
    pub fn to_bytes(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_to_bytes(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The tape that `tape_to_bytes` saved. Anything else is refused.
    #[inline]
    pub fn from_bytes(data: &Tensor) -> Result<Tape> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_from_bytes(data.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same, from a file.
    #[inline]
    pub fn load(path: &str) -> Result<Tape> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_load(path.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }
}

impl TapeBuilder {
    /// Starts a float32 or float64 tape whose points have this shape. Its values are numbered, and
    /// the first n are the inputs.
    #[inline]
    pub fn new(dtype: DType, shape: &[i64]) -> Result<TapeBuilder> {
        sys::LIBRARY.start()?;
        let shape = Numbers(Some(shape));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_new(
                dtype.raw(), shape.as_ptr(), shape.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of a value that is this constant, rounded to the tape's dtype.
    #[inline]
    pub fn constant(&self, value: f64) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_constant(
                self.raw(), value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of the operation's result. Equal expressions share one.
    #[inline]
    pub fn apply(&self, opcode: Opcode, operands: &[i64]) -> Result<i64> {
        sys::LIBRARY.start()?;
        let operands = Numbers(Some(operands));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_apply(
                self.raw(), opcode.raw(), operands.as_ptr(), operands.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The tape that gives these values. A scalar one has one output, and its results no axis for
    /// it.
    #[inline]
    pub fn finish(&self, outputs: &[i64], is_scalar: bool) -> Result<Tape> {
        sys::LIBRARY.start()?;
        let outputs = Numbers(Some(outputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_finish(
                self.raw(), outputs.as_ptr(), outputs.len(), is_scalar.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `finish` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn finish_with<'a>(&'a self, outputs: &'a [i64]) -> TapeBuilderFinishCall<'a> {
        TapeBuilderFinishCall::new(self, outputs, false)
    }
}

impl Tensor {
    #[doc(hidden)]
    #[inline]
    pub fn tape_builder_new(dtype: DType, shape: &[i64]) -> Result<TapeBuilder> {
        sys::LIBRARY.start()?;
        let shape = Numbers(Some(shape));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_new(
                dtype.raw(), shape.as_ptr(), shape.len(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_builder_constant(builder: &TapeBuilder, value: f64) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_constant(
                builder.raw(), value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_builder_apply(
        builder: &TapeBuilder, opcode: Opcode, operands: &[i64]) -> Result<i64> {
        sys::LIBRARY.start()?;
        let operands = Numbers(Some(operands));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_apply(
                builder.raw(), opcode.raw(), operands.as_ptr(), operands.len(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_builder_finish(
        builder: &TapeBuilder, outputs: &[i64], is_scalar: bool) -> Result<Tape> {
        sys::LIBRARY.start()?;
        let outputs = Numbers(Some(outputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_finish(
                builder.raw(), outputs.as_ptr(), outputs.len(), is_scalar.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_describe(recording: &Tape) -> Result<(DType, i64, i64, i64)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        let mut out3 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_describe(
                recording.raw(), out0.slot(), out1.slot(), out2.slot(), out3.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?, out3.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_forward(recording: &Tape, x: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_forward(recording.raw(), x.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_gradient(recording: &Tape, x: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_gradient(
                recording.raw(), x.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_jvp(recording: &Tape, x: &Tensor, v: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_jvp(
                recording.raw(), x.raw(), v.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_vjp(recording: &Tape, x: &Tensor, w: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_vjp(
                recording.raw(), x.raw(), w.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_hvp(recording: &Tape, x: &Tensor, v: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_hvp(
                recording.raw(), x.raw(), v.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_taylor(recording: &Tape, x: &Tensor, v: &Tensor, terms: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_taylor(
                recording.raw(), x.raw(), v.raw(), terms.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_sparse_jacobian(recording: &Tape, x: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_sparse_jacobian(
                recording.raw(), x.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_sparse_hessian(recording: &Tape, x: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_sparse_hessian(
                recording.raw(), x.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_jacobian_pattern(recording: &Tape) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_jacobian_pattern(
                recording.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_hessian_pattern(recording: &Tape) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_hessian_pattern(
                recording.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_to_bytes(recording: &Tape) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_to_bytes(recording.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_from_bytes(data: &Tensor) -> Result<Tape> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_from_bytes(data.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_load(path: &str) -> Result<Tape> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_load(path.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        TapeBuilderFinishCall = TapeBuilder::finish, (
            builder: &'a TapeBuilder, outputs: &'a [i64], is_scalar: bool) -> Tape;
        is_scalar(value: bool) { is_scalar = value }
    }
}
