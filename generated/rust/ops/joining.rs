// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Joins tensors along an existing dimension.
    pub fn cat(tensors: &[&Tensor], dim: i64) -> Result<Tensor> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cat(tensors.as_ptr(), tensors.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Joins tensors of one shape along a new dimension.
    pub fn stack(tensors: &[&Tensor], dim: i64) -> Result<Tensor> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_stack(
                tensors.as_ptr(), tensors.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Joins tensors side by side.
    pub fn hstack(tensors: &[&Tensor]) -> Result<Tensor> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_hstack(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Joins tensors one below another.
    pub fn vstack(tensors: &[&Tensor]) -> Result<Tensor> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_vstack(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Joins tensors along the third dimension.
    pub fn dstack(tensors: &[&Tensor]) -> Result<Tensor> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_dstack(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Joins tensors side by side, with each vector as a column.
    pub fn column_stack(tensors: &[&Tensor]) -> Result<Tensor> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_column_stack(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A matrix with the given matrices along its diagonal.
    pub fn block_diag(tensors: &[&Tensor]) -> Result<Tensor> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_block_diag(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Every choice of one element from each vector, one choice a row.
    pub fn cartesian_prod(tensors: &[&Tensor]) -> Result<Tensor> {
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_cartesian_prod(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Every choice of `r` elements from a vector, one choice a row.
    pub fn combinations(&self, r: i64, with_replacement: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_combinations(
                self.raw(), r.raw(), with_replacement.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies the whole tensor `repeats` times along each dimension.
    pub fn repeat(&self, repeats: &[i64]) -> Result<Tensor> {
        let repeats = Array::new(Some(repeats));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_repeat(
                self.raw(), repeats.as_ptr(), repeats.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Like `repeat`, but `dims` may be shorter than the tensor's rank.
    pub fn tile(&self, dims: &[i64]) -> Result<Tensor> {
        let dims = Array::new(Some(dims));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tile(self.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
    pub fn repeat_interleave(
        &self, repeats: &Tensor, dim: Option<i64>, output_size: Option<i64>) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let output_size = output_size.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_repeat_interleave(
                self.raw(), repeats.raw(), address(&dim), address(&output_size), out0.slot()))?;
            out0.take()
        }
    }

    /// Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
    pub fn repeat_interleave_indices(repeats: &Tensor, output_size: Option<i64>) -> Result<Tensor> {
        let output_size = output_size.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_repeat_interleave_indices(
                repeats.raw(), address(&output_size), out0.slot()))?;
            out0.take()
        }
    }

    /// Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
    pub fn repeat_interleave_int(
        &self, repeats: i64, dim: Option<i64>, output_size: Option<i64>) -> Result<Tensor> {
        let dim = dim.map(Raw::raw);
        let output_size = output_size.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_repeat_interleave_int(
                self.raw(), repeats.raw(), address(&dim), address(&output_size), out0.slot()))?;
            out0.take()
        }
    }

    /// Reverses the order along `dims`.
    pub fn flip(&self, dims: &[i64]) -> Result<Tensor> {
        let dims = Array::new(Some(dims));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_flip(self.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reverses the order of the columns.
    pub fn fliplr(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_fliplr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reverses the order of the rows.
    pub fn flipud(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_flipud(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened
    /// tensor.
    pub fn roll(&self, shifts: &[i64], dims: Option<&[i64]>) -> Result<Tensor> {
        let shifts = Array::new(Some(shifts));
        let dims = Array::new(dims);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_roll(
                self.raw(), shifts.as_ptr(), shifts.len(), dims.as_ptr(), dims.len(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Turns the plane of `dims` by `k` quarter turns.
    pub fn rot90(&self, k: i64, dims: &[i64]) -> Result<Tensor> {
        let dims = Array::new(Some(dims));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_rot90(
                self.raw(), k.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Zeroes everything above the given diagonal.
    pub fn tril(&self, diagonal: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_tril(self.raw(), diagonal.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `tril`. Zeroes everything above the given diagonal.
    pub fn tril_(&self, diagonal: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_tril_(self.raw(), diagonal.raw()))
        }
    }

    /// Zeroes everything below the given diagonal.
    pub fn triu(&self, diagonal: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_triu(self.raw(), diagonal.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `triu`. Zeroes everything below the given diagonal.
    pub fn triu_(&self, diagonal: i64) -> Result<()> {
        unsafe {
            writing(|| sys::opsmith_triu_(self.raw(), diagonal.raw()))
        }
    }

    /// A matrix's diagonal, or the diagonal matrix of a vector.
    pub fn diag(&self, diagonal: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_diag(self.raw(), diagonal.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Diagonal matrices from the vectors in the last dimension.
    pub fn diag_embed(&self, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_diag_embed(
                self.raw(), offset.raw(), dim1.raw(), dim2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The diagonal matrix of the flattened input.
    pub fn diagflat(&self, offset: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_diagflat(self.raw(), offset.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Pads with `value`. `pad` gives the amounts before and after, from the last dimension
    /// backwards.
    pub fn constant_pad_nd(&self, pad: &[i64], value: impl Into<Scalar>) -> Result<Tensor> {
        let pad = Array::new(Some(pad));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_constant_pad_nd(
                self.raw(), pad.as_ptr(), pad.len(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }
}
