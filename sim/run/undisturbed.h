#pragma once

#include "run/simulator.h"
#include "watch/patrols.h"

namespace lastseen {

/// As the script moves the doors. Those that anything else moves, or that it moves again and again, count as open.
std::vector<DoorState> door_states(const Scenario& scenario);

/// Also without the events that a player does, or that are about one.
Scenario without_players(Scenario scenario, double duration_s);
/// The same with this one player, who follows its path whatever its style.
Scenario with_one_player(const Scenario& scenario, PlayerSetup player, double duration_s);
/// The same with one who follows `path`, and of whom the enemies sense only what it does to the level.
Scenario with_imperceptible_player(const Scenario& scenario, PlayerSetup player, const PlayerPath& path,
                                   double duration_s);
/// Makes that the only event of the scenario's only player.
void let_player_appear(double t, Scenario& scenario);

/// Where the enemies look, up to `horizon_s`, in a run without any player. Those who take no notice of
/// `team`, if one is given, get no looks. It uses the simulator as a `Run` does, and points into `presets`. Throws
/// TooLarge.
Patrols record_patrols(Simulator& simulator, const Scenario& scenario, std::span<const Preset> presets,
                       std::uint64_t seed, std::optional<int> team, double horizon_s);

/// The same, but with the doors that a player opens on `path`, the goals that it reaches, and its throws.
Patrols record_patrols_after(const PlayerPath& path, const PlayerSetup& player, Simulator& simulator,
                             const Scenario& scenario, std::span<const Preset> presets, std::uint64_t seed,
                             double horizon_s);

}  // namespace lastseen
