/* The best time of each small call, with its result's release. The other languages do the same. */
#define _POSIX_C_SOURCE 199309L
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { kRounds = 100, kCalls = 800, kScope = 16 };

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

/* The results of `group` calls are freed together, as those of one of Go's scopes are. */
#define TIME(name, group, has_result, call)                                                \
  do {                                                                                     \
    double best = 1;                                                                       \
    for (int round = 0; round < kRounds; ++round) {                                        \
      const double start = now();                                                          \
      for (int i = 0; i < kCalls; i += group) {                                            \
        opsmith_tensor* results[group];                                                    \
        for (opsmith_tensor** out = results; out < results + group; ++out)                 \
          if (call) abort();                                                               \
        for (int k = group; has_result && k > 0; --k) opsmith_tensor_free(results[k - 1]); \
      }                                                                                    \
      const double each = (now() - start) / kCalls;                                        \
      best = each < best ? each : best;                                                    \
    }                                                                                      \
    printf("%s %g\n", name, best);                                                         \
  } while (0)

#define BOTH(name, has_result, call) \
  TIME(name, 1, has_result, call);   \
  TIME(name " in a scope", kScope, has_result, call)

int main(void) {
  opsmith_tensor *a, *b, *sum, *leaf;
  opsmith_tensor** all[] = {&a, &b, &sum, &leaf};
  for (int i = 0; i < 4; ++i) {
    if (opsmith_randn_short((int64_t[]){8, 8}, 2, all[i])) abort();
  }
  if (opsmith_requires_grad_short_(leaf)) abort();
  BOTH("add", true, opsmith_add_short(a, b, out));
  BOTH("relu", true, opsmith_relu(a, out));
  BOTH("add_", false, opsmith_add_short_(sum, b));
  BOTH("exp", true, opsmith_exp(a, out));
  TIME("recorded", 1, true, opsmith_exp(leaf, out));
  return 0;
}
