#pragma once

#include <map>
#include <vector>

namespace lastseen {

/// Each time at which a log has a row, and whether any player is detected then.
using Timeline = std::map<double, bool>;

struct Stretch {
  double from_s = 0;
  double until_s = 0;
  bool has_detection = false;
};

/// The timeline must not be empty.
Stretch whole_of(const Timeline& timeline);

/// A detection ends a stretch, as a run is compared on its first one only. The next starts once all is calm, and the
/// time until then is added to `passed_over_s`.
std::vector<Stretch> stretches_of(const Timeline& timeline, double longest_s, double& passed_over_s);

}  // namespace lastseen
