#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "io/text/diagnostics.h"

namespace lastseen {

struct RecordingTable;
struct TableLayout;

/// What was replayed for one player, for a person to judge whether it was read rightly.
struct RecordingFigures {
  std::string player;
  std::string file;
  std::string columns;
  size_t samples = 0;
  /// Until its last sample, or its last despawn.
  double duration_s = 0;
  std::optional<double> median_speed_mps;
  std::optional<double> p95_speed_mps;
  std::optional<double> max_speed_mps;
  /// A share of the samples.
  std::optional<double> off_floor;
  size_t jumps = 0;
  size_t despawns = 0;
  size_t shots = 0;
};

/// Parses each recording once, however many players and scenarios use it.
class RecordingLoader {
 public:
  struct File {
    std::shared_ptr<const RecordingTable> table;
    /// Of the file's bytes.
    std::uint64_t hash = 0;
  };

  /// Throws InputError.
  File load(const std::filesystem::path& path, const SourceLocation& named_at, const TableLayout& layout);
  size_t files_parsed() const { return files_parsed_; }

  /// While this is set, each recorded player that is read adds to it. That costs a ray for each sample.
  std::optional<std::vector<RecordingFigures>> figures;

 private:
  struct Kept {
    std::string key;
    File file;
  };

  std::deque<Kept> kept_;
  size_t kept_bytes_ = 0;
  size_t files_parsed_ = 0;
};

}  // namespace lastseen
