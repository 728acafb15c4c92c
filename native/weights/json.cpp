#include "weights/json.h"

#include <nlohmann/json.hpp>
#include <vector>

#include "abi/refusal.h"

namespace opsmith::json {
namespace {

using Library = nlohmann::json;

struct Walker final : Library::json_sax_t {
  Walker(const char* what, size_t most_depth, c10::function_ref<void(Path, const Value&)> visit)
      : what(what), most_depth(most_depth), visit(visit) {}

  bool null() override { return found({Kind::null, "null"}); }
  bool boolean(bool value) override { return found({Kind::boolean, value ? "true" : "false"}); }
  bool number_integer(int64_t value) override {
    return found({Kind::number, std::to_string(value)});
  }
  bool number_unsigned(uint64_t value) override {
    return found({Kind::count, std::to_string(value), value});
  }
  bool number_float(double, const std::string& written) override {
    return found({Kind::number, written});
  }
  bool string(std::string& value) override { return found({Kind::string, value}); }
  bool binary(Library::binary_t&) override { return false; }
  bool start_object(size_t) override { return enter(Kind::object); }
  bool start_array(size_t) override { return enter(Kind::array); }
  bool end_object() override { return path.pop_back(), true; }
  bool end_array() override { return path.pop_back(), true; }
  bool key(std::string& name) override { return path.back().key = name, true; }

  bool parse_error(size_t position, const std::string&, const Library::exception& error) override {
    // The library's message goes on to quote the text, which can be of any length.
    std::string_view cause = error.what();
    cause = cause.substr(0, std::min<size_t>(cause.find("; last read"), 200));
    cause.remove_prefix(cause.find(cause.find(" - ") == cause.npos ? "] " : "- ") + 2);
    refuse(what, " is not valid JSON at byte ", position, ": ", cause);
  }

  bool found(const Value& value) {
    if (!path.empty()) ++path.back().index;
    visit(path, value);
    return true;
  }

  bool enter(Kind kind) {
    if (path.size() == most_depth) refuse(what, " nests deeper than the limit of ", most_depth);
    found({kind});
    path.emplace_back();
    return true;
  }

  const char* what;
  size_t most_depth;
  c10::function_ref<void(Path, const Value&)> visit;
  std::vector<Step> path;
};

}  // namespace

void walk(std::string_view text, const char* what, size_t most_depth,
          c10::function_ref<void(Path, const Value&)> visit) {
  // The library would take a zero byte for the end.
  if (text.find('\0') != text.npos) refuse(what, " has a zero byte, so it is not JSON in UTF-8");
  Walker walker(what, most_depth, visit);
  Library::sax_parse(text.data(), text.data() + text.size(), &walker);
}

std::string quoted(std::string_view text) try {
  return Library(text).dump(-1, ' ', true);
} catch (const Library::type_error&) {
  refuse(shown(text), " is not UTF-8");
}

std::string array(std::span<const int64_t> numbers, const char* separator) {
  std::string result = "[";
  for (const int64_t& number : numbers) {
    if (&number != numbers.data()) result += separator;
    result += std::to_string(number);
  }
  return result + "]";
}

std::string shown(std::string_view text) {
  constexpr size_t kMost = 200;
  const std::string escaped =
      Library(text.substr(0, kMost)).dump(-1, ' ', false, Library::error_handler_t::replace);
  return "'" + escaped.substr(1, escaped.size() - 2) + (text.size() > kMost ? "...'" : "'");
}

}  // namespace opsmith::json
