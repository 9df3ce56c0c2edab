#pragma once

#include <memory>
#include <span>

#include "run/result.h"
#include "run/scenario.h"

// Why a player got away. This reads the true path, so nothing in the mind may call it.
namespace lastseen {

/// A guess stands for the player's place if it is this near, with nothing between them.
inline constexpr double kGuessReachM = 2;

struct Escape {
  MissCause cause = MissCause::NeverPredicted;
  /// When the search ended.
  Vec3 player_at;
  /// The prediction that stood for that place.
  std::optional<size_t> guess;
  /// For `OutOfTravel`, where the search had a viewpoint that was too far: the least limit that would have reached one.
  std::optional<double> travel_needed_m;
};

/// How much more time a search that has ended lacked, to bring its travel up to `travel_m`. Unset if it cannot walk.
std::optional<double> extra_time_for(double travel_m, const SearchRecord& search, const Preset& preset,
                                     const Clock& clock);

/// The limit that a stop reason names; unset if it names none.
std::optional<MissCause> limit_of(StopReason reason);

/// Of the encounter's last search, which must have ended without the player. It casts about ten rays at most.
Escape judge_escape(const Scenario& scenario, const History& history, const Preset& preset, World& world,
                    const Encounter& encounter);

/// Of the players who escaped, the one whom the enemies gave up or lost last; null if none did.
const Standing* last_to_escape(std::span<const Standing> standings);

/// Fills in the outcomes and all that follows from them. `presets` and `worlds` have one for each enemy.
/// `came_in_range` is whether any enemy ever had a player within its sight range.
void judge_players(const Scenario& scenario, std::span<const Preset> presets,
                   std::span<const std::shared_ptr<World>> worlds, bool came_in_range, RunResult& result);

}  // namespace lastseen
