#pragma once

#include "abi/torch.h"

namespace samples {

struct Tally {
  explicit Tally(double start) : total(start) {}
  double add(const at::Tensor& x) { return total += x.sum().item<double>(); }

  double total;
};

void project(const at::Tensor& x, const at::Tensor& weight, const std::optional<at::Tensor>& bias,
             const at::Tensor& result);
void largest(const at::Tensor& x, const at::Tensor& weights, const at::Tensor& largest,
             const at::Tensor& index);
void largest_backward(const at::Tensor& x, const at::Tensor& weights, const at::Tensor& index,
                      const at::Tensor& grad_largest, const at::Tensor& grad_x);
at::Tensor count_positive(const at::Tensor& x);
int64_t instruction_set();

}  // namespace samples
