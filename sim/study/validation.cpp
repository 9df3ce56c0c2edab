#include "study/validation.h"

#include <fmt/format.h>

#include <utility>

#include "io/recording/cells.h"
#include "io/text.h"
#include "study/run_plan.h"

namespace lastseen {
namespace {

void check_level(Validation& file, Loader& loader) {
  const Place place = Place::of_file(file.path);
  const Node name{Node::Kind::Scalar, place, file.path.generic_string()};
  if (const auto level = loader.levels().load(name, {}, Values(file.diagnostics))) {
    loader.world(level, {}, place, file.diagnostics);
  }
}

void check_scenario(Validation& file, const Node& root, const std::string& id, Loader& loader) {
  loader.recordings().figures.emplace();
  const ScenarioFile scenario = read_scenario(root, file.path, id, loader, file.diagnostics);
  file.recordings = *std::exchange(loader.recordings().figures, std::nullopt);
  // An enemy's `set` may not fit its preset.
  plan_runs(scenario, {}, file.diagnostics);
}

Validation validate(const FoundFile& found, Loader& loader) {
  Validation file{found.path};
  const Place place = Place::of_file(found.path);
  const std::string extension = lower_case(found.path.extension().string());
  if (is_one_of(extension, {".csv", ".tsv", ".txt", ".log", ".jsonl", ".ndjson"})) {
    file.diagnostics.error(place,
                           "a recording is checked against its level: validate a scenario that has it as a player's "
                           "'recording'");
    return file;
  }
  std::optional<Node> root;
  if (is_one_of(extension, {".obj", ".gltf", ".glb", ".fbx", ".map"})) {
    file.kind = FileKind::Level;
  } else if (root = read_yaml(found.path, place, file.diagnostics); root) {
    file.kind = kind_of(*root);
  } else {
    return file;
  }
  switch (file.kind) {
    case FileKind::Scenario:
      check_scenario(file, *root, found.id, loader);
      break;
    case FileKind::Preset:
      loader.preset(found.path.generic_string(), {}, place, file.diagnostics);
      break;
    case FileKind::Level:
      check_level(file, loader);
      break;
    case FileKind::Study:
      file.diagnostics.warn(place, "a study is checked by the command that runs it, not here");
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
    if (file.kind == FileKind::Scenario) claim_scenario_id(found, scenarios_by_id, file.diagnostics);
  }
  if (files.empty() && !diagnostics.failed()) {
    diagnostics.error(Place(fmt::format("{}", fmt::join(arguments, " "))), "no .yaml or .yml file found");
  }
  return files;
}

}  // namespace lastseen
