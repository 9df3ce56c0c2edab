#pragma once

#include <array>
#include <string_view>

namespace lastseen {

/// Why a player got away, or was never noticed.
enum class MissCause {
  // After a search.
  OutsideRadius,
  Unreachable,
  NeverPredicted,
  NotWorthTheWalk,
  OutOfTime,
  OutOfTravel,
  OutOfInspections,
  Claimed,
  MovedIntoChecked,
  Overlooked,
  // Without a detection; each is a step nearer to one.
  OutOfRange,
  OutOfCone,
  Occluded,
  TooBrief,
  NotSearched
};
inline constexpr std::array<std::string_view, 15> kMissCauseNames{
    "outside_radius", "unreachable",        "never_predicted", "not_worth_the_walk", "out_of_time",
    "out_of_travel",  "out_of_inspections", "claimed",         "moved_into_checked", "overlooked",
    "out_of_range",   "out_of_cone",        "occluded",        "too_brief",          "not_searched"};
inline std::string_view name_of(MissCause cause) { return kMissCauseNames[static_cast<size_t>(cause)]; }

}  // namespace lastseen
