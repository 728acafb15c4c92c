// What a program's methods take and give, read from its file. The same pass checks what the
// runtime's own verification does not: that each index is in range, and each needed field is there.
#pragma once

#include "et/flatbuffer.h"
#include "et/value.h"

namespace opsmith::et {

struct Slot {
  Tag tag;
  std::shared_ptr<TensorLayout> layout;
  bool is_constant = false;
};

// A tensor in the second planned buffer, which is where the exporter puts state that methods share.
struct StateTensor {
  uint64_t offset, bytes;
  bool has_first_value;
  std::string name;
};
inline constexpr size_t kStateBuffer = 1;

class Metadata {
 public:
  const std::vector<Slot>& slots(opsmith_executorch_role role) const {
    return role == OPSMITH_EXECUTORCH_ROLE_INPUT    ? inputs
           : role == OPSMITH_EXECUTORCH_ROLE_OUTPUT ? outputs
                                                    : attributes;
  }
  auto describe(opsmith_executorch_role role, int64_t index) const {
    const Slot& slot = item(slots(role), index, "value");
    return std::tuple(slot.tag, slot.layout);
  }
  const std::string& structure(opsmith_executorch_role role) const {
    if (role == OPSMITH_EXECUTORCH_ROLE_ATTRIBUTE) refuse("attributes have no structure");
    return role == OPSMITH_EXECUTORCH_ROLE_INPUT ? input_structure : output_structure;
  }

  std::string name, input_structure, output_structure;
  std::vector<Slot> inputs, outputs, attributes;
  std::vector<int64_t> planned_sizes;
  std::vector<std::string> backends, operators, external_keys;
  std::vector<StateTensor> state;
};

std::vector<std::shared_ptr<Metadata>> read_methods(const Buffer& file);

// A tensor's layout from its table, in a program or in named data.
TensorLayout read_layout(const Buffer& file, const Table& table, int element, int sizes,
                         int dim_order);

}  // namespace opsmith::et
