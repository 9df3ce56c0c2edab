#include "report/document/give_ups.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "io/text/text.h"
#include "study/sweep/findings.h"

namespace lastseen::report {
namespace {

std::string remedy_for(std::span<const double> stop_reasons) {
  const auto limit = commonest_limit_of(stop_reasons);
  if (limit && limit->first != StopReason::NoUsefulViewpoint)
    return fmt::format("most failed searches stop at {}, so raise {}", name_of(limit->first), limit->second);
  return "usually all the guesses are in view from where the enemy stands, or no useful viewpoint is within "
         "its limits. More guesses (search.max_predictions and search.radial_samples) or a smaller "
         "search.radius_m help with the first, and more search.max_travel_m and time with the second";
}

}  // namespace

void add_quick_give_ups(std::span<const QuickGiveUps> enemies, Document& document) {
  constexpr double kNoticeable = 0.1;
  std::map<std::string, std::vector<std::string>> by_remedy;
  for (const auto& [who, rate, stop_reasons] : enemies) {
    if (rate.value.value_or(0) == 0) continue;
    document.findings.push_back(
        fmt::format("{} gives up within a second and without a step in {} of its misses ({} of {}).", who,
                    figure_text(rate.value, axis_of("quick_give_up_rate")), std::round(*rate.value * rate.n),
                    figure_text(rate.n, {})));
    if (rate.value >= kNoticeable) by_remedy[remedy_for(stop_reasons)].push_back(who);
  }
  if (by_remedy.empty()) return;
  std::string text = "Players would call that broken.";
  for (const auto& [remedy, names] : by_remedy)
    text += fmt::format(" {}: {}.", enemies.size() > 1 ? "For " + listed(names) : "What changes it", remedy);
  document.findings.push_back(text +
                              " With search.strategy=last_known an enemy always sets off. To try a change, "
                              "sweep with --measure quick_give_up_rate.");
}

}  // namespace lastseen::report
