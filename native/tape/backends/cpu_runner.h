#pragma once

#include "tape/backends/fusion.h"
#include "tape/backends/row_fusion.h"
#include "tape/backends/whole_loop.h"
#include "tape/lazy.h"

namespace opsmith::tape {

// Chooses how the CPU evaluates a function, and keeps what each way needs.
class CpuRunner {
 public:
  explicit CpuRunner(const Function& function) : f_(function) {}

  // Evaluates the rows from `begin`, a multiple of `kRowsTogether`, to `end`, on this thread. The
  // batch's outputs are dense.
  void run(const Batch& batch, int64_t begin, int64_t end) const;
  const BlockPlan& block_plan() const;

  static constexpr int64_t kRowsTogether = 32;

 private:
  const Function& needed() const;
  const WholeLoop* whole_loop(const Batch& batch, bool is_avx512) const;
  void run_row(const Batch& batch, int64_t row) const;

  const Function& f_;
  Lazy<std::optional<Function>> values_only_;
  Lazy<RowPlan> row_plan_;
  Lazy<FusedRow> fused_row_;
  Lazy<BlockPlan> block_plan_;
  Lazy<WholeLoop> whole_;
  Lazy<FusedPlan> fused_;
};

}  // namespace opsmith::tape
