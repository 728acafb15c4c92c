// Generated from the registry. Do not edit.
use super::*;

impl Tensor {
    /// Joins tensors along an existing dimension.
    #[inline]
    pub fn cat(tensors: &[&Tensor], dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cat(
                tensors.as_ptr(), tensors.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Joins tensors of one shape along a new dimension.
    #[inline]
    pub fn stack(tensors: &[&Tensor], dim: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stack(
                tensors.as_ptr(), tensors.len(), dim.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Joins tensors side by side.
    #[inline]
    pub fn hstack(tensors: &[&Tensor]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_hstack(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Joins tensors one below another.
    #[inline]
    pub fn vstack(tensors: &[&Tensor]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_vstack(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Joins tensors along the third dimension.
    #[inline]
    pub fn dstack(tensors: &[&Tensor]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_dstack(tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Joins tensors side by side, with each vector as a column.
    #[inline]
    pub fn column_stack(tensors: &[&Tensor]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_column_stack(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A matrix with the given matrices along its diagonal.
    #[inline]
    pub fn block_diag(tensors: &[&Tensor]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_block_diag(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Every choice of one element from each vector, one choice a row.
    #[inline]
    pub fn cartesian_prod(tensors: &[&Tensor]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_cartesian_prod(
                tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Every choice of `r` elements from a vector, one choice a row.
    #[inline]
    pub fn combinations(&self, r: i64, with_replacement: bool) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_combinations(
                self.raw(), r.raw(), with_replacement.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies the whole tensor `repeats` times along each dimension.
    #[inline]
    pub fn repeat(&self, repeats: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let repeats = Numbers(Some(repeats));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_repeat(
                self.raw(), repeats.as_ptr(), repeats.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Like `repeat`, but `dims` may be shorter than the tensor's rank.
    #[inline]
    pub fn tile(&self, dims: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dims = Numbers(Some(dims));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tile(
                self.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
    #[inline]
    pub fn repeat_interleave(
        &self, repeats: &Tensor, dim: Option<i64>, output_size: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let output_size = output_size.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_repeat_interleave(
                self.raw(), repeats.raw(), crate::call::address(&dim),
                crate::call::address(&output_size), out0.slot()))?;
            out0.take()
        }
    }

    /// Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
    #[inline]
    pub fn repeat_interleave_indices(repeats: &Tensor, output_size: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let output_size = output_size.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_repeat_interleave_indices(
                repeats.raw(), crate::call::address(&output_size), out0.slot()))?;
            out0.take()
        }
    }

    /// Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
    #[inline]
    pub fn repeat_interleave_int(
        &self, repeats: i64, dim: Option<i64>, output_size: Option<i64>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dim = dim.map(Raw::raw);
        let output_size = output_size.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_repeat_interleave_int(
                self.raw(), repeats.raw(), crate::call::address(&dim),
                crate::call::address(&output_size), out0.slot()))?;
            out0.take()
        }
    }

    /// Reverses the order along `dims`.
    #[inline]
    pub fn flip(&self, dims: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dims = Numbers(Some(dims));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_flip(
                self.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reverses the order of the columns.
    #[inline]
    pub fn fliplr(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_fliplr(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Reverses the order of the rows.
    #[inline]
    pub fn flipud(&self) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_flipud(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened
    /// tensor.
    #[inline]
    pub fn roll(&self, shifts: &[i64], dims: Option<&[i64]>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let shifts = Numbers(Some(shifts));
        let dims = Numbers(dims);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_roll(
                self.raw(), shifts.as_ptr(), shifts.len(), dims.as_ptr(), dims.len(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Turns the plane of `dims` by `k` quarter turns.
    #[inline]
    pub fn rot90(&self, k: i64, dims: &[i64]) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let dims = Numbers(Some(dims));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_rot90(
                self.raw(), k.raw(), dims.as_ptr(), dims.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Zeroes everything above the given diagonal.
    #[inline]
    pub fn tril(&self, diagonal: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_tril(self.raw(), diagonal.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `tril`. Zeroes everything above the given diagonal.
    #[inline]
    pub fn tril_(&self, diagonal: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_tril_(self.raw(), diagonal.raw()))
        }
    }

    /// Zeroes everything below the given diagonal.
    #[inline]
    pub fn triu(&self, diagonal: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_triu(self.raw(), diagonal.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The in-place form of `triu`. Zeroes everything below the given diagonal.
    #[inline]
    pub fn triu_(&self, diagonal: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_triu_(self.raw(), diagonal.raw()))
        }
    }

    /// A matrix's diagonal, or the diagonal matrix of a vector.
    #[inline]
    pub fn diag(&self, diagonal: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_diag(self.raw(), diagonal.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Diagonal matrices from the vectors in the last dimension.
    #[inline]
    pub fn diag_embed(&self, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_diag_embed(
                self.raw(), offset.raw(), dim1.raw(), dim2.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The diagonal matrix of the flattened input.
    #[inline]
    pub fn diagflat(&self, offset: i64) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_diagflat(self.raw(), offset.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Pads with `value`. `pad` gives the amounts before and after, from the last dimension
    /// backwards.
    #[inline]
    pub fn constant_pad_nd(&self, pad: &[i64], value: impl Into<Scalar>) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let pad = Numbers(Some(pad));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_constant_pad_nd(
                self.raw(), pad.as_ptr(), pad.len(), value.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `cat` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn cat_with<'a>(tensors: &'a [&'a Tensor]) -> CatCall<'a> {
        CatCall::new(tensors, 0)
    }

    /// `stack` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn stack_with<'a>(tensors: &'a [&'a Tensor]) -> StackCall<'a> {
        StackCall::new(tensors, 0)
    }

    /// `combinations` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn combinations_with<'a>(&'a self) -> CombinationsCall<'a> {
        CombinationsCall::new(self, 2, false)
    }

    /// `repeat_interleave` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn repeat_interleave_with<'a>(&'a self, repeats: &'a Tensor) -> RepeatInterleaveCall<'a> {
        RepeatInterleaveCall::new(self, repeats, None, None)
    }

    /// `repeat_interleave_indices` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn repeat_interleave_indices_with<'a>(
        repeats: &'a Tensor) -> RepeatInterleaveIndicesCall<'a> {
        RepeatInterleaveIndicesCall::new(repeats, None)
    }

    /// `repeat_interleave_int` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn repeat_interleave_int_with<'a>(&'a self, repeats: i64) -> RepeatInterleaveIntCall<'a> {
        RepeatInterleaveIntCall::new(self, repeats, None, None)
    }

    /// `roll` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn roll_with<'a>(&'a self, shifts: &'a [i64]) -> RollCall<'a> {
        RollCall::new(self, shifts, None)
    }

    /// `rot90` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn rot90_with<'a>(&'a self) -> Rot90Call<'a> {
        Rot90Call::new(self, 1, &[0, 1])
    }

    /// `tril` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn tril_with<'a>(&'a self) -> TrilCall<'a> {
        TrilCall::new(self, 0)
    }

    /// `tril_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn tril_with_<'a>(&'a self) -> TrilInPlaceCall<'a> {
        TrilInPlaceCall::new(self, 0)
    }

    /// `triu` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn triu_with<'a>(&'a self) -> TriuCall<'a> {
        TriuCall::new(self, 0)
    }

    /// `triu_` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn triu_with_<'a>(&'a self) -> TriuInPlaceCall<'a> {
        TriuInPlaceCall::new(self, 0)
    }

    /// `diag` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn diag_with<'a>(&'a self) -> DiagCall<'a> {
        DiagCall::new(self, 0)
    }

    /// `diag_embed` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn diag_embed_with<'a>(&'a self) -> DiagEmbedCall<'a> {
        DiagEmbedCall::new(self, 0, -2, -1)
    }

    /// `diagflat` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn diagflat_with<'a>(&'a self) -> DiagflatCall<'a> {
        DiagflatCall::new(self, 0)
    }

    /// `constant_pad_nd` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn constant_pad_nd_with<'a>(&'a self, pad: &'a [i64]) -> ConstantPadNdCall<'a> {
        ConstantPadNdCall::new(self, pad, Scalar::Int(0))
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        CatCall = Tensor::cat, (tensors: &'a [&'a Tensor], dim: i64) -> Tensor;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        StackCall = Tensor::stack, (tensors: &'a [&'a Tensor], dim: i64) -> Tensor;
        dim(value: i64) { dim = value }
    }

    crate::call::builder! {
        CombinationsCall = Tensor::combinations, (
            self_: &'a Tensor, r: i64, with_replacement: bool) -> Tensor;
        r(value: i64) { r = value }
        with_replacement(value: bool) { with_replacement = value }
    }

    crate::call::builder! {
        RepeatInterleaveCall = Tensor::repeat_interleave, (
            self_: &'a Tensor, repeats: &'a Tensor, dim: Option<i64>,
            output_size: Option<i64>) -> Tensor;
        dim(value: i64) { dim = Some(value) }
        output_size(value: i64) { output_size = Some(value) }
    }

    crate::call::builder! {
        RepeatInterleaveIndicesCall = Tensor::repeat_interleave_indices, (
            repeats: &'a Tensor, output_size: Option<i64>) -> Tensor;
        output_size(value: i64) { output_size = Some(value) }
    }

    crate::call::builder! {
        RepeatInterleaveIntCall = Tensor::repeat_interleave_int, (
            self_: &'a Tensor, repeats: i64, dim: Option<i64>, output_size: Option<i64>) -> Tensor;
        dim(value: i64) { dim = Some(value) }
        output_size(value: i64) { output_size = Some(value) }
    }

    crate::call::builder! {
        RollCall = Tensor::roll, (
            self_: &'a Tensor, shifts: &'a [i64], dims: Option<&'a [i64]>) -> Tensor;
        dims(value: &'a [i64]) { dims = Some(value) }
    }

    crate::call::builder! {
        Rot90Call = Tensor::rot90, (self_: &'a Tensor, k: i64, dims: &'a [i64]) -> Tensor;
        k(value: i64) { k = value }
        dims(value: &'a [i64]) { dims = value }
    }

    crate::call::builder! {
        TrilCall = Tensor::tril, (self_: &'a Tensor, diagonal: i64) -> Tensor;
        diagonal(value: i64) { diagonal = value }
    }

    crate::call::builder! {
        TrilInPlaceCall = Tensor::tril_, (self_: &'a Tensor, diagonal: i64) -> ();
        diagonal(value: i64) { diagonal = value }
    }

    crate::call::builder! {
        TriuCall = Tensor::triu, (self_: &'a Tensor, diagonal: i64) -> Tensor;
        diagonal(value: i64) { diagonal = value }
    }

    crate::call::builder! {
        TriuInPlaceCall = Tensor::triu_, (self_: &'a Tensor, diagonal: i64) -> ();
        diagonal(value: i64) { diagonal = value }
    }

    crate::call::builder! {
        DiagCall = Tensor::diag, (self_: &'a Tensor, diagonal: i64) -> Tensor;
        diagonal(value: i64) { diagonal = value }
    }

    crate::call::builder! {
        DiagEmbedCall = Tensor::diag_embed, (
            self_: &'a Tensor, offset: i64, dim1: i64, dim2: i64) -> Tensor;
        offset(value: i64) { offset = value }
        dim1(value: i64) { dim1 = value }
        dim2(value: i64) { dim2 = value }
    }

    crate::call::builder! {
        DiagflatCall = Tensor::diagflat, (self_: &'a Tensor, offset: i64) -> Tensor;
        offset(value: i64) { offset = value }
    }

    crate::call::builder! {
        ConstantPadNdCall = Tensor::constant_pad_nd, (
            self_: &'a Tensor, pad: &'a [i64], value: Scalar) -> Tensor;
        value(value: impl Into<Scalar>) { value = value.into() }
    }
}
