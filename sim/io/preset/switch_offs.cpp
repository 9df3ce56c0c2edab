#include "io/preset/switch_offs.h"

#include <fmt/format.h>

#include "core/rounding.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// Takes the keys, and what they do together.
using AddSwitchOff = std::function<void(std::vector<std::string_view>, std::string_view)>;

void check_senses(const PerceptionSettings& perception, const AddSwitchOff& add) {
  if (perception.zones.empty() && perception.sight_range_m > 0 && perception.near_range_m >= perception.sight_range_m)
    add({"perception.near_range_m", "perception.sight_range_m"}, "the enemy is blind");
  if (perception.hearing_range_m == 0 || perception.hearing_from == HearingFrom::Source) return;
  if (perception.hearing_range_m < perception.hearing_cell_m * std::sqrt(0.75)) {
    add({"perception.hearing_from", "perception.hearing_range_m", "perception.hearing_cell_m"},
        "even a shot beside the enemy may go unheard, as the range is measured to the centre of the sound's cell; "
        "perception.hearing_from: source measures to the sound");
  }
  constexpr double kRoomSizedM = 2;
  if (perception.hearing_wall_factor < 1 && perception.hearing_cell_m > kRoomSizedM) {
    add({"perception.hearing_from", "perception.hearing_wall_factor", "perception.hearing_cell_m"},
        "the walls that count are those before the centre of the sound's cell, which may be in another room; "
        "perception.hearing_from: source measures to the sound");
  }
}

void check_velocity(const PerceptionSettings& perception, const SearchSettings& search, const Clock& clock,
                    const AddSwitchOff& add) {
  constexpr double kBriskWalkMps = 2;
  constexpr std::string_view kNoVelocity = "a search never knows which way the player went";
  const Tick longest_gap = clock.ticks(search.motion_max_gap_s);
  const Tick gap = clock.interval(perception.interval_s);
  const Tick measured = std::max(gap, clock.ticks(search.motion_window_s) / gap * gap);
  const double slowest_mps = search.motion_min_displacement_m / clock.seconds(measured);
  if (gap > longest_gap) return add({"perception.interval_s", "search.motion_max_gap_s"}, kNoVelocity);
  if (slowest_mps > search.motion_max_speed_mps + kRounding) {
    add({"perception.interval_s", "search.motion_min_displacement_m", "search.motion_max_speed_mps"}, kNoVelocity);
  } else if (slowest_mps > kBriskWalkMps + kRounding) {
    add({"search.motion_window_s", "perception.interval_s", "search.motion_min_displacement_m"},
        fmt::format(
            "only a player over {} m/s gives a velocity, so a search does not know which way a slower one went; "
            "a longer search.motion_window_s mends that",
            format_number(round_to_parts(slowest_mps, 10))));
  }
  for (const auto& [key, stretch] : {std::pair("perception.band_middle_stretch", perception.band_middle_stretch),
                                     std::pair("perception.band_far_stretch", perception.band_far_stretch)}) {
    if (clock.interval(perception.interval_s * stretch) > longest_gap) {
      add({"perception.interval_s", key, "search.motion_max_gap_s"},
          "a player who is lost in that band gives no velocity");
    }
  }
}

void check_search(const Preset& preset, const Clock& clock, const AddSwitchOff& add) {
  const PerceptionSettings& perception = preset.perception;
  const SearchSettings& search = preset.search;
  const bool by_memory = perception.retention_s < search.max_time_s;
  const std::string_view time_key = by_memory ? "perception.retention_s" : "search.max_time_s";
  const Tick time = clock.ticks(std::min(perception.retention_s, search.max_time_s));
  // The deadline counts from the last sighting, which is one sample before the search starts.
  const Tick start = clock.interval(perception.interval_s);
  if (time <= start) return add({time_key, "perception.interval_s"}, "every search is over before it starts");
  if (search.max_travel_m == 0)
    return add({"search.max_travel_m"}, "every search stops before it looks; body.speed_mps 0 keeps an enemy in place");
  if (time <= start + clock.ticks(search.dwell_s))
    add({"search.dwell_s", time_key}, "no search has the time to finish a look");
  if (perception.zones.empty() && !perception.sensor_at_muzzle &&
      preset.body.eye_height_m - search.probe_height_m > perception.bottom_cutoff_m + kRounding) {
    add({"perception.bottom_cutoff_m", "body.eye_height_m", "search.probe_height_m"},
        "no guess on the enemy's own floor can be checked");
  }
  if (search.traits().weighs_gain && search.merge_spacing_m > search.radius_m)
    add({"search.merge_spacing_m", "search.radius_m"}, "a search guesses only where the player was last seen");
}

}  // namespace

SwitchOff switch_off(const Preset& preset, std::vector<std::string_view> keys, std::string_view effect) {
  const auto named = mapped(keys, [&](std::string_view key) { return format_key_with_value(key, preset); });
  return {std::move(keys), fmt::format("with {}, {}", listed(named), effect)};
}

std::vector<SwitchOff> find_switch_offs(const Preset& preset, const Clock& clock, Duty duty) {
  std::vector<SwitchOff> found;
  const AddSwitchOff add = [&](auto keys, auto effect) {
    found.push_back(switch_off(preset, std::move(keys), effect));
  };
  check_senses(preset.perception, add);
  if (duty == Duty::Guard) {
    check_velocity(preset.perception, preset.search, clock, add);
    check_search(preset, clock, add);
  }
  return found;
}

void warn_of(std::span<const SwitchOff> switch_offs, const PresetDraft& preset, Diagnostics& diagnostics) {
  for (const SwitchOff& each : switch_offs) {
    const Setting* latest = preset.latest_of(each.keys);
    // The defaults switch something off only at a very low tick_hz.
    diagnostics.warn(latest != nullptr ? latest->place : SourceLocation("tick_hz"), each.text);
  }
}

void warn_of_masked_keys(const PresetDraft& preset, Diagnostics& diagnostics, std::span<const Setting> excused) {
  for (const Masking& masking : find_maskings(preset.values)) {
    const Setting* masked = preset.setting_of(masking.key);
    if (masked == nullptr || masked->parameter->is_default(preset.values)) continue;
    if (contains(excused, masked->parameter, &Setting::parameter)) continue;
    // Other caps are spare room, but this one looks like the way to a longer search.
    if (masking.acts_as && masking.key != "search.max_time_s") continue;
    // Whoever switches a part off knows that the keys which it was given earlier go with it.
    const Setting* limit = preset.setting_of(masking.limit_key);
    if (limit != nullptr && limit > masked && limit->place.source != masked->place.source) continue;
    diagnostics.warn(masked->place,
                     fmt::format("{} {} with {}", format_key_with_value(masking.key, preset.values),
                                 masking.acts_as ? "acts as " + output_figure(masking.acts_as) : "has no effect",
                                 format_key_with_value(masking.limit_key, preset.values)));
  }
}

}  // namespace lastseen
