#pragma once

#include "study/coverage/patrol_survey.h"

namespace lastseen {

/// A gap that is shorter than this is of no use to a player.
inline constexpr double kUsableGapS = 0.5;

struct PlaceCoverage {
  int place = 0;
  Vec3 at;
  /// The share of the time for which any enemy could see a player there.
  double watched = 0;
  double longest_gap_s = 0;
  /// When each stretch of that time starts and ends, in order.
  std::vector<std::pair<double, double>> spans;
};

struct EnemyCoverage {
  /// What it ever sees, and of that what no other ever does.
  double watched_m2 = 0;
  double only_m2 = 0;
  /// Of all its watching, over places and time, the share during which no other watches the same place.
  double alone_share = 0;

  bool adds_nothing() const { return only_m2 == 0 && alone_share < 0.01; }
};

/// Places of one kind that are joined to each other.
struct GroundPatch {
  /// The one nearest to their middle.
  Vec3 at;
  double area_m2 = 0;
  /// The level's name for an area that holds most of them; empty if there is none.
  std::string area;
};

struct Coverage {
  Stance stance = Stance::Stand;
  double cell_m = 0;
  double horizon_s = 0;
  std::vector<PlaceCoverage> places;
  std::vector<EnemyCoverage> enemies;
  double never_watched_share = 0;
  double no_gap_share = 0;
  /// The largest first.
  std::vector<GroundPatch> dead_spots;
  std::vector<GroundPatch> no_gap;

  double area_m2() const { return static_cast<double>(places.size()) * cell_m * cell_m; }
};

/// Of the sight that the survey's table has for `gait`, which stands for `stance`.
Coverage measure_coverage(const PatrolSurvey& survey, Gait gait, Stance stance);

/// What a designer should know, a sentence each.
std::vector<std::string> coverage_findings(const Coverage& coverage, const ScenarioFile& file);
std::string coverage_text(const Coverage& coverage, const RunSpec& run);
std::string coverage_json_text(const Coverage& coverage, const PatrolSurvey& survey);

}  // namespace lastseen
