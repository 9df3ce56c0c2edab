#pragma once

#include "core/preset_limits.h"
#include "io/yaml/fields.h"

namespace lastseen {

/// One preset key with a valid value.
struct Setting {
  const Parameter* parameter = nullptr;
  ParameterValue value;
  SourceLocation place;
  /// It comes from Weak, Ordinary or Persistent, and not from the user.
  bool built_in = false;
};

/// A preset that remembers where its values came from.
struct PresetDraft {
  Preset values;
  /// In the order applied; a key that is missing has its default.
  std::vector<Setting> settings;

  void apply(std::span<const Setting> more);
  /// The last that set one of the keys; null if all have their defaults.
  const Setting* latest_of(std::span<const std::string_view> keys) const;
  const Setting* setting_of(std::string_view key) const { return latest_of({&key, 1}); }
  /// Reports values that are valid alone but not together.
  void check(Diagnostics& diagnostics) const;
};

/// Null, with a message, for an unknown key.
const Parameter* read_parameter_key(std::string_view key, const SourceLocation& place, Diagnostics& diagnostics);
std::optional<ParameterValue> read_parameter_value(const Parameter& parameter, const Node& node, const Values& values);
std::optional<std::vector<Zone>> read_zones(const Node& node, const Values& values);
/// A value as it is typed on the command line.
std::optional<ParameterValue> parse_parameter_value(const Parameter& parameter, std::string_view text,
                                                    const SourceLocation& place, Diagnostics& diagnostics);

/// A mapping of groups or of dotted keys. `other_keys` are the caller's to read.
std::vector<Setting> read_settings(const Node& mapping, const Values& values,
                                   std::span<const std::string_view> other_keys = {});
/// `key=value`
std::optional<Setting> parse_setting(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics);

/// As YAML that reads back as the same value.
std::string format_value(const ParameterValue& value);
std::string format_zones(std::span<const Zone> zones);
/// "search.radius_m (6)"
std::string format_key_with_value(std::string_view key, const Preset& preset);
std::string format_conflict(const Conflict& conflict, const Preset& preset);
/// The value, or the key whose value it takes.
std::string format_default(const Parameter& parameter);
/// "0 to 360", or the choices.
std::string format_allowed(const Parameter& parameter);

}  // namespace lastseen
