#pragma once

#include <memory>

#include "core/places.h"
#include "watch/intruder.h"
#include "watch/watcher_senses.h"

namespace lastseen {

enum class Sense : std::uint8_t { Sight, Hearing, Touch };
inline constexpr std::array<std::string_view, 3> kSenseNames{"sight", "hearing", "touch"};

/// A stretch of time for which one enemy would notice a player at one place.
struct WatchInterval {
  float from_s = 0;
  float to_s = 0;
  /// The share of the meter that a second fills. Infinite for sight without a meter, and for bodies that meet.
  float rise_per_s = 0;
  Sense sense = Sense::Sight;
  /// A bit for each `Gait` that it holds for.
  std::uint8_t gaits = 0;

  bool holds_for(Gait gait) const { return (gaits >> static_cast<unsigned>(gait) & 1U) != 0; }
};

/// Finds when an enemy would notice a player at any point. With a margin, its intervals cover a sample or a footstep
/// at any moment, but not yet an enemy who is early or late. One thread at a time may use it.
class IntervalFinder {
 public:
  /// `patrols` and `world` must outlive it.
  IntervalFinder(const Patrols& patrols, const Intruder& intruder, const Scrutiny& scrutiny, World& world);

  World& world() const { return world_; }

  /// For every gait. They come sense by sense, and in each by time. Valid until the next call.
  std::span<const WatchInterval> at(const Place& place, size_t enemy);
  /// For one stance and one loudness of step, and at least between the two times.
  std::span<const WatchInterval> at(Vec3 feet, Stance stance, double loudness, size_t enemy, double from_s,
                                    double to_s);
  /// When it would leave its routine for a noise that is no footstep.
  std::span<const WatchInterval> of_noise(Vec3 at, double loudness, size_t enemy);
  /// Of sight alone.
  std::span<const WatchInterval> sight_at(Vec3 feet, Stance stance, size_t enemy);

 private:
  /// Spans that follow each other, and whose looks do too, in one batch.
  struct SpanRun {
    std::span<const LookSpan> spans;
    size_t batch = 0;
  };
  struct Watch {
    Watch(const Patrols& patrols, const Watcher& its_watcher, const Scrutiny& scrutiny, World& world);

    const Watcher& watcher;
    WatcherSenses senses;
    std::vector<LookBatch> batches = senses.batches();
    std::vector<SpanRun> runs;
    Box bounds;
    SenseFactors sharpest{0, 0, 0};
    /// By batch: its latest answer, and the number of the question that it is for.
    std::vector<std::pair<std::uint64_t, LookFigures>> answers{batches.size()};
  };
  struct Question {
    Watch& watch;
    std::span<const SpanRun> runs;
    Vec3 feet;
    /// The most that any lighting gives.
    Exposure most;
  };

  Question question_for(Vec3 feet, size_t enemy, double from_s, double to_s);
  void add_sight(const Question& question, Stance stance, std::uint8_t gaits, bool only_where_seen = false);
  void add_footsteps(const Question& question, std::span<const std::pair<double, std::uint8_t>> gaits_by_loudness);
  void add_contacts(const Question& question);
  void add_intervals(const Question& question, double reach_m, WatchInterval model, const auto& answer_for);

  const Patrols& patrols_;
  Intruder intruder_;
  Scrutiny scrutiny_;
  World& world_;
  /// By enemy; null until it is asked about.
  std::vector<std::unique_ptr<Watch>> watches_;
  /// At the feet of the latest question, by lighting.
  std::vector<Exposure> exposures_;
  std::uint64_t questions_ = 0;
  std::vector<WatchInterval> intervals_;
};

}  // namespace lastseen
