
#include <fmt/format.h>

#include "study/sweep/sweep.h"

namespace lastseen {
namespace {

/// What the folder's study.json is, if not this study's; empty if it is.
std::string other_study_words(const Manifest& manifest) {
  try {
    const Manifest stored = read_manifest(manifest.folder);
    std::string difference = manifest_difference(stored, manifest);
    if (is_of_older_release(stored, manifest))
      difference = "an older release ran it, which decided or measured otherwise";
    if (difference.empty() && stored.shard != manifest.shard)
      difference =
          stored.shard ? fmt::format("it is shard {}/{}", stored.shard->index, stored.shard->count) : "it is no shard";
    return difference.empty() ? "" : "this folder holds another study: " + difference;
  } catch (const InputError& error) {
    return fmt::format("this folder has a {} that cannot be used: {}", kManifestName, error.what());
  }
}

}  // namespace

StudyFolderState check_study_folder(const Manifest& manifest, const OverwriteRule& overwrites) {
  std::error_code missing;
  const bool has_study = std::filesystem::file_size(manifest.folder / kManifestName, missing) > 0 && !missing;
  const std::string other = has_study ? other_study_words(manifest) : "";
  StudyFolderState state{has_study && other.empty()};
  if (!other.empty()) overwrites.demand_force(manifest.folder, other);
  for (const std::string_view name : {kSummaryName, kSummaryTableName, kRunsName, kCheckpointName, kManifestName}) {
    const std::filesystem::path path = manifest.folder / name;
    overwrites.refuse_input(path);
    if (std::error_code error; state.holds_this_study || !std::filesystem::exists(path, error)) continue;
    overwrites.check(path, output::kStudyFile);
    state.to_remove.push_back(path);
  }
  return state;
}

}  // namespace lastseen
