#include "study/generate/played_ground.h"

#include <map>

#include "core/angles.h"
#include "core/lists.h"
#include "io/level/markers.h"
#include "io/level/mesh_advice.h"

namespace lastseen {
namespace {

constexpr double kNearWallM = 8;
/// The share of the views that end at a wall, in a place that is walled in.
constexpr double kEnclosed = 0.75;
constexpr double kLeastWallM = 1.5;
/// Of the chosen ground. Anything smaller is a crate's top or a cupboard beside it.
constexpr double kRivalShare = 0.1;

/// The share of the directions in which a wall stands within reach, at the height of the chest.
double walled_share(const Level& level, Vec3 feet, double reach_m) {
  constexpr int kWays = 12;
  const Vec3 chest = raised(feet, 1);
  int walled = 0;
  for (int way = 0; way < kWays; ++way)
    walled += level.blocked(chest, chest + direction_of(10 + 30 * way) * reach_m, Blocks::Sight) ? 1 : 0;
  return static_cast<double>(walled) / kWays;
}

/// Under the open sky, and over a room that no route joins to it.
bool on_a_roof(World& world, const Ground& place) {
  const Level& level = world.level();
  const double height_m = level.bounds().size().y + 1;
  if (!level.is_under_the_sky(place.at)) return false;
  const std::optional<Vec3> floor = level.floor(raised(place.at, -1.5), 0, height_m);
  const std::optional<Ground> below = floor ? world.ground_at(*floor) : std::nullopt;
  return below && world.island_of(*below, kGuardsGround) != world.island_of(place, kGuardsGround) &&
         walled_share(level, below->at, kNearWallM) > 0;
}

/// What samples of one island show.
struct Character {
  bool is_roof = false;
  /// The floor that is near walls, or walled in.
  double playable_m2 = 0;
  /// The share of the views that end at a wall.
  double enclosure = 0;
  double height_m = 0;
  bool is_outdoors = false;
};

Character character_of(World& world, const PlayArea& area) {
  constexpr int kSamples = 200;
  const Level& level = world.level();
  Random random{0};
  int found = 0;
  int playable = 0;
  int roof = 0;
  int outdoors = 0;
  Character sums;
  for (int sample = 0; sample < kSamples; ++sample) {
    const std::optional<Ground> place = area.draw(world, (sample + 0.5) / kSamples, random);
    if (!place) continue;
    ++found;
    outdoors += level.is_under_the_sky(place->at) ? 1 : 0;
    const double enclosure = walled_share(level, place->at, length(level.bounds().size()));
    sums.enclosure += enclosure;
    sums.height_m += place->at.y;
    if (on_a_roof(world, *place)) {
      ++roof;
    } else if (enclosure >= kEnclosed || walled_share(level, place->at, kNearWallM) > 0) {
      ++playable;
    }
  }
  const bool is_roof = roof > kSamples / 2;
  return {is_roof, is_roof ? 0 : area.area_m2() * playable / kSamples, sums.enclosure / std::max(1, found),
          sums.height_m / std::max(1, found), 2 * outdoors > found};
}

class GroundJudge {
 public:
  GroundJudge(World& world, std::vector<PlayArea> islands) : world_(world), islands_(std::move(islands)) {}

  PlayedGround by_posts(std::span<const std::optional<Post>> posts) {
    PlayedGround ground;
    for (const std::optional<Post>& post : posts) {
      const PlayArea* island = post ? island_under(post->at) : nullptr;
      if (island != nullptr && !is_taken(ground, *island))
        ground.taken.push_back({*island, GroundReason::TemplateEnemies});
    }
    // A sentry's tower is no place for the others.
    std::ranges::stable_sort(ground.taken, std::greater(),
                             [](const JudgedGround& each) { return each.area.area_m2(); });
    if (!ground.taken.empty()) list_the_rest(ground, [](const PlayArea& /*any*/) { return GroundReason::NoEnemies; });
    return ground;
  }

  /// A start on a ledge or in a cupboard, from which the player drops in, leaves no room for guards.
  PlayedGround by_start() {
    constexpr double kLeastFloorM2 = 30;
    const std::vector<MeshNode>& nodes = world_.level().geometry().nodes;
    for (const auto& [node, role] : find_markers(nodes)) {
      const PlayArea* island = role == MarkerRole::Start ? island_under(nodes[node].at) : nullptr;
      if (island == nullptr || island->area_m2() < kLeastFloorM2) continue;
      PlayedGround ground{{{*island, GroundReason::Start}}};
      list_the_rest(ground, [](const PlayArea& /*any*/) { return GroundReason::NoStart; });
      return ground;
    }
    return {};
  }

  PlayedGround by_shape() {
    constexpr double kLargestSideRoomM2 = 150;
    const PlayArea& largest = *most_playable(0, [](const Character& /*any*/) { return true; });
    const PlayArea& arena = islands_.front();
    if (largest.area_m2() < std::min(kLargestSideRoomM2, arena.area_m2() / 4) && !character(arena).is_roof &&
        std::abs(character(arena).height_m - character(largest).height_m) < kLeastWallM) {
      return {{{arena, GroundReason::Arena}}, {{largest, GroundReason::SideRoom}}};
    }
    const PlayArea* sunken = enclosed_below(character(largest));
    PlayedGround ground{{sunken != nullptr ? JudgedGround{*sunken, GroundReason::Enclosed} : JudgedGround{largest}}};
    list_the_rest(ground, [&](const PlayArea& island) {
      if (character(island).is_roof) return GroundReason::Roof;
      return &island == &largest ? GroundReason::OpenTop : GroundReason::FewerWalls;
    });
    return ground;
  }

 private:
  static bool is_taken(const PlayedGround& ground, const PlayArea& island) {
    return contains(ground.taken, island.island(), [](const JudgedGround& each) { return each.area.island(); });
  }

  const Character& character(const PlayArea& island) {
    const auto [known, is_new] = characters_.try_emplace(island.island());
    if (is_new) known->second = character_of(world_, island);
    return known->second;
  }

  /// A camera or a marker may hang over its ground. Null if there is none.
  const PlayArea* island_under(Vec3 at) {
    const double drop_m = world_.level().bounds().size().y + distance(at, world_.level().origin());
    const std::optional<Ground> under = world_.ground_at(world_.foothold(at, 0.5, drop_m).value_or(at));
    return under ? find_item(islands_, world_.island_of(*under, kGuardsGround), &PlayArea::island) : nullptr;
  }

  /// Null if none has `least_m2` and suits.
  const PlayArea* most_playable(double least_m2, const auto& suits) {
    const PlayArea* best = nullptr;
    for (const PlayArea& island : islands_) {
      if (island.area_m2() <= least_m2) break;
      const Character& its = character(island);
      if (!suits(its) || its.playable_m2 < least_m2 || (best != nullptr && its.playable_m2 == least_m2)) continue;
      least_m2 = its.playable_m2;
      best = &island;
    }
    return best;
  }

  /// Designers wall their players in. High ground that ends at a drop, with walled ground below it, is the top of
  /// those walls. Over a cellar it is not.
  const PlayArea* enclosed_below(const Character& top) {
    constexpr double kLeastArenaM2 = 50;
    if (top.enclosure >= 0.5) return nullptr;
    return most_playable(std::max(kLeastArenaM2, kRivalShare * top.playable_m2), [&](const Character& other) {
      return other.is_outdoors && other.enclosure >= kEnclosed && other.height_m < top.height_m - kLeastWallM;
    });
  }

  void list_the_rest(PlayedGround& ground, const auto& reason_for) {
    constexpr size_t kMostListed = 3;
    for (const PlayArea& island : islands_) {
      if (ground.passed_over.size() == kMostListed ||
          island.area_m2() < kRivalShare * ground.taken.front().area.area_m2())
        break;
      if (!is_taken(ground, island)) ground.passed_over.push_back({island, reason_for(island)});
    }
  }

  World& world_;
  /// The largest first.
  std::vector<PlayArea> islands_;
  std::map<int, Character> characters_;
};

}  // namespace

std::optional<PlayedGround> find_played_ground(World& world, const Box& region,
                                               std::span<const std::optional<Post>> posts) {
  std::vector<PlayArea> islands = PlayArea::all_in(world, region);
  if (islands.empty()) return std::nullopt;
  if (const std::optional<Backdrops> backdrops = backdrops_of(world.level()); backdrops) {
    const Box played{backdrops->rest.min, raised(backdrops->rest.max, 1)};
    prefer(islands, [&](const PlayArea& island) { return played.contains(island.bounds().centre()); });
  }
  GroundJudge judge(world, std::move(islands));
  PlayedGround ground = judge.by_posts(posts);
  if (ground.taken.empty()) ground = judge.by_start();
  return ground.taken.empty() ? judge.by_shape() : ground;
}

}  // namespace lastseen
