#pragma once

#include "search/dwell.h"

namespace lastseen {

/// Faces, dwells, waits for a sample and probes, for an enemy that has reached its viewpoint (S9).
class Inspection : SearchPart {
 public:
  explicit Inspection(const SearchPart& search) : SearchPart(search) {}

  void begin(double look_yaw_deg);
  /// True on the tick on which probing can start.
  bool ready_to_probe(bool sampled);
  /// True once the visible predictions are checked; false while it waits for a budget.
  bool probe();
  /// Drops the probes made so far; they start again at the next sample.
  void void_probes();
  /// Whether it has finished turning, and waits for the dwell and a sample.
  bool only_waits() const { return dwell_.is_running() && !probing_ && body_.still(); }
  /// The dwell starts again too (X1).
  void reset() {
    void_probes();
    dwell_.restart();
  }

 private:
  Dwell dwell_{*this};
  bool probing_ = false;
  /// Of the sample that the probes describe.
  Sensor view_;
  double view_yaw_deg_ = 0;
  size_t prediction_index_ = 0;
  std::vector<size_t> seen_;
};

}  // namespace lastseen
