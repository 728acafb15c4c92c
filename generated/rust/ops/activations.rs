// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Zeroes the negative elements.
    #[inline]
    pub fn relu(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_relu(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `relu`. Zeroes the negative elements.
    #[inline]
    pub fn relu_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_relu_(self.raw()))
        }
    }

    /// Clamps to the range from 0 to 6.
    #[inline]
    pub fn relu6(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_relu6(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `relu6`. Clamps to the range from 0 to 6.
    #[inline]
    pub fn relu6_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_relu6_(self.raw()))
        }
    }

    /// Scales the negative elements by `negative_slope`.
    #[inline]
    pub fn leaky_relu(&self, negative_slope: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_leaky_relu(
                self.raw(), negative_slope.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `leaky_relu`. Scales the negative elements by `negative_slope`.
    #[inline]
    pub fn leaky_relu_(&self, negative_slope: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_leaky_relu_(self.raw(), negative_slope.into().raw()))
        }
    }

    /// Scales the negative elements by a learnt `weight`, one in all or one a channel.
    #[inline]
    pub fn prelu(&self, weight: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_prelu(self.raw(), weight.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Scales the negative elements by random slopes in training, and otherwise by their mean.
    #[inline]
    pub fn rrelu(
        &self, lower: impl Into<Scalar>, upper: impl Into<Scalar>,
        training: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rrelu(
                self.raw(), lower.into().raw(), upper.into().raw(), training.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `rrelu`. Scales the negative elements by random slopes in training, and
    /// otherwise by their mean.
    #[inline]
    pub fn rrelu_(
        &self, lower: impl Into<Scalar>, upper: impl Into<Scalar>, training: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_rrelu_(
                self.raw(), lower.into().raw(), upper.into().raw(), training.raw()))
        }
    }

    /// `alpha * (exp(x) - 1)` below zero, and `x` above it.
    #[inline]
    pub fn elu(&self, alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_elu(self.raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `elu`. `alpha * (exp(x) - 1)` below zero, and `x` above it.
    #[inline]
    pub fn elu_(&self, alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_elu_(self.raw(), alpha.into().raw()))
        }
    }

    /// `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it.
    #[inline]
    pub fn celu(&self, alpha: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_celu(self.raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `celu`. `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it.
    #[inline]
    pub fn celu_(&self, alpha: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_celu_(self.raw(), alpha.into().raw()))
        }
    }

    /// The ELU with the constants that keep activations normalised.
    #[inline]
    pub fn selu(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_selu(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `selu`. The ELU with the constants that keep activations normalised.
    #[inline]
    pub fn selu_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_selu_(self.raw()))
        }
    }

    /// `x` times the normal distribution function of `x`, exactly or by the "tanh" approximation.
    #[inline]
    pub fn gelu(&self, approximate: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let approximate = Text::new(Some(approximate))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gelu(self.raw(), approximate.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// `x * sigmoid(x)`.
    #[inline]
    pub fn silu(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_silu(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `silu`. `x * sigmoid(x)`.
    #[inline]
    pub fn silu_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_silu_(self.raw()))
        }
    }

    /// `x * tanh(softplus(x))`.
    #[inline]
    pub fn mish(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_mish(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `mish`. `x * tanh(softplus(x))`.
    #[inline]
    pub fn mish_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_mish_(self.raw()))
        }
    }

    /// The logistic function, `1 / (1 + exp(-x))`.
    #[inline]
    pub fn sigmoid(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sigmoid(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sigmoid`. The logistic function, `1 / (1 + exp(-x))`.
    #[inline]
    pub fn sigmoid_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sigmoid_(self.raw()))
        }
    }

    /// Writes the result of `sigmoid` into `out`, with no gradient.
    #[inline]
    pub fn sigmoid_out(&self, out: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_sigmoid_out(self.raw(), out.raw()))
        }
    }

    /// The logarithm of the logistic function, without underflow.
    #[inline]
    pub fn log_sigmoid(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_log_sigmoid(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `x / 6 + 1 / 2`, clamped to the range from 0 to 1.
    #[inline]
    pub fn hardsigmoid(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hardsigmoid(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `hardsigmoid`. `x / 6 + 1 / 2`, clamped to the range from 0 to 1.
    #[inline]
    pub fn hardsigmoid_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_hardsigmoid_(self.raw()))
        }
    }

    /// `x * hardsigmoid(x)`.
    #[inline]
    pub fn hardswish(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hardswish(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `hardswish`. `x * hardsigmoid(x)`.
    #[inline]
    pub fn hardswish_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_hardswish_(self.raw()))
        }
    }

    /// Clamps to the range from `min_val` to `max_val`.
    #[inline]
    pub fn hardtanh(
        &self, min_val: impl Into<Scalar>, max_val: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hardtanh(
                self.raw(), min_val.into().raw(), max_val.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `hardtanh`. Clamps to the range from `min_val` to `max_val`.
    #[inline]
    pub fn hardtanh_(&self, min_val: impl Into<Scalar>, max_val: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_hardtanh_(
                self.raw(), min_val.into().raw(), max_val.into().raw()))
        }
    }

    /// `log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`.
    #[inline]
    pub fn softplus(
        &self, beta: impl Into<Scalar>, threshold: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_softplus(
                self.raw(), beta.into().raw(), threshold.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `x / (1 + abs(x))`.
    #[inline]
    pub fn softsign(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_softsign(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Zeroes the elements within `lambd` of zero.
    #[inline]
    pub fn hardshrink(&self, lambd: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hardshrink(
                self.raw(), lambd.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Moves each element towards zero by `lambd`, and no further.
    #[inline]
    pub fn softshrink(&self, lambd: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_softshrink(
                self.raw(), lambd.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `x - tanh(x)`.
    #[inline]
    pub fn tanhshrink(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tanhshrink(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Replaces the elements that are at most `threshold` with `value`.
    #[inline]
    pub fn threshold(
        &self, threshold: impl Into<Scalar>, value: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_threshold(
                self.raw(), threshold.into().raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `threshold`. Replaces the elements that are at most `threshold` with
    /// `value`.
    #[inline]
    pub fn threshold_(&self, threshold: impl Into<Scalar>, value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_threshold_(
                self.raw(), threshold.into().raw(), value.into().raw()))
        }
    }

    /// The first half along `dim`, times the sigmoid of the second half.
    #[inline]
    pub fn glu(&self, dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_glu(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Rescales the slices along `dim` so that each sums to one.
    #[inline]
    pub fn softmax(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_softmax(
                self.raw(), dim.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The logarithm of `softmax`, without underflow.
    #[inline]
    pub fn log_softmax(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_log_softmax(
                self.raw(), dim.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The softmax of the negated input.
    #[inline]
    pub fn softmin(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_softmin(
                self.raw(), dim.raw(), crate::call::address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// In training, zeroes each element with probability `p` and scales up the rest.
    #[inline]
    pub fn dropout(&self, p: f64, training: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_dropout(
                self.raw(), p.raw(), training.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `dropout`. In training, zeroes each element with probability `p` and
    /// scales up the rest.
    #[inline]
    pub fn dropout_(&self, p: f64, training: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_dropout_(self.raw(), p.raw(), training.raw()))
        }
    }

    /// In training, zeroes each channel of each sample with probability `p` and scales up the rest.
    #[inline]
    pub fn feature_dropout(&self, p: f64, training: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_feature_dropout(
                self.raw(), p.raw(), training.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `feature_dropout`. In training, zeroes each channel of each sample with
    /// probability `p` and scales up the rest.
    #[inline]
    pub fn feature_dropout_(&self, p: f64, training: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_feature_dropout_(self.raw(), p.raw(), training.raw()))
        }
    }

    /// Dropout that keeps the mean and variance of SELU activations.
    #[inline]
    pub fn alpha_dropout(&self, p: f64, training: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_alpha_dropout(
                self.raw(), p.raw(), training.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `alpha_dropout`. Dropout that keeps the mean and variance of SELU
    /// activations.
    #[inline]
    pub fn alpha_dropout_(&self, p: f64, training: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_alpha_dropout_(self.raw(), p.raw(), training.raw()))
        }
    }

    /// Alpha dropout of whole channels.
    #[inline]
    pub fn feature_alpha_dropout(&self, p: f64, training: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_feature_alpha_dropout(
                self.raw(), p.raw(), training.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `feature_alpha_dropout`. Alpha dropout of whole channels.
    #[inline]
    pub fn feature_alpha_dropout_(&self, p: f64, training: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_feature_alpha_dropout_(
                self.raw(), p.raw(), training.raw()))
        }
    }

    /// `leaky_relu` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn leaky_relu_with<'a>(&'a self) -> LeakyReluCall<'a> {
        LeakyReluCall::new(self, Scalar::Float(0.01))
    }

    /// `leaky_relu_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn leaky_relu_with_<'a>(&'a self) -> LeakyReluInPlaceCall<'a> {
        LeakyReluInPlaceCall::new(self, Scalar::Float(0.01))
    }

    /// `rrelu` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rrelu_with<'a>(&'a self) -> RreluCall<'a> {
        RreluCall::new(self, Scalar::Float(0.125), Scalar::Float(0.3333333333333333), false)
    }

    /// `rrelu_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rrelu_with_<'a>(&'a self) -> RreluInPlaceCall<'a> {
        RreluInPlaceCall::new(self, Scalar::Float(0.125), Scalar::Float(0.3333333333333333), false)
    }

    /// `elu` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn elu_with<'a>(&'a self) -> EluCall<'a> {
        EluCall::new(self, Scalar::Float(1.0))
    }

    /// `elu_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn elu_with_<'a>(&'a self) -> EluInPlaceCall<'a> {
        EluInPlaceCall::new(self, Scalar::Float(1.0))
    }

    /// `celu` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn celu_with<'a>(&'a self) -> CeluCall<'a> {
        CeluCall::new(self, Scalar::Float(1.0))
    }

    /// `celu_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn celu_with_<'a>(&'a self) -> CeluInPlaceCall<'a> {
        CeluInPlaceCall::new(self, Scalar::Float(1.0))
    }

    /// `gelu` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn gelu_with<'a>(&'a self) -> GeluCall<'a> {
        GeluCall::new(self, "none")
    }

    /// `hardtanh` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn hardtanh_with<'a>(&'a self) -> HardtanhCall<'a> {
        HardtanhCall::new(self, Scalar::Int(-1), Scalar::Int(1))
    }

    /// `hardtanh_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn hardtanh_with_<'a>(&'a self) -> HardtanhInPlaceCall<'a> {
        HardtanhInPlaceCall::new(self, Scalar::Int(-1), Scalar::Int(1))
    }

    /// `softplus` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn softplus_with<'a>(&'a self) -> SoftplusCall<'a> {
        SoftplusCall::new(self, Scalar::Int(1), Scalar::Int(20))
    }

    /// `hardshrink` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn hardshrink_with<'a>(&'a self) -> HardshrinkCall<'a> {
        HardshrinkCall::new(self, Scalar::Float(0.5))
    }

    /// `softshrink` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn softshrink_with<'a>(&'a self) -> SoftshrinkCall<'a> {
        SoftshrinkCall::new(self, Scalar::Float(0.5))
    }

    /// `glu` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn glu_with<'a>(&'a self) -> GluCall<'a> {
        GluCall::new(self, -1)
    }

    /// `softmax` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn softmax_with<'a>(&'a self, dim: i64) -> SoftmaxCall<'a> {
        SoftmaxCall::new(self, dim, None)
    }

    /// `log_softmax` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn log_softmax_with<'a>(&'a self, dim: i64) -> LogSoftmaxCall<'a> {
        LogSoftmaxCall::new(self, dim, None)
    }

    /// `softmin` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn softmin_with<'a>(&'a self, dim: i64) -> SoftminCall<'a> {
        SoftminCall::new(self, dim, None)
    }

    /// `dropout` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn dropout_with<'a>(&'a self) -> DropoutCall<'a> {
        DropoutCall::new(self, 0.5, true)
    }

    /// `dropout_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn dropout_with_<'a>(&'a self) -> DropoutInPlaceCall<'a> {
        DropoutInPlaceCall::new(self, 0.5, true)
    }

    /// `feature_dropout` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn feature_dropout_with<'a>(&'a self) -> FeatureDropoutCall<'a> {
        FeatureDropoutCall::new(self, 0.5, true)
    }

    /// `feature_dropout_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn feature_dropout_with_<'a>(&'a self) -> FeatureDropoutInPlaceCall<'a> {
        FeatureDropoutInPlaceCall::new(self, 0.5, true)
    }

    /// `alpha_dropout` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn alpha_dropout_with<'a>(&'a self) -> AlphaDropoutCall<'a> {
        AlphaDropoutCall::new(self, 0.5, false)
    }

    /// `alpha_dropout_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn alpha_dropout_with_<'a>(&'a self) -> AlphaDropoutInPlaceCall<'a> {
        AlphaDropoutInPlaceCall::new(self, 0.5, false)
    }

    /// `feature_alpha_dropout` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn feature_alpha_dropout_with<'a>(&'a self) -> FeatureAlphaDropoutCall<'a> {
        FeatureAlphaDropoutCall::new(self, 0.5, false)
    }

    /// `feature_alpha_dropout_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn feature_alpha_dropout_with_<'a>(&'a self) -> FeatureAlphaDropoutInPlaceCall<'a> {
        FeatureAlphaDropoutInPlaceCall::new(self, 0.5, false)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        LeakyReluCall = Tensor::leaky_relu, (self_: &'a Tensor, negative_slope: Scalar) -> Tensor;
        negative_slope(value: impl Into<Scalar>) { negative_slope = value.into() }
    }

    crate::call::builder! {
        LeakyReluInPlaceCall = Tensor::leaky_relu_, (
            self_: &'a Tensor, negative_slope: Scalar) -> ();
        negative_slope(value: impl Into<Scalar>) { negative_slope = value.into() }
    }

    crate::call::builder! {
        RreluCall = Tensor::rrelu, (
            self_: &'a Tensor, lower: Scalar, upper: Scalar, training: bool) -> Tensor;
        lower(value: impl Into<Scalar>) { lower = value.into() }
        upper(value: impl Into<Scalar>) { upper = value.into() }
        training(value: bool) { training = value }
    }

    crate::call::builder! {
        RreluInPlaceCall = Tensor::rrelu_, (
            self_: &'a Tensor, lower: Scalar, upper: Scalar, training: bool) -> ();
        lower(value: impl Into<Scalar>) { lower = value.into() }
        upper(value: impl Into<Scalar>) { upper = value.into() }
        training(value: bool) { training = value }
    }

    crate::call::builder! {
        EluCall = Tensor::elu, (self_: &'a Tensor, alpha: Scalar) -> Tensor;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        EluInPlaceCall = Tensor::elu_, (self_: &'a Tensor, alpha: Scalar) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        CeluCall = Tensor::celu, (self_: &'a Tensor, alpha: Scalar) -> Tensor;
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        CeluInPlaceCall = Tensor::celu_, (self_: &'a Tensor, alpha: Scalar) -> ();
        alpha(value: impl Into<Scalar>) { alpha = value.into() }
    }

    crate::call::builder! {
        GeluCall = Tensor::gelu, (self_: &'a Tensor, approximate: &'a str) -> Tensor;
        approximate(value: &'a str) { approximate = value }
    }

    crate::call::builder! {
        HardtanhCall = Tensor::hardtanh, (
            self_: &'a Tensor, min_val: Scalar, max_val: Scalar) -> Tensor;
        min_val(value: impl Into<Scalar>) { min_val = value.into() }
        max_val(value: impl Into<Scalar>) { max_val = value.into() }
    }

    crate::call::builder! {
        HardtanhInPlaceCall = Tensor::hardtanh_, (
            self_: &'a Tensor, min_val: Scalar, max_val: Scalar) -> ();
        min_val(value: impl Into<Scalar>) { min_val = value.into() }
        max_val(value: impl Into<Scalar>) { max_val = value.into() }
    }

    crate::call::builder! {
        SoftplusCall = Tensor::softplus, (
            self_: &'a Tensor, beta: Scalar, threshold: Scalar) -> Tensor;
        beta(value: impl Into<Scalar>) { beta = value.into() }
        threshold(value: impl Into<Scalar>) { threshold = value.into() }
    }

    crate::call::builder! {
        HardshrinkCall = Tensor::hardshrink, (self_: &'a Tensor, lambd: Scalar) -> Tensor;
        lambd(value: impl Into<Scalar>) { lambd = value.into() }
    }

    crate::call::builder! {
        SoftshrinkCall = Tensor::softshrink, (self_: &'a Tensor, lambd: Scalar) -> Tensor;
        lambd(value: impl Into<Scalar>) { lambd = value.into() }
    }

    crate::call::builder! {
        GluCall = Tensor::glu, (self_: &'a Tensor, dim: i64) -> Tensor;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        SoftmaxCall = Tensor::softmax, (
            self_: &'a Tensor, dim: i64, dtype: Option<DType>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        LogSoftmaxCall = Tensor::log_softmax, (
            self_: &'a Tensor, dim: i64, dtype: Option<DType>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        SoftminCall = Tensor::softmin, (
            self_: &'a Tensor, dim: i64, dtype: Option<DType>) -> Tensor;
        dtype(value: DType) { dtype = Some(value) }
    }

    crate::call::builder! {
        DropoutCall = Tensor::dropout, (self_: &'a Tensor, p: f64, training: bool) -> Tensor;
        p(value: f64) { p = value }
        training(value: bool) { training = value }
    }

    crate::call::builder! {
        DropoutInPlaceCall = Tensor::dropout_, (self_: &'a Tensor, p: f64, training: bool) -> ();
        p(value: f64) { p = value }
        training(value: bool) { training = value }
    }

    crate::call::builder! {
        FeatureDropoutCall = Tensor::feature_dropout, (
            self_: &'a Tensor, p: f64, training: bool) -> Tensor;
        p(value: f64) { p = value }
        training(value: bool) { training = value }
    }

    crate::call::builder! {
        FeatureDropoutInPlaceCall = Tensor::feature_dropout_, (
            self_: &'a Tensor, p: f64, training: bool) -> ();
        p(value: f64) { p = value }
        training(value: bool) { training = value }
    }

    crate::call::builder! {
        AlphaDropoutCall = Tensor::alpha_dropout, (
            self_: &'a Tensor, p: f64, training: bool) -> Tensor;
        p(value: f64) { p = value }
        training(value: bool) { training = value }
    }

    crate::call::builder! {
        AlphaDropoutInPlaceCall = Tensor::alpha_dropout_, (
            self_: &'a Tensor, p: f64, training: bool) -> ();
        p(value: f64) { p = value }
        training(value: bool) { training = value }
    }

    crate::call::builder! {
        FeatureAlphaDropoutCall = Tensor::feature_alpha_dropout, (
            self_: &'a Tensor, p: f64, training: bool) -> Tensor;
        p(value: f64) { p = value }
        training(value: bool) { training = value }
    }

    crate::call::builder! {
        FeatureAlphaDropoutInPlaceCall = Tensor::feature_alpha_dropout_, (
            self_: &'a Tensor, p: f64, training: bool) -> ();
        p(value: f64) { p = value }
        training(value: bool) { training = value }
    }
}
