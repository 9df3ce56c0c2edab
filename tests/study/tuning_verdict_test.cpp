#include <catch2/catch.hpp>

#include "study/tune/cliffs.h"
#include "study/tune/direction.h"
#include "study/tune/verdict.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

const Target kAboutHalf{{}, 0.45, 0.55};

TargetResult result_of(double training, double held_out, double count) {
  return {kAboutHalf, estimate_rate({training * 0.7 * count, 0.7 * count}),
          estimate_rate({held_out * 0.3 * count, 0.3 * count}), 0.7 * count, 0.3 * count};
}

/// The measure is `of` the first setting.
Evaluate curve(double (*of)(double)) {
  return [of](const std::vector<Setting>& settings) {
    return std::vector<std::optional<double>>{of(std::get<double>(settings.front().value))};
  };
}

Direction direction_of(double (*of)(double), const std::vector<Target>& ladder = {{{}, 0.2, 0.3}, kAboutHalf}) {
  Diagnostics diagnostics;
  const std::vector dials{Dial(parse_axis("search.radius_m=2:10", {}, diagnostics).value(), {})};
  return measure_direction(dials, 0, ladder, curve(of));
}

}  // namespace

TEST_CASE("A tuning has one verdict, which the held-out scenarios decide") {
  using enum TuningVerdict;
  CHECK(result_of(0.5, 0.52, 1000).verdict() == OnTarget);
  CHECK(result_of(0.5, 0.58, 1000).verdict() == Unconfirmed);
  CHECK(result_of(0.5, 0.7, 1000).verdict() == DoesNotHold);
  CHECK(result_of(0.6, 0.5, 1000).verdict() == Missed);
  // Three of six is in the band by luck.
  CHECK(result_of(0.5, 0.5, 20).verdict() == Unconfirmed);
  CHECK(TargetResult{kAboutHalf, estimate_rate({500, 1000}), {}, 1000}.verdict() == Unconfirmed);
}

TEST_CASE("With too few scenarios, the verdict says how many it would take") {
  // 1.96^2 x 0.25 / 0.05^2 = 384 held out, which are 30% of 1,280.
  const TargetResult few = result_of(0.5, 0.5, 20);
  CHECK(few.scenarios_needed() == 1300);
  CHECK_THAT(few.grounds(format_number), Contains("about 1,300 scenarios in place of 20"));
  CHECK_FALSE(result_of(0.5, 0.5, 1300).scenarios_needed());
}

TEST_CASE("A ladder measures which way each key makes it harder") {
  const Direction falling = direction_of([](double radius) { return 1 - radius / 10; });
  CHECK(falling.sign == -1);
  CHECK_THAT(falling.text, Contains("0.80 at 2 and 0.00 at 10, so lower is harder"));
  CHECK(direction_of([](double radius) { return radius / 10; }).sign == 1);
  CHECK(direction_of([](double radius) { return radius / 10; }, {kAboutHalf, {{}, 0.2, 0.3}}).sign == -1);

  const Direction peaked = direction_of([](double radius) { return 1 - std::abs(radius - 6) / 10; });
  CHECK(peaked.sign == 0);
  CHECK_THAT(peaked.text, Contains("both ways"));
  const Direction idle = direction_of([](double /*radius*/) { return 0.5; });
  CHECK_FALSE(idle.measured);
  CHECK_THAT(idle.text, Contains("assumes that higher is harder"));
}

TEST_CASE("A cliff is a large jump out of the band, not a slope") {
  const auto cliffs_of = [](double (*of)(double), const Target& target) {
    return find_cliffs({{find_parameter("perception.fov_deg"), 100.0}}, {&target, 1}, std::vector{Estimate{of(100)}},
                       curve(of));
  };
  CHECK(cliffs_of([](double fov) { return fov > 102 ? 0.9 : 0.5; }, kAboutHalf) ==
        std::vector<std::string>{"with perception.fov_deg at 105 instead of 100, find_rate goes from 0.50 to 0.90"});
  CHECK(cliffs_of([](double fov) { return fov > 110 ? 0.9 : 0.5; }, kAboutHalf).empty());
  CHECK(cliffs_of([](double fov) { return fov / 200; }, {{}, 0.499, 0.501}).empty());
  CHECK(cliffs_of([](double fov) { return fov > 102 ? 0.9 : 0.5; }, {{}, 0.45, std::nullopt}).empty());
}

}  // namespace lastseen::test
