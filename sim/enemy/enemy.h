#pragma once

#include <memory>

#include "enemy/dead_ends.h"
#include "enemy/effects.h"
#include "enemy/mind_tracer.h"
#include "enemy/responder.h"
#include "enemy/sample_schedule.h"
#include "search/episode.h"

namespace lastseen {

/// One enemy's mind and body. `SquadStepper` plays a tick: `update_effects` and `perceive` (when `sample_due`) for
/// every enemy, then `decide` for every enemy, `Budgets::serve`, and `move` for every enemy. The arguments must outlive
/// it.
class Enemy {
 public:
  Enemy(int index, int team, const Preset& preset, const Post& post, LevelQueries& level, Squad& squad);
  Enemy(const Enemy&) = delete;
  Enemy& operator=(const Enemy&) = delete;

  /// Drops those that have worn off, and puts the rest into the condition. They multiply, and each leaves alone.
  void update_effects();
  bool sample_due() const { return context_.now() >= schedule_.next(); }
  Sensor sensor() const { return body_.sensor(); }
  void perceive(const Sample& sample);
  /// The caller has checked the observer and the lifetimes (P6).
  void receive(const Report& report) { memory_.take_in(report); }
  void decide();
  /// What `decide` has just fired.
  std::optional<Shot> take_shot() { return responder_.gunner().take_shot(); }
  void move() { body_.move(); }
  /// Until this tick only `move` has anything to do, so a caller may leave out the rest.
  Tick idle_until() const { return std::min(context_.next_wake, schedule_.next()); }
  /// It or its level is changing, which no timer foresaw.
  void wake() { context_.next_wake = context_.now(); }
  /// Whether it would do nothing but take samples, evenly spaced, for as long as each showed what the last one did.
  bool at_rest() const;
  /// For an enemy at rest whose samples will all be alike: its next one is the last that falls on or before `tick`.
  void skip_samples_until(Tick tick) { schedule_.skip_until(tick); }

  void add_effect(const Effect& effect);
  /// Ends the effects that have this id.
  void end_effects(std::string_view id);
  void assign(const Box& region, Tick until) { responder_.routine().assign(region, until); }
  /// It has caught a player whom it had detected (G1). The caller judges the reach, and then ends their lifetime.
  void seize(int player, Vec3 at);
  /// A player has despawned (X5).
  void end_lifetime_of(int player);
  /// A player has spawned.
  void begin_lifetime_of(int player) { memory_.note_return(player); }
  /// Ends its searches and empties its memory (A3).
  void forget();
  void despawn();
  /// Back at its post.
  void spawn();
  /// Ends its open searches with RunEnded.
  std::vector<Encounter> finish();

  /// Whether it has found no way back to its post or patrol.
  bool is_cut_off() { return responder_.routine().is_cut_off(); }
  /// Whether evidence has taken it from its post or its patrol, and it is not back yet.
  bool is_away() const { return !post_.only_senses() && responder_.is_away(); }

  int team() const { return context_.team; }
  const Body& body() const { return body_; }
  const Condition& condition() const { return context_.condition; }
  const Memory& memory() const { return memory_; }
  const SampleSchedule& schedule() const { return schedule_; }

 private:
  void notice_changes();
  void act_on(const Choice& choice);
  /// The kind of search that the choice calls for, if any.
  std::optional<SearchCause> search_for(const Choice& choice);
  void search(const Choice& choice, SearchCause cause);
  /// Returns whether the episode takes in such evidence.
  bool offer_leads(const Track& track, Episode& episode) const;
  /// Stops those whose player it has now detected.
  void end_investigations();
  void stop_all(StopReason reason);
  void file_stopped_episodes();
  Episode* episode_for(int player);

  Context context_;
  const Post& post_;
  Body body_{context_, post_.at, post_.yaw_deg, post_.camera};
  Responder responder_{context_, post_, body_};
  Memory memory_{context_};
  DeadEnds dead_ends_{context_, body_};
  TargetChooser chooser_{context_};
  SampleSchedule schedule_{context_, post_.first_sample_s};
  std::vector<Effect> effects_;
  MindTracer tracer_{context_};
  std::vector<std::unique_ptr<Episode>> episodes_;
  /// As they were at the last decision.
  int geometry_version_ = context_.level.geometry_version();
  int knowledge_version_ = context_.level.knowledge_version();
  double sight_factor_ = 1;
  bool was_alerted_ = false;
};

}  // namespace lastseen
