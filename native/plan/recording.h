// What one call of a function did, and under what conditions.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include "plan/view.h"

namespace opsmith::plan {

inline bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

// What a recording needs to know of an op. Each op has one, for good.
struct Operator {
  static const Operator& of(const c10::OperatorHandle& handle);

  const c10::FunctionSchema& schema() const { return handle.schema(); }
  // The position of an argument, or -1.
  int position(std::string_view argument) const;

  c10::OperatorHandle handle;
  std::string name;  // As in `aten::add_.Tensor`.
  std::string stem;  // As in `add`, and empty unless it is ATen's.
  bool is_random, is_pointwise, has_dynamic_shape, changes_shape_only;
};

// An argument or a result.
struct Value {
  enum Kind { literal, tensor, tensors, optional_tensors };

  Kind kind = literal;
  c10::IValue constant = {};
  std::vector<View> views = {};
  bool is_written = false;
};

struct Node {
  const Operator* op;
  std::vector<Value> arguments;
  // A literal among these is a guard: a replay holds only if it gets the same.
  std::vector<Value> results = {};
  std::vector<int> made = {};  // The buffers that it allocates.
  bool is_grad_enabled = false;
  bool has_dynamic_size = false;  // The sizes of its results are then a guard too.

  bool is_guard() const;
  bool is_random() const { return op->is_random; }
};

struct Buffer {
  // An outside buffer is the memory of some slots that overlap, from its lowest address.
  enum Kind { outside, constant, made };

  Kind kind;
  int64_t bytes = 0;
  at::Tensor value = {};    // A constant's bytes.
  bool is_resized = false;  // Whether an op may give its storage other memory.
};

// A tensor from outside the function, as it was on entry.
struct Slot {
  enum Source { input, state, gradient };
  enum GradChange { kept, cleared, replaced };

  Source source;
  int index = 0;           // Which input, or the slot whose gradient it is.
  at::Tensor tensor = {};  // The state.
  View view = {};
  bool requires_grad = false, has_history = false, has_grad = false;
  std::optional<int64_t> storage_offset = {};  // If the function depends on it.
  int first = 0;                               // The first slot that is this very tensor.
  bool is_borrowed = false;                    // A passing tensor over NumPy's memory, say.

  bool is_written = false, bumps_version = false, ends_requiring_grad = false;
  GradChange grad_change = kept;
  View grad = {};
};

// The thread's settings that decide which ops a function reaches.
struct Modes {
  static Modes now();
  bool operator==(const Modes&) const = default;

  c10::DispatchKeySet included, excluded;
  bool is_grad_enabled;
  at::ScalarType default_dtype, cpu_autocast, cuda_autocast;
};

struct Recording {
  Modes modes;
  std::vector<Slot> slots;  // The inputs come first, and a gradient follows its tensor.
  int inputs = 0;
  std::vector<Buffer> buffers;
  std::vector<Node> nodes;
  std::vector<View> outputs;
  std::string obstacle;  // Why it cannot be replayed, if it cannot.
};

template <class Values, class Visit>
void for_each_view(Values& values, Visit visit) {
  for (auto& value : values) {
    for (auto& view : value.views) {
      if (view.buffer != kNoBuffer) visit(view, value);
    }
  }
}

// Calls `visit` for each tensor that an argument or a result holds.
void for_each_tensor(const c10::IValue& value, c10::function_ref<void(const at::Tensor&)> visit);
// The value again, with a tensor for each view.
c10::IValue rebuilt(const Value& value, c10::function_ref<at::Tensor(const View&)> tensor_of);
// Equal in type and in bits.
bool is_same_literal(const c10::IValue& a, const c10::IValue& b);
// The generator that a random op draws from.
at::Generator generator_of(const Node& node);

std::string literal_text(const c10::IValue& value);
// The same, with the name of a dtype, a layout or a memory format in place of its number.
std::string literal_text(const c10::IValue& value, const c10::Argument& declared);
std::string value_text(const Value& value, const Recording& recording);

}  // namespace opsmith::plan
