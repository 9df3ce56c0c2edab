#include "core/places.h"

#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <set>

#include "support/play.h"

using namespace lastseen;
using namespace lastseen::test;

namespace {

const BodySettings kCreeper{.height_m = 1.1};

int place_nearest_to(const Places& places, Vec3 at) {
  return std::ranges::min(places.around(at, 2), {}, [&](int place) { return distance(places[place].at(), at); });
}

/// Over the steps that `may_take`.
bool leads_to(const Places& places, Vec3 from, Vec3 to, const std::function<bool(const PlaceStep&)>& may_take) {
  std::set<int> reached{place_nearest_to(places, from)};
  for (std::vector<int> open(reached.begin(), reached.end()); !open.empty();) {
    const int place = open.back();
    open.pop_back();
    for (const PlaceStep& step : places.steps_of(place)) {
      if (step.outward && may_take(step) && reached.insert(step.to).second) open.push_back(step.to);
    }
  }
  return reached.contains(place_nearest_to(places, to));
}

bool any_step(const PlaceStep& /*step*/) { return true; }

}  // namespace

TEST_CASE("The places of a floor cover it, each joined to the eight around it") {
  const auto world = world_of(floor_with());
  const Places& places = world->places();
  // Middles at multiples of 0.75 m, from -19.5 to 19.5.
  CHECK(places.size() == 53 * 53);
  CHECK(places.steps_of(place_nearest_to(places, {3, 0, 3})).size() == 8);
  CHECK(&world_of(floor_with())->places() == &places);
}

TEST_CASE("Each storey has places of its own, which a link joins in its direction only") {
  const auto world = world_of(R"(level:
  boxes: [{min: [-10, -1, -10], max: [10, 0, 10]}, {min: [-4, 3, -4], max: [4, 3.2, 4]}]
  links: [{from: [3.5, 3.2, 0], to: [5, 0, 0]}]
)");
  const Places& places = world->places();
  CHECK(places.around({0, 0, 0}, 0).size() == 2);
  CHECK(leads_to(places, {0, 3.2, 0}, {0, 0, 0}, any_step));
  CHECK_FALSE(leads_to(places, {0, 0, 0}, {0, 3.2, 0}, any_step));
}

TEST_CASE("Every way through a door is behind its gate, and every way through a duct is low") {
  const auto world = world_of(R"(level:
  boxes:
    - {min: [-10, -1, -10], max: [10, 0, 10]}
    - {min: [-10, 0, 0], max: [-6, 3, 0.3]}
    - {min: [-4, 0, 0], max: [4, 3, 0.3]}
    - {min: [4, 1.3, 0], max: [5.5, 3, 0.3]}
    - {min: [5.5, 0, 0], max: [10, 3, 0.3]}
  doors: [{id: gate, min: [-6, 0, 0.1], max: [-4, 3, 0.2], open: false}]
)",
                              kCreeper);
  const Places& places = world->places();
  const auto crosses = [&](const std::function<bool(const PlaceStep&)>& may_take) {
    return leads_to(places, {0, 0, -5}, {0, 0, 5}, may_take);
  };
  CHECK(crosses([](const PlaceStep& step) { return !step.low; }));
  CHECK(crosses([](const PlaceStep& step) { return step.gate < 0; }));
  CHECK_FALSE(crosses([](const PlaceStep& step) { return !step.low && step.gate < 0; }));
}

TEST_CASE("A passage that is narrower than a cell has places, wherever it lies on the grid") {
  for (int offset = 0; offset < 8; ++offset) {
    const double west = 0.1 * offset;
    const auto world = world_of(floor_with(fmt::format(
        "{{min: [-20, 0, -3], max: [{}, 3, 3]}}, {{min: [{}, 0, -3], max: [20, 3, 3]}}", west, west + 1.05)));
    CAPTURE(west);
    CHECK(leads_to(world->places(), {0, 0, -8}, {0, 0, 8}, any_step));
  }
}
