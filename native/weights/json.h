// The JSON in weights files, on nlohmann/json. It is read as a stream, so that a hostile file is
// refused at its first fault and never becomes a tree in memory.
#pragma once

#include <c10/util/FunctionRef.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace opsmith::json {

// A place in an object or an array. An array's has no key.
struct Step {
  std::string key;
  int64_t index = -1;
};
using Path = std::span<const Step>;

// A `count` is a whole number that is not negative.
enum class Kind { null, boolean, count, number, string, object, array };

struct Value {
  Kind kind;
  std::string_view text = {};  // A string's contents, or how a number or a boolean is written.
  uint64_t count = 0;
};

// Visits every value in the order of the text, a container before its items. `what` names the text
// in an error.
void walk(std::string_view text, const char* what, size_t most_depth,
          c10::function_ref<void(Path, const Value&)> visit);

// The string as Python's `json.dumps` writes it, in ASCII.
std::string quoted(std::string_view text);
std::string array(std::span<const int64_t> numbers, const char* separator = ",");

// Text from a file as a message shows it: in quotes, printable and short.
std::string shown(std::string_view text);

}  // namespace opsmith::json
