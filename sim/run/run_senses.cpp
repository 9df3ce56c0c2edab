#include "core/prefetch.h"
#include "run/run.h"
#include "world/too_large.h"

namespace lastseen {

void Run::drop_heard_noises() {
  size_t consumed = players_.sources().noise_count();
  for (int enemy = 0; enemy < enemies_.size(); ++enemy) {
    if (enemies_.presence(enemy).present) consumed = std::min(consumed, senses_of(enemy).hearing.consumed());
  }
  players_.drop_noises(consumed);
  next_noise_drop_ = squad_.now + scenario_.clock.interval(kFootstepIntervalS);
}

const Sample* Run::take_sample(int enemy, const Sensor& sensor, std::int64_t& rays_left) {
  if (sample_listener_) sample_listener_(enemy, sensor);
  if (const size_t next = static_cast<size_t>(enemy) + 1; next + 1 < senses_.size()) {
    prefetch(&senses_[next + 1]);
    senses_[next].prefetch_lists();
  }
  if (lull_) lull_->note_sample(squad_.now, enemy, sensor);
  return senses_of(enemy).take_sample(sensor, squad_.now, players_.sources(), rays_left);
}

void Run::on_shot(int enemy, const Shot& shot) {
  if (const double loudness = presets_[static_cast<size_t>(enemy)].weapon.shot_loudness; loudness > 0) {
    Noise noise = noise_of(enemy_actor(enemy)).value();
    noise.loudness = loudness;
    players_.add_noise(noise);
    if (lull_) lull_->note_noise();
  }
  if (!players_.hit_by(shot, *worlds_[static_cast<size_t>(enemy)])) return;
  ++squad_.tallies.hits;
  note(player_actor(shot.target.index), event::Hit{enemy_actor(enemy)});
}

/// Memory grows with pairs of actors, and how many meet shows only in the run.
void Run::on_evidence() {
  constexpr size_t kMostOfEach = 1'000'000;
  if (squad_.tallies.tracks > kMostOfEach) {
    throw TooLarge(
        "more than the limit of 1,000,000 pairs of an enemy and a player are in touch at once; use fewer actors, or "
        "spread them out");
  }
  if (squad_.tallies.records > kMostOfEach) {
    throw TooLarge(
        "the run has more than the limit of 1,000,000 encounters and searches; use fewer actors, or lower duration_s");
  }
}

}  // namespace lastseen
