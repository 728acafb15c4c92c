// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The factor that keeps activations' variance steady through `linear`, `sigmoid`, `tanh`,
    /// `relu`, `leaky_relu`, `selu` or a convolution such as `conv2d`.
    #[inline]
    pub fn init_gain(nonlinearity: &str, slope: Option<f64>) -> Result<f64> {
        sys::LIBRARY.start()?;
        let nonlinearity = Text::new(Some(nonlinearity))?;
        let slope = slope.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_init_gain(
                nonlinearity.as_ptr(), crate::call::address(&slope), out0.slot()))?;
            out0.take()
        }
    }

    /// One value everywhere.
    #[inline]
    pub fn init_constant_(&self, value: impl Into<Scalar>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_init_constant_(self.raw(), value.into().raw()))
        }
    }

    /// The identity matrix.
    #[inline]
    pub fn init_eye_(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_init_eye_(self.raw()))
        }
    }

    /// Uniform values from `a` to `b`.
    #[inline]
    pub fn init_uniform_(&self, a: f64, b: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_init_uniform_(
                self.raw(), a.raw(), b.raw(), generator.raw()))
        }
    }

    /// Normal values.
    #[inline]
    pub fn init_normal_(&self, mean: f64, std: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_init_normal_(
                self.raw(), mean.raw(), std.raw(), generator.raw()))
        }
    }

    /// Normal values that lie from `a` to `b`.
    #[inline]
    pub fn init_trunc_normal_(
        &self, mean: f64, std: f64, a: f64, b: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_init_trunc_normal_(
                self.raw(), mean.raw(), std.raw(), a.raw(), b.raw(), generator.raw()))
        }
    }

    /// Uniform values whose variance is set by the fan-in and the fan-out.
    #[inline]
    pub fn init_xavier_uniform_(&self, gain: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_init_xavier_uniform_(
                self.raw(), gain.raw(), generator.raw()))
        }
    }

    /// Normal values whose variance is set by the fan-in and the fan-out.
    #[inline]
    pub fn init_xavier_normal_(&self, gain: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_init_xavier_normal_(
                self.raw(), gain.raw(), generator.raw()))
        }
    }

    /// Uniform values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope
    /// `a`.
    #[inline]
    pub fn init_kaiming_uniform_(
        &self, a: f64, mode: &str, nonlinearity: &str,
        generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        let mode = Text::new(Some(mode))?;
        let nonlinearity = Text::new(Some(nonlinearity))?;
        unsafe {
            crate::call::check(sys::opsmith_init_kaiming_uniform_(
                self.raw(), a.raw(), mode.as_ptr(), nonlinearity.as_ptr(), generator.raw()))
        }
    }

    /// Normal values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.
    #[inline]
    pub fn init_kaiming_normal_(
        &self, a: f64, mode: &str, nonlinearity: &str,
        generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        let mode = Text::new(Some(mode))?;
        let nonlinearity = Text::new(Some(nonlinearity))?;
        unsafe {
            crate::call::check(sys::opsmith_init_kaiming_normal_(
                self.raw(), a.raw(), mode.as_ptr(), nonlinearity.as_ptr(), generator.raw()))
        }
    }

    /// A random matrix with orthonormal rows or columns. Later dimensions count as columns.
    #[inline]
    pub fn init_orthogonal_(&self, gain: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_init_orthogonal_(
                self.raw(), gain.raw(), generator.raw()))
        }
    }

    /// A convolution's weight that passes on as many channels of each group as it can.
    #[inline]
    pub fn init_dirac_(&self, groups: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_init_dirac_(self.raw(), groups.raw()))
        }
    }

    /// A matrix of normal values, with that share of each column set to zero. The default generator
    /// chooses which.
    #[inline]
    pub fn init_sparse_(
        &self, sparsity: f64, std: f64, generator: Option<&Generator>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_init_sparse_(
                self.raw(), sparsity.raw(), std.raw(), generator.raw()))
        }
    }

    /// `init_gain` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_gain_with<'a>(nonlinearity: &'a str) -> InitGainCall<'a> {
        InitGainCall::new(nonlinearity, None)
    }

    /// `init_uniform_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_uniform_with_<'a>(&'a self) -> InitUniformInPlaceCall<'a> {
        InitUniformInPlaceCall::new(self, 0.0, 1.0, None)
    }

    /// `init_normal_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_normal_with_<'a>(&'a self) -> InitNormalInPlaceCall<'a> {
        InitNormalInPlaceCall::new(self, 0.0, 1.0, None)
    }

    /// `init_trunc_normal_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_trunc_normal_with_<'a>(&'a self) -> InitTruncNormalInPlaceCall<'a> {
        InitTruncNormalInPlaceCall::new(self, 0.0, 1.0, -2.0, 2.0, None)
    }

    /// `init_xavier_uniform_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_xavier_uniform_with_<'a>(&'a self) -> InitXavierUniformInPlaceCall<'a> {
        InitXavierUniformInPlaceCall::new(self, 1.0, None)
    }

    /// `init_xavier_normal_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_xavier_normal_with_<'a>(&'a self) -> InitXavierNormalInPlaceCall<'a> {
        InitXavierNormalInPlaceCall::new(self, 1.0, None)
    }

    /// `init_kaiming_uniform_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_kaiming_uniform_with_<'a>(&'a self) -> InitKaimingUniformInPlaceCall<'a> {
        InitKaimingUniformInPlaceCall::new(self, 0.0, "fan_in", "leaky_relu", None)
    }

    /// `init_kaiming_normal_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_kaiming_normal_with_<'a>(&'a self) -> InitKaimingNormalInPlaceCall<'a> {
        InitKaimingNormalInPlaceCall::new(self, 0.0, "fan_in", "leaky_relu", None)
    }

    /// `init_orthogonal_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_orthogonal_with_<'a>(&'a self) -> InitOrthogonalInPlaceCall<'a> {
        InitOrthogonalInPlaceCall::new(self, 1.0, None)
    }

    /// `init_dirac_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_dirac_with_<'a>(&'a self) -> InitDiracInPlaceCall<'a> {
        InitDiracInPlaceCall::new(self, 1)
    }

    /// `init_sparse_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn init_sparse_with_<'a>(&'a self, sparsity: f64) -> InitSparseInPlaceCall<'a> {
        InitSparseInPlaceCall::new(self, sparsity, 0.01, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        InitGainCall = Tensor::init_gain, (nonlinearity: &'a str, slope: Option<f64>) -> f64;
        slope(value: f64) { slope = Some(value) }
    }

    crate::call::builder! {
        InitUniformInPlaceCall = Tensor::init_uniform_, (
            self_: &'a Tensor, a: f64, b: f64, generator: Option<&'a Generator>) -> ();
        a(value: f64) { a = value }
        b(value: f64) { b = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        InitNormalInPlaceCall = Tensor::init_normal_, (
            self_: &'a Tensor, mean: f64, std: f64, generator: Option<&'a Generator>) -> ();
        mean(value: f64) { mean = value }
        std(value: f64) { std = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        InitTruncNormalInPlaceCall = Tensor::init_trunc_normal_, (
            self_: &'a Tensor, mean: f64, std: f64, a: f64, b: f64,
            generator: Option<&'a Generator>) -> ();
        mean(value: f64) { mean = value }
        std(value: f64) { std = value }
        a(value: f64) { a = value }
        b(value: f64) { b = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        InitXavierUniformInPlaceCall = Tensor::init_xavier_uniform_, (
            self_: &'a Tensor, gain: f64, generator: Option<&'a Generator>) -> ();
        gain(value: f64) { gain = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        InitXavierNormalInPlaceCall = Tensor::init_xavier_normal_, (
            self_: &'a Tensor, gain: f64, generator: Option<&'a Generator>) -> ();
        gain(value: f64) { gain = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        InitKaimingUniformInPlaceCall = Tensor::init_kaiming_uniform_, (
            self_: &'a Tensor, a: f64, mode: &'a str, nonlinearity: &'a str,
            generator: Option<&'a Generator>) -> ();
        a(value: f64) { a = value }
        mode(value: &'a str) { mode = value }
        nonlinearity(value: &'a str) { nonlinearity = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        InitKaimingNormalInPlaceCall = Tensor::init_kaiming_normal_, (
            self_: &'a Tensor, a: f64, mode: &'a str, nonlinearity: &'a str,
            generator: Option<&'a Generator>) -> ();
        a(value: f64) { a = value }
        mode(value: &'a str) { mode = value }
        nonlinearity(value: &'a str) { nonlinearity = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        InitOrthogonalInPlaceCall = Tensor::init_orthogonal_, (
            self_: &'a Tensor, gain: f64, generator: Option<&'a Generator>) -> ();
        gain(value: f64) { gain = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }

    crate::call::builder! {
        InitDiracInPlaceCall = Tensor::init_dirac_, (self_: &'a Tensor, groups: i64) -> ();
        groups(value: i64) { groups = value }
    }

    crate::call::builder! {
        InitSparseInPlaceCall = Tensor::init_sparse_, (
            self_: &'a Tensor, sparsity: f64, std: f64, generator: Option<&'a Generator>) -> ();
        std(value: f64) { std = value }
        generator(value: &'a Generator) { generator = Some(value) }
    }
}
