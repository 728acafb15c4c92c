/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_FFT_H
#define OPSMITH_FFT_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The Fourier transform along one dimension.
 *
 * fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_fft(
    const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_fft_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_fft(self, NULL, -1, NULL, result);
}

/**
 * The inverse of `fft`.
 *
 * fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_ifft(
    const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_ifft_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_ifft(self, NULL, -1, NULL, result);
}

/**
 * The non-negative frequencies of a real signal's transform.
 *
 * fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_rfft(
    const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_rfft_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_rfft(self, NULL, -1, NULL, result);
}

/**
 * The inverse of `rfft`.
 *
 * fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_irfft(
    const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_irfft_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_irfft(self, NULL, -1, NULL, result);
}

/**
 * The real transform of a signal with Hermitian symmetry, given its first half.
 *
 * fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_hfft(
    const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_hfft_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_hfft(self, NULL, -1, NULL, result);
}

/**
 * The inverse of `hfft`.
 *
 * fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_ihfft(
    const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_ihfft_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_ihfft(self, NULL, -1, NULL, result);
}

/**
 * The Fourier transform along two dimensions.
 *
 * fft_fft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_fft2(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_fft2_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  const int64_t dim[] = {-2, -1};
  return opsmith_fft_fft2(self, NULL, 0, dim, 2, NULL, result);
}

/**
 * The inverse of `fft2`.
 *
 * fft_ifft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_ifft2(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_ifft2_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  const int64_t dim[] = {-2, -1};
  return opsmith_fft_ifft2(self, NULL, 0, dim, 2, NULL, result);
}

/**
 * The two-dimensional transform of a real signal, halved along the last dimension.
 *
 * fft_rfft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_rfft2(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_rfft2_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  const int64_t dim[] = {-2, -1};
  return opsmith_fft_rfft2(self, NULL, 0, dim, 2, NULL, result);
}

/**
 * The inverse of `rfft2`.
 *
 * fft_irfft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_irfft2(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_irfft2_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  const int64_t dim[] = {-2, -1};
  return opsmith_fft_irfft2(self, NULL, 0, dim, 2, NULL, result);
}

/**
 * The real two-dimensional transform of a signal with Hermitian symmetry.
 *
 * fft_hfft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_hfft2(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_hfft2_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  const int64_t dim[] = {-2, -1};
  return opsmith_fft_hfft2(self, NULL, 0, dim, 2, NULL, result);
}

/**
 * The inverse of `hfft2`.
 *
 * fft_ihfft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_ihfft2(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_ihfft2_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  const int64_t dim[] = {-2, -1};
  return opsmith_fft_ihfft2(self, NULL, 0, dim, 2, NULL, result);
}

/**
 * The Fourier transform along any number of dimensions.
 *
 * fft_fftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_fftn(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_fftn_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_fftn(self, NULL, 0, NULL, 0, NULL, result);
}

/**
 * The inverse of `fftn`.
 *
 * fft_ifftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_ifftn(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_ifftn_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_ifftn(self, NULL, 0, NULL, 0, NULL, result);
}

/**
 * The n-dimensional transform of a real signal, halved along the last dimension.
 *
 * fft_rfftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_rfftn(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_rfftn_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_rfftn(self, NULL, 0, NULL, 0, NULL, result);
}

/**
 * The inverse of `rfftn`.
 *
 * fft_irfftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_irfftn(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_irfftn_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_irfftn(self, NULL, 0, NULL, 0, NULL, result);
}

/**
 * The real n-dimensional transform of a signal with Hermitian symmetry.
 *
 * fft_hfftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_hfftn(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_hfftn_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_hfftn(self, NULL, 0, NULL, 0, NULL, result);
}

/**
 * The inverse of `hfftn`.
 *
 * fft_ihfftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_ihfftn(
    const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
    int64_t dim_len, const char* norm, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_ihfftn_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_ihfftn(self, NULL, 0, NULL, 0, NULL, result);
}

/**
 * The frequency of each term of `fft`, for `n` samples that are `d` apart.
 *
 * fft_fftfreq(SymInt n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device?
 * device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_fftfreq(
    int64_t n, double d, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_fftfreq_short(int64_t n, opsmith_tensor** result) {
  return opsmith_fft_fftfreq(n, 1.0, NULL, NULL, NULL, NULL, result);
}

/**
 * The frequency of each term of `rfft`, for `n` samples that are `d` apart.
 *
 * fft_rfftfreq(SymInt n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device?
 * device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_rfftfreq(
    int64_t n, double d, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_rfftfreq_short(int64_t n, opsmith_tensor** result) {
  return opsmith_fft_rfftfreq(n, 1.0, NULL, NULL, NULL, NULL, result);
}

/**
 * Moves the zero frequency to the centre.
 *
 * fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_fftshift(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_fftshift_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_fftshift(self, NULL, 0, result);
}

/**
 * The inverse of `fftshift`.
 *
 * fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fft_ifftshift(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fft_ifftshift_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_fft_ifftshift(self, NULL, 0, result);
}

/**
 * The transforms of overlapping windows of a signal.
 *
 * stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None,
 * bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool?
 * return_complex=None, bool? align_to_window=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_stft(
    const opsmith_tensor* self, int64_t n_fft, const int64_t* hop_length,
    const int64_t* win_length, const opsmith_tensor* window, bool center, const char* pad_mode,
    bool normalized, const bool* onesided, const bool* return_complex, const bool* align_to_window,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_stft_short(
    const opsmith_tensor* self, int64_t n_fft, opsmith_tensor** result) {
  return opsmith_stft(
      self, n_fft, NULL, NULL, NULL, true, "reflect", false, NULL, NULL, NULL, result);
}

/**
 * The signal whose `stft` is the input.
 *
 * istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None,
 * bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool
 * return_complex=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_istft(
    const opsmith_tensor* self, int64_t n_fft, const int64_t* hop_length,
    const int64_t* win_length, const opsmith_tensor* window, bool center, bool normalized,
    const bool* onesided, const int64_t* length, bool return_complex, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_istft_short(
    const opsmith_tensor* self, int64_t n_fft, opsmith_tensor** result) {
  return opsmith_istft(self, n_fft, NULL, NULL, NULL, true, false, NULL, NULL, false, result);
}

#ifdef __cplusplus
}
#endif

#endif
