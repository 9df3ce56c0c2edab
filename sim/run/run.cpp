#include "run/run.h"

#include "run/duration.h"
#include "run/miss_analysis.h"

namespace lastseen {
namespace {

double source_cell_m(std::span<const Preset> presets) {
  constexpr double kCellsInSightRange = 4;
  double reach_m = 0;
  for (const Preset& preset : presets) reach_m += SightShape(preset.perception).reach_m();
  return reach_m / static_cast<double>(presets.size()) / kCellsInSightRange;
}

/// A crowd of equal enemies reads one preset, which then stays in the processor's cache.
const Preset* first_of_its_kind(const Preset* preset, std::vector<const Preset*>& kinds) {
  constexpr size_t kMostKinds = 16;
  for (const Preset* kind : kinds) {
    if (*kind == *preset) return kind;
  }
  if (kinds.size() < kMostKinds) kinds.push_back(preset);
  return preset;
}

}  // namespace

Run::Run(Simulator& simulator, const Scenario& scenario, std::span<const Preset> presets, std::uint64_t seed,
         Detail detail)
    : scenario_(scenario),
      presets_(presets),
      last_tick_(scenario.clock.ticks(duration_of(scenario, presets))),
      movers_(make_movers(simulator, seed)),
      squad_{scenario.clock, Budgets(scenario.budgets), Journal(detail), seed, scenario.focus},
      enemies_(squad_, scenario.sight_rays),
      history_(scenario.clock),
      players_(scenario, squad_, history_, source_cell_m(presets)) {
  for (size_t index = 0; index < movers_.size(); ++index) {
    const PlayerSetup& player = scenario.players[index];
    history_.add_player(movers_[index]->path());
    if (player.style || !player.goals.empty())
      seekers_.push_back({static_cast<int>(index), GoalProgress(player.goals)});
  }
  for (const Actor actor : scenario.late_actors()) {
    history_.note_presence(actor, 0, false);
    if (actor.kind == Actor::Kind::Player) players_.set_presence(actor.index, {false});
  }
  std::vector<const Preset*> kinds;
  for (size_t index = 0; index < scenario.enemies.size(); ++index) {
    const EnemySetup& setup = scenario.enemies[index];
    const Preset& preset = *first_of_its_kind(&presets[index], kinds);
    World& world = *worlds_.emplace_back(simulator.world(scenario.level, preset.body));
    world.take_cost();
    enemies_.add(preset, setup.post, world, setup.team, history_.present(enemy_actor(enemies_.size()), 0));
    senses_.emplace_back(static_cast<int>(index), preset, world,
                         TeamFilter(scenario.teams[static_cast<size_t>(setup.team)].notices));
    if (preset.perception.footstep_loudness > 0 || preset.weapon.shot_loudness > 0) next_noise_drop_ = 0;
    if (preset.perception.touch_range_m > 0 || preset.behaviour.catch_range_m > 0)
      reachers_.push_back({static_cast<int>(index), {setup.post.at, setup.post.at}});
  }
  if (!reachers_.empty()) players_.keep_steps();
  if (std::ranges::any_of(presets, [](const Preset& each) { return each.perception.footstep_loudness > 0; }))
    players_.keep_footsteps();
}

void Run::advance_to(Tick tick) {
  while (squad_.now < std::min(tick, last_tick_)) {
    // This may bring the last tick forward.
    const Tick next = play_tick(SquadStepper::Then::Move, std::min(tick, last_tick_));
    squad_.now = std::min({next, tick, last_tick_});
  }
}

RunResult Run::finish() {
  // Only now, as a caller who pauses the run may add to it.
  if (squad_.journal.detail() == Detail::Metrics && !sample_listener_ && reachers_.empty() && seekers_.empty() &&
      !scenario_.sight_rays)
    lull_.emplace(scenario_);
  advance_to(last_tick_);
  play_tick(SquadStepper::Then::Stop, last_tick_);
  return collect();
}

Tick Run::play_tick(SquadStepper::Then then, Tick pause) {
  const auto event_tick = [this] {
    return next_event_ < scenario_.events.size() ? scenario_.clock.ticks(scenario_.events[next_event_].t) : kNever;
  };
  Tick next_event = event_tick();
  if (next_event <= squad_.now) enemies_.wake_all();
  for (; next_event <= squad_.now; next_event = event_tick())
    std::visit([this](const auto& action) { apply(action); }, scenario_.events[next_event_++].action);
  if (!seekers_.empty()) next_event = std::min(next_event, move_players());
  if (squad_.now >= next_noise_drop_) drop_heard_noises();
  if (squad_.now >= players_.next_footstep_tick()) players_.make_footsteps();
  const bool touching = !reachers_.empty() && watch_contacts();
  Tick next = enemies_.step(*this, then);
  if (!reachers_.empty() && (catch_players() || touching)) next = squad_.now + 1;
  if (lull_) lull_->skip_samples_if_begun(enemies_, last_tick_);
  if (squad_.journal.tracing()) players_.trace_poses(then == SquadStepper::Then::Stop);
  const Tick next_outside = std::min({players_.next_footstep_tick(), next_noise_drop_, next_event});
  if (next == squad_.now + 1 && reachers_.empty() && seekers_.empty() && !squad_.journal.tracing())
    next = enemies_.move_on_until(std::min(next_outside, pause));
  return std::min(next, next_outside);
}

RunResult Run::collect() {
  RunResult result{scenario_.clock};
  for (int enemy = 0; enemy < enemies_.size(); ++enemy) {
    for (Encounter& encounter : enemies_.enemy(enemy).finish()) result.encounters.push_back(std::move(encounter));
    if (enemies_.presence(enemy).present && enemies_.enemy(enemy).is_cut_off()) result.cut_off.push_back(enemy);
    const Cost cost = worlds_[static_cast<size_t>(enemy)]->take_cost();
    result.cost.rays += cost.rays;
    result.cost.path_queries += cost.path_queries;
    result.cost.sources_examined += senses_of(enemy).sight.sources_examined();
    result.cost.sight_rays += senses_of(enemy).sight.rays();
  }
  result.last_tick = last_tick_;
  result.catches = std::move(catches_);
  result.arrivals = std::move(arrivals_);
  result.history = std::move(history_);
  result.tallies = squad_.tallies;
  result.tallies.longest_wait = std::max(result.tallies.longest_wait, squad_.budgets.longest_wait());
  result.digest = squad_.journal.digest();
  result.events = squad_.journal.take_events();
  const bool came_in_range =
      std::ranges::any_of(senses_, [](const Senses& senses) { return senses.sight.passed_in_range(); });
  judge_players(scenario_, presets_, worlds_, came_in_range, result);
  judge_fates(result);
  result.comparisons = compare_with_game(scenario_.observed, result);
  return result;
}

}  // namespace lastseen
