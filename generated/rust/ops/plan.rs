// Generated from the registry. Do not edit.
use super::*;

impl Plan {
    /// Reads and checks a plan's file. It refuses an op that is not on the list of allowed ones, so
    /// that no file can crash the process.
    #[inline]
    pub fn load(path: &str, device: Option<Device>) -> Result<Plan> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let device = device.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_load(
                path.as_ptr(), crate::call::address(&device), out0.slot()))?;
            out0.take()
        }
    }

    /// The same with any op, and with no check of the ops' arguments.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it lets the plan call any op with any arguments.
    #[inline]
    pub unsafe fn load_trusted(path: &str, device: Option<Device>) -> Result<Plan> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let device = device.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_load_trusted(
                path.as_ptr(), crate::call::address(&device), out0.slot()))?;
            out0.take()
        }
    }

    /// A trusted plan from a graph's JSON, which keeps one tensor for each that the graph lists.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it lets the plan call any op with any arguments.
    #[inline]
    pub unsafe fn from_graph(graph: &str, tensors: &[&Tensor]) -> Result<Plan> {
        sys::LIBRARY.start()?;
        let graph = Text::new(Some(graph))?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_from_graph(
                graph.as_ptr(), tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// The same with only the allowed ops, and with the checks of `plan_load`.
    #[inline]
    pub fn from_graph_checked(graph: &str, tensors: &[&Tensor]) -> Result<Plan> {
        sys::LIBRARY.start()?;
        let graph = Text::new(Some(graph))?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_from_graph_checked(
                graph.as_ptr(), tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Runs it on its tensor arguments, flattened in order, and gives its results in the same way.
    /// It fails if a guard does, or if a recorded plan's conditions do not hold.
    #[inline]
    pub fn run(&self, inputs: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let inputs = Array::new(Some(inputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_run(
                self.raw(), inputs.as_ptr(), inputs.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Saves it with its state as that is now, as atomically as `weights_save` does. `names` and
    /// `tensors` name the state of a recorded plan.
    #[inline]
    pub fn save(&self, path: &str, names: &[&str], tensors: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_plan_save(
                self.raw(), path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len()))
        }
    }

    /// The same, with the JSON that says how a binding nests the arguments and the results.
    #[inline]
    pub fn save_calling(
        &self, path: &str, names: &[&str], tensors: &[&Tensor], calling: &str) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        let calling = Text::new(Some(calling))?;
        unsafe {
            crate::call::check(sys::opsmith_plan_save_calling(
                self.raw(), path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len(), calling.as_ptr()))
        }
    }

    /// The number of names in its state.
    #[inline]
    pub fn state_count(&self) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_state_count(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// One of those names.
    #[inline]
    pub fn state_name(&self, index: i64) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_state_name(self.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor of its state. Runs read this very tensor, and may change it.
    #[inline]
    pub fn state(&self, name: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_state(self.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// JSON with the `name`, `dtype` and `shape` of its `inputs`, the ranges of their `sizes`, the
    /// number of `outputs`, the names of its `state`, and any `calling`.
    #[inline]
    pub fn describe(&self) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_describe(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// What each pass did, and the steps that are left, for people to read.
    #[inline]
    pub fn text(&self) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_text(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Ends the recording, even if it fails. The plan holds for inputs and state of the same
    /// shapes, strides and dtypes, in the same grad mode.
    #[inline]
    pub fn end(recorder: &Recorder, outputs: &[&Tensor], optimize: bool) -> Result<Plan> {
        sys::LIBRARY.start()?;
        let outputs = Array::new(Some(outputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_end(
                recorder.raw(), outputs.as_ptr(), outputs.len(), optimize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `plan_end` for a call that may be one of a kind, as an optimiser's first is. It also gives
    /// the outputs as a replay would, with copies in place of any that later calls would change.
    #[inline]
    pub fn trial_end(
        recorder: &Recorder, outputs: &[&Tensor], optimize: bool) -> Result<(Plan, Vec<Tensor>)> {
        sys::LIBRARY.start()?;
        let outputs = Array::new(Some(outputs));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_trial_end(
                recorder.raw(), outputs.as_ptr(), outputs.len(), optimize.raw(), out0.slot(),
                out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Compares two recordings, and names their first difference. The number is 0 if there is none,
    /// 1 if a guard read another value, 3 if they use other state, and otherwise 2.
    #[inline]
    pub fn compare(&self, later: &Plan) -> Result<(i64, String)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_compare(
                self.raw(), later.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Why a recorded plan's conditions do not hold for these inputs. It is empty if they do.
    #[inline]
    pub fn misfit(&self, inputs: &[&Tensor]) -> Result<String> {
        sys::LIBRARY.start()?;
        let inputs = Array::new(Some(inputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_misfit(
                self.raw(), inputs.as_ptr(), inputs.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether a recorded plan changes its state.
    #[inline]
    pub fn is_mutable(&self) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_is_mutable(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `plan_run` for a recorded plan, with two arrays of tensor handles and so no list to
    /// allocate. If a condition or a guard fails, or an op does before anything has changed for
    /// good, it gives false and leaves the state and the generators as they were.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn replay(
        &self, inputs: *mut c_void, count: i64, results: *mut c_void, room: i64) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_replay(
                self.raw(), inputs, count.raw(), results, room.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `load` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn load_with<'a>(path: &'a str) -> PlanLoadCall<'a> {
        PlanLoadCall::new(path, None)
    }

    /// `save` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn save_with<'a>(&'a self, path: &'a str) -> PlanSaveCall<'a> {
        PlanSaveCall::new(self, path, &[], &[])
    }

    /// `end` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn end_with<'a>(recorder: &'a Recorder, outputs: &'a [&'a Tensor]) -> PlanEndCall<'a> {
        PlanEndCall::new(recorder, outputs, true)
    }
}

impl Recorder {
    /// Ends the recording with no plan, and gives the reason why it was refused, if it was.
    #[inline]
    pub fn plan_cancel(&self) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_cancel(self.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

impl Tensor {
    #[doc(hidden)]
    #[inline]
    pub fn plan_load(path: &str, device: Option<Device>) -> Result<Plan> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let device = device.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_load(
                path.as_ptr(), crate::call::address(&device), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_from_graph_checked(graph: &str, tensors: &[&Tensor]) -> Result<Plan> {
        sys::LIBRARY.start()?;
        let graph = Text::new(Some(graph))?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_from_graph_checked(
                graph.as_ptr(), tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_run(self_: &Plan, inputs: &[&Tensor]) -> Result<Vec<Tensor>> {
        sys::LIBRARY.start()?;
        let inputs = Array::new(Some(inputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_run(
                self_.raw(), inputs.as_ptr(), inputs.len(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_save(self_: &Plan, path: &str, names: &[&str], tensors: &[&Tensor]) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            crate::call::check(sys::opsmith_plan_save(
                self_.raw(), path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_save_calling(
        self_: &Plan, path: &str, names: &[&str], tensors: &[&Tensor],
        calling: &str) -> Result<()> {
        sys::LIBRARY.start()?;
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        let calling = Text::new(Some(calling))?;
        unsafe {
            crate::call::check(sys::opsmith_plan_save_calling(
                self_.raw(), path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len(), calling.as_ptr()))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_state_count(self_: &Plan) -> Result<i64> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_state_count(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_state_name(self_: &Plan, index: i64) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_state_name(
                self_.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_state(self_: &Plan, name: &str) -> Result<Tensor> {
        sys::LIBRARY.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_state(self_.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_describe(self_: &Plan) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_describe(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_text(self_: &Plan) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_text(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Starts to record this thread's calls, which still take effect. Every use of one of `inputs`
    /// is a use of the plan's argument, and any other tensor from outside is state.
    #[inline]
    pub fn plan_begin(inputs: &[&Tensor]) -> Result<Recorder> {
        sys::LIBRARY.start()?;
        let inputs = Array::new(Some(inputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_begin(
                inputs.as_ptr(), inputs.len(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_end(recorder: &Recorder, outputs: &[&Tensor], optimize: bool) -> Result<Plan> {
        sys::LIBRARY.start()?;
        let outputs = Array::new(Some(outputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_end(
                recorder.raw(), outputs.as_ptr(), outputs.len(), optimize.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_cancel(recorder: &Recorder) -> Result<String> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_cancel(recorder.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `plan_begin` for a binding that records until two recordings agree. `earlier` is its last
    /// recording of the same function.
    #[inline]
    pub fn plan_trial_begin(inputs: &[&Tensor], earlier: Option<&Recorder>) -> Result<Recorder> {
        sys::LIBRARY.start()?;
        let inputs = Array::new(Some(inputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_trial_begin(
                inputs.as_ptr(), inputs.len(), earlier.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_trial_end(
        recorder: &Recorder, outputs: &[&Tensor], optimize: bool) -> Result<(Plan, Vec<Tensor>)> {
        sys::LIBRARY.start()?;
        let outputs = Array::new(Some(outputs));
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_trial_end(
                recorder.raw(), outputs.as_ptr(), outputs.len(), optimize.raw(), out0.slot(),
                out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_compare(earlier: &Plan, later: &Plan) -> Result<(i64, String)> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_compare(
                earlier.raw(), later.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_misfit(self_: &Plan, inputs: &[&Tensor]) -> Result<String> {
        sys::LIBRARY.start()?;
        let inputs = Array::new(Some(inputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_misfit(
                self_.raw(), inputs.as_ptr(), inputs.len(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn plan_is_mutable(self_: &Plan) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_is_mutable(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    #[doc(hidden)]
    #[inline]
    pub unsafe fn plan_replay(
        self_: &Plan, inputs: *mut c_void, count: i64, results: *mut c_void,
        room: i64) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_replay(
                self_.raw(), inputs, count.raw(), results, room.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// False inside a recording, and under a dispatch mode or a function transform.
    #[inline]
    pub fn plan_can_record() -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_can_record(out0.slot()))?;
            out0.take()
        }
    }

    /// Whether a recording sees this thread's calls.
    #[inline]
    pub fn plan_is_recording() -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_is_recording(out0.slot()))?;
            out0.take()
        }
    }

    /// Tells this thread's recording that another library is about to use the tensor's `grad` or
    /// flags.
    #[inline]
    pub fn plan_touch(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_plan_touch(self.raw()))
        }
    }

    /// Tells it that another library is about to point the tensor at other memory.
    #[inline]
    pub fn plan_repoint(&self) -> Result<()> {
        sys::LIBRARY.start()?;
        unsafe {
            crate::call::check(sys::opsmith_plan_repoint(self.raw()))
        }
    }

    /// Fails, and makes this thread's recording fail, if there is one.
    #[inline]
    pub fn plan_refuse(reason: &str) -> Result<()> {
        sys::LIBRARY.start()?;
        let reason = Text::new(Some(reason))?;
        unsafe {
            crate::call::check(sys::opsmith_plan_refuse(reason.as_ptr()))
        }
    }

    /// Hides this thread's calls from its recording, or stops that, and gives the earlier setting.
    #[inline]
    pub fn plan_pause(is_paused: bool) -> Result<bool> {
        sys::LIBRARY.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_plan_pause(is_paused.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `plan_trial_begin` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn plan_trial_begin_with<'a>(inputs: &'a [&'a Tensor]) -> PlanTrialBeginCall<'a> {
        PlanTrialBeginCall::new(inputs, None)
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        PlanLoadCall = Plan::load, (path: &'a str, device: Option<Device>) -> Plan;
        device(value: Device) { device = Some(value) }
    }

    crate::call::builder! {
        PlanSaveCall = Plan::save, (
            self_: &'a Plan, path: &'a str, names: &'a [&'a str], tensors: &'a [&'a Tensor]) -> ();
        names(value: &'a [&'a str]) { names = value }
        tensors(value: &'a [&'a Tensor]) { tensors = value }
    }

    crate::call::builder! {
        PlanEndCall = Plan::end, (
            recorder: &'a Recorder, outputs: &'a [&'a Tensor], optimize: bool) -> Plan;
        optimize(value: bool) { optimize = value }
    }

    crate::call::builder! {
        PlanTrialBeginCall = Tensor::plan_trial_begin, (
            inputs: &'a [&'a Tensor], earlier: Option<&'a Recorder>) -> Recorder;
        earlier(value: &'a Recorder) { earlier = Some(value) }
    }
}
