// One program for <opsmith.hpp> and for <torch/torch.h>. Only the optimiser is spelt differently.
#ifdef LIBTORCH
#include <torch/torch.h>
#else
#include <opsmith.hpp>
namespace torch = opsmith;
#endif

#include <cstdio>

int main() {
  const torch::Tensor x = torch::randn({64, 2}), target = x.prod(1, true);
  std::vector<torch::Tensor> w = {torch::randn({16, 2}), torch::randn({16}), torch::randn({1, 16}),
                                  torch::randn({1})};
  for (torch::Tensor& each : w) each.requires_grad_();
#ifdef LIBTORCH
  torch::optim::Adam adam(w, 0.05);
#else
  const auto adam = torch::Optimizer::adam(w, 0.05);
#endif
  for (int step = 0; step < 300; ++step) {
    const torch::Tensor hidden = torch::linear(x, w[0], w[1]).tanh();
    const torch::Tensor loss = (torch::linear(hidden, w[2], w[3]) - target).square().mean();
    adam.zero_grad();
    loss.backward();
    adam.step();
    if (step % 100 == 0) std::printf("%f\n", loss.item().to<double>());
  }
}
