// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Runs a GRU over a sequence, and gives the outputs and the last state. */
inline std::tuple<Tensor, Tensor> gru_cached(
    const Tensor& self, const Tensor& hx, const TensorList& params, bool has_biases,
    std::int64_t num_layers, double dropout, bool train, bool bidirectional, bool batch_first) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_gru_cached(
      self.handle(), hx.handle(), params.handle(), has_biases, num_layers, dropout, train,
      bidirectional, batch_first, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> gru(
    const Tensor& self, const Tensor& hx, const TensorList& params, bool has_biases,
    std::int64_t num_layers, double dropout, bool train, bool bidirectional, bool batch_first) {
  return ::opsmith::gru_cached(
      self, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
}
inline std::tuple<Tensor, Tensor> Tensor::gru(
    const Tensor& hx, const TensorList& params, bool has_biases, std::int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first) const {
  return ::opsmith::gru_cached(
      *this, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
}

/** Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states. */
inline std::tuple<Tensor, Tensor, Tensor> lstm_cached(
    const Tensor& self, const Span<Tensor>& hx, const TensorList& params, bool has_biases,
    std::int64_t num_layers, double dropout, bool train, bool bidirectional, bool batch_first) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_lstm_cached(
      self.handle(), reinterpret_cast<opsmith_tensor* const*>(hx.data()), hx.size(),
      params.handle(), has_biases, num_layers, dropout, train, bidirectional, batch_first,
      out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> lstm(
    const Tensor& self, const Span<Tensor>& hx, const TensorList& params, bool has_biases,
    std::int64_t num_layers, double dropout, bool train, bool bidirectional, bool batch_first) {
  return ::opsmith::lstm_cached(
      self, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
}
inline std::tuple<Tensor, Tensor, Tensor> Tensor::lstm(
    const Span<Tensor>& hx, const TensorList& params, bool has_biases,
    std::int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first) const {
  return ::opsmith::lstm_cached(
      *this, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
}

/**
 * Moves the CUDA weights of an RNN (1 gate), a GRU (3) or an LSTM (4) into the one buffer that
 * cuDNN reads. The tensors change storage. CPU weights are left alone.
 */
inline void flatten_recurrent_weights_(
    const Span<Tensor>& params, std::int64_t gates, bool has_biases, std::int64_t num_layers,
    bool bidirectional, bool batch_first) {
  detail::check(opsmith_flatten_recurrent_weights_(
      reinterpret_cast<opsmith_tensor* const*>(params.data()), params.size(), gates, has_biases,
      num_layers, bidirectional, batch_first));
}

}  // namespace cpp
}  // namespace opsmith
