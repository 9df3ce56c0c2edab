#include "player/sneak/sneaker.h"

#include <algorithm>

#include "player/sneak/straighten.h"

namespace lastseen {

bool is_in_time_for_doors(std::span<const Hop> hops, const Course& course, const Patrols& patrols, double later_s,
                          double shift_s) {
  const std::vector<DoorState>& states = patrols.doors;
  for (const Hop& hop : hops) {
    if (!hop.step || hop.step->gate < 0) continue;
    auto state =
        std::prev(std::ranges::upper_bound(states, std::max(0.0, hop.leave_s + shift_s), {}, &DoorState::from_s));
    for (; state != states.end() && state->from_s <= hop.arrive_s + shift_s + later_s; ++state) {
      if (course.is_barred(*hop.step, state->shut)) return false;
    }
  }
  return true;
}

std::optional<Itinerary> Sneaker::find(const Quest& quest, const Heed& heed, double later_s) {
  constexpr int kMostRepairs = 60;
  Quest in_time = quest;
  in_time.horizon_s -= later_s;
  Hazards hazards(course_, patrols_, table_, finder_, world_, heed, later_s);
  for (int repairs = 0; repairs <= kMostRepairs; ++repairs) {
    std::optional<Itinerary> found = search_over_time(course_, patrols_, hazards, in_time);
    if (!found || heed.limit == Heed::Limit::None) return found;
    const std::optional<Mishap> mishap = first_mishap(*found, heed, later_s);
    if (!mishap) return found;
    // The grid has missed something between two places, such as a slit of sight. The next search knows of it.
    const auto hop = std::ranges::lower_bound(found->hops, mishap->t, {}, &Hop::arrive_s);
    if (hop == found->hops.end()) break;
    const int from = hop == found->hops.begin() ? course_.start() : std::prev(hop)->to;
    mishap->t < hop->leave_s ? hazards.bar_waiting(from, mishap->t)
                             : hazards.add_point(from, hop->to, mishap->at, hop->step && hop->step->low, mishap->t);
  }
  return std::nullopt;
}

void Sneaker::straighten(Itinerary& itinerary, const Heed& heed, double later_s) {
  const auto cost_of = [&](const Itinerary& route) { return check(route, heed).cost; };
  const double most_cost = heed.limit == Heed::Limit::None ? cost_of(itinerary) + kRounding : 0;
  lastseen::straighten(itinerary, course_, world_, [&](const Itinerary& changed) {
    return is_in_time_for_doors(changed.hops, course_, patrols_, later_s) &&
           (heed.limit == Heed::Limit::None ? cost_of(changed) <= most_cost : !first_mishap(changed, heed, later_s));
  });
}

std::optional<Itinerary> Sneaker::least_seen(Quest quest) {
  constexpr Heed kAnything{Heed::Limit::None};
  if (quest.toll_for_attention == 0 && !patrols_.watchers.empty()) quest.toll_for_attention = 100;
  std::optional<Itinerary> found = find(quest, kAnything);
  if (found) straighten(*found, kAnything);
  return found;
}

RouteCheck Sneaker::check(const Itinerary& itinerary, const Heed& heed, double shift_s) {
  return check_route(patrols_, course_.intruder(), world_, itinerary.path(course_), heed, itinerary.start_s,
                     itinerary.arrive_s() + shift_s, shift_s);
}

std::optional<Mishap> Sneaker::first_mishap(const Itinerary& itinerary, const Heed& heed, double later_s) {
  // An odd spacing, so that the shifts fall differently between the enemies' samples.
  constexpr double kBetweenShiftsS = 0.11;
  constexpr double kMostShifts = 40;
  const int shifts = static_cast<int>(std::min(std::ceil(later_s / kBetweenShiftsS), kMostShifts));
  for (int shift = 0; shift <= shifts; ++shift) {
    const double shift_s = shift == 0 ? 0 : later_s * shift / shifts;
    if (std::optional<Mishap> mishap = check(itinerary, heed, shift_s).mishap) {
      mishap->t -= shift_s;
      return mishap;
    }
  }
  return std::nullopt;
}

}  // namespace lastseen
