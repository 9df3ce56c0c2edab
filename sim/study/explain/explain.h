#pragma once

#include <functional>

#include "run/miss_cause.h"
#include "study/explain/traced_run.h"
#include "study/suite/workers.h"

// One run in words. Texts give positions in the scenario's frame, and number the guesses from 1.
namespace lastseen {

struct StoryLine {
  Tick tick = 0;
  Actor actor;
  /// The trace event that it tells of.
  std::string_view event;
  std::string text;
};

/// Why one player escaped, or was never noticed.
struct Miss {
  int player = 0;
  /// Who searched last, saw the player last, or came nearest to seeing the player.
  int enemy = 0;
  MissCause cause = MissCause::NeverPredicted;
  /// The search's end, the last sighting, or the nearest that the player came to being seen.
  Tick tick = 0;
  Vec3 player_at;
  std::optional<size_t> guess;
  /// What hid the player most often; empty unless the cause is `occluded`.
  std::string object;
  std::string text;
  /// For `OutOfTravel`, where it is known: the limit with which the search could reach the player's guess, and the
  /// time that it also lacked.
  std::optional<double> travel_needed_m;
  std::optional<double> extra_time_needed_s;
  /// If the search gave up within a second and without a step: that, and why.
  std::string quick_give_up;
  /// The id of a shut door that left the enemy no way to the player.
  std::string door;
};

struct UncheckedGuess {
  int enemy = 0;
  int player = 0;
  /// Into the encounter's searches, and into that search's predictions.
  size_t search = 0;
  size_t guess = 0;
  /// A miss cause's name, `no_view` or `search_ended`.
  std::string_view reason;
  std::string text;
  /// For `out_of_travel`, where it is known: the limit that would have let the search reach a view of it.
  std::optional<double> travel_needed_m;
};

/// A change to the chosen enemies' presets that turns the outcome, also at values and start times nearby.
struct Change {
  struct Step {
    const Parameter* parameter = nullptr;
    ParameterValue from;
    ParameterValue to;
  };
  /// One, or a limit with the other limit that would cap it.
  std::vector<Step> steps;
  Outcome outcome = Outcome::Found;
  /// Only of a run with goals, in which this is what it turned.
  std::optional<Fate> fate;
  /// The larger of to / from and from / to.
  double size = 0;
  /// As for `--enemies`.
  std::vector<std::string> enemies;

  /// As `--set key=value`.
  std::string options() const;
};

struct Suggestions {
  /// The smallest first.
  std::vector<Change> changes;
  /// Whether the work allowed only a few large steps of each key.
  bool coarse = false;
  /// The keys for which it did not suffice at all.
  std::vector<std::string> untried;
  /// Why the run was a close thing, as a clause; empty if it was none.
  std::string close_thing;
};

struct SuggestionOptions {
  size_t most = 5;
  /// In rays, or other work that takes as long. The default is a few seconds on one thread.
  double most_work = 2e7;
  std::function<void(size_t done, size_t total)> on_progress;
};

struct Explanation {
  /// The outcome in a sentence.
  std::string verdict;
  std::vector<StoryLine> story;
  std::vector<Miss> misses;
  std::vector<UncheckedGuess> unchecked;
  /// Unset if none were looked for.
  std::optional<Suggestions> suggestions;
};

std::vector<StoryLine> tell_story(const TracedRun& run);
std::vector<UncheckedGuess> explain_unchecked(const TracedRun& run);
std::vector<Miss> explain_misses(const TracedRun& run, std::span<const UncheckedGuess> unchecked);
/// For each parameter, the nearest value tried that turns the outcome. The work is bounded by a count, not by a clock,
/// so that the answer is the same on every machine.
Suggestions suggest_changes(const TracedRun& run, const SuggestionOptions& options, Workers& workers);

}  // namespace lastseen
