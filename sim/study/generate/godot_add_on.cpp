#include "study/generate/godot_add_on.h"

#include "io/files/embedded_files.h"
#include "io/files/input_file.h"
#include "io/files/overwrite_rule.h"

namespace lastseen {

std::vector<StarterFile> godot_add_on_for(const std::filesystem::path& project) {
  const std::filesystem::path marker = project / "project.godot";
  if (std::error_code error; !std::filesystem::is_regular_file(marker, error))
    throw InputError(SourceLocation::of_file(project), "there is no project.godot here; give the folder that has it");
  constexpr size_t kMostProjectBytes = size_t{16} << 20U;
  const std::string settings = read_text(marker, SourceLocation::of_file(marker), kMostProjectBytes);
  if (settings.find("config_version=4") != std::string::npos)
    throw InputError(SourceLocation::of_file(marker), "this is a project of Godot 3, and the add-on is for Godot 4");
  constexpr std::string_view kSource = "scripts/godot/";
  std::vector<StarterFile> files;
  for (const auto& [path, text] : embedded_files()) {
    if (!path.starts_with(kSource)) continue;
    files.push_back(
        {path.substr(kSource.size()), path.ends_with(".gd") ? with_checksum(std::string(text)) : std::string(text)});
  }
  return files;
}

}  // namespace lastseen
