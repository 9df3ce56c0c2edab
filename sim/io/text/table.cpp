#include "io/text/table.h"

#include <algorithm>

#include "io/text/text.h"

namespace lastseen {

void TextTable::add(const std::vector<std::string>& cells) {
  widths_.resize(std::max(widths_.size(), cells.size()));
  std::vector<std::string>& row = rows_.emplace_back();
  for (size_t column = 0; column < cells.size(); ++column) {
    widths_[column] = std::max(widths_[column], count_characters(row.emplace_back(printable(cells[column]))));
  }
}

std::string TextTable::text() const {
  constexpr size_t kGap = 2;
  std::string text;
  for (const std::vector<std::string>& row : rows_) {
    std::string line;
    for (size_t column = 0; column < row.size(); ++column) {
      line.append(row[column]).append(widths_[column] - count_characters(row[column]) + kGap, ' ');
    }
    text.append(line, 0, line.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

}  // namespace lastseen
