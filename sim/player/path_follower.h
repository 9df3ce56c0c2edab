#pragma once

#include "player/controller.h"
#include "player/sneak/route_planner.h"

namespace lastseen {

/// A controller that plans its own path as it goes, and follows it. By itself it is the rusher, who minds nobody.
class PathFollower : public Controller {
 public:
  PathFollower(const PlayerSetup& player, World& world, Clock clock, const Temperament* temperament = nullptr);

  /// Plans anew, as soon as it is on the ground.
  Tick steer(Tick now, size_t goals_reached, PlayerSenses& senses) override;
  void hold_up(double t, double seconds, size_t cursor) override;
  void halt(Tick now) override;
  int barred_plans() const override { return barred_plans_; }

 protected:
  virtual Itinerary best_way(const RouteQuery& query) { return plan(present_level(query.start_s), query); }
  Vec3 feet_at(double t) { return path()->at(t, cursor_).at; }
  /// When it is next on the ground, and so free to change its plan.
  double landing_s(double t) const;
  /// The level as it is, with nobody about.
  Patrols present_level(double t) const;
  /// The best route from the graph's start to the last goal, or to the next at which there is something to do. If shut
  /// doors leave none, the way up to the first of them.
  Itinerary plan(const Patrols& expected, RouteQuery query);
  void follow(const Itinerary& itinerary);

  World& world_;
  Clock clock_;
  RouteGraph graph_;
  /// As they were when it last steered.
  DoorState doors_;

 private:
  /// For how long it has stood where it is.
  double stood_s(double t) const;

  double appeared_s_;
  bool was_barred_ = false;
  int barred_plans_ = 0;
  size_t cursor_ = 0;
  /// When it sets out on each link of its plan, and when it lands.
  std::vector<std::pair<double, double>> flights_;
};

}  // namespace lastseen
