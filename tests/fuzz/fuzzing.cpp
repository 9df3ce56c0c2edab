#include "fuzzing.h"

#include <fmt/format.h>

#include <fstream>

#include "io/files/platform.h"
#include "io/scenario/result_json.h"
#include "study/generate/starter.h"
#include "study/suite/play_run.h"
#include "study/suite/run_plan.h"

namespace lastseen::fuzzing {
namespace {

namespace fs = std::filesystem;

struct ScratchFolder {
  ScratchFolder() { fs::create_directories(path); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  fs::path path = fs::temp_directory_path() / fmt::format("lastseen-fuzz-{}", platform::process_id());
};

/// A bake takes as long as thousands of inputs, so every body gets the default body's tiles.
Bake sample_tiles(const Level& level, const BakeSettings& /*settings*/) {
  static const Bake kTiles = bake_navmesh(level, bake_settings_for({}), 1);
  return kTiles;
}

struct Stage {
  fs::path level = scratch_file("sample-level.yaml", sample_level_file().text);
  NavMeshCache navmeshes{sample_tiles};
  Loader loader{navmeshes};
  Simulator simulator{navmeshes};
};

}  // namespace

void require(bool holds, std::string_view rule) {
  if (holds) return;
  fmt::print(stderr, "Broken: {}\n", rule);
  std::abort();
}

fs::path scratch_file(std::string_view name, std::string_view bytes) {
  static const ScratchFolder kFolder;
  fs::path path = kFolder.path / name;
  // Some file systems write a file that is truncated through to the disk.
  fs::remove(path);
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

void keep_paths_local(Node& node) {
  node.text.erase(0, node.text.find_last_of("/\\") + 1);
  for (Node& item : node.items) keep_paths_local(item);
}

void play_scenario(Node root) {
  constexpr double kMostTicks = 120;
  constexpr size_t kMostEnemies = 8;
  static Stage stage;
  // The loader takes a path's contents never to change.
  stage.loader.recordings() = {};
  stage.loader.recordings().figures.emplace();
  keep_paths_local(root);
  for (Node& item : root.items) {
    if (item.key == "level") item = {Node::Kind::Scalar, item.place, stage.level.string(), {}, item.key};
  }
  Diagnostics diagnostics;
  ScenarioFile file = read_scenario(root, stage.level.parent_path() / "fuzz.yaml", "fuzz", stage.loader, diagnostics);
  const std::vector<RunSpec> runs = plan_runs(file, {}, diagnostics);
  Scenario& scenario = file.scenario;
  if (diagnostics.failed() || scenario.enemies.size() > kMostEnemies) return;
  scenario.duration_s = std::min(scenario.duration_s, kMostTicks / scenario.clock.tick_hz);
  const RunResult result = play_run(stage.simulator, file, runs.front().presets, 0, Detail::Searches);
  written_run(file, runs.front().label, 0, result);
}

}  // namespace lastseen::fuzzing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
  try {
    lastseen::fuzzing::fuzz({bytes, size});
  } catch (const lastseen::InputError& refusal) {
    lastseen::fuzzing::require(*refusal.what() != '\0', "a refusal says why");
  }
  return 0;
}
