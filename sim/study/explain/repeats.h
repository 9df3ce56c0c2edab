#pragma once

#include <fmt/format.h>

#include "io/text/text.h"
#include "study/explain/explain.h"

namespace lastseen {

/// Evidence, and the answer to it, can come with every sample. A series of either gets one line, so that it does not
/// drown the rest.
class Repeats {
 public:
  explicit Repeats(const TracedRun& run) : run_(run) {}

  /// Whether the event goes on a series that has its line. If it starts one, that is line number `line`.
  bool continues(const TraceEvent& event, size_t line) {
    constexpr double kLongestPauseS = 1;
    const std::optional<Source> source = source_of(event);
    if (!source) return false;
    const auto [latest, first] = latest_.try_emplace({event.actor.index, event.name(), *source}, series_.size());
    if (!first && run_.seconds(event.tick - series_[latest->second].last) <= kLongestPauseS) {
      series_[latest->second].last = event.tick;
      ++series_[latest->second].repeats;
      return true;
    }
    latest->second = series_.size();
    series_.push_back({line, event.tick});
    return false;
  }

  void add_counts_to(std::vector<StoryLine>& story) const {
    for (const Series& series : series_) {
      if (series.repeats == 0) continue;
      story[series.line].text +=
          fmt::format(" That happens {} by {:.2f} s.", counted(series.repeats, "more time"), run_.seconds(series.last));
    }
  }

 private:
  /// Whom it is about, and the observer of a report or the purpose of a walk.
  using Source = std::tuple<Actor, int, std::string_view>;

  static std::optional<Source> source_of(const TraceEvent& event) {
    if (const auto* report = event.as<event::Reported>()) return Source{report->target, report->observer.index, ""};
    if (const auto* sound = event.as<event::Heard>()) return Source{sound->target, 0, ""};
    if (const auto* touch = event.as<event::Touched>()) return Source{touch->target, 0, ""};
    if (const auto* walk = event.as<event::Walk>()) return Source{{}, 0, walk->purpose};
    return event.is<event::Face>() || event.is<event::NoRoute>() ? std::optional(Source{}) : std::nullopt;
  }

  struct Series {
    size_t line = 0;
    Tick last = 0;
    int repeats = 0;
  };

  const TracedRun& run_;
  std::vector<Series> series_;
  /// By enemy, event and source.
  std::map<std::tuple<int, std::string_view, Source>, size_t> latest_;
};

}  // namespace lastseen
