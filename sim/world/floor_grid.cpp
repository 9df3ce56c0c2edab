#include "world/floor_grid.h"

#include <numeric>

#include "world/crossing.h"

namespace lastseen {
namespace {

constexpr double kCellsForEachTriangle = 3;
constexpr double kMostCells = 1 << 20;
constexpr size_t kMostInColumn = 48;

/// A tenth of the angle at which the ray test takes a ray to lie in a triangle's plane.
bool is_upright(const Triangle& triangle) {
  const Vec3 edge_u = triangle.corners[1] - triangle.corners[0];
  const Vec3 edge_v = horizontal(triangle.corners[2] - triangle.corners[0]);
  const double area = cross(edge_u, edge_v).y;
  return area * area <= 1e-26 * dot(edge_u, edge_u) * dot(edge_v, edge_v);
}

}  // namespace

FloorGrid::FloorGrid(std::span<const Triangle> triangles, const Box& bounds)
    : bounds_(bounds), pad_m_(index_pad_m(bounds)) {
  choose_cell_size(triangles);
  starts_.assign(columns_ * rows_ + 1, 0);
  for (const Triangle& triangle : triangles) for_cells_under(triangle, [&](size_t cell) { ++starts_[cell]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  for (unsigned index = 0; index < triangles.size(); ++index) {
    const Box box = bounds_of(triangles[index]);
    const Entry entry{index, static_cast<float>(box.min.y - bounds_.min.y - pad_m_),
                      static_cast<float>(box.max.y - bounds_.min.y + pad_m_)};
    for_cells_under(triangles[index], [&](size_t cell) { entries_[--starts_[cell]] = entry; });
  }
  for (size_t cell = 0; cell + 1 < starts_.size(); ++cell)
    std::ranges::sort(entries_.begin() + starts_[cell], entries_.begin() + starts_[cell + 1], {}, &Entry::low);
}

void FloorGrid::choose_cell_size(std::span<const Triangle> triangles) {
  const Vec3 size = bounds_.size();
  const double cells = std::min(kMostCells, kCellsForEachTriangle * static_cast<double>(triangles.size() + 1));
  // Large triangles that overlap would fill a fine grid many times over.
  const size_t most_entries = 8 * static_cast<size_t>(cells) + 4 * triangles.size();
  for (cell_m_ = std::max({0.25, std::sqrt(size.x * size.z / cells), (size.x + size.z) / cells});; cell_m_ *= 2) {
    cells_per_m_ = 1 / cell_m_;
    columns_ = static_cast<size_t>(size.x / cell_m_) + 1;
    rows_ = static_cast<size_t>(size.z / cell_m_) + 1;
    size_t entries = 0;
    for (const Triangle& triangle : triangles) {
      if (is_upright(triangle)) continue;
      const Cells about = cells_about(triangle);
      entries += (about.last_column - about.first_column + 1) * (about.last_row - about.first_row + 1);
    }
    if (entries <= most_entries) return;
  }
}

FloorGrid::Cells FloorGrid::cells_about(const Triangle& triangle) const {
  const Box box = bounds_of(triangle);
  return {column_at(box.min.x - pad_m_), column_at(box.max.x + pad_m_), row_at(box.min.z - pad_m_),
          row_at(box.max.z + pad_m_)};
}

void FloorGrid::for_cells_under(const Triangle& triangle, const auto& visit) const {
  if (is_upright(triangle)) return;
  const Cells about = cells_about(triangle);
  const double inward = triangle.normal().y > 0 ? 1 : -1;
  const double half_m = cell_m_ / 2 + 2 * pad_m_;
  for (size_t row = about.first_row; row <= about.last_row; ++row) {
    for (size_t column = about.first_column; column <= about.last_column; ++column) {
      const Vec3 centre =
          bounds_.min + Vec3{static_cast<double>(column) + 0.5, 0, static_cast<double>(row) + 0.5} * cell_m_;
      const auto reaches_inside = [&](size_t corner) {
        const Vec3 edge = triangle.corners[(corner + 1) % 3] - triangle.corners[corner];
        return inward * cross(edge, centre - triangle.corners[corner]).y >=
               -half_m * (std::abs(edge.x) + std::abs(edge.z));
      };
      if (reaches_inside(0) && reaches_inside(1) && reaches_inside(2)) visit(row * columns_ + column);
    }
  }
}

size_t FloorGrid::column_at(double x) const {
  return static_cast<size_t>(std::clamp((x - bounds_.min.x) * cells_per_m_, 0.0, static_cast<double>(columns_ - 1)));
}

size_t FloorGrid::row_at(double z) const {
  return static_cast<size_t>(std::clamp((z - bounds_.min.z) * cells_per_m_, 0.0, static_cast<double>(rows_ - 1)));
}

std::optional<std::span<const FloorGrid::Entry>> FloorGrid::column(Vec3 point) const {
  const size_t cell = row_at(point.z) * columns_ + column_at(point.x);
  const size_t count = starts_[cell + 1] - starts_[cell];
  if (count > kMostInColumn) return std::nullopt;
  return std::span(entries_).subspan(starts_[cell], count);
}

}  // namespace lastseen
