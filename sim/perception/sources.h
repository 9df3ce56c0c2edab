#pragma once

#include <numbers>

#include "core/point_grid.h"
#include "perception/player_state.h"

namespace lastseen {

/// A sound, or an attacker, where it really was.
struct Noise {
  Lifetime source;
  Tick tick = 0;
  Vec3 at;
  /// Multiplies the range at which it is heard.
  double loudness = 1;
  bool footstep = false;
  /// Whether `source` is an enemy, not a player.
  bool by_enemy = false;
  /// Of a footstep's loudness, the share that was made crouching or prone.
  double low_share = 0;

  /// All that an enemy gets of it: the cube of a fixed grid that holds it (P5).
  Sound blurred(double cell_m, Sound::Sense sense) const {
    const auto centre = [&](double metres) { return (std::floor(metres / cell_m) + 0.5) * cell_m; };
    return {source, tick, {centre(at.x), centre(at.y), centre(at.z)}, cell_m, cell_m * std::numbers::sqrt3 / 2, sense};
  }
};

/// All that can be sensed on one tick.
struct Sources {
  std::vector<PlayerState> players;
  /// Of those present.
  PointGrid grid;
  /// How much wider than its range a sense must ask the grid.
  double most_visibility = 1;
  double longest_step_m = 0;
  double widest_radius_m = 0;
  /// The run's noises from number `noises_dropped` on; every listener is past the earlier ones.
  std::vector<Noise> noises;
  size_t noises_dropped = 0;

  const PlayerState& player(int index) const { return players[static_cast<size_t>(index)]; }
  bool lives(Lifetime who) const { return player(who.index).present && player(who.index).who == who; }
  size_t noise_count() const { return noises_dropped + noises.size(); }
};

/// Whom one team notices, by the number of their team (E6).
struct TeamFilter {
  /// Null for everyone.
  const std::vector<bool>* noticed = nullptr;

  bool notices(const PlayerState& player) const {
    return noticed == nullptr || (*noticed)[static_cast<size_t>(player.team)];
  }
};

/// A salience that fills any meter in one tick.
inline constexpr double kUnmistakable = 1e12;

/// In a list that is in the order of the players, it takes the place of any other about the same one.
template <typename Evidence>
void put_in_order(std::vector<Evidence>& list, const Evidence& evidence) {
  auto place =
      std::ranges::lower_bound(list, evidence.target.index, {}, [](const Evidence& each) { return each.target.index; });
  if (place == list.end() || place->target.index != evidence.target.index) place = list.emplace(place);
  *place = evidence;
}

}  // namespace lastseen
