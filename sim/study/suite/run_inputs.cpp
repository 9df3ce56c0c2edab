#include "study/suite/run_inputs.h"

#include "core/random.h"
#include "io/files/input_file.h"
#include "io/preset/preset_file.h"
#include "io/text/hash.h"
#include "study/suite/suite_loader.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

/// A result that was printed and then redirected has its paths from the working folder.
fs::path find_input(const fs::path& result_folder, const std::string& path) {
  const fs::path beside = resolve_path(result_folder, path);
  std::error_code error;
  return !fs::exists(beside, error) && fs::exists(path, error) ? fs::path(path) : beside;
}

}  // namespace

RunInputs::PresetEntry preset_entry(const PresetChoice& choice, const fs::path& folder) {
  const bool shipped = is_shipped_preset(choice.reference);
  return {choice.enemy, shipped ? choice.reference : path_from(folder, choice.reference), shipped};
}

std::array<std::string, 3> fingerprints_of(const ScenarioFile& file, std::span<const RunSpec> runs) {
  std::uint64_t presets = 0;
  for (const RunSpec& run : runs) {
    for (const Preset& preset : run.presets) presets = mix(presets, hash_bytes(preset.name, fingerprint_of(preset)));
  }
  return {digest_text(file.fingerprint), digest_text(file.scenario.level->fingerprint()), digest_text(presets)};
}

RunInputs inputs_of(std::span<const ScenarioFile> suite, const Overrides& overrides,
                    std::span<const std::string> presets, std::span<const std::string> settings,
                    const std::optional<fs::path>& result) {
  const fs::path folder = result && result->has_parent_path() ? result->parent_path() : ".";
  RunInputs inputs{.settings = {settings.begin(), settings.end()}, .enemies = overrides.enemies.texts()};
  for (const std::string& text : presets) inputs.presets.push_back(preset_entry(parse_preset_choice(text), folder));
  // Most scenarios share a folder, and finding the way to one takes many system calls.
  std::map<fs::path, fs::path> ways;
  for (const ScenarioFile& file : suite) {
    if (!file.valid) continue;
    const auto [way, is_new] = ways.try_emplace(file.path.parent_path());
    if (is_new) way->second = fs::path(path_from(folder, file.path)).parent_path();
    Diagnostics told_already;
    inputs.scenarios.push_back({file.id, (way->second / file.path.filename()).generic_string(),
                                fingerprints_of(file, plan_runs(file, overrides, told_already)), file.heist});
  }
  return inputs;
}

std::optional<ReopenedScenario> reopen_scenario(const RunInputs& inputs, const RunInputs::ScenarioEntry& entry,
                                                const fs::path& result_folder, Loader& loader,
                                                Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  const auto failed = [&] { return diagnostics.error_count() > errors_before; };
  const fs::path path = find_input(result_folder, entry.path);
  loader.note_read(path);
  const std::optional<Node> root = read_yaml(path, SourceLocation::of_file(path), diagnostics);
  if (!root) return std::nullopt;
  ReopenedScenario reopened{
      std::make_unique<ScenarioFile>(ScenarioLoader(loader).load(*root, path, entry.id, entry.heist, diagnostics))};
  std::vector<PresetChoice> choices;
  for (const RunInputs::PresetEntry& preset : inputs.presets) {
    const std::string reference =
        preset.shipped ? preset.reference : find_input(result_folder, preset.reference).generic_string();
    choices.push_back({preset.enemy, reference, SourceLocation(reference)});
  }
  Overrides overrides =
      read_overrides({}, inputs.settings, {}, loader, diagnostics, EnemyChoice::of_options(inputs.enemies));
  overrides.variants = load_variants(choices, overrides.enemies, {}, loader, diagnostics);
  if (!failed()) reopened.runs = plan_runs(*reopened.file, overrides, diagnostics);
  if (failed()) return std::nullopt;

  constexpr std::array<std::string_view, 3> kParts{"the scenario", "its level", "a preset"};
  const std::array<std::string, 3> now = fingerprints_of(*reopened.file, reopened.runs);
  for (size_t part = 0; part < now.size(); ++part) {
    if (now[part] != entry.fingerprints[part])
      diagnostics.error(SourceLocation::of_file(path), "{} has changed since the run", kParts[part]);
  }
  return failed() ? std::nullopt : std::optional(std::move(reopened));
}

}  // namespace lastseen
