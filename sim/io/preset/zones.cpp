
#include <fmt/format.h>

#include "io/preset/settings.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr size_t kMostZones = 64;

Zone read_zone(const Node& node, const Values& values) {
  const size_t errors_before = values.diagnostics().error_count();
  Fields fields(node, "a zone", values);
  const auto shape = values.choice_of<ZoneShape>(fields.required("shape"), kZoneShapeNames);
  Zone zone{shape.value_or(ZoneShape::Sphere)};
  for (const ZoneField& field : zone_fields()) {
    if (shape && !field.applies_to(*shape)) continue;
    const Node* given = shape && field.required ? fields.required(field.key) : fields.optional(field.key);
    zone.*field.member = values.number(given, field.range).value_or(zone.*field.member);
  }
  if (values.diagnostics().error_count() == errors_before && std::max(zone.near_m, zone.widest_m) > zone.range_m) {
    values.error(node.place, fmt::format("{} is beyond range_m", zone.near_m > zone.range_m ? "near_m" : "widest_m"));
  }
  return zone;
}

}  // namespace

std::optional<std::vector<Zone>> read_zones(const Node& node, const Values& values) {
  const size_t errors_before = values.diagnostics().error_count();
  std::vector<Zone> zones;
  for (const Node& item : values.list(&node)) zones.push_back(read_zone(item, values));
  if (zones.size() > kMostZones) values.refuse(node, fmt::format("a list of at most {} zones", kMostZones));
  return values.diagnostics().error_count() == errors_before ? std::optional(zones) : std::nullopt;
}

std::string format_zones(std::span<const Zone> zones) {
  std::vector<std::string> texts;
  for (const Zone& zone : zones) {
    std::string text = fmt::format("{{shape: {}", kZoneShapeNames[static_cast<size_t>(zone.shape)]);
    for (const ZoneField& field : zone_fields()) {
      if (field.applies_to(zone.shape) && (field.required || zone.*field.member != Zone{}.*field.member)) {
        text += fmt::format(", {}: {}", field.key, format_number(zone.*field.member));
      }
    }
    texts.push_back(text + '}');
  }
  return fmt::format("[{}]", join(texts, ", "));
}

}  // namespace lastseen
