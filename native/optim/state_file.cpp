#include "optim/state_file.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/full.h>
#include <ATen/ops/view_as_complex.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "weights/json.h"
#include "weights/writer.h"

namespace opsmith::optim {
namespace {

using weights::Contents;
using Node = nlohmann::json;

// A tree of 64 levels takes three of JSON for each.
constexpr size_t kMostDepth = 200;

template <class T>
concept IsOptional = requires(T value) { value.has_value(); };
template <class T>
concept IsTuple = requires { std::tuple_size<T>::value; };

template <class T>
std::string node_of(const T& setting) {
  if constexpr (IsOptional<T>) {
    return setting ? node_of(*setting) : "null";
  } else if constexpr (IsTuple<T>) {
    return std::apply([](auto... x) { return Contents::sequence("tuple", {node_of(x)...}); },
                      setting);
  } else if constexpr (std::is_same_v<T, double>) {
    return Contents::real(setting);
  } else {
    return Node(setting).dump();
  }
}

std::string add_state_dict(Contents& contents, const Optimizer& optimizer, std::string prefix) {
  Snapshot snapshot = optimizer.snapshot();
  const auto names = state_names(snapshot.rule);
  Contents::Items states, group{{json::quoted("lr"), Contents::real(snapshot.lr)}};
  std::vector<std::string> numbers;
  for (size_t i = 0; i < optimizer.parameters().size(); ++i) {
    const std::string& number = numbers.emplace_back(std::to_string(i));
    Contents::Items state;
    for (size_t slot = 0; slot < names.size(); ++slot) {
      const at::Tensor& tensor = snapshot.state[i * names.size() + slot];
      if (!tensor.defined()) continue;
      state.emplace_back(json::quoted(names[slot]),
                         contents.tensor(prefix + "state." + number + "." + names[slot], tensor));
    }
    if (!state.empty()) states.emplace_back(number, Contents::dict(state));
  }
  each_setting(snapshot.rule, [&](const char* name, auto value) {
    group.emplace_back(json::quoted(name), node_of(value));
  });
  group.emplace_back(json::quoted("params"), Contents::sequence("list", numbers));
  return Contents::dict(
      {{json::quoted("state"), Contents::dict(states)},
       {json::quoted("param_groups"), Contents::sequence("list", {Contents::dict(group)})}});
}

// Reads the nodes of a checkpoint's tree. One of the wrong form throws the JSON library's error.
class Tree {
 public:
  explicit Tree(const weights::Weights& file) : file_(file) {
    const std::string manifest = file.metadata(weights::kManifestKey, "");
    if (manifest.empty()) refuse("it holds only tensors, and no optimiser's state");
    json::walk(manifest, "its manifest", kMostDepth, [](json::Path, const json::Value&) {});
    root_ = std::move(Node::parse(manifest).at("tree"));
  }

  const Node& root() const { return root_; }

  static bool is(const Node& node, const char* tag) { return node.is_array() && node.at(0) == tag; }

  static const Node* find(const Node& dict, const Node& key) {
    if (!is(dict, "dict")) return nullptr;
    for (const Node& pair : dict.at(1)) {
      if (pair.at(0) == key) return &pair.at(1);
    }
    return nullptr;
  }

  static const Node& at(const Node& dict, std::string_view key) {
    const Node* const found = find(dict, key);
    if (!found) refuse("it has no ", json::shown(key), " where this optimiser's state would");
    return *found;
  }

  at::Tensor tensor(const Node& node) const {
    if (!is(node, "tensor")) return at::full({}, number(node), at::kDouble);
    const Node& notes = node.at(1);
    const at::Tensor stored = file_.get(weights::to_c(notes.at("name").get<std::string>()));
    return notes.contains("pairs") ? at::view_as_complex(stored) : stored;
  }

  double number(const Node& node) const {
    if (is(node, "tensor")) return tensor(node).item<double>();
    if (node.is_boolean()) return node.get<bool>();
    if (!is(node, "float")) return node.get<double>();
    std::string digits = node.at(1);
    if (const size_t mark = digits.find("0x"); mark != digits.npos) digits.erase(mark, 2);
    double value;
    const char* const end = digits.data() + digits.size();
    const auto parsed = std::from_chars(digits.data(), end, value, std::chars_format::hex);
    if (parsed.ec != std::errc() || parsed.ptr != end)
      refuse(json::shown(digits), " is not a float");
    return value;
  }

 private:
  const weights::Weights& file_;
  Node root_;
};

template <class T>
void assign(const Tree& tree, const Node& node, T& setting) {
  if constexpr (IsOptional<T>) {
    node.is_null() ? setting.reset() : assign(tree, node, setting.emplace());
  } else if constexpr (IsTuple<T>) {
    size_t next = 0;
    std::apply([&](auto&... x) { (assign(tree, node.at(1).at(next++), x), ...); }, setting);
  } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, bool>) {
    setting = static_cast<T>(tree.number(node));
  } else {
    if (node.is_number_float()) refuse("a setting is ", node.dump(), ", which it cannot be");
    node.get_to(setting);
  }
}

void read_settings(const Tree& tree, const Node& group, Snapshot& snapshot) {
  snapshot.lr = tree.number(Tree::at(group, "lr"));
  bool is_first = true;
  each_setting(snapshot.rule, [&](const char* name, auto& setting) {
    // Older files lack the later settings, but none lacks the first.
    const Node* const node = Tree::find(group, name);
    if (std::exchange(is_first, false) && !node) {
      refuse("it is the state of another kind of optimiser, which has no ", name);
    }
    if (node) assign(tree, *node, setting);
  });
}

// The saved tensor as the parameter's state: on its device and, but for a count, laid out like it.
at::Tensor fitted(const at::Tensor& saved, const at::Tensor& parameter, const std::string& name,
                  size_t index) {
  const auto shape = state_shape(name, parameter);
  const at::Tensor own = !shape ? at::empty({}, parameter.options().dtype(at::kFloat))
                         : parameter.sizes() == at::IntArrayRef(*shape)
                             ? at::empty_like(parameter)
                             : parameter.new_empty(*shape);
  if (saved.sizes() != own.sizes() || saved.is_complex() != own.is_complex()) {
    refuse("the ", name, " of parameter ", index, " is ", saved.toString(), saved.sizes(),
           " in the file, but must be ", own.toString(), own.sizes());
  }
  return own.copy_(saved);
}

Snapshot read(const Optimizer& optimizer, const Tree& tree, const Node& state_dict) {
  const std::vector<at::Tensor>& parameters = optimizer.parameters();
  const Node& groups = Tree::at(state_dict, "param_groups").at(1);
  if (groups.size() != 1) {
    refuse("it has ", groups.size(), " groups of parameters, and an optimiser's handle has one");
  }
  const Node& numbers = Tree::at(groups.at(0), "params").at(1);
  if (numbers.size() != parameters.size()) {
    refuse("it is the state of ", numbers.size(), " parameters, and here are ", parameters.size());
  }
  Snapshot snapshot = optimizer.snapshot();
  read_settings(tree, groups.at(0), snapshot);
  std::ranges::fill(snapshot.state, at::Tensor());
  const auto names = state_names(snapshot.rule);
  std::map<Node, size_t> index_of;
  for (size_t i = 0; i < parameters.size(); ++i) index_of[numbers.at(i)] = i;
  for (const Node& pair : Tree::at(state_dict, "state").at(1)) {
    const auto index = index_of.find(pair.at(0));
    if (index == index_of.end()) refuse("it has state for a parameter that is not in its group");
    for (const Node& item : pair.at(1).at(1)) {
      const std::string name = item.at(0);
      const size_t slot = std::find(names.begin(), names.end(), name) - names.begin();
      if (slot == names.size()) refuse("this optimiser has no state called ", json::shown(name));
      if (item.at(1).is_null()) continue;
      snapshot.state[index->second * names.size() + slot] =
          fitted(tree.tensor(item.at(1)), parameters[index->second], name, index->second);
    }
  }
  return snapshot;
}

}  // namespace

void save(const Optimizer& optimizer, std::string_view path) {
  Contents contents;
  contents.set_tree(add_state_dict(contents, optimizer, ""));
  weights::save(path, contents);
}

void save_with_model(const Optimizer& optimizer, std::string_view path,
                     at::ArrayRef<std::string_view> names, at::TensorList tensors) {
  Contents contents;
  contents.set_tree(Contents::dict(
      {{json::quoted("model"), contents.tensors("model.", names, tensors)},
       {json::quoted("optimizer"), add_state_dict(contents, optimizer, "optimizer.")}}));
  weights::save(path, contents);
}

void load(Optimizer& optimizer, const weights::Weights& file, std::optional<std::string_view> key) {
  file.verify();
  files::blaming(file.path(), [&] {
    try {
      const Tree tree(file);
      optimizer.restore(read(optimizer, tree, key ? Tree::at(tree.root(), *key) : tree.root()));
    } catch (const Node::exception& error) {
      refuse("it is not laid out as an optimiser's state is: ", error.what());
    }
  });
}

}  // namespace opsmith::optim
