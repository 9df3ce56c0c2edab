#pragma once

#include "io/recording/cells.h"
#include "io/recording/table.h"
#include "io/text/frame.h"

namespace lastseen {

inline constexpr size_t kMostRecordedPlayers = 10'000;

enum class Role { T, X, Y, Z, At, Stance, Alive, Shot, Yaw, Detected };
inline constexpr std::array<std::string_view, 10> kRoleNames{"t",      "x",     "y",    "z",   "at",
                                                             "stance", "alive", "shot", "yaw", "detected"};

inline std::string_view name_of(Role role) { return kRoleNames[static_cast<size_t>(role)]; }
enum class TimeUnit { Seconds, Milliseconds, Microseconds, Ticks };
inline constexpr std::array<std::string_view, 4> kTimeUnitNames{"s", "ms", "us", "tick"};

enum class YawUnit { Degrees, Radians };
inline constexpr std::array<std::string_view, 2> kYawUnitNames{"deg", "rad"};

/// A column as a scenario gives it: a name, a number from 1, or empty for none.
struct ColumnName {
  std::string text;
  SourceLocation place;
};

struct RowFilter {
  ColumnName column;
  std::vector<std::string> one_of;
};

/// What a scenario says about reading a table. What is unset is detected.
struct RecordingOptions {
  /// Where to tell what the scenario must add.
  SourceLocation place;
  Frame frame = Frame::Native;
  std::optional<double> scale;
  std::array<std::optional<ColumnName>, kRoleNames.size()> columns;
  std::optional<TimeUnit> time_unit;
  std::optional<double> rate_hz;
  std::optional<DecimalMark> decimal;
  std::vector<RowFilter> select;
  std::optional<ColumnName> split_by;
  /// Parts the tracks further, as by attempt.
  std::optional<ColumnName> part_by;
  /// Only an enemy's log has a yaw, and it must.
  bool needs_yaw = false;
  std::optional<YawUnit> yaw_unit;
  /// If so, a row may leave its yaw empty, as a player's may among the enemies'.
  bool mixes_in_players = false;
};

struct RecordedSample {
  /// Seconds since the file's earliest sample.
  double t = 0;
  /// Native.
  Vec3 at;
  std::uint32_t row = 0;
  Stance stance = Stance::Stand;
  bool alive = true;
  bool shot = false;
  /// False for a row that only tells of a death or a shot; `at` is then the last position.
  bool placed = true;
  bool detected = false;
  /// Native.
  float yaw_deg = 0;
};

/// One player's samples by time; never empty.
struct RecordedTrack {
  /// Its value of `split_by`.
  std::string name;
  std::vector<RecordedSample> samples;
  /// Its value of `part_by`.
  std::string part;
  bool lacks_a_yaw = false;
};

struct Recording {
  std::vector<RecordedTrack> tracks;
  /// Of the file's latest sample, selected or not.
  double end_s = 0;
  /// The columns that were used, for people.
  std::string columns;
  /// The file has no heights, so each sample's is 0.
  bool flat = false;
  bool has_detected = false;
  /// Time zero, as the file counts it but in seconds.
  double zero_s = 0;
};

/// One for each row. Throws InputError.
std::vector<bool> selected_rows(const RecordingTable& table, std::span<const RowFilter> select,
                                Diagnostics& diagnostics);

/// None after a mistake.
std::optional<Recording> read_recording(const RecordingTable& table, const RecordingOptions& options,
                                        Diagnostics& diagnostics);

}  // namespace lastseen
