#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/frame.h"
#include "core/vec3.h"

namespace lastseen {

/// Counter-clockwise seen from its front, which for a floor is from above.
struct Triangle {
  std::array<Vec3, 3> corners;
  /// Into `Geometry::objects`.
  int object = 0;

  /// Twice as long as the area.
  Vec3 normal() const { return cross(corners[1] - corners[0], corners[2] - corners[0]); }
  void flip() { std::swap(corners[1], corners[2]); }
};

struct LevelObject {
  std::string name;
  /// Blocks walking but not sight.
  bool see_through = false;
  /// The same, but only to an enemy that is alerted (E3).
  bool see_through_alerted = false;
  /// False if nobody stands on it, however flat it is.
  bool walkable = true;
  /// Blocks sight but not walking, and is no floor.
  bool walk_through = false;
  /// Its file hides it, which is why it is see-through.
  bool hidden = false;
  /// Its closed shapes are solids, and never rooms, whichever way their faces point.
  bool is_hull = false;
  /// It is another material of the same node as the object before it.
  bool continues = false;
};

/// While shut it blocks sight and routes. It is never a floor (X3).
struct Door {
  enum class OpenedBy { Nobody, Enemies, Players, All };
  static constexpr std::array<std::string_view, 4> kOpenedByNames{"nobody", "enemies", "players", "all"};

  std::string id;
  Box box;
  /// When a run starts.
  bool open = true;
  OpenedBy opened_by = OpenedBy::Nobody;
  double open_s = 1;
  /// From its opening. It never shuts on anyone in the doorway.
  std::optional<double> closes_after_s;
  /// Of a player's opening it.
  double loudness = 0;

  bool opens_for_enemies() const { return opened_by == OpenedBy::Enemies || opened_by == OpenedBy::All; }
  bool opens_for_players() const { return opened_by == OpenedBy::Players || opened_by == OpenedBy::All; }
  /// Whether anything but an action moves it.
  bool moves_by_itself() const { return opened_by != OpenedBy::Nobody || closes_after_s; }
};

/// Smoke or grass: it blocks a ray that travels more than `depth_m` in it (E3).
struct Volume {
  enum class When { Always, Calm, Alerted };
  static constexpr std::array<std::string_view, 3> kWhenNames{"always", "calm", "alerted"};

  std::string name;
  Box box;
  double depth_m = 0;
  /// The state of the enemies whose sight it blocks.
  When when = When::Always;
};

/// A cart or a train: a box that loops along a path, and blocks sight.
struct Mover {
  struct Keyframe {
    double t = 0;
    Vec3 offset;
  };

  std::string id;
  /// Before any offset.
  Box box;
  Volume::When when = Volume::When::Always;
  /// From time 0 to the end of one loop, where it is back at the first.
  std::vector<Keyframe> path{1};
  /// All that it ever covers.
  Box swept = box;

  double loop_s() const { return path.back().t; }
  Vec3 offset_at(double t) const;
  Box box_at(double t) const { return box.moved(offset_at(t)); }
  void set_path(std::vector<Keyframe> keys);
};

/// A shadow, a hiding place or a noisy floor. It changes how a player who stands in it is sensed, and blocks nothing
/// (G8).
struct Area {
  std::string name;
  Box box;
  double visibility = 1;
  double noise = 1;

  bool holds(Vec3 feet) const {
    // A real floor is seldom exactly at the height that was typed.
    constexpr double kSlackM = 0.05;
    return Box{raised(box.min, -kSlackM), box.max}.contains(feet);
  }
};

/// What all the areas at one place come to.
struct Exposure {
  double visibility = 1;
  double noise = 1;

  bool operator==(const Exposure&) const = default;
};

/// By area, what actions have made of it. Empty while all are as the level has them.
using Lighting = std::vector<Exposure>;

/// A drop, a ladder, a vault or a vent: a way from one piece of ground to another that is not a walk.
struct Link {
  enum class Users { All, Enemies, Players };
  static constexpr std::array<std::string_view, 3> kUsersNames{"all", "enemies", "players"};

  Vec3 from;
  Vec3 to;
  bool both_ways = false;
  /// Unset for its length at the traveller's speed.
  std::optional<double> time_s;
  Users users = Users::All;
};

/// What a level's keys and a mesh's file tell of the editor in which a node was placed.
struct NodeOrigin {
  /// The level's `frame`, if it has that key.
  std::optional<Frame> frame;
  /// Native if the file names none that is known.
  Frame exporter = Frame::Native;
  bool is_fbx = false;
};

/// A node of a level's mesh, empty or not, from which a scenario can take a position.
struct MeshNode {
  std::string name;
  /// It comes earlier in `Geometry::nodes`, and a node's descendants all come right after it.
  std::optional<size_t> parent;
  bool has_faces = false;
  Vec3 at;
  /// Where its turn takes the native X and Z. A lens looks ahead; other nodes face as their editor has it.
  Vec3 side{1, 0, 0};
  Vec3 ahead{0, 0, 1};
  /// It is a camera or a light.
  bool has_lens = false;
  NodeOrigin origin;
};

/// A level as plain data, in native coordinates.
struct Geometry {
  std::vector<Triangle> triangles;
  std::vector<LevelObject> objects;
  std::vector<Door> doors;
  std::vector<Volume> volumes;
  std::vector<Link> links;
  std::vector<Area> areas;
  std::vector<Mover> movers;
  std::vector<MeshNode> nodes;
  /// It has a mesh, and neither `scale` nor `mesh_frame` vouches for that mesh's unit.
  bool has_unstated_unit = false;

  const LevelObject& object_of(const Triangle& triangle) const { return objects[static_cast<size_t>(triangle.object)]; }
  Exposure exposure_at(Vec3 feet, const Lighting& lighting) const;
  Exposure exposure_of(size_t area, const Lighting& lighting) const {
    return lighting.empty() ? Exposure{areas[area].visibility, areas[area].noise} : lighting[area];
  }
  void set_exposure(size_t area, Exposure exposure, Lighting& lighting) const;
  /// Returns the object's number.
  int add_object(LevelObject object);
  /// Drops a triangle without area.
  void add_triangle(const Triangle& triangle);
  /// A box that is flat along one axis is a sheet.
  void add_box(const Box& box, int object);
  /// Of all that can change a run, which names and nodes cannot. Baselines and studies store it.
  std::uint64_t fingerprint() const;
};

}  // namespace lastseen
