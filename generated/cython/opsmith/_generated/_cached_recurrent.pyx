# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.cached_recurrent cimport *


cdef object call_flatten_recurrent_weights_(Call* call):
    cdef opsmith_tensor** c_params
    cdef int64_t c_params_len
    cdef int64_t c_gates
    cdef c_bool c_has_biases
    cdef int64_t c_num_layers
    cdef c_bool c_bidirectional
    cdef c_bool c_batch_first
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_params, &c_params_len): return None
    if not one(call, 1, read_int, &c_gates): return None
    if not one(call, 2, read_bool, &c_has_biases): return None
    if not one(call, 3, read_int, &c_num_layers): return None
    if not one(call, 4, read_bool, &c_bidirectional): return None
    if not one(call, 5, read_bool, &c_batch_first): return None
    release_gil_if_large(call)
    finish(call, opsmith_flatten_recurrent_weights_(
        c_params, c_params_len, c_gates, c_has_biases, c_num_layers, c_bidirectional,
        c_batch_first))


offer(
    "private.flatten_recurrent_weights_", "flatten_recurrent_weights_",
    call_flatten_recurrent_weights_, NULL, 0, None,
    "(params: Sequence[Tensor], gates: int, has_biases: bool, num_layers: int, bidirectional: bool, batch_first: bool) -> None",
    "Moves the CUDA weights of an RNN (1 gate), a GRU (3) or an LSTM (4) into the one buffer that cuDNN reads. The tensors change storage. CPU weights are left alone.\n    batch_first: Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features].")
