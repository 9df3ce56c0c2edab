#pragma once

#include <algorithm>

#include "io/recording/table.h"

namespace lastseen {

/// Splits rows into trimmed cells. A delimiter within quotes or brackets is text.
class RowSplitter {
 public:
  using Cell = RecordingTable::Cell;

  RowSplitter(RecordingTable& table, size_t from, char delimiter)
      : table_(table), text_(table.text), at_(from), delimiter_(delimiter) {}

  bool done() const { return at_ >= text_.size(); }
  size_t offset() const { return at_; }

  /// Passes over the mark that starts a comment line, if there is one.
  bool take_comment_mark() {
    skip_blanks();
    const std::string_view rest = text_.substr(at_);
    if (!rest.starts_with('#') && !rest.starts_with("//")) return false;
    for (const char* error : {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"}) {
      if (rest.starts_with(error)) return false;
    }
    // A column may be called `#`.
    if (delimiter_ != ' ' && rest.size() > 1 && rest[1] == delimiter_) return false;
    at_ = std::min(text_.find_first_not_of("#/", at_), text_.size());
    return true;
  }

  /// Without the empty cells at its end, which the count that it returns includes.
  size_t read_row(std::vector<Cell>& cells) {
    cells.clear();
    do {
      if (cells.size() > kMostRecordingColumns) {
        throw InputError(table_.place_at(at_), "more than {} columns, the limit", kMostRecordingColumns);
      }
      skip_blanks();
      const std::optional<Cell> quoted = !done() && text_[at_] == '"' ? read_quoted() : std::nullopt;
      cells.push_back(quoted ? *quoted : read_bare());
    } while (!done() && text_[at_++] != '\n');
    const size_t written = cells.size();
    while (!cells.empty() && cells.back().length == 0) cells.pop_back();
    return written;
  }

 private:
  static constexpr size_t kNone = std::string_view::npos;

  static bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }
  bool ends_cell(char letter) const {
    return letter == delimiter_ || letter == '\n' || (delimiter_ == ' ' && letter == '\t');
  }
  /// A `;` or `,` that only closes its row, as in `X=1 Y=2 Z=3;`.
  bool closes_row(size_t at) const {
    if (text_[at] != ';' && text_[at] != ',') return false;
    const size_t next = text_.find_first_not_of(" \t", at + 1);
    return next == kNone || text_[next] == '\n';
  }
  void skip_blanks() {
    while (!done() && is_blank(text_[at_]) && (delimiter_ == ' ' || text_[at_] != delimiter_)) ++at_;
  }
  Cell cell_of(size_t start, size_t end) const {
    while (start < end && is_blank(text_[start])) ++start;
    while (start < end && is_blank(text_[end - 1])) --end;
    return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end - start)};
  }

  /// None if the quote is not closed where a cell ends: it is then just a character.
  std::optional<Cell> read_quoted() {
    size_t close = text_.find('"', at_ + 1);
    bool doubled = false;
    for (; close != kNone && text_.substr(close).starts_with("\"\""); close = text_.find('"', close + 2))
      doubled = true;
    if (close == kNone) return std::nullopt;
    size_t end = close + 1;
    while (end < text_.size() && (is_blank(text_[end]) || closes_row(end)) && !ends_cell(text_[end])) ++end;
    if (end < text_.size() && !ends_cell(text_[end])) return std::nullopt;
    const Cell cell = cell_of(at_ + 1, close);
    at_ = end;
    if (!doubled) return cell;
    std::string value;
    for (size_t at = cell.start; at < cell.start + cell.length; at += text_[at] == '"' ? 2 : 1) value += text_[at];
    return table_.keep_unescaped(value);
  }

  Cell read_bare() {
    constexpr size_t kLongestVector = 160;
    const size_t start = at_;
    for (; !done() && !ends_cell(text_[at_]); ++at_) {
      const char open = text_[at_];
      if (open != '(' && open != '[' && open != '{') continue;
      const char close = open == '(' ? ')' : static_cast<char>(open + 2);
      const std::string_view rest = text_.substr(at_ + 1, kLongestVector);
      const auto end = std::ranges::find_if(rest, [&](char at) { return at == close || at == open || at == '\n'; });
      if (end != rest.end() && *end == close) at_ += 1 + static_cast<size_t>(end - rest.begin());
    }
    const Cell cell = cell_of(start, at_);
    if (cell.length == 0 || !closes_row(cell.start + cell.length - 1)) return cell;
    return cell_of(cell.start, cell.start + (table_.view(cell).find_last_not_of(";,") + 1));
  }

  RecordingTable& table_;
  std::string_view text_;
  size_t at_;
  char delimiter_;
};

}  // namespace lastseen
