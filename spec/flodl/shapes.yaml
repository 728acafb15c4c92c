# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Shapes and indexing
doc: >-
  Views, joins and scatters. A list of tensors comes back as an array: free each handle, and then
  the array with `flodl_free_string`.
kind: compatible
entries:
  - signature: reshape(Tensor t, Sizes shape, int ndim) -> Tensor
    doc: >-
      The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size
      may be -1.
    call: ops::reshape(t, span(shape, ndim))
    reference: t.reshape(shape)
    examples:
      - t=randn(3, 4), shape=[2, 6], ndim=2

  - signature: expand(Tensor t, Sizes new_shape, int ndim) -> Tensor
    doc: Broadcasts to a shape, into contiguous memory.
    call: ops::contiguous(ops::expand(t, span(new_shape, ndim)))
    reference: t.expand(new_shape).contiguous()
    examples:
      - t=randn(3, 4), new_shape=[2, 3, 4], ndim=3

  - signature: permute(Tensor t, Sizes dims, int ndim) -> Tensor
    doc: Puts the dimensions in the order `dims`.
    call: ops::permute(t, span(dims, ndim))
    reference: t.permute(dims)
    examples:
      - t=randn(3, 4), dims=[1, 0], ndim=2

  - signature: flip(Tensor t, Sizes dims, int ndim) -> Tensor
    doc: Reverses the order along `dims`.
    call: ops::flip(t, span(dims, ndim))
    reference: t.flip(dims)
    examples:
      - t=randn(3, 4), dims=[1, 0], ndim=2

  - signature: tile(Tensor t, Sizes reps, int ndim) -> Tensor
    doc: Like `repeat`, but `dims` may be shorter than the tensor's rank.
    call: ops::tile(t, span(reps, ndim))
    reference: t.tile(reps)
    examples:
      - t=randn(3, 4), reps=[2], ndim=1

  - signature: repeat(Tensor t, Sizes repeats, int ndim) -> Tensor
    doc: Copies the whole tensor `repeats` times along each dimension.
    call: ops::repeat(t, span(repeats, ndim))
    reference: t.repeat(repeats)
    examples:
      - t=randn(3, 4), repeats=[2, 3], ndim=2

  - signature: transpose(Tensor t, int dim0, int dim1) -> Tensor
    doc: Swaps two dimensions.
    call: ops::transpose(t, dim0, dim1)
    reference: t.T
    examples:
      - t=randn(3, 4), dim0=0, dim1=1

  - signature: select(Tensor t, int dim, int64 index) -> Tensor
    doc: The slice at `index` along `dim`, without that dimension.
    call: ops::select(t, dim, index)
    reference: t[:, 2]
    examples:
      - t=randn(3, 4), dim=1, index=2

  - signature: narrow(Tensor t, int dim, int64 start, int64 length) -> Tensor
    doc: The `length` slices along `dim` that begin at `start`.
    call: ops::narrow(t, dim, start, length)
    reference: t[:, 1:3]
    examples:
      - t=randn(3, 4), dim=1, start=1, length=2

  - signature: squeeze(Tensor t, int dim) -> Tensor
    doc: Removes the dimensions of size one, or only those among `dim`.
    call: ops::squeeze_dim(t, dim)
    reference: t.squeeze(dim)
    examples:
      - t=randn(1, 1, 4), dim=1

  - signature: unsqueeze(Tensor t, int dim) -> Tensor
    doc: Inserts a dimension of size one.
    call: ops::unsqueeze(t, dim)
    reference: t[:, None]
    examples:
      - t=randn(3, 4), dim=1

  - signature: flatten(Tensor t, int start_dim, int end_dim) -> Tensor
    doc: Merges the dimensions from `start_dim` to `end_dim`.
    call: ops::flatten(t, start_dim, end_dim)
    reference: t.flatten(1)
    examples:
      - t=randn(2, 3, 4), start_dim=1, end_dim=2

  - signature: diagonal(Tensor t, int64 offset, int dim1, int dim2) -> Tensor
    doc: The diagonal across two dimensions, as a new last dimension.
    call: ops::diagonal(t, offset, dim1, dim2)
    reference: t.diagonal(1)
    examples:
      - t=randn(3, 4), offset=1, dim1=0, dim2=1

  - signature: movedim(Tensor t, int64 src, int64 dst) -> Tensor
    doc: Moves dimensions to new positions, and keeps the others in order.
    call: ops::movedim_int(t, src, dst)
    reference: t.movedim(0, 2)
    examples:
      - t=randn(2, 3, 4), src=0, dst=2

  - signature: roll(Tensor t, int64 shift, int dim) -> Tensor
    doc: >-
      Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened
      tensor.
    call: ops::roll(t, {shift}, {dim})
    reference: t.roll(3, 1)
    examples:
      - t=randn(3, 4), shift=3, dim=1

  - signature: triu(Tensor t, int64 diagonal) -> Tensor
    doc: Zeroes everything below the given diagonal.
    call: ops::triu(t, diagonal)
    reference: t.triu(diagonal)
    examples:
      - t=randn(3, 4), diagonal=1

  - signature: tril(Tensor t, int64 diagonal) -> Tensor
    doc: Zeroes everything above the given diagonal.
    call: ops::tril(t, diagonal)
    reference: t.tril(diagonal)
    examples:
      - t=randn(3, 4), diagonal=1

  - signature: chunk(Tensor t, int chunks, int dim) -> (Pieces results, int count)
    doc: At most `chunks` pieces along `dim`, each made contiguous.
    call: pieces(ops::chunk(t, chunks, dim), true)
    reference: "[piece.contiguous() for piece in t.chunk(3, 1)]"
    examples:
      - t=randn(3, 4), chunks=3, dim=1

  - signature: split(Tensor t, int64 split_size, int dim) -> (Pieces results, int count)
    doc: Pieces of one size along `dim`, each made contiguous.
    call: pieces(ops::split(t, split_size, dim), true)
    reference: "[piece.contiguous() for piece in t.split(3, 1)]"
    examples:
      - t=randn(3, 4), split_size=3, dim=1

  - signature: unbind(Tensor t, int dim) -> (Pieces results, int count)
    doc: Every slice along `dim`, each made contiguous.
    call: pieces(ops::unbind(t, dim), true)
    reference: "[piece.contiguous() for piece in t.unbind(1)]"
    examples:
      - t=randn(3, 4), dim=1

  - signature: meshgrid(Tensors tensors, int count) -> (Pieces results, int result_count)
    doc: Coordinate grids with matrix indexing, as views.
    call: pieces(ops::meshgrid(span(tensors, count)), false)
    reference: meshgrid(tensors, indexing="ij")
    examples:
      - tensors=[randn(2), randn(3)], count=2

  - signature: cat2(Tensor a, Tensor b, int dim) -> Tensor
    doc: Joins tensors along an existing dimension.
    call: ops::cat({a, b}, dim)
    reference: cat([a, b], dim)
    examples:
      - a=randn(3, 4), b=randn(3, 4), dim=1

  - signature: cat(Tensors tensors, int count, int dim) -> Tensor
    doc: Joins tensors along an existing dimension.
    call: ops::cat(span(tensors, count), dim)
    reference: torch.cat(tensors, dim)
    examples:
      - tensors=[randn(3, 4), randn(3, 4)], count=2, dim=1

  - signature: stack(Tensors tensors, int count, int dim) -> Tensor
    doc: Joins tensors of one shape along a new dimension.
    call: ops::stack(span(tensors, count), dim)
    reference: torch.stack(tensors, dim)
    examples:
      - tensors=[randn(3, 4), randn(3, 4)], count=2, dim=1

  - signature: pad(Tensor t, Sizes padding, int pad_len, double value) -> Tensor
    doc: >-
      Pads with `value`. `pad` gives the amounts before and after, from the last dimension
      backwards.
    call: ops::constant_pad_nd(t, span(padding, pad_len), value)
    reference: F.pad(t, padding, value=value)
    examples:
      - t=randn(3, 4), padding=[1, 2], pad_len=2, value=0.5

  - signature: pad_mode(Tensor t, Sizes padding, int pad_len, int mode, double value) -> Tensor
    doc: >-
      Pads by a constant (0), reflection (1), replication (2) or wrapping (3). Another mode is an
      error.
    call: pad(t, span(padding, pad_len), mode, value)
    reference: F.pad(t, padding, "replicate")
    examples:
      - t=randn(3, 4), padding=[1, 2], pad_len=2, mode=2, value=0.5

  - signature: gather(Tensor t, int dim, Tensor index) -> Tensor
    doc: Reads, for each position of `index`, the element that it names along `dim`.
    call: ops::gather(t, dim, index)
    reference: t.gather(dim, index)
    examples:
      - t=randn(3, 4), dim=1, index=randint(4, (3, 2))

  - signature: scatter(Tensor t, int dim, Tensor index, Tensor src) -> Tensor
    doc: >-
      Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse
      of `gather`.
    call: ops::scatter(t, dim, index, src)
    reference: t.scatter(dim, index, src)
    examples:
      - t=randn(3, 4), dim=1, index=tensor([[0], [3], [1]]), src=randn(3, 4)

  - signature: scatter_add(Tensor t, int dim, Tensor index, Tensor src) -> Tensor
    doc: Adds each element of `src` where `index` names along `dim`.
    call: ops::scatter_add(t, dim, index, src)
    reference: t.scatter_add(dim, index, src)
    examples:
      - t=randn(3, 4), dim=1, index=tensor([[0], [3], [1]]), src=randn(3, 4)

  - signature: index_select(Tensor t, int dim, Tensor index) -> Tensor
    doc: The slices along `dim` that `index` lists.
    call: ops::index_select(t, dim, index)
    reference: t[:, index]
    examples:
      - t=randn(3, 4), dim=1, index=tensor([2, 0])

  - signature: index_add(Tensor t, int dim, Tensor index, Tensor src) -> Tensor
    doc: Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists.
    call: ops::index_add(t, dim, index, src)
    reference: t.index_add(dim, index, src)
    examples:
      - t=randn(3, 4), dim=1, index=tensor([2, 2]), src=randn(3, 2)

  - signature: select_scatter(Tensor input, Tensor src, int dim, int64 index) -> Tensor
    doc: A copy with `src`, broadcast and converted, in one slice.
    call: select_scatter(input, src, dim, index)
    reference: input.index_fill(1, tensor(2), 7)
    examples:
      - input=randn(3, 4), src=tensor(7), dim=1, index=2

  - signature: narrow_scatter(Tensor input, Tensor src, int dim, int64 start) -> Tensor
    doc: A copy with `src`, broadcast and converted, along `dim` from `start`.
    call: narrow_scatter(input, src, dim, start)
    reference: input.slice_scatter(src, 1, 1, 3)
    examples:
      - input=randn(3, 4), src=randn(3, 2), dim=1, start=1
