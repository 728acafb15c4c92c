// Times each call through the C ABI, and the same call in C++ on libtorch. Each output line is a
// name, whether a direct path applies, and the two times in seconds.
#include <ATen/core/Tensor.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/randn.h>
#include <opsmith.h>

#include <chrono>
#include <cstdio>

namespace {

template <class Call>
double seconds_a_call(Call call) {
  constexpr int count = 1000;
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < count; ++i) call();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / count;
}

template <class C, class Cpp>
void race(const char* name, bool is_direct, C through_c, Cpp in_cpp) {
  double ours = 1, peer = 1;
  for (int round = 0; round < 300; ++round) {
    ours = std::min(ours, seconds_a_call([&] {
                      opsmith_tensor* result;
                      if (through_c(&result)) std::abort();
                      opsmith_tensor_free(result);
                    }));
    peer = std::min(peer, seconds_a_call(in_cpp));
  }
  std::printf("%s %d %g %g\n", name, is_direct, ours, peer);
}

// Both sides use the very same tensors.
const opsmith_tensor* handle(const at::Tensor& tensor) {
  return reinterpret_cast<const opsmith_tensor*>(tensor.unsafeGetTensorImpl());
}

}  // namespace

int main() {
  const at::Tensor a = at::randn({8, 8}), b = at::randn({8, 8}), row = at::randn({8});
  const opsmith_tensor *x = handle(a), *y = handle(b), *bias = handle(row);
  const opsmith_scalar one{OPSMITH_SCALAR_KIND_INT, 1, 0, 0};
  race("add", true, [&](auto out) { return opsmith_add(x, y, one, out); }, [&] { a.add(b); });
  race("relu", true, [&](auto out) { return opsmith_relu(x, out); }, [&] { a.relu(); });
  race("exp", false, [&](auto out) { return opsmith_exp(x, out); }, [&] { a.exp(); });
  race("sum", false, [&](auto out) { return opsmith_sum(x, nullptr, out); }, [&] { a.sum(); });
  race("matmul", false, [&](auto out) { return opsmith_matmul(x, y, out); }, [&] { a.matmul(b); });
  race(
      "softmax", false, [&](auto out) { return opsmith_softmax(x, 1, nullptr, out); },
      [&] { a.softmax(1); });
  race(
      "linear", false, [&](auto out) { return opsmith_linear(x, y, bias, out); },
      [&] { at::linear(a, b, row); });
}
