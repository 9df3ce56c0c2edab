#pragma once

#include <memory>

#include "enemy/routine.h"
#include "enemy/target_choice.h"
#include "search/episode.h"

namespace lastseen {

/// One enemy's mind and body. A tick is `perceive` (when `sample_due`) and `decide` for every enemy, then
/// `Budgets::serve`, then `move` for every enemy. The arguments must outlive it.
class Enemy {
 public:
  Enemy(int index, const Preset& preset, const Post& post, LevelQueries& level, Squad& squad);
  Enemy(const Enemy&) = delete;
  Enemy& operator=(const Enemy&) = delete;

  bool sample_due() const { return context_.now() >= next_sample_; }
  Sensor sensor() const { return {context_.eye_at(body_.feet()), direction_of(body_.yaw_deg())}; }
  void perceive(const Sample& sample);
  /// The caller has checked the observer and the lifetimes (P6).
  void receive(const Report& report) { memory_.take_in(report); }
  /// A player has despawned (X5).
  void end_lifetime_of(int player);
  void decide();
  void move() { body_.move(); }

  /// Ends its searches and empties its memory.
  void despawn();
  /// Back at its post.
  void spawn();
  /// Ends its open searches with RunEnded.
  std::vector<Encounter> finish();

  const Body& body() const { return body_; }

 private:
  void act_on(const Choice& choice);
  void search(const Track& track);
  void respond(const Choice& choice);
  void idle();
  void stop_all(StopReason reason);
  void file_stopped_episodes();
  Episode* episode_for(int player);

  Context context_;
  const Post& post_;
  Body body_;
  Navigator navigator_;
  Routine routine_;
  Memory memory_;
  TargetChooser chooser_;
  std::vector<std::unique_ptr<Episode>> episodes_;
  Tick sample_interval_;
  Tick next_sample_ = 0;
  Tick last_sample_ = -1;
  /// The evidence that the body is answering; its rank is None while a search or the routine has the body.
  Choice answered_;
  bool staying_ = false;
};

}  // namespace lastseen
