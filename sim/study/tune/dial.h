#pragma once

#include "study/points/axis.h"

namespace lastseen {

/// One varied axis as a tuning sees it: positions from 0 to 1.
class Dial {
 public:
  Dial(VariedAxis axis, const Preset& start);

  const VariedAxis& axis() const { return axis_; }
  /// Nearest to the starting preset's value.
  double home() const { return home_; }
  Range reach() const { return reach_; }
  /// 1 if a higher position makes a harder enemy, -1 if a lower one does, and otherwise 0. Until it is set, this is
  /// only what is usual for the first key.
  int effort() const { return effort_; }
  void set_effort(int sign) { effort_ = sign; }

  /// The nearest position within reach that gives values of its own.
  double snap(double position) const;
  /// Adds the values at a snapped position.
  void add_settings(double position, std::vector<Setting>& settings) const;
  /// Positions nearby with rounder values, the roundest first.
  std::vector<double> rounder(double position) const;
  /// From now on it gives no less effort than at `position`.
  void keep_effort_of(double position);

 private:
  double position_of(double value) const;
  double value_at(const VariedKey& key, double position) const;

  VariedAxis axis_;
  double home_ = 0;
  /// The start's value, if the range has it. It is kept as it is, however many digits it has.
  std::optional<double> home_value_;
  Range reach_{0, 1};
  int effort_ = 0;
};

}  // namespace lastseen
