#include "study/coverage/contribution.h"

#include <algorithm>

#include "watch/interval_finder.h"

namespace lastseen {
namespace {

struct NoticedTime {
  double all_s = 0;
  double alone_s = 0;
};

/// A sound or a touch only brings a guard to look, so anything else does as well. Sight must fill a meter about as
/// fast.
bool does_as_well(const WatchInterval& other, const WatchInterval& own) {
  constexpr float kAlikeRises = 1.2F;
  return other.rise_per_s * kAlikeRises >= own.rise_per_s;
}

void add_time(const WatchInterval& own, std::span<const WatchInterval> others, double horizon_s, NoticedTime& time) {
  double from_s = std::clamp<double>(own.from_s, 0, horizon_s);
  const double to_s = std::clamp<double>(own.to_s, 0, horizon_s);
  time.all_s += to_s - from_s;
  for (const WatchInterval& other : others) {
    if (other.from_s >= to_s) break;
    if (other.to_s <= from_s || !does_as_well(other, own)) continue;
    time.alone_s += std::max(0.0, other.from_s - from_s);
    from_s = std::min<double>(to_s, other.to_s);
  }
  time.alone_s += to_s - from_s;
}

void add_place(const Place& place, size_t enemy, const PatrolSurvey& survey, IntervalFinder& finder,
               NoticedTime& time) {
  const Intruder intruder = survey.player.intruder();
  const double horizon_s = survey.patrols.horizon_s;
  for (const auto& [stance, speed_mps] : {std::pair(Stance::Stand, intruder.run_mps),
                                          {Stance::Stand, intruder.speed_mps(Gait::Walk)},
                                          {Stance::Crouch, intruder.crouch_mps},
                                          {Stance::Crouch, 0.0},
                                          {Stance::Prone, 0.0}}) {
    if (place.low && stance == Stance::Stand) continue;
    const double loudness = footstep_loudness(speed_mps, stance);
    std::vector<WatchInterval> own;
    std::ranges::copy(finder.at(place.at(), stance, loudness, enemy, 0, horizon_s), std::back_inserter(own));
    std::vector<WatchInterval> others;
    for (size_t other = 0; other < survey.patrols.watchers.size() && !own.empty(); ++other) {
      if (other != enemy)
        std::ranges::copy(finder.at(place.at(), stance, loudness, other, 0, horizon_s), std::back_inserter(others));
    }
    std::ranges::stable_sort(others, {}, &WatchInterval::from_s);
    for (const WatchInterval& interval : own) add_time(interval, others, horizon_s, time);
  }
}

}  // namespace

Contribution contribution_of(size_t enemy, std::span<const PatrolSurvey* const> surveys, std::span<const int> ground,
                             Workers& workers) {
  std::vector<NoticedTime> times(ground.size());
  for (const PatrolSurvey* survey : surveys) {
    survey->for_each_place(ground, workers, [&](size_t index, IntervalFinder& finder) {
      add_place(survey->places()[ground[index]], enemy, *survey, finder, times[index]);
    });
  }
  const double cell_m = surveys.front()->places().cell_m;
  NoticedTime total;
  Contribution contribution;
  for (const NoticedTime& time : times) {
    total = {total.all_s + time.all_s, total.alone_s + time.alone_s};
    if (time.alone_s > 0) contribution.area_m2 += cell_m * cell_m;
  }
  contribution.share = total.alone_s / std::max(total.all_s, kRounding);
  return contribution;
}

}  // namespace lastseen
