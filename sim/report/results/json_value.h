#pragma once

#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

// Reads the JSON of results. A sweep's can be gigabytes, which `Json` reads several times more slowly.
namespace lastseen::report {

struct JsonValue {
  enum class Kind { Null, Flag, Number, Text, List, Object };

  Kind kind = Kind::Null;
  /// Empty unless it is an object's member.
  std::string key;
  /// A text without its quotes and escapes, or a flag or a number as it was written.
  std::string text;
  std::vector<JsonValue> items;

  bool is_null() const { return kind == Kind::Null; }
  bool is_true() const { return kind == Kind::Flag && text == "true"; }
  /// The member with that key, or null.
  const JsonValue* find(std::string_view name) const;
  /// On one line.
  std::string json_text() const;
};

/// What is wrong with a result.
struct DamagedResult : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// DamagedResult that makes the text no JSON.
struct BrokenJson : DamagedResult {
  BrokenJson(const char* why, size_t at) : DamagedResult(why), offset(at) {}

  size_t offset;
};

/// Gets each object as it ends, after the lists and objects that it lies in, from the root down. It tells whether
/// the object stays in the tree.
using KeepObject = std::function<bool(std::span<const JsonValue> parents, const JsonValue& object)>;

/// Throws DamagedResult.
JsonValue read_json(std::string_view text, const KeepObject& keep);

}  // namespace lastseen::report
