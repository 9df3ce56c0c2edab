#include <fmt/format.h>

#include <map>

#include "io/asset/scanner.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// A Blueprint structure's member is written as `Angle_2_` and 32 hexadecimal digits.
std::string_view without_member_id(std::string_view name) {
  constexpr size_t kIdSize = 33;
  if (name.size() <= kIdSize || name.find_last_not_of("0123456789ABCDEF") != name.size() - kIdSize) return name;
  return name.substr(0, name.rfind('_', name.size() - kIdSize - 1));
}

/// Unreal's text for a value, as `1200`, `"a word"` or `(X=1,Y=(2,3))`. Both its `.ini` files and its tables hold it.
class UnrealValueReader {
 public:
  /// `quote` is two quotes within a table's quoted cell.
  UnrealValueReader(AssetScanner& in, std::string_view quote) : in_(in), quote_(quote) {}

  /// `value` is a part of the scanner's text. Brackets that do not pair up make it plain text.
  void read(const std::string& field, std::string_view value) {
    const size_t known = in_.contents.values.size();
    rest_ = value;
    if (value.starts_with('(') || value.starts_with(quote_)) {
      if (read_part(field, 0) && trimmed(rest_).empty()) return;
      in_.contents.values.resize(known);
    }
    add_bare(field, value);
  }

 private:
  bool take(std::string_view wanted) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(wanted.size());
    return true;
  }

  void add_bare(const std::string& field, std::string_view value) {
    value = value.substr(0, value.find_last_not_of(" \t") + 1);
    // People write floats as in C++, and Unreal passes over the letter.
    if (value.ends_with('f') && parse_number(value.substr(0, value.size() - 1))) value.remove_suffix(1);
    in_.add(field, value, value.find_first_of("\"\\\n") == std::string_view::npos);
  }

  bool read_part(const std::string& field, size_t depth) {
    in_.check_depth(depth);
    if (take("(")) return read_items(field, depth);
    const bool quoted = take(quote_);
    size_t end = quoted ? rest_.find(quote_) : rest_.find_first_of(",()");
    while (quoted && end != std::string_view::npos && end > 0 && rest_[end - 1] == '\\')
      end = rest_.find(quote_, end + 1);
    if (end == std::string_view::npos) return false;
    add_bare(field, rest_.substr(0, end));
    rest_.remove_prefix(end + (quoted ? quote_.size() : 0));
    // A call such as `NSLOCTEXT("a", "b", "c")`.
    return quoted || !take("(") || read_items(field, depth);
  }

  bool read_items(const std::string& field, size_t depth) {
    for (size_t index = 0; !take(")"); ++index) {
      if (index > 0 && !take(",")) return false;
      const size_t end = rest_.find_first_of("=,()\"");
      const bool named = end != std::string_view::npos && rest_[end] == '=';
      const std::string part =
          named ? fmt::format(".{}", without_member_id(trimmed(rest_.substr(0, end)))) : fmt::format("[{}]", index);
      rest_.remove_prefix(named ? end + 1 : 0);
      if (!read_part(field + part, depth + 1)) return false;
    }
    return true;
  }

  AssetScanner& in_;
  std::string_view quote_;
  std::string_view rest_;
};

std::string_view without_ini_comment(std::string_view value) {
  const size_t from = value.find_last_of('"') + 1;
  for (const char* mark : {" ;", "\t;", " //", "\t//", " # "}) value = value.substr(0, value.find(mark, from));
  return value;
}

void read_ini_line(AssetScanner& in, std::map<std::string, std::vector<std::string_view>>& lists) {
  const bool appends = in.take("+") || in.take(".");
  const bool removes = in.take("-");
  const bool clears = in.take("!");
  const std::string key(in.take_until("=\n"));
  if (!in.take("=")) return;
  in.skip(" \t");
  const std::string_view value = without_ini_comment(in.take_until("\r\n"));
  std::vector<std::string_view>& items = lists[key];
  // As a rule these take back what an earlier file added.
  if ((clears && !items.empty()) || (removes && contains(items, value)))
    throw in.mistake("this line takes back what an earlier line of its section added; delete both");
  if (removes || clears) return;
  UnrealValueReader(in, "\"").read(appends ? fmt::format("{}[{}]", key, items.size()) : key, value);
  if (appends) items.push_back(value);
}

/// Letter case means nothing to Unreal, so the names that are looked up are the small ones.
AssetContents with_small_names(AssetContents contents) {
  for (AssetValue& value : contents.values) value.field = lower_case(value.field);
  for (AssetObject& object : contents.objects) {
    for (size_t name = object.names.size(); name-- > 0;) object.names.push_back(lower_case(object.names[name]));
  }
  return contents;
}

struct TableCell {
  std::string_view text;
  bool quoted = false;
};

TableCell read_table_cell(AssetScanner& in) {
  in.skip(" ");
  if (!in.take("\"")) return {in.take_until(",\n")};
  const size_t start = in.at;
  for (in.take_until("\""); in.take("\"\"");) in.take_until("\"");
  const std::string_view text = in.text.substr(start, in.at - start);
  if (in.take("\"") && in.take_until(",\n").empty()) return {text, true};
  in.at = start - 1;
  throw in.mistake("this quote is not closed at the end of its cell");
}

}  // namespace

AssetContents read_ini_asset(std::string_view text, const SourceLocation& file) {
  AssetScanner in(text, file);
  // The section's lists so far.
  std::map<std::string, std::vector<std::string_view>> items;
  for (in.skip(" \t\r\n"); !in.done(); in.skip(" \t\r\n")) {
    if (in.next() == ';' || in.next() == '#' || in.take("//")) {
      in.take_until("\n");
      continue;
    }
    if (in.take("[")) {
      const std::string name(trimmed(in.take_until("]\n")));
      if (!in.take("]")) throw in.mistake("this section's name has no ']' after it");
      // An object's own section is headed by its name and its class.
      in.open({name, name.substr(0, name.find(' '))});
      items.clear();
    } else {
      if (in.contents.objects.empty()) in.open({""});
      read_ini_line(in, items);
    }
    if (in.next() == '\n' && in.text[in.at - 1] == '\r') --in.at;
    in.take_until("\r\n");
    in.contents.objects.back().end = in.at;
  }
  return with_small_names(std::move(in.contents));
}

AssetContents read_table_asset(std::string_view text, const SourceLocation& file) {
  AssetScanner in(text, file);
  in.skip(" \t\r\n");
  const std::string_view first_line = text.substr(in.at, text.find('\n', in.at) - in.at);
  if (first_line.find(',') == std::string_view::npos || first_line.starts_with("sep=")) {
    throw in.mistake(
        "a data table's first line must name its columns, with commas between them; a spreadsheet that is set to "
        "another language may have saved it with semicolons or tabs");
  }
  std::vector<std::string> columns;
  do columns.emplace_back(read_table_cell(in).text);
  while (in.take(","));
  for (in.skip(" \t\r\n"); !in.done(); in.skip(" \t\r\n")) {
    in.open({std::string(read_table_cell(in).text)});
    for (size_t column = 1; in.take(","); ++column) {
      const TableCell cell = read_table_cell(in);
      if (column < columns.size()) {
        UnrealValueReader(in, cell.quoted ? "\"\"" : "\"").read(columns[column], cell.text);
      } else if (!cell.text.empty()) {
        throw in.mistake(fmt::format("this row has more cells than the table's {}; write a decimal point, not a comma",
                                     counted(columns.size(), "column")));
      }
    }
  }
  return with_small_names(std::move(in.contents));
}

}  // namespace lastseen
