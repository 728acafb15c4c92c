// Watches one thread's calls, from below autograd.
#pragma once

#include "abi/watcher.h"
#include "plan/record/draws.h"
#include "plan/record/outside.h"

namespace opsmith::plan {

class Recorder : public recording::Watcher {
 public:
  // A quiet one refuses nothing. What it would refuse becomes the recording's obstacle.
  Recorder(at::TensorList inputs, const Draws* earlier, bool is_quiet);

  void refuse(const std::string& reason) override;
  void obstruct(const std::string& reason) override;
  void touch(const at::Tensor& tensor) override;
  void repoint(const at::Tensor& tensor) override;
  void expose(const at::Tensor& tensor) override;

  // While one lives, memory from empty() that no op writes is taken for a literal.
  struct FillsLiterals {
    explicit FillsLiterals(Recorder& recorder) : recorder(recorder) { ++recorder.literal_fillers_; }
    ~FillsLiterals() { --recorder.literal_fillers_; }
    Recorder& recorder;
  };

  // Runs an op, and notes it.
  void record(const c10::OperatorHandle& handle, c10::DispatchKeySet keys,
              torch::jit::Stack& stack);
  // The function has returned. These three follow in turn.
  void note_gradients();
  // A copy of a result that later calls would change, and otherwise the result itself.
  at::Tensor delivered(const at::Tensor& result);
  Recording finish(at::TensorList outputs);

  const Draws& draws() const { return draws_; }
  const std::string& refusal() const { return refusal_; }

 private:
  // A storage that was made while recording.
  struct Made {
    // With safety on, `empty` is followed by zeros, and may still be filled through its address.
    enum Filling { written, unwritten, cleared, exposed };

    WeakStorage storage;
    int buffer;
    Filling filling;
  };

  Made* made_for(const at::Tensor& tensor);
  bool is_in_made_memory(const at::Tensor& tensor) const;
  bool is_outside(const at::Tensor& tensor);
  void sight(const at::Tensor& tensor, Slot::Source source = Slot::state, int index = 0);
  View view_of(const at::Tensor& tensor);
  View result_view(const at::Tensor& tensor, Node& node, at::ArrayRef<c10::Storage> given);
  void make_constant(const c10::Storage& storage);
  void prepare_write(const at::Tensor& tensor);
  void check_filled(const Node& node, at::ArrayRef<c10::IValue> arguments);
  void note_results(Node& node, at::ArrayRef<c10::IValue> results,
                    at::ArrayRef<c10::Storage> given);

  std::recursive_mutex mutex_;
  Recording recording_;
  Outside outside_;
  Draws draws_;
  std::unordered_map<const c10::StorageImpl*, Made> made_;
  // The results of ops that are views of outside tensors, or opaque, with any buffer of their own.
  std::unordered_map<const at::TensorImpl*, std::pair<WeakTensor, int>> derived_;
  std::unordered_map<std::string, int> small_constants_;
  std::unordered_set<const c10::StorageImpl*> grads_;
  std::string refusal_, failed_op_;
  std::shared_ptr<void> is_active_ = std::make_shared<bool>();
  std::atomic<int> literal_fillers_ = 0;
  bool is_quiet_;
};

}  // namespace opsmith::plan
