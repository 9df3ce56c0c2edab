#pragma once

#include "io/level/level_spec.h"
#include "io/preset/settings.h"
#include "io/recording/tracks.h"
#include "io/yaml/game_reference.h"
#include "run/scenario.h"

// A scenario as its file has it, in that file's frame. Tools edit this, and `read_scenario` makes the const
// Scenario of it. scenario_table.cpp says what each key means.
namespace lastseen {

inline constexpr size_t kMostActors = 20000;
inline constexpr size_t kMostGoals = 16;

struct ColumnsSpec : Record {
  /// By role. An empty text says that there is no such column.
  std::array<Key<std::string>, kRoleNames.size()> by_role;

  Key<std::string>& of(Role role) { return by_role[static_cast<size_t>(role)]; }
};

enum class Snap { None, Floor };

struct RecordingSpec : Record {
  Key<std::string> file;
  Key<Frame> frame;
  Key<double> scale;
  Key<std::string> rows;
  NamedLists select;
  Key<std::string> split_by;
  Key<TimeUnit> time_unit;
  Key<double> rate_hz;
  Key<double> from_s;
  Key<double> until_s;
  Key<YawUnit> yaw_unit;
  Key<ColumnsSpec> columns;
  Key<Snap> snap;
  Key<double> max_gap_s;
  Key<double> max_speed_mps;
  Key<std::string> delimiter;
  Key<int> skip_lines;
  Key<DecimalMark> decimal;
};

/// An action has only those of these keys that its table has.
struct ActionKeys : Record {
  Key<std::string> id;
  Key<std::string> enemy;
  Key<std::string> by;
  Key<std::string> observer;
  Key<std::string> target;
  Key<Position> at;
  Key<Position> min;
  Key<Position> max;
  Key<Effect::Kind> sense;
  Key<double> factor;
  Key<double> loudness;
  Key<double> seen_s;
  Key<double> for_s;
  Key<bool> open;
  Key<double> visibility;
  Key<double> noise;
};

/// It has one action. That of a goal has no times.
struct EventSpec : Record {
  Key<double> t;
  Key<double> every_s;
  Key<std::string> shot;
  Key<ActionKeys> report;
  Key<std::string> despawn;
  Key<std::string> spawn;
  Key<ActionKeys> noise;
  Key<ActionKeys> damage;
  Key<ActionKeys> root;
  Key<ActionKeys> stun;
  Key<ActionKeys> slow;
  Key<ActionKeys> modifier;
  Key<ActionKeys> end_modifier;
  Key<ActionKeys> door;
  Key<ActionKeys> assign;
  Key<std::string> forget;
  Key<std::string> unlock;
  Key<ActionKeys> area;
  Key<ActionKeys> thrown;
};

struct ActorSpec : Record {
  Key<std::string> id;
  Key<std::string> team;
  Key<Position> at;
  Key<RecordingSpec> recording;
};

struct PanSpec : Record {
  Key<double> from_deg;
  Key<double> to_deg;
  Key<double> speed_dps;
  Key<double> wait_s;
  Key<Easing> easing;
  Key<bool> turns_back;
};

struct PatrolPointSpec : Record {
  Key<Position> at;
  Key<double> wait_s;
  Key<double> yaw_deg;
  Key<double> speed_mps;
  Key<double> turn_dps;
  Key<bool> once;
};

bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, PatrolStart& value);
void write_value(const PatrolStart& value, const Shape& shape, Node& node);

struct EnemySpec : ActorSpec {
  Key<std::string> preset;
  /// By parameter, and left for `read_settings`.
  Key<Node> set;
  Key<bool> camera;
  Key<double> yaw_deg;
  Key<double> pitch_deg;
  Key<Position> look_at;
  Key<PanSpec> pan;
  List<PatrolPointSpec> patrol;
  Key<PatrolOrder> patrol_order;
  Key<PatrolStart> patrol_start;
  Key<double> start_wait_s;
  Key<double> phase_s;
  List<ActionKeys> modifiers;
};

struct PathEntrySpec : Record {
  Key<double> t;
  Key<Position> at;
  Key<double> speed_mps;
  Key<Stance> stance;
  Key<double> wait_s;
};

struct PlayerBodySpec : Record {
  Key<double> radius_m;
  Key<double> step_m;
  Key<double> slope_deg;
  Key<double> run_mps;
  Key<double> crouch_mps;
};

struct GoalSpec : Record {
  Key<Position> at;
  Key<double> wait_s;
  List<EventSpec> then;
};

struct ThrowsSpec : Record {
  Key<int> count;
  Key<double> range_m;
  Key<double> loudness;
};

struct PlayerSpec : ActorSpec {
  Key<double> noticeability;
  Key<double> start_s;
  Key<PlayerBodySpec> body;
  Key<GoalSpec> goal;
  List<GoalSpec> goals;
  Key<double> goal_radius_m;
  Key<ThrowsSpec> throws;
  Key<Style> style;
  Key<double> skill;
  List<PathEntrySpec> path;

  /// Whichever of the two keys it has.
  std::span<const Key<GoalSpec>> all_goals() const { return goal.given() ? std::span(&goal, 1) : *goals; }
};

struct BudgetsSpec : Record {
  Key<int> path_queries;
  Key<int> visibility_probes;
  Key<int> sight_rays;
};

struct ScenarioSpec : FileSpec {
  Key<LevelSpec> level;
  Key<double> snap_m;
  Key<int> tick_hz;
  Key<int> seed;
  Key<BudgetsSpec> budgets;
  Key<Position> focus;
  NamedLists teams;
  Key<double> duration_s;
  List<EnemySpec> enemies;
  List<PlayerSpec> players;
  List<EventSpec> events;
  /// This and `expect` are by metric, and are left for expectations.h to read.
  Key<Node> observed;
  Key<double> observed_tolerance_s;
  Key<Node> expect;
};

/// Leaves out all that says how it moves from its post.
void drop_routine(EnemySpec& enemy);

const SpecTable& scenario_table();
const SpecTable& event_table();
const SpecTable& recording_table(Actor::Kind of);

/// As an enemy's `set`; none if there are no settings.
Key<Node> settings_yaml(std::span<const Setting> settings);

/// Tells the mistakes that show without the level. Files stay named as they are in `root`.
Key<ScenarioSpec> read_spec(const Node& root, Diagnostics& diagnostics);
/// The same for a copy that will stand in the folder `to`, of a file in `from`.
Key<ScenarioSpec> read_spec_for_folder(const Node& root, const std::filesystem::path& from,
                                       const std::filesystem::path& to, Diagnostics& diagnostics);
/// The YAML that reads back as `spec`. A value that came from no file gets `place`.
Node spec_yaml(const ScenarioSpec& spec, const SourceLocation& place = {});
/// The same as a file's text.
std::string spec_text(const ScenarioSpec& spec);

/// Leaves out the events that a player does, or that are about one. `enemies` adds the ids that only a log tells.
void drop_events_of_players(ScenarioSpec& spec, std::set<std::string> enemies = {});
/// Leaves out those of its goals' actions that name an actor who is not among `actors`.
void drop_actions_of_others(PlayerSpec& player, const std::set<std::string>& actors);
/// The ids of its enemies, but for those that only a log tells.
std::set<std::string> enemy_ids(const ScenarioSpec& spec);

}  // namespace lastseen
