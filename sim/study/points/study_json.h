#pragma once

#include "io/json/json.h"
#include "study/points/manifest.h"

namespace lastseen {

/// Calls `change` on each path that a study.json holds.
void for_each_path(Json& study, const std::function<void(Json&)>& change);
/// Without its paths and its shard, which do not make it another study.
Json without_paths(Json study);
/// Gives the manifest its document, and that one's fingerprint.
void set_document(Manifest& manifest, Json study);

/// Each item of a list of objects has a line of its own.
JsonMembers study_members(const Json& object);
/// Each member has a line of its own.
std::string study_file_text(const JsonMembers& members);

Json target_json(const Target& target);
/// What the summary.json of a sweep and of a tuning both start with.
Json summary_head_json(const Manifest& manifest);

}  // namespace lastseen
