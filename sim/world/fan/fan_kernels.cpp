#include "world/fan/fan_kernels.h"

#include "world/crossing.h"

// g++ for Windows does not align its stack for vectors of more than 128 bits.
#ifdef __MINGW32__
#define HWY_DISABLED_TARGETS (~(HWY_SSE4 | HWY_EMU128 | HWY_SCALAR))
#elif defined(__x86_64__) || defined(_M_X64)
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_COMPILE_ONLY_STATIC
#endif

// Highway includes this file again for each kind of vector.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/fan/fan_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lastseen::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<double, 8> kTag;
using Lanes = hn::Vec<decltype(kTag)>;

/// A vector in each lane. Its arithmetic is in the order of `Vec3`'s, so that it rounds alike.
struct Lanes3 {
  Lanes x;
  Lanes y;
  Lanes z;
};

HWY_INLINE Lanes all(double value) { return hn::Set(kTag, value); }
HWY_INLINE Lanes3 all(Vec3 value) { return {all(value.x), all(value.y), all(value.z)}; }
HWY_INLINE Lanes3 minus(const Lanes3& a, const Lanes3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
HWY_INLINE Lanes dots(const Lanes3& a, const Lanes3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
HWY_INLINE Lanes3 crosses(const Lanes3& a, const Lanes3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

HWY_INLINE Lanes3 load(const FanVectors& vectors, size_t first) {
  return {hn::LoadU(kTag, &vectors.x[first]), hn::LoadU(kTag, &vectors.y[first]), hn::LoadU(kTag, &vectors.z[first])};
}
HWY_INLINE Lanes3 load(const FanTarget& target, size_t first) {
  const Lanes3 middle = all(target.middle);
  if (target.sideways == nullptr) return middle;
  const Lanes3 side = load(*target.sideways, first);
  return {middle.x + side.x * all(target.aside_m), middle.y, middle.z + side.z * all(target.aside_m)};
}
HWY_INLINE RaySet rays_in(hn::Mask<decltype(kTag)> mask, size_t first) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(kTag, mask, bits.data());
  return RaySet{bits[0]} << first;
}

[[maybe_unused]] RaySet in_cone_in_lanes(const Fan& fan, const FanTarget& to, double radius_m, double reach_m) {
  // Far more than the shape itself allows for rounding.
  constexpr double kSlackM = 1e-6;
  const double farthest_m = reach_m + radius_m + kSlackM;
  const double behind_m = radius_m * (1 + std::abs(fan.cosine)) + kSlackM;
  RaySet inside = 0;
  for (size_t first = 0; first < kFanWidth; first += hn::Lanes(kTag)) {
    const Lanes3 span = minus(load(to, first), load(fan.eyes, first));
    const Lanes level_square = span.x * span.x + span.z * span.z;
    const Lanes square = fan.level ? level_square : level_square + span.y * span.y;
    // Both sides are squared but keep their signs, which spares a root.
    const Lanes ahead = dots(span, load(fan.axes, first)) + all(behind_m);
    const auto in_angle = ahead * hn::Abs(ahead) >= all(fan.cosine * std::abs(fan.cosine)) * square;
    inside |= rays_in(hn::And(in_angle, level_square <= all(farthest_m * farthest_m)), first);
  }
  return inside;
}

[[maybe_unused]] RaySet crossing_in_lanes(const Fan& fan, RaySet rays, const FanTarget& to, const Triangle& triangle) {
  const Lanes3 edge_u = all(triangle.corners[1] - triangle.corners[0]);
  const Lanes3 edge_v = all(triangle.corners[2] - triangle.corners[0]);
  const Lanes zero = all(0.0);
  const size_t lanes = hn::Lanes(kTag);
  RaySet crossing = 0;
  for (size_t first = 0; first < kFanWidth; first += lanes) {
    if ((rays >> first & ((1U << lanes) - 1)) == 0) continue;
    const Lanes3 from = load(fan.eyes, first);
    const Lanes3 span = minus(load(to, first), from);
    const Lanes3 start = minus(from, all(triangle.corners[0]));
    const Lanes3 across_v = crosses(span, edge_v);
    const Lanes3 across_u = crosses(start, edge_u);
    const Lanes determinant = dots(edge_u, across_v);
    const Lanes inverse = all(1.0) / determinant;
    const Lanes u = dots(start, across_v) * inverse;
    const Lanes v = dots(span, across_u) * inverse;
    const Lanes slack = all(kEdgeSlack);
    const Lanes along = dots(edge_v, across_u) * inverse;
    auto hits = hn::And(hn::And(u + slack >= zero, v + slack >= zero), all(1 + kEdgeSlack) - hn::Max(u, u + v) >= zero);
    const Lanes from_end = hn::Min(along, all(1.0) - along);
    hits = hn::And(hits, from_end >= zero);
    // This also rules out a determinant of 0.
    hits = hn::And(hits, determinant * determinant > all(kInPlane) * dots(edge_u, edge_u) * dots(across_v, across_v));
    // Few hits are so near an end that it takes a root and a division to judge them.
    const Lanes square = dots(span, span);
    if (!hn::AllFalse(kTag, hn::And(hits, from_end * from_end * square < all(4 * kEndClearanceM * kEndClearanceM)))) {
      const Lanes clearance = all(kEndClearanceM) / hn::Max(all(kEndClearanceM), hn::Sqrt(square));
      hits = hn::And(hits, hn::And(along >= clearance, along <= all(1.0) - clearance));
    }
    crossing |= rays_in(hits, first);
  }
  return crossing & rays;
}

}  // namespace
}  // namespace lastseen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lastseen {

FanKernels FanKernels::widest(int most_bits) {
#if HWY_ARCH_X86_64
  const std::int64_t supported = hwy::SupportedTargets();
  for (const auto& [target, kernels] :
       {std::pair{HWY_AVX3, FanKernels{512, HWY_CHOOSE_AVX3(crossing_in_lanes), HWY_CHOOSE_AVX3(in_cone_in_lanes)}},
        std::pair{HWY_AVX2, FanKernels{256, HWY_CHOOSE_AVX2(crossing_in_lanes), HWY_CHOOSE_AVX2(in_cone_in_lanes)}},
        std::pair{HWY_SSE4, FanKernels{128, HWY_CHOOSE_SSE4(crossing_in_lanes), HWY_CHOOSE_SSE4(in_cone_in_lanes)}}}) {
    if (kernels.crossing != nullptr && (supported & target) != 0 && kernels.vector_bits <= most_bits) return kernels;
  }
  return {};
#else
  if (most_bits < 128) return {};
  return {128, &HWY_STATIC_DISPATCH(crossing_in_lanes), &HWY_STATIC_DISPATCH(in_cone_in_lanes)};
#endif
}

}  // namespace lastseen
#endif
