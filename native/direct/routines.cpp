// The paths of numerics.h that call a routine inside libtorch.
#include <ATen/Parallel.h>
#include <ATen/ops/_log_softmax_cpu_dispatch.h>
#include <ATen/ops/_softmax_cpu_dispatch.h>
#include <ATen/ops/exp.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/log.h>
#include <ATen/ops/sqrt.h>
#include <ATen/ops/tanh.h>
#include <c10/util/ScopeExit.h>
#include <omp.h>

#include "direct/numerics.h"
#include "direct/trial.h"

template <class T>
using ArrayRoutine = void(int count, const T* input, T* output, long long mode);
template <class T>
using Gemm = void(const char* a_form, const char* b_form, const int* m, const int* n, const int* k,
                  const T* alpha, const T* a, const int* a_stride, const T* b, const int* b_stride,
                  const T* beta, T* c, const int* c_stride);

// MKL's, which are null where libtorch does not export them.
extern "C" {
[[gnu::weak, gnu::visibility("default")]] ArrayRoutine<float> vmsExp, vmsLn, vmsSqrt, vmsTanh;
[[gnu::weak, gnu::visibility("default")]] ArrayRoutine<double> vmdExp, vmdLn, vmdSqrt, vmdTanh;
[[gnu::weak, gnu::visibility("default")]] Gemm<float> sgemm_;
[[gnu::weak, gnu::visibility("default")]] Gemm<double> dgemm_;
}

namespace opsmith::direct {
namespace {

// High accuracy, denormal numbers kept, and errors ignored.
constexpr long long kMode = 0x2 | 0x140000 | 0x100;

template <class T>
auto for_type(auto single, auto twice) {
  return std::get<sizeof(T) == 8>(std::pair(single, twice));
}

template <auto aten>
at::Tensor each(const at::Tensor& self, ArrayRoutine<float>* single, ArrayRoutine<double>* twice) {
  at::Tensor result = with_real_type(self, [&]<class T>(T) {
    ArrayRoutine<T>* const routine = for_type<T>(single, twice);
    const auto run = [=](const at::Tensor& input) {
      auto [output, data] = allocate<T>(input.sizes());
      routine(input.numel(), elements<T>(input), data, kMode);
      return output.strides() == input.strides() ? std::move(output) : at::Tensor();
    };
    static const bool agrees = [&] {
      const at::Tensor input = trial_input<T>({kMaxElements - 1});
      return routine && same_bits(run(input), aten(input));
    }();
    return agrees ? run(self) : at::Tensor();
  });
  return result.defined() ? result : aten(self);
}

// `left @ right + bias`, or with `right.T`. BLAS is column-major, so it is given the transposes.
template <class T>
at::Tensor product(const at::Tensor& left, const at::Tensor& right, bool transposes,
                   const at::Tensor* bias) {
  const int rows = left.size(0), inner = left.size(1), columns = right.size(!transposes);
  const int right_stride = right.size(1);
  auto [result, data] = allocate<T>({rows, columns});
  for (int row = 0; bias && row < rows; ++row)
    std::copy_n(elements<T>(*bias), columns, data + row * columns);
  const T one = 1, beta = bias != nullptr;
  for_type<T>(sgemm_, dgemm_)(transposes ? "t" : "n", "n", &columns, &rows, &inner, &one,
                              elements<T>(right), &right_stride, elements<T>(left), &inner, &beta,
                              data, &columns);
  return std::move(result);
}

template <class T>
bool product_agrees() {
  static const bool agrees = [] {
    const at::Tensor x = trial_input<T>({5, 19}), w = trial_input<T>({19, 19});
    const at::Tensor b = trial_input<T>({19});
    return for_type<T>(sgemm_, dgemm_) && same_bits(product<T>(x, w, false, nullptr), x.mm(w)) &&
           same_bits(product<T>(x, w, true, &b), at::linear(x, w, b));
  }();
  return agrees;
}

bool has_full_precision() {
  const at::Float32Precision precision =
      at::globalContext().float32Precision(at::Float32Backend::MKLDNN, at::Float32Op::MATMUL);
  return precision == at::Float32Precision::NONE || precision == at::Float32Precision::IEEE;
}

at::Tensor small_product(const at::Tensor& left, const at::Tensor& right, bool transposes,
                         const at::Tensor* bias) {
  const auto is_like_left = [&](const at::Tensor& other, int64_t rank) {
    return other.dim() == rank && other.dtype() == left.dtype() && is_plain(other) &&
           other.is_contiguous();
  };
  if (left.dim() != 2 || !is_like_left(right, 2)) return {};
  const int64_t inner = right.size(transposes), columns = right.size(!transposes);
  // With a size of one, ATen may pass the same memory in another form.
  if (inner != left.size(1) || inner < 2 || columns < 2) return {};
  if (columns > kMaxElements || left.size(0) * columns > kMaxElements) return {};
  if (bias && !(is_like_left(*bias, 1) && bias->size(0) == columns)) return {};
  return with_real_type(left, [&]<class T>(T) {
    const bool applies = (sizeof(T) == 8 || has_full_precision()) && product_agrees<T>();
    return applies ? product<T>(left, right, transposes, bias) : at::Tensor();
  });
}

// ATen's kernel starts its threads for any number of rows, which costs more than these rows do.
at::Tensor normalised(const at::Tensor& self, int64_t dim, auto kernel) {
  if (self.dim() == 0 || (dim != -1 && dim != self.dim() - 1)) return {};
  return with_real_type(self, [&]<class T>(T) {
    at::Tensor result = allocate<T>(self.sizes()).first;
    const auto restore =
        c10::make_scope_exit([threads = at::get_num_threads()] { omp_set_num_threads(threads); });
    omp_set_num_threads(1);
    kernel(self, dim, false, result);
    return result;
  });
}

}  // namespace

#define OPSMITH_ARRAY_FUNCTION(name, Routine)                            \
  at::Tensor name(const at::Tensor& self) {                              \
    return each<at::_ops::name::call>(self, vms##Routine, vmd##Routine); \
  }                                                                      \
  void name##_outf(const at::Tensor& self, at::Tensor& out) { at::name##_outf(self, out); }
OPSMITH_ARRAY_FUNCTION(exp, Exp)
OPSMITH_ARRAY_FUNCTION(log, Ln)
OPSMITH_ARRAY_FUNCTION(sqrt, Sqrt)
OPSMITH_ARRAY_FUNCTION(tanh, Tanh)

at::Tensor matmul(const at::Tensor& self, const at::Tensor& other) {
  at::Tensor result = small_product(self, other, false, nullptr);
  return result.defined() ? result : self.matmul(other);
}

at::Tensor linear(const at::Tensor& self, const at::Tensor& weight,
                  const std::optional<at::Tensor>& bias) {
  at::Tensor result = small_product(self, weight, true, bias ? &*bias : nullptr);
  return result.defined() ? result : at::linear(self, weight, bias);
}

at::Tensor softmax(const at::Tensor& self, int64_t dim, std::optional<at::ScalarType> dtype) {
  at::Tensor result = dtype ? at::Tensor() : normalised(self, dim, at::cpu::_softmax_outf);
  return result.defined() ? result : self.softmax(dim, dtype);
}

at::Tensor log_softmax(const at::Tensor& self, int64_t dim, std::optional<at::ScalarType> dtype) {
  at::Tensor result = dtype ? at::Tensor() : normalised(self, dim, at::cpu::_log_softmax_outf);
  return result.defined() ? result : self.log_softmax(dim, dtype);
}

}  // namespace opsmith::direct
