#include "cuda/nccl.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/scalar_tensor.h>
#include <c10/core/InferenceMode.h>
#include <c10/cuda/CUDAGuard.h>
#include <opsmith/types.h>

#include <cstring>
#include <set>
#include <thread>

#include "cuda/device.h"
#include "memory/bytes.h"
#include "runtime/accelerator.h"

namespace opsmith::cuda {
namespace {

static_assert(+OPSMITH_REDUCE_OP_SUM == +ncclSum && +OPSMITH_REDUCE_OP_PRODUCT == +ncclProd &&
              +OPSMITH_REDUCE_OP_MAX == +ncclMax && +OPSMITH_REDUCE_OP_MIN == +ncclMin &&
              +OPSMITH_REDUCE_OP_AVG == +ncclAvg);

using Clock = std::chrono::steady_clock;

bool is_fine(ncclResult_t status) { return status == ncclSuccess || status == ncclInProgress; }

void check_nccl(ncclResult_t status, const char* call) {
  TORCH_CHECK(is_fine(status), call, " failed: ", ncclGetErrorString(status), ". ",
              ncclGetLastError(nullptr));
}

// NCCL requires the group to be closed even when one of its calls has failed.
template <class Calls>
void grouped(const char* name, Calls calls) {
  check_nccl(ncclGroupStart(), "ncclGroupStart");
  ncclResult_t status = ncclSuccess;
  try {
    status = calls();
  } catch (...) {
    ncclGroupEnd();
    throw;
  }
  const ncclResult_t closed = ncclGroupEnd();
  check_nccl(status, name);
  check_nccl(closed, "ncclGroupEnd");
}

ncclDataType_t nccl_type(at::ScalarType dtype) {
  static const std::map<at::ScalarType, ncclDataType_t> types = {
      {at::kChar, ncclInt8},        {at::kByte, ncclUint8},    {at::kInt, ncclInt32},
      {at::kUInt32, ncclUint32},    {at::kLong, ncclInt64},    {at::kUInt64, ncclUint64},
      {at::kHalf, ncclFloat16},     {at::kFloat, ncclFloat32}, {at::kDouble, ncclFloat64},
      {at::kBFloat16, ncclBfloat16}};
  const auto found = types.find(dtype);
  TORCH_CHECK_TYPE(found != types.end(), "NCCL cannot reduce ", dtype);
  return found->second;
}

ncclUniqueId generate_id() {
  native::require_cuda();
  ncclUniqueId id;
  check_nccl(ncclGetUniqueId(&id), "ncclGetUniqueId");
  return id;
}

}  // namespace

int64_t nccl_version() {
  int version = 0;
  check_nccl(ncclGetVersion(&version), "ncclGetVersion");
  return version;
}

at::Tensor new_unique_id() {
  const ncclUniqueId id = generate_id();
  at::Tensor bytes = at::empty({NCCL_UNIQUE_ID_BYTES}, at::kByte);
  std::memcpy(bytes.mutable_data_ptr(), &id, sizeof id);
  return bytes;
}

std::shared_ptr<Communicator> Communicator::join(const at::Tensor& unique_id, int64_t rank,
                                                 int64_t size, double timeout_seconds) {
  TORCH_CHECK_VALUE(timeout_seconds >= 0.001 && timeout_seconds <= 1e6,
                    "the timeout must be from a millisecond to a million seconds, not ",
                    timeout_seconds);
  TORCH_CHECK_VALUE(unique_id.is_cpu() && unique_id.scalar_type() == at::kByte &&
                        unique_id.numel() == NCCL_UNIQUE_ID_BYTES,
                    "a unique id is ", NCCL_UNIQUE_ID_BYTES, " bytes in host memory");
  TORCH_CHECK_VALUE(0 <= rank && rank < size && size <= INT32_MAX, "there is no rank ", rank,
                    " among ", size);
  ncclUniqueId id;
  std::memcpy(&id, native::resolved(unique_id).contiguous().const_data_ptr(), sizeof id);
  auto communicator = std::make_shared<Communicator>(resolve(-1), rank, size, timeout_seconds);
  connect(communicator.get(), id);
  return communicator;
}

void Communicator::connect(at::ArrayRef<Communicator*> members, const ncclUniqueId& id) {
  ncclConfig_t config = NCCL_CONFIG_INITIALIZER;
  config.blocking = 0;
  const c10::cuda::CUDAGuard restore_device(members[0]->device_);
  grouped("ncclCommInitRankConfig", [&] {
    for (Communicator* member : members) {
      c10::cuda::set_device(member->device_);
      const ncclResult_t status =
          ncclCommInitRankConfig(&member->comm_, member->size_, id, member->rank_, &config);
      if (!is_fine(status)) return status;
    }
    return ncclSuccess;
  });
  for (Communicator* member : members) member->settle();
}

void Communicator::disconnect(at::ArrayRef<Communicator*> members) noexcept {
  std::vector<ncclComm_t> live;
  // Queued collectives get some time to finish. With a dead peer they never would.
  std::chrono::duration<double> patience(30);
  for (Communicator* member : members) {
    if (member->comm_) live.push_back(std::exchange(member->comm_, nullptr));
    patience = std::min(patience, member->timeout_);
  }
  if (live.empty()) return;
  const auto deadline = Clock::now() + patience;
  // The ranks of one thread wait for each other here, so they must go together.
  ncclGroupStart();
  for (const ncclComm_t comm : live) ncclCommFinalize(comm);
  ncclGroupEnd();
  for (const ncclComm_t comm : live) {
    ncclResult_t state = ncclInProgress;
    while (ncclCommGetAsyncError(comm, &state) == ncclSuccess && state == ncclInProgress &&
           Clock::now() < deadline) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
  // Destroying one would wait, without a limit, for every other rank on this machine.
  ncclGroupStart();
  for (const ncclComm_t comm : live) ncclCommAbort(comm);
  ncclGroupEnd();
}

Communicator::~Communicator() { disconnect(this); }

ncclComm_t Communicator::live() const {
  TORCH_CHECK(comm_, "the communicator was aborted");
  return comm_;
}

bool Communicator::is_settled() {
  const std::scoped_lock lock(mutex_);
  ncclResult_t state = ncclSuccess;
  check_nccl(ncclCommGetAsyncError(live(), &state), "ncclCommGetAsyncError");
  check_nccl(state, "the communicator");
  return state == ncclSuccess;
}

void Communicator::settle() {
  for (const auto deadline = Clock::now() + timeout_; !is_settled();) {
    if (Clock::now() > deadline) {
      abort();
      TORCH_CHECK(false, "rank ", rank_, " waited ", timeout_.count(),
                  " seconds for the other ranks, and has aborted its communicator");
    }
    // Sleeping, unlike yielding, is sure to let a thread that wants to abort take the lock.
    std::this_thread::sleep_for(std::chrono::microseconds(20));
  }
}

void Communicator::check(const Transfer& transfer) const {
  const at::Tensor& tensor = transfer.tensor;
  const at::Device device(at::kCUDA, device_);
  live();
  TORCH_CHECK_VALUE(tensor.device() == device && transfer.stream.device() == device, "rank ", rank_,
                    " is on ", device, ", but its tensor is on ", tensor.device(),
                    " and its stream on ", transfer.stream.device());
  TORCH_CHECK_VALUE(tensor.layout() == at::kStrided && tensor.is_non_overlapping_and_dense() &&
                        !tensor.is_conj() && !tensor.is_neg(),
                    "NCCL needs dense tensors, without gaps or overlaps");
  native::check_bytes(tensor);
  if (!transfer.op) {
    TORCH_CHECK_VALUE(0 <= transfer.root && transfer.root < size_, "there is no rank ",
                      transfer.root, " among ", size_);
    return;
  }
  nccl_type(tensor.scalar_type());
  if (*transfer.op >= ncclSum && *transfer.op <= ncclAvg) return;
  const auto custom = premul_sums_.find(*transfer.op);
  TORCH_CHECK_VALUE(custom != premul_sums_.end(), *transfer.op,
                    " is not a reduction of this communicator");
  TORCH_CHECK_TYPE(custom->second == tensor.scalar_type(), "the reduction was made for ",
                   custom->second, ", not ", tensor.scalar_type());
}

ncclResult_t Communicator::enqueue(const Transfer& transfer) const {
  const at::Tensor& tensor = transfer.tensor;
  void* const data = tensor.mutable_data_ptr();
  if (!transfer.op) {
    return ncclBroadcast(data, data, tensor.nbytes(), ncclUint8, static_cast<int>(transfer.root),
                         comm_, transfer.stream);
  }
  return ncclAllReduce(data, data, tensor.numel(), nccl_type(tensor.scalar_type()),
                       static_cast<ncclRedOp_t>(*transfer.op), comm_, transfer.stream);
}

void Communicator::run(at::ArrayRef<Communicator*> members, at::ArrayRef<Transfer> transfers) {
  // NCCL walks memory. Tensors travel in row-major order, so that the ranks' layouts may differ.
  std::vector<Transfer> row_major = transfers.vec();
  {
    std::vector<std::unique_lock<std::mutex>> locks;
    for (Communicator* member : members) locks.emplace_back(member->mutex_);
    for (const Transfer& transfer : transfers) transfer.communicator->check(transfer);
    for (Transfer& transfer : row_major) {
      native::note_write(transfer.tensor);
      transfer.tensor.record_stream(transfer.stream);
      if (transfer.tensor.is_contiguous()) continue;
      const c10::cuda::CUDAStreamGuard on_stream(transfer.stream);
      transfer.tensor = transfer.tensor.detach().contiguous();
    }
    const c10::cuda::CUDAGuard on_device(members[0]->device_);
    grouped("a collective", [&] {
      for (const Transfer& transfer : row_major) {
        const ncclResult_t status = transfer.communicator->enqueue(transfer);
        if (!is_fine(status)) return status;
      }
      return ncclSuccess;
    });
  }
  // Only once a communicator has settled are its kernels on their streams.
  for (Communicator* member : members) member->settle();
  for (size_t i = 0; i < transfers.size(); ++i) {
    if (row_major[i].tensor.is_same(transfers[i].tensor)) continue;
    const c10::cuda::CUDAStreamGuard on_stream(transfers[i].stream);
    const c10::InferenceMode writes_any_tensor;
    transfers[i].tensor.detach().copy_(row_major[i].tensor);
  }
}

void Communicator::run_on_each(at::TensorList tensors, const OptionalStream& stream,
                               std::optional<int64_t> op, int64_t root) {
  std::vector<Transfer> transfers;
  for (const at::Tensor& tensor : tensors)
    transfers.push_back({this, tensor, or_current(stream, device_), op, root});
  run(this, transfers);
}

void Communicator::all_reduce(at::TensorList tensors, int64_t op, const OptionalStream& stream) {
  run_on_each(tensors, stream, op, 0);
}

void Communicator::broadcast(at::TensorList tensors, int64_t root, const OptionalStream& stream) {
  run_on_each(tensors, stream, std::nullopt, root);
}

int64_t Communicator::new_premul_sum(double factor, at::ScalarType dtype) {
  // The library that is loaded can be older than the header that was compiled against.
  static_assert(NCCL_VERSION_CODE >= NCCL_VERSION(2, 11, 0));
  TORCH_CHECK(nccl_version() >= NCCL_VERSION(2, 11, 0),
              "PreMulSum needs NCCL 2.11, but version code ", nccl_version(), " is loaded");
  TORCH_CHECK_TYPE(c10::isFloatingType(dtype), "PreMulSum needs a floating-point dtype, not ",
                   dtype);
  const at::Tensor scalar = at::scalar_tensor(factor, dtype);
  const std::scoped_lock lock(mutex_);
  ncclRedOp_t op;
  check_nccl(ncclRedOpCreatePreMulSum(&op, scalar.mutable_data_ptr(), nccl_type(dtype),
                                      ncclScalarHostImmediate, live()),
             "ncclRedOpCreatePreMulSum");
  premul_sums_[op] = dtype;
  return op;
}

void Communicator::free_premul_sum(int64_t op) {
  const std::scoped_lock lock(mutex_);
  TORCH_CHECK_VALUE(premul_sums_.erase(op), op, " is not a reduction of this communicator");
  if (comm_) check_nccl(ncclRedOpDestroy(static_cast<ncclRedOp_t>(op), comm_), "ncclRedOpDestroy");
}

void Communicator::abort() {
  const std::scoped_lock lock(mutex_);
  if (comm_) check_nccl(ncclCommAbort(std::exchange(comm_, nullptr)), "ncclCommAbort");
}

CommunicatorGroup::CommunicatorGroup(at::IntArrayRef devices) {
  TORCH_CHECK_VALUE(!devices.empty(), "a group needs at least one device");
  std::set<at::DeviceIndex> taken;
  std::vector<Communicator*> joining;
  for (const int64_t device : devices) {
    TORCH_CHECK_VALUE(taken.insert(resolve(device)).second, "device ", device, " is listed twice");
    members_.push_back(
        std::make_shared<Communicator>(resolve(device), members_.size(), devices.size()));
    joining.push_back(members_.back().get());
  }
  Communicator::connect(joining, generate_id());
}

CommunicatorGroup::~CommunicatorGroup() {
  std::vector<Communicator*> kept;
  for (const auto& member : members_) {
    if (member) kept.push_back(member.get());
  }
  Communicator::disconnect(kept);
}

void CommunicatorGroup::run(at::TensorList tensors, const Streams& streams,
                            std::optional<int64_t> op, int64_t root) {
  const std::scoped_lock lock(mutex_);
  TORCH_CHECK_VALUE(std::ssize(tensors) == size() && (!streams || std::ssize(*streams) == size()),
                    "the group needs one tensor, and one stream if any, for each of its ", size(),
                    " devices");
  std::vector<Communicator*> members;
  std::vector<Communicator::Transfer> transfers;
  for (int64_t rank = 0; rank < size(); ++rank) {
    Communicator* const member = members.emplace_back(members_[rank].get());
    const at::Tensor& tensor = tensors[rank];
    TORCH_CHECK(member, "rank ", rank, " was split off, so the group cannot run collectives");
    TORCH_CHECK_VALUE(tensor.sizes() == tensors[0].sizes() && tensor.dtype() == tensors[0].dtype(),
                      "the tensors of ranks 0 and ", rank, " differ in shape or dtype");
    const OptionalStream stream = streams ? OptionalStream((*streams)[rank]) : std::nullopt;
    transfers.push_back({member, tensor, or_current(stream, member->device()), op, root});
  }
  Communicator::run(members, transfers);
}

void CommunicatorGroup::all_reduce(at::TensorList tensors, int64_t op, const Streams& streams) {
  run(tensors, streams, op, 0);
}

void CommunicatorGroup::broadcast(at::TensorList tensors, int64_t root, const Streams& streams) {
  run(tensors, streams, std::nullopt, root);
}

std::shared_ptr<Communicator> CommunicatorGroup::split(int64_t rank) {
  const std::scoped_lock lock(mutex_);
  TORCH_CHECK_VALUE(0 <= rank && rank < size(), "there is no rank ", rank, " among ", size());
  TORCH_CHECK(members_[rank], "rank ", rank, " was already split off");
  return std::move(members_[rank]);
}

}  // namespace opsmith::cuda
