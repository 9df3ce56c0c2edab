#pragma once

#include <optional>
#include <span>
#include <vector>

#include "world/geometry.h"

namespace lastseen {

/// The triangles over and under each cell of a grid. A third of all rays go straight down, and this finds their
/// triangles several times faster than a tree does.
class FloorGrid {
 public:
  struct Entry {
    unsigned triangle = 0;
    /// Heights above the bottom of the bounds, a little wider than the triangle's.
    float low = 0;
    float high = 0;
  };

  FloorGrid(std::span<const Triangle> triangles, const Box& bounds);

  /// All that a vertical line through `point` can meet, by `low`. Unset where they are so many that a tree is quicker.
  std::optional<std::span<const Entry>> column(Vec3 point) const;

 private:
  /// Both ends included.
  struct Cells {
    size_t first_column, last_column, first_row, last_row;
  };

  void choose_cell_size(std::span<const Triangle> triangles);
  Cells cells_about(const Triangle& triangle) const;
  void for_cells_under(const Triangle& triangle, const auto& visit) const;
  size_t column_at(double x) const;
  size_t row_at(double z) const;

  Box bounds_;
  double pad_m_;
  double cell_m_ = 0;
  double cells_per_m_ = 0;
  size_t columns_ = 1;
  size_t rows_ = 1;
  /// Where each cell's entries start, row by row, and one past the last.
  std::vector<unsigned> starts_;
  std::vector<Entry> entries_;
};

}  // namespace lastseen
