#include "enemy/panner.h"

namespace lastseen {

void Panner::steer() {
  if (!pan_ || !body_.at_rest()) return;
  if (!wait_end_) wait_end_ = context_.now() + context_.ticks(pan_->wait_s);
  if (context_.now() < *wait_end_) return;
  const double degrees = sweeps_++ % 2 == 0 ? pan_->sweep_deg : -pan_->sweep_deg;
  context_.decision(event::Pan{Yaw{wrap_deg(body_.yaw_deg() + degrees)}});
  body_.sweep(degrees, pan_->speed_dps);
  wait_end_.reset();
}

Tick Panner::next_change() const { return pan_ ? std::max(wait_end_.value_or(0), context_.now() + 1) : kNever; }

}  // namespace lastseen
