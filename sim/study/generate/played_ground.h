#pragma once

#include <span>

#include "enemy/routine.h"
#include "study/generate/play_area.h"

namespace lastseen {

/// Why one piece of ground was taken, or another was not.
enum class GroundReason {
  MostWalls,
  Enclosed,
  TemplateEnemies,
  Roof,
  OpenTop,
  FewerWalls,
  NoEnemies,
  Start,
  NoStart,
  Arena,
  SideRoom
};
inline constexpr std::array<std::string_view, 11> kGroundReasonNames{
    "most_walls", "enclosed", "template_enemies", "roof",  "open_top", "fewer_walls",
    "no_enemies", "start",    "no_start",         "arena", "side_room"};

struct JudgedGround {
  PlayArea area;
  GroundReason reason = GroundReason::MostWalls;
};

struct PlayedGround {
  /// The first is where a guard without a post is put. Only a template's enemies add more.
  std::vector<JudgedGround> taken;
  /// The largest of the rest, if they are of any size beside it.
  std::vector<JudgedGround> passed_over;
};

/// The ground within `region` on which a game would be played: that of the enemies who have `posts`, or else that of
/// the start marker, or else the likeliest. None if the region holds no walkable ground.
std::optional<PlayedGround> find_played_ground(World& world, const Box& region,
                                               std::span<const std::optional<Post>> posts = {});

}  // namespace lastseen
