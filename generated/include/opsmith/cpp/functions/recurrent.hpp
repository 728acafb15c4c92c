// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** One step of an RNN with tanh. */
inline Tensor rnn_tanh_cell(
    const Tensor& self, const Tensor& hx, const Tensor& w_ih, const Tensor& w_hh,
    const Tensor& b_ih = absent<Tensor>(), const Tensor& b_hh = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_rnn_tanh_cell(
      self.handle(), hx.handle(), w_ih.handle(), w_hh.handle(), b_ih.handle(), b_hh.handle(),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::rnn_tanh_cell(
    const Tensor& hx, const Tensor& w_ih, const Tensor& w_hh, const Tensor& b_ih,
    const Tensor& b_hh) const {
  return ::opsmith::rnn_tanh_cell(*this, hx, w_ih, w_hh, b_ih, b_hh);
}

/** One step of an RNN with ReLU. */
inline Tensor rnn_relu_cell(
    const Tensor& self, const Tensor& hx, const Tensor& w_ih, const Tensor& w_hh,
    const Tensor& b_ih = absent<Tensor>(), const Tensor& b_hh = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_rnn_relu_cell(
      self.handle(), hx.handle(), w_ih.handle(), w_hh.handle(), b_ih.handle(), b_hh.handle(),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::rnn_relu_cell(
    const Tensor& hx, const Tensor& w_ih, const Tensor& w_hh, const Tensor& b_ih,
    const Tensor& b_hh) const {
  return ::opsmith::rnn_relu_cell(*this, hx, w_ih, w_hh, b_ih, b_hh);
}

/** One step of a GRU. */
inline Tensor gru_cell(
    const Tensor& self, const Tensor& hx, const Tensor& w_ih, const Tensor& w_hh,
    const Tensor& b_ih = absent<Tensor>(), const Tensor& b_hh = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_gru_cell(
      self.handle(), hx.handle(), w_ih.handle(), w_hh.handle(), b_ih.handle(), b_hh.handle(),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::gru_cell(
    const Tensor& hx, const Tensor& w_ih, const Tensor& w_hh, const Tensor& b_ih,
    const Tensor& b_hh) const {
  return ::opsmith::gru_cell(*this, hx, w_ih, w_hh, b_ih, b_hh);
}

/** One step of an LSTM. `hx` holds the hidden state and the cell state, and so does the result. */
inline std::tuple<Tensor, Tensor> lstm_cell(
    const Tensor& self, const Span<Tensor>& hx, const Tensor& w_ih, const Tensor& w_hh,
    const Tensor& b_ih = absent<Tensor>(), const Tensor& b_hh = absent<Tensor>()) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_lstm_cell(
      self.handle(), reinterpret_cast<opsmith_tensor* const*>(hx.data()), hx.size(),
      w_ih.handle(), w_hh.handle(), b_ih.handle(), b_hh.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::lstm_cell(
    const Span<Tensor>& hx, const Tensor& w_ih, const Tensor& w_hh, const Tensor& b_ih,
    const Tensor& b_hh) const {
  return ::opsmith::lstm_cell(*this, hx, w_ih, w_hh, b_ih, b_hh);
}

/** Runs an RNN with tanh over a sequence, and gives the outputs and the last state. */
inline std::tuple<Tensor, Tensor> rnn_tanh(
    const Tensor& self, const Tensor& hx, const Span<Tensor>& params, bool has_biases,
    std::int64_t num_layers, double dropout, bool train, bool bidirectional, bool batch_first) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_rnn_tanh(
      self.handle(), hx.handle(), reinterpret_cast<opsmith_tensor* const*>(params.data()),
      params.size(), has_biases, num_layers, dropout, train, bidirectional, batch_first,
      out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::rnn_tanh(
    const Tensor& hx, const Span<Tensor>& params, bool has_biases, std::int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first) const {
  return ::opsmith::rnn_tanh(
      *this, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
}

/** Runs an RNN with ReLU over a sequence, and gives the outputs and the last state. */
inline std::tuple<Tensor, Tensor> rnn_relu(
    const Tensor& self, const Tensor& hx, const Span<Tensor>& params, bool has_biases,
    std::int64_t num_layers, double dropout, bool train, bool bidirectional, bool batch_first) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_rnn_relu(
      self.handle(), hx.handle(), reinterpret_cast<opsmith_tensor* const*>(params.data()),
      params.size(), has_biases, num_layers, dropout, train, bidirectional, batch_first,
      out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::rnn_relu(
    const Tensor& hx, const Span<Tensor>& params, bool has_biases, std::int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first) const {
  return ::opsmith::rnn_relu(
      *this, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
}

/** Runs a GRU over a sequence, and gives the outputs and the last state. */
inline std::tuple<Tensor, Tensor> gru(
    const Tensor& self, const Tensor& hx, const Span<Tensor>& params, bool has_biases,
    std::int64_t num_layers, double dropout, bool train, bool bidirectional, bool batch_first) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_gru(
      self.handle(), hx.handle(), reinterpret_cast<opsmith_tensor* const*>(params.data()),
      params.size(), has_biases, num_layers, dropout, train, bidirectional, batch_first,
      out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::gru(
    const Tensor& hx, const Span<Tensor>& params, bool has_biases, std::int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first) const {
  return ::opsmith::gru(
      *this, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
}

/** Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states. */
inline std::tuple<Tensor, Tensor, Tensor> lstm(
    const Tensor& self, const Span<Tensor>& hx, const Span<Tensor>& params, bool has_biases,
    std::int64_t num_layers, double dropout, bool train, bool bidirectional, bool batch_first) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_lstm(
      self.handle(), reinterpret_cast<opsmith_tensor* const*>(hx.data()), hx.size(),
      reinterpret_cast<opsmith_tensor* const*>(params.data()), params.size(), has_biases,
      num_layers, dropout, train, bidirectional, batch_first, out0.slot(), out1.slot(),
      out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tensor::lstm(
    const Span<Tensor>& hx, const Span<Tensor>& params, bool has_biases,
    std::int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first) const {
  return ::opsmith::lstm(
      *this, hx, params, has_biases, num_layers, dropout, train, bidirectional, batch_first);
}

/**
 * Runs an RNN with tanh over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
 */
inline std::tuple<Tensor, Tensor> rnn_tanh_packed(
    const Tensor& data, const Tensor& batch_sizes, const Tensor& hx, const Span<Tensor>& params,
    bool has_biases, std::int64_t num_layers, double dropout, bool train, bool bidirectional) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_rnn_tanh_packed(
      data.handle(), batch_sizes.handle(), hx.handle(),
      reinterpret_cast<opsmith_tensor* const*>(params.data()), params.size(), has_biases,
      num_layers, dropout, train, bidirectional, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> rnn_tanh(
    const Tensor& data, const Tensor& batch_sizes, const Tensor& hx, const Span<Tensor>& params,
    bool has_biases, std::int64_t num_layers, double dropout, bool train, bool bidirectional) {
  return ::opsmith::rnn_tanh_packed(
      data, batch_sizes, hx, params, has_biases, num_layers, dropout, train, bidirectional);
}

/**
 * Runs an RNN with ReLU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
 */
inline std::tuple<Tensor, Tensor> rnn_relu_packed(
    const Tensor& data, const Tensor& batch_sizes, const Tensor& hx, const Span<Tensor>& params,
    bool has_biases, std::int64_t num_layers, double dropout, bool train, bool bidirectional) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_rnn_relu_packed(
      data.handle(), batch_sizes.handle(), hx.handle(),
      reinterpret_cast<opsmith_tensor* const*>(params.data()), params.size(), has_biases,
      num_layers, dropout, train, bidirectional, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> rnn_relu(
    const Tensor& data, const Tensor& batch_sizes, const Tensor& hx, const Span<Tensor>& params,
    bool has_biases, std::int64_t num_layers, double dropout, bool train, bool bidirectional) {
  return ::opsmith::rnn_relu_packed(
      data, batch_sizes, hx, params, has_biases, num_layers, dropout, train, bidirectional);
}

/** Runs a GRU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows. */
inline std::tuple<Tensor, Tensor> gru_packed(
    const Tensor& data, const Tensor& batch_sizes, const Tensor& hx, const Span<Tensor>& params,
    bool has_biases, std::int64_t num_layers, double dropout, bool train, bool bidirectional) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_gru_packed(
      data.handle(), batch_sizes.handle(), hx.handle(),
      reinterpret_cast<opsmith_tensor* const*>(params.data()), params.size(), has_biases,
      num_layers, dropout, train, bidirectional, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> gru(
    const Tensor& data, const Tensor& batch_sizes, const Tensor& hx, const Span<Tensor>& params,
    bool has_biases, std::int64_t num_layers, double dropout, bool train, bool bidirectional) {
  return ::opsmith::gru_packed(
      data, batch_sizes, hx, params, has_biases, num_layers, dropout, train, bidirectional);
}

/** Runs an LSTM over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows. */
inline std::tuple<Tensor, Tensor, Tensor> lstm_packed(
    const Tensor& data, const Tensor& batch_sizes, const Span<Tensor>& hx,
    const Span<Tensor>& params, bool has_biases, std::int64_t num_layers, double dropout,
    bool train, bool bidirectional) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_lstm_packed(
      data.handle(), batch_sizes.handle(), reinterpret_cast<opsmith_tensor* const*>(hx.data()),
      hx.size(), reinterpret_cast<opsmith_tensor* const*>(params.data()), params.size(),
      has_biases, num_layers, dropout, train, bidirectional, out0.slot(), out1.slot(),
      out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> lstm(
    const Tensor& data, const Tensor& batch_sizes, const Span<Tensor>& hx,
    const Span<Tensor>& params, bool has_biases, std::int64_t num_layers, double dropout,
    bool train, bool bidirectional) {
  return ::opsmith::lstm_packed(
      data, batch_sizes, hx, params, has_biases, num_layers, dropout, train, bidirectional);
}

}  // namespace cpp
}  // namespace opsmith
