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

/// With room for fewer runs than this, the steps are coarse.
constexpr double kRunsForFineSteps = 1500;

/// Where the work does not suffice for all keys, these come first: for a run that has a search, and for any.
constexpr auto kSearchKeysFirst = std::to_array<std::string_view>(
    {"search.max_time_s", "search.max_travel_m", "search.radius_m", "search.strategy", "search.max_inspections",
     "search.max_predictions", "search.min_gain", "body.speed_mps"});
constexpr auto kSenseKeysFirst = std::to_array<std::string_view>(
    {"perception.sight_range_m", "perception.fov_deg", "perception.reaction_s", "behaviour.on_sight"});

/// About proportional to the time that a run takes.
double work_of(const RunResult& result, const Scenario& scenario) {
  constexpr double kRaysInPathQuery = 50;
  const double enemy_ticks =
      scenario.duration_s * scenario.clock.tick_hz * static_cast<double>(scenario.enemies.size());
  return static_cast<double>(result.cost.rays + result.cost.sources_examined) +
         kRaysInPathQuery * static_cast<double>(result.cost.path_queries) + enemy_ticks / 10;
}

/// Those that could change this run, the likeliest first.
std::vector<const Parameter*> keys_to_try(const TracedRun& run) {
  const bool searched = run.result.last_search() != nullptr;
  std::map<std::string_view, std::set<size_t>> muted_for;
  for (const size_t enemy : run.spec.chosen) {
    for (const Masking& masking : find_maskings(run.spec.presets[enemy])) {
      // The other keys mask each other only at their present values.
      const Parameter& limit = *find_parameter(masking.limit_key);
      if (limit.type == ParameterType::Flag || limit.type == ParameterType::Choice)
        muted_for[masking.key].insert(enemy);
    }
  }
  std::vector<const Parameter*> keys;
  for (const Parameter& parameter : parameters()) {
    const bool idle = muted_for[parameter.key].size() == run.spec.chosen.size() ||
                      (!searched && parameter.group() == "search" && parameter.key != "search.vertical_allowance_m");
    if (!idle && parameter.key != kKeyOfChance && parameter.type <= ParameterType::Choice) keys.push_back(&parameter);
  }
  std::vector<std::string_view> first(kSenseKeysFirst.begin(), kSenseKeysFirst.end());
  first.insert(searched ? first.begin() : first.end(), kSearchKeysFirst.begin(), kSearchKeysFirst.end());
  std::ranges::stable_sort(keys, {}, [&](const Parameter* each) { return std::ranges::find(first, each->key); });
  return keys;
}

bool is_miss(Outcome outcome) { return outcome == Outcome::Escaped || outcome == Outcome::Unnoticed; }

/// A longer search that the run's end cuts short has turned nothing.
bool turns(Outcome before, Outcome after) {
  if (after == before || after == Outcome::Undecided) return false;
  return before == Outcome::Unnoticed || before == Outcome::Undecided || is_miss(before) != is_miss(after);
}

/// A value that someone would type: a whole number, or two significant digits.
double tidy(const Parameter& parameter, double value) {
  if (parameter.type == ParameterType::Integer || std::abs(value) >= 100)
    value = std::round(value);
  else
    value = *parse_number(fmt::format("{:.2g}", value));
  return std::clamp(value, parameter.range.min, parameter.range.max);
}

/// Values ever farther from `from`, on one side of it.
std::vector<double> ladder(const Parameter& parameter, double from, bool upward, bool coarse) {
  using Steps = std::vector<double>;
  const Steps factors = coarse ? Steps{1.5, 4} : Steps{1.05, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.5, 3, 4, 6, 10};
  const Steps from_zero = coarse ? Steps{1, 10} : Steps{0.1, 0.25, 0.5, 1, 2, 5, 10};
  std::vector<double> values;
  const auto add = [&](double raw) {
    const double value = tidy(parameter, raw);
    const double last = values.empty() ? from : values.back();
    if (upward ? value > last : value < last) values.push_back(value);
  };
  if (from == 0) {
    const double unit = parameter.key.ends_with("_deg") ? 6 : 1;
    for (const double value : from_zero) add((upward ? value : -value) * unit);
    return values;
  }
  for (const double factor : factors) add(upward == (from > 0) ? from * factor : from / factor);
  if (!coarse) add(0);
  return values;
}

class ChangeTrials {
 public:
  ChangeTrials(const TracedRun& run, bool coarse, double most_work, Simulator& simulator)
      : run_(run.spec),
        first_(first_chosen_of(run)),
        seed_(run.seed),
        outcome_(run.result.outcome()),
        fate_(run.result.players_with_goals > 0 ? run.result.fate() : std::nullopt),
        coarse_(coarse),
        most_work_(most_work),
        simulator_(simulator) {}

  double work() const { return work_; }
  bool cut_short() const { return cut_short_; }

  std::optional<Change> smallest(const Parameter& parameter) {
    const ParameterValue from = parameter.get(first_);
    if (const auto* flag = std::get_if<bool>(&from)) return attempt(parameter, !*flag);
    for (const std::string_view choice : parameter.choices) {
      if (auto change = attempt(parameter, std::string(choice))) return change;
    }
    if (!std::holds_alternative<double>(from)) return std::nullopt;
    // At 0 this is a round cone, so a small value is no small change.
    if (parameter.key == "perception.vertical_fov_deg" && std::get<double>(from) == 0) return std::nullopt;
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
  /// With the pitch that it really has.
  static Preset first_chosen_of(const TracedRun& run) {
    const auto enemy = static_cast<int>(run.spec.chosen.front());
    Preset preset = run.preset(enemy);
    preset.perception.pitch_deg = round_to_parts(run.sight_shape(enemy).resting_pitch().degrees, 100);
    return preset;
  }

  /// The first rung that turns the outcome, then halving back toward the rung before it.
  std::optional<Change> climb(const Parameter& parameter, bool upward, const Parameter* cap = nullptr) {
    double unturned = std::get<double>(parameter.get(first_));
    for (double turned : ladder(parameter, unturned, upward, coarse_)) {
      std::optional<Change> change = attempt(parameter, turned, cap);
      if (!change) {
        unturned = turned;
        continue;
      }
      for (int halving = 0; halving < (coarse_ ? 2 : 8) && turned != 0; ++halving) {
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
    Change change{{{&parameter, parameter.get(first_), to}}};
    if (change.steps.front().from == to) return std::nullopt;
    if (cap != nullptr) {
      if (std::get<double>(cap->get(first_)) >= std::get<double>(to)) return std::nullopt;
      change.steps.push_back({cap, cap->get(first_), to});
    }
    std::vector<Preset> presets = run_.presets;
    for (const size_t enemy : run_.chosen) {
      Preset& preset = presets[enemy];
      const BakeSettings navmesh = bake_settings_for(preset.body);
      for (const Change::Step& step : change.steps) step.parameter->set(preset, step.to);
      // A body of another size is another creature, and would cost a bake for each value.
      if (!find_conflicts(preset).empty() || bake_settings_for(preset.body) != navmesh) return std::nullopt;
      if (preset.body.eye_height_m > std::max(preset.body.height_m, first_.body.eye_height_m)) return std::nullopt;
    }
    cut_short_ = work_ >= most_work_;
    if (cut_short_) return std::nullopt;
    const RunResult result = play_run(simulator_, *run_.file, presets, seed_, Detail::Metrics);
    work_ += work_of(result, run_.file->scenario);
    change.outcome = result.outcome();
    if (fate_) change.fate = result.fate();
    if (fate_ ? change.fate == fate_ : !turns(outcome_, change.outcome)) return std::nullopt;
    change.enemies = run_.chosen_by;
    change.size = kSizeOfSwitch;
    if (const auto* number = std::get_if<double>(&to)) {
      const auto [low, high] = std::minmax({std::abs(*number), std::abs(std::get<double>(change.steps.front().from))});
      change.size = low > 0 ? high / low : *number != 0 ? kSizeFromZero : kSizeToZero;
    }
    return change;
  }

  const RunSpec& run_;
  Preset first_;
  std::uint64_t seed_;
  Outcome outcome_;
  /// Unset without goals.
  std::optional<Fate> fate_;
  bool coarse_;
  double most_work_;
  Simulator& simulator_;
  double work_ = 0;
  bool cut_short_ = false;
};

struct TriedKey {
  std::optional<Change> change;
  double work = 0;
  bool cut_short = false;
};

}  // namespace

std::string Change::options() const {
  std::vector<std::string> words;
  for (const Step& step : steps) {
    words.insert(words.end(), {"--set", fmt::format("{}={}", step.parameter->key, format_value(step.to))});
  }
  for (const std::string& pattern : enemies) words.insert(words.end(), {"--enemies", pattern});
  return shell_command(words);
}

Suggestions suggest_changes(const TracedRun& run, const SuggestionOptions& options, Workers& workers) {
  if (run.scenario().players.empty() || run.spec.chosen.empty()) return {};
  const double most_work = options.most_work;
  const double run_work = work_of(run.result, run.scenario());
  const std::vector<const Parameter*> keys = keys_to_try(run);
  Suggestions found{.coarse = run_work * kRunsForFineSteps > most_work};
  // A fixed number at a time, so that where the work runs out does not depend on the threads.
  const size_t at_once = found.coarse ? 4 : 16;
  size_t done = 0;
  for (double work = 0; done < keys.size() && work + static_cast<double>(at_once) * run_work <= most_work;) {
    const std::span<const Parameter* const> batch =
        std::span(keys).subspan(done, std::min(at_once, keys.size() - done));
    workers.stream_in_order(
        batch.size(), batch.size(),
        [&](Simulator& simulator, size_t index) {
          ChangeTrials trials(run, found.coarse, most_work / 8, simulator);
          return TriedKey{trials.smallest(*batch[index]), trials.work(), trials.cut_short()};
        },
        [&](size_t index, TriedKey tried) {
          work += tried.work;
          if (tried.change) found.changes.push_back(std::move(*tried.change));
          if (!tried.change && tried.cut_short) found.untried.emplace_back(batch[index]->key);
          const auto by_work =
              static_cast<size_t>(std::min(1.0, work / most_work) * static_cast<double>(keys.size() - 1));
          if (options.on_progress) options.on_progress(std::max(done + index, by_work), keys.size());
        });
    done += batch.size();
  }
  if (options.on_progress) options.on_progress(keys.size(), keys.size());
  for (const Parameter* key : std::span(keys).subspan(done)) found.untried.emplace_back(key->key);
  std::ranges::sort(found.changes, {},
                    [](const Change& each) { return std::pair(each.size, each.steps.front().parameter); });
  found.changes.resize(std::min(found.changes.size(), options.most));
  return found;
}

}  // namespace lastseen
