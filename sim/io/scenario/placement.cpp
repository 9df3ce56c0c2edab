#include "io/scenario/placement.h"

#include <fmt/format.h>

#include "io/level/bake_warnings.h"
#include "io/text/limits.h"
#include "world/foothold.h"

namespace lastseen {
namespace {

constexpr double kAboveFeetM = 0.05;

/// The start of a message about a position that was not typed.
std::string source_of(const Node& node) { return node.is_list() && !node.text.empty() ? node.text + ": " : ""; }

}  // namespace

std::optional<Vec3> floor_of_typed(const Level& level, Vec3 at) {
  return find_foothold(level, at, 0.5, 2, BodySettings{}.step_m);
}

World* Placer::world() {
  if (!world_) world_ = reading_.world(body_);
  return world_->get();
}

bool Placer::is_in_a_solid(Vec3 point) {
  // The level is asked first, as that needs no bake.
  return reading_.level()->inside_solid(point) && (world() == nullptr || world()->inside_solid(point));
}

Vec3 Placer::snapped(const Node& node, Vec3 at, const Reachable& reachable) {
  if (reading_.snap_m == 0 || world() == nullptr) return at;
  const Level& level = world()->level();
  const std::optional<Vec3> floor = floor_of_typed(level, at);
  const std::optional<Ground> own =
      floor && !is_in_a_solid(raised(*floor, kAboveFeetM)) ? world()->ground_at(*floor) : std::nullopt;
  const bool is_good = own && (!reachable || reachable(*own));
  // A low crate that has been put on a position lifts it onto an island.
  if (is_good && floor->y - at.y <= world()->climb_m()) return at;
  const std::optional<Ground> nearest = world()->nearest_ground(at, reading_.snap_m, reachable);
  if (!nearest || (is_good && world()->island_of(*nearest) == world()->island_of(*own))) return at;
  reading_.values.diagnostics().warn(node.place, "{}snap_m moves {} to the ground at {}", source_of(node),
                                     reading_.describe(at), position_text(nearest->at, reading_.file.frame));
  return nearest->at;
}

std::optional<Vec3> Placer::on_floor(const Node& node, Vec3 at, const Reachable& reachable) {
  if (reading_.level() == nullptr) return std::nullopt;
  const Level& level = *reading_.level();
  const std::optional<Vec3> floor = floor_of_typed(level, at);
  if (is_in_a_solid(raised(floor.value_or(at), kAboveFeetM))) {
    refuse(
        node, at,
        fmt::format(
            "{} is inside a wall or another solid{}", reading_.describe(at),
            node.text.starts_with("the node") ? " (if that is its own shape, list it under the level's 'ignore')" : ""),
        reachable);
    return std::nullopt;
  }
  if (!floor) {
    const Box& bounds = level.bounds();
    const std::optional<Vec3> top = level.floor({at.x, bounds.max.y, at.z}, 0, bounds.size().y);
    refuse(node, at,
           fmt::format("no floor from 0.5 m above {} to 2 m below it; {}", reading_.describe(at),
                       top ? "the highest surface there is at " + reading_.describe(*top)
                           : fmt::format("the level spans {} to {}", reading_.describe(bounds.min),
                                         reading_.describe(bounds.max))),
           reachable);
  }
  return floor;
}

std::optional<Vec3> Placer::place(const Key<Position>& key) {
  const std::optional<Vec3> typed = reading_.position(key);
  return typed ? on_floor(key.node(), snapped(key.node(), *typed)) : std::nullopt;
}

void Placer::refuse(const Node& node, Vec3 at, const std::string& why, const Reachable& reachable) {
  reading_.values.error(node.place, source_of(node) + why + hint(at, reachable));
  reading_.file.misplaced.push_back(at);
}

std::string Placer::hint(Vec3 at, const Reachable& reachable) {
  if (reading_.values.diagnostics().error_count() >= kMostMessagesShown || world() == nullptr) return "";
  return nearest_ground_hint(*world(), at, reading_.file.frame, reachable);
}

}  // namespace lastseen
