#include "et/named_data.h"

#include <executorch/extension/flat_tensor/flat_tensor_data_map.h>

namespace opsmith::et {

using executorch::extension::FlatTensorDataMap;

// The runtime does not verify a .ptd file, so every part of it that it will read is read here
// first. The field numbers are those of ExecuTorch's flat_tensor.fbs.
std::shared_ptr<NamedData> NamedData::load(std::shared_ptr<Source> source) {
  const InRuntime inside;
  const uint64_t size = source->size();
  const rt::FreeableBuffer head = source->start(64);
  const Buffer header(head.data(), head.size(), rt::Error::InvalidExternalData);
  header.expect(size >= 64 && header.range(4, 8) == "FT01FH01", "It has no .ptd header");
  const auto ends_inside = [](uint64_t start, uint64_t length, uint64_t end) {
    return start <= end && length <= end - start;
  };
  const uint64_t offset = header.read<uint64_t>(16), length = header.read<uint64_t>(24);
  const uint64_t base = header.read<uint64_t>(32), data_bytes = header.read<uint64_t>(40);
  header.expect(ends_inside(offset, length, size) && ends_inside(base, data_bytes, size),
                "The file has been cut short, at ", size, " bytes");

  const rt::FreeableBuffer tables = source->start(offset + length);
  const Buffer file(tables.data(), tables.size(), rt::Error::InvalidExternalData);
  const Table root(file, file.follow(0));
  root.number<uint32_t>(0);
  const auto segments = root.list<Table>(1);
  auto data = std::make_shared<NamedData>();
  for (const Table named : root.list<Table>(2)) {
    const uint32_t index = named.number<uint32_t>(1);
    file.expect(index < segments.size(), "A tensor is in a segment that does not exist");
    const uint64_t start = segments[index].number<uint64_t>(0),
                   bytes = segments[index].number<uint64_t>(1);
    file.expect(ends_inside(start, bytes, data_bytes), "A segment lies outside the file");
    auto layout = named.has(2)
                      ? std::make_shared<TensorLayout>(read_layout(file, named.table(2), 0, 1, 2))
                      : nullptr;
    file.expect(!layout || uint64_t(layout->bytes()) <= bytes,
                "A tensor is larger than its segment");
    file.expect(!layout || (base + start) % layout->element_bytes() == 0,
                "A tensor is not aligned");
    // The runtime compares keys only up to a zero.
    const std::string key(named.string(0).data());
    file.expect(data->layouts_.emplace(key, std::move(layout)).second, "A key is given twice");
  }
  data->map_ = std::make_shared<FlatTensorDataMap>(
      take(FlatTensorDataMap::load(source->loader.get()), "It cannot be loaded"));
  data->source_ = std::move(source);
  return data;
}

std::shared_ptr<NamedData> NamedData::inside(const std::shared_ptr<Program>& program) {
  const InRuntime in_runtime;
  const auto map = program->loaded().get_named_data_map();
  if (!map.ok()) return nullptr;
  auto data = std::make_shared<NamedData>();
  data->map_ = {program, *map};
  for (uint32_t i = 0, count = take(data->map_->get_num_keys(), "Its keys cannot be counted");
       i < count; ++i) {
    data->layouts_.emplace(take(data->map_->get_key(i), "A key cannot be read"), nullptr);
  }
  return data->layouts_.empty() ? nullptr : data;
}

SharedValue NamedData::keys() const {
  std::vector<std::string> names;
  for (const auto& entry : layouts_) names.push_back(entry.first);
  return strings(names);
}

std::shared_ptr<TensorLayout> NamedData::layout(std::string_view key) const {
  const auto found = layouts_.find(key);
  if (found == layouts_.end()) refuse("the named data has no key '", key, "'");
  return found->second;
}

SharedValue NamedData::get(std::string_view key) const {
  const auto described = layout(key);
  const InRuntime inside;
  const rt::FreeableBuffer bytes = take(map_->get_data(key), "'", key, "' cannot be read");
  return described ? tensor_copy(*described, bytes.data()) : bytes_copy(bytes.data(), bytes.size());
}

}  // namespace opsmith::et
