
#include "io/files/folder_lock.h"
#include "io/text/text.h"
#include "study/points/point_writer.h"
#include "study/sweep/sweep.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

/// The shards' folders by index, and the first one's study. Only that is kept, as a study.json can be large.
struct ShardSet {
  Manifest study;
  std::map<size_t, fs::path> folders;
};

void add_shard(const std::string& folder, ShardSet& set) {
  const SourceLocation place(folder);
  const Manifest manifest = read_manifest(folder);
  if (!manifest.shard) throw InputError(place, "this is a whole study, not a shard of a sweep");
  if (!manifest.figures) throw InputError(place, "this shard has figures that only a newer lastseen knows");
  if (set.folders.empty()) set.study = manifest;
  const std::string first = in_quotes(set.study.folder.generic_string());
  if (manifest.behaviour_version != set.study.behaviour_version || manifest.figures != set.study.figures) {
    throw InputError(place,
                     "this shard and {} are from releases that decide or measure differently; remove "
                     "the older release's shards, and run them again",
                     first);
  }
  if (const std::string difference = manifest_difference(manifest, set.study); !difference.empty())
    throw InputError(place, "this is a shard of another study than {}: {}", first, difference);
  if (manifest.shard->count != set.study.shard->count)
    throw InputError(place, "this is one of {} shards, but {} is one of {}", manifest.shard->count, first,
                     set.study.shard->count);
  if (const auto [other, is_new] = set.folders.emplace(manifest.shard->index, folder); !is_new) {
    throw InputError(place, "shard {}/{} is repeated; it is also in {}", manifest.shard->index, manifest.shard->count,
                     in_quotes(other->second.generic_string()));
  }
}

void check_none_missing(const ShardSet& set, Diagnostics& diagnostics) {
  constexpr size_t kMostNamed = 20;
  const size_t count = set.study.shard->count;
  std::vector<size_t> missing;
  for (size_t index = 0; index < count && missing.size() < kMostNamed; ++index) {
    if (!set.folders.contains(index)) missing.push_back(index);
  }
  if (missing.empty()) return;
  diagnostics.error({}, "missing {} of the {} shards: {}{}", count - set.folders.size(), count, join(missing, ", "),
                    count - set.folders.size() > missing.size() ? ", ..." : "");
}

/// Hands a shard's rows and points to those of `rows` and `summary` that are given. Unset if it is not whole.
std::optional<CheckpointEnd> read_shard(const ShardSet& set, size_t index, OutputFile* rows, SummaryWriter* summary) {
  const Manifest& study = set.study;
  const Shard shard{index, study.shard->count};
  CheckpointReader checkpoint(set.folders.at(index), study);
  const auto copy = [&](std::string_view text) {
    if (rows != nullptr) rows->write(text);
  };
  for (size_t number = shard.first(study.points); number < shard.end(study.points); ++number) {
    std::optional<PointResult> point = checkpoint.read_point(number, copy);
    if (!point) return std::nullopt;
    if (summary != nullptr) summary->add(std::move(*point));
  }
  return checkpoint.read_end();
}

InputError not_whole(const fs::path& shard) {
  return {SourceLocation::of_file(shard),
          "this shard is unfinished, damaged or from another release; run its sweep again with --resume"};
}

}  // namespace

std::optional<SweepAnswer> merge_shards(std::span<const std::string> shards, const fs::path& folder,
                                        const OverwriteRule& overwrites, Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  ShardSet set;
  for (const std::string& shard : shards) {
    try {
      add_shard(shard, set);
    } catch (const InputError& error) {
      error.add_to(diagnostics);
    }
  }
  if (set.folders.empty()) return std::nullopt;
  check_none_missing(set, diagnostics);
  for (const auto& [index, shard] : set.folders) {
    if (!read_shard(set, index, nullptr, nullptr)) not_whole(shard).add_to(diagnostics);
  }
  if (diagnostics.error_count() > errors_before) return std::nullopt;

  const Manifest whole = merged_manifest(set.study, folder);
  const FolderLock lock(folder);
  const StudyFolderState held = check_study_folder(whole, overwrites);
  OutputFile manifest(folder / kManifestName);
  manifest.write(whole.text());
  std::optional<OutputFile> rows;
  if (whole.request.keep_runs) rows.emplace(folder / kRunsName).write(runs_csv_header(whole.keys, *whole.figures));
  SummaryWriter summary(whole, folder);
  std::optional<CheckpointEnd> end;
  for (const auto& [index, shard] : set.folders) {
    end = read_shard(set, index, rows ? &*rows : nullptr, &summary);
    if (!end) throw not_whole(shard);
  }
  SweepAnswer answer = summary.finish(*end);
  if (rows) rows->finish();
  const platform::InterruptsHeld whole_or_nothing;
  std::ranges::for_each(held.to_remove, remove_file);
  manifest.commit();
  if (rows) rows->commit();
  summary.commit();
  std::error_code ignored;
  fs::remove(folder / kCheckpointName, ignored);
  if (whole.behaviour_version != kBehaviourVersion) {
    answer.warnings.emplace_back(
        "another release ran these shards; run the sweep again before you compare its figures with this release's");
  }
  return answer;
}

}  // namespace lastseen
