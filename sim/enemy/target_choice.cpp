#include "enemy/target_choice.h"

namespace lastseen {
namespace {

Choice best_evidence(const Track& track) {
  if (track.detected && !track.searched) {
    return {track.target, track.visible ? Rank::Visible : Rank::Remembered, track.sighting->feet, track.sighting->tick};
  }
  if (track.report) return {track.target, Rank::Reported, track.report->at, track.report->tick};
  if (track.sound) return {track.target, Rank::Heard, track.sound->centre, track.sound->tick};
  if (track.detected) return {track.target, Rank::Searched, track.sighting->feet, track.sighting->tick};
  return {};
}

}  // namespace

const Choice& TargetChooser::choose(const Memory& memory, Vec3 feet) {
  Choice best;
  Choice current;
  for (const Track& track : memory.tracks()) {
    const Choice option = best_evidence(track);
    if (option.rank == Rank::None) continue;
    if (choice_.rank != Rank::None && option.target == choice_.target) current = option;
    if (option.rank > best.rank ||
        (option.rank == best.rank && distance(option.at, feet) < distance(best.at, feet) - kRounding)) {
      best = option;
    }
  }
  if (current.rank != Rank::None && current.rank == best.rank &&
      (context_.now() < held_until_ || distance(current.at, feet) <= distance(best.at, feet) + kRounding)) {
    best = current;
  }

  const bool new_target = best.rank != Rank::None && (current.rank == Rank::None || best.target != current.target);
  if (new_target) held_until_ = context_.now() + hold_;
  if (new_target || best.rank != choice_.rank) {
    EventField target{"target", {}};
    if (best.rank != Rank::None) target.value = player_actor(best.target.index);
    context_.decision("target", {target, {"evidence", kRankNames[static_cast<size_t>(best.rank)]}});
  }
  choice_ = best;
  return choice_;
}

}  // namespace lastseen
