#include "io/level/mesh_placement.h"

#include "core/angles.h"
#include "core/rounding.h"
#include "io/files/input_file.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr double kFurthestVertexM = 1e7;

Transform placement_of(const PlacedMeshSpec& mesh, Frame frame) {
  // A yaw of 0 leaves a mesh as it is, whichever way that frame's actors face at 0.
  Transform placement = Transform::about_y(yaw_to_native(frame, *mesh.yaw_deg) - yaw_to_native(frame, 0));
  placement.origin = to_native(frame, *mesh.at);
  return placement;
}

/// An object of an OBJ file, or one whose transform was applied, has its origin at the file's. It is where it stands.
Vec3 place_of_node(const Mesh::NamedNode& node, const PlacedMesh& placed) {
  const Vec3 origin = placed.transform.point(node.transform.origin);
  if (node.bounds.empty() || node.transform.origin != Vec3{}) return origin;
  Box box;
  box.include(placed.transform.point(node.bounds.min));
  box.include(placed.transform.point(node.bounds.max));
  const bool has_origin =
      lower_case(placed.path.extension().string()) != ".obj" && box.contains({origin.x, box.min.y, origin.z});
  return has_origin ? origin : Vec3{box.centre().x, box.min.y, box.centre().z};
}

/// Takes the native axes to those of a node of this file. An engine's nodes have the file's own. Other programs may
/// keep Z up in every node, and turn the outermost ones. Most nodes are upright and many are not turned, which tells.
Transform axes_of_nodes(const Mesh& mesh, const PlacedMesh& placed) {
  const Transform own = placed.to_metres.after(mesh.root).transposed();
  if (mesh.exporter != Frame::Native && mesh.exporter != Frame::Blender) return own;
  const auto votes_for = [&](const Transform& axes) {
    int votes = 0;
    for (const Mesh::NamedNode& node : mesh.nodes) {
      const Transform turn = placed.to_metres.after(node.transform).after(axes).unscaled();
      if (!node.lens && turn.y.y > 0.9) votes += turn.x.x > 0.9999 ? 3 : 2;
    }
    return votes;
  };
  const Transform z_up = Transform::about_x(90).after(Transform::scaling({own.mirrors() ? -1.0 : 1.0, 1, 1}));
  return votes_for(z_up) > votes_for(own) ? z_up : own;
}

/// An uneven scale above a node skews it. Unity faces by the turns alone, and Godot squares a lens up again.
Transform turn_in_editor(const Mesh::NamedNode& node, Frame editor) {
  if (editor == Frame::Unity) return node.turn;
  return editor == Frame::Godot && node.lens ? node.transform.orthonormalized() : node.transform;
}

void add_nodes(Geometry& geometry, const Mesh& mesh, const PlacedMesh& placed) {
  const size_t first = geometry.nodes.size();
  const Transform axes = axes_of_nodes(mesh, placed);
  const NodeOrigin origin{placed.frame, mesh.exporter, placed.is_fbx()};
  const Frame editor = mesh.exporter != Frame::Native ? mesh.exporter : placed.frame.value_or(Frame::Native);
  // Rounded, so that a scene gives the same positions in each format.
  const auto to_mm = [](double metres) { return round_to_parts(metres, 1000); };
  for (const Mesh::NamedNode& node : mesh.nodes) {
    const Vec3 at = place_of_node(node, placed);
    const Transform turn = placed.transform.after(turn_in_editor(node, editor)).after(node.lens.value_or(axes));
    MeshNode& added =
        geometry.nodes.emplace_back(MeshNode{.name = printable(node.name),
                                             .parent = node.parent ? std::optional(first + *node.parent) : std::nullopt,
                                             .has_faces = !node.bounds.empty(),
                                             .at = {to_mm(at.x), to_mm(at.y), to_mm(at.z)},
                                             .has_lens = node.lens.has_value(),
                                             .origin = origin});
    if (!std::isnormal(length(turn.x) * length(turn.z))) continue;
    // A mirrored node is taken to be mirrored from side to side.
    added.side = normalized(turn.x) * (turn.mirrors() ? -1 : 1);
    added.ahead = normalized(turn.z);
  }
}

}  // namespace

std::vector<PlacedMesh> placed_meshes(const LevelSpec& level, const std::filesystem::path& folder,
                                      const Values& values) {
  if (!level.mesh.given()) warn_of_idle({&level.mesh_frame, &level.scale, &level.flip_faces}, "mesh", values);
  const Frame frame = *level.mesh_frame;
  const double scale = level.scale.value_or(1);
  const Transform to_metres{to_native(frame, {scale, 0, 0}), to_native(frame, {0, scale, 0}),
                            to_native(frame, {0, 0, scale})};

  const bool has_frame = level.frame.given() || values.frame() != Frame::Native;

  std::vector<PlacedMesh> meshes;
  for (const Key<PlacedMeshSpec>& mesh : *level.mesh) {
    if (!mesh->file) continue;
    meshes.push_back({resolve_path(folder, *mesh->file), mesh->file.node().place,
                      placement_of(*mesh, values.frame()).after(to_metres), *level.flip_faces, to_metres,
                      has_frame ? std::optional(values.frame()) : std::nullopt});
  }
  return meshes;
}

void add_placed_mesh(Geometry& geometry, const Mesh& mesh, const PlacedMesh& placed, NameRules& rules) {
  add_nodes(geometry, mesh, placed);
  std::vector<std::optional<int>> objects;
  for (const Mesh::Part& part : mesh.parts) {
    std::optional<LevelObject> object =
        rules.object_for(printable(part.names.empty() ? placed.path.stem().string() : part.names.front()), part);
    if (object) {
      object->is_hull = part.is_hull || std::ranges::any_of(part.names, is_named_as_a_hull);
      object->continues = part.continues;
    }
    objects.push_back(object ? std::optional(geometry.add_object(std::move(*object))) : std::nullopt);
  }
  for (const Triangle& original : mesh.triangles) {
    const std::optional<int> object = objects[static_cast<size_t>(original.object)];
    if (!object) continue;
    Triangle triangle = placed.transform.triangle({original.corners, *object});
    if (placed.flip_faces) triangle.flip();
    if (std::ranges::any_of(triangle.corners, [](Vec3 at) { return length(at) > kFurthestVertexM; })) {
      throw InputError(placed.place, "a vertex of {} is more than 10,000 km from the origin; check 'scale'",
                       in_quotes(geometry.objects[static_cast<size_t>(*object)].name));
    }
    geometry.add_triangle(triangle);
  }
}

}  // namespace lastseen
