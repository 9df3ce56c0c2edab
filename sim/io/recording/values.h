#pragma once

#include "io/recording/columns.h"

namespace lastseen {

/// Reads the cells that have a role. Each function gives nothing for a missing value, and also a message for a bad one.
class RecordingValues {
 public:
  RecordingValues(const RecordingTable& table, const RecordingOptions& options, const ColumnRoles& roles,
                  Diagnostics& diagnostics);

  /// Empty if no column has the role.
  std::string_view cell(size_t row, Role role) const { return roles_[role] ? table_.cell(row, *roles_[role]) : ""; }
  /// Native.
  std::optional<Vec3> position(size_t row);
  std::optional<Stance> stance(size_t row);
  std::optional<bool> alive(size_t row);
  /// Of `shot` or `detected`.
  std::optional<bool> flag(size_t row, Role role);
  /// Native.
  std::optional<double> yaw_deg(size_t row);
  /// Call it for the rows in order. A bad time is a mistake only if `needed`.
  std::optional<Instant> time(size_t row, bool needed);
  /// Whether times were written as on a clock, and so are in seconds.
  bool has_clock_times() const { return last_clock_.has_value(); }

  /// Throws InputError when there are too many to be worth listing.
  void refuse(size_t row, Role role, std::string_view why);

 private:
  struct Marks {
    bool point = false;
    bool comma = false;
    /// Some number has both, as `1,234.5`.
    bool groups = false;
    /// Some number has a point, if only an ambiguous one.
    bool dotted = false;

    void add(std::string_view number);
  };

  std::optional<double> coordinate(size_t row, Role axis);
  std::optional<Vec3> vector(size_t row);
  /// `text`, which is the cell or a part of it, as `parse_number` wants it; valid until the next call.
  std::string_view number_text(std::string_view text, size_t row, Role role);
  void survey_marks();
  /// What the other numbers say about the mark in one like `1,234`.
  std::optional<DecimalMark> settle_mark(Role role, char written);
  std::optional<Instant> clock_time(size_t row, bool needed);

  const RecordingTable& table_;
  const RecordingOptions& options_;
  const ColumnRoles& roles_;
  Diagnostics& diagnostics_;
  /// What true means in the stance's column, if its name tells.
  std::optional<Stance> flagged_stance_;
  int mistakes_ = 0;
  std::string plain_;
  /// By role; empty until an ambiguous number is met.
  std::vector<Marks> marks_;
  std::optional<ClockTime> last_clock_;
  bool has_number_times_ = false;
  bool asked_for_mark_ = false;
  std::int64_t midnights_ = 0;
};

}  // namespace lastseen
