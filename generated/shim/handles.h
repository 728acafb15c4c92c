// Generated from the registry by `make generate`. Do not edit.
#pragma once

#include <opsmith/types.h>

#include <memory>

#include "abi/refusal.h"

namespace opsmith {

template <class Handle>
void free_held(Handle* handle) {
  delete handle;
}

}  // namespace opsmith

namespace opsmith::cuda {
class Stream;
}

struct opsmith_stream {
  std::shared_ptr<opsmith::cuda::Stream> held;
};

namespace opsmith {

inline std::shared_ptr<cuda::Stream> to_stream(const opsmith_stream* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_stream> from_stream(std::shared_ptr<cuda::Stream> held) {
  return std::unique_ptr<opsmith_stream>(held ? new opsmith_stream{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::cuda {
class Event;
}

struct opsmith_event {
  std::shared_ptr<opsmith::cuda::Event> held;
};

namespace opsmith {

inline std::shared_ptr<cuda::Event> to_event(const opsmith_event* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_event> from_event(std::shared_ptr<cuda::Event> held) {
  return std::unique_ptr<opsmith_event>(held ? new opsmith_event{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::cuda {
class Graph;
}

struct opsmith_graph {
  std::shared_ptr<opsmith::cuda::Graph> held;
};

namespace opsmith {

inline std::shared_ptr<cuda::Graph> to_graph(const opsmith_graph* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_graph> from_graph(std::shared_ptr<cuda::Graph> held) {
  return std::unique_ptr<opsmith_graph>(held ? new opsmith_graph{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::cuda {
class Communicator;
}

struct opsmith_communicator {
  std::shared_ptr<opsmith::cuda::Communicator> held;
};

namespace opsmith {

inline std::shared_ptr<cuda::Communicator> to_communicator(const opsmith_communicator* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_communicator> from_communicator(std::shared_ptr<cuda::Communicator> held) {
  return std::unique_ptr<opsmith_communicator>(held ? new opsmith_communicator{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::cuda {
class CommunicatorGroup;
}

struct opsmith_communicator_group {
  std::shared_ptr<opsmith::cuda::CommunicatorGroup> held;
};

namespace opsmith {

inline std::shared_ptr<cuda::CommunicatorGroup> to_communicator_group(const opsmith_communicator_group* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_communicator_group> from_communicator_group(std::shared_ptr<cuda::CommunicatorGroup> held) {
  return std::unique_ptr<opsmith_communicator_group>(held ? new opsmith_communicator_group{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::distributed {
class ProcessGroup;
}

struct opsmith_process_group {
  std::shared_ptr<opsmith::distributed::ProcessGroup> held;
};

namespace opsmith {

inline std::shared_ptr<distributed::ProcessGroup> to_process_group(const opsmith_process_group* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_process_group> from_process_group(std::shared_ptr<distributed::ProcessGroup> held) {
  return std::unique_ptr<opsmith_process_group>(held ? new opsmith_process_group{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::distributed {
class Work;
}

struct opsmith_work {
  std::shared_ptr<opsmith::distributed::Work> held;
};

namespace opsmith {

inline std::shared_ptr<distributed::Work> to_work(const opsmith_work* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_work> from_work(std::shared_ptr<distributed::Work> held) {
  return std::unique_ptr<opsmith_work>(held ? new opsmith_work{std::move(held)} : nullptr);
}

}  // namespace opsmith
