#include "study/calibrate/sense_search.h"

namespace lastseen {

SenseSearch::Point SenseSearch::best_of(std::span<const SenseValues> candidates, Point best) {
  // About what one walk costs that disagrees outright.
  constexpr double kFeaturePrice = 1.2;
  std::vector<Point> points;
  for (const SenseValues& values : candidates) {
    if ((values != best.values || best.cost == kInfinity) && !contains(points, values, &Point::values))
      points.push_back({values});
  }
  workers_.for_each(points.size(), [&](Simulator& simulator, size_t index) {
    const SenseValues& values = points[index].values;
    const auto count = std::ranges::count_if(features_, [&](const SenseFeature& each) {
      return each.differs(values, typed_) && !(each.comes_with_meter && typed_.has_meter == 0);
    });
    const double price = kFeaturePrice * static_cast<double>(count);
    points[index].cost = price + loss_(simulator, values, best.cost - price);
  });
  for (const Point& point : points) {
    if (point.cost < best.cost - kRounding) best = point;
  }
  return best;
}

SenseSearch::Point SenseSearch::improved(Point point, std::span<const SenseAxis> axes,
                                         std::initializer_list<double> sizes) {
  for (const double size : sizes) {
    for (const SenseAxis& axis : axes) {
      constexpr int kMostSteps = 5;
      for (int step = 0; step < kMostSteps; ++step) {
        const double before = point.cost;
        point = best_of(std::array{axis.moved(point.values, -size), axis.moved(point.values, size)}, point);
        if (point.cost == before) break;
      }
    }
    // Two at once, as a longer range makes up for a slower reaction, and a wider body for a narrower cone.
    for (size_t pair = 0; pair < axes.size() && axes.size() > 1; ++pair) {
      const SenseAxis& other = axes[(pair + 1 + random_.below(axes.size() - 1)) % axes.size()];
      const double steps = size * random_.between(-1, 1);
      point = best_of(std::array{other.moved(axes[pair].moved(point.values, size / 2), steps),
                                 other.moved(axes[pair].moved(point.values, -size / 2), -steps)},
                      point);
    }
  }
  return point;
}

SenseSearch::Point SenseSearch::with_feature_settled(Point point, const SenseFeature& feature) {
  std::vector<SenseValues> guesses = feature.guesses(point.values);
  const SenseValues without = feature.reset(point.values, typed_);
  if (guesses.empty()) return best_of({&without, 1}, point);
  std::erase_if(guesses, [&](const SenseValues& guess) { return guess == point.values || guess == without; });
  for (const bool drops_it : {false, true}) {
    if (drops_it && !feature.differs(point.values, typed_)) break;
    Point other = best_of(drops_it ? std::vector{feature.reset(point.values, typed_)} : guesses, {});
    // No refitting makes up for so much.
    if (other.cost > 1.5 * point.cost + 6) continue;
    std::vector<SenseAxis> axes = drops_it ? std::vector<SenseAxis>() : feature.axes;
    std::ranges::copy(main_axes_(other.values), std::back_inserter(axes));
    other = improved(other, axes, {0.8, 0.3});
    if (other.cost < point.cost) point = other;
  }
  return point;
}

std::vector<SenseAxis> SenseSearch::axes_in_use(const SenseValues& values) const {
  std::vector<SenseAxis> axes = main_axes_(values);
  for (const SenseFeature& feature : features_) {
    if (feature.differs(values, typed_)) axes.insert(axes.end(), feature.axes.begin(), feature.axes.end());
  }
  return axes;
}

SenseSearch::Point SenseSearch::from_best_of(std::span<const SenseValues> starts, int passes) {
  Point point = best_of(starts, {});
  point = improved(point, axes_in_use(point.values), {2, 1, 0.4});
  for (int pass = 0; pass < passes; ++pass) {
    const double before = point.cost;
    for (const SenseFeature& feature : features_) point = with_feature_settled(point, feature);
    point = improved(point, axes_in_use(point.values), {1, 0.4, 0.15, 0.06});
    if (point.cost > 0.95 * before - 0.5) break;
  }
  return point;
}

}  // namespace lastseen
