#include <catch2/catch.hpp>
#include <numbers>

#include "study/sweep/sweep.h"
#include "study/tune/optimiser.h"
#include "support/play.h"

using namespace lastseen;
using Catch::Contains;

namespace {

VariedAxis axis_of(const std::string& text) {
  Diagnostics diagnostics;
  return parse_axis(text, {}, diagnostics).value();
}

Target target_of(const std::string& text) {
  Diagnostics diagnostics;
  return parse_target(text, {}, diagnostics).value();
}

double number(const std::vector<Setting>& settings, size_t index) { return std::get<double>(settings[index].value); }

using Results = std::vector<std::optional<double>>;

Optimum optimum_of(const std::vector<std::string>& axes, const std::vector<std::string>& bands,
                   const Evaluate& evaluate) {
  std::vector<Dial> dials;
  for (const std::string& axis : axes) dials.emplace_back(axis_of(axis), Preset());
  std::vector<Target> targets;
  std::ranges::transform(bands, std::back_inserter(targets), target_of);
  return optimise(dials, targets, 200, 0, evaluate);
}

}  // namespace

TEST_CASE("An axis is a list, steps that include their end, a range, or keys that move together") {
  const auto [text, read] = GENERATE(table<std::string, std::string>(
      {{"search.radius_m=3:5:1", "search.radius_m=3,4,5"},
       {"search.min_gain=0:0.3:0.1", "search.min_gain=0,0.1,0.2,0.3"},
       {" search.radius_m = 3:6:2, 1e+1 ", "search.radius_m=3,5,10"},
       {"search.radius_m=2:10", "search.radius_m=2:10"},
       {"behaviour.on_sight=Watch,chase", "behaviour.on_sight=watch,chase"},
       {"perception.sight_points=[0.5],[0.9,0.2]", "perception.sight_points=[0.5],[0.9, 0.2]"},
       {"search.max_time_s=3,3+search.max_attempts=1:2:1", "search.max_time_s=3,3+search.max_attempts=1,2"}}));
  CHECK(axis_of(text).text() == read);
  CHECK(axis_of(read).text() == read);
}

TEST_CASE("A wrong axis is refused with its cause") {
  const auto [text, cause] =
      GENERATE(table<std::string, std::string>({{"search.radius_m", "expected KEY="},
                                                {"search.radius=3", "did you mean 'search.radius_m'"},
                                                {"search.radius_m=", "must be a number"},
                                                {"search.radius_m=-1,3", "from 0.01 to 1000"},
                                                {"search.radius_m=8:3:1", "from a lower to a higher"},
                                                {"search.radius_m=3:8:0", "step above 0"},
                                                {"search.radius_m=3:8:nan", "step above 0"},
                                                {"search.radius_m=1:1000:1e-300", "more than 100000 values"},
                                                {"search.max_attempts=1:4:0.5", "whole step"},
                                                {"search.min_gain=0,1:0,4", "lower to a higher"},
                                                {"search.dwell_s=0,2,0,4", "a value twice"},
                                                {"search.radius_m=1,2+search.dwell_s=1", "one length"},
                                                {"search.radius_m=1+search.radius_m=2", "varied twice"}}));
  Diagnostics diagnostics;
  CHECK_FALSE(parse_axis(text, {}, diagnostics));
  CHECK_THAT(diagnostics.sorted().at(0).message, Contains(cause));
}

TEST_CASE("Sobol samples put one point in each cell of an even grid") {
  const SobolPoints sobol(2, GENERATE(0, 7));
  std::set<std::pair<int, int>> cells;
  for (size_t index = 0; index < 256; ++index)
    cells.emplace(static_cast<int>(sobol.at(index, 0) * 16), static_cast<int>(sobol.at(index, 1) * 16));
  CHECK(cells.size() == 256);

  const Design design({axis_of("search.max_attempts=1:4")}, 64, false, 0);
  std::map<double, int> counts;
  for (size_t index = 0; index < design.size(); ++index) ++counts[number(design.at(index).settings, 0)];
  CHECK(counts == std::map<double, int>{{1, 16}, {2, 16}, {3, 16}, {4, 16}});
}

TEST_CASE("The indices of the Ishigami function are those known in closed form") {
  const Design design({axis_of("search.radius_m=1:2"), axis_of("search.dwell_s=1:2"), axis_of("search.max_time_s=1:2")},
                      4096, true, GENERATE(0, 1, 2));
  std::vector<double> responses;
  for (size_t index = 0; index < design.size(); ++index) {
    const auto x = [settings = design.at(index).settings](size_t axis) {
      return (2 * number(settings, axis) - 3) * std::numbers::pi;
    };
    responses.push_back(std::sin(x(0)) + 7 * std::pow(std::sin(x(1)), 2) + 0.1 * std::pow(x(2), 4) * std::sin(x(0)));
  }
  const std::array first_order{0.314, 0.442, 0.0};
  const std::array total{0.558, 0.442, 0.244};
  for (size_t axis = 0; axis < 3; ++axis) {
    const SobolIndices indices = estimate_indices(responses, 3, axis);
    CHECK(*indices.first_order.value == Approx(first_order[axis]).margin(0.03));
    CHECK(*indices.total.value == Approx(total[axis]).margin(0.03));
    CHECK(indices.total.interval->low < total[axis]);
    CHECK(indices.total.interval->high > total[axis]);
  }
  responses[0] = std::numeric_limits<double>::quiet_NaN();
  CHECK(estimate_indices(responses, 3, 0).total.n == 4095);
  CHECK_FALSE(estimate_indices(std::vector<double>(50, 0.3), 3, 0).total.value);
}

TEST_CASE("Players who share a scenario and its fate count as one") {
  std::vector<Tally> alone;
  std::vector<Tally> crowds;
  for (int scenario = 0; scenario < 40; ++scenario) {
    alone.push_back({scenario < 10 ? 1.0 : 0.0, 1});
    crowds.push_back({alone.back().sum * 25, 25});
  }
  const Interval wilson = *estimate_rate({10, 40}).interval;
  for (const std::vector<Tally>& scenarios : {alone, crowds}) {
    CHECK(jackknife_rate(scenarios).interval->low == Approx(wilson.low));
    CHECK(jackknife_rate(scenarios).interval->high == Approx(wilson.high));
  }
  CHECK(jackknife_rate(std::vector<Tally>(20, {0, 25})).interval->high == Approx(0.1611).margin(1e-4));
}

TEST_CASE("A mean and a paired difference have Student's interval") {
  // Student's sleep data of 1908: the paired difference is 1.58, from 0.7001 to 2.4599.
  std::vector<Tally> first;
  std::vector<Tally> second;
  for (const double hours : {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0}) first.push_back({hours, 1});
  for (const double hours : {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4}) second.push_back({hours, 1});
  first.emplace_back();
  second.emplace_back();
  const Estimate difference = jackknife_difference(first, second);
  CHECK(difference.n == 10);
  CHECK(difference.interval->low == Approx(0.7001).margin(1e-3));
  CHECK(difference.interval->high == Approx(2.4599).margin(1e-3));
  CHECK(jackknife_mean(first).interval->high == Approx(2.0298).margin(1e-3));
}

TEST_CASE("Seeds share one run's weight, and nulls count for nothing") {
  const auto run_with = [](MetricValue search_s) {
    RunFigures run;
    for (const Metric& metric : metrics()) run.values.push_back(metric.name == "search_s" ? search_s : MetricValue());
    return run;
  };
  const auto [name, expected] =
      GENERATE(table<std::string, double>({{"search_s", 4}, {"search_s.median", 3}, {"search_s.p100", 9}}));
  const Measure measure = target_of(name + "=1:2").measure;
  MeasureSamples samples(measure);
  samples.add(std::vector{run_with(1.0), run_with(2.0)});
  samples.add(std::vector{run_with({}), run_with({})});
  samples.add(std::vector{run_with(4.0), run_with(9.0)});
  CHECK(samples.estimate().value == expected);
  CHECK(samples.estimate().n == 2);
}

TEST_CASE("Results stream in order within their window, and a failure ends all threads") {
  NavMeshCache navmeshes(1);
  Workers workers(navmeshes, 4);
  std::atomic<size_t> taken = 0;
  std::atomic<bool> orderly = true;
  const auto work = [&](Simulator& /*simulator*/, size_t index) {
    if (index >= taken + 5) orderly = false;
    return index;
  };
  const auto take = [&](size_t index, size_t result) {
    if (index == 2000) throw std::runtime_error("full");
    if (index != result || index != taken++) orderly = false;
  };
  CHECK_THROWS_WITH(workers.stream_in_order(3000, 5, work, take), "full");
  CHECK(taken == 2000);
  CHECK(orderly);
}

TEST_CASE("The navmesh cache keeps the sizes in use and lets go of the rest") {
  const std::shared_ptr<const Level> level =
      test::play(test::floor_with() + "\nenemies: [{id: a, at: [0, 0, 0]}]").file.scenario.level;
  NavMeshCache cache([](const Level& /*level*/, const BakeSettings& /*settings*/) { return Bake(); });
  BodySettings body;
  body.slope_deg = 1;
  const std::weak_ptr<const NavMesh> early = cache.get(level, body);
  const std::weak_ptr<const NavMesh> used = cache.get(level, {});
  CHECK_FALSE(early.expired());
  for (int size = 1; size < 200; ++size) {
    body.slope_deg = 1 + size / 10.0;
    cache.get(level, body);
    cache.get(level, {});
  }
  CHECK(early.expired());
  CHECK_FALSE(used.expired());
}

TEST_CASE("Too many listed points are refused before any is read") {
  std::string lines;
  for (size_t line = 0; line <= kMostListedPoints; ++line) lines += "{}\n";
  Diagnostics diagnostics;
  CHECK(parse_point_lines(lines, {}, diagnostics).empty());
  CHECK_THAT(diagnostics.sorted().at(0).message, Contains("more than 1000000 lines"));
}

TEST_CASE("Tuning aims at the middle with a round value, and leaves a key that does nothing") {
  const Optimum optimum = optimum_of({"search.radius_m=2:10", "search.dwell_s=0:2"}, {"find_rate=0.25:0.35"},
                                     [](const auto& settings) { return Results{number(settings, 0) / 10}; });
  CHECK(number(optimum.trial.settings, 0) == 3);
  CHECK(number(optimum.trial.settings, 1) == 0.45);
  CHECK(optimum.first_in_band <= 3U);
}

TEST_CASE("Tuning moves the key that needs the least change") {
  const Optimum optimum = optimum_of(
      {"search.radius_m=2:10", "search.max_time_s=2:10"}, {"find_rate=0.55:0.65"},
      [](const auto& settings) { return Results{number(settings, 0) / 100 + (number(settings, 1) - 2) / 10}; });
  CHECK(number(optimum.trial.settings, 0) == 6);
  CHECK(number(optimum.trial.settings, 1) == Approx(7.4).margin(0.2));
}

TEST_CASE("Tuning meets several targets at once, and finds a band that no slope leads to") {
  const std::vector<std::string> axes{"search.travel_weight=0:10", "search.direction_weight=0:10"};
  const Optimum both = optimum_of(axes, {"search_s=9.8:10.2", "travel_m=20:22"}, [](const auto& settings) {
    return Results{number(settings, 0) + number(settings, 1), number(settings, 0) * number(settings, 1)};
  });
  CHECK(both.trial.miss == 0);
  const Optimum island = optimum_of(axes, {"find_rate=0.4:"}, [](const auto& settings) {
    const bool inside = std::abs(number(settings, 0) - 7) < 1.5 && std::abs(number(settings, 1) - 4) < 1.5;
    return Results{inside ? std::optional(0.5) : std::nullopt};
  });
  CHECK(island.trial.miss == 0);
}

TEST_CASE("An unreachable target gives the nearest result within the allowed evaluations") {
  size_t calls = 0;
  const Optimum optimum =
      optimum_of({"search.radius_m=2:10", "search.max_attempts=1,8,4"}, {"find_rate=0.9:1"}, [&](const auto& settings) {
        ++calls;
        return Results{(number(settings, 0) - number(settings, 1)) / 20};
      });
  CHECK(number(optimum.trial.settings, 0) == 10);
  CHECK(number(optimum.trial.settings, 1) == 1);
  CHECK_FALSE(optimum.first_in_band);
  CHECK(calls == optimum.evaluations);
  CHECK(calls <= 200);
}

TEST_CASE("A higher tier never gives less effort, even where less would meet its target") {
  std::vector dials{Dial(axis_of("search.radius_m=2:10"), {}), Dial(axis_of("search.dwell_s=0:2"), {})};
  dials[0].keep_effort_of(0.75);
  dials[1].keep_effort_of(0.1);
  const Optimum optimum = optimise(dials, std::vector{target_of("find_rate=0.9:1")}, 50, 0, [](const auto& settings) {
    return Results{0.6 - number(settings, 0) / 20 + number(settings, 1) / 4};
  });
  CHECK(number(optimum.trial.settings, 0) == 8);
  CHECK(number(optimum.trial.settings, 1) == 0.2);
}
