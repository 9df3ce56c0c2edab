// Prints how many whole runs a second one thread does, loading and baking excluded.
// Usage: lastseen_run_rate SECONDS SCENARIO...

#include <fmt/format.h>

#include <chrono>

#include "io/files/platform.h"
#include "study/suite/play_run.h"
#include "study/suite/run_plan.h"
#include "study/suite/suite_loader.h"
#include "study/suite/summary.h"

namespace lastseen {
namespace {

int measure(double seconds, std::span<const std::string> arguments) {
  NavMeshCache navmeshes(platform::usable_cores());
  Loader loader(navmeshes);
  Diagnostics diagnostics;
  const std::vector<ScenarioFile> suite = load_suite({arguments}, loader, diagnostics);
  const std::vector<RunSpec> runs = plan_runs(suite, {}, diagnostics);
  if (diagnostics.failed()) {
    for (const Diagnostic& diagnostic : diagnostics.sorted()) fmt::print(stderr, "{}\n", diagnostic.text());
    return 2;
  }
  const auto start = std::chrono::steady_clock::now();
  Summary summary;
  double elapsed_s = 0;
  while (elapsed_s < seconds) {
    // A new one each time, so that no run gains from what the same run left behind.
    Simulator simulator(navmeshes);
    for (const RunSpec& run : runs) {
      const RunResult result = play_run(simulator, *run.file, run.presets, 0, Detail::Searches);
      summary.add(run.file->id, {}, RunFigures(*run.file, result));
    }
    elapsed_s = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  fmt::print("{}\n", summary.presets().front().runs / elapsed_s);
  return 0;
}

}  // namespace
}  // namespace lastseen

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  return lastseen::measure(std::stod(arguments.at(0)), std::span(arguments).subspan(1));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
