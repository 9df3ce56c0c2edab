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

  ParameterValue get(const Preset& preset) const { return read(*this, preset); }
  /// `value` must be of this parameter's type and within its range or choices.
  void set(Preset& preset, const ParameterValue& value) const { write(*this, preset, value); }
  ParameterValue default_value() const { return get(Preset{}); }
  std::string_view group() const { return key.substr(0, key.find('.')); }
  std::string_view name() const { return key.substr(key.find('.') + 1); }
  /// From the key's ending; empty for a count, a share or a weight.
  std::string_view unit() const;
};

std::span<const Parameter> parameters();
/// Null for an unknown key.
const Parameter* find_parameter(std::string_view key);

}  // namespace lastseen
