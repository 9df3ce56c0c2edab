#include "core/point_grid.h"

#include <numeric>

namespace lastseen {
namespace {

constexpr double kCellsForEachPoint = 16;
/// Covers the rounding in the shapes' own inclusive tests.
constexpr double kGatherSlackM = 1e-6;

}  // namespace

size_t PointGrid::column_at(double x) const {
  return static_cast<size_t>(std::clamp((x - bounds_.min.x) / cell_m_, 0.0, static_cast<double>(columns_ - 1)));
}

size_t PointGrid::row_at(double z) const {
  return static_cast<size_t>(std::clamp((z - bounds_.min.z) / cell_m_, 0.0, static_cast<double>(rows_ - 1)));
}

void PointGrid::rebuild(std::span<const Entry> entries, double cell_m) {
  indices_.resize(entries.size());
  if (entries.empty()) return;
  bounds_ = {};
  for (const Entry& entry : entries) bounds_.include(entry.at);
  if (entries.size() == 1) {
    // The usual case, on every sample.
    columns_ = rows_ = 1;
    starts_ = {0, 1};
    indices_.front() = entries.front().index;
    return;
  }
  const Vec3 size = bounds_.size();
  const double most_cells = kCellsForEachPoint * static_cast<double>(entries.size());
  cell_m_ = std::max({cell_m, 0.5, std::sqrt(size.x * size.z / most_cells), (size.x + size.z) / most_cells});
  columns_ = static_cast<size_t>(size.x / cell_m_) + 1;
  rows_ = static_cast<size_t>(size.z / cell_m_) + 1;

  const auto cell_of = [&](const Entry& entry) { return row_at(entry.at.z) * columns_ + column_at(entry.at.x); };
  starts_.assign(columns_ * rows_ + 1, 0);
  for (const Entry& entry : entries) ++starts_[cell_of(entry)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (const Entry& entry : entries) indices_[--starts_[cell_of(entry)]] = entry.index;
}

void PointGrid::gather(Vec3 centre, double radius_m, std::vector<int>& indices) const {
  indices.clear();
  if (indices_.empty()) return;
  radius_m += kGatherSlackM;
  for (size_t row = row_at(centre.z - radius_m), last = row_at(centre.z + radius_m); row <= last; ++row) {
    const double low_z = bounds_.min.z + static_cast<double>(row) * cell_m_;
    const double gap_m = std::max({0.0, low_z - centre.z, centre.z - std::min(low_z + cell_m_, bounds_.max.z)});
    if (gap_m > radius_m) continue;
    const double half_chord_m = std::sqrt(radius_m * radius_m - gap_m * gap_m);
    if (centre.x + half_chord_m < bounds_.min.x || centre.x - half_chord_m > bounds_.max.x) continue;
    const unsigned end = starts_[row * columns_ + column_at(centre.x + half_chord_m) + 1];
    for (unsigned place = starts_[row * columns_ + column_at(centre.x - half_chord_m)]; place < end; ++place) {
      indices.push_back(indices_[place]);
    }
  }
  std::ranges::sort(indices);
}

}  // namespace lastseen
