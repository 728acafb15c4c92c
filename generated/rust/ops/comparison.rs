// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Whether the input equals `other`.
    #[inline]
    pub fn eq(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_eq(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `eq`. Whether the input equals `other`.
    #[inline]
    pub fn eq_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_eq_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `eq` into `out`, with no gradient.
    #[inline]
    pub fn eq_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_eq_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Whether the input equals `other`.
    #[inline]
    pub fn eq_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_eq_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `eq`. Whether the input equals `other`.
    #[inline]
    pub fn eq_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_eq_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// Whether the input differs from `other`.
    #[inline]
    pub fn ne(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ne(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `ne`. Whether the input differs from `other`.
    #[inline]
    pub fn ne_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_ne_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `ne` into `out`, with no gradient.
    #[inline]
    pub fn ne_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_ne_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Whether the input differs from `other`.
    #[inline]
    pub fn ne_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ne_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `ne`. Whether the input differs from `other`.
    #[inline]
    pub fn ne_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_ne_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// Whether the input is less than `other`.
    #[inline]
    pub fn lt(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lt(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `lt`. Whether the input is less than `other`.
    #[inline]
    pub fn lt_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_lt_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `lt` into `out`, with no gradient.
    #[inline]
    pub fn lt_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_lt_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Whether the input is less than `other`.
    #[inline]
    pub fn lt_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lt_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `lt`. Whether the input is less than `other`.
    #[inline]
    pub fn lt_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_lt_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// Whether the input is at most `other`.
    #[inline]
    pub fn le(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_le(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `le`. Whether the input is at most `other`.
    #[inline]
    pub fn le_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_le_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `le` into `out`, with no gradient.
    #[inline]
    pub fn le_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_le_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Whether the input is at most `other`.
    #[inline]
    pub fn le_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_le_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `le`. Whether the input is at most `other`.
    #[inline]
    pub fn le_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_le_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// Whether the input is greater than `other`.
    #[inline]
    pub fn gt(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gt(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `gt`. Whether the input is greater than `other`.
    #[inline]
    pub fn gt_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_gt_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `gt` into `out`, with no gradient.
    #[inline]
    pub fn gt_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_gt_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Whether the input is greater than `other`.
    #[inline]
    pub fn gt_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gt_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `gt`. Whether the input is greater than `other`.
    #[inline]
    pub fn gt_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_gt_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// Whether the input is at least `other`.
    #[inline]
    pub fn ge(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ge(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `ge`. Whether the input is at least `other`.
    #[inline]
    pub fn ge_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_ge_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `ge` into `out`, with no gradient.
    #[inline]
    pub fn ge_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_ge_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Whether the input is at least `other`.
    #[inline]
    pub fn ge_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_ge_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `ge`. Whether the input is at least `other`.
    #[inline]
    pub fn ge_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_ge_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// Whether two tensors have the same shape and elements.
    #[inline]
    pub fn equal(&self, other: &Tensor) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_equal(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether each element is within `atol + rtol * abs(other)` of `other`.
    #[inline]
    pub fn isclose(&self, other: &Tensor, rtol: f64, atol: f64, equal_nan: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_isclose(
                self.raw(), other.raw(), rtol.raw(), atol.raw(), equal_nan.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether every element is within `atol + rtol * abs(other)` of `other`.
    #[inline]
    pub fn allclose(&self, other: &Tensor, rtol: f64, atol: f64, equal_nan: bool) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_allclose(
                self.raw(), other.raw(), rtol.raw(), atol.raw(), equal_nan.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether each element is NaN.
    #[inline]
    pub fn isnan(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_isnan(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether each element is infinite.
    #[inline]
    pub fn isinf(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_isinf(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether each element is positive infinity.
    #[inline]
    pub fn isposinf(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_isposinf(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `isposinf` into `out`, with no gradient.
    #[inline]
    pub fn isposinf_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_isposinf_out(self.raw(), out.raw()))
        }
    }

    /// Whether each element is negative infinity.
    #[inline]
    pub fn isneginf(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_isneginf(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `isneginf` into `out`, with no gradient.
    #[inline]
    pub fn isneginf_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_isneginf_out(self.raw(), out.raw()))
        }
    }

    /// Whether each element is neither infinite nor NaN.
    #[inline]
    pub fn isfinite(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_isfinite(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether each element has no imaginary part.
    #[inline]
    pub fn isreal(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_isreal(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether each element occurs among the test elements.
    #[inline]
    pub fn isin(
        elements: &Tensor, test_elements: &Tensor, assume_unique: bool,
        invert: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_isin(
                elements.raw(), test_elements.raw(), assume_unique.raw(), invert.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Whether each element occurs among the test elements.
    #[inline]
    pub fn isin_scalar(
        elements: &Tensor, test_element: impl Into<Scalar>, assume_unique: bool,
        invert: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_isin_scalar(
                elements.raw(), test_element.into().raw(), assume_unique.raw(), invert.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Whether each element occurs among the test elements.
    #[inline]
    pub fn isin_scalar_tensor(
        element: impl Into<Scalar>, test_elements: &Tensor, assume_unique: bool,
        invert: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_isin_scalar_tensor(
                element.into().raw(), test_elements.raw(), assume_unique.raw(), invert.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the only element is not zero.
    #[inline]
    pub fn is_nonzero(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_is_nonzero(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether both elements are non-zero.
    #[inline]
    pub fn logical_and(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logical_and(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `logical_and`. Whether both elements are non-zero.
    #[inline]
    pub fn logical_and_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_logical_and_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `logical_and` into `out`, with no gradient.
    #[inline]
    pub fn logical_and_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_logical_and_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Whether either element is non-zero.
    #[inline]
    pub fn logical_or(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logical_or(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `logical_or`. Whether either element is non-zero.
    #[inline]
    pub fn logical_or_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_logical_or_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `logical_or` into `out`, with no gradient.
    #[inline]
    pub fn logical_or_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_logical_or_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Whether exactly one of the two elements is non-zero.
    #[inline]
    pub fn logical_xor(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logical_xor(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `logical_xor`. Whether exactly one of the two elements is non-zero.
    #[inline]
    pub fn logical_xor_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_logical_xor_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `logical_xor` into `out`, with no gradient.
    #[inline]
    pub fn logical_xor_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_logical_xor_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// Whether each element is zero.
    #[inline]
    pub fn logical_not(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_logical_not(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `logical_not`. Whether each element is zero.
    #[inline]
    pub fn logical_not_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_logical_not_(self.raw()))
        }
    }

    /// Writes the result of `logical_not` into `out`, with no gradient.
    #[inline]
    pub fn logical_not_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_logical_not_out(self.raw(), out.raw()))
        }
    }

    /// The bits that are set in both operands.
    #[inline]
    pub fn bitwise_and(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_and(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_and`. The bits that are set in both operands.
    #[inline]
    pub fn bitwise_and_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_and_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `bitwise_and` into `out`, with no gradient.
    #[inline]
    pub fn bitwise_and_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_and_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The bits that are set in both operands.
    #[inline]
    pub fn bitwise_and_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_and_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_and`. The bits that are set in both operands.
    #[inline]
    pub fn bitwise_and_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_and_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// The bits that are set in both operands.
    #[inline]
    pub fn bitwise_and_scalar_tensor(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_and_scalar_tensor(
                self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The bits that are set in either operand.
    #[inline]
    pub fn bitwise_or(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_or(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_or`. The bits that are set in either operand.
    #[inline]
    pub fn bitwise_or_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_or_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `bitwise_or` into `out`, with no gradient.
    #[inline]
    pub fn bitwise_or_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_or_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The bits that are set in either operand.
    #[inline]
    pub fn bitwise_or_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_or_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_or`. The bits that are set in either operand.
    #[inline]
    pub fn bitwise_or_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_or_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// The bits that are set in either operand.
    #[inline]
    pub fn bitwise_or_scalar_tensor(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_or_scalar_tensor(
                self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The bits that are set in exactly one operand.
    #[inline]
    pub fn bitwise_xor(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_xor(self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_xor`. The bits that are set in exactly one operand.
    #[inline]
    pub fn bitwise_xor_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_xor_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `bitwise_xor` into `out`, with no gradient.
    #[inline]
    pub fn bitwise_xor_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_xor_out(self.raw(), other.raw(), out.raw()))
        }
    }

    /// The bits that are set in exactly one operand.
    #[inline]
    pub fn bitwise_xor_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_xor_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_xor`. The bits that are set in exactly one operand.
    #[inline]
    pub fn bitwise_xor_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_xor_scalar_(self.raw(), other.into().raw()))
        }
    }

    /// The bits that are set in exactly one operand.
    #[inline]
    pub fn bitwise_xor_scalar_tensor(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_xor_scalar_tensor(
                self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Flips every bit, or negates a boolean.
    #[inline]
    pub fn bitwise_not(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_not(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_not`. Flips every bit, or negates a boolean.
    #[inline]
    pub fn bitwise_not_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_not_(self.raw()))
        }
    }

    /// Writes the result of `bitwise_not` into `out`, with no gradient.
    #[inline]
    pub fn bitwise_not_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_not_out(self.raw(), out.raw()))
        }
    }

    /// Shifts the bits left by `other` places.
    #[inline]
    pub fn bitwise_left_shift(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_left_shift(
                self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places.
    #[inline]
    pub fn bitwise_left_shift_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_left_shift_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `bitwise_left_shift` into `out`, with no gradient.
    #[inline]
    pub fn bitwise_left_shift_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_left_shift_out(
                self.raw(), other.raw(), out.raw()))
        }
    }

    /// Shifts the bits left by `other` places.
    #[inline]
    pub fn bitwise_left_shift_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_left_shift_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places.
    #[inline]
    pub fn bitwise_left_shift_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_left_shift_scalar_(
                self.raw(), other.into().raw()))
        }
    }

    /// Shifts the bits left by `other` places.
    #[inline]
    pub fn bitwise_left_shift_scalar_tensor(
        self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_left_shift_scalar_tensor(
                self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Shifts the bits right by `other` places, keeping the sign.
    #[inline]
    pub fn bitwise_right_shift(&self, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_right_shift(
                self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping
    /// the sign.
    #[inline]
    pub fn bitwise_right_shift_(&self, other: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_right_shift_(self.raw(), other.raw()))
        }
    }

    /// Writes the result of `bitwise_right_shift` into `out`, with no gradient.
    #[inline]
    pub fn bitwise_right_shift_out(&self, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_right_shift_out(
                self.raw(), other.raw(), out.raw()))
        }
    }

    /// Shifts the bits right by `other` places, keeping the sign.
    #[inline]
    pub fn bitwise_right_shift_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_right_shift_scalar(
                self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping
    /// the sign.
    #[inline]
    pub fn bitwise_right_shift_scalar_(&self, other: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bitwise_right_shift_scalar_(
                self.raw(), other.into().raw()))
        }
    }

    /// Shifts the bits right by `other` places, keeping the sign.
    #[inline]
    pub fn bitwise_right_shift_scalar_tensor(
        self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bitwise_right_shift_scalar_tensor(
                self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
    /// lists the true positions, one tensor a dimension.
    #[inline]
    pub fn r#where(&self, condition: &Tensor, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_where(
                condition.raw(), self.raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Writes the result of `where` into `out`, with no gradient.
    #[inline]
    pub fn where_out(&self, condition: &Tensor, other: &Tensor, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_where_out(
                condition.raw(), self.raw(), other.raw(), out.raw()))
        }
    }

    /// Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
    /// lists the true positions, one tensor a dimension.
    #[inline]
    pub fn where_scalar_self(
        condition: &Tensor, self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_where_scalar_self(
                condition.raw(), self_.into().raw(), other.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
    /// lists the true positions, one tensor a dimension.
    #[inline]
    pub fn where_scalar_other(
        &self, condition: &Tensor, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_where_scalar_other(
                condition.raw(), self.raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
    /// lists the true positions, one tensor a dimension.
    #[inline]
    pub fn where_scalar(
        condition: &Tensor, self_: impl Into<Scalar>, other: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_where_scalar(
                condition.raw(), self_.into().raw(), other.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
    /// lists the true positions, one tensor a dimension.
    #[inline]
    pub fn where_indices(condition: &Tensor) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_where_indices(condition.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `isclose` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn isclose_with<'a>(&'a self, other: &'a Tensor) -> IscloseCall<'a> {
        IscloseCall::new(self, other, 1e-05, 1e-08, false)
    }

    /// `allclose` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn allclose_with<'a>(&'a self, other: &'a Tensor) -> AllcloseCall<'a> {
        AllcloseCall::new(self, other, 1e-05, 1e-08, false)
    }

    /// `isin` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn isin_with<'a>(elements: &'a Tensor, test_elements: &'a Tensor) -> IsinCall<'a> {
        IsinCall::new(elements, test_elements, false, false)
    }

    /// `isin_scalar` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn isin_scalar_with<'a>(
        elements: &'a Tensor, test_element: impl Into<Scalar>) -> IsinScalarCall<'a> {
        IsinScalarCall::new(elements, test_element.into(), false, false)
    }

    /// `isin_scalar_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn isin_scalar_tensor_with<'a>(
        element: impl Into<Scalar>, test_elements: &'a Tensor) -> IsinScalarTensorCall<'a> {
        IsinScalarTensorCall::new(element.into(), test_elements, false, false)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        IscloseCall = Tensor::isclose, (
            self_: &'a Tensor, other: &'a Tensor, rtol: f64, atol: f64, equal_nan: bool) -> Tensor;
        rtol(value: f64) { rtol = value }
        atol(value: f64) { atol = value }
        equal_nan(value: bool) { equal_nan = value }
    }

    crate::call::builder! {
        AllcloseCall = Tensor::allclose, (
            self_: &'a Tensor, other: &'a Tensor, rtol: f64, atol: f64, equal_nan: bool) -> bool;
        rtol(value: f64) { rtol = value }
        atol(value: f64) { atol = value }
        equal_nan(value: bool) { equal_nan = value }
    }

    crate::call::builder! {
        IsinCall = Tensor::isin, (
            elements: &'a Tensor, test_elements: &'a Tensor, assume_unique: bool,
            invert: bool) -> Tensor;
        assume_unique(value: bool) { assume_unique = value }
        invert(value: bool) { invert = value }
    }

    crate::call::builder! {
        IsinScalarCall = Tensor::isin_scalar, (
            elements: &'a Tensor, test_element: Scalar, assume_unique: bool,
            invert: bool) -> Tensor;
        assume_unique(value: bool) { assume_unique = value }
        invert(value: bool) { invert = value }
    }

    crate::call::builder! {
        IsinScalarTensorCall = Tensor::isin_scalar_tensor, (
            element: Scalar, test_elements: &'a Tensor, assume_unique: bool,
            invert: bool) -> Tensor;
        assume_unique(value: bool) { assume_unique = value }
        invert(value: bool) { invert = value }
    }
}
