#include "io/level/features.h"

#include <fmt/format.h>

namespace lastseen {

void add_doors(Geometry& geometry, const Node* doors, const Values& values) {
  for (const Node& node : values.list(doors)) {
    Fields fields(node, "a door", values);
    const Node* id = fields.required("id");
    Door door{values.text(id).value_or(""), read_box(fields, values).value_or(Box{}),
              values.flag(fields.optional("open")).value_or(true)};
    if (!door.id.empty() && std::ranges::find(geometry.doors, door.id, &Door::id) != geometry.doors.end()) {
      values.error(id->place, fmt::format("the door id {} is used twice", in_quotes(door.id)));
    }
    geometry.doors.push_back(std::move(door));
  }
}

void add_volumes(Geometry& geometry, const Node* volumes, const Values& values) {
  for (const Node& node : values.list(volumes)) {
    Fields fields(node, "a volume", values);
    geometry.volumes.push_back(
        {values.text(fields.optional("name")).value_or(fmt::format("volume {}", geometry.volumes.size() + 1)),
         read_box(fields, values).value_or(Box{}), values.number(fields.optional("depth_m"), {0, 10000}).value_or(0),
         values.choice_of<Volume::When>(fields.optional("when"), Volume::kWhenNames).value_or(Volume::When::Always)});
  }
}

void add_areas(Geometry& geometry, const Node* areas, const Values& values) {
  const std::span<const Node> entries = values.list(areas);
  if (entries.size() > kMostAreas) return values.refuse(*areas, fmt::format("a list of at most {}", kMostAreas));
  for (const Node& node : entries) {
    Fields fields(node, "an area", values);
    const Node* visibility = fields.optional("visibility");
    const Node* noise = fields.optional("noise");
    geometry.areas.push_back(
        {values.text(fields.optional("name")).value_or(fmt::format("area {}", geometry.areas.size() + 1)),
         read_box(fields, values).value_or(Box{}), values.number(visibility, kVisibilityRange).value_or(1),
         values.number(noise, kAreaNoiseRange).value_or(1)});
    if (visibility == nullptr && noise == nullptr)
      values.diagnostics().warn(node.place, "this area has no effect without 'visibility' or 'noise'");
  }
}

void add_links(Geometry& geometry, const Node* links, const Values& values) {
  constexpr double kShortestLinkM = 0.1;
  const std::span<const Node> entries = values.list(links);
  if (entries.size() > kMostLinks) return values.refuse(*links, fmt::format("a list of at most {}", kMostLinks));
  for (const Node& node : entries) {
    Fields fields(node, "a link", values);
    const std::optional<Vec3> from = values.position(fields.required("from"));
    const std::optional<Vec3> to = values.position(fields.required("to"));
    if (from && to && distance(*from, *to) < kShortestLinkM)
      values.error(node.place, fmt::format("a link's 'from' and 'to' must be at least {} m apart", kShortestLinkM));
    geometry.links.push_back(
        {from.value_or(Vec3{}), to.value_or(Vec3{}), values.flag(fields.optional("both_ways")).value_or(false),
         values.number(fields.optional("time_s"), kLinkSecondsRange),
         values.choice_of<Link::Users>(fields.optional("for"), Link::kUsersNames).value_or(Link::Users::All)});
  }
}

}  // namespace lastseen
