# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Layers
doc: Linear maps, convolutions, normalisation, embeddings and attention.
includes: [direct/numerics.h, ops/guards.h, ops/layers.h]
effects: [reads]
parameters:
  dilation: The distance between the kernel's elements.
  groups: How many independent groups the channels are split into.
  output_padding: >-
    Extra size at the far end of each dimension, which picks among the sizes that `stride` makes
    ambiguous.
  momentum: The share that this batch has in the new running statistics.
  eps: What is added to the variance before its root is taken.
  normalized_shape: The sizes of the last dimensions, over which the statistics are taken.
  scale_grad_by_freq: Whether each row's gradient is divided by how often `indices` names it.
  sparse: Whether the gradient of `weight` is a sparse tensor.
entries:
  - signature: linear(Tensor self, Tensor weight, Tensor? bias=None) -> Tensor
    doc: "`input @ weight.T + bias`."
    python: [nn.functional]
    call: direct::linear
    examples:
      - randn(3, 4), randn(2, 4), randn(2)

  - signature: bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
    doc: "`input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`."
    python: [function, nn.functional]
    examples:
      - randn(3, 4), randn(3, 4), randn(2, 4, 4), randn(2)

  - signature: >-
      conv1d(Tensor self, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1] padding=0,
      int[1] dilation=1, int groups=1) -> Tensor
    doc: Slides each filter along one dimension. `padding` may be "valid" or "same".
    parameters:
      weight: &weight The filters, as [out channels, in channels / groups, kernel sizes...].
    python: [function, nn.functional]
    examples:
      - randn(2, 3, 8), randn(4, 3, 3), randn(4), padding=1

  - signature: >-
      conv1d.padding(Tensor self, Tensor weight, Tensor? bias=None, int[1] stride=1, str
      padding="valid", int[1] dilation=1, int groups=1) -> Tensor
    doc: Slides each filter along one dimension. `padding` may be "valid" or "same".
    parameters:
      weight: *weight
    python: [function, nn.functional]
    examples:
      - randn(2, 3, 8), randn(4, 3, 3), randn(4), padding="same"

  - signature: >-
      conv2d(Tensor self, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2] padding=0,
      int[2] dilation=1, int groups=1) -> Tensor
    doc: Slides each filter over two dimensions. `padding` may be "valid" or "same".
    parameters:
      weight: *weight
    python: [function, nn.functional]
    examples:
      - randn(2, 3, 6, 6), randn(4, 3, 3, 3), randn(4), padding=1

  - signature: >-
      conv2d.padding(Tensor self, Tensor weight, Tensor? bias=None, int[2] stride=1, str
      padding="valid", int[2] dilation=1, int groups=1) -> Tensor
    doc: Slides each filter over two dimensions. `padding` may be "valid" or "same".
    parameters:
      weight: *weight
    python: [function, nn.functional]
    examples:
      - randn(2, 3, 6, 6), randn(4, 3, 3, 3), randn(4), padding="same"

  - signature: >-
      conv3d(Tensor self, Tensor weight, Tensor? bias=None, int[3] stride=1, int[3] padding=0,
      int[3] dilation=1, int groups=1) -> Tensor
    doc: Slides each filter over three dimensions. `padding` may be "valid" or "same".
    parameters:
      weight: *weight
    python: [function, nn.functional]
    examples:
      - randn(1, 2, 4, 4, 4), randn(3, 2, 3, 3, 3), padding=1

  - signature: >-
      conv3d.padding(Tensor self, Tensor weight, Tensor? bias=None, int[3] stride=1, str
      padding="valid", int[3] dilation=1, int groups=1) -> Tensor
    doc: Slides each filter over three dimensions. `padding` may be "valid" or "same".
    parameters:
      weight: *weight
    python: [function, nn.functional]
    examples:
      - randn(1, 2, 4, 4, 4), randn(3, 2, 3, 3, 3), padding="same"

  - signature: >-
      conv_transpose1d(Tensor self, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1]
      padding=0, int[1] output_padding=0, int groups=1, int[1] dilation=1) -> Tensor
    doc: The adjoint of `conv1d`, which upsamples by `stride`.
    parameters:
      weight: &weight_2 The filters, as [in channels, out channels / groups, kernel sizes...].
      padding: &padding >-
        That of the convolution whose adjoint this is, so it is cut from both ends of the result.
    python: [function, nn.functional]
    examples:
      - randn(2, 3, 4), randn(3, 2, 3), stride=2

  - signature: >-
      conv_transpose2d(Tensor self, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2]
      padding=0, int[2] output_padding=0, int groups=1, int[2] dilation=1) -> Tensor
    doc: The adjoint of `conv2d`, which upsamples by `stride`.
    parameters:
      weight: *weight_2
      padding: *padding
    python: [function, nn.functional]
    examples:
      - randn(2, 3, 4, 4), randn(3, 2, 3, 3), stride=2

  - signature: >-
      conv_transpose3d(Tensor self, Tensor weight, Tensor? bias=None, int[3] stride=1, int[3]
      padding=0, int[3] output_padding=0, int groups=1, int[3] dilation=1) -> Tensor
    doc: The adjoint of `conv3d`, which upsamples by `stride`.
    parameters:
      weight: *weight_2
      padding: *padding
    python: [function, nn.functional]
    examples:
      - randn(1, 2, 3, 3, 3), randn(2, 2, 2, 2, 2), stride=2

  - signature: >-
      im2col(Tensor self, int[2] kernel_size, int[2] dilation=1, int[2] padding=0, int[2] stride=1)
      -> Tensor
    doc: Copies each patch of a batch of images into a column.
    python: [nn.functional.unfold]
    examples:
      - randn(2, 3, 4, 4), 2, stride=2

  - signature: >-
      col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation=1, int[2]
      padding=0, int[2] stride=1) -> Tensor
    doc: Adds columns back into the patches of a batch of images.
    python: [nn.functional.fold]
    examples:
      - randn(2, 12, 4), 4, 2, stride=2

  - signature: >-
      batch_norm(Tensor self, Tensor(a!)? running_mean, Tensor(b!)? running_var, Tensor? weight=None,
      Tensor? bias=None, bool training=False, float momentum=0.1, float eps=1e-05) -> Tensor
    doc: >-
      Normalises each channel over the batch. In training it uses the batch's statistics, and
      updates the running ones.
    parameters:
      weight: &weight_3 A factor for each channel, applied after normalising.
    python: [nn.functional]
    call: >-
      at::batch_norm(self, weight, bias, running_mean, running_var, training, momentum, eps,
      native::cudnn_enabled())
    checks:
      - native::check_batch_statistics(self, training, eps)
    examples:
      - randn(4, 3, 2), None, None, rand(3), randn(3), training=True
      - randn(4, 3, 2), randn(3), rand(3), rand(3), randn(3), training=True

  - signature: >-
      instance_norm(Tensor self, Tensor(a!)? running_mean=None, Tensor(b!)? running_var=None, Tensor?
      weight=None, Tensor? bias=None, bool use_input_stats=True, float momentum=0.1, float
      eps=1e-05) -> Tensor
    doc: Normalises each channel of each sample.
    parameters:
      weight: *weight_3
      use_input_stats: >-
        Whether to normalise by each sample's own statistics. If not, the running ones are used.
    python: [nn.functional]
    call: >-
      at::instance_norm(self, weight, bias, running_mean, running_var, use_input_stats, momentum,
      eps, native::cudnn_enabled())
    checks:
      - native::check_instance_statistics(self, use_input_stats)
    examples:
      - randn(2, 3, 4), weight=rand(3)
      - randn(2, 3, 4), randn(3), rand(3), rand(3), randn(3)

  - signature: >-
      layer_norm(Tensor self, int[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float
      eps=1e-05) -> Tensor
    doc: Normalises each sample over its last dimensions.
    python: [function, nn.functional]
    examples:
      - randn(3, 4), [4], rand(4), randn(4)

  - signature: >-
      rms_norm(Tensor self, int[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
    doc: Divides each sample by its root mean square over the last dimensions.
    parameters:
      eps: What is added to the mean square. By default it is the machine epsilon.
    python: [function, nn.functional]
    examples:
      - randn(3, 4), [4], rand(4)

  - signature: >-
      group_norm(Tensor self, int num_groups, Tensor? weight=None, Tensor? bias=None, float
      eps=1e-05) -> Tensor
    doc: Normalises each group of channels in each sample.
    parameters:
      weight: *weight_3
    python: [function, nn.functional]
    checks:
      - TORCH_CHECK(num_groups > 0, "num_groups must be positive, not ", num_groups)
    examples:
      - randn(2, 4, 3), 2, rand(4)

  - signature: >-
      native_layer_norm(Tensor self, int[] normalized_shape, Tensor? weight, Tensor? bias, float
      eps) -> (Tensor, Tensor, Tensor)
    doc: Layer normalisation, with each sample's mean and inverse standard deviation.
    python: [function]
    examples:
      - randn(3, 4), [4], rand(4), randn(4), 1e-05

  - signature: normalize(Tensor self, float p=2.0, int[1]? dim=1, float eps=1e-12) -> Tensor
    doc: Scales the slices along `dim` to a `p`-norm of one.
    parameters:
      eps: &eps The least that a norm counts as, so that nothing is divided by zero.
    python: [nn.functional]
    call: self.div(at::linalg_vector_norm(self, p, dim, true).clamp_min(eps))
    examples:
      - randn(3, 4)

  - signature: >-
      embedding(Tensor weight, Tensor indices, int padding_idx=-1, bool scale_grad_by_freq=False,
      bool sparse=False) -> Tensor
    doc: >-
      The rows of `weight` that `indices` lists. Row `padding_idx`, unless that is -1, gets no
      gradient.
    python: [function]
    examples:
      - randn(5, 3), tensor([[0, 4], [2, 2]])
      - randn(5, 3), tensor([[0, 4], [2, 2]]), 4, scale_grad_by_freq=True
      - randn(5, 3), tensor([[0, 4], [2, 2]]), sparse=True

  - signature: >-
      embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) ->
      Tensor(a!)
    doc: Scales down each listed row whose norm exceeds `max_norm`.
    parameters:
      norm_type: The `p` of the `p`-norm.
    python: [function]
    examples:
      - randn(5, 3), tensor([0, 4]), 1.0, 2.0

  - signature: >-
      embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False,
      BagMode mode=sum, bool sparse=False, Tensor? per_sample_weights=None, bool
      include_last_offset=False, int? padding_idx=None) -> Tensor
    doc: >-
      Combines the rows of `weight` in each bag of `indices`. `offsets` says where each bag starts.
    parameters:
      per_sample_weights: A factor for each of `indices`. Only the mode `sum` takes it.
      include_last_offset: Whether `offsets` has one more item, which is where the last bag ends.
      padding_idx: A row that is left out of every bag, and gets no gradient.
    python_note: Use opsmith.nn.functional.embedding_bag.
    python: [private]
    call: >-
      std::get<0>(at::embedding_bag(weight, indices, offsets, scale_grad_by_freq, mode, sparse,
      per_sample_weights, include_last_offset, padding_idx))
    reference: embedding_bag
    checks: ["guards::bags(indices, offsets)"]
    examples:
      - randn(5, 3), tensor([0, 4, 2, 2]), tensor([0, 3])
      - randn(5, 3), tensor([0, 4, 2, 2]), tensor([0, 3]), scale_grad_by_freq=True
      - randn(5, 3), tensor([0, 4, 2, 2]), tensor([0, 3]), sparse=True, per_sample_weights=rand(4)

  - signature: one_hot(Tensor self, SymInt num_classes=-1) -> Tensor
    doc: A new last dimension that is one at each element's class and zero elsewhere.
    parameters:
      num_classes: The size of the new dimension. With -1 it is one more than the largest class.
    python: [nn.functional]
    examples:
      - tensor([0, 2, 1])

  - signature: >-
      scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None,
      float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) ->
      Tensor
    doc: >-
      `softmax(query @ key.mT * scale + attn_mask) @ value`. `scale` defaults to one over the root
      of the head size.
    parameters:
      attn_mask: >-
        Numbers to add to the scores, or booleans that are true where a query may see a key.
      dropout_p: The probability with which each attention weight is dropped, in or out of training.
      is_causal: Whether query `i` sees only the keys up to `i`.
      enable_gqa: Whether several heads of `query` may share each head of `key` and `value`.
    python: [nn.functional]
    effects: [random]
    examples:
      - randn(2, 2, 3, 4), randn(2, 2, 3, 4), randn(2, 2, 3, 4), is_causal=True
      - randn(1, 4, 3, 4), randn(1, 2, 3, 4), randn(1, 2, 3, 4), enable_gqa=True

  - signature: cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
    doc: The cosine of the angle between the vectors along `dim`.
    parameters:
      eps: *eps
    python: [function, nn.functional]
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: >-
      pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) ->
      Tensor
    doc: The `p`-norm distance between matching rows.
    parameters:
      eps: What is added to each difference.
      keepdim: Whether each reduced dimension stays, with a size of one.
    python: [function, nn.functional]
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: pdist(Tensor self, float p=2) -> Tensor
    doc: The `p`-norm distance between each pair of rows.
    python: [function, nn.functional]
    call: native::pdist
    examples:
      - randn(3, 4)
