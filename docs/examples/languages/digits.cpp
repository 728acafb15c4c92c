// Loads weights, trains them on the digits, saves them, and runs a plan that scores them.
// It runs in the folder that prepare.py filled.
#include <cstdio>
#include <opsmith.hpp>

using opsmith::Tensor;

int main() try {
  const std::vector<const char*> names = {"0.weight", "0.bias", "2.weight", "2.bias"};
  const auto file = opsmith::Weights::open("start.safetensors");
  const Tensor images = file.get("images"), labels = file.get("labels");
  std::vector<Tensor> w;
  for (const char* name : names) w.push_back(file.get(name).requires_grad_());
  const auto adam = opsmith::Optimizer::adam(w, 5e-3);

  for (int epoch = 1; epoch <= 5; ++epoch) {
    double total = 0;
    for (std::int64_t start = 0; start < images.size(0); start += 32) {
      const opsmith::Slice rows(start, start + 32);
      const Tensor scores = images[rows].linear(w[0], w[1]).relu().linear(w[2], w[3]);
      const Tensor loss = scores.cross_entropy(labels[rows]);
      adam.zero_grad();
      loss.backward();
      adam.step();
      total += loss.item().to<double>();
    }
    std::printf("epoch %d loss %.4f\n", epoch, total);
  }
  opsmith::weights_save("trained.safetensors", names, w);

  const auto accuracy = opsmith::Plan::load("accuracy.plan");
  const Tensor score = accuracy.run({w[0], w[1], w[2], w[3], images, labels})[0];
  std::printf("accuracy %.4f\n", score.item().to<double>());
} catch (const opsmith::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
