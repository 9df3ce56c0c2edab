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

/// Between equal ranks: the higher awareness (A3), then the nearer.
bool beats(const Choice& a, const Choice& b, Vec3 feet) {
  if (a.rank != b.rank) return a.rank > b.rank;
  if (std::abs(a.awareness - b.awareness) > kRounding) return a.awareness > b.awareness;
  return a.target != b.target && distance(a.at, feet) < distance(b.at, feet) - kRounding;
}

}  // namespace

const Choice& TargetChooser::choose(const Memory& memory, Vec3 feet) {
  Choice best;
  Choice current;
  for (const Track& track : memory.tracks()) {
    Choice option = best_evidence(track);
    if (option.rank == Rank::None) continue;
    option.awareness = track.meter.value();
    if (choice_.rank != Rank::None && option.target == choice_.target) current = option;
    if (beats(option, best, feet)) best = option;
  }
  if (current.rank != Rank::None && current.rank == best.rank &&
      (!context_.is_due(held_until_) || !beats(best, current, feet))) {
    best = current;
  }

  const bool new_target = best.rank != Rank::None && (current.rank == Rank::None || best.target != current.target);
  if (new_target) held_until_ = context_.now() + context_.ticks(context_.preset.perception.target_hold_s);
  context_.wake_at(held_until_);
  if (new_target && choice_.rank != Rank::None) ++context_.squad.tallies.target_switches;
  if (new_target || best.rank != choice_.rank) {
    const auto target = best.rank != Rank::None ? std::optional(player_actor(best.target.index)) : std::nullopt;
    context_.decision(event::TargetChosen{target, kRankNames[static_cast<size_t>(best.rank)]});
  }
  choice_ = best;
  return choice_;
}

}  // namespace lastseen
