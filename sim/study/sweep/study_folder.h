#pragma once

#include "io/files/overwrite_rule.h"
#include "study/points/manifest.h"

namespace lastseen {

struct StudyFolderState {
  bool holds_this_study = false;
  /// Another study's files, which must go as this one's are written.
  std::vector<std::filesystem::path> to_remove;
};

/// A study may stand for days of work, so only the very same one counts as an earlier output. Lock the folder first.
/// Throws InputError.
StudyFolderState check_study_folder(const Manifest& manifest, const OverwriteRule& overwrites);

}  // namespace lastseen
