// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Runs a GRU over a sequence, and gives the outputs and the last state.
    #[inline]
    pub fn gru_cached(
        &self, hx: &Tensor, params: &TensorList, has_biases: bool,
        num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool) -> Result<(Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_gru_cached(
                self.raw(), hx.raw(), params.raw(), has_biases.raw(), num_layers.raw(),
                dropout.raw(), train.raw(), bidirectional.raw(), batch_first.raw(), out0.slot(),
                out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.
    #[inline]
    pub fn lstm_cached(
        &self, hx: &[&Tensor], params: &TensorList,
        has_biases: bool, num_layers: i64, dropout: f64,
        train: bool, bidirectional: bool, batch_first: bool) -> Result<(Tensor, Tensor, Tensor)> {
        sys::LIBRARY.start()?;
        let hx = Array::new(Some(hx));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_lstm_cached(
                self.raw(), hx.as_ptr(), hx.len(), params.raw(), has_biases.raw(),
                num_layers.raw(), dropout.raw(), train.raw(), bidirectional.raw(),
                batch_first.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// Moves the CUDA weights of an RNN (1 gate), a GRU (3) or an LSTM (4) into the one buffer that
    /// cuDNN reads. The tensors change storage. CPU weights are left alone.
    #[inline]
    pub fn flatten_recurrent_weights_(
        params: &[&Tensor], gates: i64, has_biases: bool, num_layers: i64,
        bidirectional: bool, batch_first: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        let params = Array::new(Some(params));
        unsafe {
            crate::call::check(sys::opsmith_flatten_recurrent_weights_(
                params.as_ptr(), params.len(), gates.raw(), has_biases.raw(), num_layers.raw(),
                bidirectional.raw(), batch_first.raw()))
        }
    }
}

pub mod calls {
    use super::*;
}
