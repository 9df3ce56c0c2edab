#include <fmt/format.h>

#include "io/level/high_step.h"
#include "io/level/markers.h"
#include "io/level/mesh_advice.h"
#include "io/scenario/suite.h"
#include "io/text/text.h"
#include "report/floor_plan/level_survey.h"
#include "report/floor_plan/svg.h"
#include "session.h"

namespace lastseen::cli {
namespace {

/// A level, alone or as a scenario has it.
struct Subject {
  std::shared_ptr<const Level> level;
  Frame frame = Frame::Native;
  BodySettings body;
  std::optional<ScenarioFile> scenario;
};

/// A scenario with mistakes still shows its level, as the plan is what it takes to mend a wrong position.
void add_scenario(Subject& subject, const Node& root, const std::filesystem::path& path, Session& session) {
  Diagnostics found;
  ScenarioFile file = read_scenario(root, path, "", session.loader, found);
  session.diagnostics.merge_as_warnings(found);
  const EnemyChoice choice = EnemyChoice::of_options(session.arguments.all("--enemies"));
  choice.check({&file, 1}, session.diagnostics);
  for (size_t enemy = 0; enemy < file.presets.size(); ++enemy) {
    if (!choice.includes(file.scenario.enemies[enemy].id)) continue;
    subject.body = with_own_settings(file, enemy, file.presets[enemy].base).values.body;
    break;
  }
  // After any other mistake a position may be unknown.
  if (found.error_count() == file.misplaced.size()) {
    subject.scenario = std::move(file);
  } else {
    session.diagnostics.warn(SourceLocation::of_file(path),
                             "the scenario has mistakes, so the plan leaves its actors out");
  }
}

/// Each doubt once, of the first guard that it concerns.
std::vector<std::string> doubts_of_guards(std::span<const MeshNode> nodes, std::optional<Frame> frame) {
  std::set<std::string> told;
  std::vector<std::string> warnings;
  for (const auto& [node, role] : find_markers(nodes)) {
    const std::optional<std::string> doubt =
        role == MarkerRole::Guard ? doubt_of_facing(nodes[node], frame) : std::nullopt;
    if (doubt && told.insert(*doubt).second)
      warnings.push_back(fmt::format("the node {}: {}", in_quotes(nodes[node].name), *doubt));
  }
  return warnings;
}

void apply_body_options(BodySettings& body, Session& session) {
  const Overrides overrides = session.overrides({});
  if (!overrides.variants.back().by_enemy.empty())
    session.diagnostics.error(SourceLocation("--preset"),
                              "a plan is for one body; give the preset without an enemy's id");
  PresetDraft draft;
  draft.values.body = body;
  draft = overrides.variants.back().everyone.value_or(draft);
  draft.apply(overrides.settings);
  draft.check(session.diagnostics);
  body = draft.values.body;
}

ExitCode show_level(Session& session) {
  const std::filesystem::path path = session.arguments.one("FILE").value_or("");
  const SourceLocation place = SourceLocation::of_file(path);
  const std::optional<size_t> chosen_frame = session.choice("--frame", kFrameNames);
  session.loader.note_read(path);
  const std::optional<Node> root =
      is_level_description(path) ? read_yaml(path, place, session.diagnostics) : std::nullopt;
  session.stop_if_failed();
  Subject subject{.frame = read_frame(root ? root->find("frame") : nullptr, session.diagnostics)};
  const Frame frame = chosen_frame ? static_cast<Frame>(*chosen_frame) : subject.frame;
  const Node* in_scenario = root ? root->find("level") : nullptr;
  subject.level = in_scenario != nullptr ? session.loader.levels().load(*in_scenario, path.parent_path(),
                                                                        Values(session.diagnostics, subject.frame))
                                         : session.loader.levels().load({Node::Kind::Scalar, place, path.string()}, {},
                                                                        Values(session.diagnostics, frame));
  session.stop_if_failed();
  const Level& level = *subject.level;

  const auto warn = [&](const std::string& warning) { session.diagnostics.warn(place, warning); };
  // Before the bake, which takes long for a level in the wrong unit.
  std::ranges::for_each(shape_warnings(level), warn);
  session.show_diagnostics();
  if (in_scenario != nullptr) {
    add_scenario(subject, *root, path, session);
  } else {
    std::ranges::for_each(doubts_of_guards(level.geometry().nodes, chosen_frame ? std::optional(frame) : std::nullopt),
                          warn);
  }
  apply_body_options(subject.body, session);
  const auto out_path = session.output_file("--out", output::kFloorPlan);
  if (out_path && lower_case(out_path->extension().string()) == ".png")
    session.diagnostics.error(SourceLocation("--out " + out_path->string()), "the plan is an SVG; name a .svg file");
  session.stop_if_failed();

  // A level that cannot be baked still gets its plan.
  Diagnostics of_bake;
  const std::shared_ptr<World> world = session.loader.world(subject.level, subject.body, place, Values(of_bake, frame));
  session.diagnostics.merge_as_warnings(of_bake);
  FloorPlan plan = world ? make_floor_plan(*world) : make_floor_plan(level);
  std::optional<GroundSurvey> ground;
  if (world) {
    ground.emplace(*world, plan);
    if (const auto warning = ground_warning(*world)) warn(*warning);
    if (const auto step = high_step_warning(subject.level, subject.body, session.loader.simulator(), frame))
      warn(*step);
  }
  if (out_path) {
    const ScenarioFile* scenario = subject.scenario ? &*subject.scenario : nullptr;
    if (scenario != nullptr) plan.show_also(scenario->misplaced);
    write_file(*out_path, floor_plan_svg(plan, level, frame, path.filename().string(), scenario));
  }
  const std::vector<std::string> warnings = mapped(session.diagnostics.sorted(), &Diagnostic::message);
  print(session.arguments.has("--json") ? survey_json_text(level, ground, frame, warnings)
                                        : survey_text(level, ground, frame));
  if (out_path && !session.arguments.has("--json"))
    print(fmt::format("\nThe plan is in {}\n", printable(out_path->generic_string())));
  return kDone;
}

}  // namespace

Command level_command() {
  return {"level",
          "Show what a level holds, and draw its floor plan",
          "lastseen level castle.glb --frame unity --out plan.svg\nlastseen level scenarios/decoy.yaml --out plan.svg",
          {{"FILE", Required, "", "A mesh, a grid map, a level file or a scenario"},
           {"--frame", Optional, "FRAME",
            "Show coordinates as in native, godot, unity, unreal, blender or source (default: the file's frame)"},
           {"--out", Optional, "FILE", "Write the floor plan as SVG"},
           {"--preset", Optional, "PRESET",
            "The preset whose body size decides what is walkable (default: a scenario's first enemy, or ordinary)"},
           set_option(),
           {"--enemies", Any, "PATTERN",
            "Take the body of a scenario's first enemy with this id, in which * stands for any text"},
           force_option(),
           json_option(),
           jobs_option()},
          show_level};
}

}  // namespace lastseen::cli
