#include "io/files/input_file.h"
#include "io/json/read_json.h"
#include "study/points/study_json.h"

namespace lastseen {
namespace {

/// So that the reader of study files checks a stored request too.
Node node_of(const Json& json, const std::string& key, const SourceLocation& place) {
  Node node{Node::Kind::Null, place, {}, {}, key, place};
  if (json.is_structured()) {
    node.kind = json.is_object() ? Node::Kind::Mapping : Node::Kind::List;
    for (const auto& [name, item] : json.items())
      node.items.push_back(node_of(item, json.is_object() ? name : key, place));
  } else if (!json.is_null()) {
    node.kind = Node::Kind::Scalar;
    node.text = json.is_string() ? json.get<std::string>() : dump(json);
  }
  return node;
}

/// The largest number for anything else, which no study has. Json would cast a fraction, or a number that cannot fit.
size_t stored_count(const Json& json) {
  return json.is_number_unsigned() ? json.get<size_t>() : std::numeric_limits<size_t>::max();
}

void read_request(const Json& json, Manifest& manifest, Diagnostics& diagnostics) {
  StudyRequest& request = manifest.request;
  const SourceLocation place = SourceLocation::of_file(manifest.folder / kManifestName);
  request.kind = json.at("kind") == "tune" ? StudyKind::Tune : StudyKind::Sweep;
  for (const Json& entry : json.at("preset")) {
    request.presets.push_back({entry.at("enemy").is_null() ? "" : entry.at("enemy").get<std::string>(),
                               entry.contains("path") ? resolve_path(manifest.folder, entry.at("path")).generic_string()
                                                      : entry.at("shipped").get<std::string>(),
                               place});
  }
  Json options = Json::object();
  for (const char* key : {"set", "vary", "seed", "seeds", "keep"}) options[key] = json.at(key);
  if (json.contains("own_seeds")) options.erase("seed");
  if (json.contains("enemies")) options["enemies"] = json.at("enemies");
  if (request.kind == StudyKind::Sweep) {
    for (const char* key : {"importance", "measure"}) options[key] = json.at(key);
    if (json.at("samples") != 0) options["samples"] = json.at("samples");
    manifest.points = stored_count(json.at("point_count"));
  }
  read_study(node_of(options, "", place), {}, request, diagnostics);
}

std::optional<Figures> read_figures(const Json& json) {
  Figures figures;
  for (const FigureTable& table : figure_tables()) {
    const Json names = json.value(table.key, Json(table.unlisted));
    if (!names.is_array() || names.empty() || names.size() > table.names.size()) return std::nullopt;
    for (const Json& name : names) {
      const std::optional<size_t> row = index_of(table.names, name.is_string() ? name.get<std::string>() : "");
      if (!row) return std::nullopt;
      (figures.*table.rows).push_back(*row);
    }
  }
  return with_columns(std::move(figures));
}

/// Whether the parts agree as far as merging and reopening rely on it.
bool is_consistent(const Manifest& manifest, bool listed) {
  const StudyRequest& request = manifest.request;
  if (manifest.scenarios.empty() || manifest.preset_labels.empty() || manifest.points > kMostPoints) return false;
  if (manifest.shard && (manifest.shard->index >= manifest.shard->count || manifest.shard->count > kMostShards))
    return false;
  if (request.kind == StudyKind::Tune) return true;
  if (manifest.figures && request.measure.kind == Measure::Kind::Rate &&
      !contains(manifest.figures->rates, request.measure.rate))
    return false;
  if (listed) return request.axes.empty() && !request.importance;
  if (request.samples == 0 && (request.importance || std::ranges::any_of(request.axes, &VariedAxis::is_range)))
    return false;
  return Design(request.axes, request.samples, request.importance, 0).size() * manifest.preset_labels.size() ==
         manifest.points;
}

}  // namespace

Manifest parse_manifest(std::string_view text, const std::filesystem::path& folder) {
  const SourceLocation place = SourceLocation::of_file(folder / kManifestName);
  const auto damaged = [&] {
    return InputError(place, "this is not a study.json that lastseen wrote, or it is damaged");
  };
  Manifest manifest{folder};
  try {
    Json json = read_json(text);
    if (json.at("format") != kFormatVersion) throw InputError(place, "its format needs a newer lastseen");
    Diagnostics diagnostics;
    read_request(json, manifest, diagnostics);
    manifest.keys = json.at("keys").get<std::vector<std::string>>();
    for (const Json& preset : json.at("presets")) manifest.preset_labels.push_back(preset.at("label"));
    for (const Json& entry : json.at("scenarios")) {
      RunInputs::ScenarioEntry scenario{entry.at("id"), resolve_path(folder, entry.at("path")).generic_string()};
      for (size_t part = 0; part < scenario.fingerprints.size(); ++part)
        scenario.fingerprints[part] = entry.at(RunInputs::kFingerprintKeys[part]);
      if (entry.contains("heist")) {
        scenario.heist = {stored_count(entry.at("heist").at("number")), stored_count(entry.at("heist").at("seed"))};
        if (scenario.heist->number == 0) throw damaged();
      }
      manifest.scenarios.push_back(std::move(scenario));
    }
    if (json.contains("shard"))
      manifest.shard = Shard{stored_count(json.at("shard").at("index")), stored_count(json.at("shard").at("count"))};
    manifest.figures = read_figures(json);
    const bool whole = json.at("behaviour_version").is_number_unsigned() &&
                       (!manifest.shard || json.at("shard").at("started_in").is_string());
    if (!whole || diagnostics.failed() || !is_consistent(manifest, !json.value("listed_points", Json()).is_null()))
      throw damaged();
    manifest.behaviour_version =
        static_cast<int>(std::min<size_t>(stored_count(json.at("behaviour_version")), 1U << 30U));
    set_document(manifest, std::move(json));
  } catch (const BrokenJson&) {
    throw damaged();
  } catch (const Json::exception&) {
    throw damaged();
  }
  return manifest;
}

Manifest read_manifest(const std::filesystem::path& folder) {
  constexpr size_t kMostStudyBytes = size_t{1} << 30U;
  return parse_manifest(read_text(folder / kManifestName, SourceLocation::of_file(folder), kMostStudyBytes), folder);
}

}  // namespace lastseen
