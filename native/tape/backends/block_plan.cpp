#include "tape/backends/block_plan.h"

#include <algorithm>
#include <span>

namespace opsmith::tape {
namespace {

// Its steps are the function's nodes, followed by one for each tile of outputs.
class Scheduler {
 public:
  Scheduler(const Function& f, BlockPlan& plan) : f_(f), plan_(plan) {
    places_.resize(nodes());
    plan.instructions.reserve(nodes() + nodes() / 4);
    for (size_t array = 0; array < f.outputs.size(); ++array) {
      for (int column = 0, width = f.outputs[array].size(); column < width; column += kTile) {
        stores_.push_back({kStore, 0, int(array), column, std::min(kTile, width - column)});
      }
    }
    for (Id id = 0; id < nodes(); ++id) {
      if (!f.nodes[id].is_constant()) continue;
      places_[id] = ~int(plan.constants.size());
      plan.constants.push_back(f.nodes[id].value());
    }
    link_users();
  }

  void run() {
    Ids of_constants;
    for (Id step = nodes(); step < steps(); ++step) {
      if (waiting_[step] == 0) of_constants.push_back(step);
    }
    const int64_t widest = *std::ranges::max_element(f_.widths);
    for (int column = 0; column < widest; column += kTile) {
      int64_t first = 0;
      for (size_t array = 0; array < f_.widths.size(); first += f_.widths[array++]) {
        const int count = std::min<int64_t>(kTile, f_.widths[array] - column);
        if (count > 0) emit_load({kLoad, 0, int(array), column, count}, first + column);
      }
      while (!ready_.empty()) {
        const Id step = ready_.back();
        ready_.pop_back();
        if (step >= nodes()) emit_store(step);
        if (step < nodes() && waiting_[step] == 0) emit_with_twin(step);
      }
    }
    // They come last, since a plan's loop may store where it has loaded from.
    for (const Id step : of_constants) emit_store(step);
  }

 private:
  Id nodes() const { return f_.nodes.size(); }
  Id steps() const { return nodes() + stores_.size(); }

  std::span<const Id> operands(Id step) const {
    if (step < nodes()) return std::span(f_.nodes[step].operands).first(f_.nodes[step].count());
    const Instruction& tile = stores_[step - nodes()];
    return std::span(f_.outputs[tile.a]).subspan(tile.b, tile.c);
  }

  void link_users() {
    waiting_.resize(steps()), uses_.resize(nodes());
    first_user_.resize(nodes() + 1);
    const auto each_use = [&](auto visit) {
      for (Id step = 0; step < steps(); ++step) {
        for (const Id operand : operands(step)) {
          if (places_[operand] >= 0) visit(step, operand);
        }
      }
    };
    each_use([&](Id step, Id operand) { ++waiting_[step], ++uses_[operand]; });
    std::inclusive_scan(uses_.begin(), uses_.end(), first_user_.begin());
    users_.resize(first_user_[nodes()] = nodes() ? first_user_[nodes() - 1] : 0);
    each_use([&](Id step, Id operand) { users_[--first_user_[operand]] = step; });
  }

  int take_slot() {
    if (free_.empty()) return plan_.slots++;
    const int slot = free_.back();
    free_.pop_back();
    return slot;
  }

  void release_operands(Id step) {
    for (const Id operand : operands(step)) {
      if (places_[operand] >= 0 && --uses_[operand] == 0) free_.push_back(places_[operand]);
    }
  }

  void wake_users(Id id) {
    for (int i = first_user_[id]; i < first_user_[id + 1]; ++i) {
      if (--waiting_[users_[i]] == 0) ready_.push_back(users_[i]);
    }
  }

  void emit_load(Instruction tile, Id first) {
    if (first_user_[first] == first_user_[first + tile.c]) return;
    tile.to = plan_.lists.size();
    plan_.instructions.push_back(tile);
    for (Id id = first; id < first + tile.c; ++id) plan_.lists.push_back(places_[id] = take_slot());
    for (Id id = first + tile.c - 1; id >= first; --id) {
      uses_[id] ? wake_users(id) : free_.push_back(places_[id]);
    }
  }

  // The order wanders too much for the processor to see that it moves forward.
  [[gnu::always_inline]] void fetch_ahead(Id id) const {
    const Id ahead = std::min(id + 128, nodes() - 1);
    __builtin_prefetch(&f_.nodes[ahead]);
    for (const auto* items : {&places_, &waiting_, &uses_, &first_user_})
      __builtin_prefetch(&(*items)[ahead]);
    __builtin_prefetch(users_.data() + std::min<size_t>(first_user_[id] + 256, users_.size()));
  }

  void emit_operation(Id id) {
    fetch_ahead(id);
    int from[3] = {};
    std::ranges::transform(operands(id), from, [&](Id operand) { return places_[operand]; });
    release_operands(id);
    places_[id] = take_slot();
    plan_.instructions.push_back({int(f_.nodes[id].op), places_[id], from[0], from[1], from[2]});
    wake_users(id);
  }

  // The CPU computes a sine and a cosine of one angle together, if they are neighbours.
  void emit_with_twin(Id id) {
    emit_operation(id);
    const auto is_wave = [&](Id step) {
      return step < nodes() && (f_.nodes[step].op == Op::sin_ || f_.nodes[step].op == Op::cos_);
    };
    if (!is_wave(id)) return;
    const Id angle = operands(id)[0];
    for (int i = first_user_[angle]; i < first_user_[angle + 1]; ++i) {
      if (users_[i] == id || !is_wave(users_[i])) continue;
      emit_operation(users_[i]);
      waiting_[users_[i]] = kNone;
    }
  }

  void emit_store(Id step) {
    Instruction tile = stores_[step - nodes()];
    tile.a += f_.widths.size(), tile.to = plan_.lists.size();
    std::vector<int> borrowed;
    for (const Id id : operands(step)) {
      const bool is_constant = places_[id] < 0;
      plan_.lists.push_back(is_constant ? borrowed.emplace_back(take_slot()) : places_[id]);
      if (is_constant)
        plan_.instructions.push_back({int(Op::detach_), borrowed.back(), places_[id], 0, 0});
    }
    plan_.instructions.push_back(tile);
    free_.insert(free_.end(), borrowed.begin(), borrowed.end());
    release_operands(step);
  }

  const Function& f_;
  BlockPlan& plan_;
  std::vector<Instruction> stores_;
  LongVector<int> places_, waiting_, uses_, first_user_, users_;
  std::vector<int> free_;
  Ids ready_;
};

}  // namespace

BlockPlan::BlockPlan(const Function& f) {
  Scheduler(f, *this).run();
  if (!f.is_double) singles.assign(constants.begin(), constants.end());
}

int BlockPlan::slot_bytes() const {
  // An odd number of cache lines spreads the slots over the cache's sets.
  constexpr int most_lines = (256 << 20) / 64;
  return (slots > 32 ? std::clamp((most_lines / slots - 1) | 1, 1, 9) : 17) * 64;
}

BlockProgram BlockPlan::program() const {
  return {instructions.data(),
          lists.data(),
          singles.empty() ? static_cast<const void*>(constants.data()) : singles.data(),
          std::ssize(instructions),
          slots,
          slot_bytes(),
          nullptr};
}

}  // namespace opsmith::tape
