#include "study/tune/tuning_output.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/files/folder_lock.h"
#include "io/files/output_batch.h"
#include "io/text/table.h"
#include "io/text/text.h"
#include "study/points/point_writer.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

std::string preset_text(const Tier& tier, const std::string& extends) {
  std::string text;
  for (size_t index = 0; index < tier.targets.size(); ++index) {
    const Target& target = tier.targets[index];
    text += fmt::format(
        "{}{} {}{}. Training: {}.{}\n", output::kTunedPreset.start, target.measure.name, target.band_text(),
        target.contains(tier.training.measured[index].value) ? "" : ", which it MISSES",
        format_estimate(tier.training.measured[index]),
        tier.held_out ? fmt::format(" Held out: {}.", format_estimate(tier.held_out->measured[index])) : "");
  }
  text +=
      fmt::format("format: {}\nname: {}\nextends: {}\n", kFormatVersion, yaml_string(tier.name), yaml_string(extends));
  std::string_view group;
  for (const PresetChange& change : tier.named) {
    if (std::exchange(group, change.parameter->group()) != change.parameter->group())
      text += fmt::format("{}:\n", group);
    text += fmt::format("  {}: {}  # {}\n", change.parameter->name(), format_value(change.to),
                        change.from == change.to ? "as before" : "was " + format_value(change.from));
  }
  return with_checksum(text);
}

std::string tier_table(const Tuning& tuning, const Tier& tier, const fs::path& folder) {
  std::string text = fmt::format("{} {}.\n", printable(tier.name), verdict_words(verdict_of(tier.results)));
  // Two decimals would hide the ends of a band such as 0.495 to 0.505.
  const auto figure = [](double value) { return format_number(round_to_parts(value, 1000)); };
  for (const TargetResult& result : tier.results) text += result.grounds(figure) + '\n';
  text += fmt::format("It took {}{}\n\n", counted(tier.optimum.evaluations, "evaluation"),
                      folder.empty() ? "." : ", and is in " + printable((folder / tier.file).generic_string()));
  TextTable changes({"key", "before", "tuned"});
  bool changed = false;
  for (const Setting& setting : tier.optimum.trial.settings) {
    const ParameterValue before = setting.parameter->get(tuning.preset_before);
    if (before == setting.value) continue;
    changes.add({std::string(setting.parameter->key), format_value(before), format_value(setting.value)});
    changed = true;
  }
  text += changed ? changes.text() : "No key changes.\n";

  TextTable scores({"", "target", "before", counted(tuning.training.size(), "training scenario") + " (95%)",
                    fmt::format("{} held out (95%)", tuning.held_out.size())});
  const auto add = [&](const std::string& name, const std::string& band, const auto& estimate_of) {
    scores.add({name, band, format_figure(estimate_of(tuning.before).value),
                format_estimate(estimate_of(tier.training)),
                tier.held_out ? format_estimate(estimate_of(*tier.held_out)) : "-"});
  };
  for (size_t index = 0; index < tier.targets.size(); ++index) {
    add(tier.targets[index].measure.name, tier.targets[index].band_text(),
        [&](const PointResult& point) { return point.measured[index]; });
  }
  for (size_t rate = 0; rate < rates().size(); ++rate) {
    const std::string name(rates()[rate].name);
    if (rates()[rate].role != Rate::Role::Detail && rates()[rate].worth_showing(tier.training.rates[rate]) &&
        !contains(tuning.measures, name, &Measure::name))
      add(name, "", [&](const PointResult& point) { return point.rates[rate]; });
  }
  text += '\n' + scores.text();
  if (!tier.binds.empty()) text += fmt::format("\nWhat holds it back:\n- {}\n", fmt::join(tier.binds, "\n- "));
  return text;
}

/// Has `files` remove what the folder holds of another study.
void check_tuning_folder(const Manifest& manifest, const StudyRequest& request, const OverwriteRule& overwrites,
                         OutputBatch& files) {
  const StudyFolderState held = check_study_folder(manifest, overwrites);
  for (const fs::path& path : held.to_remove) files.remove(path);
  for (const std::string& name : preset_file_names(request))
    overwrites.check(manifest.folder / name, output::kTunedPreset);
}

}  // namespace

TuningAnswer tune_into_folder(const StudyPlan& plan, const TuningStart& start, const OverwriteRule& overwrites,
                              Workers& workers, const StudyProgress& on_progress) {
  const fs::path folder = plan.request.out;
  const Manifest manifest = make_manifest(plan, folder.empty() ? "." : folder, std::nullopt);
  const std::vector<Measure> measures = measures_of(plan.request);
  std::optional<FolderLock> lock;
  // In the order in which they are put in place.
  OutputBatch files;
  TuningHooks hooks;
  if (!folder.empty()) {
    lock.emplace(folder);
    check_tuning_folder(manifest, plan.request, overwrites, files);
    files.add(folder / kManifestName, manifest.text());
    if (plan.request.keep_runs) {
      OutputFile& rows = files.open(folder / kRunsName);
      rows.write(runs_csv_header(manifest.keys));
      hooks.on_rows = [&rows](std::string_view text) { rows.write(text); };
    }
  }
  std::string table = summary_csv_header(manifest.keys, measures);
  std::vector<WrittenJson> points;
  DifferenceFromFirst differences;
  hooks.on_progress = on_progress;
  hooks.on_evaluation = [&](PointResult point) {
    differences.set(point);
    table += summary_csv_row(point, manifest.keys, measures);
    points.push_back(written_point(point, measures));
  };
  const Tuning tuning = tune(plan, start, workers, hooks);

  TuningAnswer answer{{},
                      tuning_summary_text(manifest, tuning, points),
                      tuning.warnings,
                      std::ranges::all_of(tuning.tiers, &Tier::reached)};
  if (!tuning.directions.empty()) answer.table = "Which way is harder, on the training scenarios:\n";
  for (const Direction& direction : tuning.directions) answer.table += fmt::format("- {}.\n", direction.text);
  for (const Tier& tier : tuning.tiers)
    answer.table += (answer.table.empty() ? "" : "\n") + tier_table(tuning, tier, folder);
  if (folder.empty()) return answer;
  for (const Tier& tier : tuning.tiers)
    files.add(folder / tier.file, preset_text(tier, preset_reference_from(folder, start.reference)));
  files.add(folder / kSummaryTableName, table);
  files.add(folder / kSummaryName, answer.json);
  files.commit();
  return answer;
}

}  // namespace lastseen
