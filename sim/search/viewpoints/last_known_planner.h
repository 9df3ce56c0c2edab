#pragma once

#include "search/viewpoints/planner.h"

namespace lastseen {

/// The plain guard: it walks to where the velocity leads, looks three ways and gives up (X7).
/// It does not ask whether the walk fits its time or travel.
class LastKnownPlanner final : public Planner {
 public:
  using Planner::Planner;

  bool predict() override;
  void begin(Vec3 feet) override;
  bool advance() override;
  const Viewpoint* winner() const override { return winner_ ? &*winner_ : nullptr; }

 private:
  /// False while it waits for a budget.
  bool try_place(Vec3 point);
  void choose(Vec3 at);

  int guesses_tried_ = 0;
  int places_tried_ = 0;
  Vec3 feet_;
  std::optional<Vec3> last_place_;
  std::optional<Viewpoint> winner_;
};

}  // namespace lastseen
