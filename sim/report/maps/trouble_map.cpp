#include "report/maps/trouble_map.h"

#include <fmt/format.h>

#include <algorithm>

#include "report/document/sections.h"
#include "report/replay/scene_json.h"
#include "report/replay/study_sides.h"
#include "study/suite/play_run.h"

namespace lastseen::report {
namespace {

constexpr size_t kMostScenariosMapped = 1000;
constexpr size_t kMostLevelsMapped = 4;

struct LevelTrouble {
  std::shared_ptr<const Level> level;
  std::string name;
  Frame frame = Frame::Native;
  std::vector<std::string> presets;
  /// For the page.
  Json marks = Json::array();
  std::vector<Vec3> places;
};

class TroubleMapper {
 public:
  void add(const ScenarioFile& file, const std::string& preset, const Trouble& trouble, Vec3 native) {
    auto map = std::ranges::find(maps_, file.scenario.level, &LevelTrouble::level);
    if (map == maps_.end())
      map = maps_.insert(map, {file.scenario.level, file.level_name.empty() ? file.id : file.level_name, file.frame});
    const auto series = std::ranges::find(map->presets, preset) - map->presets.begin();
    if (series == std::ssize(map->presets)) map->presets.push_back(preset);
    map->places.push_back(native);
    map->marks.push_back({{"at", point_json(native)},
                          {"caught", trouble.caught},
                          {"preset", series},
                          {"scenario", file.id},
                          {"by", trouble.by}});
  }

  /// Returns how many runs with goals were left out.
  size_t add_runs(const Results& results, std::span<const RunRow> named, Loader& loader) {
    size_t left_out = 0;
    std::map<std::string_view, std::vector<const RunRow*>> by_scenario;
    for (const RunRow& run : named) {
      if (!run.troubles.empty() && (by_scenario.size() < kMostScenariosMapped || by_scenario.contains(run.scenario)))
        by_scenario[run.scenario].push_back(&run);
    }
    if (!results.inputs) return 0;
    for (const RunInputs::ScenarioEntry& entry : results.inputs->scenarios) {
      const auto runs = by_scenario.find(entry.id);
      if (runs == by_scenario.end()) continue;
      Diagnostics problems;
      const std::optional<ReopenedScenario> scenario =
          reopen_scenario(*results.inputs, entry, results.folder, loader, problems);
      for (const RunRow* run : runs->second) {
        if (!scenario && run->has_goals()) ++left_out;
        for (const Trouble& trouble : scenario ? run->troubles : std::vector<Trouble>())
          add(*scenario->file, run->preset, trouble, to_native(scenario->file->frame, trouble.at));
      }
    }
    return left_out;
  }

  /// A study keeps no places, so its heists are played again at the values that its replays compare.
  void add_study(const Results& results, Loader& loader, Workers& workers) {
    const auto ghosts = std::ranges::find(results.measures, rates()[kGhostRate].name);
    const auto has_goals = [&](const PointRow& point) {
      return point.valid && point.measured[static_cast<size_t>(ghosts - results.measures.begin())].n > 0;
    };
    if (ghosts == results.measures.end() || std::ranges::none_of(results.points, has_goals)) return;
    Diagnostics problems;
    const std::optional<StudySides> sides = reopen_sides(results, kMostScenariosMapped / 5, loader, problems);
    if (!sides) return;
    workers.map_in_order(
        sides->specs.size(), sides->specs.size(),
        [&](Simulator& worker, size_t index) {
          const RunSpec& spec = sides->specs[index];
          return troubles_of(spec.file->scenario, play_run(worker, *spec.file, spec.presets,
                                                           sides->plan->first_seed(*spec.file), Detail::Metrics));
        },
        [&](size_t index, const std::vector<Trouble>& troubles) {
          for (const Trouble& trouble : troubles)
            add(*sides->specs[index].file, sides->specs[index].label, trouble, trouble.at);
        });
  }

  std::vector<WrittenJson> finish(Simulator& simulator) {
    std::ranges::stable_sort(maps_, std::greater(), [](const LevelTrouble& map) { return map.places.size(); });
    std::vector<WrittenJson> written_maps;
    for (LevelTrouble& map : at_most(kMostLevelsMapped, maps_)) {
      const ReplayPlan plan = make_bare_plan(*simulator.world(map.level, {}), map.places);
      written_maps.push_back(written({{"level", map.name},
                                      {"axes", axes_json(map.frame)},
                                      {"plan", plan_json(plan, map.level->geometry())},
                                      {"presets", map.presets},
                                      {"marks", std::move(map.marks)}}));
    }
    return written_maps;
  }

 private:
  std::vector<LevelTrouble> maps_;
};

}  // namespace

std::vector<WrittenJson> make_trouble_maps(std::span<const Results> all, Loader& loader, Simulator& simulator,
                                           Workers& workers, std::vector<std::string>& warnings) {
  const auto warn_of = [&](const std::string& what) {
    warnings.push_back(fmt::format("The map of detections leaves out {}, whose inputs have changed or gone.", what));
  };
  TroubleMapper mapper;
  const std::vector<RunRow> merged = merged_runs(all);
  size_t first = 0;
  size_t left_out = 0;
  for (const Results& results : all) {
    left_out += mapper.add_runs(results, std::span(merged).subspan(first, results.runs.size()), loader);
    first += results.runs.size();
    try {
      if (results.is_study()) mapper.add_study(results, loader, workers);
    } catch (const InputError& /*error*/) {
      warn_of(results.name);
    }
  }
  if (left_out > 0) warn_of(counted(left_out, "run"));
  return mapper.finish(simulator);
}

}  // namespace lastseen::report
