# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.fft cimport *


cdef object call_fft_fft(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_n
    cdef int64_t c_dim
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_size, sizeof(int64_t), &c_n): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_fft(c_self, c_n, c_dim, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_ifft(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_n
    cdef int64_t c_dim
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_size, sizeof(int64_t), &c_n): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_ifft(c_self, c_n, c_dim, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_rfft(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_n
    cdef int64_t c_dim
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_size, sizeof(int64_t), &c_n): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_rfft(c_self, c_n, c_dim, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_irfft(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_n
    cdef int64_t c_dim
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_size, sizeof(int64_t), &c_n): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_irfft(c_self, c_n, c_dim, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_hfft(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_n
    cdef int64_t c_dim
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_size, sizeof(int64_t), &c_n): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_hfft(c_self, c_n, c_dim, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_ihfft(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_n
    cdef int64_t c_dim
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_size, sizeof(int64_t), &c_n): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_ihfft(c_self, c_n, c_dim, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_fft2(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, 0, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_fft2(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_ifft2(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, 0, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_ifft2(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_rfft2(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, 0, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_rfft2(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_irfft2(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, 0, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_irfft2(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_hfft2(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, 0, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_hfft2(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_ihfft2(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, 0, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_ihfft2(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_fftn(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_fftn(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_ifftn(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_ifftn(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_rfftn(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_rfftn(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_irfftn(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_irfftn(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_hfftn(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_hfftn(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_ihfftn(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_s
    cdef int64_t c_s_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef char* c_norm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_s, &c_s_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not nullable(call, 3, read_str, &c_norm): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_ihfftn(c_self, c_s, c_s_len, c_dim, c_dim_len, c_norm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_fftfreq(Call* call):
    cdef int64_t c_n
    cdef double c_d
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_n): return None
    if not one(call, 1, read_float, &c_d): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_fftfreq(
        c_n, c_d, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_rfftfreq(Call* call):
    cdef int64_t c_n
    cdef double c_d
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_n): return None
    if not one(call, 1, read_float, &c_d): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_rfftfreq(
        c_n, c_d, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_fftshift(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_fftshift(c_self, c_dim, c_dim_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fft_ifftshift(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_fft_ifftshift(c_self, c_dim, c_dim_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_stft(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_n_fft
    cdef int64_t* c_hop_length
    cdef int64_t* c_win_length
    cdef opsmith_tensor* c_window
    cdef c_bool c_center
    cdef char* c_pad_mode
    cdef c_bool c_normalized
    cdef c_bool* c_onesided
    cdef c_bool* c_return_complex
    cdef c_bool* c_align_to_window
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_n_fft): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_hop_length): return None
    if not maybe(call, 3, read_int, sizeof(int64_t), &c_win_length): return None
    if not nullable(call, 4, read_tensor, &c_window): return None
    if not one(call, 5, read_bool, &c_center): return None
    if not one(call, 6, read_str, &c_pad_mode): return None
    if not one(call, 7, read_bool, &c_normalized): return None
    if not maybe(call, 8, read_bool, sizeof(c_bool), &c_onesided): return None
    if not maybe(call, 9, read_bool, sizeof(c_bool), &c_return_complex): return None
    if not maybe(call, 10, read_bool, sizeof(c_bool), &c_align_to_window): return None
    release_gil_if_large(call)
    finish(call, opsmith_stft(
        c_self, c_n_fft, c_hop_length, c_win_length, c_window, c_center, c_pad_mode, c_normalized,
        c_onesided, c_return_complex, c_align_to_window, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_istft(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_n_fft
    cdef int64_t* c_hop_length
    cdef int64_t* c_win_length
    cdef opsmith_tensor* c_window
    cdef c_bool c_center
    cdef c_bool c_normalized
    cdef c_bool* c_onesided
    cdef int64_t* c_length
    cdef c_bool c_return_complex
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_n_fft): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_hop_length): return None
    if not maybe(call, 3, read_int, sizeof(int64_t), &c_win_length): return None
    if not nullable(call, 4, read_tensor, &c_window): return None
    if not one(call, 5, read_bool, &c_center): return None
    if not one(call, 6, read_bool, &c_normalized): return None
    if not maybe(call, 7, read_bool, sizeof(c_bool), &c_onesided): return None
    if not maybe(call, 8, read_int, sizeof(int64_t), &c_length): return None
    if not one(call, 9, read_bool, &c_return_complex): return None
    release_gil_if_large(call)
    finish(call, opsmith_istft(
        c_self, c_n_fft, c_hop_length, c_win_length, c_window, c_center, c_normalized, c_onesided,
        c_length, c_return_complex, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "fft.fft", "fft_fft", call_fft_fft, NULL, OUT, None,
    "(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The Fourier transform along one dimension.\n    n: The length to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.ifft", "fft_ifft", call_fft_ifft, NULL, OUT, None,
    "(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of `fft`.\n    n: The length to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.rfft", "fft_rfft", call_fft_rfft, NULL, OUT, None,
    "(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The non-negative frequencies of a real signal's transform.\n    n: The length to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.irfft", "fft_irfft", call_fft_irfft, NULL, OUT, None,
    "(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of `rfft`.\n    n: The length of the result, by default `2 * (m - 1)` for an input of `m`.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.hfft", "fft_hfft", call_fft_hfft, NULL, OUT, None,
    "(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The real transform of a signal with Hermitian symmetry, given its first half.\n    n: The length of the result, by default `2 * (m - 1)` for an input of `m`.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.ihfft", "fft_ihfft", call_fft_ihfft, NULL, OUT, None,
    "(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of `hfft`.\n    n: The length to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.fft2", "fft_fft2", call_fft_fft2, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] = (-2, -1), norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The Fourier transform along two dimensions.\n    s: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.ifft2", "fft_ifft2", call_fft_ifft2, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] = (-2, -1), norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of `fft2`.\n    s: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.rfft2", "fft_rfft2", call_fft_rfft2, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] = (-2, -1), norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The two-dimensional transform of a real signal, halved along the last dimension.\n    s: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.irfft2", "fft_irfft2", call_fft_irfft2, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] = (-2, -1), norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of `rfft2`.\n    s: The result's length along each of `dim`. By default the last is `2 * (m - 1)` for an input of `m`.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.hfft2", "fft_hfft2", call_fft_hfft2, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] = (-2, -1), norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The real two-dimensional transform of a signal with Hermitian symmetry.\n    s: The result's length along each of `dim`. By default the last is `2 * (m - 1)` for an input of `m`.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.ihfft2", "fft_ihfft2", call_fft_ihfft2, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] = (-2, -1), norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of `hfft2`.\n    s: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.fftn", "fft_fftn", call_fft_fftn, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] | None = None, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The Fourier transform along any number of dimensions.\n    s: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.ifftn", "fft_ifftn", call_fft_ifftn, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] | None = None, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of `fftn`.\n    s: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.rfftn", "fft_rfftn", call_fft_rfftn, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] | None = None, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The n-dimensional transform of a real signal, halved along the last dimension.\n    s: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.irfftn", "fft_irfftn", call_fft_irfftn, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] | None = None, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of `rfftn`.\n    s: The result's length along each of `dim`. By default the last is `2 * (m - 1)` for an input of `m`.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.hfftn", "fft_hfftn", call_fft_hfftn, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] | None = None, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The real n-dimensional transform of a signal with Hermitian symmetry.\n    s: The result's length along each of `dim`. By default the last is `2 * (m - 1)` for an input of `m`.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.ihfftn", "fft_ihfftn", call_fft_ihfftn, NULL, OUT, None,
    "(input: Tensor, s: int | Sequence[int] | None = None, dim: int | Sequence[int] | None = None, norm: str | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of `hfftn`.\n    s: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n    norm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root.")
offer(
    "fft.fftfreq", "fft_fftfreq", call_fft_fftfreq, NULL, REQUIRES_GRAD | OUT, None,
    "(n: int, d: float = 1.0, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "The frequency of each term of `fft`, for `n` samples that are `d` apart.\n    n: The length of the signal.")
offer(
    "fft.rfftfreq", "fft_rfftfreq", call_fft_rfftfreq, NULL, REQUIRES_GRAD | OUT, None,
    "(n: int, d: float = 1.0, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "The frequency of each term of `rfft`, for `n` samples that are `d` apart.\n    n: The length of the signal.")
offer(
    "fft.fftshift", "fft_fftshift", call_fft_fftshift, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, *, out: Tensor | None = None) -> Tensor",
    "Moves the zero frequency to the centre.")
offer(
    "fft.ifftshift", "fft_ifftshift", call_fft_ifftshift, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of `fftshift`.")
offer(
    "opsmith.stft", "stft", call_stft, NULL, OUT, None,
    "(input: Tensor, n_fft: int, hop_length: int | None = None, win_length: int | None = None, window: Tensor | None = None, center: bool = True, pad_mode: str = \"reflect\", normalized: bool = False, onesided: bool | None = None, return_complex: bool | None = None, align_to_window: bool | None = None, *, out: Tensor | None = None) -> Tensor",
    "The transforms of overlapping windows of a signal.\n    n_fft: The length of each transform.\n    hop_length: The distance between windows, by default `n_fft // 4`.\n    win_length: The length of `window`, by default `n_fft`. A shorter one is padded at both ends.\n    window: The weights of each window's samples, by default all one.\n    center: Whether the signal is padded at both ends, so that window `t` is centred on sample `t * hop_length`.\n    pad_mode: How `center` pads, as a mode of `pad`.\n    normalized: Whether each transform is divided by the root of `n_fft`.\n    onesided: Whether there are only the `n_fft // 2 + 1` frequencies that a real signal needs.\n    return_complex: Whether the result is complex, or has a last dimension of two parts. A real signal needs it to be given.\n    align_to_window: Without `center`, whether the first window starts at the first sample even if it is shorter than `n_fft`.")
offer(
    "Tensor.stft", "stft", call_stft, NULL, 0, None,
    "(input: Tensor, n_fft: int, hop_length: int | None = None, win_length: int | None = None, window: Tensor | None = None, center: bool = True, pad_mode: str = \"reflect\", normalized: bool = False, onesided: bool | None = None, return_complex: bool | None = None, align_to_window: bool | None = None) -> Tensor",
    "The transforms of overlapping windows of a signal.\n    n_fft: The length of each transform.\n    hop_length: The distance between windows, by default `n_fft // 4`.\n    win_length: The length of `window`, by default `n_fft`. A shorter one is padded at both ends.\n    window: The weights of each window's samples, by default all one.\n    center: Whether the signal is padded at both ends, so that window `t` is centred on sample `t * hop_length`.\n    pad_mode: How `center` pads, as a mode of `pad`.\n    normalized: Whether each transform is divided by the root of `n_fft`.\n    onesided: Whether there are only the `n_fft // 2 + 1` frequencies that a real signal needs.\n    return_complex: Whether the result is complex, or has a last dimension of two parts. A real signal needs it to be given.\n    align_to_window: Without `center`, whether the first window starts at the first sample even if it is shorter than `n_fft`.")
offer(
    "opsmith.istft", "istft", call_istft, NULL, OUT, None,
    "(input: Tensor, n_fft: int, hop_length: int | None = None, win_length: int | None = None, window: Tensor | None = None, center: bool = True, normalized: bool = False, onesided: bool | None = None, length: int | None = None, return_complex: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The signal whose `stft` is the input.\n    n_fft: The length of each transform.\n    hop_length: The distance between windows, by default `n_fft // 4`.\n    win_length: The length of `window`, by default `n_fft`. A shorter one is padded at both ends.\n    window: The weights of each window's samples, by default all one.\n    center: Whether the signal is padded at both ends, so that window `t` is centred on sample `t * hop_length`.\n    normalized: Whether each transform is divided by the root of `n_fft`.\n    onesided: Whether there are only the `n_fft // 2 + 1` frequencies that a real signal needs.\n    length: The length to which the signal is cut, or padded with zeros.\n    return_complex: Whether the signal is complex.")
offer(
    "Tensor.istft", "istft", call_istft, NULL, 0, None,
    "(input: Tensor, n_fft: int, hop_length: int | None = None, win_length: int | None = None, window: Tensor | None = None, center: bool = True, normalized: bool = False, onesided: bool | None = None, length: int | None = None, return_complex: bool = False) -> Tensor",
    "The signal whose `stft` is the input.\n    n_fft: The length of each transform.\n    hop_length: The distance between windows, by default `n_fft // 4`.\n    win_length: The length of `window`, by default `n_fft`. A shorter one is padded at both ends.\n    window: The weights of each window's samples, by default all one.\n    center: Whether the signal is padded at both ends, so that window `t` is centred on sample `t * hop_length`.\n    normalized: Whether each transform is divided by the root of `n_fft`.\n    onesided: Whether there are only the `n_fft // 2 + 1` frequencies that a real signal needs.\n    length: The length to which the signal is cut, or padded with zeros.\n    return_complex: Whether the signal is complex.")
