#include "world/pathfinder.h"

#include <DetourNavMeshQuery.h>

#include <cfloat>
#include <utility>

namespace lastseen {
namespace {

constexpr int kUsualNodes = 2048;
constexpr int kMostNodes = 65535;
constexpr int kMostPolygons = 16384;

struct Spot {
  Floats at;
  dtPolyRef polygon = 0;
};

Vec3 corner_of(const dtMeshTile& tile, const dtPoly& polygon, size_t corner) {
  return from_floats(&tile.verts[static_cast<size_t>(polygon.verts[corner]) * 3]);
}

/// Seen from above; `point` itself if the polygon holds it.
Vec3 nearest_in(const dtMeshTile& tile, const dtPoly& polygon, Vec3 point) {
  Vec3 nearest = point;
  double least_square = kInfinity;
  Vec3 end = corner_of(tile, polygon, 0);
  for (size_t corner = 1; corner <= polygon.vertCount; ++corner) {
    const Vec3 start = std::exchange(end, corner_of(tile, polygon, corner < polygon.vertCount ? corner : 0));
    const Vec3 edge = horizontal(end - start);
    const Vec3 offset = horizontal(point - start);
    if (cross(edge, offset).y >= 0) continue;
    const Vec3 gap = edge * std::clamp(dot(offset, edge) / dot(edge, edge), 0.0, 1.0) - offset;
    if (dot(gap, gap) < least_square) {
      least_square = dot(gap, gap);
      nearest = point + gap;
    }
  }
  return nearest;
}

/// The height of the polygon's detail mesh. Detour's own look-up fails on a polygon's very edge.
double height_at(const dtMeshTile& tile, const dtPoly& polygon, Vec3 point) {
  const dtPolyDetail& detail = tile.detailMeshes[&polygon - tile.polys];
  const auto vertex = [&](size_t triangle, size_t corner) {
    const size_t index = tile.detailTris[(detail.triBase + triangle) * 4 + corner];
    if (index < polygon.vertCount) return corner_of(tile, polygon, index);
    return from_floats(&tile.detailVerts[(detail.vertBase + index - polygon.vertCount) * 3]);
  };
  double height = corner_of(tile, polygon, 0).y;
  double deepest = -kInfinity;
  for (size_t triangle = 0; triangle < detail.triCount && deepest < 0; ++triangle) {
    const Vec3 start = vertex(triangle, 0);
    const Vec3 edge_u = vertex(triangle, 1) - start;
    const Vec3 edge_v = vertex(triangle, 2) - start;
    const double area = cross(edge_u, edge_v).y;
    if (std::abs(area) < 1e-9) continue;
    const double u = cross(point - start, edge_v).y / area;
    const double v = cross(edge_u, point - start).y / area;
    if (const double depth = std::min({u, v, 1 - u - v}); depth > deepest) {
      deepest = depth;
      height = start.y + edge_u.y * u + edge_v.y * v;
    }
  }
  return height;
}

}  // namespace

struct Pathfinder::Queries final : dtPolyQuery {
  Queries(const NavMesh& mesh, Vec3 level_origin) : navmesh(mesh), origin(level_origin) {
    if (dtStatusFailed(usual.init(&navmesh.detour(), kUsualNodes))) throw std::bad_alloc();
    filter.setIncludeFlags(kWalkableFlag);
  }

  Floats local(Vec3 at) const { return to_floats(at - origin); }

  void process(const dtMeshTile* tile, dtPoly** polygons, dtPolyRef* references, int count) override {
    const Vec3 point = wanted - origin;
    for (int index = 0; index < count; ++index) {
      const Vec3 nearest = nearest_in(*tile, *polygons[index], point);
      const double sideways_m = distance(nearest, point);
      if (sideways_m > reach_m) continue;
      // Tiles meet only to a float's precision.
      const bool holds_it = sideways_m < 1e-4;
      Vec3 at = holds_it ? wanted : nearest + origin;
      at.y = origin.y + height_at(*tile, *polygons[index], nearest);
      found.push_back({{at, references[index]}, holds_it ? 0 : sideways_m});
    }
  }

  /// A point on an edge belongs to two polygons or none, which makes Detour's ray give up.
  Spot inside(Spot spot) const {
    constexpr double kNudgeM = 0.002;
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    navmesh.detour().getTileAndPolyByRefUnsafe(spot.polygon, &tile, &polygon);
    Vec3 middle;
    for (size_t corner = 0; corner < polygon->vertCount; ++corner) middle = middle + corner_of(*tile, *polygon, corner);
    const Vec3 inward = horizontal(middle / polygon->vertCount - Vec3{spot.at[0], 0, spot.at[2]});
    const Vec3 nudge = inward * (kNudgeM / std::max(kNudgeM, length(inward)));
    spot.at[0] += static_cast<float>(nudge.x);
    spot.at[2] += static_cast<float>(nudge.z);
    return spot;
  }

  Spot spot_of(const Ground& ground) const { return inside({local(ground.at), static_cast<dtPolyRef>(ground.patch)}); }

  bool straight_walk(const Spot& from, const Spot& to) {
    float stopped_at = 0;
    Floats normal{};
    int count = 0;
    const dtStatus status = usual.raycast(from.polygon, from.at.data(), to.at.data(), &filter, &stopped_at,
                                          normal.data(), corridor.data(), &count, kMostPolygons);
    // The ray is two-dimensional, so it may end on another storey.
    return status == DT_SUCCESS && stopped_at == FLT_MAX && count > 0 &&
           corridor[static_cast<size_t>(count) - 1] == to.polygon;
  }

  /// Fills `corridor`; returns its length, or 0 with the reason in `answer`.
  int find_corridor(const Spot& from, const Spot& to, Answer& answer) {
    int count = 0;
    const auto search = [&](const dtNavMeshQuery& query) {
      return query.findPath(from.polygon, to.polygon, from.at.data(), to.at.data(), &filter, corridor.data(), &count,
                            kMostPolygons);
    };
    dtStatus status = search(usual);
    if (dtStatusDetail(status, DT_OUT_OF_NODES)) {
      if (roomy.getAttachedNavMesh() == nullptr && dtStatusFailed(roomy.init(&navmesh.detour(), kMostNodes))) {
        throw std::bad_alloc();
      }
      status = search(roomy);
    }
    // Detour calls a route that ends short of its goal a success.
    if (status == DT_SUCCESS && count > 0 && corridor[static_cast<size_t>(count) - 1] == to.polygon) return count;
    answer = dtStatusDetail(status, DT_OUT_OF_NODES | DT_BUFFER_TOO_SMALL) ? Answer::Unknown : Answer::No;
    return 0;
  }

  const NavMesh& navmesh;
  Vec3 origin;
  dtQueryFilter filter;
  dtNavMeshQuery usual;
  /// For the rare long route: every search pays for clearing its query's nodes.
  dtNavMeshQuery roomy;
  std::vector<dtPolyRef> corridor = std::vector<dtPolyRef>(kMostPolygons);
  std::vector<float> corners = std::vector<float>(size_t{3} * kMostPolygons);
  std::vector<dtPolyRef> corner_polygons = std::vector<dtPolyRef>(kMostPolygons);
  Vec3 wanted;
  double reach_m = 0;
  std::vector<NearbyGround> found;
};

Pathfinder::Pathfinder(const NavMesh& navmesh, Vec3 origin) : queries_(std::make_unique<Queries>(navmesh, origin)) {}

Pathfinder::~Pathfinder() = default;

std::vector<NearbyGround>& Pathfinder::nearby(Vec3 point, double sideways_m, double vertical_m) {
  Queries& queries = *queries_;
  queries.found.clear();
  queries.wanted = point;
  queries.reach_m = sideways_m;
  const Floats extents = to_floats({sideways_m, vertical_m, sideways_m});
  queries.usual.queryPolygons(queries.local(point).data(), extents.data(), &queries.filter, &queries);
  std::erase_if(queries.found,
                [&](const NearbyGround& near) { return std::abs(near.ground.at.y - point.y) > vertical_m; });
  return queries.found;
}

bool Pathfinder::is_straight(const Ground& from, const Ground& to) {
  Queries& queries = *queries_;
  return from.patch == to.patch || queries.straight_walk(queries.spot_of(from), queries.spot_of(to));
}

Answer Pathfinder::find_turns(const Ground& from, const Ground& to, std::vector<Vec3>& turns) {
  Queries& queries = *queries_;
  turns.clear();
  if (from.patch == to.patch) return Answer::Yes;
  if (queries.navmesh.island_of(from.patch) != queries.navmesh.island_of(to.patch)) return Answer::No;
  const Spot start = queries.spot_of(from);
  const Spot goal = queries.spot_of(to);
  if (queries.straight_walk(start, goal)) return Answer::Yes;

  Answer answer = Answer::Yes;
  const int polygons = queries.find_corridor(start, goal, answer);
  if (polygons == 0) return answer;
  int count = 0;
  if (queries.usual.findStraightPath(start.at.data(), goal.at.data(), queries.corridor.data(), polygons,
                                     queries.corners.data(), nullptr, queries.corner_polygons.data(), &count,
                                     kMostPolygons) != DT_SUCCESS) {
    return Answer::Unknown;
  }

  // Detour searches between the middles of edges, so its corridor may bend round corners that stand in the open.
  constexpr int kLookAhead = 6;
  const auto corner = [&](int index) {
    const float* at = &queries.corners[static_cast<size_t>(index) * 3];
    return Spot{{at[0], at[1], at[2]}, queries.corner_polygons[static_cast<size_t>(index)]};
  };
  const auto spot = [&](int index) {
    return index == count - 1 || corner(index).polygon == 0 ? goal : queries.inside(corner(index));
  };
  for (int reached = 0; reached < count - 1;) {
    const Spot here = reached == 0 ? start : spot(reached);
    int next = std::min(count - 1, reached + kLookAhead);
    if (reached == 0 && next == count - 1 && next > 1) --next;
    while (next > reached + 1 && !queries.straight_walk(here, spot(next))) --next;
    reached = next;
    if (reached < count - 1) turns.push_back(queries.origin + from_floats(corner(reached).at.data()));
  }
  return Answer::Yes;
}

}  // namespace lastseen
