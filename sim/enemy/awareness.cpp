#include "enemy/awareness.h"

namespace lastseen {

double meter_rise_per_s(const Preset& preset, const SightShape& sight, double distance_m, double salience) {
  const AwarenessSettings& settings = preset.awareness;
  const double sight_range_m = preset.perception.sight_range_m;
  // An enemy that sees by zones alone has no sight range.
  const double span_m = (sight_range_m > 0 ? sight_range_m : sight.reach_m()) - settings.near_m;
  const double share = std::clamp((distance_m - settings.near_m) / std::max(span_m, kRounding), 0.0, 1.0);
  const double fill_s = settings.near_fill_s + (settings.far_fill_s - settings.near_fill_s) * share;
  return salience / std::max(fill_s, kRounding);
}

void Meter::update(const Context& context, int player, const Sighting* sighting) {
  using enum AwarenessLevel;
  const AwarenessSettings& settings = context.preset.awareness;
  context.stay_awake();
  value_ += change_;
  if (value_ < kRounding) value_ = 0;
  if (value_ > 1 - kRounding) value_ = 1;

  if (level_ == Unaware && value_ >= settings.suspicious_at - kRounding) change_level(context, player, Suspicious);
  if (level_ == Suspicious && value_ == 1) change_level(context, player, Alerted);
  if (level_ == Alerted && value_ < std::max(kRounding, settings.calm_below - kRounding))
    change_level(context, player, Suspicious);
  if (level_ == Suspicious && value_ < settings.suspicious_at * settings.unaware_share - kRounding)
    change_level(context, player, Unaware);

  const int tick_hz = context.squad.clock.tick_hz;
  if (sighting != nullptr) {
    change_ =
        meter_rise_per_s(context.preset, context.sight, distance(sighting->eye, sighting->aim), sighting->salience) /
        tick_hz;
    hold_end_ = context.now() + 1 + context.ticks(settings.remember_s);
  } else {
    change_ = context.now() < hold_end_ ? 0 : -settings.forget_per_s / tick_hz;
  }
}

void Meter::change_level(const Context& context, int player, AwarenessLevel level) {
  level_ = level;
  std::optional<Tick>& first_suspicion = context.squad.tallies.first_suspicion;
  if (!first_suspicion) first_suspicion = context.now();
  const Actor target = player_actor(player);
  if (level == AwarenessLevel::Unaware) context.decision(event::Calmed{target});
  if (level == AwarenessLevel::Suspicious) context.decision(event::Suspicious{target});
  if (level == AwarenessLevel::Alerted) context.decision(event::Alerted{target});
}

}  // namespace lastseen
