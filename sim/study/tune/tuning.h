#pragma once

#include "study/sweep/sweep.h"
#include "study/tune/direction.h"
#include "study/tune/optimiser.h"
#include "study/tune/verdict.h"

namespace lastseen {

/// The preset that a tuning starts from.
struct TuningStart {
  /// A shipped name, or a path from the working folder.
  std::string reference;
  Preset preset;
};

/// That of `--preset`, or else the one that the scenarios' enemies have. Unset, with a message, if they have several.
std::optional<TuningStart> find_start(const StudyPlan& plan, Loader& loader, Diagnostics& diagnostics);

struct PresetChange {
  const Parameter* parameter = nullptr;
  ParameterValue from;
  ParameterValue to;
};

/// One tuned preset. A ladder has several.
struct Tier {
  std::string name;
  std::string file;
  std::vector<Target> targets;
  Optimum optimum;
  /// From the start without `--set`.
  std::vector<PresetChange> changes;
  /// In the written preset: those, and every other key that was varied or set. So one tier can be exported over
  /// another.
  std::vector<PresetChange> named;
  /// In each, `measured` has a figure for each target.
  PointResult training;
  std::optional<PointResult> held_out;
  /// One for each target.
  std::vector<TargetResult> results;
  /// What keeps it from a target that it missed.
  std::vector<std::string> binds;

  bool reached() const { return optimum.trial.miss == 0; }
};

struct Tuning {
  TuningStart start;
  /// Indices into the suite.
  std::vector<size_t> training;
  std::vector<size_t> held_out;
  /// Of every tier's targets, in their order.
  std::vector<Measure> measures;
  /// The start with `--set`, and its figures on the training scenarios.
  Preset preset_before;
  PointResult before;
  /// For a ladder, one for each axis.
  std::vector<Direction> directions;
  std::vector<Tier> tiers;
  std::vector<std::string> warnings;
};

struct TuningHooks {
  /// Gets the rows of runs.csv. Without it none are made.
  std::function<void(std::string_view)> on_rows;
  std::function<void(const PointResult&)> on_evaluation;
  StudyProgress on_progress;
};

/// The ladder's measure, if there is one, and then the targets'.
std::vector<Measure> measures_of(const StudyRequest& request);
/// "preset.yaml", or a name for each tier of a ladder.
std::vector<std::string> preset_file_names(const StudyRequest& request);

Tuning tune(const StudyPlan& plan, const TuningStart& start, Workers& workers, const TuningHooks& hooks);

}  // namespace lastseen
