#pragma once

#include "run/trouble.h"
#include "study/check/report.h"
#include "study/suite/run_inputs.h"
#include "study/tune/verdict.h"

// What `run`, `check`, `sweep` and `tune` wrote, read back as plain data.
namespace lastseen {

struct RunRow {
  std::string scenario;
  std::string preset;
  std::uint64_t seed = 0;
  std::string digest;
  RunFigures figures;

  // A check's.
  bool failed = false;
  std::vector<std::string> failures;
  std::vector<std::string> tolerated;
  std::vector<std::string> changed_inputs;
  std::optional<DecisionDifference> first_difference;
  std::string rerun;

  /// In the scenario's frame, and without their players and times.
  std::vector<Trouble> troubles;

  const MetricValue& metric(std::string_view name) const { return figures.value_of(*find_metric(name)); }
  bool has_goals() const { return rates()[kGhostRate].of(figures).n > 0; }
};

/// A parameter's value, as in a preset file.
struct KeyValue {
  std::string text;
  std::optional<double> number;
};

struct PointRow {
  double point = 0;
  std::string preset;
  /// One for each of `Results::keys`; its text is empty where the point leaves the key alone.
  std::vector<KeyValue> values;
  bool valid = true;
  double runs = 0;
  /// One for each of `Results::measures`.
  std::vector<Estimate> measured;
  std::array<double, kStopReasonNames.size()> stop_reasons{};
  std::array<double, kMissCauseNames.size()> miss_causes{};
};

struct KeyImportance {
  std::string preset;
  std::string key;
  Estimate total;
};

struct TunedPreset {
  struct ChangeRow {
    std::string key;
    KeyValue from;
    KeyValue to;
  };

  std::string name;
  std::string file;
  std::vector<TargetResult> targets;
  /// One for each target, on the training scenarios.
  std::vector<Estimate> before;
  std::vector<ChangeRow> changes;
  /// What kept it from a target.
  std::vector<std::string> binds;
  /// On the training scenarios.
  Estimate quick_give_ups;
};

struct CheckError {
  std::string scenario;
  std::vector<std::string> messages;
  std::string rerun;
};

struct RequirementRow {
  std::string text;
  bool met = false;
};

/// One `--vary`.
struct AxisRow {
  /// Into `Results::keys`.
  std::vector<size_t> keys;
  /// As against a list of values.
  bool sampled = false;
};

struct Results {
  enum class Kind { Run, Check, Sweep, Tune };

  Kind kind = Kind::Run;
  /// As the user would call them: the file's stem, or the folder's name.
  std::string name;
  std::filesystem::path folder;
  int behaviour_version = 0;

  std::vector<RunRow> runs;
  std::optional<RunInputs> inputs;
  /// A check's scenarios that could not run.
  std::vector<CheckError> errors;
  std::vector<RequirementRow> requirements;
  std::vector<std::string> notes;
  std::vector<RateChange> rate_changes;
  std::vector<ChangedObject> changed_objects;

  // A study's.
  double scenario_count = 0;
  std::vector<std::string> keys;
  /// Empty if the points were listed.
  std::vector<AxisRow> axes;
  /// The one that the study was asked for is first.
  std::vector<std::string> measures;
  std::vector<PointRow> points;
  std::vector<KeyImportance> importance;
  std::vector<std::string> warnings;
  std::vector<TunedPreset> tuned;
  double held_out_count = 0;
  /// A tuning's `--set`.
  std::map<std::string, KeyValue> settings;
  /// A ladder's, in words.
  std::vector<std::string> directions;

  bool is_study() const { return kind == Kind::Sweep || kind == Kind::Tune; }
};

/// A result of `run` or `check`, or a study's summary.json. Throws InputError at `place` for any other text.
Results parse_results(std::string_view text, const SourceLocation& place);
/// Such a file, or a study's folder. Throws InputError.
Results read_results(const std::filesystem::path& path, Loader& loader);

}  // namespace lastseen
