// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Uniform numbers in [0, 1).
    #[inline]
    pub fn rand(
        size: &[i64], generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rand(
                size.as_ptr(), size.len(), generator.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Standard normal numbers.
    #[inline]
    pub fn randn(
        size: &[i64], generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_randn(
                size.as_ptr(), size.len(), generator.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Uniform integers from `low`, or zero, up to but not including `high`.
    #[inline]
    pub fn randint(
        high: i64, size: &[i64], generator: Option<&Generator>,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_randint(
                high.raw(), size.as_ptr(), size.len(), generator.raw(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Uniform integers from `low`, or zero, up to but not including `high`.
    #[inline]
    pub fn randint_low(
        low: i64, high: i64, size: &[i64], generator: Option<&Generator>,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_randint_low(
                low.raw(), high.raw(), size.as_ptr(), size.len(), generator.raw(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The integers below `n` in random order.
    #[inline]
    pub fn randperm(
        n: i64, generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_randperm(
                n.raw(), generator.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Uniform numbers in [0, 1), in the input's shape.
    #[inline]
    pub fn rand_like(
        &self, generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rand_like(
                self.raw(), generator.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), crate::call::address(&memory_format),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Standard normal numbers in the input's shape.
    #[inline]
    pub fn randn_like(
        &self, generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_randn_like(
                self.raw(), generator.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), crate::call::address(&memory_format),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.
    #[inline]
    pub fn randint_like(
        &self, high: i64, generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_randint_like(
                self.raw(), high.raw(), generator.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), crate::call::address(&memory_format),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.
    #[inline]
    pub fn randint_like_low(
        &self, low: i64, high: i64, generator: Option<&Generator>,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_randint_like_low(
                self.raw(), low.raw(), high.raw(), generator.raw(), crate::call::address(&dtype),
                crate::call::address(&layout), crate::call::address(&device),
                crate::call::address(&pin_memory), crate::call::address(&memory_format),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Normal numbers with the given means and standard deviations.
    #[inline]
    pub fn normal(mean: &Tensor, std: &Tensor, generator: Option<&Generator>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_normal(
                mean.raw(), std.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normal numbers with the given means and standard deviations.
    #[inline]
    pub fn normal_tensor_float(
        mean: &Tensor, std: f64, generator: Option<&Generator>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_normal_tensor_float(
                mean.raw(), std.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normal numbers with the given means and standard deviations.
    #[inline]
    pub fn normal_float_tensor(
        mean: f64, std: &Tensor, generator: Option<&Generator>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_normal_float_tensor(
                mean.raw(), std.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normal numbers with the given means and standard deviations.
    #[inline]
    pub fn normal_float_float(
        mean: f64, std: f64, size: &[i64], generator: Option<&Generator>,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let size = Numbers(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_normal_float_float(
                mean.raw(), std.raw(), size.as_ptr(), size.len(), generator.raw(),
                crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.
    #[inline]
    pub fn bernoulli(&self, generator: Option<&Generator>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bernoulli(self.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.
    #[inline]
    pub fn bernoulli_p(&self, p: f64, generator: Option<&Generator>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_bernoulli_p(
                self.raw(), p.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Fills the tensor with ones with probability `p`, and zeros otherwise.
    #[inline]
    pub fn bernoulli_(&self, p: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bernoulli_(self.raw(), p.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with ones with probability `p`, and zeros otherwise.
    #[inline]
    pub fn bernoulli_tensor_(&self, p: &Tensor, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_bernoulli_tensor_(self.raw(), p.raw(), generator.raw()))
        }
    }

    /// Draws `num_samples` indices from each row of weights.
    #[inline]
    pub fn multinomial(
        &self, num_samples: i64, replacement: bool,
        generator: Option<&Generator>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_multinomial(
                self.raw(), num_samples.raw(), replacement.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Poisson counts with the rates in the input.
    #[inline]
    pub fn poisson(&self, generator: Option<&Generator>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_poisson(self.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many of `count` trials succeed, each with probability `prob`.
    #[inline]
    pub fn binomial(
        count: &Tensor, prob: &Tensor, generator: Option<&Generator>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_binomial(
                count.raw(), prob.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Fills the tensor with normal numbers.
    #[inline]
    pub fn normal_(&self, mean: f64, std: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_normal_(
                self.raw(), mean.raw(), std.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with uniform numbers from `from_` up to `to`.
    #[inline]
    pub fn uniform_(&self, from_: f64, to: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_uniform_(
                self.raw(), from_.raw(), to.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's
    /// limit.
    #[inline]
    pub fn random_(&self, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_random_(self.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's
    /// limit.
    #[inline]
    pub fn random_to_(&self, to: i64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_random_to_(self.raw(), to.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's
    /// limit.
    #[inline]
    pub fn random_range_(
        &self, from_: i64, to: Option<i64>, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        let to = to.map(Raw::raw);
        unsafe {
            crate::call::check(sys::opsmith_random_range_(
                self.raw(), from_.raw(), crate::call::address(&to), generator.raw()))
        }
    }

    /// Fills the tensor with exponential numbers of rate `lambd`.
    #[inline]
    pub fn exponential_(&self, lambd: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_exponential_(self.raw(), lambd.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with the number of trials to a first success of probability `p`.
    #[inline]
    pub fn geometric_(&self, p: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_geometric_(self.raw(), p.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with Cauchy numbers.
    #[inline]
    pub fn cauchy_(&self, median: f64, sigma: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_cauchy_(
                self.raw(), median.raw(), sigma.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with numbers whose logarithms are normal.
    #[inline]
    pub fn log_normal_(&self, mean: f64, std: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_log_normal_(
                self.raw(), mean.raw(), std.raw(), generator.raw()))
        }
    }

    /// Gamma numbers of scale one with the shapes in the input, through which gradients flow.
    #[inline]
    pub fn standard_gamma(&self, generator: Option<&Generator>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_standard_gamma(
                self.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Dirichlet vectors, with the concentrations along the input's last dimension.
    #[inline]
    pub fn sample_dirichlet(&self, generator: Option<&Generator>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_sample_dirichlet(
                self.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How each part `x` of a Dirichlet vector moves with its concentration `alpha`, over `1 - x`.
    /// `total` is the sum of the concentrations.
    #[inline]
    pub fn dirichlet_grad(x: &Tensor, alpha: &Tensor, total: &Tensor) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_dirichlet_grad(
                x.raw(), alpha.raw(), total.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `rand` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rand_with<'a>(size: &'a [i64]) -> RandCall<'a> {
        RandCall::new(size, None, None, None, None, None)
    }

    /// `randn` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn randn_with<'a>(size: &'a [i64]) -> RandnCall<'a> {
        RandnCall::new(size, None, None, None, None, None)
    }

    /// `randint` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn randint_with<'a>(high: i64, size: &'a [i64]) -> RandintCall<'a> {
        RandintCall::new(high, size, None, None, None, None, None)
    }

    /// `randint_low` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn randint_low_with<'a>(low: i64, high: i64, size: &'a [i64]) -> RandintLowCall<'a> {
        RandintLowCall::new(low, high, size, None, None, None, None, None)
    }

    /// `randperm` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn randperm_with<'a>(n: i64) -> RandpermCall<'a> {
        RandpermCall::new(n, None, None, None, None, None)
    }

    /// `rand_like` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rand_like_with<'a>(&'a self) -> RandLikeCall<'a> {
        RandLikeCall::new(self, None, None, None, None, None, None)
    }

    /// `randn_like` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn randn_like_with<'a>(&'a self) -> RandnLikeCall<'a> {
        RandnLikeCall::new(self, None, None, None, None, None, None)
    }

    /// `randint_like` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn randint_like_with<'a>(&'a self, high: i64) -> RandintLikeCall<'a> {
        RandintLikeCall::new(self, high, None, None, None, None, None, None)
    }

    /// `randint_like_low` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn randint_like_low_with<'a>(&'a self, low: i64, high: i64) -> RandintLikeLowCall<'a> {
        RandintLikeLowCall::new(self, low, high, None, None, None, None, None, None)
    }

    /// `normal` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn normal_with<'a>(mean: &'a Tensor, std: &'a Tensor) -> NormalCall<'a> {
        NormalCall::new(mean, std, None)
    }

    /// `normal_tensor_float` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn normal_tensor_float_with<'a>(mean: &'a Tensor) -> NormalTensorFloatCall<'a> {
        NormalTensorFloatCall::new(mean, 1.0, None)
    }

    /// `normal_float_tensor` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn normal_float_tensor_with<'a>(mean: f64, std: &'a Tensor) -> NormalFloatTensorCall<'a> {
        NormalFloatTensorCall::new(mean, std, None)
    }

    /// `normal_float_float` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn normal_float_float_with<'a>(
        mean: f64, std: f64, size: &'a [i64]) -> NormalFloatFloatCall<'a> {
        NormalFloatFloatCall::new(mean, std, size, None, None, None, None, None)
    }

    /// `bernoulli` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn bernoulli_with<'a>(&'a self) -> BernoulliCall<'a> {
        BernoulliCall::new(self, None)
    }

    /// `bernoulli_p` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn bernoulli_p_with<'a>(&'a self, p: f64) -> BernoulliPCall<'a> {
        BernoulliPCall::new(self, p, None)
    }

    /// `bernoulli_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn bernoulli_with_<'a>(&'a self) -> BernoulliInPlaceCall<'a> {
        BernoulliInPlaceCall::new(self, 0.5, None)
    }

    /// `bernoulli_tensor_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn bernoulli_tensor_with_<'a>(&'a self, p: &'a Tensor) -> BernoulliTensorInPlaceCall<'a> {
        BernoulliTensorInPlaceCall::new(self, p, None)
    }

    /// `multinomial` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn multinomial_with<'a>(&'a self, num_samples: i64) -> MultinomialCall<'a> {
        MultinomialCall::new(self, num_samples, false, None)
    }

    /// `poisson` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn poisson_with<'a>(&'a self) -> PoissonCall<'a> {
        PoissonCall::new(self, None)
    }

    /// `binomial` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn binomial_with<'a>(count: &'a Tensor, prob: &'a Tensor) -> BinomialCall<'a> {
        BinomialCall::new(count, prob, None)
    }

    /// `normal_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn normal_with_<'a>(&'a self) -> NormalInPlaceCall<'a> {
        NormalInPlaceCall::new(self, 0.0, 1.0, None)
    }

    /// `uniform_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn uniform_with_<'a>(&'a self) -> UniformInPlaceCall<'a> {
        UniformInPlaceCall::new(self, 0.0, 1.0, None)
    }

    /// `random_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn random_with_<'a>(&'a self) -> RandomInPlaceCall<'a> {
        RandomInPlaceCall::new(self, None)
    }

    /// `random_to_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn random_to_with_<'a>(&'a self, to: i64) -> RandomToInPlaceCall<'a> {
        RandomToInPlaceCall::new(self, to, None)
    }

    /// `random_range_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn random_range_with_<'a>(
        &'a self, from_: i64, to: Option<i64>) -> RandomRangeInPlaceCall<'a> {
        RandomRangeInPlaceCall::new(self, from_, to, None)
    }

    /// `exponential_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn exponential_with_<'a>(&'a self) -> ExponentialInPlaceCall<'a> {
        ExponentialInPlaceCall::new(self, 1.0, None)
    }

    /// `geometric_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn geometric_with_<'a>(&'a self, p: f64) -> GeometricInPlaceCall<'a> {
        GeometricInPlaceCall::new(self, p, None)
    }

    /// `cauchy_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cauchy_with_<'a>(&'a self) -> CauchyInPlaceCall<'a> {
        CauchyInPlaceCall::new(self, 0.0, 1.0, None)
    }

    /// `log_normal_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn log_normal_with_<'a>(&'a self) -> LogNormalInPlaceCall<'a> {
        LogNormalInPlaceCall::new(self, 1.0, 2.0, None)
    }

    /// `standard_gamma` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn standard_gamma_with<'a>(&'a self) -> StandardGammaCall<'a> {
        StandardGammaCall::new(self, None)
    }

    /// `sample_dirichlet` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn sample_dirichlet_with<'a>(&'a self) -> SampleDirichletCall<'a> {
        SampleDirichletCall::new(self, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        RandCall = Tensor::rand, (
            size: &'a [i64], generator: Option<&'a Generator>, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        RandnCall = Tensor::randn, (
            size: &'a [i64], generator: Option<&'a Generator>, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        RandintCall = Tensor::randint, (
            high: i64, size: &'a [i64], generator: Option<&'a Generator>,
            dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
            pin_memory: Option<bool>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        RandintLowCall = Tensor::randint_low, (
            low: i64, high: i64, size: &'a [i64], generator: Option<&'a Generator>,
            dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
            pin_memory: Option<bool>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        RandpermCall = Tensor::randperm, (
            n: i64, generator: Option<&'a Generator>, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        RandLikeCall = Tensor::rand_like, (
            self_: &'a Tensor, generator: Option<&'a Generator>, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>,
            memory_format: Option<MemoryFormat>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        RandnLikeCall = Tensor::randn_like, (
            self_: &'a Tensor, generator: Option<&'a Generator>, dtype: Option<DType>,
            layout: Option<Layout>, device: Option<Device>, pin_memory: Option<bool>,
            memory_format: Option<MemoryFormat>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        RandintLikeCall = Tensor::randint_like, (
            self_: &'a Tensor, high: i64, generator: Option<&'a Generator>,
            dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
            pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        RandintLikeLowCall = Tensor::randint_like_low, (
            self_: &'a Tensor, low: i64, high: i64, generator: Option<&'a Generator>,
            dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
            pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
        memory_format(value: MemoryFormat) { memory_format = Some(value) }
    }

    crate::call::builder! {
        NormalCall = Tensor::normal, (
            mean: &'a Tensor, std: &'a Tensor, generator: Option<&'a Generator>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        NormalTensorFloatCall = Tensor::normal_tensor_float, (
            mean: &'a Tensor, std: f64, generator: Option<&'a Generator>) -> Tensor;
        std(value: f64) { std = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        NormalFloatTensorCall = Tensor::normal_float_tensor, (
            mean: f64, std: &'a Tensor, generator: Option<&'a Generator>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        NormalFloatFloatCall = Tensor::normal_float_float, (
            mean: f64, std: f64, size: &'a [i64], generator: Option<&'a Generator>,
            dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
            pin_memory: Option<bool>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        BernoulliCall = Tensor::bernoulli, (
            self_: &'a Tensor, generator: Option<&'a Generator>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        BernoulliPCall = Tensor::bernoulli_p, (
            self_: &'a Tensor, p: f64, generator: Option<&'a Generator>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        BernoulliInPlaceCall = Tensor::bernoulli_, (
            self_: &'a Tensor, p: f64, generator: Option<&'a Generator>) -> ();
        p(value: f64) { p = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        BernoulliTensorInPlaceCall = Tensor::bernoulli_tensor_, (
            self_: &'a Tensor, p: &'a Tensor, generator: Option<&'a Generator>) -> ();
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        MultinomialCall = Tensor::multinomial, (
            self_: &'a Tensor, num_samples: i64, replacement: bool,
            generator: Option<&'a Generator>) -> Tensor;
        replacement(value: bool) { replacement = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        PoissonCall = Tensor::poisson, (
            self_: &'a Tensor, generator: Option<&'a Generator>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        BinomialCall = Tensor::binomial, (
            count: &'a Tensor, prob: &'a Tensor, generator: Option<&'a Generator>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        NormalInPlaceCall = Tensor::normal_, (
            self_: &'a Tensor, mean: f64, std: f64, generator: Option<&'a Generator>) -> ();
        mean(value: f64) { mean = value }
        std(value: f64) { std = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        UniformInPlaceCall = Tensor::uniform_, (
            self_: &'a Tensor, from_: f64, to: f64, generator: Option<&'a Generator>) -> ();
        from_(value: f64) { from_ = value }
        to(value: f64) { to = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        RandomInPlaceCall = Tensor::random_, (
            self_: &'a Tensor, generator: Option<&'a Generator>) -> ();
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        RandomToInPlaceCall = Tensor::random_to_, (
            self_: &'a Tensor, to: i64, generator: Option<&'a Generator>) -> ();
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        RandomRangeInPlaceCall = Tensor::random_range_, (
            self_: &'a Tensor, from_: i64, to: Option<i64>, generator: Option<&'a Generator>) -> ();
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        ExponentialInPlaceCall = Tensor::exponential_, (
            self_: &'a Tensor, lambd: f64, generator: Option<&'a Generator>) -> ();
        lambd(value: f64) { lambd = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        GeometricInPlaceCall = Tensor::geometric_, (
            self_: &'a Tensor, p: f64, generator: Option<&'a Generator>) -> ();
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        CauchyInPlaceCall = Tensor::cauchy_, (
            self_: &'a Tensor, median: f64, sigma: f64, generator: Option<&'a Generator>) -> ();
        median(value: f64) { median = value }
        sigma(value: f64) { sigma = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        LogNormalInPlaceCall = Tensor::log_normal_, (
            self_: &'a Tensor, mean: f64, std: f64, generator: Option<&'a Generator>) -> ();
        mean(value: f64) { mean = value }
        std(value: f64) { std = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        StandardGammaCall = Tensor::standard_gamma, (
            self_: &'a Tensor, generator: Option<&'a Generator>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        SampleDirichletCall = Tensor::sample_dirichlet, (
            self_: &'a Tensor, generator: Option<&'a Generator>) -> Tensor;
        generator(value: &'a Generator) { generator = Some(value) }
    }
}
