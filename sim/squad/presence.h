#pragma once

#include "core/clock.h"

namespace lastseen {

/// Where an actor is in its lifetimes (X5).
struct Presence {
  bool present = true;
  int lifetime = 0;
  Tick since = 0;

  /// Each spawn starts a new lifetime.
  void change(bool now_present, Tick now) { *this = {now_present, lifetime + (now_present ? 1 : 0), now}; }
  bool lived_since(Tick tick) const { return present && since <= tick; }
};

}  // namespace lastseen
