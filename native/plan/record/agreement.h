#pragma once

#include "plan/recording.h"

namespace opsmith::plan {

// How two recordings that began under the same conditions compare.
struct Agreement {
  // They part when a guard reads another value, which is nobody's fault.
  enum Verdict { same, parted, different, other_tensors };

  Verdict verdict = same;
  std::string difference = {};
};

Agreement compare(const Recording& earlier, const Recording& later);

}  // namespace opsmith::plan
