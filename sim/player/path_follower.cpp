#include "player/path_follower.h"

#include <algorithm>

namespace lastseen {

PathFollower::PathFollower(const PlayerSetup& player, World& world, Clock clock, bool seeks_cover)
    : PathFollower(std::make_shared<PlayerPath>(*player.path), player, world, clock, seeks_cover) {}

PathFollower::PathFollower(std::shared_ptr<PlayerPath> path, const PlayerSetup& player, World& world, Clock clock,
                           bool seeks_cover)
    : Mover(path), world_(world), clock_(clock), graph_(world, player, seeks_cover), own_path_(std::move(path)) {}

void PathFollower::halt(Tick now) { own_path_->end_at(landing_s(clock_.seconds(now)), cursor_); }

double PathFollower::landing_s(double t) const {
  const auto flight =
      std::ranges::find_if(flights_, [&](const auto& each) { return each.first < t && t < each.second; });
  return flight == flights_.end() ? t : flight->second;
}

Patrols PathFollower::present_doors() const { return {.clock = clock_, .doors = {{0, world_.doors().shut()}}}; }

Itinerary PathFollower::plan(const Patrols& expected, const RouteQuery& query) {
  const auto best_past = [&](const Patrols& patrols) {
    WatchTable table(graph_.places());
    return RoutePlanner(graph_, patrols, table, world_).least_seen(query);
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
    const PlaceWay* way = hop.step ? graph_.way_of(*hop.step) : nullptr;
    if (way != nullptr && way->link) flights_.emplace_back(hop.leave_s, hop.arrive_s);
  }
}

}  // namespace lastseen
