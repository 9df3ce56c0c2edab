#include "core/journal.h"

#include "core/random.h"

namespace lastseen {
namespace {

struct Digester {
  std::uint64_t& digest;

  void word(std::int64_t value) const { digest = mix(digest, static_cast<std::uint64_t>(value)); }
  // To the millimetre, so that the same place typed in another frame or unit gives the same digest.
  // The offset keeps round decimals away from the boundaries between two values.
  void rounded(double value) const { word(static_cast<std::int64_t>(std::floor(value * 1000 + 0.4871))); }

  void operator()(std::monostate /*null*/) const { word(-1); }
  void operator()(bool value) const { word(value ? 1 : 0); }
  void operator()(int value) const { word(value); }
  void operator()(double /*explanation*/) const {}
  void operator()(std::span<const Percept> /*explanation*/) const {}
  void operator()(std::string_view text) const {
    std::uint64_t packed = 0;
    for (const char letter : text) packed = packed * 131 + static_cast<unsigned char>(letter);
    digest = mix(digest, packed);
  }
  void operator()(Vec3 at) const {
    for (const double axis : {at.x, at.y, at.z}) rounded(axis);
  }
  void operator()(Velocity velocity) const { (*this)(velocity.mps); }
  void operator()(Yaw yaw) const { rounded(yaw.degrees < -179.9995 ? 180 : yaw.degrees); }
  void operator()(Moment moment) const { word(moment.tick); }
  void operator()(Actor actor) const { word(actor.index); }
};

}  // namespace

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

void Journal::add_to_digest(Tick tick, Actor actor, std::string_view name, std::span<const EventField> fields) {
  const Digester digester{digest_};
  digester(Moment{tick});
  digester(actor);
  digester(name);
  for (const EventField& field : fields) {
    if (!field.remark) std::visit(digester, field.value);
  }
}

void Journal::keep(const TraceEvent& event) { events_.push_back(event); }

}  // namespace lastseen
