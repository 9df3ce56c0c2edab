#include "io/scenario/scenario_file.h"

#include "core/random.h"
#include "io/scenario/game_positions.h"
#include "io/scenario/reading.h"
#include "io/scenario/way_checks.h"
#include "io/text/hash.h"
#include "io/text/limits.h"
#include "io/text/text.h"
#include "run/duration.h"

namespace lastseen {
namespace {

/// One entry can add many enemies and points, through a recording.
void add_enemies(const List<EnemySpec>& entries, ScenarioReading& reading) {
  const std::vector<EnemySetup>& enemies = reading.file.scenario.enemies;
  size_t points = 0;
  for (const Key<EnemySpec>& entry : *entries) {
    const size_t known = enemies.size();
    add_enemy(entry, reading);
    for (const EnemySetup& enemy : std::span(enemies).subspan(known))
      points += enemy.post.recorded ? enemy.post.recorded->poses.size() : 0;
    if (points <= kMostPathPoints && enemies.size() <= kMostActors) continue;
    return reading.values.error(entry.node().place,
                                "with this entry the scenario has more than {}, or {} in their recordings",
                                counted(kMostActors, "enemy", "enemies"), counted(kMostPathPoints, "point"));
  }
}

/// One entry can add many players and points, through a recording or a long walk.
void add_players(const List<PlayerSpec>& entries, ScenarioReading& reading) {
  const std::vector<PlayerSetup>& players = reading.file.scenario.players;
  const auto refuse = [&](const AnyKey& entry, const std::string& limit) {
    reading.values.error(entry.node().place, "with this entry the scenario has more than " + limit);
  };
  const std::string most_points = counted(kMostPathPoints, "point") + " on its paths";
  if (const AnyKey* entry = entry_with_too_many_points(*entries, reading)) return refuse(*entry, most_points);
  size_t points = 0;
  for (const Key<PlayerSpec>& entry : *entries) {
    const size_t known = players.size();
    add_player(entry, reading);
    const bool acts =
        entry->throws || std::ranges::any_of(entry->all_goals(), [](const auto& goal) { return goal->then.given(); });
    reading.file.player_specs.resize(
        players.size(),
        acts ? PlayerSpec{.goal = entry->goal, .goals = entry->goals, .throws = entry->throws} : Key<PlayerSpec>());
    for (const PlayerSetup& player : std::span(players).subspan(known)) points += player.path->waypoints.size();
    if (points > kMostPathPoints) return refuse(entry, most_points);
    if (players.size() > kMostActors) return refuse(entry, counted(kMostActors, "player"));
  }
}

void check_work(const Scenario& scenario, const SourceLocation& place, const Values& values) {
  const size_t actors = scenario.enemies.size() + scenario.players.size();
  const double ticks = scenario.duration_s * scenario.clock.tick_hz;
  if (scenario.duration_s <= longest_run_s(scenario)) return;
  values.error(place, "{} for {} is more than the limit of {}; lower duration_s or tick_hz", counted(actors, "actor"),
               counted(ticks, "tick"), counted(kMostActorTicks, "actor-tick"));
}

double default_duration_s(const Scenario& scenario) {
  constexpr double kAfterScriptsS = 30;
  double last_s = scenario.events.empty() ? 0 : scenario.events.back().t;
  for (const PlayerSetup& player : scenario.players) {
    if (!player.path->waypoints.empty()) last_s = std::max(last_s, player.path->waypoints.back().t);
  }
  for (const EnemySetup& enemy : scenario.enemies) {
    if (enemy.post.recorded) last_s = std::max(last_s, enemy.post.recorded->poses.back().t);
  }
  return last_s + kAfterScriptsS;
}

void add_observed(const ScenarioSpec& spec, const ScenarioReading& reading) {
  Scenario& scenario = reading.file.scenario;
  Observed& observed = scenario.observed;
  observed.all = read_observations(*spec.observed, reading.values);
  spec.observed_tolerance_s.copy_to(observed.tolerance_s);
  const Metric* detection = find_metric("detection_s");
  if (!reading.logged || std::ranges::count(observed.all, detection, &Observation::metric) > 0) return;
  const double first_s = reading.logged->first_s;
  observed.all.push_back(
      {detection, first_s <= scenario.duration_s + kRounding ? MetricValue(round_for_output(first_s)) : MetricValue(),
       reading.logged->until_s});
}

/// A sum, so that the order of the keys does not matter.
std::uint64_t fingerprint_of(const Node& root) {
  std::uint64_t sum = 0;
  for (const Node& item : root.items) {
    if (!is_one_of(item.key, {"format", "description", "level", "expect"}))
      sum += hash_bytes(flow_text(item), hash_bytes(item.key));
  }
  return sum;
}

std::uint64_t situation_of(Node root, const ScenarioFile& file) {
  const Scenario& scenario = file.scenario;
  const auto moves = [](const EnemySetup& each) {
    return !each.post.patrol.empty() || each.post.pan || (each.post.recorded && each.post.recorded->poses.size() > 1);
  };
  const auto is_the_start = [](const ScriptedEvent& event) {
    return std::holds_alternative<PresenceEvent>(event.action) && player_in(event.action);
  };
  if (scenario.players.size() != 1 || !scenario.players.front().style || scenario.players.front().goals.empty() ||
      std::ranges::any_of(scenario.enemies, moves) || !std::ranges::all_of(scenario.events, is_the_start) ||
      !scenario.level->geometry().movers.empty())
    return 0;
  std::erase_if(root.items, [](const Node& item) { return is_one_of(item.key, {"duration_s", "seed"}); });
  for (Node& player : std::ranges::find(root.items, "players", &Node::key)->items)
    std::erase_if(player.items, [](const Node& item) { return item.key == "start_s"; });
  return mix(fingerprint_of(root), scenario.level->fingerprint());
}

void compile_scenario(const Key<ScenarioSpec>& root, ScenarioFile& file, Loader& loader, Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  const ScenarioSpec& spec = *root;
  file.description = *spec.description;
  file.frame = *spec.frame;
  file.seed = static_cast<std::uint64_t>(*spec.seed);
  file.level_name = spec.level->file->substr(spec.level->file->find_last_of("/\\") + 1);
  ScenarioReading reading{file, loader, Values(diagnostics, file.frame), spec.level.node().place, {}, *spec.snap_m};
  const Values& values = reading.values;

  Scenario& scenario = file.scenario;
  scenario.level = loader.levels().load(spec.level, reading.folder(), values);
  spec.tick_hz.copy_to(scenario.clock.tick_hz);
  spec.budgets->path_queries.copy_to(scenario.budgets.path_queries);
  spec.budgets->visibility_probes.copy_to(scenario.budgets.visibility_probes);
  scenario.sight_rays = spec.budgets->sight_rays.optional();
  scenario.focus = reading.position(spec.focus);
  add_enemies(spec.enemies, reading);
  add_players(spec.players, reading);
  add_teams(spec.teams, reading);
  add_actions(spec.events, reading);

  scenario.duration_s = spec.duration_s.value_or(default_duration_s(scenario));
  scenario.has_duration = spec.duration_s.given();
  file.duration_place = spec.duration_s.place_or(root);
  if (!scenario.has_duration && scenario.duration_s > 2 * kSecondsRange.max) {
    values.error(file.duration_place, "the paths last {:.0f} s; set a duration_s of at most {}", scenario.duration_s,
                 kSecondsRange.max);
  } else {
    check_work(scenario, file.duration_place, values);
  }
  check_repeats(spec.events, reading);
  add_observed(spec, reading);
  file.expectations = read_expectations(*spec.expect, values);
  if (scenario.level && !root.faulty() && diagnostics.error_count() == errors_before) check_ways(reading);
}

/// None after a mistake.
std::optional<Node> fill_in_positions(const Node& root, const std::filesystem::path& path, Loader& loader,
                                      Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  const Values values(diagnostics, read_frame(root.find("frame"), diagnostics));
  const Node* named = root.find("level");
  if (named == nullptr) values.error(root.place, "a scenario needs 'level'");
  const auto level = named != nullptr ? loader.levels().load(*named, path.parent_path(), values) : nullptr;
  if (!level) return std::nullopt;
  Node filled = with_game_positions(root, *level, path.parent_path(), loader, values);
  return diagnostics.error_count() == errors_before ? std::optional(std::move(filled)) : std::nullopt;
}

}  // namespace

PresetDraft with_own_settings(const ScenarioFile& file, size_t enemy, PresetDraft base) {
  // A camera's pitch counts as one of its own settings.
  if (file.scenario.enemies[enemy].post.pitch_deg) base.values.perception.pitch_deg.reset();
  base.apply(file.presets[enemy].set);
  return base;
}

bool has_goals(std::span<const ScenarioFile> suite) {
  return std::ranges::any_of(suite, [](const ScenarioFile& file) {
    return std::ranges::any_of(file.scenario.players, [](const PlayerSetup& each) { return !each.goals.empty(); });
  });
}

bool is_a_comparison(const ScenarioFile& file) {
  const Scenario& scenario = file.scenario;
  const bool is_recorded =
      std::ranges::any_of(scenario.enemies, [](const EnemySetup& each) { return each.post.recorded != nullptr; });
  return std::ranges::any_of(scenario.observed.all,
                             [&](const Observation& each) { return is_recorded || each.until_s == kInfinity; });
}

ScenarioFile read_scenario(const Node& root, const std::filesystem::path& path, std::string id, Loader& loader,
                           Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  ScenarioFile file{std::move(id), path};
  const bool takes_positions = has_game_positions(root);
  const std::optional<Node> filled =
      takes_positions ? fill_in_positions(root, path, loader, diagnostics) : std::nullopt;
  if (takes_positions && !filled) return file;
  file.fingerprint = fingerprint_of(filled ? *filled : root);
  compile_scenario(read_spec(filled ? *filled : root, diagnostics), file, loader, diagnostics);
  file.valid = diagnostics.error_count() == errors_before;
  if (file.valid && has_goals({&file, 1})) file.situation = situation_of(filled ? *filled : root, file);
  return file;
}

}  // namespace lastseen
