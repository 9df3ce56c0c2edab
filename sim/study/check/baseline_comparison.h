#pragma once

#include "study/check/baseline.h"

namespace lastseen {

/// Each includes the ones before it.
enum class FailOn { Outcome, Metrics, Digest };
inline constexpr std::array<std::string_view, 3> kFailOnNames{"outcome", "metrics", "digest"};

struct Tolerance {
  double amount = 0;
  /// As a share of the baseline's value.
  bool relative = false;
};

struct Strictness {
  FailOn fail_on = FailOn::Metrics;
  /// By metric. The others have a default for their unit.
  std::map<std::string_view, Tolerance> tolerances;
};

/// `[METRIC=]AMOUNT[%]`; without a metric, for all that are not counts.
void read_tolerance(const std::string& text, Strictness& strictness, Diagnostics& diagnostics);

struct Difference {
  /// A metric, `digest`, `baseline`, or `outcome of PLAYER`.
  std::string what;
  std::string expected;
  std::string actual;
  /// Of the expectation; unset for a difference from the baseline.
  std::optional<SourceLocation> place;
};

struct ChangedInput {
  /// A preset key, `preset`, `level`, `scenario`, `seed` or `behaviour_version`.
  std::string input;
  std::string before;
  std::string after;
  /// Empty if it concerns all.
  std::vector<std::string> enemies;
};

struct DecisionDifference {
  /// Counting from 1.
  size_t number = 0;
  /// Empty where that run made no more.
  std::string expected;
  std::string actual;
};

struct Comparison {
  std::vector<Difference> failures;
  /// Within a tolerance, or of a kind that `fail_on` lets pass.
  std::vector<Difference> tolerated;
  std::vector<ChangedInput> changed_inputs;
  bool decisions_differ = false;
  /// Unset also if the difference lies beyond what the baseline lists.
  std::optional<DecisionDifference> first_difference;
};

/// Only what both records hold is compared, so a metric that a release adds or drops is no difference.
Comparison compare(const RunRecord& before, const RunRecord& now, const Strictness& strictness);

}  // namespace lastseen
