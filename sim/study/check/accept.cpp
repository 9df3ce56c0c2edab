#include "study/check/accept.h"

#include <fmt/format.h>

#include "io/text/hash.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

/// Returns the levels' hashes.
std::set<std::string> add_level_lists(const CheckReport& report, const fs::path& folder, OutputBatch& outputs) {
  std::set<std::string> hashes;
  for (const CheckedScenario& scenario : report.scenarios) {
    if (scenario.diagnostics.failed()) continue;
    const Level& level = *scenario.file->scenario.level;
    const auto [hash, is_new] = hashes.insert(digest_text(level.fingerprint()));
    if (!is_new) continue;
    const fs::path path = level_objects_path(folder, *hash);
    // The same geometry may have other names by now.
    if (std::string text = level_objects_text(level.geometry()); text != read_level_objects_text(path))
      outputs.add(path, std::move(text));
  }
  return hashes;
}

/// Those of levels that no baseline will have any more.
void remove_old_level_lists(const CheckReport& report, const fs::path& folder, const std::set<std::string>& in_use,
                            std::span<const std::string> dropped, OutputBatch& outputs) {
  std::vector<std::string> old = listed_level_hashes(folder);
  std::erase_if(old, [&](const std::string& hash) { return in_use.contains(hash); });
  const auto keep_those_in = [&](const std::string& text) {
    std::erase_if(old, [&](const std::string& hash) { return text.find(hash) != std::string::npos; });
  };
  std::set<std::string> replaced(dropped.begin(), dropped.end());
  for (const CheckedScenario& scenario : report.scenarios) {
    if (!scenario.new_baseline) continue;
    replaced.insert(scenario.file->id);
    keep_those_in(*scenario.new_baseline);
  }
  for (const std::string& id : baseline_ids(folder)) {
    if (!old.empty() && !replaced.contains(id))
      keep_those_in(read_baseline_text(baseline_path(folder, id)).value_or(""));
  }
  for (const std::string& hash : old) outputs.remove(level_objects_path(folder, hash));
}

}  // namespace

std::string accept_baselines(CheckReport& report, const fs::path& folder, bool prune, const OverwriteRule& overwrites,
                             OutputBatch& outputs) {
  int written = 0;
  for (const CheckedScenario& scenario : report.scenarios) {
    if (!scenario.new_baseline) continue;
    overwrites.check(baseline_path(folder, scenario.file->id), output::kBaseline);
    outputs.add(baseline_path(folder, scenario.file->id), *scenario.new_baseline);
    ++written;
  }
  const std::vector<std::string> dropped =
      prune ? std::exchange(report.unused_baselines, {}) : std::vector<std::string>();
  for (const std::string& id : dropped) {
    overwrites.check(baseline_path(folder, id), output::kBaseline);
    outputs.remove(baseline_path(folder, id));
  }
  remove_old_level_lists(report, folder, add_level_lists(report, folder, outputs), dropped, outputs);
  return fmt::format("Baseline files in {}: {} written, {} removed.\n", printable(folder.generic_string()), written,
                     dropped.size());
}

}  // namespace lastseen
