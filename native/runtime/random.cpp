#include "runtime/random.h"

#include <ATen/CPUGeneratorImpl.h>

#include <mutex>

#include "memory/bytes.h"

namespace opsmith::native {

at::Generator new_generator(at::Device device) {
  if (device.is_cpu()) return at::detail::createCPUGenerator();
  return at::globalContext()
      .getAcceleratorHooksInterface(device.type())
      .getNewGenerator(device.index());
}

void seed_generator(at::Generator& generator, int64_t seed) {
  const std::scoped_lock lock(generator.mutex());
  generator.set_current_seed(seed);
}

int64_t initial_seed(at::Generator generator) {
  const std::scoped_lock lock(generator.mutex());
  return static_cast<int64_t>(generator.current_seed());
}

at::Tensor generator_state(at::Generator generator) {
  const std::scoped_lock lock(generator.mutex());
  return generator.get_state();
}

void set_generator_state(at::Generator& generator, const at::Tensor& state) {
  const std::scoped_lock lock(generator.mutex());
  generator.set_state(native::resolved(state));
}

}  // namespace opsmith::native
