#include "study/generate/starter.h"

#include <fmt/format.h>

#include "io/files/embedded_files.h"
#include "io/files/input_file.h"
#include "io/scenario/schema.h"
#include "io/text/escape.h"
#include "io/text/text.h"
#include "study/generate/played_ground.h"
#include "study/generate/scenario_template.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

std::string asset(std::string_view name) {
  return std::string(embedded_file(fmt::format("sim/study/assets/{}", name)).value());
}

ScenarioSpec own_scenario(const Staging& staging, const std::string& level, Frame frame, bool guard_chases) {
  ScenarioTemplate shared = plain_template();
  shared.frame = frame;
  EnemySpec& guard = shared.spec.enemies.edit().front().edit();
  guard.preset = std::string(kStarterPreset);
  // These scenarios show a search, and a chase would end in a catch before one began.
  if (guard_chases) {
    guard.set = settings_yaml(std::array{Setting{find_parameter("behaviour.on_sight"), std::string("watch")},
                                         Setting{find_parameter("behaviour.catch_range_m"), 0.0}});
  }
  shared.spec.level = level_named(level);
  return staged_scenario(staging, shared);
}

/// Within this, the heist's guard detects a player before it can get away.
constexpr double kHeistGuardViewM = 9;

/// If there is one, an escape that starts so near to the guard.
std::optional<Staging> stage_escape(World& world, const PlayArea& area, size_t kind, double most_view_m) {
  constexpr size_t kEscapeTries = 20;
  std::optional<Staging> staging;
  for (size_t attempt = 0; attempt < kEscapeTries; ++attempt) {
    staging = stage_scenario(world, area, {{kEscapeKinds[kind]}}, kind + attempt * kEscapeKinds.size());
    if (!staging || distance(staging->placed.front().value(), staging->mark) <= most_view_m) break;
  }
  return staging;
}

/// For a level without cover.
std::optional<Staging> stage_plain_walk(World& world, const PlayArea& area) {
  constexpr int kStarterTries = 100;
  Random random{0};
  for (int attempt = 0; attempt < kStarterTries; ++attempt) {
    const std::optional<Ground> guard = area.draw(world, random.unit(), random);
    const std::optional<Ground> start = area.draw(world, random.unit(), random);
    const std::optional<Ground> end = area.draw(world, random.unit(), random);
    Route route;
    if (!guard || !start || !end || world.route_for(kRunningPlayer, *start, *end, route) != Answer::Yes) continue;
    const double apart_m = horizontal_distance(guard->at, start->at);
    if (apart_m > 0.1 && (apart_m < 20 || attempt > kStarterTries / 2))
      return Staging{PlayerKind::Flee, {guard->at}, {{{*start, 1}, {*end}}, 4}};
  }
  return std::nullopt;
}

}  // namespace

StarterFile sample_level_file() {
  return {"levels/keep.yaml", std::string(embedded_file("scenarios/levels/keep.yaml").value())};
}

StarterFile level_file_for(const fs::path& source, const fs::path& folder, std::optional<Frame> frame,
                           std::span<const std::string> ignored) {
  const bool grid = lower_case(source.extension().string()) == ".map";
  std::string keys = grid ? "cell_m: 1\n" : asset("starter_mesh_keys.yaml");
  if (!ignored.empty()) {
    const size_t line = keys.find("# ignore:");
    keys.replace(
        line, keys.find('\n', line) - line,
        fmt::format("ignore: [{}]  # markers, whose shapes block nothing", join(mapped(ignored, yaml_string), ", ")));
  }
  return {fs::path("levels") / source.filename().replace_extension(".yaml"),
          fmt::format("{}: {}\n{}  # the editor: how positions are typed here, and which way markers face\n{}",
                      grid ? "grid" : "mesh", yaml_string(path_from(folder / "levels", source)),
                      frame ? fmt::format("frame: {}", name_of(*frame)) : "# frame: unity", keys)};
}

std::vector<StarterFile> starter_files(World& world, const std::string& level, Frame frame, const MarkedHeist& heist) {
  const std::optional<PlayedGround> ground = find_played_ground(world, PlayArea::everywhere());
  if (!ground) return {};
  const PlayArea& area = ground->taken.front().area;
  const bool has_heist = !heist.text.empty();
  std::vector<StarterFile> files;
  for (size_t kind = 0; kind < kEscapeKinds.size(); ++kind) {
    if (const auto staging = stage_escape(world, area, kind, has_heist ? kHeistGuardViewM : kInfinity)) {
      files.push_back({fmt::format("scenarios/{}.yaml", name_of(staging->kind)),
                       spec_text(own_scenario(*staging, level, frame, has_heist))});
    }
  }
  if (files.empty()) {
    const std::optional<Staging> staging = stage_plain_walk(world, area);
    if (!staging) return {};
    ScenarioSpec walk = own_scenario(*staging, level, frame, has_heist);
    walk.description = std::string("The player walks about; no cover was found on this level.");
    files.push_back({"scenarios/walk.yaml", spec_text(walk)});
  }
  if (has_heist) files.insert(files.begin(), {kStarterHeist, heist.text});
  const std::string first_scenario = files.front().path.generic_string();
  const std::string level_from_top = (std::filesystem::path("scenarios") / level).lexically_normal().generic_string();
  if (!has_heist) files.push_back({"presets/guard.yaml", asset("starter_preset.yaml")});
  files.push_back({has_heist ? "presets/guard.yaml" : kSparePreset, asset("starter_heist_preset.yaml")});
  files.push_back(
      {"README.md", fmt::format(fmt::runtime(asset("starter_readme.md")), first_scenario, shell_word(level_from_top)) +
                        (heist.has_player ? asset("starter_readme_heist.md") : "")});
  return files;
}

void add_schemas(std::vector<StarterFile>& files) {
  constexpr std::string_view kModeline = "# yaml-language-server: $schema=";
  for (size_t kind = 0; kind < kSchemaKindNames.size(); ++kind) {
    const std::string schema = fmt::format(".schemas/{}.json", kSchemaKindNames[kind]);
    for (StarterFile& file : files) {
      if (file.path.parent_path() != fmt::format("{}s", kSchemaKindNames[kind])) continue;
      if (file.text.starts_with(kModeline)) file.text.erase(0, file.text.find('\n') + 1);
      file.text.insert(0, fmt::format("{}../{}\n", kModeline, schema));
    }
    files.push_back({schema, schema_text(static_cast<FileKind>(kind))});
  }
}

}  // namespace lastseen
