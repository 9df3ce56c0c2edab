#pragma once

#include "io/json/written.h"
#include "report/results/results.h"
#include "study/suite/workers.h"

namespace lastseen::report {

/// At most `count` replays for `page_html`, simulated again from the inputs that the results name. If those are gone or
/// have changed there are none from those results, and `warnings` says why.
std::vector<WrittenJson> make_replays(std::span<const Results> all, size_t count, Loader& loader, Simulator& simulator,
                                      Workers& workers, std::vector<std::string>& warnings);

}  // namespace lastseen::report
