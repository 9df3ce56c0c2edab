// A game's own queries may run out of room, which no scenario's text can bring about.
#include <catch2/catch.hpp>

#include "enemy/body.h"
#include "search/viewpoints/viewpoint_episode.h"

namespace lastseen {
namespace {

/// From `from` to before `until`.
struct Outage {
  Tick from = 0;
  Tick until = 0;
};

/// An endless floor whose answers are unknown for a outage.
class OverloadedFloor final : public LevelQueries {
 public:
  OverloadedFloor(const Squad& squad, Outage sight, Outage routes) : squad_(squad), sight_(sight), routes_(routes) {}

  Answer line_of_sight(Vec3 /*from*/, Vec3 /*to*/, Blocks /*blocks*/) override { return answer(sight_); }
  std::optional<Hit> first_hit(Vec3 /*from*/, Vec3 /*to*/, Blocks /*blocks*/) override { return std::nullopt; }
  bool inside_solid(Vec3 /*point*/) override { return false; }
  std::optional<Vec3> floor(Vec3 point, double /*above_m*/, double /*below_m*/) override { return horizontal(point); }
  std::optional<Ground> project(Vec3 point, double /*vertical_m*/) override { return Ground{horizontal(point)}; }
  Answer route(const Ground& from, const Ground& to, Route& route) override {
    route.clear();
    route.extend_to(from.at);
    route.extend_to(to.at);
    return answer(routes_);
  }
  int geometry_version() const override { return 0; }

 private:
  Answer answer(Outage outage) const {
    return squad_.now >= outage.from && squad_.now < outage.until ? Answer::Unknown : Answer::Yes;
  }

  const Squad& squad_;
  Outage sight_;
  Outage routes_;
};

/// With one probe a tick, the only prediction is weighed on tick 1 and the 16 candidates are covered on 2 to 17.
/// The dwell ends on tick 45, which has a sample. The deadline is tick 360.
SearchRecord search_with(Outage unknown_sight, Outage unknown_routes = {}) {
  Preset preset;
  preset.search.max_predictions = 1;
  Squad squad{Clock{}, Budgets({8, 1}), Journal(TraceLevel::None)};
  OverloadedFloor level(squad, unknown_sight, unknown_routes);
  const Context context{0, preset, level, squad};
  Body body(context, {0, 0, 0}, 0);
  ViewpointEpisode episode(context, body, {{}, 0, {0, 0, 10}, {0, 1.7, 0}});
  for (squad.now = 1; squad.now <= 1000 && !episode.stopped(); ++squad.now) {
    episode.check_limits();
    episode.steer(squad.now % 9 == 0);
    squad.budgets.serve(squad.now);
    body.move();
  }
  return episode.take_record();
}

}  // namespace

TEST_CASE("S5: an unknown route or weight admits nothing") {
  CHECK(search_with({}).predictions.size() == 1);
  CHECK(search_with({}, {0, 1000}).stop_reason == StopReason::NoEligibleGround);
  CHECK(search_with({0, 1000}).stop_reason == StopReason::NoEligibleGround);
}

TEST_CASE("S8: a plan waits for unknown coverage, until the deadline at most") {
  CHECK(search_with({2, 100}).checked_count() == 1);
  const SearchRecord never = search_with({2, 1000});
  CHECK(never.stop_reason == StopReason::EvidenceExpired);
  CHECK(never.end == 360);
  CHECK(never.attempts == 0);
}

TEST_CASE("S9: an inspection waits for unknown coverage, and tries again at each sample") {
  CHECK(search_with({}).predictions.at(0).checked == 45);
  const SearchRecord late = search_with({18, 60});
  CHECK(late.predictions.at(0).checked == 63);
  CHECK(late.attempts == 1);
  const SearchRecord never = search_with({18, 1000});
  CHECK(never.stop_reason == StopReason::EvidenceExpired);
  CHECK(never.inspections == 0);
}

}  // namespace lastseen
