// Runs a block program on CUDA, a row to a thread. The launcher defines REAL.
#include "kernels/elements.cuh"
#include "tape/backends/program.h"

#define OPSMITH_FORMULA __device__ inline
#include "tape/formulas.h"

using namespace opsmith::tape;

// `scratch` has the slots of each thread. The batch goes through them a grid's worth at a time.
extern "C" __global__ void tape_blocks(BlockProgram program, Batch batch, REAL* scratch) {
  const long long threads = gridDim.x * (long long)blockDim.x;
  const long long thread = blockIdx.x * (long long)blockDim.x + threadIdx.x;
  REAL* const slots = scratch + thread;
  const auto read = [&](int operand) {
    return operand < 0 ? ((const REAL*)program.constants)[~operand] : slots[operand * threads];
  };
  for (long long row = thread; row < batch.rows; row += threads) {
    for (long long i = 0; i < program.length; ++i) {
      const Instruction next = program.instructions[i];
      switch (next.opcode) {
#define OPSMITH_CASE(name, code, operands)                                                        \
  case code:                                                                                      \
    slots[next.to * threads] = formula<code, REAL>(read(next.a), operands > 1 ? read(next.b) : 0, \
                                                   operands > 2 ? read(next.c) : 0);              \
    break;
        OPSMITH_FOR_EACH_OPERATION(OPSMITH_CASE)
        default:
          const Array array = batch.arrays[next.a];
          for (int k = 0; k < next.c; ++k) {
            REAL& slot = slots[program.lists[next.to + k] * threads];
            REAL& element =
                ((REAL*)array.data)[row * array.row_stride + (next.b + k) * array.column_stride];
            if (next.opcode == kLoad) {
              slot = element;
            } else {
              element = slot;
            }
          }
      }
    }
  }
}
