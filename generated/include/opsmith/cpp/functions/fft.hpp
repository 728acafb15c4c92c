// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The Fourier transform along one dimension. */
inline Tensor fft_fft(
    const Tensor& self, std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_fft(self.handle(), detail::address(n), dim, norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_fft(std::optional<std::int64_t> n, std::int64_t dim, Text norm) const {
  return ::opsmith::fft_fft(*this, n, dim, norm);
}

/** The inverse of `fft`. */
inline Tensor fft_ifft(
    const Tensor& self, std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_ifft(
      self.handle(), detail::address(n), dim, norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_ifft(std::optional<std::int64_t> n, std::int64_t dim, Text norm) const {
  return ::opsmith::fft_ifft(*this, n, dim, norm);
}

/** The non-negative frequencies of a real signal's transform. */
inline Tensor fft_rfft(
    const Tensor& self, std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_rfft(
      self.handle(), detail::address(n), dim, norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_rfft(std::optional<std::int64_t> n, std::int64_t dim, Text norm) const {
  return ::opsmith::fft_rfft(*this, n, dim, norm);
}

/** The inverse of `rfft`. */
inline Tensor fft_irfft(
    const Tensor& self, std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_irfft(
      self.handle(), detail::address(n), dim, norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_irfft(std::optional<std::int64_t> n, std::int64_t dim, Text norm) const {
  return ::opsmith::fft_irfft(*this, n, dim, norm);
}

/** The real transform of a signal with Hermitian symmetry, given its first half. */
inline Tensor fft_hfft(
    const Tensor& self, std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_hfft(
      self.handle(), detail::address(n), dim, norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_hfft(std::optional<std::int64_t> n, std::int64_t dim, Text norm) const {
  return ::opsmith::fft_hfft(*this, n, dim, norm);
}

/** The inverse of `hfft`. */
inline Tensor fft_ihfft(
    const Tensor& self, std::optional<std::int64_t> n = {}, std::int64_t dim = -1, Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_ihfft(
      self.handle(), detail::address(n), dim, norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_ihfft(std::optional<std::int64_t> n, std::int64_t dim, Text norm) const {
  return ::opsmith::fft_ihfft(*this, n, dim, norm);
}

/** The Fourier transform along two dimensions. */
inline Tensor fft_fft2(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_fft2(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_fft2(const Optional<Ints<1>>& s, const Ints<1>& dim, Text norm) const {
  return ::opsmith::fft_fft2(*this, s, dim, norm);
}

/** The inverse of `fft2`. */
inline Tensor fft_ifft2(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_ifft2(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_ifft2(const Optional<Ints<1>>& s, const Ints<1>& dim, Text norm) const {
  return ::opsmith::fft_ifft2(*this, s, dim, norm);
}

/** The two-dimensional transform of a real signal, halved along the last dimension. */
inline Tensor fft_rfft2(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_rfft2(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_rfft2(const Optional<Ints<1>>& s, const Ints<1>& dim, Text norm) const {
  return ::opsmith::fft_rfft2(*this, s, dim, norm);
}

/** The inverse of `rfft2`. */
inline Tensor fft_irfft2(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_irfft2(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_irfft2(const Optional<Ints<1>>& s, const Ints<1>& dim, Text norm) const {
  return ::opsmith::fft_irfft2(*this, s, dim, norm);
}

/** The real two-dimensional transform of a signal with Hermitian symmetry. */
inline Tensor fft_hfft2(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_hfft2(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_hfft2(const Optional<Ints<1>>& s, const Ints<1>& dim, Text norm) const {
  return ::opsmith::fft_hfft2(*this, s, dim, norm);
}

/** The inverse of `hfft2`. */
inline Tensor fft_ihfft2(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Ints<1>& dim = {-2, -1},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_ihfft2(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_ihfft2(const Optional<Ints<1>>& s, const Ints<1>& dim, Text norm) const {
  return ::opsmith::fft_ihfft2(*this, s, dim, norm);
}

/** The Fourier transform along any number of dimensions. */
inline Tensor fft_fftn(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_fftn(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_fftn(
    const Optional<Ints<1>>& s, const Optional<Ints<1>>& dim, Text norm) const {
  return ::opsmith::fft_fftn(*this, s, dim, norm);
}

/** The inverse of `fftn`. */
inline Tensor fft_ifftn(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_ifftn(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_ifftn(
    const Optional<Ints<1>>& s, const Optional<Ints<1>>& dim, Text norm) const {
  return ::opsmith::fft_ifftn(*this, s, dim, norm);
}

/** The n-dimensional transform of a real signal, halved along the last dimension. */
inline Tensor fft_rfftn(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_rfftn(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_rfftn(
    const Optional<Ints<1>>& s, const Optional<Ints<1>>& dim, Text norm) const {
  return ::opsmith::fft_rfftn(*this, s, dim, norm);
}

/** The inverse of `rfftn`. */
inline Tensor fft_irfftn(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_irfftn(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_irfftn(
    const Optional<Ints<1>>& s, const Optional<Ints<1>>& dim, Text norm) const {
  return ::opsmith::fft_irfftn(*this, s, dim, norm);
}

/** The real n-dimensional transform of a signal with Hermitian symmetry. */
inline Tensor fft_hfftn(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_hfftn(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_hfftn(
    const Optional<Ints<1>>& s, const Optional<Ints<1>>& dim, Text norm) const {
  return ::opsmith::fft_hfftn(*this, s, dim, norm);
}

/** The inverse of `hfftn`. */
inline Tensor fft_ihfftn(
    const Tensor& self, const Optional<Ints<1>>& s = {}, const Optional<Ints<1>>& dim = {},
    Text norm = {}) {
  Tensor out0;
  detail::check(opsmith_fft_ihfftn(
      self.handle(), s.data(), s.size(), dim.data(), dim.size(), norm.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_ihfftn(
    const Optional<Ints<1>>& s, const Optional<Ints<1>>& dim, Text norm) const {
  return ::opsmith::fft_ihfftn(*this, s, dim, norm);
}

/** The frequency of each term of `fft`, for `n` samples that are `d` apart. */
inline Tensor fft_fftfreq(
    std::int64_t n, double d = 1.0, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_fft_fftfreq(
      n, d, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** The frequency of each term of `rfft`, for `n` samples that are `d` apart. */
inline Tensor fft_rfftfreq(
    std::int64_t n, double d = 1.0, std::optional<DType> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor out0;
  detail::check(opsmith_fft_rfftfreq(
      n, d, detail::code(dtype), detail::code(layout), detail::address(device),
      detail::address(pin_memory), out0.slot()));
  return out0;
}

/** Moves the zero frequency to the centre. */
inline Tensor fft_fftshift(const Tensor& self, const Optional<Ints<1>>& dim = {}) {
  Tensor out0;
  detail::check(opsmith_fft_fftshift(self.handle(), dim.data(), dim.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_fftshift(const Optional<Ints<1>>& dim) const {
  return ::opsmith::fft_fftshift(*this, dim);
}

/** The inverse of `fftshift`. */
inline Tensor fft_ifftshift(const Tensor& self, const Optional<Ints<1>>& dim = {}) {
  Tensor out0;
  detail::check(opsmith_fft_ifftshift(self.handle(), dim.data(), dim.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fft_ifftshift(const Optional<Ints<1>>& dim) const {
  return ::opsmith::fft_ifftshift(*this, dim);
}

/** The transforms of overlapping windows of a signal. */
inline Tensor stft(
    const Tensor& self, std::int64_t n_fft, std::optional<std::int64_t> hop_length = {},
    std::optional<std::int64_t> win_length = {}, const Tensor& window = absent<Tensor>(),
    bool center = true, Text pad_mode = "reflect", bool normalized = false,
    std::optional<bool> onesided = {}, std::optional<bool> return_complex = {},
    std::optional<bool> align_to_window = {}) {
  Tensor out0;
  detail::check(opsmith_stft(
      self.handle(), n_fft, detail::address(hop_length), detail::address(win_length),
      window.handle(), center, pad_mode.c_str(), normalized, detail::address(onesided),
      detail::address(return_complex), detail::address(align_to_window), out0.slot()));
  return out0;
}
inline Tensor Tensor::stft(
    std::int64_t n_fft, std::optional<std::int64_t> hop_length,
    std::optional<std::int64_t> win_length, const Tensor& window, bool center,
    Text pad_mode, bool normalized, std::optional<bool> onesided,
    std::optional<bool> return_complex, std::optional<bool> align_to_window) const {
  return ::opsmith::stft(
      *this, n_fft, hop_length, win_length, window, center, pad_mode, normalized, onesided,
      return_complex, align_to_window);
}

/** The signal whose `stft` is the input. */
inline Tensor istft(
    const Tensor& self, std::int64_t n_fft, std::optional<std::int64_t> hop_length = {},
    std::optional<std::int64_t> win_length = {}, const Tensor& window = absent<Tensor>(),
    bool center = true, bool normalized = false, std::optional<bool> onesided = {},
    std::optional<std::int64_t> length = {}, bool return_complex = false) {
  Tensor out0;
  detail::check(opsmith_istft(
      self.handle(), n_fft, detail::address(hop_length), detail::address(win_length),
      window.handle(), center, normalized, detail::address(onesided), detail::address(length),
      return_complex, out0.slot()));
  return out0;
}
inline Tensor Tensor::istft(
    std::int64_t n_fft, std::optional<std::int64_t> hop_length,
    std::optional<std::int64_t> win_length, const Tensor& window, bool center,
    bool normalized, std::optional<bool> onesided, std::optional<std::int64_t> length,
    bool return_complex) const {
  return ::opsmith::istft(
      *this, n_fft, hop_length, win_length, window, center, normalized, onesided, length,
      return_complex);
}

}  // namespace cpp
}  // namespace opsmith
