#include "io/mesh/import.h"

namespace lastseen {
namespace {

/// Whether every edge is also run the other way.
bool is_closed(std::span<const Triangle> part) {
  std::vector<std::array<double, 6>> forward;
  std::vector<std::array<double, 6>> backward;
  for (const Triangle& triangle : part) {
    for (size_t corner = 0; corner < 3; ++corner) {
      const Vec3 a = triangle.corners[corner];
      const Vec3 b = triangle.corners[(corner + 1) % 3];
      forward.push_back({a.x, a.y, a.z, b.x, b.y, b.z});
      backward.push_back({b.x, b.y, b.z, a.x, a.y, a.z});
    }
  }
  std::ranges::sort(forward);
  std::ranges::sort(backward);
  return forward == backward;
}

}  // namespace

void face_outwards(std::span<Triangle> part) {
  double volume = 0;
  bool faces_down = true;
  for (const Triangle& triangle : part) {
    volume += dot(triangle.corners[0] - part.front().corners[0], triangle.normal());
    faces_down = faces_down && triangle.normal().y <= -0.5 * length(triangle.normal());
  }
  if (!faces_down && !(volume < 0 && is_closed(part))) return;
  for (Triangle& triangle : part) std::swap(triangle.corners[1], triangle.corners[2]);
}

}  // namespace lastseen
