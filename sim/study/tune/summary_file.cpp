#include "study/points/point_writer.h"
#include "study/points/study_json.h"
#include "study/suite/summary_json.h"
#include "study/tune/tuning_output.h"

namespace lastseen {
namespace {

WrittenJson written_target(const Tuning& tuning, const Tier& tier, size_t index) {
  const Target& target = tier.targets[index];
  const Estimate* held_out = tier.held_out ? &tier.held_out->measured[index] : nullptr;
  JsonMembers members = study_members(target_json(target));
  members.insert(members.end(),
                 {{"before", written_estimate(tuning.before.measured[index])},
                  {"training", written_estimate(tier.training.measured[index])},
                  {"held_out", held_out != nullptr ? written_estimate(*held_out) : WrittenJson()},
                  {"reached", target.contains(tier.training.measured[index].value)},
                  {"held_out_in_band", held_out != nullptr ? Json(target.contains(held_out->value)) : Json()},
                  {"verdict", name_of(tier.results[index].verdict())},
                  {"scenarios_needed", written_figure(tier.results[index].scenarios_needed())}});
  return joined_object(members);
}

Json preset_change_json(const PresetChange& change) {
  return {{"key", change.parameter->key}, {"from", value_json(change.from)}, {"to", value_json(change.to)}};
}

WrittenJson written_tier(const Tuning& tuning, const Tier& tier) {
  std::vector<WrittenJson> targets;
  while (targets.size() < tier.targets.size()) targets.push_back(written_target(tuning, tier, targets.size()));
  return joined_object({{"name", tier.name},
                        {"file", tier.file},
                        {"reached", tier.reached()},
                        {"verdict", name_of(verdict_of(tier.results))},
                        {"point", tier.training.point},
                        {"evaluations", tier.optimum.evaluations},
                        {"first_in_band", written_figure(tier.optimum.first_in_band)},
                        {"changes", list_of(tier.changes, preset_change_json)},
                        {"targets", joined_list(targets)},
                        {"binds", tier.binds},
                        {"training", written_point(tier.training, tuning.measures)},
                        {"held_out", tier.held_out ? written_point(*tier.held_out, tuning.measures) : WrittenJson()}});
}

Json direction_json(const Direction& direction) {
  return {{"key", direction.axis},
          {"harder", direction.harder == 0 ? Json() : Json(direction.harder > 0 ? "higher" : "lower")},
          {"measured", direction.measured},
          {"text", direction.text}};
}

}  // namespace

std::string tuning_summary_text(const Manifest& manifest, const Tuning& tuning, std::span<const WrittenJson> points) {
  const auto id_of = [&](size_t scenario) { return manifest.scenarios[scenario].id; };
  const auto write_tier = [&](const Tier& tier) { return written_tier(tuning, tier); };
  JsonMembers members = study_members(summary_head_json(manifest));
  members.insert(members.end(), {{"reached", std::ranges::all_of(tuning.tiers, &Tier::reached)},
                                 {"evaluations", points.size()},
                                 {"training_count", tuning.training.size()},
                                 {"held_out_scenarios", list_of(tuning.held_out, id_of)},
                                 {"start", tuning.start.preset.name},
                                 {"set", manifest.document->at("set")},
                                 {"directions", by_line(list_of(tuning.directions, direction_json))},
                                 {"before", written_point(tuning.before, tuning.measures, all_figures(), false)},
                                 {"tiers", by_line(mapped(tuning.tiers, write_tier))},
                                 {"warnings", tuning.warnings},
                                 {"points", by_line(points)}});
  return study_file_text(members);
}

}  // namespace lastseen
