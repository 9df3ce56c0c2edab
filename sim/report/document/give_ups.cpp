#include <algorithm>
#include <cmath>

#include "report/document/sections.h"

namespace lastseen::report {

void add_quick_give_ups(std::span<const QuickGiveUps> enemies, Document& document) {
  for (const auto& [who, rate] : enemies) {
    if (rate.value.value_or(0) == 0) continue;
    document.add_finding("{} gives up within a second and without a step in {} of its misses ({} of {}).", who,
                         figure_text(rate.value, axis_of("quick_give_up_rate")), std::round(*rate.value * rate.n),
                         figure_text(rate.n, {}));
  }
  static constexpr double kNoticeable = 0.1;
  if (std::ranges::none_of(enemies, [](const QuickGiveUps& each) { return each.rate.value >= kNoticeable; })) return;
  // The stop reason is no guide: an enemy that cannot afford the walk looks from where it is, and stops at
  // InspectionLimit.
  document.findings.emplace_back(
      "Players would call that broken. If the walk is too long for the enemy, raise search.max_travel_m, "
      "search.max_time_s and perception.retention_s together. If it sees all its guesses from where it stands, try a "
      "smaller search.radius_m, or more guesses (search.max_predictions and search.radial_samples). With "
      "search.strategy=belief those keys play no part: it sets off, and sweeps wherever the player could be. For one "
      "run, explain gives the cause; to try a change, sweep with --measure quick_give_up_rate.");
}

}  // namespace lastseen::report
