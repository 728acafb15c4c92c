# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Layers and losses
doc: >-
  An array with no length has one entry for each spatial dimension. A reduction is none (0), the
  mean (1) or the sum (2).
kind: compatible
entries:
  - signature: matmul(Tensor a, Tensor b) -> Tensor
    doc: >-
      The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one
      row or column.
    call: ops::matmul(a, b)
    reference: a @ b
    examples:
      - a=randn(3, 4), b=randn(4, 2)

  - signature: addmm(Tensor bias, Tensor mat1, Tensor mat2, double beta, double alpha) -> Tensor
    doc: "`beta * input + alpha * (mat1 @ mat2)`."
    call: ops::addmm(bias, mat1, mat2, beta, alpha)
    reference: beta * bias + alpha * mat1 @ mat2
    examples:
      - bias=randn(2), mat1=randn(3, 4), mat2=randn(4, 2), beta=2.0, alpha=0.5

  - signature: linear(Tensor input, Tensor weight, Tensor? bias) -> Tensor
    doc: "`input @ weight.T + bias`."
    call: ops::linear(input, weight, bias)
    reference: F.linear(input, weight, bias)
    examples:
      - input=randn(3, 4), weight=randn(3, 4), bias=randn(3)

  - signature: bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias) -> Tensor
    doc: "`input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`."
    call: ops::bilinear(input1, input2, weight, bias)
    reference: F.bilinear(input1, input2, weight, bias)
    examples:
      - input1=randn(3, 4), input2=randn(3, 4), weight=randn(2, 4, 4), bias=randn(2)

  - signature: >-
      conv1d(Tensor input, Tensor weight, Tensor? bias, int64 stride, int64 padding, int64 dilation,
      int64 groups) -> Tensor
    doc: Slides each filter along one dimension. `padding` may be "valid" or "same".
    call: ops::conv1d(input, weight, bias, {stride}, {padding}, {dilation}, groups)
    reference: F.conv1d(input, weight, bias, stride, padding, dilation, groups)
    examples:
      - >-
        input=randn(1, 2, 9), weight=randn(4, 1, 3), bias=randn(4), stride=2, padding=1, dilation=3,
        groups=2

  - signature: >-
      conv2d(Tensor input, Tensor weight, Tensor? bias, Sizes stride, Sizes padding, Sizes dilation,
      int64 groups) -> Tensor
    doc: Slides each filter over two dimensions. `padding` may be "valid" or "same".
    call: >-
      ops::conv2d(input, weight, bias, span(stride, 2), span(padding, 2), span(dilation, 2), groups)
    reference: F.conv2d(input, weight, bias, stride, padding, dilation, groups)
    examples:
      - >-
        input=randn(1, 2, 6, 6), weight=randn(4, 2, 2, 2), bias=randn(4), stride=[2, 1], padding=[1,
        0], dilation=[1, 2], groups=1

  - signature: >-
      conv3d(Tensor input, Tensor weight, Tensor? bias, Sizes stride, Sizes padding, Sizes dilation,
      int64 groups) -> Tensor
    doc: Slides each filter over three dimensions. `padding` may be "valid" or "same".
    call: >-
      ops::conv3d(input, weight, bias, span(stride, 3), span(padding, 3), span(dilation, 3), groups)
    reference: F.conv3d(input, weight, bias, stride, padding, dilation, groups)
    examples:
      - >-
        input=randn(1, 2, 4, 4, 4), weight=randn(4, 2, 2, 2, 2), bias=None, stride=[2, 1, 1],
        padding=[1, 0, 0], dilation=[1, 2, 1], groups=1

  - signature: >-
      conv_transpose1d(Tensor input, Tensor weight, Tensor? bias, int64 stride, int64 padding, int64
      output_padding, int64 dilation, int64 groups) -> Tensor
    doc: The adjoint of `conv1d`, which upsamples by `stride`.
    call: >-
      ops::conv_transpose1d(input, weight, bias, {stride}, {padding}, {output_padding}, groups,
      {dilation})
    reference: >-
      F.conv_transpose1d(input, weight, bias, stride, padding, output_padding, groups, dilation)
    examples:
      - >-
        input=randn(1, 2, 4), weight=randn(2, 2, 3), bias=randn(2), stride=3, padding=1,
        output_padding=2, dilation=2, groups=1

  - signature: >-
      conv_transpose2d(Tensor input, Tensor weight, Tensor? bias, Sizes stride, Sizes padding, Sizes
      output_padding, Sizes dilation, int64 groups) -> Tensor
    doc: The adjoint of `conv2d`, which upsamples by `stride`.
    call: >-
      ops::conv_transpose2d(input, weight, bias, span(stride, 2), span(padding, 2),
      span(output_padding, 2), groups, span(dilation, 2))
    reference: >-
      F.conv_transpose2d(input, weight, bias, stride, padding, output_padding, groups, dilation)
    examples:
      - >-
        input=randn(1, 2, 4, 4), weight=randn(2, 2, 3, 3), bias=randn(2), stride=[2, 3], padding=[1,
        0], output_padding=[0, 1], dilation=[2, 1], groups=1

  - signature: >-
      conv_transpose3d(Tensor input, Tensor weight, Tensor? bias, Sizes stride, Sizes padding, Sizes
      output_padding, Sizes dilation, int64 groups) -> Tensor
    doc: The adjoint of `conv3d`, which upsamples by `stride`.
    call: >-
      ops::conv_transpose3d(input, weight, bias, span(stride, 3), span(padding, 3),
      span(output_padding, 3), groups, span(dilation, 3))
    reference: >-
      F.conv_transpose3d(input, weight, bias, stride, padding, output_padding, groups, dilation)
    examples:
      - >-
        input=randn(1, 2, 3, 3, 3), weight=randn(2, 2, 2, 2, 2), bias=None, stride=[2, 3, 1],
        padding=[1, 0, 0], output_padding=[0, 1, 0], dilation=[2, 1, 1], groups=1

  - signature: >-
      max_pool1d(Tensor input, int64 kernel_size, int64 stride, int64 padding, int64 dilation, int
      ceil_mode) -> Tensor
    doc: The largest value in each window along one dimension.
    call: ops::max_pool1d(input, {kernel_size}, {stride}, {padding}, {dilation}, ceil_mode)
    reference: F.max_pool1d(input, kernel_size, stride, padding, dilation, True)
    examples:
      - input=randn(1, 2, 9), kernel_size=4, stride=3, padding=1, dilation=2, ceil_mode=1

  - signature: >-
      avg_pool1d(Tensor input, int64 kernel_size, int64 stride, int64 padding, int ceil_mode, int
      count_include_pad) -> Tensor
    doc: The mean of each window along one dimension.
    call: ops::avg_pool1d(input, {kernel_size}, {stride}, {padding}, ceil_mode, count_include_pad)
    reference: F.avg_pool1d(input, kernel_size, stride, padding, True, False)
    examples:
      - input=randn(1, 2, 9), kernel_size=4, stride=3, padding=1, ceil_mode=1, count_include_pad=0

  - signature: >-
      max_pool2d(Tensor input, Sizes kernel_size, Sizes stride, Sizes padding, Sizes dilation, int
      ceil_mode) -> Tensor
    doc: The largest value in each window over two dimensions.
    call: >-
      ops::max_pool2d(input, span(kernel_size, 2), span(stride, 2), span(padding, 2), span(dilation,
      2), ceil_mode)
    reference: F.max_pool2d(input, kernel_size, stride, padding, dilation, True)
    examples:
      - >-
        input=randn(1, 2, 6, 6), kernel_size=[3, 2], stride=[2, 1], padding=[1, 0], dilation=[1, 2],
        ceil_mode=1

  - signature: >-
      avg_pool2d(Tensor input, Sizes kernel_size, Sizes stride, Sizes padding, int ceil_mode, int
      count_include_pad) -> Tensor
    doc: The mean of each window over two dimensions.
    call: >-
      ops::avg_pool2d(input, span(kernel_size, 2), span(stride, 2), span(padding, 2), ceil_mode,
      count_include_pad)
    reference: F.avg_pool2d(input, kernel_size, stride, padding, True, False)
    examples:
      - >-
        input=randn(1, 2, 6, 6), kernel_size=[3, 2], stride=[2, 1], padding=[1, 0], ceil_mode=1,
        count_include_pad=0

  - signature: adaptive_avg_pool2d(Tensor input, Sizes output_size) -> Tensor
    doc: Averages two dimensions down to `output_size`.
    call: ops::adaptive_avg_pool2d(input, span(output_size, 2))
    reference: F.adaptive_avg_pool2d(input, output_size)
    examples:
      - input=randn(1, 2, 6, 6), output_size=[2, 3]

  - signature: adaptive_max_pool2d(Tensor input, Sizes output_size) -> Tensor
    doc: Max-pools two dimensions down to `output_size`, without indices.
    call: std::get<0>(ops::adaptive_max_pool2d(input, span(output_size, 2)))
    reference: F.adaptive_max_pool2d(input, output_size)
    examples:
      - input=randn(1, 2, 6, 6), output_size=[2, 3]

  - signature: >-
      im2col(Tensor input, Sizes kernel_size, Sizes dilation, Sizes padding, Sizes stride) -> Tensor
    doc: Copies each patch of a batch of images into a column.
    call: >-
      ops::im2col(input, span(kernel_size, 2), span(dilation, 2), span(padding, 2), span(stride, 2))
    reference: F.unfold(input, kernel_size, dilation, padding, stride)
    examples:
      - input=randn(1, 2, 6, 6), kernel_size=[3, 2], dilation=[1, 2], padding=[1, 0], stride=[2, 1]

  - signature: >-
      col2im(Tensor input, Sizes output_size, Sizes kernel_size, Sizes dilation, Sizes padding,
      Sizes stride) -> Tensor
    doc: Adds columns back into the patches of a batch of images.
    call: >-
      ops::col2im(input, span(output_size, 2), span(kernel_size, 2), span(dilation, 2),
      span(padding, 2), span(stride, 2))
    reference: F.fold(input, output_size, kernel_size, dilation, padding, stride)
    examples:
      - >-
        input=randn(1, 6, 12), output_size=[6, 6], kernel_size=[3, 2], dilation=[1, 2], padding=[1,
        0], stride=[2, 1]

  - signature: >-
      interpolate(Tensor input, Sizes output_size, int ndim, int mode, int align_corners) -> Tensor
    doc: Resizes by the nearest sample (0), or bilinearly (1), bicubically (2) or trilinearly (3).
    call: interpolate(input, span(output_size, ndim), mode, align_corners)
    reference: F.interpolate(input, output_size, mode="bicubic", align_corners=True)
    examples:
      - input=randn(1, 2, 6, 6), output_size=[8, 5], ndim=2, mode=2, align_corners=1

  - signature: >-
      grid_sample(Tensor input, Tensor grid, int mode, int padding_mode, int align_corners) ->
      Tensor
    doc: >-
      Samples bilinearly (0), by the nearest (1) or bicubically (2), with zeros (0), the border (1)
      or a reflection (2) outside.
    call: >-
      ops::grid_sample(input, grid, opsmith::GridMode(mode), opsmith::GridPadding(padding_mode),
      bool(align_corners))
    reference: F.grid_sample(input, grid, "nearest", "reflection", True)
    examples:
      - input=randn(1, 2, 6, 6), grid=randn(1, 3, 3, 2), mode=1, padding_mode=2, align_corners=1

  - signature: pixel_shuffle(Tensor input, int64 upscale_factor) -> Tensor
    doc: Trades channels for height and width.
    call: ops::pixel_shuffle(input, upscale_factor)
    reference: F.pixel_shuffle(input, 2)
    examples:
      - input=randn(1, 4, 2, 2), upscale_factor=2

  - signature: pixel_unshuffle(Tensor input, int64 downscale_factor) -> Tensor
    doc: Trades height and width for channels.
    call: ops::pixel_unshuffle(input, downscale_factor)
    reference: F.pixel_unshuffle(input, 2)
    examples:
      - input=randn(1, 2, 6, 6), downscale_factor=2

  - signature: >-
      native_layer_norm(Tensor input, Tensor? weight, Tensor? bias, int64 normalized_size, double
      eps) -> (Tensor output, Tensor mean, Tensor rstd)
    doc: Layer normalisation, with each sample's mean and inverse standard deviation.
    call: ops::native_layer_norm(input, {normalized_size}, weight, bias, eps)
    reference: native_layer_norm(input, [4], weight, bias, eps)
    examples:
      - input=randn(3, 4), weight=rand(4), bias=rand(4), normalized_size=4, eps=0.5

  - signature: >-
      group_norm(Tensor input, int64 num_groups, Tensor? weight, Tensor? bias, double eps) -> Tensor
    doc: Normalises each group of channels in each sample.
    call: ops::group_norm(input, num_groups, weight, bias, eps)
    reference: F.group_norm(input, 2, weight, bias, eps)
    examples:
      - input=randn(3, 4), num_groups=2, weight=rand(4), bias=rand(4), eps=0.5

  - signature: >-
      batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor?
      running_var, int training, double momentum, double eps) -> Tensor
    doc: >-
      Normalises each channel over the batch. In training it uses the batch's statistics, and
      updates the running ones.
    call: ops::batch_norm(input, running_mean, running_var, weight, bias, training, momentum, eps)
    reference: F.batch_norm(input, running_mean, running_var, weight, bias, True, momentum, eps)
    examples:
      - >-
        input=randn(2, 3, 4), weight=rand(3), bias=rand(3), running_mean=rand(3),
        running_var=rand(3), training=1, momentum=0.5, eps=0.01

  - signature: >-
      instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor?
      running_var, int use_input_stats, double momentum, double eps) -> Tensor
    doc: Normalises each channel of each sample.
    call: >-
      ops::instance_norm(input, running_mean, running_var, weight, bias, use_input_stats, momentum,
      eps)
    reference: F.instance_norm(input, running_mean, running_var, weight, bias, True, momentum, eps)
    examples:
      - >-
        input=randn(2, 3, 4), weight=rand(3), bias=rand(3), running_mean=rand(3),
        running_var=rand(3), use_input_stats=1, momentum=0.5, eps=0.01

  - signature: normalize(Tensor t, double p, int dim) -> Tensor
    doc: Scales the slices along `dim` to a `p`-norm of one.
    call: ops::normalize(t, p, {dim})
    reference: F.normalize(t, p, dim)
    examples:
      - t=randn(3, 4), p=3.0, dim=1

  - signature: cosine_similarity(Tensor a, Tensor b, int64 dim, double eps) -> Tensor
    doc: The cosine of the angle between the vectors along `dim`.
    call: ops::cosine_similarity(a, b, dim, eps)
    reference: F.cosine_similarity(a, b, dim, eps)
    examples:
      - a=randn(3, 4), b=randn(3, 4), dim=1, eps=0.5

  - signature: cdist(Tensor x, Tensor y, double p) -> Tensor
    doc: The `p`-norm distance from each row of `x1` to each row of `x2`.
    call: ops::cdist(x, y, p)
    reference: cdist(x, y, p)
    examples:
      - x=randn(3, 4), y=randn(3, 4), p=3.0

  - signature: dropout(Tensor input, double p, int training) -> Tensor
    doc: In training, zeroes each element with probability `p` and scales up the rest.
    call: ops::dropout(input, p, training)
    reference: torch.dropout(input, p, True)
    examples:
      - input=randn(2, 6, 2), p=0.5, training=1

  - signature: feature_dropout(Tensor input, double p, int training) -> Tensor
    doc: >-
      In training, zeroes each channel of each sample with probability `p` and scales up the rest.
    call: ops::feature_dropout(input, p, training)
    reference: torch.feature_dropout(input, p, True)
    examples:
      - input=randn(2, 6, 2), p=0.5, training=1

  - signature: >-
      embedding(Tensor weight, Tensor indices, int64 padding_idx, int scale_grad_by_freq, int
      sparse) -> Tensor
    doc: >-
      The rows of `weight` that `indices` lists. Row `padding_idx`, unless that is -1, gets no
      gradient.
    call: ops::embedding(weight, indices, padding_idx, scale_grad_by_freq, sparse)
    reference: weight[indices]
    examples:
      - weight=randn(3, 4), indices=tensor([2, 0]), padding_idx=-1, scale_grad_by_freq=1, sparse=0

  - signature: embedding_bag(Tensor weight, Tensor indices, Tensor offsets, BagMode mode) -> Tensor
    doc: The sum (0), mean (1) or maximum (2) of the rows in each bag.
    call: ops::embedding_bag(weight, indices, offsets, false, mode)
    reference: F.embedding_bag(indices, weight, offsets, mode="max")
    examples:
      - weight=randn(3, 4), indices=tensor([2, 0, 1]), offsets=tensor([0, 2]), mode=2

  - signature: >-
      scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask, double
      dropout_p, int is_causal, double scale) -> Tensor
    doc: >-
      Attention. A `scale` of 0 or less is the default. A floating mask is added to the scores, so
      hide with minus infinity.
    call: >-
      ops::scaled_dot_product_attention(query, key, value, attn_mask, dropout_p, is_causal, scale >
      0 ? std::optional(scale) : std::nullopt)
    reference: F.scaled_dot_product_attention(query, key, value, attn_mask)
    examples:
      - >-
        query=randn(3, 4), key=randn(3, 4), value=randn(3, 4), attn_mask=randn(3, 3), dropout_p=0.0,
        is_causal=0, scale=0.0

  - signature: >-
      gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh) ->
      Tensor
    doc: One step of a GRU.
    call: ops::gru_cell(input, hx, w_ih, w_hh, b_ih, b_hh)
    reference: gru_cell(input, hx, w_ih, w_hh, b_ih, b_hh)
    examples:
      - >-
        input=randn(3, 4), hx=randn(3, 2), w_ih=randn(6, 4), w_hh=randn(6, 2), b_ih=randn(6),
        b_hh=randn(6)

  - signature: >-
      lstm_cell(Tensor input, Tensor hx, Tensor cx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor
      b_hh) -> (Tensor h_out, Tensor c_out)
    doc: One step of an LSTM.
    call: ops::lstm_cell(input, {hx, cx}, w_ih, w_hh, b_ih, b_hh)
    reference: lstm_cell(input, (hx, cx), w_ih, w_hh, b_ih, b_hh)
    examples:
      - >-
        input=randn(3, 4), hx=randn(3, 2), cx=randn(3, 2), w_ih=randn(8, 4), w_hh=randn(8, 2),
        b_ih=randn(8), b_hh=randn(8)

  - signature: >-
      lstm(Tensor input, Tensor h_0, Tensor c_0, Parameters params, int64 num_params, int64
      num_layers, bool batch_first, bool flatten) -> (Tensor output, Tensor h_n, Tensor c_n)
    doc: A one-way LSTM with four tensors a layer. On CUDA, `flatten` repacks them in place.
    call: >-
      ops::lstm_cached(input, {h_0, c_0}, rnn_params(span(params, num_params), 2, num_layers,
      batch_first, flatten), true, num_layers, 0, true, false, batch_first)
    reference: lstm(input, (h_0, c_0), params, True, 1, 0, True, False, True)
    examples:
      - >-
        input=randn(3, 5, 4), h_0=randn(1, 3, 2), c_0=randn(1, 3, 2), params=[randn(8, 4), randn(8,
        2), randn(8), randn(8)], num_params=4, num_layers=1, batch_first=True, flatten=True

  - signature: >-
      gru(Tensor input, Tensor h_0, Parameters params, int64 num_params, int64 num_layers, bool
      batch_first, bool flatten) -> (Tensor output, Tensor h_n)
    doc: A one-way GRU with four tensors a layer. On CUDA, `flatten` repacks them in place.
    call: >-
      ops::gru_cached(input, h_0, rnn_params(span(params, num_params), 3, num_layers, batch_first,
      flatten), true, num_layers, 0, true, false, batch_first)
    reference: gru(input, h_0, params, True, 1, 0, True, False, True)
    examples:
      - >-
        input=randn(3, 5, 4), h_0=randn(1, 3, 2), params=[randn(6, 4), randn(6, 2), randn(6),
        randn(6)], num_params=4, num_layers=1, batch_first=True, flatten=True

  - signature: >-
      rnn_params_create(Parameters params, int64 num_params, int64 mode, int64 num_layers, bool
      batch_first, bool flatten) -> RnnParams out
    doc: Keeps shared references to the parameters of an LSTM (mode 2) or a GRU (3).
    call: rnn_params(span(params, num_params), mode, num_layers, batch_first, flatten)
    expect: params[0]._use_count() == 2 and not flodl.rnn_params_free(result)
    examples:
      - >-
        params=[randn(6, 4), randn(6, 2), randn(6), randn(6)], num_params=4, mode=3, num_layers=1,
        batch_first=True, flatten=True

  - signature: rnn_params_free(RnnParams? rp) -> ()
    doc: Releases kept parameters. NULL is allowed.
    call: dispose(rp)
    fallible: false
    expect: rp.original[0]._use_count() == 1
    examples:
      - rp=kept([randn(6, 4), randn(6, 2), randn(6), randn(6)])

  - signature: >-
      lstm_cached(Tensor input, Tensor h_0, Tensor c_0, RnnParams rp, int64 num_layers, bool
      batch_first) -> (Tensor output, Tensor h_n, Tensor c_n)
    doc: Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.
    call: ops::lstm_cached(input, {h_0, c_0}, rp, true, num_layers, 0, true, false, batch_first)
    reference: lstm(input, (h_0, c_0), rp.original, True, 1, 0, True, False, True)
    examples:
      - >-
        input=randn(3, 5, 4), h_0=randn(1, 3, 2), c_0=randn(1, 3, 2), rp=kept([randn(8, 4), randn(8,
        2), randn(8), randn(8)]), num_layers=1, batch_first=True

  - signature: >-
      gru_cached(Tensor input, Tensor h_0, RnnParams rp, int64 num_layers, bool batch_first) ->
      (Tensor output, Tensor h_n)
    doc: Runs a GRU over a sequence, and gives the outputs and the last state.
    call: ops::gru_cached(input, h_0, rp, true, num_layers, 0, true, false, batch_first)
    reference: gru(input, h_0, rp.original, True, 1, 0, True, False, True)
    examples:
      - >-
        input=randn(3, 5, 4), h_0=randn(1, 3, 2), rp=kept([randn(6, 4), randn(6, 2), randn(6),
        randn(6)]), num_layers=1, batch_first=True

  - signature: mse_loss(Tensor pred, Tensor target, Reduction reduction) -> Tensor
    doc: The squared difference.
    call: ops::mse_loss(pred, target, reduction)
    reference: F.mse_loss(pred, target)
    examples:
      - pred=randn(3, 4), target=randn(3, 4), reduction=1

  - signature: l1_loss(Tensor pred, Tensor target, Reduction reduction) -> Tensor
    doc: The absolute difference.
    call: ops::l1_loss(pred, target, reduction)
    reference: F.l1_loss(pred, target)
    examples:
      - pred=randn(3, 4), target=randn(3, 4), reduction=1

  - signature: >-
      smooth_l1_loss(Tensor pred, Tensor target, Reduction reduction, double beta) -> Tensor
    doc: The absolute difference, rounded into a parabola within `beta` of zero.
    call: ops::smooth_l1_loss(pred, target, reduction, beta)
    reference: F.smooth_l1_loss(pred, target, reduction="none", beta=beta)
    examples:
      - pred=randn(3, 4), target=randn(3, 4), reduction=0, beta=0.5

  - signature: bce_loss(Tensor pred, Tensor target, Reduction reduction) -> Tensor
    doc: The cross entropy between probabilities and binary targets.
    call: ops::binary_cross_entropy(pred, target, {}, reduction)
    reference: F.binary_cross_entropy(pred, target)
    examples:
      - pred=rand(3, 4), target=rand(3, 4), reduction=1

  - signature: bce_with_logits_loss(Tensor pred, Tensor target, Reduction reduction) -> Tensor
    doc: The cross entropy between logits and binary targets.
    call: ops::binary_cross_entropy_with_logits(pred, target, {}, reduction)
    reference: F.binary_cross_entropy_with_logits(pred, target, reduction="sum")
    examples:
      - pred=randn(3, 4), target=randn(3, 4), reduction=2

  - signature: >-
      cross_entropy_loss(Tensor pred, Tensor target, Reduction reduction, int64 ignore_index, double
      label_smoothing) -> Tensor
    doc: The cross entropy between logits and class indices or class probabilities.
    call: ops::cross_entropy(pred, target, {}, ignore_index, reduction, label_smoothing)
    reference: F.cross_entropy(pred, target, ignore_index=1, label_smoothing=0.5)
    examples:
      - pred=randn(3, 4), target=tensor([0, 3, 1]), reduction=1, ignore_index=1, label_smoothing=0.5

  - signature: >-
      nll_loss(Tensor input, Tensor target, Reduction reduction, int64 ignore_index) -> Tensor
    doc: The negative of each target class's log-probability.
    call: ops::nll_loss(input, target, {}, ignore_index, reduction)
    reference: F.nll_loss(input, target, ignore_index=3)
    examples:
      - input=randn(3, 4), target=tensor([0, 3, 1]), reduction=1, ignore_index=3

  - signature: >-
      kl_div_loss(Tensor input, Tensor target, Reduction reduction, int log_target) -> Tensor
    doc: >-
      The Kullback-Leibler divergence of log-probabilities from `target`. The mean is over all
      elements.
    call: ops::kl_div(input, target, std::array{"none", "mean", "sum"}[int(reduction)], log_target)
    reference: (target.exp() * (target - input)).mean()
    examples:
      - input=randn(3, 4), target=randn(3, 4), reduction=1, log_target=1

  - signature: >-
      ctc_loss(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int64
      blank, Reduction reduction) -> Tensor
    doc: The connectionist temporal classification loss, which sums over all alignments.
    call: ops::ctc_loss(log_probs, targets, input_lengths, target_lengths, blank, reduction)
    reference: F.ctc_loss(log_probs, targets, input_lengths, target_lengths, 1)
    examples:
      - >-
        log_probs=randn(6, 2, 4).log_softmax(2), targets=randint(2, 4, (2, 2)),
        input_lengths=tensor([6, 5]), target_lengths=tensor([2, 1]), blank=1, reduction=1
