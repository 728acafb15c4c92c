// Ways to fill a parameter with its first values. spec/runtime/initialisers.yaml describes them.
#pragma once

#include "abi/torch.h"

namespace opsmith::init {

using Source = const std::optional<at::Generator>&;

double gain(std::string_view nonlinearity, std::optional<double> slope);

void constant(const at::Tensor& self, const at::Scalar& value);
void eye(const at::Tensor& self);
void uniform(const at::Tensor& self, double low, double high, Source generator);
void normal(const at::Tensor& self, double mean, double std, Source generator);
void trunc_normal(const at::Tensor& self, double mean, double std, double low, double high,
                  Source generator);
void dirac(const at::Tensor& self, int64_t groups);
void sparse(const at::Tensor& self, double sparsity, double std, Source generator);
void orthogonal(const at::Tensor& self, double gain, Source generator);

double xavier_std(const at::Tensor& self, double gain);
double kaiming_std(const at::Tensor& self, double slope, std::string_view mode,
                   std::string_view nonlinearity);
// Uniform values around zero that have this standard deviation.
void uniform_with_std(const at::Tensor& self, double std, Source generator);

}  // namespace opsmith::init
