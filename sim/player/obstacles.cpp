#include "player/obstacles.h"

#include <algorithm>

#include "world/places/place_layout.h"

namespace lastseen {
namespace {

constexpr double kSampleM = 0.25;
/// A typed line may cut a corner that the body would step round. This much farther is still the same way.
constexpr double kSidestepM = 1;
/// As for any typed position.
constexpr double kMostAboveFloorM = 2;

/// Follows a path over the navmesh and the links, by the metres along it.
class GroundCheck {
 public:
  GroundCheck(std::vector<Waypoint> points, World& world) : points_(std::move(points)), world_(world) {
    for (size_t point = 1; point < points_.size(); ++point)
      along_m_.push_back(along_m_.back() + distance(points_[point - 1].at, points_[point].at));
  }

  std::optional<Obstacle> run() {
    const std::optional<Ground> start = world_.project(points_.front().at, kMostAboveFloorM);
    if (!start) return Obstacle{Obstacle::Kind::Gap, points_.front().t};
    for (ground_ = *start; done_m_ < along_m_.back();) {
      const double leg_end_m = along_m_[leg_at(done_m_) + 1];
      if (!move_to(leg_end_m, false)) continue;
      std::optional<Obstacle> obstacle = move_to(std::min(leg_end_m, done_m_ + kSampleM), true);
      if (!obstacle || take_link()) continue;
      if (hurried_) obstacle->kind = Obstacle::Kind::SlowLink;
      return obstacle;
    }
    return std::nullopt;
  }

 private:
  size_t leg_at(double metres) const {
    return static_cast<size_t>(std::ranges::upper_bound(along_m_, metres) - along_m_.begin()) - 1;
  }

  /// After any wait there.
  Waypoint point_at(double metres) const {
    const size_t leg = leg_at(metres);
    if (leg + 1 == points_.size()) return points_.back();
    const double share = (metres - along_m_[leg]) / (along_m_[leg + 1] - along_m_[leg]);
    const Waypoint& from = points_[leg];
    const Waypoint& to = points_[leg + 1];
    return {from.t + share * (to.t - from.t), lerp(from.at, to.at, share), from.stance};
  }

  /// At the path's own height, or else at that of the last ground, as a line need not follow a hill.
  std::optional<Ground> next_ground(Vec3 at, bool may_sidestep) {
    for (const double height : {at.y, ground_.at.y}) {
      const std::optional<Ground> next = world_.ground_at({at.x, height, at.z});
      if (!next || std::abs(next->at.y - at.y) > kMostAboveFloorM + kRounding) continue;
      if (world_.walks_straight(ground_, *next)) return next;
      const auto [answer, walk_m] = may_sidestep ? world_.measure_walk(ground_, *next) : std::pair(Answer::No, 0.0);
      // The navmesh keeps a body's radius clear of any obstacle, so a step this short can only graze one.
      const double apart_m = distance(ground_.at, next->at);
      if (answer == Answer::Yes && (apart_m <= 1.2 * kSampleM || walk_m <= apart_m + kSidestepM)) return next;
      // The path stands on another storey, to which nothing leads from here.
      if (horizontal_distance(next->at, at) < 1e-3 && next->at.y > ground_.at.y + 1 && next->at.y < at.y + 0.1) break;
    }
    return std::nullopt;
  }

  /// It stays where it is if something is in the way.
  std::optional<Obstacle> move_to(double metres, bool may_sidestep) {
    const Waypoint from = point_at(done_m_);
    const Vec3 to = point_at(metres).at;
    const Vec3 heading = horizontal_distance(from.at, to) > kRounding ? normalized(horizontal(to - from.at)) : Vec3{};
    // A surface at a ray's very end does not count, so each ray starts a little before the last one ended.
    const Vec3 overlap = heading * -0.01;
    const std::optional<Ground> next = next_ground(to, may_sidestep);
    const auto obstacle = [&](Obstacle::Kind kind, std::optional<std::string> name) {
      return Obstacle{kind, point_at(std::max(on_navmesh_m_, done_m_ - kSidestepM)).t, std::move(name).value_or(""),
                      ground_.at.y};
    };
    const bool on_navmesh = next &&
                            horizontal_distance(next->at, to) + horizontal_distance(ground_.at, from.at) < 1e-3 &&
                            world_.walks_straight(ground_, *next);
    if (!on_navmesh) {
      if (!may_sidestep) return obstacle(Obstacle::Kind::Gap, {});
      // Above steps, and under whatever this stance fits under. Without ground it looks on, to name what is there.
      const double height = std::max({from.at.y, to.y, ground_.at.y, next.value_or(ground_).at.y}) +
                            std::min(0.6, 0.75 * height_of(from.stance));
      const Vec3 ahead = next ? to : from.at + heading * kSidestepM;
      if (auto wall = world_.obstacle(Vec3{from.at.x, height, from.at.z} + overlap, {ahead.x, height, ahead.z},
                                      Blocks::Walking))
        return obstacle(Obstacle::Kind::Wall, std::move(wall));
      if (!next) return obstacle(Obstacle::Kind::Gap, {});
    }
    const auto feet = [](Vec3 at, const Ground& ground) { return Vec3{at.x, std::min(at.y, ground.at.y), at.z}; };
    if (from.stance == Stance::Stand && is_low_between(world_, feet(from.at, ground_) + overlap, feet(to, *next)))
      return obstacle(Obstacle::Kind::Ceiling, {});
    ground_ = *next;
    done_m_ = metres;
    if (horizontal_distance(next->at, to) < 1e-3) on_navmesh_m_ = metres;
    return std::nullopt;
  }

  /// How many metres back (-1) or on (1) the path comes nearest to a link's end, if it does come near.
  std::optional<double> metres_to(Vec3 end, double sign, double most_m) const {
    std::optional<double> found;
    double nearest_m = kSidestepM;
    for (int sample = sign < 0 ? 0 : 1; sample * kSampleM <= most_m; ++sample) {
      const double metres = std::clamp(done_m_ + sign * sample * kSampleM, 0.0, along_m_.back());
      const double apart_m = distance(point_at(metres).at, end);
      if (apart_m >= nearest_m) continue;
      nearest_m = apart_m;
      found = std::abs(metres - done_m_);
    }
    return found;
  }

  /// Whether the path is on a link here. It then goes on from that link's end.
  bool take_link() {
    const Vec3 here = point_at(done_m_).at;
    hurried_ = false;
    for (const Passage& passage : world_.passages()) {
      const RouteLink& way = passage.way;
      const double most_m = distance(way.from, way.bend) + distance(way.bend, way.to) + 2 * kSidestepM;
      if (passage.users == Link::Users::Enemies || distance(here, way.from) > most_m) continue;
      const std::optional<double> back_m = metres_to(way.from, -1, most_m);
      const std::optional<double> on_m = back_m ? metres_to(way.to, 1, most_m - *back_m) : std::nullopt;
      if (!on_m) continue;
      const double spent_s = point_at(std::min(along_m_.back(), done_m_ + *on_m + kSidestepM)).t -
                             point_at(std::max(0.0, done_m_ - *back_m - kSidestepM)).t;
      hurried_ = spent_s < way.time_s.value_or(0) - 0.1;
      if (hurried_) continue;
      on_navmesh_m_ = done_m_ = std::min(along_m_.back(), done_m_ + *on_m);
      ground_ = passage.end;
      return true;
    }
    return false;
  }

  std::vector<Waypoint> points_;
  World& world_;
  /// For each point.
  std::vector<double> along_m_{0};
  double done_m_ = 0;
  /// Where its body last had room, and so where it stops.
  double on_navmesh_m_ = 0;
  Ground ground_;
  /// The path is on a link, but leaves less time for it than it takes.
  bool hurried_ = false;
};

/// When the path set out on the link that it is on at `at`, on the leg that ends at `points.back()`.
std::optional<double> start_of_link_s(std::span<const Waypoint> points, Vec3 at, const World& world) {
  for (const Passage& passage : world.passages()) {
    const RouteLink& way = passage.way;
    if (distance(way.from, at) + distance(at, way.to) >
        distance(way.from, way.bend) + distance(way.bend, way.to) + kSampleM)
      continue;
    // A link has two legs.
    for (size_t back = 2; back <= std::min<size_t>(3, points.size()); ++back) {
      if (const Waypoint& point = points[points.size() - back]; distance(point.at, way.from) < kSampleM) return point.t;
    }
  }
  return std::nullopt;
}

std::optional<Obstacle> first_shut_door(std::span<const Waypoint> points, const World& world,
                                        std::span<const DoorState> states) {
  const std::vector<Door>& doors = world.level().geometry().doors;
  for (size_t point = 1; point < points.size(); ++point) {
    const Waypoint& from = points[point - 1];
    const Waypoint& to = points[point];
    std::optional<Obstacle> first;
    for (size_t door = 0; door < doors.size() && from.at != to.at; ++door) {
      const double share = share_before_entering(doors[door], from.at, to.at).value_or(-1);
      if (share < 0) continue;
      const double meets_s = from.t + share * (to.t - from.t);
      const double stops_s = std::max(from.t, meets_s - kSampleM / distance(from.at, to.at) * (to.t - from.t));
      const auto is_shut_at = [&](double t) { return std::ranges::binary_search(doors_at(states, t).shut, door); };
      // A link that has been begun is always finished.
      const Vec3 at = lerp(from.at, to.at, share);
      if (is_shut_at(meets_s) && is_shut_at(start_of_link_s(points.first(point + 1), at, world).value_or(meets_s)) &&
          (!first || stops_s < first->t))
        first = {Obstacle::Kind::Door, stops_s, doors[door].id};
    }
    if (first) return first;
  }
  return std::nullopt;
}

/// A point that is typed above the floor does not lift the player over a door. The top of a jump does.
std::vector<Waypoint> on_the_ground(std::vector<Waypoint> points, World& world) {
  for (Waypoint& point : points) {
    const auto is_its_top = [&](const Passage& each) { return distance(each.way.bend, point.at) < kSidestepM; };
    const std::optional<Ground> ground = world.project(point.at, kMostAboveFloorM);
    if (ground && ground->at.y < point.at.y - kRounding && std::ranges::none_of(world.passages(), is_its_top))
      point.at.y = ground->at.y;
  }
  return points;
}

}  // namespace

std::optional<Obstacle> first_obstacle(const PlayerPath& path, double from_s, double to_s, World& world,
                                       std::span<const DoorState> doors) {
  std::vector<Waypoint> points{path.at(from_s)};
  std::ranges::copy_if(path.waypoints, std::back_inserter(points),
                       [&](const Waypoint& each) { return each.t > from_s && each.t < to_s; });
  points.push_back(path.at(to_s));
  const std::vector<Door>& all = world.level().geometry().doors;
  const std::optional<Obstacle> door =
      all.empty() ? std::nullopt : first_shut_door(on_the_ground(points, world), world, doors);
  const std::optional<Obstacle> fixed = GroundCheck(std::move(points), world).run();
  return door && (!fixed || door->t <= fixed->t) ? door : fixed;
}

}  // namespace lastseen
