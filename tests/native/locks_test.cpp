// Threads take random sets of locks, as calls do, and check that nobody else is in their way.
#include "safety/locks.h"

#include <cstdio>
#include <cstdlib>
#include <random>
#include <thread>
#include <vector>

using opsmith::safety::Locks;

namespace {

constexpr int kKeys = 24, kThreads = 5, kCalls = 20000;

// A writer leaves a pair unequal for a moment.
struct Pair {
  volatile long first = 0, second = 0;
} pairs[kKeys];
std::atomic<long> writes = 0;

struct Need {
  int key;
  bool is_write;
};

void use(const std::vector<Need>& needs, bool yields) {
  for (const auto [key, is_write] : needs) {
    Pair& pair = pairs[key];
    const long seen = pair.first;
    if (is_write) pair.first = seen + 1;
    if (yields) std::this_thread::yield();
    if (pair.second != seen) std::puts("two calls had one lock"), std::exit(1);
    if (is_write) pair.second = seen + 1, writes.fetch_add(1, std::memory_order_relaxed);
  }
}

void call(std::mt19937& random, int depth) {
  std::vector<Need> needs(random() % 50 ? 1 + random() % 3 : 20);
  for (Need& each : needs) each = {int(random() % kKeys), random() % 3 == 0};
  const bool wants_everything = random() % 200 == 0;
  Locks locks;
  const auto has_all = [&] {
    if (wants_everything) return locks.take_everything();
    for (const auto [key, is_write] : needs) {
      if (!locks.take(&pairs[key], is_write)) return false;
    }
    return true;
  };
  while (!has_all()) locks.wait();
  use(needs, random() % 8 == 0);
  if (depth == 3 || random() % 10) return;
  locks.lend();
  call(random, depth + 1);
  if (!locks.reclaim()) locks.wait();
  use(needs, false);
}

}  // namespace

int main() {
  std::vector<std::thread> threads;
  for (int seed = 0; seed < kThreads; ++seed) {
    threads.emplace_back([seed] {
      std::mt19937 random(seed);
      for (int i = 0; i < kCalls; ++i) call(random, 0);
    });
  }
  for (std::thread& each : threads) each.join();
  long total = 0;
  for (const Pair& pair : pairs) total += pair.second;
  std::puts(total == writes && total > kCalls ? "ok" : "a write was lost");
}
