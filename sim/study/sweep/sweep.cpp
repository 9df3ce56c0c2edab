#include "study/sweep/sweep.h"

#include <chrono>

#include "io/files/folder_lock.h"
#include "study/points/point_writer.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

/// Whether the axis alone, at its ends or its middle, changes no run of `scenarios` about a few of the points.
bool is_idle(const StudyPlan& plan, Workers& workers, const VariedAxis& axis, std::span<const size_t> scenarios) {
  const size_t presets = plan.presets.size();
  const size_t tries = std::min(plan.design.size(), std::clamp<size_t>(plan.design.size() / 32, 2, 8));
  bool compared = false;
  for (size_t attempt = 0; attempt < tries; ++attempt) {
    // The added attempt keeps the tries from all falling on the same sample of a grid's cells.
    const ParameterSet around = plan.design.at((plan.design.size() * attempt / tries + attempt) % plan.design.size());
    PointBatch batch{0, 3 * presets};
    batch.scenarios = scenarios;
    batch.set_of = [&](size_t point) {
      ParameterSet set = around;
      const size_t third = point / presets;
      for (const VariedKey& key : axis.keys)
        set.settings.push_back({key.parameter, key.at(static_cast<double>(third) / 2)});
      return set;
    };
    std::vector<std::uint64_t> seen(presets);
    bool changed = false;
    batch.on_point = [&](const PointResult& point) {
      if (!point.error.empty()) return;
      const std::uint64_t earlier = std::exchange(seen[point.point % presets], point.digest);
      compared = compared || earlier != 0;
      changed = changed || (earlier != 0 && earlier != point.digest);
    };
    run_points(plan, workers, batch);
    if (changed) return false;
  }
  return compared;
}

/// Samples move every range at once, so they cannot show that one of them does nothing.
CheckpointEnd try_ranges_alone(const StudyPlan& plan, Workers& workers) {
  // Most keys show on the first few scenarios, which spares running the rest.
  std::vector<size_t> few;
  for (size_t scenario = 0; scenario < std::min<size_t>(plan.suite.size(), 8); ++scenario) few.push_back(scenario);
  CheckpointEnd end;
  for (const VariedAxis& axis : plan.design.axes()) {
    if (axis.is_range() && !plan.design.importance() && is_idle(plan, workers, axis, few) &&
        (few.size() == plan.suite.size() || is_idle(plan, workers, axis, {})))
      end.idle_axes.push_back(axis.name());
  }
  return end;
}

/// What a folder has of this same sweep from an older release, whose points this one cannot join to its own.
enum class OlderWork { None, Unfinished, Finished };

OlderWork find_older_work(const Manifest& manifest) {
  Manifest stored;
  try {
    stored = read_manifest(manifest.folder);
  } catch (const InputError&) {
    return OlderWork::None;
  }
  if (stored.shard != manifest.shard || !is_of_older_release(stored, manifest)) return OlderWork::None;
  // A finished shard has a record for each point, and one that ends it.
  const bool finished = stored.shard
                            ? count_records(manifest.folder / kCheckpointName) > stored.shard->size(stored.points)
                            : is_there(manifest.folder / kSummaryName);
  return finished ? OlderWork::Finished : OlderWork::Unfinished;
}

/// Keeps what is whole of the folder's checkpoint and rows, and runs the points that follow.
void run_missing_points(const StudyPlan& plan, Workers& workers, const Manifest& manifest, PointBatch batch,
                        GrowingFile& checkpoint, std::optional<SummaryWriter>& summary) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kFlushEvery(20);
  CheckpointReader kept(manifest.folder, manifest);
  for (std::optional<PointResult> point; batch.first < batch.end && (point = kept.read_point(batch.first));
       ++batch.first) {
    if (summary) summary->add(std::move(*point));
  }
  std::error_code ignored;
  fs::remove(manifest.folder / kSummaryName, ignored);
  checkpoint.cut_to(kept.checkpoint_size);
  std::optional<GrowingFile> rows;
  if (plan.request.keep_runs) {
    rows.emplace(manifest.folder / kRunsName).cut_to(kept.rows_size);
    if (kept.rows_size == 0) rows->write(runs_csv_header(manifest.keys));
    batch.on_rows = [&](std::string_view text) { rows->write(text); };
  }
  Clock::time_point flushed;
  batch.on_point = [&](PointResult point) {
    checkpoint.write(checkpoint_record(point, manifest));
    if (summary) summary->add(std::move(point));
    if (Clock::now() - flushed < kFlushEvery) return;
    if (rows) rows->flush();
    checkpoint.flush();
    flushed = Clock::now();
  };
  run_points(plan, workers, batch);
  if (rows) rows->sync();
  checkpoint.flush();
}

}  // namespace

PointBatch batch_of(const StudyPlan& plan, size_t first, size_t end) {
  PointBatch batch{first, end, [&plan](size_t point) { return plan.design.at(point / plan.presets.size()); }};
  batch.measures = {&plan.request.measure, 1};
  return batch;
}

std::optional<SweepAnswer> sweep_into_folder(const StudyPlan& plan, Workers& workers, const SweepOptions& options,
                                             const OverwriteRule& overwrites) {
  const fs::path folder = plan.request.out;
  const Manifest manifest = make_manifest(plan, folder, options.shard);
  const FolderLock lock(folder);
  const OlderWork older = overwrites.forces() ? OlderWork::None : find_older_work(manifest);
  if (older == OlderWork::Finished && options.resume) {
    if (options.on_note)
      options.on_note(
          "an older release finished this, and it stays as it is; for this release's figures, choose another --out");
    return std::nullopt;
  }
  const bool outdated = older == OlderWork::Unfinished;
  const auto [known, to_remove] = outdated ? StudyFolderState{true} : check_study_folder(manifest, overwrites);
  std::ranges::for_each(to_remove, remove_file);
  if (known && options.resume && is_there(folder / kSummaryName) && !is_there(folder / kCheckpointName))
    return std::nullopt;
  if (!known) write_file(folder / kManifestName, manifest.text());
  std::optional<GrowingFile> checkpoint(folder / kCheckpointName);
  // A cluster's file system may lock files, but no folders.
  if (!checkpoint->claim())
    throw InputError(SourceLocation::of_file(folder), "another sweep is writing to this folder");
  if (outdated && options.on_note)
    options.on_note("an older release began this sweep and did not finish it, so it starts again from its first point");
  if (known) write_file(folder / kManifestName, manifest.text());

  // The same study gives the same bytes, so what is there already is kept even without `resume`.
  std::optional<SummaryWriter> summary;
  if (!options.shard) summary.emplace(manifest, folder);
  const Shard shard = options.shard.value_or(Shard());
  PointBatch batch = batch_of(plan, shard.first(manifest.points), shard.end(manifest.points));
  batch.on_progress = options.on_progress;
  run_missing_points(plan, workers, manifest, std::move(batch), *checkpoint, summary);

  const CheckpointEnd end = shard.index + 1 == shard.count ? try_ranges_alone(plan, workers) : CheckpointEnd();
  if (!summary) {
    checkpoint->write(checkpoint_record(end, manifest));
    checkpoint->sync();
    return std::nullopt;
  }
  SweepAnswer answer = summary->finish(end);
  summary->commit();
  checkpoint.reset();
  std::error_code ignored;
  fs::remove(folder / kCheckpointName, ignored);
  return answer;
}

SweepAnswer sweep_in_memory(const StudyPlan& plan, Workers& workers, const StudyProgress& on_progress,
                            const SummaryWriter::JsonSink& json) {
  const Manifest manifest = make_manifest(plan, ".", std::nullopt);
  SummaryWriter summary(manifest, {}, json);
  PointBatch batch = batch_of(plan, 0, manifest.points);
  batch.on_point = [&](PointResult point) { summary.add(std::move(point)); };
  batch.on_progress = on_progress;
  run_points(plan, workers, batch);
  return summary.finish(try_ranges_alone(plan, workers));
}

SweepSize estimate_sweep(const StudyPlan& plan, Workers& workers, Shard shard) {
  SweepSize size{shard.size(plan.point_count())};
  size.runs = size.points * plan.runs_per_point();
  const std::array<size_t, 3> scenarios{0, plan.suite.size() / 2, plan.suite.size() - 1};
  PointBatch batch = batch_of(plan, 0, 1);
  batch.scenarios = scenarios;
  batch.on_rows = [](std::string_view /*rows*/) {};
  batch.on_point = [&](PointResult point) {
    point.difference = PointDifference{0, point.rates};
    const size_t summaries = written_point(point, batch.measures).text.size() +
                             summary_csv_row(point, key_names(plan.design), batch.measures).size();
    const size_t rows = plan.request.keep_runs ? point.rows_size * plan.suite.size() / scenarios.size() : 0;
    size.bytes = size.points * (summaries + rows) + make_manifest(plan, ".", std::nullopt).text().size();
  };
  run_points(plan, workers, batch);
  return size;
}

}  // namespace lastseen
