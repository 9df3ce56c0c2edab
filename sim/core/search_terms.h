#pragma once

#include <array>
#include <string_view>

namespace lastseen {

/// In order of precedence (S11).
enum class StopReason {
  InvalidTarget,
  Reacquired,
  EvidenceExpired,
  TimeLimit,
  InspectionLimit,
  AttemptLimit,
  TravelLimit,
  NoEligibleGround,
  NoUsefulViewpoint,
  RunEnded
};
inline constexpr std::array<std::string_view, 10> kStopReasonNames{
    "InvalidTarget", "Reacquired",  "EvidenceExpired",  "TimeLimit",         "InspectionLimit",
    "AttemptLimit",  "TravelLimit", "NoEligibleGround", "NoUsefulViewpoint", "RunEnded"};
inline std::string_view name_of(StopReason reason) { return kStopReasonNames[static_cast<size_t>(reason)]; }

/// The evidence that a search started from. One for a sound or a report is an investigation (G6).
enum class SearchCause { Sight, Sound, Report };
inline constexpr std::array<std::string_view, 3> kSearchCauseNames{"sight", "sound", "report"};
inline std::string_view name_of(SearchCause cause) { return kSearchCauseNames[static_cast<size_t>(cause)]; }

enum class PredictionSource { Anchor, Motion, Wall, Radial, Place };
inline constexpr std::array<std::string_view, 5> kPredictionSourceNames{"anchor", "motion", "wall", "radial", "place"};
inline std::string_view name_of(PredictionSource source) { return kPredictionSourceNames[static_cast<size_t>(source)]; }

/// Why a viewpoint was not eligible (S8). A candidate with no ground has no route.
enum class Rejection { Gain, Travel, Time, Route, Claim };
inline constexpr std::array<std::string_view, 5> kRejectionNames{"gain", "travel", "time", "route", "claim"};
inline std::string_view name_of(Rejection rejection) { return kRejectionNames[static_cast<size_t>(rejection)]; }

}  // namespace lastseen
