#pragma once

#include <algorithm>
#include <map>
#include <span>

#include "enemy/post.h"
#include "player/player_setup.h"
#include "study/generate/play_area.h"
#include "study/generate/player_script.h"
#include "watch/patrols.h"

namespace lastseen {

/// How far ahead a template's patrols are played.
inline constexpr double kRecordedRoundsS = 300;

struct GenerateRequest {
  /// The scenarios take these in turn.
  std::vector<PlayerKind> kinds;
  Box region = PlayArea::everywhere();
  std::uint64_t seed = 0;
  /// One for each enemy; unset for one that is to be placed.
  std::vector<std::optional<Post>> posts{std::nullopt};
  /// One for each enemy, or none if all have the default one.
  std::vector<BodySettings> bodies;
  /// Of those who keep their posts; null if none does.
  const Patrols* patrols = nullptr;
  /// With the patrols, how long each enemy's round takes.
  std::vector<double> rounds_s;
  /// The longest of the movers' loops, and of the events that repeat.
  double level_round_s = 0;
  /// The template's player, if heists keep its start and goals.
  const PlayerSetup* thief = nullptr;
};

inline bool any_is_kept(std::span<const std::optional<Post>> posts) {
  return std::ranges::any_of(posts, [](const std::optional<Post>& post) { return post.has_value(); });
}

/// The ground of those enemies to be placed whose bodies are not the default one, for one thread.
struct OwnGrounds {
  /// By enemy.
  std::map<size_t, std::shared_ptr<World>> worlds;

  /// Whether the enemy can stand at the one place, and walk to the other and back.
  bool fit(size_t enemy, Vec3 from, Vec3 to) const;
};

/// One generated scenario, in native coordinates.
struct Staging {
  PlayerKind kind = PlayerKind::Hide;
  /// One for each enemy; unset for one that keeps its post.
  std::vector<std::optional<Vec3>> placed;
  PlayerScript player;
  /// What the placed enemies face.
  Vec3 mark;
  /// Of a heist: a patrol for each placed enemy, and the goal unless the template's are kept.
  std::vector<std::vector<Stop>> beats;
  std::optional<Vec3> goal;
};

/// From 0 to 1. Golden-ratio steps spread any number of scenarios evenly; each may stray so far from its own.
double spread_share(std::uint64_t seed, size_t index, double stray, Random& random);

/// Scenario number `index`, which depends on no other. None if no try found a view with room for such a player.
std::optional<Staging> stage_scenario(World& world, const PlayArea& area, const GenerateRequest& request, size_t index,
                                      const OwnGrounds& own = {});

}  // namespace lastseen
