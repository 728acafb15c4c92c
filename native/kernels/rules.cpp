#include "kernels/rules.h"

#include "memory/overlap.h"

namespace opsmith::kernels {
namespace {

bool may_overlap_itself(const at::Tensor& tensor) {
  if (tensor.is_contiguous()) return false;
  std::vector<std::pair<int64_t, int64_t>> dimensions;
  for (int64_t d = 0; d < tensor.dim(); ++d) {
    if (tensor.size(d) > 1) dimensions.emplace_back(tensor.stride(d), tensor.size(d));
  }
  std::sort(dimensions.begin(), dimensions.end());
  int64_t reach = 0;
  for (const auto& [stride, size] : dimensions) {
    if (stride <= reach) return true;
    reach += stride * (size - 1);
  }
  return false;
}

std::string spelt(c10::ArrayRef<Size> sizes) {
  std::string text;
  for (const Size& size : sizes) {
    text += c10::str(text.empty() ? "" : ", ", size ? c10::str(*size) : "...");
  }
  return "[" + text + "]";
}

}  // namespace

Sizes filled_in(c10::ArrayRef<Size> sizes, c10::SymIntArrayRef dimensions) {
  Sizes filled;
  for (const Size& size : sizes) {
    if (size) {
      filled.push_back(*size);
    } else {
      filled.append(dimensions.begin(), dimensions.end());
    }
  }
  return filled;
}

void Rules::same_device(const char* name, Given given, const char* other,
                        const at::Tensor& like) const {
  TORCH_CHECK_VALUE(!given || given->device() == like.device(), op_, ": ", name, " is on ",
                    given->device(), ", but ", other, " is on ", like.device());
}

void Rules::same_dtype(const char* name, Given given, const char* other,
                       const at::Tensor& like) const {
  TORCH_CHECK_TYPE(!given || given->dtype() == like.dtype(), op_, ": ", name, " is ",
                   name_of(given->scalar_type()), ", but ", other, " is ",
                   name_of(like.scalar_type()));
}

void Rules::same_shape(const char* name, Given given, const char* other,
                       const at::Tensor& like) const {
  TORCH_CHECK_VALUE(!given || given->sym_sizes() == like.sym_sizes(), op_, ": ", name,
                    " has the shape ", given->sym_sizes(), ", but ", other, " has ",
                    like.sym_sizes());
}

void Rules::dtype(const char* name, Given given,
                  std::initializer_list<at::ScalarType> allowed) const {
  if (!given || std::count(allowed.begin(), allowed.end(), given->scalar_type())) return;
  std::vector<std::string> names;
  for (const at::ScalarType dtype : allowed) names.push_back(name_of(dtype));
  TORCH_CHECK_TYPE(false, op_, ": ", name, " must be ", c10::Join(" or ", names), ", not ",
                   name_of(given->scalar_type()));
}

void Rules::shape(const char* name, Given given, c10::ArrayRef<Size> sizes,
                  const char* rule) const {
  if (!given) return;
  const c10::SymIntArrayRef actual = given->sym_sizes();
  const size_t gap = std::find(sizes.begin(), sizes.end(), any_dimensions) - sizes.begin();
  bool fits = gap < sizes.size() ? actual.size() + 1 >= sizes.size() : actual.size() == gap;
  for (size_t d = 0; fits && d < sizes.size(); ++d) {
    fits = d == gap || *sizes[d] == actual[d < gap ? d : actual.size() - (sizes.size() - d)];
  }
  TORCH_CHECK_VALUE(fits, op_, ": ", name, " must have the shape ", rule, " = ", spelt(sizes),
                    ", not ", actual);
}

void Rules::shape(const char* name, Given given, c10::ArrayRef<Size> sizes, const char* rule,
                  c10::SymIntArrayRef dimensions) const {
  const Sizes filled = filled_in(sizes, dimensions);
  shape(name, given, c10::SmallVector<Size, 8>(filled.begin(), filled.end()), rule);
}

c10::SymInt Rules::size(const char* name, const at::Tensor& given, int64_t dim,
                        const char* rule) const {
  TORCH_CHECK_VALUE(dim < given.dim() && dim >= -given.dim(), op_, ": ", name,
                    " must have the shape ", rule, ", not ", given.sym_sizes());
  return given.sym_size(dim);
}

void Rules::holds(bool condition, const char* text) const {
  TORCH_CHECK_VALUE(condition, op_, ": the arguments must satisfy ", text);
}

void Rules::apart(const char* name, const at::Tensor& written,
                  std::initializer_list<std::pair<const char*, Given>> others) const {
  TORCH_CHECK_VALUE(!may_overlap_itself(written), op_, ": ", name,
                    " is written to, but its elements overlap in memory");
  for (const auto& [other, given] : others) {
    TORCH_CHECK_VALUE(!given || !native::spans_meet(written, *given.tensor), op_, ": ", name,
                      " is written to, but overlaps ", other, " in memory");
  }
}

}  // namespace opsmith::kernels
