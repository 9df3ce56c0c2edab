#pragma once

#include <optional>
#include <span>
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

/// One entry of the blackboard: the latest that one sense has of someone (E8).
struct Percept {
  Actor target;
  std::string_view sense;
  Vec3 at;
  double age_s = 0;
  /// From where the enemy is now.
  double distance_m = 0;
  /// These two are of a sighting alone.
  std::optional<Velocity> velocity;
  std::optional<double> seen_distance_m;
};

/// One value of an event under its name in a trace, for the writers that treat all events alike.
struct EventField {
  /// A monostate is null.
  using Value = std::variant<std::monostate, bool, int, double, std::string_view, Vec3, Velocity, Yaw, Moment, Actor,
                             std::span<const Percept>>;

  std::string_view name;
  Value value;
  /// A remark only explains a decision, as every plain double does. Digests and baselines leave it out.
  bool remark = false;

  bool only_explains() const { return remark || std::holds_alternative<double>(value); }
};

template <typename Type>
EventField::Value or_null(const std::optional<Type>& value) {
  return value ? EventField::Value(*value) : EventField::Value();
}

}  // namespace lastseen
