// What <opsmith.hpp> has besides the ops. Its arguments are an ExecuTorch program and a free port.
#include <cmath>
#include <complex>
#include <iostream>
#include <memory>
#include <opsmith.hpp>
#include <sstream>

using namespace opsmith;
using Floats = std::vector<float>;
using Sizes = std::vector<std::int64_t>;
using Tensors = std::vector<Tensor>;

#define CHECK(...) \
  ((__VA_ARGS__) ? void() : (std::cerr << __LINE__ << ": " #__VA_ARGS__ "\n", std::exit(1)))

Floats floats(const Tensor& tensor) { return tensor.to_vector<float>(); }

template <class Call>
bool fails(ErrorKind kind, const char* text, Call call) try {
  return call(), false;
} catch (const Error& error) {
  return error.kind() == kind && std::string(error.what()).find(text) != std::string::npos;
}

void arrays_and_printing() {
  const Tensor x = tensor({1, 2, 3, 4, 5, 6}, {2, -1});
  CHECK(x.dtype() == DType::Int32 && x.sizes() == Sizes{2, 3} && x.device() == DeviceType::Cpu);
  CHECK(floats(x.t()) == Floats{1, 4, 2, 5, 3, 6});
  CHECK((x > 4).flatten()[Slice(3)].to_vector<bool>() == std::vector<bool>{false, true, true});
  const std::vector<std::complex<double>> z = {{1, 2}};
  CHECK((tensor(z) * z[0]).item().to<std::complex<double>>() == z[0] * z[0]);
  std::ostringstream text;
  text << tensor(Floats{0.5}) << Tensor();
  CHECK(text.str() == "tensor([0.5000])None");
  CHECK(fails(ErrorKind::Runtime, "shape '[3]'", [] { tensor({1, 2}, 3); }));
  CHECK(fails(ErrorKind::Value, "'self' is NULL", [] { Tensor().exp(); }));
  CHECK(fails(ErrorKind::Value, "zero byte", [&] { x.gelu(std::string("none\0!", 6)); }));
}

void indexing_operators_and_defaults() {
  const Tensor x = arange(6.0).view({2, 3}), alias = x;
  CHECK(floats(x[1]) == Floats{3, 4, 5} && floats(x[{Slice(), -1}]) == Floats{2, 5});
  CHECK(x[{Axis::Rest, Axis::New}].sizes() == Sizes{2, 3, 1} && floats(x[x > 3]) == Floats{4, 5});
  CHECK(fails(ErrorKind::Index, "out of bounds", [&] { x[2]; }));
  x.set_item({0, Slice(0, 3, 2)}, 9);
  x[1] += 1;
  CHECK(floats(alias) == Floats{9, 1, 9, 4, 5, 6});
  const Tensor y = tensor({1.f, 4.f});
  CHECK(floats(1 - y * y / 2 + -y) == Floats{-0.5, -11} && floats(2 / y) == Floats{2, 0.5});
  CHECK(floats(x.sum(1)) == Floats{19, 15} && x.sum({0, 1}, true).dim() == 2 && x.sum().dim() == 0);
  CHECK(x.std(1).dim() == 1 && x.std(false).dim() == 0 && x.count_nonzero(0).dim() == 1);
  const auto [values, indices] = x.max(1);
  CHECK(floats(values) == Floats{9, 6} && floats(indices) == Floats{0, 2});
  const Tensor image = ones({1, 1, 5, 5}), kernel = ones({1, 1, 3, 3});
  CHECK(conv2d(image, kernel).size(3) == 3 && conv2d(image, kernel, {}, 2).size(3) == 2);
  CHECK(conv2d(image, kernel, {}, 1, "same").size(3) == 5 &&
        image.adaptive_avg_pool2d(2).numel() == 4);
  CHECK(zeros(2, DType::Float64, {}, DeviceType::Meta).is_meta());
}

void autograd() {
  const Tensor x = tensor({1.f, 2.f}).requires_grad_();
  const auto token = std::make_shared<int>();
  const auto cube = [&](const Tensor& input) {
    const auto forward = [&](Context& context) {
      return context.saved = {input}, Tensors{input.pow(3)};
    };
    const auto backward = [token](const Tensors& saved, const Tensors& grads) {
      return Tensors{3 * saved[0].square() * grads[0]};
    };
    return differentiable("Cube", input, forward, backward)[0];
  };
  const Hook hook = x.add_hook([](const Tensor& grad) { return grad * 2; });
  cube(x).sum().backward();
  CHECK(floats(x.grad()) == Floats{6, 24} && token.use_count() == 1);
  hook.remove();
  const Tensors grads = grad(cube(x).sum(), {x, ones(1).requires_grad_()}, {}, {}, true, true);
  CHECK(floats(grad(grads[0].sum(), x)[0]) == Floats{6, 12} && !grads[1].defined());

  x.add_hook([](const Tensor&) { throw 42; });
  try {
    x.sum().backward(), CHECK(false);
  } catch (int thrown) {
    CHECK(thrown == 42);
  }
  const auto none = [](const Tensors&, const Tensors&) { return Tensors(); };
  const Tensor y = differentiable("None", x, [&](Context&) { return Tensors{x + 1}; }, none)[0];
  CHECK(fails(ErrorKind::Value, "0 gradients for 1", [&] { y.sum().backward(); }));

  CHECK((NoGrad(), !(x * 2).requires_grad()) && (InferenceMode(), ones(1).is_inference()));
  CHECK((Autocast(DeviceType::Cpu, DType::Bfloat16), eye(2).mm(eye(2)).dtype() == DType::Bfloat16));
  CHECK((x * 2).requires_grad() && eye(2).mm(eye(2)).dtype() == DType::Float32);
}

void plans_and_the_tape() {
  const Tensor x = ones(2), scale = tensor({2.f, 3.f});
  const Plan plan = record(x, [&] { return Tensors{x * scale + 1}; });
  CHECK(floats(plan.run(full(2, 5.0))[0]) == Floats{11, 16});

  const auto builder = TapeBuilder::create(DType::Float32, 2);
  const Tape tape = builder.finish(builder.apply(Opcode::Mul, {0, 1}), true);
  CHECK(floats(std::get<1>(tape.gradient(scale))) == Floats{3, 2});
}

void devices_and_groups(int port) {
  if (cuda_device_count() == 0)
    CHECK(fails(ErrorKind::Runtime, "CUDA", [] { Stream::create(-1, 0); }));
  const auto group = ProcessGroup::create(Backend::Gloo, "127.0.0.1", port, 0, 1, 60, false);
  const Tensor gathered = zeros(2);
  group.all_gather(gathered, tensor({1.f, 2.f})).wait();
  CHECK(floats(gathered) == Floats{1, 2});
}

void run_executorch(const char* path) {
  namespace et = executorch;
  const auto method = et::Method::load(et::Program::load(et::Source::from_file(path)), "forward");
  const et::Value outputs = method.run(et::tensor(Floats(8, 1), {2, 4}));
  for (const float each : et::to_vector<float>(outputs.item(0))) std::cout << each << '\n';
  CHECK(fails(ErrorKind::Type, "float32", [&] { et::to_vector<double>(outputs.item(0)); }));
  CHECK(fails(ErrorKind::Value, "cannot have the shape", [] { et::tensor(Floats(7), {2, 4}); }));
}

int main(int, char** arguments) {
  arrays_and_printing(), indexing_operators_and_defaults(), autograd(), plans_and_the_tape();
  run_executorch(arguments[1]), devices_and_groups(std::atoi(arguments[2]));
}
