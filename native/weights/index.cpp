#include "weights/index.h"

#include <filesystem>
#include <set>

#include "weights/json.h"

namespace opsmith::weights {
namespace {

namespace fs = std::filesystem;
using json::Kind;
using json::shown;

constexpr size_t kMostShards = 4096, kMostIndexed = 1 << 21;
constexpr std::string_view kIndex = ".index.json";
// The ends of the names that a folder is searched for, in order.
const std::initializer_list<std::initializer_list<std::string_view>> kChoices = {
    {".safetensors.index.json"},
    {".safetensors"},
    {".bin.index.json"},
    {"pytorch_model.bin"},
    {".pt", ".pth", ".bin"}};

bool is_one_shard_of_several(const std::string& name) {
  const size_t at = name.rfind("-of-");
  return at != name.npos && at && std::isdigit(uint8_t(name[at - 1])) &&
         std::strtol(name.c_str() + at + 4, nullptr, 10) > 1;
}

bool is_inside(const fs::path& folder, const fs::path& path) {
  std::error_code error;
  const fs::path way = fs::relative(path, folder, error);
  return !error && !way.empty() && *way.begin() != "..";
}

void check_shards(const fs::path& index, const Metadata& shard_of) {
  std::set<std::string_view> shards;
  for (const auto& [name, shard] : shard_of) shards.insert(shard);
  if (shards.size() > kMostShards) refuse("it has more shards than the limit of ", kMostShards);
  const fs::path folder = fs::absolute(index).parent_path();
  // In a cache such as Hugging Face's, every file is a link to somewhere else, the index too.
  const bool is_cache = !is_inside(folder, fs::absolute(index));
  for (const std::string_view shard : shards) {
    const fs::path relative = shard;
    if (shard.empty() || shard.size() > PATH_MAX || shard.find('\0') != shard.npos) {
      refuse("its shard ", shown(shard), " is not a file's name");
    }
    if (relative.is_absolute() || std::ranges::count(relative, "..") ||
        !(is_cache || is_inside(folder, folder / relative))) {
      refuse("its shard ", shown(shard), " is outside its folder");
    }
  }
}

}  // namespace

bool is_index(std::string_view path) { return path.ends_with(kIndex); }

std::string find_in(std::string_view folder) {
  std::set<std::string> names;
  std::error_code error;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    if (std::string name = at->path().filename(); name[0] != '.') names.insert(std::move(name));
  }
  if (error) files::fail(folder, error.value());
  for (const auto& endings : kChoices) {
    std::vector<std::string> found;
    std::ranges::copy_if(names, std::back_inserter(found), [&](const std::string& name) {
      return std::ranges::any_of(endings, [&](auto ending) { return name.ends_with(ending); });
    });
    if (found.empty()) continue;
    if (is_one_shard_of_several(found[0])) {
      refuse(folder, ": it has the shard ", shown(found[0]), ", but no index");
    }
    if (is_index(found[0])) {
      // Saving a model whole over its shards, or the reverse, leaves both.
      const std::string whole = found[0].substr(0, found[0].size() - kIndex.size());
      const auto is_whole = [&](const auto& item) { return item.second == whole; };
      if (names.contains(whole) &&
          std::ranges::none_of(Index((fs::path(folder) / found[0]).native()).shard_of, is_whole)) {
        found.push_back(whole);
      }
    }
    if (found.size() > 1) {
      refuse(folder, ": it holds both ", shown(found[0]), " and ", shown(found[1]),
             ", so name the one to read");
    }
    return found[0];
  }
  files::fail(folder, ENOENT, "The folder holds no weights file or index");
}

Index::Index(std::string_view path) {
  const files::File file(std::string(path), false);
  if (file.size() > kMostHeaderBytes) {
    file.refuse("it is larger than an index's limit of ", kMostHeaderBytes, " bytes");
  }
  const std::string text = file.bytes(0, file.size());
  files::blaming(file.name(), [&] {
    int maps = 0;
    json::walk(text, "it", kMostDepth, [&](json::Path at, const json::Value& value) {
      const bool is_map = !at.empty() && at[0].key == "weight_map";
      if (is_map && at.size() == 1) {
        if (maps++ || value.kind != Kind::object) refuse("its weight_map must be one object");
      } else if (is_map) {
        if (value.kind != Kind::string) refuse("the shard of ", shown(at[1].key), " is not text");
        if (!shard_of.emplace(at[1].key, value.text).second) {
          refuse("it lists ", shown(at[1].key), " twice");
        }
      } else if (at.size() == 2 && at[0].key == "metadata" && value.kind < Kind::object) {
        metadata.emplace(at[1].key, value.text);
      }
      if (shard_of.size() + metadata.size() > kMostIndexed) {
        refuse("it has more names than the limit of ", kMostIndexed);
      }
    });
    if (!maps) refuse("it has no weight_map, so it is not an index of shards");
    check_shards(path, shard_of);
  });
}

}  // namespace opsmith::weights
