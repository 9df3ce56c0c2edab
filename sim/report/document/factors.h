#pragma once

#include "report/document/document.h"
#include "report/results/results.h"

// What a study's points say about each thing that was varied. `measure` is an index into `Results::measures`.
namespace lastseen::report {

/// A varied key, keys that moved together, or the preset, with the points sorted into a few levels of it.
struct Factor {
  struct Level {
    std::string name;
    std::optional<double> x;
  };

  std::string key;
  /// With its unit.
  std::string label;
  /// Whether each level is a stretch of a sampled range, named by its middle. Other names are of values that were run.
  bool sampled = false;
  /// Whether a level holds several neighbouring values.
  bool grouped = false;
  std::vector<Level> levels;
  /// For each point; -1 if it has none.
  std::vector<int> level_of;
};

/// Those that have more than one level.
std::vector<Factor> find_factors(const Results& results);

/// The mean over the points at each level. The interval holds the middle 80% of them, or is a lone point's own.
Curves::Curve effect_of(const Results& results, const Factor& factor, size_t measure);

/// The share of the variance between the points that the factor's levels explain; unset if there is no variance.
std::optional<double> variance_explained(const Results& results, const Factor& factor, size_t measure);

HeatMap heat_map_of(const Results& results, const Factor& x, const Factor& y, size_t measure);

}  // namespace lastseen::report
