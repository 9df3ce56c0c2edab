#include "world/bake/grooves.h"

#include <Recast.h>

#include <utility>

#include "core/angles.h"

namespace lastseen {
namespace {

constexpr double kFootM = 0.3;

/// Measures a groove on the triangles themselves, as voxels are too coarse to tell 0.3 m from 0.4 m.
class GrooveGauge {
 public:
  GrooveGauge(const Level& level, const BakeSettings& settings, double foot_m)
      : level_(level),
        foot_m_(foot_m),
        climb_m_(settings.climb_cells * settings.cell_height_m),
        least_normal_y_(least_floor_normal_y(settings)) {}

  /// `at` is at the height of the floor beside it.
  bool is_in_groove(Vec3 at, double likely_yaw_deg) const {
    for (const double turn_deg : {0.0, 45.0, -45.0, 22.5, -22.5}) {
      const Vec3 across = direction_of(likely_yaw_deg + turn_deg);
      if (!is_narrow(at, across)) continue;
      // A groove goes on and a small hole ends, but the corner of a pit, which is just as narrow at its tip, widens.
      const Vec3 along = cross(across, {0, foot_m_, 0});
      const bool ends_ahead = is_floor(at + along);
      if (!ends_ahead && is_narrow(at + along, across)) return true;
      if (is_floor(at - along) ? ends_ahead : is_narrow(at - along, across)) return true;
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
    constexpr double kStepM = 0.04;
    for (int step = 0; step * kStepM <= most_m; ++step) {
      double short_m = step * kStepM;
      if (!is_floor(from + direction * (short_m + kStepM))) continue;
      for (const double part_m : {kStepM / 2, kStepM / 4, kStepM / 8}) {
        if (!is_floor(from + direction * (short_m + part_m))) short_m += part_m;
      }
      return short_m;
    }
    return kInfinity;
  }

  bool is_narrow(Vec3 at, Vec3 across) const {
    const double left_m = foot_m_ - metres_to_floor(at, across, foot_m_);
    return left_m > 0 && metres_to_floor(at, across * -1, left_m) < left_m;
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
        corner_(level.origin() + Vec3{field.bmin[0], field.bmin[1], field.bmin[2]}),
        foot_m_(std::min(kFootM, 2 * settings.radius_cells * settings.cell_m)),
        gauge_(level, settings, foot_m_) {}

  void fill() {
    for (int row = 0; row < field_.height; ++row) {
      for (int column = 0; column < field_.width; ++column) {
        for (const rcSpan* span = spans_at({column, row}); span != nullptr; span = span->next) {
          if (span->area != RC_NULL_AREA) look_round({{column, row}, static_cast<int>(span->smax)}, Bank::Real);
        }
      }
    }
    lay_floor();
    // Where grooves cross, no line is short, but they have floor on either side by now.
    for (const Spot& spot : laid_) look_round(spot, Bank::Laid);
    lay_floor();
  }

 private:
  using Cell = std::pair<int, int>;
  /// A column, and a height in it.
  struct Spot {
    Cell cell;
    int top = 0;
    auto operator<=>(const Spot&) const = default;
  };
  enum class Bank { Real, Laid };
  /// What a column is to someone who steps into it.
  struct Footing {
    std::optional<int> floor;
    bool blocked = false;
  };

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

  void look_round(const Spot& bank, Bank kind) {
    for (const Cell& way : {Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) look_across(bank, way, kind);
  }

  void look_across(const Spot& bank, Cell way, Bank kind) {
    const auto ahead = [&](int steps) {
      return Cell{bank.cell.first + way.first * steps, bank.cell.second + way.second * steps};
    };
    const int widest = static_cast<int>(foot_m_ / settings_.cell_m);
    int width = 0;
    Footing far;
    // The far bank may lie beyond the field. The gauge then decides alone, so that neighbouring tiles agree.
    for (; holds(ahead(width + 1)); ++width) {
      far = footing(ahead(width + 1), bank.top);
      if (far.floor) break;
      if (far.blocked || width == widest) return;
    }
    // With two banks, it is also found from the other one.
    if (width == 0 || (far.floor && way.first + way.second < 0)) return;
    const Vec3 middle =
        corner_ + Vec3{(ahead(1).first + ahead(width).first + 1) * settings_.cell_m / 2,
                       (bank.top + far.floor.value_or(bank.top) - 1) * settings_.cell_height_m / 2,
                       (ahead(1).second + ahead(width).second + 1) * settings_.cell_m / 2};
    const bool is_groove = kind == Bank::Real
                               ? gauge_.is_in_groove(middle, way.first != 0 ? 90 : 0)
                               : !far.floor || std::ranges::binary_search(laid_, Spot{ahead(width + 1), *far.floor});
    for (int step = 1; is_groove && step <= width; ++step)
      found_.push_back({ahead(step), std::min(bank.top, far.floor.value_or(bank.top))});
  }

  void lay_floor() {
    rcContext context(false);
    for (const Spot& spot : found_) {
      // Joined to a ridge that stands higher, the new floor gives it its own area.
      if (!rcAddSpan(&context, field_, spot.cell.first, spot.cell.second,
                     static_cast<unsigned short>(std::max(0, spot.top - 1)), static_cast<unsigned short>(spot.top),
                     RC_WALKABLE_AREA, settings_.climb_cells)) {
        throw std::bad_alloc();
      }
    }
    for (Spot& spot : found_) spot.top = footing(spot.cell, spot.top).floor.value_or(spot.top);
    std::ranges::sort(found_);
    laid_ = std::exchange(found_, {});
  }

  rcHeightfield& field_;
  const BakeSettings& settings_;
  Vec3 corner_;
  /// A body smaller than a foot would fall in.
  double foot_m_;
  GrooveGauge gauge_;
  std::vector<Spot> found_;
  /// Sorted.
  std::vector<Spot> laid_;
};

}  // namespace

void fill_grooves(rcHeightfield& field, const Level& level, const BakeSettings& settings) {
  GrooveFiller(field, level, settings).fill();
}

}  // namespace lastseen
