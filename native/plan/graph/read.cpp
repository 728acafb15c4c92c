// From JSON to a graph. Every index is checked here, and every argument against its op's schema.
#include <dlfcn.h>

#include "abi/convert.h"
#include "kernels/every_op.h"
#include "plan/graph/checks.h"
#include "plan/graph/document.h"
#include "weights/json.h"

namespace opsmith::plan {
namespace {

using json::shown;

// Kernels are registered at their first call, which need not have come yet.
void register_ops_of(const std::string& space) {
  if (space == "opsmith") return kernels::register_every_op();
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) || c == '_'; };
  if (space.size() > 64 || !std::ranges::all_of(space, is_plain)) return;
  void* const pack = dlopen(("lib" + space + ".so.1").c_str(), RTLD_LAZY | RTLD_NOLOAD);
  if (!pack) return;
  if (void* const found = dlsym(pack, (space + "_register_torch_ops").c_str())) {
    free_error(reinterpret_cast<opsmith_error* (*)()>(found)());
  }
  dlclose(pack);
}

const Operator& operator_named(const std::string& name) {
  const size_t dot = std::min(name.find('.'), name.size());
  const c10::OperatorName parts(name.substr(0, dot), name.substr(std::min(dot + 1, name.size())));
  const std::string space = name.substr(0, name.find("::"));
  auto handle = c10::Dispatcher::singleton().findSchema(parts);
  if (!handle) register_ops_of(space), handle = c10::Dispatcher::singleton().findSchema(parts);
  if (handle) return Operator::of(*handle);
  refuse("it uses ", shown(name),
         space == "aten" ? ", which this libtorch lacks" : ", and no pack that is loaded has that");
}

Check check_for(const Operator& op) {
  // An op of opsmith's or of a pack's has the checks of its entry built in.
  if (op.handle.debug().find("kernels/registration.cpp") != std::string::npos) return checks::plain;
  const auto found = std::ranges::lower_bound(allowed_ops(), op.name, {}, &Allowed::name);
  if (found != allowed_ops().end() && found->name == op.name) return found->check;
  refuse("it uses ", op.name, ", which could crash on bad arguments. If you trust the file, load ",
         "it with trusted=True");
}

// Autograd trusts an index that it has saved while its version stands. These ops give memory a
// second version, and their twins do not.
std::string with_one_version(const std::string& name) {
  if (name == "plan::view" || name == "plan::laid_out") refuse(name, " is only for a capture");
  if (name == "aten::_unsafe_view") return "aten::view";
  const std::string unsafe = "aten::unsafe_";
  return name.starts_with(unsafe) ? "aten::" + name.substr(unsafe.size()) : name;
}

class Reader {
 public:
  Reader(const Json& whole, std::optional<at::Device> device, bool is_trusted)
      : whole_(whole), own_(as_device(member(whole, "device"))), target_(device.value_or(own_)) {
    const std::string& origin = as_text(member(whole, "origin"), "its origin");
    if (origin != "capture" && origin != "export") refuse(shown(origin), " is not an origin");
    graph_.is_capture = origin == "capture", graph_.is_trusted = is_trusted;
    if (whole.contains("default_dtype")) graph_.default_dtype = as_dtype(whole["default_dtype"]);
  }

  Graph read() {
    for (const auto& [name, range] : as_object(member(whole_, "sizes"), "its sizes")) {
      const Json &min = member(range, "min"), &max = member(range, "max");
      graph_.symbols.push_back({name, min.is_null() ? 0 : as_integer(min, "a size's min"),
                                max.is_null() ? INT64_MAX : as_integer(max, "a size's max")});
    }
    for (const Json& input : as_list(member(whole_, "inputs"), "its inputs")) add_input(input);
    graph_.tensors = as_list(member(whole_, "tensors"), "its tensors").size();
    last_uses_.assign(graph_.inputs.size() + graph_.tensors, -1);
    for (const Json& node : as_list(member(whole_, "nodes"), "its nodes")) add_call(node);
    for (const Json& output : as_list(member(whole_, "outputs"), "its outputs")) {
      graph_.outputs.push_back(use(output));
    }
    graph_.values = last_uses_.size();
    for (int value = 0; value < graph_.values; ++value) {
      const size_t last = last_uses_[value];
      if (last < graph_.calls.size()) graph_.calls[last].last_uses.push_back(value);
    }
    return std::move(graph_);
  }

 private:
  at::Device moved(at::Device device) const {
    const at::Device chosen = device.type() == own_.type() && target_ != own_ ? target_ : device;
    if (chosen.is_cuda()) native::require_cuda();
    return chosen;
  }

  int use(const Json& number) {
    const int64_t value = as_integer(number, "a value's number");
    if (value < 0 || value >= std::ssize(last_uses_))
      refuse("value ", value, " is used before it exists");
    last_uses_[value] = graph_.calls.size();
    return value;
  }

  Graph::Extent extent_of(const Json& size) const {
    if (!size.is_object()) return {-1, 0, as_integer(size, "a size")};
    const std::string& name = as_text(member(size, "size"), "a size's name");
    const auto symbol = std::ranges::find(graph_.symbols, name, &Graph::Symbol::name);
    if (symbol == graph_.symbols.end()) refuse("the size ", shown(name), " is not declared");
    const int64_t times = size.contains("times") ? as_integer(size["times"], "times") : 1;
    const int64_t plus = size.contains("plus") ? as_integer(size["plus"], "plus") : 0;
    if (times < 1 || times > INT32_MAX || plus < INT32_MIN || plus > INT32_MAX) {
      refuse("no size is ", times, " times ", shown(name), " plus ", plus);
    }
    return {int(symbol - graph_.symbols.begin()), times, plus};
  }

  void add_input(const Json& item) {
    Graph::Input input{as_text(member(item, "name"), "an input's name"),
                       as_dtype(member(item, "dtype")),
                       moved(item.contains("device") ? as_device(item["device"]) : own_),
                       {}};
    for (const Json& size : as_list(member(item, "shape"), "a shape")) {
      input.shape.push_back(extent_of(size));
    }
    graph_.inputs.push_back(std::move(input));
  }

  c10::IValue literal_of(const Json& value, const c10::TypePtr& type) const {
    switch (type->kind()) {
      case c10::TypeKind::StringType:
        return as_text(value, "an argument");
      case c10::TypeKind::ScalarTypeType:
        return as_dtype(value);
      case c10::TypeKind::LayoutType:
        return as_layout(value);
      case c10::TypeKind::MemoryFormatType:
        return as_memory_format(value);
      case c10::TypeKind::DeviceObjType:
        return moved(as_device(value));
      case c10::TypeKind::TensorType:
        return value.is_null() ? c10::IValue(at::Tensor()) : as_number(value);
      default:
        return as_argument(as_number(value), type);
    }
  }

  Graph::Argument argument_of(const Json& value, c10::TypePtr type) {
    using Argument = Graph::Argument;
    if (value.is_object() && value.contains("value"))
      return {Argument::value, {}, use(value["value"])};
    if (type->kind() == c10::TypeKind::OptionalType) {
      if (value.is_null()) return {Argument::literal};
      type = type->containedType(0);
    }
    if (type->kind() != c10::TypeKind::ListType)
      return {Argument::literal, literal_of(value, type)};
    if (value.is_null()) refuse("a list cannot be null");
    Argument list{Argument::list};
    for (const Json& item : as_list(value, "it"))
      list.items.push_back(argument_of(item, type->containedType(0)));
    return list;
  }

  void add_arguments(Graph::Call& call, const Json& given) {
    const c10::FunctionSchema& schema = call.schema();
    std::vector<const Json*> values(schema.arguments().size());
    for (const auto& [name, value] : as_object(given, "the arguments")) {
      const int position =
          call.op ? call.op->position(name) : schema.argumentIndexWithName(name).value_or(-1);
      if (position < 0) refuse("it has no argument ", shown(name));
      if (values[position]) refuse("it is given ", shown(name), " twice");
      values[position] = &value;
    }
    for (const c10::Argument& declared : schema.arguments()) {
      const Json* const found = values[call.arguments.size()];
      graph_.may_write |= (declared.alias_info() && declared.alias_info()->isWrite()) ||
                          declared.name() == "running_mean";
      if (!found) {
        if (!declared.default_value()) refuse("`", declared.name(), "` is missing");
        call.arguments.push_back({Graph::Argument::literal, *declared.default_value()});
        continue;
      }
      Json value = *found;
      if (declared.N() && value.is_number()) value = Json::array_t(*declared.N(), value);
      try {
        call.arguments.push_back(argument_of(value, declared.real_type()));
      } catch (const Failure& failure) {
        refuse("`", declared.name(), "`: ", failure.what());
      }
    }
  }

  void choose_op(Graph::Call& call, const std::string& name) const {
    if ((call.builtin = builtin_named(name))) return;
    call.op = &operator_named(name);
    if (!graph_.is_trusted) call.check = check_for(*call.op);
    if (target_.type() == own_.type()) return;
    if (!call.op->handle.hasComputedKernelForDispatchKey(
            c10::computeDispatchKey(at::kFloat, at::kStrided, target_)) ||
        name.find("mkldnn") != name.npos || name.find("cudnn") != name.npos ||
        name.find("_for_cpu") != name.npos) {
      refuse("it uses ", name, ", which does not run on ", target_,
             ". An exported plan moves freely");
    }
  }

  void add_call(const Json& node) {
    Graph::Call call;
    const std::string& name = as_text(member(node, "op"), "an op");
    const bool may_be_differentiated = !graph_.is_trusted && !graph_.is_capture;
    choose_op(call, may_be_differentiated ? with_one_version(name) : name);
    // Nor does a norm count its writes to its statistics, which could be an index seen as floats.
    reinterprets_ |= name == "aten::view.dtype";
    updates_statistics_ |= call.op && call.op->position("running_mean") >= 0;
    if (may_be_differentiated && reinterprets_ && updates_statistics_) {
      refuse("it uses aten::view.dtype and running statistics, which together need trusted=True");
    }
    graph_.has_guards |= name == "plan::guard";
    const size_t results = call.schema().returns().size();
    try {
      add_arguments(call, member(node, "arguments"));
      if (as_integer(member(node, "results"), "the number of results") != int64_t(results)) {
        refuse("it gives ", results, " results");
      }
    } catch (const Failure& failure) {
      refuse("node ", graph_.calls.size(), ", ", name, ": ", failure.what());
    }
    if (node.contains("grad")) call.is_grad_enabled = as_flag(node["grad"], "grad");
    for (const auto& [device, dtype] : as_object(member(node, "autocast"), "autocast")) {
      const at::Device where = as_device(device);
      call.casts.push_back({where.type() == own_.type() ? target_.type() : where.type(), {}});
      if (!dtype.is_null()) call.casts.back().dtype = as_dtype(dtype);
    }
    last_uses_.insert(last_uses_.end(), results, graph_.calls.size());
    graph_.calls.push_back(std::move(call));
  }

  const Json& whole_;
  at::Device own_, target_;
  Graph graph_;
  std::vector<int> last_uses_;
  bool reinterprets_ = false, updates_statistics_ = false;
};

}  // namespace

Graph read_graph(std::string_view text, std::optional<at::Device> device, bool is_trusted) {
  const Json whole = parse_graph(text);
  return Reader(whole, device, is_trusted).read();
}

}  // namespace opsmith::plan
