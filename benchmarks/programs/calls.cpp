// The calls of calls.c.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <opsmith.hpp>

template <class Call>
void time(const char* name, Call call) {
  using Clock = std::chrono::steady_clock;
  double best = 1;
  for (int round = 0; round < 100; ++round) {
    const auto start = Clock::now();
    for (int i = 0; i < 800; ++i) call();
    best = std::min(best, std::chrono::duration<double>(Clock::now() - start).count() / 800);
  }
  std::printf("%s %g\n", name, best);
}

int main() {
  const auto a = opsmith::randn({8, 8}), b = opsmith::randn({8, 8}), sum = opsmith::randn({8, 8});
  time("add", [&] { a + b; });
  time("relu", [&] { a.relu(); });
  time("add_", [&] { sum += b; });
  time("exp", [&] { a.exp(); });
}
