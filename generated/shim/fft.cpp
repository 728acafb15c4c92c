// Generated from the registry. Do not edit.
#include <opsmith/fft.h>

#include "abi/shim.h"
#include "ATen/ops/fft_fft.h"
#include "ATen/ops/fft_fft2.h"
#include "ATen/ops/fft_fftfreq.h"
#include "ATen/ops/fft_fftn.h"
#include "ATen/ops/fft_fftshift.h"
#include "ATen/ops/fft_hfft.h"
#include "ATen/ops/fft_hfft2.h"
#include "ATen/ops/fft_hfftn.h"
#include "ATen/ops/fft_ifft.h"
#include "ATen/ops/fft_ifft2.h"
#include "ATen/ops/fft_ifftn.h"
#include "ATen/ops/fft_ifftshift.h"
#include "ATen/ops/fft_ihfft.h"
#include "ATen/ops/fft_ihfft2.h"
#include "ATen/ops/fft_ihfftn.h"
#include "ATen/ops/fft_irfft.h"
#include "ATen/ops/fft_irfft2.h"
#include "ATen/ops/fft_irfftn.h"
#include "ATen/ops/fft_rfft.h"
#include "ATen/ops/fft_rfft2.h"
#include "ATen/ops/fft_rfftfreq.h"
#include "ATen/ops/fft_rfftn.h"
#include "ATen/ops/istft.h"
#include "ATen/ops/stft.h"

using namespace opsmith;

opsmith_error* opsmith_fft_fft(
    const opsmith_tensor* c_self, const int64_t* c_n, int64_t c_dim, const char* c_norm,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = optional_value<int64_t, to_int>(c_n, "n");
  const auto dim = to_int(c_dim, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_fft(self, n, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_ifft(
    const opsmith_tensor* c_self, const int64_t* c_n, int64_t c_dim, const char* c_norm,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = optional_value<int64_t, to_int>(c_n, "n");
  const auto dim = to_int(c_dim, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_ifft(self, n, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_rfft(
    const opsmith_tensor* c_self, const int64_t* c_n, int64_t c_dim, const char* c_norm,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = optional_value<int64_t, to_int>(c_n, "n");
  const auto dim = to_int(c_dim, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_rfft(self, n, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_irfft(
    const opsmith_tensor* c_self, const int64_t* c_n, int64_t c_dim, const char* c_norm,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = optional_value<int64_t, to_int>(c_n, "n");
  const auto dim = to_int(c_dim, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_irfft(self, n, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_hfft(
    const opsmith_tensor* c_self, const int64_t* c_n, int64_t c_dim, const char* c_norm,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = optional_value<int64_t, to_int>(c_n, "n");
  const auto dim = to_int(c_dim, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_hfft(self, n, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_ihfft(
    const opsmith_tensor* c_self, const int64_t* c_n, int64_t c_dim, const char* c_norm,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = optional_value<int64_t, to_int>(c_n, "n");
  const auto dim = to_int(c_dim, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_ihfft(self, n, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_fft2(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_fft2(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_ifft2(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_ifft2(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_rfft2(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_rfft2(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_irfft2(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_irfft2(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_hfft2(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_hfft2(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_ihfft2(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_ihfft2(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_fftn(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_fftn(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_ifftn(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_ifftn(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_rfftn(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_rfftn(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_irfftn(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_irfftn(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_hfftn(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_hfftn(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_ihfftn(
    const opsmith_tensor* c_self, const int64_t* c_s, int64_t c_s_len, const int64_t* c_dim,
    int64_t c_dim_len, const char* c_norm, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto s = optional_list_of<int64_t, to_int>(c_s, c_s_len, "s");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto norm = nullable<std::string_view, to_str>(c_norm, "norm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_ihfftn(self, s, dim, norm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_fftfreq(
    int64_t c_n, double c_d, const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto n = to_int(c_n, "n");
  const auto d = to_float(c_d, "d");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_fftfreq(n, d, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_rfftfreq(
    int64_t c_n, double c_d, const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto n = to_int(c_n, "n");
  const auto d = to_float(c_d, "d");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_rfftfreq(n, d, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_fftshift(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_fftshift(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fft_ifftshift(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fft_ifftshift(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stft(
    const opsmith_tensor* c_self, int64_t c_n_fft, const int64_t* c_hop_length,
    const int64_t* c_win_length, const opsmith_tensor* c_window, bool c_center,
    const char* c_pad_mode, bool c_normalized, const bool* c_onesided,
    const bool* c_return_complex, const bool* c_align_to_window, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n_fft = to_int(c_n_fft, "n_fft");
  const auto hop_length = optional_value<int64_t, to_int>(c_hop_length, "hop_length");
  const auto win_length = optional_value<int64_t, to_int>(c_win_length, "win_length");
  const auto window = nullable<at::Tensor, to_tensor>(c_window, "window");
  const auto center = to_bool(c_center, "center");
  const auto pad_mode = to_str(c_pad_mode, "pad_mode");
  const auto normalized = to_bool(c_normalized, "normalized");
  const auto onesided = optional_value<bool, to_bool>(c_onesided, "onesided");
  const auto return_complex = optional_value<bool, to_bool>(c_return_complex, "return_complex");
  const auto align_to_window = optional_value<bool, to_bool>(c_align_to_window, "align_to_window");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_window),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::stft(self, n_fft, hop_length, win_length, window, center, pad_mode, normalized, onesided, return_complex, align_to_window))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_istft(
    const opsmith_tensor* c_self, int64_t c_n_fft, const int64_t* c_hop_length,
    const int64_t* c_win_length, const opsmith_tensor* c_window, bool c_center,
    bool c_normalized, const bool* c_onesided, const int64_t* c_length, bool c_return_complex,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n_fft = to_int(c_n_fft, "n_fft");
  const auto hop_length = optional_value<int64_t, to_int>(c_hop_length, "hop_length");
  const auto win_length = optional_value<int64_t, to_int>(c_win_length, "win_length");
  const auto window = nullable<at::Tensor, to_tensor>(c_window, "window");
  const auto center = to_bool(c_center, "center");
  const auto normalized = to_bool(c_normalized, "normalized");
  const auto onesided = optional_value<bool, to_bool>(c_onesided, "onesided");
  const auto length = optional_value<int64_t, to_int>(c_length, "length");
  const auto return_complex = to_bool(c_return_complex, "return_complex");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_window),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::istft(self, n_fft, hop_length, win_length, window, center, normalized, onesided, length, return_complex))});
  return nullptr;
} catch (...) {
  return current_error();
}
