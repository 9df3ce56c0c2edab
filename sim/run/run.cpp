#include "run/run.h"

namespace lastseen {

Run::Run(const Scenario& scenario, std::span<const Preset> presets, std::span<const std::shared_ptr<World>> worlds,
         const RunOptions& options)
    : scenario_(scenario),
      worlds_(worlds),
      squad_{scenario.clock, Budgets(scenario.budgets), Journal(options.trace)},
      players_(scenario.players.size()),
      truth_(scenario.players.size()) {
  for (size_t index = 0; index < scenario.enemies.size(); ++index) {
    worlds[index]->take_cost();
    enemies_.emplace_back(static_cast<int>(index), presets[index], scenario.enemies[index].post, *worlds[index],
                          squad_);
  }
  for (auto event = scenario.events.rbegin(); event != scenario.events.rend(); ++event) {
    if (const auto* change = std::get_if<PresenceEvent>(&event->action))
      presence_of(change->actor).present = !change->present;
  }
}

RunResult Run::play() {
  const Tick last = scenario_.clock.ticks(scenario_.duration_s);
  auto event = scenario_.events.begin();
  for (Tick now = 0; now <= last; ++now) {
    squad_.now = now;
    for (; event != scenario_.events.end() && scenario_.clock.ticks(event->t) <= now; ++event) {
      std::visit([this](const auto& action) { apply(action); }, event->action);
    }
    for (EnemySeat& enemy : enemies_) {
      if (enemy.presence.present && enemy.mind.sample_due()) sense(enemy);
    }
    for (EnemySeat& enemy : enemies_) {
      if (enemy.presence.present) enemy.mind.decide();
    }
    squad_.budgets.serve(now);
    if (squad_.journal.tracing()) {
      move_and_trace(now == last);
    } else if (now < last) {
      for (EnemySeat& enemy : enemies_) enemy.mind.move();
    }
  }
  return collect();
}

void Run::apply(const ShotEvent& shot) {
  place_players();
  const PlayerState& player = truth_[static_cast<size_t>(shot.player)];
  if (!player.present) return;
  squad_.journal.note(squad_.now, player_actor(shot.player), "shot", {{"at", player.feet}});
  noises_.push_back({player.who, squad_.now, player.feet});
}

void Run::apply(const ReportEvent& report) {
  const Tick seen = scenario_.clock.ticks(report.seen_s);
  const Presence& observer = presence_of(enemy_actor(report.observer));
  const Presence& target = presence_of(player_actor(report.target));
  EnemySeat& receiver = enemies_[static_cast<size_t>(report.to)];
  if (receiver.presence.present && observer.present && observer.since <= seen && target.present &&
      target.since <= seen) {
    receiver.mind.receive({{report.target, target.lifetime}, seen, report.at, {report.observer, observer.lifetime}});
  }
}

void Run::apply(const PresenceEvent& change) {
  Presence& presence = presence_of(change.actor);
  if (presence.present == change.present) return;
  presence = {change.present, presence.lifetime + (change.present ? 1 : 0), squad_.now};
  squad_.journal.note(squad_.now, change.actor, change.present ? "spawned" : "despawned", {});
  const auto index = static_cast<size_t>(change.actor.index);
  if (change.actor.kind == Actor::Kind::Player) {
    truth_tick_.reset();
    players_[index].tracer = {};
    if (change.present) return;
    for (EnemySeat& enemy : enemies_) enemy.mind.end_lifetime_of(change.actor.index);
  } else if (change.present) {
    enemies_[index].tracer = {};
    enemies_[index].hearing.skip(noises_);
    enemies_[index].mind.spawn();
  } else {
    enemies_[index].mind.despawn();
  }
}

Run::Presence& Run::presence_of(Actor actor) {
  const auto index = static_cast<size_t>(actor.index);
  return actor.kind == Actor::Kind::Enemy ? enemies_[index].presence : players_[index].presence;
}

void Run::place_players() {
  if (truth_tick_ == squad_.now) return;
  truth_tick_ = squad_.now;
  const double t = scenario_.clock.seconds(squad_.now);
  for (size_t index = 0; index < players_.size(); ++index) {
    PlayerSeat& player = players_[index];
    const Waypoint here = scenario_.players[index].path.at(t, player.cursor);
    truth_[index] = {
        {static_cast<int>(index), player.presence.lifetime}, player.presence.present, here.at, here.stance};
  }
}

void Run::sense(EnemySeat& enemy) {
  place_players();
  const Sensor sensor = enemy.mind.sensor();
  sample_.clear();
  enemy.sight.look(sensor, squad_.now, truth_, sample_);
  enemy.hearing.listen(sensor, noises_, truth_, sample_);
  enemy.mind.perceive(sample_);
}

void Run::move_and_trace(bool last_tick) {
  const Clock& clock = scenario_.clock;
  for (size_t index = 0; index < enemies_.size(); ++index) {
    EnemySeat& enemy = enemies_[index];
    if (!enemy.presence.present) continue;
    const Body& body = enemy.mind.body();
    const PoseTracer::Pose pose{body.feet(), body.yaw_deg()};
    if (!last_tick) enemy.mind.move();
    enemy.tracer.trace(squad_.journal, clock, squad_.now, enemy_actor(static_cast<int>(index)), pose,
                       {body.feet(), body.yaw_deg()}, last_tick);
  }
  place_players();
  for (size_t index = 0; index < players_.size(); ++index) {
    PlayerSeat& player = players_[index];
    const PlayerState& state = truth_[index];
    if (!state.present) continue;
    size_t cursor = player.cursor;
    const Vec3 next = scenario_.players[index].path.at(clock.seconds(squad_.now + 1), cursor).at;
    if (horizontal_distance(next, state.feet) > kRounding) player.yaw_deg = yaw_of(next - state.feet);
    const std::string_view stance = kStanceNames[static_cast<size_t>(state.stance)];
    player.tracer.trace(squad_.journal, clock, squad_.now, player_actor(static_cast<int>(index)),
                        {state.feet, player.yaw_deg, stance}, {next, player.yaw_deg, stance}, last_tick);
  }
}

RunResult Run::collect() {
  RunResult result{scenario_.clock};
  result.player_outcomes.assign(players_.size(), Outcome::Unnoticed);
  for (EnemySeat& enemy : enemies_) {
    for (Encounter& encounter : enemy.mind.finish()) {
      Outcome& outcome = result.player_outcomes[static_cast<size_t>(encounter.player)];
      outcome = std::min(outcome, outcome_of(encounter));
      result.encounters.push_back(std::move(encounter));
    }
  }
  for (const std::shared_ptr<World>& world : worlds_) {
    const Cost cost = world->take_cost();
    result.cost.rays += cost.rays;
    result.cost.path_queries += cost.path_queries;
  }
  result.digest = squad_.journal.digest();
  result.events = squad_.journal.take_events();
  return result;
}

}  // namespace lastseen
