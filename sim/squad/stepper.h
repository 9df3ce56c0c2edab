#pragma once

#include <deque>

#include "core/point_grid.h"
#include "enemy/enemy.h"
#include "squad/pose_tracer.h"
#include "squad/presence.h"

namespace lastseen {

/// What a squad needs from the simulation that it is in. Enemies are known by their indices.
class Surroundings {
 public:
  virtual ~Surroundings() = default;

  /// What the enemy's senses find now, valid until the next call. Each ray is paid from `rays_left`. Null if those ran
  /// out: the enemy then asks again on the next tick.
  virtual const Sample* take_sample(int enemy, const Sensor& sensor, std::int64_t& rays_left) = 0;
  virtual void on_shot(int enemy, const Shot& shot) = 0;
  /// An enemy has taken in evidence, so the squad's memory may have grown.
  virtual void on_evidence() = 0;
};

/// Holds a squad's enemies, and takes them through a tick in the one order that the rules give (T2).
class SquadStepper {
 public:
  /// `sight_rays` are for all senses together in one tick; unset for no limit (E7).
  explicit SquadStepper(Squad& squad, std::optional<int> sight_rays = {}) : squad_(squad), sight_rays_(sight_rays) {}

  /// Its index is the number of those before it. Only enemies of one `team` report to each other. The references must
  /// outlive the stepper.
  void add(const Preset& preset, const Post& post, LevelQueries& level, int team = 0, bool present = true);

  /// A run's last tick has no time after it to move in.
  enum class Then { Move, Stop };
  /// Plays the tick `Squad::now`. Returns the next one on which an enemy has anything to do; a caller may pass over
  /// those before it, or play them all the same.
  Tick step(Surroundings& surroundings, Then then = Then::Move);

  int size() const { return static_cast<int>(members_.size()); }
  const Enemy& enemy(int index) const { return members_[static_cast<size_t>(index)].mind; }
  const Presence& presence(int index) const { return members_[static_cast<size_t>(index)].presence; }
  /// The only way to change one, as an idle enemy would not notice.
  Enemy& wake(int index);
  /// For a look before this tick's step, which has yet to apply the effects that begin or end on it.
  const Enemy& with_effects(int index);
  /// As `Enemy::at_rest`. One who may have to wait for rays never is.
  bool at_rest(int index) const { return !sight_rays_ && enemy(index).at_rest(); }
  /// Spawns it at its post, or despawns it.
  void set_present(int index, bool present);

 private:
  struct Member {
    Member(int its_index, int team, const Preset& preset, const Post& post, LevelQueries& level, Squad& squad)
        : index(its_index),
          report_range_m(preset.perception.report_range_m),
          mind(index, team, preset, post, level, squad) {}

    int index;
    double report_range_m;
    Presence presence;
    Enemy mind;
    PoseTracer tracer;
  };

  void sense(Surroundings& surroundings);
  void share_sightings(Surroundings& surroundings);
  /// Returns the first tick on which an enemy moves or is not idle.
  Tick move(Then then);
  bool is_awake(const Member& enemy) const { return enemy.presence.present && enemy.mind.idle_until() <= squad_.now; }

  Squad& squad_;
  std::optional<int> sight_rays_;
  std::deque<Member> members_;
  /// Those whose sample is due on this tick, and who must wait for rays or may have something to report.
  std::vector<Member*> due_;
  PointGrid grid_;
  std::vector<PointGrid::Entry> grid_entries_;
  std::vector<int> allies_;
};

}  // namespace lastseen
