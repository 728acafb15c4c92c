// What a rank can learn of the others. A PyTorch rank takes part in nothing but the collectives
// themselves, so only a job of opsmith's ranks alone can check that they agree.
#pragma once

#include <mutex>

#include "distributed/backends.h"

namespace opsmith::distributed {

// What every rank must ask of one collective.
struct Request {
  enum Kind : int64_t { barrier, all_reduce, broadcast, all_gather };

  Kind kind;
  int64_t argument = 0;  // The reduction, or the source.
  int64_t dtype = 0, count = 0;

  bool operator==(const Request&) const = default;
};

class Peers {
 public:
  Peers(StorePointer store, int rank, int size)
      : store_(std::move(store)), rank_(rank), size_(size) {}

  // Each rank does this before it connects a back end, so that all have by the time that one has.
  void announce();
  // It is asked once a back end is connected, and every rank gets the same answer.
  bool are_all_opsmith();
  // Fails on every rank if any two requests differ. Gloo would abort, or mix up the bytes.
  void agree_on(const Request& request, c10d::Backend& gloo) const;

 private:
  StorePointer store_;
  int rank_, size_;
  std::mutex mutex_;
  bool has_announced_ = false;
  std::optional<bool> are_all_opsmith_;
};

}  // namespace opsmith::distributed
