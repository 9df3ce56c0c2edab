#include "search/viewpoints/last_known_planner.h"

#include "search/viewpoints/admission.h"

namespace lastseen {
namespace {

/// Where the velocity leads to no ground, the guess steps back toward the anchor.
constexpr int kStepsBack = 4;
constexpr int kLooks = 3;
/// The guess itself, and for when others have claimed it, rings of 6 and 12 about it.
constexpr int kPlaces = 19;

Vec3 place_offset(int index, double axis_yaw_deg) {
  constexpr double kRingSpacingM = 1.5;
  if (index == 0) return {};
  const int ring = index <= 6 ? 1 : 2;
  return direction_of(axis_yaw_deg + 60.0 / ring * (index - (ring == 1 ? 1 : 7))) * (ring * kRingSpacingM);
}

}  // namespace

bool LastKnownPlanner::predict() {
  const SearchOrigin& origin = record_.origin;
  const int last = origin.velocity ? kStepsBack : 0;
  for (; guesses_tried_ <= last && record_.predictions.empty(); ++guesses_tried_) {
    if (!pay(Service::PathQuery)) return false;
    const double ahead_s = settings_.extrapolation_s * (last - guesses_tried_) / kStepsBack;
    const Vec3 point = origin.anchor + origin.velocity.value_or(Vec3{}) * ahead_s;
    const PredictionSource source = guesses_tried_ == last ? PredictionSource::Anchor : PredictionSource::Motion;
    const Placement placement = place_near_anchor(context_, origin.anchor, point, kInfinity);
    const std::optional<Ground> anchor = context_.level.project(origin.anchor, settings_.vertical_allowance_m);
    if (placement.ground && anchor &&
        context_.level.reaches(kRunningPlayer, *anchor, *placement.ground) == Answer::Yes) {
      admit_prediction(context_, record_, {source, placement.ground->at});
    } else {
      context_.note(
          event::PredictionRejected{target(), source, point, placement.ground ? "no_route" : placement.refusal});
    }
  }
  return true;
}

void LastKnownPlanner::begin(Vec3 feet) {
  feet_ = feet;
  places_tried_ = 0;
  winner_.reset();
  record_.rejected = {};
}

bool LastKnownPlanner::advance() {
  if (record_.inspections >= kLooks) return true;
  if (last_place_ == feet_ && !context_.squad.claims.taken_by_another(context_.enemy, feet_)) {
    route_.clear();
    route_.extend_to(feet_);
    choose(feet_);
  }
  const Vec3 guess = record_.predictions.front().at;
  for (; places_tried_ < kPlaces && !winner_; ++places_tried_) {
    if (!try_place(guess + place_offset(places_tried_, record_.origin.axis_yaw_deg))) return false;
  }
  return true;
}

bool LastKnownPlanner::try_place(Vec3 point) {
  if (!pay(Service::PathQuery)) return false;
  const std::optional<Ground> start = context_.level.ground_at(feet_);
  const std::optional<Ground> goal = place_near_anchor(context_, record_.origin.anchor, point, kInfinity).ground;
  const bool claimed = goal && context_.squad.claims.taken_by_another(context_.enemy, goal->at);
  if (claimed || !start || !goal || barred(goal->at) ||
      context_.level.route_for(traveller(), *start, *goal, route_) != Answer::Yes) {
    const Rejection why = claimed ? Rejection::Claim : Rejection::Route;
    ++record_.rejected[static_cast<size_t>(why)];
    context_.note(event::CandidateRejected{goal ? goal->at : point, 0.0, why});
    return true;
  }
  route_.start_from(feet_);
  choose(goal->at);
  return true;
}

void LastKnownPlanner::choose(Vec3 at) {
  const double yaw_deg = wrap_deg(record_.origin.axis_yaw_deg + 360.0 * record_.inspections / kLooks);
  const double gain = 1 - record_.checked_weight();
  winner_ = {at, yaw_deg, gain, gain, route_.length_m};
  last_place_ = at;
}

}  // namespace lastseen
