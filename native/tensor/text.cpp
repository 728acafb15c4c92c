#include "tensor/text.h"

#include <ATen/ops/view_as_real.h>

#include <charconv>
#include <mutex>
#include <span>

#include "abi/dtype_name.h"
#include "abi/refusal.h"
#include "abi/watcher.h"
#include "autograd/graph.h"
#include "memory/bytes.h"

namespace opsmith::native {
namespace {

constexpr int64_t kMostPrecision = 1000, kMostRank = 64, kMostShown = 1 << 28;
constexpr std::string_view kPrefix = "tensor(";

struct Options {
  int64_t precision = 4;
  double threshold = 1000;
  int64_t edgeitems = 3, linewidth = 80;
  std::optional<bool> sci_mode = {};
};

std::mutex options_mutex;
Options shared_options;

// Real numbers as text, in one notation and for one width.
struct Column {
  std::vector<std::string> texts;
  size_t width = 1;
};

Column column_of_floats(std::span<const double> values, const Options& options) {
  const auto is_measured = [](double value) { return value != 0 && std::isfinite(value); };
  double low = INFINITY, high = 0;
  bool are_whole = true;
  for (const double value : values) {
    if (!is_measured(value)) continue;
    low = std::min(low, std::abs(value)), high = std::max(high, std::abs(value));
    are_whole &= value == std::trunc(value);
  }
  const bool is_scientific =
      high > 0 && options.sci_mode.value_or(high / low > 1000 || high > 1e8 || low < 1e-4);
  are_whole &= !is_scientific;
  const auto format = is_scientific ? std::chars_format::scientific : std::chars_format::fixed;
  Column column;
  char digits[kMostPrecision + 320];
  for (const double value : values) {
    char* end = std::to_chars(digits, std::end(digits) - 1, std::isnan(value) ? NAN : value, format,
                              are_whole ? 0 : options.precision)
                    .ptr;
    if (are_whole && std::isfinite(value)) *end++ = '.';
    const std::string& text = column.texts.emplace_back(digits, end);
    if (is_measured(value)) column.width = std::max(column.width, text.size());
  }
  return column;
}

Column column_of(const at::Tensor& values, const Options& options) {
  const at::ScalarType dtype = values.scalar_type();
  const at::ScalarType carrier = values.is_floating_point() ? at::kDouble
                                 : dtype == at::kUInt64     ? at::kUInt64
                                                            : at::kLong;
  const at::Tensor dense = values.to(carrier).contiguous();
  const size_t count = dense.numel();
  if (carrier == at::kDouble) {
    return column_of_floats({static_cast<const double*>(readable_data(dense)), count}, options);
  }
  Column column;
  for (const int64_t value : std::span(static_cast<const int64_t*>(readable_data(dense)), count)) {
    column.texts.push_back(dtype == at::kBool     ? (value ? "True" : "False")
                           : dtype == at::kUInt64 ? std::to_string(uint64_t(value))
                                                  : std::to_string(value));
    column.width = std::max(column.width, column.texts.back().size());
  }
  return column;
}

class Elements {
 public:
  Elements(const at::Tensor& tensor, const Options& options)
      : options_(options), sizes_(tensor.sizes()), is_summary_(tensor.numel() > options.threshold) {
    const at::Tensor values = shown_of(tensor);
    if (values.is_complex()) {
      const at::Tensor parts = at::view_as_real(values);
      real_ = column_of(parts.select(-1, 0), options),
      imag_ = column_of(parts.select(-1, 1), options);
    } else {
      real_ = column_of(values, options);
    }
  }

  void write(std::string& out, size_t dim = 0) {
    if (dim == sizes_.size()) return write_number(out);
    const int64_t indent = kPrefix.size() + dim, below = sizes_.size() - dim - 1;
    const int64_t cell = real_.width + 2 + (imag_ ? imag_->width + 1 : 0);
    const int64_t per_line = below ? 1 : std::max<int64_t>(1, (options_.linewidth - indent) / cell);
    const int64_t count = is_cut(dim) ? 2 * options_.edgeitems + 1 : sizes_[dim];
    out += '[';
    for (int64_t i = 0; i < count; ++i) {
      if (i % per_line) {
        out += ", ";
      } else if (i) {
        out.append(",").append(std::max<int64_t>(below, 1), '\n').append(indent + 1, ' ');
      }
      if (is_cut(dim) && i == options_.edgeitems) {
        out += below ? "..." : " ...";
      } else {
        write(out, dim + 1);
      }
    }
    out += ']';
  }

 private:
  bool is_cut(size_t dim) const {
    return is_summary_ && sizes_[dim] - options_.edgeitems > options_.edgeitems;
  }

  // Only what is shown is copied: a dimension that is cut becomes two, of its ends and their items.
  at::Tensor shown_of(const at::Tensor& tensor) const {
    std::vector<int64_t> sizes, strides;
    for (size_t dim = 0; dim < sizes_.size(); ++dim) {
      if (is_cut(dim)) {
        sizes.push_back(2),
            strides.push_back((sizes_[dim] - options_.edgeitems) * tensor.stride(dim));
      }
      sizes.push_back(is_cut(dim) ? options_.edgeitems : sizes_[dim]);
      strides.push_back(tensor.stride(dim));
    }
    if (sizes_.size() > kMostRank || c10::multiply_integers(sizes) > kMostShown) {
      refuse("a tensor's text can have at most ", kMostRank, " dimensions and ", kMostShown,
             " numbers, and this one's shape is ", sizes_);
    }
    const at::Tensor shown = eager(tensor.as_strided(sizes, strides));
    // As in PyTorch, packed numbers are shown as their bytes, written as floats.
    const bool is_packed = shown.scalar_type() == at::kFloat4_e2m1fn_x2;
    return (is_packed ? shown.view(at::kByte).to(at::kFloat) : shown).cpu();
  }

  void write_number(std::string& out) {
    const std::string& real = real_.texts[next_];
    out.append(real_.width - std::min(real_.width, real.size()), ' ').append(real);
    if (imag_) {
      const std::string& imag = imag_->texts[next_];
      out.append(imag[0] == '-' ? "" : "+").append(imag).append("j");
    }
    ++next_;
  }

  const Options& options_;
  const at::IntArrayRef sizes_;
  const bool is_summary_;
  Column real_;
  std::optional<Column> imag_;
  size_t next_ = 0;
};

// What the elements alone do not tell.
std::vector<std::string> notes_on(const at::Tensor& self) {
  std::vector<std::string> notes;
  if (!self.is_cpu()) notes.push_back("device='" + self.device().str() + "'");
  if (self.is_meta() || (self.numel() == 0 && self.dim() != 1)) {
    std::string sizes;
    for (const int64_t size : self.sizes())
      sizes += (sizes.empty() ? "" : ", ") + std::to_string(size);
    notes.push_back("size=(" + sizes + (self.dim() == 1 ? ",)" : ")"));
  }
  const at::ScalarType dtype = self.scalar_type(), usual = at::get_default_dtype_as_scalartype();
  const bool is_evident = self.numel() && !self.is_meta() &&
                          (dtype == at::kLong || dtype == at::kBool ||
                           dtype == at::promoteTypes(usual, at::kComplexFloat));
  if (dtype != usual && !is_evident) notes.push_back("dtype=opsmith." + name_of(dtype));
  if (self.is_sparse()) notes.push_back("layout=opsmith.sparse_coo");
  if (self.layout() == at::kSparseCsr) notes.push_back("layout=opsmith.sparse_csr");
  if (const std::string node = grad_fn_name(self); !node.empty()) {
    const size_t scope = node.rfind("::");
    notes.push_back("grad_fn=<" + node.substr(scope == node.npos ? 0 : scope + 2) + ">");
  } else if (self.requires_grad()) {
    notes.push_back("requires_grad=True");
  }
  return notes;
}

}  // namespace

std::string repr(const at::Tensor& self) {
  const recording::Unseen printing_is_no_part_of_a_plan;
  const Options options = (std::lock_guard(options_mutex), Options(shared_options));
  std::string out(kPrefix);
  if (self.is_meta() || self.numel() == 0) {
    out += self.is_meta() ? "..." : "[]";
  } else {
    const at::Tensor values = self.detach().to_dense();
    Elements(values, options).write(out);
  }
  int64_t slack = 2;  // PyTorch counts the elements' last line as two columns longer than it is.
  for (const std::string& note : notes_on(self)) {
    const int64_t line = out.size() - (out.rfind('\n') + 1);
    if (line + slack + std::ssize(note) + 2 > options.linewidth) {
      out.append(",\n").append(kPrefix.size(), ' ').append(note), slack = 0;
    } else {
      out.append(", ").append(note);
    }
  }
  return out + ")";
}

void set_print_options(std::optional<int64_t> precision, std::optional<double> threshold,
                       std::optional<int64_t> edgeitems, std::optional<int64_t> linewidth,
                       std::optional<std::string_view> profile, std::optional<bool> sci_mode) {
  if (profile && profile != "default" && profile != "short" && profile != "full") {
    refuse("profile must be one of default, short, full, not '", *profile, "'");
  }
  if (precision && (*precision < 0 || *precision > kMostPrecision)) {
    refuse("precision must be from 0 to ", kMostPrecision, ", not ", *precision);
  }
  if (edgeitems && *edgeitems < 0) refuse("edgeitems must not be negative, but is ", *edgeitems);
  const std::lock_guard lock(options_mutex);
  Options& options = shared_options;
  if (profile) options = {};
  if (profile == "short") options.precision = 2, options.edgeitems = 2;
  if (profile == "full") options.threshold = INFINITY;
  options = {precision.value_or(options.precision), threshold.value_or(options.threshold),
             edgeitems.value_or(options.edgeitems),
             std::max<int64_t>(linewidth.value_or(options.linewidth), 0), sci_mode};
}

}  // namespace opsmith::native
