#include "world/shells.h"

#include <bit>
#include <boost/pending/disjoint_sets.hpp>
#include <unordered_map>

#include "core/random.h"
#include "world/crossing.h"

namespace lastseen {
namespace {

/// Triangles of one node that edges join.
struct Shell {
  std::vector<unsigned> triangles;
  Box bounds;
  bool is_closed = true;
  /// Six times over. Negative if it faces inward.
  double volume = 0;

  bool faces_inward() const { return is_closed && volume < -1e-9 * length(bounds.size()); }
  bool is_as_large_as_a_room() const {
    constexpr double kLeastRoomM = 1.5;
    constexpr double kLeastFloorM2 = 16;
    const Vec3 size = bounds.size();
    return std::min({size.x, size.y, size.z}) >= kLeastRoomM && std::abs(volume) / 6 / size.y >= kLeastFloorM2;
  }
};

std::uint64_t hash_of_corner(Vec3 corner) {
  std::uint64_t hash = 0;
  for (const double axis : {corner.x, corner.y, corner.z}) hash = mix(hash, std::bit_cast<std::uint64_t>(axis + 0.0));
  return hash;
}

/// Of the triangles from `first` up to `end`.
std::vector<Shell> shells_of(const Geometry& geometry, unsigned first, unsigned end) {
  // Exporters write solid after solid, so where two share an edge, each use pairs up with one of its own solid.
  std::unordered_map<std::uint64_t, unsigned> unpaired;
  std::vector<bool> at_a_rim(end - first);
  boost::disjoint_sets_with_storage<> joined(end - first);
  for (unsigned index = first; index < end; ++index) {
    const auto& [a, b, c] = geometry.triangles[index].corners;
    const std::array hashes{hash_of_corner(a), hash_of_corner(b), hash_of_corner(c)};
    for (size_t corner = 0; corner < 3; ++corner) {
      const std::uint64_t from = hashes[corner];
      const std::uint64_t to = hashes[(corner + 1) % 3];
      if (const auto back = unpaired.extract(to + 3 * from)) {
        joined.union_set(back.mapped(), index - first);
      } else if (!unpaired.try_emplace(from + 3 * to, index - first).second) {
        at_a_rim[index - first] = true;
      }
    }
  }
  for (const auto& [edge, triangle] : unpaired) at_a_rim[triangle] = true;
  std::vector<Shell> shells;
  std::vector<size_t> numbers(end - first);
  for (unsigned index = first; index < end; ++index) {
    size_t& number = numbers[joined.find_set(index - first)];
    if (number == 0) shells.resize(number = shells.size() + 1);
    Shell& shell = shells[number - 1];
    const Triangle& triangle = geometry.triangles[index];
    shell.triangles.push_back(index);
    shell.bounds.include_all(triangle.corners);
    shell.is_closed = shell.is_closed && !at_a_rim[index - first];
    shell.volume += dot(triangle.corners[0] - geometry.triangles[shell.triangles[0]].corners[0], triangle.normal());
  }
  return shells;
}

bool encloses(const Geometry& geometry, const Shell& shell, Vec3 point) {
  if (!shell.bounds.contains(point)) return false;
  // Skewed, so that it meets no edge of a level built on a grid.
  const Segment ray{point, Vec3{0.0131, 1, 0.0079} * (shell.bounds.size().y + 1)};
  const auto crosses = [&](unsigned index) { return find_crossing(geometry, ray, index).has_value(); };
  return std::ranges::count_if(shell.triangles, crosses) % 2 == 1;
}

/// `things` are sorted by their least x. One may sink into a room's floor or touch its walls.
bool holds_something(const Geometry& geometry, const Shell& shell, const std::vector<Box>& things) {
  constexpr double kTouchM = 0.01;
  const Box& room = shell.bounds;
  for (auto thing =
           std::ranges::lower_bound(things, room.min.x - kTouchM, {}, [](const Box& box) { return box.min.x; });
       thing != things.end() && thing->min.x < room.max.x; ++thing) {
    const bool fits = thing->max.x <= room.max.x + kTouchM && thing->min.z >= room.min.z - kTouchM &&
                      thing->max.z <= room.max.z + kTouchM && thing->max.y <= room.max.y + kTouchM;
    // What fills it from wall to wall is itself, a copy, or the floor under it.
    const bool fills = length(horizontal(room.size() - thing->size())) <= 4 * kTouchM;
    const Vec3 top{thing->centre().x, thing->max.y - kTouchM, thing->centre().z};
    if (fits && !fills && encloses(geometry, shell, top)) return true;
  }
  return false;
}

}  // namespace

void turn_solids_outward(Geometry& geometry) {
  constexpr double kMarkerHeightM = 0.5;
  const auto count = static_cast<unsigned>(geometry.triangles.size());
  const auto is_of_same_node = [&](unsigned index) {
    const Triangle& triangle = geometry.triangles[index];
    return triangle.object == geometry.triangles[index - 1].object || geometry.object_of(triangle).continues;
  };
  const auto flip = [&](const Shell& shell) {
    for (const unsigned index : shell.triangles) geometry.triangles[index].flip();
  };
  std::vector<Shell> inward;
  std::vector<Box> things;
  for (unsigned first = 0, end = 1; first < count; first = end++) {
    while (end < count && is_of_same_node(end)) ++end;
    const std::vector<Shell> shells = shells_of(geometry, first, end);
    for (const Shell& shell : shells) {
      things.push_back(shell.bounds);
      const auto surrounds = [&](const Shell& other) {
        return other.is_closed && other.volume > -shell.volume && other.bounds.contains(shell.bounds.min) &&
               other.bounds.contains(shell.bounds.max) && encloses(geometry, other, shell.bounds.centre());
      };
      if (!shell.faces_inward()) continue;
      if (!shell.is_as_large_as_a_room() || geometry.object_of(geometry.triangles[shell.triangles[0]]).is_hull) {
        flip(shell);
      } else if (std::ranges::none_of(shells, surrounds)) {
        inward.push_back(shell);
      }
    }
  }
  if (inward.empty() || things.size() == 1) return;

  const auto add_place = [&](Vec3 at) { things.push_back({at, raised(at, kMarkerHeightM)}); };
  for (size_t node = 0; node < geometry.nodes.size(); ++node) {
    const bool is_a_group = node + 1 < geometry.nodes.size() && geometry.nodes[node + 1].parent == node;
    if (!geometry.nodes[node].has_faces && !is_a_group) add_place(geometry.nodes[node].at);
  }
  for (const Link& link : geometry.links) std::ranges::for_each(std::array{link.from, link.to}, add_place);
  std::ranges::sort(things, {}, [](const Box& box) { return box.min.x; });
  for (const Shell& shell : inward) {
    if (!holds_something(geometry, shell, things)) flip(shell);
  }
}

}  // namespace lastseen
