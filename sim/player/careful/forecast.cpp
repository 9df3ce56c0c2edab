#include "player/careful/forecast.h"

#include <algorithm>

#include "core/sight_shape.h"

namespace lastseen {
namespace {

constexpr double kBetweenLooksS = 0.4;
/// It keeps this far back from the edge of its cover.
constexpr double kAsideM = 0.6;

Preset widened(const EnemyObservation& enemy, double margin) {
  constexpr double kWiderDeg = 24;
  constexpr double kFartherM = 1.5;
  constexpr double kElbowRoomM = 1.2;
  Preset preset = *enemy.preset;
  PerceptionSettings& senses = preset.perception;
  senses.fov_deg = std::min(360.0, senses.fov_deg + kWiderDeg * margin);
  if (senses.sight_range_m > 0) senses.sight_range_m += kFartherM * margin;
  senses.sight_points = {std::ranges::max(senses.sight_points)};
  senses.sight_width_m += kAsideM * margin;
  // A route for each footstep would take too long to judge, and to hear through walls only errs on the safe side.
  senses.routed_hearing = false;
  if ((preset.behaviour.on_sound == Response::Ignore || enemy.camera) && !senses.footsteps_detect)
    senses.footstep_loudness = 0;
  preset.behaviour.on_sound = Response::Face;
  if (!enemy.camera) senses.touch_range_m = std::max(senses.touch_range_m + margin / 2, kElbowRoomM);
  return preset;
}

/// A guard who has only just been met, standing, may be about to turn. So to be behind it is a small risk too.
Preset turned_round(const EnemyObservation& enemy, double risk_per_s) {
  constexpr double kFarthestM = 40;
  Preset preset;
  const PerceptionSettings& real = enemy.preset->perception;
  preset.perception.sight_range_m = std::min(SightShape(real).reach_m(), kFarthestM);
  preset.perception.fov_deg = 360;
  preset.perception.sight_width_m = kAsideM;
  preset.perception.sight_points = {std::ranges::max(real.sight_points)};
  preset.perception.crouch_visibility = real.crouch_visibility;
  preset.perception.crouch_height_m = real.crouch_height_m;
  preset.awareness = {.enabled = true, .near_fill_s = 1 / risk_per_s, .far_fill_s = 1 / risk_per_s};
  return preset;
}

}  // namespace

Forecast::Forecast(Patrols level, std::span<const EnemyModel> known, double now, double most_ahead_s,
                   const Caution& caution)
    : patrols_(std::move(level)) {
  // A player who has waited for long makes do with less room.
  const double margin = caution.margin * std::max(0.0, 1 - 2 * caution.impatience);
  const bool has_movers = patrols_.movers_s.max > 0;
  const auto add = [&](const EnemyModel& enemy, Preset preset, double ahead_s) {
    Watcher watcher;
    for (int index = 0; index * kBetweenLooksS <= std::min(ahead_s, most_ahead_s); ++index) {
      const double t = now + index * kBetweenLooksS;
      // What an enemy does at this very moment is plain to see.
      const std::optional<Sensor> sensor = enemy.expected_at(t + caution.misjudged_s * std::min(1.0, t - now));
      if (!sensor) continue;
      if (watcher.looks.empty() || watcher.looks.back().sensor != *sensor || has_movers)
        watcher.looks.push_back({.sensor = *sensor, .movers_s = has_movers ? std::optional(t) : std::nullopt});
      watcher.timeline.push_back(
          {now + (index - 0.5) * kBetweenLooksS, now + (index + 0.5) * kBetweenLooksS, watcher.looks.size() - 1});
    }
    if (watcher.looks.empty()) return;
    watcher.preset = &imagined_.emplace_back(std::move(preset));
    patrols_.watchers.push_back(std::move(watcher));
  };
  for (const EnemyModel& enemy : known) {
    Preset keener = widened(enemy.last(), margin);
    if (caution.all_round && !enemy.last().camera) keener.perception.fov_deg = 360;
    add(enemy, std::move(keener), enemy.foresight_s(now));
    constexpr double kRiskPerS = 0.05;
    constexpr double kWarinessS = 3;
    const double wary_for_s = kWarinessS * caution.margin - enemy.stood_since_met_s(now);
    if (wary_for_s > 0 && !enemy.last().camera) add(enemy, turned_round(enemy.last(), kRiskPerS), wary_for_s);
  }
}

}  // namespace lastseen
