#include "world/bake/grooves.h"

#include <Recast.h>

#include <set>
#include <utility>

#include "core/angles.h"

namespace lastseen {
namespace {

constexpr double kFootM = 0.3;
/// Where a hillside just passes the body's limit, its slivers on either side of that limit are no grooves and banks.
constexpr double kBankShareOfSlope = 0.8;

/// Measures a groove on the triangles themselves, as voxels are too coarse to tell 0.3 m from 0.4 m.
class GrooveGauge {
 public:
  GrooveGauge(const Level& level, const BakeSettings& settings, double foot_m)
      : level_(level),
        foot_m_(foot_m),
        climb_m_(settings.climb_m()),
        least_normal_y_(cos_deg(kBankShareOfSlope * settings.slope_deg) - 1e-6) {}

  /// `at` is at the height of the floor beside it.
  bool is_in_groove(Vec3 at, double likely_yaw_deg) const {
    constexpr double kEvenM = 0.04;
    constexpr int kWaysAcross = 16;
    for (int way = 0; way < kWaysAcross; ++way) {
      // By steps of five, so that the first few are far apart.
      const Vec3 across = direction_of(likely_yaw_deg + 5 * way * 180.0 / kWaysAcross);
      const double width_m = width_at(at, across);
      if (width_m >= foot_m_) continue;
      // A groove goes on and a small hole ends, but the corner of a pit, which is just as narrow at its tip, widens.
      const auto goes_on = [&](Vec3 there) { return std::abs(width_at(there, across) - width_m) < kEvenM; };
      const Vec3 along = cross(across, {0, foot_m_, 0});
      const bool ends_ahead = is_floor(at + along);
      if (!ends_ahead && goes_on(at + along)) return true;
      if (is_floor(at - along) ? ends_ahead : goes_on(at - along)) return true;
    }
    return false;
  }

 private:
  bool is_floor(Vec3 at) const {
    const std::optional<Hit> hit = level_.first_hit(raised(at, climb_m_), raised(at, -climb_m_), Blocks::Walking);
    return hit && hit->normal.y >= least_normal_y_ &&
           level_.geometry().objects[static_cast<size_t>(hit->object)].walkable;
  }

  /// Short by up to 5 mm; infinite if it is well beyond `most_m`.
  double metres_to_floor(Vec3 from, Vec3 direction, double most_m) const {
    constexpr double kStepM = 0.02;
    for (int step = 0; step * kStepM <= most_m; ++step) {
      double short_m = step * kStepM;
      if (!is_floor(from + direction * (short_m + kStepM))) continue;
      for (const double part_m : {kStepM / 2, kStepM / 4}) {
        if (!is_floor(from + direction * (short_m + part_m))) short_m += part_m;
      }
      return short_m;
    }
    return kInfinity;
  }

  double width_at(Vec3 at, Vec3 across) const {
    const double ahead_m = metres_to_floor(at, across, foot_m_);
    return ahead_m + metres_to_floor(at, across * -1, foot_m_ - ahead_m);
  }

  const Level& level_;
  double foot_m_;
  double climb_m_;
  double least_normal_y_;
};

class GrooveFiller {
 public:
  GrooveFiller(rcHeightfield& field, const Level& level, const BakeSettings& settings)
      : field_(field),
        settings_(settings),
        corner_(level.origin() + from_floats(field.bmin)),
        foot_m_(std::min(kFootM, 2 * settings.radius_cells * settings.cell_m)),
        gauge_(level, settings, foot_m_) {}

  void fill() {
    for (int row = 0; row < field_.height; ++row) {
      for (int column = 0; column < field_.width; ++column) {
        for (const rcSpan* span = spans_at({column, row}); span != nullptr; span = span->next) {
          if (span->area == RC_NULL_AREA) continue;
          for (const Cell& way : kWays) look_across({{column, row}, static_cast<int>(span->smax)}, way);
        }
      }
    }
    const std::set<Spot> laid = std::exchange(found_, {});
    for (const Spot& spot : laid) lay_floor(spot);
    // Where grooves cross, no line is short, but what is left there is now a small hole.
    for (const Spot& spot : laid) {
      for (int row = -widest_; row <= widest_; ++row) {
        for (int column = -widest_; column <= widest_; ++column)
          fill_hole({step_from(spot.cell, {column, row}, 1), spot.top});
      }
    }
  }

 private:
  using Cell = std::pair<int, int>;
  /// A column, and a height in it.
  struct Spot {
    Cell cell;
    int top = 0;
    auto operator<=>(const Spot&) const = default;
  };
  /// What a column is to someone who steps into it.
  struct Footing {
    std::optional<int> floor;
    bool blocked = false;
  };

  static constexpr std::array<Cell, 4> kWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

  static Cell step_from(Cell cell, Cell way, int steps) {
    return {cell.first + way.first * steps, cell.second + way.second * steps};
  }
  bool holds(Cell cell) const {
    return cell.first >= 0 && cell.first < field_.width && cell.second >= 0 && cell.second < field_.height;
  }
  const rcSpan* spans_at(Cell cell) const { return field_.spans[cell.second * field_.width + cell.first]; }

  Footing footing(Cell cell, int from_top) const {
    for (const rcSpan* span = spans_at(cell); span != nullptr; span = span->next) {
      const int top = static_cast<int>(span->smax);
      if (top > from_top + settings_.climb_cells)
        return {.blocked = static_cast<int>(span->smin) < from_top + settings_.height_cells};
      if (top >= from_top - settings_.climb_cells && span->area != RC_NULL_AREA) return {top};
    }
    return {};
  }

  void look_across(const Spot& bank, Cell way) {
    const auto ahead = [&](int steps) { return step_from(bank.cell, way, steps); };
    int width = 0;
    Footing far;
    // The far bank may lie beyond the field. The gauge then decides alone, so that neighbouring tiles agree.
    for (; holds(ahead(width + 1)); ++width) {
      far = footing(ahead(width + 1), bank.top);
      if (far.floor) break;
      if (far.blocked || width == widest_) return;
    }
    // With two banks, it is also found from the other one.
    if (width == 0 || (far.floor && way.first + way.second < 0)) return;
    const Vec3 middle = corner_ + Vec3{(ahead(1).first + ahead(width).first + 1) * settings_.cell_m / 2,
                                       (bank.top + far.floor.value_or(bank.top) - 1) * settings_.cell_height_m / 2,
                                       (ahead(1).second + ahead(width).second + 1) * settings_.cell_m / 2};
    if (!gauge_.is_in_groove(middle, way.first != 0 ? 90 : 0)) return;
    for (int step = 1; step <= width; ++step)
      found_.insert({ahead(step), std::min(bank.top, far.floor.value_or(bank.top))});
  }

  /// Only if floor and walls lie all round it, and it is no larger than a crossing with its ragged ends.
  void fill_hole(const Spot& first) {
    if (!holds(first.cell) || footing(first.cell, first.top).floor) return;
    const double foot_cells = foot_m_ / settings_.cell_m;
    std::vector<Cell> hole;
    for (std::vector<Cell> open{first.cell}; !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      if (!holds(cell) || std::ranges::count(hole, cell) > 0) continue;
      const Footing there = footing(cell, first.top);
      if (there.floor || there.blocked) continue;
      if (static_cast<double>(hole.size()) > 2 * foot_cells * foot_cells) return;
      hole.push_back(cell);
      for (const Cell& way : kWays) open.push_back(step_from(cell, way, 1));
    }
    for (const Cell& cell : hole) lay_floor({cell, first.top});
  }

  /// Joined to a ridge that stands higher, the new floor makes that walkable.
  void lay_floor(const Spot& spot) {
    if (!rcAddSpan(&context_, field_, spot.cell.first, spot.cell.second,
                   static_cast<unsigned short>(std::max(0, spot.top - 1)), static_cast<unsigned short>(spot.top),
                   RC_WALKABLE_AREA, settings_.climb_cells)) {
      throw std::bad_alloc();
    }
  }

  rcHeightfield& field_;
  const BakeSettings& settings_;
  Vec3 corner_;
  /// A body smaller than a foot would fall in.
  double foot_m_;
  /// The most cells in a row that a groove can leave without floor.
  int widest_ = static_cast<int>(foot_m_ / settings_.cell_m);
  GrooveGauge gauge_;
  rcContext context_{false};
  std::set<Spot> found_;
};

}  // namespace

void fill_grooves(rcHeightfield& field, const Level& level, const BakeSettings& settings) {
  GrooveFiller(field, level, settings).fill();
}

}  // namespace lastseen
