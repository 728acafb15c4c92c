# yaml-language-server: $schema=../../generator/schema.json
#
# The ops of ATen's that a plan may use without being trusted, under the name of the check in
# native/plan/graph/ that refuses what they would crash on. Each needs a valid call in
# tests/harness/plan_seeds.py, from which tests/plan/test_hostile_ops.py fuzzes it, and a place in
# tests/plan/golden/arguments.txt.
format: 2
allowed:
  backward: [
    avg_pool2d_backward, avg_pool3d_backward, glu_backward, grid_sampler_3d_backward,
    multi_margin_loss_backward, multilabel_margin_loss_backward, reflection_pad1d_backward,
    reflection_pad2d_backward, reflection_pad3d_backward, replication_pad1d_backward,
    replication_pad2d_backward, replication_pad3d_backward,
  ]
  max_pool: [
    max_pool1d, max_pool1d_with_indices, max_pool2d, max_pool2d_with_indices, max_pool3d,
    max_pool3d_with_indices,
  ]
  max_pool_backward: [max_pool2d_with_indices_backward, max_pool3d_with_indices_backward]
  adaptive_pool_backward: [
    _adaptive_avg_pool2d_backward, _adaptive_avg_pool3d_backward, adaptive_max_pool2d_backward,
    adaptive_max_pool3d_backward,
  ]
  fractional_pool: [fractional_max_pool2d, fractional_max_pool3d]
  fractional_pool_backward: [fractional_max_pool2d_backward, fractional_max_pool3d_backward]
  grid: [grid_sampler, grid_sampler_2d]
  grid_backward: [grid_sampler_2d_backward]
  convolution: [
    _convolution_mode, conv1d, conv1d.padding, conv2d, conv2d.padding, conv3d, conv3d.padding,
    conv_transpose1d, conv_transpose2d.input, conv_transpose3d.input, convolution,
  ]
  convolution_backward: [convolution_backward]
  upsample: [
    _upsample_bicubic2d_aa, _upsample_bicubic2d_aa_backward, _upsample_bilinear2d_aa,
    _upsample_bilinear2d_aa_backward, _upsample_nearest_exact1d, _upsample_nearest_exact1d_backward,
    _upsample_nearest_exact2d, _upsample_nearest_exact2d_backward, _upsample_nearest_exact3d,
    _upsample_nearest_exact3d_backward, upsample_bicubic2d, upsample_bicubic2d_backward,
    upsample_bilinear2d, upsample_bilinear2d_backward, upsample_linear1d,
    upsample_linear1d_backward, upsample_nearest1d, upsample_nearest1d_backward, upsample_nearest2d,
    upsample_nearest2d_backward, upsample_nearest3d, upsample_nearest3d_backward,
    upsample_trilinear3d, upsample_trilinear3d_backward,
  ]
  unfold_backward: [unfold_backward]
  batch_norm: [
    _batch_norm_impl_index, _native_batch_norm_legit, _native_batch_norm_legit.no_stats,
    _native_batch_norm_legit_functional, _native_batch_norm_legit_no_training, batch_norm,
    native_batch_norm,
  ]
  batch_norm_backward: [native_batch_norm_backward]
  layer_norm_backward: [native_layer_norm_backward]
  group_norm: [group_norm, native_group_norm, native_group_norm_backward]
  weight_norm: [_weight_norm, _weight_norm_interface, _weight_norm_interface_backward]
  softmax_backward: [_log_softmax_backward_data, _softmax_backward_data]
  noise: [rrelu_with_noise, rrelu_with_noise_]
  attention: [_scaled_dot_product_attention_math, scaled_dot_product_attention]
  whole_attention: [_native_multi_head_attention, _transformer_encoder_layer_fwd]
  flash_attention: [
    _scaled_dot_product_flash_attention_for_cpu,
    _scaled_dot_product_flash_attention_for_cpu_backward,
  ]
  recurrent: [gru.input, lstm.input, rnn_relu.input, rnn_tanh.input]
  cell: [gru_cell, lstm_cell]
  lstm_layer: [mkldnn_rnn_layer]
  lstm_layer_backward: [mkldnn_rnn_layer_backward]
  fused_adam: [_fused_adam_, _fused_adam_.tensor_lr, _fused_adamw_, _fused_adamw_.tensor_lr]
  fused_step: [_fused_adagrad_, _fused_adagrad_.tensor_lr, _fused_sgd_, _fused_sgd_.tensor_lr]
  strided_view: [
    as_strided, as_strided_, as_strided_copy, as_strided_scatter, empty_strided, new_empty_strided,
  ]
  resize: [resize_, resize_as_]
  embedding_backward: [embedding_dense_backward]
  bags: [_embedding_bag, _embedding_bag_forward_only, embedding_bag, embedding_bag.padding_idx]
  bags_backward: [_embedding_bag_backward, _embedding_bag_per_sample_weights_backward]
  nll_backward: [nll_loss2d_backward, nll_loss_backward]
  ctc: [_ctc_loss, _ctc_loss.Tensor, ctc_loss.IntList, ctc_loss.Tensor]
  ctc_backward: [_ctc_loss_backward, _ctc_loss_backward.Tensor]
  repeats: [repeat_interleave.Tensor, repeat_interleave.self_Tensor]
  lu_pivots: [lu_unpack]
  ldl_pivots: [linalg_ldl_solve]
  division: [div.Tensor_mode, div_.Tensor_mode]
  magnitudes: [gcd, gcd_, lcm, lcm_]
  trials: [binomial]
  concentrations: [_sample_dirichlet, _standard_gamma]
  eigenvalues: [_linalg_eigvals, linalg_eigvals]
  fourier: [_fft_c2c, _fft_c2r, _fft_r2c]
  distances: [_pdist_forward, pdist]
  median: [median.dim, nanmedian.dim]
  distances_backward: [_cdist_backward, _pdist_backward]
  histogram: [_histogramdd_from_bin_cts, histc, histogram.bin_ct, histogramdd, histogramdd.int_bins]
  masked_index: [_unsafe_masked_index, _unsafe_masked_index_put_accumulate]
  floating: [smooth_l1_loss_backward]
  plain: [
    __and__.Tensor, __iand__.Tensor, __ior__.Tensor, __or__.Tensor, _adaptive_avg_pool2d,
    _adaptive_avg_pool3d, _amp_foreach_non_finite_check_and_unscale_, _amp_update_scale_,
    _assert_async, _assert_async.msg, _assert_tensor_metadata, _cdist_forward, _conj,
    _conj_physical, _dirichlet_grad, _foreach_abs_, _foreach_add.List, _foreach_add.Scalar,
    _foreach_add_.List, _foreach_add_.Scalar, _foreach_add_.ScalarList, _foreach_add_.Tensor,
    _foreach_addcdiv.Scalar, _foreach_addcdiv_.Scalar, _foreach_addcdiv_.ScalarList,
    _foreach_addcmul.Scalar, _foreach_addcmul_.Scalar, _foreach_clamp_max_.Scalar,
    _foreach_clamp_min_.Scalar, _foreach_copy_, _foreach_div.List, _foreach_div.Scalar,
    _foreach_div_.List, _foreach_div_.Scalar, _foreach_div_.ScalarList, _foreach_lerp.Scalar,
    _foreach_lerp_.Scalar, _foreach_maximum.List, _foreach_maximum.Scalar, _foreach_maximum_.List,
    _foreach_maximum_.Scalar, _foreach_mul.List, _foreach_mul.Scalar, _foreach_mul_.List,
    _foreach_mul_.Scalar, _foreach_mul_.ScalarList, _foreach_mul_.Tensor, _foreach_neg,
    _foreach_neg_, _foreach_norm.Scalar, _foreach_reciprocal_, _foreach_sqrt, _foreach_sqrt_,
    _foreach_sub.List, _foreach_sub.Scalar, _foreach_sub_.List, _foreach_sub_.Scalar,
    _foreach_zero_, _fused_rms_norm, _histogramdd_bin_edges, _histogramdd_from_bin_tensors,
    _index_put_impl_, _linalg_check_errors, _linalg_det, _linalg_eigh, _linalg_slogdet,
    _linalg_solve_ex, _linalg_svd, _local_scalar_dense, _log_softmax, _pad_circular, _prelu_kernel,
    _prelu_kernel_backward, _safe_softmax, _softmax, _standard_gamma_grad, _to_copy, _trilinear,
    _unique, _unique2, _unsafe_index.Tensor, _unsafe_index_put, _unsafe_view,
    _upsample_bicubic2d_aa.vec, _upsample_bilinear2d_aa.vec, _upsample_nearest_exact1d.vec,
    _upsample_nearest_exact2d.vec, _upsample_nearest_exact3d.vec, abs, abs_, acos, acos_, acosh,
    acosh_, adaptive_avg_pool1d, adaptive_avg_pool2d, adaptive_avg_pool3d, adaptive_max_pool1d,
    adaptive_max_pool2d, adaptive_max_pool3d, add.Scalar, add.Tensor, add_.Scalar, add_.Tensor,
    addbmm, addbmm_, addcdiv, addcdiv_, addcmul, addcmul_, addmm, addmm_, addmv, addmv_, addr,
    addr_, adjoint, affine_grid_generator, alias, alias_copy, all, all.dim, all.dims, allclose,
    alpha_dropout, alpha_dropout_, amax, amin, aminmax, angle, any, any.dim, any.dims, arange,
    arange.start, arange.start_step, argmax, argmin, argsort, argsort.stable, argwhere, asin, asin_,
    asinh, asinh_, atan, atan2, atan2_, atan_, atanh, atanh_, atleast_1d, atleast_1d.Sequence,
    atleast_2d, atleast_2d.Sequence, atleast_3d, atleast_3d.Sequence, avg_pool1d, avg_pool2d,
    avg_pool3d, baddbmm, baddbmm_, bartlett_window, bartlett_window.periodic, bernoulli,
    bernoulli.p, bernoulli_.Tensor, bernoulli_.float, bilinear, binary_cross_entropy,
    binary_cross_entropy_backward, binary_cross_entropy_with_logits, bincount, bitwise_and.Scalar,
    bitwise_and.Scalar_Tensor, bitwise_and.Tensor, bitwise_and_.Scalar, bitwise_and_.Tensor,
    bitwise_left_shift.Scalar_Tensor, bitwise_left_shift.Tensor, bitwise_left_shift.Tensor_Scalar,
    bitwise_left_shift_.Tensor, bitwise_left_shift_.Tensor_Scalar, bitwise_not, bitwise_not_,
    bitwise_or.Scalar, bitwise_or.Scalar_Tensor, bitwise_or.Tensor, bitwise_or_.Scalar,
    bitwise_or_.Tensor, bitwise_right_shift.Scalar_Tensor, bitwise_right_shift.Tensor,
    bitwise_right_shift.Tensor_Scalar, bitwise_right_shift_.Tensor,
    bitwise_right_shift_.Tensor_Scalar, bitwise_xor.Scalar, bitwise_xor.Scalar_Tensor,
    bitwise_xor.Tensor, bitwise_xor_.Scalar, bitwise_xor_.Tensor, blackman_window,
    blackman_window.periodic, block_diag, bmm, broadcast_tensors, broadcast_to, bucketize.Scalar,
    bucketize.Tensor, cartesian_prod, cat, cauchy_, cdist, ceil, ceil_, celu, celu_, chalf,
    channel_shuffle, cholesky_inverse, cholesky_solve, chunk, clamp, clamp.Tensor, clamp_,
    clamp_.Tensor, clamp_max, clamp_max.Tensor, clamp_max_, clamp_max_.Tensor, clamp_min,
    clamp_min.Tensor, clamp_min_, clamp_min_.Tensor, clip, clone, col2im, column_stack,
    combinations, complex, conj_physical, conj_physical_, constant_pad_nd, contiguous, copy, copy_,
    copysign.Scalar, copysign.Tensor, copysign_.Scalar, copysign_.Tensor, corrcoef, cos, cos_, cosh,
    cosh_, cosine_embedding_loss, cosine_similarity, count_nonzero, count_nonzero.dim_IntList, cov,
    cross, cross_entropy_loss, cummax, cummin, cumprod, cumprod_, cumsum, cumsum_,
    cumulative_trapezoid.dx, cumulative_trapezoid.x, deg2rad, deg2rad_, det, detach, detach_,
    detach_copy, diag, diag_embed, diagflat, diagonal, diagonal_backward, diagonal_copy,
    diagonal_scatter, diff, digamma, digamma_, dist, div.Scalar, div.Tensor, div_.Scalar,
    div_.Tensor, dot, dropout, dropout_, dsplit.array, dsplit.int, dstack, einsum, elu, elu_,
    elu_backward, embedding, embedding_renorm_, empty.memory_format, empty_like, empty_permuted,
    eq.Scalar, eq.Tensor, eq_.Scalar, eq_.Tensor, equal, erf, erf_, erfc, erfc_, erfinv, erfinv_,
    exp, exp2, exp2_, exp_, expand, expand_as, expand_copy, expm1, expm1_, exponential_, eye, eye.m,
    feature_alpha_dropout, feature_alpha_dropout_, feature_dropout, feature_dropout_, fft_fft,
    fft_fft2, fft_fftfreq, fft_fftn, fft_fftshift, fft_hfft, fft_hfft2, fft_hfftn, fft_ifft,
    fft_ifft2, fft_ifftn, fft_ifftshift, fft_ihfft, fft_ihfft2, fft_ihfftn, fft_irfft, fft_irfft2,
    fft_irfftn, fft_rfft, fft_rfft2, fft_rfftfreq, fft_rfftn, fill.Scalar, fill.Tensor,
    fill_.Scalar, fill_.Tensor, fill_diagonal_, flatten.using_ints, flip, fliplr, flipud,
    float_power.Scalar, float_power.Tensor_Scalar, float_power.Tensor_Tensor, float_power_.Scalar,
    float_power_.Tensor, floor, floor_, floor_divide, floor_divide_.Tensor, fmax, fmin, fmod.Scalar,
    fmod.Tensor, fmod_.Scalar, fmod_.Tensor, frac, frac_, frexp.Tensor, full, full_like, gather,
    ge.Scalar, ge.Tensor, ge_.Scalar, ge_.Tensor, gelu, gelu_backward, geometric_, geqrf, glu,
    gradient.array, gradient.scalararray, gradient.scalarint, gradient.scalarrayarray,
    gradient.scalarrayint, gradient.tensorarray, gradient.tensorarrayint, grid_sampler_3d,
    gt.Scalar, gt.Tensor, gt_.Scalar, gt_.Tensor, hamming_window,
    hamming_window.periodic_alpha_beta, hann_window.periodic, hardshrink, hardshrink_backward,
    hardsigmoid, hardsigmoid_, hardsigmoid_backward, hardswish, hardswish_, hardswish_backward,
    hardtanh, hardtanh_, hardtanh_backward, hash_tensor, heaviside, heaviside_,
    hinge_embedding_loss, histogram.bins_tensor, histogramdd.TensorList_bins, hsplit.array,
    hsplit.int, hstack, huber_loss, huber_loss_backward, hypot, hypot_, i0, i0_, igamma, igamma_,
    igammac, igammac_, im2col, imag, index.Tensor, index_add, index_add_, index_copy, index_copy_,
    index_fill.int_Scalar, index_fill.int_Tensor, index_fill_.int_Scalar, index_fill_.int_Tensor,
    index_put, index_put_, index_reduce, index_reduce_, index_select, inner, instance_norm, inverse,
    is_nonzero, is_pinned, is_same_size, isclose, isfinite, isin.Scalar_Tensor, isin.Tensor_Scalar,
    isin.Tensor_Tensor, isinf, isnan, isneginf, isposinf, isreal, istft, item, kaiser_window,
    kaiser_window.beta, kl_div, kron, kthvalue, l1_loss, layer_norm, ldexp.Tensor, ldexp_,
    le.Scalar, le.Tensor, le_.Scalar, le_.Tensor, leaky_relu, leaky_relu_, leaky_relu_backward,
    lerp.Scalar, lerp.Tensor, lerp_.Scalar, lerp_.Tensor, lgamma, lgamma_, lift_fresh,
    lift_fresh_copy, linalg_cholesky, linalg_cholesky_ex, linalg_cond, linalg_cond.p_str,
    linalg_cross, linalg_det, linalg_diagonal, linalg_eig, linalg_eigh, linalg_eigvalsh,
    linalg_householder_product, linalg_inv, linalg_inv_ex, linalg_ldl_factor, linalg_ldl_factor_ex,
    linalg_lstsq, linalg_lu, linalg_lu_factor, linalg_lu_factor_ex, linalg_lu_solve,
    linalg_matrix_exp, linalg_matrix_norm, linalg_matrix_norm.str_ord, linalg_matrix_rank,
    linalg_matrix_rank.atol_rtol_float, linalg_matrix_rank.atol_rtol_tensor,
    linalg_matrix_rank.tol_tensor, linalg_multi_dot, linalg_norm, linalg_norm.ord_str, linalg_pinv,
    linalg_pinv.atol_rtol_float, linalg_pinv.atol_rtol_tensor, linalg_pinv.rcond_tensor, linalg_qr,
    linalg_slogdet, linalg_solve, linalg_solve_ex, linalg_solve_triangular, linalg_svd,
    linalg_svdvals, linalg_tensorinv, linalg_tensorsolve, linalg_vander, linalg_vecdot,
    linalg_vector_norm, linear, linspace, linspace.Scalar_Tensor, linspace.Tensor_Scalar,
    linspace.Tensor_Tensor, log, log10, log10_, log1p, log1p_, log2, log2_, log_, log_normal_,
    log_sigmoid, log_sigmoid_backward, log_sigmoid_forward, log_softmax.int, logaddexp, logaddexp2,
    logcumsumexp, logdet, logical_and, logical_and_, logical_not, logical_not_, logical_or,
    logical_or_, logical_xor, logical_xor_, logit, logit_, logit_backward, logspace,
    logspace.Scalar_Tensor, logspace.Tensor_Scalar, logspace.Tensor_Tensor, logsumexp, lt.Scalar,
    lt.Tensor, lt_.Scalar, lt_.Tensor, lu_solve, mH, mT, margin_ranking_loss, masked_fill.Scalar,
    masked_fill.Tensor, masked_fill_.Scalar, masked_fill_.Tensor, masked_scatter, masked_scatter_,
    masked_scatter_backward, masked_select, matmul, matrix_H, matrix_exp, matrix_power, max,
    max.dim, max.other, max_unpool2d, max_unpool3d, maximum, maximum.out, mean, mean.dim, median,
    meshgrid.indexing, min, min.dim, min.other, minimum, mish, mish_, mish_backward, mm, mode,
    movedim.int, movedim.intlist, mse_loss, mse_loss_backward, msort, mul.Scalar, mul.Tensor,
    mul_.Scalar, mul_.Tensor, multi_margin_loss, multilabel_margin_loss,
    multilabel_margin_loss_forward, multinomial, mv, mvlgamma, mvlgamma_, nan_to_num, nan_to_num_,
    nanmean, nanmedian, nanquantile, nanquantile.scalar, nansum, narrow, narrow.Tensor, narrow_copy,
    native_dropout, native_dropout_backward, native_layer_norm, ne.Scalar, ne.Tensor, ne_.Scalar,
    ne_.Tensor, neg, neg_, new_empty, new_full, new_ones, new_zeros, nextafter, nextafter_,
    nll_loss, nll_loss2d, nll_loss2d_forward, nll_loss_forward, nll_loss_nd, nonzero, nonzero_numpy,
    nonzero_static, norm.ScalarOpt_dim, normal.Tensor_Tensor, normal.Tensor_float,
    normal.float_Tensor, normal.float_float, normal_, numpy_T, one_hot, ones, ones_like, orgqr,
    ormqr, outer, pad, pairwise_distance, permute, permute_copy, pinverse, pixel_shuffle,
    pixel_unshuffle, poisson, poisson_nll_loss, polar, polygamma, polygamma_, positive, pow.Scalar,
    pow.Tensor_Scalar, pow.Tensor_Tensor, pow_.Scalar, pow_.Tensor, prelu, prod, prod.dim_int, put,
    put_, quantile, quantile.scalar, rad2deg, rad2deg_, rand, rand.generator, rand_like,
    rand_like.generator, randint, randint.generator, randint.low, randint.low_generator,
    randint_like, randint_like.generator, randint_like.low_dtype, randint_like.low_generator_dtype,
    randn, randn.generator, randn_like, randn_like.generator, random_, random_.from, random_.to,
    randperm, randperm.generator, ravel, real, reciprocal, reciprocal_, reflection_pad1d,
    reflection_pad2d, reflection_pad3d, relu, relu6, relu6_, relu_, remainder.Scalar,
    remainder.Scalar_Tensor, remainder.Tensor, remainder_.Scalar, remainder_.Tensor, renorm,
    renorm_, repeat, repeat_interleave.self_int, replication_pad1d, replication_pad2d,
    replication_pad3d, reshape, reshape_as, resolve_conj, resolve_neg, rms_norm, rnn_relu_cell,
    rnn_tanh_cell, roll, rot90, round, round.decimals, round_, round_.decimals, rrelu, rrelu_,
    rrelu_with_noise_backward, rsqrt, rsqrt_, rsub.Scalar, rsub.Tensor, scalar_tensor,
    scatter.reduce, scatter.src, scatter.value, scatter.value_reduce, scatter_.reduce, scatter_.src,
    scatter_.value, scatter_.value_reduce, scatter_add, scatter_add_, scatter_reduce.two,
    scatter_reduce_.two, searchsorted.Scalar, searchsorted.Tensor, select.int, select_backward,
    select_copy.int, select_scatter, selu, selu_, sgn, sgn_, sigmoid, sigmoid_, sigmoid_backward,
    sign, sign_, signbit, silu, silu_, silu_backward, sin, sin_, sinc, sinc_, sinh, sinh_,
    slice.Tensor, slice_backward, slice_copy.Tensor, slice_scatter, slogdet, smooth_l1_loss,
    soft_margin_loss, soft_margin_loss_backward, softmax.int, softplus, softplus_backward,
    softshrink, softshrink_backward, sort, sort.stable, special_airy_ai, special_bessel_j0,
    special_bessel_j1, special_bessel_y0, special_bessel_y1, special_chebyshev_polynomial_t,
    special_chebyshev_polynomial_t.n_scalar, special_chebyshev_polynomial_t.x_scalar,
    special_chebyshev_polynomial_u, special_chebyshev_polynomial_u.n_scalar,
    special_chebyshev_polynomial_u.x_scalar, special_chebyshev_polynomial_v,
    special_chebyshev_polynomial_v.n_scalar, special_chebyshev_polynomial_v.x_scalar,
    special_chebyshev_polynomial_w, special_chebyshev_polynomial_w.n_scalar,
    special_chebyshev_polynomial_w.x_scalar, special_entr, special_erfcx,
    special_hermite_polynomial_h, special_hermite_polynomial_h.n_scalar,
    special_hermite_polynomial_h.x_scalar, special_hermite_polynomial_he,
    special_hermite_polynomial_he.n_scalar, special_hermite_polynomial_he.x_scalar, special_i0e,
    special_i1, special_i1e, special_laguerre_polynomial_l, special_laguerre_polynomial_l.n_scalar,
    special_laguerre_polynomial_l.x_scalar, special_legendre_polynomial_p,
    special_legendre_polynomial_p.n_scalar, special_legendre_polynomial_p.x_scalar,
    special_log_ndtr, special_modified_bessel_i0, special_modified_bessel_i1,
    special_modified_bessel_k0, special_modified_bessel_k1, special_ndtr, special_ndtri,
    special_scaled_modified_bessel_k0, special_scaled_modified_bessel_k1,
    special_shifted_chebyshev_polynomial_t, special_shifted_chebyshev_polynomial_t.n_scalar,
    special_shifted_chebyshev_polynomial_t.x_scalar, special_shifted_chebyshev_polynomial_u,
    special_shifted_chebyshev_polynomial_u.n_scalar,
    special_shifted_chebyshev_polynomial_u.x_scalar, special_shifted_chebyshev_polynomial_v,
    special_shifted_chebyshev_polynomial_v.n_scalar,
    special_shifted_chebyshev_polynomial_v.x_scalar, special_shifted_chebyshev_polynomial_w,
    special_shifted_chebyshev_polynomial_w.n_scalar,
    special_shifted_chebyshev_polynomial_w.x_scalar, special_spherical_bessel_j0, special_xlog1py,
    special_xlog1py.other_scalar, special_xlog1py.self_scalar, special_zeta,
    special_zeta.other_scalar, special_zeta.self_scalar, split.Tensor, split.sizes,
    split_copy.Tensor, split_with_sizes, split_with_sizes_copy, sqrt, sqrt_, square, square_,
    squeeze, squeeze.dim, squeeze.dims, squeeze_, squeeze_.dim, squeeze_.dims, squeeze_copy,
    squeeze_copy.dim, squeeze_copy.dims, stack, std, std.correction, std.dim, std_mean,
    std_mean.correction, std_mean.dim, stft, stft.center, sub.Scalar, sub.Tensor, sub_.Scalar,
    sub_.Tensor, sum, sum.IntList_out, sum.dim_IntList, sum_to_size, svd, swapaxes, swapaxes_,
    sym_constrain_range, sym_constrain_range_for_size, sym_numel, sym_size.int, sym_storage_offset,
    sym_stride.int, t, t_, t_copy, take, take_along_dim, tan, tan_, tanh, tanh_, tanh_backward,
    tensor_split.indices, tensor_split.sections, tensor_split.tensor_indices_or_sections, tensordot,
    threshold, threshold_, threshold_backward, tile, to.device, to.dtype, to.dtype_layout, to.other,
    topk, trace, transpose.int, transpose_, transpose_copy.int, trapezoid.dx, trapezoid.x,
    triangular_solve, tril, tril_, tril_indices, triplet_margin_loss, triu, triu_, triu_indices,
    true_divide.Tensor, trunc, trunc_, type_as, unbind.int, unbind_copy.int, unflatten.int, unfold,
    unfold_copy, uniform_, unique_consecutive, unique_dim, unsafe_chunk, unsafe_split.Tensor,
    unsqueeze, unsqueeze_, unsqueeze_copy, upsample_bicubic2d.vec, upsample_bilinear2d.vec,
    upsample_linear1d.vec, upsample_nearest1d.vec, upsample_nearest2d.vec, upsample_nearest3d.vec,
    upsample_trilinear3d.vec, vander, var, var.correction, var.dim, var_mean, var_mean.correction,
    var_mean.dim, vdot, view, view.dtype, view_as, view_as_complex, view_as_complex_copy,
    view_as_real, view_as_real_copy, view_copy, view_copy.dtype, vsplit.array, vsplit.int, vstack,
    where, where.Scalar, where.ScalarOther, where.ScalarSelf, where.self, xlogy.Scalar_Other,
    xlogy.Scalar_Self, xlogy.Tensor, xlogy_.Scalar_Other, xlogy_.Tensor, zero_, zeros, zeros_like,
  ]
