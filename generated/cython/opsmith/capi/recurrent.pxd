# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/recurrent.h" nogil:
    opsmith_error* opsmith_rnn_tanh_cell(
        const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
        const opsmith_tensor* w_hh, const opsmith_tensor* b_ih, const opsmith_tensor* b_hh,
        opsmith_tensor** result)
    opsmith_error* opsmith_rnn_relu_cell(
        const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
        const opsmith_tensor* w_hh, const opsmith_tensor* b_ih, const opsmith_tensor* b_hh,
        opsmith_tensor** result)
    opsmith_error* opsmith_gru_cell(
        const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
        const opsmith_tensor* w_hh, const opsmith_tensor* b_ih, const opsmith_tensor* b_hh,
        opsmith_tensor** result)
    opsmith_error* opsmith_lstm_cell(
        const opsmith_tensor* self, opsmith_tensor** hx, int64_t hx_len, const opsmith_tensor* w_ih,
        const opsmith_tensor* w_hh, const opsmith_tensor* b_ih, const opsmith_tensor* b_hh,
        opsmith_tensor** result0, opsmith_tensor** result1)
    opsmith_error* opsmith_rnn_tanh(
        const opsmith_tensor* self, const opsmith_tensor* hx, opsmith_tensor** params,
        int64_t params_len, c_bool has_biases, int64_t num_layers, double dropout, c_bool train,
        c_bool bidirectional, c_bool batch_first, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_rnn_relu(
        const opsmith_tensor* self, const opsmith_tensor* hx, opsmith_tensor** params,
        int64_t params_len, c_bool has_biases, int64_t num_layers, double dropout, c_bool train,
        c_bool bidirectional, c_bool batch_first, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_gru(
        const opsmith_tensor* self, const opsmith_tensor* hx, opsmith_tensor** params,
        int64_t params_len, c_bool has_biases, int64_t num_layers, double dropout, c_bool train,
        c_bool bidirectional, c_bool batch_first, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_lstm(
        const opsmith_tensor* self, opsmith_tensor** hx, int64_t hx_len, opsmith_tensor** params,
        int64_t params_len, c_bool has_biases, int64_t num_layers, double dropout, c_bool train,
        c_bool bidirectional, c_bool batch_first, opsmith_tensor** result0,
        opsmith_tensor** result1, opsmith_tensor** result2)
    opsmith_error* opsmith_rnn_tanh_packed(
        const opsmith_tensor* data, const opsmith_tensor* batch_sizes, const opsmith_tensor* hx,
        opsmith_tensor** params, int64_t params_len, c_bool has_biases, int64_t num_layers,
        double dropout, c_bool train, c_bool bidirectional, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_rnn_relu_packed(
        const opsmith_tensor* data, const opsmith_tensor* batch_sizes, const opsmith_tensor* hx,
        opsmith_tensor** params, int64_t params_len, c_bool has_biases, int64_t num_layers,
        double dropout, c_bool train, c_bool bidirectional, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_gru_packed(
        const opsmith_tensor* data, const opsmith_tensor* batch_sizes, const opsmith_tensor* hx,
        opsmith_tensor** params, int64_t params_len, c_bool has_biases, int64_t num_layers,
        double dropout, c_bool train, c_bool bidirectional, opsmith_tensor** result0,
        opsmith_tensor** result1)
    opsmith_error* opsmith_lstm_packed(
        const opsmith_tensor* data, const opsmith_tensor* batch_sizes, opsmith_tensor** hx,
        int64_t hx_len, opsmith_tensor** params, int64_t params_len, c_bool has_biases,
        int64_t num_layers, double dropout, c_bool train, c_bool bidirectional,
        opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2)
