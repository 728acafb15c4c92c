#include "plan/graph/contents.h"

#include <set>

#include "abi/cuda.h"
#include "abi/refusal.h"
#include "files/crc32.h"
#include "plan/graph/document.h"
#include "weights/json.h"
#include "weights/reader.h"
#include "weights/writer.h"

namespace opsmith::plan {
namespace {

constexpr char kGraphKey[] = "opsmith.plan", kGraphSumKey[] = "opsmith.plan.crc32";

std::string sum_of(std::string_view graph) {
  return text(std::hex, std::setw(8), std::setfill('0'), files::crc32(graph));
}

Contents::Entry entry_of(const Json& item) {
  Contents::Entry entry{as_text(member(item, "name"), "a tensor's name"),
                        {},
                        as_flag(member(item, "is_state"), "is_state"),
                        as_flag(member(item, "requires_grad"), "requires_grad"),
                        {}};
  for (const Json& alias : as_list(member(item, "aliases"), "aliases")) {
    entry.aliases.push_back(as_text(alias, "an alias"));
  }
  if (item.contains("device")) entry.device = as_device(item["device"]);
  for (const Json& dim : as_list(member(item, "order"), "order")) {
    entry.order.push_back(as_integer(dim, "a dimension"));
  }
  return entry;
}

// A safetensors file stores every tensor row by row.
at::Tensor in_order(const at::Tensor& tensor, const Contents::Entry& entry) {
  Sizes dims(tensor.dim()), strides(tensor.dim());
  std::iota(dims.begin(), dims.end(), 0);
  if (!std::ranges::is_permutation(entry.order, dims)) {
    refuse("the order of ", json::shown(entry.name), " is not one of its dimensions");
  }
  const at::Tensor dense = tensor.permute(entry.order).contiguous();
  for (const int64_t d : dims) strides[entry.order[d]] = dense.stride(d);
  return dense.as_strided(tensor.sizes(), strides).detach();
}

std::string with_orders(const Contents& contents) {
  const auto is_permuted = [](const at::Tensor& tensor) {
    return tensor.layout() == at::kStrided && !tensor.is_contiguous() &&
           tensor.is_non_overlapping_and_dense();
  };
  if (std::ranges::none_of(contents.tensors, is_permuted)) return contents.graph;
  Json whole = parse_graph(contents.graph);
  for (size_t i = 0; i < contents.tensors.size(); ++i) {
    if (!is_permuted(contents.tensors[i])) continue;
    const Sizes order = shape_of(contents.tensors[i]).order_in_memory();
    whole["tensors"][i]["order"] = std::vector(order.begin(), order.end());
  }
  return whole.dump(-1, ' ', true);
}

}  // namespace

Contents::Contents(std::string text, std::vector<at::Tensor> given)
    : Contents(std::move(text), [&, next = size_t(0)](const Entry&, at::Device) mutable {
        return next < given.size() ? given[next++] : at::Tensor();
      }) {
  if (given.size() != entries.size()) {
    refuse("the graph has ", entries.size(), " tensors, but ", given.size(), " are given");
  }
}

Contents::Contents(std::string text, c10::function_ref<at::Tensor(const Entry&, at::Device)> fetch)
    : graph(std::move(text)) {
  const Json whole = parse_graph(graph);
  const at::Device device = as_device(member(whole, "device"));
  std::set<std::string> names;
  const auto claim = [&](const std::string& name) {
    if (!names.insert(name).second) refuse("two tensors are called ", json::shown(name));
  };
  for (const Json& item : as_list(member(whole, "tensors"), "its tensors")) {
    const Entry& entry = entries.emplace_back(entry_of(item));
    claim(entry.name), std::ranges::for_each(entry.aliases, claim);
    tensors.push_back(fetch(entry, device));
  }
  Json state_names = Json::array();
  for (const auto& [name, tensor] : state()) state_names.push_back(name);
  description_ = Json{{"inputs", as_list(member(whole, "inputs"), "its inputs")},
                      {"sizes", as_object(member(whole, "sizes"), "its sizes")},
                      {"outputs", as_list(member(whole, "outputs"), "its outputs").size()},
                      {"state", state_names},
                      {"calling", member(whole, "calling")}}
                     .dump(-1, ' ', true);
}

State Contents::state() const {
  State all;
  for (size_t i = 0; i < entries.size(); ++i) {
    if (!entries[i].is_state) continue;
    all.emplace_back(entries[i].name, tensors[i]);
    for (const std::string& alias : entries[i].aliases) all.emplace_back(alias, tensors[i]);
  }
  return all;
}

void Contents::set_calling(std::string_view tree) {
  Json whole = parse_graph(graph);
  whole["calling"] = parse_json(tree);
  *this = Contents(whole.dump(-1, ' ', true), tensors);
}

Contents read(std::string_view path, std::optional<at::Device> device) {
  const weights::Weights file(path, false);
  const auto has = [&](const char* key) { return !file.metadata(key, "").empty(); };
  if (!has(kGraphKey)) refuse("it holds weights, and no plan");
  std::string graph = file.metadata(kGraphKey, {});
  if (!has(weights::kChecksumKey) || file.metadata(kGraphSumKey, "") != sum_of(graph)) {
    refuse("its graph's checksum is wrong, so it was damaged after it was saved");
  }

  const c10::InferenceMode outlives_the_callers_mode(false);
  std::map<std::string, at::Tensor> stored;
  return Contents(std::move(graph), [&](const Contents::Entry& entry, at::Device own) {
    if (stored.empty()) {
      if (device.value_or(own).is_cuda()) native::require_cuda();
      const std::vector<at::Tensor> all = file.get_all(device.value_or(own));
      for (size_t i = 0; i < all.size(); ++i) stored[weights::from_c(file.name(i))] = all[i];
    }
    at::Tensor tensor = stored[entry.name];
    if (!tensor.defined()) refuse("it lacks the tensor ", json::shown(entry.name));
    if (!entry.order.empty()) tensor = in_order(tensor, entry);
    if (entry.device) tensor = tensor.to(*entry.device);
    if (entry.requires_grad && !tensor.is_floating_point() && !tensor.is_complex()) {
      refuse("the tensor ", json::shown(entry.name), " cannot have a gradient");
    }
    return entry.requires_grad ? tensor.requires_grad_() : tensor;
  });
}

void write(std::string_view path, const Contents& contents) {
  std::vector<std::string> names;
  for (const Contents::Entry& entry : contents.entries) names.push_back(weights::to_c(entry.name));
  const std::string graph = with_orders(contents), sum = sum_of(graph);
  const std::vector<std::string_view> views(names.begin(), names.end());
  weights::save(path,
                weights::gather(views, contents.tensors, {kGraphKey, kGraphSumKey}, {graph, sum}));
}

}  // namespace opsmith::plan
