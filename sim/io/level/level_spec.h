#pragma once

#include "io/yaml/spec.h"
#include "world/geometry.h"

// A level as its file has it, in that file's frame. level_spec.cpp says what each key means.
namespace lastseen {

struct PlacedMeshSpec : Record {
  Key<std::string> file;
  Key<Vec3> at;
  Key<double> yaw_deg;
};

struct BoxSpec : Record {
  /// A door's or a mover's `id`.
  Key<std::string> name;
  Key<Vec3> min;
  Key<Vec3> max;
};

struct DoorSpec : BoxSpec {
  Key<bool> open;
  Key<Door::OpenedBy> opened_by;
  Key<double> open_s;
  Key<double> closes_after_s;
  Key<double> loudness;
};

struct VolumeSpec : BoxSpec {
  Key<double> depth_m;
  Key<Volume::When> when;
};

struct MoverPointSpec : Record {
  Key<Vec3> offset;
  Key<double> wait_s;
  Key<double> speed_mps;
};

struct MoverSpec : BoxSpec {
  List<MoverPointSpec> path;
  Key<Volume::When> when;
};

struct AreaSpec : BoxSpec {
  Key<double> visibility;
  Key<double> noise;
};

struct LinkSpec : Record {
  Key<Vec3> from;
  Key<Vec3> to;
  Key<bool> both_ways;
  Key<double> time_s;
  Key<Link::Users> users;
};

/// What any file may start with.
struct FileSpec : Record {
  Key<int> format;
  Key<std::string> description;
  Key<Frame> frame;
};

/// Within a scenario it has none of a file's own keys.
struct LevelSpec : FileSpec {
  /// A level file, a mesh or a grid map, in place of all the rest.
  Key<std::string> file;
  List<PlacedMeshSpec> mesh;
  Key<Frame> mesh_frame;
  Key<double> scale;
  Key<bool> flip_faces;
  List<std::string> ignore;
  List<std::string> see_through;
  List<std::string> see_through_alerted;
  List<std::string> walk_through;
  List<std::string> solid;
  Key<std::string> grid;
  Key<double> cell_m;
  List<BoxSpec> boxes;
  List<DoorSpec> doors;
  List<MoverSpec> movers;
  List<VolumeSpec> volumes;
  List<AreaSpec> areas;
  List<LinkSpec> links;
};

/// Of a level within a scenario.
const SpecTable& level_table();
const SpecTable& level_file_table();
/// The rows of a `FileSpec`, and then `fields`.
std::vector<SpecField> file_fields(std::vector<SpecField> fields);

/// Of the level that is in this file.
inline LevelSpec level_named(std::string file) { return {.file = std::move(file)}; }

}  // namespace lastseen
