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
  // [B, T], or null. A step with 0 leaves the state alone and gives zeros. The dither does not
  // count it: on CUDA, `taken` has the running sum of the mask, where there is a dither.
  const unsigned char* mask;
  const int* taken;
  void* state;  // [B, H, N, N]. The backward pass only reads it.
  void* y;
  Element input_type, logit_type, bias_type, state_type;  // Of r and its like, w, w0 and the state.
};

// Each has the type of what it is the gradient of.
struct Gradients {
  const void* y;
  void *r, *w, *k, *v, *a, *b;
  void* state;         // Comes in as the new state's gradient, and leaves as the old one's.
  long long interval;  // Steps from one checkpoint to the next, in the kernels that have those.
  long long checkpoints;
};

// The sizes of rwkv7/sweep.cuh, and what the backward sweeps hand to each other.
struct Tuned {
  static constexpr int kSize = 64, kChunkSteps = 8, kAnchorSteps = 256;

  float *u, *du, *gain;  // [B, T, H * N]. The last is k dk + b db.
  float* anchors;        // A state's worth for each head and each kAnchorSteps.
  float* dw0;            // [B, H, kChunkSteps, N], which are parts of w0's gradient.
};

}  // namespace opsmith::rwkv7
