// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Moves the CUDA weights of a GRU (3 gates) or an LSTM (4) into the one buffer that cuDNN
    /// reads. The tensors change storage. CPU weights are left alone.
    pub fn flatten_recurrent_weights_(
        params: &[&Tensor], gates: i64, has_biases: bool, num_layers: i64,
        bidirectional: bool, batch_first: bool) -> Result<()> {
        let params = Array::new(Some(params));
        unsafe {
            writing(|| sys::opsmith_flatten_recurrent_weights_(
                params.as_ptr(), params.len(), gates.raw(), has_biases.raw(), num_layers.raw(),
                bidirectional.raw(), batch_first.raw()))
        }
    }
}
