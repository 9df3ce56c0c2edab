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

/// One row of the table behind preset files, `--set`, `preset` and the reference page.
struct Parameter {
  std::string_view key;
  ParameterType type = ParameterType::Number;
  /// Of a number, or of each number in a list.
  Range range;
  std::vector<std::string_view> choices;
  std::string_view help;
  ParameterValue (*read)(const Parameter&, const Preset&) = nullptr;
  void (*write)(const Parameter&, Preset&, const ParameterValue&) = nullptr;
  /// Null unless being left out is not the same as having the default value.
  bool (*is_given)(const Preset&) = nullptr;
  /// The key whose value it has while it is left out; empty if its default is a constant.
  std::string_view follows;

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
