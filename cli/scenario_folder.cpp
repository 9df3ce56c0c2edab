#include "scenario_folder.h"

#include "io/scenario/suite.h"

namespace lastseen::cli {

std::vector<std::filesystem::path> ScenarioFolder::replace(std::span<const WrittenScenario> scenarios, Session& session,
                                                           OutputBatch& outputs) const {
  std::set<std::filesystem::path> names;
  for (const WrittenScenario& scenario : scenarios) {
    std::string text = with_checksum(scenario.text, source);
    session.overwrites.check(scenario.path, kind, text);
    outputs.add(scenario.path, std::move(text));
    names.insert(scenario.path.filename());
  }
  std::vector<std::filesystem::path> stale;
  for (const FoundFile& found : find_files(std::array{path.string()}, session.diagnostics)) {
    if (found.id.find('/') == std::string::npos && is_own_name(found.id) && !names.contains(found.path.filename()) &&
        session.overwrites.is_stale(found.path, kind, source))
      outputs.remove(stale.emplace_back(found.path));
  }
  return stale;
}

}  // namespace lastseen::cli
