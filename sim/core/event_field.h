#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "core/actor.h"
#include "core/clock.h"
#include "core/vec3.h"

namespace lastseen {

// These tell a writer how to convert a value into the user's frame and into seconds. A bare Vec3 is a position.
struct Velocity {
  Vec3 mps;
};
struct Yaw {
  double degrees = 0;
};
struct Moment {
  Tick tick = 0;
};

/// One value of an event under its name in a trace, for the writers that treat all events alike.
struct EventField {
  /// A monostate is null.
  using Value = std::variant<std::monostate, bool, int, double, std::string_view, Vec3, Velocity, Yaw, Moment, Actor>;

  std::string_view name;
  Value value;
};

template <typename Type>
EventField::Value or_null(const std::optional<Type>& value) {
  return value ? EventField::Value(*value) : EventField::Value();
}

}  // namespace lastseen
