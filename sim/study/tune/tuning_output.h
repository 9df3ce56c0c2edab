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

/// Tunes, and writes the request's `out` folder if it names one. Throws InputError.
TuningAnswer tune_into_folder(const StudyPlan& plan, const TuningStart& start, const OverwriteRule& overwrites,
                              Workers& workers, const StudyProgress& on_progress);

}  // namespace lastseen
