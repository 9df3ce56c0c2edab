#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/recorded_walk.h"

namespace lastseen {

struct PatrolPoint {
  Vec3 at;
  double wait_s = 0;
  /// Where it looks while it waits; unset, the way it came.
  std::optional<double> yaw_deg;
  /// On the way to it, and of the turn to `yaw_deg`. Unset for the preset's.
  std::optional<double> speed_mps;
  std::optional<double> turn_dps;
  /// Of the first points of a loop, which lead in to it.
  bool once = false;
};

enum class PatrolOrder { Loop, BackAndForth, Random };
inline constexpr std::array<std::string_view, 3> kPatrolOrderNames{"loop", "back_and_forth", "random"};

struct PatrolStart {
  bool nearest = false;
  /// Otherwise.
  size_t point = 0;
};
inline constexpr std::array<std::string_view, 2> kPatrolStartNames{"first", "nearest"};

enum class Easing { Linear, Sine };
inline constexpr std::array<std::string_view, 2> kEasingNames{"linear", "sine"};

/// A turn to and fro, from the post's yaw.
struct Pan {
  /// Its sign is the way round. It may be more than a full turn.
  double sweep_deg = 0;
  double speed_dps = 0;
  /// At each end.
  double wait_s = 0;
  Easing easing = Easing::Linear;
  /// If not, each sweep goes on the same way.
  bool turns_back = true;
};

/// Where an enemy belongs. All places are on the floor, but a camera's.
struct Post {
  Vec3 at;
  double yaw_deg = 0;
  std::vector<PatrolPoint> patrol;
  /// It senses and reports from `at`, and does nothing else but pan (E6).
  bool camera = false;
  /// Of a camera that was aimed at a point.
  std::optional<double> pitch_deg;
  /// Never with a patrol.
  std::optional<Pan> pan;
  PatrolOrder patrol_order = PatrolOrder::Loop;
  PatrolStart patrol_start;
  /// With this it moves as it did in the game, from `at` on, whatever it senses. Never with a patrol or a pan.
  std::shared_ptr<const RecordedWalk> recorded;
  /// It stands this long before it first sets off or pans.
  double start_wait_s = 0;
  /// How far into its patrol or pan it is when that wait ends.
  double phase_s = 0;
  /// When it takes its first sample.
  double first_sample_s = 0;

  /// The first point of its round.
  size_t round_start() const { return static_cast<size_t>(std::ranges::count(patrol, true, &PatrolPoint::once)); }
  /// It senses and reports, but does not answer to what it senses.
  bool only_senses() const { return camera || recorded; }
};

}  // namespace lastseen
