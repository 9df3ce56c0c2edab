#include "watch/watch_table.h"

namespace lastseen {

std::span<const WatchInterval> WatchTable::intervals_at(int place, size_t enemy, IntervalFinder& finder) {
  Column& column = columns_[enemy];
  std::call_once(column.made, [&] { column.known = std::vector<std::atomic<const Intervals*>>(places_.all.size()); });
  std::atomic<const Intervals*>& known = column.known[static_cast<size_t>(place)];
  if (const Intervals* intervals = known.load(std::memory_order_acquire)) return *intervals;
  // Two threads that both come here find the same.
  const std::span<const WatchInterval> found = finder.at(places_[place], enemy);
  const Intervals* kept = &none_;
  if (!found.empty()) {
    const std::scoped_lock lock(storing_);
    kept = &stored_.emplace_back(found.begin(), found.end());
  }
  known.store(kept, std::memory_order_release);
  return *kept;
}

}  // namespace lastseen
