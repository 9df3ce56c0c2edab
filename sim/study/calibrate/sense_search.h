#pragma once

#include "core/random.h"
#include "study/calibrate/sense_values.h"
#include "study/suite/workers.h"

namespace lastseen {

/// A pattern search for the values with the least loss. Each feature that differs from `typed` has a price, so what the
/// walks say nothing of stays as it was.
class SenseSearch {
 public:
  /// It may stop counting once it is above `bound`.
  using Loss = std::function<double(Simulator&, const SenseValues&, double bound)>;
  using Axes = std::function<std::vector<SenseAxis>(const SenseValues&)>;
  struct Point {
    SenseValues values;
    double cost = kInfinity;
  };

  /// The `main_axes` move along with every feature, and are free.
  SenseSearch(const SenseValues& typed, std::vector<SenseFeature> features, Axes main_axes, Loss loss, Workers& workers)
      : typed_(typed),
        features_(std::move(features)),
        main_axes_(std::move(main_axes)),
        loss_(std::move(loss)),
        workers_(workers) {}

  /// It goes through the features at most `passes` times.
  Point from_best_of(std::span<const SenseValues> starts, int passes);

 private:
  /// `best` unless one of them costs less.
  Point best_of(std::span<const SenseValues> candidates, Point best);
  Point improved(Point point, std::span<const SenseAxis> axes, std::initializer_list<double> sizes);
  Point with_feature_settled(Point point, const SenseFeature& feature);
  std::vector<SenseAxis> axes_in_use(const SenseValues& values) const;

  SenseValues typed_;
  std::vector<SenseFeature> features_;
  Axes main_axes_;
  Loss loss_;
  Workers& workers_;
  Random random_{0};
};

}  // namespace lastseen
