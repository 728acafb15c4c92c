// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// One step of an RNN with tanh.
    #[inline]
    pub fn rnn_tanh_cell(
        &self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor, b_ih: Option<&Tensor>,
        b_hh: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rnn_tanh_cell(
                self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(), b_ih.raw(), b_hh.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// One step of an RNN with ReLU.
    #[inline]
    pub fn rnn_relu_cell(
        &self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor, b_ih: Option<&Tensor>,
        b_hh: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rnn_relu_cell(
                self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(), b_ih.raw(), b_hh.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// One step of a GRU.
    #[inline]
    pub fn gru_cell(
        &self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor, b_ih: Option<&Tensor>,
        b_hh: Option<&Tensor>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gru_cell(
                self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(), b_ih.raw(), b_hh.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// One step of an LSTM. `hx` holds the hidden state and the cell state, and so does the result.
    #[inline]
    pub fn lstm_cell(
        &self, hx: &[&Tensor], w_ih: &Tensor, w_hh: &Tensor,
        b_ih: Option<&Tensor>, b_hh: Option<&Tensor>) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let hx = Array::new(Some(hx));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lstm_cell(
                self.raw(), hx.as_ptr(), hx.len(), w_ih.raw(), w_hh.raw(), b_ih.raw(),
                b_hh.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs an RNN with tanh over a sequence, and gives the outputs and the last state.
    #[inline]
    pub fn rnn_tanh(
        &self, hx: &Tensor, params: &[&Tensor], has_biases: bool,
        num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rnn_tanh(
                self.raw(), hx.raw(), params.as_ptr(), params.len(), has_biases.raw(),
                num_layers.raw(), dropout.raw(), train.raw(), bidirectional.raw(),
                batch_first.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs an RNN with ReLU over a sequence, and gives the outputs and the last state.
    #[inline]
    pub fn rnn_relu(
        &self, hx: &Tensor, params: &[&Tensor], has_biases: bool,
        num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rnn_relu(
                self.raw(), hx.raw(), params.as_ptr(), params.len(), has_biases.raw(),
                num_layers.raw(), dropout.raw(), train.raw(), bidirectional.raw(),
                batch_first.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs a GRU over a sequence, and gives the outputs and the last state.
    #[inline]
    pub fn gru(
        &self, hx: &Tensor, params: &[&Tensor], has_biases: bool,
        num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gru(
                self.raw(), hx.raw(), params.as_ptr(), params.len(), has_biases.raw(),
                num_layers.raw(), dropout.raw(), train.raw(), bidirectional.raw(),
                batch_first.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.
    #[inline]
    pub fn lstm(
        &self, hx: &[&Tensor], params: &[&Tensor],
        has_biases: bool, num_layers: i64, dropout: f64,
        train: bool, bidirectional: bool, batch_first: bool) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let hx = Array::new(Some(hx));
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lstm(
                self.raw(), hx.as_ptr(), hx.len(), params.as_ptr(), params.len(),
                has_biases.raw(), num_layers.raw(), dropout.raw(), train.raw(),
                bidirectional.raw(), batch_first.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// Runs an RNN with tanh over a packed sequence, whose step `i` is the next `batch_sizes[i]`
    /// rows.
    #[inline]
    pub fn rnn_tanh_packed(
        data: &Tensor, batch_sizes: &Tensor, hx: &Tensor,
        params: &[&Tensor], has_biases: bool, num_layers: i64,
        dropout: f64, train: bool, bidirectional: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rnn_tanh_packed(
                data.raw(), batch_sizes.raw(), hx.raw(), params.as_ptr(), params.len(),
                has_biases.raw(), num_layers.raw(), dropout.raw(), train.raw(),
                bidirectional.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs an RNN with ReLU over a packed sequence, whose step `i` is the next `batch_sizes[i]`
    /// rows.
    #[inline]
    pub fn rnn_relu_packed(
        data: &Tensor, batch_sizes: &Tensor, hx: &Tensor,
        params: &[&Tensor], has_biases: bool, num_layers: i64,
        dropout: f64, train: bool, bidirectional: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rnn_relu_packed(
                data.raw(), batch_sizes.raw(), hx.raw(), params.as_ptr(), params.len(),
                has_biases.raw(), num_layers.raw(), dropout.raw(), train.raw(),
                bidirectional.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs a GRU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
    #[inline]
    pub fn gru_packed(
        data: &Tensor, batch_sizes: &Tensor, hx: &Tensor,
        params: &[&Tensor], has_biases: bool, num_layers: i64,
        dropout: f64, train: bool, bidirectional: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gru_packed(
                data.raw(), batch_sizes.raw(), hx.raw(), params.as_ptr(), params.len(),
                has_biases.raw(), num_layers.raw(), dropout.raw(), train.raw(),
                bidirectional.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs an LSTM over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
    #[inline]
    pub fn lstm_packed(
        data: &Tensor, batch_sizes: &Tensor, hx: &[&Tensor],
        params: &[&Tensor], has_biases: bool, num_layers: i64,
        dropout: f64, train: bool, bidirectional: bool) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let hx = Array::new(Some(hx));
        let params = Array::new(Some(params));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lstm_packed(
                data.raw(), batch_sizes.raw(), hx.as_ptr(), hx.len(), params.as_ptr(),
                params.len(), has_biases.raw(), num_layers.raw(), dropout.raw(), train.raw(),
                bidirectional.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// `rnn_tanh_cell` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rnn_tanh_cell_with<'a>(
        &'a self, hx: &'a Tensor, w_ih: &'a Tensor, w_hh: &'a Tensor) -> RnnTanhCellCall<'a> {
        RnnTanhCellCall::new(self, hx, w_ih, w_hh, None, None)
    }

    /// `rnn_relu_cell` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rnn_relu_cell_with<'a>(
        &'a self, hx: &'a Tensor, w_ih: &'a Tensor, w_hh: &'a Tensor) -> RnnReluCellCall<'a> {
        RnnReluCellCall::new(self, hx, w_ih, w_hh, None, None)
    }

    /// `gru_cell` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn gru_cell_with<'a>(
        &'a self, hx: &'a Tensor, w_ih: &'a Tensor, w_hh: &'a Tensor) -> GruCellCall<'a> {
        GruCellCall::new(self, hx, w_ih, w_hh, None, None)
    }

    /// `lstm_cell` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn lstm_cell_with<'a>(
        &'a self, hx: &'a [&'a Tensor], w_ih: &'a Tensor, w_hh: &'a Tensor) -> LstmCellCall<'a> {
        LstmCellCall::new(self, hx, w_ih, w_hh, None, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        RnnTanhCellCall = Tensor::rnn_tanh_cell, (
            self_: &'a Tensor, hx: &'a Tensor, w_ih: &'a Tensor, w_hh: &'a Tensor,
            b_ih: Option<&'a Tensor>, b_hh: Option<&'a Tensor>) -> Tensor;
        b_ih(value: &'a Tensor) { b_ih = Some(value) }
        b_hh(value: &'a Tensor) { b_hh = Some(value) }
    }

    crate::call::builder! {
        RnnReluCellCall = Tensor::rnn_relu_cell, (
            self_: &'a Tensor, hx: &'a Tensor, w_ih: &'a Tensor, w_hh: &'a Tensor,
            b_ih: Option<&'a Tensor>, b_hh: Option<&'a Tensor>) -> Tensor;
        b_ih(value: &'a Tensor) { b_ih = Some(value) }
        b_hh(value: &'a Tensor) { b_hh = Some(value) }
    }

    crate::call::builder! {
        GruCellCall = Tensor::gru_cell, (
            self_: &'a Tensor, hx: &'a Tensor, w_ih: &'a Tensor, w_hh: &'a Tensor,
            b_ih: Option<&'a Tensor>, b_hh: Option<&'a Tensor>) -> Tensor;
        b_ih(value: &'a Tensor) { b_ih = Some(value) }
        b_hh(value: &'a Tensor) { b_hh = Some(value) }
    }

    crate::call::builder! {
        LstmCellCall = Tensor::lstm_cell, (
            self_: &'a Tensor, hx: &'a [&'a Tensor], w_ih: &'a Tensor,
            w_hh: &'a Tensor, b_ih: Option<&'a Tensor>,
            b_hh: Option<&'a Tensor>) -> (Tensor, Tensor);
        b_ih(value: &'a Tensor) { b_ih = Some(value) }
        b_hh(value: &'a Tensor) { b_hh = Some(value) }
    }
}
