#pragma once

#include "io/files/output_batch.h"
#include "io/files/overwrite_rule.h"
#include "study/check/report.h"

namespace lastseen {

/// Adds the new baselines to `outputs`, with the lists of their levels' objects. With `prune`, the report's unused
/// baselines go. Returns a line that says what was done. Throws InputError.
std::string accept_baselines(CheckReport& report, const std::filesystem::path& folder, bool prune,
                             const OverwriteRule& overwrites, OutputBatch& outputs);

}  // namespace lastseen
