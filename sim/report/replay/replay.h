#pragma once

#include "io/json/written.h"
#include "study/explain/explained_run.h"

namespace lastseen {

/// One scenario's runs, to play side by side, as JSON for `page_html`. `note` says why a report chose it.
WrittenJson written_replay(std::span<const ExplainedRun> runs, std::string_view note = {});

}  // namespace lastseen
