#include <boost/pending/disjoint_sets.hpp>
#include <numeric>

#include "core/lists.h"
#include "core/point_grid.h"
#include "io/level/bake_warnings.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr double kLeastIslandM2 = 2;
constexpr int kLeastIslands = 3;
constexpr double kLeastShareOfLevel = 0.1;
/// A wider gap or a higher step is plainly meant to be one.
constexpr double kWidestSeamM = 0.8;
constexpr double kHighestSeamM = 0.8;
constexpr double kWaistM = 0.9;

/// Where two islands all but meet, with no wall between them.
struct Seam {
  Vec3 at;
  std::string_view cause;
};

Seam describe_seam(const World& world, Vec3 from, Vec3 to) {
  constexpr int kSamples = 40;
  constexpr auto kGap = "a gap wider than a foot; close it with 'boxes', or cross it with 'links'";
  constexpr auto kStep = "a step too high for the body; raise body.step_m, or cross it with 'links'";
  constexpr auto kSlope = "a slope too steep for the body; raise body.slope_deg";
  constexpr auto kLowCeiling = "a ceiling too low for the body; lower body.height_m, or check 'scale'";
  constexpr auto kNarrowPassage = "a passage too narrow for the body; lower body.radius_m, or check 'scale'";
  const Level& level = world.level();
  const BakeSettings& body = world.navmesh().settings();
  std::optional<Seam> steep;
  std::optional<double> last_y;
  for (int sample = 0; sample <= kSamples; ++sample) {
    const Vec3 at = lerp(from, to, static_cast<double>(sample) / kSamples);
    const Vec3 waist{at.x, std::max(from.y, to.y) + kWaistM, at.z};
    const std::optional<Hit> floor = level.first_hit(waist, raised(at, -kHighestSeamM), Blocks::Walking);
    if (!floor) return {at, kGap};
    const double rise_m = floor->at.y - last_y.value_or(floor->at.y);
    const bool dips = floor->at.y < std::min(from.y, to.y) - body.climb_m();
    if (std::abs(rise_m) > body.climb_m()) return {floor->at, dips ? kGap : kStep};
    if (level.blocked(waist, raised(floor->at, (body.height_cells + 1) * body.cell_height_m), Blocks::Walking))
      return {floor->at, kLowCeiling};
    if (floor->normal.y < least_floor_normal_y(body)) steep = {floor->at, kSlope};
    last_y = floor->at.y;
  }
  const Vec3 middle = lerp(from, to, 0.5);
  return steep.value_or(Seam{level.floor(middle, 0.5, 1).value_or(middle), kNarrowPassage});
}

/// Takes the area from the tops of containers and houses, which stand over larger ground and need not be joined.
void discount_tops(const Level& level, std::span<const Island> islands, std::vector<double>& areas_m2) {
  constexpr double kLeastBlockM = 1.5;
  const double main_y = std::ranges::max_element(islands, {}, &Island::area_m2)->sample.y;
  for (size_t island = 0; island < islands.size(); ++island) {
    const Vec3 at = islands[island].sample;
    if (at.y > main_y + kLeastBlockM && level.is_under_the_sky(at) && level.inside_solid(raised(at, -kLeastBlockM)))
      areas_m2[island] = 0;
  }
}

/// Joins the islands that all but meet, and gives the two ends of each such seam with one of its islands.
std::vector<std::tuple<int, Vec3, Vec3>> join_over_seams(const World& world, std::span<const WalkablePolygon> polygons,
                                                         std::span<const double> areas_m2,
                                                         boost::disjoint_sets_with_storage<>& floors) {
  std::vector<PointGrid::Entry> corners;
  std::vector<int> islands;
  for (const WalkablePolygon& polygon : polygons) {
    if (areas_m2[static_cast<size_t>(polygon.island)] < kLeastIslandM2) continue;
    for (const Vec3& corner : polygon.corners) corners.push_back({static_cast<int>(corners.size()), corner});
    islands.resize(corners.size(), polygon.island);
  }
  const BakeSettings& body = world.navmesh().settings();
  const double reach_m = kWidestSeamM + 2 * (body.radius_cells + 2) * body.cell_m;
  PointGrid grid;
  grid.rebuild(corners, reach_m);
  const auto largest = std::ranges::max_element(areas_m2) - areas_m2.begin();
  std::vector<std::tuple<int, Vec3, Vec3>> seams;
  std::vector<int> near;
  for (const auto& [index, from] : corners) {
    const int island = islands[static_cast<size_t>(index)];
    // Its seams are found from their other side.
    if (island == largest) continue;
    grid.gather(from, reach_m, near);
    for (const int other : near) {
      const Vec3 to = corners[static_cast<size_t>(other)].at;
      const int other_island = islands[static_cast<size_t>(other)];
      const double waist_y = std::max(from.y, to.y) + kWaistM;
      if (std::abs(to.y - from.y) > kHighestSeamM || floors.find_set(island) == floors.find_set(other_island) ||
          horizontal_distance(from, to) > reach_m ||
          world.level().blocked({from.x, waist_y, from.z}, {to.x, waist_y, to.z}, Blocks::Walking)) {
        continue;
      }
      floors.union_set(island, other_island);
      seams.emplace_back(island, from, to);
    }
  }
  return seams;
}

}  // namespace

std::optional<std::string> shattered_ground_warning(const World& world, Frame frame) {
  if (world.island_count() < kLeastIslands) return std::nullopt;
  const std::vector<WalkablePolygon> polygons = world.polygons();
  const std::vector<Island> islands = islands_of(polygons);
  std::vector<double> areas_m2 = mapped(islands, &Island::area_m2);
  const double total_m2 = std::accumulate(areas_m2.begin(), areas_m2.end(), 0.0);
  if (std::ranges::max(areas_m2) > (1 - kLeastShareOfLevel) * total_m2) return std::nullopt;

  discount_tops(world.level(), islands, areas_m2);
  boost::disjoint_sets_with_storage<> sets(areas_m2.size());
  const auto seams = join_over_seams(world, polygons, areas_m2, sets);
  // In the order of each floor's first island, which settles ties.
  std::vector<int> order;
  std::map<int, std::vector<double>> floors;
  for (int island = 0; island < world.island_count(); ++island) {
    if (!floors.contains(sets.find_set(island))) order.push_back(sets.find_set(island));
    floors[sets.find_set(island)].push_back(areas_m2[static_cast<size_t>(island)]);
  }
  double worst_m2 = kLeastShareOfLevel * total_m2;
  int worst_set = -1;
  for (const int set : order) {
    const std::vector<double>& pieces_m2 = floors[set];
    const double area_m2 = std::accumulate(pieces_m2.begin(), pieces_m2.end(), 0.0);
    if (area_m2 < worst_m2 || std::ranges::max(pieces_m2) >= area_m2 / 2) continue;
    worst_m2 = area_m2;
    worst_set = set;
  }
  if (worst_set < 0) return std::nullopt;

  // One with the commonest cause.
  Seam told;
  std::map<std::string_view, int> counts;
  int most = 0;
  for (const auto& [island, from, to] : seams) {
    if (sets.find_set(island) != worst_set) continue;
    const Seam seam = describe_seam(world, from, to);
    if (++counts[seam.cause] <= most) continue;
    if (most++ == 0 || seam.cause != told.cause) told = seam;
  }
  return fmt::format(
      "the ground is shattered: {} m² of it falls into {} islands that no route joins. At {} there is {}",
      grouped(worst_m2), floors[worst_set].size(), position_text(told.at, frame), told.cause);
}

}  // namespace lastseen
