#pragma once

#include "study/points/design.h"
#include "study/points/target.h"
#include "study/suite/run_plan.h"

namespace lastseen {

inline constexpr int kMostSeeds = 10000;
inline constexpr int kMostEvaluations = 100000;

enum class StudyKind { Sweep, Tune };
inline constexpr std::array<std::string_view, 2> kStudyKindNames{"sweep", "tune"};

/// All that a sweep or a tuning was asked. Paths are from the working folder.
struct StudyRequest {
  StudyKind kind = StudyKind::Sweep;
  std::vector<std::string> scenarios;
  /// Of each scenario; 0 for the scenario itself.
  size_t heists = 0;
  std::vector<PresetChoice> presets;
  std::vector<Setting> settings;
  std::vector<VariedAxis> axes;
  EnemyChoice enemies;
  std::uint64_t seed = 0;
  /// Otherwise each scenario's runs start from its own.
  bool seed_is_given = false;
  int seeds = 1;
  bool keep_runs = true;
  std::string out;

  // A sweep's.
  size_t samples = 0;
  bool importance = false;
  Measure measure;
  bool measure_is_given = false;
  /// A file, or `-` for standard input.
  std::string points;

  // A tuning's.
  std::vector<Target> targets;
  std::vector<Target> ladder;
  int evaluations = 200;
  double holdout = 0.3;
};

/// Puts a study file's options, or the command line's in the same shape, into `request`. What is there already is
/// replaced, though `set` adds to it and `vary` and `target` replace only their own keys. Paths are from `folder`.
/// It reads no file.
void read_study(const Node& root, const std::filesystem::path& folder, StudyRequest& request, Diagnostics& diagnostics);

/// Reports options that are missing or do not go together, and settles the default number of samples.
void complete_request(StudyRequest& request, Diagnostics& diagnostics);

}  // namespace lastseen
