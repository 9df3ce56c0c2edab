#include "squad/stepper.h"

#include <algorithm>
#include <limits>

#include "core/prefetch.h"

namespace lastseen {

void SquadStepper::add(const Preset& preset, const Post& post, LevelQueries& level, int team, bool present) {
  members_.emplace_back(size(), team, preset, post, level, squad_).presence.present = present;
  activities_.emplace_back();
}

Tick SquadStepper::step(Surroundings& surroundings, Then then) {
  sense(surroundings);
  decide(surroundings);
  squad_.budgets.serve(squad_.now);
  if (squad_.journal.tracing()) {
    move_and_trace(then);
  } else if (then == Then::Move) {
    return move();
  }
  return squad_.now + 1;
}

Tick SquadStepper::move_on_until(Tick tick) {
  Tick next = squad_.now + 1;
  while (next == squad_.now + 1 && next < std::min(tick, first_awake_)) {
    ++squad_.now;
    next = move();
  }
  return next;
}

void SquadStepper::wake_all() { std::ranges::fill(activities_, Activity{}); }

void SquadStepper::set_present(int index, bool present) {
  Member& member = members_[static_cast<size_t>(index)];
  if (member.presence.present == present) return;
  member.presence.change(present, squad_.now);
  member.tracer = {};
  activities_[static_cast<size_t>(index)] = {};
  present ? member.mind.spawn() : member.mind.despawn();
}

void SquadStepper::prefetch_after(size_t index, bool with_tracks) const {
  constexpr size_t kEnemiesInCache = 200;
  if (activities_.size() < kEnemiesInCache || index + 4 >= activities_.size()) return;
  const auto is_active = [&](size_t other) { return activities_[other].idle_until <= squad_.now; };
  if (is_active(index + 4)) prefetch(&members_[index + 4]);
  if (with_tracks && is_active(index + 2)) prefetch(std::span(members_[index + 2].mind.memory().tracks()));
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
  for_each_active([&](Member& enemy) {
    enemy.mind.update_effects();
    if (!enemy.presence.present || !enemy.mind.sample_due()) return;
    if (!sight_rays_) take_sample(enemy);
    if (sight_rays_ || enemy.report_range_m > 0) due_.push_back(&enemy);
  });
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
        activities_[static_cast<size_t>(index)] = {};
        ally.mind.receive(
            {track.target, track.sighting->tick, track.sighting->feet, {teller->index, teller->presence.lifetime}});
      }
      surroundings.on_evidence();
    }
  }
}

void SquadStepper::decide(Surroundings& surroundings) {
  for_each_active([&](Member& enemy) {
    if (!enemy.presence.present) return;
    enemy.mind.decide();
    if (const std::optional<Shot> shot = enemy.mind.take_shot()) surroundings.on_shot(enemy.index, *shot);
  });
}

Tick SquadStepper::move() {
  bool any_moving = false;
  first_awake_ = kNever;
  for (size_t index = 0; index < activities_.size(); ++index) {
    Activity& activity = activities_[index];
    if (activity.idle_until <= squad_.now) {
      prefetch_after(index, false);
      const Member& enemy = members_[index];
      activity = {enemy.presence.present ? enemy.mind.idle_until() : kNever, enemy.presence.present};
    }
    if (activity.moving) {
      Enemy& mind = members_[index].mind;
      const bool was_walking = mind.body().walking();
      mind.move();
      if (was_walking && !mind.body().walking()) activity.idle_until = squad_.now + 1;
      activity.moving = !mind.body().still();
    }
    any_moving = any_moving || activity.moving;
    first_awake_ = std::min(first_awake_, activity.idle_until);
  }
  return any_moving ? squad_.now + 1 : std::max(first_awake_, squad_.now + 1);
}

void SquadStepper::move_and_trace(Then then) {
  const bool last_tick = then == Then::Stop;
  for (Member& enemy : members_) {
    if (!enemy.presence.present) continue;
    const Body& body = enemy.mind.body();
    const auto pose_now = [&] {
      return PoseTracer::Pose{body.feet(), body.yaw_deg(), {}, body.sensor().pitch.degrees};
    };
    const PoseTracer::Pose pose = pose_now();
    if (!last_tick) enemy.mind.move();
    enemy.tracer.trace(squad_.journal, squad_.clock, squad_.now, enemy_actor(enemy.index), pose, pose_now(), last_tick);
  }
}

}  // namespace lastseen
