#pragma once

#include "study/explain/explain.h"
#include "study/explain/hide_map.h"

namespace lastseen {

struct ExplainOptions {
  /// Unset for the scenario's own.
  std::optional<std::uint64_t> seed;
  SuggestionOptions suggestions;
  bool hide_map = false;
};

/// All that `explain` has to say of one run.
struct ExplainedRun {
  std::shared_ptr<const TracedRun> run;
  Explanation explanation;
  std::optional<HideMap> hide_map;
};

/// `runs` are of one scenario. The result uses `simulator`, which must be none of the workers'.
std::vector<ExplainedRun> explain_runs(std::span<const RunSpec> runs, const ExplainOptions& options,
                                       Simulator& simulator, Workers& workers);

/// That the run was a close thing, and what the bound on the work left out; empty if neither.
std::string changes_note(const Suggestions& suggestions);

/// For a terminal.
std::string explained_text(const ExplainedRun& explained);
/// The document that `explain --json` prints.
std::string explained_json_text(std::span<const ExplainedRun> runs);

}  // namespace lastseen
