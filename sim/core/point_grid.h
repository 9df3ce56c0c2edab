#pragma once

#include <span>
#include <vector>

#include "core/vec3.h"

namespace lastseen {

/// Finds the points near a place without looking at the rest (E7). Heights play no part.
class PointGrid {
 public:
  struct Entry {
    int index = 0;
    Vec3 at;
  };

  /// Cells grow past `cell_m` where the points are so sparse that most would be empty.
  void rebuild(std::span<const Entry> entries, double cell_m);
  /// The indices in the cells that reach within `radius_m`, ascending.
  void gather(Vec3 centre, double radius_m, std::vector<int>& indices) const;

 private:
  size_t column_at(double x) const;
  size_t row_at(double z) const;

  Box bounds_;
  double cell_m_ = 1;
  size_t columns_ = 0;
  size_t rows_ = 0;
  /// Where each cell's indices start, row by row, and one past the last.
  std::vector<unsigned> starts_;
  std::vector<int> indices_;
};

}  // namespace lastseen
