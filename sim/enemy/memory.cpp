#include "enemy/memory.h"

namespace lastseen {
namespace {

int player_of(const Track& track) { return track.target.index; }

}  // namespace

void Memory::take_in(const Sample& sample) {
  for (const Sighting& sighting : sample.sightings) see(sighting);
  for (Track& track : tracks_) {
    if (!track.visible || track.sighting->tick == context_.now()) continue;
    track.visible = false;
    ++encounter_with(player_of(track)).sight_losses;
    context_.note("lost", {{"target", player_actor(player_of(track))}, {"at", track.sighting->feet}});
  }
  for (const Sound& sound : sample.sounds) hear(sound);
}

void Memory::see(const Sighting& sighting) {
  Track& track = track_of(sighting.target);
  // A memory that expires on this tick is still here, as `update` comes after the senses.
  if (!track.sighting) {
    track.reaction_end = context_.now() + context_.ticks(context_.preset.perception.reaction_s);
    Encounter& encounter = encounter_with(player_of(track));
    if (!encounter.first_sight) encounter.first_sight = context_.now();
  }
  if (!track.visible) {
    context_.note("seen", {{"target", player_actor(player_of(track))}, {"at", sighting.feet}, {"aim", sighting.aim}});
  }
  track.previous = track.visible ? track.sighting : std::nullopt;
  track.sighting = sighting;
  track.visible = true;
  track.searched = false;
}

void Memory::hear(const Sound& sound) {
  context_.note("heard", {{"target", player_actor(sound.target.index)},
                          {"centre", sound.centre},
                          {"radius_m", sound.radius_m},
                          {"heard_s", Moment{sound.tick}}});
  track_of(sound.target).sound = sound;
}

void Memory::take_in(const Report& report) {
  if (!fresh(report.tick)) return;
  context_.note("reported", {{"target", player_actor(report.target.index)},
                             {"observer", enemy_actor(report.observer.index)},
                             {"at", report.at},
                             {"seen_s", Moment{report.tick}}});
  Track& track = track_of(report.target);
  if (!track.report || track.report->tick <= report.tick) track.report = report;
}

void Memory::update() {
  bool any_empty = false;
  for (Track& track : tracks_) {
    if (track.sighting && !track.detected && context_.now() >= track.reaction_end) {
      track.detected = true;
      Encounter& encounter = encounter_with(player_of(track));
      if (!encounter.detection) encounter.detection = context_.now();
      context_.decision("detected", {{"target", player_actor(player_of(track))}});
    }
    if (track.sighting && !track.visible && !fresh(track.sighting->tick)) {
      track.sighting.reset();
      track.detected = false;
      context_.note("forgot", {{"target", player_actor(player_of(track))}});
    }
    if (track.report && !fresh(track.report->tick)) track.report.reset();
    if (track.sound && !fresh(track.sound->tick)) track.sound.reset();
    any_empty = any_empty || (!track.sighting && !track.report && !track.sound);
  }
  if (any_empty)
    std::erase_if(tracks_, [](const Track& track) { return !track.sighting && !track.report && !track.sound; });
}

void Memory::forget(int player) {
  std::erase_if(tracks_, [&](const Track& track) { return player_of(track) == player; });
}

void Memory::remember_search(SearchRecord record) {
  const Capture& capture = record.capture;
  for (Track& track : tracks_) {
    if (track.target == capture.target && track.sighting && track.sighting->tick == capture.last_sight) {
      track.searched = true;
    }
  }
  encounter_with(capture.target.index).searches.push_back(std::move(record));
}

const Track* Memory::find(int player) const {
  const auto found = std::ranges::find(tracks_, player, player_of);
  return found == tracks_.end() ? nullptr : &*found;
}

Track& Memory::track_of(Lifetime target) {
  const auto place = std::ranges::lower_bound(tracks_, target.index, {}, player_of);
  if (place != tracks_.end() && player_of(*place) == target.index) return *place;
  return *tracks_.insert(place, Track{target});
}

Encounter& Memory::encounter_with(int player) {
  const auto place = std::ranges::lower_bound(encounters_, player, {}, &Encounter::player);
  if (place != encounters_.end() && place->player == player) return *place;
  return *encounters_.insert(place, Encounter{context_.enemy, player});
}

}  // namespace lastseen
