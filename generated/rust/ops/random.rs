// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Uniform numbers in [0, 1).
    pub fn rand(
        size: &[i64], generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rand(
                size.as_ptr(), size.len(), generator.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Standard normal numbers.
    pub fn randn(
        size: &[i64], generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_randn(
                size.as_ptr(), size.len(), generator.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Uniform integers from `low`, or zero, up to but not including `high`.
    pub fn randint(
        high: i64, size: &[i64], generator: Option<&Generator>,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_randint(
                high.raw(), size.as_ptr(), size.len(), generator.raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Uniform integers from `low`, or zero, up to but not including `high`.
    pub fn randint_low(
        low: i64, high: i64, size: &[i64], generator: Option<&Generator>,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_randint_low(
                low.raw(), high.raw(), size.as_ptr(), size.len(), generator.raw(),
                address(&dtype), address(&layout), address(&device), address(&pin_memory),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The integers below `n` in random order.
    pub fn randperm(
        n: i64, generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_randperm(
                n.raw(), generator.raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Uniform numbers in [0, 1), in the input's shape.
    pub fn rand_like(
        &self, generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rand_like(
                self.raw(), generator.raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Standard normal numbers in the input's shape.
    pub fn randn_like(
        &self, generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_randn_like(
                self.raw(), generator.raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.
    pub fn randint_like(
        &self, high: i64, generator: Option<&Generator>, dtype: Option<DType>,
        layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_randint_like(
                self.raw(), high.raw(), generator.raw(), address(&dtype), address(&layout),
                address(&device), address(&pin_memory), address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.
    pub fn randint_like_low(
        &self, low: i64, high: i64, generator: Option<&Generator>,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>, memory_format: Option<MemoryFormat>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let memory_format = memory_format.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_randint_like_low(
                self.raw(), low.raw(), high.raw(), generator.raw(), address(&dtype),
                address(&layout), address(&device), address(&pin_memory),
                address(&memory_format), out0.slot()))?;
            out0.take()
        }
    }

    /// Normal numbers with the given means and standard deviations.
    pub fn normal(mean: &Tensor, std: &Tensor, generator: Option<&Generator>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_normal(mean.raw(), std.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normal numbers with the given means and standard deviations.
    pub fn normal_tensor_float(
        mean: &Tensor, std: f64, generator: Option<&Generator>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_normal_tensor_float(
                mean.raw(), std.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normal numbers with the given means and standard deviations.
    pub fn normal_float_tensor(
        mean: f64, std: &Tensor, generator: Option<&Generator>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_normal_float_tensor(
                mean.raw(), std.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Normal numbers with the given means and standard deviations.
    pub fn normal_float_float(
        mean: f64, std: f64, size: &[i64], generator: Option<&Generator>,
        dtype: Option<DType>, layout: Option<Layout>, device: Option<Device>,
        pin_memory: Option<bool>) -> Result<Tensor> {
        let size = Array::new(Some(size));
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_normal_float_float(
                mean.raw(), std.raw(), size.as_ptr(), size.len(), generator.raw(),
                address(&dtype), address(&layout), address(&device), address(&pin_memory),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.
    pub fn bernoulli(&self, generator: Option<&Generator>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_bernoulli(self.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.
    pub fn bernoulli_p(&self, p: f64, generator: Option<&Generator>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_bernoulli_p(
                self.raw(), p.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Fills the tensor with ones with probability `p`, and zeros otherwise.
    pub fn bernoulli_(&self, p: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_bernoulli_(self.raw(), p.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with ones with probability `p`, and zeros otherwise.
    pub fn bernoulli_tensor_(&self, p: &Tensor, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_bernoulli_tensor_(self.raw(), p.raw(), generator.raw()))
        }
    }

    /// Draws `num_samples` indices from each row of weights.
    pub fn multinomial(
        &self, num_samples: i64, replacement: bool,
        generator: Option<&Generator>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_multinomial(
                self.raw(), num_samples.raw(), replacement.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Poisson counts with the rates in the input.
    pub fn poisson(&self, generator: Option<&Generator>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_poisson(self.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many of `count` trials succeed, each with probability `prob`.
    pub fn binomial(
        count: &Tensor, prob: &Tensor, generator: Option<&Generator>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_binomial(
                count.raw(), prob.raw(), generator.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Fills the tensor with normal numbers.
    pub fn normal_(&self, mean: f64, std: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_normal_(self.raw(), mean.raw(), std.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with uniform numbers from `from_` up to `to`.
    pub fn uniform_(&self, from_: f64, to: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_uniform_(self.raw(), from_.raw(), to.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's
    /// limit.
    pub fn random_(&self, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_random_(self.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's
    /// limit.
    pub fn random_to_(&self, to: i64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_random_to_(self.raw(), to.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's
    /// limit.
    pub fn random_range_(
        &self, from_: i64, to: Option<i64>, generator: Option<&Generator>) -> Result<()> {
        let to = to.map(Raw::raw);
        unsafe {
            writing(|| sys::opsmith_random_range_(
                self.raw(), from_.raw(), address(&to), generator.raw()))
        }
    }

    /// Fills the tensor with exponential numbers of rate `lambd`.
    pub fn exponential_(&self, lambd: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_exponential_(self.raw(), lambd.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with the number of trials to a first success of probability `p`.
    pub fn geometric_(&self, p: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_geometric_(self.raw(), p.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with Cauchy numbers.
    pub fn cauchy_(&self, median: f64, sigma: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_cauchy_(self.raw(), median.raw(), sigma.raw(), generator.raw()))
        }
    }

    /// Fills the tensor with numbers whose logarithms are normal.
    pub fn log_normal_(&self, mean: f64, std: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_log_normal_(self.raw(), mean.raw(), std.raw(), generator.raw()))
        }
    }
}
