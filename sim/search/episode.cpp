#include "search/episode.h"

#include "core/region.h"
#include "search/last_known_planner.h"
#include "search/viewpoint_planner.h"

namespace lastseen {
namespace {

std::unique_ptr<Planner> make_planner(const Context& context, BudgetClient& client, SearchRecord& record) {
  if (context.preset.search.strategy == Strategy::LastKnown) {
    return std::make_unique<LastKnownPlanner>(context, client, record);
  }
  return std::make_unique<ViewpointPlanner>(context, client, record);
}

}  // namespace

Episode::Episode(const Context& context, Walker& walker, const Capture& capture)
    : context_(context),
      walker_(walker),
      record_{capture, context.now(),
              capture.last_sight +
                  context.ticks(std::min(context.preset.perception.retention_s, context.preset.search.max_time_s))},
      walked_at_start_m_(walker.walked_m()),
      planner_(make_planner(context, *this, record_)),
      inspection_(context, *this, walker, record_),
      bound_for_lead_(capture.cause != SearchCause::Sight) {
  const auto velocity = capture.velocity ? std::optional(Velocity{*capture.velocity}) : std::nullopt;
  context_.decision(event::SearchStarted{target(), capture.anchor, velocity, Moment{capture.last_sight},
                                         context.squad.clock.seconds(record_.deadline), capture.cause});
}

Episode::~Episode() { context_.squad.budgets.cancel(*this); }

void Episode::check_limits() {
  if (stopped()) return;
  const SearchSettings& settings = context_.preset.search;
  // While suspended, the walk that spends the last of the travel is not this episode's to cut short.
  record_.travel_m = std::min(settings.max_travel_m, walker_.walked_m() - walked_at_start_m_);
  const bool in_attempt = phase_ == Phase::Travelling || phase_ == Phase::Rerouting || phase_ == Phase::Inspecting;
  if (context_.now() >= record_.deadline) {
    const bool expired = context_.preset.perception.retention_s <= settings.max_time_s;
    stop(expired ? StopReason::EvidenceExpired : StopReason::TimeLimit);
  } else if (record_.inspections >= settings.max_inspections) {
    stop(StopReason::InspectionLimit);
  } else if (record_.attempts >= settings.max_attempts && !in_attempt) {
    stop(StopReason::AttemptLimit);
  } else if (record_.travel_m >= settings.max_travel_m - kRounding) {
    stop(StopReason::TravelLimit);
  }
}

void Episode::steer(bool sampled) {
  if (phase_ == Phase::Suspended) {
    // A plan made halfway up a ladder would count on time that the climb still takes.
    if (walker_.footing() != walker_.feet()) return walker_.halt();
    if (ever_steered_) context_.decision(event::SearchResumed{target()});
    ever_steered_ = true;
    walker_.halt();
    phase_ = Phase::Predicting;
    resume();
  }
  if (phase_ == Phase::Travelling && !walker_.walking() && bound_for_lead_) {
    end_attempt();
    resume();
  }
  if (phase_ == Phase::Travelling && !walker_.walking()) {
    phase_ = Phase::Inspecting;
    walker_.keep_in_view(viewpoint_.tilt_for);
    inspection_.begin(viewpoint_.look_yaw_deg);
  }
  if (phase_ != Phase::Inspecting) return;
  if (context_.condition.rooted) return inspection_.reset();
  if (inspection_.ready_to_probe(sampled)) resume();
}

Tick Episode::next_change() const {
  if (phase_ == Phase::Inspecting && inspection_.only_waits()) return record_.deadline;
  if (phase_ != Phase::Travelling || !walker_.walking()) return context_.now() + 1;
  constexpr double kMarginM = 0.001;
  const double travel_left_m = context_.preset.search.max_travel_m - record_.travel_m - kMarginM;
  const double step_m = traveller().speed_mps / context_.squad.clock.tick_hz;
  const auto ticks_left = static_cast<double>(record_.deadline - context_.now());
  if (travel_left_m > step_m * ticks_left) return record_.deadline;
  return context_.now() + static_cast<Tick>(travel_left_m / std::max(step_m, kRounding));
}

void Episode::resume() {
  if (phase_ == Phase::Predicting && planner_->predict()) {
    if (record_.predictions.empty()) return stop(StopReason::NoEligibleGround);
    bound_for_lead_ ? head_for_lead() : begin_plan();
  }
  if (phase_ == Phase::Rerouting && context_.squad.budgets.take(Service::PathQuery, *this)) reroute();
  if (phase_ == Phase::Inspecting && inspection_.probe()) {
    ++record_.inspections;
    end_attempt();
  }
  if (phase_ == Phase::Planning && planner_->advance()) {
    if (planner_->winner() == nullptr) return stop(StopReason::NoUsefulViewpoint);
    admit(*planner_->winner());
  }
}

void Episode::head_for_lead() {
  // Room for a few enemies who heard the same sound.
  constexpr double kMeetingPlaceM = 4;
  const Vec3 anchor = record_.capture.anchor;
  Claims& claims = context_.squad.claims;
  const std::optional<Ground> place =
      find_ground_in(context_.level, cube_about(anchor, kMeetingPlaceM), anchor.y,
                     [&](const Ground& ground) { return !claims.taken_by_another(context_.enemy, ground.at); });
  if (!place || traveller().speed_mps == 0) return begin_plan();
  claims.claim(context_.enemy, place->at);
  viewpoint_ = {place->at, walker_.yaw_deg()};
  phase_ = Phase::Rerouting;
}

void Episode::begin_plan() {
  bound_for_lead_ = false;
  phase_ = Phase::Planning;
  planner_->begin(walker_.footing());
}

void Episode::admit(const Viewpoint& viewpoint) {
  ++record_.attempts;
  context_.decision(event::Viewpoint{target(), viewpoint.at, Yaw{viewpoint.look_yaw_deg}, viewpoint.gain,
                                     viewpoint.score, viewpoint.route_m});
  context_.squad.claims.claim(context_.enemy, viewpoint.at);
  viewpoint_ = viewpoint;
  set_off(planner_->winning_route());
}

void Episode::set_off(const Route& route) {
  phase_ = Phase::Travelling;
  walker_.follow(route, record_.capture.pace(), context_.preset.search.max_travel_m - record_.travel_m + kRounding);
  if (!walker_.walking()) walker_.face(viewpoint_.look_yaw_deg);
}

void Episode::void_coverage() {
  planner_->forget_views();
  if (phase_ == Phase::Planning) begin_plan();
  if (phase_ == Phase::Inspecting) inspection_.void_probes();
}

void Episode::check_route() {
  if (phase_ != Phase::Travelling || !walker_.walking()) return;
  walker_.halt();
  phase_ = Phase::Rerouting;
  resume();
}

void Episode::reroute() {
  const std::optional<Ground> start = context_.level.ground_at(walker_.footing());
  const std::optional<Ground> goal = context_.level.ground_at(viewpoint_.at);
  // A viewpoint in a doorway that has shut projects to some other place.
  const bool goal_stands = goal && horizontal_distance(goal->at, viewpoint_.at) < 1e-3;
  Route route;
  if (start && goal_stands && context_.level.route_for(traveller(), *start, *goal, route) == Answer::Yes) {
    route.start_from(walker_.footing());
    context_.decision(event::Walk{viewpoint_.at, bound_for_lead_ ? "investigate" : "viewpoint", route.length_m,
                                  traveller().speed_mps});
    return set_off(route);
  }
  context_.decision(event::WalkFailed{target(), viewpoint_.at});
  planner_->note_failed_walk(viewpoint_.at);
  end_attempt();
}

void Episode::end_attempt() {
  let_go();
  check_limits();
  if (!stopped()) begin_plan();
}

void Episode::suspend() {
  if (phase_ == Phase::Suspended || stopped()) return;
  context_.decision(event::SearchSuspended{target()});
  let_go();
  check_limits();
}

void Episode::let_go() {
  if (phase_ == Phase::Suspended) return;
  context_.squad.budgets.cancel(*this);
  context_.squad.claims.release(context_.enemy);
  walker_.halt();
  walker_.keep_in_view(std::nullopt);
  phase_ = Phase::Suspended;
}

void Episode::stop(StopReason reason) {
  if (stopped()) return;
  let_go();
  phase_ = Phase::Stopped;
  record_.end = context_.now();
  record_.stop_reason = reason;
  record_.travel_m = std::min(context_.preset.search.max_travel_m, walker_.walked_m() - walked_at_start_m_);
  const event::SearchStopped stop{target(), reason};
  if (reason == StopReason::RunEnded) {
    context_.note(stop);
  } else {
    context_.decision(stop);
  }
}

}  // namespace lastseen
