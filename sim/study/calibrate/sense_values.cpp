#include "study/calibrate/sense_values.h"

#include "core/angles.h"
#include "core/lists.h"
#include "core/rounding.h"

namespace lastseen {
namespace {

using Sensed = SenseValues;

constexpr SenseAxis kRangeAxis{&Sensed::range_m, {0.5, 200}, 0.2, 0.1, 20};
constexpr SenseAxis kFovAxis{&Sensed::fov_deg, {2, 360}, 3, 0.08, 2};
constexpr SenseAxis kReactionAxis{&Sensed::reaction_s, {0, 5}, 0.15, 0.1, 20};
constexpr SenseAxis kNearFillAxis{&Sensed::near_fill_s, {0.02, 60}, 0.06, 0.2, 100};
constexpr SenseAxis kFarFillAxis{&Sensed::far_fill_s, {0.02, 60}, 0.06, 0.2, 100};

SenseAxis unmoved(double Sensed::* value) { return {value}; }

/// Each row of `guesses` has a number for each axis.
SenseFeature feature(const std::vector<SenseAxis>& axes, const std::vector<std::vector<double>>& guesses,
                     double Sensed::* needs = nullptr) {
  return {axes, [=](const Sensed& now) {
            if (needs != nullptr && now.*needs == 0) return std::vector<Sensed>();
            return mapped(guesses, [&](const std::vector<double>& numbers) {
              Sensed guess = now;
              for (size_t axis = 0; axis < axes.size(); ++axis) guess.*axes[axis].value = numbers[axis];
              return guess;
            });
          }};
}

std::vector<Sensed> far_end_guesses(Sensed now) {
  now.flat_end = 1 - now.flat_end;
  const double nearer = cos_deg(now.fov_deg / 4);
  Sensed other = now;
  other.range_m = round_to_parts(now.range_m * (now.flat_end > 0 ? nearer : 1 / std::max(nearer, 0.5)), 20);
  return now.fov_deg < 160 || now.flat_end == 0 ? std::vector{now, other} : std::vector<Sensed>();
}

std::vector<Sensed> meter_guesses(Sensed now) {
  if (std::exchange(now.has_meter, 1 - now.has_meter) > 0) {
    now.reaction_s = std::min(5.0, round_to_parts((now.near_fill_s + now.far_fill_s) / 2, 20));
    return {now};
  }
  const double fill_s = std::max(0.1, std::exchange(now.reaction_s, 0));
  return mapped(std::array{1.0, 2.0}, [&](double ratio) {
    now.near_fill_s = round_to_parts(fill_s / ratio, 100);
    now.far_fill_s = round_to_parts(fill_s * ratio, 100);
    now.remember_s = 0;
    now.forget_per_s = ratio == 1 ? 20 : 0.5;
    return now;
  });
}

std::vector<Sensed> running_guesses(const Sensed& now) {
  if (now.has_meter == 0) return {};
  return mapped(std::array{1.0, 1.6, 2.5, 4.0}, [&](double factor) {
    Sensed guess = now;
    guess.running_noticeability = factor;
    // So that it is as quick as before at the usual pace of a walk.
    for (double* fill_s : {&guess.near_fill_s, &guess.far_fill_s})
      *fill_s = round_to_parts(*fill_s * (2 + factor) / (2 + now.running_noticeability), 100);
    return guess;
  });
}

constexpr std::array kHearingGuessesM{2.5, 4.0, 6.0, 9.0, 13.0, 20.0};

std::vector<Sensed> hearing_guesses(Sensed now) {
  std::vector<Sensed> guesses = alarming_footsteps(now);
  now.footsteps_m = now.footsteps_detect = 0;
  guesses.push_back(now);
  for (const double range_m : kHearingGuessesM) guesses.emplace_back(now).footsteps_m = range_m;
  return guesses;
}

std::vector<Sensed> side_guesses(Sensed now) {
  std::vector<Sensed> guesses;
  for (const double share : {0.3, 0.6, 1.0}) {
    for (const double wider_deg : {30.0, 80.0}) {
      now.side_m = round_to_parts(now.range_m * share, 10);
      now.side_fov_deg = std::min(360.0, std::round(now.fov_deg + wider_deg));
      now.side_rate = now.has_meter > 0 && share > 0.5 ? 0.4 : 1;
      if (share < 1 || now.has_meter > 0) guesses.push_back(now);
    }
  }
  // The cone that fits best alone lies between the two.
  now.side_m = round_to_parts(now.range_m * (now.has_meter > 0 ? 1 : 0.6), 10);
  now.side_fov_deg = std::min(360.0, std::round(now.fov_deg * 1.2));
  now.fov_deg = std::round(now.fov_deg * 0.6);
  guesses.push_back(now);
  return guesses;
}

std::vector<Sensed> interval_guesses(const Sensed& now) {
  return mapped(std::array{0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5}, [&](double interval_s) {
    Sensed guess = now;
    guess.interval_s = interval_s;
    const double later_s = (interval_s - now.interval_s) / 2;
    for (const SenseAxis& axis :
         now.has_meter > 0 ? std::vector{kNearFillAxis, kFarFillAxis} : std::vector{kReactionAxis})
      guess.*axis.value = std::max(axis.range.min, round_to_parts(now.*axis.value - later_s, axis.parts));
    return guess;
  });
}

void set_zones(const Sensed& values, std::vector<Zone>& zones) {
  constexpr double kOwnStoreyM = 3;
  if (values.keeps_zones == 0) zones.clear();
  const size_t typed = zones.size();
  const auto add = [&](ZoneShape shape, double range_m, double fov_deg, double rate) {
    zones.push_back({.shape = shape, .range_m = range_m, .fov_deg = fov_deg, .rate = values.has_meter > 0 ? rate : 1});
    if (shape == ZoneShape::Cylinder) zones.back().top_m = zones.back().bottom_m = kOwnStoreyM;
  };
  if (values.around_m > 0) add(ZoneShape::Cylinder, values.around_m, 0, values.around_rate);
  if (values.side_m > 0) add(ZoneShape::Pie, values.side_m, values.side_fov_deg, values.side_rate);
  for (Zone& zone : std::span(zones).subspan(typed)) zone.least_range_m = values.zones_shrink > 0 ? 0 : zone.range_m;
  // A slow zone would slow the meter within the cone too.
  const bool has_slow_zone =
      (values.around_m > 0 && values.around_rate < 1) || (values.side_m > 0 && values.side_rate < 1);
  if (has_slow_zone && values.has_meter > 0) add(ZoneShape::Pie, values.range_m, values.fov_deg, 1);
}

}  // namespace

SenseValues sense_values_of(const Preset& preset) {
  const PerceptionSettings& senses = preset.perception;
  const AwarenessSettings& meter = preset.awareness;
  const auto [lowest, highest] = std::ranges::minmax(senses.sight_points);
  return {.range_m = senses.sight_range_m,
          .fov_deg = senses.fov_deg,
          .reaction_s = senses.reaction_s,
          .flat_end = senses.far_end == FarEnd::Flat ? 1.0 : 0,
          .vertical_fov_deg = senses.vertical_fov_deg,
          .pitch_deg = senses.pitch_deg.value_or(0),
          .eye_height_m = preset.body.eye_height_m,
          .width_m = senses.sight_width_m,
          .top_point = highest,
          .point_spread = highest - lowest,
          .crouch_visibility = senses.crouch_visibility,
          .crouch_height_m = senses.crouch_height_m,
          .crouch_rate = senses.crouch_noticeability * senses.crouch_visibility,
          .running_noticeability = senses.running_noticeability,
          .has_meter = meter.enabled ? 1.0 : 0,
          .near_fill_s = meter.near_fill_s,
          .far_fill_s = meter.far_fill_s,
          .near_m = meter.near_m,
          .remember_s = meter.remember_s,
          .forget_per_s = meter.forget_per_s,
          .interval_s = senses.interval_s,
          .suspicious_at = meter.suspicious_at,
          .unaware_share = meter.unaware_share,
          .footsteps_m = preset.behaviour.on_sound == Response::Ignore && !senses.footsteps_detect
                             ? 0
                             : senses.hearing_range_m * senses.footstep_loudness,
          .footsteps_detect = senses.footsteps_detect ? 1.0 : 0,
          .wall_factor = senses.hearing_wall_factor,
          .investigates = preset.behaviour.on_sound > Response::Face ? 1.0 : 0};
}

Preset with_sense_values(Preset preset, const SenseValues& values) {
  const SenseValues was = sense_values_of(preset);
  PerceptionSettings& senses = preset.perception;
  senses.sight_range_m = values.range_m;
  senses.fov_deg = values.fov_deg;
  senses.reaction_s = values.reaction_s;
  senses.interval_s = values.interval_s;
  // Or a search could not tell which way a slow player went.
  if (values.interval_s < was.interval_s)
    preset.search.motion_window_s = std::max(preset.search.motion_window_s, was.interval_s);
  senses.retention_s = std::max(senses.retention_s, std::floor(std::max(values.reaction_s, values.interval_s)) + 1);
  senses.far_end = values.flat_end > 0 ? FarEnd::Flat : FarEnd::Round;
  senses.vertical_fov_deg = values.vertical_fov_deg;
  if (values.pitch_deg != was.pitch_deg) senses.pitch_deg = values.pitch_deg;
  preset.body.eye_height_m = values.eye_height_m;
  senses.sight_width_m = values.width_m;
  if (values.top_point != was.top_point || values.point_spread != was.point_spread) {
    senses.sight_points.clear();
    for (const double share : {0.0, 0.5, 1.0})
      add_once(senses.sight_points,
               round_to_parts(values.top_point - share * std::min(values.top_point, values.point_spread), 100));
  }
  senses.crouch_visibility = values.crouch_visibility;
  senses.crouch_height_m = values.crouch_height_m;
  set_zones(values, senses.zones);
  AwarenessSettings& meter = preset.awareness;
  meter.enabled = values.has_meter > 0;
  if (meter.enabled) {
    if (values.crouch_visibility > 0 &&
        (values.crouch_rate != was.crouch_rate || values.crouch_visibility != was.crouch_visibility))
      senses.crouch_noticeability =
          std::min(kVisibilityRange.max, round_to_parts(values.crouch_rate / values.crouch_visibility, 100));
    meter = {true,
             values.suspicious_at,
             values.near_m,
             values.near_fill_s,
             values.far_fill_s,
             meter.calm_below,
             values.remember_s,
             values.forget_per_s,
             values.unaware_share};
    senses.running_noticeability = values.running_noticeability;
  }
  if (values.footsteps_m != was.footsteps_m) {
    // The range of a shot stays, as no walk tries it.
    if (senses.hearing_range_m == 0) senses.hearing_range_m = PerceptionSettings{}.hearing_range_m;
    senses.footstep_loudness = std::min(100.0, round_to_parts(values.footsteps_m / senses.hearing_range_m, 1000));
  }
  senses.footsteps_detect = values.footsteps_m > 0 && values.footsteps_detect > 0;
  if (values.footsteps_m == 0) return preset;
  senses.hearing_wall_factor = values.wall_factor;
  if (values.footsteps_m != was.footsteps_m) {
    senses.hearing_from = HearingFrom::Source;
    senses.hearing_cell_m = std::min(senses.hearing_cell_m, 1.0);
  }
  if (values.investigates != was.investigates || was.footsteps_m == 0)
    preset.behaviour.on_sound = values.investigates > 0 ? Response::Investigate : Response::Face;
  return preset;
}

SenseValues SenseAxis::moved(SenseValues values, double steps) const {
  double& number = values.*value;
  // 0 may mean something else than a small value does.
  if ((step == 0 && step_share == 0) || (number == 0 && range.min > 0)) return values;
  const double move = steps * (step + step_share * std::abs(number));
  number = std::clamp(round_to_parts(number + std::copysign(std::max(std::abs(move), 1 / parts), move), parts),
                      range.min, range.max);
  return values;
}

bool SenseFeature::differs(const SenseValues& a, const SenseValues& b) const {
  return a.*axes.front().value != b.*axes.front().value || (axes.size() > 1 && reset(a, b) != a);
}

SenseValues SenseFeature::reset(SenseValues values, const SenseValues& to) const {
  for (const SenseAxis& axis : axes) values.*axis.value = to.*axis.value;
  return values;
}

std::vector<SenseValues> alarming_footsteps(SenseValues values) {
  // A reaction would delay that alarm too, and a meter does not.
  if (values.has_meter == 0 && values.reaction_s > 0.1) values = meter_guesses(values).front();
  values.footsteps_detect = 1;
  return mapped(kHearingGuessesM, [&](double range_m) {
    values.footsteps_m = range_m;
    return values;
  });
}

std::vector<SenseAxis> timing_axes(const SenseValues& values) {
  return values.has_meter > 0 ? std::vector{kNearFillAxis, kFarFillAxis, kReactionAxis} : std::vector{kReactionAxis};
}

std::vector<SenseAxis> main_sight_axes(const SenseValues& values) {
  std::vector<SenseAxis> axes = timing_axes(values);
  axes.insert(axes.begin(), {kRangeAxis, kFovAxis});
  return axes;
}

std::vector<SenseFeature> sight_features(bool of_camera) {
  constexpr auto kMeter = &Sensed::has_meter;
  std::vector<SenseFeature> features{
      {{unmoved(kMeter)}, meter_guesses},
      feature({{&Sensed::remember_s, {0, 5}, 0.4, 0.2, 10}, {&Sensed::forget_per_s, {0.01, 20}, 0.05, 0.4, 100}},
              {{0, 20}, {0, 1}, {0, 0.25}, {1, 0.5}, {3, 0.2}}, kMeter),
      feature({{&Sensed::pitch_deg, {-89, 45}, 6, 0, 2}}, {{0}, {-15}, {-30}, {-45}, {-65}}),
      {{unmoved(&Sensed::flat_end)}, far_end_guesses},
      feature({{&Sensed::vertical_fov_deg, {5, 180}, 5, 0.1, 1}}, {{0}, {30}, {60}, {100}, {180}}),
      feature({{&Sensed::width_m, {0, 1}, 0.15, 0, 50}}, {{0}, {0.2}, {0.4}}),
      feature({{&Sensed::top_point, {0.02, 1}, 0.12, 0, 50}, {&Sensed::point_spread, {0, 1}, 0.2, 0, 50}},
              {{1, 0.96}, {0.9, 0.4}, {0.9, 0}, {0.7, 0}, {0.5, 0}, {0.04, 0}}),
      feature({{&Sensed::crouch_visibility, {0, 1}, 0.1, 0, 100}}, {{1}, {0.75}, {0.5}}),
      {{{&Sensed::running_noticeability, {1, 20}, 0.1, 0.15, 20}}, running_guesses},
      feature({{&Sensed::crouch_rate, {0, 2}, 0.12, 0, 100}}, {{1}, {0.6}, {0.3}}, kMeter),
      feature({{&Sensed::crouch_height_m, {0.4, 1.8}, 0.15, 0, 20}}, {{0.8}, {1.1}, {1.35}, {1.8}}),
      feature({{&Sensed::near_m, {0, 100}, 1, 0.1, 10}}, {{0}, {4}, {7}}, kMeter),
      feature({unmoved(&Sensed::keeps_zones)}, {{0}}),
      {{{&Sensed::side_m, {0.5, 200}, 0.3, 0.12, 10},
        {&Sensed::side_fov_deg, {2, 360}, 5, 0.07, 1},
        {&Sensed::side_rate, {0.02, 20}, 0.02, 0.25, 100}},
       side_guesses}};
  features[1].comes_with_meter = true;
  if (of_camera) return features;
  constexpr auto kHearing = &Sensed::footsteps_m;
  features.insert(
      features.begin() + 1,
      {feature({{&Sensed::suspicious_at, {0.01, 1}, 0.1, 0, 50}}, {{0.05}, {0.3}, {0.6}, {1}}, kMeter),
       SenseFeature{{{kHearing, {0.5, 100}, 0.3, 0.12, 10}, unmoved(&Sensed::footsteps_detect)}, hearing_guesses},
       feature({{&Sensed::wall_factor, {0, 1}, 0.2, 0, 10}}, {{0}, {0.5}, {1}}, kHearing)});
  features.push_back(
      feature({{&Sensed::around_m, {0.3, 30}, 0.3, 0.1, 20}, {&Sensed::around_rate, {0.02, 100}, 0.02, 0.3, 100}},
              {{1.6, 1}, {2.5, 1}, {4, 1}, {2, 5}}));
  features.push_back({{unmoved(&Sensed::zones_shrink)}, [](Sensed now) {
                        now.zones_shrink = 0;
                        return now.crouch_visibility < 1 && now.side_m + now.around_m > 0 ? std::vector{now}
                                                                                          : std::vector<Sensed>();
                      }});
  features.push_back(feature({{&Sensed::eye_height_m, {0.2, 6}, 0.15, 0, 20}}, {{1}, {1.4}, {2}}));
  return features;
}

std::vector<SenseFeature> response_features() {
  return {feature({{&Sensed::unaware_share, {0.05, 1}, 0.15, 0, 20}}, {{0.1}, {0.5}, {1}}, &Sensed::has_meter),
          feature({unmoved(&Sensed::investigates)}, {{0}, {1}}, &Sensed::footsteps_m),
          {{unmoved(&Sensed::interval_s)}, interval_guesses}};
}

}  // namespace lastseen
