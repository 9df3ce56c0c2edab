#include "io/preset/switch_offs.h"

#include <fmt/format.h>

#include "core/rounding.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

class SwitchOffFinder {
 public:
  SwitchOffFinder(const Preset& preset, const Clock& clock)
      : preset_(preset), perception_(preset.perception), search_(preset.search), clock_(clock) {}

  std::vector<SwitchOff> found;

  void check_senses() {
    if (perception_.zones.empty() && perception_.sight_range_m > 0 &&
        perception_.near_range_m >= perception_.sight_range_m)
      add({"perception.near_range_m", "perception.sight_range_m"}, "the enemy is blind");
    if (perception_.hearing_range_m == 0 || perception_.hearing_from == HearingFrom::Source) return;
    if (perception_.hearing_range_m < perception_.hearing_cell_m * std::sqrt(0.75)) {
      add({"perception.hearing_from", "perception.hearing_range_m", "perception.hearing_cell_m"},
          "even a shot beside the enemy may go unheard, as the range is measured to the centre of the sound's cell; "
          "perception.hearing_from: source measures to the sound");
    }
    constexpr double kRoomSizedM = 2;
    if (perception_.hearing_wall_factor < 1 && perception_.hearing_cell_m > kRoomSizedM) {
      add({"perception.hearing_from", "perception.hearing_wall_factor", "perception.hearing_cell_m"},
          "the walls that count are those before the centre of the sound's cell, which may be in another room; "
          "perception.hearing_from: source measures to the sound");
    }
  }

  void check_velocity() {
    constexpr double kBriskWalkMps = 2;
    constexpr std::string_view kNoVelocity = "a search never knows which way the player went";
    const Tick longest_gap = clock_.ticks(search_.motion_max_gap_s);
    const Tick gap = clock_.interval(perception_.interval_s);
    const Tick measured = std::max(gap, clock_.ticks(search_.motion_window_s) / gap * gap);
    const double slowest_mps = search_.motion_min_displacement_m / clock_.seconds(measured);
    if (gap > longest_gap) return add({"perception.interval_s", "search.motion_max_gap_s"}, kNoVelocity);
    if (slowest_mps > search_.motion_max_speed_mps + kRounding) {
      add({"perception.interval_s", "search.motion_min_displacement_m", "search.motion_max_speed_mps"}, kNoVelocity);
    } else if (slowest_mps > kBriskWalkMps + kRounding) {
      add({"search.motion_window_s", "perception.interval_s", "search.motion_min_displacement_m"},
          fmt::format(
              "only a player over {} m/s gives a velocity, so a search does not know which way a slower one went; "
              "a longer search.motion_window_s mends that",
              format_number(round_to_parts(slowest_mps, 10))));
    }
    for (const auto& [key, stretch] : {std::pair("perception.band_middle_stretch", perception_.band_middle_stretch),
                                       std::pair("perception.band_far_stretch", perception_.band_far_stretch)}) {
      if (clock_.interval(perception_.interval_s * stretch) > longest_gap) {
        add({"perception.interval_s", key, "search.motion_max_gap_s"},
            "a player who is lost in that band gives no velocity");
      }
    }
  }

  void check_search() {
    const bool by_memory = perception_.retention_s < search_.max_time_s;
    const std::string_view time_key = by_memory ? "perception.retention_s" : "search.max_time_s";
    const Tick time = clock_.ticks(std::min(perception_.retention_s, search_.max_time_s));
    // The deadline counts from the last sighting, which is one sample before the search starts.
    const Tick start = clock_.interval(perception_.interval_s);
    if (time <= start) return add({time_key, "perception.interval_s"}, "every search is over before it starts");
    if (search_.max_travel_m == 0)
      return add({"search.max_travel_m"},
                 "every search stops before it looks; body.speed_mps 0 keeps an enemy in place");
    if (time <= start + clock_.ticks(search_.dwell_s))
      add({"search.dwell_s", time_key}, "no search has the time to finish a look");
    if (perception_.zones.empty() && !perception_.sensor_at_muzzle &&
        preset_.body.eye_height_m - search_.probe_height_m > perception_.bottom_cutoff_m + kRounding) {
      add({"perception.bottom_cutoff_m", "body.eye_height_m", "search.probe_height_m"},
          "no guess on the enemy's own floor can be checked");
    }
    if (search_.traits().weighs_gain && search_.merge_spacing_m > search_.radius_m)
      add({"search.merge_spacing_m", "search.radius_m"}, "a search guesses only where the player was last seen");
  }

 private:
  void add(std::vector<std::string_view> keys, std::string_view effect) {
    found.push_back(switch_off(preset_, std::move(keys), effect));
  }

  const Preset& preset_;
  const PerceptionSettings& perception_;
  const SearchSettings& search_;
  const Clock& clock_;
};

}  // namespace

SwitchOff switch_off(const Preset& preset, std::vector<std::string_view> keys, std::string_view effect) {
  std::vector<std::string> named;
  named.reserve(keys.size());
  for (const std::string_view key : keys) named.push_back(format_key_with_value(key, preset));
  return {std::move(keys), fmt::format("with {}, {}", listed(named), effect)};
}

std::vector<SwitchOff> find_switch_offs(const Preset& preset, const Clock& clock, Duty duty) {
  SwitchOffFinder finder(preset, clock);
  finder.check_senses();
  if (duty == Duty::Guard) {
    finder.check_velocity();
    finder.check_search();
  }
  return std::move(finder.found);
}

void warn_of(std::span<const SwitchOff> switch_offs, const PresetDraft& preset, Diagnostics& diagnostics) {
  for (const SwitchOff& each : switch_offs) {
    const Setting* latest = nullptr;
    for (const std::string_view key : each.keys) {
      const Setting* setting = preset.setting_of(key);
      if (setting != nullptr && (latest == nullptr || setting > latest)) latest = setting;
    }
    // The defaults switch something off only at a very low tick_hz.
    diagnostics.warn(latest != nullptr ? latest->place : SourceLocation("tick_hz"), each.text);
  }
}

void warn_of_masked_keys(const PresetDraft& preset, Diagnostics& diagnostics, std::span<const Setting> excused) {
  for (const Masking& masking : find_maskings(preset.values)) {
    const Setting* masked = preset.setting_of(masking.key);
    if (masked == nullptr || masked->parameter->is_default(preset.values)) continue;
    if (std::ranges::find(excused, masked->parameter, &Setting::parameter) != excused.end()) continue;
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
