#include "core/places.h"

#include <algorithm>

namespace lastseen {

std::vector<int> Places::around(Vec3 point, int rings) const {
  const Cell middle = cell_of(point);
  std::vector<int> found;
  for (int row = middle.row - rings; row <= middle.row + rings; ++row) {
    const Cell last{row, middle.column + rings};
    for (auto cell = std::ranges::lower_bound(cells, Cell{row, middle.column - rings});
         cell != cells.end() && *cell <= last; ++cell) {
      found.push_back(static_cast<int>(cell - cells.begin()));
    }
  }
  return found;
}

}  // namespace lastseen
