#include "study/points/shared_runs.h"

namespace lastseen {
namespace {

/// About 30 MiB.
constexpr size_t kMostSharedRuns = 20'000;
/// Each is tried in turn.
constexpr size_t kMostForAScenario = 32;

}  // namespace

SharedRuns::SharedRuns(const StudyPlan& plan)
    : scenarios_(plan.suite.size()),
      most_for_a_scenario_(std::min(
          kMostForAScenario, kMostSharedRuns / std::max<size_t>(1, plan.presets.size() * plan.runs_per_point()))),
      known_(most_for_a_scenario_ > 0 ? plan.presets.size() * scenarios_ : 0) {}

std::shared_ptr<const PlayedCell> SharedRuns::find(size_t preset, size_t scenario, std::span<const Setting> settings,
                                                   bool rows) {
  if (known_.empty()) return nullptr;
  const std::scoped_lock lock(mutex_);
  for (const Known& known : known_[preset * scenarios_ + scenario]) {
    const auto goes_the_same = [&](const Setting& played, const Setting& wanted) {
      return played.parameter == wanted.parameter &&
             (played.value == wanted.value || known.cell->equivalents.allows(*wanted.parameter, wanted.value));
    };
    if ((!rows || !known.cell->row_ends.empty()) && std::ranges::equal(known.settings, settings, goes_the_same))
      return known.cell;
  }
  return nullptr;
}

void SharedRuns::offer(size_t preset, size_t scenario, std::span<const Setting> settings,
                       std::shared_ptr<const PlayedCell> cell) {
  const auto has_equivalents = [&](const Setting& setting) { return cell->equivalents.concerns(*setting.parameter); };
  if (known_.empty() || std::ranges::none_of(settings, has_equivalents)) return;
  Known known{{settings.begin(), settings.end()}, std::move(cell)};
  const std::scoped_lock lock(mutex_);
  std::vector<Known>& latest = known_[preset * scenarios_ + scenario];
  if (latest.size() == most_for_a_scenario_) latest.pop_back();
  latest.insert(latest.begin(), std::move(known));
}

}  // namespace lastseen
