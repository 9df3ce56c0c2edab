#pragma once

#include "core/level_queries.h"
#include "core/random.h"
#include "core/rounding.h"
#include "perception/player_state.h"

namespace lastseen {

enum class PlayerKind { Hide, Flee, DoubleBack, Peek, Approach, Far, Evade, Rush, Careful, Ghost };
inline constexpr std::array<std::string_view, 10> kPlayerKindNames{
    "hide", "flee", "double_back", "peek", "approach", "far", "evade", "rush", "careful", "ghost"};
inline std::string_view name_of(PlayerKind kind) { return kPlayerKindNames[static_cast<size_t>(kind)]; }
/// Those who have a goal. Their names are their styles'.
inline bool is_heist(PlayerKind kind) { return kind >= PlayerKind::Rush; }
/// Whether it has only a start, and finds its own way from there.
inline bool has_style(PlayerKind kind) { return kind == PlayerKind::Evade || is_heist(kind); }
/// Those that start in view, and make up a mix.
inline constexpr std::array kEscapeKinds{PlayerKind::Hide, PlayerKind::Flee, PlayerKind::DoubleBack, PlayerKind::Peek};

struct Stop {
  Ground ground;
  double wait_s = 0;
};

/// A player who starts at the first stop, goes from each to the next, and stays at the last.
struct PlayerScript {
  std::vector<Stop> stops;
  double speed_mps = 0;
  Stance last_stance = Stance::Stand;
  Stance first_stance = Stance::Stand;
  double start_s = 0;
};

class GuardView;

/// How a player who stands in view at `start` gets out of sight; unset if the level has no room for that kind there.
std::optional<PlayerScript> plan_escape(PlayerKind kind, const Ground& start, GuardView& guard, Random& random);

/// A player who starts unseen, comes to `mark`, which the guard faces, and goes on across its view or toward it.
/// `number` picks the gait and the way in turn. The start is behind cover, or with `from_behind` at the guard's back.
std::optional<PlayerScript> plan_approach(size_t number, const Ground& mark, bool from_behind, GuardView& guard,
                                          Random& random);

/// A figure that someone might have typed.
inline double tenths_between(Random& random, double low, double high) {
  return round_to_parts(random.between(low, high), 10);
}

}  // namespace lastseen
