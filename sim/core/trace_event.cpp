#include "core/trace_event.h"

namespace lastseen {

std::string_view TraceEvent::name() const {
  return std::visit([](const auto& event) { return event.kName; }, what);
}

std::vector<EventField> TraceEvent::fields() const {
  return std::visit(
      [](const auto& event) {
        const auto all = event.fields();
        return std::vector<EventField>(all.begin(), all.end());
      },
      what);
}

}  // namespace lastseen
