#include "study/check/report.h"

#include <fmt/format.h>

#include "core/lists.h"
#include "io/text/escape.h"
#include "io/text/text.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

/// The first few, and how many more.
std::string some_of(std::span<const std::string> names) {
  constexpr size_t kMost = 5;
  const std::string first = join(at_most(kMost, names), ", ");
  return names.size() > kMost ? fmt::format("{} and {} more", first, names.size() - kMost) : first;
}

std::string input_text(const ChangedInput& change, const ScenarioFile& file) {
  if (change.input == "scenario") return "the scenario";
  if (change.input == "level") return file.level_name.empty() ? "the level" : "the level " + file.level_name;
  return fmt::format("{} {} -> {}{}", change.input, change.before, change.after,
                     change.enemies.empty() ? "" : fmt::format(" ({})", some_of(change.enemies)));
}

bool is_from_older_release(const CheckedRun& run) {
  return std::ranges::any_of(run.comparison.changed_inputs, [](const ChangedInput& change) {
    return change.input == "behaviour_version" && parse_number(change.before) < kBehaviourVersion;
  });
}

/// All that is known of a run that did not pass, as lines that end with the command that reruns it.
std::string details_text(const CheckedScenario& scenario, const CheckedRun& run, std::string_view indent) {
  std::vector<std::string> lines = problem_lines(scenario, run);
  if (run.before) {
    const std::string changed = changed_inputs_text(scenario, run);
    lines.push_back("changed input: " + (changed.empty() ? "none" : changed));
    if (!run.level_changes.empty()) lines.push_back("in the level: " + run.level_changes);
  }
  std::ranges::move(decision_lines(run), std::back_inserter(lines));
  lines.push_back("rerun: " + printable(scenario.rerun));
  std::string text;
  for (const std::string& line : lines) text += fmt::format("{}{}\n", indent, line);
  return text;
}

std::string junit_case(const CheckedScenario& scenario, const CheckedRun& run) {
  // GitLab shows `classname` and `name` alone, and of two cases with one name only the first.
  std::string text = fmt::format(R"(    <testcase classname="{}" name="{}" time="0")",
                                 markup_escaped(scenario.file->id), markup_escaped(run_name(scenario, run)));
  if (run.status == CheckStatus::Passed) return text + "/>\n";
  const bool failed = run.status == CheckStatus::Failed;
  const std::optional<SourceLocation> place = failed ? run.comparison.failures.front().place : std::nullopt;
  return text + fmt::format(
                    " file=\"{0}\" line=\"{1}\">\n      <{2} type=\"{2}\" message=\"{3}\">{4}</{2}>\n"
                    "    </testcase>\n",
                    markup_escaped(printable(scenario.file->path.lexically_normal().generic_string())),
                    place ? place->line : 1, failed ? "failure" : "error",
                    markup_escaped(problem_lines(scenario, run).front()),
                    markup_escaped(details_text(scenario, run, "")));
}

std::string junit_case(const Requirement& requirement) {
  const std::string text = fmt::format(R"(    <testcase classname="require" name="{}" time="0")",
                                       markup_escaped(requirement.name() + ": " + requirement.target.band_text()));
  if (requirement.met()) return text + "/>\n";
  return text + fmt::format(">\n      <failure type=\"failure\" message=\"{0}\">{0}</failure>\n    </testcase>\n",
                            markup_escaped(requirement.text()));
}

}  // namespace

int CheckReport::count(CheckStatus status) const {
  return static_cast<int>(std::ranges::count(runs(), status, [](const ScenarioRun& each) { return each.run.status; }));
}

CheckVerdict CheckReport::verdict() const {
  const auto failed = static_cast<size_t>(count(CheckStatus::Failed));
  const auto is_broken = [](const CheckedScenario& scenario) { return scenario.diagnostics.failed(); };
  return {static_cast<size_t>(count(CheckStatus::Passed)) + failed, failed,
          static_cast<size_t>(std::ranges::count_if(scenarios, is_broken)), requirements.size(),
          static_cast<size_t>(std::ranges::count(requirements, false, &Requirement::met))};
}

std::string CheckReport::headline() const {
  const int passed = count(CheckStatus::Passed);
  const int failed = count(CheckStatus::Failed);
  const int errors = count(CheckStatus::Error);
  const int all = passed + failed + errors;
  const std::string gates = fmt::format(" {} of {} met.", requirements.size() - verdict().unmet_requirements,
                                        counted(requirements.size(), "requirement"));
  return fmt::format("{}: {} passed, {} failed, {}.{}", counted(all, "run"), passed, failed, counted(errors, "error"),
                     requirements.empty() ? "" : gates);
}

std::vector<std::string> CheckReport::notes() const {
  std::vector<std::string> tolerated;
  std::set<std::string> unchecked;
  bool outdated = false;
  Summary summary;
  for (const auto& [scenario, run] : runs()) {
    // Only a requirement rests on a rate.
    if (!requirements.empty() && run.status != CheckStatus::Error)
      summary.add(scenario.file->id, run.preset, run.figures);
    if (run.status == CheckStatus::Passed && !run.comparison.tolerated.empty())
      tolerated.push_back(run_name(scenario, run));
    outdated = outdated || (run.status == CheckStatus::Failed && is_from_older_release(run));
    unchecked.insert(scenario.unchecked_presets.begin(), scenario.unchecked_presets.end());
  }
  std::vector<std::string> notes = mapped(summary.warnings(), as_sentence);
  if (outdated) {
    notes.emplace_back(
        "The baseline is from an older release, which judged some runs wrongly. If behaviour_version is the only "
        "changed input, that is the cause: look at the new results, and --accept them.");
  }
  if (has_unlisted_level)
    notes.emplace_back(
        "The baseline does not list the level's objects, so those that changed are not named; --accept adds the list.");
  if (!tolerated.empty()) notes.push_back(fmt::format("Changed, but within what is allowed: {}.", some_of(tolerated)));
  if (!unchecked.empty()) {
    notes.push_back(fmt::format("Not checked, as no run had that preset: the expectations for {}.",
                                some_of(std::vector(unchecked.begin(), unchecked.end()))));
  }
  if (!unused_baselines.empty()) {
    notes.push_back(fmt::format("In the baseline but not in the suite (--accept --prune drops them): {}.",
                                some_of(unused_baselines)));
  }
  return mapped(notes, printable);
}

std::vector<RateChange> CheckReport::rate_changes() const {
  std::map<std::string, Summary> by_preset;
  for (const auto& [scenario, run] : runs()) {
    if (!run.before || run.status == CheckStatus::Error) continue;
    RunFigures before = *run.before;
    before.situation = run.figures.situation;
    by_preset[run.preset].add(scenario.file->id, "before", before);
    by_preset[run.preset].add(scenario.file->id, "after", run.figures);
  }
  std::vector<RateChange> changes;
  for (const auto& [preset, summary] : by_preset) {
    const std::vector<PresetSummary> both = summary.presets();
    for (size_t index = 0; index < rates().size(); ++index) {
      const RateChange change{preset, &rates()[index], both[0].rates[index], both[1].rates[index],
                              both[1].differences[index]};
      if (change.before.n == 0 && change.after.n == 0) continue;
      if (change.rate->worth_showing(change.before) || change.rate->worth_showing(change.after))
        changes.push_back(change);
    }
  }
  return changes;
}

void CheckReport::compare_levels(const std::filesystem::path& folder) {
  // Many runs share a level, and its earlier state.
  std::map<std::pair<std::string, const Geometry*>, std::string> known;
  for (CheckedScenario& scenario : scenarios) {
    for (CheckedRun& run : scenario.runs) {
      const ChangedInput* level = find_item(run.comparison.changed_inputs, "level", &ChangedInput::input);
      if (level == nullptr) continue;
      const Geometry& now = scenario.file->scenario.level->geometry();
      const auto [words, is_new] = known.try_emplace({level->before, &now});
      if (const auto changes = is_new ? object_changes(folder, level->before, now) : std::nullopt) {
        for (const ObjectChange& change : *changes) changed_objects.emplace_back(scenario.file->level_name, change);
        words->second = printable(some_of(mapped(*changes, &ObjectChange::text)));
      } else if (is_new) {
        has_unlisted_level = true;
      }
      run.level_changes = words->second;
    }
  }
}

std::string difference_text(const Difference& difference) {
  const std::string source = difference.place ? difference.place->text() : "baseline";
  return printable(fmt::format("{}: expected {}, actual {}{}", difference.what, difference.expected, difference.actual,
                               difference.what == source ? "" : " (" + source + ")"));
}

std::string run_name(const CheckedScenario& scenario, const CheckedRun& run) {
  return printable(run.preset.empty() ? scenario.file->id : fmt::format("{} [{}]", scenario.file->id, run.preset));
}

std::string changed_inputs_text(const CheckedScenario& scenario, const CheckedRun& run) {
  const auto text_of = [&](const ChangedInput& change) { return input_text(change, *scenario.file); };
  return printable(join(mapped(run.comparison.changed_inputs, text_of), ", "));
}

std::vector<std::string> problem_lines(const CheckedScenario& scenario, const CheckedRun& run) {
  std::vector<std::string> lines;
  for (const Diagnostic& diagnostic : scenario.diagnostics.sorted()) {
    if (!diagnostic.warning) lines.push_back(diagnostic.text());
  }
  for (const Difference& failure : run.comparison.failures) lines.push_back(difference_text(failure));
  for (const PlayerSetup& player : scenario.file->scenario.players) {
    if (run.status == CheckStatus::Failed && !player.stopped_by.empty())
      lines.push_back(printable(fmt::format("the path of {} runs into {}", player.id, player.stopped_by)));
  }
  return lines;
}

std::vector<std::string> decision_lines(const CheckedRun& run) {
  if (!run.before || run.status == CheckStatus::Error) return {};
  if (!run.comparison.decisions_differ) return {"the decisions are the same as in the baseline"};
  const std::optional<DecisionDifference>& first = run.comparison.first_difference;
  if (!first)
    return {"the decisions differ, but only after those that the baseline lists, or by too little to show there"};
  const auto or_none = [](const std::string& text) { return text.empty() ? "none" : printable(text); };
  return {fmt::format("first decision that differs (number {}):", first->number),
          "  expected: " + or_none(first->expected), "  actual:   " + or_none(first->actual)};
}

std::string check_text(const CheckReport& report) {
  constexpr size_t kMostShown = 30;
  std::string text;
  size_t problems = 0;
  // Errors first, so that many failures cannot hide one.
  for (const CheckStatus status : {CheckStatus::Error, CheckStatus::Failed}) {
    for (const auto& [scenario, run] : report.runs()) {
      if (run.status != status || ++problems > kMostShown) continue;
      text += fmt::format("{} {}\n{}\n", status == CheckStatus::Error ? "ERROR" : "FAIL", run_name(scenario, run),
                          details_text(scenario, run, "  "));
    }
  }
  if (problems > kMostShown)
    text += fmt::format("And {} more; --junit and --json list all.\n\n", problems - kMostShown);
  for (const std::string& note : report.notes()) text += note + '\n';
  for (const RateChange& change : report.rate_changes()) {
    if (!change.is_news()) continue;
    text += fmt::format("The {} of {} goes from {} to {}.\n", change.rate->words, printable(change.preset),
                        format_figure(change.before.value), format_figure(change.after.value));
  }
  for (const Requirement& each : report.requirements)
    text += fmt::format("{} {}.\n", each.met() ? "Met:" : "FAIL", each.text());
  return fmt::format("{}{}\n{}\n", text, report.verdict().sentence(), report.headline());
}

std::string check_junit(const CheckReport& report) {
  const CheckVerdict verdict = report.verdict();
  const auto errors = static_cast<size_t>(report.count(CheckStatus::Error));
  const std::string counts = fmt::format(R"(name="lastseen" tests="{}" failures="{}" errors="{}" time="0")",
                                         verdict.runs + verdict.requirements + errors,
                                         verdict.failed_runs + verdict.unmet_requirements, errors);
  std::string text = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0} skipped=\"0\">\n", counts);
  for (const auto& [scenario, run] : report.runs()) text += junit_case(scenario, run);
  for (const Requirement& requirement : report.requirements) text += junit_case(requirement);
  return text + "  </testsuite>\n</testsuites>\n";
}

}  // namespace lastseen
