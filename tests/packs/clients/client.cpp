#include <iostream>
#include <sampler.hpp>

int main() {
  const opsmith::Tensor x = opsmith::tensor({1.f, 2.f, 3.f, 4.f}, {2, 2});
  std::cout << sampler::end(x, sampler::Side::First, {0}) << '\n' << sampler::end(x) << '\n';
  std::cout << sampler::Tally::create().add(x) << '\n';
  const auto [text, side, device, number] = sampler::match(x);
  if (side == sampler::Side::Last && device == x.device()) std::cout << text << number.real << '\n';
  try {
    sampler::project(x, x[0]);
  } catch (const opsmith::Error& error) {
    std::cout << error.what() << '\n';
  }
}
