#include "enemy/routine.h"

namespace lastseen {

void Routine::steer() {
  if (assignment_ && context_.now() >= assignment_->until) {
    assignment_.reset();
    interrupt();
  }
  if (step_ == Step::SetOff) set_off();
  if (step_ == Step::Walk && !body_.walking()) arrive();
  if (step_ != Step::Walk && !assignment_ && !post_.patrol.empty() && context_.now() >= wait_end_) {
    next_point_ = (next_point_ + 1) % post_.patrol.size();
    set_off();
  }
}

Tick Routine::next_change() const {
  if (step_ == Step::SetOff || (step_ == Step::Walk && !body_.walking())) return context_.now() + 1;
  if (assignment_) return assignment_->until;
  return post_.patrol.empty() || step_ == Step::Walk ? kNever : wait_end_;
}

void Routine::interrupt() {
  step_ = Step::SetOff;
  if (holds_claim_) context_.squad.claims.release(context_.enemy);
  holds_claim_ = false;
}

void Routine::set_off() {
  const bool patrols = !post_.patrol.empty();
  const Vec3 goal = patrols ? post_.patrol[next_point_].at : post_.at;
  body_.halt();
  step_ = Step::Walk;
  if (assignment_) {
    holds_claim_ = navigator_.walk_into(assignment_->region, "assignment", true);
    if (holds_claim_) return;
  } else if (body_.feet() == goal || navigator_.walk_to_place(goal, patrols ? "patrol" : "return")) {
    return;
  }
  // No route: a patrol tries its next point in a while, and any other enemy stays until a door moves.
  constexpr double kRetryS = 1;
  step_ = Step::Stuck;
  wait_end_ = context_.now() + context_.ticks(kRetryS);
}

void Routine::arrive() {
  step_ = Step::Wait;
  if (assignment_) return;
  if (post_.patrol.empty()) return body_.face(post_.yaw_deg);
  const PatrolPoint& point = post_.patrol[next_point_];
  wait_end_ = context_.now() + context_.ticks(point.wait_s);
  if (point.yaw_deg) body_.face(*point.yaw_deg);
}

}  // namespace lastseen
