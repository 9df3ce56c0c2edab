#include "player/path_follower.h"

#include <algorithm>

namespace lastseen {

PathFollower::PathFollower(const PlayerSetup& player, World& world, Clock clock, const Temperament* temperament)
    : Mover(nullptr),
      world_(world),
      clock_(clock),
      graph_(world, player, temperament),
      own_path_(std::make_shared<PlayerPath>(*player.path)) {
  path_ = own_path_;
}

Tick PathFollower::steer(Tick now, size_t goals_reached, PlayerSenses& /*senses*/) {
  const double t = clock_.seconds(now);
  if (landing_s(t) > t) return std::max(now + 1, clock_.ticks(landing_s(t)));
  if (graph_.start_at(feet_at(t))) follow(best_way({t, goals_reached}));
  return kNever;
}

void PathFollower::halt(Tick now) { own_path_->end_at(landing_s(clock_.seconds(now)), cursor_); }

double PathFollower::landing_s(double t) const {
  const auto flight =
      std::ranges::find_if(flights_, [&](const auto& each) { return each.first < t && t < each.second; });
  return flight == flights_.end() ? t : flight->second;
}

Patrols PathFollower::present_doors() const { return {.clock = clock_, .doors = {{0, world_.doors().shut()}}}; }

Itinerary PathFollower::plan(const Patrols& expected, const RouteQuery& query) {
  const auto best_past = [&](const Patrols& patrols) {
    WatchTable table(patrols, graph_.intruder(), graph_.places());
    return RoutePlanner(graph_, table, world_).least_seen(query);
  };
  if (std::optional<Itinerary> found = best_past(expected)) return std::move(*found);
  Patrols open = expected;
  open.doors = {{}};
  Itinerary partway = best_past(open).value_or(Itinerary{query.start_s});
  const auto is_barred = [&](const Hop& hop) { return hop.step && graph_.is_barred(*hop.step, world_.doors().shut()); };
  partway.hops.erase(std::ranges::find_if(partway.hops, is_barred), partway.hops.end());
  return partway;
}

void PathFollower::follow(const Itinerary& itinerary) {
  own_path_->end_at(itinerary.start_s, cursor_);
  const PlayerPath ahead = itinerary.path(graph_);
  own_path_->waypoints.back().stance = Stance::Crouch;
  own_path_->waypoints.insert(own_path_->waypoints.end(), ahead.waypoints.begin() + 1, ahead.waypoints.end());
  flights_.clear();
  for (const Hop& hop : itinerary.hops) {
    if (hop.is_link(graph_)) flights_.emplace_back(hop.leave_s, hop.arrive_s);
  }
}

}  // namespace lastseen
