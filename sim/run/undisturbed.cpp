#include "run/undisturbed.h"

#include <bit>
#include <unordered_map>

#include "core/lists.h"
#include "core/random.h"
#include "run/run.h"
#include "watch/margin.h"
#include "world/too_large.h"

namespace lastseen {
namespace {

/// The most that an enemy may move and turn between two looks.
constexpr double kMostBetweenLooksS = 0.15;
constexpr double kMostBetweenLooksM = 0.25;
constexpr double kMostBetweenLooksDeg = 6;

/// Thins out an enemy's ticks. A round that comes again gives the same looks again, so their rays are cast only once.
class LookRecorder {
 public:
  LookRecorder(Watcher& watcher, Clock clock, std::span<const Mover> movers)
      : watcher_(watcher), clock_(clock), movers_(movers) {
    if (!movers.empty())
      reach_m_ = SightShape(widened(*watcher.preset, Margin{kMostMargin}.widening()).perception).reach_m();
  }

  void add(Look look, Tick now) {
    if (std::ranges::none_of(movers_, [&](const Mover& mover) { return may_hide(mover, look); })) look.movers_s.reset();
    std::vector<LookSpan>& timeline = watcher_.timeline;
    const bool follows_on = std::exchange(last_tick_, now) == now - 1 && !timeline.empty();
    const double t = clock_.seconds(now);
    // The end of a turn is as far round as it ever looks, so that look is never left out.
    const double turn = cross(std::exchange(facing_, look.sensor.facing), look.sensor.facing).y;
    const double turn_before = std::exchange(turn_, turn);
    const bool ends_a_turn = std::abs(turn_before) > kRounding && turn * turn_before < kRounding * kRounding;
    if (follows_on) timeline.back().to_s = t;
    if (follows_on && is_same(look, latest())) {
      matched_ = now;
      return;
    }
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
    const Sensor& sensor = look.sensor;
    std::uint64_t key = Random{bits(sensor.eye.x), bits(sensor.eye.z), bits(sensor.facing.x), look.doors}.bits();
    key = mix(key, look.lighting);
    for (const Mover& mover : movers_) {
      const Vec3 offset = may_hide(mover, look) ? mover.offset_at(look.movers_s.value()) * 1000 : Vec3{};
      key = mix(key, static_cast<std::uint64_t>(std::lround(offset.x + 3 * offset.y + 1009 * offset.z)));
    }
    const auto known = indices_.find(key);
    const bool is_known = known != indices_.end() && is_same(look, watcher_.looks[known->second]);
    const bool is_due = ends_a_turn || now - matched_ >= clock_.interval(kMostBetweenLooksS);
    if (follows_on && !is_known && !is_due && is_near_latest(look)) return;
    if (!is_known) {
      indices_[key] = watcher_.looks.size();
      watcher_.looks.push_back(look);
    }
    // One who is late on its round stands where it starts.
    constexpr double kLongAgoS = -10;
    const double from_s = follows_on ? (clock_.seconds(matched_) + t) / 2 : now == 0 ? kLongAgoS : t;
    if (follows_on) timeline.back().to_s = from_s;
    timeline.push_back({from_s, t, indices_[key]});
    matched_ = now;
  }

 private:
  const Look& latest() const { return watcher_.look_in(watcher_.timeline.back()); }

  bool may_hide(const Mover& mover, const Look& look) const {
    return distance(mover.swept.nearest_to(look.sensor.eye), look.sensor.eye) < reach_m_;
  }

  /// The farthest that any mover within its sight is from where it was.
  double moved_m(const Look& look, const Look& before) const {
    double most_m = 0;
    for (const Mover& mover : movers_) {
      if (look.movers_s && before.movers_s && may_hide(mover, look))
        most_m = std::max(most_m, distance(mover.offset_at(*look.movers_s), mover.offset_at(*before.movers_s)));
    }
    return most_m;
  }

  bool is_same(const Look& look, const Look& before) const {
    return look.sensor == before.sensor && look.doors == before.doors && look.lighting == before.lighting &&
           moved_m(look, before) < 1e-4;
  }

  bool is_near_latest(const Look& look) const {
    const Sensor& before = latest().sensor;
    const bool near = distance(look.sensor.eye, before.eye) < kMostBetweenLooksM &&
                      dot(look.sensor.facing, before.facing) > least_cosine_;
    return near && look.doors == latest().doors && look.lighting == latest().lighting &&
           look.sensor.factors == before.factors && moved_m(look, latest()) < kMostBetweenLooksM;
  }

  Watcher& watcher_;
  Clock clock_;
  std::span<const Mover> movers_;
  double reach_m_ = 0;
  double least_cosine_ = cos_deg(kMostBetweenLooksDeg);
  std::unordered_map<std::uint64_t, size_t> indices_;
  /// On the last tick, with the sine of the turn that led to it.
  Tick last_tick_ = 0;
  Vec3 facing_;
  double turn_ = 0;
  /// The last tick on which the latest look was exact.
  Tick matched_ = 0;
};

double longest_interval_s(const PerceptionSettings& senses, const Clock& clock) {
  const double stretch = std::max({1.0, senses.band_middle_stretch, senses.band_far_stretch});
  return clock.seconds(clock.interval(senses.interval_s * stretch + senses.interval_jitter_s));
}

/// The one player of `played`, if it has any, is imperceptible.
Patrols record_run(Simulator& simulator, const Scenario& played, std::span<const Preset> presets, std::uint64_t seed,
                   std::optional<int> team, double horizon_s) {
  constexpr double kMostEnemySeconds = 1'000'000;
  if (horizon_s * static_cast<double>(presets.size()) > kMostEnemySeconds) {
    throw TooLarge(
        "the horizon times the number of enemies is more than the limit of 1,000,000 seconds; look less far ahead "
        "(duration_s or --horizon), or use fewer enemies");
  }
  const Clock& clock = played.clock;
  Patrols patrols{clock, horizon_s, {}, {}, clock.seconds(clock.interval(kMostBetweenLooksS)), {}};
  patrols.level_changes = has_changing_level(played);
  patrols.movers_s = {0, played.duration_s};
  for (size_t enemy = 0; enemy < presets.size(); ++enemy) {
    const Post& post = played.enemies[enemy].post;
    patrols.watchers.push_back({.preset = &presets[enemy],
                                .interval_s = longest_interval_s(presets[enemy].perception, clock),
                                .reacts = !post.only_senses(),
                                .has_body = !post.camera});
  }
  std::vector<LookRecorder> recorders;
  for (Watcher& watcher : patrols.watchers) recorders.emplace_back(watcher, clock, played.level->geometry().movers);

  Run run(simulator, played, presets, seed, Detail::Metrics);
  int version = -1;
  // A state that comes again gives the same looks again.
  std::map<std::vector<size_t>, size_t> first_alike;
  Look level;
  const auto note_level = [&] {
    level.movers_s = run.level().movers_s();
    if (std::exchange(version, run.level().version()) == run.level().version()) return;
    patrols.doors.emplace_back(run.level().doors()).from_s = clock.seconds(run.now());
    level.doors = first_alike.try_emplace(run.level().doors().shut, patrols.doors.size() - 1).first->second;
    add_once(patrols.lightings, run.level().lighting());
    level.lighting = index_of(patrols.lightings, run.level().lighting()).value();
  };
  run.follow_sensors(note_level, [&](int enemy, const Sensor& sensor) {
    const auto index = static_cast<size_t>(enemy);
    if (team && !played.teams[static_cast<size_t>(played.enemies[index].team)].notices[static_cast<size_t>(*team)])
      return;
    level.sensor = sensor;
    recorders[index].add(level, run.now());
  });
  run.finish();
  // A ghost sets out for a door that opens after the run's end, too.
  for (DoorState& state : door_states(played)) {
    if (!patrols.level_changes && state.from_s > clock.seconds(run.now())) patrols.doors.push_back(std::move(state));
  }
  return patrols;
}

/// An enemy who is early on its round is past the horizon.
double recorded_s(double horizon_s) { return horizon_s + Margin{kMostMargin}.timing_s(); }

}  // namespace

std::vector<DoorState> door_states(const Scenario& scenario) {
  const std::vector<Door>& doors = scenario.level->geometry().doors;
  std::vector<bool> is_left_out = mapped(doors, &Door::moves_by_itself);
  const auto leave_out = [&](const Action& action, bool is_timed) {
    const auto* move = std::get_if<DoorEvent>(&action);
    if (move != nullptr && !is_timed) is_left_out[move->door] = true;
    if (const auto* unlocking = std::get_if<UnlockEvent>(&action)) is_left_out[unlocking->door] = true;
  };
  for (const ScriptedEvent& event : scenario.events) leave_out(event.action, !event.every_s);
  for (const PlayerSetup& player : scenario.players) {
    for (const Goal& goal : player.goals.all) {
      for (const Action& action : goal.then) leave_out(action, false);
    }
  }

  std::vector states{doors_at_start(doors)};
  std::erase_if(states.back().shut, [&](size_t door) { return is_left_out[door]; });
  for (const ScriptedEvent& event : scenario.events) {
    const auto* move = std::get_if<DoorEvent>(&event.action);
    if (move == nullptr || is_left_out[move->door]) continue;
    const double t = scenario.clock.seconds(scenario.clock.ticks(event.t));
    if (t > states.back().from_s) states.push_back({t, states.back().shut});
    set_member(states.back().shut, move->door, !move->open);
  }
  return states;
}

Scenario without_players(Scenario scenario, double duration_s) {
  scenario.players.clear();
  scenario.observed = {};
  std::erase_if(scenario.events, [](const ScriptedEvent& event) { return player_in(event.action).has_value(); });
  scenario.duration_s = duration_s;
  scenario.has_duration = true;
  return scenario;
}

Scenario with_one_player(const Scenario& scenario, PlayerSetup player, double duration_s) {
  Scenario alone = without_players(scenario, duration_s);
  player.style.reset();
  player.is_held_back = player.is_recorded = false;
  const std::optional<size_t> own = index_of(scenario.players, player.id, &PlayerSetup::id);
  for (Goal& goal : player.goals.all) {
    std::erase_if(goal.then, [&](const Action& action) {
      return player_in(action) && std::cmp_not_equal(*player_in(action), own.value_or(SIZE_MAX));
    });
    for (Action& action : goal.then) {
      if (player_in(action)) renumber_player_in(action, 0);
    }
  }
  let_player_appear(alone.players.emplace_back(std::move(player)).start_s, alone);
  return alone;
}

void let_player_appear(double t, Scenario& scenario) {
  scenario.players.front().start_s = t;
  std::erase_if(scenario.events, [](const ScriptedEvent& event) { return player_in(event.action).has_value(); });
  if (t == 0) return;
  scenario.events.insert(std::ranges::lower_bound(scenario.events, t, {}, &ScriptedEvent::t),
                         {t, PresenceEvent{player_actor(0), true}});
}

Scenario with_imperceptible_player(const Scenario& scenario, PlayerSetup player, const PlayerPath& path,
                                   double duration_s) {
  player.path = std::make_shared<const PlayerPath>(path);
  player.is_imperceptible = true;
  return with_one_player(scenario, std::move(player), duration_s);
}

Patrols record_patrols(Simulator& simulator, const Scenario& scenario, std::span<const Preset> presets,
                       std::uint64_t seed, std::optional<int> team, double horizon_s) {
  return record_run(simulator, without_players(scenario, recorded_s(horizon_s)), presets, seed, team, horizon_s);
}

Patrols record_patrols_after(const PlayerPath& path, const PlayerSetup& player, Simulator& simulator,
                             const Scenario& scenario, std::span<const Preset> presets, std::uint64_t seed,
                             double horizon_s) {
  return record_run(simulator, with_imperceptible_player(scenario, player, path, recorded_s(horizon_s)), presets, seed,
                    player.team, horizon_s);
}

}  // namespace lastseen
