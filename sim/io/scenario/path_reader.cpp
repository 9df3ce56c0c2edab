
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
  PathReader(const PlayerBodySpec& body, const PlayerSetup& player, const ScenarioReading& reading)
      : body_(body), player_(player), reading_(reading), values_(reading.values) {}

  PlayerPath path;

  void add_entry(const Key<PathEntrySpec>& entry) {
    const size_t errors_before = values_.diagnostics().error_count();
    const SourceLocation& place = entry.node().place;
    const bool first = path.waypoints.empty();
    const bool has_pace = entry->t.given() || entry->speed_mps.given();
    if (first) path.waypoints.emplace_back();
    entry->stance.copy_to(path.waypoints.back().stance);
    if (first) {
      if (entry && !entry->at.given()) values_.error(place, "a path entry needs 'at'");
      path.waypoints.back().at = position_of(entry->at).value_or(Vec3{});
      if (entry->speed_mps.given())
        values_.error(entry->speed_mps.node().key_place, "the first entry is the start, so it takes no speed_mps");
      if (const double leave_s = entry->t.value_or(player_.start_s); leave_s > 0) stay_until(leave_s);
    } else if (!entry->at.given()) {
      if (has_pace || (entry && !entry->wait_s.given() && !entry->stance.given()))
        values_.error(place, "a path entry needs 'at' with 't' or 'speed_mps', or else 'wait_s' or 'stance'");
    } else if (entry->t.given()) {
      glide(entry->at, entry->t);
    } else if (has_pace || own_speed_mps()) {
      walk(entry->at, has_pace ? entry->speed_mps.optional() : own_speed_mps());
    } else {
      values_.error(place,
                    "a leg needs 't' (a straight line) or 'speed_mps' (a walk over the navmesh); the player's body can "
                    "give that speed, as run_mps upright and as crouch_mps crouching");
    }
    if (entry->wait_s) stay_until(path.waypoints.back().t + *entry->wait_s);
    if (!entry->at.given()) return;
    place_known_ = !entry.faulty() && values_.diagnostics().error_count() == errors_before;
    start_node_ = first ? &entry->at.node() : nullptr;
  }

 private:
  std::optional<double> own_speed_mps() const {
    const Stance stance = path.waypoints.back().stance;
    if (stance == Stance::Prone) return std::nullopt;
    return (stance == Stance::Stand ? body_.run_mps : body_.crouch_mps).optional();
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
  std::optional<Vec3> position_of(const Key<Position>& key) {
    const std::optional<Vec3> at = reading_.position(key);
    if (!at || reading_.snap_m == 0) return at;
    return placer_where([&](World& world) { return ground_under(*at, world).has_value(); }).snapped(key.node(), *at);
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

  void glide(const Key<Position>& at, const Key<double>& arrival_s) {
    const std::optional<Vec3> to = position_of(at);
    const Waypoint from = path.waypoints.back();
    if (arrival_s && *arrival_s <= from.t) {
      return values_.refuse(arrival_s.node(), fmt::format("later than the entry before it, which ends at {} s",
                                                          round_for_output(from.t)));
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
      values_.diagnostics().warn(at.node().place,
                                 "this timed leg passes through a wall ({}) at {}; with speed_mps it would walk round",
                                 in_quotes(wall.name), reading_.describe(hit->at));
    }
  }

  void walk(const Key<Position>& key, std::optional<double> speed_mps) {
    const std::optional<Vec3> typed = reading_.position(key);
    if (!typed) return;
    const Traveller who{true, speed_mps.value_or(0)};
    Placer& placer = placer_where([&](World& world) {
      const std::optional<Ground> start = ground_under(path.waypoints.back().at, world);
      const std::optional<Ground> goal = ground_under(*typed, world);
      return start && goal && world.route_for(who, *start, *goal, route_) != Answer::No;
    });
    if (!speed_mps || !place_known_ || placer.world() == nullptr) {
      placer.place(key);
    } else if (walk_to(key.node(), *typed, who, placer)) {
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
      if (answer == Answer::Unknown) values_.error(at.place, "the way {} {}", ends, kRouteTooLong);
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

  const PlayerBodySpec& body_;
  const PlayerSetup& player_;
  const ScenarioReading& reading_;
  const Values& values_;
  /// By stance. They have the player's own body, so that its way does not depend on the preset under test.
  std::array<Placer, 3> placers_{Placer(reading_, player_.body),
                                 Placer(reading_, lowered_to(Stance::Crouch, player_.body)),
                                 Placer(reading_, lowered_to(Stance::Prone, player_.body))};
  Route route_;
  /// The first entry's position, for as long as the player has not left it.
  const Node* start_node_ = nullptr;
  /// False after a mistake in a position, which must not cause more messages about the leg that starts there.
  bool place_known_ = false;
};

}  // namespace

PlayerPath path_of(const PlayerSpec& spec, const PlayerSetup& player, const ScenarioReading& reading) {
  PathReader reader(*spec.body, player, reading);
  for (const Key<PathEntrySpec>& entry : *spec.path) {
    // The scenario's reader refuses a path of more.
    if (reader.path.waypoints.size() <= kMostPathPoints) reader.add_entry(entry);
  }
  return std::move(reader.path);
}

}  // namespace lastseen
