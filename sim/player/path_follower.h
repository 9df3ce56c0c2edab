#pragma once

#include "player/mover.h"
#include "player/sneak/route_planner.h"

namespace lastseen {

/// A mover that plans its own path as it goes, and follows it. By itself it is the rusher, who minds nobody.
class PathFollower : public Mover {
 public:
  PathFollower(const PlayerSetup& player, World& world, Clock clock, const Temperament* temperament = nullptr);

  /// Plans anew, as soon as it is on the ground.
  Tick steer(Tick now, size_t goals_reached, PlayerSenses& senses) override;
  void halt(Tick now) override;

 protected:
  virtual Itinerary best_way(const RouteQuery& query) { return plan(present_doors(), query); }
  Vec3 feet_at(double t) { return path()->at(t, cursor_).at; }
  /// When it is next on the ground, and so free to change its plan.
  double landing_s(double t) const;
  /// The doors as they are, with nobody about.
  Patrols present_doors() const;
  /// The best route from the graph's start. If shut doors leave none, the way up to the first of them.
  Itinerary plan(const Patrols& expected, const RouteQuery& query);
  void follow(const Itinerary& itinerary);

  World& world_;
  Clock clock_;
  RouteGraph graph_;

 private:
  std::shared_ptr<PlayerPath> own_path_;
  size_t cursor_ = 0;
  /// When it sets out on each link of its plan, and when it lands.
  std::vector<std::pair<double, double>> flights_;
};

}  // namespace lastseen
