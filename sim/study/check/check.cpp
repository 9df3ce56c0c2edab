#include "study/check/check.h"

#include "io/json/json.h"
#include "io/scenario/result_json.h"
#include "io/text/escape.h"
#include "io/text/text.h"
#include "study/points/target.h"
#include "study/suite/play_run.h"

namespace lastseen {
namespace {

bool is_met(const Expectation& expectation, const MetricValue& value) {
  const auto* number = std::get_if<double>(&value);
  if (expectation.one_of.empty()) {
    return number != nullptr && *number >= round_for_output(expectation.min.value_or(*number)) &&
           *number <= round_for_output(expectation.max.value_or(*number));
  }
  return std::ranges::any_of(expectation.one_of, [&](const MetricValue& allowed) {
    const auto* wanted = std::get_if<double>(&allowed);
    return wanted != nullptr ? number != nullptr && round_for_output(*wanted) == *number : allowed == value;
  });
}

std::string expected_text(const Expectation& expectation) {
  if (expectation.min || expectation.max) return Target{{}, expectation.min, expectation.max}.band_text();
  return join(mapped(expectation.one_of, metric_text), " or ");
}

/// What a scenario expects of one preset replaces what it expects of all for the same metric.
std::vector<Difference> missed_expectations(const ScenarioFile& file, const CheckedRun& run) {
  const std::string preset = lower_case(run.preset);
  std::vector<Difference> missed;
  for (const Expectation& expectation : file.expectations) {
    const auto replaces = [&](const Expectation& other) {
      return other.preset == preset && other.metric == expectation.metric;
    };
    if (expectation.preset.empty() ? std::ranges::any_of(file.expectations, replaces) : expectation.preset != preset)
      continue;
    const MetricValue& value = run.figures.value_of(*expectation.metric);
    if (!is_met(expectation, value)) {
      missed.push_back(
          {std::string(expectation.metric->name), expected_text(expectation), metric_text(value), expectation.place});
    }
  }
  return missed;
}

/// `weka` and `persistant` do; `weak2` and `ordinary_b` are names of their own.
bool misspells(std::string_view name, std::string_view shipped) {
  return name.find_first_of("0123456789_-+ ") == std::string_view::npos &&
         (std::ranges::is_permutation(name, shipped) || edit_distance(name, shipped) <= 1 + shipped.size() / 8);
}

/// A preset that another command line could bring is only reported; a misspelt one is a mistake.
void find_unchecked_presets(CheckedScenario& checked) {
  std::set<std::string> ran;
  for (const CheckedRun& run : checked.runs) ran.insert(lower_case(run.preset));
  std::set<std::string> known = ran;
  known.insert(kShippedPresets.begin(), kShippedPresets.end());
  for (const EnemyPreset& preset : checked.file->presets) known.insert(lower_case(preset.base.values.name));
  for (const Expectation& expectation : checked.file->expectations) {
    const std::string& name = expectation.preset;
    if (name.empty() || ran.contains(name) || contains(checked.unchecked_presets, name)) continue;
    checked.unchecked_presets.push_back(name);
    if (known.contains(name)) continue;
    const auto* misspelt = std::ranges::find_if(kShippedPresets, [&](auto other) { return misspells(name, other); });
    if (misspelt != kShippedPresets.end()) {
      checked.diagnostics.error(expectation.place, "no preset is named {}; did you mean {}?", in_quotes(name),
                                in_quotes(*misspelt));
    } else {
      checked.diagnostics.warn(
          expectation.place,
          "not checked: no run has the preset {}. Give --preset a file with that `name`, or write {}", in_quotes(name),
          join(ran, " or "));
    }
  }
}

void compare_with(const Baseline& stored, const RunRecord& now, const Scenario& scenario, const CheckOptions& options,
                  CheckedRun& run) {
  const RunRecord* before = find_item(stored, now.preset, &RunRecord::preset);
  const bool missing = before == nullptr;
  // Where a scenario changed its enemy's preset, the run before that still tells what the change did.
  if (missing && stored.size() == 1 && options.overrides.variants.size() == 1) before = &stored.front();
  if (before != nullptr) {
    run.before = figures_of(*before, !scenario.players.empty());
    run.comparison = compare(*before, now, options.strictness);
  }
  std::vector<Difference>& failures = run.comparison.failures;
  if (missing) failures.insert(failures.begin(), {"baseline", "a run with " + now.preset, "none; --accept adds it"});
  if (options.accept) {
    std::vector<Difference>& tolerated = run.comparison.tolerated;
    tolerated.insert(tolerated.begin(), failures.begin() + (missing ? 1 : 0), failures.end());
    failures.clear();
  }
}

void check_baseline(CheckedScenario& checked, Baseline records, const CheckOptions& options) {
  const std::filesystem::path path = baseline_path(*options.baseline, checked.file->id);
  const SourceLocation place = SourceLocation::of_file(path);
  const std::optional<std::string> text = read_baseline_text(path);
  // Most files are just what would be written, and comparing is much quicker than parsing.
  if (text == baseline_text(records)) {
    for (CheckedRun& run : checked.runs) run.before = run.figures;
    return;
  }
  Diagnostics mistakes;
  const Baseline stored = text ? parse_baseline(*text, place, mistakes).value_or(Baseline{}) : Baseline{};
  if (text && mistakes.failed()) {
    if (!options.accept || is_of_newer_format(*text)) return checked.diagnostics.merge(mistakes);
    checked.diagnostics.warn(place, "this baseline could not be read, so it now holds only the presets that ran");
  }
  for (size_t index = 0; index < records.size(); ++index)
    compare_with(stored, records[index], checked.file->scenario, options, checked.runs[index]);
  if (!options.accept) return;
  for (const RunRecord& other : stored) {
    if (!options.prune && !contains(records, other.preset, &RunRecord::preset)) records.push_back(other);
  }
  if (std::string accepted = baseline_text(std::move(records)); accepted != text)
    checked.new_baseline = std::move(accepted);
}

void run_and_judge(CheckedScenario& checked, std::span<const RunSpec> plan, const CheckOptions& options,
                   Simulator& simulator) {
  const ScenarioFile& file = *checked.file;
  const Detail detail = options.baseline ? Detail::Decisions : options.with_json ? Detail::Searches : Detail::Metrics;
  const std::uint64_t seed = options.seed.value_or(file.seed);
  Baseline records;
  std::vector<Json> entries;
  for (size_t index = 0; index < plan.size(); ++index) {
    const RunResult result = play_run(simulator, file, plan[index].presets, seed, detail);
    checked.runs[index].figures = RunFigures(file, result);
    for (const std::string& warning : warnings_about(file.scenario, result))
      checked.diagnostics.warn(SourceLocation::of_file(file.path), warning);
    if (options.with_json) entries.push_back(run_json(file, plan[index].label, seed, result));
    if (options.baseline) records.push_back(record_run(plan[index], seed, result));
  }
  if (options.baseline) check_baseline(checked, std::move(records), options);
  if (checked.diagnostics.failed()) return;
  for (size_t index = 0; index < plan.size(); ++index) {
    CheckedRun& run = checked.runs[index];
    std::vector<Difference>& failures = run.comparison.failures;
    const std::vector<Difference> missed = missed_expectations(file, run);
    failures.insert(failures.begin(), missed.begin(), missed.end());
    run.status = failures.empty() ? CheckStatus::Passed : CheckStatus::Failed;
    if (!options.with_json) continue;
    entries[index]["check"] = verdict_json(checked, run);
    run.json = written(entries[index]);
  }
}

}  // namespace

std::vector<ScenarioRun> runs_of(std::span<const CheckedScenario> scenarios) {
  std::vector<ScenarioRun> all;
  for (const CheckedScenario& scenario : scenarios) {
    for (const CheckedRun& run : scenario.runs) all.push_back({scenario, run});
  }
  return all;
}

CheckedScenario check_scenario(const ScenarioFile& file, Diagnostics from_loading, const CheckOptions& options,
                               Simulator& simulator) {
  CheckedScenario checked{&file, {}, std::move(from_loading)};
  std::vector<std::string> command = options.command;
  command.insert(command.end(), {"--only", file.id});
  checked.rerun = shell_command(command);

  const std::vector<RunSpec> plan = plan_runs(file, options.overrides, checked.diagnostics);
  for (const RunSpec& run : plan) checked.runs.push_back({run.label});
  if (!checked.diagnostics.failed()) find_unchecked_presets(checked);
  if (checked.diagnostics.failed()) return checked;
  try {
    run_and_judge(checked, plan, options, simulator);
  } catch (const InputError& error) {
    error.add_to(checked.diagnostics);
  }
  return checked;
}

}  // namespace lastseen
