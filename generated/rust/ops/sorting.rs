// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Sorts along `dim`, and gives each value's former index.
    pub fn sort(
        &self, dim: i64, descending: bool, stable: Option<bool>) -> Result<(Tensor, Tensor)> {
        let stable = stable.map(Raw::raw);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_sort(
                self.raw(), dim.raw(), descending.raw(), address(&stable), out0.slot(),
                out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The indices that would sort along `dim`.
    pub fn argsort(&self, dim: i64, descending: bool, stable: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_argsort(
                self.raw(), dim.raw(), descending.raw(), stable.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Sorts along the first dimension.
    pub fn msort(&self) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_msort(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The `k` largest, or smallest, values along `dim`, with their indices.
    pub fn topk(&self, k: i64, dim: i64, largest: bool, sorted: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_topk(
                self.raw(), k.raw(), dim.raw(), largest.raw(), sorted.raw(), out0.slot(),
                out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// The `k`-th smallest value along `dim`, counting from one, with its index.
    pub fn kthvalue(&self, k: i64, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_kthvalue(
                self.raw(), k.raw(), dim.raw(), keepdim.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Where each value would go in a sorted sequence to keep it sorted.
    pub fn searchsorted(
        &self, sorted_sequence: &Tensor, out_int32: bool, right: bool,
        side: Option<&str>, sorter: Option<&Tensor>) -> Result<Tensor> {
        let side = Text::new(side)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_searchsorted(
                sorted_sequence.raw(), self.raw(), out_int32.raw(), right.raw(), side.as_ptr(),
                sorter.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Where each value would go in a sorted sequence to keep it sorted.
    pub fn searchsorted_scalar(
        sorted_sequence: &Tensor, self_: impl Into<Scalar>, out_int32: bool,
        right: bool, side: Option<&str>, sorter: Option<&Tensor>) -> Result<Tensor> {
        let side = Text::new(side)?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_searchsorted_scalar(
                sorted_sequence.raw(), self_.into().raw(), out_int32.raw(), right.raw(),
                side.as_ptr(), sorter.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The bucket between sorted `boundaries` in which each value falls.
    pub fn bucketize(&self, boundaries: &Tensor, out_int32: bool, right: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_bucketize(
                self.raw(), boundaries.raw(), out_int32.raw(), right.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The bucket between sorted `boundaries` in which each value falls.
    pub fn bucketize_scalar(
        self_: impl Into<Scalar>, boundaries: &Tensor, out_int32: bool,
        right: bool) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_bucketize_scalar(
                self_.into().raw(), boundaries.raw(), out_int32.raw(), right.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The distinct values, each element's index among them, and their counts. A result that was
    /// not asked for is empty.
    pub fn unique_flat(
        &self, sorted: bool, return_inverse: bool,
        return_counts: bool) -> Result<(Tensor, Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unique_flat(
                self.raw(), sorted.raw(), return_inverse.raw(), return_counts.raw(), out0.slot(),
                out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// The distinct slices along `dim`, each slice's index among them, and their counts.
    pub fn unique_dim(
        &self, dim: i64, sorted: bool, return_inverse: bool,
        return_counts: bool) -> Result<(Tensor, Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unique_dim(
                self.raw(), dim.raw(), sorted.raw(), return_inverse.raw(), return_counts.raw(),
                out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// One value from each run of equal neighbours, each element's run, and the runs' lengths.
    pub fn unique_consecutive(
        &self, return_inverse: bool, return_counts: bool,
        dim: Option<i64>) -> Result<(Tensor, Tensor, Tensor)> {
        let dim = dim.map(Raw::raw);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            reading(|| sys::opsmith_unique_consecutive(
                self.raw(), return_inverse.raw(), return_counts.raw(), address(&dim),
                out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// How often each non-negative integer occurs, or the sum of its `weights`.
    pub fn bincount(&self, weights: Option<&Tensor>, minlength: i64) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_bincount(
                self.raw(), weights.raw(), minlength.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Counts the elements in `bins` equal bins from `min` to `max`.
    pub fn histc(
        &self, bins: i64, min: impl Into<Scalar>, max: impl Into<Scalar>) -> Result<Tensor> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_histc(
                self.raw(), bins.raw(), min.into().raw(), max.into().raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Counts the elements in each bin, and gives the bins' edges.
    pub fn histogram(
        &self, bins: &Tensor, weight: Option<&Tensor>, density: bool) -> Result<(Tensor, Tensor)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_histogram(
                self.raw(), bins.raw(), weight.raw(), density.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Counts the elements in each bin, and gives the bins' edges.
    pub fn histogram_count(
        &self, bins: i64, range: Option<&[f64]>,
        weight: Option<&Tensor>, density: bool) -> Result<(Tensor, Tensor)> {
        let range = Array::new(range);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_histogram_count(
                self.raw(), bins.raw(), range.as_ptr(), range.len(), weight.raw(), density.raw(),
                out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Counts the points in a grid of bins, and gives each dimension's edges.
    pub fn histogramdd(
        &self, bins: &[i64], range: Option<&[f64]>,
        weight: Option<&Tensor>, density: bool) -> Result<(Tensor, Vec<Tensor>)> {
        let bins = Array::new(Some(bins));
        let range = Array::new(range);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_histogramdd(
                self.raw(), bins.as_ptr(), bins.len(), range.as_ptr(), range.len(), weight.raw(),
                density.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Counts the points in a grid of bins, and gives each dimension's edges.
    pub fn histogramdd_count(
        &self, bins: i64, range: Option<&[f64]>,
        weight: Option<&Tensor>, density: bool) -> Result<(Tensor, Vec<Tensor>)> {
        let range = Array::new(range);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_histogramdd_count(
                self.raw(), bins.raw(), range.as_ptr(), range.len(), weight.raw(), density.raw(),
                out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Counts the points in a grid of bins, and gives each dimension's edges.
    pub fn histogramdd_edges(
        &self, bins: &[&Tensor], range: Option<&[f64]>,
        weight: Option<&Tensor>, density: bool) -> Result<(Tensor, Vec<Tensor>)> {
        let bins = Array::new(Some(bins));
        let range = Array::new(range);
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_histogramdd_edges(
                self.raw(), bins.as_ptr(), bins.len(), range.as_ptr(), range.len(), weight.raw(),
                density.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }
}
