#pragma once

#include <chrono>
#include <string>

namespace lastseen::cli {

/// A bar with the time left, on standard error. It shows only on a terminal, and only for work that takes a while.
class Progress {
 public:
  explicit Progress(std::string label);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// One thread at a time. The bar goes away when all is done.
  void update(size_t done, size_t total);
  /// Before other output.
  void clear();

 private:
  using Time = std::chrono::steady_clock::time_point;

  std::string label_;
  bool on_terminal_;
  /// Where the first update found the work, which may have been resumed.
  size_t first_done_ = 0;
  Time start_;
  Time next_draw_;
  size_t drawn_width_ = 0;
};

}  // namespace lastseen::cli
