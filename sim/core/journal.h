#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <variant>
#include <vector>

#include "core/clock.h"
#include "core/vec3.h"

namespace lastseen {

struct Actor {
  enum class Kind { Enemy, Player, Level };
  Kind kind = Kind::Enemy;
  int index = 0;

  bool operator==(const Actor&) const = default;
};

/// For events that are nobody's, such as a door's.
inline constexpr Actor kLevelActor{Actor::Kind::Level};
inline Actor enemy_actor(int index) { return {Actor::Kind::Enemy, index}; }
inline Actor player_actor(int index) { return {Actor::Kind::Player, index}; }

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

/// Names and texts must outlive the journal's events. A monostate is null.
struct EventField {
  std::string_view name;
  std::variant<std::monostate, bool, int, double, std::string_view, Vec3, Velocity, Yaw, Moment, Actor> value;
};

struct TraceEvent {
  Tick tick = 0;
  Actor actor;
  std::string_view name;
  /// Whether the digest covers it.
  bool decision = false;
  std::vector<EventField> fields;

  /// Null if the field is missing or of another type.
  template <typename Value>
  const Value* find(std::string_view field_name) const {
    for (const EventField& field : fields) {
      if (field.name == field_name) return std::get_if<Value>(&field.value);
    }
    return nullptr;
  }
};

enum class TraceLevel { None, Decisions, All };

/// A run's record: always a digest of the decisions, and the events themselves on request.
class Journal {
 public:
  explicit Journal(TraceLevel level) : level_(level) {}

  /// The digest takes every field but plain doubles, which are the figures that explain a decision.
  void decision(Tick tick, Actor actor, std::string_view name, std::initializer_list<EventField> fields);

  void note(Tick tick, Actor actor, std::string_view name, std::initializer_list<EventField> fields) {
    if (tracing()) events_.push_back({tick, actor, name, false, fields});
  }

  bool tracing() const { return level_ == TraceLevel::All; }
  std::uint64_t digest() const { return digest_; }
  std::vector<TraceEvent> take_events() { return std::move(events_); }

 private:
  TraceLevel level_;
  std::uint64_t digest_ = 0;
  std::vector<TraceEvent> events_;
};

}  // namespace lastseen
