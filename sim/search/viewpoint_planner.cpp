#include "search/viewpoint_planner.h"

#include "search/admission.h"
#include "search/patterns.h"

namespace lastseen {

void ViewpointPlanner::begin(Vec3 feet) {
  if (candidates_.empty()) lay_out_alternatives();
  candidates_.front() = {{feet}, context_.level.ground_at(feet)};
  std::fill_n(glimpses_.begin(), record_.predictions.size(), Glimpse{});
  visible_.clear();
  record_.rejected = {};
  step_ = Step::Cover;
  candidate_index_ = 0;
  prediction_index_ = 0;
  coverage_unknown_ = false;
  winner_ = nullptr;
}

void ViewpointPlanner::lay_out_alternatives() {
  const Capture& capture = record_.capture;
  const int alternatives = settings_.viewpoint_candidates - 1;
  const double reach_m = settings_.radius_m + settings_.stand_off_m;
  candidates_.assign(static_cast<size_t>(settings_.viewpoint_candidates), {});
  for (int index = 0; index < alternatives; ++index) {
    const Vec3 point = capture.anchor + viewpoint_offset(index, alternatives, capture.axis_yaw_deg, reach_m);
    const std::optional<Ground> ground = place_near_anchor(context_, capture.anchor, point, reach_m).ground;
    candidates_[static_cast<size_t>(index) + 1] = {{ground ? ground->at : point}, ground};
  }
  glimpses_.assign(candidates_.size() * record_.predictions.size(), {});
  visible_.reserve(record_.predictions.size());
}

bool ViewpointPlanner::advance() {
  while (score_and_choose()) {
    if (winner_ != nullptr || !coverage_unknown_) return true;
    // An unknown answer does not show that no viewpoint is useful. Asking again costs a probe, so this loop ends.
    begin(candidates_.front().viewpoint.at);
  }
  return false;
}

bool ViewpointPlanner::score_and_choose() {
  Budgets& budgets = context_.squad.budgets;
  for (; candidate_index_ < candidates_.size(); ++candidate_index_) {
    Candidate& candidate = candidates_[candidate_index_];
    if (step_ == Step::Cover && !cover(candidate)) return false;
    if (step_ == Step::Route) {
      if (!budgets.take(Service::PathQuery, client_)) return false;
      find_route(candidate);
      step_ = Step::Cover;
    }
  }
  // Time has passed and others may have claimed a place since it was scored.
  while ((winner_ = best_eligible()) != nullptr) {
    if (!budgets.take(Service::PathQuery, client_)) return false;
    find_route(*winner_);
    if (winner_->eligible) break;
  }
  return true;
}

bool ViewpointPlanner::cover(Candidate& candidate) {
  if (!is_current_position(candidate) && (!candidate.ground || barred(candidate.viewpoint.at))) {
    reject(candidate, Rejection::Route);
    return true;
  }
  const std::vector<Prediction>& predictions = record_.predictions;
  const Vec3 eye = context_.eye_at(candidate.viewpoint.at);
  for (; prediction_index_ < predictions.size(); ++prediction_index_) {
    const Prediction& prediction = predictions[prediction_index_];
    if (prediction.checked) continue;
    Glimpse& glimpse = glimpses_[candidate_index_ * predictions.size() + prediction_index_];
    const Vec3 probe = context_.probe_at(prediction.at);
    if (!glimpse.measured)
      glimpse = {context_.sight.yaws_that_see(probe - eye, context_.condition.senses.sight), Answer::Unknown, true};
    if (!glimpse.arc) continue;
    if (!context_.squad.budgets.take(Service::VisibilityProbe, client_)) return false;
    if (glimpse.clear == Answer::Unknown) glimpse.clear = context_.level.line_of_sight(eye, probe);
    if (glimpse.clear == Answer::Unknown) coverage_unknown_ = true;
    if (glimpse.clear == Answer::Yes) visible_.push_back({*glimpse.arc, prediction.weight});
  }
  const Look look = best_look(visible_);
  visible_.clear();
  prediction_index_ = 0;
  candidate.viewpoint.look_yaw_deg = look.yaw_deg;
  candidate.viewpoint.gain = look.weight / record_.total_weight();
  if (look.weight <= 0 || candidate.viewpoint.gain < settings_.min_gain - kRounding) {
    reject(candidate, Rejection::Gain);
  } else {
    step_ = Step::Route;
  }
  return true;
}

void ViewpointPlanner::find_route(Candidate& candidate) {
  const Candidate& here = candidates_.front();
  route_.clear();
  if (candidate.viewpoint.at == here.viewpoint.at) {
    route_.extend_to(here.viewpoint.at);
  } else if (here.ground && context_.level.route(*here.ground, *candidate.ground, route_) == Answer::Yes) {
    route_.start_from(here.viewpoint.at);
  } else {
    return reject(candidate, Rejection::Route);
  }
  Viewpoint& viewpoint = candidate.viewpoint;
  viewpoint.route_m = route_.length_m;
  if (!passes_limits(candidate)) return;
  viewpoint.score = viewpoint.gain - settings_.travel_weight * viewpoint.route_m / settings_.max_travel_m;
  candidate.eligible = true;
  if (&candidate == winner_) return;
  context_.note(
      "candidate",
      {{"at", viewpoint.at}, {"gain", viewpoint.gain}, {"score", viewpoint.score}, {"route_m", viewpoint.route_m}});
}

bool ViewpointPlanner::passes_limits(Candidate& candidate) {
  const Viewpoint& viewpoint = candidate.viewpoint;
  const double time_left_s = context_.squad.clock.seconds(record_.deadline - context_.now());
  if (context_.squad.claims.taken_by_another(context_.enemy, viewpoint.at)) {
    reject(candidate, Rejection::Claim);
  } else if (viewpoint.route_m > settings_.max_travel_m - record_.travel_m + kRounding) {
    reject(candidate, Rejection::Travel);
  } else if (viewpoint.route_m > time_left_s * context_.preset.body.speed_mps + kRounding) {
    reject(candidate, Rejection::Time);
  } else {
    return true;
  }
  return false;
}

ViewpointPlanner::Candidate* ViewpointPlanner::best_eligible() {
  // Routes come from single-precision corners, so mirror images differ by more than a double's rounding.
  constexpr double kSameScore = 1e-7;
  constexpr double kSameLengthM = 1e-5;
  Candidate* best = nullptr;
  for (Candidate& candidate : candidates_) {
    if (!candidate.eligible) continue;
    const Viewpoint& viewpoint = candidate.viewpoint;
    if (best == nullptr || viewpoint.score > best->viewpoint.score + kSameScore ||
        (viewpoint.score >= best->viewpoint.score - kSameScore &&
         viewpoint.route_m < best->viewpoint.route_m - kSameLengthM)) {
      best = &candidate;
    }
  }
  return best;
}

void ViewpointPlanner::reject(Candidate& candidate, Rejection why) {
  candidate.eligible = false;
  ++record_.rejected[static_cast<size_t>(why)];
  context_.note("candidate_rejected",
                {{"at", candidate.viewpoint.at}, {"gain", candidate.viewpoint.gain}, {"reason", name_of(why)}});
}

}  // namespace lastseen
