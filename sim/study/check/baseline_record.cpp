#include <fmt/format.h>

#include "core/rounding.h"
#include "io/text/hash.h"
#include "io/text/text.h"
#include "study/check/baseline.h"
#include "study/suite/summary_text.h"

namespace lastseen {
namespace {

/// All of a long heist. Only a crowd makes more, and its file must stay small enough to read back.
constexpr size_t kMostDecisions = 5000;

std::string rounded_text(double value, double steps) { return format_number(round_to_parts(value, steps)); }

/// A decision's fields in the scenario's frame, seconds and ids.
struct FieldWriter {
  const ScenarioFile& file;

  std::string operator()(std::monostate /*null*/) const { return "null"; }
  std::string operator()(bool value) const { return value ? "true" : "false"; }
  std::string operator()(int value) const { return std::to_string(value); }
  std::string operator()(double value) const { return format_number(round_for_output(value)); }
  std::string operator()(std::string_view text) const { return std::string(text); }
  std::string operator()(Vec3 at) const {
    const Vec3 there = from_native(file.frame, at);
    return fmt::format("[{}, {}, {}]", rounded_text(there.x, 100), rounded_text(there.y, 100),
                       rounded_text(there.z, 100));
  }
  std::string operator()(Velocity velocity) const { return (*this)(velocity.mps); }
  std::string operator()(Yaw yaw) const { return rounded_text(yaw_from_native(file.frame, yaw.degrees), 10); }
  std::string operator()(Moment moment) const { return (*this)(file.scenario.clock.seconds(moment.tick)); }
  std::string operator()(Actor actor) const { return printable(file.scenario.id_of(actor)); }
  /// No decision has these.
  std::string operator()(std::span<const Percept> /*percepts*/) const { return ""; }
};

std::string decision_text(const ScenarioFile& file, const TraceEvent& event) {
  const FieldWriter write{file};
  std::string text = fmt::format("{} s {} {}", write(Moment{event.tick}), write(event.actor), event.name());
  for (const EventField& field : event.fields()) {
    const bool says_nothing =
        field.only_explains() || field.name == "index" ||
        (field.name == "target" && file.scenario.players.size() == 1 && std::holds_alternative<Actor>(field.value));
    if (!says_nothing) text += fmt::format(" {}={}", field.name, std::visit(write, field.value));
  }
  return text;
}

std::vector<SharedSettings> settings_of(const RunSpec& run) {
  std::vector<SharedSettings> groups;
  for (size_t enemy = 0; enemy < run.presets.size(); ++enemy) {
    NamedTexts values;
    for (const Parameter& parameter : parameters()) {
      const Preset& preset = run.presets[enemy];
      if (!parameter.is_default(preset)) values.emplace_back(parameter.key, format_value(parameter.get(preset)));
    }
    const auto same = std::ranges::find(groups, values, &SharedSettings::values);
    SharedSettings& group = same != groups.end() ? *same : groups.emplace_back(SharedSettings{{}, std::move(values)});
    group.enemies.push_back(printable(run.file->scenario.enemies[enemy].id));
  }
  return groups;
}

}  // namespace

std::string metric_text(const MetricValue& value) { return format_metric(value, "null"); }

RunFigures figures_of(const RunRecord& record, bool has_player) {
  RunFigures figures;
  for (const Metric& metric : metrics()) {
    MetricValue& value = figures.values.emplace_back();
    const std::string* text = find_text(record.metrics, metric.name);
    if (const std::optional<double> number = text != nullptr ? parse_number(*text) : std::nullopt;
        number && metric.type != MetricType::Name) {
      value = std::max(0.0, *number);
    }
  }
  const auto count = [&](std::string_view outcome) {
    if (const std::optional<size_t> index = index_of(kOutcomeNames, outcome)) ++figures.outcomes[*index];
  };
  for (const auto& [player, outcome] : record.players) count(outcome);
  if (const std::string* outcome = find_text(record.metrics, "outcome");
      outcome != nullptr && has_player && record.players.empty())
    count(*outcome);
  return figures;
}

RunRecord record_run(const RunSpec& run, std::uint64_t seed, const RunResult& result) {
  const ScenarioFile& file = *run.file;
  RunRecord record{printable(run.label),
                   kBehaviourVersion,
                   uses_randomness(file.scenario, run.presets) ? std::to_string(seed) : "",
                   digest_text(file.fingerprint),
                   digest_text(file.scenario.level->fingerprint()),
                   settings_of(run)};
  for (const Metric& metric : metrics()) record.metrics.emplace_back(metric.name, metric_text(metric.of(result)));
  if (result.player_outcomes.size() > 1) {
    for (size_t player = 0; player < result.player_outcomes.size(); ++player)
      record.players.emplace_back(printable(file.scenario.players[player].id), name_of(result.player_outcomes[player]));
  }
  record.digest = digest_text(result.digest);
  for (const TraceEvent& event : result.events) {
    // `inspected` already counts what was checked.
    if (!event.decision || event.is<event::Checked>()) continue;
    if (record.decisions.size() < kMostDecisions) {
      record.decisions.push_back(decision_text(file, event));
    } else {
      ++record.more_decisions;
    }
  }
  return record;
}

}  // namespace lastseen
