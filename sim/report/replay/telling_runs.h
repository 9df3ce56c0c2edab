#pragma once

#include "io/json/written.h"
#include "report/results/results.h"
#include "study/suite/workers.h"

namespace lastseen::report {

struct TellingScenario {
  std::string id;
  /// Why it was picked.
  std::string note;
};

/// Failed checks first. Then, in turn, one scenario for each way that the runs went, the commonest way first, and those
/// on which the presets disagree before the others.
std::vector<TellingScenario> pick_telling(std::span<const RunRow> runs, size_t count);

/// At most `count` replays for `page_html`, simulated again from the inputs that the results name. If those are gone or
/// have changed there are none from those results, and `warnings` says why.
std::vector<WrittenJson> make_replays(std::span<const Results> all, size_t count, Loader& loader, Simulator& simulator,
                                      Workers& workers, std::vector<std::string>& warnings);

}  // namespace lastseen::report
