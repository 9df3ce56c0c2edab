#include "enemy/memory.h"

namespace lastseen {
namespace {

int player_of(const Track& track) { return track.target.index; }

}  // namespace

void Trail::add(const Context& context, const Sighting& sighting, bool follows_on, double stretch) {
  if (const double window_s = context.preset.search.motion_window_s; window_s > 0) {
    if (follows_on && last_step_counts(context)) {
      earlier_.push_back(*previous_);
    } else {
      earlier_.clear();
    }
    const Tick oldest = sighting.tick - context.ticks(window_s);
    earlier_.erase(earlier_.begin(), std::ranges::lower_bound(earlier_, oldest, {}, &Point::tick));
  }
  previous_ = follows_on ? std::optional(last_) : std::nullopt;
  last_ = {sighting.tick, sighting.feet};
  stretch_ = stretch;
}

bool Trail::last_step_counts(const Context& context) const {
  constexpr double kMaxGapInIntervals = 2.1;
  if (!previous_) return false;
  const SearchSettings& settings = context.preset.search;
  const Clock& clock = context.squad.clock;
  const Tick gap = last_.tick - previous_->tick;
  const Tick max_gap = std::min(clock.ticks(settings.motion_max_gap_s),
                                clock.interval(kMaxGapInIntervals * stretch_ * context.preset.perception.interval_s));
  return gap <= max_gap && length(horizontal(last_.feet - previous_->feet) / clock.seconds(gap)) <=
                               settings.motion_max_speed_mps + kRounding;
}

std::optional<Vec3> Trail::velocity(const Context& context) const {
  if (!last_step_counts(context)) return std::nullopt;
  const Point& first = earlier_.empty() ? *previous_ : earlier_.front();
  const Vec3 moved = horizontal(last_.feet - first.feet);
  if (length(moved) <= kRounding || length(moved) < context.preset.search.motion_min_displacement_m - kRounding)
    return std::nullopt;
  return moved / context.squad.clock.seconds(last_.tick - first.tick);
}

Vec3 Trail::latest_velocity(const Clock& clock) const {
  return previous_ ? (last_.feet - previous_->feet) / latest_gap_s(clock) : Vec3{};
}

void Memory::take_in(const Sample& sample, double stretch) {
  for (const Sighting& sighting : sample.sightings) see(sighting, stretch);
  // Both are in the order of the players.
  auto sighting = sample.sightings.begin();
  for (Track& track : tracks_) {
    if (sighting != sample.sightings.end() && sighting->target.index == player_of(track)) {
      ++sighting;
    } else if (track.visible) {
      track.visible = false;
      ++end_sight(track).sight_losses;
      context_.note(event::Lost{player_actor(player_of(track)), track.sighting->feet});
    }
  }
  for (const Sound& sound : sample.sounds) {
    note_sound(sound, player_actor(sound.target.index));
    track_of(sound.target).sound = sound;
  }
  for (const Sound& sound : sample.commotions) {
    note_sound(sound, enemy_actor(sound.target.index));
    commotion_ = sound;
  }
}

void Memory::see(const Sighting& sighting, double stretch) {
  Track& track = track_of(sighting.target);
  // A memory that expires on this tick is still here, as `update` comes after the senses.
  if (!track.sighting) {
    track.reaction_end = context_.now() + context_.ticks(context_.preset.perception.reaction_s);
    Encounter& encounter = encounter_with(player_of(track));
    if (!encounter.first_sight) encounter.first_sight = context_.now();
  }
  if (!track.visible) {
    context_.note(event::Seen{player_actor(player_of(track)), sighting.feet, sighting.aim});
    if (context_.preset.awareness.enabled) context_.note(event::Spotted{player_actor(player_of(track))});
    context_.squad.tallies.count_sight(context_.now(), true);
  }
  track.trail.add(context_, sighting, track.visible, stretch);
  track.sighting = sighting;
  track.last_seen_at = sighting.feet;
  track.visible = true;
  track.searched = false;
}

Encounter& Memory::end_sight(const Track& track) {
  context_.squad.tallies.count_sight(context_.now(), false);
  Encounter& encounter = encounter_with(player_of(track));
  encounter.last_sight = track.sighting->tick;
  return encounter;
}

void Memory::note_sound(const Sound& sound, Actor source) const {
  if (sound.sense == Sound::Sense::Touch) {
    context_.note(event::Touched{source, sound.centre});
  } else if (sound.sense == Sound::Sense::Damage) {
    context_.note(event::Damaged{source, sound.centre, sound.radius_m, {sound.tick}});
  } else {
    context_.note(event::Heard{source, sound.centre, sound.radius_m, {sound.tick}});
  }
}

void Memory::take_in(const Report& report) {
  if (!fresh(report.tick)) return;
  context_.note(event::Reported{player_actor(report.target.index), enemy_actor(report.observer.index), report.at,
                                Moment{report.tick}});
  Track& track = track_of(report.target);
  if (!track.report || track.report->tick <= report.tick) track.report = report;
}

void Memory::update() {
  const bool metered = context_.preset.awareness.enabled;
  if (commotion_ && !fresh(commotion_->tick)) commotion_.reset();
  bool any_empty = false;
  for (Track& track : tracks_) {
    if (metered) {
      track.meter.update(context_, player_of(track), track.visible ? &*track.sighting : nullptr);
      track.filled = track.sighting && (track.filled || track.meter.level() == AwarenessLevel::Alerted);
    }
    if (track.sighting && !track.detected && context_.is_due(track.reaction_end) && (!metered || track.filled)) {
      detect(track);
    }
    if (track.sighting && !track.visible && !fresh(track.sighting->tick)) {
      track.sighting.reset();
      track.detected = false;
      track.filled = false;
      context_.note(event::Forgot{player_actor(player_of(track))});
    }
    if (track.report && !fresh(track.report->tick)) track.report.reset();
    if (track.sound && !fresh(track.sound->tick)) track.sound.reset();
    any_empty = any_empty || track.empty();
  }
  if (!any_empty) return;
  context_.squad.tallies.tracks -= std::erase_if(tracks_, [](const Track& track) { return track.empty(); });
}

void Memory::detect(Track& track) {
  track.detected = true;
  Encounter& encounter = encounter_with(player_of(track));
  if (!encounter.detection) encounter.detection = context_.now();
  context_.decision(event::Detected{player_actor(player_of(track))});
}

void Memory::forget(int player) {
  const Track* track = find(player);
  if (track == nullptr) return;
  if (track->visible) end_sight(*track);
  tracks_.erase(tracks_.begin() + (track - tracks_.data()));
  --context_.squad.tallies.tracks;
}

void Memory::forget_all() {
  commotion_.reset();
  while (!tracks_.empty()) forget(player_of(tracks_.back()));
}

void Memory::note_end(int player) {
  const Track* track = find(player);
  if (track != nullptr && track->visible && track->detected) encounter_with(player).in_sight_at_end = true;
}

void Memory::note_return(int player) {
  const auto encounter = std::ranges::lower_bound(encounters_, player, {}, &Encounter::player);
  if (encounter != encounters_.end() && encounter->player == player) encounter->in_sight_at_end = false;
}

const Track* Memory::suspect() const {
  const Track* suspect = nullptr;
  for (const Track& track : tracks_) {
    const AwarenessLevel level = track.meter.level();
    // After a search it goes about its business until its alarm has cooled to suspicion.
    const bool suspects =
        track.searched ? level == AwarenessLevel::Suspicious : level != AwarenessLevel::Unaware && !track.detected;
    if (!suspects || !context_.is_due(track.reaction_end)) continue;
    if (suspect == nullptr || track.meter.value() > suspect->meter.value()) suspect = &track;
  }
  return suspect;
}

double Memory::distance_to_evidence(Vec3 point) const {
  double nearest_m = kInfinity;
  for (const Track& track : tracks_) {
    if (track.sighting) nearest_m = std::min(nearest_m, distance(point, track.sighting->feet));
    if (track.report) nearest_m = std::min(nearest_m, distance(point, track.report->at));
    if (track.sound) nearest_m = std::min(nearest_m, distance(point, track.sound->centre));
  }
  return nearest_m;
}

void Memory::remember_search(SearchRecord record) {
  const SearchOrigin& origin = record.origin;
  const BehaviourSettings& behaviour = context_.preset.behaviour;
  Tick last_look = origin.last_sight;
  for (const Prediction& guess : record.predictions) last_look = std::max(last_look, guess.checked.value_or(0));
  // It has dealt with all that was known by the time of its own evidence, and with more of the same until its last
  // look.
  const auto is_dealt_with = [&](Tick tick, Vec3 at) {
    return tick <= origin.last_sight ||
           (origin.cause != SearchCause::Sight && tick <= last_look && distance(at, origin.lead) <= kSameLeadM);
  };
  for (Track& track : tracks_) {
    if (track.target != origin.target) continue;
    if (origin.cause == SearchCause::Sight && track.sighting && track.sighting->tick == origin.last_sight)
      track.searched = true;
    if (behaviour.on_sound == Response::Investigate && track.sound &&
        is_dealt_with(track.sound->tick, track.sound->centre))
      track.sound.reset();
    if (behaviour.on_report == Response::Investigate && track.report &&
        is_dealt_with(track.report->tick, track.report->at))
      track.report.reset();
  }
  // A belief takes the memory of many plain searches.
  constexpr size_t kPlacesInARecord = 16;
  const bool is_belief = context_.preset.search.traits().keeps_belief;
  context_.squad.tallies.records += 1 + (is_belief ? record.predictions.size() / kPlacesInARecord : 0);
  encounter_with(origin.target.index).searches.push_back(std::move(record));
}

const Track* Memory::find(int player) const {
  const auto found = std::ranges::lower_bound(tracks_, player, {}, player_of);
  return found == tracks_.end() || player_of(*found) != player ? nullptr : &*found;
}

Track& Memory::track_of(Lifetime target) {
  const auto place = std::ranges::lower_bound(tracks_, target.index, {}, player_of);
  if (place != tracks_.end() && player_of(*place) == target.index) return *place;
  ++context_.squad.tallies.tracks;
  return *tracks_.insert(place, Track{target});
}

Encounter& Memory::encounter_with(int player) {
  const auto place = std::ranges::lower_bound(encounters_, player, {}, &Encounter::player);
  if (place != encounters_.end() && place->player == player) return *place;
  ++context_.squad.tallies.records;
  return *encounters_.insert(place, Encounter{context_.enemy, player});
}

}  // namespace lastseen
