#pragma once

#include "study/check/level_objects.h"
#include "study/check/requirements.h"
#include "study/suite/run_inputs.h"

namespace lastseen {

/// One rate over the runs of one preset that the baseline has too.
struct RateChange {
  std::string preset;
  const Rate* rate = nullptr;
  Estimate before;
  Estimate after;
  Estimate difference;

  bool is_news() const {
    const bool optional = rate->role == Rate::Role::OptIn || rate->role == Rate::Role::Goal;
    return before.value != after.value &&
           (rate->role == Rate::Role::Headline || (optional && before.value && after.value));
  }
};

/// With the name of its level, which is empty for one that is written in its scenario.
using ChangedObject = std::pair<std::string, ObjectChange>;

struct CheckReport {
  std::vector<CheckedScenario> scenarios;
  /// The ids in the baseline's folder that are not in the suite.
  std::vector<std::string> unused_baselines;
  /// Only a JSON result needs them.
  RunInputs inputs;
  std::vector<Requirement> requirements;
  /// Each once.
  std::vector<ChangedObject> changed_objects;
  /// Whether a level changed whose objects the baseline does not list.
  bool has_unlisted_level = false;

  /// Names what changed in the scenarios' levels since the baseline in `folder`.
  void compare_levels(const std::filesystem::path& folder);
  std::vector<ScenarioRun> runs() const { return runs_of(scenarios); }
  /// Of runs.
  int count(CheckStatus status) const;
  CheckVerdict verdict() const;
  /// "12 runs: 10 passed, 2 failed, 0 errors."
  std::string headline() const;
  /// What a pass does not cover, a sentence each.
  std::vector<std::string> notes() const;
  /// Those worth showing.
  std::vector<RateChange> rate_changes() const;
};

/// "ID [PRESET]"
std::string run_name(const CheckedScenario& scenario, const CheckedRun& run);
/// "search.radius_m 6 -> 4, the level keep.yaml"; empty if none changed.
std::string changed_inputs_text(const CheckedScenario& scenario, const CheckedRun& run);
/// "outcome: expected found, actual escaped (baseline)"
std::string difference_text(const Difference& difference);
/// A line for each mistake of an error, or for each failure.
std::vector<std::string> problem_lines(const CheckedScenario& scenario, const CheckedRun& run);
/// The lines about the first decision that differs.
std::vector<std::string> decision_lines(const CheckedRun& run);

std::string check_text(const CheckReport& report);
std::string check_junit(const CheckReport& report);
/// Under 60 kB, which a pull request's comment can hold.
std::string check_markdown(const CheckReport& report);
/// A result of `run` with more keys. The check must have been made `with_json`.
std::string check_json(const CheckReport& report);

}  // namespace lastseen
