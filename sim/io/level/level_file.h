#pragma once

#include <map>
#include <variant>

#include "io/level/level_spec.h"
#include "io/level/mesh_placement.h"
#include "world/level.h"

namespace lastseen {

/// Whether the name is that of a YAML or JSON file, as against a mesh or a grid map.
bool is_level_description(const std::filesystem::path& path);

/// Reads levels. Equal descriptions give one shared Level, so it is indexed and baked once.
class LevelLoader {
 public:
  /// `node` is a path or a level's mapping, in a file in `folder`. Null after a mistake.
  std::shared_ptr<const Level> load(const Node& node, const std::filesystem::path& folder, const Values& values);
  std::shared_ptr<const Level> load(const Key<LevelSpec>& level, const std::filesystem::path& folder,
                                    const Values& values);

  const std::vector<std::filesystem::path>& files_read() const { return files_read_; }

 private:
  struct Loaded {
    std::shared_ptr<const Level> level;
    /// Told again to everyone who uses the level.
    Diagnostics diagnostics;
  };

  std::shared_ptr<const Level> load_file(const std::filesystem::path& path, const SourceLocation& named_at,
                                         Diagnostics& diagnostics);
  /// `bare_mesh` is the mesh's name, if the level was written as nothing but that.
  std::shared_ptr<const Level> compile(const Key<LevelSpec>& level, const std::filesystem::path& folder,
                                       const Values& values, const std::optional<std::string>& bare_mesh = {});
  /// Null after a mistake.
  const Mesh* mesh(const PlacedMesh& placed, Diagnostics& diagnostics);

  std::map<std::string, Loaded> loaded_;
  /// Or why it cannot be read.
  std::map<std::pair<std::string, Frame>, std::variant<Mesh, std::string>> meshes_;
  std::vector<std::filesystem::path> files_read_;
};

}  // namespace lastseen
