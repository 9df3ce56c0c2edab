#pragma once

#include "study/tune/tuning.h"

namespace lastseen {

struct TuningAnswer {
  /// For people.
  std::string table;
  /// summary.json's text.
  std::string json;
  std::vector<std::string> warnings;
  bool reached = false;
};

/// summary.json. `points` are the evaluations.
std::string tuning_summary_text(const Manifest& manifest, const Tuning& tuning, std::span<const WrittenJson> points);

/// Tunes, and writes the request's `out` folder if it names one. Throws InputError.
TuningAnswer tune_into_folder(const StudyPlan& plan, const TuningStart& start, const OverwriteRule& overwrites,
                              Workers& workers, const StudyProgress& on_progress);

}  // namespace lastseen
