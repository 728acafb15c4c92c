#pragma once

#include <memory>
#include <unordered_map>

#include "tape/backends/steps.h"

namespace opsmith::tape {

// Machine code. Its constants lie just before it.
using Code = std::shared_ptr<const char>;

// Collects functions of the type `Loop`, and the constants that they share.
class Loops {
 public:
  Loops(bool is_avx512, bool is_double)
      : assembler_(is_avx512, is_double), element_bytes_(is_double ? 8 : 4) {}

  int vector_bytes() const { return assembler_.vector_bytes(); }
  int element_bytes() const { return element_bytes_; }
  // How much of the frame the loops so far use.
  int frame_bytes() const { return frame_bytes_; }

  Location constant(uint64_t bits);
  // Returns where the loop starts. It spills into the frame from the offset `frame` on.
  int add(Steps steps, const std::vector<int32_t>& strides, int frame);
  // Null if there is no loop, or if the system gives no executable memory.
  Code finish() const;

 private:
  Assembler assembler_;
  int element_bytes_, frame_bytes_ = 0;
  std::unordered_map<uint64_t, int32_t> offsets_;
};

}  // namespace opsmith::tape
