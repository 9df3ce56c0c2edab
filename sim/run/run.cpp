#include "run/run.h"

#include <ranges>

#include "run/miss_analysis.h"

namespace lastseen {
namespace {

double source_cell_m(std::span<const Preset> presets) {
  constexpr double kCellsInSightRange = 4;
  double reach_m = 0;
  for (const Preset& preset : presets) reach_m += SightShape(preset.perception).reach_m();
  return reach_m / static_cast<double>(presets.size()) / kCellsInSightRange;
}

}  // namespace

Run::Run(const Scenario& scenario, std::span<const Preset> presets, std::span<const std::shared_ptr<World>> worlds,
         const RunOptions& options)
    : scenario_(scenario),
      presets_(presets),
      worlds_(worlds),
      squad_{scenario.clock, Budgets(scenario.budgets), Journal(options.trace), options.seed,
             scenario.focus, !options.metrics_only},
      activities_(scenario.enemies.size()),
      players_(scenario, squad_, source_cell_m(presets)) {
  for (size_t index = 0; index < scenario.enemies.size(); ++index) {
    worlds[index]->take_cost();
    enemies_.emplace_back(static_cast<int>(index), presets[index], scenario, *worlds[index], squad_);
    if (presets[index].perception.footstep_loudness > 0) next_footsteps_ = scenario.clock.interval(kFootstepIntervalS);
  }
  for (const ScriptedEvent& event : std::views::reverse(scenario.events)) {
    const auto* change = std::get_if<PresenceEvent>(&event.action);
    if (change == nullptr) continue;
    if (change->actor.kind == Actor::Kind::Enemy) {
      enemy_at(change->actor.index).presence = {!change->present};
    } else {
      players_.set_presence(change->actor.index, {!change->present});
    }
  }
}

RunResult Run::play() {
  const Tick last = scenario_.clock.ticks(scenario_.duration_s);
  auto event = scenario_.events.begin();
  for (Tick now = 0; now <= last;) {
    squad_.now = now;
    for (; event != scenario_.events.end() && scenario_.clock.ticks(event->t) <= now; ++event) {
      std::visit([this](const auto& action) { apply(action); }, event->action);
      std::ranges::fill(activities_, Activity{});
    }
    if (now == next_footsteps_) make_footsteps();
    sense();
    decide();
    squad_.budgets.serve(now);
    if (squad_.journal.tracing()) {
      move_and_trace(now == last);
      ++now;
      continue;
    }
    if (now == last) break;
    Tick next = std::min(move(), next_footsteps_);
    if (event != scenario_.events.end()) next = std::min(next, scenario_.clock.ticks(event->t));
    now = std::clamp(next, now + 1, last);
  }
  return collect();
}

void Run::decide() {
  for_each_active([this](EnemySeat& enemy) {
    if (!enemy.presence.present) return;
    enemy.mind.decide();
    const std::optional<Shot> shot = enemy.mind.take_shot();
    if (!shot || !players_.hit_by(*shot, enemy.world)) return;
    ++squad_.tallies.hits;
    squad_.journal.note(squad_.now, player_actor(shot->target.index), "hit", {{"by", enemy_actor(enemy.index)}});
  });
}

Tick Run::move() {
  Tick next = kNever;
  for (size_t index = 0; index < activities_.size(); ++index) {
    Activity& activity = activities_[index];
    if (activity.idle_until <= squad_.now) {
      const EnemySeat& enemy = enemies_[index];
      activity = {enemy.presence.present ? enemy.mind.idle_until() : kNever, enemy.presence.present};
    }
    if (activity.moving) {
      Enemy& mind = enemies_[index].mind;
      const bool was_walking = mind.body().walking();
      mind.move();
      if (was_walking && !mind.body().walking()) activity.idle_until = squad_.now + 1;
      activity.moving = !mind.body().still();
    }
    next = std::min(next, activity.moving ? squad_.now + 1 : activity.idle_until);
  }
  return next;
}

void Run::move_and_trace(bool last_tick) {
  for (EnemySeat& enemy : enemies_) {
    if (!enemy.presence.present) continue;
    const Body& body = enemy.mind.body();
    const PoseTracer::Pose pose{body.feet(), body.yaw_deg()};
    if (!last_tick) enemy.mind.move();
    enemy.tracer.trace(squad_.journal, scenario_.clock, squad_.now, enemy_actor(enemy.index), pose,
                       {body.feet(), body.yaw_deg()}, last_tick);
  }
  players_.trace_poses(last_tick);
}

RunResult Run::collect() {
  RunResult result{scenario_.clock};
  result.player_outcomes.assign(scenario_.players.size(), Outcome::Unnoticed);
  for (EnemySeat& enemy : enemies_) {
    for (Encounter& encounter : enemy.mind.finish()) {
      Outcome& outcome = result.player_outcomes[static_cast<size_t>(encounter.player)];
      outcome = std::min(outcome, outcome_of(encounter));
      result.encounters.push_back(std::move(encounter));
    }
    const Cost cost = enemy.world.take_cost();
    result.cost.rays += cost.rays;
    result.cost.path_queries += cost.path_queries;
    result.cost.sources_examined += enemy.senses.sight.sources_examined();
    result.cost.sight_rays += enemy.senses.sight.rays();
  }
  result.tallies = squad_.tallies;
  result.tallies.longest_wait = std::max(result.tallies.longest_wait, squad_.budgets.longest_wait());
  result.digest = squad_.journal.digest();
  result.events = squad_.journal.take_events();
  const bool came_in_range =
      std::ranges::any_of(enemies_, [](const EnemySeat& enemy) { return enemy.senses.sight.passed_in_range(); });
  result.miss_cause = find_miss_cause(scenario_, presets_, worlds_, result, came_in_range);
  return result;
}

}  // namespace lastseen
