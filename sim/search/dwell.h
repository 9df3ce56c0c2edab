#pragma once

#include "search/search_part.h"

namespace lastseen {

/// The start of any look: the enemy turns to a yaw, and holds it for `dwell_s`.
class Dwell : SearchPart {
 public:
  explicit Dwell(const SearchPart& search) : SearchPart(search) {}

  void begin(double yaw_deg) {
    yaw_deg_ = yaw_deg;
    restart();
    turn();
  }
  void turn() { body_.face(yaw_deg_); }
  void restart() { end_.reset(); }
  bool is_running() const { return end_.has_value(); }
  /// Call on each tick. The time counts only while it faces that way.
  bool is_over() {
    if (std::abs(wrap_deg(body_.sensor_yaw_deg() - yaw_deg_)) > settings_.facing_tolerance_deg + kRounding) {
      restart();
      return false;
    }
    if (!end_) end_ = context_.now() + context_.ticks(settings_.dwell_s);
    return context_.is_due(*end_);
  }

 private:
  double yaw_deg_ = 0;
  std::optional<Tick> end_;
};

}  // namespace lastseen
