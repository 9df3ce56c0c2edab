#pragma once

#include "core/evidence.h"
#include "core/level_queries.h"
#include "core/sight_shape.h"

namespace lastseen {

/// The legs and neck that a search steers.
class Walker {
 public:
  virtual ~Walker() = default;

  virtual Vec3 feet() const = 0;
  /// Where its next walk starts: at its feet, or at the end of the link that it is on.
  virtual Vec3 footing() const = 0;
  virtual double yaw_deg() const = 0;
  /// The senses may lag the body's turn (E2).
  virtual double sensor_yaw_deg() const = 0;
  virtual Sensor sensor() const = 0;
  /// Since the run began.
  virtual double walked_m() const = 0;
  virtual bool walking() const = 0;
  /// Whether it neither walks nor turns, and its senses have caught up.
  virtual bool still() const = 0;

  /// After `most_m` it gets no farther.
  virtual void follow(const Route& route, Pace pace, double most_m) = 0;
  /// Stands, and turns to `yaw_deg`. Nobody stops halfway along a link.
  virtual void face(double yaw_deg) = 0;
  void halt() { face(yaw_deg()); }
  /// Tilts the gaze for `figure` from now on; with none, lets it rest (G2).
  virtual void keep_in_view(const std::optional<Figure>& figure) = 0;
};

}  // namespace lastseen
