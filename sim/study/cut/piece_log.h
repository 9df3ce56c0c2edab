#pragma once

#include "io/scenario/recording_keys.h"

namespace lastseen {

struct Stretch {
  double from_s = 0;
  double until_s = 0;
  bool has_detection = false;
};

/// One enemy's or player's rows in a long log.
struct LoggedActor {
  /// Its entry in the scenario.
  Actor entry;
  RecordingSpec spec;
  /// Empty unless the entry stands for several.
  std::string id;
  RecordingKeys keys;
  /// A track for each value of the column that the log is cut by, or else one without a name.
  Recording recording;
};

/// The short log of one piece, with the rows of all its actors.
class PieceLog {
 public:
  /// `value` names the actors' tracks.
  PieceLog(std::span<const LoggedActor> actors, const std::string& value, const Stretch& stretch, Frame frame);

  std::string csv() const;
  /// The `recording` by which an actor replays its rows from `file`; none if it has no rows in this piece.
  std::optional<RecordingSpec> recording_of(const LoggedActor& actor, const std::string& file) const;

 private:
  struct Part {
    const LoggedActor* actor = nullptr;
    std::span<const RecordedSample> samples;
  };

  std::vector<Part> parts_;
  Stretch stretch_;
  Frame frame_;
  /// Of the first row, on the scenario's clock.
  double earliest_s_ = kInfinity;
};

/// Keeps only the rows that have this value in the column.
void select_rows(RecordingSpec& recording, const std::string& column, const std::string& value);

}  // namespace lastseen
