#pragma once

#include <cstdint>
#include <span>

#include "core/events.h"

namespace lastseen {

struct TraceEvent {
  Tick tick = 0;
  Actor actor;
  /// Whether the digest covers it.
  bool decision = false;
  event::Any what;

  /// Null for an event of another type.
  template <typename Event>
  const Event* as() const {
    return std::get_if<Event>(&what);
  }
  template <typename Event>
  bool is() const {
    return as<Event>() != nullptr;
  }

  std::string_view name() const;
  std::vector<EventField> fields() const;
};

/// How much of a run its result holds. Each has all of those before it, and takes longer.
enum class Detail {
  /// With the outcomes and the digest. The searches' `rejected` and the `cost` fall short.
  Metrics,
  Searches,
  /// The events that the digest covers.
  Decisions,
  Trace
};

/// A run's record: always a digest of the decisions, and the events themselves on request.
class Journal {
 public:
  explicit Journal(Detail detail) : detail_(detail) {}

  /// The digest takes every field but those that only explain the decision.
  template <typename Event>
  void decision(Tick tick, Actor actor, const Event& event) {
    add_to_digest(tick, actor, Event::kName, event.fields());
    if (detail_ >= Detail::Decisions) keep({tick, actor, true, any_of(event)});
  }
  template <typename Event>
  void note(Tick tick, Actor actor, const Event& event) {
    if (tracing()) keep({tick, actor, false, any_of(event)});
  }

  Detail detail() const { return detail_; }
  bool tracing() const { return detail_ == Detail::Trace; }
  std::uint64_t digest() const { return digest_; }
  std::vector<TraceEvent> take_events() { return std::move(events_); }

 private:
  /// Naming the type spares the compiler from trying every other.
  template <typename Event>
  static event::Any any_of(const Event& what) {
    return event::Any(std::in_place_type<Event>, what);
  }
  void add_to_digest(Tick tick, Actor actor, std::string_view name, std::span<const EventField> fields);
  void keep(const TraceEvent& event);

  Detail detail_;
  std::uint64_t digest_ = 0;
  std::vector<TraceEvent> events_;
};

}  // namespace lastseen
