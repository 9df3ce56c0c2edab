#pragma once

#include "search/context.h"
#include "search/walker.h"

namespace lastseen {

/// The start of any look: the enemy turns to a yaw, and holds it for `dwell_s`.
class Dwell {
 public:
  Dwell(const Context& context, Walker& walker) : context_(context), walker_(walker) {}

  void begin(double yaw_deg) {
    yaw_deg_ = yaw_deg;
    restart();
    turn();
  }
  void turn() { walker_.face(yaw_deg_); }
  void restart() { end_.reset(); }
  bool is_running() const { return end_.has_value(); }
  /// Call on each tick. The time counts only while it faces that way.
  bool is_over() {
    const SearchSettings& settings = context_.preset.search;
    if (std::abs(wrap_deg(walker_.sensor_yaw_deg() - yaw_deg_)) > settings.facing_tolerance_deg + kRounding) {
      restart();
      return false;
    }
    if (!end_) end_ = context_.now() + context_.ticks(settings.dwell_s);
    return context_.is_due(*end_);
  }

 private:
  const Context& context_;
  Walker& walker_;
  double yaw_deg_ = 0;
  std::optional<Tick> end_;
};

}  // namespace lastseen
