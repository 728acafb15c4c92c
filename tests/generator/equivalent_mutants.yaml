# The mutants that no call on a CPU can tell from the real op. One parameter is dropped, and two
# are swapped. Each key's value is the C functions, less the prefix.
- why: The op is symmetric in the two.
  mutants:
    input other: >-
      bitwise_and bitwise_or bitwise_xor dist eq equal fmax fmin foreach_maximum_list
      foreach_mul_list gcd hypot is_same_size lcm logaddexp logaddexp2 logical_and logical_or
      logical_xor max_other maximum min_other minimum mul ne
    input target: huber_loss l1_loss mse_loss smooth_l1_loss soft_margin_loss
    input max: clamp_max_tensor
    input min: clamp_min_tensor
    input tensor: dot
    input1 input2: cosine_embedding_loss
    x1 x2: cosine_similarity
    type1 type2: promote_types
    tensor other: result_type
    scalar1 scalar2: result_type_scalar_scalar
    axis0 axis1: swapaxes swapaxes_
    dim0 dim1: transpose transpose_ transpose_copy
- why: Only their product, or their sum, is used.
  mutants:
    other alpha: add_scalar_ sub_scalar sub_scalar_
    tensor1 tensor2: addcmul addcmul_ foreach_addcmul foreach_addcmul_
    b_ih b_hh: lstm_cell rnn_relu_cell rnn_tanh_cell
- why: It only says whether a copy to or from a GPU may be waited for later.
  mutants:
    non_blocking: copy_ foreach_copy_ to to_dtype to_other
- why: It is a promise that permits a faster method, and one number is always unique.
  mutants:
    assume_unique: isin_scalar isin_scalar_tensor
- why: libtorch's CPU kernel ignores it.
  mutants:
    layout: scalar_tensor
    range: histogramdd_edges
    sorted: unique_dim unique_flat
    return_inverse: unique_dim
    return_counts: unique_dim
    return_inverse return_counts: unique_dim
    sorted return_inverse: unique_dim
    sorted return_counts: unique_dim
