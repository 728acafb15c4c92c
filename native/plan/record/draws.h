// Generators' states, which change without the dispatcher.
#pragma once

#include <unordered_set>

#include "abi/torch.h"

namespace opsmith::plan {

// Notices a generator that is seeded or restored inside a function.
class Draws {
 public:
  // Watches the CPU's generator, and those that an earlier recording drew from.
  void start(const Draws* earlier);
  // Whether it has been put back or seeded since `note`. Another thread's draws do not count.
  bool is_rewound(const at::Generator& generator) const;
  bool is_any_rewound() const;
  void note(const at::Generator& generator);

 private:
  struct Watched {
    at::Generator generator;
    uint64_t seed;
    size_t state;
  };

  std::vector<Watched> watched_;
  std::unordered_set<size_t> seen_, seen_earlier_;
};

// The states of some generators, to go back to.
class SavedDraws {
 public:
  explicit SavedDraws(at::ArrayRef<at::Generator> generators);
  void restore() const;

 private:
  std::vector<std::pair<at::Generator, at::Tensor>> states_;
};

}  // namespace opsmith::plan
