#include "run/run.h"

#include "run/miss_analysis.h"
#include "world/too_large.h"

namespace lastseen {

void Run::advance_to(Tick tick) {
  const Tick& last_tick = state_.result.last_tick;
  while (now() < std::min(tick, last_tick)) {
    // This may bring the last tick forward.
    const Tick next = play_tick(SquadStepper::Then::Move);
    state_.squad.now = std::min({next, tick, last_tick});
  }
}

RunResult Run::finish() {
  // Only now, as a caller who pauses the run may add to it.
  if (state_.squad.journal.detail() == Detail::Metrics) steady_state_.emplace(state_);
  advance_to(kNever);
  play_tick(SquadStepper::Then::Stop);
  return collect();
}

Tick Run::play_tick(SquadStepper::Then then) {
  Players& players = state_.players;
  state_.next_wake = kNever;
  if (state_.has_changing_level) state_.level.update();
  follow_script();
  if (!repeats_.empty()) state_.wake_at(std::get<0>(*repeats_.begin()));
  goals_.update();
  interactions_.update();
  if (tick_listener_) tick_listener_();
  for (int enemy = 0; sensor_listener_ && enemy < state_.enemies.size(); ++enemy) {
    if (state_.enemies.presence(enemy).present) sensor_listener_(enemy, state_.enemies.with_effects(enemy).sensor());
    state_.wake_at(now() + 1);
  }
  if (now() >= next_noise_drop_) drop_heard_noises();
  if (now() >= players.next_footstep_tick()) players.make_footsteps();
  contacts_.feel_touches();
  const Tick next_of_enemies = state_.enemies.step(*this, then);
  contacts_.catch_players();
  if (steady_state_) steady_state_->skip_samples_if_reached();
  if (state_.squad.journal.tracing()) {
    for (int player = 0; player < std::ssize(state_.scenario.players); ++player)
      players.trace_pose(player, then == SquadStepper::Then::Stop);
    state_.wake_at(now() + 1);
  }
  return std::min({next_of_enemies, state_.next_wake, players.next_footstep_tick()});
}

void Run::follow_script() {
  const Scenario& scenario = state_.scenario;
  while (!repeats_.empty() && std::get<0>(*repeats_.begin()) <= now()) {
    const auto [due, index, times_before] = repeats_.extract(repeats_.begin()).value();
    if (++repeats_made_ > kMostRepeats)
      throw TooLarge("the events repeat more than the limit of 1,000,000 times; raise every_s, or end the run sooner");
    perform_scripted(index, times_before);
  }
  for (; next_event_ < scenario.events.size(); ++next_event_) {
    const ScriptedEvent& event = scenario.events[next_event_];
    if (const Tick due = scenario.clock.ticks(event.t); due > now()) return state_.wake_at(due);
    perform_scripted(next_event_, 0);
  }
}

void Run::perform_scripted(size_t index, int times_before) {
  const ScriptedEvent& event = state_.scenario.events[index];
  perform(event.action);
  if (!event.every_s) return;
  // From the first time, so that rounding to ticks does not add up.
  const Tick next = state_.scenario.clock.ticks(event.t + (times_before + 1) * *event.every_s);
  repeats_.emplace(std::max(next, now() + 1), index, times_before + 1);
}

void Run::drop_heard_noises() {
  size_t consumed = state_.players.noise_count();
  for (int enemy = 0; enemy < state_.enemies.size(); ++enemy) {
    if (state_.enemies.presence(enemy).present)
      consumed = std::min(consumed, state_.senses_of(enemy).hearing.consumed());
  }
  state_.players.drop_noises(consumed);
  next_noise_drop_ = now() + state_.scenario.clock.tick_hz;
}

RunResult Run::collect() {
  RunResult& result = state_.result;
  bool came_in_range = false;
  for (int enemy = 0; enemy < state_.enemies.size(); ++enemy) {
    Enemy& mind = state_.enemies.wake(enemy);
    for (Encounter& encounter : mind.finish()) result.encounters.push_back(std::move(encounter));
    if (state_.enemies.presence(enemy).present && mind.is_cut_off()) result.cut_off.push_back(enemy);
    const Cost cost = state_.worlds[static_cast<size_t>(enemy)]->take_cost();
    const Sight& sight = state_.senses_of(enemy).sight;
    result.cost.rays += cost.rays;
    result.cost.path_queries += cost.path_queries;
    result.cost.sources_examined += sight.sources_examined();
    result.cost.sight_rays += sight.rays();
    came_in_range = came_in_range || sight.passed_in_range();
  }
  for (int player = 0; player < std::ssize(state_.scenario.players); ++player)
    result.cost.barred_plans += state_.players.barred_plans(player);
  for (KnownLevel& known : state_.known_levels) {
    const Cost cost = known.take_cost();
    result.cost.rays += cost.rays;
    result.cost.path_queries += cost.path_queries;
  }
  Squad& squad = state_.squad;
  result.tallies = squad.tallies;
  result.tallies.longest_wait = std::max(result.tallies.longest_wait, squad.budgets.longest_wait());
  result.digest = squad.journal.digest();
  result.events = squad.journal.take_events();
  judge_players(state_.scenario, state_.presets, state_.worlds, came_in_range, result);
  result.comparisons = compare_with_game(state_.scenario.observed, result);
  return std::move(result);
}

const Sample* Run::take_sample(int enemy, const Sensor& sensor, std::int64_t& rays_left) {
  if (steady_state_) steady_state_->note_sample(enemy, sensor);
  if (state_.has_changing_level) state_.known_levels[static_cast<size_t>(enemy)].look(sensor);
  return state_.senses_of(enemy).take_sample(sensor, now(), state_.players.sources(), rays_left);
}

void Run::on_shot(int enemy, const Shot& shot) {
  if (const double loudness = state_.presets[static_cast<size_t>(enemy)].weapon.shot_loudness; loudness > 0) {
    state_.make_noise(enemy_actor(enemy), loudness);
    // The others have yet to hear it.
    state_.wake_at(now() + 1);
  }
  if (!state_.players.hit_by(shot, *state_.worlds[static_cast<size_t>(enemy)])) return;
  ++state_.squad.tallies.hits;
  state_.note(player_actor(shot.target.index), event::Hit{enemy_actor(enemy)});
}

/// Memory grows with pairs of actors, and how many meet shows only in the run.
void Run::on_evidence() {
  constexpr size_t kMostOfEach = 1'000'000;
  if (state_.squad.tallies.tracks > kMostOfEach) {
    throw TooLarge(
        "more than the limit of 1,000,000 pairs of an enemy and a player are in touch at once; use fewer actors, or "
        "spread them out");
  }
  if (state_.squad.tallies.records > kMostOfEach) {
    throw TooLarge(
        "the run has more than the limit of 1,000,000 encounters and searches; use fewer actors, or lower duration_s");
  }
}

}  // namespace lastseen
