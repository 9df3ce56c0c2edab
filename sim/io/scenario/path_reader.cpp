#include "io/scenario/path_reader.h"

#include <fmt/format.h>

#include "io/text/limits.h"

namespace lastseen {
namespace {

class PathReader {
 public:
  explicit PathReader(const ScenarioReading& reading) : reading_(reading), values_(reading.values) {}

  PlayerPath path;

  void read_entry(const Node& node) {
    const size_t errors_before = values_.diagnostics().error_count();
    Fields fields(node, "a path entry", values_);
    const bool first = path.waypoints.empty();
    const Node* at = first ? fields.required("at") : fields.optional("at");
    const Node* t = fields.optional("t");
    const Node* speed = fields.optional("speed_mps");
    const Node* wait = fields.optional("wait_s");
    const Node* stance = fields.optional("stance");
    fields.exclusive(t, speed);

    if (first) path.waypoints.emplace_back();
    if (const auto chosen = values_.choice_of<Stance>(stance, kStanceNames)) path.waypoints.back().stance = *chosen;
    const std::optional<double> arrival_s = values_.number(t, kSecondsRange);
    const std::optional<double> speed_mps = values_.number(speed, {0.001, 1000});
    if (first) {
      path.waypoints.back().at = values_.position(at).value_or(Vec3{});
      if (speed != nullptr) values_.error(speed->key_place, "the first entry is the start, so it takes no speed_mps");
      if (arrival_s > 0) stay_until(*arrival_s);
    } else if (at == nullptr) {
      if (t != nullptr || speed != nullptr ||
          (wait == nullptr && stance == nullptr && !node.is_scalar() && !node.is_list())) {
        values_.error(node.place, "a path entry needs 'at' with 't' or 'speed_mps', or else 'wait_s' or 'stance'");
      }
    } else if (t != nullptr) {
      glide(*at, *t, arrival_s);
    } else if (speed != nullptr) {
      walk(*at, speed_mps);
    } else {
      values_.position(at);
      values_.error(node.place, "a leg needs 't' (a straight line) or 'speed_mps' (a walk over the navmesh)");
    }
    if (const auto wait_s = values_.number(wait, kSecondsRange)) stay_until(path.waypoints.back().t + *wait_s);
    if (at != nullptr) place_known_ = values_.diagnostics().error_count() == errors_before;
  }

 private:
  void stay_until(double t) {
    const Waypoint last = path.waypoints.back();
    path.waypoints.push_back({t, last.at, last.stance});
  }

  void glide(const Node& at, const Node& t, std::optional<double> arrival_s) {
    const std::optional<Vec3> to = values_.position(&at);
    const Waypoint from = path.waypoints.back();
    if (arrival_s && *arrival_s <= from.t) {
      return values_.refuse(
          t, fmt::format("later than the entry before it, which ends at {} s", round_for_output(from.t)));
    }
    if (!to || !arrival_s) return;
    path.waypoints.push_back({*arrival_s, *to, from.stance});
    if (!place_known_ || reading_.level() == nullptr) return;
    // Above steps, and under whatever this stance fits under.
    const double height_m = std::min(0.6, 0.75 * height_of(from.stance));
    if (const auto hit =
            reading_.level()->first_hit(raised(from.at, height_m), raised(*to, height_m), Blocks::Walking)) {
      const LevelObject& wall = reading_.level()->geometry().objects[static_cast<size_t>(hit->object)];
      values_.diagnostics().warn(
          at.place, fmt::format("this timed leg passes through a wall ({}) at {}; with speed_mps it would walk round",
                                in_quotes(wall.name), reading_.describe(hit->at)));
    }
  }

  void walk(const Node& at, std::optional<double> speed_mps) {
    const std::optional<Vec3> to = reading_.floor_position(&at);
    // The default body, so that a player's way does not depend on the preset under test.
    const std::shared_ptr<World> world = to && speed_mps && place_known_ ? reading_.world({}) : nullptr;
    if (!world) return;
    const Vec3 from = path.waypoints.back().at;
    const std::optional<Ground> start = world->project(from, 2);
    const std::optional<Ground> goal = world->ground_at(*to);
    Route route;
    if (!start || !goal) {
      values_.error(at.place,
                    fmt::format("no walkable ground at {} for this walk", reading_.describe(start ? *to : from)));
    } else if (world->route(*start, *goal, route) != Answer::Yes) {
      values_.error(at.place,
                    fmt::format("no complete route from {} to {}", reading_.describe(from), reading_.describe(*to)));
    } else {
      // A start typed a little above the floor is put on it at once, not lowered over the first leg.
      const Vec3 on_floor = world->floor(from, 0.5, 2).value_or(from);
      if (on_floor != from) path.waypoints.push_back({path.waypoints.back().t, on_floor, path.waypoints.back().stance});
      route.start_from(on_floor);
      route.extend_to(*to);
      path.walk(*world, route, *speed_mps);
    }
  }

  const ScenarioReading& reading_;
  const Values& values_;
  /// False after a mistake in a position, which must not cause more messages about the leg that starts there.
  bool place_known_ = false;
};

}  // namespace

PlayerPath read_path(const Node& node, const ScenarioReading& reading) {
  if (!node.is_list() || node.items.empty()) {
    reading.values.refuse(node, "a list of at least one entry");
    return {};
  }
  PathReader reader(reading);
  for (const Node& entry : node.items) {
    // The scenario's reader refuses a path of more.
    if (reader.path.waypoints.size() <= kMostPathPoints) reader.read_entry(entry);
  }
  return std::move(reader.path);
}

}  // namespace lastseen
