#include "io/level/level_file.h"

#include <fmt/format.h>

#include <utility>

#include "io/files/input_file.h"
#include "io/files/platform.h"
#include "io/level/features.h"
#include "io/level/grid_map.h"
#include "io/text/text.h"

namespace lastseen {

namespace fs = std::filesystem;

bool is_level_description(const fs::path& path) {
  return is_one_of(lower_case(path.extension().string()), {".yaml", ".yml", ".json"});
}

std::shared_ptr<const Level> LevelLoader::load(const Node& node, const fs::path& folder, const Values& values) {
  return load(read_record<LevelSpec>(node, level_table(), {values}), folder, values);
}

std::shared_ptr<const Level> LevelLoader::load(const Key<LevelSpec>& level, const fs::path& folder,
                                               const Values& values) {
  if (!level) return nullptr;
  if (!level->file) return compile(level, folder, values);
  const fs::path path = resolve_path(folder, *level->file);
  if (is_level_description(path)) return load_file(path, level.node().place, values.diagnostics());
  Key<LevelSpec> spelled_out = level;
  LevelSpec& keys = spelled_out.edit();
  if (lower_case(path.extension().string()) == ".map") {
    std::swap(keys.grid, keys.file);
  } else {
    keys.mesh.edit().emplace_back(PlacedMeshSpec{.file = std::exchange(keys.file, {})});
  }
  return compile(spelled_out, folder, values, *level->file);
}

std::shared_ptr<const Level> LevelLoader::load_file(const fs::path& path, const SourceLocation& named_at,
                                                    Diagnostics& diagnostics) {
  if (std::error_code error; !fs::exists(path, error)) {
    // This mistake belongs to each place that names the file, so it is not kept.
    read_yaml(path, named_at, diagnostics);
    return nullptr;
  }
  const auto [entry, is_new] = loaded_.try_emplace("file " + platform::path_identity(path));
  Loaded& loaded = entry->second;
  if (is_new) {
    files_read_.push_back(path);
    if (const std::optional<Node> root = read_yaml(path, named_at, loaded.diagnostics)) {
      const auto level = read_record<LevelSpec>(*root, level_file_table(), {Values(loaded.diagnostics)});
      loaded.level = compile(level, path.parent_path(), Values(loaded.diagnostics, *level->frame));
    }
  }
  diagnostics.merge(loaded.diagnostics);
  return loaded.level;
}

std::shared_ptr<const Level> LevelLoader::compile(const Key<LevelSpec>& level, const fs::path& folder,
                                                  const Values& values, const std::optional<std::string>& bare_mesh) {
  Diagnostics& diagnostics = values.diagnostics();
  const size_t errors_before = diagnostics.error_count();
  const std::vector<PlacedMesh> meshes = placed_meshes(*level, folder, values);
  const fs::path grid_path = level->grid ? resolve_path(folder, *level->grid) : fs::path();
  if (!level->grid.given()) warn_of_idle({&level->cell_m}, "grid", values);

  std::string identity =
      fmt::format("{} {} {}", name_of(values.frame()), flow_text(level.write(shape::record(level_file_table()))),
                  platform::path_identity(grid_path));
  for (const PlacedMesh& placed : meshes) identity += ' ' + platform::path_identity(placed.path);
  if (const auto known = loaded_.find(identity); known != loaded_.end() && !level.faulty()) return known->second.level;

  NameRules rules(*level);
  Geometry geometry;
  geometry.has_unstated_unit = !meshes.empty() && !level->scale.given() && !level->mesh_frame.given();
  add_features(geometry, *level, rules, values);
  try {
    size_t triangles = 0;
    for (const PlacedMesh& placed : meshes) {
      const Mesh* found = mesh(placed, diagnostics);
      // A node takes about as much memory as a triangle.
      triangles += found != nullptr ? std::max(found->triangles.size(), found->nodes.size()) : 0;
      if (triangles > kMostTriangles) {
        throw InputError(placed.place, "with this mesh the level has more than the limit of {} triangles",
                         kMostTriangles);
      }
    }
    for (const PlacedMesh& placed : meshes) {
      if (const Mesh* found = mesh(placed, diagnostics)) add_placed_mesh(geometry, *found, placed, rules);
    }
    if (level->grid)
      add_grid_map(geometry, files_read_.emplace_back(grid_path), level->grid.node().place, level->cell_m.value_or(1));
  } catch (const InputError& error) {
    error.add_to(diagnostics);
  }
  if (level.faulty() || diagnostics.error_count() > errors_before) return nullptr;
  rules.warn_of_unmatched(diagnostics);
  if (!meshes.empty()) {
    rules.warn_of_engine_names(meshes.front().place, bare_mesh, diagnostics);
    if (!geometry.objects.empty() && std::ranges::all_of(geometry.objects, &LevelObject::hidden)) {
      diagnostics.warn(meshes.front().place,
                       "the file marks all of the level as hidden, so nothing blocks sight; if these are its walls, "
                       "write solid: [\"*\"]");
    }
  }
  if (geometry.triangles.empty()) {
    diagnostics.error(level.node().place,
                      meshes.empty() && level->boxes->empty()
                          ? "a level needs a 'mesh', a 'grid' or 'boxes'"
                          : "the level has no triangles: all of it is ignored, empty or without area");
    return nullptr;
  }
  return loaded_[identity].level = std::make_shared<const Level>(std::move(geometry));
}

const Mesh* LevelLoader::mesh(const PlacedMesh& placed, Diagnostics& diagnostics) {
  const Frame editor = placed.frame.value_or(Frame::Native);
  std::pair key(platform::path_identity(placed.path), editor);
  // Only an FBX that names no exporter is read differently for each editor.
  if (const auto known = meshes_.lower_bound({key.first, Frame::Native});
      known != meshes_.end() && known->first.first == key.first) {
    const Mesh* read = std::get_if<Mesh>(&known->second);
    if (!placed.is_fbx() || (read != nullptr && read->exporter != Frame::Native)) key = known->first;
  }
  const auto [entry, is_new] = meshes_.try_emplace(key);
  try {
    if (is_new) entry->second = read_mesh(placed.path, editor, placed.place, files_read_);
  } catch (const InputError& error) {
    entry->second = error.what();
  }
  if (const auto* refusal = std::get_if<std::string>(&entry->second)) diagnostics.error(placed.place, *refusal);
  return std::get_if<Mesh>(&entry->second);
}

}  // namespace lastseen
