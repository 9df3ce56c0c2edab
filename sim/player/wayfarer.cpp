#include "player/wayfarer.h"

#include <algorithm>

namespace lastseen {

Wayfarer::Wayfarer(const PlayerSetup& player, World& world, Clock clock, bool shy)
    : Wayfarer(std::make_shared<PlayerPath>(*player.path), player, world, clock, shy) {}

Wayfarer::Wayfarer(std::shared_ptr<PlayerPath> path, const PlayerSetup& player, World& world, Clock clock, bool shy)
    : Mover(path), world_(world), clock_(clock), course_(world, player, shy), own_path_(std::move(path)) {}

void Wayfarer::halt(Tick now) { own_path_->end_at(landing_s(clock_.seconds(now)), cursor_); }

double Wayfarer::landing_s(double t) const {
  const auto flight =
      std::ranges::find_if(flights_, [&](const auto& each) { return each.first < t && t < each.second; });
  return flight == flights_.end() ? t : flight->second;
}

Patrols Wayfarer::present_doors() const { return {.clock = clock_, .doors = {{0, world_.doors().shut()}}}; }

Itinerary Wayfarer::plan(const Patrols& expected, const Quest& quest) {
  const auto best_past = [&](const Patrols& patrols) {
    WatchTable table(course_.places());
    return Sneaker(course_, patrols, table, world_).least_seen(quest);
  };
  if (std::optional<Itinerary> found = best_past(expected)) return std::move(*found);
  Patrols open = expected;
  open.doors = {{}};
  Itinerary partway = best_past(open).value_or(Itinerary{quest.start_s});
  const auto is_barred = [&](const Hop& hop) {
    return hop.step && course_.is_barred(*hop.step, world_.doors().shut());
  };
  partway.hops.erase(std::ranges::find_if(partway.hops, is_barred), partway.hops.end());
  return partway;
}

void Wayfarer::follow(const Itinerary& itinerary) {
  own_path_->end_at(itinerary.start_s, cursor_);
  const PlayerPath ahead = itinerary.path(course_);
  own_path_->waypoints.back().stance = Stance::Crouch;
  own_path_->waypoints.insert(own_path_->waypoints.end(), ahead.waypoints.begin() + 1, ahead.waypoints.end());
  flights_.clear();
  for (const Hop& hop : itinerary.hops) {
    const PlaceWay* way = hop.step ? course_.way_of(*hop.step) : nullptr;
    if (way != nullptr && way->link) flights_.emplace_back(hop.leave_s, hop.arrive_s);
  }
}

}  // namespace lastseen
