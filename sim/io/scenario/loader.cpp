#include "io/scenario/loader.h"

#include "io/files/output_file.h"

namespace lastseen {

const PresetDraft* Loader::preset(std::string_view reference, const std::filesystem::path& folder,
                                  const SourceLocation& named_at, Diagnostics& diagnostics) {
  const std::pair key(std::string(reference), folder);
  if (const auto known = presets_.find(key); known != presets_.end()) return &known->second;
  std::optional<PresetDraft> draft = load_preset(reference, folder, named_at, diagnostics, files_read_);
  return draft ? &presets_.emplace(key, std::move(*draft)).first->second : nullptr;
}

std::shared_ptr<World> Loader::world(const std::shared_ptr<const Level>& level, const BodySettings& body,
                                     const SourceLocation& level_place, Diagnostics& diagnostics) {
  try {
    return simulator_.world(level, body);
  } catch (const TooLarge& error) {
    diagnostics.error(level_place, error.what());
    return nullptr;
  }
}

bool Loader::has_read(const std::filesystem::path& path) const {
  if (std::error_code error; !std::filesystem::exists(path, error)) return false;
  const auto is_it = [&](const std::filesystem::path& input) { return same_file(path, input); };
  return std::ranges::any_of(files_read_, is_it) || std::ranges::any_of(levels_.files_read(), is_it);
}

}  // namespace lastseen
