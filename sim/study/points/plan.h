#pragma once

#include "study/points/request.h"
#include "study/suite/run_plan.h"

namespace lastseen {

/// One preset, or one combination of enemies' presets, on every scenario.
struct PlannedPreset {
  std::string label;
  /// One for each scenario, before the varied keys.
  std::vector<RunSpec> runs;
  /// Each set of values that some enemy has.
  std::vector<Preset> distinct;
};

/// A study with its inputs loaded. Point `p` is the design's set `p / presets.size()` on preset `p % presets.size()`.
struct StudyPlan {
  StudyPlan() = default;
  /// The runs point into `suite`, so a plan can only be moved.
  StudyPlan(StudyPlan&&) = default;
  StudyPlan& operator=(StudyPlan&&) = default;
  ~StudyPlan() = default;

  StudyRequest request;
  std::vector<ScenarioFile> suite;
  std::vector<PlannedPreset> presets;
  Design design;

  size_t point_count() const { return design.size() * presets.size(); }
  std::uint64_t first_seed(const ScenarioFile& file) const { return request.seed_is_given ? request.seed : file.seed; }
  size_t runs_per_point() const { return suite.size() * static_cast<size_t>(request.seeds); }
  /// The enemies' presets for one scenario with `settings` on top of the chosen ones': what `play_run` takes.
  std::vector<Preset> presets_for(size_t preset, size_t scenario, std::span<const Setting> settings) const;
};

/// Loads the presets and any file of points. `suite` has the request's scenarios.
StudyPlan plan_study(StudyRequest request, std::vector<ScenarioFile> suite, Loader& loader, Diagnostics& diagnostics);

/// Makes `sets` the plan's design, and checks its size.
void list_points(StudyPlan& plan, std::vector<ParameterSet> sets, Diagnostics& diagnostics);

}  // namespace lastseen
