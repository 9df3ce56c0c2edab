#include "report/replay/replay_plan.h"

#include "core/lists.h"
#include "report/floor_plan/walls.h"

namespace lastseen {
namespace {

/// Beyond where anyone went.
constexpr double kBeyondActorsM = 50;
constexpr double kCutSpacingM = 0.5;
constexpr size_t kMostCuts = 8;
/// About a megabyte of a page.
constexpr size_t kMostSurfaces = 40'000;

/// Seen from above.
bool overlaps(const Box& area, std::span<const Vec3> points, double margin_m = kBeyondActorsM) {
  const Box box = Box().include_all(points);
  return box.max.x >= area.min.x - margin_m && box.min.x <= area.max.x + margin_m &&
         box.max.z >= area.min.z - margin_m && box.min.z <= area.max.z + margin_m;
}

SightCut sight_cut(const Geometry& geometry, const Box& area, double height_m) {
  SightCut cut{height_m};
  for (const Triangle& triangle : geometry.triangles) {
    if (geometry.object_of(triangle).see_through || !overlaps(area, triangle.corners)) continue;
    if (const auto ends = cut_at(triangle, height_m)) cut.ends.insert(cut.ends.end(), {ends->first, ends->second});
  }
  return cut;
}

/// Of too many, those nearest to where anyone went.
std::vector<Triangle> upward_faces(const Geometry& geometry, std::span<const Storey> storeys,
                                   std::span<const Vec3> visited) {
  Box ground;
  for (const Storey& storey : storeys) {
    for (const WalkablePolygon& polygon : storey.ground) ground.include_all(polygon.corners);
  }
  std::vector<Triangle> faces;
  for (const Triangle& triangle : geometry.triangles) {
    if (geometry.object_of(triangle).walk_through) continue;
    if (normalized(triangle.normal()).y > 0.01 && overlaps(ground, triangle.corners, 0)) faces.push_back(triangle);
  }
  if (faces.size() <= kMostSurfaces) return faces;

  constexpr size_t kMostLandmarks = 64;
  std::vector<std::pair<double, size_t>> by_distance;
  for (const Triangle& face : faces) {
    const Box box = Box().include_all(face.corners);
    double nearest_m = kInfinity;
    for (size_t index = 0; index < visited.size(); index += 1 + visited.size() / kMostLandmarks) {
      const Vec3 at = visited[index];
      const Vec3 in_box{std::clamp(at.x, box.min.x, box.max.x), at.y, std::clamp(at.z, box.min.z, box.max.z)};
      nearest_m = std::min(nearest_m, distance(at, in_box));
    }
    by_distance.emplace_back(nearest_m, by_distance.size());
  }
  std::ranges::sort(by_distance);
  return mapped(at_most(kMostSurfaces, by_distance), [&](const auto& entry) { return faces[entry.second]; });
}

}  // namespace

double mount_height_m(const TracedRun& run, int enemy) {
  const Post& post = run.post(enemy);
  const Level& level = *run.scenario().level;
  if (!post.camera) return 0;
  return post.at.y - level.floor(post.at, 0, std::max(0.0, post.at.y - level.bounds().min.y)).value_or(post.at).y;
}

ReplayPlan make_bare_plan(World& world, std::span<const Vec3> visited) {
  const Box area = Box().include_all(visited);
  ReplayPlan plan{make_floor_plan(world).storeys, BodySettings{}.radius_m};
  for (Storey& storey : plan.storeys) {
    std::erase_if(storey.ground, [&](const WalkablePolygon& polygon) { return !overlaps(area, polygon.corners); });
    std::erase_if(storey.solids, [&](const PlanSolid& solid) { return !overlaps(area, solid.outline); });
    std::erase_if(storey.walls, [&](const PlanWall& wall) { return !overlaps(area, std::array{wall.from, wall.to}); });
  }
  plan.surfaces = upward_faces(world.level().geometry(), plan.storeys, visited);
  return plan;
}

ReplayPlan make_replay_plan(std::span<const TracedRun* const> runs, std::vector<Vec3> visited) {
  struct EyeHeight {
    double height_m = 0;
    int poses = 0;
  };
  std::vector<EyeHeight> eyes;
  for (const TracedRun* run : runs) {
    std::vector<double> eye_above_pose_m;
    for (int enemy = 0; enemy < std::ssize(run->scenario().enemies); ++enemy) {
      eye_above_pose_m.push_back(run->preset(enemy).body.eye_height_m - mount_height_m(*run, enemy));
    }
    for (const TraceEvent& event : run->result.events) {
      if (const auto* player = event.as<event::PlayerPose>()) visited.push_back(player->at);
      const auto* enemy = event.as<event::EnemyPose>();
      if (enemy == nullptr) continue;
      visited.push_back(enemy->at);
      const double height_m = enemy->at.y + eye_above_pose_m[static_cast<size_t>(event.actor.index)];
      const auto known = std::ranges::find_if(
          eyes, [&](const EyeHeight& eye) { return std::abs(eye.height_m - height_m) < kCutSpacingM; });
      ++(known != eyes.end() ? *known : eyes.emplace_back(EyeHeight{height_m})).poses;
    }
  }
  const Box area = Box().include_all(visited);

  const TracedRun& first = *runs.front();
  const Level& level = *first.scenario().level;
  ReplayPlan plan = make_bare_plan(first.world(0, 0), visited);
  plan.clearance_m = first.preset(0).body.radius_m;
  std::ranges::stable_sort(eyes, std::greater(), &EyeHeight::poses);
  eyes.resize(std::min(eyes.size(), kMostCuts));
  for (const EyeHeight& eye : eyes) plan.sight_cuts.push_back(sight_cut(level.geometry(), area, eye.height_m));
  return plan;
}

}  // namespace lastseen
