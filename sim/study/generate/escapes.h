#pragma once

#include "perception/player_state.h"
#include "study/generate/play_area.h"

namespace lastseen {

enum class PlayerKind { Hide, Flee, DoubleBack, Peek };
inline constexpr std::array<std::string_view, 4> kPlayerKindNames{"hide", "flee", "double_back", "peek"};
inline std::string_view name_of(PlayerKind kind) { return kPlayerKindNames[static_cast<size_t>(kind)]; }

struct Stop {
  Ground ground;
  double wait_s = 0;
};

/// A player who stands in view at the first stop, runs from each to the next, and stays at the last.
struct EscapePath {
  std::vector<Stop> stops;
  double speed_mps = 0;
  Stance last_stance = Stance::Stand;
};

/// Plans how a player gets out of one guard's sight. It asks only the geometry, with an eye at the default height,
/// so that no preset has a say in it.
class EscapePlanner {
 public:
  EscapePlanner(World& world, const PlayArea& area, Vec3 guard, Random& random);

  /// Whether the guard has a clear line to all of a player who stands there.
  bool in_view(Vec3 feet);
  std::optional<EscapePath> plan(PlayerKind kind, const Ground& start);

 private:
  bool glimpsed(Vec3 feet, Stance stance);
  /// Also a little to either side, so that the result does not hang on a centimetre.
  bool hidden(Vec3 feet, Stance stance);
  /// Into `route_`. False if there is none, or it runs into the guard.
  bool find_route(const Ground& from, const Ground& to);
  bool route_stays_hidden();
  std::optional<Ground> nearest_cover(const Ground& start, Stance stance);
  /// A hidden place that a hidden route of `least_m` to `most_m` leads to, at most `spread_deg` off `yaw_deg`.
  std::optional<Ground> onward(const Ground& from, double least_m, double most_m, double yaw_deg, double spread_deg);

  World& world_;
  const PlayArea& area_;
  Vec3 guard_;
  Vec3 eye_;
  Random& random_;
  Route route_;
};

}  // namespace lastseen
