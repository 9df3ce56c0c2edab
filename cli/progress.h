#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <thread>

// The status line on standard error. It shows only on a terminal, and only for work that takes a while.
namespace lastseen::cli {

/// While it lives, any wait that has no bar shows what is being done, and for how long.
class StatusTicker {
 public:
  explicit StatusTicker(std::string first_stage);

 private:
  std::jthread thread_;
};

void show_stage(const std::string& stage);
/// Before other output. The line stays away for as long as the lock is held.
[[nodiscard]] std::unique_lock<std::mutex> clear_status();

/// A bar with the time left.
class Progress {
 public:
  explicit Progress(std::string label) : label_(std::move(label)) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { update(0, 0); }

  /// From any thread. The bar goes away when all is done.
  void update(size_t done, size_t total);

 private:
  using Time = std::chrono::steady_clock::time_point;

  std::string label_;
  /// Where the first update found the work, which may have been resumed.
  size_t first_done_ = 0;
  Time start_;
  Time next_draw_;
};

}  // namespace lastseen::cli
