#pragma once

#include <map>

#include "io/recording/table.h"

namespace lastseen {

/// A recording's JSON values, and the shape that they share.
struct JsonTree {
  /// All the values that one path reaches. The first field is that of the file's top values.
  struct Field {
    std::uint32_t parent = 0;
    std::string key;
    /// A list's item or a top value, as against an object's member.
    bool is_item = true;
    std::map<std::string, std::uint32_t, std::less<>> members;
    /// Zero unless some value is a list with items.
    std::uint32_t items = 0;
    size_t scalars = 0;
    size_t objects = 0;
    size_t lists = 0;
    size_t longest_list = 0;
  };

  enum class Kind : std::uint8_t { Scalar, Object, List };

  struct Value {
    /// A list's or an object's is its whole text.
    RecordingTable::Cell cell;
    /// The index after this value and all within it.
    std::uint32_t end = 0;
    std::uint16_t field = 0;
    Kind kind = Kind::Scalar;
  };

  /// A parent comes before its members and items.
  std::vector<Field> fields{1};
  /// In the file's order.
  std::vector<Value> values;
};

/// Reads values that follow each other after line ends, `,`, `;` or `|`. Throws InputError.
JsonTree parse_json_tree(RecordingTable& table, size_t from);

}  // namespace lastseen
