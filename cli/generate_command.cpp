#include <fmt/format.h>

#include "io/files/folder_lock.h"
#include "io/files/input_file.h"
#include "io/text/name_pattern.h"
#include "io/text/text.h"
#include "scenario_folder.h"
#include "study/generate/ground_text.h"
#include "study/suite/play_run.h"
#include "study/suite/suite_loader.h"
#include "study/suite/summary_text.h"

namespace lastseen::cli {
namespace {

namespace fs = std::filesystem;

std::vector<PlayerKind> read_kinds(Session& session) {
  std::vector<std::string_view> names(kPlayerKindNames.begin(), kPlayerKindNames.end());
  names.emplace_back("mix");
  std::vector<PlayerKind> kinds;
  const auto add_all = [&] { kinds.insert(kinds.end(), kEscapeKinds.begin(), kEscapeKinds.end()); };
  for (const std::string& text : session.arguments.all("--player")) {
    for (const std::string_view word : split(text, ',')) {
      Node node{Node::Kind::Scalar, SourceLocation(), std::string(word), {}, "--player"};
      std::ranges::replace(node.text, '-', '_');
      const std::optional<size_t> index = Values(session.diagnostics).choice(&node, names);
      if (index == kPlayerKindNames.size()) {
        add_all();
      } else if (index) {
        kinds.push_back(static_cast<PlayerKind>(*index));
      }
    }
  }
  if (kinds.empty()) add_all();
  if (std::ranges::any_of(kinds, is_heist) && !std::ranges::all_of(kinds, is_heist)) {
    session.diagnostics.error(SourceLocation("--player"),
                              "rush, careful and ghost make heists, which need a suite of their own");
  }
  return kinds;
}

Box read_region(Session& session, Frame frame) {
  std::optional<Node> node = session.option_value("--region");
  if (!node) return PlayArea::everywhere();
  std::string text = node->text;
  std::ranges::replace(text, ':', ',');
  const std::vector<std::string_view> words = split(text, ',');
  std::vector<double> numbers;
  for (const std::string_view word : words) {
    if (const std::optional<double> number = parse_number(trimmed(word))) numbers.push_back(*number);
  }
  if (numbers.size() != words.size() || (numbers.size() != 4 && numbers.size() != 6)) {
    Values(session.diagnostics).refuse(*node, "two corners, as x,y,z:x,y,z or, without the height, as x,z:x,z");
    return {};
  }
  if (numbers.size() == 4) {
    const int up = from_native(frame, {0, 1, 0}).y != 0 ? 1 : 2;
    numbers.insert(numbers.begin() + 2 + up, kInfinity);
    numbers.insert(numbers.begin() + up, -kInfinity);
  }
  Box region;
  region.include(to_native(frame, {numbers[0], numbers[1], numbers[2]}));
  region.include(to_native(frame, {numbers[3], numbers[4], numbers[5]}));
  return region;
}

/// Plays the scenarios as `run` would, so that none is written that does not load.
PresetSummary try_out(Session& session, std::span<const WrittenScenario> files, std::span<const ScenarioSpec> specs) {
  std::vector<ScenarioFile> suite;
  for (const WrittenScenario& file : files) {
    Diagnostics diagnostics;
    // Its values keep the places that they have in the template, where a mistake must be mended.
    const Node root = spec_yaml(specs[suite.size()], SourceLocation::of_file(file.path));
    suite.push_back(read_scenario(root, file.path, {}, session.loader, diagnostics));
    // What one file has to say of the template, all have.
    if (!diagnostics.failed()) plan_runs(suite.back(), {}, diagnostics);
    for (const Diagnostic& each :
         diagnostics.failed() || suite.size() == 1 ? diagnostics.sorted() : std::vector<Diagnostic>()) {
      if (each.warning) {
        session.diagnostics.warn(each.place, each.message);
      } else if (each.place.source && *each.place.source == file.path.generic_string()) {
        // That file will never be written.
        session.diagnostics.error(
            SourceLocation(session.arguments.one("--template").value_or(session.arguments.all("LEVEL").front())),
            "a scenario made from this would not load: " + each.message);
      } else {
        session.diagnostics.error(each.place, each.message);
      }
    }
    session.stop_if_failed();
  }
  const std::vector<RunSpec> runs = plan_runs(suite, {}, session.diagnostics);
  Summary summary;
  session.workers.map_in_order(
      runs.size(), runs.size(),
      [&](Simulator& simulator, size_t index) {
        const ScenarioFile& file = *runs[index].file;
        return RunFigures(file, play_run(simulator, file, runs[index].presets, file.seed, Detail::Metrics));
      },
      [&](size_t index, const RunFigures& figures) {
        summary.add(std::to_string(index), runs.front().label, figures);
      });
  for (const std::string& warning : summary.warnings()) session.diagnostics.warn({}, warning);
  return summary.presets().front();
}

void print_outcome(const Session& session, const fs::path& folder, const PresetSummary& summary,
                   const PlayedGround& ground, Frame frame) {
  int searched = 0;
  for (const int count : summary.stop_reasons) searched += count;
  if (session.arguments.has("--json")) return print(generated_json_text(summary.runs, searched, ground, frame));
  print(fmt::format("Wrote {} to {}; {} with a search.\n{}\n{}", counted(summary.runs, "scenario"),
                    printable(folder.generic_string()), searched, ground_text(ground, frame),
                    summary_table({&summary, 1})));
}

ExitCode generate(Session& session) {
  const std::string& level_path = session.arguments.all("LEVEL").front();
  const fs::path folder = session.output_path("--out").value_or("");
  if (std::error_code error; fs::exists(folder, error) && !fs::is_directory(folder, error))
    session.diagnostics.error(SourceLocation::of_file(folder), "a suite is a folder, and this is a file");
  const auto count = static_cast<size_t>(session.integer("--count", {1, kMostGenerated}).value_or(100));
  const std::optional<size_t> frame = session.choice("--frame", kFrameNames);
  GenerateRequest request{read_kinds(session)};
  const std::shared_ptr<const Level> level =
      session.loader.levels().load({Node::Kind::Scalar, SourceLocation(level_path), level_path, {}, "LEVEL"}, {},
                                   Values(session.diagnostics, static_cast<Frame>(frame.value_or(0))));
  const bool heists = is_heist(request.kinds.front());
  ScenarioTemplate shared = heists ? plain_heist_template() : plain_template();
  if (level) shared.frame = frame_of_level(level_path, session.diagnostics);
  if (frame) shared.frame = static_cast<Frame>(*frame);
  if (const auto path = session.arguments.one("--template"); path && level) {
    shared = read_template(*path, *level, folder, shared.frame, heists, session.loader, session.diagnostics);
    if (frame && static_cast<Frame>(*frame) != shared.frame)
      session.diagnostics.error(SourceLocation("--frame"), "the template's frame is {}", name_of(shared.frame));
  }
  if (const std::optional<double> skill = session.number("--skill", {0, 1})) shared.skill = skill;
  if (session.arguments.has("--skill") && std::ranges::none_of(request.kinds, has_style))
    session.diagnostics.error(SourceLocation("--skill"), "needs --player careful, ghost or evade");
  request.region = read_region(session, shared.frame);
  request.seed = session.seed.value_or(0);
  session.stop_if_failed();

  const std::string level_name = path_from(folder, level_path);
  shared.spec.level = level_named(level_name);
  const Frame written_frame = shared.frame;
  const std::unique_ptr<Generator> generator = Generator::make(
      {level, SourceLocation(level_path), folder / "template.yaml",
       SourceLocation(session.arguments.one("--template").value_or(level_path)), session.arguments.has("--region")},
      std::move(shared), std::move(request), session.loader, session.diagnostics);
  session.stop_if_failed();
  std::vector<WrittenScenario> files(count);
  std::vector<ScenarioSpec> specs(count);
  session.workers.for_each(count, [&](Simulator& simulator, size_t index) {
    auto [spec, kind] = generator->scenario(simulator, index);
    specs[index] = std::move(spec);
    // Heists have the same names in every style, so that a report can pair their runs.
    files[index] = {folder / fmt::format("{:05}-{}.yaml", index + 1, heists ? "heist" : name_of(kind)),
                    fmt::format("{} --seed {}\n{}", output::kGeneratedScenario.start, session.seed.value_or(0),
                                spec_text(specs[index]))};
  });

  const FolderLock lock(folder);
  const auto is_numbered = [](std::string_view name) {
    const size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    return digits >= 5 && name.substr(digits).starts_with('-') &&
           (name.substr(digits + 1) == "heist" || std::ranges::count(kPlayerKindNames, name.substr(digits + 1)) > 0);
  };
  OutputBatch outputs;
  ScenarioFolder{folder, output::kGeneratedScenario, level_name, is_numbered}.replace(files, session, outputs);
  const PresetSummary summary = try_out(session, files, specs);
  outputs.commit();
  print_outcome(session, folder, summary, generator->ground(), written_frame);
  return kDone;
}

}  // namespace

Command generate_command() {
  using enum Option::Count;
  return {
      "generate",
      "Write scenarios for a level: heists past patrols, escapes from a guard's sight, or approaches into it",
      "lastseen generate levels/castle.glb --count 500 --out suites/castle\n"
      "lastseen generate levels/castle.glb --template heist.yaml --player careful --skill 0.7 --out suites/heists",
      {{"LEVEL", Required, "", "A mesh, a grid map or a level file"},
       {"--count", Optional, "N", "How many scenarios (default: 100)"},
       {"--out", Required, "DIR", "The folder to write them to"},
       {"--player", Any, "KIND",
        "Escapes: hide, flee, double_back, peek, their mix (the default), far or evade. Heists: rush, careful or "
        "ghost. Or "
        "approach. Repeatable"},
       {"--skill", Optional, "S", "Of a careful, ghost or evading player, from 0 to 1 (default: 1)"},
       {"--region", Optional, "X,Z:X,Z",
        "Use only the area between these two corners; X,Y,Z:X,Y,Z also bounds the height"},
       {"--template", Optional, "FILE", "A scenario whose enemies and settings are kept"},
       {"--frame", Optional, "FRAME", "The frame of --region and of the positions written (default: the level file's)"},
       force_option(),
       json_option(),
       seed_option(),
       jobs_option()},
      generate};
}

}  // namespace lastseen::cli
