#pragma once

#include "search/context.h"

namespace lastseen {

/// Walks routes on the real floor and turns at a limited rate (P8).
class Body final : public Walker {
 public:
  Body(const Context& context, Vec3 feet, double yaw_deg) : context_(context) { place(feet, yaw_deg); }

  Vec3 feet() const override { return feet_; }
  double yaw_deg() const override { return yaw_deg_; }
  double walked_m() const override { return walked_m_; }
  bool walking() const override { return next_corner_ < corners_.size(); }
  void follow(const Route& route) override;
  void face(double yaw_deg) override;

  /// Stands and turns toward `point`; keeps its yaw for a point straight above or below.
  void face_point(Vec3 point);
  void place(Vec3 feet, double yaw_deg);
  bool at_rest() const { return !walking() && yaw_deg_ == wanted_yaw_deg_; }
  /// One tick's movement.
  void move();

 private:
  void start_leg();
  void walk(double metres);

  const Context& context_;
  Vec3 feet_;
  double yaw_deg_ = 0;
  double wanted_yaw_deg_ = 0;
  double walked_m_ = 0;
  std::vector<Vec3> corners_;
  size_t next_corner_ = 0;
  double leg_m_ = 0;
  double along_leg_m_ = 0;
};

/// The floor under `toward`, for a body that gets there in one short stride from `feet`.
Vec3 stride_to(LevelQueries& level, const BodySettings& body, Vec3 feet, Vec3 toward);

/// The longest stride over which the floor is followed.
inline constexpr double kStrideM = 0.2;

}  // namespace lastseen
