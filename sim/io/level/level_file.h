#pragma once

#include <map>
#include <variant>

#include "io/mesh/mesh_file.h"
#include "io/yaml/fields.h"
#include "world/level.h"

namespace lastseen {

/// Whether the name is that of a YAML or JSON file, as against a mesh or a grid map.
bool is_level_description(const std::filesystem::path& path);

/// Reads levels. Equal descriptions give one shared Level, so it is indexed and baked once.
class LevelLoader {
 public:
  /// `node` is a path or a level's mapping, in a file in `folder`. Null after a mistake.
  std::shared_ptr<const Level> load(const Node& node, const std::filesystem::path& folder, const Values& values);

  const std::vector<std::filesystem::path>& files_read() const { return files_read_; }

 private:
  struct Loaded {
    std::shared_ptr<const Level> level;
    /// Told again to everyone who uses the level.
    Diagnostics diagnostics;
  };

  /// How a level is written: as a file of its own, as keys in a scenario, or as just a mesh's or a grid's name.
  enum class Form { File, Keys, Name };

  std::shared_ptr<const Level> load_file(const std::filesystem::path& path, const SourceLocation& named_at,
                                         Diagnostics& diagnostics);
  std::shared_ptr<const Level> read(const Node& mapping, const std::filesystem::path& folder, const Values& values,
                                    Form form);
  /// Null after a mistake.
  const Mesh* mesh(const std::filesystem::path& path, const SourceLocation& named_at, Diagnostics& diagnostics);

  std::map<std::string, Loaded> loaded_;
  /// Or why it cannot be read.
  std::map<std::string, std::variant<Mesh, std::string>> meshes_;
  std::vector<std::filesystem::path> files_read_;
};

}  // namespace lastseen
