#include "run/changing_level.h"

#include "run/run_state.h"

namespace lastseen {

ChangingLevel::ChangingLevel(RunState& run)
    : run_(run), geometry_(run.scenario.level->geometry()), doors_(doors_at_start(geometry_.doors)) {}

double ChangingLevel::movers_s() const { return run_.scenario.clock.seconds(run_.now()) - run_.scenario.movers_from_s; }

void ChangingLevel::for_each_world(const auto& change) {
  for (const std::shared_ptr<World>& world : run_.worlds) change(*world);
  for (const std::shared_ptr<World>& world : run_.player_worlds) change(*world);
}

void ChangingLevel::update() {
  if (!geometry_.movers.empty()) {
    for_each_world([t = movers_s()](World& world) { world.movers_s = t; });
    // No tick need be played for them, but no sample may be left out.
    run_.wake_at(run_.result.last_tick);
  }
  for (const auto& [door, opener] : std::exchange(opening_, {})) open(door, opener);

  for (int enemy = 0; enemy < run_.enemies.size(); ++enemy) {
    const Body& body = run_.enemies.enemy(enemy).body();
    if (!body.carried() || !run_.enemies.presence(enemy).present) continue;
    // Nothing holds up a recording.
    for (const size_t door : std::vector(doors_.shut)) {
      if (geometry_.doors[door].opens_for_enemies() && bars(geometry_.doors[door], body.feet(), body.feet()))
        open(door, enemy_actor(enemy));
    }
  }

  for (auto next = closing_.begin(); next != closing_.end();) {
    const auto [door, due] = *next++;
    if (due <= run_.now() && !is_occupied(geometry_.doors[door])) {
      move_door({door, false, false});
    } else {
      run_.wake_at(std::max(due, run_.now() + 1));
    }
  }
}

bool ChangingLevel::is_occupied(const Door& door) {
  for (int enemy = 0; enemy < run_.enemies.size(); ++enemy) {
    const Vec3 feet = run_.enemies.enemy(enemy).body().feet();
    if (run_.enemies.presence(enemy).present && bars(door, feet, feet)) return true;
  }
  return std::ranges::any_of(run_.players.sources().players, [&](const PlayerState& player) {
    return run_.players.is_active(player.who.index) && bars(door, player.feet, player.feet);
  });
}

void ChangingLevel::note_change() {
  ++version_;
  run_.players.wake_controllers();
  if (run_.has_changing_level) run_.wake_at(run_.now() + 1);
}

void ChangingLevel::move_door(const DoorEvent& move) {
  const Door& door = geometry_.doors[move.door];
  set_member(doors_.shut, move.door, !move.open);
  for_each_world([&](World& world) { world.doors().set(move.door, move.open); });
  closing_.erase(move.door);
  if (move.open && door.closes_after_s)
    run_.wake_at(closing_[move.door] = run_.now() + run_.scenario.clock.interval(*door.closes_after_s));
  if (move.is_known) {
    for (KnownLevel& known : run_.known_levels) known.learn_door(move.door);
    for (int enemy = 0; enemy < run_.enemies.size(); ++enemy) run_.enemies.wake(enemy);
  }
  note_change();
  run_.result.history.note_door(run_.now(), move.door, move.open);
  run_.note(kLevelActor, event::Door{door.id, move.open});
}

void ChangingLevel::unlock(size_t door) {
  set_member(doors_.openable, door, true);
  note_change();
  run_.note(kLevelActor, event::Unlock{geometry_.doors[door].id});
}

void ChangingLevel::change_areas(const AreaEvent& change) {
  Exposure exposure;
  for (const size_t area : change.areas) {
    const Exposure before = geometry_.exposure_of(area, lighting_);
    exposure = {change.visibility.value_or(before.visibility), change.noise.value_or(before.noise)};
    geometry_.set_exposure(area, exposure, lighting_);
    run_.result.history.note_area(run_.now(), area, exposure);
  }
  for_each_world([&](World& world) { world.lighting = lighting_; });
  note_change();
  run_.note(kLevelActor, event::Area{geometry_.areas[change.areas.front()].name, exposure.visibility, exposure.noise});
}

void ChangingLevel::open(size_t door, Actor opener) {
  if (!is_shut(door)) return;
  const Door& opened = geometry_.doors[door];
  run_.note(opener, event::OpenedDoor{opened.id});
  move_door({door, true, false});
  if (opener.kind == Actor::Kind::Enemy) {
    run_.known_levels[static_cast<size_t>(opener.index)].learn_door(door);
    run_.enemies.wake(opener.index);
  } else if (opened.loudness > 0) {
    // Guards know the sound of each other's rounds, or no patrol could pass a door.
    if (const std::optional<Vec3> at = run_.make_noise(opener, opened.loudness, opened.box.centre()))
      run_.note(opener, event::Noise{*at});
  }
}

void ChangingLevel::open_next(size_t door, Actor opener) {
  opening_.emplace_back(door, opener);
  run_.wake_at(run_.now() + 1);
}

void ChangingLevel::hold(size_t door) {
  if (const auto due = closing_.find(door); due != closing_.end()) due->second = std::max(due->second, run_.now() + 2);
}

}  // namespace lastseen
