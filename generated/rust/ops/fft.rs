// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// The Fourier transform along one dimension.
    pub fn fft_fft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_fft(
                self.raw(), address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `fft`.
    pub fn fft_ifft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_ifft(
                self.raw(), address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The non-negative frequencies of a real signal's transform.
    pub fn fft_rfft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_rfft(
                self.raw(), address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `rfft`.
    pub fn fft_irfft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_irfft(
                self.raw(), address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The real transform of a signal with Hermitian symmetry, given its first half.
    pub fn fft_hfft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_hfft(
                self.raw(), address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `hfft`.
    pub fn fft_ihfft(&self, n: Option<i64>, dim: i64, norm: Option<&str>) -> Result<Tensor> {
        let n = n.map(Raw::raw);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_ihfft(
                self.raw(), address(&n), dim.raw(), norm.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The Fourier transform along two dimensions.
    pub fn fft_fft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_fft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `fft2`.
    pub fn fft_ifft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_ifft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The two-dimensional transform of a real signal, halved along the last dimension.
    pub fn fft_rfft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_rfft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `rfft2`.
    pub fn fft_irfft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_irfft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The real two-dimensional transform of a signal with Hermitian symmetry.
    pub fn fft_hfft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_hfft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `hfft2`.
    pub fn fft_ihfft2(&self, s: Option<&[i64]>, dim: &[i64], norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(Some(dim));
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_ihfft2(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The Fourier transform along any number of dimensions.
    pub fn fft_fftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_fftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `fftn`.
    pub fn fft_ifftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_ifftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The n-dimensional transform of a real signal, halved along the last dimension.
    pub fn fft_rfftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_rfftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `rfftn`.
    pub fn fft_irfftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_irfftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The real n-dimensional transform of a signal with Hermitian symmetry.
    pub fn fft_hfftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_hfftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `hfftn`.
    pub fn fft_ihfftn(
        &self, s: Option<&[i64]>, dim: Option<&[i64]>, norm: Option<&str>) -> Result<Tensor> {
        let s = Array::new(s);
        let dim = Array::new(dim);
        let norm = Text::new(norm)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_ihfftn(
                self.raw(), s.as_ptr(), s.len(), dim.as_ptr(), dim.len(), norm.as_ptr(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The frequency of each term of `fft`, for `n` samples that are `d` apart.
    pub fn fft_fftfreq(
        n: i64, d: f64, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_fftfreq(
                n.raw(), d.raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// The frequency of each term of `rfft`, for `n` samples that are `d` apart.
    pub fn fft_rfftfreq(
        n: i64, d: f64, dtype: Option<DType>, layout: Option<Layout>,
        device: Option<Device>, pin_memory: Option<bool>) -> Result<Tensor> {
        let dtype = dtype.map(Raw::raw);
        let layout = layout.map(Raw::raw);
        let device = device.map(Raw::raw);
        let pin_memory = pin_memory.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_rfftfreq(
                n.raw(), d.raw(), address(&dtype), address(&layout), address(&device),
                address(&pin_memory), out0.slot()))?;
            out0.take()
        }
    }

    /// Moves the zero frequency to the centre.
    pub fn fft_fftshift(&self, dim: Option<&[i64]>) -> Result<Tensor> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_fftshift(
                self.raw(), dim.as_ptr(), dim.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The inverse of `fftshift`.
    pub fn fft_ifftshift(&self, dim: Option<&[i64]>) -> Result<Tensor> {
        let dim = Array::new(dim);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fft_ifftshift(
                self.raw(), dim.as_ptr(), dim.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The transforms of overlapping windows of a signal.
    pub fn stft(
        &self, n_fft: i64, hop_length: Option<i64>, win_length: Option<i64>,
        window: Option<&Tensor>, center: bool, pad_mode: &str, normalized: bool,
        onesided: Option<bool>, return_complex: Option<bool>,
        align_to_window: Option<bool>) -> Result<Tensor> {
        let hop_length = hop_length.map(Raw::raw);
        let win_length = win_length.map(Raw::raw);
        let pad_mode = Text::new(Some(pad_mode))?;
        let onesided = onesided.map(Raw::raw);
        let return_complex = return_complex.map(Raw::raw);
        let align_to_window = align_to_window.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_stft(
                self.raw(), n_fft.raw(), address(&hop_length), address(&win_length),
                window.raw(), center.raw(), pad_mode.as_ptr(), normalized.raw(),
                address(&onesided), address(&return_complex), address(&align_to_window),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The signal whose `stft` is the input.
    pub fn istft(
        &self, n_fft: i64, hop_length: Option<i64>, win_length: Option<i64>,
        window: Option<&Tensor>, center: bool, normalized: bool,
        onesided: Option<bool>, length: Option<i64>, return_complex: bool) -> Result<Tensor> {
        let hop_length = hop_length.map(Raw::raw);
        let win_length = win_length.map(Raw::raw);
        let onesided = onesided.map(Raw::raw);
        let length = length.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_istft(
                self.raw(), n_fft.raw(), address(&hop_length), address(&win_length),
                window.raw(), center.raw(), normalized.raw(), address(&onesided),
                address(&length), return_complex.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
