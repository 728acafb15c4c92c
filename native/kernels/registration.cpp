#include "kernels/registration.h"

#include "abi/watcher.h"
#include "kernels/functions.h"

namespace opsmith::registration {
namespace {

// Whether a tracer's tensor, which has no memory, may be among the arguments.
bool is_traced(c10::DispatchKeySet keys) {
  return keys.has_any(
      c10::DispatchKeySet({c10::DispatchKey::Python, c10::DispatchKey::Functionalize}));
}

struct Runner : c10::OperatorKernel {
  Runner(Boxed run, bool is_opaque, bool hides_from_tracers)
      : run(run), is_opaque(is_opaque), hides_from_tracers(hides_from_tracers) {}

  void operator()(const c10::OperatorHandle& op, c10::DispatchKeySet keys,
                  torch::jit::Stack* stack) {
    if (is_opaque) recording::forbid_opaque(op.operator_name().name.c_str());
    if (!hides_from_tracers || !is_traced(keys)) return run(*stack);
    const at::AutoDispatchBelowAutograd below_autograd;
    op.redispatchBoxed(keys & c10::after_autograd_keyset, stack);
  }

  Boxed run;
  bool is_opaque, hides_from_tracers;
};

}  // namespace

c10::OperatorName split_name(const std::string& name) {
  const size_t dot = name.find('.');
  return {name.substr(0, dot), dot == name.npos ? "" : name.substr(dot + 1)};
}

torch::Library& declare(const std::string& name, const char* schema, bool is_compliant) {
  TORCH_CHECK(!c10::Dispatcher::singleton().findSchema(split_name(name)), "another extension has ",
              "already registered ", name);
  const std::string space = name.substr(0, name.find(':'));
  // Never destroyed, since that would remove the op.
  static auto* volatile libraries = new std::list<torch::Library>;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  auto& library =
      libraries->emplace_back(torch::Library::FRAGMENT, space, std::nullopt, __FILE__, __LINE__);
  const std::vector<at::Tag> tags(is_compliant, at::Tag::pt2_compliant_tag);
  library.def((name + schema).c_str(), tags);
  return library;
}

void define_function(const char* name, const char* schema, bool is_opaque, Boxed run) {
  torch::Library& library = declare(name, schema, !is_opaque);
  const auto implement = [&](c10::DispatchKey key) {
    auto runner = std::make_unique<Runner>(run, is_opaque, key == c10::DispatchKey::Autograd);
    library.impl(name, key, torch::CppFunction::makeFromBoxedFunctor(std::move(runner)));
  };
  if (!is_opaque) return implement(c10::DispatchKey::CompositeImplicitAutograd);
  implement(c10::DispatchKey::CPU);
  implement(c10::DispatchKey::CUDA);
  implement(c10::DispatchKey::Autograd);
}

}  // namespace opsmith::registration
