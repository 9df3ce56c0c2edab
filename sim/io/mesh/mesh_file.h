#pragma once

#include <span>

#include "io/text/diagnostics.h"
#include "world/transform.h"

namespace lastseen {

inline constexpr size_t kMostMeshBytes = size_t{1} << 30U;
/// In a whole level.
inline constexpr size_t kMostTriangles = 10'000'000;

/// A mesh file's triangles, with its node transforms applied. An FBX's own unit and axes are applied too.
struct Mesh {
  /// What one node draws with one material.
  struct Part {
    /// The node's own comes first; then its mesh's, its material's and its parents'.
    std::vector<std::string> names;
    /// The file marks it, or a parent of it, as not drawn.
    bool hidden = false;
    /// Nobody sees which way its faces point.
    bool is_hull = false;
    /// It is of the same node as the part before it.
    bool continues = false;

    static auto members(auto& part) { return std::tie(part.names, part.hidden, part.is_hull, part.continues); }
  };

  struct NamedNode {
    std::string name;
    /// In `nodes`, where each one's descendants come right after it.
    std::optional<size_t> parent;
    Transform transform;
    /// Its own and its parents' turns, without their scales.
    Transform turn;
    /// As in `NodeFacts`.
    std::optional<Transform> lens;
    /// Of the faces that it draws itself.
    Box bounds;

    static auto members(auto& node) {
      return std::tie(node.name, node.parent, node.transform, node.turn, node.lens, node.bounds);
    }
  };

  std::vector<Part> parts;
  std::vector<NamedNode> nodes;
  /// `object` counts in `parts`.
  std::vector<Triangle> triangles;
  /// That of a node that is not moved or turned: the file's own unit and axes.
  Transform root;
  /// The editor that the file names as its writer; native if it names none.
  Frame exporter = Frame::Native;

  /// These lists are what passes between processes.
  static auto members(auto& mesh) { return std::tie(mesh.parts, mesh.nodes, mesh.triangles, mesh.root, mesh.exporter); }
};

/// Reads OBJ, glTF, GLB or FBX, and adds the files that it opens to `files_read`. `editor` is assumed if the file
/// names none. Throws InputError.
Mesh read_mesh(const std::filesystem::path& path, Frame editor, const SourceLocation& named_at,
               std::vector<std::filesystem::path>& files_read);

/// Meshes are imported by a copy of the program. `main` calls this first, in case it is that copy.
void import_if_isolated(std::span<const std::string> arguments);

}  // namespace lastseen
