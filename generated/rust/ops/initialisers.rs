// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// The factor that keeps activations' variance steady through `linear`, `sigmoid`, `tanh`,
    /// `relu`, `leaky_relu`, `selu` or a convolution such as `conv2d`.
    pub fn init_gain(nonlinearity: &str, slope: Option<f64>) -> Result<f64> {
        let nonlinearity = Text::new(Some(nonlinearity))?;
        let slope = slope.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_init_gain(
                nonlinearity.as_ptr(), address(&slope), out0.slot()))?;
            out0.take()
        }
    }

    /// One value everywhere.
    pub fn init_constant_(&self, value: impl Into<Scalar>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_init_constant_(self.raw(), value.into().raw()))
        }
    }

    /// The identity matrix.
    pub fn init_eye_(&self) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_init_eye_(self.raw()))
        }
    }

    /// Uniform values from `a` to `b`.
    pub fn init_uniform_(&self, a: f64, b: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_init_uniform_(self.raw(), a.raw(), b.raw(), generator.raw()))
        }
    }

    /// Normal values.
    pub fn init_normal_(&self, mean: f64, std: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_init_normal_(
                self.raw(), mean.raw(), std.raw(), generator.raw()))
        }
    }

    /// Normal values that lie from `a` to `b`, drawn by inverting the distribution function.
    pub fn init_trunc_normal_(
        &self, mean: f64, std: f64, a: f64, b: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_init_trunc_normal_(
                self.raw(), mean.raw(), std.raw(), a.raw(), b.raw(), generator.raw()))
        }
    }

    /// Uniform values whose variance is set by the fan-in and the fan-out.
    pub fn init_xavier_uniform_(&self, gain: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_init_xavier_uniform_(self.raw(), gain.raw(), generator.raw()))
        }
    }

    /// Normal values whose variance is set by the fan-in and the fan-out.
    pub fn init_xavier_normal_(&self, gain: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_init_xavier_normal_(self.raw(), gain.raw(), generator.raw()))
        }
    }

    /// Uniform values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope
    /// `a`.
    pub fn init_kaiming_uniform_(
        &self, a: f64, mode: &str, nonlinearity: &str,
        generator: Option<&Generator>) -> Result<()> {
        let mode = Text::new(Some(mode))?;
        let nonlinearity = Text::new(Some(nonlinearity))?;
        unsafe {
            writing(|| sys::opsmith_init_kaiming_uniform_(
                self.raw(), a.raw(), mode.as_ptr(), nonlinearity.as_ptr(), generator.raw()))
        }
    }

    /// Normal values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.
    pub fn init_kaiming_normal_(
        &self, a: f64, mode: &str, nonlinearity: &str,
        generator: Option<&Generator>) -> Result<()> {
        let mode = Text::new(Some(mode))?;
        let nonlinearity = Text::new(Some(nonlinearity))?;
        unsafe {
            writing(|| sys::opsmith_init_kaiming_normal_(
                self.raw(), a.raw(), mode.as_ptr(), nonlinearity.as_ptr(), generator.raw()))
        }
    }

    /// A random matrix with orthonormal rows or columns. Later dimensions count as columns.
    pub fn init_orthogonal_(&self, gain: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_init_orthogonal_(self.raw(), gain.raw(), generator.raw()))
        }
    }
}
