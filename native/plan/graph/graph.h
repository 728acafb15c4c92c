// A plan as it is stored: ops by name, over numbered values. It states no shape but its inputs', so
// nothing that a replay counts on comes from a file.
#pragma once

#include "plan/graph/contents.h"

namespace opsmith::plan {

// Refuses arguments that an op would crash on. graph/checks.h has them.
class Given;
using Check = void (*)(const Given&);

struct Builtin {
  c10::FunctionSchema schema;
  void (*run)(torch::jit::Stack&);
};
// One of the ops `plan::...`, or null.
const Builtin* builtin_named(std::string_view name);

struct Graph {
  // times * sizes[symbol] + plus, where a fixed size has no symbol.
  struct Extent {
    int symbol;
    int64_t times, plus;
  };
  struct Symbol {
    std::string name;
    int64_t min, max;
  };
  struct Input {
    std::string name;
    at::ScalarType dtype;
    at::Device device;
    std::vector<Extent> shape;
  };
  struct Argument {
    enum Kind { literal, value, list };

    Kind kind;
    c10::IValue constant = {};
    int number = 0;
    std::vector<Argument> items = {};
  };
  struct Cast {
    at::DeviceType device;
    std::optional<at::ScalarType> dtype;
  };
  struct Call {
    const c10::FunctionSchema& schema() const { return op ? op->schema() : builtin->schema; }

    const Operator* op = nullptr;
    const Builtin* builtin = nullptr;
    Check check = nullptr;
    std::vector<Argument> arguments;
    std::optional<bool> is_grad_enabled;
    std::vector<Cast> casts;
    std::vector<int> last_uses;
  };

  bool is_capture, is_trusted, may_write = false, has_guards = false;
  std::optional<at::ScalarType> default_dtype;
  std::vector<Symbol> symbols;
  std::vector<Input> inputs;
  std::vector<Call> calls;
  std::vector<int> outputs;
  int tensors = 0, values = 0;
};

Graph read_graph(std::string_view text, std::optional<at::Device> device, bool is_trusted);
void check_inputs(const Graph& graph, at::TensorList inputs);
// Runs it op by op, through the whole dispatcher.
std::vector<at::Tensor> interpret(const Graph& graph, at::TensorList inputs,
                                  at::TensorList tensors);
std::string text_of(const Graph& graph);

// The value as an argument of this type. It refuses one that is of another.
c10::IValue as_argument(c10::IValue value, const c10::TypePtr& type);

}  // namespace opsmith::plan
