#pragma once

#include "study/points/axis.h"
#include "study/stats/sobol.h"

namespace lastseen {

inline constexpr size_t kMostPoints = 10000000;
inline constexpr size_t kMostListedPoints = 1000000;

/// The values that one point gives to the varied keys.
struct ParameterSet {
  std::vector<Setting> settings;
  /// Why it makes no valid preset, whichever it is put into.
  std::string error;
};

/// One line of `--points`: a JSON object with dotted keys or groups. Unset, with a message, if it is none or has an
/// unknown key. A value that its key does not allow is only the set's `error`.
std::optional<ParameterSet> parse_point_line(std::string_view line, const SourceLocation& place,
                                             Diagnostics& diagnostics);
/// Empty lines are passed over.
std::vector<ParameterSet> parse_point_lines(std::string_view text, const SourceLocation& file,
                                            Diagnostics& diagnostics);

/// Which parameter sets a sweep tries, in order. Lists make a grid in which the last changes fastest, and each of its
/// cells has the same samples of the ranges. For importance, lists are sampled as well.
class Design {
 public:
  Design() = default;
  Design(std::vector<VariedAxis> axes, size_t samples, bool importance, std::uint64_t seed);
  explicit Design(std::vector<ParameterSet> listed);

  const std::vector<VariedAxis>& axes() const { return axes_; }
  size_t samples() const { return samples_; }
  bool importance() const { return importance_; }
  /// Every key that some set gives a value.
  const std::vector<const Parameter*>& keys() const { return keys_; }

  /// Stops counting just above `kMostPoints`.
  size_t size() const { return size_; }
  ParameterSet at(size_t index) const;
  /// How far apart two sets are that differ by one step along a list of the grid.
  size_t stride(size_t axis) const;

 private:
  std::vector<VariedAxis> axes_;
  std::vector<ParameterSet> listed_;
  std::vector<const Parameter*> keys_;
  size_t samples_ = 0;
  bool importance_ = false;
  size_t size_ = 1;
  SobolPoints sobol_;
};

/// The names of the design's keys, which are columns of the tables.
std::vector<std::string> key_names(const Design& design);

}  // namespace lastseen
