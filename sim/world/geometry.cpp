#include "world/geometry.h"

namespace lastseen {

int Geometry::add_object(LevelObject object) {
  objects.push_back(std::move(object));
  return static_cast<int>(objects.size()) - 1;
}

void Geometry::add_triangle(const Triangle& triangle) {
  constexpr double kLeastDoubleAreaM2 = 1e-12;
  if (length(triangle.normal()) > kLeastDoubleAreaM2) triangles.push_back(triangle);
}

void Geometry::add_box(const Box& box, int object) {
  // A corner's bits choose the maximum along x, y and z.
  const auto corner = [&](unsigned bits) {
    return Vec3{(bits & 1U) != 0 ? box.max.x : box.min.x, (bits & 2U) != 0 ? box.max.y : box.min.y,
                (bits & 4U) != 0 ? box.max.z : box.min.z};
  };
  constexpr std::array<std::array<unsigned, 4>, 6> kFaces{
      {{2, 6, 7, 3}, {0, 1, 5, 4}, {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
  for (const auto& face : kFaces) {
    add_triangle({{corner(face[0]), corner(face[1]), corner(face[2])}, object});
    add_triangle({{corner(face[0]), corner(face[2]), corner(face[3])}, object});
  }
}

}  // namespace lastseen
