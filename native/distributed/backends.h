// Makes c10d's store and back ends. Each has a source of its own, since their headers are large.
#pragma once

#include <torch/csrc/distributed/c10d/Backend.hpp>
#include <torch/csrc/distributed/c10d/Store.hpp>

namespace opsmith::distributed {

using BackendPointer = c10::intrusive_ptr<c10d::Backend>;
using StorePointer = c10::intrusive_ptr<c10d::Store>;
using Timeout = std::chrono::milliseconds;

// What PyTorch calls a job's first group. Sharing its store keys is what lets ranks of both join.
inline constexpr char kGroupName[] = "0";

// Connects to the job's store, after starting it if this process is its server.
StorePointer connect_store(const std::string& address, uint16_t port, bool is_server, int size,
                           Timeout timeout);

BackendPointer make_gloo(const StorePointer& store, int rank, int size, Timeout timeout);
BackendPointer make_nccl(const StorePointer& store, int rank, int size, Timeout timeout);

// Makes the current stream follow the work, and the host too, so that a timeout is this call's
// error.
void wait_on_nccl(c10d::Work& work);

}  // namespace opsmith::distributed
