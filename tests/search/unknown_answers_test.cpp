#include <catch2/catch.hpp>

#include "search/body.h"
#include "search/viewpoints/viewpoint_episode.h"
#include "support/open_floor.h"

namespace lastseen::test {
namespace {

/// As in a maze that is too long for the pathfinder.
class FloorWithUnknownRoutes final : public OpenFloor {
 public:
  Answer reaches(const Traveller& /*who*/, const Ground& /*from*/, const Ground& /*to*/) override {
    return Answer::Unknown;
  }
};

/// With one probe a tick, the only prediction is weighed on tick 1 and the 16 candidates are covered on 2 to 17.
/// The dwell ends on tick 45, which has a sample.
SearchRecord search_on(OpenFloor&& level) {
  Preset preset;
  preset.search.max_predictions = 1;
  Squad squad{Clock{}, Budgets({8, 1}), Journal(Detail::Searches)};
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

TEST_CASE("S5: an unknown route admits nothing") {
  const SearchRecord usual = search_on(OpenFloor());
  REQUIRE(usual.predictions.size() == 1);
  CHECK(usual.predictions.front().checked == 45);
  CHECK(search_on(FloorWithUnknownRoutes()).stop_reason == StopReason::NoEligibleGround);
}

}  // namespace lastseen::test
