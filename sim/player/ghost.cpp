#include "player/mover.h"
#include "player/sneak/sneaker.h"

namespace lastseen {
namespace {

Itinerary plan_for_ghost(Sneaker& sneaker, const PlayerSetup& player, double horizon_s) {
  const Quest quest{.start_s = player.start_s, .horizon_s = horizon_s};
  // One who knows that its timing is not perfect leaves room for that, where there is any.
  constexpr double kRoomS = 1;
  constexpr double kRoomBeforeS = 0.4;
  if (std::optional<Itinerary> roomy = player.skill < 1 ? sneaker.find(quest, {}, kRoomS) : std::nullopt) {
    sneaker.straighten(*roomy, {}, kRoomS);
    roomy->shift(kRoomBeforeS);
    return std::move(*roomy);
  }
  for (const Heed::Limit limit : {Heed::Limit::Undisturbed, Heed::Limit::Undetected}) {
    if (std::optional<Itinerary> found = sneaker.find(quest, {limit})) {
      sneaker.straighten(*found, {limit});
      return std::move(*found);
    }
  }
  if (std::optional<Itinerary> found = sneaker.least_seen(quest)) return std::move(*found);
  return sneaker.least_seen({player.start_s}).value_or(Itinerary{player.start_s});
}

/// It sets off early or late after each wait, and loses a little time on each stretch.
void add_timing_errors(Itinerary& itinerary, double clumsiness, Random& random) {
  constexpr double kMostEarlyS = 1;
  constexpr double kMostLateS = 2.5;
  constexpr double kMostSlower = 0.25;
  double planned_s = -kInfinity;
  double now_s = itinerary.start_s;
  double stretch = 1;
  for (Hop& hop : itinerary.hops) {
    if (hop.leave_s > planned_s + kRounding) {
      now_s = std::max(now_s, hop.leave_s + clumsiness * random.between(-kMostEarlyS, kMostLateS));
      stretch = 1 + clumsiness * random.between(0, kMostSlower);
    }
    const double takes_s = (hop.arrive_s - hop.leave_s) * stretch;
    planned_s = hop.arrive_s;
    hop.leave_s = now_s;
    hop.arrive_s = now_s += takes_s;
  }
}

/// Nobody is early at a door that is still shut, or slips through one that has closed.
void stop_at_doors(Itinerary& itinerary, const Sneaker& sneaker, const Patrols& patrols) {
  for (size_t index = 0; index < itinerary.hops.size(); ++index) {
    const Hop hop = itinerary.hops[index];
    if (sneaker.is_in_time_for_doors({0, {hop}}, 0)) continue;
    const auto opening = std::ranges::find_if(patrols.doors, [&](const DoorState& state) {
      return state.from_s > hop.leave_s && sneaker.is_in_time_for_doors({0, {hop}}, 0, state.from_s - hop.leave_s + 1e-6);
    });
    if (opening == patrols.doors.end()) return itinerary.hops.resize(index);
    for (Hop& later : std::span(itinerary.hops).subspan(index)) {
      later.leave_s += opening->from_s - hop.leave_s + 1e-6;
      later.arrive_s += opening->from_s - hop.leave_s + 1e-6;
    }
  }
}

}  // namespace

std::unique_ptr<Mover> make_ghost(const PlayerSetup& player, World& world, const Patrols& patrols, Random random) {
  const Course course(world, player);
  WatchTable table(course.places());
  Sneaker sneaker(course, patrols, table, world);
  Itinerary itinerary = plan_for_ghost(sneaker, player, patrols.horizon_s);
  if (player.skill < 1) {
    add_timing_errors(itinerary, 1 - player.skill, random);
    stop_at_doors(itinerary, sneaker, patrols);
  }
  return std::make_unique<Mover>(std::make_shared<const PlayerPath>(itinerary.path(course)));
}

}  // namespace lastseen
