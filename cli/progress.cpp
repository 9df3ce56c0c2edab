#include "progress.h"

#include <fmt/format.h>

#include <condition_variable>

#include "io/files/platform.h"

namespace lastseen::cli {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

struct StatusLine {
  const bool on_terminal = platform::is_terminal(stderr);
  std::mutex mutex;
  std::string stage;
  /// Empty unless a bar is under way.
  std::string bar;
  size_t width = 0;

  void draw(const std::string& line) {
    width = std::max(width, line.size());
    platform::write_text(stderr, fmt::format("\r{:<{}}", line, width));
  }
  void clear() {
    if (width > 0) platform::write_text(stderr, fmt::format("\r{:{}}\r", "", std::exchange(width, 0)));
  }
};

StatusLine& status_line() {
  static StatusLine line;
  return line;
}

}  // namespace

StatusTicker::StatusTicker(std::string first_stage) {
  StatusLine& line = status_line();
  if (!line.on_terminal) return;
  line.stage = std::move(first_stage);
  thread_ = std::jthread([&line, start = steady_clock::now()](const std::stop_token& stop) {
    std::condition_variable_any woken;
    std::unique_lock lock(line.mutex);
    while (!woken.wait_for(lock, stop, 500ms, [&] { return stop.stop_requested(); })) {
      const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(steady_clock::now() - start).count();
      if (line.bar.empty() && seconds >= 1) line.draw(fmt::format("{}... {} s", line.stage, seconds));
    }
    line.clear();
  });
}

void show_stage(const std::string& stage) {
  const std::scoped_lock lock(status_line().mutex);
  status_line().stage = stage;
}

std::unique_lock<std::mutex> clear_status() {
  std::unique_lock lock(status_line().mutex);
  status_line().clear();
  return lock;
}

void Progress::update(size_t done, size_t total) {
  StatusLine& line = status_line();
  if (!line.on_terminal) return;
  const std::scoped_lock lock(line.mutex);
  const Time now = steady_clock::now();
  if (done >= total) {
    start_ = {};
    if (!std::exchange(line.bar, "").empty()) line.clear();
    return;
  }
  if (start_ == Time()) {
    start_ = now;
    first_done_ = done;
    next_draw_ = now + 500ms;
  }
  if (now < next_draw_ || done <= first_done_) return;
  next_draw_ = now + 100ms;

  constexpr size_t kWidth = 30;
  const double each_s = std::chrono::duration<double>(now - start_).count() / static_cast<double>(done - first_done_);
  const auto left_s = static_cast<long long>(each_s * static_cast<double>(total - done)) + 1;
  line.bar = fmt::format("{} [{:<{}}] {:>2}%  {}:{:02} left", label_, std::string(kWidth * done / total, '#'), kWidth,
                         100 * done / total, left_s / 60, left_s % 60);
  line.draw(line.bar);
}

}  // namespace lastseen::cli
