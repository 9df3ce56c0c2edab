#pragma once

#include <ostream>

#include "io/scenario/scenario_file.h"

namespace lastseen {

inline std::ostream& operator<<(std::ostream& stream, Vec3 at) {
  return stream << '[' << at.x << ", " << at.y << ", " << at.z << ']';
}
inline std::ostream& operator<<(std::ostream& stream, StopReason reason) { return stream << name_of(reason); }
inline std::ostream& operator<<(std::ostream& stream, Outcome outcome) { return stream << name_of(outcome); }

}  // namespace lastseen

namespace lastseen::test {

/// A scenario's `level` line: a floor 40 m square at height 0, and the boxes in `more`, separated by commas.
std::string floor_with(const std::string& more = "");

/// One traced run.
struct Played {
  ScenarioFile file;
  std::vector<Preset> presets;
  RunResult result;
  std::string warnings;

  /// A metric that is a number or null.
  std::optional<double> number(std::string_view metric) const;
  /// A metric that is a name; empty for null.
  std::string name(std::string_view metric) const;
  /// Of every actor, or of the one with this id.
  std::vector<TraceEvent> events(std::string_view event, std::string_view actor = {}) const;
  /// In seconds, rounded to four decimals.
  std::vector<double> times(std::string_view event, std::string_view actor = {}) const;
  double seconds(Tick tick) const { return round_for_output(result.clock.seconds(tick)); }
  /// The searches of all encounters, by enemy, player and end. Throws if there are too few.
  const SearchRecord& search(size_t index = 0) const;
  /// The last pose that the trace has at or before `t`.
  Vec3 position(std::string_view actor, double t) const;
  double yaw(std::string_view actor, double t) const;
};

/// The product found a mistake in a test's scenario or settings. No other failure has this type.
struct RefusedInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The first metric in which they differ, or `digest`; empty if there is none.
std::string difference_between(const RunResult& first, const RunResult& second);

/// Runs a scenario's YAML. `settings` are as for `--set`, `preset` as for `--preset`. Throws RefusedInput on a mistake
/// in them, and std::logic_error if the result is not the same without the trace. All calls share their levels and
/// navmeshes.
Played play(const std::string& yaml, const std::vector<std::string>& settings = {}, const std::string& preset = "",
            std::uint64_t seed = 0);

/// The one that `play` uses, with the navmeshes that it has baked.
Simulator& shared_simulator();

/// The errors in a scenario's YAML, one on each line, with the file named `test.yaml`.
std::string mistakes_in(const std::string& yaml);

/// The queries that an enemy of this body would have in a level.
std::shared_ptr<World> world_of(const std::shared_ptr<const Level>& level, const BodySettings& body = {});
/// `level_line` is a scenario's, as from `floor_with`.
std::shared_ptr<World> world_of(const std::string& level_line, const BodySettings& body = {});

inline bool near(Vec3 a, Vec3 b, double tolerance_m = 1e-4) { return distance(a, b) <= tolerance_m; }

/// A field by its name in a trace; unset if the event lacks it or has it with another type.
template <typename Value>
std::optional<Value> find_field(const TraceEvent& event, std::string_view name) {
  for (const EventField& each : event.fields()) {
    if (each.name == name && std::holds_alternative<Value>(each.value)) return std::get<Value>(each.value);
  }
  return std::nullopt;
}

/// Throws where `find_field` finds none.
template <typename Value>
Value field(const TraceEvent& event, std::string_view name) {
  return find_field<Value>(event, name).value();
}

}  // namespace lastseen::test
