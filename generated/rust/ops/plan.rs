// Generated from the registry. Do not edit.
use crate::call::*;
use crate::*;

impl Tensor {
    /// Reads and checks a plan's file. It refuses an op that is not on the list of allowed ones, so
    /// that no file can crash the process.
    pub fn plan_load(path: &str, device: Option<Device>) -> Result<Plan> {
        let path = Text::new(Some(path))?;
        let device = device.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_load(path.as_ptr(), address(&device), out0.slot()))?;
            out0.take()
        }
    }

    /// The same with any op, and with no check of the ops' arguments.
    pub fn plan_load_trusted(path: &str, device: Option<Device>) -> Result<Plan> {
        let path = Text::new(Some(path))?;
        let device = device.map(Raw::raw);
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_load_trusted(
                path.as_ptr(), address(&device), out0.slot()))?;
            out0.take()
        }
    }

    /// A trusted plan from a graph's JSON, which keeps one tensor for each that the graph lists.
    pub fn plan_from_graph(graph: &str, tensors: &[&Tensor]) -> Result<Plan> {
        let graph = Text::new(Some(graph))?;
        let tensors = Array::new(Some(tensors));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_from_graph(
                graph.as_ptr(), tensors.as_ptr(), tensors.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Runs it on its tensor arguments, flattened in order, and gives its results in the same way.
    /// It fails if a guard does, or if a recorded plan's conditions do not hold.
    pub fn plan_run(self_: &Plan, inputs: &[&Tensor]) -> Result<Vec<Tensor>> {
        let inputs = Array::new(Some(inputs));
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_plan_run(
                self_.raw(), inputs.as_ptr(), inputs.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Saves it with its state as that is now, as atomically as `weights_save` does. `names` and
    /// `tensors` name the state of a recorded plan.
    pub fn plan_save(self_: &Plan, path: &str, names: &[&str], tensors: &[&Tensor]) -> Result<()> {
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        unsafe {
            reading(|| sys::opsmith_plan_save(
                self_.raw(), path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len()))
        }
    }

    /// The same, with the JSON that says how a binding nests the arguments and the results.
    pub fn plan_save_calling(
        self_: &Plan, path: &str, names: &[&str], tensors: &[&Tensor],
        calling: &str) -> Result<()> {
        let path = Text::new(Some(path))?;
        let names = Texts::new(Some(names))?;
        let tensors = Array::new(Some(tensors));
        let calling = Text::new(Some(calling))?;
        unsafe {
            reading(|| sys::opsmith_plan_save_calling(
                self_.raw(), path.as_ptr(), names.as_ptr(), names.len(), tensors.as_ptr(),
                tensors.len(), calling.as_ptr()))
        }
    }

    /// The number of names in its state.
    pub fn plan_state_count(self_: &Plan) -> Result<i64> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_state_count(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// One of those names.
    pub fn plan_state_name(self_: &Plan, index: i64) -> Result<String> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_state_name(self_.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor of its state. Runs read this very tensor, and may change it.
    pub fn plan_state(self_: &Plan, name: &str) -> Result<Tensor> {
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_state(self_.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// JSON with the `name`, `dtype` and `shape` of its `inputs`, the ranges of their `sizes`, the
    /// number of `outputs`, the names of its `state`, and any `calling`.
    pub fn plan_describe(self_: &Plan) -> Result<String> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_describe(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// What each pass did, and the steps that are left, for people to read.
    pub fn plan_text(self_: &Plan) -> Result<String> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_text(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Compares two recordings, and names their first difference. The number is 0 if there is none,
    /// 1 if a guard read another value, 3 if they use other state, and otherwise 2.
    pub fn plan_compare(earlier: &Plan, later: &Plan) -> Result<(i64, String)> {
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_compare(
                earlier.raw(), later.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// Why a recorded plan's conditions do not hold for these inputs. It is empty if they do.
    pub fn plan_misfit(self_: &Plan, inputs: &[&Tensor]) -> Result<String> {
        let inputs = Array::new(Some(inputs));
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_misfit(
                self_.raw(), inputs.as_ptr(), inputs.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether a recorded plan changes its state.
    pub fn plan_is_mutable(self_: &Plan) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_is_mutable(self_.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// False inside a recording, and under a dispatch mode or a function transform.
    pub fn plan_can_record() -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_can_record(out0.slot()))?;
            out0.take()
        }
    }

    /// Whether a recording sees this thread's calls.
    pub fn plan_is_recording() -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            reading(|| sys::opsmith_plan_is_recording(out0.slot()))?;
            out0.take()
        }
    }

    /// Tells this thread's recording that another library is about to use the tensor's `grad` or
    /// flags.
    pub fn plan_touch(&self) -> Result<()> {
        unsafe {
            reading(|| sys::opsmith_plan_touch(self.raw()))
        }
    }

    /// Tells it that another library is about to point the tensor at other memory.
    pub fn plan_repoint(&self) -> Result<()> {
        unsafe {
            reading(|| sys::opsmith_plan_repoint(self.raw()))
        }
    }

    /// Fails, and makes this thread's recording fail, if there is one.
    pub fn plan_refuse(reason: &str) -> Result<()> {
        let reason = Text::new(Some(reason))?;
        unsafe {
            reading(|| sys::opsmith_plan_refuse(reason.as_ptr()))
        }
    }

    /// Hides this thread's calls from its recording, or stops that, and gives the earlier setting.
    pub fn plan_pause(is_paused: bool) -> Result<bool> {
        let mut out0 = Output::new();
        unsafe {
            writing(|| sys::opsmith_plan_pause(is_paused.raw(), out0.slot()))?;
            out0.take()
        }
    }
}
