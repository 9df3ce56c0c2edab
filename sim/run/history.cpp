#include "run/history.h"

#include <algorithm>

namespace lastseen {

void History::note_presence(Actor actor, Tick tick, bool present) { presence_[actor].push_back({tick, present}); }

bool History::present(Actor actor, Tick tick) const {
  const auto changes = presence_.find(actor);
  if (changes == presence_.end()) return true;
  const auto next = std::ranges::upper_bound(changes->second, tick, {}, &PresenceChange::tick);
  return next == changes->second.begin() || std::prev(next)->present;
}

void History::set_doors(Doors& doors, Tick tick) const {
  doors.reset();
  for (const DoorMove& move : door_moves_) {
    if (move.tick <= tick) doors.set(move.door, move.open);
  }
}

}  // namespace lastseen
