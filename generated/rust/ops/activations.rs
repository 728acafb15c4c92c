// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Zeroes the negative elements.
    pub fn relu(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_relu(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `relu`. Zeroes the negative elements.
    pub fn relu_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_relu_(self.raw()))
        }
    }

    /// Clamps to the range from 0 to 6.
    pub fn relu6(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_relu6(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `relu6`. Clamps to the range from 0 to 6.
    pub fn relu6_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_relu6_(self.raw()))
        }
    }

    /// Scales the negative elements by `negative_slope`.
    pub fn leaky_relu(&self, negative_slope: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_leaky_relu(
                self.raw(), negative_slope.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `leaky_relu`. Scales the negative elements by `negative_slope`.
    pub fn leaky_relu_(&self, negative_slope: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_leaky_relu_(self.raw(), negative_slope.into().raw()))
        }
    }

    /// Scales the negative elements by a learnt `weight`, one in all or one a channel.
    pub fn prelu(&self, weight: &Tensor) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_prelu(self.raw(), weight.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Scales the negative elements by random slopes in training, and otherwise by their mean.
    pub fn rrelu(
        &self, lower: impl Into<Scalar>, upper: impl Into<Scalar>,
        training: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rrelu(
                self.raw(), lower.into().raw(), upper.into().raw(), training.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `rrelu`. Scales the negative elements by random slopes in training, and
    /// otherwise by their mean.
    pub fn rrelu_(
        &self, lower: impl Into<Scalar>, upper: impl Into<Scalar>, training: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_rrelu_(
                self.raw(), lower.into().raw(), upper.into().raw(), training.raw()))
        }
    }

    /// `alpha * (exp(x) - 1)` below zero, and `x` above it.
    pub fn elu(&self, alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_elu(self.raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `elu`. `alpha * (exp(x) - 1)` below zero, and `x` above it.
    pub fn elu_(&self, alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_elu_(self.raw(), alpha.into().raw()))
        }
    }

    /// `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it.
    pub fn celu(&self, alpha: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_celu(self.raw(), alpha.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `celu`. `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it.
    pub fn celu_(&self, alpha: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_celu_(self.raw(), alpha.into().raw()))
        }
    }

    /// The ELU with the constants that keep activations normalised.
    pub fn selu(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_selu(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `selu`. The ELU with the constants that keep activations normalised.
    pub fn selu_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_selu_(self.raw()))
        }
    }

    /// `x` times the normal distribution function of `x`, exactly or by the "tanh" approximation.
    pub fn gelu(&self, approximate: &str) -> Result<Tensor> {
        let approximate = Text::new(Some(approximate))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gelu(self.raw(), approximate.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// `x * sigmoid(x)`.
    pub fn silu(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_silu(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `silu`. `x * sigmoid(x)`.
    pub fn silu_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_silu_(self.raw()))
        }
    }

    /// `x * tanh(softplus(x))`.
    pub fn mish(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_mish(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `mish`. `x * tanh(softplus(x))`.
    pub fn mish_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_mish_(self.raw()))
        }
    }

    /// The logistic function, `1 / (1 + exp(-x))`.
    pub fn sigmoid(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_sigmoid(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `sigmoid`. The logistic function, `1 / (1 + exp(-x))`.
    pub fn sigmoid_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sigmoid_(self.raw()))
        }
    }

    /// Writes the result of `sigmoid` into `out`, with no gradient.
    pub fn sigmoid_out(&self, out: &Tensor) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_sigmoid_out(self.raw(), out.raw()))
        }
    }

    /// The logarithm of the logistic function, without underflow.
    pub fn log_sigmoid(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_log_sigmoid(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `x / 6 + 1 / 2`, clamped to the range from 0 to 1.
    pub fn hardsigmoid(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hardsigmoid(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `hardsigmoid`. `x / 6 + 1 / 2`, clamped to the range from 0 to 1.
    pub fn hardsigmoid_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_hardsigmoid_(self.raw()))
        }
    }

    /// `x * hardsigmoid(x)`.
    pub fn hardswish(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hardswish(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `hardswish`. `x * hardsigmoid(x)`.
    pub fn hardswish_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_hardswish_(self.raw()))
        }
    }

    /// Clamps to the range from `min_val` to `max_val`.
    pub fn hardtanh(
        &self, min_val: impl Into<Scalar>, max_val: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hardtanh(
                self.raw(), min_val.into().raw(), max_val.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `hardtanh`. Clamps to the range from `min_val` to `max_val`.
    pub fn hardtanh_(&self, min_val: impl Into<Scalar>, max_val: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_hardtanh_(
                self.raw(), min_val.into().raw(), max_val.into().raw()))
        }
    }

    /// `log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`.
    pub fn softplus(
        &self, beta: impl Into<Scalar>, threshold: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_softplus(
                self.raw(), beta.into().raw(), threshold.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `x / (1 + abs(x))`.
    pub fn softsign(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_softsign(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Zeroes the elements within `lambd` of zero.
    pub fn hardshrink(&self, lambd: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hardshrink(self.raw(), lambd.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Moves each element towards zero by `lambd`, and no further.
    pub fn softshrink(&self, lambd: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_softshrink(self.raw(), lambd.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `x - tanh(x)`.
    pub fn tanhshrink(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tanhshrink(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Replaces the elements that are at most `threshold` with `value`.
    pub fn threshold(
        &self, threshold: impl Into<Scalar>, value: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_threshold(
                self.raw(), threshold.into().raw(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `threshold`. Replaces the elements that are at most `threshold` with
    /// `value`.
    pub fn threshold_(&self, threshold: impl Into<Scalar>, value: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_threshold_(
                self.raw(), threshold.into().raw(), value.into().raw()))
        }
    }

    /// The first half along `dim`, times the sigmoid of the second half.
    pub fn glu(&self, dim: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_glu(self.raw(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Rescales the slices along `dim` so that each sums to one.
    pub fn softmax(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_softmax(self.raw(), dim.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The logarithm of `softmax`, without underflow.
    pub fn log_softmax(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_log_softmax(
                self.raw(), dim.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// The softmax of the negated input.
    pub fn softmin(&self, dim: i64, dtype: Option<DType>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_softmin(self.raw(), dim.raw(), address(&dtype), out0.slot()))?;
            out0.take()
        }
    }

    /// In training, zeroes each element with probability `p` and scales up the rest.
    pub fn dropout(&self, p: f64, training: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_dropout(self.raw(), p.raw(), training.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `dropout`. In training, zeroes each element with probability `p` and
    /// scales up the rest.
    pub fn dropout_(&self, p: f64, training: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_dropout_(self.raw(), p.raw(), training.raw()))
        }
    }

    /// In training, zeroes each channel of each sample with probability `p` and scales up the rest.
    pub fn feature_dropout(&self, p: f64, training: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_feature_dropout(
                self.raw(), p.raw(), training.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `feature_dropout`. In training, zeroes each channel of each sample with
    /// probability `p` and scales up the rest.
    pub fn feature_dropout_(&self, p: f64, training: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_feature_dropout_(self.raw(), p.raw(), training.raw()))
        }
    }

    /// Dropout that keeps the mean and variance of SELU activations.
    pub fn alpha_dropout(&self, p: f64, training: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_alpha_dropout(
                self.raw(), p.raw(), training.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `alpha_dropout`. Dropout that keeps the mean and variance of SELU
    /// activations.
    pub fn alpha_dropout_(&self, p: f64, training: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_alpha_dropout_(self.raw(), p.raw(), training.raw()))
        }
    }

    /// Alpha dropout of whole channels.
    pub fn feature_alpha_dropout(&self, p: f64, training: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_feature_alpha_dropout(
                self.raw(), p.raw(), training.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `feature_alpha_dropout`. Alpha dropout of whole channels.
    pub fn feature_alpha_dropout_(&self, p: f64, training: bool) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_feature_alpha_dropout_(self.raw(), p.raw(), training.raw()))
        }
    }
}
