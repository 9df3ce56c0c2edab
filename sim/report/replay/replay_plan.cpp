#include "report/replay/replay_plan.h"

#include "report/floor_plan/walls.h"

namespace lastseen {
namespace {

/// Beyond where anyone went.
constexpr double kBeyondActorsM = 50;
constexpr double kCutSpacingM = 0.5;
constexpr size_t kMostCuts = 8;

/// Seen from above.
bool overlaps(const Box& area, std::span<const Vec3> points) {
  Box box;
  for (const Vec3& point : points) box.include(point);
  return box.max.x >= area.min.x - kBeyondActorsM && box.min.x <= area.max.x + kBeyondActorsM &&
         box.max.z >= area.min.z - kBeyondActorsM && box.min.z <= area.max.z + kBeyondActorsM;
}

SightCut sight_cut(const Geometry& geometry, const Box& area, double height_m) {
  SightCut cut{height_m};
  for (const Triangle& triangle : geometry.triangles) {
    if (geometry.objects[static_cast<size_t>(triangle.object)].see_through || !overlaps(area, triangle.corners))
      continue;
    if (const auto ends = cut_at(triangle, height_m)) cut.ends.insert(cut.ends.end(), {ends->first, ends->second});
  }
  return cut;
}

}  // namespace

ReplayPlan make_replay_plan(std::span<const ExplainedRun> runs) {
  struct EyeHeight {
    double height_m = 0;
    int poses = 0;
  };
  Box area;
  std::vector<EyeHeight> eyes;
  for (const ExplainedRun& each : runs) {
    for (const TraceEvent& event : each.run->result.events) {
      if (const auto* player = event.as<event::PlayerPose>()) area.include(player->at);
      const auto* enemy = event.as<event::EnemyPose>();
      if (enemy == nullptr) continue;
      area.include(enemy->at);
      const double height_m = enemy->at.y + each.run->preset(event.actor.index).body.eye_height_m;
      const auto known = std::ranges::find_if(
          eyes, [&](const EyeHeight& eye) { return std::abs(eye.height_m - height_m) < kCutSpacingM; });
      ++(known != eyes.end() ? *known : eyes.emplace_back(EyeHeight{height_m})).poses;
    }
  }

  const TracedRun& first = *runs.front().run;
  const Level& level = *first.scenario().level;
  ReplayPlan plan{make_floor_plan(level, first.world(0, 0).navmesh()).storeys, first.preset(0).body.radius_m};
  for (Storey& storey : plan.storeys) {
    std::erase_if(storey.ground, [&](const WalkablePolygon& polygon) { return !overlaps(area, polygon.corners); });
    std::erase_if(storey.walls, [&](const PlanWall& wall) { return !overlaps(area, std::array{wall.from, wall.to}); });
  }
  std::ranges::stable_sort(eyes, std::greater(), &EyeHeight::poses);
  eyes.resize(std::min(eyes.size(), kMostCuts));
  for (const EyeHeight& eye : eyes) plan.sight_cuts.push_back(sight_cut(level.geometry(), area, eye.height_m));
  return plan;
}

}  // namespace lastseen
