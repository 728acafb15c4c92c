# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/layers.h" nogil:
    opsmith_error* opsmith_linear(
        const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
        opsmith_tensor** result)
    opsmith_error* opsmith_bilinear(
        const opsmith_tensor* input1, const opsmith_tensor* input2, const opsmith_tensor* weight,
        const opsmith_tensor* bias, opsmith_tensor** result)
    opsmith_error* opsmith_conv1d(
        const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* dilation, int64_t dilation_len, int64_t groups, opsmith_tensor** result)
    opsmith_error* opsmith_conv1d_padding(
        const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
        const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation,
        int64_t dilation_len, int64_t groups, opsmith_tensor** result)
    opsmith_error* opsmith_conv2d(
        const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* dilation, int64_t dilation_len, int64_t groups, opsmith_tensor** result)
    opsmith_error* opsmith_conv2d_padding(
        const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
        const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation,
        int64_t dilation_len, int64_t groups, opsmith_tensor** result)
    opsmith_error* opsmith_conv3d(
        const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* dilation, int64_t dilation_len, int64_t groups, opsmith_tensor** result)
    opsmith_error* opsmith_conv3d_padding(
        const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
        const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation,
        int64_t dilation_len, int64_t groups, opsmith_tensor** result)
    opsmith_error* opsmith_conv_transpose1d(
        const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* output_padding, int64_t output_padding_len, int64_t groups,
        const int64_t* dilation, int64_t dilation_len, opsmith_tensor** result)
    opsmith_error* opsmith_conv_transpose2d(
        const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* output_padding, int64_t output_padding_len, int64_t groups,
        const int64_t* dilation, int64_t dilation_len, opsmith_tensor** result)
    opsmith_error* opsmith_conv_transpose3d(
        const opsmith_tensor* self, const opsmith_tensor* weight, const opsmith_tensor* bias,
        const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len,
        const int64_t* output_padding, int64_t output_padding_len, int64_t groups,
        const int64_t* dilation, int64_t dilation_len, opsmith_tensor** result)
    opsmith_error* opsmith_im2col(
        const opsmith_tensor* self, const int64_t* kernel_size, int64_t kernel_size_len,
        const int64_t* dilation, int64_t dilation_len, const int64_t* padding, int64_t padding_len,
        const int64_t* stride, int64_t stride_len, opsmith_tensor** result)
    opsmith_error* opsmith_col2im(
        const opsmith_tensor* self, const int64_t* output_size, int64_t output_size_len,
        const int64_t* kernel_size, int64_t kernel_size_len, const int64_t* dilation,
        int64_t dilation_len, const int64_t* padding, int64_t padding_len, const int64_t* stride,
        int64_t stride_len, opsmith_tensor** result)
    opsmith_error* opsmith_batch_norm(
        const opsmith_tensor* self, opsmith_tensor* running_mean, opsmith_tensor* running_var,
        const opsmith_tensor* weight, const opsmith_tensor* bias, c_bool training, double momentum,
        double eps, opsmith_tensor** result)
    opsmith_error* opsmith_instance_norm(
        const opsmith_tensor* self, opsmith_tensor* running_mean, opsmith_tensor* running_var,
        const opsmith_tensor* weight, const opsmith_tensor* bias, c_bool use_input_stats,
        double momentum, double eps, opsmith_tensor** result)
    opsmith_error* opsmith_layer_norm(
        const opsmith_tensor* self, const int64_t* normalized_shape, int64_t normalized_shape_len,
        const opsmith_tensor* weight, const opsmith_tensor* bias, double eps,
        opsmith_tensor** result)
    opsmith_error* opsmith_rms_norm(
        const opsmith_tensor* self, const int64_t* normalized_shape, int64_t normalized_shape_len,
        const opsmith_tensor* weight, const double* eps, opsmith_tensor** result)
    opsmith_error* opsmith_group_norm(
        const opsmith_tensor* self, int64_t num_groups, const opsmith_tensor* weight,
        const opsmith_tensor* bias, double eps, opsmith_tensor** result)
    opsmith_error* opsmith_native_layer_norm(
        const opsmith_tensor* self, const int64_t* normalized_shape, int64_t normalized_shape_len,
        const opsmith_tensor* weight, const opsmith_tensor* bias, double eps,
        opsmith_tensor** result0, opsmith_tensor** result1, opsmith_tensor** result2)
    opsmith_error* opsmith_normalize(
        const opsmith_tensor* self, double p, const int64_t* dim, int64_t dim_len, double eps,
        opsmith_tensor** result)
    opsmith_error* opsmith_embedding(
        const opsmith_tensor* weight, const opsmith_tensor* indices, int64_t padding_idx,
        c_bool scale_grad_by_freq, c_bool sparse, opsmith_tensor** result)
    opsmith_error* opsmith_embedding_renorm_(
        opsmith_tensor* self, const opsmith_tensor* indices, double max_norm, double norm_type)
    opsmith_error* opsmith_embedding_bag(
        const opsmith_tensor* weight, const opsmith_tensor* indices, const opsmith_tensor* offsets,
        c_bool scale_grad_by_freq, opsmith_bag_mode mode, c_bool sparse,
        const opsmith_tensor* per_sample_weights, c_bool include_last_offset,
        const int64_t* padding_idx, opsmith_tensor** result)
    opsmith_error* opsmith_one_hot(
        const opsmith_tensor* self, int64_t num_classes, opsmith_tensor** result)
    opsmith_error* opsmith_scaled_dot_product_attention(
        const opsmith_tensor* query, const opsmith_tensor* key, const opsmith_tensor* value,
        const opsmith_tensor* attn_mask, double dropout_p, c_bool is_causal, const double* scale,
        c_bool enable_gqa, opsmith_tensor** result)
    opsmith_error* opsmith_cosine_similarity(
        const opsmith_tensor* x1, const opsmith_tensor* x2, int64_t dim, double eps,
        opsmith_tensor** result)
    opsmith_error* opsmith_pairwise_distance(
        const opsmith_tensor* x1, const opsmith_tensor* x2, double p, double eps, c_bool keepdim,
        opsmith_tensor** result)
    opsmith_error* opsmith_pdist(const opsmith_tensor* self, double p, opsmith_tensor** result)
