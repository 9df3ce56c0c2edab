#include "enemy/trail.h"

namespace lastseen {

void Trail::add(const Context& context, const Sighting& sighting, bool follows_on, double stretch) {
  if (const double window_s = context.preset.search.motion_window_s; window_s > 0) {
    if (follows_on && last_step_counts(context)) {
      earlier_.push_back(*previous_);
    } else {
      earlier_.clear();
    }
    const Tick oldest = sighting.tick - context.ticks(window_s);
    earlier_.erase(earlier_.begin(), std::ranges::lower_bound(earlier_, oldest, {}, &Point::tick));
  }
  previous_ = follows_on ? std::optional(last_) : std::nullopt;
  last_ = {sighting.tick, sighting.feet};
  stretch_ = stretch;
}

bool Trail::last_step_counts(const Context& context) const {
  constexpr double kMaxGapInIntervals = 2.1;
  if (!previous_) return false;
  const SearchSettings& settings = context.preset.search;
  const Clock& clock = context.squad.clock;
  const Tick gap = last_.tick - previous_->tick;
  const Tick max_gap = std::min(clock.ticks(settings.motion_max_gap_s),
                                clock.interval(kMaxGapInIntervals * stretch_ * context.preset.perception.interval_s));
  return gap <= max_gap && length(horizontal(last_.feet - previous_->feet) / clock.seconds(gap)) <=
                               settings.motion_max_speed_mps + kRounding;
}

std::optional<Vec3> Trail::velocity(const Context& context) const {
  if (!last_step_counts(context)) return std::nullopt;
  const Point& first = earlier_.empty() ? *previous_ : earlier_.front();
  const Vec3 moved = horizontal(last_.feet - first.feet);
  if (length(moved) <= kRounding || length(moved) < context.preset.search.motion_min_displacement_m - kRounding)
    return std::nullopt;
  return moved / context.squad.clock.seconds(last_.tick - first.tick);
}

Vec3 Trail::latest_velocity(const Clock& clock) const {
  return previous_ ? (last_.feet - previous_->feet) / latest_gap_s(clock) : Vec3{};
}

}  // namespace lastseen
