#include "memory/overlap.h"

#include <map>
#include <numeric>

namespace opsmith::native {
namespace {

intptr_t start_of(const at::Tensor& tensor) {
  return reinterpret_cast<intptr_t>(tensor.const_data_ptr());
}

// Finds whether a distance is a sum of steps, when each step can be taken a limited number of
// times. Views of one array have steps that nest, so the longest step leaves few choices.
class StepSearch {
 public:
  StepSearch(const at::Tensor& a, const at::Tensor& b) {
    std::map<int64_t, int64_t> times;
    for (const at::Tensor* tensor : {&a, &b}) {
      times[1] += tensor->element_size() - 1;
      for (int64_t d = 0; d < tensor->dim(); ++d) {
        if (tensor->size(d) > 1 && tensor->stride(d) > 0)
          times[tensor->stride(d) * tensor->element_size()] += tensor->size(d) - 1;
      }
    }
    for (const auto& [length, most] : times) {
      Step& last = steps_.back();
      // A step that lands among the multiples of the one before only lets that one go further.
      if (length % last.length == 0 && length / last.length <= last.most + 1) {
        last.most += length / last.length * most;
      } else {
        steps_.push_back(
            {length, most, last.shorter + last.length * last.most, std::gcd(last.common, length)});
      }
    }
    choices_left_ += 16 * (double(a.numel()) + double(b.numel()));
  }

  bool reaches(int64_t distance) { return reaches(distance, steps_.size() - 1); }

 private:
  struct Step {
    int64_t length, most;
    int64_t shorter;  // How far all the shorter steps go together.
    int64_t common;   // What divides this step and all the shorter ones, single bytes aside.
  };

  bool reaches(int64_t distance, size_t index) {
    const auto& [length, most, shorter, common] = steps_[index];
    if (index == 0) return distance <= most;
    // The single bytes must make up the remainder.
    if (distance % common > steps_[0].most) return false;
    const int64_t least = distance > shorter ? (distance - shorter - 1) / length + 1 : 0;
    for (int64_t taken = std::min(most, distance / length); taken >= least; --taken) {
      TORCH_CHECK(--choices_left_ > 0, "the strides of two views of one memory are too tangled to ",
                  "tell whether they overlap, in 16 tries an element and 2^24 more; clone() one");
      if (reaches(distance - taken * length, index - 1)) return true;
    }
    return false;
  }

  std::vector<Step> steps_{{1, 0, 0, 0}};
  double choices_left_ = 1 << 24;
};

}  // namespace

int64_t reach_of(const at::Tensor& tensor) {
  if (tensor.is_contiguous()) return tensor.numel() * tensor.element_size();
  int64_t last = 0;
  for (int64_t d = 0; d < tensor.dim(); ++d) last += (tensor.size(d) - 1) * tensor.stride(d);
  return (last + 1) * tensor.element_size();
}

bool spans_meet(const at::Tensor& a, const at::Tensor& b) {
  const auto has_bytes = [](const at::Tensor& tensor) {
    return tensor.numel() > 0 && tensor.has_storage() && tensor.storage().data();
  };
  if (!has_bytes(a) || !has_bytes(b) || a.device() != b.device()) return false;
  return start_of(a) < start_of(b) + reach_of(b) && start_of(b) < start_of(a) + reach_of(a);
}

bool share_a_byte(const at::Tensor& a, const at::Tensor& b) {
  // Steps forwards from the first byte of `a`, and backwards from the last of `b`, must meet.
  return spans_meet(a, b) && StepSearch(a, b).reaches(start_of(b) + reach_of(b) - 1 - start_of(a));
}

}  // namespace opsmith::native
