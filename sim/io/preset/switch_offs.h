#pragma once

#include "core/clock.h"
#include "io/preset/settings.h"

namespace lastseen {

/// Values that are allowed, but together switch off a part of the enemy that none of them names.
struct SwitchOff {
  std::vector<std::string_view> keys;
  /// It names the keys.
  std::string text;
};

SwitchOff switch_off(const Preset& preset, std::vector<std::string_view> keys, std::string_view effect);

/// What the enemy is for. A camera never searches.
enum class Duty { Guard, Camera };

std::vector<SwitchOff> find_switch_offs(const Preset& preset, const Clock& clock, Duty duty);

// Call these once all settings are applied.

/// Each at the place of the last of its keys to be set.
void warn_of(std::span<const SwitchOff> switch_offs, const PresetDraft& preset, Diagnostics& diagnostics);
/// Of each key that was given a value of its own although another masks it, unless the key is among `excused`.
void warn_of_masked_keys(const PresetDraft& preset, Diagnostics& diagnostics, std::span<const Setting> excused = {});

}  // namespace lastseen
