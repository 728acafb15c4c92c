// A function that runs without the code that made it. spec/runtime/plan.yaml describes the calls.
#pragma once

#include "abi/guard.h"
#include "plan/graph/graph.h"
#include "plan/record/agreement.h"
#include "plan/record/session.h"
#include "plan/run/executor.h"
#include "tape/lazy.h"

namespace opsmith::plan {

using Names = at::ArrayRef<std::string_view>;

class Plan : public safety::Holder {
 public:
  virtual ~Plan() = default;

  virtual std::vector<at::Tensor> run(at::TensorList inputs) = 0;
  virtual std::string text() const = 0;
  // The plan as it would be saved, with these names for its state.
  virtual Contents contents(Names names, at::TensorList tensors) const = 0;

  void save(std::string_view path, Names names, at::TensorList tensors,
            std::optional<std::string_view> calling) const;
  std::string describe() const;
  int64_t state_count() const { return state().size(); }
  std::string state_name(int64_t index) const;
  at::Tensor state(std::string_view name) const;

 protected:
  virtual State state() const = 0;
};

// One recording, which holds only under the conditions that it was made in.
class Recorded final : public Plan {
 public:
  Recorded(Recording recording, bool optimize);

  std::vector<at::Tensor> run(at::TensorList inputs) override;
  std::string text() const override { return executor(optimize_).text(); }
  Contents contents(Names names, at::TensorList tensors) const override;
  void visit_tensors(bool is_written, Visit visit) const override;
  bool may_change_arguments() const override;

  // Changes nothing, and returns false, unless the recording holds.
  bool replay(at::TensorList inputs, at::Tensor* results, Miss& miss);
  // Why its conditions do not hold, or nothing.
  std::string misfit(at::TensorList inputs) const;
  const Recording& recording() const { return recording_; }
  // Whether it changes anything but its inputs.
  bool is_mutable() const { return is_mutable_; }

 private:
  State state() const override { return contents({}, {}).state(); }
  const Executor& executor(bool optimize) const;

  Recording recording_;
  bool optimize_, is_mutable_;
  tape::Lazy<std::unique_ptr<Executor>> executors_;
  std::mutex turn_;
};

// A graph, which serves any inputs that it declares. It records itself for each set of sizes.
class Program final : public Plan {
 public:
  Program(Contents contents, std::optional<at::Device> device, bool is_trusted);

  std::vector<at::Tensor> run(at::TensorList inputs) override;
  std::string text() const override;
  Contents contents(Names names, at::TensorList tensors) const override;
  void visit_tensors(bool is_written, Visit visit) const override;
  bool may_change_arguments() const override;

 private:
  State state() const override { return contents_.state(); }
  std::vector<std::shared_ptr<Recorded>> recordings() const;
  std::vector<at::Tensor> record(at::TensorList inputs, bool has_parted);

  Contents contents_;
  Graph graph_;
  mutable std::mutex mutex_;
  std::mutex turn_;
  std::vector<std::shared_ptr<Recorded>> recordings_;  // The latest first.
  std::string obstacle_;
  int partings_ = 0;  // How often it was recorded because a guard had failed.
};

std::shared_ptr<Plan> load(std::string_view path, std::optional<at::Device> device,
                           bool is_trusted);
std::shared_ptr<Plan> from_graph(std::string_view graph, at::TensorList tensors, bool is_trusted);

// Ends a recording. The first refuses one that cannot be replayed, and the second keeps it.
std::shared_ptr<Plan> end(Session& session, at::TensorList outputs, bool optimize);
std::tuple<std::shared_ptr<Plan>, std::vector<at::Tensor>> end_trial(Session& session,
                                                                     at::TensorList outputs,
                                                                     bool optimize);

// It refuses a plan that is not a recording.
Recorded& recorded(Plan& plan);
bool replay(Plan& plan, void* inputs, int64_t count, void* results, int64_t room);
std::tuple<int64_t, std::string> compare(Plan& earlier, Plan& later);

}  // namespace opsmith::plan
