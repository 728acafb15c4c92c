#include "tape/backends/straight.h"

#include <map>
#include <sstream>

namespace opsmith::tape {
namespace {

// Operations and columns together. NVRTC takes a millisecond or two for each.
constexpr int64_t kLongestCompiled = 8192;

class Writer {
 public:
  Writer(const Function& function, const BlockPlan& plan)
      : plan_(plan),
        window_(kWindowBytes / (function.is_double ? 8 : 4)),
        widths_(function.widths),
        names_(plan.slots) {
    for (const Ids& output : function.outputs) widths_.push_back(output.size());
  }

  int64_t length() const {
    return std::reduce(widths_.begin(), widths_.end(), std::ssize(plan_.instructions));
  }

  std::string write() {
    out_ <<
#include "tape/backends/straight.cu.text"
         << "extern \"C\" __global__ void __launch_bounds__(kStraightThreads) "
            "tape_straight(Batch batch) {\n"
            "const Rows rows(batch);\n"
            "if (rows.are_none()) return;\n";
    for (const Instruction& next : plan_.instructions) {
      next.opcode == kLoad ? load(next) : next.opcode == kStore ? store(next) : compute(next);
    }
    out_ << "}\n";
    return std::move(out_).str();
  }

 private:
  // Neighbouring columns of an array, which move together.
  struct Window {
    std::string name, arguments;
    int first, count, filled = 0;

    std::string element(int column) const {
      return name + '[' + std::to_string(column - first) + ']';
    }
  };

  // It is declared when first used. A tile never crosses into another window.
  std::pair<Window&, bool> window_of(const Instruction& tile) {
    const int first = tile.b / window_ * window_;
    const auto [place, is_new] = windows_.try_emplace({tile.a, first});
    Window& window = place->second;
    if (is_new) {
      const auto spelt = [](int64_t number) { return std::to_string(number); };
      const int64_t width = widths_[tile.a];
      window = {'w' + spelt(windows_.size()),
                '<' + spelt(tile.a) + ", " + spelt(width) + ", " + spelt(first) + '>', first,
                int(std::min<int64_t>(window_, width - first))};
      out_ << "REAL " << window.name << '[' << window.count << "];\n";
    }
    return {window, is_new};
  }

  void load(const Instruction& tile) {
    const auto [window, is_new] = window_of(tile);
    if (is_new) out_ << "rows.load" << window.arguments << '(' << window.name << ");\n";
    for (int k = 0; k < tile.c; ++k) names_[plan_.lists[tile.to + k]] = window.element(tile.b + k);
  }

  void store(const Instruction& tile) {
    Window& window = window_of(tile).first;
    for (int k = 0; k < tile.c; ++k)
      out_ << window.element(tile.b + k) << " = " << names_[plan_.lists[tile.to + k]] << ";\n";
    if ((window.filled += tile.c) < window.count) return;
    out_ << "rows.store" << window.arguments << '(' << window.name << ");\n";
  }

  void compute(const Instruction& next) {
    const std::string name = 'v' + std::to_string(values_++);
    out_ << "const REAL " << name << " = formula<" << next.opcode << ", REAL>(";
    const int operands[] = {next.a, next.b, next.c};
    for (int k = 0; k < 3; ++k) {
      if (k >= operand_count(Op(next.opcode))) {
        out_ << '0';
      } else if (operands[k] < 0) {
        out_ << "number(" << std::bit_cast<uint64_t>(plan_.constants[~operands[k]]) << "u)";
      } else {
        out_ << names_[operands[k]];
      }
      out_ << (k < 2 ? ", " : ");\n");
    }
    names_[next.to] = name;
  }

  const BlockPlan& plan_;
  const int window_;
  std::vector<int64_t> widths_;     // Of the inputs, and then the outputs.
  std::vector<std::string> names_;  // Of the value that each slot holds.
  std::map<std::pair<int, int>, Window> windows_;
  int values_ = 0;
  std::ostringstream out_;
};

static_assert(kWindowBytes / sizeof(double) % kTile == 0);

}  // namespace

std::optional<std::string> straight_line(const Function& function, const BlockPlan& plan) {
  Writer writer(function, plan);
  if (writer.length() > kLongestCompiled) return std::nullopt;
  return writer.write();
}

}  // namespace opsmith::tape
