#pragma once

#include <condition_variable>
#include <deque>

#include "run/simulator.h"
#include "world/parallel.h"

namespace lastseen {

/// A simulator for each thread.
class Workers {
 public:
  Workers(NavMeshCache& navmeshes, int jobs, Shortcuts shortcuts = {}) {
    for (int job = 0; job < jobs; ++job) simulators_.emplace_back(navmeshes, shortcuts);
  }

  size_t jobs() const { return simulators_.size(); }

  /// Calls `work(simulator, index)` for each index below `count`, in any order and on any thread.
  template <typename Work>
  void for_each(size_t count, const Work& work) {
    parallel_for(count, static_cast<int>(simulators_.size()),
                 [&](size_t worker, size_t index) { work(simulators_[worker], index); });
  }

  /// The same, and then `take(index, result of work)` on this thread in the order of the indices, `chunk` at a time.
  template <typename Work, typename Take>
  void map_in_order(size_t count, size_t chunk, const Work& work, const Take& take) {
    std::vector<std::invoke_result_t<Work, Simulator&, size_t>> results;
    for (size_t first = 0; first < count; first += chunk) {
      results.clear();
      results.resize(std::min(chunk, count - first));
      for_each(results.size(),
               [&](Simulator& simulator, size_t index) { results[index] = work(simulator, first + index); });
      for (size_t index = 0; index < results.size(); ++index) take(first + index, std::move(results[index]));
    }
  }

  /// As `map_in_order`, but no thread waits for a chunk to end: whichever finishes the next result in order calls
  /// `take`, one at a time, while the others work on. At most `window` results wait in memory.
  template <typename Work, typename Take>
  void stream_in_order(size_t count, size_t window, const Work& work, const Take& take) {
    std::vector<std::optional<std::invoke_result_t<Work, Simulator&, size_t>>> waiting(window);
    std::mutex mutex;
    std::condition_variable room;
    size_t next = 0;
    bool taking = false;
    bool failed = false;
    const auto step = [&](Simulator& simulator, size_t index) {
      std::unique_lock lock(mutex);
      room.wait(lock, [&] { return failed || index < next + window; });
      if (failed) return;
      lock.unlock();
      auto result = work(simulator, index);
      lock.lock();
      waiting[index % window] = std::move(result);
      if (std::exchange(taking, true)) return;
      for (; !failed && waiting[next % window]; room.notify_all()) {
        auto ready = std::exchange(waiting[next % window], std::nullopt);
        lock.unlock();
        take(next, std::move(*ready));
        lock.lock();
        ++next;
      }
      taking = false;
    };
    for_each(count, [&](Simulator& simulator, size_t index) {
      try {
        step(simulator, index);
      } catch (...) {
        const std::scoped_lock lock(mutex);
        failed = true;
        room.notify_all();
        throw;
      }
    });
  }

 private:
  std::deque<Simulator> simulators_;
};

}  // namespace lastseen
