#include "run/run.h"

namespace lastseen {
namespace {

/// Memory grows with pairs of actors, and how many meet shows only in the run.
void check_memory(const Tallies& tallies) {
  constexpr size_t kMostOfEach = 1'000'000;
  if (tallies.tracks > kMostOfEach) {
    throw TooLarge(
        "more than the limit of 1,000,000 pairs of an enemy and a player are in touch at once; use fewer actors, or "
        "spread them out");
  }
  if (tallies.records > kMostOfEach) {
    throw TooLarge(
        "the run has more than the limit of 1,000,000 encounters and searches; use fewer actors, or lower duration_s");
  }
}

}  // namespace

void Run::make_footsteps() {
  size_t consumed = players_.sources().noise_count();
  for (const EnemySeat& enemy : enemies_) {
    if (enemy.presence.present) consumed = std::min(consumed, enemy.senses.hearing.consumed());
  }
  players_.drop_noises(consumed);
  players_.make_footsteps();
  next_footsteps_ += scenario_.clock.interval(kFootstepIntervalS);
}

void Run::sense() {
  due_.clear();
  for_each_active([this](EnemySeat& enemy) {
    enemy.mind.update_effects();
    if (enemy.presence.present && enemy.mind.sample_due()) due_.push_back(&enemy);
  });
  if (due_.empty()) return;

  std::int64_t rays_left = std::numeric_limits<std::int64_t>::max();
  if (scenario_.sight_rays) {
    rays_left = *scenario_.sight_rays;
    // E7: knowing of someone counts as one interval of waiting, and being alerted as two. So nobody starves.
    std::ranges::sort(due_, {}, [](const EnemySeat* enemy) {
      const Memory& memory = enemy->mind.memory();
      const int urgency = (memory.alerted() ? 1 : 0) + (memory.tracks().empty() ? 0 : 1);
      const SampleSchedule& schedule = enemy->mind.schedule();
      return std::pair(schedule.next() - urgency * schedule.interval(), enemy->index);
    });
  }
  const Sources& sources = players_.sources();
  for (EnemySeat* enemy : due_) {
    if (const Sample* sample = enemy->senses.take_sample(enemy->mind.sensor(), squad_.now, sources, rays_left)) {
      enemy->mind.perceive(*sample);
      check_memory(squad_.tallies);
    } else {
      Tick& longest_wait = squad_.tallies.longest_wait;
      longest_wait = std::max(longest_wait, squad_.now + 1 - enemy->mind.schedule().next());
    }
  }
  share_sightings();
}

void Run::share_sightings() {
  enemy_entries_.clear();
  for (const EnemySeat* teller : due_) {
    const double range_m = teller->preset.perception.report_range_m;
    if (range_m == 0 || !teller->mind.schedule().sampled_now() || !teller->mind.memory().alerted()) continue;
    if (enemy_entries_.empty()) {
      for (const EnemySeat& enemy : enemies_) {
        if (enemy.presence.present) enemy_entries_.push_back({enemy.index, enemy.mind.body().feet()});
      }
      enemy_grid_.rebuild(enemy_entries_, range_m / 2);
    }
    const Vec3 feet = teller->mind.body().feet();
    enemy_grid_.gather(feet, range_m, allies_);
    for (const int index : allies_) {
      EnemySeat& ally = enemy_at(index);
      if (&ally == teller || ally.setup.team != teller->setup.team ||
          distance(ally.mind.body().feet(), feet) > range_m + kRounding) {
        continue;
      }
      for (const Track& track : teller->mind.memory().tracks()) {
        if (!track.visible || !track.detected) continue;
        activities_[static_cast<size_t>(index)] = {};
        ally.mind.receive(
            {track.target, track.sighting->tick, track.sighting->feet, {teller->index, teller->presence.lifetime}});
      }
      check_memory(squad_.tallies);
    }
  }
}

}  // namespace lastseen
