#include "world/level.h"

#include <embree3/rtcore.h>

#include <stdexcept>

namespace lastseen {
namespace {

/// Lets a ray through a shared edge hit both triangles, never neither.
constexpr double kEdgeSlack = 1e-9;
constexpr double kEndClearanceM = 1e-6;

struct Crossing {
  /// From 0 at the segment's start to 1 at its end.
  double along = kInfinity;
  double u = 0;
  double v = 0;
  bool from_behind = false;
  unsigned triangle = 0;
};

/// Embree hands the context to the callbacks, so it comes first.
struct Cast {
  RTCIntersectContext context{};
  const Geometry* geometry = nullptr;
  Vec3 from;
  Vec3 span;
  Blocks blocks = Blocks::Walking;
  double min_along = 0;
  double max_along = 1;
  Crossing nearest;
  /// When set, it gets every crossing.
  std::vector<Crossing>* all = nullptr;

  bool hit() const { return nearest.along != kInfinity; }
};

Cast open_segment(const Geometry& geometry, Vec3 from, Vec3 to, Blocks blocks) {
  const double clearance = kEndClearanceM / std::max(kEndClearanceM, distance(from, to));
  return {{}, &geometry, from, to - from, blocks, clearance, 1 - clearance};
}

/// The Möller-Trumbore test, for either face.
std::optional<Crossing> find_crossing(const Cast& cast, unsigned index) {
  const Triangle& triangle = cast.geometry->triangles[index];
  const Vec3 edge_u = triangle.corners[1] - triangle.corners[0];
  const Vec3 edge_v = triangle.corners[2] - triangle.corners[0];
  const Vec3 across_v = cross(cast.span, edge_v);
  const double determinant = dot(edge_u, across_v);
  // A ray in the triangle's plane leaves only rounding in the determinant.
  if (determinant * determinant <= 1e-24 * dot(edge_u, edge_u) * dot(across_v, across_v)) return std::nullopt;
  const double inverse = 1 / determinant;
  const Vec3 start = cast.from - triangle.corners[0];
  const double u = dot(start, across_v) * inverse;
  if (u < -kEdgeSlack || u > 1 + kEdgeSlack) return std::nullopt;
  const Vec3 across_u = cross(start, edge_u);
  const double v = dot(cast.span, across_u) * inverse;
  if (v < -kEdgeSlack || u + v > 1 + kEdgeSlack) return std::nullopt;
  const double along = dot(edge_v, across_u) * inverse;
  if (!(along >= cast.min_along && along <= cast.max_along)) return std::nullopt;
  if (cast.blocks != Blocks::Walking) {
    const LevelObject& object = cast.geometry->objects[static_cast<size_t>(triangle.object)];
    if (object.see_through || (object.see_through_alerted && cast.blocks == Blocks::AlertedSight)) return std::nullopt;
  }
  return Crossing{along, u, v, determinant < 0, index};
}

void on_intersect(const RTCIntersectFunctionNArguments* arguments) {
  Cast& cast = *reinterpret_cast<Cast*>(arguments->context);
  const std::optional<Crossing> crossing = find_crossing(cast, arguments->primID);
  if (!crossing) return;
  if (cast.all != nullptr) return cast.all->push_back(*crossing);
  // The order of Embree's visits depends on the processor, so the lower index wins a tie.
  if (std::pair(crossing->along, crossing->triangle) > std::pair(cast.nearest.along, cast.nearest.triangle)) return;
  cast.nearest = *crossing;
  reinterpret_cast<RTCRayHit*>(arguments->rayhit)->ray.tfar = static_cast<float>(crossing->along + 1e-6);
}

void on_occluded(const RTCOccludedFunctionNArguments* arguments) {
  Cast& cast = *reinterpret_cast<Cast*>(arguments->context);
  if (const std::optional<Crossing> crossing = find_crossing(cast, arguments->primID)) {
    cast.nearest = *crossing;
    reinterpret_cast<RTCRay*>(arguments->ray)->tfar = -std::numeric_limits<float>::infinity();
  }
}

void on_bounds(const RTCBoundsFunctionArguments* arguments) {
  const Level& level = *static_cast<const Level*>(arguments->geometryUserPtr);
  Box box;
  for (const Vec3& corner : level.geometry().triangles[arguments->primID].corners) box.include(corner - level.origin());
  // Covers the difference between the ray in floats and the ray in doubles.
  const double pad = 0.001 + 1e-6 * length(level.bounds().size());
  const auto padded = [&](double value, double sign) { return static_cast<float>(value + sign * pad); };
  *arguments->bounds_o = {padded(box.min.x, -1), padded(box.min.y, -1), padded(box.min.z, -1), 0,
                          padded(box.max.x, 1),  padded(box.max.y, 1),  padded(box.max.z, 1),  0};
}

/// On the triangle itself, so that a point on a level floor has exactly the floor's height.
Vec3 point_of(const Geometry& geometry, const Crossing& crossing) {
  const auto& [a, b, c] = geometry.triangles[crossing.triangle].corners;
  return a + (b - a) * crossing.u + (c - a) * crossing.v;
}

}  // namespace

struct Level::Scene {
  std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device{nullptr, rtcReleaseDevice};
  std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene{nullptr, rtcReleaseScene};
  Vec3 origin;

  RTCRay start(Cast& cast) const {
    rtcInitIntersectContext(&cast.context);
    const Vec3 from = cast.from - origin;
    const auto narrow = [](double value) { return static_cast<float>(value); };
    return {narrow(from.x),
            narrow(from.y),
            narrow(from.z),
            0,
            narrow(cast.span.x),
            narrow(cast.span.y),
            narrow(cast.span.z),
            0,
            1,
            ~0U,
            0,
            0};
  }
  void intersect(Cast& cast) const {
    RTCRayHit ray{start(cast), {}};
    rtcIntersect1(scene.get(), &cast.context, &ray);
  }
  void occlude(Cast& cast) const {
    RTCRay ray = start(cast);
    rtcOccluded1(scene.get(), &cast.context, &ray);
  }
};

Level::Level(Geometry geometry) : geometry_(std::move(geometry)), scene_(std::make_unique<Scene>()) {
  for (const Triangle& triangle : geometry_.triangles) {
    for (const Vec3& corner : triangle.corners) bounds_.include(corner);
  }
  if (bounds_.empty()) bounds_.include({});
  origin_ = scene_->origin = bounds_.centre();

  // Starting Embree's own threads costs more than a small level's whole tree.
  constexpr size_t kTrianglesWorthThreads = 200000;
  bool serial = geometry_.triangles.size() < kTrianglesWorthThreads;
#ifdef LASTSEEN_SERIAL_EMBREE
  serial = true;
#endif
  scene_->device.reset(rtcNewDevice(serial ? "threads=1" : nullptr));
  if (!scene_->device) throw std::runtime_error("Embree does not start on this processor");
  scene_->scene.reset(rtcNewScene(scene_->device.get()));
  rtcSetSceneFlags(scene_->scene.get(), RTC_SCENE_FLAG_ROBUST);
  RTCGeometry triangles = rtcNewGeometry(scene_->device.get(), RTC_GEOMETRY_TYPE_USER);
  rtcSetGeometryUserPrimitiveCount(triangles, static_cast<unsigned>(geometry_.triangles.size()));
  rtcSetGeometryUserData(triangles, this);
  rtcSetGeometryBoundsFunction(triangles, on_bounds, nullptr);
  rtcSetGeometryIntersectFunction(triangles, on_intersect);
  rtcSetGeometryOccludedFunction(triangles, on_occluded);
  rtcCommitGeometry(triangles);
  rtcAttachGeometry(scene_->scene.get(), triangles);
  rtcReleaseGeometry(triangles);
  rtcCommitScene(scene_->scene.get());
  if (rtcGetDeviceError(scene_->device.get()) != RTC_ERROR_NONE)
    throw std::runtime_error("Embree could not index the level");
}

Level::~Level() = default;

bool Level::blocked(Vec3 from, Vec3 to, Blocks blocks) const {
  Cast cast = open_segment(geometry_, from, to, blocks);
  scene_->occlude(cast);
  return cast.hit();
}

std::optional<Hit> Level::first_hit(Vec3 from, Vec3 to, Blocks blocks) const {
  Cast cast = open_segment(geometry_, from, to, blocks);
  scene_->intersect(cast);
  if (!cast.hit()) return std::nullopt;
  const Triangle& triangle = geometry_.triangles[cast.nearest.triangle];
  return Hit{point_of(geometry_, cast.nearest), normalized(triangle.normal()), triangle.object};
}

std::optional<Vec3> Level::floor(Vec3 point, double above_m, double below_m) const {
  const Vec3 span{0, -(above_m + below_m + 2 * kEndClearanceM), 0};
  Cast cast{{}, &geometry_, raised(point, above_m + kEndClearanceM), span};
  scene_->intersect(cast);
  if (!cast.hit()) return std::nullopt;
  return Vec3{point.x, point_of(geometry_, cast.nearest).y, point.z};
}

bool Level::inside_solid(Vec3 point) const {
  // Skewed, so that no ray runs along the seams of a level built on a grid.
  constexpr std::array<Vec3, 5> kDirections{
      {{0.0131, 1, 0.0079}, {1, 0.0013, 0.0173}, {-1, 0.0013, -0.0119}, {-0.0157, 0.0013, 1}, {0.0107, 0.0013, -1}}};
  const double reach_m = length(bounds_.size()) + 1;
  std::vector<Crossing> crossings;
  return std::ranges::all_of(kDirections, [&](Vec3 direction) {
    Cast cast = open_segment(geometry_, point, point + direction * reach_m, Blocks::Walking);
    crossings.clear();
    cast.all = &crossings;
    scene_->intersect(cast);
    // Solids may overlap or touch, and a mesh need not be closed: the point is inside as soon as the ray has
    // left more solids than it has entered. Where two faces coincide, the entry counts first.
    const auto order = [&](const Crossing& crossing) {
      return std::pair(crossing.along * reach_m + (crossing.from_behind ? 1e-4 : 0), crossing.triangle);
    };
    std::ranges::sort(crossings, {}, order);
    int exits = 0;
    return std::ranges::any_of(crossings, [&](const Crossing& crossing) {
      exits += crossing.from_behind ? 1 : -1;
      return exits > 0;
    });
  });
}

}  // namespace lastseen
