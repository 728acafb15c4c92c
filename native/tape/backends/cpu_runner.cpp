#include "tape/backends/cpu_runner.h"

#include <algorithm>

#include "tape/backends/cpu.h"

namespace opsmith::tape {

const Function& CpuRunner::needed() const {
  const std::optional<Function>& fewer = values_only_.get([&] { return f_.without_grafts(); });
  return fewer ? *fewer : f_;
}

const BlockPlan& CpuRunner::block_plan() const {
  return block_plan_.get([&] { return BlockPlan(needed()); });
}

// Null if there is none for this function, or for the batch's strides.
const WholeLoop* CpuRunner::whole_loop(const Batch& batch, bool is_avx512) const {
  constexpr int64_t larger_than_cache = 16 << 20;
  if (f_.widths.size() + f_.outputs.size() > WholeLoop::kMostArrays) return nullptr;
  std::vector<Rows> arrays;
  for (const int64_t width : f_.widths) {
    const auto [data, row_stride, column_stride] = batch.arrays[arrays.size()];
    if ((width > 1 && column_stride != 1) || (row_stride != 0 && row_stride != width))
      return nullptr;
    arrays.push_back({row_stride == 0 ? Rows::repeated : Rows::dense, int(width)});
  }
  int64_t bytes = 0;
  for (const Ids& ids : f_.outputs) bytes += batch.rows * ids.size() * (f_.is_double ? 8 : 4);
  for (const Ids& ids : f_.outputs) {
    const bool is_aligned = reinterpret_cast<uintptr_t>(batch.arrays[arrays.size()].data) % 64 == 0;
    const bool streams = bytes >= larger_than_cache && is_aligned;
    arrays.push_back({streams ? Rows::streamed : Rows::dense, int(ids.size())});
  }
  int key = is_avx512;
  for (const Rows& rows : arrays) key = 2 * key + (rows.way != Rows::dense);
  const WholeLoop& loop =
      whole_.get([&] { return WholeLoop(block_plan(), arrays, is_avx512, f_.is_double); }, key);
  return loop ? &loop : nullptr;
}

void CpuRunner::run_row(const Batch& batch, int64_t row) const {
  const opsmith_instruction_set set = simd::in_use();
  const bool is_avx512 = set == OPSMITH_INSTRUCTION_SET_AVX512;
  const RowPlan& plan = row_plan_.get([&] { return RowPlan(needed(), is_avx512); }, is_avx512);
  RowProgram program{plan.segments.data(),       std::ssize(plan.segments),
                     plan.lists.data(),          plan.constants.data(),
                     std::ssize(plan.constants), plan.values,
                     f_.widths.data(),           std::ssize(f_.widths),
                     plan.patterns.data(),       nullptr};
  if (set != OPSMITH_INSTRUCTION_SET_PORTABLE) {
    const FusedRow& fused =
        fused_row_.get([&] { return FusedRow(plan, is_avx512, f_.is_double); }, is_avx512);
    if (fused.code) {
      program.segments = fused.segments.data(), program.length = fused.segments.size();
      program.values = fused.values, program.code = fused.code.get();
    }
  }
  simd::dispatch([&]<simd::Set chosen> { run_segments<chosen>(program, f_.is_double, batch, row); },
                 set);
}

void CpuRunner::run(const Batch& batch, int64_t begin, int64_t end) const {
  if (batch.rows <= 2) {
    for (int64_t row = begin; row < end; ++row) run_row(batch, row);
    return;
  }
  const opsmith_instruction_set set = simd::in_use();
  // Returns the first row that it has not done.
  const auto run_up_to = [&](const BlockProgram& program, int64_t stop) {
    return simd::dispatch(
        [&]<simd::Set chosen> {
          return run_blocks<chosen>(program, f_.is_double, batch, begin, stop);
        },
        set);
  };
  // Writing machine code takes about as long as interpreting this many rows.
  constexpr int64_t rows_to_fuse_for = 256;
  if (batch.rows < rows_to_fuse_for || set == OPSMITH_INSTRUCTION_SET_PORTABLE) {
    BlockProgram program = block_plan().program();
    const int64_t lines = ((end - begin) * (f_.is_double ? 8 : 4) + 63) / 64 | 1;
    program.slot_bytes = std::min<int64_t>(program.slot_bytes, 64 * lines);
    run_up_to(program, end);
    return;
  }
  const bool is_avx512 = set == OPSMITH_INSTRUCTION_SET_AVX512;
  const auto fused = [&](bool is_hopeful) {
    const auto fuse = [&] { return FusedPlan(block_plan(), is_avx512, f_.is_double, is_hopeful); };
    BlockProgram program = block_plan().program();
    fused_.get(fuse, 2 * is_avx512 + is_hopeful).apply_to(program);
    return program;
  };
  const WholeLoop* const whole = whole_loop(batch, is_avx512);
  const BlockProgram hopeful = whole ? BlockProgram{} : fused(true);
  // Where hope fails, this many rows go without it, so that little work is ever done twice.
  constexpr int64_t careful_rows = 2048;
  while (begin < end) {
    if (whole || hopeful.code)
      begin = whole ? whole->run(batch, begin, end) : run_up_to(hopeful, end);
    const int64_t stop = std::min(begin + careful_rows, end);
    if (begin < end)
      begin =
          run_up_to(stop - begin < rows_to_fuse_for ? block_plan().program() : fused(false), stop);
  }
}

}  // namespace opsmith::tape
