#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "core/level_queries.h"

namespace lastseen {

struct Place {
  Ground ground;
  /// There is no room to stand up.
  bool low = false;

  Vec3 at() const { return ground.at; }
};

/// A way between two places that is no straight line: a walk round a corner, or a link.
struct PlaceWay {
  /// Between the two places.
  std::vector<Vec3> bends;
  std::optional<RouteLink> link;
  bool for_players = true;
};

/// Joins a place to a neighbour. Both places have one, even if it can be taken in one direction only.
struct PlaceStep {
  int to = 0;
  float length_m = 0;
  /// Into `Places::ways`; -1 for a straight line.
  int way = -1;
  /// Into `Places::gates`; -1 if no door can bar it.
  int gate = -1;
  /// Whether it leads to the neighbour, and from there.
  bool outward = true;
  bool inward = true;
  bool low = false;
};

/// How many grids of places a level has. The first lies along its axes, and the others are turned and shifted.
inline constexpr size_t kGridCount = 17;

/// The ground of one body as a graph: a place in each cell of a grid, on each storey, joined to its neighbours.
struct Places {
  struct Cell {
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
  };

  /// How the cells lie. The default has their middles at whole multiples of their width.
  struct Grid {
    /// The way that a row runs, and the way to the next.
    Vec3 along{1, 0, 0};
    Vec3 across{0, 0, 1};
    /// In cells.
    double column_shift = 0;
    double row_shift = 0;
  };

  double cell_m = 0.75;
  Grid grid;
  /// First those of the grid, in the order of their cells, and then the ends of links.
  std::vector<Place> all;
  /// One for each place of the grid.
  std::vector<Cell> cells;
  /// Where each place's steps start, and one past the last.
  std::vector<unsigned> first_steps;
  std::vector<PlaceStep> steps;
  std::vector<PlaceWay> ways;
  /// Each lists the doors, by the level's numbers, that must all be open.
  std::vector<std::vector<size_t>> gates;

  int size() const { return static_cast<int>(all.size()); }
  /// Each of the first so many stands for one cell's area.
  int grid_size() const { return static_cast<int>(cells.size()); }
  const Place& operator[](int place) const { return all[static_cast<size_t>(place)]; }
  std::span<const PlaceStep> steps_of(int place) const {
    const auto index = static_cast<size_t>(place);
    return {steps.data() + first_steps[index], steps.data() + first_steps[index + 1]};
  }

  Cell cell_of(Vec3 point) const {
    return {static_cast<int>(std::floor(dot(point, grid.across) / cell_m - grid.row_shift + 0.5)),
            static_cast<int>(std::floor(dot(point, grid.along) / cell_m - grid.column_shift + 0.5))};
  }
  Vec3 middle_of(Cell cell, double height) const {
    return raised((grid.along * (cell.column + grid.column_shift) + grid.across * (cell.row + grid.row_shift)) * cell_m,
                  height);
  }
  /// The places of the grid, on any storey, whose cells are at most `rings` from the point's. Ascending.
  std::vector<int> around(Vec3 point, int rings) const {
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
};

}  // namespace lastseen
