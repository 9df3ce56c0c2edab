#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lastseen {

/// One whole JSON value that is written already. It takes far less memory than its tree.
struct WrittenJson {
  std::string text = "null";
};

/// Writes JSON as it goes, for documents that are too large or too many to build as trees.
class JsonWriter {
 public:
  /// With `Lines`, each member or item has a line of its own, so that files can be compared by line.
  enum class Layout { OneLine, Lines };

  JsonWriter& open_object(Layout layout = Layout::OneLine);
  JsonWriter& open_list(Layout layout = Layout::OneLine);
  /// Ends the innermost object or list.
  JsonWriter& close();
  JsonWriter& key(std::string_view name);

  JsonWriter& flag(bool value) { return add(value ? "true" : "false"); }
  JsonWriter& null() { return add("null"); }
  /// Bytes that are not UTF-8 become U+FFFD.
  JsonWriter& text(std::string_view value);
  /// As a list.
  JsonWriter& texts(std::span<const std::string> values);
  JsonWriter& count(std::uint64_t value) { return add(std::to_string(value)); }
  /// To four decimals, or null.
  JsonWriter& figure(std::optional<double> value);
  JsonWriter& value(const WrittenJson& written) { return add(written.text); }

  /// What was written since the last call, so that a long document need not stay in memory.
  std::string take() { return std::exchange(out_, {}); }
  /// The same, with all that is open closed.
  WrittenJson finish();
  /// The same as a file's text, which ends with a line end.
  std::string finish_line() { return finish().text + '\n'; }

 private:
  struct Open {
    bool is_list = false;
    Layout layout = Layout::OneLine;
    bool empty = true;
  };

  JsonWriter& add(std::string_view token);

  std::string out_;
  std::vector<Open> open_;
  bool after_key_ = false;
};

}  // namespace lastseen
