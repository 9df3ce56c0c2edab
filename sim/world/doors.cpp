#include "world/doors.h"

#include "world/crossing.h"

namespace lastseen {

std::optional<BoxCrossing> doorway_on(const Door& door, Vec3 from, Vec3 to, Vec3 clearance) {
  // From a knee to a chest, as a hatch in a wall need not reach the floor.
  const Box feet{raised(door.box.min - clearance, -1.3), raised(door.box.max + clearance, -0.5)};
  const std::optional<BoxCrossing> crossing = cross_box(feet, from, to);
  return crossing && crossing->enter <= 1 && crossing->leave >= 0 ? crossing : std::nullopt;
}

std::optional<double> share_before(const Door& door, Vec3 from, Vec3 to, Vec3 clearance) {
  const std::optional<BoxCrossing> crossing = doorway_on(door, from, to, clearance);
  return crossing ? std::optional(crossing->enter) : std::nullopt;
}

std::optional<double> share_before_entering(const Door& door, Vec3 from, Vec3 to) {
  if (is_clear_of(door.box, from, to, kDoorClearanceM)) return std::nullopt;
  const Vec3 size = door.box.size();
  const Vec3 clearance = size.x > size.z ? Vec3{kDoorClearanceM, 0, 0} : Vec3{0, 0, kDoorClearanceM};
  const double share = share_before(door, from, to, clearance).value_or(-1);
  return share >= 0 && share < 1 ? std::optional(share) : std::nullopt;
}

std::optional<Hit> first_door_hit(std::span<const Door> doors, std::span<const size_t> shut, Vec3 from, Vec3 to) {
  double nearest = 1;
  std::optional<Hit> hit;
  for (const size_t door : shut) {
    if (is_clear_of(doors[door].box, from, to)) continue;
    const std::optional<BoxCrossing> crossing = cross_box(doors[door].box, from, to);
    if (!crossing) continue;
    // As with the level's triangles, a surface at either end does not count.
    const double clearance = Segment::open(from, to, Blocks::Walking).clearance;
    const bool enters = crossing->enter >= clearance;
    const double along = enters ? crossing->enter : crossing->leave;
    if (along < clearance || along >= std::min(nearest, 1 - clearance)) continue;
    nearest = along;
    hit = {lerp(from, to, along), enters ? crossing->enter_normal : crossing->leave_normal,
           -1 - static_cast<int>(door)};
  }
  return hit;
}

Doors::Doors(const Level& level, std::shared_ptr<const NavMesh> navmesh)
    : doors_(level.geometry().doors), navmesh_(std::move(navmesh)) {
  if (doors_.empty()) return;
  own_navmesh_ = std::make_shared<NavMesh>(level, navmesh_->settings(), Bake{navmesh_->tiles(), navmesh_->dropped()});
  navmesh_ = own_navmesh_;
  for (const Door& door : doors_) patches_.push_back(navmesh_->doorway_patches(doorway_of(door, navmesh_->settings())));
  version_ = 1;
  reset();
}

void Doors::set(size_t door, bool open) {
  if (!set_member(shut_, door, !open)) return;
  ++version_;
  for (const std::uint64_t patch : patches_[door]) {
    // The halves of a double door share ground.
    const auto covers_it = [&](size_t shut) { return contains(patches_[shut], patch); };
    own_navmesh_->set_walkable(patch, open && std::ranges::none_of(shut_, covers_it));
  }
}

void Doors::shut_only(const std::vector<size_t>& shut) {
  if (shut == shut_) return;
  for (size_t door = 0; door < doors_.size(); ++door) set(door, !std::ranges::binary_search(shut, door));
}

void Doors::reset() {
  if (version_ == 0) return;
  for (size_t door = 0; door < doors_.size(); ++door) set(door, doors_[door].open);
  version_ = 0;
}

void Doors::open_all() {
  while (any_shut()) set(shut_.back(), true);
}

void Doors::open_those_of_enemies() {
  for (size_t door = 0; door < doors_.size(); ++door) {
    if (doors_[door].opens_for_enemies()) set(door, true);
  }
}

std::optional<DoorCrossing> Doors::first_across(Vec3 from, Vec3 to) const {
  std::optional<DoorCrossing> first;
  for (const size_t door : shut_) {
    const std::optional<double> share = share_before(doors_[door], from, to);
    if (share && (!first || *share < first->share)) first = {door, std::max(0.0, *share)};
  }
  return first;
}

bool Doors::inside_a_shut_one(Vec3 point) const {
  return std::ranges::any_of(shut_, [&](size_t door) { return doors_[door].box.contains(point); });
}

}  // namespace lastseen
