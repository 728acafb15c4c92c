#include "runtime/switches.h"

#include "abi/refusal.h"

namespace opsmith::native {
namespace {

using at::Context;

struct Switch {
  std::string_view name;
  bool (*get)(const Context&);
  void (*set)(Context&, bool);
};

#define OPSMITH_SWITCH(name, getter, setter) \
  {name, [](const Context& c) -> bool { return c.getter; }, [](Context& c, bool on) { c.setter; }}

constexpr auto kReduced = at::CuBLASReductionOption::AllowReducedPrecisionWithSplitK;
constexpr Switch kSwitches[] = {
    OPSMITH_SWITCH("deterministic.enabled", deterministicAlgorithms(),
                   setDeterministicAlgorithms(on, c.deterministicAlgorithmsWarnOnly())),
    OPSMITH_SWITCH("deterministic.warn_only", deterministicAlgorithmsWarnOnly(),
                   setDeterministicAlgorithms(c.deterministicAlgorithms(), on)),
    OPSMITH_SWITCH("deterministic.fill_uninitialized_memory",
                   deterministicFillUninitializedMemory(),
                   setDeterministicFillUninitializedMemory(on)),
    OPSMITH_SWITCH("cudnn.enabled", userEnabledCuDNN(), setUserEnabledCuDNN(on)),
    OPSMITH_SWITCH("cudnn.benchmark", benchmarkCuDNN(), setBenchmarkCuDNN(on)),
    OPSMITH_SWITCH("cudnn.deterministic", deterministicCuDNN(), setDeterministicCuDNN(on)),
    OPSMITH_SWITCH("cudnn.allow_tf32", allowTF32CuDNN(), setAllowTF32CuDNN(on)),
    OPSMITH_SWITCH("mkldnn.enabled", userEnabledMkldnn(), setUserEnabledMkldnn(on)),
    OPSMITH_SWITCH("mkldnn.deterministic", deterministicMkldnn(), setDeterministicMkldnn(on)),
    OPSMITH_SWITCH("cuda.matmul.allow_tf32", allowTF32CuBLAS(), setAllowTF32CuBLAS(on)),
    OPSMITH_SWITCH("cuda.matmul.allow_fp16_reduced_precision_reduction",
                   allowFP16ReductionCuBLAS() == kReduced, setAllowFP16ReductionCuBLAS(on)),
    OPSMITH_SWITCH("cuda.matmul.allow_bf16_reduced_precision_reduction",
                   allowBF16ReductionCuBLAS() == kReduced, setAllowBF16ReductionCuBLAS(on)),
    OPSMITH_SWITCH("cuda.flash_sdp", userEnabledFlashSDP(), setSDPUseFlash(on)),
    OPSMITH_SWITCH("cuda.mem_efficient_sdp", userEnabledMemEfficientSDP(),
                   setSDPUseMemEfficient(on)),
    OPSMITH_SWITCH("cuda.math_sdp", userEnabledMathSDP(), setSDPUseMath(on)),
    OPSMITH_SWITCH("cuda.cudnn_sdp", userEnabledCuDNNSDP(), setSDPUseCuDNN(on)),
};

constexpr std::array<std::string_view, 3> kPrecisions{"highest", "high", "medium"};

const Switch& named(std::string_view name) {
  for (const Switch& each : kSwitches) {
    if (each.name == name) return each;
  }
  std::string known;
  for (const Switch& each : kSwitches) known.append(known.empty() ? "" : ", ").append(each.name);
  refuse("there is no switch called '", name, "'. They are ", known);
}

}  // namespace

bool get_switch(std::string_view name) { return named(name).get(at::globalContext()); }

void set_switch(std::string_view name, bool enabled) {
  named(name).set(at::globalContext(), enabled);
}

std::string get_matmul_precision() {
  return std::string(kPrecisions.at(size_t(at::globalContext().float32MatmulPrecision())));
}

void set_matmul_precision(std::string_view precision) {
  if (std::ranges::find(kPrecisions, precision) == kPrecisions.end())
    refuse("precision must be 'highest', 'high' or 'medium', not '", precision, "'");
  at::globalContext().setFloat32MatmulPrecision(std::string(precision));
}

}  // namespace opsmith::native
