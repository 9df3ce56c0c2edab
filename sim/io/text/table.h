#pragma once

#include <string>
#include <vector>

namespace lastseen {

/// Aligned columns for a terminal. Cells may hold any text.
class TextTable {
 public:
  explicit TextTable(const std::vector<std::string>& header) { add(header); }

  void add(const std::vector<std::string>& cells);
  std::string text() const;

 private:
  std::vector<std::vector<std::string>> rows_;
  std::vector<size_t> widths_;
};

}  // namespace lastseen
