#include "study/suite/run_plan.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/preset/preset_file.h"
#include "io/scenario/enemy_checks.h"
#include "io/scenario/way_checks.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr double kMostVariants = 1000;

/// The presets that the command line offers for one enemy, or with an empty id for everyone.
struct Axis {
  std::string enemy;
  std::vector<PresetDraft> presets;
};

void check_enemy(const std::string& enemy, std::span<const ScenarioFile> suite, const SourceLocation& place,
                 Diagnostics& diagnostics) {
  const std::vector<std::string_view> ids = enemy_ids_in(suite);
  if (ids.empty() || std::ranges::binary_search(ids, enemy)) return;
  diagnostics.error(place, fmt::format("no scenario has the enemy {}{}", in_quotes(enemy), suggest(enemy, ids)));
}

/// Of the first scenario in which one preset for everyone would make different kinds of enemy alike.
void warn_of_levelling(std::span<const PresetChoice> choices, std::span<const ScenarioFile> suite,
                       Diagnostics& diagnostics) {
  const auto for_all = std::ranges::find(choices, "", &PresetChoice::enemy);
  if (for_all == choices.end()) return;
  for (const ScenarioFile& file : suite) {
    std::optional<size_t> first;
    const auto preset_of = [&](size_t enemy) -> const Preset& { return file.presets[enemy].base.values; };
    const auto named = [&](size_t enemy) {
      return fmt::format("{} ({})", in_quotes(file.scenario.enemies[enemy].id), printable(preset_of(enemy).name));
    };
    for (size_t enemy = 0; enemy < file.presets.size(); ++enemy) {
      if (std::ranges::find(choices, file.scenario.enemies[enemy].id, &PresetChoice::enemy) != choices.end()) continue;
      if (!first) first = enemy;
      if (enemy == *first || fingerprint_of(preset_of(enemy)) == fingerprint_of(preset_of(*first))) continue;
      return diagnostics.warn(
          for_all->place, fmt::format("this replaces different presets, as those of {} and {} in {}; name the enemies "
                                      "that it is for with --enemies, or all of them with --enemies '*'",
                                      named(*first), named(enemy), in_quotes(file.id)));
    }
  }
}

/// Results are grouped by name, so two presets of one axis must not share one.
void add_with_distinct_name(Axis& axis, PresetDraft preset) {
  const std::string name = preset.values.name;
  const auto taken = [&](const PresetDraft& other) { return other.values.name == preset.values.name; };
  for (int copy = 2; std::ranges::any_of(axis.presets, taken); ++copy)
    preset.values.name = fmt::format("{} ({})", name, copy);
  axis.presets.push_back(std::move(preset));
}

std::vector<Variant> combine(const std::vector<Axis>& axes) {
  std::vector<Variant> variants(1);
  for (const Axis& axis : axes) {
    std::vector<Variant> more;
    for (const Variant& variant : variants) {
      for (const PresetDraft& preset : axis.presets) {
        Variant& added = more.emplace_back(variant);
        (axis.enemy.empty() ? added.everyone.emplace() : added.by_enemy[axis.enemy]) = preset;
      }
    }
    variants = std::move(more);
  }
  return variants;
}

const PresetDraft& base_of(const ScenarioFile& file, size_t enemy, const Variant& variant, bool chosen) {
  const auto own = variant.by_enemy.find(file.scenario.enemies[enemy].id);
  if (own != variant.by_enemy.end()) return own->second;
  return variant.everyone && chosen ? *variant.everyone : file.presets[enemy].base;
}

std::string join_names(const std::vector<Preset>& presets, bool repeats) {
  std::vector<std::string_view> names;
  for (const Preset& preset : presets) {
    if (repeats || std::ranges::find(names, preset.name) == names.end()) names.push_back(preset.name);
  }
  return fmt::format("{}", fmt::join(names, "+"));
}

}  // namespace

std::pair<std::string, std::string> split_preset_option(const std::string& text, const std::filesystem::path& folder) {
  std::error_code error;
  const size_t equals = std::filesystem::exists(folder / text, error) ? std::string::npos : text.find('=');
  if (equals == std::string::npos || equals == 0) return {"", text};
  return {text.substr(0, equals), text.substr(equals + 1)};
}

std::vector<Variant> load_variants(std::span<const PresetChoice> choices, const EnemyChoice& enemies,
                                   std::span<const ScenarioFile> suite, Loader& loader, Diagnostics& diagnostics) {
  enemies.check(suite, diagnostics);
  if (enemies.patterns.empty()) warn_of_levelling(choices, suite, diagnostics);
  std::vector<Axis> axes;
  for (const auto& [enemy, reference, place] : choices) {
    if (!enemy.empty()) check_enemy(enemy, suite, place, diagnostics);
    const PresetDraft* preset = loader.preset(reference, {}, place, diagnostics);
    if (preset == nullptr) continue;
    const auto axis = std::ranges::find(axes, enemy, &Axis::enemy);
    add_with_distinct_name(axis != axes.end() ? *axis : axes.emplace_back(Axis{enemy}), *preset);
  }
  double variants = 1;
  for (const Axis& axis : axes) variants *= static_cast<double>(axis.presets.size());
  if (variants > kMostVariants) {
    diagnostics.error(SourceLocation("--preset"),
                      fmt::format("the presets make {} combinations, and the limit is {}", variants, kMostVariants));
    axes.clear();
  }
  return combine(axes);
}

Overrides read_overrides(std::span<const std::string> presets, std::span<const std::string> settings,
                         std::span<const ScenarioFile> suite, Loader& loader, Diagnostics& diagnostics,
                         EnemyChoice enemies) {
  std::vector<PresetChoice> choices;
  for (const std::string& text : presets) {
    auto [enemy, reference] = split_preset_option(text);
    choices.push_back({std::move(enemy), std::move(reference), SourceLocation("--preset " + text)});
  }
  Overrides overrides{load_variants(choices, enemies, suite, loader, diagnostics)};
  overrides.enemies = std::move(enemies);
  for (const std::string& text : settings) {
    if (auto setting = parse_setting(text, SourceLocation("--set " + text), diagnostics))
      overrides.settings.push_back(std::move(*setting));
  }
  return overrides;
}

std::vector<RunSpec> plan_runs(const ScenarioFile& file, const Overrides& overrides, Diagnostics& diagnostics) {
  std::vector<RunSpec> runs;
  for (const Variant& variant : overrides.variants) {
    RunSpec run{.file = &file, .chosen_by = overrides.enemies.texts()};
    for (size_t enemy = 0; enemy < file.presets.size(); ++enemy) {
      const EnemyPreset& own = file.presets[enemy];
      const EnemySetup& setup = file.scenario.enemies[enemy];
      const bool chosen = overrides.enemies.includes(setup.id);
      const PresetDraft& base = base_of(file, enemy, variant, chosen);
      PresetDraft draft = base;
      // A camera's look_at counts as one of its own settings.
      if (setup.post.pitch_deg) draft.values.perception.pitch_deg.reset();
      draft.apply(own.set);
      if (chosen) {
        draft.apply(overrides.settings);
        run.chosen.push_back(enemy);
      }
      draft.check(diagnostics);
      warn_of(find_switch_offs(draft.values, file.scenario, enemy), draft, diagnostics);
      // The scenario's settings were written for its own preset.
      warn_of_masked_keys(draft, diagnostics, &base == &own.base ? std::span<const Setting>() : own.set);
      run.presets.push_back(std::move(draft.values));
    }
    warn_of_short_run(file, run.presets, diagnostics);
    if (variant.everyone && !overrides.enemies.patterns.empty()) {
      // The other enemies differ from scenario to scenario, and would split one preset's runs over several names.
      run.label = variant.everyone->values.name;
      for (const auto& [enemy, preset] : variant.by_enemy) run.label += '+' + preset.values.name;
      runs.push_back(std::move(run));
      continue;
    }
    const std::string lineup = join_names(run.presets, true);
    if (std::ranges::any_of(runs, [&](const RunSpec& other) { return join_names(other.presets, true) == lineup; }))
      continue;
    run.label = join_names(run.presets, false);
    if (std::ranges::find(runs, run.label, &RunSpec::label) != runs.end()) run.label = lineup;
    runs.push_back(std::move(run));
  }
  return runs;
}

std::vector<RunSpec> plan_runs(std::span<const ScenarioFile> suite, const Overrides& overrides,
                               Diagnostics& diagnostics) {
  std::vector<RunSpec> runs;
  for (const ScenarioFile& file : suite)
    std::ranges::move(plan_runs(file, overrides, diagnostics), std::back_inserter(runs));
  return runs;
}

}  // namespace lastseen
