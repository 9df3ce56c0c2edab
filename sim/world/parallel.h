#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace lastseen {

/// Calls `work(worker, index)` for each index below `count`, on up to `jobs` threads; `worker` is below `jobs`.
/// After an exception no more work starts, and that of the lowest index is thrown.
template <typename Work>
void parallel_for(size_t count, int jobs, const Work& work) {
  std::atomic<size_t> next{0};
  std::mutex failure_mutex;
  std::exception_ptr failure;
  size_t failed_index = count;
  const auto drain = [&](size_t worker) {
    for (size_t index = next++; index < count; index = next++) {
      try {
        work(worker, index);
      } catch (...) {
        const std::scoped_lock lock(failure_mutex);
        next = count;
        if (index < failed_index) {
          failed_index = index;
          failure = std::current_exception();
        }
      }
    }
  };
  {
    std::vector<std::jthread> threads;
    for (size_t worker = 1; worker < std::min(count, static_cast<size_t>(jobs)); ++worker) {
      threads.emplace_back(drain, worker);
    }
    drain(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace lastseen
