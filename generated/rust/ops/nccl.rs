// Generated from the registry. Do not edit.
use super::*;

impl Communicator {
    /// The communicator's rank, its number of ranks and its device.
    #[inline]
    pub fn nccl_describe(&self) -> Result<(i64, i64, i64)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_describe(
                self.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// Combines each tensor over the ranks, all in one launch.
    #[inline]
    pub fn nccl_all_reduce(
        &self, tensors: &[&Tensor], op: ReduceOp, stream: Option<&Stream>) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_nccl_all_reduce(
                self.raw(), tensors.as_ptr(), tensors.len(), op.raw(), stream.raw()))
        }
    }

    /// The same, where `op` may also be a reduction from `nccl_premul_sum_new`.
    #[inline]
    pub fn nccl_all_reduce_premul(
        &self, tensors: &[&Tensor], op: i64, stream: Option<&Stream>) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_nccl_all_reduce_premul(
                self.raw(), tensors.as_ptr(), tensors.len(), op.raw(), stream.raw()))
        }
    }

    /// Overwrites each tensor with that of rank `root`, all in one launch.
    #[inline]
    pub fn nccl_broadcast(
        &self, tensors: &[&Tensor], root: i64, stream: Option<&Stream>) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_nccl_broadcast(
                self.raw(), tensors.as_ptr(), tensors.len(), root.raw(), stream.raw()))
        }
    }

    /// A sum in which this rank's values are first multiplied by `factor`. It needs NCCL 2.11.
    #[inline]
    pub fn nccl_premul_sum_new(&self, factor: f64, dtype: DType) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_premul_sum_new(
                self.raw(), factor.raw(), dtype.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Releases a reduction from `nccl_premul_sum_new`.
    #[inline]
    pub fn nccl_premul_sum_free(&self, op: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_nccl_premul_sum_free(self.raw(), op.raw()))
        }
    }

    /// Stops the communicator's collectives for good. Any thread may call it, more than once.
    #[inline]
    pub fn nccl_abort(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_nccl_abort(self.raw()))
        }
    }
}

impl CommunicatorGroup {
    /// How many devices the group has.
    #[inline]
    pub fn nccl_group_size(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_group_size(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Combines the tensors, of which each device has one.
    #[inline]
    pub fn nccl_group_all_reduce(
        &self, tensors: &[&Tensor], op: ReduceOp, streams: Option<&[&Stream]>) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let streams = Array::new(streams);
        unsafe {
            crate::call::check(sys::opsmith_nccl_group_all_reduce(
                self.raw(), tensors.as_ptr(), tensors.len(), op.raw(), streams.as_ptr(),
                streams.len()))
        }
    }

    /// Overwrites each device's tensor with that of rank `root`.
    #[inline]
    pub fn nccl_group_broadcast(
        &self, tensors: &[&Tensor], root: i64, streams: Option<&[&Stream]>) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let streams = Array::new(streams);
        unsafe {
            crate::call::check(sys::opsmith_nccl_group_broadcast(
                self.raw(), tensors.as_ptr(), tensors.len(), root.raw(), streams.as_ptr(),
                streams.len()))
        }
    }

    /// Takes one rank out of the group, for a thread of its own. The group runs no collective after
    /// that.
    #[inline]
    pub fn nccl_group_split(&self, rank: i64) -> Result<Communicator> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_group_split(self.raw(), rank.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

impl Tensor {
    /// The loaded NCCL's version, as 10000 * major + 100 * minor + patch.
    #[inline]
    pub fn nccl_version() -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_version(out0.slot()))?;
            out0.take()
        }
    }

    /// The 128 bytes that one rank makes, and gives to all, to set up a communicator.
    #[inline]
    pub fn nccl_unique_id() -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_unique_id(out0.slot()))?;
            out0.take()
        }
    }

    /// Joins a communicator on the current device, and returns when every rank has. Its timeout is
    /// ten minutes.
    #[inline]
    pub fn nccl_init_rank(unique_id: &Tensor, rank: i64, size: i64) -> Result<Communicator> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_init_rank(
                unique_id.raw(), rank.raw(), size.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same with a timeout of one's own. If joining, or enqueueing a collective, waits longer
    /// for the other ranks, the communicator is aborted and the call fails.
    #[inline]
    pub fn nccl_init_rank_timed(
        unique_id: &Tensor, rank: i64, size: i64, timeout_seconds: f64) -> Result<Communicator> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_init_rank_timed(
                unique_id.raw(), rank.raw(), size.raw(), timeout_seconds.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_describe(communicator: &Communicator) -> Result<(i64, i64, i64)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_describe(
                communicator.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_all_reduce(
        communicator: &Communicator, tensors: &[&Tensor], op: ReduceOp,
        stream: Option<&Stream>) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_nccl_all_reduce(
                communicator.raw(), tensors.as_ptr(), tensors.len(), op.raw(), stream.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_all_reduce_premul(
        communicator: &Communicator, tensors: &[&Tensor], op: i64,
        stream: Option<&Stream>) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_nccl_all_reduce_premul(
                communicator.raw(), tensors.as_ptr(), tensors.len(), op.raw(), stream.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_broadcast(
        communicator: &Communicator, tensors: &[&Tensor], root: i64,
        stream: Option<&Stream>) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_nccl_broadcast(
                communicator.raw(), tensors.as_ptr(), tensors.len(), root.raw(), stream.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_premul_sum_new(
        communicator: &Communicator, factor: f64, dtype: DType) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_premul_sum_new(
                communicator.raw(), factor.raw(), dtype.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_premul_sum_free(communicator: &Communicator, op: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_nccl_premul_sum_free(communicator.raw(), op.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_abort(communicator: &Communicator) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_nccl_abort(communicator.raw()))
        }
    }

    /// Connects several devices of this process, ranked in the order given.
    #[inline]
    pub fn nccl_group_new(devices: &[i64]) -> Result<CommunicatorGroup> {
        sys::LIBRARY.start()?;
        let devices = Numbers(Some(devices));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_group_new(
                devices.as_ptr(), devices.len(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_group_size(group: &CommunicatorGroup) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_group_size(group.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_group_all_reduce(
        group: &CommunicatorGroup, tensors: &[&Tensor], op: ReduceOp,
        streams: Option<&[&Stream]>) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let streams = Array::new(streams);
        unsafe {
            crate::call::check(sys::opsmith_nccl_group_all_reduce(
                group.raw(), tensors.as_ptr(), tensors.len(), op.raw(), streams.as_ptr(),
                streams.len()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_group_broadcast(
        group: &CommunicatorGroup, tensors: &[&Tensor], root: i64,
        streams: Option<&[&Stream]>) -> Result<()> {
        sys::LIBRARY.start()?;
        let tensors = Array::new(Some(tensors));
        let streams = Array::new(streams);
        unsafe {
            crate::call::check(sys::opsmith_nccl_group_broadcast(
                group.raw(), tensors.as_ptr(), tensors.len(), root.raw(), streams.as_ptr(),
                streams.len()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn nccl_group_split(group: &CommunicatorGroup, rank: i64) -> Result<Communicator> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_nccl_group_split(
                group.raw(), rank.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

pub mod calls {
    use super::*;
}
