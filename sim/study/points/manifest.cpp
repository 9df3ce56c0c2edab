#include "study/points/manifest.h"

#include <fmt/format.h>

#include <charconv>

#include "io/files/input_file.h"
#include "io/json/json.h"
#include "io/text/hash.h"
#include "io/text/text.h"
#include "study/points/study_json.h"
#include "study/suite/run_inputs.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> kFingerprinted{"the scenario", "the level of", "a preset of"};

std::array<std::string, 3> planned_fingerprints(const StudyPlan& plan, size_t scenario) {
  std::vector<RunSpec> runs;
  runs.reserve(plan.presets.size());
  for (const PlannedPreset& planned : plan.presets) runs.push_back(planned.runs[scenario]);
  return fingerprints_of(plan.suite[scenario], runs);
}

std::uint64_t fingerprint_of_sets(const Design& design) {
  std::uint64_t hash = 0;
  for (size_t index = 0; index < design.size(); ++index) {
    const ParameterSet set = design.at(index);
    hash = hash_bytes(set.error, hash);
    for (const Setting& setting : set.settings)
      hash = hash_bytes(format_value(setting.value), hash_bytes(setting.parameter->key, hash));
  }
  return hash;
}

/// Calls `change` on each path that the document holds.
template <typename Change>
void for_each_path(Json& json, const Change& change) {
  for (Json& preset : json.at("preset")) {
    if (preset.contains("path")) change(preset["path"]);
  }
  for (Json& scenario : json.at("scenarios")) change(scenario.at("path"));
}

Json without_places(Json json) {
  json.erase("shard");
  for_each_path(json, [](Json& path) { path = nullptr; });
  return json;
}

void put_request(Json& json, const StudyPlan& plan, const fs::path& folder) {
  const StudyRequest& request = plan.request;
  json["preset"] = Json::array();
  for (const PresetChoice& choice : request.presets) {
    Json& entry = json["preset"].emplace_back(Json{{"enemy", choice.enemy.empty() ? Json() : Json(choice.enemy)}});
    const bool shipped = is_shipped_preset(choice.reference);
    entry[shipped ? "shipped" : "path"] = shipped ? choice.reference : path_from(folder, choice.reference);
  }
  json["set"] = Json::object();
  for (const Setting& setting : request.settings)
    json["set"][std::string(setting.parameter->key)] = value_json(setting.value);
  json["vary"] = Json::array();
  for (const VariedAxis& axis : request.axes) json["vary"].push_back(axis.text());
  json.update({{"keys", key_names(plan.design)},
               {"seed", request.seed},
               {"seeds", request.seeds},
               {"keep", request.keep_runs ? "runs" : "summary"}});
  if (request.kind == StudyKind::Tune) {
    json.update({{"target", targets_json(request.targets)},
                 {"ladder", targets_json(request.ladder)},
                 {"evaluations", request.evaluations},
                 {"holdout", exact_json(request.holdout)}});
    return;
  }
  json.update({{"samples", request.samples},
               {"importance", request.importance},
               {"measure", request.measure.name},
               {"listed_points", request.points.empty() ? Json() : Json(digest_text(fingerprint_of_sets(plan.design)))},
               {"point_count", plan.point_count()},
               {"run_count", plan.point_count() * plan.runs_per_point()}});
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
  if (request.kind == StudyKind::Sweep) {
    for (const char* key : {"importance", "measure"}) options[key] = json.at(key);
    if (json.at("samples") != 0) options["samples"] = json.at("samples");
    manifest.points = stored_count(json.at("point_count"));
  }
  if (const std::optional<Node> root = parse_yaml(dump(options), place, diagnostics))
    read_study(*root, {}, request, diagnostics);
}

/// Whether the parts agree as far as merging and reopening rely on it.
bool is_consistent(const Manifest& manifest, bool listed) {
  const StudyRequest& request = manifest.request;
  if (manifest.scenarios.empty() || manifest.preset_labels.empty() || manifest.points > kMostPoints) return false;
  if (manifest.shard && (manifest.shard->index >= manifest.shard->count || manifest.shard->count > kMostShards))
    return false;
  if (request.kind == StudyKind::Tune) return true;
  if (listed) return request.axes.empty() && !request.importance;
  if (request.samples == 0 && (request.importance || std::ranges::any_of(request.axes, &VariedAxis::is_range)))
    return false;
  return Design(request.axes, request.samples, request.importance, 0).size() * manifest.preset_labels.size() ==
         manifest.points;
}

std::string scenario_difference(const Manifest::ScenarioEntry& stored, const std::array<std::string, 3>& now) {
  for (size_t part = 0; part < now.size(); ++part) {
    if (stored.fingerprints[part] != now[part])
      return fmt::format("{} {} has changed", kFingerprinted[part], in_quotes(stored.id));
  }
  return {};
}

}  // namespace

std::optional<Shard> parse_shard(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics) {
  const std::vector<std::string_view> parts = split(text, '/');
  const auto whole = [](std::string_view digits, size_t& number) {
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return read.ec == std::errc() && read.ptr == digits.data() + digits.size();
  };
  Shard shard;
  if (parts.size() == 2 && whole(parts[0], shard.index) && whole(parts[1], shard.count) && shard.index < shard.count &&
      shard.count <= kMostShards)
    return shard;
  diagnostics.error(
      place,
      fmt::format("expected INDEX/COUNT, such as 3/16; shards count from 0, and there are at most {}", kMostShards));
  return std::nullopt;
}

std::string manifest_text(const StudyPlan& plan, const fs::path& folder, std::optional<Shard> shard) {
  Json json{{"format", kFormatVersion},
            {"kind", kStudyKindNames[static_cast<size_t>(plan.request.kind)]},
            {"behaviour_version", kBehaviourVersion}};
  put_request(json, plan, folder);
  for (const Metric& metric : metrics()) json["metrics"].push_back(metric.name);
  for (const PlannedPreset& planned : plan.presets) {
    Json& entry = json["presets"].emplace_back(Json{{"label", planned.label}, {"resolved", Json::array()}});
    for (const Preset& preset : planned.distinct) entry["resolved"].push_back(preset_json(preset));
  }
  for (size_t scenario = 0; scenario < plan.suite.size(); ++scenario) {
    Json entry{{"id", plan.suite[scenario].id}, {"path", path_from(folder, plan.suite[scenario].path)}};
    const std::array<std::string, 3> fingerprints = planned_fingerprints(plan, scenario);
    for (size_t part = 0; part < fingerprints.size(); ++part)
      entry[RunInputs::kFingerprintKeys[part]] = fingerprints[part];
    json["scenarios"].push_back(std::move(entry));
  }
  if (shard) json["shard"] = {{"index", shard->index}, {"count", shard->count}, {"started_in", path_from(folder, ".")}};
  return document_text(json);
}

Manifest parse_manifest(std::string text, const fs::path& folder) {
  constexpr int kMostDepth = 16;
  const SourceLocation place = SourceLocation::of_file(folder / kManifestName);
  const auto damaged = [&] {
    return InputError(place, "this is not a study.json that lastseen wrote, or it is damaged");
  };
  Manifest manifest{folder, std::move(text)};
  try {
    const Json json = Json::parse(manifest.text, [&](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
      if (depth > kMostDepth) throw damaged();
      return true;
    });
    if (json.at("format") != kFormatVersion) throw InputError(place, "its format needs a newer lastseen");
    Diagnostics diagnostics;
    read_request(json, manifest, diagnostics);
    manifest.keys = json.at("keys").get<std::vector<std::string>>();
    for (const Json& preset : json.at("presets")) manifest.preset_labels.push_back(preset.at("label"));
    for (const Json& entry : json.at("scenarios")) {
      Manifest::ScenarioEntry scenario{entry.at("id"), resolve_path(folder, entry.at("path"))};
      for (size_t part = 0; part < scenario.fingerprints.size(); ++part)
        scenario.fingerprints[part] = entry.at(RunInputs::kFingerprintKeys[part]);
      manifest.scenarios.push_back(std::move(scenario));
    }
    if (json.contains("shard"))
      manifest.shard = Shard{stored_count(json.at("shard").at("index")), stored_count(json.at("shard").at("count"))};
    const bool whole =
        json.at("behaviour_version").is_number() && (!manifest.shard || json.at("shard").at("started_in").is_string());
    if (!whole || diagnostics.failed() || !is_consistent(manifest, !json.value("listed_points", Json()).is_null()))
      throw damaged();
    manifest.fingerprint = hash_bytes(dump(without_places(json)));
  } catch (const Json::exception&) {
    throw damaged();
  }
  return manifest;
}

Manifest read_manifest(const fs::path& folder) {
  constexpr size_t kMostBytes = size_t{1} << 30U;
  return parse_manifest(read_text(folder / kManifestName, SourceLocation::of_file(folder), kMostBytes), folder);
}

std::string manifest_difference(const Manifest& stored, const Manifest& other) {
  if (stored.fingerprint == other.fingerprint) return {};
  const Json first = without_places(Json::parse(stored.text));
  const Json second = without_places(Json::parse(other.text));
  if (first.at("kind") != second.at("kind")) return "one is a sweep and the other a tuning";
  if (stored.scenarios.size() != other.scenarios.size())
    return fmt::format("it has {}, not {}", counted(stored.scenarios.size(), "scenario"), other.scenarios.size());
  for (const auto& [key, value] : first.items()) {
    if (key != "scenarios" && key != "presets" && value != second.value(key, Json()))
      return fmt::format("its {} is {}, not {}", in_quotes(key), in_quotes(dump(value)),
                         in_quotes(dump(second.value(key, Json()))));
  }
  for (size_t index = 0; index < stored.scenarios.size(); ++index) {
    const Manifest::ScenarioEntry& now = other.scenarios[index];
    if (stored.scenarios[index].id != now.id)
      return fmt::format("it has the scenario {}, not {}", in_quotes(stored.scenarios[index].id), in_quotes(now.id));
    if (std::string change = scenario_difference(stored.scenarios[index], now.fingerprints); !change.empty())
      return change;
  }
  return "its presets differ";
}

std::string merged_manifest_text(const Manifest& shard, const fs::path& folder) {
  Json json = Json::parse(shard.text);
  const fs::path started_in = json.at("shard").at("started_in").get<std::string>();
  json.erase("shard");
  for_each_path(json, [&](Json& path) {
    fs::path input = resolve_path(shard.folder, path);
    // A shard that was copied here from elsewhere: take its inputs to lie about this working folder as about its own.
    if (std::error_code error; !fs::exists(input, error))
      input = fs::path(path.get<std::string>()).lexically_relative(started_in);
    if (!input.empty()) path = path_from(folder, input);
  });
  return document_text(json);
}

std::optional<StudyPlan> reopen_study(const Manifest& manifest, Loader& loader, Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  const SourceLocation place = SourceLocation::of_file(manifest.folder / kManifestName);
  if (Json::parse(manifest.text).at("behaviour_version") != kBehaviourVersion)
    diagnostics.error(place, "the study was run by a release whose enemies decide differently");
  std::vector<ScenarioFile> suite;
  for (const Manifest::ScenarioEntry& entry : manifest.scenarios) {
    loader.note_read(entry.path);
    if (const std::optional<Node> root = read_yaml(entry.path, place, diagnostics))
      suite.push_back(read_scenario(*root, entry.path, entry.id, loader, diagnostics));
  }
  if (diagnostics.error_count() > errors_before) return std::nullopt;
  StudyPlan plan = plan_study(manifest.request, std::move(suite), loader, diagnostics);
  if (diagnostics.error_count() > errors_before) return std::nullopt;
  for (size_t index = 0; index < plan.suite.size(); ++index) {
    const std::string change = scenario_difference(manifest.scenarios[index], planned_fingerprints(plan, index));
    if (!change.empty())
      diagnostics.error(SourceLocation::of_file(plan.suite[index].path), change + " since the study");
  }
  return diagnostics.error_count() == errors_before ? std::optional(std::move(plan)) : std::nullopt;
}

}  // namespace lastseen
