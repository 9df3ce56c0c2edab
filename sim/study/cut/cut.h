#pragma once

#include "io/recording/tracks.h"
#include "io/scenario/loader.h"

namespace lastseen {

inline constexpr size_t kMostPieces = 5000;
/// From one entry, as the log is read once for each.
inline constexpr size_t kMostActorsCut = 200;
inline constexpr double kUsualPieceS = 30;

struct CutRequest {
  /// A column with one value for each piece.
  std::optional<ColumnName> by;
  /// The longest that a piece may be. Without `by` it is `kUsualPieceS` unless it is given.
  std::optional<double> every_s;
  std::filesystem::path folder;
};

struct Piece {
  std::filesystem::path path;
  std::string text;
  std::string log;
  bool has_detection = false;
};

struct Cut {
  std::vector<Piece> pieces;
  /// Whether the logs say when the player was detected.
  bool observes = false;
  /// Time during which the player was already detected, and with which no piece can start.
  double passed_over_s = 0;
};

std::filesystem::path log_path_of(const std::filesystem::path& piece);
/// Of the piece that has this log. It holds the log's checksum.
std::string first_line_for(std::string_view log);

/// A scenario for each stretch of the logs that the one at `path` replays. Each has a short log of its own, as a suite
/// that read the long one for each would be slow to load. Throws InputError.
Cut cut_scenario(const Node& root, const std::filesystem::path& path, const CutRequest& request, Loader& loader,
                 Diagnostics& diagnostics);

}  // namespace lastseen
