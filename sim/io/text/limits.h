#pragma once

#include <cstddef>

// The limits that several readers share. The others stand beside their checks, and docs/limits.md lists them all.
namespace lastseen {

/// Of mistakes, and as many of warnings. Later ones get no suggestion either, as that is slow to find.
inline constexpr size_t kMostMessagesShown = 1000;

/// Of all a scenario's players together.
inline constexpr size_t kMostPathPoints = 20'000'000;

/// Of the results and studies that are read back.
inline constexpr size_t kMostJsonDepth = 32;

}  // namespace lastseen
