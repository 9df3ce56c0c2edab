#include "study/generate/play_area.h"

#include "core/angles.h"

namespace lastseen {
namespace {

constexpr std::array kAxes{&Vec3::x, &Vec3::y, &Vec3::z};

/// Keeps the part where `depth` is not negative.
template <typename Depth>
std::vector<Vec3> cut(const std::vector<Vec3>& polygon, const Depth& depth) {
  std::vector<Vec3> kept;
  for (size_t index = 0; index < polygon.size(); ++index) {
    const Vec3 from = polygon[index];
    const Vec3 to = polygon[(index + 1) % polygon.size()];
    if (depth(from) >= 0) kept.push_back(from);
    if ((depth(from) >= 0) != (depth(to) >= 0)) kept.push_back(lerp(from, to, depth(from) / (depth(from) - depth(to))));
  }
  return kept;
}

std::vector<Vec3> clipped(std::vector<Vec3> polygon, const Box& box) {
  for (const auto axis : kAxes) {
    polygon = cut(polygon, [&](Vec3 corner) { return corner.*axis - box.min.*axis; });
    polygon = cut(polygon, [&](Vec3 corner) { return box.max.*axis - corner.*axis; });
  }
  return polygon;
}

bool near_a_wall(const Level& level, Vec3 feet) {
  constexpr double kNearM = 8;
  const Vec3 chest = raised(feet, 1);
  for (int yaw_deg = 10; yaw_deg < 360; yaw_deg += 30) {
    if (level.blocked(chest, chest + direction_of(yaw_deg) * kNearM, Blocks::Sight)) return true;
  }
  return false;
}

/// Under the open sky, and over a room that no route joins to it.
bool on_a_roof(World& world, const Ground& place) {
  const Level& level = world.level();
  const double height_m = level.bounds().size().y + 1;
  if (level.blocked(raised(place.at, 0.5), raised(place.at, height_m), Blocks::Walking)) return false;
  const std::optional<Vec3> floor = level.floor(raised(place.at, -1.5), 0, height_m);
  const std::optional<Ground> below = floor ? world.ground_at(*floor) : std::nullopt;
  return below && world.navmesh().island_of(below->patch) != world.navmesh().island_of(place.patch) &&
         near_a_wall(level, below->at);
}

double to_centimetres(double metres) { return std::round(metres * 100) / 100; }

}  // namespace

std::optional<PlayArea> PlayArea::main_of(World& world, const Box& region) {
  std::vector<PlayArea> islands;
  islands.reserve(static_cast<size_t>(world.navmesh().island_count()));
  for (int island = 0; island < world.navmesh().island_count(); ++island) islands.emplace_back(island, region);
  for (const WalkablePolygon& polygon : world.navmesh().polygons())
    islands[static_cast<size_t>(polygon.island)].add(clipped(polygon.corners, region));
  std::ranges::stable_sort(islands, std::greater(), &PlayArea::area_m2);

  std::optional<PlayArea> best;
  double best_m2 = 0;
  for (PlayArea& island : islands) {
    if (island.area_m2() <= best_m2) break;
    const double playable_m2 = island.playable_m2(world);
    if (best && playable_m2 <= best_m2) continue;
    best_m2 = playable_m2;
    best = std::move(island);
  }
  return best;
}

void PlayArea::add(const std::vector<Vec3>& polygon) {
  for (size_t corner = 2; corner < polygon.size(); ++corner) {
    const Triangle triangle{{polygon[0], polygon[corner - 1], polygon[corner]}};
    triangles_.push_back(triangle);
    area_up_to_m2_.push_back(area_m2() + std::abs(triangle.normal().y) / 2);
  }
}

double PlayArea::playable_m2(World& world) const {
  constexpr int kSamples = 200;
  Random random{0};
  int playable = 0;
  int roof = 0;
  for (int sample = 0; sample < kSamples; ++sample) {
    const std::optional<Ground> place = draw(world, (sample + 0.5) / kSamples, random);
    if (!place) continue;
    if (on_a_roof(world, *place)) {
      ++roof;
    } else if (near_a_wall(world.level(), place->at)) {
      ++playable;
    }
  }
  return roof > kSamples / 2 ? 0 : area_m2() * playable / kSamples;
}

std::optional<Ground> PlayArea::draw(World& world, double share, Random& random) const {
  const auto found = std::lower_bound(area_up_to_m2_.begin(), area_up_to_m2_.end() - 1, share * area_m2());
  const auto& [first, second, third] = triangles_[static_cast<size_t>(found - area_up_to_m2_.begin())].corners;
  const Vec3 on_far_edge = lerp(second, third, random.unit());
  return settle(world, lerp(first, on_far_edge, std::sqrt(random.unit())));
}

std::optional<Ground> PlayArea::settle(World& world, Vec3 point) const {
  const std::optional<Ground> near = world.project(point, 2);
  if (!near) return std::nullopt;
  const Vec3 named{to_centimetres(near->at.x), to_centimetres(near->at.y), to_centimetres(near->at.z)};
  // The floor lies a little under the navmesh, which is what the region cut.
  const auto within = [&](auto axis) {
    const double slack_m = axis == &Vec3::y ? 0.3 : 0;
    return named.*axis >= region_.min.*axis - slack_m && named.*axis <= region_.max.*axis;
  };
  if (!std::ranges::all_of(kAxes, within)) return std::nullopt;
  // From here on, as a scenario's reader will find it.
  const std::optional<Vec3> floor = world.floor(named, 0.5, 2);
  if (!floor || std::abs(floor->y - named.y) > 0.05 || world.inside_solid(raised(*floor, 0.05))) return std::nullopt;
  const std::optional<Ground> ground = world.ground_at(*floor);
  if (!ground || world.navmesh().island_of(ground->patch) != island_) return std::nullopt;
  return Ground{{named.x, to_centimetres(floor->y), named.z}, ground->patch};
}

}  // namespace lastseen
