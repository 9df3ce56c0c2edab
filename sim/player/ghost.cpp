#include "player/mover.h"
#include "player/sneak/sneaker.h"

namespace lastseen {
namespace {

/// The part of the patrols from one time to another, which is quicker to plan against.
Patrols between(const Patrols& patrols, double from_s, double to_s) {
  Patrols part{patrols.clock, to_s, {}, patrols.doors};
  for (const Watcher& watcher : patrols.watchers) {
    part.watchers.push_back({watcher.preset,
                             {std::ranges::lower_bound(watcher.looks, from_s, {}, &Look::to_s),
                              std::ranges::upper_bound(watcher.looks, to_s, {}, &Look::from_s)}});
  }
  return part;
}

/// With `last_resort` it settles for any route.
std::optional<Itinerary> plan_for_ghost(const Course& course, const Patrols& patrols, World& world,
                                        const PlayerSetup& player, bool last_resort) {
  WatchTable table(course.places());
  Sneaker sneaker(course, patrols, table, world);
  const Quest quest{.start_s = player.start_s, .horizon_s = patrols.horizon_s};
  // One who knows that its timing is not perfect leaves room for that, where there is any.
  constexpr double kRoomS = 1;
  constexpr double kRoomBeforeS = 0.4;
  if (std::optional<Itinerary> roomy = player.skill < 1 ? sneaker.find(quest, {}, kRoomS) : std::nullopt) {
    sneaker.straighten(*roomy, {}, kRoomS);
    roomy->shift(kRoomBeforeS);
    return roomy;
  }
  if (player.skill < 1 && !last_resort) return std::nullopt;
  for (const Heed::Limit limit : {Heed::Limit::Undisturbed, Heed::Limit::Undetected}) {
    std::optional<Itinerary> found = sneaker.find(quest, {limit});
    if (found) sneaker.straighten(*found, {limit});
    if (found || !last_resort) return found;
    if (!patrols.may_notice_undetected()) break;
  }
  const std::optional<Itinerary> in_time = sneaker.least_seen(quest);
  return in_time ? in_time : sneaker.least_seen({player.start_s});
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
void stop_at_doors(Itinerary& itinerary, const Course& course, const Patrols& patrols) {
  for (size_t index = 0; index < itinerary.hops.size(); ++index) {
    const Hop hop = itinerary.hops[index];
    if (is_in_time_for_doors({&hop, 1}, course, patrols, 0)) continue;
    const auto opening = std::ranges::find_if(patrols.doors, [&](const DoorState& state) {
      return state.from_s > hop.leave_s &&
             is_in_time_for_doors({&hop, 1}, course, patrols, 0, state.from_s - hop.leave_s + 1e-6);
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
  // Most routes wait only a little, so a short look ahead comes first.
  constexpr double kUsualWaitS = 20;
  const double soon_s = player.start_s + course.seconds_to_go(course.start(), 0) + kUsualWaitS;
  std::optional<Itinerary> found;
  if (soon_s < patrols.horizon_s)
    found = plan_for_ghost(course, between(patrols, player.start_s, soon_s), world, player, false);
  if (!found)
    found = plan_for_ghost(course, between(patrols, std::min(player.start_s, patrols.horizon_s), patrols.horizon_s),
                           world, player, true);
  Itinerary itinerary = found.value_or(Itinerary{player.start_s});
  if (player.skill < 1) {
    add_timing_errors(itinerary, 1 - player.skill, random);
    stop_at_doors(itinerary, course, patrols);
  }
  return std::make_unique<Mover>(std::make_shared<const PlayerPath>(itinerary.path(course)));
}

}  // namespace lastseen
