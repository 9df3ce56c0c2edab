#pragma once

#include <algorithm>
#include <span>

#include "enemy/routine.h"
#include "study/generate/escapes.h"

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
  EscapePath escape;
};

/// Scenario number `index`, which depends on no other. None if no try found a view with such an escape from it.
std::optional<Staging> stage_scenario(World& world, const PlayArea& area, const GenerateRequest& request, size_t index);

}  // namespace lastseen
