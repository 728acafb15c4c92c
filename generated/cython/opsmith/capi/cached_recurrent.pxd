# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/cached_recurrent.h" nogil:
    opsmith_error* opsmith_gru_cached(
        const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor_list* params,
        c_bool has_biases, int64_t num_layers, double dropout, c_bool train, c_bool bidirectional,
        c_bool batch_first, opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_lstm_cached(
        const opsmith_tensor* self, opsmith_tensor** hx, int64_t hx_len,
        const opsmith_tensor_list* params, c_bool has_biases, int64_t num_layers, double dropout,
        c_bool train, c_bool bidirectional, c_bool batch_first, opsmith_tensor** result0,
        opsmith_tensor** result1, opsmith_tensor** result2)
    opsmith_error* opsmith_flatten_recurrent_weights_(
        opsmith_tensor** params, int64_t params_len, int64_t gates, c_bool has_biases,
        int64_t num_layers, c_bool bidirectional, c_bool batch_first)
