#include "study/suite/run_plan.h"

#include <fmt/format.h>
#include "perception/hearing.h"

#include "io/preset/preset_file.h"
#include "io/scenario/enemy_checks.h"
#include "io/scenario/way_checks.h"
#include "io/text/text.h"
#include "run/duration.h"

namespace lastseen {
namespace {

constexpr double kMostVariants = 1000;

/// The presets that the command line offers for one enemy, or with an empty id for everyone.
struct PresetAxis {
  std::string enemy;
  std::vector<PresetDraft> presets;
};

/// Of the first scenario in which one preset for everyone would make different kinds of enemy alike.
void warn_of_replaced_presets(std::span<const PresetChoice> choices, std::span<const ScenarioFile> suite,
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
      if (contains(choices, file.scenario.enemies[enemy].id, &PresetChoice::enemy)) continue;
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
void add_with_distinct_name(PresetAxis& axis, PresetDraft preset) {
  const std::string name = preset.values.name;
  const auto taken = [&](const PresetDraft& other) { return other.values.name == preset.values.name; };
  for (int copy = 2; std::ranges::any_of(axis.presets, taken); ++copy)
    preset.values.name = fmt::format("{} ({})", name, copy);
  axis.presets.push_back(std::move(preset));
}

std::vector<Variant> combine(const std::vector<PresetAxis>& axes) {
  std::vector<Variant> variants(1);
  for (const PresetAxis& axis : axes) {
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

void warn_of_hearing_cells(const Preset& preset, const Scenario& scenario, size_t enemy, Diagnostics& diagnostics) {
  const PerceptionSettings& senses = preset.perception;
  const auto throws = [](const PlayerSetup& player) { return player.throws.count > 0 && player.style != Style::Rush; };
  if (senses.hearing_cell_m > kExactHearingM && preset.behaviour.on_sound != Response::Ignore &&
      !scenario.enemies[enemy].post.only_senses() && std::ranges::any_of(scenario.players, throws)) {
    diagnostics.warn({},
                     "{} places a throw only to a cell {} m wide that is fixed to the world, so these rates change if "
                     "the level is moved. Unless your game hears like that, set perception.hearing_cell_m: 1",
                     printable(scenario.enemies[enemy].id), senses.hearing_cell_m);
  }
  if (senses.footstep_loudness == 0 || senses.hearing_from != HearingFrom::Cell) return;
  diagnostics.warn({},
                   "{} hears footsteps from the centres of cells that are fixed to the world, so these rates change "
                   "if the level is moved. Unless your game hears like that, set perception.hearing_from: source",
                   printable(preset.name));
}

const PresetDraft& base_of(const ScenarioFile& file, size_t enemy, const Variant& variant, bool chosen) {
  const auto own = variant.by_enemy.find(file.scenario.enemies[enemy].id);
  if (own != variant.by_enemy.end()) return own->second;
  return variant.everyone && chosen ? *variant.everyone : file.presets[enemy].base;
}

}  // namespace

PresetChoice parse_preset_choice(const std::string& text, const std::filesystem::path& folder) {
  std::error_code error;
  const size_t equals = std::filesystem::exists(folder / text, error) ? std::string::npos : text.find('=');
  const SourceLocation place("--preset " + text);
  if (equals == std::string::npos || equals == 0) return {"", text, place};
  return {text.substr(0, equals), text.substr(equals + 1), place};
}

std::string distinct_names(std::span<const Preset> presets) {
  std::vector<std::string_view> names;
  for (const Preset& preset : presets) add_once(names, preset.name);
  return join(names, "+");
}

std::vector<Variant> load_variants(std::span<const PresetChoice> choices, const EnemyChoice& enemies,
                                   std::span<const ScenarioFile> suite, Loader& loader, Diagnostics& diagnostics) {
  enemies.check(suite, diagnostics);
  if (enemies.patterns.empty()) warn_of_replaced_presets(choices, suite, diagnostics);
  const std::vector<std::string_view> ids = enemy_ids_in(suite);
  std::vector<PresetAxis> axes;
  for (const auto& [enemy, reference, place] : choices) {
    if (!enemy.empty() && !ids.empty() && !contains(ids, enemy))
      diagnostics.error(place, "no scenario has the enemy {}{}", in_quotes(enemy), suggest(enemy, ids));
    const PresetDraft* preset = loader.preset(reference, {}, place, diagnostics);
    if (preset == nullptr) continue;
    const auto axis = std::ranges::find(axes, enemy, &PresetAxis::enemy);
    add_with_distinct_name(axis != axes.end() ? *axis : axes.emplace_back(PresetAxis{enemy}), *preset);
  }
  double variants = 1;
  for (const PresetAxis& axis : axes) variants *= static_cast<double>(axis.presets.size());
  if (variants > kMostVariants) {
    diagnostics.error(SourceLocation("--preset"), "the presets make {} combinations, and the limit is {}", variants,
                      kMostVariants);
    axes.clear();
  }
  return combine(axes);
}

Overrides read_overrides(std::span<const std::string> presets, std::span<const std::string> settings,
                         std::span<const ScenarioFile> suite, Loader& loader, Diagnostics& diagnostics,
                         EnemyChoice enemies) {
  const auto choices = mapped(presets, [](const std::string& text) { return parse_preset_choice(text); });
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
      PresetDraft draft = with_own_settings(file, enemy, base);
      if (chosen) {
        draft.apply(overrides.settings);
        run.chosen.push_back(enemy);
      }
      draft.check(diagnostics);
      warn_of(find_switch_offs(draft.values, file.scenario, enemy), draft, diagnostics);
      // The scenario's settings were written for its own preset.
      warn_of_masked_keys(draft, diagnostics, &base == &own.base ? std::span<const Setting>() : own.set);
      if (file.heist) warn_of_hearing_cells(draft.values, file.scenario, enemy, diagnostics);
      run.presets.push_back(std::move(draft.values));
    }
    warn_of_short_run(file, run.presets, diagnostics);
    if (const std::optional<LogEnd> end = file.heist ? first_log_end(file.scenario) : std::nullopt;
        end && end->t < duration_of(file.scenario, run.presets)) {
      diagnostics.warn(SourceLocation::of_file(file.path),
                       "the log of {} ends at {} s, and it stands still in any heist that goes on longer",
                       in_quotes(file.scenario.enemies[end->enemy].id), format_number(end->t));
    }
    if (variant.everyone && !overrides.enemies.patterns.empty()) {
      // The other enemies differ from scenario to scenario, and would split one preset's runs over several names.
      run.label = variant.everyone->values.name;
      for (const auto& [enemy, preset] : variant.by_enemy) run.label += '+' + preset.values.name;
      runs.push_back(std::move(run));
      continue;
    }
    const auto lineup = [](const RunSpec& each) { return join(mapped(each.presets, &Preset::name), "+"); };
    if (contains(runs, lineup(run), lineup)) continue;
    run.label = distinct_names(run.presets);
    if (contains(runs, run.label, &RunSpec::label)) run.label = lineup(run);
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
