#include "support/play.h"

#include "run/run.h"
#include "study/suite/run_plan.h"

namespace lastseen::test {
namespace {

struct Shared {
  NavMeshCache navmeshes{2};
  Loader loader{navmeshes};
  Simulator simulator{navmeshes};
};

Shared& shared() {
  static Shared instance;
  return instance;
}

std::string lines_of(const Diagnostics& diagnostics, bool warnings) {
  std::string lines;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) {
    if (diagnostic.warning == warnings) lines += diagnostic.text() + '\n';
  }
  return lines;
}

void throw_if_failed(const Diagnostics& diagnostics) {
  if (diagnostics.failed()) throw RefusedInput(lines_of(diagnostics, false));
}

ScenarioFile load(const std::string& yaml, Diagnostics& diagnostics) {
  const std::optional<Node> root = parse_yaml(yaml, SourceLocation("test.yaml"), diagnostics);
  return root ? read_scenario(*root, "test.yaml", "test", shared().loader, diagnostics) : ScenarioFile{};
}

TraceEvent pose_at(const Played& played, std::string_view actor, double t) {
  std::optional<TraceEvent> last;
  for (const TraceEvent& pose : played.events("pose", actor)) {
    if (played.seconds(pose.tick) <= t + 1e-4) last = pose;
  }
  return last.value();
}

}  // namespace

std::string floor_with(const std::string& more) {
  return "level: {boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}" + (more.empty() ? "" : ", " + more) + "]}\n";
}

std::optional<double> Played::number(std::string_view metric) const {
  const MetricValue value = find_metric(metric)->of(result);
  return value.index() == 0 ? std::nullopt : std::optional(std::get<double>(value));
}

std::string Played::name(std::string_view metric) const {
  const MetricValue value = find_metric(metric)->of(result);
  return value.index() == 0 ? "" : std::string(std::get<std::string_view>(value));
}

std::vector<TraceEvent> Played::events(std::string_view event, std::string_view actor) const {
  std::vector<TraceEvent> found;
  for (const TraceEvent& each : result.events) {
    if (each.name() == event && (actor.empty() || file.scenario.id_of(each.actor) == actor)) found.push_back(each);
  }
  return found;
}

std::vector<double> Played::times(std::string_view event, std::string_view actor) const {
  std::vector<double> found;
  for (const TraceEvent& each : events(event, actor)) found.push_back(seconds(each.tick));
  return found;
}

const SearchRecord& Played::search(size_t index) const {
  for (const Encounter& encounter : result.encounters) {
    if (index < encounter.searches.size()) return encounter.searches[index];
    index -= encounter.searches.size();
  }
  throw std::runtime_error("the run has too few searches");
}

Vec3 Played::position(std::string_view actor, double t) const { return field<Vec3>(pose_at(*this, actor, t), "at"); }

double Played::yaw(std::string_view actor, double t) const {
  return field<Yaw>(pose_at(*this, actor, t), "yaw_deg").degrees;
}

std::string difference_between(const RunResult& first, const RunResult& second) {
  for (const Metric& metric : metrics()) {
    if (metric.of(first) != metric.of(second)) return std::string(metric.name);
  }
  return first.digest == second.digest ? "" : "digest";
}

Played play(const std::string& yaml, const std::vector<std::string>& settings, const std::string& preset,
            std::uint64_t seed) {
  Diagnostics diagnostics;
  Played played{load(yaml, diagnostics)};
  const Overrides overrides =
      read_overrides({&preset, preset.empty() ? 0U : 1U}, settings, {&played.file, 1}, shared().loader, diagnostics);
  played.presets = plan_runs(played.file, overrides, diagnostics).front().presets;
  throw_if_failed(diagnostics);
  played.warnings = lines_of(diagnostics, true);
  played.result = Run(shared().simulator, played.file.scenario, played.presets, seed, Detail::Trace).finish();
  // A trace turns off the shortcuts, so every scene also shows that they change nothing.
  Run quick(shared().simulator, played.file.scenario, played.presets, seed, Detail::Metrics);
  if (const std::string difference = difference_between(played.result, quick.finish()); !difference.empty())
    throw std::logic_error("without a trace, this gives another " + difference + ":\n" + yaml);
  return played;
}

Simulator& shared_simulator() { return shared().simulator; }

std::string mistakes_in(const std::string& yaml) {
  Diagnostics diagnostics;
  plan_runs(load(yaml, diagnostics), {}, diagnostics);
  return lines_of(diagnostics, false);
}

std::shared_ptr<World> world_of(const std::shared_ptr<const Level>& level, const BodySettings& body) {
  return std::make_shared<World>(level, shared().navmeshes.get(level, body));
}

std::shared_ptr<World> world_of(const std::string& level_line, const BodySettings& body) {
  Diagnostics diagnostics;
  const std::optional<Node> root = parse_yaml(level_line, SourceLocation("test.yaml"), diagnostics);
  throw_if_failed(diagnostics);
  const std::shared_ptr<const Level> level =
      shared().loader.levels().load(*root->find("level"), {}, Values(diagnostics));
  throw_if_failed(diagnostics);
  return world_of(level, body);
}

}  // namespace lastseen::test
