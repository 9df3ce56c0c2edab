// One scenario's file in a baseline.

#include "fuzzing.h"
#include "io/files/input_file.h"
#include "study/check/baseline_comparison.h"

namespace lastseen::fuzzing {

void fuzz(const std::string& bytes) {
  const std::string text = decode_text(bytes, {});
  Diagnostics diagnostics;
  const std::optional<Baseline> baseline = parse_baseline(text, {}, diagnostics);
  require(baseline.has_value() != diagnostics.failed(), "a baseline is either read or refused");
  if (!baseline) return;
  // `--accept` writes back the runs that it did not repeat.
  const std::string written = baseline_text(*baseline);
  const std::optional<Baseline> again = parse_baseline(written, {}, diagnostics);
  require(again && baseline_text(*again) == written, "a baseline's text reads back as itself");
  for (const RunRecord& run : *baseline) {
    require(compare(run, run, {FailOn::Digest}).failures.empty(), "a run agrees with itself");
    compare(baseline->front(), run, {});
  }
}

}  // namespace lastseen::fuzzing
