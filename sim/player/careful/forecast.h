#pragma once

#include <deque>

#include "player/careful/enemy_model.h"

namespace lastseen {

/// How a careful player weighs what it knows.
struct Caution {
  /// From 0 to about 1: how much wider and longer than they are it takes the cones to be.
  double margin = 1;
  /// For how long it has come no nearer to its goal, as a share of its patience.
  double impatience = 0;
  /// How far out its sense of the enemies' timing is.
  double misjudged_s = 0;
  /// Whether it reckons that each guard will turn to watch it.
  bool all_round = false;
};

/// The patrols as a careful player expects them.
class Forecast {
 public:
  /// `level` has no watchers.
  Forecast(Patrols level, std::span<const EnemyModel> known, double now, double most_ahead_s, const Caution& caution);
  Forecast(const Forecast&) = delete;
  Forecast& operator=(const Forecast&) = delete;

  const Patrols& patrols() const { return patrols_; }

 private:
  Patrols patrols_;
  std::deque<Preset> imagined_;
};

}  // namespace lastseen
