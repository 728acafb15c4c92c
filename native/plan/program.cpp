#include "abi/refusal.h"
#include "plan/plan.h"

namespace opsmith::plan {
namespace {

constexpr size_t kMostRecordings = 16;
// Each failed guard may have cost most of a run.
constexpr int kMostPartings = 4;

// Runs a graph so that an error leaves its tensors and the generators as they were.
template <class Run>
std::vector<at::Tensor> undoably(const Graph& graph, at::TensorList inputs, at::TensorList tensors,
                                 Run run) {
  if (!graph.has_guards || recording::watcher()) return run();
  std::vector<std::pair<at::Tensor, at::Tensor>> copies;
  std::vector<at::Generator> generators{at::globalContext().defaultGenerator(at::kCPU)};
  for (const at::TensorList some : {inputs, tensors}) {
    for (const at::Tensor& tensor : some) {
      if (graph.may_write) copies.emplace_back(tensor, tensor.clone());
      if (tensor.is_cuda() && generators.size() == 1)
        generators.push_back(at::globalContext().defaultGenerator(tensor.device()));
    }
  }
  const SavedDraws draws(generators);
  try {
    return run();
  } catch (const std::exception&) {
    for (const auto& [tensor, copy] : copies) {
      if (shape_of(tensor).has_distinct_elements() && tensor.sizes() == copy.sizes())
        tensor.variable_data().copy_(copy);
    }
    draws.restore();
    throw;
  }
}

}  // namespace

Program::Program(Contents contents, std::optional<at::Device> device, bool is_trusted)
    : contents_(std::move(contents)), graph_(read_graph(contents_.graph, device, is_trusted)) {}

std::vector<std::shared_ptr<Recorded>> Program::recordings() const {
  const std::scoped_lock lock(mutex_);
  return recordings_;
}

std::vector<at::Tensor> Program::record(at::TensorList given, bool has_parted) {
  // An input may be the state itself, and the next one not.
  std::vector<at::Tensor> inputs;
  for (const at::Tensor& input : given) inputs.push_back(input.detach());
  Session session(inputs, nullptr, /*is_quiet=*/true);
  std::vector<at::Tensor> results = interpret(graph_, inputs, contents_.tensors);
  const auto made = std::make_shared<Recorded>(session.finish(results), true);
  const std::scoped_lock lock(mutex_);
  obstacle_ = made->recording().obstacle;
  if ((partings_ += has_parted) > kMostPartings)
    obstacle_ = "the values that it reads keep changing";
  if (!obstacle_.empty()) return results;
  recordings_.insert(recordings_.begin(), made);
  if (recordings_.size() > kMostRecordings) recordings_.pop_back();
  return results;
}

std::vector<at::Tensor> Program::run(at::TensorList inputs) {
  check_inputs(graph_, inputs);
  std::unique_lock turn(turn_, std::defer_lock);
  if (graph_.may_write) turn.lock();
  // A captured function has made its own gradients.
  const c10::AutoGradMode mode(c10::GradMode::is_enabled() && !graph_.is_capture);
  const auto needs_gradient = [](const at::Tensor& tensor) {
    return (c10::GradMode::is_enabled() && tensor.requires_grad()) || tensor._fw_grad(0).defined();
  };
  const bool is_recordable = (std::scoped_lock(mutex_), obstacle_.empty());
  if (!is_recordable || !can_record() || std::ranges::any_of(inputs, needs_gradient) ||
      std::ranges::any_of(contents_.tensors, needs_gradient)) {
    return undoably(graph_, inputs, contents_.tensors,
                    [&] { return interpret(graph_, inputs, contents_.tensors); });
  }

  std::vector<at::Tensor> plain = inputs.vec(), results(graph_.outputs.size());
  for (at::Tensor& input : plain) {
    if (input.requires_grad() || gradient_of(input).defined()) input = input.detach();
  }
  bool has_parted = false;
  for (const std::shared_ptr<Recorded>& each : recordings()) {
    Miss miss;
    if (each->replay(plain, results.data(), miss)) return results;
    has_parted |= miss.cause == Miss::guard;
  }
  return undoably(graph_, inputs, contents_.tensors, [&] { return record(inputs, has_parted); });
}

std::string Program::text() const {
  const std::scoped_lock lock(mutex_);
  const std::string head = text_of(graph_);
  if (!obstacle_.empty()) return head + "\n\nIt runs op by op, since " + obstacle_;
  if (recordings_.empty()) return head;
  return head + "\n\nFor the latest sizes:\n" + recordings_[0]->text();
}

Contents Program::contents(Names names, at::TensorList) const {
  if (!names.empty()) refuse("this plan's state has its names already");
  return contents_;
}

void Program::visit_tensors(bool is_written, Visit visit) const {
  for (const at::Tensor& tensor : contents_.tensors) visit(tensor, is_written && graph_.may_write);
}

bool Program::may_change_arguments() const { return graph_.may_write; }

std::shared_ptr<Plan> load(std::string_view path, std::optional<at::Device> device,
                           bool is_trusted) {
  recording::forbid("it loads a plan");
  try {
    return std::make_shared<Program>(read(path, device), device, is_trusted);
  } catch (const Failure& failure) {
    if (failure.kind != OPSMITH_ERROR_CODE_VALUE ||
        std::string_view(failure.what()).find(path) != std::string_view::npos)
      throw;
    refuse("cannot load ", path, ": ", failure.what());
  }
}

std::shared_ptr<Plan> from_graph(std::string_view graph, at::TensorList tensors, bool is_trusted) {
  return std::make_shared<Program>(Contents(std::string(graph), tensors.vec()), std::nullopt,
                                   is_trusted);
}

}  // namespace opsmith::plan
