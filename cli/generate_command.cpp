#include <fmt/format.h>

#include "io/files/folder_lock.h"
#include "io/files/input_file.h"
#include "io/text/name_pattern.h"
#include "io/text/text.h"
#include "run/undisturbed.h"
#include "scenario_folder.h"
#include "study/generate/ground_text.h"
#include "study/generate/rounds.h"
#include "study/generate/scenario_template.h"
#include "study/suite/play_run.h"
#include "study/suite/summary_text.h"
#include "world/too_large.h"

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

[[noreturn]] void refuse_level(const Session& session, const GenerateRequest& request) {
  if (is_heist(request.kinds.front())) {
    throw InputError(SourceLocation(session.arguments.all("LEVEL").front()),
                     "no room for a heist{}: no start and goal were found with patrols that keep 3 m from the "
                     "start{}. See what was loaded with `lastseen level`",
                     session.arguments.has("--region") ? " in this region" : "",
                     session.arguments.has("--template") ? ", on ground that the template's enemies fit" : "");
  }
  const bool any_kind = std::ranges::find(request.kinds, PlayerKind::Hide) != request.kinds.end();
  throw InputError(SourceLocation(session.arguments.all("LEVEL").front()),
                   "no cover{}: no place was found, 4 to 20 m {} and in its view, from which a player can {}",
                   session.arguments.has("--region") ? " in this region" : "",
                   any_is_kept(request.posts) ? "ahead of an enemy of the template" : "from a guard",
                   any_kind ? "get out of sight within 10 m. Add walls, or see what was loaded with `lastseen level`"
                            : "move as --player asks. Try --player hide");
}

/// The template as it plays, which tells where its enemies look and when.
struct PlayedTemplate {
  ScenarioFile file;
  std::vector<RunSpec> runs;
  Patrols patrols;
};

std::unique_ptr<PlayedTemplate> play_template(Session& session, const ScenarioTemplate& shared, const fs::path& folder,
                                              const std::string& level_name, GenerateRequest& request) {
  if (!any_is_kept(shared.posts) && !shared.player.at) return nullptr;
  Diagnostics diagnostics;
  auto played = std::make_unique<PlayedTemplate>(PlayedTemplate{read_scenario(
      spec_yaml(probe_scenario(shared, level_name)), folder / "template.yaml", {}, session.loader, diagnostics)});
  if (!diagnostics.failed()) played->runs = plan_runs(played->file, {}, diagnostics);
  if (diagnostics.failed()) session.diagnostics.merge(diagnostics);
  session.stop_if_failed();
  const Scenario& scenario = played->file.scenario;
  if (!scenario.players.empty()) request.thief = &scenario.players.front();
  if (!any_is_kept(shared.posts)) return played;
  // One recording may stand for several enemies, and only the log tells where they start.
  request.posts.clear();
  request.bodies.clear();
  for (size_t enemy = 0; enemy < scenario.enemies.size(); ++enemy) {
    const size_t entry = played->file.presets[enemy].entry;
    const Post& post = scenario.enemies[enemy].post;
    request.posts.push_back(post.recorded ? post : shared.posts[entry]);
    request.bodies.push_back(shared.bodies[entry]);
  }
  try {
    // Many enemies are played for less long, rather than refused.
    const double horizon_s = std::clamp(30'000.0 / static_cast<double>(scenario.enemies.size()), 1.0, kRecordedRoundsS);
    Simulator simulator(session.navmeshes);
    played->patrols =
        record_patrols(simulator, scenario, played->runs.front().presets, played->file.seed, std::nullopt, horizon_s);
  } catch (const TooLarge& error) {
    throw InputError(SourceLocation(session.arguments.all("--template").back()), error.what());
  }
  request.patrols = &played->patrols;
  for (const Watcher& watcher : played->patrols.watchers) request.rounds_s.push_back(round_s(watcher));
  return played;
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
        return RunFigures(play_run(simulator, *runs[index].file, runs[index].presets, 0, Detail::Metrics));
      },
      [&](size_t index, const RunFigures& figures) {
        summary.add(std::to_string(index), runs.front().label, figures);
      });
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
  const auto count = static_cast<size_t>(session.integer("--count", {1, 100000}).value_or(100));
  const std::optional<size_t> frame = session.choice("--frame", kFrameNames);
  GenerateRequest request{read_kinds(session)};
  const std::shared_ptr<const Level> level = session.loader.levels().load(
      {Node::Kind::Scalar, SourceLocation(level_path), level_path, {}, "LEVEL"}, {}, Values(session.diagnostics));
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
  request.posts = shared.posts;
  request.bodies = shared.bodies;
  session.stop_if_failed();

  const std::shared_ptr<World> world =
      session.loader.world(level, {}, SourceLocation(level_path), Values(session.diagnostics, shared.frame));
  session.stop_if_failed();
  const std::string level_name = path_from(folder, level_path);
  const std::unique_ptr<PlayedTemplate> played = play_template(session, shared, folder, level_name, request);
  const std::optional<PlayedGround> ground = find_played_ground(*world, request.region, request.posts);
  if (!ground) {
    throw InputError(SourceLocation(level_path), "no walkable ground{}; `lastseen level` shows where there is some",
                     session.arguments.has("--region") ? " in this region" : "");
  }
  std::vector<WrittenScenario> files(count);
  std::vector<ScenarioSpec> specs(count);
  session.workers.for_each(count, [&](Simulator& simulator, size_t index) {
    const std::shared_ptr<World> usual = simulator.world(level, {});
    OwnGrounds own;
    for (size_t enemy = 0; enemy < request.bodies.size(); ++enemy) {
      const BodySettings& body = request.bodies[enemy];
      if (!request.posts[enemy] && bake_settings_for(body) != bake_settings_for({}))
        own.worlds[enemy] = simulator.world(level, body);
    }
    const std::optional<Staging> staging = stage_scenario(*usual, ground->taken.front().area, request, index, own);
    if (!staging) refuse_level(session, request);
    specs[index] = staged_scenario(*staging, shared, level_name);
    // Heists have the same names in every style, so that a report can pair their runs.
    files[index] = {folder / fmt::format("{:05}-{}.yaml", index + 1, heists ? "heist" : name_of(staging->kind)),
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
  print_outcome(session, folder, summary, *ground, shared.frame);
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
