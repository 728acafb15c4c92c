// Reader-writer locks on addresses, with no state in the objects that they stand for.
//
// A call never waits while it holds a lock. When one is refused, it lets go of all, and queues for
// all at once, behind the calls that came earlier. So calls neither deadlock nor starve.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>

namespace opsmith::safety {

using Key = const void*;

class Locks;

struct Claim {
  Key key;
  Locks* owner;
  Claim* next;
  bool is_write;
  bool ends_chain;  // Claims join a chain at its head, so this stays true.
};

// The locks of one call.
class Locks {
 public:
  Locks() {}
  Locks(const Locks&) = delete;
  ~Locks() { let_go(); }

  // After either gives false, nothing may be used until `wait` has returned.
  bool take(Key key, bool is_write);
  bool take_everything();
  // Returns with all that was asked for. Other calls may have run meanwhile.
  void wait();
  void let_go();

  // While the locks are lent, other calls pass through them. `reclaim` is false if one did.
  void lend();
  bool reclaim();

  bool has_everything() const { return has_everything_; }
  size_t size() const { return size_; }
  Key key(size_t index) { return claim(index).key; }

 private:
  enum State : uint8_t { held, lent, passed };
  static constexpr size_t kNear = 8;

  Claim& claim(size_t index) { return index < kNear ? near_[index] : (*far_)[index - kNear]; }
  Claim& next_far_claim();
  void let_go_of_everything();
  bool join(Claim& claim);
  bool is_in_the_way();
  bool is_behind_another();

  std::array<Claim, kNear> near_;
  std::unique_ptr<std::deque<Claim>> far_;
  uint32_t size_ = 0, linked_ = 0;
  uint64_t ticket_ = 0;  // Its place in the queue. A call that never waited is ahead of all.
  std::atomic<State> state_ = held;
  bool wants_everything_ = false, has_everything_ = false;
};

}  // namespace opsmith::safety
