#include "io/text/frame.h"

#include <fmt/format.h>

#include "core/angles.h"
#include "core/rounding.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr double kMetresPerInch = 0.0254;

/// The native yaw is `offset_deg + sign * yaw`.
struct YawRule {
  double offset_deg;
  double sign;
};
constexpr std::array<YawRule, kFrameNames.size()> kYawRules{{{0, 1}, {180, 1}, {0, -1}, {90, -1}, {0, 1}, {90, 1}}};

}  // namespace

std::string editor_name(Frame frame) {
  std::string name(name_of(frame));
  name.front() -= 'a' - 'A';
  return name;
}

Vec3 to_native(Frame frame, Vec3 there) {
  const auto [x, y, z] = there;
  switch (frame) {
    case Frame::Unity:
      return {0 - x, y, z};
    case Frame::Unreal:
      return Vec3{x, z, y} / 100;
    case Frame::Blender:
      return {x, z, 0 - y};
    case Frame::Source:
      return Vec3{x, z, 0 - y} * kMetresPerInch;
    default:
      return there;
  }
}

Vec3 from_native(Frame frame, Vec3 here) {
  const auto [x, y, z] = here;
  switch (frame) {
    case Frame::Unreal:
      return Vec3{x, z, y} * 100;
    case Frame::Blender:
      return {x, 0 - z, y};
    case Frame::Source:
      return Vec3{x, 0 - z, y} / kMetresPerInch;
    default:
      return to_native(frame, here);
  }
}

Box box_from_native(Frame frame, const Box& here) {
  Box there;
  there.include(from_native(frame, here.min));
  there.include(from_native(frame, here.max));
  return there;
}

std::string position_text(Vec3 at, Frame frame) {
  const Vec3 there = from_native(frame, at);
  const auto text = [](double value) { return format_number(round_to_parts(value, 100)); };
  return fmt::format("[{}, {}, {}]", text(there.x), text(there.y), text(there.z));
}

double yaw_to_native(Frame frame, double there_deg) {
  const YawRule& rule = kYawRules[static_cast<size_t>(frame)];
  return wrap_deg(rule.offset_deg + rule.sign * there_deg);
}

double yaw_from_native(Frame frame, double here_deg) {
  const YawRule& rule = kYawRules[static_cast<size_t>(frame)];
  return wrap_deg(rule.sign * (here_deg - rule.offset_deg));
}

}  // namespace lastseen
