#pragma once

#include "study/calibrate/sense_case.h"
#include "study/calibrate/sense_search.h"

namespace lastseen {

/// Chooses walks, and fits the enemies' senses to what the game makes of them. Enemies who were typed alike are fitted
/// together, until the walks tell one from the rest.
class SensesFit {
 public:
  /// `scenario` has the fitted routines, and `routines` the game's. Both must outlive it.
  SensesFit(const Scenario& scenario, std::vector<Preset> presets, std::span<const RecordedWalk> routines,
            Workers& workers);

  /// At first all round each enemy, and then mostly where two fits that are both likely would differ.
  std::vector<Probe> next_probes(WalkMaker& maker);
  /// Takes in the game's answers, and fits sight anew.
  void learn(std::span<const Probe> probes, std::span<const LoggedAttempt> attempts, World& world);
  /// Fits the rest. One for each enemy.
  std::vector<Preset> finish();

  /// How many walks it ended.
  size_t detections_by(size_t enemy) const;

 private:
  /// Enemies who share their senses.
  struct Kind {
    std::vector<size_t> enemies;
    /// Unset until one of them has detected the player.
    std::optional<SenseValues> fitted;
  };
  using Cases = std::vector<const SenseCase*>;

  Preset preset_with(const Kind& kind, const SenseValues& values) const {
    return with_sense_values(presets_[kind.enemies.front()], values);
  }
  SenseSearch::Loss loss_over(Cases cases, const Kind& kind) const;
  /// Returns its cost.
  double fit_sight(Kind& kind);
  void part_odd_ones(size_t kind);
  std::vector<Probe> telling_probes(const Kind& kind, size_t enemy, size_t count, WalkMaker& maker);

  const Scenario& scenario_;
  /// As typed, but with a camera's pitch.
  std::vector<Preset> presets_;
  std::span<const RecordedWalk> routines_;
  Workers& workers_;
  std::vector<Kind> kinds_;
  std::vector<SenseCase> sight_cases_;
  std::vector<SenseCase> response_cases_;
  /// So that one enemy after another tries other alternatives.
  size_t next_alternative_ = 0;
};

}  // namespace lastseen
