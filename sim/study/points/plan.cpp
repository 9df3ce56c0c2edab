#include "study/points/plan.h"

#include "core/preset_limits.h"
#include "io/files/input_file.h"
#include "io/scenario/enemy_checks.h"
#include "io/scenario/way_checks.h"
#include "io/text/hash.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

constexpr double kMostRuns = 1e10;

std::string label_of(const Variant& variant, std::span<const Preset> distinct) {
  std::vector<std::string> names;
  if (variant.everyone) names.push_back(variant.everyone->values.name);
  for (const auto& [enemy, draft] : variant.by_enemy) names.push_back(enemy + '=' + draft.values.name);
  return names.empty() ? distinct_names(distinct) : join(names, "+");
}

bool is_varied(std::string_view key, const Design& design) { return contains(design.keys(), key, &Parameter::key); }

/// Of those that hold at every point.
void warn_of_lasting_switch_offs(const RunSpec& run, size_t enemy, const Design& design, Diagnostics& diagnostics) {
  const bool varies = std::ranges::binary_search(run.chosen, enemy);
  for (const SwitchOff& each : find_switch_offs(run.presets[enemy], run.file->scenario, enemy)) {
    if (!varies || std::ranges::none_of(each.keys, [&](std::string_view key) { return is_varied(key, design); }))
      diagnostics.warn({}, each.text);
  }
}

bool no_point_can_mend(const Preset& preset, const Design& design) {
  return std::ranges::any_of(find_conflicts(preset), [&](const Conflict& conflict) {
    return !is_varied(conflict.key, design) && !is_varied(conflict.other_key, design);
  });
}

PlannedPreset plan_preset(const StudyPlan& plan, const Variant& variant, Diagnostics& diagnostics) {
  Diagnostics conflicts;
  PlannedPreset planned{{}, plan_runs(plan.suite, {{variant}, plan.request.settings, plan.request.enemies}, conflicts)};
  std::set<std::uint64_t> seen;
  for (const RunSpec& run : planned.runs) {
    warn_of_short_run(*run.file, run.presets, diagnostics);
    for (size_t enemy = 0; enemy < run.presets.size(); ++enemy) {
      const Preset& preset = run.presets[enemy];
      if (!seen.insert(hash_bytes(preset.name, fingerprint_of(preset))).second) continue;
      planned.distinct.push_back(preset);
      if (plan.request.points != "-") warn_of_lasting_switch_offs(run, enemy, plan.design, diagnostics);
    }
  }
  planned.label = label_of(variant, planned.distinct);
  if (std::ranges::any_of(planned.distinct, [&](const Preset& each) { return no_point_can_mend(each, plan.design); }))
    diagnostics.merge(conflicts);
  return planned;
}

void check_size(const StudyPlan& plan, Diagnostics& diagnostics) {
  if (plan.point_count() > kMostPoints) {
    diagnostics.error({}, "the sweep has more than {} points; use fewer values, or ranges with --samples", kMostPoints);
  } else if (static_cast<double>(plan.point_count()) * static_cast<double>(plan.runs_per_point()) > kMostRuns) {
    diagnostics.error({}, "the sweep has more than {:.0f} runs", kMostRuns);
  }
}

Design design_of(const StudyRequest& request, Loader& loader, Diagnostics& diagnostics) {
  constexpr size_t kMostPointBytes = size_t{256} << 20U;
  if (request.kind == StudyKind::Tune) return {request.axes, 1, false, request.seed};
  if (request.points.empty() || request.points == "-")
    return {request.axes, request.samples, request.importance, request.seed};
  loader.note_read(request.points);
  try {
    const SourceLocation file = SourceLocation::of_file(request.points);
    return Design(parse_point_lines(read_text(request.points, file, kMostPointBytes), file, diagnostics));
  } catch (const InputError& error) {
    error.add_to(diagnostics);
    return {};
  }
}

}  // namespace

std::vector<Preset> StudyPlan::presets_for(size_t preset, size_t scenario, std::span<const Setting> settings) const {
  const RunSpec& run = presets[preset].runs[scenario];
  std::vector<Preset> changed = run.presets;
  for (const size_t enemy : run.chosen) {
    for (const Setting& setting : settings) setting.parameter->set(changed[enemy], setting.value);
  }
  return changed;
}

StudyPlan plan_study(StudyRequest request, std::vector<ScenarioFile> suite, Loader& loader, Diagnostics& diagnostics) {
  StudyPlan plan;
  plan.request = std::move(request);
  plan.suite = std::move(suite);
  plan.design = design_of(plan.request, loader, diagnostics);
  for (const Variant& variant :
       load_variants(plan.request.presets, plan.request.enemies, plan.suite, loader, diagnostics))
    plan.presets.push_back(plan_preset(plan, variant, diagnostics));
  if (plan.request.kind == StudyKind::Sweep) check_size(plan, diagnostics);
  if (const auto text = situation_warning(mapped(plan.suite, &ScenarioFile::situation))) diagnostics.warn({}, *text);
  return plan;
}

void list_points(StudyPlan& plan, std::vector<ParameterSet> sets, Diagnostics& diagnostics) {
  plan.design = Design(std::move(sets));
  check_size(plan, diagnostics);
}

}  // namespace lastseen
