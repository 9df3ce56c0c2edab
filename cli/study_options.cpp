#include "study_options.h"

namespace lastseen::cli {
namespace {

/// The command line in the shape of a study file, so that one reader checks both.
Node options_as_study(const Arguments& arguments) {
  Node root{Node::Kind::Mapping};
  for (const auto& [name, texts] : arguments.given) {
    if (texts.empty() ||
        is_one_of(name, {"--study", "--json", "--jobs", "--shard", "--resume", "--dry-run", "--force"}))
      continue;
    const std::string key = name == "SCENARIO" ? "scenarios" : name.substr(2);
    Node list{Node::Kind::List, {}, {}, {}, key};
    for (const std::string& text : texts)
      list.items.push_back(
          {Node::Kind::Scalar, SourceLocation(name == "SCENARIO" ? text : name + ' ' + text), text, {}, key});
    const bool is_list = is_one_of(name, {"SCENARIO", "--preset", "--set", "--enemies", "--vary", "--target"});
    root.items.push_back(is_list ? list : list.items.back());
  }
  return root;
}

}  // namespace

std::vector<Option> study_options(const std::vector<Option>& own) {
  std::vector<Option> options{
      {"SCENARIO", Any, "", "Scenario files, or folders of them"},
      {"--study", Optional, "FILE", "Read options from a YAML file; the command line overrides it"},
      heists_option(),
      preset_option(),
      enemies_option(),
      set_option(),
      {"--vary", Any, "KEY=VALUES",
       "A,B,C or FROM:TO:STEP or a range FROM:TO; keys joined by + move together. Repeatable"}};
  options.insert(options.end(), own.begin(), own.end());
  options.insert(options.end(),
                 {{"--out", Optional, "FOLDER", "The folder for the results"},
                  {"--keep", Optional, "runs|summary", "With summary, leave out runs.csv"},
                  {"--seeds", Optional, "N", "Run each scenario with N seeds, from --seed on (default: 1)"},
                  force_option(),
                  seed_option(),
                  json_option(),
                  jobs_option()});
  return options;
}

StudyPlan read_plan(Session& session, StudyKind kind) {
  StudyRequest request{kind};
  if (const std::optional<std::string> path = session.arguments.one("--study")) {
    session.loader.note_read(*path);
    if (const std::optional<Node> root = read_yaml(*path, SourceLocation("--study " + *path), session.diagnostics))
      read_study(*root, std::filesystem::path(*path).parent_path(), request, session.diagnostics);
  }
  read_study(options_as_study(session.arguments), {}, request, session.diagnostics);
  complete_request(request, session.diagnostics);
  // After a mistake the axes may make no design, but the scenarios and presets can still be checked.
  if (session.diagnostics.failed()) {
    request.axes.clear();
    request.importance = false;
  }
  std::vector<ScenarioFile> suite;
  if (!request.scenarios.empty())
    suite = load_suite({request.scenarios, request.heists, request.seed}, session.loader, session.diagnostics);
  if (!request.measure_is_given && has_goals(suite)) request.measure = rate_measures()[kGhostRate];
  if (!request.measure_is_given && std::ranges::any_of(suite, is_a_comparison))
    request.measure = *std::ranges::find(mean_measures(), "agreement", &Measure::name);
  StudyPlan plan = plan_study(std::move(request), std::move(suite), session.loader, session.diagnostics);
  session.stop_if_failed();
  return plan;
}

void show_warnings(Session& session, std::span<const std::string> warnings) {
  for (const std::string& warning : warnings) session.diagnostics.warn({}, warning);
}

void show_answer(Session& session, const SweepAnswer& answer, const std::filesystem::path& folder) {
  constexpr size_t kPartSize = size_t{1} << 20U;
  if (session.arguments.has("--json")) {
    for (FileReader summary(folder / kSummaryName); summary.left() > 0;) print(summary.read(kPartSize));
  } else {
    print(answer.table);
  }
  show_warnings(session, answer.warnings);
}

}  // namespace lastseen::cli
