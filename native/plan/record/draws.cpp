#include "plan/record/draws.h"

#include "runtime/random.h"

namespace opsmith::plan {
namespace {

size_t state_of(const at::Generator& generator) {
  const at::Tensor state = native::generator_state(generator);
  return std::hash<std::string_view>()(
      {static_cast<const char*>(state.const_data_ptr()), state.nbytes()});
}

size_t state_when_seeded(const at::Generator& generator) {
  at::Generator copy = generator.clone();
  copy.set_current_seed(generator.current_seed());
  return state_of(copy);
}

}  // namespace

void Draws::start(const Draws* earlier) {
  note(at::globalContext().defaultGenerator(at::kCPU));
  if (!earlier) return;
  seen_earlier_ = earlier->seen_;
  for (const Watched& each : earlier->watched_) {
    if (each.generator.getIntrusivePtr().use_count() > 1) note(each.generator);
  }
}

bool Draws::is_rewound(const at::Generator& generator) const {
  const auto found = std::ranges::find(watched_, generator, &Watched::generator);
  if (found == watched_.end()) return false;
  const size_t state = state_of(generator);
  return state != found->state &&
         (generator.current_seed() != found->seed || seen_.contains(state) ||
          seen_earlier_.contains(state) || state == state_when_seeded(generator));
}

bool Draws::is_any_rewound() const {
  return std::ranges::any_of(watched_, [&](auto& each) { return is_rewound(each.generator); });
}

void Draws::note(const at::Generator& generator) {
  const Watched now{generator, generator.current_seed(), state_of(generator)};
  const auto found = std::ranges::find(watched_, generator, &Watched::generator);
  (found == watched_.end() ? watched_.emplace_back() : *found) = now;
  seen_.insert(now.state);
}

SavedDraws::SavedDraws(at::ArrayRef<at::Generator> generators) {
  for (const at::Generator& each : generators)
    states_.emplace_back(each, native::generator_state(each));
}

void SavedDraws::restore() const {
  for (auto [generator, state] : states_) native::set_generator_state(generator, state);
}

}  // namespace opsmith::plan
