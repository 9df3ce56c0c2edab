#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/vec3.h"

namespace lastseen {

/// Counter-clockwise seen from its front, which for a floor is from above.
struct Triangle {
  std::array<Vec3, 3> corners;
  /// Into `Geometry::objects`.
  int object = 0;

  /// Twice as long as the area.
  Vec3 normal() const { return cross(corners[1] - corners[0], corners[2] - corners[0]); }
};

struct LevelObject {
  std::string name;
  /// Blocks walking but not sight.
  bool see_through = false;
};

/// A level as plain data, in native coordinates.
struct Geometry {
  std::vector<Triangle> triangles;
  std::vector<LevelObject> objects;

  /// Returns the object's number.
  int add_object(LevelObject object);
  /// Drops a triangle without area.
  void add_triangle(const Triangle& triangle);
  /// A box that is flat along one axis is a sheet.
  void add_box(const Box& box, int object);
};

}  // namespace lastseen
