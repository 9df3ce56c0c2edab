#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/preset.h"

// How one value of a preset bears on another.
namespace lastseen {

/// Two values that cannot stand together: "`key` `demand` `other_key`".
struct Conflict {
  std::string_view key;
  std::string_view demand;
  std::string_view other_key;
};

std::vector<Conflict> find_conflicts(const Preset& preset);

/// A value that does less than it says, because of `limit_key`.
struct Masking {
  std::string_view key;
  std::string_view limit_key;
  /// The value that it acts as; unset if no value of it would matter.
  std::optional<double> acts_as;
  /// Clamped by a rule, as against never reached.
  bool clamped = false;
};

std::vector<Masking> find_maskings(const Preset& preset);

}  // namespace lastseen
