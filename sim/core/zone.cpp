#include "core/zone.h"

#include "core/angles.h"

namespace lastseen {
namespace {

constexpr unsigned bit_of(ZoneShape shape) { return 1U << static_cast<unsigned>(shape); }

constexpr unsigned kAll = ~0U;
constexpr unsigned kPie = bit_of(ZoneShape::Pie);
constexpr unsigned kBox = bit_of(ZoneShape::Box);
constexpr unsigned kCoffin = bit_of(ZoneShape::Coffin);
constexpr Range kExtent{0, 10000};

constexpr auto kFields = std::to_array<ZoneField>({
    {"range_m", &Zone::range_m, kExtent, kAll, true, "The radius, or how far ahead a box or a coffin ends."},
    {"near_m", &Zone::near_m, kExtent, kAll, false, "Where it starts, measured as the range is."},
    {"fov_deg", &Zone::fov_deg, {0, 360}, kPie, true, "The full horizontal opening angle."},
    {"width_m", &Zone::width_m, kExtent, kBox | kCoffin, true, "The full width; of a coffin, the greatest."},
    {"widest_m", &Zone::widest_m, kExtent, kCoffin, true, "How far ahead it is widest."},
    {"near_width_m", &Zone::near_width_m, kExtent, kCoffin, false, "The width at the eye."},
    {"far_width_m", &Zone::far_width_m, kExtent, kCoffin, false, "The width at the range."},
    {"top_m", &Zone::top_m, kExtent, kAll, false, "How far above the eye it ends."},
    {"bottom_m", &Zone::bottom_m, kExtent, kAll, false, "How far below the eye it ends."},
    {"rate", &Zone::rate, {0, 1000}, kAll, false, "Multiplies the speed at which awareness rises."},
    {"least_range_m", &Zone::least_range_m, kExtent, kAll, false,
     "Stances, shadows and modifiers do not shorten it below this, unless they blind it."},
});

double width_at(const Zone& zone, double ahead_m) {
  if (zone.shape == ZoneShape::Box) return zone.width_m;
  const bool widening = ahead_m < zone.widest_m;
  const double end_width_m = widening ? zone.near_width_m : zone.far_width_m;
  const double stretch_m = widening ? zone.widest_m : zone.range_m - zone.widest_m;
  const double share = stretch_m > 0 ? std::abs(ahead_m - zone.widest_m) / stretch_m : 0;
  return zone.width_m + (end_width_m - zone.width_m) * share;
}

}  // namespace

std::span<const ZoneField> zone_fields() { return kFields; }

bool Zone::contains(Vec3 offset, Vec3 facing, double factor) const {
  if (offset.y > top_m + kRounding || -offset.y > bottom_m + kRounding) return false;
  const double ahead_m = dot(offset, facing);
  const bool straight = shape == ZoneShape::Box || shape == ZoneShape::Coffin;
  const double far_m = straight ? ahead_m : length(shape == ZoneShape::Sphere ? offset : horizontal(offset));
  if (far_m < near_m - kRounding || far_m > range_at(factor) + kRounding) return false;
  if (straight) return std::abs(cross(facing, offset).y) <= width_at(*this, ahead_m) / 2 + kRounding;
  return shape != ZoneShape::Pie || ahead_m >= cos_deg(fov_deg / 2) * far_m - kRounding;
}

std::optional<double> Zone::half_width_deg(Vec3 offset, double factor) const {
  const double head_on_deg = yaw_of(offset);
  if (!contains(offset, direction_of(head_on_deg), factor)) return std::nullopt;
  if (shape == ZoneShape::Pie) return fov_deg / 2;
  if (shape == ZoneShape::Sphere || shape == ZoneShape::Cylinder) return 180;
  double inside_deg = 0;
  for (int halving = 0; halving < 12; ++halving) {
    const double turn_deg = inside_deg + 45.0 / (1U << static_cast<unsigned>(halving));
    if (contains(offset, direction_of(head_on_deg + turn_deg), factor)) inside_deg = turn_deg;
  }
  return inside_deg;
}

double Zone::reach_m(double factor) const {
  return length({range_at(factor), 0, std::max({width_m, near_width_m, far_width_m}) / 2});
}

}  // namespace lastseen
