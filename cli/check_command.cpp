#include "io/files/folder_lock.h"
#include "io/files/platform.h"
#include "progress.h"
#include "session.h"
#include "study/check/accept.h"
#include "study/suite/run_inputs.h"

namespace lastseen::cli {
namespace {

namespace fs = std::filesystem;

/// Between two updates of the progress bar.
constexpr size_t kScenariosAtOnce = 256;

struct ReportFile {
  fs::path path;
  std::string (*text_of)(const CheckReport&) = nullptr;
  OutputFile* output = nullptr;
};

/// The arguments that decide a scenario's verdict.
std::vector<std::string> command_words(const Arguments& arguments) {
  std::vector<std::string> words{"lastseen", "check"};
  std::ranges::copy(arguments.all("SUITE"), std::back_inserter(words));
  for (const char* option :
       {"--baseline", "--heists", "--preset", "--set", "--enemies", "--seed", "--fail-on", "--tolerance"}) {
    for (const std::string& value : arguments.all(option)) words.insert(words.end(), {option, value});
  }
  return words;
}

CheckOptions read_options(Session& session, std::span<const ScenarioFile> suite) {
  const Arguments& arguments = session.arguments;
  Diagnostics& diagnostics = session.diagnostics;
  CheckOptions options{session.overrides(suite), session.seed, session.output_path("--baseline")};
  options.strictness.fail_on = static_cast<FailOn>(
      session.choice("--fail-on", kFailOnNames).value_or(static_cast<size_t>(options.strictness.fail_on)));
  for (const std::string& text : arguments.all("--tolerance")) read_tolerance(text, options.strictness, diagnostics);
  options.accept = arguments.has("--accept");
  options.prune = arguments.has("--prune");
  options.with_json = arguments.has("--json") || arguments.has("--out");
  options.command = command_words(arguments);

  for (const char* option : {"--accept", "--fail-on", "--tolerance"}) {
    if (arguments.has(option) && !options.baseline) diagnostics.error(SourceLocation(option), "needs --baseline DIR");
  }
  if (options.prune && !options.accept)
    diagnostics.error(SourceLocation("--prune"), "needs --accept, as only that writes");
  if (options.prune && arguments.has("--only"))
    diagnostics.error(SourceLocation("--prune"), "would drop every scenario that --only leaves out");
  if (std::error_code error;
      options.baseline && fs::exists(*options.baseline, error) && !fs::is_directory(*options.baseline, error)) {
    diagnostics.error(SourceLocation::of_file(*options.baseline), "a baseline is a folder, and this is a file");
  }
  return options;
}

std::vector<ReportFile> read_report_files(Session& session) {
  std::vector<ReportFile> files;
  for (const auto& [option, kind, text_of] : {std::tuple("--junit", output::kJunit, &check_junit),
                                              std::tuple("--markdown", output::kCheckSummary, &check_markdown),
                                              std::tuple("--out", output::kCheckResult, &check_json)}) {
    const std::optional<fs::path> path = session.output_file(option, kind);
    if (!path) continue;
    if (path->string().ends_with(kBaselineEnding))
      session.diagnostics.error(SourceLocation::of_file(*path), "only --accept writes a baseline");
    files.push_back({*path, text_of});
  }
  return files;
}

std::vector<std::string> unused_baselines(const fs::path& folder, std::span<const ScenarioFile> suite) {
  std::vector<std::string> ids = baseline_ids(folder);
  // On Windows a scenario that was renamed in another letter case still uses its file.
  const auto file_of = [&](const std::string& id) { return platform::path_identity(baseline_path(folder, id)); };
  std::set<std::string> used_files;
  for (const ScenarioFile& file : suite) used_files.insert(file_of(file.id));
  std::erase_if(ids, [&](const std::string& id) { return used_files.contains(file_of(id)); });
  // A file with a mistake stands for all its heists, though it gave only one.
  for (const ScenarioFile& file : suite) {
    if (file.valid) continue;
    const std::string stem = (file.heist ? file.id.substr(0, file.id.rfind('#')) : file.id) + '#';
    std::erase_if(ids, [&](const std::string& id) { return id.starts_with(stem); });
  }
  return ids;
}

std::vector<Target> read_requirements(Session& session) {
  std::vector<Target> targets;
  for (const std::string& text : session.arguments.all("--require")) {
    if (std::optional<Target> target = parse_target(text, SourceLocation("--require " + text), session.diagnostics))
      targets.push_back(std::move(*target));
  }
  if (!targets.empty() && session.arguments.has("--only"))
    session.diagnostics.error(SourceLocation("--require"),
                              "is about the whole suite, and --only leaves some of it out");
  return targets;
}

ExitCode check(Session& session) {
  std::vector<ScenarioFile> suite;
  std::vector<Diagnostics> from_loading;
  for (SuiteEntry& entry : load_suite_entries(session.suite_choice("SUITE"), session.loader, session.diagnostics)) {
    suite.push_back(std::move(entry.file));
    from_loading.push_back(std::move(entry.diagnostics));
  }
  // With --only, an enemy that --preset names may be in a scenario that was left out.
  const bool whole_suite = !session.arguments.has("--only");
  const CheckOptions options = read_options(session, std::span(suite).first(whole_suite ? suite.size() : 0));
  const std::vector<Target> required = read_requirements(session);
  std::vector<ReportFile> report_files = read_report_files(session);
  session.stop_if_failed();
  std::optional<FolderLock> lock;
  if (options.accept && options.baseline) lock.emplace(*options.baseline);
  OutputBatch outputs;
  // Opened now, so that a path that cannot be written is told before the runs.
  for (ReportFile& file : report_files) file.output = &outputs.open(file.path);

  CheckReport report;
  if (options.baseline && whole_suite) report.unused_baselines = unused_baselines(*options.baseline, suite);
  if (options.with_json) {
    report.inputs = inputs_of(suite, options.overrides, session.arguments.all("--preset"),
                              session.arguments.all("--set"), session.arguments.one("--out"));
  }
  Progress progress("checking");
  session.workers.map_in_order(
      suite.size(), kScenariosAtOnce,
      [&](Simulator& simulator, size_t index) {
        return check_scenario(suite[index], std::move(from_loading[index]), options, simulator);
      },
      [&](size_t index, CheckedScenario checked) {
        session.diagnostics.merge(checked.diagnostics);
        report.scenarios.push_back(std::move(checked));
        progress.update(index + 1, suite.size());
      });
  if (options.baseline) report.compare_levels(*options.baseline);
  report.requirements = judge_requirements(required, report.scenarios, options.overrides.variants.size() > 1);
  if (!options.baseline && required.empty() &&
      std::ranges::all_of(suite, [](const ScenarioFile& file) { return file.expectations.empty(); }))
    session.diagnostics.warn({}, "no scenario has 'expect' and there is no --baseline, so no run can fail");

  // No baseline is among the scenarios, and to compare each with each would take long.
  const OverwriteRule overwrites(session.overwrites.forces(), [](const fs::path& /*path*/) { return false; });
  const std::string accepted = options.accept && options.baseline
                                   ? accept_baselines(report, *options.baseline, options.prune, overwrites, outputs)
                                   : "";
  for (const ReportFile& file : report_files) file.output->write(file.text_of(report));
  outputs.commit();
  session.show_diagnostics();
  print(session.arguments.has("--json") ? check_json(report) : check_text(report) + accepted);
  return std::array{kDone, kMissed, kBadInput}[static_cast<size_t>(report.verdict().status())];
}

}  // namespace

Command check_command() {
  return {"check",
          "Run a regression suite: test each scenario's expectations, and compare with a baseline",
          "lastseen check scenarios --baseline results/baseline --accept\n"
          "lastseen check scenarios --baseline results/baseline --junit junit.xml --markdown summary.md",
          {{"SUITE", AtLeastOne, "", "Scenario files, or folders of them"},
           {"--baseline", Optional, "DIR", "Compare with the runs that were accepted into this folder"},
           {"--accept", Flag, "", "Write what ran into the baseline"},
           {"--prune", Flag, "", "With --accept: drop the scenarios and presets that did not run"},
           {"--fail-on", Optional, "WHAT", "Which change fails: outcome, metrics (the default) or digest"},
           {"--tolerance", Any, "[METRIC=]AMOUNT", "How far a metric may move, as 0.1 or 5%. Repeatable"},
           {"--require", Any, "MEASURE=FROM:TO",
            "Fail unless the whole suite's measure is in this band, as ghost_rate=0.3:0.7. Repeatable"},
           {"--only", Any, "ID", "Check just this scenario of the suite. Repeatable"},
           {"--junit", Optional, "FILE", "Write a JUnit XML report"},
           {"--markdown", Optional, "FILE", "Write a summary for a pull request"},
           {"--out", Optional, "FILE", "Write the result as JSON"},
           heists_option(),
           preset_option(),
           enemies_option(),
           set_option(),
           force_option(),
           json_option(),
           seed_option(),
           jobs_option()},
          check};
}

}  // namespace lastseen::cli
