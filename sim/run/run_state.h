#pragma once

#include <deque>

#include "perception/senses.h"
#include "run/changing_level.h"
#include "run/known_level.h"
#include "run/players.h"
#include "run/simulator.h"
#include "squad/stepper.h"

namespace lastseen {

/// What the parts of a `Run` share. It alone holds both the truth and the minds.
struct RunState {
  RunState(Simulator& simulator, const Scenario& to_play, std::span<const Preset> with, std::uint64_t seed,
           Detail detail);

  const Scenario& scenario;
  std::span<const Preset> presets;
  /// Its history, catches, arrivals and last tick are kept up to date; the rest is filled in at the end.
  RunResult result{scenario.clock};
  Squad squad;
  const bool has_changing_level = lastseen::has_changing_level(scenario);
  ChangingLevel level{*this};
  /// One for each player with a style.
  std::vector<std::shared_ptr<World>> player_worlds;
  // One for each enemy.
  std::vector<std::shared_ptr<World>> worlds;
  std::deque<Senses> senses;
  /// The same, if the level is a changing one.
  std::deque<KnownLevel> known_levels;
  SquadStepper enemies{squad, scenario.sight_rays};
  Players players{scenario, presets, squad, level.lighting(), result.history};
  /// The earliest of the timers outside the enemies. Each tick sets them anew.
  Tick next_wake = kNever;
  /// False while the enemies play their `phase_s`.
  bool has_begun = false;

  Tick now() const { return squad.now; }
  /// The run plays this tick, and takes every sample until it is past.
  void wake_at(Tick tick) { next_wake = std::min(next_wake, tick); }
  void note(Actor actor, const auto& event) { squad.journal.note(now(), actor, event); }
  Senses& senses_of(int enemy) { return senses[static_cast<size_t>(enemy)]; }
  const Presence& presence_of(Actor actor) const {
    return actor.kind == Actor::Kind::Enemy ? enemies.presence(actor.index) : players.presence(actor.index);
  }

  /// What the actor would give away by a sound or a blow; unset if it is absent.
  std::optional<Noise> noise_of(Actor actor);
  /// At its maker's feet, unless `at` is set. Returns where; unset if the maker is absent.
  std::optional<Vec3> make_noise(Actor maker, double loudness, std::optional<Vec3> at = {});
  void set_player_present(int player, bool present);
  /// Call once the arrival or the catch is on record.
  void leave_for_good(int player);
};

/// Carries out an action on the current tick, before the enemies' step.
void perform(RunState& run, const Action& action);

}  // namespace lastseen
