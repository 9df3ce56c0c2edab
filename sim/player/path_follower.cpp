#include "player/path_follower.h"

#include "player/sneak/doorways.h"

#include <algorithm>

namespace lastseen {

namespace {

/// How far ahead it minds the movers.
constexpr double kMoversAheadS = 90;

}  // namespace

PathFollower::PathFollower(const PlayerSetup& player, World& world, Clock clock, const Temperament* temperament)
    : Controller(*player.path),
      world_(world),
      clock_(clock),
      graph_(world, player, temperament),
      appeared_s_(player.start_s) {}

Tick PathFollower::steer(Tick now, size_t goals_reached, PlayerSenses& senses) {
  const double t = clock_.seconds(now);
  if (landing_s(t) > t) return std::max(now + 1, clock_.ticks(landing_s(t)));
  doors_ = senses.doors();
  if (graph_.start_at(feet_at(t))) follow(best_way({t, goals_reached}));
  return graph_.geometry().movers.empty() ? kNever : now + clock_.ticks(kMoversAheadS / 6);
}

void PathFollower::hold_up(double t, double seconds, size_t cursor) {
  Controller::hold_up(t, seconds, cursor);
  for (auto& [from_s, to_s] : flights_) {
    from_s += from_s >= t ? seconds : 0;
    to_s += to_s > t ? seconds : 0;
  }
}

void PathFollower::halt(Tick now) { own_path_->end_at(landing_s(clock_.seconds(now)), cursor_); }

double PathFollower::landing_s(double t) const {
  const auto flight =
      std::ranges::find_if(flights_, [&](const auto& each) { return each.first < t && t < each.second; });
  return flight == flights_.end() ? t : flight->second;
}

double PathFollower::stood_s(double t) const {
  const std::vector<Waypoint>& points = path()->waypoints;
  size_t first = cursor_;
  const Vec3 feet = path()->at(t, first).at;
  if (points[first].at != feet) return 0;
  while (first > 0 && points[first - 1].at == feet) --first;
  return t - std::max(points[first].t, appeared_s_);
}

Patrols PathFollower::present_level(double t) const {
  return {.clock = clock_,
          .doors = {{0, doors_.shut, doors_.openable}},
          .lightings = {world_.lighting},
          .movers_s = graph_.geometry().movers.empty() ? Range{0, 0} : Range{t, t + kMoversAheadS}};
}

Itinerary PathFollower::plan(const Patrols& expected, RouteQuery query) {
  query.stood_s = stood_s(query.start_s);
  query.until_goals = query.until_goals.value_or(graph_.goals().up_to_next(query.goals_reached, &Goal::is_a_task));
  const auto best_past = [&](const Patrols& patrols) {
    WatchTable table(patrols, graph_.intruder(), graph_.places());
    RoutePlanner planner(graph_, table, world_);
    return least_seen(planner, query);
  };
  // A search that fails takes longest, and one who waits at a door plans again and again.
  const std::vector<size_t> locked = expected.always_locked();
  const std::optional<LockedOut> known =
      std::exchange(was_barred_, false) ? first_locked_out(graph_, locked, query.goals_reached) : std::nullopt;
  if (!known || known->goal >= *query.until_goals) {
    if (std::optional<Itinerary> found = best_past(expected)) return std::move(*found);
  }

  was_barred_ = true;
  ++barred_plans_;
  Patrols open = expected;
  open.doors = {{}};
  Itinerary partway = best_past(open).value_or(Itinerary{.start_s = query.start_s, .ends_at_a_door = true});
  const auto barred = std::ranges::find_if(
      partway.hops, [&](const Hop& hop) { return hop.step && graph_.is_barred(*hop.step, locked); });
  partway.ends_at_a_door = partway.ends_at_a_door || barred != partway.hops.end();
  partway.hops.erase(barred, partway.hops.end());
  return partway;
}

void PathFollower::follow(const Itinerary& itinerary) {
  own_path_->end_at(itinerary.start_s, cursor_);
  const PlayerPath ahead = itinerary.path(graph_);
  own_path_->waypoints.back().stance = Stance::Crouch;
  own_path_->waypoints.insert(own_path_->waypoints.end(), ahead.waypoints.begin() + 1, ahead.waypoints.end());
  own_path_->throws.insert(own_path_->throws.end(), ahead.throws.begin(), ahead.throws.end());
  flights_.clear();
  for (const Hop& hop : itinerary.hops) {
    if (hop.is_link(graph_)) flights_.emplace_back(hop.leave_s + hop.opening_s.value_or(0), hop.arrive_s);
  }
}

}  // namespace lastseen
