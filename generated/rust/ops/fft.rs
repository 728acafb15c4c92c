// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// The Fourier transform along one dimension.
    #[inline]
    pub fn fft_fft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_fft(
                self.raw(), crate::call::address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `fft`.
    #[inline]
    pub fn fft_ifft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_ifft(
                self.raw(), crate::call::address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The non-negative frequencies of a real signal's transform.
    #[inline]
    pub fn fft_rfft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_rfft(
                self.raw(), crate::call::address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `rfft`.
    #[inline]
    pub fn fft_irfft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_irfft(
                self.raw(), crate::call::address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The real transform of a signal with Hermitian symmetry, given its first half.
    #[inline]
    pub fn fft_hfft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_hfft(
                self.raw(), crate::call::address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `hfft`.
    #[inline]
    pub fn fft_ihfft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_ihfft(
                self.raw(), crate::call::address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Fourier transform along two dimensions.
    #[inline]
    pub fn fft_fft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_fft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `fft2`.
    #[inline]
    pub fn fft_ifft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_ifft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The two-dimensional transform of a real signal, halved along the last dimension.
    #[inline]
    pub fn fft_rfft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_rfft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `rfft2`.
    #[inline]
    pub fn fft_irfft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_irfft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The real two-dimensional transform of a signal with Hermitian symmetry.
    #[inline]
    pub fn fft_hfft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_hfft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `hfft2`.
    #[inline]
    pub fn fft_ihfft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_ihfft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The Fourier transform along any number of dimensions.
    #[inline]
    pub fn fft_fftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_fftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `fftn`.
    #[inline]
    pub fn fft_ifftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_ifftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The n-dimensional transform of a real signal, halved along the last dimension.
    #[inline]
    pub fn fft_rfftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_rfftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `rfftn`.
    #[inline]
    pub fn fft_irfftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_irfftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The real n-dimensional transform of a signal with Hermitian symmetry.
    #[inline]
    pub fn fft_hfftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_hfftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `hfftn`.
    #[inline]
    pub fn fft_ihfftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let s = Numbers(s);
        let dim = Numbers(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_ihfftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The frequency of each term of `fft`, for `n` samples that are `d` apart.
    #[inline]
    pub fn fft_fftfreq(
        n: i64, d: f64, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_fftfreq(
                n.raw(), d.raw(), crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The frequency of each term of `rfft`, for `n` samples that are `d` apart.
    #[inline]
    pub fn fft_rfftfreq(
        n: i64, d: f64, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_rfftfreq(
                n.raw(), d.raw(), crate::call::address(&dtype), crate::call::address(&layout),
                crate::call::address(&device), crate::call::address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Moves the zero frequency to the centre.
    #[inline]
    pub fn fft_fftshift(&self, dim: Option<&[i64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_fftshift(
                self.raw(), dim.as_ptr(), dim.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `fftshift`.
    #[inline]
    pub fn fft_ifftshift(&self, dim: Option<&[i64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = Numbers(dim);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fft_ifftshift(
                self.raw(), dim.as_ptr(), dim.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The transforms of overlapping windows of a signal.
    #[inline]
    pub fn stft(
        &self, n_fft: i64, hop_length: Option<i64>, win_length: Option<i64>,
        window: Option<&Tensor>, center: bool, pad_mode: &str, normalized: bool,
        onesided: Option<bool>, return_complex: Option<bool>,
        align_to_window: Option<bool>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let hop_length = hop_length.map(Raw::raw);
        let win_length = win_length.map(Raw::raw);
        let pad_mode = Text::new(Some(pad_mode))?;
        let onesided = onesided.map(Raw::raw);
        let return_complex = return_complex.map(Raw::raw);
        let align_to_window = align_to_window.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stft(
                self.raw(), n_fft.raw(), crate::call::address(&hop_length),
                crate::call::address(&win_length), window.raw(), center.raw(), pad_mode.as_ptr(),
                normalized.raw(), crate::call::address(&onesided),
                crate::call::address(&return_complex), crate::call::address(&align_to_window),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The signal whose `stft` is the input.
    #[inline]
    pub fn istft(
        &self, n_fft: i64, hop_length: Option<i64>, win_length: Option<i64>,
        window: Option<&Tensor>, center: bool, normalized: bool,
        onesided: Option<bool>, length: Option<i64>, return_complex: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let hop_length = hop_length.map(Raw::raw);
        let win_length = win_length.map(Raw::raw);
        let onesided = onesided.map(Raw::raw);
        let length = length.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_istft(
                self.raw(), n_fft.raw(), crate::call::address(&hop_length),
                crate::call::address(&win_length), window.raw(), center.raw(), normalized.raw(),
                crate::call::address(&onesided), crate::call::address(&length),
                return_complex.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `fft_fft` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_fft_with<'a>(&'a self) -> FftFftCall<'a> {
        FftFftCall::new(self, None, -1, None)
    }

    /// `fft_ifft` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_ifft_with<'a>(&'a self) -> FftIfftCall<'a> {
        FftIfftCall::new(self, None, -1, None)
    }

    /// `fft_rfft` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_rfft_with<'a>(&'a self) -> FftRfftCall<'a> {
        FftRfftCall::new(self, None, -1, None)
    }

    /// `fft_irfft` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_irfft_with<'a>(&'a self) -> FftIrfftCall<'a> {
        FftIrfftCall::new(self, None, -1, None)
    }

    /// `fft_hfft` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_hfft_with<'a>(&'a self) -> FftHfftCall<'a> {
        FftHfftCall::new(self, None, -1, None)
    }

    /// `fft_ihfft` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_ihfft_with<'a>(&'a self) -> FftIhfftCall<'a> {
        FftIhfftCall::new(self, None, -1, None)
    }

    /// `fft_fft2` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_fft2_with<'a>(&'a self) -> FftFft2Call<'a> {
        FftFft2Call::new(self, None, &[-2, -1], None)
    }

    /// `fft_ifft2` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_ifft2_with<'a>(&'a self) -> FftIfft2Call<'a> {
        FftIfft2Call::new(self, None, &[-2, -1], None)
    }

    /// `fft_rfft2` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_rfft2_with<'a>(&'a self) -> FftRfft2Call<'a> {
        FftRfft2Call::new(self, None, &[-2, -1], None)
    }

    /// `fft_irfft2` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_irfft2_with<'a>(&'a self) -> FftIrfft2Call<'a> {
        FftIrfft2Call::new(self, None, &[-2, -1], None)
    }

    /// `fft_hfft2` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_hfft2_with<'a>(&'a self) -> FftHfft2Call<'a> {
        FftHfft2Call::new(self, None, &[-2, -1], None)
    }

    /// `fft_ihfft2` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_ihfft2_with<'a>(&'a self) -> FftIhfft2Call<'a> {
        FftIhfft2Call::new(self, None, &[-2, -1], None)
    }

    /// `fft_fftn` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_fftn_with<'a>(&'a self) -> FftFftnCall<'a> {
        FftFftnCall::new(self, None, None, None)
    }

    /// `fft_ifftn` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_ifftn_with<'a>(&'a self) -> FftIfftnCall<'a> {
        FftIfftnCall::new(self, None, None, None)
    }

    /// `fft_rfftn` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_rfftn_with<'a>(&'a self) -> FftRfftnCall<'a> {
        FftRfftnCall::new(self, None, None, None)
    }

    /// `fft_irfftn` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_irfftn_with<'a>(&'a self) -> FftIrfftnCall<'a> {
        FftIrfftnCall::new(self, None, None, None)
    }

    /// `fft_hfftn` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_hfftn_with<'a>(&'a self) -> FftHfftnCall<'a> {
        FftHfftnCall::new(self, None, None, None)
    }

    /// `fft_ihfftn` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_ihfftn_with<'a>(&'a self) -> FftIhfftnCall<'a> {
        FftIhfftnCall::new(self, None, None, None)
    }

    /// `fft_fftfreq` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_fftfreq_with<'a>(n: i64) -> FftFftfreqCall<'a> {
        FftFftfreqCall::new(n, 1.0, None, None, None, None)
    }

    /// `fft_rfftfreq` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_rfftfreq_with<'a>(n: i64) -> FftRfftfreqCall<'a> {
        FftRfftfreqCall::new(n, 1.0, None, None, None, None)
    }

    /// `fft_fftshift` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_fftshift_with<'a>(&'a self) -> FftFftshiftCall<'a> {
        FftFftshiftCall::new(self, None)
    }

    /// `fft_ifftshift` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn fft_ifftshift_with<'a>(&'a self) -> FftIfftshiftCall<'a> {
        FftIfftshiftCall::new(self, None)
    }

    /// `stft` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn stft_with<'a>(&'a self, n_fft: i64) -> StftCall<'a> {
        StftCall::new(self, n_fft, None, None, None, true, "reflect", false, None, None, None)
    }

    /// `istft` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn istft_with<'a>(&'a self, n_fft: i64) -> IstftCall<'a> {
        IstftCall::new(self, n_fft, None, None, None, true, false, None, None, false)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        FftFftCall = Tensor::fft_fft, (
            self_: &'a Tensor, n: Option<i64>, dim: i64, norm: Option<&'a str>) -> Tensor;
        n(value: i64) { n = Some(value) }
        dim(value: i64) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftIfftCall = Tensor::fft_ifft, (
            self_: &'a Tensor, n: Option<i64>, dim: i64, norm: Option<&'a str>) -> Tensor;
        n(value: i64) { n = Some(value) }
        dim(value: i64) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftRfftCall = Tensor::fft_rfft, (
            self_: &'a Tensor, n: Option<i64>, dim: i64, norm: Option<&'a str>) -> Tensor;
        n(value: i64) { n = Some(value) }
        dim(value: i64) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftIrfftCall = Tensor::fft_irfft, (
            self_: &'a Tensor, n: Option<i64>, dim: i64, norm: Option<&'a str>) -> Tensor;
        n(value: i64) { n = Some(value) }
        dim(value: i64) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftHfftCall = Tensor::fft_hfft, (
            self_: &'a Tensor, n: Option<i64>, dim: i64, norm: Option<&'a str>) -> Tensor;
        n(value: i64) { n = Some(value) }
        dim(value: i64) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftIhfftCall = Tensor::fft_ihfft, (
            self_: &'a Tensor, n: Option<i64>, dim: i64, norm: Option<&'a str>) -> Tensor;
        n(value: i64) { n = Some(value) }
        dim(value: i64) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftFft2Call = Tensor::fft_fft2, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: &'a [i64],
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftIfft2Call = Tensor::fft_ifft2, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: &'a [i64],
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftRfft2Call = Tensor::fft_rfft2, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: &'a [i64],
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftIrfft2Call = Tensor::fft_irfft2, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: &'a [i64],
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftHfft2Call = Tensor::fft_hfft2, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: &'a [i64],
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftIhfft2Call = Tensor::fft_ihfft2, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: &'a [i64],
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = value }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftFftnCall = Tensor::fft_fftn, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: Option<&'a [i64]>,
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = Some(value) }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftIfftnCall = Tensor::fft_ifftn, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: Option<&'a [i64]>,
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = Some(value) }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftRfftnCall = Tensor::fft_rfftn, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: Option<&'a [i64]>,
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = Some(value) }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftIrfftnCall = Tensor::fft_irfftn, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: Option<&'a [i64]>,
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = Some(value) }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftHfftnCall = Tensor::fft_hfftn, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: Option<&'a [i64]>,
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = Some(value) }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftIhfftnCall = Tensor::fft_ihfftn, (
            self_: &'a Tensor, s: Option<&'a [i64]>, dim: Option<&'a [i64]>,
            norm: Option<&'a str>) -> Tensor;
        s(value: &'a [i64]) { s = Some(value) }
        dim(value: &'a [i64]) { dim = Some(value) }
        norm(value: &'a str) { norm = Some(value) }
    }

    crate::call::builder! {
        FftFftfreqCall = Tensor::fft_fftfreq, (
            n: i64, d: f64, dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        d(value: f64) { d = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        FftRfftfreqCall = Tensor::fft_rfftfreq, (
            n: i64, d: f64, dtype: Option<DType>, layout: Option<Layout>,
            device: Option<Device>, pin_memory: Option<bool>) -> Tensor;
        d(value: f64) { d = value }
        dtype(value: DType) { dtype = Some(value) }
        layout(value: Layout) { layout = Some(value) }
        device(value: Device) { device = Some(value) }
        pin_memory(value: bool) { pin_memory = Some(value) }
    }

    crate::call::builder! {
        FftFftshiftCall = Tensor::fft_fftshift, (
            self_: &'a Tensor, dim: Option<&'a [i64]>) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
    }

    crate::call::builder! {
        FftIfftshiftCall = Tensor::fft_ifftshift, (
            self_: &'a Tensor, dim: Option<&'a [i64]>) -> Tensor;
        dim(value: &'a [i64]) { dim = Some(value) }
    }

    crate::call::builder! {
        StftCall = Tensor::stft, (
            self_: &'a Tensor, n_fft: i64, hop_length: Option<i64>,
            win_length: Option<i64>, window: Option<&'a Tensor>, center: bool,
            pad_mode: &'a str, normalized: bool, onesided: Option<bool>,
            return_complex: Option<bool>, align_to_window: Option<bool>) -> Tensor;
        hop_length(value: i64) { hop_length = Some(value) }
        win_length(value: i64) { win_length = Some(value) }
        window(value: &'a Tensor) { window = Some(value) }
        center(value: bool) { center = value }
        pad_mode(value: &'a str) { pad_mode = value }
        normalized(value: bool) { normalized = value }
        onesided(value: bool) { onesided = Some(value) }
        return_complex(value: bool) { return_complex = Some(value) }
        align_to_window(value: bool) { align_to_window = Some(value) }
    }

    crate::call::builder! {
        IstftCall = Tensor::istft, (
            self_: &'a Tensor, n_fft: i64, hop_length: Option<i64>,
            win_length: Option<i64>, window: Option<&'a Tensor>, center: bool,
            normalized: bool, onesided: Option<bool>, length: Option<i64>,
            return_complex: bool) -> Tensor;
        hop_length(value: i64) { hop_length = Some(value) }
        win_length(value: i64) { win_length = Some(value) }
        window(value: &'a Tensor) { window = Some(value) }
        center(value: bool) { center = value }
        normalized(value: bool) { normalized = value }
        onesided(value: bool) { onesided = Some(value) }
        length(value: i64) { length = Some(value) }
        return_complex(value: bool) { return_complex = value }
    }
}
