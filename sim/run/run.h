#pragma once

#include <deque>
#include <span>

#include "perception/senses.h"
#include "player/mover.h"
#include "run/lull.h"
#include "run/players.h"
#include "run/simulator.h"
#include "squad/stepper.h"

namespace lastseen {

/// One run. It alone holds both the truth and the minds. The scripted events are in run_events.cpp, what the
/// enemies sense in run_senses.cpp, touching and catching in run_contact.cpp, and goals and styles in run_players.cpp.
/// It and its functions throw TooLarge.
class Run final : private Surroundings, private PlayerSenses {
 public:
  /// `presets` has one for each enemy. The arguments must outlive it, and until it is finished nothing else may use
  /// `simulator`, whose doors it moves.
  Run(Simulator& simulator, const Scenario& scenario, std::span<const Preset> presets, std::uint64_t seed,
      Detail detail);

  /// Plays the ticks before `tick`, but never the last one. Where a run pauses changes nothing in its result.
  void advance_to(Tick tick);
  /// The next tick to be played.
  Tick now() const { return squad_.now; }
  const Enemy& enemy(int index) const { return enemies_.enemy(index); }
  /// So far.
  const History& history() const { return history_; }
  /// As if the scenario had this report on the next tick. For a yardstick that is told what no enemy could know.
  void add_report(const ReportEvent& report) {
    enemies_.wake_all();
    apply(report);
  }
  /// Tells `listener` of each sample as it is taken.
  void on_each_sample(std::function<void(int enemy, const Sensor&)> listener) {
    sample_listener_ = std::move(listener);
  }
  /// Plays the rest. Call it once.
  RunResult finish();

 private:
  /// An enemy that can touch or catch, with its move over the last tick.
  struct Reacher {
    int enemy = 0;
    Move move;
  };

  /// A player with goals or a style.
  struct Seeker {
    int player = 0;
    GoalProgress progress;
    size_t goals_noted = 0;
    Tick next_steer = 0;
  };

  /// Returns the next tick on which anything happens.
  Tick play_tick(SquadStepper::Then then, Tick pause);
  RunResult collect();

  void apply(const ShotEvent& shot);
  void apply(const NoiseEvent& scripted);
  void apply(const DamageEvent& damage);
  void apply(const ReportEvent& report);
  void apply(const PresenceEvent& change);
  void apply(const EffectEvent& effect);
  void apply(const DoorEvent& door);
  void apply(const AssignEvent& assignment);
  void apply(const ForgetEvent& forgetting);
  void apply(const EndModifierEvent& ending);
  /// What the actor would give away by a sound or a blow; unset if it is absent.
  std::optional<Noise> noise_of(Actor actor);
  void set_player_present(int player, bool present);
  Tick end_of(std::optional<double> for_s) const { return for_s ? squad_.now + squad_.clock.ticks(*for_s) : kNever; }
  void note(Actor actor, const auto& event) { squad_.journal.note(squad_.now, actor, event); }

  /// Call before the enemies' step. Returns whether the next tick must be played too.
  bool watch_contacts();
  /// Call after it. Returns the same.
  bool catch_players();
  /// If the player came within reach during the last tick, where they were then.
  std::optional<Vec3> within_reach(const Reacher& reacher, const PlayerState& player);

  std::vector<std::unique_ptr<Mover>> make_movers(Simulator& simulator, std::uint64_t seed);
  /// Returns the next tick on which to call it.
  Tick move_players();
  void note_goals(Seeker& seeker);
  void judge_fates(RunResult& result) const;
  /// Call once the arrival or the catch is on record.
  void leave_for_good(int player);
  std::vector<EnemyObservation> enemies_seen(const PlayerSetup& player, std::span<const Vec3> eyes,
                                             World& world) override;

  void drop_heard_noises();
  const Sample* take_sample(int enemy, const Sensor& sensor, std::int64_t& rays_left) override;
  void on_shot(int enemy, const Shot& shot) override;
  void on_evidence() override;
  Senses& senses_of(int enemy) { return senses_[static_cast<size_t>(enemy)]; }

  const Scenario& scenario_;
  std::span<const Preset> presets_;
  Tick last_tick_;
  /// One for each player with a style.
  std::vector<std::shared_ptr<World>> player_worlds_;
  /// One for each player. They come before the enemies, as a ghost first plays the patrols in the same worlds.
  std::vector<std::unique_ptr<Mover>> movers_;
  /// One for each enemy.
  std::vector<std::shared_ptr<World>> worlds_;
  std::deque<Senses> senses_;
  Squad squad_;
  SquadStepper enemies_;
  History history_;
  Players players_;
  std::vector<Reacher> reachers_;
  std::vector<CaughtPlayer> catches_;
  std::vector<Seeker> seekers_;
  std::vector<Arrival> arrivals_;
  std::function<void(int, const Sensor&)> sample_listener_;
  /// Set where samples may be left out.
  std::optional<Lull> lull_;
  /// Into the scenario's events.
  size_t next_event_ = 0;
  /// Never, unless footsteps or gunfire keep adding noises.
  Tick next_noise_drop_ = kNever;
};

}  // namespace lastseen
