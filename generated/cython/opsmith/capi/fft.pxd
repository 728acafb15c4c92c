# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/fft.h" nogil:
    opsmith_error* opsmith_fft_fft(
        const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
        opsmith_tensor** result)
    opsmith_error* opsmith_fft_ifft(
        const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
        opsmith_tensor** result)
    opsmith_error* opsmith_fft_rfft(
        const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
        opsmith_tensor** result)
    opsmith_error* opsmith_fft_irfft(
        const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
        opsmith_tensor** result)
    opsmith_error* opsmith_fft_hfft(
        const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
        opsmith_tensor** result)
    opsmith_error* opsmith_fft_ihfft(
        const opsmith_tensor* self, const int64_t* n, int64_t dim, const char* norm,
        opsmith_tensor** result)
    opsmith_error* opsmith_fft_fft2(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_ifft2(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_rfft2(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_irfft2(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_hfft2(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_ihfft2(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_fftn(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_ifftn(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_rfftn(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_irfftn(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_hfftn(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_ihfftn(
        const opsmith_tensor* self, const int64_t* s, int64_t s_len, const int64_t* dim,
        int64_t dim_len, const char* norm, opsmith_tensor** result)
    opsmith_error* opsmith_fft_fftfreq(
        int64_t n, double d, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_fft_rfftfreq(
        int64_t n, double d, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_fft_fftshift(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result)
    opsmith_error* opsmith_fft_ifftshift(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result)
    opsmith_error* opsmith_stft(
        const opsmith_tensor* self, int64_t n_fft, const int64_t* hop_length,
        const int64_t* win_length, const opsmith_tensor* window, c_bool center,
        const char* pad_mode, c_bool normalized, const c_bool* onesided,
        const c_bool* return_complex, const c_bool* align_to_window, opsmith_tensor** result)
    opsmith_error* opsmith_istft(
        const opsmith_tensor* self, int64_t n_fft, const int64_t* hop_length,
        const int64_t* win_length, const opsmith_tensor* window, c_bool center, c_bool normalized,
        const c_bool* onesided, const int64_t* length, c_bool return_complex,
        opsmith_tensor** result)
