#pragma once

namespace lastseen {

/// An engine's axes, unit of length and yaw. Those in which y is up come first.
enum class Frame { Native, Godot, Unity, Unreal, Blender, Source };

}  // namespace lastseen
