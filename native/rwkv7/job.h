// One call of the recurrence, as the CPU and the CUDA kernels both receive it. NVRTC reads this
// too.
//
// For each sequence and head, with S the state and every other letter a vector of N values:
//   d = exp(-kDecayScale * sigmoid(w + w0)) + dither
//   S = S diag(d) + (S a) b' + v k'
//   y = S r
#pragma once

namespace opsmith::rwkv7 {

constexpr double kDecayScale = 0.6065306597126334;  // exp(-1/2)
// The dither is (kDitherStep * position) as a signed 32-bit number, times kDitherScale. It keeps a
// decay of less than half a float16 step from being rounded away on every call.
constexpr unsigned kDitherStep = 0x9E3779B9u;
constexpr double kDitherScale = 0x1p-41;

enum class Element : int { float16, bfloat16, float32, float64 };

struct Job {
  long long B, T, H, N;
  const void *r, *w, *k, *v, *a, *b;  // [B, T, H * N]
  const void* w0;                     // [H * N], or null.
  const int* elapsed;                 // [B], or null for no dither.
  void* state;                        // [B, H, N, N]. The backward pass only reads it.
  void* y;
  Element input_type, state_type;
};

// In a backward pass, everything has the type that the arithmetic is done in.
struct Gradients {
  const void* y;
  void *r, *w, *k, *v, *a, *b;
  void* state;         // Comes in as the new state's gradient, and leaves as the old one's.
  long long interval;  // Steps from one checkpoint to the next.
  long long checkpoints;
};

}  // namespace opsmith::rwkv7
