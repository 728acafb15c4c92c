// Generated from the registry. Do not edit.
#include <opsmith/recurrent.h>

#include "abi/shim.h"
#include "ATen/ops/gru.h"
#include "ATen/ops/gru_cell.h"
#include "ATen/ops/lstm.h"
#include "ATen/ops/lstm_cell.h"
#include "ATen/ops/rnn_relu.h"
#include "ATen/ops/rnn_relu_cell.h"
#include "ATen/ops/rnn_tanh.h"
#include "ATen/ops/rnn_tanh_cell.h"
#include "ops/recurrent.h"

using namespace opsmith;

opsmith_error* opsmith_rnn_tanh_cell(
    const opsmith_tensor* c_self, const opsmith_tensor* c_hx, const opsmith_tensor* c_w_ih,
    const opsmith_tensor* c_w_hh, const opsmith_tensor* c_b_ih, const opsmith_tensor* c_b_hh,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto hx = to_tensor(c_hx, "hx");
  const auto w_ih = to_tensor(c_w_ih, "w_ih");
  const auto w_hh = to_tensor(c_w_hh, "w_hh");
  const auto b_ih = nullable<at::Tensor, to_tensor>(c_b_ih, "b_ih");
  const auto b_hh = nullable<at::Tensor, to_tensor>(c_b_hh, "b_hh");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_hx),
      safety::item(safety::Use::read, c_w_ih), safety::item(safety::Use::read, c_w_hh),
      safety::item(safety::Use::read, c_b_ih), safety::item(safety::Use::read, c_b_hh),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::rnn_tanh_cell(self, hx, w_ih, w_hh, b_ih, b_hh))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rnn_relu_cell(
    const opsmith_tensor* c_self, const opsmith_tensor* c_hx, const opsmith_tensor* c_w_ih,
    const opsmith_tensor* c_w_hh, const opsmith_tensor* c_b_ih, const opsmith_tensor* c_b_hh,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto hx = to_tensor(c_hx, "hx");
  const auto w_ih = to_tensor(c_w_ih, "w_ih");
  const auto w_hh = to_tensor(c_w_hh, "w_hh");
  const auto b_ih = nullable<at::Tensor, to_tensor>(c_b_ih, "b_ih");
  const auto b_hh = nullable<at::Tensor, to_tensor>(c_b_hh, "b_hh");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_hx),
      safety::item(safety::Use::read, c_w_ih), safety::item(safety::Use::read, c_w_hh),
      safety::item(safety::Use::read, c_b_ih), safety::item(safety::Use::read, c_b_hh),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::rnn_relu_cell(self, hx, w_ih, w_hh, b_ih, b_hh))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gru_cell(
    const opsmith_tensor* c_self, const opsmith_tensor* c_hx, const opsmith_tensor* c_w_ih,
    const opsmith_tensor* c_w_hh, const opsmith_tensor* c_b_ih, const opsmith_tensor* c_b_hh,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto hx = to_tensor(c_hx, "hx");
  const auto w_ih = to_tensor(c_w_ih, "w_ih");
  const auto w_hh = to_tensor(c_w_hh, "w_hh");
  const auto b_ih = nullable<at::Tensor, to_tensor>(c_b_ih, "b_ih");
  const auto b_hh = nullable<at::Tensor, to_tensor>(c_b_hh, "b_hh");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_hx),
      safety::item(safety::Use::read, c_w_ih), safety::item(safety::Use::read, c_w_hh),
      safety::item(safety::Use::read, c_b_ih), safety::item(safety::Use::read, c_b_hh),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::gru_cell(self, hx, w_ih, w_hh, b_ih, b_hh))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lstm_cell(
    const opsmith_tensor* c_self, opsmith_tensor* const* c_hx, int64_t c_hx_len,
    const opsmith_tensor* c_w_ih, const opsmith_tensor* c_w_hh, const opsmith_tensor* c_b_ih,
    const opsmith_tensor* c_b_hh, opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto hx = list_of<at::Tensor, to_tensor>(c_hx, c_hx_len, "hx");
  const auto w_ih = to_tensor(c_w_ih, "w_ih");
  const auto w_hh = to_tensor(c_w_hh, "w_hh");
  const auto b_ih = nullable<at::Tensor, to_tensor>(c_b_ih, "b_ih");
  const auto b_hh = nullable<at::Tensor, to_tensor>(c_b_hh, "b_hh");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_hx, c_hx_len),
      safety::item(safety::Use::read, c_w_ih), safety::item(safety::Use::read, c_w_hh),
      safety::item(safety::Use::read, c_b_ih), safety::item(safety::Use::read, c_b_hh),
      safety::result(c_result0), safety::result(c_result1)});
  route_warnings();
  auto outcome = at::lstm_cell(self, hx, w_ih, w_hh, b_ih, b_hh);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rnn_tanh(
    const opsmith_tensor* c_self, const opsmith_tensor* c_hx, opsmith_tensor* const* c_params,
    int64_t c_params_len, bool c_has_biases, int64_t c_num_layers, double c_dropout,
    bool c_train, bool c_bidirectional, bool c_batch_first, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto hx = to_tensor(c_hx, "hx");
  const auto params = list_of<at::Tensor, to_tensor>(c_params, c_params_len, "params");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto dropout = to_float(c_dropout, "dropout");
  const auto train = to_bool(c_train, "train");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  const auto batch_first = to_bool(c_batch_first, "batch_first");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_hx),
      safety::item(safety::Use::read, c_params, c_params_len), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  native::check_recurrent(1, self, hx, params, has_biases, num_layers, bidirectional, batch_first);
  auto outcome = at::rnn_tanh(self, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rnn_relu(
    const opsmith_tensor* c_self, const opsmith_tensor* c_hx, opsmith_tensor* const* c_params,
    int64_t c_params_len, bool c_has_biases, int64_t c_num_layers, double c_dropout,
    bool c_train, bool c_bidirectional, bool c_batch_first, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto hx = to_tensor(c_hx, "hx");
  const auto params = list_of<at::Tensor, to_tensor>(c_params, c_params_len, "params");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto dropout = to_float(c_dropout, "dropout");
  const auto train = to_bool(c_train, "train");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  const auto batch_first = to_bool(c_batch_first, "batch_first");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_hx),
      safety::item(safety::Use::read, c_params, c_params_len), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  native::check_recurrent(1, self, hx, params, has_biases, num_layers, bidirectional, batch_first);
  auto outcome = at::rnn_relu(self, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gru(
    const opsmith_tensor* c_self, const opsmith_tensor* c_hx, opsmith_tensor* const* c_params,
    int64_t c_params_len, bool c_has_biases, int64_t c_num_layers, double c_dropout,
    bool c_train, bool c_bidirectional, bool c_batch_first, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto hx = to_tensor(c_hx, "hx");
  const auto params = list_of<at::Tensor, to_tensor>(c_params, c_params_len, "params");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto dropout = to_float(c_dropout, "dropout");
  const auto train = to_bool(c_train, "train");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  const auto batch_first = to_bool(c_batch_first, "batch_first");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_hx),
      safety::item(safety::Use::read, c_params, c_params_len), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  native::check_recurrent(3, self, hx, params, has_biases, num_layers, bidirectional, batch_first);
  auto outcome = at::gru(self, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lstm(
    const opsmith_tensor* c_self, opsmith_tensor* const* c_hx, int64_t c_hx_len,
    opsmith_tensor* const* c_params, int64_t c_params_len, bool c_has_biases,
    int64_t c_num_layers, double c_dropout, bool c_train, bool c_bidirectional,
    bool c_batch_first, opsmith_tensor** c_result0, opsmith_tensor** c_result1,
    opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto self = to_tensor(c_self, "self");
  const auto hx = list_of<at::Tensor, to_tensor>(c_hx, c_hx_len, "hx");
  const auto params = list_of<at::Tensor, to_tensor>(c_params, c_params_len, "params");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto dropout = to_float(c_dropout, "dropout");
  const auto train = to_bool(c_train, "train");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  const auto batch_first = to_bool(c_batch_first, "batch_first");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_hx, c_hx_len),
      safety::item(safety::Use::read, c_params, c_params_len), safety::result(c_result0),
      safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  native::check_recurrent(4, self, hx, params, has_biases, num_layers, bidirectional, batch_first);
  auto outcome = at::lstm(self, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rnn_tanh_packed(
    const opsmith_tensor* c_data, const opsmith_tensor* c_batch_sizes,
    const opsmith_tensor* c_hx, opsmith_tensor* const* c_params, int64_t c_params_len,
    bool c_has_biases, int64_t c_num_layers, double c_dropout, bool c_train,
    bool c_bidirectional, opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto data = to_tensor(c_data, "data");
  const auto batch_sizes = to_tensor(c_batch_sizes, "batch_sizes");
  const auto hx = to_tensor(c_hx, "hx");
  const auto params = list_of<at::Tensor, to_tensor>(c_params, c_params_len, "params");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto dropout = to_float(c_dropout, "dropout");
  const auto train = to_bool(c_train, "train");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_data), safety::item(safety::Use::read, c_batch_sizes),
      safety::item(safety::Use::read, c_hx),
      safety::item(safety::Use::read, c_params, c_params_len), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  recording::forbid_opaque("rnn_tanh.packed");
  native::check_packed(1, data, batch_sizes, hx, params, has_biases, num_layers, bidirectional);
  auto outcome = at::rnn_tanh(data, batch_sizes, hx, params, has_biases, num_layers, dropout, train, bidirectional);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rnn_relu_packed(
    const opsmith_tensor* c_data, const opsmith_tensor* c_batch_sizes,
    const opsmith_tensor* c_hx, opsmith_tensor* const* c_params, int64_t c_params_len,
    bool c_has_biases, int64_t c_num_layers, double c_dropout, bool c_train,
    bool c_bidirectional, opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto data = to_tensor(c_data, "data");
  const auto batch_sizes = to_tensor(c_batch_sizes, "batch_sizes");
  const auto hx = to_tensor(c_hx, "hx");
  const auto params = list_of<at::Tensor, to_tensor>(c_params, c_params_len, "params");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto dropout = to_float(c_dropout, "dropout");
  const auto train = to_bool(c_train, "train");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_data), safety::item(safety::Use::read, c_batch_sizes),
      safety::item(safety::Use::read, c_hx),
      safety::item(safety::Use::read, c_params, c_params_len), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  recording::forbid_opaque("rnn_relu.packed");
  native::check_packed(1, data, batch_sizes, hx, params, has_biases, num_layers, bidirectional);
  auto outcome = at::rnn_relu(data, batch_sizes, hx, params, has_biases, num_layers, dropout, train, bidirectional);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gru_packed(
    const opsmith_tensor* c_data, const opsmith_tensor* c_batch_sizes,
    const opsmith_tensor* c_hx, opsmith_tensor* const* c_params, int64_t c_params_len,
    bool c_has_biases, int64_t c_num_layers, double c_dropout, bool c_train,
    bool c_bidirectional, opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto data = to_tensor(c_data, "data");
  const auto batch_sizes = to_tensor(c_batch_sizes, "batch_sizes");
  const auto hx = to_tensor(c_hx, "hx");
  const auto params = list_of<at::Tensor, to_tensor>(c_params, c_params_len, "params");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto dropout = to_float(c_dropout, "dropout");
  const auto train = to_bool(c_train, "train");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_data), safety::item(safety::Use::read, c_batch_sizes),
      safety::item(safety::Use::read, c_hx),
      safety::item(safety::Use::read, c_params, c_params_len), safety::result(c_result0),
      safety::result(c_result1)});
  route_warnings();
  recording::forbid_opaque("gru.packed");
  native::check_packed(3, data, batch_sizes, hx, params, has_biases, num_layers, bidirectional);
  auto outcome = at::gru(data, batch_sizes, hx, params, has_biases, num_layers, dropout, train, bidirectional);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lstm_packed(
    const opsmith_tensor* c_data, const opsmith_tensor* c_batch_sizes,
    opsmith_tensor* const* c_hx, int64_t c_hx_len, opsmith_tensor* const* c_params,
    int64_t c_params_len, bool c_has_biases, int64_t c_num_layers, double c_dropout,
    bool c_train, bool c_bidirectional, opsmith_tensor** c_result0,
    opsmith_tensor** c_result1, opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto data = to_tensor(c_data, "data");
  const auto batch_sizes = to_tensor(c_batch_sizes, "batch_sizes");
  const auto hx = list_of<at::Tensor, to_tensor>(c_hx, c_hx_len, "hx");
  const auto params = list_of<at::Tensor, to_tensor>(c_params, c_params_len, "params");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto dropout = to_float(c_dropout, "dropout");
  const auto train = to_bool(c_train, "train");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_data), safety::item(safety::Use::read, c_batch_sizes),
      safety::item(safety::Use::read, c_hx, c_hx_len),
      safety::item(safety::Use::read, c_params, c_params_len), safety::result(c_result0),
      safety::result(c_result1), safety::result(c_result2)});
  route_warnings();
  recording::forbid_opaque("lstm.packed");
  native::check_packed(4, data, batch_sizes, hx, params, has_biases, num_layers, bidirectional);
  auto outcome = at::lstm(data, batch_sizes, hx, params, has_biases, num_layers, dropout, train, bidirectional);
  deliver(
      Output{c_result0, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}
