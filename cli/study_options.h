#pragma once

#include "session.h"
#include "study/sweep/sweep.h"

// What `sweep`, `merge` and `tune` share.
namespace lastseen::cli {

/// `own`, between the options that both a sweep and a tuning have.
std::vector<Option> study_options(const std::vector<Option>& own);

/// Reads `--study` and then the command line, and loads the inputs. Ends the command if there are mistakes.
StudyPlan read_plan(Session& session, StudyKind kind);

void show_warnings(Session& session, std::span<const std::string> warnings);
/// The table, or with `--json` the folder's summary.json; then the warnings.
void show_answer(Session& session, const SweepAnswer& answer, const std::filesystem::path& folder);

}  // namespace lastseen::cli
