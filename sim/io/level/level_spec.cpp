#include "io/level/level_spec.h"

#include "io/text/text.h"

namespace lastseen {
namespace shape {
namespace {

/// The limit on areas and on links.
constexpr Range kUpToAThousand{0, 1000};
const Shape kVector{Shape::Kind::Vector};

SpecTable box_table(std::string_view what, const SpecField& name, const std::vector<SpecField>& more = {}) {
  SpecTable table{what, {name, {"min", &BoxSpec::min, kVector, kRequired}, {"max", &BoxSpec::max, kVector, kRequired}}};
  table.fields.insert(table.fields.end(), more.begin(), more.end());
  return table;
}

std::vector<SpecField> level_fields() {
  const SpecField name{"name", &BoxSpec::name, kText};
  static const SpecTable mesh{
      "a placed mesh",
      {{"file", &PlacedMeshSpec::file, kFile, kRequired},
       {"at", &PlacedMeshSpec::at, kVector, "[0, 0, 0]", "Where the mesh's origin goes."},
       {"yaw_deg", &PlacedMeshSpec::yaw_deg, kYaw, "0", "How far the mesh is turned about the vertical."}},
      {},
      true};
  static const SpecTable box = box_table("a box", name);
  static const SpecTable door = box_table(
      "a door", {"id", &BoxSpec::name, kText, kRequired},
      {{"open", &DoorSpec::open, kFlag, "true", "Whether it is open at the start."},
       {"opened_by", &DoorSpec::opened_by, choice(Door::kOpenedByNames), "nobody",
        "Who can open it on their way. An `unlock` action adds the players."},
       {"open_s", &DoorSpec::open_s, number({0, 600}), format_number(Door{}.open_s),
        "How long they stand at it to open it."},
       {"closes_after_s", &DoorSpec::closes_after_s, number({0, 86400}), "it stays open",
        "It shuts so long after anyone or any action has opened it, or else as soon as the doorway is empty."},
       {"loudness", &DoorSpec::loudness, number({0, 100}), "0",
        "Of the sound when a player opens it, where a shot is 1."}});
  static const SpecTable point{
      "a point of a mover's path",
      {{"offset", &MoverPointSpec::offset, kVector, kRequired, "How far the box is from its `min` and `max` here."},
       {"wait_s", &MoverPointSpec::wait_s, kSeconds, "0", "A pause here."},
       {"speed_mps", &MoverPointSpec::speed_mps, number({0.001, 1000}), "that of the point before, or else 1",
        "Its speed on the way here."}}};
  static const SpecTable mover = box_table(
      "a mover", {"id", &BoxSpec::name, kText, kRequired},
      {{"path", &MoverSpec::path, list(record(point), {1, 1000}, "a list of at least one point"), kRequired,
        "It is at the first point at time 0, and returns to it after the last."},
       {"when", &MoverSpec::when, choice(Volume::kWhenNames), "always", "Whose sight it blocks, as for a volume."}});
  static const SpecTable volume =
      box_table("a volume", name,
                {{"depth_m", &VolumeSpec::depth_m, number({0, 10000}), "0", "How far an enemy can see through it."},
                 {"when", &VolumeSpec::when, choice(Volume::kWhenNames), "always",
                  "Whose sight it blocks: every enemy's, or only that of calm or of alerted ones."}});
  static const SpecTable area = box_table(
      "an area", name,
      {{"visibility", &AreaSpec::visibility, number(kVisibilityRange), "1",
        "Multiplies the range at which a player in it is seen, and the speed of the awareness meter."},
       {"noise", &AreaSpec::noise, number({0, 100}), "1",
        "Multiplies the loudness of footsteps in it. Only an enemy with a `perception.footstep_loudness` hears any."}});
  static const SpecTable link{
      "a link",
      {{"from", &LinkSpec::from, kVector, kRequired},
       {"to", &LinkSpec::to, kVector, kRequired},
       {"both_ways", &LinkSpec::both_ways, kFlag, "false", "Whether it also leads from `to` to `from`."},
       {"time_s", &LinkSpec::time_s, number({0.01, 3600}), "its length at the walker's speed", "How long it takes."},
       {"for", &LinkSpec::users, choice(Link::kUsersNames), "all", "Who can take it."}}};
  const Shape names = or_null(one_or_more(kText));
  using Spec = LevelSpec;
  return {
      {"mesh", &Spec::mesh, one_or_more(record(mesh)), "", "An OBJ, glTF, GLB or FBX file, or a list of them."},
      {"mesh_frame", &Spec::mesh_frame, kFrame, "native",
       "The axes and units inside the mesh files. Leave it out for an engine's glTF or FBX export."},
      {"scale", &Spec::scale, number({1e-6, 1e6}), "1",
       "Multiplies the meshes' coordinates. It does not affect `at`, boxes or the grid."},
      {"flip_faces", &Spec::flip_faces, kFlag, "false", "Set it if a mesh's floors face down."},
      {"ignore", &Spec::ignore, names, "", "Names of objects or materials to leave out. `*` is any text."},
      {"see_through", &Spec::see_through, names, "", "Names of those that block walking but not sight, such as glass."},
      {"see_through_alerted", &Spec::see_through_alerted, names, "",
       "Names of those that block walking, and that only an alerted enemy sees through."},
      {"walk_through", &Spec::walk_through, names, "",
       "Names of those that block sight but not walking, such as leaves and curtains."},
      {"solid", &Spec::solid, names, "",
       "Names of those that block both, even if their file hides them or their name suggests otherwise."},
      {"grid", &Spec::grid, kFile, "", "A grid map, in the MovingAI format."},
      {"cell_m", &Spec::cell_m, number({0.01, 100}), "1", "The width of the grid map's cells."},
      {"boxes", &Spec::boxes, list(record(box)), "",
       "Solid boxes, each between two corners. One with no thickness along one axis is a flat sheet. A level without a "
       "mesh or a grid needs one as its floor."},
      {"doors", &Spec::doors, list(record(door)), "",
       "Boxes that block sight and routes while they are shut. Actions open and shut them."},
      {"movers", &Spec::movers, list(record(mover), {0, 100}), "",
       "Boxes that loop along a path and block sight. Players with goals keep out of their way, and enemies ignore "
       "them."},
      {"volumes", &Spec::volumes, list(record(volume)), "", "Boxes of smoke or tall grass, which block sight."},
      {"areas", &Spec::areas, list(record(area), kUpToAThousand), "",
       "Boxes that mark shadows, hiding places and noisy floors. They block nothing."},
      {"links", &Spec::links, list(record(link), kUpToAThousand), "",
       "Drops, ladders, vaults and vents. Each end needs walkable ground within 0.75 m."}};
}

}  // namespace
}  // namespace shape

std::vector<SpecField> file_fields(std::vector<SpecField> fields) {
  fields.insert(
      fields.begin(),
      {{"format", &FileSpec::format, {Shape::Kind::Format}, "1", "The version of the file format."},
       {"description", &FileSpec::description, shape::or_null({Shape::Kind::Prose}), "", "A note for people."},
       {"frame", &FileSpec::frame, shape::kFrame, "native",
        "Which engine's axes and units this file's positions, and its results, are in."}});
  return fields;
}

const SpecTable& level_table() {
  static const SpecTable table = [] {
    SpecTable made{"a level", shape::level_fields(), {}, true, "A level"};
    made.fields.insert(made.fields.begin(), {"", &LevelSpec::file, shape::kFile});
    return made;
  }();
  return table;
}

const SpecTable& level_file_table() {
  static const SpecTable table{"a level", file_fields(shape::level_fields())};
  return table;
}

}  // namespace lastseen
