#pragma once

#include <vector>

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

}  // namespace lastseen
