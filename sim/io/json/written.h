#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace lastseen {

/// Only declared here; io/json/json.h defines it.
using Json = nlohmann::ordered_json;

/// One whole JSON value that is written already. It takes far less memory than its tree.
struct WrittenJson {
  std::string text = "null";
};

WrittenJson written(const Json& json);

struct JsonMember {
  JsonMember(std::string name, WrittenJson part) : key(std::move(name)), value(std::move(part)) {}
  JsonMember(std::string name, const Json& json) : JsonMember(std::move(name), written(json)) {}

  std::string key;
  WrittenJson value;
};
using JsonMembers = std::vector<JsonMember>;

}  // namespace lastseen
