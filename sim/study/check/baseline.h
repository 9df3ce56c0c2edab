#pragma once

#include "study/suite/run_figures.h"
#include "study/suite/run_plan.h"

namespace lastseen {

/// Names with their values as YAML texts, so that a name that only another release knows can still be held.
using NamedTexts = std::vector<std::pair<std::string, std::string>>;
/// Null if the name is missing.
const std::string* find_text(const NamedTexts& texts, std::string_view name);

/// The preset values that differ from the defaults, and the enemies that have just these.
struct SharedSettings {
  std::vector<std::string> enemies;
  NamedTexts values;
};

/// What is kept of one run.
struct RunRecord {
  std::string preset;
  int behaviour_version = 0;
  /// Empty if it could not matter.
  std::string seed;
  std::string scenario_hash;
  std::string level_hash;
  std::vector<SharedSettings> settings;
  NamedTexts metrics;
  /// Each player's outcome, if there are several.
  NamedTexts players;
  std::string digest;
  /// The first ones, a line each.
  std::vector<std::string> decisions;
  int more_decisions = 0;
};

/// One scenario's runs. Its file has them sorted by preset.
using Baseline = std::vector<RunRecord>;

/// `result` must hold its decisions.
RunRecord record_run(const RunSpec& run, std::uint64_t seed, const RunResult& result);
/// What the rates need of it, as far as its release kept that. A lone player has no entry in `players`.
RunFigures figures_of(const RunRecord& record, bool has_player);
/// "null", a number or a name.
std::string metric_text(const MetricValue& value);

std::string baseline_text(Baseline baseline);
/// None after a mistake. Keys that it does not know are passed over, as a later release may add some.
std::optional<Baseline> parse_baseline(const std::string& text, const SourceLocation& source, Diagnostics& diagnostics);
/// Whether the text says that it has a `format` beyond this release's.
bool is_of_newer_format(const std::string& text);

std::filesystem::path baseline_path(const std::filesystem::path& folder, const std::string& scenario_id);
/// Unset if it is missing. Throws InputError.
std::optional<std::string> read_baseline_text(const std::filesystem::path& path);
/// The ids of the scenarios that have a file in the folder, sorted. Throws InputError.
std::vector<std::string> baseline_ids(const std::filesystem::path& folder);

}  // namespace lastseen
