# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: RWKV-7
doc: >-
  The WKV recurrence. There are B sequences of T steps, and H heads of size N make C channels. The
  state is [B, H, value, key].
includes: [rwkv7/wkv.h]
parameters:
  r: >-
    The receptance, which reads the state: `y = S r`.
  w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.
  k: &k >-
    The key, the value and the two vectors of the correction. Each step makes a head's state `S
    diag(d) + (S a) b' + v k'`.
  v: *k
  a: *k
  b: *k
entries:
  - signature: >-
      rwkv7_wkv(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(a!) state, *,
      Tensor? w0=None, Tensor? elapsed_t=None) -> Tensor y
    doc: >-
      Runs the recurrence over inputs of the shape [B, T, C] or [B, T, H, N], or [B, C] for one step,
      and updates `state`. `w` is the decay's logit, and `w0` is added to it. Either may be float32
      beside 16-bit inputs. A float16 state needs `elapsed_t`, the steps that each sequence has
      taken before this call.
    python: [rwkv7]
    kernel:
      cpu: rwkv7::Entries<rwkv7::Cpu>::in_place
      cuda: rwkv7::Entries<rwkv7::Cuda>::in_place
      shapes: &in_place_shapes
        <<:
          - &shapes {state: [B, H, N, N], r: [B, ...], w0: [H * N], elapsed_t: [B]}
          - &like_r {w: r, k: r, v: r, a: r, b: r}
        y: r
      dtypes: &in_place_dtypes
        <<:
          - &logits {w: &reals [float16, bfloat16, float32, float64], w0: *reals}
          - *like_r
          - &dtypes {r: *reals, state: [float16, float32, float64], elapsed_t: [int32]}
        y: r
      requires: &largest [N <= 256]
    checks: &unmasked ["rwkv7::check(r, w, state, w0, elapsed_t, std::nullopt)"]
    reference: wkv_in_place
    examples:
      - &example >-
        randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128), randn(2, 5, 128) /
        16, randn(2, 5, 128) / 16, randn(2, 2, 64, 64)
      - &small >-
        randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 6), randn(1, 2, 3,
        3), w0=randn(6)
      - &half >-
        rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(),
        rand(1, 4).half(), rand(1, 1, 4, 4).half(), elapsed_t=tensor([5], dtype=int32)

  - signature: >-
      rwkv7_wkv.masked(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(a!) state,
      *, Tensor? mask, Tensor? w0=None, Tensor? elapsed_t=None) -> Tensor y
    doc: >-
      The same with a [B, T] `mask`. A step where it is false leaves the state alone and gives zeros,
      whatever its inputs hold.
    python: [rwkv7]
    kernel:
      cpu: rwkv7::Entries<rwkv7::Cpu>::in_place_masked
      cuda: rwkv7::Entries<rwkv7::Cuda>::in_place_masked
      shapes: {<<: *in_place_shapes, mask: &mask [B, ...]}
      dtypes: {<<: *in_place_dtypes, mask: [bool]}
      requires: *largest
    checks: &masked ["rwkv7::check(r, w, state, w0, elapsed_t, mask)"]
    reference: wkv_in_place
    examples:
      - &padded >-
        randn(2, 3, 2, 4), randn(2, 3, 2, 4), randn(2, 3, 2, 4), randn(2, 3, 2, 4), randn(2, 3, 2, 4)
        / 4, randn(2, 3, 2, 4) / 4, randn(2, 2, 4, 4), mask=tensor([[True, True, False], [False,
        True, True]])
      - &padded_half >-
        rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1, 3, 4).half(), rand(1,
        3, 4).half(), rand(1, 3, 4).half(), rand(1, 1, 4, 4).half(), mask=tensor([[True, False,
        True]]), w0=randn(4), elapsed_t=tensor([5], dtype=int32)

  - signature: >-
      rwkv7_wkv_differentiable(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor
      state, *, Tensor? w0=None, Tensor? elapsed_t=None) -> (Tensor y, Tensor new_state)
    doc: The same as `wkv`, but it leaves `state` alone, and gradients flow through it.
    python: [rwkv7]
    kernel:
      cpu: rwkv7::Entries<rwkv7::Cpu>::out_of_place
      cuda: rwkv7::Entries<rwkv7::Cuda>::out_of_place
      shapes: {<<: *in_place_shapes, new_state: state}
      dtypes: {<<: *in_place_dtypes, new_state: state}
      requires: *largest
      backward: rwkv7_wkv_backward
    checks: *unmasked
    reference: wkv
    examples: [*example, *small, *half]

  - signature: >-
      rwkv7_wkv_differentiable.masked(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b,
      Tensor state, *, Tensor? mask, Tensor? w0=None, Tensor? elapsed_t=None) -> (Tensor y, Tensor
      new_state)
    doc: The same with a `mask`, as `wkv` takes it. A step that it drops has gradients of zero.
    python: [rwkv7]
    kernel:
      cpu: rwkv7::Entries<rwkv7::Cpu>::out_of_place_masked
      cuda: rwkv7::Entries<rwkv7::Cuda>::out_of_place_masked
      shapes: {<<: *in_place_shapes, mask: *mask, new_state: state}
      dtypes: {<<: *in_place_dtypes, mask: [bool], new_state: state}
      requires: *largest
      backward: rwkv7_wkv_backward.masked
    checks: *masked
    reference: wkv
    examples: [*padded, *padded_half]

  - signature: >-
      rwkv7_wkv_backward(Tensor grad_y, Tensor grad_new_state, Tensor r, Tensor w, Tensor k, Tensor
      v, Tensor a, Tensor b, Tensor state, Tensor? w0, Tensor? elapsed_t) -> (Tensor grad_r, Tensor
      grad_w, Tensor grad_k, Tensor grad_v, Tensor grad_a, Tensor grad_b, Tensor grad_state, Tensor
      grad_w0)
    doc: >-
      The gradients of `wkv_differentiable`. It runs the recurrence again, and keeps no state for
      each step.
    python_note: &note Autograd calls this for opsmith.rwkv7.wkv_differentiable.
    python: [internal]
    kernel:
      cpu: rwkv7::Entries<rwkv7::Cpu>::backward
      cuda: rwkv7::Entries<rwkv7::Cuda>::backward
      shapes: &backward_shapes
        <<:
          - *shapes
          - *like_r
          - &gradients {grad_y: r, grad_new_state: state, grad_r: r, grad_w: w, grad_k: r,
              grad_v: r, grad_a: r, grad_b: r, grad_state: state}
        grad_w0: [H * N]
      dtypes: &backward_dtypes {<<: [*logits, *like_r, *dtypes, *gradients], grad_w0: w}
      requires: *largest
    checks: *unmasked
    reference: wkv_backward
    examples:
      - >-
        randn(2, 7, 8), randn(2, 2, 4, 4), randn(2, 7, 8), randn(2, 7, 8), randn(2, 7, 8), randn(2,
        7, 8), randn(2, 7, 8) / 4, randn(2, 7, 8) / 4, randn(2, 2, 4, 4), randn(8), None
      - >-
        rand(1, 4).half(), rand(1, 1, 4, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1,
        4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 1, 4, 4).half(),
        rand(4).half(), tensor([5], dtype=int32)

  - signature: >-
      rwkv7_wkv_backward.masked(Tensor grad_y, Tensor grad_new_state, Tensor r, Tensor w, Tensor k,
      Tensor v, Tensor a, Tensor b, Tensor state, Tensor? w0, Tensor? elapsed_t, Tensor? mask) ->
      (Tensor grad_r, Tensor grad_w, Tensor grad_k, Tensor grad_v, Tensor grad_a, Tensor grad_b,
      Tensor grad_state, Tensor grad_w0)
    doc: The same with a `mask`.
    python_note: *note
    python: [internal]
    kernel:
      cpu: rwkv7::Entries<rwkv7::Cpu>::backward_masked
      cuda: rwkv7::Entries<rwkv7::Cuda>::backward_masked
      shapes: {<<: *backward_shapes, mask: *mask}
      dtypes: {<<: *backward_dtypes, mask: [bool]}
      requires: *largest
    checks: *masked
    reference: wkv_backward
    examples:
      - >-
        randn(1, 3, 8), randn(1, 2, 4, 4), randn(1, 3, 8), randn(1, 3, 8), randn(1, 3, 8), randn(1,
        3, 8), randn(1, 3, 8) / 4, randn(1, 3, 8) / 4, randn(1, 2, 4, 4), randn(8), None,
        tensor([[True, False, True]])
      - >-
        rand(1, 4).half(), rand(1, 1, 4, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1,
        4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 4).half(), rand(1, 1, 4, 4).half(),
        rand(4).half(), tensor([5], dtype=int32), tensor([True])

  - signature: >-
      rwkv7_wkv_seq(SymInt B, SymInt T, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w,
      Tensor k, Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()
    doc: >-
      `wkv` with the arguments of Albatross's operator: the sizes are given, and so is `y`.
      `elapsed_t` is read only for a float16 state.
    python: [rwkv7]
    kernel:
      cpu: rwkv7::Entries<rwkv7::Cpu>::seq
      cuda: rwkv7::Entries<rwkv7::Cuda>::seq
      shapes: {state: [B, H, N, N], r: [B, T, C], <<: *like_r, y: r, elapsed_t: [B]}
      dtypes: {<<: [*like_r, *dtypes], y: r}
      requires: &sizes [C == H * N, N <= 256]
      alias: rwkv7_wkv_fp16_v2::wkv_seq
    checks: &checks ["rwkv7::check_precision(r, state, elapsed_t)"]
    reference: wkv_into('B T C H state r w k v a b y elapsed_t')
    examples:
      - >-
        4, 3, 128, 2, randn(4, 2, 64, 64), randn(4, 3, 128), randn(4, 3, 128), randn(4, 3, 128),
        randn(4, 3, 128), randn(4, 3, 128) / 16, randn(4, 3, 128) / 16, zeros(4, 3, 128), zeros(4,
        dtype=int32)

  - signature: >-
      rwkv7_wkv_seq_w0(SymInt B, SymInt T, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w,
      Tensor w0, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()
    doc: The same as `wkv_seq`, with the bias `w0`.
    python: [rwkv7]
    kernel:
      cpu: rwkv7::Entries<rwkv7::Cpu>::seq_w0
      cuda: rwkv7::Entries<rwkv7::Cuda>::seq_w0
      shapes: {state: [B, H, N, N], r: [B, T, C], <<: *like_r, y: r, w0: [C], elapsed_t: [B]}
      dtypes: {<<: [*like_r, *dtypes], y: r, w0: r}
      requires: *sizes
      alias: rwkv7_wkv_fp16_v2::wkv_seq_w0
    checks: *checks
    reference: wkv_into('B T C H state r w w0 k v a b y elapsed_t')
    examples:
      - >-
        4, 3, 128, 2, randn(4, 2, 64, 64), randn(4, 3, 128), randn(4, 3, 128), randn(128), randn(4,
        3, 128), randn(4, 3, 128), randn(4, 3, 128) / 16, randn(4, 3, 128) / 16, zeros(4, 3, 128),
        zeros(4, dtype=int32)

  - signature: >-
      rwkv7_wkv_one(SymInt B, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w, Tensor k,
      Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()
    doc: The same as `wkv_seq`, for one step.
    python: [rwkv7]
    kernel:
      cpu: rwkv7::Entries<rwkv7::Cpu>::one
      cuda: rwkv7::Entries<rwkv7::Cuda>::one
      shapes: {state: [B, H, N, N], r: [B, C], <<: *like_r, y: r, elapsed_t: [B]}
      dtypes: {<<: [*like_r, *dtypes], y: r}
      requires: *sizes
      alias: rwkv7_wkv_fp16_v2::wkv_one
    checks: *checks
    reference: wkv_into('B C H state r w k v a b y elapsed_t')
    examples:
      - >-
        4, 128, 2, randn(4, 2, 64, 64), randn(4, 128), randn(4, 128), randn(4, 128), randn(4, 128),
        randn(4, 128) / 16, randn(4, 128) / 16, zeros(4, 128), zeros(4, dtype=int32)

  - signature: >-
      rwkv7_wkv_one_w0(SymInt B, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w, Tensor
      w0, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()
    doc: The same as `wkv_one`, with the bias `w0`.
    python: [rwkv7]
    kernel:
      cpu: rwkv7::Entries<rwkv7::Cpu>::one_w0
      cuda: rwkv7::Entries<rwkv7::Cuda>::one_w0
      shapes: {state: [B, H, N, N], r: [B, C], <<: *like_r, y: r, w0: [C], elapsed_t: [B]}
      dtypes: {<<: [*like_r, *dtypes], y: r, w0: r}
      requires: *sizes
      alias: rwkv7_wkv_fp16_v2::wkv_one_w0
    checks: *checks
    reference: wkv_into('B C H state r w w0 k v a b y elapsed_t')
    examples:
      - >-
        4, 128, 2, randn(4, 2, 64, 64), randn(4, 128), randn(4, 128), randn(128), randn(4, 128),
        randn(4, 128), randn(4, 128) / 16, randn(4, 128) / 16, zeros(4, 128), zeros(4, dtype=int32)
