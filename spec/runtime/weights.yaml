# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Weights files
doc: >-
  Reading and writing safetensors files, their shards, and checkpoints. A zero byte in a name or in
  metadata is spelt as the bytes C0 80.
kind: core
includes: [files/replace.h, weights/checkpoint.h, weights/index.h, weights/reader.h, weights/writer.h]
effects: []
types:
  File:
    holds: files::File
    stem: file
    c: opsmith_file
    doc: A file that is open for reading tensors.
  Descriptor:
    kind: value
    stem: int
    c: int64_t
    stub: int
    doc: The number of a file that the caller has open, and goes on owning.
  ReadMode:
    kind: enum
    stem: read_mode
    c: opsmith_read_mode
    stub: str
    doc: >-
      Whether a CPU tensor gets memory of its own, or views a private mapping of the file. A mapped
      tensor changes if the file is written in place, and kills the process if it is shortened.
    members: {copy: [0], map: [1]}
python_note: Use opsmith.load.
parameters:
  metadata_keys: &metadata_keys The header's metadata, paired in order.
  metadata_values: *metadata_keys
entries:
  - signature: weights_open(str path) -> Weights
    doc: >-
      Opens a safetensors file, a `*.safetensors.index.json`, or a folder that holds either. It
      reads and checks only the headers. Replacing the files afterwards changes nothing.
    call: std::make_shared<weights::Weights>(path, false)
    effects: [blocks]

  - signature: weights_open.mode(str path, ReadMode mode) -> Weights
    doc: The same, with the choice of mapping. Two mapped tensors of one name share their memory.
    call: std::make_shared<weights::Weights>(path, mode == OPSMITH_READ_MODE_MAP)
    python: [internal]
    effects: [blocks]
    unsafe: a mapped file must not change

  - signature: weights_open.file(File file) -> Weights
    doc: The same for one safetensors file that is already open.
    call: std::make_shared<weights::Weights>(file)
    python: [internal]
    effects: [blocks]

  - signature: weights_count(Weights self) -> int
    doc: The number of tensors.
    call: self->count()

  - signature: weights_name(Weights self, int index) -> str
    doc: The name of one tensor. They are in the order of their names' bytes.
    call: self->name(index)

  - signature: weights_contains(Weights self, str name) -> bool
    doc: Whether a tensor has this name.
    call: self->contains(name)

  - signature: weights_shape(Weights self, str name) -> Extents
    doc: A tensor's sizes, without reading it. They are valid until `self` is freed.
    call: self->shape(name)

  - signature: weights_dtype(Weights self, str name) -> ScalarType
    doc: A tensor's dtype, without reading it. It is an error if libtorch has no such dtype.
    call: self->dtype(name)

  - signature: weights_metadata_count(Weights self) -> int
    doc: The number of keys in the metadata.
    call: self->metadata_count()

  - signature: weights_metadata_key(Weights self, int index) -> str
    doc: One key of the metadata.
    call: self->metadata_key(index)

  - signature: weights_metadata(Weights self, str key, str? fallback=None) -> str
    doc: The value of a key. If the metadata lacks it, that is `fallback`, or else an error.
    call: self->metadata(key, fallback)

  - signature: weights_describe(Weights self) -> str
    doc: >-
      All of that as JSON: `metadata`, and `tensors` with the `name`, `dtype`, `shape` and `bytes`
      of each. A dtype that libtorch lacks has the file's own name.
    call: self->describe()
    python: [internal]

  - signature: weights_get(Weights self, str name) -> Tensor
    doc: Reads one tensor to the CPU. It does not verify a checksum.
    call: self->get(name)
    effects: [reads, view, blocks, opaque]

  - signature: weights_get.device(Weights self, str name, Device device) -> Tensor
    doc: Reads one tensor straight to a device, through a small buffer.
    call: self->get(name, device)
    python: [internal]
    effects: [reads, view, blocks, opaque]

  - signature: weights_get_all(Weights self, Device? device=None) -> Tensor?[]
    doc: >-
      Reads every tensor, in the order of their names, and verifies any checksum on the way. The
      list has a gap for a dtype that libtorch lacks.
    call: self->get_all(device)
    python: [internal]
    effects: [reads, view, blocks, opaque]

  - signature: weights_verify(Weights self) -> ()
    doc: >-
      Reads a checkpoint through, and fails if its checksum is wrong. A file from another writer has
      no checksum, and passes.
    call: self->verify()
    python: [internal]
    effects: [blocks]

  - signature: >-
      weights_save(str path, str[] names, Tensor[] tensors, str[] metadata_keys=[], str[]
      metadata_values=[]) -> ()
    doc: >-
      Saves the tensors as a checkpoint of a flat dict, which is an ordinary safetensors file. After
      any failure, or a kill, `path` holds what it held before. It fails if another thread changes a
      tensor meanwhile.
    parameters:
      names: &names The name of each of `tensors`.
    python_note: Use opsmith.save.
    call: weights::save(path, weights::gather(names, tensors, metadata_keys, metadata_values))
    effects: [reads, blocks, opaque]

  - signature: >-
      weights_save.tree(str path, str tree, str[] names, Tensor[] tensors, str[] metadata_keys=[],
      str[] metadata_values=[]) -> ()
    doc: The same for a nested checkpoint. `tree` is the JSON of its tree, and is stored as it is.
    parameters:
      names: *names
    python_note: Use opsmith.save.
    call: weights::save(path, weights::gather(names, tensors, metadata_keys, metadata_values, tree))
    python: [internal]
    effects: [reads, blocks, opaque]

  - signature: weights_write(Descriptor descriptor, str? tree, str[] names, Tensor[] tensors) -> ()
    doc: >-
      Makes a checkpoint the contents of a regular file that the caller has open for writing. That
      is not atomic.
    parameters:
      tree: The JSON of a nested checkpoint's tree, or nothing for a flat dict.
      names: *names
    python_note: Use opsmith.save.
    call: weights::write(descriptor, weights::gather(names, tensors, {}, {}, tree))
    python: [internal]
    effects: [reads, blocks, opaque]
    unsafe: the caller must own the descriptor

  - signature: weights_find(str folder) -> str
    doc: >-
      The name of the file that stands for a folder: its one index, or else its one safetensors
      file, or else the same among PyTorch's files. Two candidates are an error.
    call: weights::find_in
    python: [internal]
    effects: [blocks]

  - signature: weights_index(str path) -> str
    doc: >-
      An index's map from each tensor's name to its shard, as JSON, once it is checked that no shard
      is outside its folder. The shards may be of any format.
    call: weights::json_of(weights::Index(path).shard_of)
    python: [internal]
    effects: [blocks]

  - signature: file_from_descriptor(Descriptor descriptor, str name, ReadMode mode) -> File
    doc: >-
      A regular file that the caller has open, and may then close. `name` is what errors call it.
    call: >-
      std::make_shared<files::File>(files::duplicate(descriptor, name), std::string(name), mode ==
      OPSMITH_READ_MODE_MAP)
    python: [internal]
    unsafe: the caller must own the descriptor, and a mapped file must not change

  - signature: >-
      file_read(File self, int offset, int count, ScalarType dtype, Device? device=None, int?
      crc32=None) -> Tensor
    doc: >-
      The vector of `count` little-endian elements that starts at byte `offset`. With `crc32`, it is
      an error if its bytes have another CRC-32.
    call: self->vector(offset, count, dtype, device, crc32)
    python: [internal]
    effects: [reads, view, blocks, opaque]

  - signature: file_replace(str path, Tensor bytes) -> ()
    doc: Makes a uint8 vector the contents of a file, as atomically as `weights_save` does.
    python_note: Use opsmith.save.
    call: files::replace_with_bytes
    python: [internal]
    effects: [reads, blocks, opaque]
