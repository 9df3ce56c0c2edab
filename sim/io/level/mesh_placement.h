#pragma once

#include "io/level/name_rules.h"
#include "io/mesh/mesh_file.h"
#include "io/text/text.h"

namespace lastseen {

/// One entry of a level's `mesh`.
struct PlacedMesh {
  std::filesystem::path path;
  SourceLocation place;
  /// From the file's coordinates to the level's.
  Transform transform;
  bool flip_faces = false;
  /// The part of `transform` that `mesh_frame` and `scale` give.
  Transform to_metres;
  /// The level's, if it names one.
  std::optional<Frame> frame;

  bool is_fbx() const { return lower_case(path.extension().string()) == ".fbx"; }
};

/// A level's `mesh`, `mesh_frame`, `scale` and `flip_faces`.
std::vector<PlacedMesh> placed_meshes(const LevelSpec& level, const std::filesystem::path& folder,
                                      const Values& values);

/// Throws InputError.
void add_placed_mesh(Geometry& geometry, const Mesh& mesh, const PlacedMesh& placed, NameRules& rules);

}  // namespace lastseen
