#include "study/points/study_json.h"

#include <fmt/format.h>

namespace lastseen {

std::string open_document_text(const Json& json) {
  std::vector<std::string> lines;
  for (const auto& [key, value] : json.items()) {
    const bool long_list = value.is_array() && !value.empty() && value.front().is_object();
    std::vector<std::string> items;
    if (long_list)
      std::ranges::transform(value, std::back_inserter(items), [](const Json& item) { return dump(item); });
    lines.push_back(dump(key) + ':' + (long_list ? fmt::format("[\n{}\n]", fmt::join(items, ",\n")) : dump(value)));
  }
  return fmt::format("{{{}", fmt::join(lines, ",\n"));
}

std::string document_text(const Json& json) { return open_document_text(json) + "}\n"; }

Json targets_json(std::span<const Target> targets) {
  Json list = Json::array();
  for (const Target& target : targets) {
    list.push_back({{"measure", target.measure.name},
                    {"min", target.min ? exact_json(*target.min) : Json()},
                    {"max", target.max ? exact_json(*target.max) : Json()}});
  }
  return list;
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
          {"behaviour_version", kBehaviourVersion},
          {"scenario_count", manifest.scenarios.size()},
          {"seed", manifest.request.seed},
          {"seeds", manifest.request.seeds},
          {"presets", manifest.preset_labels},
          {"keys", manifest.keys},
          {"axes", std::move(axes)}};
}

}  // namespace lastseen
