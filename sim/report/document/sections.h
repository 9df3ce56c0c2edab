#pragma once

#include "report/document/document.h"
#include "report/results/results.h"
#include "study/suite/agreement.h"

// Each `add_` appends to a document's findings and sections.
namespace lastseen::report {

/// Results of `run` and `check` are compared as one set of presets; each study has sections of its own.
Document make_document(std::span<const Results> all);

/// The runs of all, under preset names that tell the results apart where one name is in several.
std::vector<RunRow> merged_runs(std::span<const Results> all);

void add_check(const Results& results, Document& document);
/// Nothing, unless a run has something `observed`.
void add_agreement(std::span<const RunRow> runs, Document& document);
void add_runs(std::span<const RunRow> runs, Document& document);
void add_sweep(const Results& results, Document& document);
void add_tuning(const Results& results, Document& document);

Agreement agreement_of(std::span<const RunRow> runs);

/// How often one enemy gives up within a second and without a step.
struct QuickGiveUps {
  std::string who;
  Estimate rate;
};
/// A finding for each enemy that does, and if one does it often, what changes it.
void add_quick_give_ups(std::span<const QuickGiveUps> enemies, Document& document);

/// On three lines.
std::string difference_words(const DecisionDifference& difference);

/// The highest in the study's first measure come first.
Table points_table(const Results& results);

/// The valid points at which the study's first measure is lowest and highest; unset if none has a value.
std::optional<std::pair<const PointRow*, const PointRow*>> extreme_points(const Results& results);
/// Each as "search.radius_m=4".
std::vector<std::string> settings_at(const Results& results, const PointRow& point);

inline Heading stop_reasons_heading() { return {"Stop reasons", "Runs, by why their last search stopped."}; }
inline Heading miss_causes_heading() {
  return {"Miss causes", "Runs in which the player escaped or went unnoticed, judged from the true path."};
}

/// What a value of the metric `outcome`, `fate`, `stop_reason` or `miss_cause` means.
std::string meaning_of(std::string_view name);

}  // namespace lastseen::report
