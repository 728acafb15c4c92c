// Routes a thread's ops to a recorder.
#pragma once

#include <thread>

#include "plan/record/recorder.h"

namespace opsmith::plan {

// Makes a recorder this thread's, until it is stopped or destroyed.
class Session {
 public:
  Session(at::TensorList inputs, const Session* earlier, bool is_quiet = false);
  Session(const Session&) = delete;
  ~Session();

  // Stops, and replaces the outputs with what the caller should hand on.
  Recording finish(std::vector<at::Tensor>& outputs);
  void stop();

  const std::string& refusal() const { return recorder_->refusal(); }

 private:
  std::shared_ptr<Recorder> recorder_;
  std::shared_ptr<c10::ThreadLocalDebugInfo> before_;
  std::thread::id thread_;  // None once it has stopped.
};

// False under a dispatch mode, a function transform, tracing or another recording.
bool can_record();

}  // namespace opsmith::plan
