#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/evidence.h"
#include "core/places.h"

namespace lastseen {

/// What one belief search would tell an ally who is near enough.
struct SearchNotes {
  struct EmptyPlace {
    int place = 0;
    Tick seen = 0;
  };

  int enemy = 0;
  int team = 0;
  Lifetime target;
  /// Tells it from every other search of the run.
  int serial = 0;
  double report_range_m = 0;
  /// As of its last sample.
  Vec3 feet;
  std::optional<Vec3> goal;
  const bool* rooted = nullptr;
  const Places* places = nullptr;
  /// What it has seen for itself, oldest first.
  std::vector<EmptyPlace> empty_places;
};

/// The belief searches that are under way, and whose enemies report to their allies.
class SearchBoard {
 public:
  void add(SearchNotes& notes) {
    notes.serial = ++serials_;
    notes_.push_back(&notes);
  }
  void remove(const SearchNotes& notes) { std::erase(notes_, &notes); }

  /// Calls `hear` with the notes of each ally who is after the same player, and whose reports reach `listener`.
  void for_each_ally_of(const SearchNotes& listener, const auto& hear) const {
    for (const SearchNotes* teller : notes_) {
      if (teller->enemy != listener.enemy && teller->target == listener.target && teller->team == listener.team &&
          distance(teller->feet, listener.feet) <= teller->report_range_m + kRounding) {
        hear(*teller);
      }
    }
  }

 private:
  std::vector<const SearchNotes*> notes_;
  int serials_ = 0;
};

}  // namespace lastseen
