#pragma once

#include "io/files/overwrite_rule.h"
#include "study/points/point_runner.h"
#include "study/sweep/summary_writer.h"

// These throw InputError.
namespace lastseen {

struct StudyFolderState {
  bool holds_this_study = false;
  /// Another study's files, which must go as this one's are written.
  std::vector<std::filesystem::path> to_remove;
};

/// A study may stand for days of work, so only the very same one counts as an earlier output. Lock the folder first.
StudyFolderState check_study_folder(const Manifest& manifest, const OverwriteRule& overwrites);

using StudyProgress = std::function<void(size_t done, size_t total)>;

struct SweepOptions {
  std::optional<Shard> shard;
  bool resume = false;
  StudyProgress on_progress;
  /// Gets what the user should know before the runs start.
  std::function<void(std::string)> on_note;
};

/// Runs a sweep, or the rest of one, into the request's `out`. No answer comes of a shard, or of resuming a sweep that
/// was finished already.
std::optional<SweepAnswer> sweep_into_folder(const StudyPlan& plan, Workers& workers, const SweepOptions& options,
                                             const OverwriteRule& overwrites);
/// Runs a sweep and writes no file.
SweepAnswer sweep_in_memory(const StudyPlan& plan, Workers& workers, const StudyProgress& on_progress,
                            const SummaryWriter::JsonSink& json);
/// Joins every shard of a sweep into the folder that the whole sweep would have written. Unset after a mistake.
std::optional<SweepAnswer> merge_shards(std::span<const std::string> shards, const std::filesystem::path& folder,
                                        const OverwriteRule& overwrites, Diagnostics& diagnostics);

/// The plan's points from `first` to below `end`, with its measure.
PointBatch batch_of(const StudyPlan& plan, size_t first, size_t end);

struct SweepSize {
  size_t points = 0;
  size_t runs = 0;
  /// Estimated from three scenarios at the first point.
  size_t bytes = 0;
};

SweepSize estimate_sweep(const StudyPlan& plan, Workers& workers, Shard shard);

}  // namespace lastseen
