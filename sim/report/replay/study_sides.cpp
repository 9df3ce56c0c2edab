#include "report/replay/study_sides.h"

#include <fmt/format.h>

#include "report/document/sections.h"

namespace lastseen::report {
namespace {

/// One of the two sets of values that a study's replays compare.
struct Side {
  std::string label;
  std::string preset;
  std::vector<std::string> settings;
};

std::vector<Side> sides_of(const Results& results) {
  std::vector<Side> sides;
  if (results.kind == Results::Kind::Tune) {
    sides.push_back({"Before"});
    for (const TunedPreset& tuned : results.tuned) {
      Side& side = sides.emplace_back(Side{tuned.name});
      for (const TunedPreset::ChangeRow& change : tuned.changes)
        side.settings.push_back(change.key + '=' + change.to.text);
    }
  } else if (const auto extremes = extreme_points(results)) {
    const auto add = [&](const PointRow& point, std::string_view end) {
      sides.push_back({fmt::format("Point {} ({})", point.point, end), point.preset, settings_at(results, point)});
    };
    add(*extremes->first, "lowest");
    if (extremes->second != extremes->first) add(*extremes->second, "highest");
  }
  return sides;
}

}  // namespace

std::optional<StudySides> reopen_sides(const Results& results, size_t most_scenarios, Loader& loader,
                                       Diagnostics& diagnostics) {
  std::optional<StudyPlan> reopened = reopen_study(read_manifest(results.folder), loader, diagnostics);
  const std::vector<Side> sides = sides_of(results);
  if (!reopened || sides.empty()) return std::nullopt;
  StudySides made{std::make_unique<StudyPlan>(std::move(*reopened)), mapped(sides, &Side::label)};
  const StudyPlan& plan = *made.plan;
  for (size_t scenario = 0; scenario < std::min(plan.suite.size(), most_scenarios); ++scenario) {
    for (const Side& side : sides) {
      const auto named = std::ranges::find(plan.presets, side.preset, &PlannedPreset::label);
      const auto preset = static_cast<size_t>(named == plan.presets.end() ? 0 : named - plan.presets.begin());
      const std::vector<Setting> settings = read_overrides({}, side.settings, {}, loader, diagnostics).settings;
      RunSpec& spec = made.specs.emplace_back(plan.presets[preset].runs[scenario]);
      spec.presets = plan.presets_for(preset, scenario, settings);
      spec.label = side.label;
    }
  }
  return diagnostics.failed() ? std::nullopt : std::optional(std::move(made));
}

}  // namespace lastseen::report
