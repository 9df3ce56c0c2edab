#include "squad/stepper.h"

#include <algorithm>
#include <limits>

namespace lastseen {

void SquadStepper::add(const Preset& preset, const Post& post, LevelQueries& level, int team, bool present) {
  members_.emplace_back(size(), team, preset, post, level, squad_).presence.present = present;
}

Tick SquadStepper::step(Surroundings& surroundings, Then then) {
  sense(surroundings);
  for (Member& enemy : members_) {
    if (!is_awake(enemy)) continue;
    enemy.mind.decide();
    if (const std::optional<Shot> shot = enemy.mind.take_shot()) surroundings.on_shot(enemy.index, *shot);
  }
  squad_.budgets.serve(squad_.now);
  return std::max(move(then), squad_.now + 1);
}

Enemy& SquadStepper::wake(int index) {
  Enemy& mind = members_[static_cast<size_t>(index)].mind;
  mind.wake();
  return mind;
}

const Enemy& SquadStepper::with_effects(int index) {
  members_[static_cast<size_t>(index)].mind.update_effects();
  return enemy(index);
}

void SquadStepper::set_present(int index, bool present) {
  Member& member = members_[static_cast<size_t>(index)];
  member.presence.change(present, squad_.now);
  member.tracer = {};
  present ? wake(index).spawn() : wake(index).despawn();
}

void SquadStepper::sense(Surroundings& surroundings) {
  std::int64_t rays_left = sight_rays_ ? *sight_rays_ : std::numeric_limits<std::int64_t>::max();
  const auto take_sample = [&](Member& enemy) {
    if (const Sample* sample = surroundings.take_sample(enemy.index, enemy.mind.sensor(), rays_left)) {
      enemy.mind.perceive(*sample);
      surroundings.on_evidence();
    } else {
      Tick& longest_wait = squad_.tallies.longest_wait;
      longest_wait = std::max(longest_wait, squad_.now + 1 - enemy.mind.schedule().next());
    }
  };
  due_.clear();
  for (Member& enemy : members_) {
    if (!is_awake(enemy)) continue;
    enemy.mind.update_effects();
    if (!enemy.mind.sample_due()) continue;
    if (!sight_rays_) take_sample(enemy);
    if (sight_rays_ || enemy.report_range_m > 0) due_.push_back(&enemy);
  }
  if (sight_rays_) {
    // Knowing of someone counts as one interval of waiting, and being alerted as two. So nobody starves (E7).
    std::ranges::sort(due_, {}, [](const Member* enemy) {
      const Memory& memory = enemy->mind.memory();
      const int urgency = (memory.alerted() ? 1 : 0) + (memory.tracks().empty() ? 0 : 1);
      const SampleSchedule& schedule = enemy->mind.schedule();
      return std::pair(schedule.next() - urgency * schedule.interval(), enemy->index);
    });
    for (Member* enemy : due_) take_sample(*enemy);
  }
  share_sightings(surroundings);
}

void SquadStepper::share_sightings(Surroundings& surroundings) {
  grid_entries_.clear();
  for (const Member* teller : due_) {
    const double range_m = teller->report_range_m;
    if (range_m == 0 || !teller->mind.schedule().sampled_now() || !teller->mind.memory().alerted()) continue;
    if (grid_entries_.empty()) {
      for (const Member& enemy : members_) {
        if (enemy.presence.present) grid_entries_.push_back({enemy.index, enemy.mind.body().feet()});
      }
      grid_.rebuild(grid_entries_, range_m / 2);
    }
    const Vec3 feet = teller->mind.body().feet();
    grid_.gather(feet, range_m, allies_);
    for (const int index : allies_) {
      Member& ally = members_[static_cast<size_t>(index)];
      if (&ally == teller || ally.mind.team() != teller->mind.team() ||
          distance(ally.mind.body().feet(), feet) > range_m + kRounding) {
        continue;
      }
      for (const Track& track : teller->mind.memory().tracks()) {
        if (!track.visible || !track.detected) continue;
        wake(index).receive(
            {track.target, track.sighting->tick, track.sighting->feet, {teller->index, teller->presence.lifetime}});
      }
      surroundings.on_evidence();
    }
  }
}

Tick SquadStepper::move(Then then) {
  Tick next = kNever;
  for (Member& enemy : members_) {
    if (!enemy.presence.present) continue;
    const Body& body = enemy.mind.body();
    const auto pose_now = [&] {
      return PoseTracer::Pose{body.feet(), body.yaw_deg(), {}, body.sensor().pitch.degrees};
    };
    const auto pose = squad_.journal.tracing() ? std::optional(pose_now()) : std::nullopt;
    if (then == Then::Move && !body.still()) enemy.mind.move();
    if (pose) enemy.tracer.trace(squad_, enemy_actor(enemy.index), *pose, pose_now(), then == Then::Stop);
    next = std::min(next, body.still() ? enemy.mind.idle_until() : 0);
  }
  return next;
}

}  // namespace lastseen
