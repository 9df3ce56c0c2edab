#pragma once

#include <cstdint>
#include <optional>

#include "io/text/diagnostics.h"

// A recording's file as rows of text cells, whatever its shape. These throw InputError.
namespace lastseen {

inline constexpr size_t kMostRecordingBytes = size_t{1} << 30U;
inline constexpr size_t kMostRecordingRows = 10'000'000;
inline constexpr size_t kMostRecordingColumns = 10'000;
inline constexpr size_t kMostRecordingCells = 200'000'000;
inline constexpr size_t kMostRecordingDepth = 64;

/// What is unset is detected.
struct TableLayout {
  /// A space stands for any run of spaces and tabs.
  std::optional<char> delimiter;
  int skip_lines = 0;
  /// Where the rows are in nested JSON.
  std::optional<std::string> rows;
  /// How many numbers make a line of a table a row: two in a log without heights.
  size_t axes = 3;
};

struct RecordingTable {
  /// A part of `text`, or past its end a part of `unescaped`.
  struct Cell {
    std::uint32_t start = 0;
    std::uint32_t length = 0;
  };

  SourceLocation file;
  std::string text;
  /// The cells that quoting changed.
  std::string unescaped;
  /// One for each column; empty where there is no header.
  std::vector<std::string> names;
  /// Row after row.
  std::vector<Cell> cells;
  /// For each level of JSON around the rows, outermost first: the row at which each of its objects or lists starts.
  std::vector<std::vector<std::uint32_t>> part_starts;
  /// Zero for JSON.
  char delimiter = 0;
  std::vector<Diagnostic> warnings;

  size_t columns() const { return names.size(); }
  size_t rows() const { return cells.size() / columns(); }
  bool has_header() const;
  std::string_view view(Cell cell) const {
    if (cell.start > text.size()) return {unescaped.data() + (cell.start - text.size() - 1), cell.length};
    return {text.data() + cell.start, cell.length};
  }
  std::string_view cell(size_t row, size_t column) const { return view(cells[row * columns() + column]); }
  /// A column for a message: its name, or else its number.
  std::string label(size_t column) const;
  /// These count lines, so they are for messages only.
  SourceLocation place_at(size_t offset) const;
  SourceLocation place_of(size_t row, size_t column) const;

  void warn(size_t offset, std::string message) { warnings.push_back({place_at(offset), std::move(message), true}); }
  /// Puts a unit at the end of a column's name, unless it is there.
  void add_unit(size_t column, std::string_view unit);
  Cell keep_unescaped(std::string_view value);
  /// Refuses a table above the limits before its cells take any memory.
  void reserve(size_t row_count);
};

/// `bytes` are a whole file's, in any encoding. The table has at least one row.
RecordingTable parse_recording_table(std::string bytes, const TableLayout& layout, const SourceLocation& file);

/// Each fills `table` from its text, starting at the offset `from`.
void read_delimited_rows(RecordingTable& table, size_t from, const TableLayout& layout);
void read_json_rows(RecordingTable& table, size_t from, const std::optional<std::string>& rows);

}  // namespace lastseen
