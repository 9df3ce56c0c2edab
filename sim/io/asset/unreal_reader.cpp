#include <fmt/format.h>

#include <map>
#include <utility>

#include "io/asset/scanner.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// A backslash joins the lines of an `.ini` file.
constexpr std::string_view kBlank = " \t\r\n\\";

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
    rest_.remove_prefix(std::min(rest_.find_first_not_of(kBlank), rest_.size()));
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(wanted.size());
    return true;
  }

  void add_bare(const std::string& field, std::string_view value) {
    value = value.substr(0, value.find_last_not_of(kBlank) + 1);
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
      const std::string part = named ? fmt::format(".{}", without_member_id(trimmed(rest_.substr(0, end), kBlank)))
                                     : fmt::format("[{}]", index);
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
  for (const char* mark : {" ;", "\t;", "//", " # "}) value = value.substr(0, value.find(mark, from));
  return value;
}

struct IniLine {
  size_t section = 0;
  /// One of `+.-!`, or none.
  char command = 0;
  std::string key;
  std::string_view value;
  /// False if Unreal passes over it, or a later line takes it back.
  bool counts = true;
};

std::optional<IniLine> read_ini_line(AssetScanner& in) {
  IniLine line{in.current};
  if (std::string_view("+.-!").find(in.next()) != std::string_view::npos) line.command = in.text[in.at++];
  line.key = in.take_until("=\n");
  if (!in.take("=") && line.command != '!') return std::nullopt;
  in.skip(" \t");
  const size_t start = in.at;
  while (without_ini_comment(in.take_until("\r\n")).ends_with('\\') && in.text[in.at - 1] == '\\' &&
         (in.take("\r\n") || in.take("\n"))) {
  }
  line.value = trimmed(without_ini_comment(in.text.substr(start, in.at - start)));
  return line;
}

/// Works out each list as Unreal does, and gives the keys of its items their indices.
void number_list_items(std::vector<IniLine>& lines) {
  std::map<std::pair<size_t, std::string>, std::vector<IniLine*>> by_key;
  for (IniLine& line : lines) by_key[{line.section, lower_case(line.key)}].push_back(&line);
  for (const auto& [key, of_key] : by_key) {
    if (std::ranges::none_of(of_key, &IniLine::command)) continue;
    std::vector<IniLine*> items;
    std::multimap<std::string_view, IniLine*> held;
    for (IniLine* line : of_key) {
      const auto same = held.lower_bound(line->value);
      const bool is_held = same != held.end() && same->first == line->value;
      line->counts = line->command == 0 || line->command == '.' || (line->command == '+' && !is_held);
      if (line->command == '-' && is_held) held.extract(same).mapped()->counts = false;
      // A plain line sets the key anew, as a cleared one is.
      if (line->command == '!' || line->command == 0) {
        for (const auto& [value, item] : std::exchange(held, {})) item->counts = false;
      }
      if (line->counts) held.emplace(line->value, items.emplace_back(line));
    }
    std::erase_if(items, [](const IniLine* item) { return !item->counts; });
    // So that an empty list is told from a misspelt one.
    if (items.empty())
      std::tie(of_key.back()->counts, of_key.back()->value) = std::pair(true, of_key.back()->value.substr(0, 0));
    const bool is_a_list = std::ranges::any_of(items, &IniLine::command);
    for (size_t index = 0; is_a_list && index < items.size(); ++index)
      items[index]->key = fmt::format("{}[{}]", items.front()->key.substr(0, key.second.size()), index);
  }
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

TableCell read_table_cell(AssetScanner& in, const std::string& separator) {
  in.skip(" ");
  if (!in.take("\"")) return {in.take_until(separator + '\n')};
  const size_t start = in.at;
  for (in.take_until("\""); in.take("\"\"");) in.take_until("\"");
  const std::string_view text = in.text.substr(start, in.at - start);
  if (in.take("\"") && in.take_until(separator + '\n').empty()) return {text, true};
  in.at = start - 1;
  throw in.mistake("this quote is not closed at the end of its cell");
}

/// Where semicolons part the cells, a comma is a decimal one. Between tabs, `1,200` alone does not show that.
void read_decimal_commas(std::vector<AssetValue>& values, std::span<const size_t> cells, bool has_semicolons) {
  const auto with_point = [](std::string number) {
    std::ranges::replace(number, ',', '.');
    return number;
  };
  const auto shows_it = [&](size_t cell) {
    const std::string& text = values[cell].text;
    const size_t comma = text.find(',');
    return comma != std::string::npos && parse_number(with_point(text)) && (has_semicolons || text.size() - comma != 4);
  };
  const auto has_a_point = [&](size_t cell) {
    return values[cell].text.find('.') != std::string::npos && parse_number(values[cell].text);
  };
  if (std::ranges::none_of(cells, shows_it) && (!has_semicolons || std::ranges::any_of(cells, has_a_point))) return;
  for (const size_t cell : cells) {
    AssetValue& value = values[cell];
    // Such a spreadsheet writes 1500 so, and one in English 1.5.
    if (has_a_point(cell) && value.text.size() - value.text.find('.') == 4) {
      value.text += " beside decimal commas";
      value.start.reset();
    }
    value.decimal_comma = value.text.find('.') == std::string::npos && parse_number(with_point(value.text));
    if (value.decimal_comma) value.text = with_point(value.text);
  }
}

}  // namespace

AssetContents read_ini_asset(std::string_view text, const SourceLocation& file) {
  AssetScanner in(text, file);
  std::map<std::string, size_t> sections;
  const auto go_on_with = [&](const std::string& name) {
    const auto [section, is_new] = sections.try_emplace(lower_case(name), in.contents.objects.size());
    // An object's own section is headed by its name and its class.
    if (is_new) in.open({name, name.substr(0, name.find(' '))});
    in.current = section->second;
  };
  std::vector<IniLine> lines;
  for (in.skip(" \t\r\n"); !in.done(); in.skip(" \t\r\n")) {
    if (in.next() == ';' || in.next() == '#' || in.take("//")) {
      in.take_until("\n");
      continue;
    }
    if (in.take("[")) {
      const std::string name(trimmed(in.take_until("]\n")));
      if (!in.take("]")) throw in.mistake("this section's name has no ']' after it");
      go_on_with(name);
    } else {
      if (sections.empty()) go_on_with("");
      if (std::optional<IniLine> line = read_ini_line(in)) lines.push_back(std::move(*line));
      if (lines.size() > kAssetLimits.values) throw kAssetLimits.too_many(file);
    }
    if (in.next() == '\n' && in.text[in.at - 1] == '\r') --in.at;
    in.take_until("\r\n");
    in.contents.objects[in.current].end = in.at;
  }
  number_list_items(lines);
  for (const IniLine& line : lines) {
    in.current = line.section;
    if (line.counts) UnrealValueReader(in, "\"").read(line.key, line.value);
  }
  return with_small_names(std::move(in.contents));
}

AssetContents read_table_asset(std::string_view text, const SourceLocation& file) {
  AssetScanner in(text, file);
  in.skip(" \r\n");
  // Excel's note of the separator.
  if (in.take("sep=")) in.take_until("\n");
  in.skip(" \r\n");
  const size_t first = text.find_first_of(",;\t\n", in.at);
  if (first == std::string_view::npos || text[first] == '\n')
    throw in.mistake("a data table's first line must name its columns, with commas, semicolons or tabs between them");
  const std::string separator(1, text[first]);
  std::vector<std::string> columns;
  do columns.emplace_back(read_table_cell(in, separator).text);
  while (in.take(separator));
  std::vector<size_t> whole_cells;
  for (in.skip(" \r\n"); !in.done(); in.skip(" \r\n")) {
    in.open({std::string(read_table_cell(in, separator).text)});
    for (size_t column = 1; in.take(separator); ++column) {
      const TableCell cell = read_table_cell(in, separator);
      if (column < columns.size()) {
        if (!cell.text.starts_with('(')) whole_cells.push_back(in.contents.values.size());
        UnrealValueReader(in, cell.quoted ? "\"\"" : "\"").read(columns[column], cell.text);
      } else if (!cell.text.empty()) {
        throw in.mistake(fmt::format("this row has more cells than the table's {}{}", counted(columns.size(), "column"),
                                     separator == "," ? "; write a decimal point, not a comma" : ""));
      }
    }
  }
  if (separator != ",") read_decimal_commas(in.contents.values, whole_cells, separator == ";");
  return with_small_names(std::move(in.contents));
}

}  // namespace lastseen
