#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/frame.h"
#include "core/vec3.h"

namespace lastseen {

inline constexpr std::array<std::string_view, 6> kFrameNames{"native", "godot", "unity", "unreal", "blender", "source"};
inline std::string_view name_of(Frame frame) { return kFrameNames[static_cast<size_t>(frame)]; }
/// As its makers write it.
std::string editor_name(Frame frame);

inline bool z_is_up(Frame frame) { return frame >= Frame::Unreal; }

/// For positions and velocities alike.
Vec3 to_native(Frame frame, Vec3 there);
Vec3 from_native(Frame frame, Vec3 here);
/// Its corners swap where the frame turns an axis round.
Box box_from_native(Frame frame, const Box& here);
/// A native position as it is typed in the frame, to two decimals.
std::string position_text(Vec3 at, Frame frame);
double yaw_to_native(Frame frame, double there_deg);
double yaw_from_native(Frame frame, double here_deg);

}  // namespace lastseen
