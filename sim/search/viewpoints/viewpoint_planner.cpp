#include "search/viewpoints/viewpoint_planner.h"

#include <utility>

#include "search/viewpoints/admission.h"
#include "search/viewpoints/patterns.h"

namespace lastseen {

void ViewpointPlanner::begin(Vec3 feet) {
  if (candidates_.empty()) lay_out_alternatives();
  candidates_.front() = {{feet}, context_.level.ground_at(feet)};
  std::fill_n(probe_results_.begin(), record_.predictions.size(), ProbeResult{});
  total_weight_ = record_.total_weight();
  unchecked_share_ = 1 - record_.checked_weight();
  record_.rejected = {};
  record_.shortest_too_long_m = kInfinity;
  step_ = Step::Cover;
  candidate_index_ = 0;
  prediction_index_ = 0;
  winner_ = nullptr;
}

void ViewpointPlanner::lay_out_alternatives() {
  const SearchOrigin& origin = record_.origin;
  const int alternatives = settings_.viewpoint_candidates - 1;
  const double reach_m = settings_.radius_m + settings_.stand_off_m;
  candidates_.assign(static_cast<size_t>(settings_.viewpoint_candidates), {});
  for (int index = 0; index < alternatives; ++index) {
    const Vec3 point = origin.anchor + viewpoint_offset(index, alternatives, origin.axis_yaw_deg, reach_m);
    const std::optional<Ground> ground = place_near_anchor(context_, origin.anchor, point, reach_m).ground;
    candidates_[static_cast<size_t>(index) + 1] = {{ground ? ground->at : point}, ground};
  }
  probe_results_.assign(candidates_.size() * record_.predictions.size(), {});
  visible_.reserve(record_.predictions.size());
}

bool ViewpointPlanner::advance() {
  if (!score_and_choose()) return false;
  if (!std::exchange(looks_here_first_, false) || winner_ != nullptr) return true;
  // A first look from here alone does not show that no viewpoint is useful.
  begin(candidates_.front().viewpoint.at);
  return score_and_choose();
}

bool ViewpointPlanner::score_and_choose() {
  for (; candidate_index_ < (looks_here_first_ ? 1 : candidates_.size()); ++candidate_index_) {
    Candidate& candidate = candidates_[candidate_index_];
    if (step_ == Step::Cover && !cover(candidate)) return false;
    if (step_ == Step::Route) {
      if (!pay(Service::PathQuery)) return false;
      candidate.eligible = false;
      candidate.deferred = limits_now(candidate);
      if (counts_rejections_) find_route(candidate);
      step_ = Step::Cover;
    }
  }
  // Time has passed and others may have claimed a place since it was scored. Its route holds, as a change of geometry
  // begins the plan anew.
  while (true) {
    score_those_that_can_win();
    winner_ = best_eligible();
    if (winner_ == nullptr) return true;
    if (!pay(Service::PathQuery)) return false;
    if (passes(*winner_, limits_now(*winner_))) break;
  }
  route_ = winner_->route;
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
    std::optional<bool>& in_shape = result_of(candidate, prediction_index_).in_shape;
    if (!in_shape) in_shape = context_.sight.can_show(context_.figure_at(prediction.at), eye, range_factor(prediction));
    if (*in_shape && !pay(Service::VisibilityProbe)) return false;
  }
  prediction_index_ = 0;
  if (gains_enough(candidate)) {
    step_ = Step::Route;
  } else {
    reject(candidate, Rejection::Gain);
  }
  return true;
}

ViewpointPlanner::ProbeResult& ViewpointPlanner::result_of(const Candidate& candidate, size_t prediction) {
  return probe_results_[static_cast<size_t>(&candidate - candidates_.data()) * record_.predictions.size() + prediction];
}

bool ViewpointPlanner::gains_enough(Candidate& candidate) {
  double& gain = candidate.viewpoint.gain;
  gain = unchecked_share_;
  candidate.next_probe = 0;
  candidate.has_look = false;
  while (const std::optional<double> seen = probe_next(candidate)) {
    // The best look covers at least any one prediction.
    if (!counts_rejections_ && *seen > 0 && *seen >= settings_.min_gain * total_weight_) return true;
  }
  find_look(candidate);
  return gain > 0 && gain >= settings_.min_gain - kRounding;
}

std::optional<double> ViewpointPlanner::probe_next(Candidate& candidate) {
  if (candidate.next_probe == record_.predictions.size()) return std::nullopt;
  const Prediction& prediction = record_.predictions[candidate.next_probe];
  ProbeResult& probe = result_of(candidate, candidate.next_probe++);
  if (prediction.checked) return 0;
  if (*probe.in_shape && !probe.clear.has_value())
    probe.clear = context_.line_of_sight(context_.eye_at(candidate.viewpoint.at), context_.probe_at(prediction.at));
  if (probe.clear.value_or(false)) return prediction.weight;
  candidate.viewpoint.gain -= prediction.weight / total_weight_;
  return 0;
}

void ViewpointPlanner::find_look(Candidate& candidate) {
  Viewpoint& viewpoint = candidate.viewpoint;
  auto [look, left_out] = look_at_pitch(candidate, context_.sight.resting_pitch());
  viewpoint.tilt_for.reset();
  if (left_out != nullptr) {
    const Figure figure = context_.figure_at(left_out->at);
    const WeightedYaw tilted =
        look_at_pitch(candidate, context_.sight.pitch_for(figure, context_.eye_at(viewpoint.at))).first;
    if (tilted.weight > look.weight + kRounding) {
      look = tilted;
      viewpoint.tilt_for = figure;
    }
  }
  viewpoint.look_yaw_deg = look.yaw_deg;
  viewpoint.gain = look.weight / total_weight_;
  candidate.has_look = true;
}

std::pair<WeightedYaw, const Prediction*> ViewpointPlanner::look_at_pitch(const Candidate& candidate,
                                                                          const Pitch& pitch) {
  const Vec3 eye = context_.eye_at(candidate.viewpoint.at);
  const Prediction* left_out = nullptr;
  visible_.clear();
  for (size_t index = 0; index < record_.predictions.size(); ++index) {
    const Prediction& prediction = record_.predictions[index];
    if (prediction.checked || !result_of(candidate, index).clear.value_or(false)) continue;
    const Vec3 offset = context_.probe_at(prediction.at) - eye;
    if (const auto arc = context_.sight.yaws_that_see(offset, pitch, range_factor(prediction))) {
      visible_.push_back({*arc, prediction.weight});
    } else if (left_out == nullptr || prediction.weight > left_out->weight) {
      left_out = &prediction;
    }
  }
  return {best_look(visible_), left_out};
}

ViewpointPlanner::Limits ViewpointPlanner::limits_now(const Candidate& candidate) const {
  return {context_.squad.claims.taken_by_another(context_.enemy, candidate.viewpoint.at),
          settings_.max_travel_m - record_.travel_m,
          context_.squad.clock.seconds(record_.deadline - context_.now()) * traveller().speed_mps};
}

void ViewpointPlanner::find_route(Candidate& candidate) {
  const Limits limits = *std::exchange(candidate.deferred, std::nullopt);
  const Candidate& here = candidates_.front();
  Route& route = candidate.route;
  route.clear();
  if (candidate.viewpoint.at == here.viewpoint.at) {
    route.extend_to(here.viewpoint.at);
  } else if (here.ground &&
             context_.level.route_for(traveller(), *here.ground, *candidate.ground, route) == Answer::Yes) {
    route.start_from(here.viewpoint.at);
  } else {
    return reject(candidate, Rejection::Route);
  }
  Viewpoint& viewpoint = candidate.viewpoint;
  viewpoint.route_m = route.length_m;
  if (!passes(candidate, limits)) return;
  viewpoint.score = score_of(candidate, viewpoint.route_m);
  candidate.eligible = true;
  context_.note(event::Candidate{viewpoint.at, viewpoint.gain, viewpoint.score, viewpoint.route_m});
}

void ViewpointPlanner::score_those_that_can_win() {
  // Wider than any chain of ties.
  constexpr double kScoreMargin = 1e-3;
  const Vec3 here = candidates_.front().viewpoint.at;
  while (true) {
    double best_score = -kInfinity;
    double best_bound = -kInfinity;
    Candidate* leader = nullptr;
    for (Candidate& candidate : candidates_) {
      if (candidate.eligible) best_score = std::max(best_score, candidate.viewpoint.score);
      if (!candidate.deferred) continue;
      // No route is shorter than the straight line.
      const double bound = score_of(candidate, distance(here, candidate.viewpoint.at));
      if (leader != nullptr && bound <= best_bound) continue;
      best_bound = bound;
      leader = &candidate;
    }
    if (leader == nullptr || best_bound < best_score - kScoreMargin) return;
    if (leader->has_look) {
      find_route(*leader);
      continue;
    }
    // Up to the first prediction that it does not see, after which another may have the higher bound.
    std::optional<double> seen = 1;
    while (seen > 0) seen = probe_next(*leader);
    if (!seen) find_look(*leader);
  }
}

bool ViewpointPlanner::passes(Candidate& candidate, const Limits& limits) {
  const Route& route = candidate.route;
  // What slow links add to the walk's time is not there for walking.
  const double in_time_m = limits.in_time_m - (route.cost_m(traveller().speed_mps) - route.length_m);
  if (limits.claimed) {
    reject(candidate, Rejection::Claim);
  } else if (candidate.viewpoint.route_m > limits.travel_m + kRounding) {
    record_.shortest_too_long_m = std::min(record_.shortest_too_long_m, candidate.viewpoint.route_m);
    reject(candidate, Rejection::Travel, limits.travel_m);
  } else if (record_.meets_deadline(in_time_m + kRounding - candidate.viewpoint.route_m,
                                    traveller().speed_mps / context_.squad.clock.tick_hz)) {
    return true;
  } else {
    reject(candidate, Rejection::Time, std::max(0.0, in_time_m));
  }
  return false;
}

double ViewpointPlanner::score_of(const Candidate& candidate, double route_m) const {
  return candidate.viewpoint.gain - settings_.travel_weight * route_m / settings_.max_travel_m;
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

void ViewpointPlanner::reject(Candidate& candidate, Rejection why, std::optional<double> left_m) {
  candidate.eligible = false;
  candidate.deferred.reset();
  ++record_.rejected[static_cast<size_t>(why)];
  const Viewpoint& viewpoint = candidate.viewpoint;
  context_.note(event::CandidateRejected{viewpoint.at, viewpoint.gain, why,
                                         left_m ? std::optional(viewpoint.route_m) : std::nullopt, left_m});
}

}  // namespace lastseen
