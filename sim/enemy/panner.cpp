#include "enemy/panner.h"

namespace lastseen {

void Panner::steer() {
  if (!pan_) return;
  if (!body_.at_rest()) return context_.stay_awake();
  if (!wait_end_) wait_end_ = context_.now() + context_.ticks(pan_->wait_s);
  if (!context_.is_due(*wait_end_)) return;
  const double degrees = sweeps_++ % 2 == 0 ? pan_->sweep_deg : -pan_->sweep_deg;
  context_.decision(event::Pan{Yaw{wrap_deg(body_.yaw_deg() + degrees)}});
  body_.sweep(degrees, pan_->speed_dps);
  wait_end_.reset();
  context_.stay_awake();
}

}  // namespace lastseen
