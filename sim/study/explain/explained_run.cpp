#include "study/explain/explained_run.h"

#include <fmt/format.h>

#include "core/lists.h"
#include "io/text/table.h"
#include "io/text/text.h"
#include "run/miss_analysis.h"
#include "run/trouble.h"
#include "study/explain/words.h"
#include "study/suite/agreement.h"

namespace lastseen {
namespace {

constexpr size_t kMostStoryLines = 80;
constexpr size_t kMostSearchesListed = 8;

/// A sentence about the player who decides the run's outcome.
struct Verdict {
  int player = 0;
  std::string text;
};

Verdict verdict_on_miss(const TracedRun& run, std::span<const Miss> misses) {
  const Standing* last = last_to_escape(run.standings);
  const Miss* miss = &misses.front();
  for (const Miss& other : misses) {
    if (last != nullptr ? other.player == last->last_watcher->player : other.cause > miss->cause) miss = &other;
  }
  std::string why(cause_words(miss->cause));
  if (!miss->door.empty()) {
    why = fmt::format("the door {} was shut, which ended the search", in_quotes(miss->door));
  } else if (miss->travel_needed_m) {
    why += fmt::format(": it needed {:.1f} m, and may walk {} m", *miss->travel_needed_m,
                       format_number(run.preset(miss->enemy).search.max_travel_m));
    if (miss->extra_time_needed_s > 0.0)
      why += fmt::format(". That walk also needed {:.1f} s more", std::ceil(10 * *miss->extra_time_needed_s) / 10);
  }
  return {miss->player,
          fmt::format("{} {}, because {}.{}", last != nullptr ? run.enemy_id(miss->enemy) + " lost" : "Nobody noticed",
                      run.player_id(miss->player), why,
                      miss->quick_give_up.empty() ? "" : " It gave up within a second, without a step.")};
}

std::string find_words(const TracedRun& run, const Standing& standing) {
  const Encounter& searcher = *standing.last_searcher;
  const SearchRecord& search = searcher.searches.back();
  const std::string& player = run.player_id(searcher.player);
  const std::string& enemy = run.enemy_id(searcher.enemy);
  const bool by_sight = search.origin.cause == SearchCause::Sight;
  if (search.stop_reason == StopReason::Reacquired && searcher.in_sight_at_end) {
    return fmt::format("{} found {}{} at {:.2f} s, after {} of {:.2f} s{}.", enemy, player, by_sight ? " again" : "",
                       run.seconds(search.end), by_sight ? "a search" : "an investigation",
                       run.seconds(search.end - search.start), standing.anyone_walked ? "" : " and without a step");
  }
  const Encounter& watcher = *std::ranges::find_if(run.result.encounters, [&](const Encounter& each) {
    return each.player == searcher.player && each.in_sight_at_end;
  });
  return fmt::format("{} is in the sight of {} at the end. The last search for them, by {}, stopped at {:.2f} s ({}).",
                     player, run.enemy_id(watcher.enemy), enemy, run.seconds(search.end), name_of(search.stop_reason));
}

Verdict verdict_on_catches(const TracedRun& run) {
  const CaughtPlayer& first = run.result.catches.front();
  const size_t others = run.result.catches.size() - 1;
  return {first.player,
          fmt::format("{} caught {} at {:.2f} s, {:.2f} s after detecting them.{}", run.enemy_id(first.enemy),
                      run.player_id(first.player), run.seconds(first.tick),
                      run.seconds(first.tick - run.encounter(first.enemy, first.player)->detection.value()),
                      others == 0 ? "" : fmt::format(" {} caught too.", counted(others, "more was", "more were")))};
}

/// Of the first player who has the run's outcome.
Verdict verdict_on_encounter(const TracedRun& run) {
  const Outcome outcome = run.result.outcome();
  const auto standing = std::ranges::find(run.standings, outcome, &Standing::outcome);
  const auto index = static_cast<int>(standing - run.standings.begin());
  const std::string& player = run.player_id(index);
  if (outcome == Outcome::Found) return {index, find_words(run, *standing)};
  if (outcome == Outcome::Held) {
    const Encounter& first = *std::ranges::min_element(run.result.encounters, {}, [&](const Encounter& each) {
      return each.player == index && each.in_sight_at_end ? *each.detection : kNever;
    });
    return {index, fmt::format("{} detected {} at {:.2f} s, and never searched for them.", run.enemy_id(first.enemy),
                               player, run.seconds(*first.detection))};
  }
  const Encounter& searcher = *standing->last_searcher;
  const bool run_ended = searcher.searches.back().stop_reason == StopReason::RunEnded;
  return {index, fmt::format("{} was still searching for {} when {}.", run.enemy_id(searcher.enemy), player,
                             run_ended ? "the run ended" : "one of them left, or it was made to forget")};
}

std::string glimpse_words(const TracedRun& run, int player) {
  std::vector<std::string> ids;
  for (const Encounter& encounter : run.result.encounters) {
    if (encounter.player == player && encounter.first_sight) ids.push_back(run.enemy_id(encounter.enemy));
  }
  return ids.empty() ? "and was never seen" : fmt::format("glimpsed by {} but never detected", listed(ids));
}

std::string detection_words(const TracedRun& run, int player) {
  const std::vector<Trouble> troubles = troubles_of(run.scenario(), run.result);
  const auto first = std::ranges::find(troubles, player, &Trouble::player);
  if (first == troubles.end()) return "Nobody detected them.";
  return fmt::format("{} detected them first, at {:.2f} s, at {}.", first->by, run.seconds(first->tick),
                     place_words(run, first->at));
}

/// Of a player with goals, as its own time is then not the run's.
std::string late_start_words(const TracedRun& run) {
  const std::vector<PlayerSetup>& players = run.scenario().players;
  if (players.size() != 1 || players.front().goals.empty() || players.front().start_s == 0) return "";
  return fmt::format(" {} had set off at {:.2f} s.", players.front().id, run.seconds(run.result.starts.front()));
}

/// How the first player with goals and the run's fate fared; empty if it was caught, or no player has goals.
std::string heist_verdict(const TracedRun& run) {
  const std::vector<std::optional<Fate>>& fates = run.result.fates;
  const auto worst = std::ranges::find(fates, run.result.fate());
  if (worst == fates.end() || !*worst || *worst == Fate::Caught) return "";
  const auto player = static_cast<int>(worst - fates.begin());
  const PlayerSetup& setup = run.scenario().players[static_cast<size_t>(player)];
  const std::string_view goal = setup.goals.all.size() == 1 ? "the goal" : "the last goal";
  if (const Arrival* arrival = run.result.arrival_of(player)) {
    const std::string reached = fmt::format("{} reached {} at {:.2f} s", setup.id, goal, run.seconds(arrival->tick));
    return *worst == Fate::Ghosted ? fmt::format("{}, {}.", reached, glimpse_words(run, player))
                                   : fmt::format("{}. {}", reached, detection_words(run, player));
  }
  const auto reached = std::ranges::count_if(run.result.events, [&](const TraceEvent& event) {
    return event.is<event::ReachedGoal>() && event.actor == player_actor(player);
  });
  const bool was_stopped = !setup.stopped_by.empty() && setup.path->waypoints.back().t <= run.seconds(run.last_tick());
  return fmt::format(
      "{} was stranded at {} when the run ended, with {} of {} reached.{} {}", setup.id,
      place_words(run, run.player_at(player, run.last_tick()).at), reached, counted(setup.goals.all.size(), "goal"),
      was_stopped ? fmt::format(" Their path runs into {}.", setup.stopped_by) : "", detection_words(run, player));
}

std::string others_who(const TracedRun& run, int told, Outcome outcome, std::string_view deed) {
  constexpr size_t kMostNamed = 3;
  std::vector<std::string> names;
  for (int player = 0; player < std::ssize(run.result.player_outcomes); ++player) {
    if (player != told && run.result.player_outcomes[static_cast<size_t>(player)] == outcome)
      names.push_back(run.player_id(player));
  }
  if (names.empty()) return "";
  return fmt::format(" {} {}.", names.size() > kMostNamed ? fmt::format("{} others", names.size()) : listed(names),
                     deed);
}

std::string verdict_of(const TracedRun& run, std::span<const Miss> misses) {
  if (run.scenario().players.empty()) return "There is no player to notice.";
  if (std::string heist = heist_verdict(run); !heist.empty()) return heist;
  const bool missed = run.result.outcome() == Outcome::Escaped || run.result.outcome() == Outcome::Unnoticed;
  const auto [player, text] = !run.result.catches.empty() ? verdict_on_catches(run)
                              : missed                    ? verdict_on_miss(run, misses)
                                                          : verdict_on_encounter(run);
  return text + others_who(run, player, Outcome::Escaped, "escaped") +
         others_who(run, player, Outcome::Unnoticed, "went unnoticed");
}

/// The game's moments go into the story, and its disagreements into the verdict.
void add_observed(const TracedRun& run, Explanation& explanation) {
  std::vector<std::string> differences;
  for (const GameComparison& each : run.result.comparisons) {
    if (!each.agrees) differences.push_back(comparison_words(each));
    const auto* seconds = std::get_if<double>(&each.game);
    const std::string_view moment = moment_words(*each.metric);
    if (seconds == nullptr || moment.empty() || *seconds > run.seconds(run.result.last_tick)) continue;
    const Tick tick = run.result.clock.ticks(*seconds);
    explanation.story.insert(
        std::ranges::upper_bound(explanation.story, tick, {}, &StoryLine::tick),
        {tick, kLevelActor, "observed", fmt::format("In the game, the player was {} now.", moment)});
  }
  if (!differences.empty()) explanation.verdict += fmt::format(" The game differs: {}.", join(differences, "; "));
}

std::string story_text(const TracedRun& run, std::span<const StoryLine> story) {
  if (story.empty()) return "";
  std::string text = "\nWhat happened\n";
  for (const StoryLine& line : at_most(kMostStoryLines, story))
    text += fmt::format("{:8.2f} s  {}\n", run.seconds(line.tick), printable(line.text));
  if (story.size() > kMostStoryLines) {
    text += fmt::format("  And {} more; --json and --out have them all.\n", story.size() - kMostStoryLines);
  }
  return text;
}

/// Of each encounter's last search; guesses that share a reason share a line.
std::string unchecked_text(const TracedRun& run, std::span<const UncheckedGuess> unchecked) {
  std::string text;
  size_t searches = 0;
  for (const Encounter& encounter : run.result.encounters) {
    std::vector<std::pair<std::string, std::vector<std::string>>> reasons;
    for (const UncheckedGuess& each : unchecked) {
      if (each.enemy != encounter.enemy || each.player != encounter.player) continue;
      if (each.search + 1 != encounter.searches.size()) continue;
      auto reason = std::ranges::find(reasons, each.text, [](const auto& row) { return row.first; });
      if (reason == reasons.end()) reason = reasons.insert(reason, {each.text, {}});
      const Prediction& guess = encounter.searches.back().predictions[each.guess];
      reason->second.push_back(fmt::format("{} ({})", each.guess + 1, name_of(guess.source)));
    }
    if (reasons.empty()) continue;
    if (++searches > kMostSearchesListed) return text + "\nFor the other searches' guesses, use --json or --out.\n";
    text += fmt::format("\nUnchecked guesses in the last search by {} for {}\n",
                        printable(run.enemy_id(encounter.enemy)), printable(run.player_id(encounter.player)));
    for (const auto& [reason, guesses] : reasons) text += fmt::format("  {}: {}.\n", listed(guesses), reason);
  }
  return text;
}

/// What the bound on the work left out; empty if nothing.
std::string bounds_words(const Suggestions& suggestions) {
  constexpr size_t kMostNamed = 6;
  if (!suggestions.coarse && suggestions.untried.empty()) return "";
  std::vector<std::string> named = suggestions.untried;
  if (named.size() > kMostNamed + 1) {
    named.resize(kMostNamed);
    named.push_back(fmt::format("{} more, which --json lists", suggestions.untried.size() - kMostNamed));
  }
  return fmt::format("This scenario is slow to run{}.{} explain --thorough tries them all in full.",
                     suggestions.coarse ? ", so keys were tried only in large steps, up to fourfold" : "",
                     named.empty() ? "" : fmt::format(" Left untried: {}.", listed(named)));
}

std::string changes_text(const Suggestions& suggestions) {
  const std::vector<Change>& changes = suggestions.changes;
  const std::string note = changes_note(suggestions);
  if (changes.empty() && note.empty()) return "\nNo change to one parameter, up to tenfold, flips the outcome.\n";
  if (changes.empty()) return fmt::format("\nNo change that was tried reliably flips the outcome. {}\n", note);
  TextTable table({"change", "from", "outcome"});
  for (const Change& change : changes) {
    const auto from = mapped(change.steps, [](const Change::Step& step) { return format_value(step.from); });
    table.add(
        {change.options(), listed(from), std::string(change.fate ? name_of(*change.fate) : name_of(change.outcome))});
  }
  std::string text =
      "\nThe smallest changes that flip the outcome, each confirmed by runs with nearby values and start times\n";
  const std::string rows = table.text();
  for (const std::string_view row : split(rows, '\n')) {
    if (!row.empty()) text += fmt::format("  {}\n", row);
  }
  return note.empty() ? text : text + note + '\n';
}

}  // namespace

std::vector<ExplainedRun> explain_runs(std::span<const RunSpec> runs, const ExplainOptions& options,
                                       Simulator& simulator, Workers& workers) {
  std::vector<ExplainedRun> all;
  for (const RunSpec& spec : runs) {
    const auto run = std::make_shared<const TracedRun>(simulator, spec, options.seed.value_or(spec.file->seed));
    ExplainedRun explained{run, {"", tell_story(*run), {}, explain_unchecked(*run)}};
    Explanation& explanation = explained.explanation;
    explanation.misses = explain_misses(*run, explanation.unchecked);
    explanation.verdict = verdict_of(*run, explanation.misses) + late_start_words(*run);
    add_observed(*run, explanation);
    if (options.suggestions.most > 0) explanation.suggestions = suggest_changes(*run, options.suggestions, workers);
    if (options.hide_map) {
      explained.hide_map = make_hide_map(spec, run->seed, run->result, hide_map_reach_m(runs), simulator, workers);
    }
    all.push_back(std::move(explained));
  }
  return all;
}

std::string changes_note(const Suggestions& suggestions) {
  std::string bounds = bounds_words(suggestions);
  if (suggestions.close_thing.empty()) return bounds;
  return fmt::format("This run was a close thing: {}.{}{}", suggestions.close_thing, bounds.empty() ? "" : " ", bounds);
}

std::string explained_text(const ExplainedRun& explained) {
  const TracedRun& run = *explained.run;
  const Explanation& explanation = explained.explanation;
  std::string text = printable(fmt::format("{} with {}: {}", run.spec.file->id, run.spec.label, explanation.verdict));
  text += '\n' + story_text(run, explanation.story) + unchecked_text(run, explanation.unchecked);
  if (!explanation.misses.empty())
    text += "\nWhy it missed (judged from the player's true path, which no enemy knew)\n";
  for (const Miss& miss : explanation.misses) {
    text += fmt::format("  {}: {}\n", name_of(miss.cause), printable(miss.text));
    if (!miss.quick_give_up.empty()) text += fmt::format("  {}\n", printable(miss.quick_give_up));
  }
  if (explanation.suggestions) text += changes_text(*explanation.suggestions);
  if (const std::optional<HideMap>& map = explained.hide_map) {
    text +=
        fmt::format("\nHide map: {} of {} are safe for a player who runs there from {} at {:.2f} s and waits.\n",
                    map->safe_count(), counted(map->spots.size(), "spot"), place_words(run, map->start), map->start_s);
  }
  return text;
}

}  // namespace lastseen
