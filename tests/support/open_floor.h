#pragma once

#include "core/places.h"

namespace lastseen::test {

/// An endless floor at height 0. It needs nothing but the mind, and tests derive from it to put things in the way.
class OpenFloor : public LevelQueries {
 public:
  bool clear(Vec3 from, Vec3 to, Blocks blocks) override { return !first_hit(from, to, blocks); }
  std::optional<Hit> first_hit(Vec3 /*from*/, Vec3 /*to*/, Blocks /*blocks*/) override { return std::nullopt; }
  bool inside_solid(Vec3 point) override { return point.y < 0; }
  std::optional<Vec3> floor(Vec3 point, double above_m, double below_m) override {
    return point.y >= -above_m && point.y <= below_m ? std::optional(horizontal(point)) : std::nullopt;
  }
  std::optional<Vec3> foothold(Vec3 point, double above_m, double below_m) override {
    return floor(point, above_m, below_m);
  }
  std::optional<Ground> project(Vec3 point, double vertical_m) override {
    return std::abs(point.y) <= vertical_m ? std::optional(Ground{horizontal(point)}) : std::nullopt;
  }
  Answer route_for(const Traveller& who, const Ground& from, const Ground& to, Route& route) override {
    route.clear();
    for (const Vec3 corner : {from.at, to.at}) route.extend_to(corner);
    return reaches(who, from, to);
  }
  Answer reaches(const Traveller& /*who*/, const Ground& /*from*/, const Ground& /*to*/) override {
    return Answer::Yes;
  }
  std::optional<ShutDoor> shut_door_on_way(const Traveller& /*who*/, const Ground& /*from*/, Vec3 /*to*/) override {
    return std::nullopt;
  }
  double visibility_at(Vec3 /*feet*/) override { return 1; }
  const Places& places() override { return no_places_; }
  bool door_is_shut(size_t /*door*/) override { return false; }
  int geometry_version() const override { return 0; }

 private:
  Places no_places_;
};

}  // namespace lastseen::test
