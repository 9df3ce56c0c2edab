#pragma once

#include "io/json/json.h"
#include "study/points/manifest.h"

namespace lastseen {

/// An object with each key, and each item of a list of objects, on a line of its own.
std::string document_text(const Json& json);
/// The same without its closing brace, for more keys to follow.
std::string open_document_text(const Json& json);
Json targets_json(std::span<const Target> targets);
/// What the summary.json of a sweep and of a tuning both start with.
Json summary_head_json(const Manifest& manifest);

}  // namespace lastseen
