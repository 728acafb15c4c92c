// The floating-point dtypes for CUDA kernels, which NVRTC compiles without any header. The 16-bit
// ones only store: they convert to and from float, rounding to the nearest even value.
#pragma once

typedef float float32;
typedef double float64;

struct float16 {
  float16() = default;
#ifdef __CUDA_ARCH__
  __device__ float16(float value) { asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value)); }
  __device__ operator float() const {
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
  }
  unsigned short bits;
#else
  float16(float value) : stored(value) {}
  operator float() const { return stored; }
  _Float16 stored;
#endif
};

struct bfloat16 {
  bfloat16() = default;
  __device__ bfloat16(float value) {
#if __CUDA_ARCH__ >= 800
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#else
    const unsigned wide = __float_as_uint(value);
    bits = value != value ? 0x7fc0 : (wide + 0x7fff + (wide >> 16 & 1)) >> 16;
#endif
  }
  __device__ operator float() const { return __uint_as_float(unsigned(bits) << 16); }
  unsigned short bits;
};
