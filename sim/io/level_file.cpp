#include "io/level_file.h"

#include <fmt/format.h>

#include "io/input_file.h"
#include "io/level_features.h"
#include "io/mesh_file.h"
#include "io/text.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

/// The same for every way to name one file.
std::string identity_of(const fs::path& path) {
  std::error_code error;
  const fs::path canonical = fs::canonical(path, error);
  return (error ? path : canonical).string();
}

void add_boxes(Geometry& geometry, const Node* boxes, const Values& values) {
  int number = 0;
  for (const Node& node : values.list(boxes)) {
    Fields fields(node, "a box", values);
    const std::string name = values.text(fields.optional("name")).value_or(fmt::format("box {}", ++number));
    if (const std::optional<Box> box = read_box(fields, values)) geometry.add_box(*box, geometry.add_object({name}));
  }
}

}  // namespace

std::shared_ptr<const Level> LevelLoader::load(const Node& node, const fs::path& folder, const Values& values) {
  if (node.is_mapping()) return read(node, folder, values, false);
  if (node.text.empty()) {
    values.refuse(node, "a file's path or a mapping");
    return nullptr;
  }
  const fs::path path = resolve_path(folder, node.text);
  const std::string extension = lower_case(path.extension().string());
  if (extension == ".yaml" || extension == ".yml" || extension == ".json")
    return load_file(path, node.place, values.diagnostics());
  Node mapping{Node::Kind::Mapping, node.place, {}, {node}};
  mapping.items.front().key = "mesh";
  return read(mapping, folder, values, false);
}

std::shared_ptr<const Level> LevelLoader::load_file(const fs::path& path, const Place& named_at,
                                                    Diagnostics& diagnostics) {
  const auto [entry, is_new] = loaded_.try_emplace("file " + identity_of(path));
  Loaded& loaded = entry->second;
  if (is_new) {
    files_read_.push_back(path);
    if (const std::optional<Node> root = read_yaml(path, named_at, loaded.diagnostics)) {
      loaded.level = read(*root, path.parent_path(), Values(loaded.diagnostics), true);
    }
  }
  diagnostics.merge(loaded.diagnostics);
  return loaded.level;
}

std::shared_ptr<const Level> LevelLoader::read(const Node& mapping, const fs::path& folder, const Values& outer,
                                               bool own_file) {
  Diagnostics& diagnostics = outer.diagnostics();
  const size_t errors_before = diagnostics.error_count();
  Fields fields(mapping, "a level", outer);
  Values values = outer;
  if (own_file) {
    check_format(fields.optional("format"), values);
    fields.optional("description");
    values =
        Values(diagnostics, values.choice_of<Frame>(fields.optional("frame"), kFrameNames).value_or(Frame::Native));
  }
  const Node* mesh = fields.optional("mesh");
  const Node* boxes = fields.optional("boxes");
  const Node* doors = fields.optional("doors");
  const Node* volumes = fields.optional("volumes");
  const std::optional<std::string> mesh_name = values.text(mesh);
  const fs::path mesh_path = mesh_name ? resolve_path(folder, *mesh_name) : fs::path();

  const std::string identity =
      fmt::format("{} {} {}", identity_of(mesh_path), name_of(values.frame()), flow_text(mapping));
  if (const auto known = loaded_.find(identity); known != loaded_.end()) return known->second.level;
  Geometry geometry;
  add_boxes(geometry, boxes, values);
  add_doors(geometry, doors, values);
  add_volumes(geometry, volumes, values);
  try {
    if (mesh_name) add_mesh(geometry, files_read_.emplace_back(mesh_path), mesh->place);
  } catch (const InputError& error) {
    error.add_to(diagnostics);
  }
  if (diagnostics.error_count() > errors_before) return nullptr;
  if (geometry.triangles.empty()) {
    diagnostics.error(mapping.place, "a level needs a 'mesh' or 'boxes'");
    return nullptr;
  }
  return loaded_[identity].level = std::make_shared<const Level>(std::move(geometry));
}

}  // namespace lastseen
