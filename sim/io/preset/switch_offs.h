#pragma once

#include "enemy/routine.h"
#include "io/preset/settings.h"

namespace lastseen {

/// Values that are allowed, but together switch off a part of the enemy that none of them names.
struct SwitchOff {
  std::vector<std::string_view> keys;
  /// It names the keys.
  std::string text;
};

/// What the enemy is for. A camera never searches.
enum class Duty { Guard, Camera };
inline Duty duty_of(const Post& post) { return post.camera ? Duty::Camera : Duty::Guard; }

std::vector<SwitchOff> find_switch_offs(const Preset& preset, const Clock& clock, Duty duty);

// Call these once all settings are applied.

void warn_of_switch_offs(const PresetDraft& preset, const Clock& clock, Duty duty, Diagnostics& diagnostics);
/// Of each key that was given a value of its own although another masks it, unless the key is among `excused`.
void warn_of_masked_keys(const PresetDraft& preset, Diagnostics& diagnostics, std::span<const Setting> excused = {});

}  // namespace lastseen
