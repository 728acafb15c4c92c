// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// One step of an RNN with tanh.
    pub fn rnn_tanh_cell(
        &self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor, b_ih: Option<&Tensor>,
        b_hh: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rnn_tanh_cell(
                self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(), b_ih.raw(), b_hh.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// One step of an RNN with ReLU.
    pub fn rnn_relu_cell(
        &self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor, b_ih: Option<&Tensor>,
        b_hh: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rnn_relu_cell(
                self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(), b_ih.raw(), b_hh.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// One step of a GRU.
    pub fn gru_cell(
        &self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor, b_ih: Option<&Tensor>,
        b_hh: Option<&Tensor>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gru_cell(
                self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(), b_ih.raw(), b_hh.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// One step of an LSTM. `hx` holds the hidden state and the cell state, and so does the result.
    pub fn lstm_cell(
        &self, hx: &[&Tensor], w_ih: &Tensor, w_hh: &Tensor,
        b_ih: Option<&Tensor>, b_hh: Option<&Tensor>) -> Result<(Tensor, Tensor)> {
        let hx = Array::new(Some(hx));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_lstm_cell(
                self.raw(), hx.as_ptr(), hx.len(), w_ih.raw(), w_hh.raw(), b_ih.raw(),
                b_hh.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs an RNN with tanh over a sequence, and gives the outputs and the last state.
    pub fn rnn_tanh(
        &self, hx: &Tensor, params: &[&Tensor], has_biases: bool,
        num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool) -> Result<(Tensor, Tensor)> {
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rnn_tanh(
                self.raw(), hx.raw(), params.as_ptr(), params.len(), has_biases.raw(),
                num_layers.raw(), dropout.raw(), train.raw(), bidirectional.raw(),
                batch_first.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs an RNN with ReLU over a sequence, and gives the outputs and the last state.
    pub fn rnn_relu(
        &self, hx: &Tensor, params: &[&Tensor], has_biases: bool,
        num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool) -> Result<(Tensor, Tensor)> {
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rnn_relu(
                self.raw(), hx.raw(), params.as_ptr(), params.len(), has_biases.raw(),
                num_layers.raw(), dropout.raw(), train.raw(), bidirectional.raw(),
                batch_first.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs a GRU over a sequence, and gives the outputs and the last state.
    pub fn gru(
        &self, hx: &Tensor, params: &[&Tensor], has_biases: bool,
        num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool) -> Result<(Tensor, Tensor)> {
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_gru(
                self.raw(), hx.raw(), params.as_ptr(), params.len(), has_biases.raw(),
                num_layers.raw(), dropout.raw(), train.raw(), bidirectional.raw(),
                batch_first.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.
    pub fn lstm(
        &self, hx: &[&Tensor], params: &[&Tensor],
        has_biases: bool, num_layers: i64, dropout: f64,
        train: bool, bidirectional: bool, batch_first: bool) -> Result<(Tensor, Tensor, Tensor)> {
        let hx = Array::new(Some(hx));
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_lstm(
                self.raw(), hx.as_ptr(), hx.len(), params.as_ptr(), params.len(),
                has_biases.raw(), num_layers.raw(), dropout.raw(), train.raw(),
                bidirectional.raw(), batch_first.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }
}
