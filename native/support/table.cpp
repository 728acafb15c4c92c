#include "support/table.h"

#include "abi/refusal.h"

namespace opsmith::support {

const Table* table_for(std::string_view pack, int64_t version, std::string_view torch_version) {
  static constexpr Table table{
      route_warnings,
      native::require_cuda,
      native::attach_native_backward,
      native::prepare_elementwise_out,
      kernels::takes_cuda_kernels,
      kernels::launch_packed,
      simd::in_use,
      safety::enter,
      safety::leave,
      safety::clear_from,
      safety::clear_slack,
  };
  // A pack uses nothing that another build of the same release lacks.
  const auto release = [](std::string_view text) { return text.substr(0, text.find('+')); };
  if (release(torch_version) != release(OPSMITH_TORCH_VERSION)) {
    refuse<OPSMITH_ERROR_CODE_RUNTIME>(pack, " was built for torch ", torch_version,
                                       ", but opsmith has torch ", OPSMITH_TORCH_VERSION,
                                       ". You must rebuild ", pack, ".");
  }
  if (version != OPSMITH_SUPPORT_VERSION) {
    refuse<OPSMITH_ERROR_CODE_RUNTIME>(
        pack, " was built for version ", version,
        " of opsmith's support interface, but this opsmith has version ", OPSMITH_SUPPORT_VERSION,
        ". You must rebuild ", pack, ".");
  }
  return &table;
}

}  // namespace opsmith::support
