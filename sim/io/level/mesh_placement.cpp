#include "io/level/mesh_placement.h"

#include <fmt/format.h>

#include "core/angles.h"
#include "io/files/input_file.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr double kFurthestVertexM = 1e7;

Transform read_placement(Fields& fields, const Values& values) {
  // A yaw of 0 leaves a mesh as it is, whichever way that frame's actors face at 0.
  const double unturned_deg = yaw_to_native(values.frame(), 0);
  const double turn_deg = values.yaw(fields.optional("yaw_deg")).value_or(unturned_deg) - unturned_deg;
  const Vec3 ahead = direction_of(turn_deg);
  return {{ahead.z, 0, -ahead.x}, {0, 1, 0}, ahead, values.position(fields.optional("at")).value_or(Vec3{})};
}

}  // namespace

std::vector<PlacedMesh> read_placed_meshes(Fields& level, const std::filesystem::path& folder, const Values& values) {
  const Node* entries = level.optional("mesh");
  const auto mesh_key = [&](std::string_view key) {
    const Node* node = level.optional(key);
    if (node != nullptr && entries == nullptr)
      values.diagnostics().warn(node->key_place, fmt::format("{} has no effect without 'mesh'", key));
    return node;
  };
  const Frame frame = values.choice_of<Frame>(mesh_key("mesh_frame"), kFrameNames).value_or(Frame::Native);
  const double scale = values.number(mesh_key("scale"), {1e-6, 1e6}).value_or(1);
  const bool flip_faces = values.flag(mesh_key("flip_faces")).value_or(false);
  const Transform to_metres{to_native(frame, {scale, 0, 0}), to_native(frame, {0, scale, 0}),
                            to_native(frame, {0, 0, scale})};

  std::vector<PlacedMesh> meshes;
  for (const Node& entry : Values::one_or_more(entries)) {
    const Node* file = &entry;
    Transform placement;
    if (entry.is_mapping()) {
      Fields fields(entry, "a placed mesh", values);
      file = fields.required("file");
      placement = read_placement(fields, values);
    }
    if (const std::optional<std::string> name = values.text(file))
      meshes.push_back({resolve_path(folder, *name), file->place, placement.after(to_metres), flip_faces});
  }
  return meshes;
}

void add_placed_mesh(Geometry& geometry, const Mesh& mesh, const PlacedMesh& placed, NameRules& rules) {
  std::vector<std::optional<int>> objects;
  for (const Mesh::Part& part : mesh.parts) {
    std::optional<LevelObject> object =
        rules.object_for(printable(part.names.empty() ? placed.path.stem().string() : part.names.front()), part);
    objects.push_back(object ? std::optional(geometry.add_object(std::move(*object))) : std::nullopt);
  }
  for (const Triangle& original : mesh.triangles) {
    const std::optional<int> object = objects[static_cast<size_t>(original.object)];
    if (!object) continue;
    Triangle triangle = placed.transform.triangle({original.corners, *object});
    if (placed.flip_faces) std::swap(triangle.corners[1], triangle.corners[2]);
    if (std::ranges::any_of(triangle.corners, [](Vec3 at) { return length(at) > kFurthestVertexM; })) {
      throw InputError(placed.place, fmt::format("a vertex of {} is more than 10,000 km from the origin; check 'scale'",
                                                 in_quotes(geometry.objects[static_cast<size_t>(*object)].name)));
    }
    geometry.add_triangle(triangle);
  }
}

}  // namespace lastseen
