#pragma once

#include "search/context.h"

namespace lastseen {

/// An interruption (X1) or a modifier of a sense (E4).
struct Effect {
  enum class Kind { Sight, Hearing, Touch, Root, Stun, Slow };
  static constexpr std::array<std::string_view, 6> kKindNames{"sight", "hearing", "touch", "root", "stun", "slow"};
  /// The first kinds are modifiers.
  static constexpr size_t kSenses = 3;

  Kind kind = Kind::Sight;
  /// From 0 to 1.
  double factor = 1;
  /// The first tick without it.
  Tick until = kNever;
  /// By which it can be ended early; empty for none. The text must outlive the journal.
  std::string_view id;
};

inline std::string_view name_of(Effect::Kind kind) { return Effect::kKindNames[static_cast<size_t>(kind)]; }

}  // namespace lastseen
