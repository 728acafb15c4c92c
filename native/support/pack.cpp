// A pack's side of the table. It is in libopsmith_support.a, and not in libopsmith.
#include "support/pack.h"

#include <opsmith/custom_kernels.h>
#include <opsmith/errors.h>

#include "support/table.h"

namespace opsmith {
namespace {

const support::Table& table() {
  static const void* const address = [] {
    void* found = nullptr;
    opsmith_error* const error = opsmith_support_table(support::kPack, OPSMITH_SUPPORT_VERSION,
                                                       OPSMITH_TORCH_VERSION, &found);
    // The error is read through the C ABI, which is all that a stale pack can trust.
    if (error) {
      const std::unique_ptr<opsmith_error, void (*)(opsmith_error*)> owner(error,
                                                                           opsmith_error_free);
      throw Failure(opsmith_error_kind(error), opsmith_error_message(error));
    }
    return found;
  }();
  return *static_cast<const support::Table*>(address);
}

}  // namespace

void support::require_current_build() { table(); }

void route_warnings() { table().route_warnings(); }

void native::require_cuda() { table().require_cuda(); }

std::vector<at::Tensor> native::attach_native_backward(std::string_view name, at::TensorList inputs,
                                                       at::TensorList outputs, bool keeps_outputs,
                                                       NativeBackward function) {
  return table().attach_native_backward(name, inputs, outputs, keeps_outputs, std::move(function));
}

void native::prepare_elementwise_out(at::Tensor& out, at::TensorList inputs) {
  table().prepare_elementwise_out(out, inputs);
}

bool kernels::takes_cuda_kernels(const at::Tensor& tensor) {
  return table().takes_cuda_kernels(tensor);
}

void kernels::launch_packed(const Source& source, const char* name, const at::Tensor& on,
                            const LaunchShape& shape, at::ArrayRef<void*> arguments) {
  table().launch_packed(source, name, on, shape, arguments);
}

opsmith_instruction_set simd::in_use() { return table().instruction_set(); }

std::atomic<bool> safety::may_be_on = true;

bool safety::enter(Space& space, unsigned traits, std::initializer_list<Item> items) {
  return table().enter(space, traits, items);
}

void safety::leave(Space& space) noexcept { table().leave(space); }

void safety::clear_slack(const at::Tensor& result) { table().clear_slack(result); }

void safety::clear_from(const at::Tensor& tensor, size_t first_byte) {
  table().clear_from(tensor, first_byte);
}

}  // namespace opsmith
