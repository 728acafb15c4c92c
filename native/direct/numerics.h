// Ops whose bits depend on how they are computed. For small plain tensors, each calls the routine
// that ATen would reach, or adds in ATen's order. Otherwise it calls the ATen op of the same name.
#pragma once

#include "abi/torch.h"

namespace opsmith::direct {

// The registry derives the in-place and `out` variants' calls from the name.
#define OPSMITH_ARRAY_FUNCTION(name)                         \
  at::Tensor name(const at::Tensor& self);                   \
  void name##_outf(const at::Tensor& self, at::Tensor& out); \
  inline void name##_(at::Tensor& self) { self.name##_(); }
OPSMITH_ARRAY_FUNCTION(exp)
OPSMITH_ARRAY_FUNCTION(log)
OPSMITH_ARRAY_FUNCTION(sqrt)
OPSMITH_ARRAY_FUNCTION(tanh)
#undef OPSMITH_ARRAY_FUNCTION

at::Tensor matmul(const at::Tensor& self, const at::Tensor& other);
at::Tensor linear(const at::Tensor& self, const at::Tensor& weight,
                  const std::optional<at::Tensor>& bias);
at::Tensor softmax(const at::Tensor& self, int64_t dim, std::optional<at::ScalarType> dtype);
at::Tensor log_softmax(const at::Tensor& self, int64_t dim, std::optional<at::ScalarType> dtype);

using Dims = std::optional<at::IntArrayRef>;
at::Tensor sum(const at::Tensor& self, std::optional<at::ScalarType> dtype);
at::Tensor sum(const at::Tensor& self, Dims dim, bool keepdim, std::optional<at::ScalarType> dtype);
at::Tensor mean(const at::Tensor& self, std::optional<at::ScalarType> dtype);
at::Tensor mean(const at::Tensor& self, Dims dim, bool keepdim,
                std::optional<at::ScalarType> dtype);
at::Tensor argmax(const at::Tensor& self, std::optional<int64_t> dim, bool keepdim);
at::Tensor argmin(const at::Tensor& self, std::optional<int64_t> dim, bool keepdim);

}  // namespace opsmith::direct
