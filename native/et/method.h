#pragma once

#include <executorch/extension/memory_allocator/malloc_memory_allocator.h>
#include <executorch/runtime/executor/method.h>

#include <list>

#include "et/named_data.h"
#include "et/profiler.h"

namespace opsmith::et {

class Method {
 public:
  template <class T>
  using Maybe = std::optional<std::shared_ptr<T>>;
  using Arenas = std::vector<std::shared_ptr<Arena>>;

  static std::shared_ptr<Method> load(std::shared_ptr<Program> program, std::string_view name,
                                      Maybe<NamedData> data, Maybe<Profiler> profiler,
                                      Maybe<Arena> method_memory, Arenas planned_memory,
                                      Maybe<Arena> temporary_memory);
  ~Method();

  SharedValue run(const Values& inputs);
  void set_input(int64_t index, const Value& value);
  void execute();
  SharedValue output(int64_t index);
  SharedValue attribute(std::string_view name);
  void set_attribute(std::string_view name, const Value& value);

 private:
  class Turn;

  void plan_memory();
  void start();
  void give_memory();
  const Slot& attribute_slot(std::string_view name) const;
  executorch::aten::Tensor attribute_tensor(const std::string& name);
  void check_input(size_t index, const Value& value) const;
  void feed(size_t index, const Value& value);
  Values run_in_turn(const Values& inputs);

  std::shared_ptr<Program> program_;
  std::shared_ptr<Metadata> metadata_;
  std::shared_ptr<NamedData> data_;
  NoData no_data_;
  std::shared_ptr<Profiler> profiler_;
  std::shared_ptr<Arena> method_memory_, temporary_memory_;
  Arenas planned_memory_;
  std::list<Arena::Lease> leases_;
  SharedState* shared_state_ = nullptr;  // The program's, if this method uses it.

  std::mutex mutex_;
  std::vector<std::mutex*> locks_;  // Its own, and those of what it shares, in order of address.
  bool is_broken_ = false;
  Values inputs_, outputs_;

  executorch::extension::MallocMemoryAllocator heap_;
  std::vector<rt::Span<uint8_t>> planned_spans_;
  std::optional<rt::HierarchicalAllocator> planned_allocator_;
  std::optional<rt::MemoryManager> manager_;
  std::vector<std::unique_ptr<Bytes>> input_bytes_, unplanned_bytes_;
  std::optional<rt::Method> loaded_;
};

}  // namespace opsmith::et
