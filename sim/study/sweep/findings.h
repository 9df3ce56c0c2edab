#pragma once

#include "study/sweep/checkpoint.h"

namespace lastseen {

struct AxisImportance {
  std::string preset;
  std::string axis;
  SobolIndices indices;
};

/// What only the whole sweep shows. It is given every point, in order.
class Findings {
 public:
  explicit Findings(const Manifest& manifest);

  void add(const PointResult& point);
  /// For each preset, the axes by falling total effect. Empty unless it was asked for.
  std::vector<AxisImportance> importance() const;
  std::vector<std::string> warnings(const CheckpointEnd& end) const;

 private:
  /// Whether there are valid points that differ only along the axis, and all such ran the same.
  bool changed_nothing(size_t axis) const;
  std::string why_idle(const VariedAxis& axis) const;

  const Manifest& manifest_;
  Design design_;
  /// By point; 0 for one that is not valid.
  std::vector<std::uint64_t> digests_;
  /// By preset, and then in the design's order; NaN for a null.
  std::vector<std::vector<double>> responses_;
  std::map<std::string, std::string> masks_;
  std::array<double, kStopReasonNames.size()> stop_reasons_{};
  size_t invalid_ = 0;
  std::string first_error_;
  /// Of the point with the most stranded players, if they decide its rate.
  std::pair<double, std::string> most_stranded_;
  bool random_ = false;
};

/// "62% of the searches that find nobody stop at InspectionLimit (search.max_inspections)"; empty without any.
std::string commonest_limit(std::span<const double> stop_reasons);
/// For `--seeds` where nothing is random.
std::string idle_seeds_warning(int seeds);

}  // namespace lastseen
