// The paths of numerics.h that reduce a whole tensor, or its last dimension.
#include "direct/numerics.h"
#include "direct/trial.h"

namespace opsmith::direct {
namespace {

// Adds `count` groups of kLanes numbers, lane by lane, in the order of ATen's cascade: the groups
// are dealt to four totals, each of which is set aside after 16 rounds. ATen's later levels start
// beyond kMaxElements.
template <int kLanes, class T>
std::array<T, kLanes> lane_totals(const T* data, int64_t count) {
  constexpr int kRound = 4 * kLanes;
  std::array<T, kLanes> totals{};
  const auto add_the_rest = [&] {
    for (int64_t left = count % 4; left > 0; --left, data += kLanes) {
      for (int lane = 0; lane < kLanes; ++lane) totals[lane] += data[lane];
    }
  };
  if (count < 4) return add_the_rest(), totals;
  std::array<T, kRound> recent{}, earlier{};
  for (int64_t round = 1; round <= count / 4; ++round, data += kRound) {
    for (int i = 0; i < kRound; ++i) recent[i] += data[i];
    for (int i = 0; round % 16 == 0 && i < kRound; ++i) earlier[i] += std::exchange(recent[i], 0);
  }
  for (int lane = 0; lane < kLanes; ++lane) totals[lane] = recent[lane] + earlier[lane];
  add_the_rest();
  for (int start = kLanes; start < kRound; start += kLanes) {
    for (int lane = 0; lane < kLanes; ++lane)
      totals[lane] += recent[start + lane] + earlier[start + lane];
  }
  return totals;
}

template <class T>
T total(const T* data, int64_t count) {
  constexpr int kLanes = 32 / sizeof(T);
  if (count < kLanes) return lane_totals<1>(data, count)[0];
  T result = 0;
  for (int64_t i = count - count % kLanes; i < count; ++i) result += data[i];
  for (const T lane : lane_totals<kLanes>(data, count / kLanes)) result += lane;
  return result;
}

// `reduce(row, width)` for each row, or for the whole tensor if there is no `dim`.
template <class T, class Reduce>
at::Tensor by_rows(const at::Tensor& self, std::optional<int64_t> dim, bool keepdim,
                   Reduce reduce) {
  if (dim && (self.dim() == 0 || (*dim != -1 && *dim != self.dim() - 1))) return {};
  at::DimVector sizes(self.sizes().slice(0, dim ? self.dim() - 1 : 0));
  if (keepdim) sizes.resize(self.dim(), 1);
  const int64_t width = dim ? self.size(-1) : self.numel();
  auto [result, data] = allocate<decltype(reduce(elements<T>(self), width))>(sizes);
  const T* const input = elements<T>(self);
  for (int64_t row = 0, rows = result.numel(); row < rows; ++row) {
    data[row] = reduce(input + row * width, width);
    // Which NaN comes out depends on the order of each addition's operands.
    if (data[row] != data[row]) return {};
  }
  return std::move(result);
}

template <class T>
bool total_agrees() {
  static const bool agrees = std::ranges::all_of(std::array{3, 7, 43, 337}, [](int64_t width) {
    const at::Tensor input = trial_input<T>({kMaxElements / width, width});
    return same_bits(by_rows<T>(input, 1, false, total<T>), input.sum(1));
  });
  return agrees;
}

at::Tensor summed(const at::Tensor& self, Dims dims, bool keepdim,
                  std::optional<at::ScalarType> dtype, bool averages) {
  if (dtype || (dims && dims->size() != 1)) return {};
  std::optional<int64_t> dim(std::in_place, dims ? dims->front() : 0);
  if (!dims) dim.reset();
  return with_real_type(self, [&]<class T>(T) {
    if (!total_agrees<T>()) return at::Tensor();
    return by_rows<T>(self, dim, keepdim, [=](const T* row, int64_t width) {
      return averages ? total(row, width) / T(width) : total(row, width);
    });
  });
}

// The first NaN, or else the first element that no other beats.
at::Tensor place(const at::Tensor& self, std::optional<int64_t> dim, bool keepdim, auto beats) {
  return with_real_type(self, [&]<class T>(T) {
    return by_rows<T>(self, dim, keepdim, [=](const T* row, int64_t width) {
      int64_t best = 0;
      for (int64_t i = 0; i < width; ++i) {
        if (row[i] != row[i]) return i;
        if (beats(row[i], row[best])) best = i;
      }
      return best;
    });
  });
}

at::OptionalIntArrayRef for_aten(Dims dims) {
  return dims ? at::OptionalIntArrayRef(*dims) : std::nullopt;
}

}  // namespace

at::Tensor sum(const at::Tensor& self, std::optional<at::ScalarType> dtype) {
  at::Tensor result = summed(self, {}, false, dtype, false);
  return result.defined() ? result : self.sum(dtype);
}

at::Tensor sum(const at::Tensor& self, Dims dim, bool keepdim,
               std::optional<at::ScalarType> dtype) {
  at::Tensor result = summed(self, dim, keepdim, dtype, false);
  return result.defined() ? result : self.sum(for_aten(dim), keepdim, dtype);
}

at::Tensor mean(const at::Tensor& self, std::optional<at::ScalarType> dtype) {
  at::Tensor result = summed(self, {}, false, dtype, true);
  return result.defined() ? result : self.mean(dtype);
}

at::Tensor mean(const at::Tensor& self, Dims dim, bool keepdim,
                std::optional<at::ScalarType> dtype) {
  at::Tensor result = summed(self, dim, keepdim, dtype, true);
  return result.defined() ? result : self.mean(for_aten(dim), keepdim, dtype);
}

at::Tensor argmax(const at::Tensor& self, std::optional<int64_t> dim, bool keepdim) {
  at::Tensor result = place(self, dim, keepdim, std::greater());
  return result.defined() ? result : self.argmax(dim, keepdim);
}

at::Tensor argmin(const at::Tensor& self, std::optional<int64_t> dim, bool keepdim) {
  at::Tensor result = place(self, dim, keepdim, std::less());
  return result.defined() ? result : self.argmin(dim, keepdim);
}

}  // namespace opsmith::direct
