#include "safety/locks.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace opsmith::safety {
namespace {

constexpr int kBucketBits = 12;
// Past this many, the chains would be long, and everything is locked instead.
constexpr size_t kMostClaims = 1 << 16;

// The first claim of a chain. The lowest bit is set while a thread is in the chain.
using Bucket = std::atomic<uintptr_t>;
Bucket buckets[1 << kBucketBits];

Bucket& bucket_of(Key key) {
  return buckets[reinterpret_cast<uintptr_t>(key) * 0x9e3779b97f4a7c15 >> (64 - kBucketBits)];
}

class Chain {
 public:
  explicit Chain(Bucket& bucket) : bucket_(bucket) {
    uintptr_t word = bucket.load(std::memory_order_relaxed) & ~uintptr_t(1);
    for (int tries = 0; !bucket.compare_exchange_weak(word, word | 1); word &= ~uintptr_t(1)) {
      if (++tries > 64) std::this_thread::yield();
    }
    head_ = reinterpret_cast<Claim*>(word);
  }
  ~Chain() { bucket_.store(reinterpret_cast<uintptr_t>(head_), std::memory_order_release); }

  void add(Claim& claim) {
    claim.next = head_, claim.ends_chain = !head_;
    head_ = &claim;
  }

  void remove(Claim& claim) {
    Claim** link = &head_;
    while (*link != &claim) link = &(*link)->next;
    *link = claim.next;
  }

  bool has(auto matches) const {
    for (const Claim* each = head_; each; each = each->next) {
      if (matches(*each)) return true;
    }
    return false;
  }

 private:
  Bucket& bucket_;
  Claim* head_;
};

bool clash(const Claim& a, const Claim& b) {
  return a.key == b.key && (a.is_write || b.is_write) && a.owner != b.owner;
}

// Tells whether a call may have been waiting for it.
[[gnu::noinline]] bool leave_chain(Claim& claim) {
  Chain chain(bucket_of(claim.key));
  chain.remove(claim);
  return chain.has([&](const Claim& each) { return clash(each, claim); });
}

struct Queue {
  std::mutex mutex;
  std::condition_variable moved;
  uint64_t tickets = 0;
  std::vector<Locks*> alone;  // The calls that have everything, or wait for it.
};

// Never destroyed, since threads may still call while the process exits.
Queue& queue = *new Queue;
std::atomic<int> alone_count = 0, waiting_count = 0;

[[gnu::noinline]] void wake_the_queue() {
  const std::scoped_lock lock(queue.mutex);
  queue.moved.notify_all();
}

}  // namespace

[[gnu::noinline]] Claim& Locks::next_far_claim() {
  if (!far_) far_ = std::make_unique<std::deque<Claim>>();
  if (far_->size() == size_ - kNear) far_->emplace_back();
  return claim(size_);
}

bool Locks::take(Key key, bool is_write) {
  if (wants_everything_ || size_ == kMostClaims) [[unlikely]]
    return take_everything();
  Claim& made = size_ < kNear ? near_[size_] : next_far_claim();
  made = {key, this, nullptr, is_write, true};
  uintptr_t empty = 0;
  if (bucket_of(key).compare_exchange_strong(empty, reinterpret_cast<uintptr_t>(&made))) {
    ++size_, ++linked_;
  } else if (!join(made)) {
    return false;
  }
  // A call that wants everything waits for whoever had a lock before it asked.
  return linked_ > 1 || ticket_ || alone_count.load() == 0;
}

[[gnu::noinline]] bool Locks::join(Claim& made) {
  Chain chain(bucket_of(made.key));
  const auto covers = [&](const Claim& each) {
    return each.key == made.key && each.owner == this && each.is_write >= made.is_write;
  };
  if (chain.has(covers)) return true;
  ++size_;
  if (chain.has(
          [&](const Claim& each) { return clash(each, made) && each.owner->is_in_the_way(); }))
    return false;
  chain.add(made), ++linked_;
  return true;
}

bool Locks::take_everything() {
  wants_everything_ = true;
  return has_everything_;
}

bool Locks::is_in_the_way() {
  State found = lent;
  return !state_.compare_exchange_strong(found, passed) && found == held;
}

bool Locks::is_behind_another() {
  if (!queue.alone.empty() && queue.alone[0]->ticket_ < ticket_) return true;
  const auto is_ahead = [&](const Claim& each) {
    return each.owner->ticket_ < ticket_ && each.owner->is_in_the_way();
  };
  if (wants_everything_) {
    return std::ranges::any_of(buckets,
                               [&](Bucket& each) { return each && Chain(each).has(is_ahead); });
  }
  for (size_t i = 0; i < size_; ++i) {
    const auto blocks = [&](const Claim& each) { return clash(each, claim(i)) && is_ahead(each); };
    if (Chain(bucket_of(claim(i).key)).has(blocks)) return true;
  }
  return false;
}

void Locks::wait() {
  let_go();
  std::unique_lock lock(queue.mutex);
  ticket_ = ++queue.tickets;
  state_ = held;
  if (wants_everything_) {
    queue.alone.push_back(this), ++alone_count;
    has_everything_ = true, size_ = 0;
  }
  for (; linked_ < size_; ++linked_) Chain(bucket_of(claim(linked_).key)).add(claim(linked_));
  ++waiting_count;
  queue.moved.wait(lock, [&] { return !is_behind_another(); });
  --waiting_count;
}

void Locks::let_go() {
  if (has_everything_) [[unlikely]]
    return let_go_of_everything();
  if (linked_ == 0) return;
  bool is_awaited = false;
  for (uint32_t i = std::exchange(linked_, 0); i > 0; --i) {
    Claim& last = claim(i - 1);
    uintptr_t alone = reinterpret_cast<uintptr_t>(&last);
    if (!last.ends_chain || !bucket_of(last.key).compare_exchange_strong(alone, 0))
      is_awaited |= leave_chain(last);
  }
  if (is_awaited || alone_count.load() > 0) wake_the_queue();
}

[[gnu::noinline]] void Locks::let_go_of_everything() {
  const std::scoped_lock lock(queue.mutex);
  std::erase(queue.alone, this), --alone_count;
  has_everything_ = false;
  queue.moved.notify_all();
}

void Locks::lend() {
  if (has_everything_) {
    state_ = passed;
    return let_go();
  }
  state_ = lent;
  if (waiting_count.load() > 0) wake_the_queue();
}

bool Locks::reclaim() {
  State found = lent;
  return state_.compare_exchange_strong(found, held);
}

}  // namespace opsmith::safety
