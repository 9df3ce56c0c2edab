#pragma once

#include "study/points/plan.h"
#include "study/points/point_result.h"
#include "study/suite/run_inputs.h"

namespace lastseen {

inline constexpr std::string_view kManifestName = "study.json";
inline constexpr size_t kMostShards = 100000;

/// One of `count` nearly equal runs of a sweep's points.
struct Shard {
  size_t index = 0;
  size_t count = 1;

  size_t first(size_t points) const { return points * index / count; }
  size_t end(size_t points) const { return points * (index + 1) / count; }
  size_t size(size_t points) const { return end(points) - first(points); }
  bool operator==(const Shard&) const = default;
};

/// `INDEX/COUNT`
std::optional<Shard> parse_shard(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics);

/// A folder's study.json.
struct Manifest {
  std::filesystem::path folder;
  /// As it is stored. A merge hands on what another release put there.
  std::shared_ptr<const Json> document;
  /// What was asked, with paths from the working folder. One that was read has no `scenarios`, `out` or targets.
  StudyRequest request;
  /// With paths from the working folder.
  std::vector<RunInputs::ScenarioEntry> scenarios;
  std::vector<std::string> preset_labels;
  std::vector<std::string> keys;
  size_t points = 0;
  /// Unset if it has figures that this release does not know.
  std::optional<Figures> figures = all_figures();
  int behaviour_version = kBehaviourVersion;
  /// Of all but the paths and the shard.
  std::uint64_t fingerprint = 0;
  std::optional<Shard> shard;

  std::string text() const;
};

/// The study.json that `plan` would have in `folder`.
Manifest make_manifest(const StudyPlan& plan, const std::filesystem::path& folder, std::optional<Shard> shard);
/// Throws InputError if `text` is not a study.json that this release wrote or can read.
Manifest parse_manifest(std::string_view text, const std::filesystem::path& folder);
Manifest read_manifest(const std::filesystem::path& folder);

/// The first thing in which two studies differ, as "the scenario 'corner' has changed"; empty if they are the same
/// study. Paths and shards do not count.
std::string manifest_difference(const Manifest& stored, const Manifest& other);
/// Whether `stored` is the same request on the same inputs as `now`, but from a release that decided or measured
/// otherwise.
bool is_of_older_release(const Manifest& stored, const Manifest& now);

/// The whole study's study.json in `folder`, from a shard's.
Manifest merged_manifest(const Manifest& shard, const std::filesystem::path& folder);

/// Loads a study's inputs again, so that its runs can be simulated again with `StudyPlan::presets_for`. Unset, with a
/// message for each, if any are missing or have changed. Listed points are not loaded: summary.json has their values.
std::optional<StudyPlan> reopen_study(const Manifest& manifest, Loader& loader, Diagnostics& diagnostics);

}  // namespace lastseen
