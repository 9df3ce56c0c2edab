#include "study/points/point_runner.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <bit>

#include "core/preset_limits.h"
#include "core/random.h"
#include "io/json/json.h"
#include "study/points/point_writer.h"
#include "study/suite/play_run.h"

namespace lastseen {
namespace {

/// A few scenarios of one point.
struct Chunk {
  /// The point without its figures.
  PointResult head;
  std::vector<std::shared_ptr<const PlayedCell>> cells;
  std::string rows;
};

/// The same few scenarios at each point of a block: what a thread takes on at a time. A scenario's runs follow each
/// other, which is quicker by half, as they find its part of the level in the processor's cache.
using Task = std::vector<Chunk>;

/// Keeps the first limit that masks each varied key.
void add_mask(PointResult& point, std::string_view key, std::string_view limit_key) {
  if (contains(point.values, key, &PointResult::Value::key) && !contains(point.masks, key, &PointResult::Mask::key))
    point.masks.push_back({std::string(key), std::string(limit_key)});
}

PointResult head_of(size_t point, const PlannedPreset& preset, const ParameterSet& set) {
  PointResult head{point, preset.label, {}, set.error};
  for (const Setting& setting : set.settings) {
    const std::string text = format_value(setting.value);
    const bool number = std::holds_alternative<double>(setting.value);
    head.values.push_back(
        {std::string(setting.parameter->key), text, number ? WrittenJson{text} : written(value_json(setting.value))});
  }
  return head;
}

std::uint64_t digest_with_figures(std::uint64_t digest, const RunFigures& figures) {
  for (const MetricValue& value : figures.values) {
    const auto* number = std::get_if<double>(&value);
    digest = mix(digest, number != nullptr ? std::bit_cast<std::uint64_t>(*number) : value.index());
  }
  return digest;
}

class PointRunner {
 public:
  PointRunner(const StudyPlan& plan, const PointBatch& batch, SharedRuns& shared, size_t jobs)
      : plan_(plan),
        batch_(batch),
        shared_(shared),
        keys_(key_names(plan.design)),
        seeds_(static_cast<size_t>(plan.request.seeds)),
        scenarios_(batch.scenarios.empty() ? plan.suite.size() : batch.scenarios.size()) {
    // Large enough to make the hand-over cheap, and small enough to keep every thread busy to the end.
    constexpr size_t kRunsInTask = 32;
    const size_t cells_in_task = std::max<size_t>(1, std::min(kRunsInTask / seeds_, cell_count() / (16 * jobs)));
    // A block waits in memory until it is whole, and an interruption loses it. Each body size in it holds a navmesh.
    constexpr size_t kRunsInBlock = 8192;
    constexpr size_t kMostPointsInBlock = 16;
    constexpr size_t kLeastBlocks = 16;
    if (std::ranges::none_of(keys_, [](const std::string& key) { return key.starts_with("body."); })) {
      const size_t most = std::min({kMostPointsInBlock, cells_in_task, kRunsInBlock / (scenarios_ * seeds_),
                                    (batch.end - batch.first) / kLeastBlocks});
      block_size_ = std::max<size_t>(1, most);
    }
    chunk_size_ = cells_in_task / block_size_;
    tasks_in_block_ = (scenarios_ + chunk_size_ - 1) / chunk_size_;
    for (const std::span<const Measure> measures : {rate_measures(), mean_measures(), batch.measures})
      std::ranges::for_each(measures, [&](const Measure& measure) { samples_.emplace_back(measure); });
  }

  size_t task_count() const { return (batch_.end - batch_.first + block_size_ - 1) / block_size_ * tasks_in_block_; }
  size_t runs_in_task() const { return block_size_ * std::min(chunk_size_, scenarios_) * seeds_; }

  Task run(Simulator& simulator, size_t index) const {
    const size_t first_point = batch_.first + index / tasks_in_block_ * block_size_;
    Task task;
    std::vector<std::pair<ParameterSet, std::string>> sets;
    for (size_t point = first_point; point < std::min(batch_.end, first_point + block_size_); ++point) {
      auto& [set, values] = sets.emplace_back(batch_.set_of(point), "");
      task.push_back({head_of(point, plan_.presets[point % plan_.presets.size()], set)});
      if (batch_.on_rows) values = csv_values(task.back().head, keys_);
    }
    const size_t first = index % tasks_in_block_ * chunk_size_;
    for (size_t at = first; at < std::min(scenarios_, first + chunk_size_); ++at) {
      const size_t scenario = batch_.scenarios.empty() ? at : batch_.scenarios[at];
      for (size_t point = 0; point < task.size(); ++point)
        run_cell(simulator, scenario, sets[point].first, sets[point].second, task[point]);
    }
    return task;
  }

  void take(size_t index, Task task) {
    cells_done_ += task.size() * task.front().cells.size();
    // The block's first point needs no wait.
    take_chunk(index % tasks_in_block_, std::move(task.front()));
    if (task.size() > 1) block_.push_back(std::move(task));
    if (block_.size() == tasks_in_block_) {
      for (size_t point = 1; point < block_.front().size(); ++point) {
        for (size_t place = 0; place < block_.size(); ++place) take_chunk(place, std::move(block_[place][point]));
      }
      block_.clear();
    }
    if (batch_.on_progress) batch_.on_progress(cells_done_, cell_count());
  }

 private:
  size_t cell_count() const { return (batch_.end - batch_.first) * scenarios_; }

  /// `place` counts the chunks of its point.
  void take_chunk(size_t place, Chunk chunk) {
    if (place == 0) {
      result_ = std::move(chunk.head);
    } else {
      if (result_.error.empty()) result_.error = std::move(chunk.head.error);
      result_.random = result_.random || chunk.head.random;
      for (const PointResult::Mask& mask : chunk.head.masks) add_mask(result_, mask.key, mask.limit_key);
    }
    for (const auto& cell : chunk.cells) add(*cell);
    if (batch_.on_rows) {
      result_.rows_size += chunk.rows.size();
      result_.rows_hash = hash_rows(result_.rows_hash, chunk.rows);
      batch_.on_rows(chunk.rows);
    }
    if (place + 1 == tasks_in_block_) finish_point();
  }

  void run_cell(Simulator& simulator, size_t scenario, const ParameterSet& set, std::string_view values,
                Chunk& chunk) const {
    const size_t preset = chunk.head.point % plan_.presets.size();
    const RunSpec& spec = plan_.presets[preset].runs[scenario];
    const std::vector<Preset> presets = plan_.presets_for(preset, scenario, set.settings);
    const bool random = uses_randomness(spec.file->scenario, presets);
    chunk.head.random = chunk.head.random || random;
    std::string error = set.error;
    for (const Preset& each : presets) {
      const std::vector<Conflict> conflicts = find_conflicts(each);
      if (error.empty() && !conflicts.empty()) error = format_conflict(conflicts.front(), each);
    }
    for (const size_t enemy : spec.chosen) {
      for (const Masking& masking : find_maskings(presets[enemy])) add_mask(chunk.head, masking.key, masking.limit_key);
    }
    const bool rows = static_cast<bool>(batch_.on_rows);
    SharedRuns* shared = error.empty() && simulator.shortcuts().sharing ? &shared_ : nullptr;
    auto cell = shared != nullptr ? shared->find(preset, scenario, set.settings, rows) : nullptr;
    if (!cell) {
      cell = play_cell(simulator, *spec.file, presets, random ? seeds_ : 1, error);
      if (shared != nullptr && error.empty()) shared->offer(preset, scenario, set.settings, cell);
    }
    if (chunk.head.error.empty()) chunk.head.error = error;
    for (size_t count = 0; rows && count < seeds_; ++count) {
      const size_t run = random ? count : 0;
      fmt::format_to(std::back_inserter(chunk.rows), FMT_COMPILE("{},{},{},{}{}"), chunk.head.point,
                     csv_text(spec.file->id), csv_text(spec.label), plan_.first_seed(*spec.file) + count, values);
      chunk.rows += run < cell->row_ends.size() ? cell->row_ends[run] : runs_csv_row_end(nullptr, 0, error);
    }
    chunk.cells.push_back(std::move(cell));
  }

  /// Plays no more once there is an `error`.
  std::shared_ptr<const PlayedCell> play_cell(Simulator& simulator, const ScenarioFile& file,
                                              std::span<const Preset> presets, size_t seeds, std::string& error) const {
    auto cell = std::make_shared<PlayedCell>();
    for (size_t count = 0; count < seeds && error.empty(); ++count) {
      try {
        const RunResult result = play_run(simulator, file, presets, plan_.first_seed(file) + count, Detail::Metrics);
        const RunFigures& run = cell->runs.emplace_back(file, result);
        cell->digest = mix(cell->digest, digest_with_figures(result.digest, run));
        cell->equivalents.add(result, presets);
        if (batch_.on_rows) cell->row_ends.push_back(runs_csv_row_end(&run, result.digest, ""));
      } catch (const InputError& failure) {
        error = failure.what();
      }
    }
    return cell;
  }

  void add(const PlayedCell& cell) {
    result_.digest = mix(result_.digest, cell.digest);
    for (MeasureSamples& samples : samples_) samples.add(cell.runs);
    for (const RunFigures& run : cell.runs) {
      const double weight = 1 / static_cast<double>(cell.runs.size());
      for (size_t outcome = 0; outcome < run.outcomes.size(); ++outcome)
        result_.outcomes[outcome] += weight * run.outcomes[outcome];
      result_.by_enemy.add(run.by_enemy, weight);
      if (const std::optional<size_t> reason = run.name_index(stop_reason_)) result_.stop_reasons[*reason] += weight;
      if (const std::optional<size_t> cause = run.name_index(miss_cause_)) result_.miss_causes[*cause] += weight;
    }
  }

  void finish_point() {
    result_.measured.resize(batch_.measures.size());
    if (result_.error.empty()) {
      auto samples = samples_.begin();
      for (std::vector<Estimate>* estimates : {&result_.rates, &result_.means, &result_.measured}) {
        for (Estimate& estimate : *estimates) estimate = samples++->estimate();
      }
      for (size_t rate = 0; rate < result_.rates.size(); ++rate)
        result_.by_scenario[rate] = samples_[rate].by_scenario();
      result_.runs = scenarios_ * seeds_;
    } else {
      result_.outcomes = {};
      result_.stop_reasons = {};
      result_.miss_causes = {};
      result_.by_enemy = {};
      result_.digest = 0;
    }
    for (MeasureSamples& samples : samples_) samples.clear();
    batch_.on_point(std::move(result_));
  }

  const StudyPlan& plan_;
  const PointBatch& batch_;
  SharedRuns& shared_;
  const Metric& stop_reason_ = *find_metric("stop_reason");
  const Metric& miss_cause_ = *find_metric("miss_cause");
  std::vector<std::string> keys_;
  size_t seeds_;
  size_t scenarios_;
  size_t chunk_size_ = 1;
  size_t block_size_ = 1;
  size_t tasks_in_block_ = 1;
  /// The tasks so far of the block that is being taken.
  std::vector<Task> block_;

  // Of the point that is being taken.
  PointResult result_;
  std::vector<MeasureSamples> samples_;
  size_t cells_done_ = 0;
};

}  // namespace

void run_points(const StudyPlan& plan, Workers& workers, const PointBatch& batch) {
  constexpr size_t kRunsWaitingPerJob = 4096;
  std::optional<SharedRuns> own;
  PointRunner runner(plan, batch, batch.shared != nullptr ? *batch.shared : own.emplace(plan), workers.jobs());
  const size_t window = workers.jobs() * std::clamp<size_t>(kRunsWaitingPerJob / runner.runs_in_task(), 2, 256);
  workers.stream_in_order(
      runner.task_count(), std::min(window, runner.task_count() + 1),
      [&](Simulator& simulator, size_t index) { return runner.run(simulator, index); },
      [&](size_t index, Task task) { runner.take(index, std::move(task)); });
}

}  // namespace lastseen
