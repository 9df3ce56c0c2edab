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
  LookRecorder(Watcher& watcher, Clock clock) : watcher_(watcher), clock_(clock) {}

  void add(const Look& look, Tick now) {
    std::vector<LookSpan>& timeline = watcher_.timeline;
    const bool follows_on = std::exchange(last_tick_, now) == now - 1 && !timeline.empty();
    const double t = clock_.seconds(now);
    // The end of a turn is as far round as it ever looks, so that look is never left out.
    const double turn = cross(std::exchange(facing_, look.sensor.facing), look.sensor.facing).y;
    const double turn_before = std::exchange(turn_, turn);
    const bool ends_a_turn = std::abs(turn_before) > kRounding && turn * turn_before < kRounding * kRounding;
    if (follows_on) timeline.back().to_s = t;
    if (follows_on && look == latest()) {
      matched_ = now;
      return;
    }
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
    const Sensor& sensor = look.sensor;
    const std::uint64_t key = Random{bits(sensor.eye.x), bits(sensor.eye.z), bits(sensor.facing.x), look.doors}.bits();
    const auto known = indices_.find(key);
    const bool is_known = known != indices_.end() && watcher_.looks[known->second] == look;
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

  bool is_near_latest(const Look& look) const {
    const Sensor& before = latest().sensor;
    const bool near = distance(look.sensor.eye, before.eye) < kMostBetweenLooksM &&
                      dot(look.sensor.facing, before.facing) > least_cosine_;
    return near && look.doors == latest().doors && look.sensor.factors == before.factors;
  }

  Watcher& watcher_;
  Clock clock_;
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

}  // namespace

std::vector<DoorState> door_states(const Scenario& scenario) {
  std::vector<DoorState> states(1);
  const std::vector<Door>& doors = scenario.level->geometry().doors;
  for (size_t door = 0; door < doors.size(); ++door) {
    if (!doors[door].open) states.back().shut.push_back(door);
  }
  for (const ScriptedEvent& event : scenario.events) {
    const auto* move = std::get_if<DoorEvent>(&event.action);
    if (move == nullptr) continue;
    const double t = scenario.clock.seconds(scenario.clock.ticks(event.t));
    if (t > states.back().from_s) states.push_back({t, states.back().shut});
    std::vector<size_t>& shut = states.back().shut;
    std::erase(shut, move->door);
    if (!move->open) shut.insert(std::ranges::lower_bound(shut, move->door), move->door);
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

Patrols record_patrols(Simulator& simulator, const Scenario& scenario, std::span<const Preset> presets,
                       std::uint64_t seed, std::optional<int> team, double horizon_s) {
  constexpr double kMostEnemySeconds = 1'000'000;
  if (horizon_s * static_cast<double>(presets.size()) > kMostEnemySeconds) {
    throw TooLarge(
        "the horizon times the number of enemies is more than the limit of 1,000,000 seconds; look less far ahead "
        "(duration_s or --horizon), or use fewer enemies");
  }
  const Clock& clock = scenario.clock;
  Patrols patrols{clock, horizon_s, {}, door_states(scenario), clock.seconds(clock.interval(kMostBetweenLooksS))};
  for (size_t enemy = 0; enemy < presets.size(); ++enemy) {
    const Post& post = scenario.enemies[enemy].post;
    patrols.watchers.push_back({.preset = &presets[enemy],
                                .interval_s = longest_interval_s(presets[enemy].perception, clock),
                                .reacts = !post.only_senses(),
                                .has_body = !post.camera});
  }
  std::vector<LookRecorder> recorders;
  for (Watcher& watcher : patrols.watchers) recorders.emplace_back(watcher, clock);
  const std::vector<size_t> first_alike = mapped(
      patrols.doors, [&](const DoorState& state) { return *index_of(patrols.doors, state.shut, &DoorState::shut); });
  // An enemy who is early on its round is past the horizon.
  const Scenario empty = without_players(scenario, horizon_s + Margin{kMostMargin}.timing_s());
  Run run(simulator, empty, presets, seed, Detail::Metrics);
  run.follow_sensors([&](int enemy, const Sensor& sensor) {
    const auto index = static_cast<size_t>(enemy);
    if (team && !scenario.teams[static_cast<size_t>(scenario.enemies[index].team)].notices[static_cast<size_t>(*team)])
      return;
    const auto state = static_cast<size_t>(&doors_at(patrols.doors, clock.seconds(run.now())) - patrols.doors.data());
    recorders[index].add({sensor, first_alike[state]}, run.now());
  });
  run.finish();
  return patrols;
}

}  // namespace lastseen
