// Generated from the registry. Do not edit.
#include <opsmith/cached_recurrent.h>

#include "abi/shim.h"
#include "ATen/ops/gru.h"
#include "ATen/ops/lstm.h"
#include "ops/recurrent.h"

using namespace opsmith;

opsmith_error* opsmith_gru_cached(
    const opsmith_tensor* c_self, const opsmith_tensor* c_hx,
    const opsmith_tensor_list* c_params, bool c_has_biases, int64_t c_num_layers,
    double c_dropout, bool c_train, bool c_bidirectional, bool c_batch_first,
    opsmith_tensor** c_result0, opsmith_tensor** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto self = to_tensor(c_self, "self");
  const auto hx = to_tensor(c_hx, "hx");
  const auto params = to_tensor_list(c_params, "params");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto dropout = to_float(c_dropout, "dropout");
  const auto train = to_bool(c_train, "train");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  const auto batch_first = to_bool(c_batch_first, "batch_first");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_hx),
      safety::item(safety::Use::read, c_params), safety::result(c_result0),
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

opsmith_error* opsmith_lstm_cached(
    const opsmith_tensor* c_self, opsmith_tensor* const* c_hx, int64_t c_hx_len,
    const opsmith_tensor_list* c_params, bool c_has_biases, int64_t c_num_layers,
    double c_dropout, bool c_train, bool c_bidirectional, bool c_batch_first,
    opsmith_tensor** c_result0, opsmith_tensor** c_result1, opsmith_tensor** c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto self = to_tensor(c_self, "self");
  const auto hx = list_of<at::Tensor, to_tensor>(c_hx, c_hx_len, "hx");
  const auto params = to_tensor_list(c_params, "params");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto dropout = to_float(c_dropout, "dropout");
  const auto train = to_bool(c_train, "train");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  const auto batch_first = to_bool(c_batch_first, "batch_first");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_hx, c_hx_len),
      safety::item(safety::Use::read, c_params), safety::result(c_result0),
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

opsmith_error* opsmith_flatten_recurrent_weights_(
    opsmith_tensor* const* c_params, int64_t c_params_len, int64_t c_gates, bool c_has_biases,
    int64_t c_num_layers, bool c_bidirectional, bool c_batch_first) try {
  auto params = list_of<at::Tensor, to_tensor>(c_params, c_params_len, "params");
  const auto gates = to_int(c_gates, "gates");
  const auto has_biases = to_bool(c_has_biases, "has_biases");
  const auto num_layers = to_int(c_num_layers, "num_layers");
  const auto bidirectional = to_bool(c_bidirectional, "bidirectional");
  const auto batch_first = to_bool(c_batch_first, "batch_first");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes | safety::kExclusive, {
      safety::item(safety::Use::write, c_params, c_params_len)});
  route_warnings();
  native::flatten_recurrent_weights(params, gates, has_biases, num_layers, bidirectional, batch_first);
  return nullptr;
} catch (...) {
  return current_error();
}
