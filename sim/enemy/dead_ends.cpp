#include "enemy/dead_ends.h"

#include "search/origin.h"

namespace lastseen {

void DeadEnds::note(const SearchRecord& search) {
  using enum StopReason;
  const SearchOrigin& origin = search.origin;
  std::erase_if(all_, [&](const DeadEnd& each) { return each.target.index == origin.target.index; });
  const StopReason reason = search.stop_reason;
  if (origin.cause == SearchCause::Sight || reason == Reacquired || reason == InvalidTarget || reason == RunEnded)
    return;
  const bool out_of_reach = !can_reach(origin.anchor);
  const bool cut_short = reason == EvidenceExpired || reason == TimeLimit || reason == TravelLimit;
  // The next sound in a cell may come from anywhere in it, and so is worth another look.
  const bool in_vain = origin.cause == SearchCause::Report || (search.inspections == 0 && search.travel_m == 0);
  if (out_of_reach || (in_vain && !cut_short))
    all_.push_back({origin.target, origin.lead, out_of_reach, search.end, context_.level.geometry_version()});
}

bool DeadEnds::rules_out(const Choice& choice, const Track& track) {
  const auto known = std::ranges::find(all_, choice.target, &DeadEnd::target);
  if (known == all_.end()) return false;
  const int version = context_.level.geometry_version();
  if (choice.observed == known->ruled_out && version == known->geometry_version) return true;
  if (choice.observed >= known->latest + context_.ticks(context_.preset.perception.retention_s) ||
      !is_repeated_by(*known, choice, track)) {
    all_.erase(known);
    return false;
  }
  known->latest = std::max(known->latest, choice.observed);
  known->ruled_out = choice.observed;
  known->geometry_version = version;
  return true;
}

bool DeadEnds::is_repeated_by(const DeadEnd& known, const Choice& choice, const Track& track) const {
  const double apart_m = distance(choice.at, known.lead);
  if (!known.out_of_reach) return apart_m <= kSameLeadM && known.geometry_version == context_.level.geometry_version();
  const Vec3 place = choice.rank == Rank::Heard ? origin_of_sound(context_, *track.sound, body_).anchor : choice.at;
  if (can_reach(place)) return false;
  // Another ledge may be seen from another place, but nothing behind a shut door can.
  const std::optional<Ground> start = context_.level.ground_at(body_.footing());
  return apart_m <= context_.preset.search.radius_m || !start ||
         context_.level.shut_door_on_way(context_.traveller(Pace::Investigate), *start, place);
}

bool DeadEnds::can_reach(Vec3 place) const {
  const Traveller who = context_.traveller(Pace::Investigate);
  const std::optional<Ground> start = context_.level.ground_at(body_.footing());
  const std::optional<Ground> goal = context_.level.ground_at(place);
  return who.speed_mps > 0 && start && goal && context_.level.reaches(who, *start, *goal) != Answer::No;
}

}  // namespace lastseen
