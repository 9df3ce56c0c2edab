#pragma once

#include "search/search_part.h"

namespace lastseen {

struct Viewpoint {
  Vec3 at;
  double look_yaw_deg = 0;
  double gain = 0;
  double score = 0;
  double route_m = 0;
  /// The guess for which the gaze tilts, if the look needs that.
  std::optional<Figure> tilt_for;
};

/// A search strategy: what to guess, and where to look from. It works as fast as the budgets allow.
class Planner : protected SearchPart {
 public:
  explicit Planner(const SearchPart& search) : SearchPart(search) {}
  Planner(const Planner&) = delete;
  Planner& operator=(const Planner&) = delete;
  virtual ~Planner() = default;

  /// True once the record has all its predictions; false while it waits for a budget.
  virtual bool predict() = 0;
  /// Starts a plan for an enemy that stands at `feet` until it is done.
  virtual void begin(Vec3 feet) = 0;
  /// True once the plan is done; false while it waits for a budget.
  virtual bool advance() = 0;
  /// Of a finished plan; null if no place is eligible.
  virtual const Viewpoint* winner() const = 0;
  /// What earlier plans saw of the level no longer holds. A plan under way must begin again.
  virtual void forget_views() {}

  const Route& winning_route() const { return route_; }
  void note_failed_walk(Vec3 to) {
    failed_walks_.push_back(
        {to, context_.now() + context_.ticks(settings_.blocked_retry_s), context_.level.geometry_version()});
  }

 protected:
  /// X3: a failed walk is tried again only after a delay and a change of geometry.
  bool barred(Vec3 at) const {
    constexpr double kSameViewpointM = 0.5;
    return std::ranges::any_of(failed_walks_, [&](const FailedWalk& failed) {
      return distance(failed.to, at) <= kSameViewpointM &&
             (context_.now() < failed.retry || context_.level.geometry_version() == failed.geometry_version);
    });
  }

  Route route_;

 private:
  struct FailedWalk {
    Vec3 to;
    Tick retry = 0;
    int geometry_version = 0;
  };

  std::vector<FailedWalk> failed_walks_;
};

}  // namespace lastseen
