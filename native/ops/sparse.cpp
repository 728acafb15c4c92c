#include "ops/sparse.h"

#include <ATen/ops/_sparse_coo_tensor_unsafe.h>
#include <ATen/ops/_validate_sparse_coo_tensor_args.h>
#include <ATen/ops/_validate_sparse_csr_tensor_args.h>
#include <ATen/ops/sparse_coo_tensor.h>
#include <ATen/ops/sparse_csr_tensor.h>

#include "abi/callbacks.h"
#include "memory/bytes.h"

namespace opsmith::native {
namespace {

at::Tensor own_indices(const at::Tensor& given, const at::Tensor& values, at::ScalarType dtype) {
  TORCH_CHECK_TYPE(at::isIntegralType(given.scalar_type(), false) || given.numel() == 0,
                   "indices must be integers, not ", given.scalar_type());
  return resolved(given).detach().to(values.device(), dtype, false, /*copy=*/true,
                                     at::MemoryFormat::Contiguous);
}

// Kernels number the elements as a dense tensor's.
void check_size(at::IntArrayRef size) {
  double count = 1;
  for (const int64_t length : size) count *= std::max<int64_t>(length, 1);
  TORCH_CHECK_VALUE(count < 0x1p62 && std::ranges::none_of(
                                          size, [](int64_t n) { return n < 0; }),
                    "a sparse tensor cannot have the shape ", size);
}

}  // namespace

at::Tensor sparse_values(const at::Tensor& values) {
  return safety::is_inside() ? values.clone() : values.view_as(values);
}

at::Tensor sparse_coo(const at::Tensor& indices, const at::Tensor& values, OptionalSizes size,
                      std::optional<bool> is_coalesced) {
  const at::Tensor own = own_indices(indices, values, at::kLong);
  const at::Tensor numbers = sparse_values(resolved(values));
  TORCH_CHECK(own.dim() == 2 && numbers.dim() > 0 && own.size(1) == numbers.size(0),
              "indices must be a matrix with a column for each value, but they are ", own.sizes(),
              " and the values ", numbers.sizes());
  const at::DimVector sizes(
      size
          ? at::DimVector(*size)
          : at::DimVector(at::sparse_coo_tensor(own, numbers, numbers.options().layout(at::kSparse))
                              .sizes()));
  check_size(sizes);
  at::_validate_sparse_coo_tensor_args(own, numbers, sizes, is_coalesced, false);
  return at::_sparse_coo_tensor_unsafe(own, numbers, sizes, numbers.options().layout(at::kSparse),
                                       is_coalesced);
}

at::Tensor sparse_csr(const at::Tensor& crow_indices, const at::Tensor& col_indices,
                      const at::Tensor& values, OptionalSizes size) {
  const at::ScalarType dtype = crow_indices.scalar_type() == at::kInt ? at::kInt : at::kLong;
  const at::Tensor starts = own_indices(crow_indices, values, dtype);
  const at::Tensor columns = own_indices(col_indices, values, dtype);
  const at::Tensor numbers = sparse_values(resolved(values).contiguous());
  TORCH_CHECK(starts.dim() > 0 && starts.dim() == columns.dim() && numbers.dim() >= starts.dim(),
              "crow_indices ", starts.sizes(), ", col_indices ", columns.sizes(), " and values ",
              numbers.sizes(), " must have the same batch dimensions, and at least one more");
  at::DimVector sizes(size.value_or(starts.sizes()));
  if (!size) {
    sizes.back() -= 1;
    const int64_t last = columns.numel() ? columns.max().item<int64_t>() : -1;
    sizes.push_back(std::min(last, INT64_MAX - 1) + 1);
    sizes.append(numbers.sizes().begin() + starts.dim(), numbers.sizes().end());
  }
  check_size(sizes);
  at::_validate_sparse_csr_tensor_args(starts, columns, numbers, sizes, false);
  return at::sparse_csr_tensor(starts, columns, numbers, sizes,
                               numbers.options().layout(at::kSparseCsr));
}

}  // namespace opsmith::native
