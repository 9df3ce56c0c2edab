#include <fmt/format.h>

#include "core/preset_limits.h"
#include "io/text/escape.h"
#include "io/text/text.h"
#include "study/explain/explain.h"
#include "study/suite/play_run.h"

namespace lastseen {
namespace {

/// The sizes of changes that have no ratio.
constexpr double kSizeOfSwitch = 2.5;
constexpr double kSizeFromZero = 15;
constexpr double kSizeToZero = 20;

/// It only draws other random numbers, so what it turns is luck.
constexpr std::string_view kKeyOfChance = "perception.interval_jitter_s";

/// A limit, and the other limit that caps it. Raising one alone often does nothing.
constexpr std::array<std::pair<std::string_view, std::string_view>, 2> kCappedLimits{
    {{"search.max_time_s", "perception.retention_s"}, {"search.max_inspections", "search.max_attempts"}}};

bool is_miss(Outcome outcome) { return outcome == Outcome::Escaped || outcome == Outcome::Unnoticed; }

/// A longer search that the run's end cuts short has turned nothing.
bool turns(Outcome before, Outcome after) {
  if (after == before || after == Outcome::Undecided) return false;
  return before == Outcome::Unnoticed || before == Outcome::Undecided || is_miss(before) != is_miss(after);
}

/// A value that someone would type: a whole number, or two significant digits.
double tidy(const Parameter& parameter, double value) {
  if (parameter.type == ParameterType::Integer || value >= 100)
    value = std::round(value);
  else
    value = *parse_number(fmt::format("{:.2g}", value));
  return std::clamp(value, parameter.range.min, parameter.range.max);
}

/// Values ever farther from `from`, on one side of it.
std::vector<double> ladder(const Parameter& parameter, double from, bool upward) {
  constexpr std::array kFactors{1.05, 1.1, 1.2, 1.35, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0, 6.0, 10.0};
  constexpr std::array kFromZero{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0};
  std::vector<double> values;
  const auto add = [&](double raw) {
    const double value = tidy(parameter, raw);
    const double last = values.empty() ? from : values.back();
    if (upward ? value > last : value < last) values.push_back(value);
  };
  if (from <= 0) {
    std::ranges::for_each(kFromZero, add);
    return values;
  }
  for (const double factor : kFactors) add(upward ? from * factor : from / factor);
  add(0);
  return values;
}

class ChangeTrials {
 public:
  ChangeTrials(const RunSpec& run, std::uint64_t seed, Outcome outcome, Simulator& simulator)
      : run_(run), seed_(seed), outcome_(outcome), simulator_(simulator) {}

  std::optional<Change> smallest(const Parameter& parameter) {
    if (parameter.key == kKeyOfChance) return std::nullopt;
    const ParameterValue from = parameter.get(run_.presets.front());
    if (const auto* flag = std::get_if<bool>(&from)) return attempt(parameter, !*flag);
    for (const std::string_view choice : parameter.choices) {
      if (auto change = attempt(parameter, std::string(choice))) return change;
    }
    if (!std::holds_alternative<double>(from)) return std::nullopt;
    const std::optional<Change> up = climb(parameter, true);
    const std::optional<Change> down = climb(parameter, false);
    if (up || down) return up && (!down || up->size <= down->size) ? up : down;
    for (const auto& [key, cap] : kCappedLimits) {
      if (parameter.key != key) continue;
      const Parameter* other = find_parameter(cap);
      const std::optional<Change> both = climb(parameter, true, other);
      // If the cap turns it alone, that is the cap's own line.
      return both && !attempt(*other, both->steps.back().to) ? both : std::nullopt;
    }
    return std::nullopt;
  }

 private:
  /// The first rung that turns the outcome, then halving back toward the rung before it.
  std::optional<Change> climb(const Parameter& parameter, bool upward, const Parameter* cap = nullptr) {
    double unturned = std::get<double>(parameter.get(run_.presets.front()));
    for (double turned : ladder(parameter, unturned, upward)) {
      std::optional<Change> change = attempt(parameter, turned, cap);
      if (!change) {
        unturned = turned;
        continue;
      }
      for (int halving = 0; halving < 8 && turned != 0; ++halving) {
        const double middle = tidy(parameter, (unturned + turned) / 2);
        if (middle <= std::min(unturned, turned) || middle >= std::max(unturned, turned)) break;
        std::optional<Change> nearer = attempt(parameter, middle, cap);
        (nearer ? turned : unturned) = middle;
        if (nearer) change = std::move(nearer);
      }
      return change;
    }
    return std::nullopt;
  }

  std::optional<Change> attempt(const Parameter& parameter, const ParameterValue& to, const Parameter* cap = nullptr) {
    const Preset& first = run_.presets.front();
    Change change{{{&parameter, parameter.get(first), to}}};
    if (change.steps.front().from == to) return std::nullopt;
    if (cap != nullptr) {
      if (std::get<double>(cap->get(first)) >= std::get<double>(to)) return std::nullopt;
      change.steps.push_back({cap, cap->get(first), to});
    }
    std::vector<Preset> presets = run_.presets;
    for (Preset& preset : presets) {
      const BakeSettings navmesh = bake_settings_for(preset.body);
      for (const Change::Step& step : change.steps) step.parameter->set(preset, step.to);
      // A body of another size is another creature, and would cost a bake for each value.
      if (!find_conflicts(preset).empty() || bake_settings_for(preset.body) != navmesh) return std::nullopt;
      if (preset.body.eye_height_m > std::max(preset.body.height_m, first.body.eye_height_m)) return std::nullopt;
    }
    change.outcome = play_run(simulator_, *run_.file, presets, seed_, Detail::Metrics).outcome();
    if (!turns(outcome_, change.outcome)) return std::nullopt;
    change.size = kSizeOfSwitch;
    if (const auto* number = std::get_if<double>(&to)) {
      const auto [low, high] = std::minmax({*number, std::get<double>(change.steps.front().from)});
      change.size = low > 0 ? high / low : *number > 0 ? kSizeFromZero : kSizeToZero;
    }
    return change;
  }

  const RunSpec& run_;
  std::uint64_t seed_;
  Outcome outcome_;
  Simulator& simulator_;
};

}  // namespace

std::string Change::options() const {
  std::vector<std::string> words;
  for (const Step& step : steps) {
    words.insert(words.end(), {"--set", fmt::format("{}={}", step.parameter->key, format_value(step.to))});
  }
  return shell_command(words);
}

std::vector<Change> find_changes(const RunSpec& run, std::uint64_t seed, Outcome outcome, size_t most,
                                 Workers& workers) {
  std::vector<Change> changes;
  if (run.file->scenario.players.empty()) return changes;
  workers.map_in_order(
      parameters().size(), parameters().size(),
      [&](Simulator& simulator, size_t index) {
        return ChangeTrials(run, seed, outcome, simulator).smallest(parameters()[index]);
      },
      [&](size_t /*index*/, std::optional<Change> change) {
        if (change) changes.push_back(std::move(*change));
      });
  std::ranges::stable_sort(changes, {}, &Change::size);
  changes.resize(std::min(changes.size(), most));
  return changes;
}

}  // namespace lastseen
