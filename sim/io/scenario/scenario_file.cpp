#include "io/scenario/scenario_file.h"

#include <fmt/format.h>

#include "io/scenario/game_positions.h"
#include "io/scenario/reading.h"
#include "io/scenario/recording_reader.h"
#include "io/scenario/way_checks.h"
#include "io/text/hash.h"
#include "io/text/limits.h"
#include "io/text/text.h"
#include "run/duration.h"

namespace lastseen {
namespace {

constexpr size_t kMostActors = 20000;

void read_budgets(const Node* node, const Values& values, Scenario& scenario) {
  constexpr Range kPerTick{1, 32};
  BudgetLimits& budgets = scenario.budgets;
  if (node == nullptr) return;
  Fields fields(*node, "'budgets'", values);
  budgets.path_queries = values.integer(fields.optional("path_queries"), kPerTick).value_or(budgets.path_queries);
  budgets.visibility_probes =
      values.integer(fields.optional("visibility_probes"), kPerTick).value_or(budgets.visibility_probes);
  scenario.sight_rays = values.integer(fields.optional("sight_rays"), {1, 1e9});
}

std::span<const Node> actor_list(const Node* node, const Values& values) {
  const std::span<const Node> actors = values.list(node);
  if (actors.size() <= kMostActors) return actors;
  values.refuse(*node, fmt::format("a list of at most {}", kMostActors));
  return {};
}

/// One entry can add many enemies and points, through a recording.
void read_enemies(const Node* node, ScenarioReading& reading) {
  const std::vector<EnemySetup>& enemies = reading.file.scenario.enemies;
  size_t points = 0;
  for (const Node& entry : actor_list(node, reading.values)) {
    const size_t known = enemies.size();
    read_enemy(entry, reading);
    for (const EnemySetup& enemy : std::span(enemies).subspan(known))
      points += enemy.post.recorded ? enemy.post.recorded->poses.size() : 0;
    if (points <= kMostPathPoints && enemies.size() <= kMostActors) continue;
    return reading.values.error(
        entry.place, fmt::format("with this entry the scenario has more than {}, or {} in their recordings",
                                 counted(kMostActors, "enemy", "enemies"), counted(kMostPathPoints, "point")));
  }
}

/// One entry can add many players and points, through a recording or a long walk.
void read_players(const Node* node, ScenarioReading& reading) {
  const std::vector<PlayerSetup>& players = reading.file.scenario.players;
  const auto refuse = [&](const Node& entry, const std::string& limit) {
    reading.values.error(entry.place, "with this entry the scenario has more than " + limit);
  };
  const std::string most_points = counted(kMostPathPoints, "point") + " on its paths";
  const std::span<const Node> entries = actor_list(node, reading.values);
  if (const Node* entry = entry_with_too_many_points(entries, reading)) return refuse(*entry, most_points);
  size_t points = 0;
  for (const Node& entry : entries) {
    const size_t known = players.size();
    read_player(entry, reading);
    for (const PlayerSetup& player : std::span(players).subspan(known)) points += player.path->waypoints.size();
    if (points > kMostPathPoints) return refuse(entry, most_points);
    if (players.size() > kMostActors) return refuse(entry, counted(kMostActors, "player"));
  }
}

void check_work(const Scenario& scenario, const SourceLocation& place, const Values& values) {
  const size_t actors = scenario.enemies.size() + scenario.players.size();
  const double ticks = scenario.duration_s * scenario.clock.tick_hz;
  if (scenario.duration_s <= longest_run_s(scenario)) return;
  values.error(place,
               fmt::format("{} for {} is more than the limit of {}; lower duration_s or tick_hz",
                           counted(actors, "actor"), counted(ticks, "tick"), counted(kMostActorTicks, "actor-tick")));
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

void read_observed(Fields& fields, const ScenarioReading& reading) {
  Scenario& scenario = reading.file.scenario;
  Observed& observed = scenario.observed;
  observed.all = read_observations(fields.optional("observed"), reading.values);
  observed.tolerance_s =
      reading.values.number(fields.optional("observed_tolerance_s"), kSecondsRange).value_or(observed.tolerance_s);
  const Metric* detection = find_metric("detection_s");
  if (!reading.logged || std::ranges::count(observed.all, detection, &Observation::metric) > 0) return;
  const double first_s = reading.logged->first_s;
  observed.all.push_back(
      {detection, first_s <= scenario.duration_s + kRounding ? MetricValue(round_for_output(first_s)) : MetricValue(),
       reading.logged->until_s});
}

/// A sum, so that the order of the keys does not matter.
std::uint64_t fingerprint_of(const Node& root) {
  constexpr std::array<std::string_view, 4> kLeftOut{"format", "description", "level", "expect"};
  std::uint64_t sum = 0;
  for (const Node& item : root.items) {
    if (std::ranges::find(kLeftOut, item.key) == kLeftOut.end())
      sum += hash_bytes(flow_text(item), hash_bytes(item.key));
  }
  return sum;
}

void read_parts(const Node& root, ScenarioFile& file, Loader& loader, Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  const Values plain(diagnostics);
  Fields fields(root, "a scenario", plain);
  check_format(fields.optional("format"), plain);
  if (const Node* description = fields.optional("description"); description != nullptr && !description->is_null()) {
    file.description = description->is_scalar() ? description->text : plain.text(description).value_or("");
  }
  file.frame = read_frame(fields.optional("frame"), diagnostics);
  ScenarioReading reading{file, loader, Values(diagnostics, file.frame)};
  const Values& values = reading.values;

  Scenario& scenario = file.scenario;
  if (const Node* level = fields.required("level")) {
    reading.level_place = level->place;
    file.level_name = level->text.substr(level->text.find_last_of("/\\") + 1);
    scenario.level = loader.levels().load(*level, reading.folder(), values);
  }
  scenario.clock.tick_hz = values.integer(fields.optional("tick_hz"), {1, 1000}).value_or(scenario.clock.tick_hz);
  read_budgets(fields.optional("budgets"), values, scenario);
  reading.snap_m = values.number(fields.optional("snap_m"), kSnapRange).value_or(0);
  scenario.focus = values.position(fields.optional("focus"));

  const Node* enemies = fields.required("enemies");
  if (enemies != nullptr && !enemies->is_scalar() && enemies->items.empty())
    values.refuse(*enemies, "a list of at least one enemy");
  read_enemies(enemies, reading);
  read_players(fields.optional("players"), reading);
  read_teams(fields.optional("teams"), reading);
  read_events(fields.optional("events"), reading);

  const Node* duration = fields.optional("duration_s");
  scenario.duration_s = values.number(duration, kSecondsRange).value_or(default_duration_s(scenario));
  scenario.has_duration = duration != nullptr;
  file.duration_place = (duration != nullptr ? *duration : root).place;
  if (duration == nullptr && scenario.duration_s > 2 * kSecondsRange.max) {
    values.error(root.place, fmt::format("the paths last {:.0f} s; set a duration_s of at most {}", scenario.duration_s,
                                         kSecondsRange.max));
  } else {
    check_work(scenario, file.duration_place, values);
  }
  read_observed(fields, reading);
  file.expectations = read_expectations(fields.optional("expect"), values);
  if (scenario.level && diagnostics.error_count() == errors_before) check_ways(reading);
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
  read_parts(filled ? *filled : root, file, loader, diagnostics);
  file.valid = diagnostics.error_count() == errors_before;
  return file;
}

}  // namespace lastseen
