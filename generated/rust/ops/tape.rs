// Generated from the registry. Do not edit.
use super::*;

impl Tape {
    /// Its dtype, its numbers of differentiated inputs and of outputs, and how many values it
    /// computes.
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

    /// How many arguments the recorded function has, the first included.
    #[inline]
    pub fn argument_count(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_argument_count(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The shape of one, which is valid until `recording` is freed.
    #[inline]
    pub fn argument_shape(&self, argument: i64) -> Result<Vec<i64>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_argument_shape(
                self.raw(), argument.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The numbers of the differentiated arguments, which are valid until `recording` is freed.
    #[inline]
    pub fn wrt(&self) -> Result<Vec<i64>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_wrt(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same function, differentiated in these arguments instead of the first. Several count as
    /// one vector, in the order given. Nothing is recorded or derived a second time.
    #[inline]
    pub fn with_respect_to(&self, arguments: &[i64]) -> Result<Tape> {
        sys::LIBRARY.start()?;
        let arguments = Numbers(Some(arguments));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_with_respect_to(
                self.raw(), arguments.as_ptr(), arguments.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same tape with a value, or a batch of them, for each argument after the first. It keeps
    /// the tensors and reads them at each call, so it sees what is written to them in between.
    #[inline]
    pub fn bind(&self, parameters: &[&Tensor]) -> Result<Tape> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_bind(
                self.raw(), parameters.as_ptr(), parameters.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The outputs. Autograd flows through this, and through every derivative.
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

    /// The outputs, and the dense Jacobians, as [batch, outputs, n].
    #[inline]
    pub fn jacobian(&self, x: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_jacobian(
                self.raw(), x.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The values, the gradients and the dense, exactly symmetric Hessians, as [batch, n, n]. They
    /// are those of the only output, or of the sum of the outputs times their `weights`.
    #[inline]
    pub fn hessian(
        &self, x: &Tensor, weights: Option<&Tensor>) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_hessian(
                self.raw(), x.raw(), weights.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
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

    /// The same for the sum of the outputs times their `weights`. One pattern serves all weights.
    #[inline]
    pub fn sparse_weighted_hessian(
        &self, x: &Tensor, weights: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_sparse_weighted_hessian(
                self.raw(), x.raw(), weights.raw(), out0.slot(), out1.slot(), out2.slot()))?;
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

    /// The same for the whole symmetric Hessian, of any weighted sum of the outputs.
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

    /// The tape in its saved format, as uint8. One with bound values is refused.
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

    /// `hessian` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn hessian_with<'a>(&'a self, x: &'a Tensor) -> TapeHessianCall<'a> {
        TapeHessianCall::new(self, x, None)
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

    /// Adds an argument of this shape. Its elements are the values from this number on.
    #[inline]
    pub fn argument(&self, shape: &[i64]) -> Result<i64> {
        sys::LIBRARY.start()?;
        let shape = Numbers(Some(shape));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_argument(
                self.raw(), shape.as_ptr(), shape.len(), out0.slot()))?;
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

    /// Records what a call of another tape computes, in the builder's dtype. The tensors have the
    /// shapes of that call, but hold the numbers of values, as int64. `along` is the direction or
    /// the weights, and only `taylor` reads `terms`. Values that are bound to the tape are not
    /// used.
    #[inline]
    pub fn call(
        &self, recording: &Tape, mode: TapeMode, x: &Tensor,
        along: Option<&Tensor>, parameters: &[&Tensor], terms: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_call(
                self.raw(), recording.raw(), mode.raw(), x.raw(), along.raw(),
                parameters.as_ptr(), parameters.len(), terms.raw(), out0.slot()))?;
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

    /// `call` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn call_with<'a>(
        &'a self, recording: &'a Tape, mode: TapeMode, x: &'a Tensor) -> TapeBuilderCallCall<'a> {
        TapeBuilderCallCall::new(self, recording, mode, x, None, &[], 1)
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
    pub fn tape_builder_argument(builder: &TapeBuilder, shape: &[i64]) -> Result<i64> {
        sys::LIBRARY.start()?;
        let shape = Numbers(Some(shape));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_argument(
                builder.raw(), shape.as_ptr(), shape.len(), out0.slot()))?;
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
    pub fn tape_builder_call(
        builder: &TapeBuilder, recording: &Tape, mode: TapeMode,
        x: &Tensor, along: Option<&Tensor>, parameters: &[&Tensor],
        terms: i64) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_builder_call(
                builder.raw(), recording.raw(), mode.raw(), x.raw(), along.raw(),
                parameters.as_ptr(), parameters.len(), terms.raw(), out0.slot()))?;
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
    pub fn tape_argument_count(recording: &Tape) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_argument_count(recording.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_argument_shape(recording: &Tape, argument: i64) -> Result<Vec<i64>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_argument_shape(
                recording.raw(), argument.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_wrt(recording: &Tape) -> Result<Vec<i64>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_wrt(recording.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_with_respect_to(recording: &Tape, arguments: &[i64]) -> Result<Tape> {
        sys::LIBRARY.start()?;
        let arguments = Numbers(Some(arguments));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_with_respect_to(
                recording.raw(), arguments.as_ptr(), arguments.len(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_bind(recording: &Tape, parameters: &[&Tensor]) -> Result<Tape> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_bind(
                recording.raw(), parameters.as_ptr(), parameters.len(), out0.slot()))?;
            out0.take()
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
    pub fn tape_jacobian(recording: &Tape, x: &Tensor) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_jacobian(
                recording.raw(), x.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn tape_hessian(
        recording: &Tape, x: &Tensor,
        weights: Option<&Tensor>) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_hessian(
                recording.raw(), x.raw(), weights.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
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
    pub fn tape_sparse_weighted_hessian(
        recording: &Tape, x: &Tensor, weights: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tape_sparse_weighted_hessian(
                recording.raw(), x.raw(), weights.raw(), out0.slot(), out1.slot(), out2.slot()))?;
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
        TapeBuilderCallCall = TapeBuilder::call, (
            builder: &'a TapeBuilder, recording: &'a Tape, mode: TapeMode,
            x: &'a Tensor, along: Option<&'a Tensor>, parameters: &'a [&'a Tensor],
            terms: i64) -> Vec<Tensor>;
        along(value: &'a Tensor) { along = Some(value) }
        parameters(value: &'a [&'a Tensor]) { parameters = value }
        terms(value: i64) { terms = value }
    }

    crate::call::builder! {
        TapeBuilderFinishCall = TapeBuilder::finish, (
            builder: &'a TapeBuilder, outputs: &'a [i64], is_scalar: bool) -> Tape;
        is_scalar(value: bool) { is_scalar = value }
    }

    crate::call::builder! {
        TapeHessianCall = Tape::hessian, (
            recording: &'a Tape, x: &'a Tensor,
            weights: Option<&'a Tensor>) -> (Tensor, Tensor, Tensor);
        weights(value: &'a Tensor) { weights = Some(value) }
    }
}
