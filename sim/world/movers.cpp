#include "world/movers.h"

#include "world/box_crossing.h"

namespace lastseen {

const Mover* blocking_mover(std::span<const Mover> movers, double t, Vec3 from, Vec3 to, Blocks blocks) {
  for (const Mover& mover : movers) {
    if (!hides_from(mover.when, blocks) || is_clear_of(mover.swept, from, to)) continue;
    const std::optional<BoxCrossing> crossing = cross_box(mover.box_at(t), from, to);
    if (crossing && crossing->enter > 0 && crossing->leave < 1) return &mover;
  }
  return nullptr;
}

std::vector<Range> times_in_the_way(const Mover& mover, double radius_m, Vec3 from, Vec3 to, Range times) {
  std::vector<Range> found;
  const auto shares_within = [&](const Box& box, Vec3 start, Vec3 end) -> std::optional<Range> {
    const std::optional<BoxCrossing> crossing = cross_box(ground_taken_by(box, radius_m), start, end);
    if (!crossing || crossing->enter > 1 || crossing->leave < 0) return std::nullopt;
    return Range{std::max(0.0, crossing->enter), std::min(1.0, crossing->leave)};
  };
  if (times.max <= times.min || !shares_within(mover.swept, from, to)) return found;

  // Between two keyframes both move evenly, so as the mover has it the body goes along a line.
  const auto relative_at = [&](double t) {
    return lerp(from, to, (t - times.min) / (times.max - times.min)) - mover.offset_at(t);
  };
  const auto add = [&](double from_s, double to_s) {
    if (to_s <= from_s) return;
    if (const std::optional<Range> shares = shares_within(mover.box, relative_at(from_s), relative_at(to_s)))
      found.push_back({from_s + shares->min * (to_s - from_s), from_s + shares->max * (to_s - from_s)});
  };
  const double loop_s = mover.loop_s();
  if (loop_s == 0) add(times.min, times.max);
  for (auto loop = loop_s > 0 ? std::lround(std::floor(times.min / loop_s)) : 0;
       loop_s > 0 && static_cast<double>(loop) * loop_s < times.max; ++loop) {
    const double start_s = static_cast<double>(loop) * loop_s;
    for (size_t key = 1; key < mover.path.size(); ++key)
      add(std::max(times.min, start_s + mover.path[key - 1].t), std::min(times.max, start_s + mover.path[key].t));
  }
  return found;
}

}  // namespace lastseen
