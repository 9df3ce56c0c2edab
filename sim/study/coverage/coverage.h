#pragma once

#include "study/coverage/contribution.h"

namespace lastseen {

/// A gap that is shorter than this is of no use to a player.
inline constexpr double kUsableGapS = 0.5;
/// An enemy who watches alone for less than this share may add nothing.
inline constexpr double kLittleShare = 0.05;

struct PlaceCoverage {
  int place = 0;
  Vec3 at;
  /// The share of the time for which any enemy could see a player there.
  double watched = 0;
  /// Like the share, it is the mean over the seeds.
  double longest_gap_s = 0;
  /// On the first seed: when each stretch of that time starts and ends, in order.
  std::vector<std::pair<float, float>> spans;
  /// It is watched, but no guard who can catch a player has a way there.
  bool never_caught = false;
};

struct EnemyCoverage {
  /// What it ever sees, and of that what no other ever does.
  double watched_m2 = 0;
  double only_m2 = 0;
  /// Of all its watching, over places and time, the share during which no other watches the same place.
  double alone_share = 0;
  /// Worked out only for one that seems to add little.
  std::optional<Contribution> adds;

  bool adds_nothing() const { return adds && adds->area_m2 == 0; }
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
  size_t seeds = 1;
  std::vector<PlaceCoverage> places;
  std::vector<EnemyCoverage> enemies;
  double never_watched_share = 0;
  double no_gap_share = 0;
  /// The largest first.
  std::vector<GroundPatch> dead_spots;
  std::vector<GroundPatch> no_gap;
  std::vector<GroundPatch> never_caught;

  double area_m2() const { return static_cast<double>(places.size()) * cell_m * cell_m; }
};

/// Where a player in this stance is seen, and when. It leaves out what the enemies add, and who can be caught.
Coverage map_sight(std::span<const PatrolSurvey* const> surveys, Stance stance, Workers& workers);
/// All of it. A random patrol is played on so many `seeds`, from the survey's on. Throws TooLarge.
Coverage measure_coverage(const PatrolSurvey& survey, Stance stance, size_t seeds, Simulator& simulator,
                          Workers& workers);

/// What a designer should know, a sentence each.
std::vector<std::string> coverage_findings(const Coverage& coverage, const ScenarioFile& file);
std::string coverage_text(const Coverage& coverage, const RunSpec& run);
std::string coverage_json_text(const Coverage& coverage, const PatrolSurvey& survey);

}  // namespace lastseen
