#include "io/scenario/path_reader.h"

#include <fmt/format.h>

#include "io/scenario/placement.h"
#include "io/text/limits.h"

namespace lastseen {
namespace {

BodySettings lowered_to(Stance stance, BodySettings body) {
  body.height_m = height_of(stance);
  return body;
}

class PathReader {
 public:
  PathReader(const PlayerBody& body, const PlayerSetup& player, const ScenarioReading& reading)
      : body_(body), player_(player), reading_(reading), values_(reading.values) {}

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
    const std::optional<double> speed_mps = values_.number(speed, kPlayerSpeedRange);
    if (first) {
      path.waypoints.back().at = read_position(at).value_or(Vec3{});
      if (speed != nullptr) values_.error(speed->key_place, "the first entry is the start, so it takes no speed_mps");
      if (const double leave_s = arrival_s.value_or(player_.start_s); leave_s > 0) stay_until(leave_s);
    } else if (at == nullptr) {
      if (t != nullptr || speed != nullptr ||
          (wait == nullptr && stance == nullptr && !node.is_scalar() && !node.is_list())) {
        values_.error(node.place, "a path entry needs 'at' with 't' or 'speed_mps', or else 'wait_s' or 'stance'");
      }
    } else if (t != nullptr) {
      glide(*at, *t, arrival_s);
    } else if (speed != nullptr) {
      walk(*at, speed_mps);
    } else if (const std::optional<double> own_mps = own_speed_mps()) {
      walk(*at, own_mps);
    } else {
      values_.position(at);
      values_.error(node.place,
                    "a leg needs 't' (a straight line) or 'speed_mps' (a walk over the navmesh); the player's body can "
                    "give that speed, as run_mps upright and as crouch_mps crouching");
    }
    if (const auto wait_s = values_.number(wait, kSecondsRange)) stay_until(path.waypoints.back().t + *wait_s);
    if (at == nullptr) return;
    place_known_ = values_.diagnostics().error_count() == errors_before;
    start_node_ = first ? at : nullptr;
  }

 private:
  std::optional<double> own_speed_mps() const {
    const Stance stance = path.waypoints.back().stance;
    return stance == Stance::Stand ? body_.run_mps : stance == Stance::Crouch ? body_.crouch_mps : std::nullopt;
  }

  /// That of the tallest body, down to the present stance's, on whose ground `fits` holds; or else the standing one.
  Placer& placer_where(const std::function<bool(World&)>& fits) {
    const auto lowest = static_cast<size_t>(path.waypoints.back().stance);
    for (size_t stance = 0; stance <= lowest && lowest > 0; ++stance) {
      if (World* world = placers_[stance].world(); world != nullptr && fits(*world)) return placers_[stance];
    }
    return placers_.front();
  }

  static std::optional<Ground> ground_under(Vec3 typed, World& world) {
    const std::optional<Vec3> floor = floor_of_typed(world.level(), typed);
    return floor ? world.ground_at(*floor) : std::nullopt;
  }

  /// One that need not be on the ground.
  std::optional<Vec3> read_position(const Node* node) {
    const std::optional<Vec3> at = values_.position(node);
    if (!at || reading_.snap_m == 0) return at;
    return placer_where([&](World& world) { return ground_under(*at, world).has_value(); }).snapped(*node, *at);
  }

  void stay_until(double t) {
    const Waypoint last = path.waypoints.back();
    path.waypoints.push_back({t, last.at, last.stance});
  }

  /// A vent may well lead through a wall.
  bool follows_a_link(Vec3 from, Vec3 to) const {
    return std::ranges::any_of(reading_.level()->geometry().links, [&](const Link& link) {
      constexpr Vec3 kSlack{0.5, 0.5, 0.5};
      Box box;
      box.include(link.from);
      box.include(link.to);
      box = {box.min - kSlack, box.max + kSlack};
      return box.contains(from) && box.contains(to);
    });
  }

  void glide(const Node& at, const Node& t, std::optional<double> arrival_s) {
    const std::optional<Vec3> to = read_position(&at);
    const Waypoint from = path.waypoints.back();
    if (arrival_s && *arrival_s <= from.t) {
      return values_.refuse(
          t, fmt::format("later than the entry before it, which ends at {} s", round_for_output(from.t)));
    }
    if (!to || !arrival_s) return;
    path.waypoints.push_back({*arrival_s, *to, from.stance});
    // One with goals stops there, and is told of that.
    if (!player_.goals.empty() || !place_known_ || reading_.level() == nullptr || follows_a_link(from.at, *to)) return;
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
    const std::optional<Vec3> typed = values_.position(&at);
    if (!typed) return;
    const Traveller who{true, speed_mps.value_or(0)};
    Placer& placer = placer_where([&](World& world) {
      const std::optional<Ground> start = ground_under(path.waypoints.back().at, world);
      const std::optional<Ground> goal = ground_under(*typed, world);
      return start && goal && world.route_for(who, *start, *goal, route_) != Answer::No;
    });
    if (!speed_mps || !place_known_ || placer.world() == nullptr) {
      placer.on_floor(at, placer.snapped(at, *typed));
    } else if (walk_to(at, *typed, who, placer)) {
      return;
    }
    // For the floor plan, which shows what went wrong.
    path.waypoints.push_back({path.waypoints.back().t, *typed, path.waypoints.back().stance});
  }

  /// A start on top of a crate is on ground, but on none from which the walk can be made.
  void snap_start_toward(Vec3 goal, const Traveller& who, Placer& placer) {
    World& world = *placer.world();
    const std::optional<Ground> end = reading_.snap_m > 0 ? world.ground_at(goal) : std::nullopt;
    if (start_node_ == nullptr || !end || world.inside_solid(raised(goal, 0.05))) return;
    const Vec3 start = placer.snapped(*start_node_, path.waypoints.back().at, [&](const Ground& ground) {
      return world.route_for(who, ground, *end, route_) != Answer::No;
    });
    for (Waypoint& waypoint : path.waypoints) waypoint.at = start;
  }

  /// False after a mistake.
  bool walk_to(const Node& at, Vec3 typed, const Traveller& who, Placer& placer) {
    World& world = *placer.world();
    snap_start_toward(typed, who, placer);
    const Vec3 from = path.waypoints.back().at;
    const std::optional<Ground> start = world.project(from, 2);
    Placer::Reachable reachable;
    if (start) reachable = [&](const Ground& goal) { return world.route_for(who, *start, goal, route_) != Answer::No; };
    const std::optional<Vec3> to = placer.on_floor(at, placer.snapped(at, typed, reachable), reachable);
    if (!to) return false;
    const std::optional<Ground> goal = world.ground_at(*to);
    if (!start || !goal) {
      const Vec3 off = start ? *to : from;
      placer.refuse(at, off, fmt::format("no walkable ground at {} for this walk", reading_.describe(off)), reachable);
      return false;
    }
    if (const Answer answer = world.route_for(who, *start, *goal, route_); answer != Answer::Yes) {
      const std::string ends = fmt::format("from {} to {}", reading_.describe(from), reading_.describe(*to));
      const BodySettings& body = placer.body();
      if (answer == Answer::No) {
        placer.refuse(at, *to,
                      fmt::format("no complete route {} for the player's body (radius_m {}, step_m {}, slope_deg {}){}",
                                  ends, body.radius_m, body.step_m, body.slope_deg,
                                  path.waypoints.back().stance == Stance::Stand ? ", upright" : ""),
                      reachable);
      }
      if (answer == Answer::Unknown) values_.error(at.place, fmt::format("the way {} {}", ends, kRouteTooLong));
      return false;
    }
    // A start typed a little above the floor is put on it at once, not lowered over the first leg.
    const Vec3 on_floor = floor_of_typed(world.level(), from).value_or(from);
    if (on_floor != from) path.waypoints.push_back({path.waypoints.back().t, on_floor, path.waypoints.back().stance});
    route_.start_from(on_floor);
    route_.extend_to(*to);
    path.walk(world, route_, who.speed_mps, placer.body());
    return true;
  }

  const PlayerBody& body_;
  const PlayerSetup& player_;
  const ScenarioReading& reading_;
  const Values& values_;
  /// By stance. They have the player's own body, so that its way does not depend on the preset under test.
  std::array<Placer, 3> placers_{Placer(reading_, body_.size), Placer(reading_, lowered_to(Stance::Crouch, body_.size)),
                                 Placer(reading_, lowered_to(Stance::Prone, body_.size))};
  Route route_;
  /// The first entry's position, for as long as the player has not left it.
  const Node* start_node_ = nullptr;
  /// False after a mistake in a position, which must not cause more messages about the leg that starts there.
  bool place_known_ = false;
};

}  // namespace

PlayerPath read_path(const Node& node, const PlayerBody& body, const PlayerSetup& player,
                     const ScenarioReading& reading) {
  if (!node.is_list() || node.items.empty()) {
    reading.values.refuse(node, "a list of at least one entry");
    return {};
  }
  PathReader reader(body, player, reading);
  for (const Node& entry : node.items) {
    // The scenario's reader refuses a path of more.
    if (reader.path.waypoints.size() <= kMostPathPoints) reader.read_entry(entry);
  }
  return std::move(reader.path);
}

}  // namespace lastseen
