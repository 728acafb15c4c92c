#include "tape/evaluator.h"

#include <ATen/EmptyTensor.h>
#include <ATen/Parallel.h>
#include <ATen/core/LegacyTypeDispatch.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <c10/core/CPUAllocator.h>
#include <c10/core/impl/VirtualGuardImpl.h>

#include "abi/watcher.h"
#include "autograd/function.h"
#include "kernels/launch.h"
#include "kernels/rules.h"
#include "memory/bytes.h"
#include "tape/backends/straight.h"
#include "tape/derivatives/derivatives.h"
#include "tape/pages.h"
#include "tape/recorded.h"

namespace opsmith::tape {
namespace {

struct ResultAllocator final : c10::Allocator {
  c10::DataPtr allocate(size_t bytes) override {
    if (bytes < 16 << 10) return c10::GetCPUAllocator()->allocate(bytes);
    Pages* const pages = new Pages(bytes);
    return {pages->data(), pages, [](void* held) { delete static_cast<Pages*>(held); }, at::kCPU};
  }
  void copy_data(void* to, const void* from, size_t bytes) const override {
    default_copy_data(to, from, bytes);
  }
};

at::Tensor new_result(int64_t rows, int64_t width, const at::Tensor& like) {
  if (!like.is_cpu()) return at::empty({rows, width}, like.options());
  static auto& allocator = *new ResultAllocator;
  return at::detail::empty_generic({rows, width}, &allocator,
                                   c10::DispatchKeySet(c10::DispatchKey::CPU), like.scalar_type(),
                                   std::nullopt);
}

Array array_of(const at::Tensor& tensor) {
  return {const_cast<void*>(tensor.const_data_ptr()), tensor.stride(0), tensor.stride(1)};
}

// On the CPU this shares the vector's memory, if the dtype stays.
template <class Item, class Allocator>
at::Tensor on_device(const std::vector<Item, Allocator>& items, at::Device device,
                     at::ScalarType dtype) {
  const at::ScalarType stored = std::is_same_v<Item, double> ? at::kDouble : at::kInt;
  const int64_t count = items.size() * sizeof(Item) / c10::elementSize(stored);
  return at::from_blob(const_cast<Item*>(items.data()), {count}, stored).to(device, dtype);
}

}  // namespace

Evaluator::Evaluator(Function function) : function_(std::move(function)) {
  TORCH_CHECK(function_.widths.size() + function_.outputs.size() <= kMostArrays,
              "autograd cannot differentiate a tape that many times");
}

// The loops trust all of this, and a backward pass brings tensors that no caller has checked.
void Evaluator::check(at::TensorList inputs) const {
  TORCH_CHECK(inputs.size() == function_.widths.size(), "this function of a tape takes ",
              function_.widths.size(), " tensors, not ", inputs.size());
  for (size_t i = 0; i < inputs.size(); ++i) {
    const at::Tensor& input = inputs[i];
    TORCH_CHECK(input.scalar_type() == dtype() && input.device() == inputs[0].device() &&
                    (input.is_cpu() || input.is_cuda()) &&
                    input.sizes() == at::IntArrayRef({inputs[0].size(0), function_.widths[i]}),
                "a tape needs rows of ", function_.widths[i], " ", kernels::name_of(dtype()),
                " numbers on one device, not ", input.toString(), input.sizes());
  }
}

const Evaluator::Uploaded& Evaluator::uploaded_to(at::Device device) const {
  const auto upload = [&] {
    const BlockPlan& plan = cpu_.block_plan();
    Uploaded copy{on_device(plan.instructions, device, at::kInt),
                  on_device(plan.lists, device, at::kInt),
                  on_device(plan.constants, device, dtype()), plan.program()};
    copy.program.instructions = static_cast<const Instruction*>(copy.instructions.const_data_ptr());
    copy.program.lists = copy.lists.const_data_ptr<int>();
    copy.program.constants = copy.constants.const_data_ptr();
    return copy;
  };
  return uploaded_.get(upload, device.is_cpu() ? -1 : device.index());
}

void Evaluator::run_on_cpu(const Batch& batch) const {
  // A thread takes whole vectors of rows, and enough of them to repay waking it. Each comes back
  // for more, since some cores are slower or busier than others.
  constexpr int64_t together = CpuRunner::kRowsTogether, operations_for_a_thread = 1 << 17;
  constexpr int64_t shares_for_a_thread = 16, long_share = 1024;
  const int64_t rows = batch.rows, threads = rows <= together ? 1 : at::get_num_threads();
  if (threads == 1) return cpu_.run(batch, 0, rows);
  const int64_t fewest =
      std::max({operations_for_a_thread / std::ssize(function_.nodes),
                std::min(long_share, rows / threads), rows / (threads * shares_for_a_thread)});
  const int64_t share = ((fewest - 1) / together + 1) * together;
  std::atomic<int64_t> next = 0;
  at::parallel_for(0, std::min(threads, (rows + share - 1) / share), 1, [&](int64_t, int64_t) {
    for (int64_t begin = 0; (begin = next.fetch_add(share)) < rows;)
      cpu_.run(batch, begin, std::min(begin + share, rows));
  });
}

void Evaluator::run_on_cuda(const Batch& batch, const at::Tensor& like) const {
  // Compiling takes a second or so, which a tape that is used once or twice never repays. A small
  // batch takes the interpreter as long as one of `least_rows`.
  constexpr int64_t rows_to_compile_for = 1 << 16, least_rows = 1 << 10;
  if (rows_interpreted_ < rows_to_compile_for) {
    rows_interpreted_ += std::max<int64_t>(batch.rows, least_rows);
    return interpret_on_cuda(batch, like);
  }
  const auto& source = straight_.get([&]() -> std::unique_ptr<kernels::Source> {
    // The driver keeps each one's code until the process ends.
    constexpr int most_compiled = 1024;
    static std::atomic<int64_t> compiled = 0;
    const std::optional<std::string> text = straight_line(function_, cpu_.block_plan());
    if (!text || compiled++ >= most_compiled) return nullptr;
    return std::make_unique<kernels::Source>(kernels::define_type("REAL", dtype()) + *text);
  });
  if (!source) return interpret_on_cuda(batch, like);
  int64_t dense = -1;
  for (size_t i = 0; i < function_.widths.size(); ++i) {
    const Array& input = batch.arrays[i];
    if (function_.widths[i] > 1 &&
        (input.column_stride != 1 || input.row_stride != function_.widths[i])) {
      dense &= ~(1 << i);
    }
  }
  const kernels::LaunchShape shape{.grid = {(batch.rows - 1) / kStraightThreads + 1, 1, 1},
                                   .block = {kStraightThreads, 1, 1}};
  kernels::launch(source->with(kernels::define("DENSE", dense)), "tape_straight", like, shape,
                  batch);
}

void Evaluator::interpret_on_cuda(const Batch& batch, const at::Tensor& like) const {
  const auto& [instructions, lists, constants, program] = uploaded_to(like.device());
  if (like.is_cuda()) {
    // The tape may be freed while this stream, which need not have uploaded it, still reads it.
    const c10::Stream stream = c10::impl::VirtualGuardImpl(at::kCUDA).getStream(like.device());
    for (const at::Tensor* part : {&instructions, &lists, &constants}) part->record_stream(stream);
  }
  constexpr int64_t most_scratch_bytes = 512 << 20, most_threads = 1 << 17;
  const int64_t affordable = most_scratch_bytes / ((program.slots + 1) * like.element_size());
  const int64_t threads = std::clamp<int64_t>(std::min(affordable, most_threads), 1, batch.rows);
  const int64_t block = std::min<int64_t>(threads, 128), grid = (threads + block - 1) / block;
  const at::Tensor scratch = at::empty({program.slots, grid * block}, like.options());
  static const auto& source = *new kernels::Source(
#include "tape/backends/blocks.cu.text"
  );
  kernels::launch(source.with(kernels::define_type("REAL", dtype())), "tape_blocks", like,
                  {.grid = {grid, 1, 1}, .block = {block, 1, 1}}, program, batch,
                  scratch.mutable_data_ptr());
}

std::vector<at::Tensor> Evaluator::evaluate(at::TensorList inputs) const {
  if (recording::watcher()) {
    const at::AutoDispatchBelowADInplaceOrView has_no_gradient;
    torch::jit::Stack stack{capsule_of(shared_from_this()), inputs};
    evaluation_op().callBoxed(stack);
    return stack[0].toTensorVector();
  }
  Batch batch{.arrays = {}, .rows = inputs[0].size(0)};
  std::vector<at::Tensor> readable, outputs;
  Array* array = batch.arrays;
  for (const at::Tensor& input : inputs) {
    *array++ = array_of(readable.emplace_back(native::resolved(input)));
  }
  for (const Ids& ids : function_.outputs) {
    *array++ = array_of(outputs.emplace_back(new_result(batch.rows, ids.size(), inputs[0])));
  }
  if (batch.rows > 0) {
    kernels::takes_cuda_kernels(inputs[0]) ? run_on_cuda(batch, inputs[0]) : run_on_cpu(batch);
  }
  return outputs;
}

std::vector<at::Tensor> Evaluator::operator()(at::TensorList inputs) const {
  check(inputs);
  std::vector<at::Tensor> outputs = evaluate(inputs);
  const auto needs_gradient = [](const at::Tensor& input) {
    return kernels::needs_gradient(input);
  };
  if (std::ranges::count_if(inputs, needs_gradient) == 0) return outputs;

  // The backward is an evaluator too, so it can be differentiated again.
  const auto backward = [self = shared_from_this()](const native::Pass& pass) {
    std::vector<at::Tensor> arguments = pass.inputs.vec();
    arguments.insert(arguments.end(), pass.grads.begin(), pass.grads.end());
    return (*derived(self->backward_, [&] { return vjp_of(self->function_); }))(arguments);
  };
  return native::attach_native_backward("TapeBackward", inputs, outputs, false, backward);
}

}  // namespace opsmith::tape
