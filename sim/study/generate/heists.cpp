#include "study/generate/heists.h"

#include <algorithm>

#include "study/generate/guard_view.h"
#include "study/generate/rounds.h"

namespace lastseen {
namespace {

constexpr int kHeistTries = 300;
/// For how long after it appears nobody may be looking at a player's start.
constexpr double kGraceS = 3;

Vec3 point_along(const Route& route, double metres) {
  for (size_t corner = 1; corner < route.corners.size(); ++corner) {
    const double leg_m = distance(route.corners[corner - 1], route.corners[corner]);
    if (metres < leg_m) return lerp(route.corners[corner - 1], route.corners[corner], metres / leg_m);
    metres -= leg_m;
  }
  return route.corners.back();
}

class HeistStager {
 public:
  HeistStager(World& world, const PlayArea& area, const GenerateRequest& request, size_t number, const OwnGrounds& own)
      : world_(world), area_(area), request_(request), own_(own), number_(number), random_{request.seed, number, 1} {}

  std::optional<Staging> stage() {
    for (int attempt = 0; attempt < kHeistTries; ++attempt) {
      // Later tries ask for less: a shorter way, and shorter patrols.
      slack_ = static_cast<double>(attempt) / kHeistTries;
      Staging staging{.placed = std::vector<std::optional<Vec3>>(request_.posts.size())};
      staging.beats.resize(request_.posts.size());
      if (choose_way(staging) && choose_start_time(staging, attempt) && lay_patrols(staging)) return staging;
    }
    return std::nullopt;
  }

 private:
  bool choose_way(Staging& staging) {
    if (request_.thief) {
      staging.player.stops = {{{request_.thief->start()}}};
      const std::optional<Ground> start = world_.ground_at(request_.thief->start());
      const std::optional<Ground> goal = world_.ground_at(request_.thief->goals.all.front().at);
      // One who must creep there has no upright route, and gets the straight line.
      if (!start || !goal || world_.route_for(kRunningPlayer, *start, *goal, way_) != Answer::Yes) {
        way_.clear();
        way_.extend_to(request_.thief->start());
        way_.extend_to(request_.thief->goals.all.front().at);
      }
      return true;
    }
    constexpr double kShortestM = 30;
    constexpr double kLongestM = 80;
    const std::optional<Ground> start =
        area_.draw(world_, spread_share(request_.seed, number_, slack_, random_), random_);
    const std::optional<Ground> goal = area_.draw(world_, random_.unit(), random_);
    if (!start || !goal || world_.route_for(kRunningPlayer, *start, *goal, way_) != Answer::Yes ||
        way_.length_m < std::max(4.0, kShortestM * (1 - 1.5 * slack_)) ||
        way_.length_m > kLongestM * (1 + 3 * slack_)) {
      return false;
    }
    staging.player.stops = {{*start}};
    staging.goal = goal->at;
    return request_.patrols == nullptr || slack_ > 0.7 || is_ever_watched();
  }

  /// A way that no enemy of the template ever sees is no heist.
  bool is_ever_watched() {
    for (double metres = 0; metres < way_.length_m; metres += 4) {
      for (size_t enemy = 0; enemy < request_.posts.size(); ++enemy) {
        if (request_.posts[enemy] &&
            sees_at_some_time(*request_.patrols, enemy, point_along(way_, metres), 0, longest_round_s() + 1, world_)) {
          return true;
        }
      }
    }
    return false;
  }

  double longest_round_s() const {
    return std::max(request_.level_round_s, request_.rounds_s.empty() ? 0 : std::ranges::max(request_.rounds_s));
  }

  bool choose_start_time(Staging& staging, int attempt) {
    // Twice round, as several patrols are seldom in step. Laid patrols differ from heist to heist anyway.
    constexpr double kLeastSpanS = 10;
    double span_s = std::clamp(2 * longest_round_s(), kLeastSpanS, kRecordedRoundsS / 2);
    // After its log a recorded enemy only stands still.
    for (const std::optional<Post>& post : request_.posts) {
      if (post && post->recorded) span_s = std::min(span_s, post->recorded->poses.back().t / 2);
    }
    const double share = attempt == 0 ? spread_share(request_.seed + 1, number_, 0, random_) : random_.unit();
    // So fine that no two heists start together, which would give them the same player.
    staging.player.start_s = round_to_parts(share * span_s, 1000);
    for (size_t enemy = 0; enemy < request_.posts.size(); ++enemy) {
      if (request_.posts[enemy] && slack_ < (request_.thief ? 0.1 : 0.9) &&
          sees_at_some_time(*request_.patrols, enemy, staging.player.stops.front().ground.at, staging.player.start_s,
                            staging.player.start_s + kGraceS, world_)) {
        return false;
      }
    }
    return true;
  }

  bool lay_patrols(Staging& staging) {
    const auto count = static_cast<double>(std::ranges::count(request_.posts, false, &std::optional<Post>::has_value));
    double laid = 0;
    for (size_t enemy = 0; enemy < request_.posts.size(); ++enemy) {
      if (request_.posts[enemy]) continue;
      for (int attempt = 0; attempt < 40 && !staging.placed[enemy]; ++attempt) {
        const double share = 0.3 + 0.7 * (laid + random_.unit()) / count;
        lay_patrol(enemy, point_along(way_, share * way_.length_m), staging);
      }
      if (!staging.placed[enemy]) return false;
      ++laid;
    }
    return true;
  }

  /// To and fro, from beside the player's way to somewhere off it, with a pause at each end.
  void lay_patrol(size_t enemy, Vec3 on_way, Staging& staging) {
    const auto around = [&](double least_m, double most_m) {
      const Vec3 direction = direction_of(random_.between(0, 360));
      return area_.settle(world_, on_way + direction * random_.between(least_m, most_m));
    };
    const std::optional<Ground> near = around(0, 5);
    const std::optional<Ground> far = around(14 * (1 - slack_), 30 * (1 - 0.8 * slack_));
    Route beat;
    constexpr double kLongestBeatM = 40;
    if (!near || !far || world_.route_for(kWalkingEnemy, *near, *far, beat) != Answer::Yes ||
        beat.length_m > kLongestBeatM || beat.length_m < std::max(2.0, 15 * (1 - 1.5 * slack_)) ||
        !keeps_clear_of(staging.player.stops.front().ground.at, beat) || !own_.fit(enemy, near->at, far->at)) {
      return;
    }
    if (slack_ < 0.5 && overlooks_the_way(far->at)) return;
    std::vector<Stop>& stops = staging.beats[enemy];
    stops = {{*near, tenths_between(random_, 1, 4)}, {*far, tenths_between(random_, 3, 8)}};
    if (random_.below(2) == 0) std::swap(stops.front(), stops.back());
    staging.placed[enemy] = stops.back().ground.at;
  }

  /// A patrol whose far end does would never leave a gap.
  bool overlooks_the_way(Vec3 guard) {
    GuardView view(world_, area_, guard);
    for (double metres = 0; metres < way_.length_m; metres += 1.5) {
      if (!view.hidden(point_along(way_, metres), Stance::Stand)) return true;
    }
    return false;
  }

  /// In the open, where nothing hides a start, distance must do.
  bool keeps_clear_of(Vec3 start, const Route& beat) {
    for (double metres = 0; metres < beat.length_m + 1; ++metres) {
      const Vec3 guard = point_along(beat, metres);
      const double apart_m = distance(guard, start);
      if (apart_m < 3 || (slack_ < 0.8 && apart_m <= PerceptionSettings{}.sight_range_m &&
                          !GuardView(world_, area_, guard).hidden(start, Stance::Stand))) {
        return false;
      }
    }
    return true;
  }

  World& world_;
  const PlayArea& area_;
  const GenerateRequest& request_;
  const OwnGrounds& own_;
  size_t number_;
  Random random_;
  double slack_ = 0;
  /// The player's shortest route to its first goal.
  Route way_;
};

}  // namespace

std::optional<Staging> stage_heist(World& world, const PlayArea& area, const GenerateRequest& request, size_t number,
                                   const OwnGrounds& own) {
  return HeistStager(world, area, request, number, own).stage();
}

}  // namespace lastseen
