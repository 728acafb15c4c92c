//! Recording a plan, and the safe forms of the functions that trust one.

use crate::{Device, Plan, Result, Tensor};

impl Plan {
    /// Runs `body`, which returns its results, and gives the plan of what it did with `inputs`.
    pub fn record(inputs: &[&Tensor], body: impl FnOnce() -> Result<Vec<Tensor>>) -> Result<Self> {
        let recorder = Tensor::plan_begin(inputs)?;
        Self::end(&recorder, &Vec::from_iter(&body()?), true)
    }
}

impl Tensor {
    /// The same as [`Plan::load`]. Only [`Plan::load_trusted`], which is `unsafe`, skips the checks.
    pub fn plan_load_trusted(path: &str, device: Option<Device>) -> Result<Plan> {
        Plan::load(path, device)
    }

    /// The same as [`Plan::from_graph_checked`]. [`Plan::from_graph`] is `unsafe`.
    pub fn plan_from_graph(graph: &str, tensors: &[&Tensor]) -> Result<Plan> {
        Plan::from_graph_checked(graph, tensors)
    }
}
