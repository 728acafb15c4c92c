// Generated from the registry. Do not edit.
use super::*;

impl File {
    /// A regular file that the caller has open, and may then close. `name` is what errors call it.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and the caller must own the descriptor, and a mapped file must
    /// not change.
    #[inline]
    pub unsafe fn from_descriptor(descriptor: i64, name: &str, mode: ReadMode) -> Result<File> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_file_from_descriptor(
                descriptor.raw(), name.as_ptr(), mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The vector of `count` little-endian elements that starts at byte `offset`. With `crc32`, it
    /// is an error if its bytes have another CRC-32.
    #[inline]
    pub fn read(
        &self, offset: i64, count: i64, dtype: DType, device: Option<Device>,
        crc32: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let device = device.map(Raw::raw);
        let crc32 = crc32.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_file_read(
                self.raw(), offset.raw(), count.raw(), dtype.raw(),
                crate::call::address(&device), crate::call::address(&crc32), out0.slot()))?;
            out0.take()
        }
    }

    /// `read` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn read_with<'a>(&'a self, offset: i64, count: i64, dtype: DType) -> FileReadCall<'a> {
        FileReadCall::new(self, offset, count, dtype, None, None)
    }
}

impl Tensor {
    #[doc(hidden)]
    #[inline]
    pub fn weights_open(path: &str) -> Result<Weights> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_open(path.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub unsafe fn weights_open_mode(path: &str, mode: ReadMode) -> Result<Weights> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_open_mode(
                path.as_ptr(), mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_open_file(file: &File) -> Result<Weights> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_open_file(file.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_count(self_: &Weights) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_count(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_name(self_: &Weights, index: i64) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_name(self_.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_contains(self_: &Weights, name: &str) -> Result<bool> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_contains(
                self_.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_shape(self_: &Weights, name: &str) -> Result<Vec<i64>> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_shape(
                self_.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_dtype(self_: &Weights, name: &str) -> Result<DType> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_dtype(
                self_.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_metadata_count(self_: &Weights) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_metadata_count(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_metadata_key(self_: &Weights, index: i64) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_metadata_key(
                self_.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_metadata(self_: &Weights, key: &str, fallback: Option<&str>) -> Result<String> {
        sys::LIBRARY.start()?;
        let key = Text::new(Some(key))?;
        let fallback = Text::new(fallback)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_metadata(
                self_.raw(), key.as_ptr(), fallback.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_describe(self_: &Weights) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_describe(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_get(self_: &Weights, name: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_get(self_.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_get_device(self_: &Weights, name: &str, device: Device) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_get_device(
                self_.raw(), name.as_ptr(), device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_get_all(self_: &Weights, device: Option<Device>) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let device = device.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_get_all(
                self_.raw(), crate::call::address(&device), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn weights_verify(self_: &Weights) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_weights_verify(self_.raw()))
        }
    }

    /// Saves the tensors as a checkpoint of a flat dict, which is an ordinary safetensors file.
    /// After any failure, or a kill, `path` holds what it held before. It fails if another thread
    /// changes a tensor meanwhile.
    #[inline]
    pub fn weights_save(
        path: &str, names: &[&str], tensors: &[&Tensor], metadata_keys: &[&str],
        metadata_values: &[&str]) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        let metadata_keys = Texts::new(Some(metadata_keys))?;
        let metadata_values = Texts::new(Some(metadata_values))?;
        unsafe {
            crate::call::check(sys::opsmith_weights_save(
                path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(), tensors.len(),
                metadata_keys.as_ptr(), metadata_keys.len(), metadata_values.as_ptr(),
                metadata_values.len()))
        }
    }

    /// The same for a nested checkpoint. `tree` is the JSON of its tree, and is stored as it is.
    #[inline]
    pub fn weights_save_tree(
        path: &str, tree: &str, names: &[&str], tensors: &[&Tensor],
        metadata_keys: &[&str], metadata_values: &[&str]) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let tree = Text::new(Some(tree))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        let metadata_keys = Texts::new(Some(metadata_keys))?;
        let metadata_values = Texts::new(Some(metadata_values))?;
        unsafe {
            crate::call::check(sys::opsmith_weights_save_tree(
                path.as_ptr(), tree.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len(), metadata_keys.as_ptr(), metadata_keys.len(),
                metadata_values.as_ptr(), metadata_values.len()))
        }
    }

    /// Makes a checkpoint the contents of a regular file that the caller has open for writing. That
    /// is not atomic.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and the caller must own the descriptor.
    #[inline]
    pub unsafe fn weights_write(
        descriptor: i64, tree: Option<&str>, names: &[&str], tensors: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let tree = Text::new(tree)?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_weights_write(
                descriptor.raw(), tree.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len()))
        }
    }

    /// The name of the file that stands for a folder: its one index, or else its one safetensors
    /// file, or else the same among PyTorch's files. Two candidates are an error.
    #[inline]
    pub fn weights_find(folder: &str) -> Result<String> {
        sys::LIBRARY.start()?;
        let folder = Text::new(Some(folder))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_find(folder.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// An index's map from each tensor's name to its shard, as JSON, once it is checked that no
    /// shard is outside its folder. The shards may be of any format.
    #[inline]
    pub fn weights_index(path: &str) -> Result<String> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_index(path.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub unsafe fn file_from_descriptor(
        descriptor: i64, name: &str, mode: ReadMode) -> Result<File> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_file_from_descriptor(
                descriptor.raw(), name.as_ptr(), mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn file_read(
        self_: &File, offset: i64, count: i64, dtype: DType,
        device: Option<Device>, crc32: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let device = device.map(Raw::raw);
        let crc32 = crc32.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_file_read(
                self_.raw(), offset.raw(), count.raw(), dtype.raw(),
                crate::call::address(&device), crate::call::address(&crc32), out0.slot()))?;
            out0.take()
        }
    }

    /// Makes a uint8 vector the contents of a file, as atomically as `weights_save` does.
    #[inline]
    pub fn file_replace(path: &str, bytes: &Tensor) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        unsafe {
            crate::call::check(sys::opsmith_file_replace(path.as_ptr(), bytes.raw()))
        }
    }

    /// `weights_save` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn weights_save_with<'a>(
        path: &'a str, names: &'a [&'a str], tensors: &'a [&'a Tensor]) -> WeightsSaveCall<'a> {
        WeightsSaveCall::new(path, names, tensors, &[], &[])
    }

    /// `weights_save_tree` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn weights_save_tree_with<'a>(
        path: &'a str, tree: &'a str, names: &'a [&'a str],
        tensors: &'a [&'a Tensor]) -> WeightsSaveTreeCall<'a> {
        WeightsSaveTreeCall::new(path, tree, names, tensors, &[], &[])
    }
}

impl Weights {
    /// Opens a safetensors file, a `*.safetensors.index.json`, or a folder that holds either. It
    /// reads and checks only the headers. Replacing the files afterwards changes nothing.
    #[inline]
    pub fn open(path: &str) -> Result<Weights> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_open(path.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same, with the choice of mapping. Two mapped tensors of one name share their memory.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and a mapped file must not change.
    #[inline]
    pub unsafe fn open_mode(path: &str, mode: ReadMode) -> Result<Weights> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_open_mode(
                path.as_ptr(), mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same for one safetensors file that is already open.
    #[inline]
    pub fn open_file(file: &File) -> Result<Weights> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_open_file(file.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of tensors.
    #[inline]
    pub fn count(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_count(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The name of one tensor. They are in the order of their names' bytes.
    #[inline]
    pub fn name(&self, index: i64) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_name(self.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether a tensor has this name.
    #[inline]
    pub fn contains(&self, name: &str) -> Result<bool> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_contains(
                self.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor's sizes, without reading it. They are valid until `self` is freed.
    #[inline]
    pub fn shape(&self, name: &str) -> Result<Vec<i64>> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_shape(self.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor's dtype, without reading it. It is an error if libtorch has no such dtype.
    #[inline]
    pub fn dtype(&self, name: &str) -> Result<DType> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_dtype(self.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of keys in the metadata.
    #[inline]
    pub fn metadata_count(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_metadata_count(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// One key of the metadata.
    #[inline]
    pub fn metadata_key(&self, index: i64) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_metadata_key(
                self.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The value of a key. If the metadata lacks it, that is `fallback`, or else an error.
    #[inline]
    pub fn metadata(&self, key: &str, fallback: Option<&str>) -> Result<String> {
        sys::LIBRARY.start()?;
        let key = Text::new(Some(key))?;
        let fallback = Text::new(fallback)?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_metadata(
                self.raw(), key.as_ptr(), fallback.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// All of that as JSON: `metadata`, and `tensors` with the `name`, `dtype`, `shape` and `bytes`
    /// of each. A dtype that libtorch lacks has the file's own name.
    #[inline]
    pub fn describe(&self) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_describe(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads one tensor to the CPU. It does not verify a checksum.
    #[inline]
    pub fn get(&self, name: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_get(self.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads one tensor straight to a device, through a small buffer.
    #[inline]
    pub fn get_device(&self, name: &str, device: Device) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_get_device(
                self.raw(), name.as_ptr(), device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads every tensor, in the order of their names, and verifies any checksum on the way. The
    /// list has a gap for a dtype that libtorch lacks.
    #[inline]
    pub fn get_all(&self, device: Option<Device>) -> Result<Vec<Option<Tensor>>> {
        sys::LIBRARY.start()?;
        let device = device.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_weights_get_all(
                self.raw(), crate::call::address(&device), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads a checkpoint through, and fails if its checksum is wrong. A file from another writer
    /// has no checksum, and passes.
    #[inline]
    pub fn verify(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_weights_verify(self.raw()))
        }
    }

    /// `metadata` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn metadata_with<'a>(&'a self, key: &'a str) -> WeightsMetadataCall<'a> {
        WeightsMetadataCall::new(self, key, None)
    }

    /// `get_all` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn get_all_with<'a>(&'a self) -> WeightsGetAllCall<'a> {
        WeightsGetAllCall::new(self, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        WeightsMetadataCall = Weights::metadata, (
            self_: &'a Weights, key: &'a str, fallback: Option<&'a str>) -> String;
        fallback(value: &'a str) { fallback = Some(value) }
    }

    crate::call::builder! {
        WeightsGetAllCall = Weights::get_all, (
            self_: &'a Weights, device: Option<Device>) -> Vec<Option<Tensor>>;
        device(value: Device) { device = Some(value) }
    }

    crate::call::builder! {
        WeightsSaveCall = Tensor::weights_save, (
            path: &'a str, names: &'a [&'a str], tensors: &'a [&'a Tensor],
            metadata_keys: &'a [&'a str], metadata_values: &'a [&'a str]) -> ();
        metadata_keys(value: &'a [&'a str]) { metadata_keys = value }
        metadata_values(value: &'a [&'a str]) { metadata_values = value }
    }

    crate::call::builder! {
        WeightsSaveTreeCall = Tensor::weights_save_tree, (
            path: &'a str, tree: &'a str, names: &'a [&'a str], tensors: &'a [&'a Tensor],
            metadata_keys: &'a [&'a str], metadata_values: &'a [&'a str]) -> ();
        metadata_keys(value: &'a [&'a str]) { metadata_keys = value }
        metadata_values(value: &'a [&'a str]) { metadata_values = value }
    }

    crate::call::builder! {
        FileReadCall = File::read, (
            self_: &'a File, offset: i64, count: i64, dtype: DType,
            device: Option<Device>, crc32: Option<i64>) -> Tensor;
        device(value: Device) { device = Some(value) }
        crc32(value: i64) { crc32 = Some(value) }
    }
}
