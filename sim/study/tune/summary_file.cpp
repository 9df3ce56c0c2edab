#include "study/tune/summary_file.h"

#include "study/points/point_writer.h"
#include "study/points/study_json.h"
#include "study/suite/result_writer.h"

namespace lastseen {
namespace {

void write_target(JsonWriter& json, const Tuning& tuning, const Tier& tier, size_t index) {
  const Target& target = tier.targets[index];
  json.open_object();
  const Json band = target_json(target);
  for (const auto& [key, value] : band.items()) json.key(key).value(written(value));
  write_measured(json, "before", tuning.before.measured[index]);
  write_measured(json, "training", tier.training.measured[index]);
  if (tier.held_out) {
    write_measured(json, "held_out", tier.held_out->measured[index]);
  } else {
    json.key("held_out").null();
  }
  json.key("reached").flag(target.contains(tier.training.measured[index].value)).key("held_out_in_band");
  tier.held_out ? json.flag(target.contains(tier.held_out->measured[index].value)) : json.null();
  const TargetResult& result = tier.results[index];
  json.key("verdict").text(name_of(result.verdict())).key("scenarios_needed").figure(result.scenarios_needed()).close();
}

void write_tier(JsonWriter& json, const Tuning& tuning, const Tier& tier) {
  json.open_object().key("name").text(tier.name).key("file").text(tier.file).key("reached").flag(tier.reached());
  json.key("verdict").text(name_of(verdict_of(tier.results)));
  json.key("point").count(tier.training.point).key("evaluations").figure(tier.optimum.evaluations);
  json.key("first_in_band").figure(tier.optimum.first_in_band).key("changes").open_list();
  for (const PresetChange& change : tier.changes) {
    json.value(
        written({{"key", change.parameter->key}, {"from", value_json(change.from)}, {"to", value_json(change.to)}}));
  }
  json.close().key("targets").open_list();
  for (size_t index = 0; index < tier.targets.size(); ++index) write_target(json, tuning, tier, index);
  json.close().key("binds").texts(tier.binds);
  json.key("training").value(written_point(tier.training, std::nullopt, tuning.measures));
  json.key("held_out")
      .value(tier.held_out ? written_point(*tier.held_out, std::nullopt, tuning.measures) : WrittenJson());
  json.close();
}

void write_directions(JsonWriter& json, std::span<const Direction> directions) {
  json.key("directions").open_list(JsonWriter::Layout::Lines);
  for (const Direction& direction : directions) {
    json.open_object().key("key").text(direction.axis).key("harder");
    direction.harder == 0 ? json.null() : json.text(direction.harder > 0 ? "higher" : "lower");
    json.key("measured").flag(direction.measured).key("text").text(direction.text).close();
  }
  json.close();
}

}  // namespace

std::string tuning_summary_text(const Manifest& manifest, const Tuning& tuning, std::span<const WrittenJson> points) {
  JsonWriter json = open_study_file(summary_head_json(manifest));
  json.key("reached").flag(std::ranges::all_of(tuning.tiers, &Tier::reached)).key("evaluations").count(points.size());
  json.key("training_count").count(tuning.training.size()).key("held_out_scenarios").open_list();
  for (const size_t scenario : tuning.held_out) json.text(manifest.scenarios[scenario].id);
  json.close().key("start").text(tuning.start.preset.name).key("set").value(written(manifest.document->json.at("set")));
  write_directions(json, tuning.directions);
  write_point_figures(json.key("before").open_object().key("point").null(), tuning.before, std::nullopt,
                      tuning.measures);
  json.close().key("tiers").open_list(JsonWriter::Layout::Lines);
  for (const Tier& tier : tuning.tiers) write_tier(json, tuning, tier);
  json.close().key("warnings").texts(tuning.warnings).key("points").open_list(JsonWriter::Layout::Lines);
  for (const WrittenJson& point : points) json.value(point);
  return json.finish_line();
}

}  // namespace lastseen
