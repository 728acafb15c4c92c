#include "distributed/connections.h"

#include <ATen/MemoryOverlap.h>
#include <ATen/ops/view_as_real.h>
#include <c10/core/InferenceMode.h>
#include <c10/core/StreamGuard.h>

#include <list>
#include <torch/csrc/distributed/c10d/PrefixStore.hpp>

#include "abi/callbacks.h"
#include "memory/bytes.h"
#include "memory/pins.h"
#include "runtime/python_lock.h"

namespace opsmith::distributed {
namespace {

using Clock = std::chrono::steady_clock;

template <class Object>
void leak(Object object) {
  static_cast<void>(new Object(std::move(object)));
}

// The back ends walk raw memory, so each tensor travels as a flat, real one.
class Staged {
 public:
  Staged(const Collective& collective, bool in_memory_order) : collective_(collective) {
    const auto stage = [&](const at::Tensor& tensor) {
      const bool stays = in_memory_order && tensor.is_non_overlapping_and_dense();
      return stays ? native::resolved(tensor) : native::resolved(tensor).contiguous();
    };
    const auto wire = [](const at::Tensor& dense) {
      const at::Tensor flat = dense.as_strided({dense.numel()}, {1});
      return flat.is_complex() ? at::view_as_real(flat).view(-1) : flat;
    };
    for (const at::Tensor& tensor : collective.read) read_.push_back(wire(stage(tensor)));
    for (const at::Tensor& tensor : collective.written)
      written_.push_back(wire(dense_.emplace_back(stage(tensor))));
  }

  auto start(c10d::Backend& backend) { return collective_.start(backend, read_, written_); }

  bool has_copies() const {
    return !std::ranges::equal(dense_, collective_.written, &at::Tensor::is_same);
  }

  void write_back() const {
    for (size_t i = 0; i < dense_.size(); ++i) {
      const at::Tensor& target = collective_.written[i];
      if (collective_.divisor != 1) written_[i].div_(collective_.divisor);
      if (!dense_[i].is_same(target)) target.copy_(dense_[i]);
      native::note_write(target);
    }
  }

 private:
  const Collective& collective_;
  Collective::Tensors dense_, read_, written_;
};

// PyTorch's ranks reduce and broadcast a dense tensor as it lies, and gather it in row-major order.
// Among our own ranks the order is always row-major, so that their layouts may differ.
bool order_depends_on_peers(const Collective& collective) {
  const auto is_permuted = [](const at::Tensor& tensor) {
    return !tensor.is_contiguous() && tensor.is_non_overlapping_and_dense();
  };
  return collective.request.kind != Request::all_gather &&
         (std::ranges::any_of(collective.read, is_permuted) ||
          std::ranges::any_of(collective.written, is_permuted));
}

const at::Tensor* first_tensor(const Collective& collective) {
  return !collective.read.empty()      ? &collective.read[0]
         : !collective.written.empty() ? &collective.written[0]
                                       : nullptr;
}

}  // namespace

// The last collective on each back end, as they were when one had been started.
class Connections::Started : public Work {
 public:
  Started(std::shared_ptr<Connections> connections, Queue::Ticket on_gloo,
          c10::intrusive_ptr<c10d::Work> on_nccl)
      : connections_(std::move(connections)),
        on_gloo_(std::move(on_gloo)),
        on_nccl_(std::move(on_nccl)) {}

  ~Started() override {
    if (connections_->is_forked()) leak(std::move(on_nccl_)), leak(std::move(connections_));
  }

  void wait() override {
    connections_->check_usable();
    native::without_python_lock([&] {
      if (on_gloo_) connections_->queue_.wait(on_gloo_);
#ifdef OPSMITH_WITH_CUDA
      if (on_nccl_) wait_on_nccl(*on_nccl_);
#endif
    });
  }

  bool is_completed() override {
    connections_->check_usable();
    if (on_gloo_ && !connections_->queue_.has_ended(on_gloo_)) return false;
    if (on_nccl_ && !on_nccl_->isCompleted() && Clock::now() < deadline_) return false;
    wait();
    return true;
  }

 private:
  std::shared_ptr<Connections> connections_;
  Queue::Ticket on_gloo_;
  c10::intrusive_ptr<c10d::Work> on_nccl_;
  const Clock::time_point deadline_ = Clock::now() + connections_->timeout_;
};

Connections::Connections(opsmith_backend backend, StorePointer store, int rank, int size,
                         Timeout timeout)
    : timeout_(timeout), peers_(std::make_unique<Peers>(store, rank, size)) {
  const auto keys_of = [&](const char* device) {
    const std::string prefix = c10::str("default_pg/", kGroupName, "//", device, "/");
    return c10::make_intrusive<c10d::PrefixStore>(prefix, store);
  };
  if (backend != OPSMITH_BACKEND_NCCL) {
    peers_->announce();
    gloo_ = make_gloo(keys_of("cpu"), rank, size, timeout);
  }
#ifdef OPSMITH_WITH_CUDA
  if (backend != OPSMITH_BACKEND_GLOO) {
    nccl_ = make_nccl(keys_of("cuda"), rank, size, timeout);
    nccl_calls_.emplace();
  }
#endif
}

void Connections::check_usable() const {
  TORCH_CHECK(!is_forked(), "a process group cannot be used in a forked child");
  TORCH_CHECK(!is_abandoned_, "the process group has given up its collectives");
}

void Connections::run_on_gloo(const Collective& collective) {
  check_usable();
  const bool are_all_opsmith = peers_->are_all_opsmith();
  if (are_all_opsmith) {
    peers_->agree_on(collective.request, *gloo_);
    check_usable();
    if (collective.request.kind == Request::barrier) return;  // Agreeing was one.
  }
  Staged staged(collective, !are_all_opsmith && order_depends_on_peers(collective));
  staged.start(*gloo_)->wait();
  check_usable();
  staged.write_back();
}

c10::intrusive_ptr<c10d::Work> Connections::start_on_nccl(const Collective& collective) {
  peers_->announce();
  bool in_memory_order = false;
  if (order_depends_on_peers(collective)) {
    nccl_->eagerConnectSingleDevice(first_tensor(collective)->device());
    in_memory_order = !peers_->are_all_opsmith();
  }
  const c10::InferenceMode writes_any_tensor;
  Staged staged(collective, in_memory_order);
  auto work = staged.start(*nccl_);
  // This makes the stream wait, not the host.
  if (work && staged.has_copies()) work->synchronize();
  staged.write_back();
  return work;
}

bool Connections::calls_nccl_within(std::chrono::duration<double> patience,
                                    std::function<void()> call) {
  const Queue::Ticket job = nccl_calls_->push(std::move(call));
  if (!nccl_calls_->empties_within(patience)) return is_abandoned_ = true, false;
  nccl_calls_->wait(job);
  return true;
}

std::shared_ptr<Work> Connections::start(Collective collective) {
  check_usable();
  const auto pins = std::make_shared<std::list<native::Pin>>();
  for (auto* tensors : {&collective.read, &collective.written}) {
    for (at::Tensor& tensor : *tensors) {
      TORCH_CHECK_VALUE(tensor.layout() == at::kStrided, "collectives need dense tensors");
      TORCH_CHECK_VALUE(tensor.is_cuda() || (tensor.is_cpu() && gloo_), "the ",
                        gloo_ ? "gloo" : "nccl", " back end cannot carry a tensor on ",
                        tensor.device());
      pins->emplace_back(tensor = tensor.detach());
    }
  }
  for (const at::Tensor& tensor : collective.written) {
    at::assert_no_internal_overlap(tensor);
    native::note_write(tensor);
  }

  const std::scoped_lock lock(mutex_);
  // With both back ends, PyTorch's barrier is Gloo's.
  const at::Tensor* const tensor = first_tensor(collective);
  if (tensor ? uses_nccl_for(*tensor) : !gloo_) {
    const c10::impl::VirtualGuardImpl cuda(at::kCUDA);
    const c10::Stream stream = cuda.getStream(tensor ? tensor->device() : cuda.getDevice());
    const auto work = std::make_shared<c10::intrusive_ptr<c10d::Work>>();
    const auto launch = [this, work, collective = std::move(collective), pins, stream] {
      const c10::StreamGuard on_callers_stream(stream);
      *work = start_on_nccl(collective);
    };
    TORCH_CHECK(calls_nccl_within(timeout_, launch), "NCCL timed out after ", timeout_.count(),
                " ms while it connected to the other ranks");
    last_on_nccl_ = *work;
    return std::make_shared<Started>(shared_from_this(), queue_.last(), last_on_nccl_);
  }
  std::optional<c10::Stream> stream;
  if (tensor && tensor->is_cuda())
    stream = c10::impl::VirtualGuardImpl(at::kCUDA).getStream(tensor->device());
  const Queue::Ticket job = queue_.push([this, collective = std::move(collective), pins, stream] {
    const c10::OptionalStreamGuard on_callers_stream(stream);
    const c10::InferenceMode writes_any_tensor;
    run_on_gloo(collective);
    if (stream) stream->synchronize();
  });
  // The call's locks end with the call.
  if (tensor && safety::is_inside()) native::without_python_lock([&] { queue_.wait(job); });
  return std::make_shared<Started>(shared_from_this(), job, last_on_nccl_);
}

bool Connections::drain(double patience_seconds) {
  if (is_forked()) return true;
  const std::chrono::duration<double> patience(patience_seconds);
  const auto deadline = Clock::now() + patience;
  bool has_ended = false;
  native::without_python_lock([&] {
    // Another thread can be stuck in starting a collective, as NCCL connects.
    const std::unique_lock lock(mutex_, deadline);
    if (!lock || !queue_.empties_within(deadline - Clock::now())) return;
    while (last_on_nccl_ && !last_on_nccl_->isCompleted()) {
      if (Clock::now() >= deadline) return;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    has_ended = true;
  });
  patience_to_close_ = patience;
  if (has_ended) return true;
  is_abandoned_ = true;
  if (nccl_) calls_nccl_within(patience, [this] { nccl_->abort(); });
  return false;
}

void Connections::close() {
  // Gloo cannot be interrupted, and its destructor waits for its threads.
  if (is_forked() || is_abandoned_) return leak(shared_from_this());
  native::without_python_lock([&] {
    while (!queue_.empties_within(std::chrono::hours(1))) continue;
    try {
      const auto shut_down = [this] { nccl_->shutdown(), nccl_.reset(); };
      if (nccl_ && !calls_nccl_within(patience_to_close_, shut_down))
        return leak(shared_from_this());
    } catch (const std::exception& error) {
      TORCH_WARN("NCCL did not shut down cleanly: ", error.what());
    }
    nccl_.reset(), gloo_.reset(), peers_.reset();
  });
}

}  // namespace opsmith::distributed
