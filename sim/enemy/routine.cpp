#include "enemy/routine.h"

#include "core/random.h"

namespace lastseen {

void Routine::skip_to_phase() {
  if (post_.phase_s == 0) return;
  Squad& squad = context_.squad;
  Journal journal = std::exchange(squad.journal, Journal(Detail::Metrics));
  // The ticks lead up to the end of the first wait, so that its timers are right from then on.
  const Tick end = context_.ticks(post_.start_wait_s);
  started_ = true;
  for (squad.now = end - context_.ticks(post_.phase_s); squad.now < end; ++squad.now) {
    post_.only_senses() ? pan() : steer();
    body_.move();
  }
  squad.now = 0;
  squad.journal = std::move(journal);
  started_ = false;
  body_.pause(true);
}

bool Routine::start() {
  if (started_ || !context_.is_due(context_.ticks(post_.start_wait_s))) return started_;
  if (!body_.paused() && !post_.patrol.empty() && !assignment_) interrupt();
  body_.pause(false);
  return started_ = true;
}

void Routine::steer() {
  if (!start() && body_.paused() && !assignment_) return;
  if (assignment_ && context_.is_due(assignment_->until)) {
    assignment_.reset();
    interrupt();
  }
  if (step_ == Step::SetOff) set_off();
  if (step_ == Step::Walk && !body_.walking()) arrive();
  if (step_ != Step::Walk && !assignment_ && patrols() && context_.is_due(wait_end_)) {
    next_point_ = point_after(*next_point_);
    set_off();
    // It may be stuck, or there already.
    if (!body_.walking()) context_.stay_awake();
  }
  if (step_ == Step::Wait && !assignment_) pan();
}

void Routine::pan() {
  if (!post_.pan || !start()) return;
  if (!body_.at_rest()) return context_.stay_awake();
  if (!pan_wait_end_) pan_wait_end_ = context_.now() + context_.ticks(post_.pan->wait_s);
  if (!context_.is_due(*pan_wait_end_)) return;
  const double degrees = sweeps_++ % 2 == 0 || !post_.pan->turns_back ? post_.pan->sweep_deg : -post_.pan->sweep_deg;
  context_.decision(event::Pan{Yaw{wrap_deg(body_.yaw_deg() + degrees)}});
  body_.sweep(degrees, post_.pan->speed_dps, post_.pan->easing == Easing::Sine);
  pan_wait_end_.reset();
  context_.stay_awake();
}

size_t Routine::first_point() {
  if (!post_.patrol_start.nearest) return post_.patrol_start.point;
  size_t nearest = 0;
  double nearest_m = kInfinity;
  for (size_t point = 0; point < post_.patrol.size(); ++point) {
    const double route_m = distance_to(post_.patrol[point]);
    // Routes have single-precision corners, so equals differ by more than a double's rounding.
    if (route_m >= nearest_m - 1e-5) continue;
    nearest = point;
    nearest_m = route_m;
  }
  return nearest;
}

size_t Routine::point_after(size_t point) {
  const size_t count = post_.patrol.size();
  if (post_.patrol_order == PatrolOrder::Loop || count == 1) return point + 1 < count ? point + 1 : post_.round_start();
  if (post_.patrol_order == PatrolOrder::Random) {
    constexpr std::uint64_t kPatrolStream = 1;
    Random random{context_.squad.seed, static_cast<std::uint64_t>(context_.enemy), points_drawn_++, kPatrolStream};
    return (point + 1 + random.below(count - 1)) % count;
  }
  if (point == 0 || point + 1 == count) backward_ = point != 0;
  return backward_ ? point - 1 : point + 1;
}

void Routine::interrupt() {
  step_ = Step::SetOff;
  if (holds_claim_) context_.squad.claims.release(context_.enemy);
  holds_claim_ = false;
}

void Routine::set_off() {
  if (patrols() && !next_point_) next_point_ = first_point();
  const PatrolPoint goal = patrols() ? post_.patrol[*next_point_] : PatrolPoint{post_.at};
  const double short_m = patrols() ? context_.preset.body.arrive_radius_m : 0;
  body_.halt();
  step_ = Step::Walk;
  if (assignment_) {
    holds_claim_ = navigator_.walk_into(assignment_->region, kGoingToAssignment, true);
    if (holds_claim_) return;
  } else if (body_.feet() == goal.at ||
             navigator_.walk_to_place(goal.at, patrols() ? kPatrolling.at(goal.speed_mps) : kReturning, short_m)) {
    cut_off_ = false;
    return;
  } else if (!cut_off_) {
    cut_off_ =
        std::ranges::none_of(post_.patrol, [&](const PatrolPoint& point) { return distance_to(point) < kInfinity; });
    if (cut_off_) context_.note(event::CutOff{body_.feet()});
  }
  // No route: a patrol tries its next point in a while, and any other enemy stays until a door moves.
  constexpr double kRetryS = 1;
  step_ = Step::Stuck;
  wait_end_ = context_.now() + context_.ticks(kRetryS);
}

void Routine::arrive() {
  step_ = Step::Wait;
  if (assignment_) return;
  restart_pan();
  if (!patrols()) return body_.face(post_.yaw_deg);
  const PatrolPoint& point = post_.patrol[*next_point_];
  wait_end_ = context_.now() + context_.ticks(point.wait_s);
  if (point.yaw_deg) body_.face(*point.yaw_deg, point.turn_dps);
}

}  // namespace lastseen
