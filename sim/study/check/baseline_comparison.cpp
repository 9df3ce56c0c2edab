#include "study/check/baseline_comparison.h"

#include "io/text/text.h"

namespace lastseen {
namespace {

/// These tell again what other metrics do, whose tolerances they would undo.
bool repeats_others(const Metric& metric) { return is_one_of(metric.name, {"unseen_s", "heist_s"}); }

Tolerance default_tolerance(const Metric& metric) {
  if (metric.type != MetricType::Number) return {};
  if (metric.name.ends_with("_s")) return {0.02};
  return {metric.name.ends_with("_m") ? 0.05 : 0.01};
}

bool within_tolerance(const Metric& metric, const Difference& difference, const Strictness& strictness) {
  const std::optional<double> before = parse_number(difference.expected);
  const std::optional<double> now = parse_number(difference.actual);
  if (!before || !now) return false;
  const auto given = strictness.tolerances.find(metric.name);
  const Tolerance tolerance = given != strictness.tolerances.end() ? given->second : default_tolerance(metric);
  return std::abs(*now - *before) <= tolerance.amount * (tolerance.relative ? std::abs(*before) : 1) + kRounding;
}

void compare_settings(const RunRecord& before, const RunRecord& now, std::vector<ChangedInput>& changes) {
  std::map<std::string_view, const NamedTexts*> values_before;
  for (const SharedSettings& group : before.settings) {
    for (const std::string& enemy : group.enemies) values_before[enemy] = &group.values;
  }
  size_t enemy_count = 0;
  for (const SharedSettings& group : now.settings) enemy_count += group.enemies.size();

  for (const Parameter& parameter : parameters()) {
    const std::string by_default = format_default(parameter);
    const auto value_in = [&](const NamedTexts& values) {
      const std::string* text = find_text(values, parameter.key);
      return text != nullptr ? *text : by_default;
    };
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> enemies_by_change;
    for (const SharedSettings& group : now.settings) {
      for (const std::string& enemy : group.enemies) {
        if (const auto known = values_before.find(enemy); known != values_before.end())
          enemies_by_change[{value_in(*known->second), value_in(group.values)}].push_back(enemy);
      }
    }
    for (auto& [change, enemies] : enemies_by_change) {
      if (enemies.size() == enemy_count) enemies.clear();
      if (change.first != change.second)
        changes.push_back({std::string(parameter.key), change.first, change.second, std::move(enemies)});
    }
  }
}

std::vector<ChangedInput> changed_inputs(const RunRecord& before, const RunRecord& now) {
  std::vector<ChangedInput> changes;
  const auto add = [&](std::string input, const std::string& was, const std::string& is) {
    if (!was.empty() && !is.empty() && was != is) changes.push_back({std::move(input), was, is});
  };
  add("preset", before.preset, now.preset);
  compare_settings(before, now, changes);
  add("level", before.level_hash, now.level_hash);
  add("scenario", before.scenario_hash, now.scenario_hash);
  add("seed", before.seed, now.seed);
  add("behaviour_version", std::to_string(before.behaviour_version), std::to_string(now.behaviour_version));
  return changes;
}

std::optional<DecisionDifference> first_difference(const RunRecord& before, const RunRecord& now) {
  const auto [expected, actual] = std::ranges::mismatch(before.decisions, now.decisions);
  const bool before_ended = expected == before.decisions.end();
  const bool now_ended = actual == now.decisions.end();
  if ((before_ended && (now_ended || before.more_decisions > 0)) || (now_ended && now.more_decisions > 0))
    return std::nullopt;
  return DecisionDifference{static_cast<size_t>(expected - before.decisions.begin()) + 1, before_ended ? "" : *expected,
                            now_ended ? "" : *actual};
}

}  // namespace

void read_tolerance(const std::string& text, Strictness& strictness, Diagnostics& diagnostics) {
  const SourceLocation place("--tolerance " + text);
  const size_t equals = text.find('=');
  std::string_view amount = std::string_view(text).substr(equals == std::string::npos ? 0 : equals + 1);
  const bool relative = amount.ends_with('%');
  if (relative) amount.remove_suffix(1);
  const std::optional<double> number = parse_number(amount);
  if (!number || *number < 0)
    return diagnostics.error(place, "a tolerance is a number from 0 up, or a share such as 5%");
  const Tolerance tolerance{relative ? *number / 100 : *number, relative};
  if (equals == std::string::npos) {
    for (const Metric& metric : metrics()) {
      if (metric.type == MetricType::Number) strictness.tolerances[metric.name] = tolerance;
    }
  } else if (const Metric* metric = read_metric_name(text.substr(0, equals), place, diagnostics)) {
    if (metric->type == MetricType::Name) diagnostics.error(place, "this metric is a name, so it has no tolerance");
    if (repeats_others(*metric))
      diagnostics.error(place, "a baseline compares detection_s, arrival_s and caught_s instead; name one of those");
    strictness.tolerances[metric->name] = tolerance;
  }
}

Comparison compare(const RunRecord& before, const RunRecord& now, const Strictness& strictness) {
  Comparison found{.changed_inputs = changed_inputs(before, now), .decisions_differ = before.digest != now.digest};
  const auto add = [&](Difference difference, bool fails) {
    (fails ? found.failures : found.tolerated).push_back(std::move(difference));
  };
  for (const Metric& metric : metrics()) {
    const std::string* expected = find_text(before.metrics, metric.name);
    const std::string* actual = find_text(now.metrics, metric.name);
    if (expected == nullptr || actual == nullptr || *expected == *actual || repeats_others(metric)) continue;
    const Difference difference{std::string(metric.name), *expected, *actual};
    add(difference, is_one_of(metric.name, {"outcome", "catches", "fate", "arrivals", "ghosts"}) ||
                        (strictness.fail_on != FailOn::Outcome && !within_tolerance(metric, difference, strictness)));
  }
  const std::map<std::string, std::string> outcomes(before.players.begin(), before.players.end());
  for (const auto& [player, outcome] : now.players) {
    const auto expected = outcomes.find(player);
    if (expected != outcomes.end() && expected->second != outcome)
      add({"outcome of " + player, expected->second, outcome}, true);
  }
  if (found.decisions_differ) {
    add({"digest", before.digest, now.digest}, strictness.fail_on == FailOn::Digest);
    found.first_difference = first_difference(before, now);
  }
  return found;
}

}  // namespace lastseen
