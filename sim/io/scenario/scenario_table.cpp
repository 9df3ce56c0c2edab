// Every key of a scenario.

#include "io/recording/to_path.h"
#include "io/scenario/scenario_spec.h"
#include "io/text/text.h"

namespace lastseen {
namespace shape {
namespace {

const Shape kPosition{Shape::Kind::Position};
const Shape kWalkingSpeed = number({0.001, 1000});
/// An effect never strengthens: players cannot tell why a guard sees farther.
const Shape kFactor = number({0, 1});

Shape from_game(Shape list) {
  list.from_game = true;
  return list;
}

SpecTable recording_keys(bool of_enemy, const SpecTable& columns) {
  using Spec = RecordingSpec;
  static constexpr std::array<std::string_view, 2> kSnapNames{"none", "floor"};
  SpecTable table{
      "a recording",
      {{"file", &Spec::file, kFile, kRequired, "The log: a table, JSON or JSON Lines."},
       {"frame", &Spec::frame, kFrame, "the scenario's", "The frame of its positions."},
       {"scale", &Spec::scale, number({1e-6, 1e6}), "1", "Multiplies positions: 0.001 for a log in millimetres."},
       {"rows", &Spec::rows, kText, "detected",
        "Where the rows are in nested JSON, such as `'frames[].players[]'`. `'[]'` means the top level. A row also "
        "gets the fields of the objects around it."},
       {"select", &Spec::select,
        many(Shape::Kind::Map, one_or_more(kText), {0, kInfinity},
             "a mapping of columns to values, as {name: player7}"),
        "", "Uses only the rows with these values, such as `{name: player7}` or `{side: [T, CT], round: 3}`."},
       {"split_by", &Spec::split_by, kText, "",
        "Makes one player, or enemy, for each value in this column. Its id is the value, or `red.VALUE` if the entry "
        "has `id: red`. The entry's other keys apply to every one of them."},
       {"time_unit", &Spec::time_unit, choice(kTimeUnitNames), "from the column's name, or else s",
        "The unit of the time column."},
       {"rate_hz", &Spec::rate_hz, number({0.001, 1e12}), "",
        "The log's ticks a second. For a log with no time column, each player's rows a second."},
       {"from_s", &Spec::from_s, number({0, 1e9}), "0", "The time in the log that becomes the scenario's time 0."},
       {"until_s", &Spec::until_s, number({0, 1e9}), "the log's end", "The time in the log at which the replay ends."},
       {"yaw_unit", &Spec::yaw_unit, choice(kYawUnitNames), "deg",
        "Only for an enemy. It must be set if no yaw in the log is above 6.3."},
       {"columns", &Spec::columns, record(columns), "detected",
        "Which column holds what. Give a name, a number counted from 1, or `null` for none, as for the height in a "
        "top-down log. `at` is a whole position: one column of vectors, or the part that three columns' names share. "
        "`yaw` is only for an enemy."},
       {"snap", &Spec::snap, choice(kSnapNames), "none",
        "`floor` is for logs of a camera or a capsule's centre. It drops each sample to the first floor below, and "
        "lifts those that are under the ground."},
       {"max_gap_s", &Spec::max_gap_s, number({0.001, 1e9}), "1, or five times the usual gap if that is more",
        "During a longer gap between samples, the actor despawns and then respawns."},
       {"max_speed_mps", &Spec::max_speed_mps, number({0.001, 1e9}), format_number(ReplayOptions{}.max_speed_mps),
        "A faster move is a jump: the actor waits, then appears at the new place."},
       {"delimiter", &Spec::delimiter, kText, "detected",
        "What separates the cells: one character, or `tab`, `space`, `comma`, `semicolon` or `pipe`."},
       {"skip_lines", &Spec::skip_lines, integer({0, 1e7}), "0",
        "How many lines to skip at the top, before anything is detected."},
       {"decimal", &Spec::decimal, choice(kDecimalMarkNames), "detected",
        "The decimal mark, for when `1,234` could be read either way."}},
      {},
      true,
      "A recording"};
  if (!of_enemy) std::erase_if(table.fields, [](const SpecField& field) { return field.key == "yaw_unit"; });
  return table;
}

SpecTable column_keys(bool of_enemy) {
  SpecTable table{"'columns'", {}, {{"at", "x"}, {"at", "y"}, {"at", "z"}}};
  for (size_t role = 0; role < kRoleNames.size(); ++role) {
    const auto member = [role](Record& record) -> AnyKey& { return static_cast<ColumnsSpec&>(record).by_role[role]; };
    if (of_enemy || static_cast<Role>(role) != Role::Yaw)
      table.fields.emplace_back(kRoleNames[role], member, or_null(kText));
  }
  return table;
}

SpecTable modifier_keys(bool of_event) {
  SpecTable table{"a modifier",
                  {{"id", &ActionKeys::id, kText},
                   {"sense", &ActionKeys::sense, choice(std::span(Effect::kKindNames).first(Effect::kSenses))},
                   {"factor", &ActionKeys::factor, kFactor, kRequired},
                   {"for_s", &ActionKeys::for_s, kSeconds}}};
  if (of_event) table.fields.insert(table.fields.begin() + 1, {"enemy", &ActionKeys::enemy, kText});
  return table;
}

SpecTable enemy_keys() {
  using Spec = EnemySpec;
  static const SpecTable pan{
      "a pan",
      {{"from_deg", &PanSpec::from_deg, kYaw, kRequired, "The yaw at which it starts."},
       {"to_deg", &PanSpec::to_deg, kYaw, kRequired,
        "The yaw at which it turns back. From 350, 10 is the long way round and 370 the short way."},
       {"speed_dps", &PanSpec::speed_dps, number({0.001, 100000}), kRequired,
        "How fast it turns, in degrees a second."},
       {"wait_s", &PanSpec::wait_s, kSeconds, "0", "A pause at each end."},
       {"easing", &PanSpec::easing, choice(kEasingNames), "linear",
        "With `sine` it slows down toward each end, and `speed_dps` is its mean speed."},
       {"turns_back", &PanSpec::turns_back, kFlag, "true",
        "With `false` it goes on the same way after each pause, as a lighthouse does."}}};
  static const SpecTable point{
      "a patrol point",
      {{"at", &PatrolPointSpec::at, kPosition, kRequired, "The point."},
       {"wait_s", &PatrolPointSpec::wait_s, kSeconds, "0", "A pause at this point."},
       {"yaw_deg", &PatrolPointSpec::yaw_deg, kYaw, "the way it came", "The way it faces during the pause."},
       {"speed_mps", &PatrolPointSpec::speed_mps, kWalkingSpeed, "its preset's", "Its speed on the way to this point."},
       {"turn_dps", &PatrolPointSpec::turn_dps, number({0.001, 100000}), "its preset's",
        "How fast it turns to `yaw_deg`."},
       {"once", &PatrolPointSpec::once, kFlag, "false",
        "For the first points of a loop: they lead in to it, and are not visited again."}}};
  Shape start = choice(kPatrolStartNames);
  start.or_index = true;
  start.range.max = 1e6;
  static const SpecTable modifier = modifier_keys(false);
  SpecTable table{
      "an enemy",
      {{"id", &Spec::id, kText, "`enemy1`, …", "Its name. No two actors may share one."},
       {"preset", &Spec::preset, {Shape::Kind::Preset}, "ordinary", "Its preset: a built-in name or a file."},
       {"set",
        &Spec::set,
        {Shape::Kind::Settings},
        "",
        "Preset keys to change for this enemy alone, such as `{perception.fov_deg: 120}`."},
       {"team", &Spec::team, kText, "enemies", "Its team. It reports what it sees only to this team."},
       {"camera", &Spec::camera, kFlag, "false",
        "Makes it a security camera, exactly at `at`. It never walks, and alerts guards only within "
        "`perception.report_range_m`."},
       {"at", &Spec::at, kPosition, "",
        "Its post. It is put on the first floor found going down from 0.5 m above this point to 2 m below. An enemy "
        "needs this or `recording`."},
       {"yaw_deg", &Spec::yaw_deg, kYaw, "0", "The way it faces."},
       {"pitch_deg", &Spec::pitch_deg, number({-90, 90}), "its marker's, or else its preset's",
        "How far a camera looks up. Down is negative, in every frame."},
       {"look_at", &Spec::look_at, kPosition, "",
        "A point to face, in place of `yaw_deg`. For a camera it also gives the pitch."},
       {"pan", &Spec::pan, record(pan), "", "Turns a camera, or a guard without a patrol, to and fro."},
       {"patrol", &Spec::patrol, from_game(list(record(point))), "",
        "Points that it walks between. It must be able to reach each one."},
       {"patrol_order", &Spec::patrol_order, choice(kPatrolOrderNames), "loop", "The order in which it visits them."},
       {"patrol_start", &Spec::patrol_start, start, "first", "The point that it walks to first."},
       {"start_wait_s", &Spec::start_wait_s, kSeconds, "0", "It stands this long before it first sets off or pans."},
       {"phase_s", &Spec::phase_s, number({0, 3600}), "0",
        "How far into its patrol or pan it is at time 0, as if it had set off that much earlier."},
       {"modifiers", &Spec::modifiers, list(record(modifier)), "",
        "Senses that are weakened from the start, as by the `modifier` event."},
       {"recording", &Spec::recording, record(recording_table(Actor::Kind::Enemy)), "",
        "A log of how it moved in the game, in place of a post. It then only senses."}},
      {{"yaw_deg", "look_at"}, {"pitch_deg", "look_at"}, {"pan", "patrol"}},
      false,
      "An enemy"};
  for (const std::string_view key : {"at", "yaw_deg", "pitch_deg", "look_at", "pan", "patrol", "patrol_order",
                                     "patrol_start", "start_wait_s", "phase_s"})
    table.exclusive.push_back({"recording", key});
  return table;
}

SpecTable player_keys() {
  using Spec = PlayerSpec;
  static const SpecTable entry{
      "a path entry",
      {{"t", &PathEntrySpec::t, kSeconds, "",
        "It goes to `at` in a straight line, and arrives at this time. In the first entry, it stands until then."},
       {"at", &PathEntrySpec::at, kPosition, "", "Where it goes next. In the first entry, where it starts."},
       {"speed_mps", &PathEntrySpec::speed_mps, kWalkingSpeed, "",
        "In place of `t`: it walks to `at` round obstacles, at this speed."},
       {"stance", &PathEntrySpec::stance, choice(kStanceNames), "as before", "From the start of this entry on."},
       {"wait_s", &PathEntrySpec::wait_s, kSeconds, "0", "A pause, after arriving."}},
      {{"t", "speed_mps"}}};
  const auto size = [](std::string_view key, Key<double> PlayerBodySpec::* member) {
    const Parameter& parameter = *find_parameter(key);
    return SpecField(parameter.name(), member, number(parameter.range), format_default(parameter), parameter.help);
  };
  const PlayerSetup usual;
  static const SpecTable body{"a player's body",
                              {size("body.radius_m", &PlayerBodySpec::radius_m),
                               size("body.step_m", &PlayerBodySpec::step_m),
                               size("body.slope_deg", &PlayerBodySpec::slope_deg),
                               {"run_mps", &PlayerBodySpec::run_mps, kWalkingSpeed, format_number(usual.run_mps),
                                "Running speed. A player with a `style` may also walk at half of it, to be quieter. If "
                                "you set it, a path's standing entries need no `speed_mps`."},
                               {"crouch_mps", &PlayerBodySpec::crouch_mps, kWalkingSpeed,
                                format_number(usual.crouch_mps), "Crouching speed, used in the same way."}}};
  static const SpecTable action = [] {
    SpecTable table = event_table();
    table.what = "an action";
    std::erase_if(table.fields, [&](const SpecField& field) { return !contains(table.exclusive.front(), field.key); });
    return table;
  }();
  static const SpecTable goal{
      "a goal",
      {{"at", &GoalSpec::at, kPosition, kRequired, "A position on the floor."},
       {"wait_s", &GoalSpec::wait_s, number({0, 3600}), "0", "The player must stay this long, without a break."},
       {"then", &GoalSpec::then, many(Shape::Kind::OneOrMore, record(action), {0, 100}), "",
        "What happens then: any of an event's actions, without `t`."}},
      {},
      true,
      "A goal"};
  static const SpecTable throws{"'throws'",
                                {{"count", &ThrowsSpec::count, integer({0, 100}), "1", "How many it has."},
                                 {"range_m", &ThrowsSpec::range_m, number({0.1, 200}),
                                  format_number(usual.throws.range_m), "How far it can throw."},
                                 {"loudness", &ThrowsSpec::loudness, number({0, 100}),
                                  format_number(usual.throws.loudness), "Of the sound where one lands. A shot is 1."}}};
  return {
      "a player",
      {{"id", &Spec::id, kText, "`player1`, …", "Its name. No two actors may share one."},
       {"team", &Spec::team, kText, "players", "Its team."},
       {"noticeability", &Spec::noticeability, number({0, 1000}), format_number(usual.noticeability),
        "Multiplies how fast it fills an enemy's awareness meter."},
       {"start_s", &Spec::start_s, kSeconds, "0",
        "It is absent until then, as with a `spawn` event. A path starts then too, though its `t` values still count "
        "from the run's start."},
       {"body", &Spec::body, record(body), "", "Decides where it can walk, and how fast."},
       {"at", &Spec::at, kPosition, "", "Where it starts. A player needs this, `path` or `recording`."},
       {"goal", &Spec::goal, record(goal), "", "Where it must go. The player leaves the run on reaching it."},
       {"goals", &Spec::goals,
        from_game(list(record(goal), {0, kMostGoals},
                       "a list of positions, as [[20, 0, 5], [0, 0, 40]] (for one position, write 'goal')")),
        "", "In place of `goal`: several, to be reached in order."},
       {"goal_radius_m", &Spec::goal_radius_m, number({0.05, 100}), format_number(usual.goals.radius_m),
        "How near to a goal is near enough, seen from above. The goal must also be within 1.5 m in height, and not "
        "behind a wall or a shut door."},
       {"throws", &Spec::throws, record(throws), "",
        "Noises that it may make at a spot that it can see. Enemies learn only the sound."},
       {"style", &Spec::style, choice(kStyleNames), "careful, if it has `at` and a goal",
        "How it finds its own way from `at`."},
       {"skill", &Spec::skill, number({0, 1}), format_number(usual.skill),
        "How good a careful or ghost player's reactions, margins and timing are."},
       {"path", &Spec::path, from_game(list(record(entry), {1, kInfinity}, "a list of at least one entry")), "",
        "Its script. It takes no notice of the enemies, and stays at its last point."},
       {"recording", &Spec::recording, record(recording_table(Actor::Kind::Player)), "",
        "A playtest log, in place of a path."}},
      {{"goal", "goals"}, {"path", "recording"}, {"start_s", "recording"}},
      false,
      "A player"};
}

SpecTable event_keys() {
  using Spec = EventSpec;
  const SpecField enemy{"enemy", &ActionKeys::enemy, kText, kRequired};
  const SpecField by{"by", &ActionKeys::by, kText, kRequired};
  const SpecField id{"id", &ActionKeys::id, kText, kRequired};
  const SpecField lasting{"for_s", &ActionKeys::for_s, kSeconds, kRequired};
  static const SpecTable report{"a report",
                                {{"to", &ActionKeys::enemy, kText, kRequired},
                                 {"observer", &ActionKeys::observer, kText, kRequired},
                                 {"target", &ActionKeys::target, kText, kRequired},
                                 {"at", &ActionKeys::at, kPosition, kRequired},
                                 {"seen_s", &ActionKeys::seen_s, kSeconds}}};
  static const SpecTable noise{
      "a noise", {by, {"at", &ActionKeys::at, kPosition}, {"loudness", &ActionKeys::loudness, number({0, 100})}}};
  static const SpecTable damage{"a damage event", {enemy, by}};
  static const SpecTable stop{"an interruption", {enemy, lasting}};
  static const SpecTable slow{"an interruption", {enemy, {"factor", &ActionKeys::factor, kFactor, kRequired}, lasting}};
  static const SpecTable modifier = modifier_keys(true);
  static const SpecTable ending{"the end of a modifier", {id, {"enemy", &ActionKeys::enemy, kText}}, {}, true};
  static const SpecTable door{"a door event", {id, {"open", &ActionKeys::open, kFlag, kRequired}}};
  static const SpecTable area{"an area event",
                              {{"name", &ActionKeys::id, kText, kRequired},
                               {"visibility", &ActionKeys::visibility, number(kVisibilityRange)},
                               {"noise", &ActionKeys::noise, number({0, 100})}}};
  static const SpecTable thrown{"a throw", {by, {"at", &ActionKeys::at, kPosition, kRequired}}};
  static const SpecTable assign{"an assignment",
                                {enemy,
                                 {"min", &ActionKeys::min, kPosition, kRequired},
                                 {"max", &ActionKeys::max, kPosition, kRequired},
                                 {"for_s", &ActionKeys::for_s, kSeconds}}};
  SpecTable table{
      "an event",
      {{"t", &Spec::t, kSeconds, kRequired, "When it happens."},
       {"every_s", &Spec::every_s, number({0.05, kSecondsRange.max}), "never",
        "It happens again at this interval. Beside these two keys, an event has one action: one of the keys below."},
       {"shot", &Spec::shot, kText, "", "This player or enemy fires from where it stands, which enemies may hear."},
       {"report", &Spec::report, record(report), "",
        "The enemy `to` is told that the enemy `observer` saw the player `target` at the position `at`, at the time "
        "`seen_s` (by default `t`)."},
       {"despawn", &Spec::despawn, kText, "", "This actor leaves the level."},
       {"spawn", &Spec::spawn, kText, "",
        "This actor enters the level. Unless it has despawned before, it is absent until then. An enemy respawns at "
        "its post, and a player who was caught or has arrived never does."},
       {"noise", &Spec::noise, record(noise), "",
        "The actor `by` makes a sound. By default it is where the actor stands, and as loud as a shot (1)."},
       {"damage", &Spec::damage, record(damage), "", "The enemy is hit by the actor `by`."},
       {"root", &Spec::root, record(stop), "", "The enemy cannot walk."},
       {"stun", &Spec::stun, record(stop), "", "The enemy can neither walk nor turn."},
       {"slow", &Spec::slow, record(slow), "", "The enemy's speed is multiplied by `factor`, from 0 to 1."},
       {"modifier", &Spec::modifier, record(modifier), "",
        "The range of `sight` (the default `sense`), `hearing` or `touch` is multiplied by `factor`, from 0 to 1. "
        "Without `enemy` it affects all enemies, and without `for_s` it does not end by itself."},
       {"end_modifier", &Spec::end_modifier, record(ending), "",
        "The modifiers with this `id` end, for all enemies or for one."},
       {"door", &Spec::door, record(door), "", "One of the level's doors opens or shuts."},
       {"assign", &Spec::assign, record(assign), "",
        "Whenever the enemy has no evidence, it goes into the box with these corners. Without `for_s` this never "
        "ends."},
       {"forget", &Spec::forget, kText, "", "This enemy loses all memory and awareness."},
       {"unlock", &Spec::unlock, kText, "", "Players may open this door from now on."},
       {"area", &Spec::area, record(area), "",
        "The level's areas of this `name` get another `visibility`, `noise` or both, as when a light goes on or off."},
       {"throw", &Spec::thrown, record(thrown), "",
        "The player `by` uses one of its `throws`. Nothing happens unless it can see the spot `at`, within its "
        "range."}},
      {{}},
      false,
      "An event"};
  for (const SpecField& action : std::span(table.fields).subspan(2)) table.exclusive.front().push_back(action.key);
  return table;
}

SpecTable scenario_keys() {
  using Spec = ScenarioSpec;
  static const SpecTable enemy = enemy_keys();
  static const SpecTable player = player_keys();
  static const SpecTable budgets{
      "'budgets'",
      {{"path_queries", &BudgetsSpec::path_queries, integer({1, 32}), std::to_string(BudgetLimits{}.path_queries),
        "Routes that the searches may ask for."},
       {"visibility_probes", &BudgetsSpec::visibility_probes, integer({1, 32}),
        std::to_string(BudgetLimits{}.visibility_probes), "Lines of sight that the searches may try."},
       {"sight_rays", &BudgetsSpec::sight_rays, integer({1, 1e9}), "no limit", "Rays that the senses may cast."}}};
  std::vector<SpecField> fields = file_fields(
      {{"snap_m", &Spec::snap_m, number({0, 100}), "0",
        "How far a position that is off the ground may move to the nearest ground."},
       {"tick_hz", &Spec::tick_hz, integer({1, 1000}), std::to_string(Clock{}.tick_hz), "Simulation steps a second."},
       {"seed", &Spec::seed, integer({0, std::numeric_limits<int>::max()}), "0",
        "The seed of everything random in it, unless `--seed` is given."},
       {"budgets", &Spec::budgets, record(budgets), "", "How many queries all enemies together may make in a tick."},
       {"focus", &Spec::focus, kPosition, "",
        "A point, such as the game's camera. With the `perception.band_*` keys, enemies far from it sense less often."},
       {"teams", &Spec::teams,
        many(Shape::Kind::Map, or_null(one_or_more(kText)), {0, kInfinity},
             "a mapping of teams to the teams that they notice"),
        "each notices all others", "For each team, the teams that it notices."},
       {"duration_s", &Spec::duration_s, kSeconds, "30 s after the last path or event, and longer for a heist",
        "How long the run lasts, unless all players have goals and have left."},
       {"enemies", &Spec::enemies, list(record(enemy), {1, kMostActors}, "a list of at least one enemy"), kRequired,
        "Guards and cameras."},
       {"players", &Spec::players, list(record(player), {0, kMostActors}), "", "Those whom the enemies look for."},
       {"events", &Spec::events, list(record(event_table())), "", "What happens at set times."},
       {"observed", &Spec::observed, {Shape::Kind::Observations}, "", "What the real game gave, to compare with."},
       {"observed_tolerance_s", &Spec::observed_tolerance_s, kSeconds, format_number(Observed{}.tolerance_s),
        "How far a time may be from the observed one, and still agree."},
       {"expect",
        &Spec::expect,
        {Shape::Kind::Expectations},
        "",
        "The metrics that you expect, for `check` to test."}});
  // It is written before the frame.
  fields.insert(fields.begin() + 2, {"level", &Spec::level, record(level_table()), kRequired,
                                     "A mesh, a grid map or a level file, or the level's keys written right here."});
  return {"a scenario", std::move(fields), {}, false, "A scenario"};
}

}  // namespace
}  // namespace shape

const SpecTable& recording_table(Actor::Kind of) {
  static const std::array columns{shape::column_keys(false), shape::column_keys(true)};
  static const std::array tables{shape::recording_keys(false, columns[0]), shape::recording_keys(true, columns[1])};
  return tables[of == Actor::Kind::Enemy ? 1 : 0];
}

const SpecTable& event_table() {
  static const SpecTable table = shape::event_keys();
  return table;
}

const SpecTable& scenario_table() {
  static const SpecTable table = shape::scenario_keys();
  return table;
}

}  // namespace lastseen
