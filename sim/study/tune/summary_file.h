#pragma once

#include "study/tune/tuning.h"

namespace lastseen {

/// A tuning's summary.json. `points` are its evaluations.
std::string tuning_summary_text(const Manifest& manifest, const Tuning& tuning, std::span<const WrittenJson> points);

}  // namespace lastseen
