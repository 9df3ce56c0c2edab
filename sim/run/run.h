#pragma once

#include "run/contacts.h"
#include "run/goal_tracker.h"
#include "run/interactions.h"
#include "run/steady_state.h"

namespace lastseen {

/// One run: it takes the script, the players and the enemies through each tick in order. It and its functions throw
/// TooLarge.
class Run final : private Surroundings {
 public:
  /// `presets` has one for each enemy. The arguments must outlive it, and until it is finished nothing else may use
  /// `simulator`, whose doors it moves.
  Run(Simulator& simulator, const Scenario& scenario, std::span<const Preset> presets, std::uint64_t seed,
      Detail detail)
      : state_(simulator, scenario, presets, seed, detail) {}

  /// Plays the ticks before `tick`, but never the last one. Where a run pauses changes nothing in its result.
  void advance_to(Tick tick);
  /// The next tick to be played.
  Tick now() const { return state_.now(); }
  const Enemy& enemy(int index) const { return state_.enemies.enemy(index); }
  const ChangingLevel& level() const { return state_.level; }
  /// So far.
  const History& history() const { return state_.result.history; }
  /// As if the scenario had it on the next tick. Its texts must outlive the result.
  void perform(const Action& action) { lastseen::perform(state_, action); }
  /// On every tick, calls `on_tick`, and then tells `listener` how the senses of each enemy who is present stand.
  void follow_sensors(std::function<void()> on_tick, std::function<void(int enemy, const Sensor&)> listener) {
    tick_listener_ = std::move(on_tick);
    sensor_listener_ = std::move(listener);
  }
  /// Plays the rest. Call it once.
  RunResult finish();

 private:
  /// Returns the next tick on which anything happens.
  Tick play_tick(SquadStepper::Then then);
  void follow_script();
  void perform_scripted(size_t index, int times_before);
  void drop_heard_noises();
  RunResult collect();

  const Sample* take_sample(int enemy, const Sensor& sensor, std::int64_t& rays_left) override;
  void on_shot(int enemy, const Shot& shot) override;
  void on_evidence() override;

  RunState state_;
  GoalTracker goals_{state_};
  Interactions interactions_{state_};
  Contacts contacts_{state_};
  /// Set where samples may be left out.
  std::optional<SteadyState> steady_state_;
  std::function<void()> tick_listener_;
  std::function<void(int, const Sensor&)> sensor_listener_;
  /// Into the scenario's events.
  size_t next_event_ = 0;
  /// For each event that repeats: its next tick, its index, and how often it has happened.
  std::set<std::tuple<Tick, size_t, int>> repeats_;
  double repeats_made_ = 0;
  Tick next_noise_drop_ = 0;
};

}  // namespace lastseen
