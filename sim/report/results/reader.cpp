#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/json/json.h"
#include "io/json/read_json.h"
#include "io/text/hash.h"
#include "io/text/text.h"
#include "report/results/results.h"
#include "study/sweep/summary_writer.h"

namespace lastseen {
namespace {

namespace fs = std::filesystem;

struct DamagedResult : std::runtime_error {
  using std::runtime_error::runtime_error;
};

constexpr size_t kMostResultBytes = size_t{2} << 30U;
constexpr size_t kMostKeys = 1000;
constexpr size_t kMostMeasures = 200;
constexpr size_t kMostPresets = 1000;
/// No figure of ours comes near it, and sums of such figures stay exact.
constexpr double kLargest = 1e12;

const Json& member(const Json& json, const std::string& key) {
  const auto found = json.find(key);
  if (found == json.end()) throw DamagedResult(in_quotes(key) + " is missing");
  return *found;
}

/// Null where it is missing.
const Json& optional_member(const Json& json, const std::string& key) {
  static const Json kNull;
  const auto found = json.find(key);
  return found == json.end() ? kNull : *found;
}

DamagedResult wrong(const Json& json, std::string_view expected) {
  return DamagedResult{fmt::format("expected {}, not {}", expected, in_quotes(dump(json)))};
}

/// Null is an empty one.
std::span<const Json> list(const Json& json) {
  if (json.is_null()) return {};
  if (!json.is_array()) throw wrong(json, "a list");
  return json.get_ref<const Json::array_t&>();
}

const Json::object_t& members(const Json& json) {
  if (!json.is_object()) throw wrong(json, "an object");
  return json.get_ref<const Json::object_t&>();
}

std::string text(const Json& json) {
  if (!json.is_string()) throw wrong(json, "a text");
  return json.get<std::string>();
}

double number(const Json& json, double least = 0) {
  if (!json.is_number() || !Range{least, kLargest}.contains(json.get<double>())) throw wrong(json, "a number in range");
  return json.get<double>();
}

std::uint64_t seed_of(const Json& json) {
  if (!json.is_number_unsigned()) throw wrong(json, "a seed");
  return json.get<std::uint64_t>();
}

std::optional<double> number_or_null(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(number(json, -kLargest));
}

size_t known_index(std::string_view name, std::span<const std::string_view> names) {
  if (const std::optional<size_t> index = index_of(names, name)) return *index;
  throw DamagedResult("expected a name that this release knows, not " + in_quotes(name));
}

/// `counts` has one for each of `names`.
void read_counts(const Json& json, std::span<const std::string_view> names, std::span<double> counts) {
  for (const auto& [name, count] : members(json)) counts[known_index(name, names)] = number(count);
}

Estimate estimate(const Json& value, const Json& n, const Json& interval) {
  Estimate read{number_or_null(value), number(n)};
  if (interval.is_null()) return read;
  const std::span<const Json> ends = list(interval);
  if (ends.size() != 2) throw wrong(interval, "an interval");
  read.interval = {number(ends[0], -kLargest), number(ends[1], -kLargest)};
  return read;
}

/// From `name`, `name_n` and `name_interval`.
Estimate flat_estimate(const Json& json, const std::string& name) {
  return estimate(member(json, name), member(json, name + "_n"), member(json, name + "_interval"));
}

Estimate nested_estimate(const Json& json) {
  if (json.is_null()) return {};
  return estimate(member(json, json.contains("mean") ? "mean" : "value"), member(json, "n"), member(json, "interval"));
}

KeyValue key_value(const Json& json) {
  if (json.is_null()) return {};
  if (!json.is_number()) return {json.is_string() ? text(json) : dump(json)};
  const double value = number(json, -kLargest);
  return {format_number(value), value};
}

/// Empty for null.
std::string text_or_none(const Json& json) { return json.is_null() ? "" : text(json); }

std::vector<std::string> texts(const Json& json) { return mapped(list(json), text); }

std::string text_at(const Json& json, const std::string& key) { return text(member(json, key)); }
double number_at(const Json& json, const std::string& key) { return number(member(json, key)); }

void read_verdict(const Json& json, RunRow& run) {
  run.failed = text_at(json, "status") != "passed";
  const auto shown = [](const Json& entry, const char* key) {
    return member(entry, key).is_null() ? "null" : key_value(member(entry, key)).text;
  };
  for (const auto& [key, lines] : {std::pair("failures", &run.failures), std::pair("tolerated", &run.tolerated)}) {
    for (const Json& each : list(member(json, key))) {
      lines->push_back(fmt::format("{}: expected {}, actual {} ({})", shown(each, "what"), shown(each, "expected"),
                                   shown(each, "actual"), shown(each, "source")));
    }
  }
  for (const Json& change : list(member(json, "changed_inputs"))) {
    const std::string input = shown(change, "input");
    std::string& words = run.changed_inputs.emplace_back("the " + input);
    if (input != "level" && input != "scenario")
      words = fmt::format("{} from {} to {}", input, shown(change, "before"), shown(change, "after"));
    if (change.contains("name")) words += ' ' + text_at(change, "name");
    if (const Json& enemies = optional_member(change, "enemies"); !enemies.is_null())
      words += fmt::format(" ({})", listed(texts(enemies)));
  }
  if (const Json& first = member(json, "first_difference"); !first.is_null()) {
    run.first_difference = {static_cast<size_t>(number_at(first, "number")), text_or_none(member(first, "expected")),
                            text_or_none(member(first, "actual"))};
  }
  run.rerun = text_or_none(member(json, "rerun"));
}

void read_check(const Json& root, Results& results) {
  for (const Json& error : list(optional_member(root, "errors")))
    results.errors.push_back({text_at(error, "scenario"), texts(member(error, "messages")), text_at(error, "rerun")});
  for (const Json& each : list(optional_member(root, "requirements")))
    results.requirements.push_back({text_at(each, "text"), member(each, "met") == true});
  results.notes = texts(optional_member(root, "notes"));
  for (const Json& change : list(optional_member(root, "rates"))) {
    // A later release's rates are passed over.
    if (const Rate* rate = find_rate_named(text_at(change, "rate"))) {
      results.rate_changes.push_back({text_at(change, "preset"), rate, nested_estimate(member(change, "before")),
                                      nested_estimate(member(change, "after")),
                                      nested_estimate(member(change, "difference"))});
    }
  }
  for (const Json& object : list(optional_member(root, "changed_objects"))) {
    const auto kind = static_cast<ObjectChange::Kind>(known_index(text_at(object, "change"), ObjectChange::kKindNames));
    results.changed_objects.emplace_back(
        text_or_none(member(object, "level")),
        ObjectChange{text_at(object, "name"), kind, number_or_null(member(object, "distance_m")).value_or(0)});
  }
}

MetricValue metric_value(const Metric& metric, const Json& value) {
  if (value.is_null()) return {};
  return metric.type == MetricType::Name ? MetricValue(metric.names[known_index(text(value), metric.names)])
                                         : number(value);
}

RunRow read_run(const Json& json) {
  RunRow run{text_at(json, "scenario"), text_at(json, "preset"), seed_of(member(json, "seed")),
             text_at(json, "digest")};
  const Json& values = member(json, "metrics");
  known_index(text_at(values, "outcome"), kOutcomeNames);
  for (const Metric& metric : metrics())
    run.figures.values.push_back(metric_value(metric, optional_member(values, std::string(metric.name))));
  for (const Json& each : list(optional_member(json, "observed"))) {
    // A later release's metrics are passed over.
    if (const Metric* metric = find_metric(text_at(each, "metric"))) {
      run.figures.comparisons.push_back({metric, metric_value(*metric, member(each, "game")),
                                         metric_value(*metric, member(each, "lastseen")),
                                         member(each, "agrees") == true, number_at(each, "mismatch")});
    }
  }
  for (const Json& player : list(member(json, "players"))) {
    ++run.figures.outcomes[known_index(text_at(player, "outcome"), kOutcomeNames)];
    const auto coordinate = [](const Json& value) { return number(value, -kLargest); };
    for (const std::string what : {"detected", "caught"}) {
      const auto at = player.find(what + "_at");
      if (at == player.end() || !at->is_array() || at->size() != 3) continue;
      run.troubles.push_back({.caught = what == "caught",
                              .at = {coordinate((*at)[0]), coordinate((*at)[1]), coordinate((*at)[2])},
                              .by = text_at(player, what + "_by")});
      run.figures.by_enemy.add(run.troubles.back());
    }
  }
  if (const Json& situation = optional_member(json, "situation"); !situation.is_null())
    run.figures.situation = hash_bytes(text(situation));
  if (json.contains("check")) read_verdict(member(json, "check"), run);
  return run;
}

RunInputs read_inputs(const Json& json) {
  RunInputs inputs;
  for (const Json& entry : list(member(json, "preset"))) {
    const bool shipped = entry.contains("shipped");
    inputs.presets.push_back(
        {key_value(member(entry, "enemy")).text, text_at(entry, shipped ? "shipped" : "path"), shipped});
  }
  inputs.settings = texts(member(json, "set"));
  if (json.contains("enemies")) inputs.enemies = texts(member(json, "enemies"));
  for (const Json& entry : list(member(json, "scenarios"))) {
    RunInputs::ScenarioEntry& scenario =
        inputs.scenarios.emplace_back(RunInputs::ScenarioEntry{text_at(entry, "id"), text_at(entry, "path")});
    std::ranges::transform(RunInputs::kFingerprintKeys, scenario.fingerprints.begin(),
                           [&](const char* key) { return text_at(entry, key); });
    if (const Json& heist = optional_member(entry, "heist"); !heist.is_null())
      scenario.heist = {static_cast<size_t>(number(member(heist, "number"), 1)), seed_of(member(heist, "seed"))};
  }
  return inputs;
}

Target read_target(const Json& json) {
  Diagnostics ignored;
  const std::optional<Measure> measure = parse_measure(text_at(json, "measure"), {}, ignored);
  if (!measure) throw wrong(member(json, "measure"), "a measure that this release knows");
  Target target{*measure, number_or_null(member(json, "min")), number_or_null(member(json, "max"))};
  if ((!target.min && !target.max) || target.half_width() < kRounding / 10) throw wrong(json, "a target with a band");
  return target;
}

TunedPreset read_tier(const Json& json, double training_count, double held_out_count) {
  TunedPreset tuned{text_at(json, "name"), text_at(json, "file")};
  for (const Json& target : list(member(json, "targets"))) {
    tuned.targets.push_back({read_target(target), nested_estimate(member(target, "training")),
                             nested_estimate(member(target, "held_out")), training_count, held_out_count});
    tuned.before.push_back(nested_estimate(member(target, "before")));
  }
  for (const Json& change : list(member(json, "changes"))) {
    tuned.changes.push_back(
        {text_at(change, "key"), key_value(member(change, "from")), key_value(member(change, "to"))});
  }
  const std::string quick(rates()[kQuickGiveUpRate].name);
  if (const Json& training = optional_member(json, "training"); training.contains(quick))
    tuned.quick_give_ups = flat_estimate(training, quick);
  tuned.binds = texts(optional_member(json, "binds"));
  return tuned;
}

/// Takes each run and point as the parser finishes it, so that a large file never becomes one tree.
class Reader {
 public:
  Results read(std::string_view json_text) {
    const Json root = read_json(
        json_text, [this](std::span<const std::string> parents, const Json& json) { return keep(parents, json); });
    if (number_at(root, "format") != kFormatVersion) throw DamagedResult("its format needs a newer lastseen");
    results_.behaviour_version = static_cast<int>(std::min(1e9, number_at(root, "behaviour_version")));
    constexpr std::array<std::string_view, 4> kKinds{"run", "check", "sweep", "tune"};
    if (root.contains("kind")) results_.kind = static_cast<Results::Kind>(known_index(text_at(root, "kind"), kKinds));
    results_.is_study() ? read_study(root) : read_suite(root);
    return std::move(results_);
  }

  /// As "run 3: ".
  const std::string& where() const { return where_; }

 private:
  bool keep(std::span<const std::string> parents, const Json& json) {
    if (parents.size() > 3) return parents[3] != "encounters";
    if (parents.size() != 2 || (parents[1] != "runs" && parents[1] != "points")) return true;
    if (parents[1] == "runs") {
      where_ = fmt::format("run {}: ", results_.runs.size());
      presets_.insert(results_.runs.emplace_back(read_run(json)).preset);
      if (presets_.size() > kMostPresets) throw DamagedResult(fmt::format("it has more than {} presets", kMostPresets));
    } else {
      where_ = fmt::format("point {}: ", results_.points.size());
      read_point(json);
    }
    where_.clear();
    return false;
  }

  /// The place of `name` in `names`, to which it is added if it is new.
  static size_t column(std::vector<std::string>& names, const std::string& name, size_t most) {
    const auto index = index_of(names, name).value_or(names.size());
    if (index == most) throw DamagedResult("it has too many keys or measures");
    if (index == names.size()) names.push_back(name);
    return index;
  }

  void read_point(const Json& json) {
    PointRow point{number_at(json, "point"), text_at(json, "preset")};
    point.valid = member(json, "error").is_null();
    point.runs = number_at(json, "runs");
    for (const auto& [key, value] : members(member(json, "values"))) {
      const size_t index = column(results_.keys, key, kMostKeys);
      point.values.resize(results_.keys.size());
      point.values[index] = key_value(value);
    }
    const auto put = [&](const std::string& name, const Estimate& value) {
      const size_t index = column(results_.measures, name, kMostMeasures);
      point.measured.resize(results_.measures.size());
      point.measured[index] = value;
    };
    for (const auto& [name, measure] : members(member(json, "measures"))) put(name, nested_estimate(measure));
    for (const Measure& rate : rate_measures()) {
      // Every release has the first two.
      if (rate.rate <= kDetectRate || json.contains(rate.name)) put(rate.name, flat_estimate(json, rate.name));
    }
    for (const auto& [name, mean] : members(member(json, "means"))) put(name, nested_estimate(mean));
    read_counts(member(json, "stop_reasons"), kStopReasonNames, point.stop_reasons);
    if (json.contains("miss_causes")) read_counts(member(json, "miss_causes"), kMissCauseNames, point.miss_causes);
    results_.points.push_back(std::move(point));
  }

  void read_suite(const Json& root) {
    if (const Json& left = member(root, "runs"); left.is_null() || !list(left).empty()) throw wrong(left, "runs");
    if (results_.kind == Results::Kind::Run && results_.runs.empty()) throw DamagedResult("it has no runs");
    if (!optional_member(root, "inputs").is_null()) results_.inputs = read_inputs(member(root, "inputs"));
    read_check(root, results_);
  }

  void read_axes(const Json& root) {
    for (const Json& axis : list(optional_member(root, "axes"))) {
      AxisRow row;
      for (const Json& key : list(member(axis, "keys"))) {
        if (const auto known = index_of(results_.keys, text_at(key, "key"))) row.keys.push_back(*known);
        row.sampled = key.contains("from");
      }
      if (!row.keys.empty() && results_.axes.size() < kMostKeys) results_.axes.push_back(std::move(row));
    }
  }

  void read_study(const Json& root) {
    if (!root.contains("scenario_count"))
      throw DamagedResult("a study's results are in its summary.json; name its folder");
    results_.scenario_count = number_at(root, "scenario_count");
    results_.runs.clear();
    if (results_.kind == Results::Kind::Sweep && (!list(member(root, "points")).empty() || results_.points.empty())) {
      throw wrong(member(root, "points"), "points");
    }
    for (PointRow& point : results_.points) {
      point.values.resize(results_.keys.size());
      point.measured.resize(results_.measures.size());
    }
    for (const Json& entry : list(optional_member(root, "importance"))) {
      results_.importance.push_back({text_at(entry, "preset"), text_at(entry, "key"), flat_estimate(entry, "total")});
    }
    results_.warnings = texts(member(root, "warnings"));
    read_axes(root);
    if (results_.kind != Results::Kind::Tune) return;
    results_.held_out_count = static_cast<double>(list(member(root, "held_out_scenarios")).size());
    for (const Json& tier : list(member(root, "tiers")))
      results_.tuned.push_back(read_tier(tier, number_at(root, "training_count"), results_.held_out_count));
    if (root.contains("set")) {
      for (const auto& [key, value] : members(member(root, "set"))) results_.settings[key] = key_value(value);
    }
    for (const Json& direction : list(optional_member(root, "directions")))
      results_.directions.push_back(text_at(direction, "text"));
    if (results_.tuned.empty()) throw wrong(member(root, "tiers"), "tiers");
  }

  Results results_;
  std::string where_;
  std::set<std::string> presets_;
};

}  // namespace

Results parse_results(std::string_view json_text, const SourceLocation& place) {
  constexpr std::string_view kRefusal = "this is not a result of run, check, sweep or tune, or it is damaged";
  Reader reader;
  try {
    return reader.read(json_text);
  } catch (const BrokenJson& broken) {
    throw InputError(place_in_text(json_text, broken.offset, place), fmt::format("{}: {}", kRefusal, broken.what()));
  } catch (const DamagedResult& damage) {
    throw InputError(place, fmt::format("{}: {}{}", kRefusal, reader.where(), damage.what()));
  }
}

Results read_results(const fs::path& path, Loader& loader) {
  std::error_code error;
  const fs::path file = fs::is_directory(path, error) ? path / kSummaryName : path;
  if (file != path && !fs::exists(file, error)) {
    throw InputError(SourceLocation::of_file(path),
                     fs::exists(path / kManifestName, error)
                         ? "this study has no summary.json: it is unfinished (use --resume), or a shard (use merge)"
                         : "this folder holds no sweep or tuning; for a result of run or check, name its file");
  }
  loader.note_read(file);
  Results results =
      parse_results(read_text(file, SourceLocation::of_file(path), kMostResultBytes), SourceLocation::of_file(file));
  results.folder = file.parent_path();
  const fs::path named =
      results.is_study() ? fs::absolute(file, error).lexically_normal().parent_path().filename() : file.stem();
  results.name = printable(named.generic_string());
  if (results.is_study()) {
    for (const std::string_view name : {kManifestName, kSummaryTableName, kRunsName})
      loader.note_read(results.folder / name);
  }
  return results;
}

}  // namespace lastseen
