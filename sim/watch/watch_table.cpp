#include "watch/watch_table.h"

#include <algorithm>

#include "world/too_large.h"

namespace lastseen {
namespace {

std::uint8_t gait_bits(std::initializer_list<Gait> gaits) {
  unsigned bits = 0;
  for (const Gait gait : gaits) bits |= 1U << static_cast<unsigned>(gait);
  return static_cast<std::uint8_t>(bits);
}

double distance_from_above(const Box& box, Vec3 point) {
  return horizontal_distance(point,
                             {std::clamp(point.x, box.min.x, box.max.x), 0, std::clamp(point.z, box.min.z, box.max.z)});
}

}  // namespace

IntervalFinder::IntervalFinder(const Patrols& patrols, const Intruder& intruder, World& world,
                               std::optional<Stance> only)
    : patrols_(patrols), intruder_(intruder), world_(world), only_(only) {
  for (const Watcher& watcher : patrols.watchers) {
    Watch& watch = watches_.emplace_back(Watch{&watcher, batches_of(watcher)});
    for (const Look& look : watcher.looks) {
      const SenseFactors& factors = look.sensor.factors;
      watch.sharpest = {std::max(watch.sharpest.sight, factors.sight),
                        std::max(watch.sharpest.hearing, factors.hearing),
                        std::max(watch.sharpest.touch, factors.touch)};
    }
  }
}

std::vector<WatchInterval> IntervalFinder::intervals_at(const Place& place) {
  const Vec3 feet = place.at();
  const Exposure exposure = world_.level().geometry().exposure_at(feet);
  const double loudest = exposure.noise * std::max(footstep_loudness(intruder_.run_mps, Stance::Stand),
                                                   footstep_loudness(intruder_.crouch_mps, Stance::Crouch));
  intervals_.clear();
  std::vector<LookBatch*> near;
  for (size_t enemy = 0; enemy < watches_.size(); ++enemy) {
    Watch& watch = watches_[enemy];
    if (watch.batches.empty()) continue;
    WatcherSenses senses(patrols_, *watch.watcher, world_);
    const double reach_m = senses.reach_m(watch.sharpest, exposure.visibility, loudest);
    near.clear();
    for (LookBatch& batch : watch.batches) {
      if (distance_from_above(batch.bounds, feet) <= reach_m + kRounding) near.push_back(&batch);
    }
    const auto model = [&](WatchInterval::Sense sense, std::initializer_list<Gait> gaits) {
      return WatchInterval{.enemy = static_cast<std::uint16_t>(enemy), .sense = sense, .gaits = gait_bits(gaits)};
    };
    PlayerState player{.feet = feet, .noticeability = intruder_.noticeability, .visibility = exposure.visibility};
    player.stance = std::max(only_.value_or(Stance::Stand), place.low ? Stance::Crouch : Stance::Stand);
    if (only_ || !place.low)
      add_sight(senses, near, player, model(WatchInterval::Sense::Sight, {Gait::Run, Gait::Walk}));
    if (only_) continue;
    player.stance = Stance::Crouch;
    add_sight(senses, near, player, model(WatchInterval::Sense::Sight, {Gait::Crouch, Gait::Wait}));
    if (senses.minds_footsteps())
      add_footsteps(senses, near, feet, exposure.noise, model(WatchInterval::Sense::Hearing, {}));
    if (!senses.minds_touch()) continue;
    const size_t first = intervals_.size();
    for (const LookBatch* batch : near) {
      for (const Look& look : batch->looks) {
        if (senses.touches(look, feet))
          add(look, model(WatchInterval::Sense::Touch, {Gait::Run, Gait::Walk, Gait::Crouch, Gait::Wait}), first);
      }
    }
  }
  return intervals_;
}

void IntervalFinder::add_sight(WatcherSenses& senses, std::span<LookBatch* const> near, const PlayerState& player,
                               WatchInterval model) {
  const size_t first = intervals_.size();
  const LookBatch* before = nullptr;
  bool seen = false;
  for (LookBatch* batch : near) {
    const RaySet asked = batch->fresh | (before != nullptr && before + 1 == batch ? 0 : 1);
    before = batch;
    const WatcherSenses::Sightings sightings = senses.sees(*batch, asked, player);
    if (sightings.looks == 0 && !seen) continue;
    for (size_t look = 0; look < batch->looks.size(); ++look) {
      if ((asked >> look & 1U) != 0) {
        seen = (sightings.looks >> look & 1U) != 0;
        if (seen) model.rise_per_s = static_cast<float>(sightings.rises_per_s[look]);
      }
      if (seen) add(batch->looks[look], model, first);
    }
  }
}

void IntervalFinder::add_footsteps(WatcherSenses& senses, std::span<LookBatch* const> near, Vec3 feet, double noise,
                                   WatchInterval model) {
  // Hearing may take a route to judge, so an answer stands until the ear has moved this far.
  constexpr double kEarMovedM = 0.75;
  const size_t first = intervals_.size();
  const Look* asked = nullptr;
  for (const LookBatch* batch : near) {
    for (const Look& look : batch->looks) {
      if (asked == nullptr || distance(asked->sensor.eye, look.sensor.eye) > kEarMovedM || asked->doors != look.doors ||
          asked->sensor.factors.hearing != look.sensor.factors.hearing) {
        asked = &look;
        model.gaits = 0;
        for (const Gait gait : {Gait::Run, Gait::Walk, Gait::Crouch}) {
          if (senses.hears(look, feet, noise * footstep_loudness(intruder_.speed_mps(gait), stance_of(gait))))
            model.gaits |= gait_bits({gait});
        }
      }
      if (model.gaits != 0) add(look, model, first);
    }
  }
}

/// Lengthens the last interval from `first` on, if this one carries it on.
void IntervalFinder::add(const Look& look, WatchInterval interval, size_t first) {
  constexpr float kAlikeRises = 1.25F;
  interval.from_s = static_cast<float>(look.from_s);
  interval.to_s = static_cast<float>(look.to_s);
  WatchInterval* last = intervals_.size() > first ? &intervals_.back() : nullptr;
  if (last != nullptr && last->to_s == interval.from_s && last->gaits == interval.gaits &&
      interval.rise_per_s <= last->rise_per_s * kAlikeRises && last->rise_per_s <= interval.rise_per_s * kAlikeRises) {
    last->to_s = interval.to_s;
  } else {
    intervals_.push_back(interval);
  }
}

std::span<const WatchInterval> WatchTable::intervals_at(int place, IntervalFinder& finder) {
  constexpr size_t kMostIntervals = 20'000'000;
  const auto index = static_cast<size_t>(place);
  if (known_[index] == 0) {
    intervals_[index] = finder.intervals_at(places_[place]);
    known_[index] = 1;
    total_ += intervals_[index].size();
    if (total_ > kMostIntervals) {
      throw TooLarge(
          "the patrols pass over the level's places more than the limit of 20,000,000 times; look less far ahead "
          "(duration_s or --horizon), or use a part of the level");
    }
  }
  return intervals_[index];
}

}  // namespace lastseen
