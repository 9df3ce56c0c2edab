#pragma once

#include <memory>
#include <string>

#include "player/goals.h"
#include "watch/intruder.h"

namespace lastseen {

/// How a player finds its own way.
enum class Style { Rush, Careful, Ghost };
inline constexpr std::array<std::string_view, 3> kStyleNames{"rush", "careful", "ghost"};
inline std::string_view name_of(Style style) { return kStyleNames[static_cast<size_t>(style)]; }

/// The noises that a player may make at a spot that it can see.
struct Throws {
  int count = 0;
  double range_m = 12;
  double loudness = 1;
};

struct PlayerSetup {
  std::string id;
  /// With a style, only its start.
  std::shared_ptr<const PlayerPath> path = std::make_shared<const PlayerPath>();
  int team = 1;
  double noticeability = 1;
  /// Standing. Only its size counts.
  BodySettings body;
  Goals goals;
  Throws throws;
  /// Unset for a player who follows its path.
  std::optional<Style> style;
  double skill = 1;
  /// When it first appears. The scenario's events make that happen.
  double start_s = 0;
  /// From then to its last goal: along its path, or else by the quickest route. 0 where that is not known.
  double way_s = 0;
  /// In words, what its path ends at, short of where it was written to go; empty if nothing.
  std::string stopped_by;
  double run_mps = Intruder{}.run_mps;
  double crouch_mps = Intruder{}.crouch_mps;
  /// How long it has been moving, since its last footstep, when it first appears.
  double footstep_phase_s = 0;
  /// What a margin adds to its radius, where it meets a guard.
  double wider_m = 0;

  bool is_recorded = false;
  /// It is absent until a goal's action spawns it.
  bool is_held_back = false;
  /// Enemies sense only what it does to the level, and it does nothing after its path's end. For working out how the
  /// patrols go once it has done that.
  bool is_imperceptible = false;

  /// Nothing stops a recording, or a path without goals.
  bool can_be_held_up() const { return style || (!goals.empty() && !is_recorded); }
  Vec3 start() const { return path->at(start_s).at; }
  Intruder intruder() const { return {noticeability, run_mps, crouch_mps, body.radius_m}; }
  /// The body whose ground is all that it can walk or creep over.
  BodySettings crouching_body() const {
    BodySettings lowered = body;
    lowered.height_m = height_of(Stance::Crouch);
    return lowered;
  }
};

}  // namespace lastseen
