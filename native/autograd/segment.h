// Differentiates the part of a graph that one piece of code recorded, apart from all before it.
// Activation checkpoints are built on this.
#pragma once

#include "autograd/graph.h"

namespace opsmith::native {

// A moment in this thread's recording.
int64_t graph_position();

// A tensor for each place where the graph behind `outputs` enters what was recorded from `position`
// on: a leaf itself, or else a stand-in that has the place's history and shape, but not its values.
std::vector<at::Tensor> graph_sources(at::TensorList outputs, int64_t position);

// The gradient that reaches each source from `outputs`, with no step or hook behind a source run.
// The graph must lead to nothing else.
std::vector<at::Tensor> grad_to_sources(at::TensorList outputs, at::TensorList sources,
                                        const OptionalTensors& grad_outputs, bool create_graph);

}  // namespace opsmith::native
