#include "world/level.h"

#include <memory_resource>
#include <stdexcept>

#include "world/crossing.h"
#include "world/embree.h"
#include "world/floor_grid.h"
#include "world/shells.h"

namespace lastseen {
namespace {

using Crossings = std::pmr::vector<Crossing>;

/// Embree hands the context to the callbacks, so it comes first.
struct Request {
  embree::Context context = embree::new_context();
  bool is_fan = false;
};

struct Cast {
  Request request;
  const Geometry* geometry;
  const Segment* segment;
  /// When set, it gets every crossing.
  Crossings* all = nullptr;
  Crossing nearest;
};

void on_intersect(const RTCIntersectFunctionNArguments* arguments) {
  Cast& cast = *reinterpret_cast<Cast*>(arguments->context);
  const std::optional<Crossing> crossing = find_crossing(*cast.geometry, *cast.segment, arguments->primID);
  if (!crossing) return;
  if (cast.all != nullptr) return cast.all->push_back(*crossing);
  if (!crossing->before(cast.nearest)) return;
  cast.nearest = *crossing;
  reinterpret_cast<RTCRayHit*>(arguments->rayhit)->ray.tfar = static_cast<float>(crossing->along + 1e-6);
}

void on_ray_occluded(const RTCOccludedFunctionNArguments* arguments) {
  Cast& cast = *reinterpret_cast<Cast*>(arguments->context);
  if (const std::optional<Crossing> crossing = find_crossing(*cast.geometry, *cast.segment, arguments->primID)) {
    cast.nearest = *crossing;
    reinterpret_cast<RTCRay*>(arguments->ray)->tfar = -std::numeric_limits<float>::infinity();
  }
}

struct FanCast {
  Request request;
  const Geometry* geometry;
  const Fan* fan;
  FanTarget to;
  Blocks blocks;
  const FanKernels* kernels;
  Occluders* occluders;
  RaySet rays;
  RaySet unblocked = rays;
};

void on_fan_occluded(const RTCOccludedFunctionNArguments* arguments) {
  FanCast& cast = *reinterpret_cast<FanCast*>(arguments->context);
  const Triangle& triangle = cast.geometry->triangles[arguments->primID];
  // Also the rays that have yet to come here, as that costs no more.
  const RaySet blocked = cast.kernels->crossing(*cast.fan, cast.unblocked, cast.to, triangle);
  if (blocked != 0 && stops(cast.geometry->object_of(triangle), cast.blocks)) {
    cast.unblocked &= ~blocked;
    cast.occluders->note(arguments->primID);
  }
  if (cast.unblocked == cast.rays) return;
  // Where the processor has no packets so wide, Embree hands over a part of one.
  for (unsigned lane = 0; lane < arguments->N; ++lane) {
    if (arguments->valid[lane] != 0 && (cast.unblocked >> RTCRayN_id(arguments->ray, arguments->N, lane) & 1U) == 0)
      RTCRayN_tfar(arguments->ray, arguments->N, lane) = -std::numeric_limits<float>::infinity();
  }
}

void on_occluded(const RTCOccludedFunctionNArguments* arguments) {
  reinterpret_cast<Request*>(arguments->context)->is_fan ? on_fan_occluded(arguments) : on_ray_occluded(arguments);
}

/// Seen from above, and by far more than `find_crossing` allows. It needs no division.
bool lies_beside(const Triangle& triangle, Vec3 point) {
  const auto area = [&](size_t from, size_t to) {
    return cross(triangle.corners[from] - point, triangle.corners[to] - point).y;
  };
  const std::array areas{area(0, 1), area(1, 2), area(2, 0)};
  const double least = std::min(std::min(areas[0], areas[1]), areas[2]);
  const double most = std::max(std::max(areas[0], areas[1]), areas[2]);
  return std::min(-least, most) > 1e-6 * (1 + most - least);
}

void on_bounds(const RTCBoundsFunctionArguments* arguments) {
  const Level& level = *static_cast<const Level*>(arguments->geometryUserPtr);
  const Box whole = bounds_of(level.geometry().triangles[arguments->primID]);
  const Box box{whole.min - level.origin(), whole.max - level.origin()};
  const double pad = index_pad_m(level.bounds());
  const auto padded = [&](double value, double sign) { return static_cast<float>(value + sign * pad); };
  *arguments->bounds_o = {padded(box.min.x, -1), padded(box.min.y, -1), padded(box.min.z, -1), 0,
                          padded(box.max.x, 1),  padded(box.max.y, 1),  padded(box.max.z, 1),  0};
}

}  // namespace

struct Level::Scene {
  std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device{nullptr, rtcReleaseDevice};
  std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene{nullptr, rtcReleaseScene};
  Vec3 origin;
  std::optional<FloorGrid> floors;

  RTCRay ray_along(const Segment& segment) const {
    const auto [x, y, z] = to_floats(segment.from - origin);
    const auto [dx, dy, dz] = to_floats(segment.span);
    return {.org_x = x, .org_y = y, .org_z = z, .dir_x = dx, .dir_y = dy, .dir_z = dz, .tfar = 1, .mask = ~0U};
  }
  Crossing nearest(const Geometry& geometry, const Segment& segment, Crossings* all = nullptr) const {
    Cast cast{{}, &geometry, &segment, all};
    // The callback reads and writes only the ray.
    RTCRayHit ray;
    ray.ray = ray_along(segment);
    embree::intersect(scene.get(), cast.request.context, ray);
    return cast.nearest;
  }
  Crossing any(const Geometry& geometry, const Segment& segment) const {
    Cast cast{{}, &geometry, &segment};
    RTCRay ray = ray_along(segment);
    embree::occlude(scene.get(), cast.request.context, ray);
    return cast.nearest;
  }
};

Level::Level(Geometry geometry) : geometry_(std::move(geometry)), scene_(std::make_unique<Scene>()) {
  turn_solids_outward(geometry_);
  fingerprint_ = geometry_.fingerprint();
  for (const Triangle& triangle : geometry_.triangles) bounds_.include_all(triangle.corners);
  if (bounds_.empty()) bounds_.include({});
  origin_ = scene_->origin = bounds_.centre();

  scene_->floors.emplace(geometry_.triangles, bounds_);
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
  return scene_->any(geometry_, Segment::open(from, to, blocks)).found();
}

bool Level::blocked(Vec3 from, Vec3 to, Blocks blocks, RayHints& hints) const {
  if (hints.blocks == blocks && hints.from == from && hints.to == to) return false;
  const Segment segment = Segment::open(from, to, blocks);
  if (hints.occluder && find_crossing(geometry_, segment, *hints.occluder)) return true;
  const Crossing crossing = scene_->any(geometry_, segment);
  if (crossing.found()) {
    hints.occluder = crossing.triangle;
  } else {
    hints = {from, to, blocks, std::nullopt};
  }
  return crossing.found();
}

RaySet Level::unblocked(const Fan& fan, RaySet rays, const FanTarget& to, Blocks blocks, const FanKernels& kernels,
                        Occluders& occluders) const {
  static_assert(kFanWidth == 16);
  alignas(64) std::array<int, kFanWidth> valid;
  RTCRay16 packet;
  const auto aim = [&](float* starts, float* spans, const auto& eyes, double Vec3::* axis) {
    for (size_t ray = 0; ray < kFanWidth; ++ray) {
      starts[ray] = static_cast<float>(eyes[ray] - origin_.*axis);
      spans[ray] = static_cast<float>(to[ray].*axis - eyes[ray]);
    }
  };
  aim(packet.org_x, packet.dir_x, fan.eyes.x, &Vec3::x);
  aim(packet.org_y, packet.dir_y, fan.eyes.y, &Vec3::y);
  aim(packet.org_z, packet.dir_z, fan.eyes.z, &Vec3::z);
  for (unsigned ray = 0; ray < kFanWidth; ++ray) {
    valid[ray] = -static_cast<int>(rays >> ray & 1U);
    packet.tnear[ray] = packet.time[ray] = 0;
    packet.tfar[ray] = 1;
    packet.mask[ray] = ~0U;
    packet.id[ray] = ray;
    packet.flags[ray] = 0;
  }
  FanCast cast{{.is_fan = true}, &geometry_, &fan, to, blocks, &kernels, &occluders, rays};
  embree::occlude(scene_->scene.get(), cast.request.context, valid.data(), packet);
  return cast.unblocked;
}

std::optional<Hit> Level::first_hit(Vec3 from, Vec3 to, Blocks blocks) const {
  const Crossing crossing = scene_->nearest(geometry_, Segment::open(from, to, blocks));
  if (!crossing.found()) return std::nullopt;
  const Triangle& triangle = geometry_.triangles[crossing.triangle];
  return Hit{crossing.point(geometry_), normalized(triangle.normal()), triangle.object};
}

std::optional<Vec3> Level::floor(Vec3 point, double above_m, double below_m) const {
  const Segment drop{raised(point, above_m + kEndClearanceM), {0, -(above_m + below_m + 2 * kEndClearanceM), 0}};
  Crossing nearest;
  if (const auto column = scene_->floors->column(point)) {
    const double top = drop.from.y - bounds_.min.y;
    for (const FloorGrid::Entry& entry : *column) {
      if (entry.low > top) break;
      if (entry.high < top + drop.span.y || lies_beside(geometry_.triangles[entry.triangle], point)) continue;
      const std::optional<Crossing> crossing = find_crossing(geometry_, drop, entry.triangle);
      if (crossing && crossing->before(nearest)) nearest = *crossing;
    }
  } else {
    nearest = scene_->nearest(geometry_, drop);
  }
  if (!nearest.found()) return std::nullopt;
  return Vec3{point.x, nearest.point(geometry_).y, point.z};
}

bool Level::inside_solid(Vec3 point) const {
  // Skewed, so that no ray runs along the seams of a level built on a grid.
  constexpr std::array<Vec3, 5> kDirections{
      {{0.0131, 1, 0.0079}, {1, 0.0013, 0.0173}, {-1, 0.0013, -0.0119}, {-0.0157, 0.0013, 1}, {0.0107, 0.0013, -1}}};
  const double reach_m = length(bounds_.size()) + 1;
  std::array<std::byte, 2048> room;
  std::pmr::monotonic_buffer_resource arena(room.data(), room.size());
  Crossings crossings(&arena);
  return std::ranges::all_of(kDirections, [&](Vec3 direction) {
    crossings.clear();
    scene_->nearest(geometry_, Segment::open(point, point + direction * reach_m, Blocks::Walking), &crossings);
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
