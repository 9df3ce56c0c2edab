#include "player/careful/forecast.h"

#include <algorithm>

namespace lastseen {
namespace {

constexpr double kBetweenLooksS = 0.3;

Preset widened(const Glimpse& enemy, double margin) {
  constexpr double kWiderDeg = 24;
  constexpr double kFartherM = 1.5;
  constexpr double kElbowRoomM = 1.2;
  Preset preset = *enemy.preset;
  PerceptionSettings& senses = preset.perception;
  senses.fov_deg = std::min(360.0, senses.fov_deg + kWiderDeg * margin);
  if (senses.sight_range_m > 0) senses.sight_range_m += kFartherM * margin;
  // A route for each footstep would take too long to judge, and to hear through walls only errs on the safe side.
  senses.routed_hearing = false;
  if (preset.behaviour.on_sound == Response::Ignore || enemy.camera) senses.footstep_loudness = 0;
  preset.behaviour.on_sound = Response::Face;
  if (!enemy.camera) senses.touch_range_m = std::max(senses.touch_range_m + margin / 2, kElbowRoomM);
  return preset;
}

/// A walker may turn round at any time, so to be in the open behind its back is a small risk too.
Preset turned_round(const Glimpse& enemy, double risk_per_s) {
  constexpr double kFarthestM = 20;
  Preset preset;
  const PerceptionSettings& real = enemy.preset->perception;
  preset.perception.sight_range_m = std::min(SightShape(real).reach_m(), kFarthestM);
  preset.perception.fov_deg = 360;
  preset.perception.sight_points = {std::ranges::max(real.sight_points)};
  preset.perception.crouch_visibility = real.crouch_visibility;
  preset.awareness = {.enabled = true, .near_fill_s = 1 / risk_per_s, .far_fill_s = 1 / risk_per_s};
  return preset;
}

}  // namespace

Forecast::Forecast(Patrols doors, std::span<const Acquaintance> known, double now, double most_ahead_s,
                   const Caution& caution)
    : patrols_(std::move(doors)) {
  // A player who has waited for long makes do with less room.
  constexpr double kPatienceS = 30;
  const double margin = caution.margin * std::max(0.0, 1 - caution.stalled_s / kPatienceS);
  for (const Acquaintance& enemy : known) {
    std::vector<Look> looks;
    const int count = static_cast<int>(std::min(enemy.foresight_s(now, caution.stalled_s), most_ahead_s) / kBetweenLooksS);
    for (int index = 0; index <= count; ++index) {
      const double t = now + index * kBetweenLooksS;
      // What it does at this very moment is plain to see.
      const std::optional<Sensor> sensor = enemy.expected_at(t + caution.misjudged_s * std::min(1.0, t - now));
      if (sensor) looks.push_back({t, now + (index - 0.5) * kBetweenLooksS, now + (index + 0.5) * kBetweenLooksS, *sensor});
    }
    if (looks.empty()) continue;
    if (enemy.walks() && margin > 0) {
      constexpr double kRiskPerS = 0.05;
      patrols_.watchers.push_back({&imagined_.emplace_back(turned_round(enemy.last(), kRiskPerS * margin)), looks});
    }
    patrols_.watchers.push_back({&imagined_.emplace_back(widened(enemy.last(), margin)), std::move(looks)});
  }
}

}  // namespace lastseen
