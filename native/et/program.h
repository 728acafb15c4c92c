#pragma once

#include <executorch/runtime/executor/program.h>

#include "et/metadata.h"
#include "et/source.h"

namespace opsmith::et {

class Program {
 public:
  Program(std::shared_ptr<Source> source, opsmith_executorch_verification verification);

  std::vector<std::string> method_names() const;
  std::shared_ptr<Metadata> metadata(std::string_view name) const;
  const rt::Program& loaded() const { return *loaded_; }

 private:
  std::shared_ptr<Source> source_;
  std::vector<std::shared_ptr<Metadata>> methods_;
  std::optional<rt::Program> loaded_;
};

SharedValue backends();

// As in 'a', 'b', or "none".
std::string listed(const std::vector<std::string>& names);

}  // namespace opsmith::et
