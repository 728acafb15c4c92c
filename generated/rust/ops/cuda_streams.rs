// Generated from the registry. Do not edit.
use super::*;

impl Event {
    /// A new event. Waiting for a `blocking` one sleeps, where it would otherwise spin.
    #[inline]
    pub fn new(enable_timing: bool, blocking: bool) -> Result<Event> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_event_new(
                enable_timing.raw(), blocking.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Places the event after the stream's present work.
    #[inline]
    pub fn record(&self, stream: Option<&Stream>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_event_record(self.raw(), stream.raw()))
        }
    }

    /// Whether the event has been reached. One that was never recorded has.
    #[inline]
    pub fn query(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_event_query(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Waits until the event is reached.
    #[inline]
    pub fn synchronize(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_event_synchronize(self.raw()))
        }
    }

    /// The milliseconds between two completed events that have timing.
    #[inline]
    pub fn elapsed_time(&self, end: &Event) -> Result<f64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_event_elapsed_time(
                self.raw(), end.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

impl Graph {
    /// An empty graph.
    #[inline]
    pub fn new() -> Result<Graph> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_graph_new(out0.slot()))?;
            out0.take()
        }
    }

    /// Starts to capture this thread's work on `stream`, which becomes current. Without one it uses
    /// the current stream, or a pooled one in place of the default stream. A pool of two zeros is
    /// private.
    #[inline]
    pub fn capture_begin(
        &self, pool_first: i64, pool_second: i64, mode: CaptureMode,
        stream: Option<&Stream>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_graph_capture_begin(
                self.raw(), pool_first.raw(), pool_second.raw(), mode.raw(), stream.raw()))
        }
    }

    /// Ends the capture. The earlier stream is current again, even if the capture failed.
    #[inline]
    pub fn capture_end(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_graph_capture_end(self.raw()))
        }
    }

    /// Runs the captured work on the current stream, with the same memory.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it uses the memory of the captured tensors, which may have
    /// been freed.
    #[inline]
    pub unsafe fn replay(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_graph_replay(self.raw()))
        }
    }

    /// Drops the captured work.
    #[inline]
    pub fn reset(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_graph_reset(self.raw()))
        }
    }

    /// The id of a captured graph's memory pool.
    #[inline]
    pub fn pool(&self) -> Result<(i64, i64)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_graph_pool(self.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }
}

impl Stream {
    /// A stream from libtorch's pool. A lower priority runs sooner, and 0 is the usual one.
    #[inline]
    pub fn new(device: i64, priority: i64) -> Result<Stream> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_new(device.raw(), priority.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A handle on a `cudaStream_t` that somebody else owns. 0 and 1 are the default stream.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and the address must be that of a live stream.
    #[inline]
    pub unsafe fn external(address: i64, device: i64) -> Result<Stream> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_external(
                address.raw(), device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The stream on which this thread's ops run.
    #[inline]
    pub fn current(device: i64) -> Result<Stream> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_current(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The device's default stream.
    #[inline]
    pub fn default(device: i64) -> Result<Stream> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_default(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Makes this thread's ops on the stream's device run on it. The current device stays as it is.
    #[inline]
    pub fn set_current(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_stream_set_current(self.raw()))
        }
    }

    /// The stream's device.
    #[inline]
    pub fn device(&self) -> Result<Device> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_device(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The stream's priority.
    #[inline]
    pub fn priority(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_priority(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The stream as a `cudaStream_t`. The default stream is NULL.
    #[inline]
    pub fn address(&self) -> Result<*mut c_void> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_address(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether all the stream's work is done.
    #[inline]
    pub fn query(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_query(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Waits for all the stream's work.
    #[inline]
    pub fn synchronize(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_stream_synchronize(self.raw()))
        }
    }

    /// Makes the stream's later work wait for the event.
    #[inline]
    pub fn wait_event(&self, event: &Event) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_stream_wait_event(self.raw(), event.raw()))
        }
    }

    /// Makes the stream's later work wait for the work that `other` has now.
    #[inline]
    pub fn wait_stream(&self, other: &Stream) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_stream_wait_stream(self.raw(), other.raw()))
        }
    }
}

impl Tensor {
    #[doc(hidden)]
    #[inline]
    pub fn stream_new(device: i64, priority: i64) -> Result<Stream> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_new(device.raw(), priority.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub unsafe fn stream_external(address: i64, device: i64) -> Result<Stream> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_external(
                address.raw(), device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn stream_current(device: i64) -> Result<Stream> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_current(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn stream_default(device: i64) -> Result<Stream> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_default(device.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn stream_set_current(stream: &Stream) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_stream_set_current(stream.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn stream_device(stream: &Stream) -> Result<Device> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_device(stream.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn stream_priority(stream: &Stream) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_priority(stream.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn stream_address(stream: &Stream) -> Result<*mut c_void> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_address(stream.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn stream_query(stream: &Stream) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_stream_query(stream.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn stream_synchronize(stream: &Stream) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_stream_synchronize(stream.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn stream_wait_event(stream: &Stream, event: &Event) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_stream_wait_event(stream.raw(), event.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn stream_wait_stream(stream: &Stream, other: &Stream) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_stream_wait_stream(stream.raw(), other.raw()))
        }
    }

    /// Keeps the tensor's memory, once freed, from being reused until the stream has finished with
    /// it.
    #[inline]
    pub fn record_stream(&self, stream: &Stream) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_record_stream(self.raw(), stream.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn event_new(enable_timing: bool, blocking: bool) -> Result<Event> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_event_new(
                enable_timing.raw(), blocking.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn event_record(event: &Event, stream: Option<&Stream>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_event_record(event.raw(), stream.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn event_query(event: &Event) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_event_query(event.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn event_synchronize(event: &Event) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_event_synchronize(event.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn event_elapsed_time(start: &Event, end: &Event) -> Result<f64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_event_elapsed_time(
                start.raw(), end.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn graph_new() -> Result<Graph> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_graph_new(out0.slot()))?;
            out0.take()
        }
    }

    /// The two halves of an id under which several graphs can share memory.
    #[inline]
    pub fn graph_new_pool() -> Result<(i64, i64)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_graph_new_pool(out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn graph_capture_begin(
        graph: &Graph, pool_first: i64, pool_second: i64, mode: CaptureMode,
        stream: Option<&Stream>) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_graph_capture_begin(
                graph.raw(), pool_first.raw(), pool_second.raw(), mode.raw(), stream.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn graph_capture_end(graph: &Graph) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_graph_capture_end(graph.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub unsafe fn graph_replay(graph: &Graph) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_graph_replay(graph.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn graph_reset(graph: &Graph) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_graph_reset(graph.raw()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn graph_pool(graph: &Graph) -> Result<(i64, i64)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_graph_pool(graph.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }
}

pub mod calls {
    use super::*;
}
