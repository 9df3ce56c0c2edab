#include "io/scenario/loader.h"

#include "io/files/output_file.h"
#include "io/level/bake_warnings.h"
#include "io/level/mesh_advice.h"

namespace lastseen {

const PresetDraft* Loader::preset(std::string_view reference, const std::filesystem::path& folder,
                                  const SourceLocation& named_at, Diagnostics& diagnostics) {
  const std::pair key(std::string(reference), folder);
  if (const auto known = presets_.find(key); known != presets_.end()) return &known->second;
  std::optional<PresetDraft> draft = load_preset(reference, folder, named_at, diagnostics, files_read_);
  return draft ? &presets_.emplace(key, std::move(*draft)).first->second : nullptr;
}

const AssetFile& Loader::asset(const std::filesystem::path& path, const SourceLocation& named_at) {
  if (const auto known = assets_.find(path); known != assets_.end()) return known->second;
  note_read(path);
  return assets_.emplace(path, read_asset(path, named_at)).first->second;
}

std::shared_ptr<World> Loader::world(const std::shared_ptr<const Level>& level, const BodySettings& body,
                                     const SourceLocation& level_place, const Values& values) {
  try {
    auto notes = std::ranges::find(bake_notes_, level, &BakeNotes::level);
    if (notes == bake_notes_.end() && is_of_doubtful_scale(*level)) throw TooLarge("");
    std::shared_ptr<World> world = simulator_.world(level, body);
    if (notes == bake_notes_.end()) notes = bake_notes_.insert(notes, {level, level_place, values.frame()});
    warn_of_bake(*world, *notes, values.diagnostics());
    return world;
  } catch (const TooLarge& error) {
    values.error(level_place, size_advice(*level).value_or(error.what()));
    return nullptr;
  }
}

void Loader::warn_of_other_bodies(Diagnostics& diagnostics) {
  for (BakeNotes& notes : bake_notes_) {
    for (const std::shared_ptr<const NavMesh>& navmesh : navmeshes_.held(notes.level)) {
      if (notes.bodies.contains(navmesh->settings())) continue;
      World world(notes.level, navmesh);
      warn_of_bake(world, notes, diagnostics);
    }
  }
}

void Loader::warn_of_bake(World& world, BakeNotes& notes, Diagnostics& diagnostics) {
  if (!notes.bodies.insert(world.navmesh().settings()).second) return;
  world.doors().open_all();
  for (const auto& [subject, warning] : bake_warnings(world, notes.frame)) {
    if (notes.subjects.insert(subject).second) diagnostics.warn(notes.place, warning);
  }
  world.doors().reset();
}

bool Loader::has_read(const std::filesystem::path& path) const {
  if (std::error_code error; !std::filesystem::exists(path, error)) return false;
  const auto is_it = [&](const std::filesystem::path& input) { return same_file(path, input); };
  return std::ranges::any_of(files_read_, is_it) || std::ranges::any_of(levels_.files_read(), is_it);
}

}  // namespace lastseen
