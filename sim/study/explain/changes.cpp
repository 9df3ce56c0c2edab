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
  constexpr double kRaysInPlan = 40000;
  const double enemy_ticks = static_cast<double>(result.last_tick) * static_cast<double>(scenario.enemies.size());
  return static_cast<double>(result.cost.rays + result.cost.sources_examined) +
         kRaysInPathQuery * static_cast<double>(result.cost.path_queries) +
         kRaysInPlan * static_cast<double>(result.cost.barred_plans) + enemy_ticks / 10;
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
                      (!searched && parameter.group() == "search" && !parameter.has(Parameter::kAlsoOutsideSearch));
    if (!idle && !parameter.has(Parameter::kRandom) && parameter.type <= ParameterType::Choice)
      keys.push_back(&parameter);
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
    const double unit = parameter.unit() == "deg" ? 6 : 1;
    for (const double value : from_zero) add((upward ? value : -value) * unit);
    return values;
  }
  for (const double factor : factors) add(upward == (from > 0) ? from * factor : from / factor);
  if (!coarse) add(0);
  return values;
}

/// With goals it is the fate that counts.
bool turns(const RunResult& before, const RunResult& after) {
  return before.players_with_goals > 0 ? after.fate() != before.fate() : turns(before.outcome(), after.outcome());
}

/// The chosen enemies who have one value of a key. A change is for them alone, so that it starts from their own value.
struct EnemyGroup {
  ParameterValue value;
  std::vector<size_t> enemies;
};

std::vector<EnemyGroup> groups_by(const Parameter& parameter, const TracedRun& run) {
  std::vector<EnemyGroup> groups;
  for (const size_t enemy : run.spec.chosen) {
    Preset preset = run.spec.presets[enemy];
    // A camera's look_at may give it its pitch.
    preset.perception.pitch_deg = round_to_parts(run.sight_shape(static_cast<int>(enemy)).resting_pitch().degrees, 100);
    const ParameterValue value = parameter.get(preset);
    const auto same = std::ranges::find(groups, value, &EnemyGroup::value);
    (same != groups.end() ? *same : groups.emplace_back(EnemyGroup{value})).enemies.push_back(enemy);
  }
  return groups;
}

Scenario started_later(const Scenario& original, double seconds) {
  const auto later = [&](double t) { return std::max(0.0, t + seconds); };
  Scenario scenario = original;
  scenario.duration_s = later(scenario.duration_s);
  scenario.events.clear();
  const std::set<Actor> late = original.late_actors();
  for (int index = 0; index < std::ssize(scenario.players); ++index) {
    PlayerSetup& player = scenario.players[static_cast<size_t>(index)];
    PlayerPath path = *player.path;
    path.shift(seconds);
    player.path = std::make_shared<const PlayerPath>(std::move(path));
    player.start_s = later(player.start_s);
    if (!late.contains(player_actor(index)))
      scenario.events.push_back({later(0), PresenceEvent{player_actor(index), true}});
  }
  for (ScriptedEvent event : original.events) {
    event.t = later(event.t);
    if (auto* report = std::get_if<ReportEvent>(&event.action); report != nullptr && report->seen_s)
      report->seen_s = later(*report->seen_s);
    scenario.events.push_back(std::move(event));
  }
  return scenario;
}

/// A scenario whose players and events all come a little later, or earlier, while the patrols and the samples do not.
struct OtherStart {
  double later_s = 0;
  ScenarioFile file;
};

/// A few, within a second. What holds at all of them does not rest on an accident of timing.
std::vector<OtherStart> other_starts_of(const ScenarioFile& file) {
  // Each falls otherwise between two samples of the usual intervals.
  constexpr double kStepS = 0.4;
  const bool can_be_earlier =
      std::ranges::all_of(file.scenario.players, [](const PlayerSetup& each) { return each.start_s >= kStepS; });
  std::vector<OtherStart> starts;
  for (const double seconds : {can_be_earlier ? -kStepS : 0.2, kStepS, 0.9})
    starts.push_back({seconds, {.path = file.path, .scenario = started_later(file.scenario, seconds)}});
  return starts;
}

struct TriedKey {
  std::optional<Change> change;
  double work = 0;
  bool cut_short = false;
  /// Whether a change turned the run itself, but not its neighbours.
  bool turned_by_luck = false;
};

class ChangeTrials {
 public:
  ChangeTrials(const TracedRun& run, std::span<const OtherStart> starts, bool coarse, double most_work,
               Simulator& simulator)
      : run_(run), starts_(starts), coarse_(coarse), most_work_(most_work), simulator_(simulator) {}

  TriedKey try_key(const Parameter& parameter) {
    for (EnemyGroup& group : groups_by(parameter, run_)) {
      group_ = std::move(group);
      std::optional<Change> change = smallest(parameter);
      if (change && (!tried_.change || change->size < tried_.change->size)) tried_.change = std::move(change);
    }
    return std::move(tried_);
  }

 private:
  std::optional<Change> smallest(const Parameter& parameter) {
    if (const auto* flag = std::get_if<bool>(&group_.value)) return attempt(parameter, !*flag);
    for (const std::string_view choice : parameter.choices) {
      if (auto change = attempt(parameter, std::string(choice))) return change;
    }
    if (!std::holds_alternative<double>(group_.value)) return std::nullopt;
    if (parameter.has(Parameter::kZeroIsSpecial) && std::get<double>(group_.value) == 0) return std::nullopt;
    const std::optional<Change> up = climb(parameter, true);
    const std::optional<Change> down = climb(parameter, false);
    if (up || down) return up && (!down || up->size <= down->size) ? up : down;
    if (parameter.capped_by.empty()) return std::nullopt;
    // Raising a capped limit alone often does nothing. If the cap turns it alone, that is the cap's own line.
    const std::optional<Change> both = climb(parameter, true, find_parameter(parameter.capped_by));
    return both && !play_if_turned({both->steps.back()}, *run_.spec.file) ? both : std::nullopt;
  }

  /// The first rung that turns the outcome, then halving back toward the rung before it.
  std::optional<Change> climb(const Parameter& parameter, bool upward, const Parameter* cap = nullptr) {
    double unturned = std::get<double>(group_.value);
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
    Change change{{{&parameter, group_.value, to}}, Outcome::Found, {}, kSizeOfSwitch, run_.spec.chosen_by};
    if (group_.value == to) return std::nullopt;
    if (cap != nullptr) {
      const ParameterValue capped_at = cap->get(run_.spec.presets[group_.enemies.front()]);
      if (std::get<double>(capped_at) >= std::get<double>(to)) return std::nullopt;
      change.steps.push_back({cap, capped_at, to});
    }
    tried_.cut_short = tried_.work - confirming_work_ >= most_work_;
    const std::optional<RunResult> result =
        tried_.cut_short ? std::nullopt : play_if_turned(change.steps, *run_.spec.file);
    if (!result) return std::nullopt;
    change.outcome = result->outcome();
    if (result->players_with_goals > 0) change.fate = result->fate();
    if (!holds_nearby(change)) {
      tried_.turned_by_luck = true;
      return std::nullopt;
    }
    if (group_.enemies.size() < run_.spec.chosen.size())
      change.enemies = mapped(group_.enemies, [&](size_t enemy) { return run_.scenario().enemies[enemy].id; });
    if (const auto* number = std::get_if<double>(&to)) {
      const auto [low, high] = std::minmax({std::abs(*number), std::abs(std::get<double>(group_.value))});
      change.size = low > 0 ? high / low : *number != 0 ? kSizeFromZero : kSizeToZero;
    }
    return change;
  }

  /// At each other start, and at values a little short of its own and beyond it.
  bool holds_nearby(const Change& change) {
    const auto holds = [&](const std::vector<Change::Step>& steps, const ScenarioFile& file) {
      const double work_before = tried_.work;
      const std::optional<RunResult> result = play_if_turned(steps, file);
      confirming_work_ += tried_.work - work_before;
      return result && (!change.fate || result->fate() == change.fate);
    };
    if (!std::ranges::all_of(starts_, [&](const OtherStart& start) { return holds(change.steps, start.file); }))
      return false;
    const auto& [parameter, from, to] = change.steps.front();
    if (!std::holds_alternative<double>(to)) return true;
    const double value = std::get<double>(to);
    const double onward = std::copysign(value, value - std::get<double>(from));
    for (const double share : {-0.03, 0.03, 0.1}) {
      double near = std::clamp(value + share * onward, parameter->range.min, parameter->range.max);
      if (parameter->type == ParameterType::Integer) near = std::round(near);
      std::vector<Change::Step> steps = change.steps;
      for (Change::Step& step : steps) step.to = near;
      if (near != value && presets_with(steps) && !holds(steps, *run_.spec.file)) return false;
    }
    return true;
  }

  /// Unset if they would not be valid, or not be the same creatures.
  std::optional<std::vector<Preset>> presets_with(const std::vector<Change::Step>& steps) const {
    std::vector<Preset> presets = run_.spec.presets;
    for (const size_t enemy : group_.enemies) {
      Preset& preset = presets[enemy];
      const BodySettings body = preset.body;
      for (const Change::Step& step : steps) step.parameter->set(preset, step.to);
      // A body of another size would also cost a bake for each value.
      if (!find_conflicts(preset).empty() || bake_settings_for(preset.body) != bake_settings_for(body) ||
          preset.body.eye_height_m > std::max(preset.body.height_m, body.eye_height_m))
        return std::nullopt;
    }
    return presets;
  }

  std::optional<RunResult> play_if_turned(const std::vector<Change::Step>& steps, const ScenarioFile& file) {
    const std::optional<std::vector<Preset>> presets = presets_with(steps);
    if (!presets) return std::nullopt;
    RunResult result = play_run(simulator_, file, *presets, run_.seed, Detail::Metrics);
    tried_.work += work_of(result, file.scenario);
    return turns(run_.result, result) ? std::optional(std::move(result)) : std::nullopt;
  }

  const TracedRun& run_;
  std::span<const OtherStart> starts_;
  bool coarse_;
  double most_work_;
  Simulator& simulator_;
  EnemyGroup group_;
  TriedKey tried_;
  /// It does not count against one key, or a change that was found would be lost for want of its confirmation.
  double confirming_work_ = 0;
};

/// Empty if the run ends alike at each of them.
std::string turn_by_start(const TracedRun& run, std::span<const OtherStart> starts, Workers& workers) {
  std::string words;
  workers.map_in_order(
      starts.size(), starts.size(),
      [&](Simulator& simulator, size_t index) {
        return play_run(simulator, starts[index].file, run.spec.presets, run.seed, Detail::Metrics);
      },
      [&](size_t index, const RunResult& result) {
        if (!words.empty() || !turns(run.result, result)) return;
        const double later_s = starts[index].later_s;
        words =
            fmt::format("with a start {} s {}, it ends as '{}'", std::abs(later_s), later_s > 0 ? "later" : "earlier",
                        result.players_with_goals > 0 ? name_of(result.fate().value()) : name_of(result.outcome()));
      });
  return words;
}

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
  const std::vector<OtherStart> starts = other_starts_of(*run.spec.file);
  found.close_thing = turn_by_start(run, starts, workers);
  bool turned_by_luck = false;
  // A fixed number at a time, so that where the work runs out does not depend on the threads.
  const size_t at_once = found.coarse ? 4 : 16;
  size_t done = 0;
  for (double work = 0; done < keys.size() && work + static_cast<double>(at_once) * run_work <= most_work;) {
    const std::span<const Parameter* const> batch =
        std::span(keys).subspan(done, std::min(at_once, keys.size() - done));
    workers.stream_in_order(
        batch.size(), batch.size(),
        [&](Simulator& simulator, size_t index) {
          return ChangeTrials(run, starts, found.coarse, most_work / 8, simulator).try_key(*batch[index]);
        },
        [&](size_t index, TriedKey tried) {
          work += tried.work;
          turned_by_luck = turned_by_luck || tried.turned_by_luck;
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
  if (found.close_thing.empty() && found.changes.empty() && turned_by_luck)
    found.close_thing = "some changes flip it, but only at just that value or that start time";
  std::ranges::sort(found.changes, {},
                    [](const Change& each) { return std::pair(each.size, each.steps.front().parameter); });
  found.changes.resize(std::min(found.changes.size(), options.most));
  return found;
}

}  // namespace lastseen
