#pragma once

#include "study/stats/statistics.h"
#include "study/suite/run_figures.h"

namespace lastseen {

/// One row of the table from which every command takes its rates.
struct Rate {
  enum class Role {
    /// Always shown.
    Headline,
    /// A headline of something that most enemies are not set to do. Shown where it happens.
    OptIn,
    /// A headline of players with goals. Shown, and first, where it has cases.
    Goal,
    /// Shown where it has cases.
    Detail,
    /// Of something that players would call broken. Shown where it happens.
    Symptom
  };

  std::string_view name;
  /// In a sentence.
  std::string_view words;
  std::string_view help;
  Role role = Role::Headline;
  /// The run's hits, of its cases. A run from a release that did not count them has none.
  Tally (*of)(const RunFigures&) = nullptr;

  bool worth_showing(const Estimate& estimate) const {
    return role == Role::Headline || (role == Role::Detail || role == Role::Goal ? estimate.n > 0 : estimate.value > 0);
  }
  /// Whether a table of points shows it beside the measure that was asked for.
  bool stands_beside(bool a_rate_of_goals) const {
    return a_rate_of_goals ? role == Role::Goal || role == Role::OptIn : role == Role::Headline;
  }
};

/// Into `rates()`.
enum RateIndex : size_t {
  kFindRate,
  kDetectRate,
  kReacquireRate,
  kNoStepFindRate,
  kQuickGiveUpRate,
  kCatchRate,
  kGhostRate,
  kArriveRate,
  kStrandRate
};

std::span<const Rate> rates();
/// The indices of `rates()` in the order in which people are shown them: those about goals lead.
std::vector<size_t> rates_as_shown();
/// Null for an unknown name.
const Rate* find_rate_named(std::string_view name);

/// A warning if so many players were stranded that the time they had decides the rates.
std::optional<std::string> stranded_warning(std::span<const Estimate> by_rate);

/// The second rate minus the first, from each one's tallies on the same scenarios.
Estimate rate_difference(std::span<const Tally> first, std::span<const Tally> second);

}  // namespace lastseen
