#pragma once

#include <algorithm>
#include <span>

#include "enemy/post.h"
#include "study/generate/play_area.h"
#include "study/generate/player_script.h"

namespace lastseen {

struct GenerateRequest {
  /// The scenarios take these in turn.
  std::vector<PlayerKind> kinds;
  Box region = PlayArea::everywhere();
  std::uint64_t seed = 0;
  /// One for each enemy; unset for one that is to be placed.
  std::vector<std::optional<Post>> posts{std::nullopt};
};

inline bool any_is_kept(std::span<const std::optional<Post>> posts) {
  return std::ranges::any_of(posts, [](const std::optional<Post>& post) { return post.has_value(); });
}

/// One generated scenario, in native coordinates.
struct Staging {
  PlayerKind kind = PlayerKind::Hide;
  /// One for each enemy; unset for one that keeps its post.
  std::vector<std::optional<Vec3>> placed;
  PlayerScript player;
  /// What the placed enemies face.
  Vec3 mark;
};

/// Scenario number `index`, which depends on no other. None if no try found a view with room for such a player.
std::optional<Staging> stage_scenario(World& world, const PlayArea& area, const GenerateRequest& request, size_t index);

}  // namespace lastseen
