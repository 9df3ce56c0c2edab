#pragma once

#include "io/scenario/reading.h"

namespace lastseen {

inline constexpr size_t kMostGoals = 16;
inline constexpr Range kGoalRadiusRange{0.05, 100};

/// A player's `goal` or `goals`, and `goal_radius_m`. Returns the node of each.
std::span<const Node> read_goals(Fields& fields, PlayerSetup& player, const ScenarioReading& reading);

/// The seconds that the quickest route takes, with every door open. The first goal that none reaches is a mistake.
double measure_way(const PlayerSetup& player, std::span<const Node> nodes, const ScenarioReading& reading);

}  // namespace lastseen
