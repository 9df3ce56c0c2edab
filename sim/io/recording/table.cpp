#include "io/recording/table.h"

#include <fmt/format.h>

#include <algorithm>

#include "io/files/input_file.h"
#include "io/recording/names.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

size_t after_lines(const RecordingTable& table, int lines) {
  size_t at = 0;
  for (int line = 0; line < lines; ++line) {
    at = table.text.find('\n', at);
    if (at++ == std::string::npos) throw InputError(table.file, "has no line after skip_lines: {}", lines);
  }
  return at;
}

/// Where JSON starts, after any comments or, for JSON Lines, any title.
std::optional<size_t> json_start(std::string_view text, size_t from) {
  const std::string_view all = trimmed(text.substr(from));
  const std::string_view last_line = trimmed(all.substr(all.rfind('\n') + 1));
  const bool ends_as_json = last_line.starts_with('{') && last_line.ends_with('}');
  for (size_t at = from; (at = text.find_first_not_of(" \t\n\x1E", at)) != std::string_view::npos;) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with('{') || rest.starts_with("/*") || (rest.starts_with('[') && !ends_as_json)) return at;
    // A game that is killed never closes its list, whose first line is then no title.
    if (const size_t first = rest.find_first_not_of("[ "); first != std::string_view::npos && rest[first] == '{')
      return at + first;
    if (!ends_as_json && !rest.starts_with('#') && !rest.starts_with("//")) break;
    at = text.find('\n', at);
  }
  return std::nullopt;
}

/// What `json_start` passed over may be a row after a logger's prefix.
void warn_of_object_in_title(RecordingTable& table, size_t from, size_t json) {
  const std::string_view title = std::string_view(table.text).substr(from, json - from);
  if (const size_t object = title.find("{\""); object != std::string_view::npos)
    table.warn(from + object, "this object follows other text, so it is left out");
}

/// A table's preamble may begin like JSON.
bool reads_as_delimited(RecordingTable& table, size_t from, const TableLayout& layout) try {
  table = {table.file, std::move(table.text)};
  read_delimited_rows(table, from, layout);
  return layout.delimiter || names_a_position(table.names);
} catch (const InputError&) {
  // With a delimiter given, the table's mistake is the one to tell.
  if (layout.delimiter) throw;
  return false;
}

/// Moves a unit that follows the numbers of a column, as in `250 ms`, to its name. Another unit stays, as a mistake.
void move_units_to_names(RecordingTable& table) {
  for (size_t column = 0; column < table.columns(); ++column) {
    const std::string_view first = table.cell(0, column);
    const std::string_view suffix = first.substr(first.find_last_of("0123456789") + 1);
    const std::string unit = plain_name(suffix);
    if (table.names[column].empty() || unit.empty() || unit != lower_case(trimmed(suffix)) || !is_unit(unit) ||
        !is_number(first.substr(0, first.size() - suffix.size()))) {
      continue;
    }
    table.add_unit(column, unit);
    for (size_t row = 0; row < table.rows(); ++row) {
      const std::string_view cell = table.cell(row, column);
      if (!cell.ends_with(suffix)) continue;
      table.cells[row * table.columns() + column].length -= static_cast<std::uint32_t>(suffix.size());
    }
  }
}

}  // namespace

bool RecordingTable::has_header() const { return !std::ranges::all_of(names, &std::string::empty); }

std::string RecordingTable::label(size_t column) const {
  return names[column].empty() ? fmt::format("column {}", column + 1) : in_quotes(names[column]);
}

SourceLocation RecordingTable::place_at(size_t offset) const { return place_in_text(text, offset, file); }

SourceLocation RecordingTable::place_of(size_t row, size_t column) const {
  const std::span<const Cell> own = std::span(cells).subspan(row * columns(), columns());
  const auto in_file = [&](Cell each) { return each.length > 0 && each.start <= text.size(); };
  if (in_file(own[column])) return place_at(own[column].start);
  // The last cell, as the first may be inherited from a parent far above.
  const auto other = std::find_if(own.rbegin(), own.rend(), in_file);
  return other != own.rend() ? place_at(other->start) : file;
}

void RecordingTable::add_unit(size_t column, std::string_view unit) {
  if (!unit.empty() && NameAndUnit(names[column]).unit != unit) names[column] += fmt::format(" ({})", unit);
}

RecordingTable::Cell RecordingTable::keep_unescaped(std::string_view value) {
  const size_t start = text.size() + 1 + unescaped.size();
  unescaped += value;
  return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(value.size())};
}

void RecordingTable::reserve(size_t row_count) {
  const auto check = [&](size_t count, size_t most, std::string_view what) {
    if (count > most) throw InputError(file, "has {} {}; the limit is {}", count, what, most);
  };
  check(row_count, kMostRecordingRows, "rows");
  check(columns(), kMostRecordingColumns, "columns");
  check(row_count * columns(), kMostRecordingCells, "cells");
  cells.reserve(row_count * columns());
}

RecordingTable parse_recording_table(std::string bytes, const TableLayout& layout, const SourceLocation& file) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\x1F\x8B")) {
    throw InputError(file, "is a workbook or an archive; save or unpack it as CSV or JSON");
  }
  RecordingTable table{file, decode_text(std::move(bytes), file)};
  // Decoding can grow the text, and cells count in 32 bits.
  if (table.text.size() > kMostRecordingBytes) {
    throw InputError(file, "is larger than the limit of {} MiB", kMostRecordingBytes >> 20U);
  }
  const size_t from = after_lines(table, layout.skip_lines);
  if (trimmed(std::string_view(table.text).substr(from)).empty()) throw InputError(file, "is empty");
  const std::optional<size_t> json = json_start(table.text, from);
  if (!json && layout.rows) throw InputError(file, "is not JSON, so its recording takes no 'rows'");
  if (!json) {
    read_delimited_rows(table, from, layout);
  } else {
    try {
      read_json_rows(table, *json, layout.rows);
      warn_of_object_in_title(table, from, *json);
    } catch (const InputError&) {
      if ((layout.rows && !layout.delimiter) || !reads_as_delimited(table, from, layout)) throw;
    }
  }
  if (table.cells.empty()) throw InputError(file, "has no rows");
  move_units_to_names(table);
  return table;
}

}  // namespace lastseen
