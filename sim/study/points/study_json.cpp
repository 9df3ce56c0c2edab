#include "study/points/study_json.h"

#include "io/text/hash.h"

namespace lastseen {

void for_each_path(Json& study, const std::function<void(Json&)>& change) {
  for (Json& preset : study.at("preset")) {
    if (preset.contains("path")) change(preset["path"]);
  }
  for (Json& scenario : study.at("scenarios")) change(scenario.at("path"));
}

Json without_paths(Json study) {
  study.erase("shard");
  for_each_path(study, [](Json& path) { path = nullptr; });
  return study;
}

void set_document(Manifest& manifest, Json study) {
  manifest.fingerprint = hash_bytes(dump(without_paths(study)));
  manifest.document = std::make_shared<const Json>(std::move(study));
}

JsonMembers study_members(const Json& object) {
  JsonMembers members;
  for (const auto& [key, value] : object.items()) {
    const bool of_objects = value.is_array() && !value.empty() && value.front().is_object();
    members.emplace_back(key, of_objects ? by_line(value) : written(value));
  }
  return members;
}

std::string study_file_text(const JsonMembers& members) { return joined_object(members, ",\n").text + '\n'; }

Json target_json(const Target& target) {
  return {{"measure", target.measure.name},
          {"min", target.min ? exact_json(*target.min) : Json()},
          {"max", target.max ? exact_json(*target.max) : Json()}};
}

Json summary_head_json(const Manifest& manifest) {
  Json axes = Json::array();
  for (const VariedAxis& axis : manifest.request.axes) {
    Json keys = Json::array();
    for (const VariedKey& key : axis.keys) {
      Json& entry = keys.emplace_back(Json{{"key", key.parameter->key}});
      if (key.is_range()) entry.update({{"from", exact_json(key.range.min)}, {"to", exact_json(key.range.max)}});
      for (const ParameterValue& value : key.values) entry["values"].push_back(value_json(value));
    }
    axes.push_back({{"name", axis.name()}, {"keys", std::move(keys)}});
  }
  return {{"format", kFormatVersion},
          {"kind", kStudyKindNames[static_cast<size_t>(manifest.request.kind)]},
          {"behaviour_version", manifest.document->at("behaviour_version")},
          {"scenario_count", manifest.scenarios.size()},
          {"seed", manifest.request.seed},
          {"seeds", manifest.request.seeds},
          {"presets", manifest.preset_labels},
          {"keys", manifest.keys},
          {"axes", std::move(axes)}};
}

}  // namespace lastseen
