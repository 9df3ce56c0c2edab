#include "study/validate/validation.h"

#include <fmt/ranges.h>

#include <utility>

#include "io/preset/switch_offs.h"
#include "io/text/text.h"
#include "study/export/map.h"
#include "study/points/request.h"
#include "study/suite/run_plan.h"

namespace lastseen {
namespace {

void check_level(Validation& file, Loader& loader) {
  const SourceLocation place = SourceLocation::of_file(file.path);
  const Node name{Node::Kind::Scalar, place, file.path.generic_string()};
  if (const auto level = loader.levels().load(name, {}, Values(file.diagnostics))) {
    loader.world(level, {}, place, Values(file.diagnostics));
  }
}

void check_scenario(Validation& file, const Node& root, const std::string& id, Loader& loader) {
  loader.recordings().figures.emplace();
  const ScenarioFile scenario = read_scenario(root, file.path, id, loader, file.diagnostics);
  file.recordings = *std::exchange(loader.recordings().figures, std::nullopt);
  // An enemy's `set` may not fit its preset.
  plan_runs(scenario, {}, file.diagnostics);
}

void check_study(Validation& file, const Node& root, Loader& loader) {
  const bool tunes = std::ranges::any_of(root.items, [](const Node& item) {
    return is_one_of(item.key, {"target", "targets", "ladder", "evaluations", "holdout"});
  });
  StudyRequest request{tunes ? StudyKind::Tune : StudyKind::Sweep};
  read_study(root, file.path.parent_path(), request, file.diagnostics);
  const Node* named = root.find("scenarios");
  for (const std::string& path : request.scenarios) {
    if (std::error_code error; !std::filesystem::exists(path, error))
      file.diagnostics.error(named != nullptr ? named->place : root.place,
                             "there is no file or folder " + in_quotes(path));
  }
  for (const PresetChoice& preset : request.presets)
    loader.preset(preset.reference, {}, preset.place, file.diagnostics);
}

/// A map has a preset's keys, but gives a field's name where a preset has a number.
bool is_export_map(const Node& root) {
  Diagnostics diagnostics;
  const std::vector<FieldMapping> map = read_export_map(root, diagnostics);
  const auto is_numeric = [](const FieldMapping& each) {
    return each.parameter->type == ParameterType::Number || each.parameter->type == ParameterType::Integer;
  };
  const auto names_a_field = [](const FieldMapping& each) {
    return std::string_view("0123456789+-.").find(each.field.text.front()) == std::string_view::npos;
  };
  return !diagnostics.failed() && std::ranges::any_of(map, is_numeric) && std::ranges::all_of(map, names_a_field);
}

Validation validate(const FoundFile& found, Loader& loader) {
  Validation file{found.path};
  const SourceLocation place = SourceLocation::of_file(found.path);
  const std::string extension = lower_case(found.path.extension().string());
  if (is_one_of(extension, {".csv", ".tsv", ".txt", ".log", ".jsonl", ".ndjson"})) {
    file.diagnostics.error(place,
                           "a recording is checked against its level: validate a scenario that has it as a player's "
                           "'recording'");
    return file;
  }
  std::optional<Node> root;
  if (!is_one_of(extension, {".obj", ".gltf", ".glb", ".fbx", ".map"})) {
    root = read_yaml(found.path, place, file.diagnostics);
    if (!root) return file;
  }
  const FileKind kind = root ? kind_of(*root) : FileKind::Level;
  file.kind = name_of(kind);
  switch (kind) {
    case FileKind::Scenario:
      check_scenario(file, *root, found.id, loader);
      break;
    case FileKind::Preset:
      if (is_export_map(*root)) {
        file.kind = "export_map";
      } else if (const PresetDraft* preset = loader.preset(found.path.generic_string(), {}, place, file.diagnostics)) {
        warn_of(find_switch_offs(preset->values, {}, Duty::Guard), *preset, file.diagnostics);
        warn_of_masked_keys(*preset, file.diagnostics);
      }
      break;
    case FileKind::Level:
      check_level(file, loader);
      break;
    case FileKind::Study:
      check_study(file, *root, loader);
      break;
  }
  return file;
}

}  // namespace

std::vector<Validation> validate_files(std::span<const std::string> arguments, Loader& loader,
                                       Diagnostics& diagnostics) {
  std::vector<Validation> files;
  std::map<std::string, std::filesystem::path> scenarios_by_id;
  for (const FoundFile& found : find_files(arguments, diagnostics)) {
    Validation& file = files.emplace_back(validate(found, loader));
    if (file.kind == name_of(FileKind::Scenario)) claim_scenario_id(found, scenarios_by_id, file.diagnostics);
  }
  if (files.empty() && !diagnostics.failed()) {
    diagnostics.error(SourceLocation(join(arguments, " ")), "no .yaml or .yml file found");
  }
  return files;
}

}  // namespace lastseen
