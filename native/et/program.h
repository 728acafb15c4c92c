#pragma once

#include <executorch/runtime/executor/program.h>

#include "et/metadata.h"
#include "et/shared_state.h"
#include "et/source.h"

namespace opsmith::et {

class Program {
 public:
  Program(std::shared_ptr<Source> source, opsmith_executorch_verification verification);

  std::vector<std::string> method_names() const;
  std::shared_ptr<Metadata> metadata(std::string_view name) const;
  const rt::Program& loaded() const { return *loaded_; }
  // Null unless the methods were exported with buffers in common.
  SharedState* shared_state() const { return shared_state_.get(); }

 private:
  std::shared_ptr<Source> source_;
  std::vector<std::shared_ptr<Metadata>> methods_;
  std::unique_ptr<SharedState> shared_state_;
  std::optional<rt::Program> loaded_;
};

SharedValue backends();

// As in 'a', 'b', or "none".
std::string listed(const std::vector<std::string>& names);

}  // namespace opsmith::et
