#include "study/points/manifest.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/text/hash.h"
#include "io/text/text.h"
#include "study/points/study_json.h"
#include "study/suite/suite_loader.h"
#include "study/suite/summary_json.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> kFingerprinted{"the scenario", "the level of", "a preset of"};

std::array<std::string, 3> planned_fingerprints(const StudyPlan& plan, size_t scenario) {
  const auto runs = mapped(plan.presets, [&](const PlannedPreset& planned) { return planned.runs[scenario]; });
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

void put_request(Json& json, const StudyPlan& plan, const fs::path& folder) {
  const StudyRequest& request = plan.request;
  json["preset"] = Json::array();
  for (const PresetChoice& choice : request.presets)
    json["preset"].push_back(preset_entry_json(preset_entry(choice, folder)));
  json["set"] = Json::object();
  for (const Setting& setting : request.settings)
    json["set"][std::string(setting.parameter->key)] = value_json(setting.value);
  json["vary"] = list_of(request.axes, &VariedAxis::text);
  // Left out otherwise, so that a study from before these keys is still known as the same one.
  if (!request.enemies.patterns.empty()) json["enemies"] = request.enemies.texts();
  const auto has_its_own_seed = [&](const ScenarioFile& file) { return plan.first_seed(file) != request.seed; };
  if (std::ranges::any_of(plan.suite, has_its_own_seed)) json["own_seeds"] = true;
  json.update({{"keys", key_names(plan.design)},
               {"seed", request.seed},
               {"seeds", request.seeds},
               {"keep", request.keep_runs ? "runs" : "summary"}});
  if (request.kind == StudyKind::Tune) {
    json.update({{"target", list_of(request.targets, target_json)},
                 {"ladder", list_of(request.ladder, target_json)},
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

/// Whether `whole` is `part` with perhaps more keys in its objects.
bool has_all_of(const Json& whole, const Json& part) {
  if (whole.type() != part.type() || !part.is_structured()) return whole == part;
  if (part.is_array()) return std::equal(whole.begin(), whole.end(), part.begin(), part.end(), has_all_of);
  for (const auto& [key, value] : part.items()) {
    if (!whole.contains(key) || !has_all_of(whole.at(key), value)) return false;
  }
  return true;
}

std::string scenario_difference(const RunInputs::ScenarioEntry& stored, const std::array<std::string, 3>& now) {
  for (size_t part = 0; part < now.size(); ++part) {
    if (stored.fingerprints[part] != now[part])
      return fmt::format("{} {} has changed", kFingerprinted[part], in_quotes(stored.id));
  }
  return {};
}

}  // namespace

std::optional<Shard> parse_shard(std::string_view text, const SourceLocation& place, Diagnostics& diagnostics) {
  const std::vector<std::string_view> parts = split(text, '/');
  Shard shard;
  if (parts.size() == 2 && read_whole(parts[0], shard.index) && read_whole(parts[1], shard.count) &&
      shard.index < shard.count && shard.count <= kMostShards)
    return shard;
  diagnostics.error(place, "expected INDEX/COUNT, such as 3/16; shards count from 0, and there are at most {}",
                    kMostShards);
  return std::nullopt;
}

std::string Manifest::text() const { return study_file_text(study_members(*document)); }

Manifest make_manifest(const StudyPlan& plan, const fs::path& folder, std::optional<Shard> shard) {
  Manifest manifest{.folder = folder, .request = plan.request, .keys = key_names(plan.design), .shard = shard};
  if (plan.request.kind == StudyKind::Sweep) manifest.points = plan.point_count();
  Json json{{"format", kFormatVersion},
            {"kind", kStudyKindNames[static_cast<size_t>(plan.request.kind)]},
            {"behaviour_version", kBehaviourVersion}};
  put_request(json, plan, folder);
  for (const FigureTable& table : figure_tables()) {
    if (table.names != table.unlisted) json[table.key] = table.names;
  }
  for (const PlannedPreset& planned : plan.presets) {
    manifest.preset_labels.push_back(planned.label);
    json["presets"].push_back({{"label", planned.label}, {"resolved", list_of(planned.distinct, preset_json)}});
  }
  for (size_t scenario = 0; scenario < plan.suite.size(); ++scenario) {
    const ScenarioFile& file = plan.suite[scenario];
    manifest.scenarios.push_back(
        {file.id, file.path.generic_string(), planned_fingerprints(plan, scenario), file.heist});
    json["scenarios"].emplace_back(scenario_entry_json(manifest.scenarios.back()))["path"] =
        path_from(folder, file.path);
  }
  if (shard) json["shard"] = {{"index", shard->index}, {"count", shard->count}, {"started_in", path_from(folder, ".")}};
  set_document(manifest, std::move(json));
  return manifest;
}

std::string manifest_difference(const Manifest& stored, const Manifest& other) {
  if (stored.fingerprint == other.fingerprint) return {};
  const Json first = without_paths(*stored.document);
  const Json second = without_paths(*other.document);
  if (first.at("kind") != second.at("kind")) return "one is a sweep and the other a tuning";
  if (stored.scenarios.size() != other.scenarios.size())
    return fmt::format("it has {}, not {}", counted(stored.scenarios.size(), "scenario"), other.scenarios.size());
  for (const auto& [key, value] : first.items()) {
    if (key != "scenarios" && key != "presets" && value != second.value(key, Json()))
      return fmt::format("its {} is {}, not {}", in_quotes(key), in_quotes(dump(value)),
                         in_quotes(dump(second.value(key, Json()))));
  }
  if (second.contains("enemies") && !first.contains("enemies")) return "it was run without --enemies";
  for (size_t index = 0; index < stored.scenarios.size(); ++index) {
    const RunInputs::ScenarioEntry& now = other.scenarios[index];
    if (stored.scenarios[index].id != now.id)
      return fmt::format("it has the scenario {}, not {}", in_quotes(stored.scenarios[index].id), in_quotes(now.id));
    if (std::string change = scenario_difference(stored.scenarios[index], now.fingerprints); !change.empty())
      return change;
  }
  return "its presets differ";
}

bool is_of_older_release(const Manifest& stored, const Manifest& now) {
  const auto asked = [](const Manifest& manifest) {
    Json json = without_paths(*manifest.document);
    // The presets' values are in the scenarios' fingerprints, which no new key changes.
    for (const char* key : {"behaviour_version", "presets"}) json.erase(key);
    for (const FigureTable& table : figure_tables()) json.erase(table.key);
    return json;
  };
  if (stored.fingerprint == now.fingerprint || stored.preset_labels != now.preset_labels || asked(stored) != asked(now))
    return false;
  if (stored.behaviour_version != kBehaviourVersion) return stored.behaviour_version < kBehaviourVersion;
  // Releases only add figures and keys, so one that had others is a newer one.
  return stored.figures && has_all_of(now.document->at("presets"), stored.document->at("presets"));
}

Manifest merged_manifest(const Manifest& shard, const fs::path& folder) {
  Json json = *shard.document;
  const fs::path started_in = json.at("shard").at("started_in").get<std::string>();
  json.erase("shard");
  for_each_path(json, [&](Json& path) {
    fs::path input = resolve_path(shard.folder, path);
    // A shard that was copied here from elsewhere: take its inputs to lie about this working folder as about its own.
    if (std::error_code error; !fs::exists(input, error))
      input = fs::path(path.get<std::string>()).lexically_relative(started_in);
    if (!input.empty()) path = path_from(folder, input);
  });
  Manifest whole = shard;
  whole.folder = folder;
  whole.shard.reset();
  set_document(whole, std::move(json));
  return whole;
}

std::optional<StudyPlan> reopen_study(const Manifest& manifest, Loader& loader, Diagnostics& diagnostics) {
  const size_t errors_before = diagnostics.error_count();
  const SourceLocation place = SourceLocation::of_file(manifest.folder / kManifestName);
  std::vector<ScenarioFile> suite;
  ScenarioLoader scenarios(loader);
  for (const RunInputs::ScenarioEntry& entry : manifest.scenarios) {
    loader.note_read(entry.path);
    if (const std::optional<Node> root = read_yaml(entry.path, place, diagnostics))
      suite.push_back(scenarios.load(*root, entry.path, entry.id, entry.heist, diagnostics));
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
