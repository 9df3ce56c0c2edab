#pragma once

#include "search/belief/belief.h"

namespace lastseen {

/// A cluster of a belief, and the way to it.
struct SearchGoal {
  int cluster = 0;
  Vec3 at;
  /// As a share of the belief's first weight.
  double gain = 0;
  double score = 0;
  Route route;
};

/// Finds the cluster with the most weight for the walk. Routes are dear, so it asks only for those of clusters that
/// would win by the straight line.
class GoalChoice : SearchPart {
 public:
  explicit GoalChoice(const SearchPart& search) : SearchPart(search) {}

  /// Only a cluster that beats `least_score` will do. `allies` are where others are going.
  void begin(Belief& belief, std::span<const Belief::Cluster> clusters, Vec3 feet, std::span<const Vec3> allies,
             std::optional<int> but_cluster, double least_score);
  /// True once it is done; false while it waits for the budget. It gives up on clusters that no route reaches.
  bool advance(Belief& belief, Vec3 feet);
  std::optional<SearchGoal>& winner() { return winner_; }
  int unreachable_count() const { return unreachable_; }

  static double score_of(double gain, double route_m) {
    // Or else whatever lay at its feet would always win.
    constexpr double kSettingOffM = 3;
    return gain / (route_m + kSettingOffM);
  }

 private:
  struct Option {
    double bound = 0;
    int cluster = 0;
    int guess = 0;
    double gain = 0;
  };

  /// By the upper bound on their scores, the highest last.
  std::vector<Option> options_;
  double least_score_ = 0;
  std::optional<SearchGoal> winner_;
  int unreachable_ = 0;
  Route route_;
};

}  // namespace lastseen
