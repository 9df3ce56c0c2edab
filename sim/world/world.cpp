#include "world/world.h"

#include "core/angles.h"
#include "world/box_crossing.h"
#include "world/foothold.h"
#include "world/places/place_layout.h"

namespace lastseen {
namespace {

/// How far the navmesh may be from the real floor, beyond a step's height.
constexpr double kNavMeshErrorM = 0.3;

}  // namespace

World::World(std::shared_ptr<const Level> level, std::shared_ptr<const NavMesh> navmesh, Shortcuts shortcuts)
    : level_(std::move(level)),
      shared_navmesh_(std::move(navmesh)),
      shortcuts_(shortcuts),
      doors_(*level_, shared_navmesh_),
      pathfinder_(doors_.navmesh(), level_->origin()),
      ground_(doors_.navmesh().settings()) {
  if (level_->geometry().links.empty()) return;
  doors_.open_all();
  links_.lay_out(*this);
  doors_.reset();
  cost_ = {};
}

const Places& World::places_on(size_t grid) {
  return shared_navmesh_->places(grid, [&] {
    // In a world of its own, so that whoever asks first pays no `Cost` for it.
    World open(level_, shared_navmesh_);
    open.doors().open_all();
    return lay_out_places(open, grid);
  });
}

bool World::clear(Vec3 from, Vec3 to, Blocks blocks, RayHints& hints) {
  ++cost_.rays;
  return clear_of_boxes(from, to, blocks) && !level_->blocked(from, to, blocks, hints);
}

bool World::clear(Vec3 from, Vec3 to, Blocks blocks) {
  ++cost_.rays;
  return clear_of_boxes(from, to, blocks) && !blocked_.get(from, to, static_cast<std::uint64_t>(blocks), [&] {
    return level_->blocked(from, to, blocks, ray_hints_);
  });
}

bool World::clear_of_boxes(Vec3 from, Vec3 to, Blocks blocks) const {
  return !(doors_.any_shut() && doors_.first_hit(from, to)) &&
         (level_->geometry().volumes.empty() || blocking_volume(from, to, blocks) == nullptr) &&
         blocking_mover_now(from, to, blocks) == nullptr;
}

const Volume* World::blocking_volume(Vec3 from, Vec3 to, Blocks blocks) const {
  for (const Volume& volume : level_->geometry().volumes) {
    const std::optional<BoxCrossing> crossing =
        hides_from(volume.when, blocks) ? cross_box(volume.box, from, to) : std::nullopt;
    if (!crossing) continue;
    const double depth_m = (std::min(1.0, crossing->leave) - std::max(0.0, crossing->enter)) * distance(from, to);
    if (depth_m > volume.depth_m + kRounding) return &volume;
  }
  return nullptr;
}

std::optional<Hit> World::first_hit(Vec3 from, Vec3 to, Blocks blocks) {
  ++cost_.rays;
  const std::optional<Hit> wall =
      hits_.get(from, to, static_cast<std::uint64_t>(blocks), [&] { return level_->first_hit(from, to, blocks); });
  const std::optional<Hit> door = doors_.any_shut() ? doors_.first_hit(from, wall ? wall->at : to) : std::nullopt;
  return door ? door : wall;
}

std::optional<std::string> World::obstacle(Vec3 from, Vec3 to, Blocks blocks) {
  const Geometry& geometry = level_->geometry();
  if (const std::optional<Hit> hit = first_hit(from, to, blocks)) {
    return hit->object < 0 ? geometry.doors[static_cast<size_t>(-1 - hit->object)].id
                           : geometry.objects[static_cast<size_t>(hit->object)].name;
  }
  if (const Mover* mover = blocking_mover_now(from, to, blocks)) return mover->id;
  const Volume* volume = blocking_volume(from, to, blocks);
  return volume != nullptr ? std::optional(volume->name) : std::nullopt;
}

bool World::inside_solid(Vec3 point) {
  ++cost_.rays;
  return doors_.inside_a_shut_one(point) || inside_fixed_solid(point);
}

bool World::inside_fixed_solid(Vec3 point) {
  // Walkable ground is in sight in a room of one-sided sheets, and never in a solid.
  const auto sees_ground = [&] {
    constexpr double kReachM = 1.5;
    if (!open_ground_) open_ground_.emplace(*shared_navmesh_, level_->origin());
    return std::ranges::any_of(open_ground_->nearby(point, kReachM, 2 * kReachM), [&](const NearbyGround& near) {
      return !level_->blocked(point, raised(near.ground.at, climb_m() + kNavMeshErrorM), Blocks::Walking);
    });
  };
  return inside_.get(point, {}, 0, [&] { return level_->inside_solid(point) && !sees_ground(); });
}

std::optional<Vec3> World::floor(Vec3 point, double above_m, double below_m) {
  ++cost_.rays;
  return level_->floor(point, above_m, below_m);
}

std::optional<Vec3> World::foothold(Vec3 point, double above_m, double below_m) {
  ++cost_.rays;
  return find_foothold(*level_, point, above_m, below_m, climb_m());
}

std::optional<Vec3> World::floor_under_navmesh(Vec3 point) {
  const BakeSettings& settings = navmesh().settings();
  const double error_m = climb_m() + kNavMeshErrorM;
  const double above_m = std::min(error_m, settings.height_cells * settings.cell_height_m / 2);
  return foothold(point, above_m, error_m + kNavMeshErrorM);
}

std::optional<Ground> World::project(Vec3 point, double vertical_m) {
  std::vector<NearbyGround>& options =
      pathfinder_.nearby(point, kProjectionReachM, vertical_m + climb_m() + kNavMeshErrorM);
  // Height counts for half, so that a point on a slope keeps its x and z, but one in a crate steps out, not on top.
  const auto remoteness = [&](const NearbyGround& option) {
    return option.sideways_m + std::max(0.0, std::abs(option.ground.at.y - point.y) - climb_m()) / 2;
  };
  const auto nearer = [&](const NearbyGround& a, const NearbyGround& b) {
    const double difference = remoteness(a) - remoteness(b);
    return std::abs(difference) > 1e-5 ? difference < 0 : a.ground.patch < b.ground.patch;
  };
  while (!options.empty()) {
    const auto best = std::ranges::min_element(options, nearer);
    const std::optional<Vec3> at = floor_under_navmesh(best->ground.at);
    if (at && (best->sideways_m == 0 || !across_a_wall(point, *at))) return Ground{*at, best->ground.patch};
    options.erase(best);
  }
  return std::nullopt;
}

bool World::across_a_wall(Vec3 point, Vec3 ground) {
  const Vec3 outside = raised(ground, climb_m() + 0.1);
  const Vec3 start{point.x, outside.y, point.z};
  const std::optional<Hit> face = first_hit(outside, start, Blocks::Walking);
  if (!face || face->normal.y >= cos_deg(navmesh().settings().slope_deg)) return false;
  // A point in a wall may leave it, but only through the nearer of its two faces.
  const Vec3 depth = start - face->at;
  return dot(face->normal, depth) > 0 || !clear(face->at, start + depth * 0.999, Blocks::Walking) ||
         !inside_solid(start);
}

std::optional<Ground> World::nearest_ground(Vec3 point, double most_m,
                                            const std::function<bool(const Ground&)>& suits) {
  const auto remoteness = [&](const NearbyGround& option) {
    const double rise_m = option.ground.at.y - point.y;
    constexpr double kClimbCostM = 3;
    return option.sideways_m + (rise_m > climb_m() + 0.05 ? kClimbCostM + rise_m : std::max(0.0, -rise_m - climb_m()));
  };
  const double farthest_m = std::min(most_m, distance(point, level_->origin()) + length(level_->bounds().size()));
  for (double reach_m = std::min(4.0, farthest_m);; reach_m = std::min(4 * reach_m, farthest_m)) {
    std::vector<NearbyGround> options = pathfinder_.nearby(point, reach_m, reach_m + kNavMeshErrorM);
    std::ranges::stable_sort(options, {}, remoteness);
    for (const NearbyGround& option : options) {
      if (reach_m < farthest_m && remoteness(option) > reach_m) break;
      const std::optional<Vec3> at = floor_under_navmesh(option.ground.at);
      if (at && distance(*at, point) <= most_m && (!suits || suits({*at, option.ground.patch})))
        return Ground{*at, option.ground.patch};
    }
    if (reach_m >= farthest_m) return std::nullopt;
  }
}

std::vector<WalkablePolygon> World::polygons(JoinedBy by) const {
  std::vector<WalkablePolygon> polygons = navmesh().polygons();
  for (WalkablePolygon& polygon : polygons) polygon.island = links_.joined_island(polygon.island, by);
  return polygons;
}

Answer World::route_for(const Traveller& who, const Ground& from, const Ground& to, Route& route) {
  ++cost_.path_queries;
  route.clear();
  if (links_.empty()) return walk(from, to, route);
  if (const Answer answer = links_.plan(*this, who, from, to, journey_); answer != Answer::Yes) return answer;
  const Ground* reached = &from;
  for (const Passage* passage : journey_) {
    walk(*reached, passage->start, route);
    route.extend_over(passage->way);
    reached = &passage->end;
  }
  return walk(*reached, to, route);
}

Answer World::reaches(const Traveller& who, const Ground& from, const Ground& to) {
  ++cost_.path_queries;
  return links_.empty() ? pathfinder_.find_turns(from, to, turns_) : links_.plan(*this, who, from, to, journey_);
}

std::optional<ShutDoor> World::shut_door_on_way(const Traveller& who, const Ground& from, Vec3 to) {
  if (!doors_.any_shut()) return std::nullopt;
  Route route;
  {
    const Doors::AllOpen open(doors_);
    const std::optional<Ground> goal = ground_at(to);
    if (!goal || route_for(who, from, *goal, route) != Answer::Yes) return std::nullopt;
  }
  for (size_t corner = 1; corner < route.corners.size(); ++corner) {
    const Vec3 start = route.corners[corner - 1];
    const std::optional<DoorCrossing> crossing = doors_.first_across(start, route.corners[corner]);
    if (!crossing) continue;
    constexpr double kInFrontM = 3;
    const auto is_on_this_side = [&](const Ground& ground) { return reaches(who, from, ground) == Answer::Yes; };
    return ShutDoor{crossing->door,
                    nearest_ground(lerp(start, route.corners[corner], crossing->share), kInFrontM, is_on_this_side)};
  }
  return std::nullopt;
}

std::pair<Answer, double> World::measure_walk(const Ground& from, const Ground& to) {
  const Answer answer = pathfinder_.find_turns(from, to, turns_);
  turns_.push_back(to.at);
  double length_m = distance(from.at, turns_.front());
  for (size_t turn = 1; turn < turns_.size(); ++turn) length_m += distance(turns_[turn - 1], turns_[turn]);
  return {answer, length_m};
}

Answer World::walk(const Ground& from, const Ground& to, Route& route) {
  const Answer answer = pathfinder_.find_turns(from, to, turns_);
  if (answer != Answer::Yes) return answer;
  route.extend_to(from.at);
  for (const Vec3& turn : turns_) ground_.extend(*this, route, floor_under_navmesh(turn).value_or(turn));
  ground_.extend(*this, route, to.at);
  return Answer::Yes;
}

}  // namespace lastseen
