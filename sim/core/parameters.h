#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/preset.h"

namespace lastseen {

enum class ParameterType { Number, Integer, Flag, Choice, NumberList, Zones };

/// A number (also for Integer), a flag, a choice's name or a list.
using ParameterValue = std::variant<double, bool, std::string, std::vector<double>, std::vector<Zone>>;

/// One row of the table that holds all that the program knows about a preset's keys.
struct Parameter {
  enum Trait : unsigned {
    kPlain = 0,
    // What a higher value usually makes the enemy. A tuning starts from this guess.
    kHarder = 1U << 0U,
    kEasier = 1U << 1U,
    /// Nothing reads it before a search has begun, so a sweep of it plays a run without a search only once.
    kSearchOnly = 1U << 2U,
    /// `explain` tries it in a run without a search, unlike the other `search` keys.
    kAlsoOutsideSearch = 1U << 3U,
    /// It only draws other random numbers, so what it turns is luck.
    kRandom = 1U << 4U,
    /// 0 means something else, so a small value is no small change.
    kZeroIsSpecial = 1U << 5U,
    // The part of the enemy that reads it. Without that part `find_maskings` gives it no effect.
    kOfMeter = 1U << 6U,
    kOfWeapon = 1U << 7U,
    kOfMuzzle = 1U << 8U,
    kOfBelief = 1U << 9U,
    kOfGuesses = 1U << 10U,
    kOfGain = 1U << 11U,
  };

  std::string_view key;
  ParameterType type = ParameterType::Number;
  /// Of a number, or of each number in a list.
  Range range;
  std::vector<std::string_view> choices;
  std::string_view help;
  unsigned traits = kPlain;
  ParameterValue (*read)(const Parameter&, const Preset&) = nullptr;
  void (*write)(const Parameter&, Preset&, const ParameterValue&) = nullptr;
  /// Null unless being left out is not the same as having the default value.
  bool (*is_given)(const Preset&) = nullptr;
  /// The key whose value it has while it is left out; empty if its default is a constant.
  std::string_view follows;
  /// The key above whose value this one does no more; empty for none.
  std::string_view capped_by;

  bool has(Trait trait) const { return (traits & trait) != 0; }
  ParameterValue get(const Preset& preset) const { return read(*this, preset); }
  /// `value` must be of this parameter's type and within its range or choices.
  void set(Preset& preset, const ParameterValue& value) const { write(*this, preset, value); }
  ParameterValue default_value() const;
  /// Whether a file could leave it out, and give the same preset.
  bool is_default(const Preset& preset) const {
    return is_given != nullptr ? !is_given(preset) : get(preset) == default_value();
  }
  std::string_view group() const { return key.substr(0, key.find('.')); }
  std::string_view name() const { return key.substr(key.find('.') + 1); }
  /// From the key's ending; empty for a count, a share or a weight.
  std::string_view unit() const;
};

std::span<const Parameter> parameters();
/// Null for an unknown key.
const Parameter* find_parameter(std::string_view key);

}  // namespace lastseen
