#include "search/viewpoints/viewpoint_episode.h"

#include "core/region.h"
#include "search/viewpoints/last_known_planner.h"
#include "search/viewpoints/viewpoint_planner.h"

namespace lastseen {

ViewpointEpisode::ViewpointEpisode(const Context& context, Body& body, const SearchOrigin& origin)
    : Episode(context, body, origin) {
  const SearchPart& search = *this;
  if (settings_.strategy == Strategy::LastKnown) {
    planner_ = std::make_unique<LastKnownPlanner>(search);
  } else {
    planner_ = std::make_unique<ViewpointPlanner>(search);
  }
}

std::optional<StopReason> ViewpointEpisode::spent_effort() const {
  const bool in_attempt = phase_ == Phase::Travelling || phase_ == Phase::Rerouting || phase_ == Phase::Inspecting;
  if (record_.inspections >= settings_.max_inspections) return StopReason::InspectionLimit;
  if (record_.attempts >= settings_.max_attempts && !in_attempt) return StopReason::AttemptLimit;
  return std::nullopt;
}

void ViewpointEpisode::steer(bool sampled) {
  if (stopped()) return;
  if (phase_ == Phase::Suspended) {
    if (!take_over()) return;
    phase_ = Phase::Predicting;
    resume();
  }
  if (phase_ == Phase::Travelling && !body_.walking() && bound_for_lead_) {
    end_attempt();
    resume();
  }
  if (phase_ == Phase::Travelling && !body_.walking()) {
    phase_ = Phase::Inspecting;
    body_.keep_in_view(viewpoint_.tilt_for);
    inspection_.begin(viewpoint_.look_yaw_deg);
  }
  if (phase_ != Phase::Inspecting) return;
  if (context_.condition.rooted) return inspection_.reset();
  if (inspection_.ready_to_probe(sampled)) resume();
}

bool ViewpointEpisode::only_waits() const {
  return phase_ == Phase::Inspecting ? inspection_.only_waits() : phase_ == Phase::Travelling && body_.walking();
}

void ViewpointEpisode::resume() {
  if (phase_ == Phase::Predicting && planner_->predict()) {
    if (record_.predictions.empty()) return stop(StopReason::NoEligibleGround);
    bound_for_lead_ ? head_for_lead() : begin_plan();
  }
  if (phase_ == Phase::Rerouting && pay(Service::PathQuery)) reroute();
  if (phase_ == Phase::Inspecting && inspection_.probe()) {
    ++record_.inspections;
    end_attempt();
  }
  if (phase_ == Phase::Planning && planner_->advance()) {
    if (planner_->winner() == nullptr) return stop(StopReason::NoUsefulViewpoint);
    admit(*planner_->winner());
  }
}

void ViewpointEpisode::head_for_lead() {
  // Room for a few enemies who heard the same sound.
  constexpr double kMeetingPlaceM = 4;
  const Vec3 anchor = record_.origin.anchor;
  Claims& claims = context_.squad.claims;
  const std::optional<Ground> place =
      find_ground_in(context_.level, cube_about(anchor, kMeetingPlaceM), anchor.y,
                     [&](const Ground& ground) { return !claims.taken_by_another(context_.enemy, ground.at); });
  if (!place || traveller().speed_mps == 0) return begin_plan();
  claims.claim(context_.enemy, place->at);
  viewpoint_ = {place->at, body_.yaw_deg()};
  phase_ = Phase::Rerouting;
}

void ViewpointEpisode::begin_plan() {
  bound_for_lead_ = false;
  phase_ = Phase::Planning;
  planner_->begin(body_.footing());
}

void ViewpointEpisode::admit(const Viewpoint& viewpoint) {
  ++record_.attempts;
  context_.decision(event::Viewpoint{target(), viewpoint.at, Yaw{viewpoint.look_yaw_deg}, viewpoint.gain,
                                     viewpoint.score, viewpoint.route_m});
  context_.squad.claims.claim(context_.enemy, viewpoint.at);
  viewpoint_ = viewpoint;
  set_off(planner_->winning_route());
}

void ViewpointEpisode::set_off(const Route& route) {
  phase_ = Phase::Travelling;
  body_.follow(route, context_.preset.body.speed_at(record_.origin.pace()), travel_left_m());
  if (!body_.walking()) body_.face(viewpoint_.look_yaw_deg);
}

void ViewpointEpisode::void_coverage() {
  planner_->forget_views();
  if (phase_ == Phase::Planning) begin_plan();
  if (phase_ == Phase::Inspecting) inspection_.void_probes();
}

void ViewpointEpisode::check_route() {
  if (phase_ != Phase::Travelling || !body_.walking()) return;
  body_.halt();
  phase_ = Phase::Rerouting;
  resume();
}

void ViewpointEpisode::reroute() {
  const std::optional<Ground> start = context_.level.ground_at(body_.footing());
  if (start && bound_for_lead_) stop_at_shut_door(*start);
  const std::optional<Ground> goal = context_.level.ground_at(viewpoint_.at);
  // A viewpoint in a doorway that has shut projects to some other place.
  const bool goal_stands = goal && horizontal_distance(goal->at, viewpoint_.at) < 1e-3;
  Route route;
  if (start && goal_stands && context_.level.route_for(traveller(), *start, *goal, route) == Answer::Yes) {
    route.start_from(body_.footing());
    context_.decision(event::Walk{viewpoint_.at, bound_for_lead_ ? "investigate" : "viewpoint", route.length_m,
                                  traveller().speed_mps});
    return set_off(route);
  }
  context_.decision(event::WalkFailed{target(), viewpoint_.at});
  planner_->note_failed_walk(viewpoint_.at);
  end_attempt();
}

void ViewpointEpisode::stop_at_shut_door(const Ground& start) {
  LevelQueries& level = context_.level;
  const std::optional<ShutDoor> door = level.shut_door_on_way(traveller(), start, viewpoint_.at);
  if (!door || !door->front) return;
  const std::optional<Ground> goal = level.ground_at(viewpoint_.at);
  if (!goal || level.reaches(traveller(), start, *goal) == Answer::No) viewpoint_.at = door->front->at;
}

void ViewpointEpisode::end_attempt() {
  let_go();
  check_limits();
  if (!stopped()) begin_plan();
}

}  // namespace lastseen
