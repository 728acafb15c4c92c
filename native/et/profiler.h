#pragma once

#include <executorch/runtime/core/event_tracer.h>

#include "et/memory.h"
#include "et/value.h"

namespace opsmith::et {

class Profiler {
 public:
  explicit Profiler(std::shared_ptr<Arena> memory);
  ~Profiler();

  SharedValue take();
  rt::EventTracer* tracer();

  std::mutex mutex;

 private:
  class Generator;

  std::shared_ptr<Arena> memory_;
  std::optional<Arena::Lease> lease_;
  std::unique_ptr<Generator> generator_;
};

}  // namespace opsmith::et
