// Strict reading of a graph's JSON. Each function refuses a value of another kind, as `what`.
#pragma once

#include <nlohmann/json.hpp>

#include "abi/torch.h"

namespace opsmith::plan {

using Json = nlohmann::ordered_json;

Json parse_json(std::string_view text);
// The same, for a graph of a format that this release reads.
Json parse_graph(std::string_view text);

// Null if the object lacks the key.
const Json& member(const Json& object, const char* key);
const Json::array_t& as_list(const Json& value, const char* what);
const Json::object_t& as_object(const Json& value, const char* what);
const std::string& as_text(const Json& value, const char* what);
int64_t as_integer(const Json& value, const char* what);
// Null is false.
bool as_flag(const Json& value, const char* what);
at::ScalarType as_dtype(const Json& value);
at::Device as_device(const Json& value);
at::Layout as_layout(const Json& value);
at::MemoryFormat as_memory_format(const Json& value);
at::Scalar as_number(const Json& value);

Json json_of(at::Layout layout);
Json json_of(at::MemoryFormat format);
Json json_of(const at::Scalar& number);

}  // namespace opsmith::plan
