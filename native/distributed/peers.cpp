#include "distributed/peers.h"

#include <ATen/ops/empty.h>
#include <opsmith/types.h>

#include <cstring>
#include <map>

#include "abi/dtype_name.h"

namespace opsmith::distributed {
namespace {

// The number is that of the exchange in `agree_on`. Ranks with another count as foreign.
std::string key(const auto& name) { return c10::str("opsmith/1/", name); }

std::string spelt(const Request& request) {
  if (request.kind == Request::barrier) return "barrier";
  const std::string elements =
      c10::str(" of ", request.count, " ", name_of(at::ScalarType(request.dtype)));
  if (request.kind == Request::all_gather) return "all_gather" + elements;
  if (request.kind == Request::broadcast)
    return c10::str("broadcast", elements, " from rank ", request.argument);
  const std::map<int64_t, const char*> ops{{OPSMITH_REDUCE_OP_SUM, "SUM"},
                                           {OPSMITH_REDUCE_OP_PRODUCT, "PRODUCT"},
                                           {OPSMITH_REDUCE_OP_MAX, "MAX"},
                                           {OPSMITH_REDUCE_OP_MIN, "MIN"},
                                           {OPSMITH_REDUCE_OP_AVG, "AVG"}};
  return c10::str("all_reduce", elements, " with ", ops.at(request.argument));
}

}  // namespace

void Peers::announce() {
  const std::scoped_lock lock(mutex_);
  if (!has_announced_) store_->add(key(rank_), 1);  // Unlike `set`, it waits for an answer.
  has_announced_ = true;
}

bool Peers::are_all_opsmith() {
  const std::scoped_lock lock(mutex_);
  if (!are_all_opsmith_) {
    std::vector<std::string> keys;
    for (int rank = 0; rank < size_; ++rank) keys.push_back(key(rank));
    const std::vector<uint8_t> yes{'y'}, no{'n'};
    // The first to ask decides, since a back end that connects lazily lets a rank ask too soon.
    are_all_opsmith_ = store_->compareSet(key("all"), {}, store_->check(keys) ? yes : no) == yes;
  }
  return *are_all_opsmith_;
}

void Peers::agree_on(const Request& request, c10d::Backend& gloo) const {
  at::Tensor mine = at::empty({sizeof request}, at::kByte);
  at::Tensor all = at::empty({size_ * mine.numel()}, at::kByte);
  std::memcpy(mine.mutable_data_ptr(), &request, sizeof request);
  gloo._allgather_base(all, mine)->wait();
  const auto* const requests = static_cast<const Request*>(all.const_data_ptr());
  for (int rank = 1; rank < size_; ++rank) {
    TORCH_CHECK(requests[rank] == requests[0], "the ranks disagree: rank 0 called ",
                spelt(requests[0]), ", but rank ", rank, " called ", spelt(requests[rank]));
  }
}

}  // namespace opsmith::distributed
