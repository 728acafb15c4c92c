// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Opens a safetensors file, a `*.safetensors.index.json`, or a folder that holds either. It
    /// reads and checks only the headers. Replacing the files afterwards changes nothing.
    pub fn weights_open(path: &str) -> Result<Weights> {
        let path = Text::new(Some(path))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_open(path.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of tensors.
    pub fn weights_count(self_: &Weights) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_count(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The name of one tensor. They are in the order of their names' bytes.
    pub fn weights_name(self_: &Weights, index: i64) -> Result<String> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_name(self_.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether a tensor has this name.
    pub fn weights_contains(self_: &Weights, name: &str) -> Result<bool> {
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_contains(self_.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor's dtype, without reading it. It is an error if libtorch has no such dtype.
    pub fn weights_dtype(self_: &Weights, name: &str) -> Result<DType> {
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_dtype(self_.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The number of keys in the metadata.
    pub fn weights_metadata_count(self_: &Weights) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_metadata_count(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// One key of the metadata.
    pub fn weights_metadata_key(self_: &Weights, index: i64) -> Result<String> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_metadata_key(self_.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The value of a key. If the metadata lacks it, that is `fallback`, or else an error.
    pub fn weights_metadata(self_: &Weights, key: &str, fallback: Option<&str>) -> Result<String> {
        let key = Text::new(Some(key))?;
        let fallback = Text::new(fallback)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_metadata(
                self_.raw(), key.as_ptr(), fallback.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// All of that as JSON: `metadata`, and `tensors` with the `name`, `dtype`, `shape` and `bytes`
    /// of each. A dtype that libtorch lacks has the file's own name.
    pub fn weights_describe(self_: &Weights) -> Result<String> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_describe(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads one tensor to the CPU. It does not verify a checksum.
    pub fn weights_get(self_: &Weights, name: &str) -> Result<Tensor> {
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_get(self_.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads one tensor straight to a device, through a small buffer.
    pub fn weights_get_device(self_: &Weights, name: &str, device: Device) -> Result<Tensor> {
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_get_device(
                self_.raw(), name.as_ptr(), device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads every tensor, in the order of their names, and verifies any checksum on the way. The
    /// list has a gap for a dtype that libtorch lacks.
    pub fn weights_get_all(self_: &Weights, device: Option<Device>) -> Result<Vec<Tensor>> {
        let device = device.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_get_all(self_.raw(), address(&device), out0.slot()))?;
            out0.take()
        }
    }

    /// Reads a checkpoint through, and fails if its checksum is wrong. A file from another writer
    /// has no checksum, and passes.
    pub fn weights_verify(self_: &Weights) -> Result<()> {
        unsafe {
            reading(|| sys::opsmith_weights_verify(self_.raw()))
        }
    }

    /// Saves the tensors as a checkpoint of a flat dict, which is an ordinary safetensors file.
    /// After any failure, or a kill, `path` holds what it held before. It fails if another thread
    /// changes a tensor meanwhile.
    pub fn weights_save(
        path: &str, names: &[&str], tensors: &[&Tensor], metadata_keys: &[&str],
        metadata_values: &[&str]) -> Result<()> {
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        let metadata_keys = Texts::new(Some(metadata_keys))?;
        let metadata_values = Texts::new(Some(metadata_values))?;
        unsafe {
            reading(|| sys::opsmith_weights_save(
                path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(), tensors.len(),
                metadata_keys.as_ptr(), metadata_keys.len(), metadata_values.as_ptr(),
                metadata_values.len()))
        }
    }

    /// The same for a nested checkpoint. `tree` is the JSON of its tree, and is stored as it is.
    pub fn weights_save_tree(
        path: &str, tree: &str, names: &[&str], tensors: &[&Tensor],
        metadata_keys: &[&str], metadata_values: &[&str]) -> Result<()> {
        let path = Text::new(Some(path))?;
        let tree = Text::new(Some(tree))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        let metadata_keys = Texts::new(Some(metadata_keys))?;
        let metadata_values = Texts::new(Some(metadata_values))?;
        unsafe {
            reading(|| sys::opsmith_weights_save_tree(
                path.as_ptr(), tree.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len(), metadata_keys.as_ptr(), metadata_keys.len(),
                metadata_values.as_ptr(), metadata_values.len()))
        }
    }

    /// The name of the file that stands for a folder: its one index, or else its one safetensors
    /// file, or else the same among PyTorch's files. Two candidates are an error.
    pub fn weights_find(folder: &str) -> Result<String> {
        let folder = Text::new(Some(folder))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_find(folder.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// An index's map from each tensor's name to its shard, as JSON, once it is checked that no
    /// shard is outside its folder. The shards may be of any format.
    pub fn weights_index(path: &str) -> Result<String> {
        let path = Text::new(Some(path))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_weights_index(path.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// Makes a uint8 vector the contents of a file, as atomically as `weights_save` does.
    pub fn file_replace(path: &str, bytes: &Tensor) -> Result<()> {
        let path = Text::new(Some(path))?;
        unsafe {
            reading(|| sys::opsmith_file_replace(path.as_ptr(), bytes.raw()))
        }
    }
}
