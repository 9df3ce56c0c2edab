#pragma once

#include <deque>

#include "core/parallel.h"
#include "run/simulator.h"

namespace lastseen {

/// A simulator for each thread.
class Workers {
 public:
  Workers(NavMeshCache& navmeshes, int jobs) {
    for (int job = 0; job < jobs; ++job) simulators_.emplace_back(navmeshes);
  }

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

 private:
  std::deque<Simulator> simulators_;
};

}  // namespace lastseen
