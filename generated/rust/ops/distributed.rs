// Generated from the registry. Do not edit.
use super::*;

impl ProcessGroup {
    /// Joins a job, and returns when every rank has. Rank 0 serves the job's store at `address`,
    /// unless `store_exists` says that a launcher does.
    #[inline]
    pub fn new(
        backend: Backend, address: &str, port: i64, rank: i64, size: i64,
        timeout_seconds: f64, store_exists: bool) -> Result<ProcessGroup> {
        sys::LIBRARY.start()?;
        let address = Text::new(Some(address))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_process_group_new(
                backend.raw(), address.as_ptr(), port.raw(), rank.raw(), size.raw(),
                timeout_seconds.raw(), store_exists.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// This process's rank.
    #[inline]
    pub fn rank(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_process_group_rank(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many ranks the job has.
    #[inline]
    pub fn size(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_process_group_size(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Tells whether the collectives that were started end in that time. If not, the group gives
    /// them up and takes no more, and freeing it does not wait. It is for a process that is about
    /// to exit.
    #[inline]
    pub fn drain(&self, patience_seconds: f64) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_process_group_drain(
                self.raw(), patience_seconds.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Starts to combine the tensor over the ranks, in place.
    #[inline]
    pub fn all_reduce(&self, tensor: &Tensor, op: ReduceOp) -> Result<Work> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_all_reduce(
                self.raw(), tensor.raw(), op.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Starts to overwrite the tensor with that of rank `source`.
    #[inline]
    pub fn broadcast(&self, tensor: &Tensor, source: i64) -> Result<Work> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_broadcast(
                self.raw(), tensor.raw(), source.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Starts to copy each rank's tensor into its place in `outputs`.
    #[inline]
    pub fn all_gather(&self, outputs: &[&Tensor], tensor: &Tensor) -> Result<Work> {
        sys::LIBRARY.start()?;
        let outputs = Array::new(Some(outputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_all_gather(
                self.raw(), outputs.as_ptr(), outputs.len(), tensor.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Starts a collective that ends when every rank has started it.
    #[inline]
    pub fn barrier(&self) -> Result<Work> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_barrier(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Replaces each parameter's gradient with its mean over the ranks, sending many in each
    /// message. A rank that lacks a gradient counts as zero, and one that no rank has stays absent.
    #[inline]
    pub fn average_gradients(&self, parameters: &[&Tensor], bucket_bytes: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        unsafe {
            crate::call::check(sys::opsmith_average_gradients(
                self.raw(), parameters.as_ptr(), parameters.len(), bucket_bytes.raw()))
        }
    }
}

impl Reducer {
    /// Makes each backward pass that reaches one of the parameters end as `average_gradients` would
    /// leave it. Buckets travel while the pass goes on. It does not keep the group alive.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and no other thread may use the group, the parameters or their
    /// gradients during such a pass.
    #[inline]
    pub unsafe fn new(
        group: &ProcessGroup, parameters: &[&Tensor], bucket_bytes: i64) -> Result<Reducer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_reducer_new(
                group.raw(), parameters.as_ptr(), parameters.len(), bucket_bytes.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Says whether the passes from now on are averaged, or only add to this rank's gradients. It
    /// also forgets a pass that failed.
    #[inline]
    pub fn prepare(&self, averages: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_reducer_prepare(self.raw(), averages.raw()))
        }
    }
}

impl Tensor {
    #[doc(hidden)]
    #[inline]
    pub fn process_group_new(
        backend: Backend, address: &str, port: i64, rank: i64, size: i64,
        timeout_seconds: f64, store_exists: bool) -> Result<ProcessGroup> {
        sys::LIBRARY.start()?;
        let address = Text::new(Some(address))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_process_group_new(
                backend.raw(), address.as_ptr(), port.raw(), rank.raw(), size.raw(),
                timeout_seconds.raw(), store_exists.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn process_group_rank(group: &ProcessGroup) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_process_group_rank(group.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn process_group_size(group: &ProcessGroup) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_process_group_size(group.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn process_group_drain(group: &ProcessGroup, patience_seconds: f64) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_process_group_drain(
                group.raw(), patience_seconds.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn all_reduce(group: &ProcessGroup, tensor: &Tensor, op: ReduceOp) -> Result<Work> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_all_reduce(
                group.raw(), tensor.raw(), op.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn broadcast(group: &ProcessGroup, tensor: &Tensor, source: i64) -> Result<Work> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_broadcast(
                group.raw(), tensor.raw(), source.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn all_gather(group: &ProcessGroup, outputs: &[&Tensor], tensor: &Tensor) -> Result<Work> {
        sys::LIBRARY.start()?;
        let outputs = Array::new(Some(outputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_all_gather(
                group.raw(), outputs.as_ptr(), outputs.len(), tensor.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn barrier(group: &ProcessGroup) -> Result<Work> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_barrier(group.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn work_wait(work: &Work) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_work_wait(work.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn work_is_completed(work: &Work) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_work_is_completed(work.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn average_gradients(
        group: &ProcessGroup, parameters: &[&Tensor], bucket_bytes: i64) -> Result<()> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        unsafe {
            crate::call::check(sys::opsmith_average_gradients(
                group.raw(), parameters.as_ptr(), parameters.len(), bucket_bytes.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub unsafe fn reducer_new(
        group: &ProcessGroup, parameters: &[&Tensor], bucket_bytes: i64) -> Result<Reducer> {
        sys::LIBRARY.start()?;
        let parameters = Array::new(Some(parameters));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_reducer_new(
                group.raw(), parameters.as_ptr(), parameters.len(), bucket_bytes.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn reducer_prepare(self_: &Reducer, averages: bool) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_reducer_prepare(self_.raw(), averages.raw()))
        }
    }
}

impl Work {
    /// Waits for the collective and all before it, or for the group's timeout. Their tensors then
    /// hold their results. It also reports the failure of an earlier one that nobody waited for.
    #[inline]
    pub fn wait(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_work_wait(self.raw()))
        }
    }

    /// Whether the collective has ended. If it has, this does what `work_wait` does.
    #[inline]
    pub fn is_completed(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_work_is_completed(self.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

pub mod calls {
    use super::*;
}
