#pragma once

#include "world/box_crossing.h"
#include "world/navmesh.h"

namespace lastseen {

inline constexpr double kDoorClearanceM = 0.2;

/// The part of the line from one point to the other on which feet are within `clearance` of the door.
std::optional<BoxCrossing> doorway_on(const Door& door, Vec3 from, Vec3 to,
                                      Vec3 clearance = {kDoorClearanceM, 0, kDoorClearanceM});
/// The share of the line from one point to the other after which feet come within `clearance` of the door. It is
/// negative if they start so near, and unset if they never are.
std::optional<double> share_before(const Door& door, Vec3 from, Vec3 to,
                                   Vec3 clearance = {kDoorClearanceM, 0, kDoorClearanceM});
/// Whether the door, when shut, is in their way.
inline bool bars(const Door& door, Vec3 from, Vec3 to) { return share_before(door, from, to).has_value(); }

/// The share of the line after which feet go into the door itself. One may wait close to its face, but not slip round
/// its edge or between the halves of a double door; and one who stands in a doorway as it shuts can still step out.
std::optional<double> share_before_entering(const Door& door, Vec3 from, Vec3 to);

/// The first face of the doors that `shut` lists. Its `object` is -1 less the door's index.
std::optional<Hit> first_door_hit(std::span<const Door> doors, std::span<const size_t> shut, Vec3 from, Vec3 to);

struct DoorCrossing {
  size_t door = 0;
  double share = 0;
};

/// Which of a level's doors are shut, for one thread's rays and routes (X3).
class Doors {
 public:
  /// Where the level has doors, this keeps a copy of `navmesh` whose doorways it can shut.
  Doors(const Level& level, std::shared_ptr<const NavMesh> navmesh);

  /// At its end it puts the doors back as they were. What happened to them meanwhile counts as no change.
  class Kept {
   public:
    explicit Kept(Doors& doors) : doors_(doors), shut_(doors.shut()), version_(doors.version_) {}
    Kept(const Kept&) = delete;
    Kept& operator=(const Kept&) = delete;
    ~Kept() {
      doors_.shut_only(shut_);
      doors_.version_ = version_;
    }

   private:
    Doors& doors_;
    std::vector<size_t> shut_;
    int version_;
  };
  struct AllOpen : Kept {
    explicit AllOpen(Doors& doors) : Kept(doors) { doors.open_all(); }
  };

  void set(size_t door, bool open);
  /// `shut` is sorted.
  void shut_only(const std::vector<size_t>& shut);
  /// As when a run starts.
  void reset();
  void open_all();
  /// So that routes are those of an enemy, who opens them on its way.
  void open_those_of_enemies();

  const NavMesh& navmesh() const { return *navmesh_; }
  /// Changes since `reset`.
  int version() const { return version_; }
  const std::vector<size_t>& shut() const { return shut_; }
  bool any_shut() const { return !shut_.empty(); }
  std::optional<Hit> first_hit(Vec3 from, Vec3 to) const { return first_door_hit(doors_, shut_, from, to); }
  /// The first shut one that `bars` these feet.
  std::optional<DoorCrossing> first_across(Vec3 from, Vec3 to) const;
  bool inside_a_shut_one(Vec3 point) const;

 private:
  const std::vector<Door>& doors_;
  std::shared_ptr<const NavMesh> navmesh_;
  std::shared_ptr<NavMesh> own_navmesh_;
  /// By door.
  std::vector<std::vector<std::uint64_t>> patches_;
  /// Sorted.
  std::vector<size_t> shut_;
  int version_ = 0;
};

}  // namespace lastseen
