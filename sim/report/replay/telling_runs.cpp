#include "report/replay/telling_runs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/text/hash.h"
#include "report/document/sections.h"
#include "report/replay/replay.h"
#include "report/replay/study_sides.h"
#include "study/explain/words.h"
#include "study/suite/agreement.h"
#include "study/suite/play_run.h"
#include "study/suite/summary_text.h"

namespace lastseen::report {
namespace {

constexpr size_t kMostSideBySide = 4;
/// Of a study, whose summary does not say how each went.
constexpr size_t kMostScenariosTried = 1000;

struct TellingScenario {
  std::string id;
  /// Why it was picked.
  std::string note;
};

std::string word_of(const RunRow& run, std::string_view metric) { return format_metric(run.metric(metric)); }

/// A heist is told by its fate.
std::string ending_of(const RunRow& run) { return word_of(run, run.has_goals() ? "fate" : "outcome"); }

/// Scenarios that went the same way.
struct Way {
  bool failed = false;
  bool disagreed = false;
  bool missed = false;
  std::vector<TellingScenario> scenarios;
};

std::string note_of(std::span<const RunRow* const> runs, bool disagreed, const RunRow* miss) {
  if (disagreed) {
    const auto told = [](const RunRow* run) { return fmt::format("{} with {}", ending_of(*run), run->preset); };
    return join(mapped(at_most(kMostSideBySide, runs), told), ", ");
  }
  if (runs.front()->has_goals()) return meaning_of(word_of(*runs.front(), "fate"));
  return meaning_of(miss != nullptr ? word_of(*miss, "miss_cause") : word_of(*runs.front(), "outcome"));
}

std::vector<TellingScenario> worst_disagreements(std::span<const RunRow> runs, size_t count) {
  std::vector<TellingScenario> worst;
  for (const auto& [scenario, preset, comparison] : agreement_of(runs).misses()) {
    if (worst.size() < count && !contains(worst, scenario, &TellingScenario::id))
      worst.push_back({scenario, fmt::format("{} with {}", comparison_words(comparison), preset)});
  }
  return worst;
}

/// Failed checks first. Then, in turn, one scenario for each way that the runs went, the commonest way first, and those
/// on which the presets disagree before the others.
std::vector<TellingScenario> pick_telling(std::span<const RunRow> runs, size_t count) {
  std::map<std::string_view, std::vector<const RunRow*>> by_scenario;
  for (const RunRow& run : runs) by_scenario[run.scenario].push_back(&run);
  count = std::min(count, by_scenario.size());
  std::vector<TellingScenario> picked;
  if (std::ranges::none_of(runs, &RunRow::failed)) picked = worst_disagreements(runs, count);
  for (const TellingScenario& each : picked) by_scenario.erase(each.id);
  std::map<std::string, Way> by_way;
  for (const auto& [id, rows] : by_scenario) {
    std::string key;
    Way way;
    const RunRow* miss = nullptr;
    for (const RunRow* run : rows) {
      way.failed = way.failed || run->failed;
      way.disagreed = way.disagreed || ending_of(*run) != ending_of(*rows.front());
      if (word_of(*run, "miss_cause") != "-") miss = run;
      key += ending_of(*run) + ' ';
    }
    way.missed = miss != nullptr;
    if (way.missed) key += word_of(*miss, "miss_cause");
    const std::string note = (way.failed ? "failed its check; " : "") + note_of(rows, way.disagreed, miss);
    by_way.try_emplace(way.failed ? "failed " + std::string(id) : key, way)
        .first->second.scenarios.push_back({std::string(id), note});
  }
  auto ways = mapped(by_way, [](const auto& entry) { return &entry.second; });
  std::ranges::stable_sort(ways, std::greater(), [](const Way* way) {
    return std::tuple(way->failed, way->disagreed, way->missed, way->scenarios.size());
  });
  for (size_t turn = 0; picked.size() < count; ++turn) {
    for (const Way* way : ways) {
      if (turn < way->scenarios.size() && picked.size() < count) picked.push_back(way->scenarios[turn]);
    }
  }
  return picked;
}

/// A page is passed on, so it should not give away where the files are on this machine.
std::string problem_words(const Diagnostic& problem) {
  if (!problem.place.source) return problem.message;
  return fmt::format("{}: {}", std::filesystem::path(*problem.place.source).filename().generic_string(),
                     problem.message);
}

/// The replay's note, with the names of the runs after those that it shows.
std::string with_left_out(const std::string& note, std::span<const std::string> names, size_t shown) {
  if (names.size() <= shown) return note;
  const std::span<const std::string> rest = names.subspan(shown);
  constexpr size_t kMostNamed = 6;
  return fmt::format("{}; left out, as only {} runs of one level fit side by side: {}", note, kMostSideBySide,
                     rest.size() > kMostNamed ? fmt::format("{} more", rest.size()) : listed(rest));
}

constexpr std::string_view kOtherRelease =
    "; played by this release, whose enemies may decide otherwise than in the figures";

/// Each line starts with its time.
void mark_first_difference(const DecisionDifference& difference, ExplainedRun& explained) {
  const TracedRun& run = *explained.run;
  double seconds = run.seconds(run.last_tick());
  for (const std::string_view line : {std::string_view(difference.expected), std::string_view(difference.actual)})
    seconds = std::clamp(parse_number(line.substr(0, line.find(' '))).value_or(seconds), 0.0, seconds);
  std::string words = difference_words(difference);
  std::ranges::replace(words, '\n', ' ');
  const Tick tick = run.result.clock.ticks(seconds);
  std::vector<StoryLine>& story = explained.explanation.story;
  story.insert(std::ranges::upper_bound(story, tick, {}, &StoryLine::tick),
               {tick, kLevelActor, "first_difference", words});
}

struct Replayer {
  Loader& loader;
  Simulator& simulator;
  Workers& workers;
  Diagnostics diagnostics;
  std::vector<WrittenJson> replays;

  /// Those of `runs` that fit side by side.
  std::vector<ExplainedRun> explain(std::span<const RunSpec> runs, std::uint64_t seed) {
    // To try hundreds of changes on a player who plans its way would take minutes.
    const bool plans =
        !runs.empty() && std::ranges::any_of(runs.front().file->scenario.players, [](const PlayerSetup& player) {
          return player.style && player.style != Style::Rush;
        });
    return explain_runs(at_most(kMostSideBySide, runs), {.seed = seed, .suggestions = {.most = plans ? 0U : 3U}},
                        simulator, workers);
  }

  void from_runs(std::span<const Results> all, size_t count) {
    const std::vector<RunRow> merged = merged_runs(all);
    for (const TellingScenario& telling : pick_telling(merged, count)) {
      std::vector<ReopenedScenario> reopened;
      std::vector<ExplainedRun> explained;
      std::string note = telling.note;
      auto named = merged.begin();
      for (const Results& results : all) {
        const std::span<const RunRow> names(named, results.runs.size());
        named += std::ssize(results.runs);
        if (!contains(names, telling.id, &RunRow::scenario)) continue;
        std::optional<ReopenedScenario> scenario = reopen(results, telling.id);
        if (!scenario) return;
        // Runs on different levels cannot share a plan.
        if (!reopened.empty() && reopened.front().file->scenario.level != scenario->file->scenario.level) continue;
        replay_recorded(results, names, reopened.emplace_back(std::move(*scenario)), explained, note);
      }
      auto names = mapped(explained, [](const ExplainedRun& each) { return each.run->spec.label; });
      for (const RunRow& run : merged) {
        if (run.scenario == telling.id && !contains(names, run.preset)) names.push_back(run.preset);
      }
      if (!explained.empty())
        replays.push_back(written_replay(explained, with_left_out(note, names, explained.size())));
    }
  }

  std::optional<ReopenedScenario> reopen(const Results& results, const std::string& id) {
    if (results.inputs) {
      const auto entry = std::ranges::find(results.inputs->scenarios, id, &RunInputs::ScenarioEntry::id);
      if (entry != results.inputs->scenarios.end())
        return reopen_scenario(*results.inputs, *entry, results.folder, loader, diagnostics);
    }
    diagnostics.error(SourceLocation(results.name), "the result does not say where its inputs are");
    return std::nullopt;
  }

  /// `names` are the results' runs as the report calls them.
  void replay_recorded(const Results& results, std::span<const RunRow> names, const ReopenedScenario& scenario,
                       std::vector<ExplainedRun>& explained, std::string& note) {
    for (size_t index = 0; index < results.runs.size() && explained.size() < kMostSideBySide; ++index) {
      const RunRow& recorded = results.runs[index];
      const auto planned = std::ranges::find(scenario.runs, recorded.preset, &RunSpec::label);
      if (recorded.scenario != scenario.file->id || planned == scenario.runs.end()) continue;
      RunSpec spec = *planned;
      spec.label = names[index].preset;
      explained.push_back(std::move(explain({&spec, 1}, recorded.seed).front()));
      if (recorded.first_difference) mark_first_difference(*recorded.first_difference, explained.back());
      const RunResult& now = explained.back().run->result;
      if (digest_text(now.digest) == recorded.digest && name_of(now.outcome()) == word_of(recorded, "outcome"))
        continue;
      if (results.behaviour_version == kBehaviourVersion) {
        diagnostics.error(SourceLocation::of_file(scenario.file->path),
                          "this release's enemies decide differently than in the result");
      } else if (!note.ends_with(kOtherRelease)) {
        note += kOtherRelease;
      }
    }
  }

  void from_study(std::span<const Results> one, size_t count) {
    const Results& results = one.front();
    const std::optional<StudySides> sides = reopen_sides(results, kMostScenariosTried, loader, diagnostics);
    if (!sides) return;
    const auto& [plan, labels, specs] = *sides;
    std::vector<RunRow> rows(specs.size());
    workers.for_each(specs.size(), [&](Simulator& worker, size_t index) {
      const RunSpec& spec = sides->specs[index];
      rows[index] = {.scenario = spec.file->id,
                     .preset = spec.label,
                     .figures = RunFigures(*spec.file, play_run(worker, *spec.file, spec.presets,
                                                                plan->first_seed(*spec.file), Detail::Metrics))};
    });
    for (const TellingScenario& telling : pick_telling(rows, count)) {
      const auto first = static_cast<size_t>(std::ranges::find(rows, telling.id, &RunRow::scenario) - rows.begin());
      const std::vector<ExplainedRun> explained =
          explain(std::span(specs).subspan(first, labels.size()), plan->first_seed(*specs[first].file));
      std::string note = with_left_out(telling.note, labels, explained.size());
      if (results.behaviour_version != kBehaviourVersion) note += kOtherRelease;
      replays.push_back(written_replay(explained, note));
    }
  }
};

}  // namespace

std::vector<WrittenJson> make_replays(std::span<const Results> all, size_t count, Loader& loader, Simulator& simulator,
                                      Workers& workers, std::vector<std::string>& warnings) {
  std::vector<WrittenJson> replays;
  const auto take = [&](void (Replayer::*from)(std::span<const Results>, size_t), std::span<const Results> results) {
    if (replays.size() >= count) return;
    Replayer replayer{loader, simulator, workers};
    try {
      (replayer.*from)(results, count - replays.size());
    } catch (const InputError& error) {
      error.add_to(replayer.diagnostics);
    }
    const std::vector<Diagnostic> problems = replayer.diagnostics.sorted();
    const auto problem = std::ranges::find(problems, false, &Diagnostic::warning);
    if (problem == problems.end()) {
      std::ranges::move(replayer.replays, std::back_inserter(replays));
    } else {
      warnings.push_back(
          fmt::format("Replays are left out, as their inputs have changed or gone: {}.", problem_words(*problem)));
    }
  };
  take(&Replayer::from_runs, all);
  for (const Results& results : all) {
    if (results.is_study()) take(&Replayer::from_study, {&results, 1});
  }
  return replays;
}

}  // namespace lastseen::report
