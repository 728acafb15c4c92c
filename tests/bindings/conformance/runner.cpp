// Runs each case that the first file has tensors for, and saves what they give in the second.
#include <cmath>
#include <complex>
#include <cstdio>
#include <opsmith.hpp>

using namespace opsmith;

std::vector<Tensor> given, kept;

void keep(const Tensor& each) { kept.push_back(each); }
void keep(double number) { keep(tensor({number}, {})); }
void keep(DType dtype) { keep(double(int(dtype))); }
void keep(const std::vector<Tensor>& tensors) {
  kept.insert(kept.end(), tensors.begin(), tensors.end());
}
template <class... Items>
void keep(const std::tuple<Items...>& items) {
  std::apply([](const auto&... each) { (keep(each), ...); }, items);
}

#include "cases.h"

int main(int, char** arguments) {
  const Weights file = Weights::open(arguments[1]);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::size(cases); ++i) {
    const auto name = [&](std::size_t item) {
      return std::to_string(i) + "." + std::to_string(item);
    };
    if (!file.contains(std::to_string(i))) continue;
    for (given.clear(); file.contains(name(given.size()));)
      given.push_back(file.get(name(given.size())));
    manual_seed(7);
    try {
      cases[i]();
    } catch (const Error& error) {
      std::printf("%zu %d\n", i, int(error.kind()));
    }
    for (std::size_t item = 0; names.size() < kept.size(); ++item) names.push_back(name(item));
  }
  weights_save(arguments[2], names, kept);
}
