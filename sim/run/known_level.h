#pragma once

#include "core/evidence.h"
#include "core/sight_shape.h"
#include "world/world.h"

namespace lastseen {

struct RunState;

/// A changing level as one enemy knows it: each door and light as it last saw it, and without the movers. So what a
/// hidden player does changes none of its plans. The doors that it can open bar no route.
class KnownLevel final : public LevelQueries {
 public:
  /// It moves the doors of `planning`, which other enemies may share. `real` is the world of its senses.
  KnownLevel(RunState& run, int enemy, std::shared_ptr<World> planning, World& real);

  /// Call with each sample. It learns of the changes that are in view.
  void look(const Sensor& sensor);
  /// How it really stands.
  void learn_door(size_t door);
  Cost take_cost() { return planning_->take_cost(); }

  bool clear(Vec3 from, Vec3 to, Blocks blocks) override {
    return world().clear(from, to, blocks) && !hit_on_own_door(from, to, blocks);
  }
  std::optional<Hit> first_hit(Vec3 from, Vec3 to, Blocks blocks) override;
  bool inside_solid(Vec3 point) override { return world().inside_solid(point); }
  std::optional<Vec3> floor(Vec3 point, double above_m, double below_m) override {
    return planning_->floor(point, above_m, below_m);
  }
  std::optional<Vec3> foothold(Vec3 point, double above_m, double below_m) override {
    return planning_->foothold(point, above_m, below_m);
  }
  std::optional<Ground> project(Vec3 point, double vertical_m) override { return world().project(point, vertical_m); }
  Answer route_for(const Traveller& who, const Ground& from, const Ground& to, Route& route) override {
    return world().route_for(who, from, to, route);
  }
  Answer reaches(const Traveller& who, const Ground& from, const Ground& to) override {
    return world().reaches(who, from, to);
  }
  std::optional<ShutDoor> shut_door_on_way(const Traveller& who, const Ground& from, Vec3 to) override {
    return world().shut_door_on_way(who, from, to);
  }
  double visibility_at(Vec3 feet) override { return geometry_.exposure_at(feet, lighting_).visibility; }
  const Places& places() override { return planning_->places(); }
  /// A player may well have gone through one that players can open.
  bool door_is_shut(size_t door) override {
    return std::ranges::binary_search(barred_, door) && !geometry_.doors[door].opens_for_players();
  }
  int geometry_version() const override { return geometry_version_; }
  int knowledge_version() const override { return knowledge_version_; }
  bool in_view(Vec3 from, Vec3 to, Blocks blocks, Tick taken) override;
  bool has_doors_to_try() const override { return !geometry_.doors.empty(); }
  bool is_held_by_door(Vec3 from, Vec3 to) override;

 private:
  World& world() {
    planning_->doors().shut_only(barred_);
    return *planning_;
  }
  std::vector<size_t>& list_for(size_t door) { return geometry_.doors[door].opens_for_enemies() ? own_shut_ : barred_; }
  std::optional<Hit> hit_on_own_door(Vec3 from, Vec3 to, Blocks blocks) const;
  bool knows_door(size_t door);
  void notice_door(size_t door);
  bool sees(const Box& box, const Sensor& sensor);
  /// Returns whether it has now worked on the door for long enough.
  bool work_on(size_t door);
  /// While its `phase_s` is played, before the run: it takes the time, and leaves the door as it is.
  bool is_held_before_the_run(size_t door);

  RunState& run_;
  int enemy_;
  std::shared_ptr<World> planning_;
  World& real_;
  const Geometry& geometry_;
  SightShape shape_;

  // Sorted: the doors that it takes to be shut, of those that it cannot open and of those that it can.
  std::vector<size_t> barred_;
  std::vector<size_t> own_shut_;
  Lighting lighting_;
  int geometry_version_ = 0;
  int knowledge_version_ = 0;
  /// The level's version when it last knew of every change.
  int up_to_date_ = 0;

  struct Work {
    size_t door = 0;
    Tick last = -kNever;
    Tick ticks = 0;
  };
  Work work_;
  /// By door, before the run.
  std::map<size_t, Tick> open_until_;
};

}  // namespace lastseen
