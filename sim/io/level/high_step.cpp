#include "io/level/high_step.h"

#include "io/text/diagnostics.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

struct Step {
  double height_m = 0;
  Hit top;
};

Step highest_step_on(const Level& level, std::span<const Vec3> corners) {
  constexpr double kStrideM = 0.02;
  constexpr double kReachM = 1;
  Step highest;
  Hit last{corners.front()};
  for (size_t leg = 1; leg < corners.size(); ++leg) {
    const int strides = 1 + static_cast<int>(horizontal_distance(corners[leg - 1], corners[leg]) / kStrideM);
    for (int stride = 1; stride <= strides; ++stride) {
      Vec3 at = lerp(corners[leg - 1], corners[leg], static_cast<double>(stride) / strides);
      at.y = last.at.y;
      const std::optional<Hit> floor = level.first_hit(raised(at, kReachM), raised(at, -kReachM), Blocks::Walking);
      if (!floor) continue;
      const double rise_m = floor->at.y - last.at.y;
      if (std::abs(rise_m) > highest.height_m + 1e-3) highest = {std::abs(rise_m), rise_m > 0 ? *floor : last};
      last = *floor;
    }
  }
  return highest;
}

}  // namespace

std::optional<std::string> high_step_warning(const std::shared_ptr<const Level>& level, BodySettings body,
                                             Simulator& simulator, Frame frame) {
  constexpr double kLeastGroundM2 = 20;
  constexpr double kJustOverM = 0.2;
  const std::shared_ptr<World> world = simulator.world(level, body);
  std::vector<Island> islands = islands_of(world->polygons());
  std::ranges::stable_sort(islands, std::greater(), &Island::area_m2);
  body.step_m = world->climb_m() + kJustOverM;
  for (size_t other = 1;
       other < islands.size() && islands[other].area_m2 >= std::max(kLeastGroundM2, islands[0].area_m2 / 10); ++other) {
    const std::shared_ptr<World> nimble = simulator.world(level, body);
    const std::optional<Ground> from = nimble->ground_at(islands[0].sample);
    const std::optional<Ground> to = nimble->ground_at(islands[other].sample);
    Route route;
    if (!from || !to || nimble->route_for(kWalkingEnemy, *from, *to, route) != Answer::Yes) continue;
    const auto [height_m, top] = highest_step_on(*level, route.corners);
    if (height_m <= world->climb_m() || height_m > body.step_m + kRounding) continue;
    const double cell_m = world->navmesh().settings().cell_height_m;
    return fmt::format(
        "{0} m² of ground is cut off by a step of {1:.2f} m onto {2} at {3}, and the body climbs {4:.2f} m. If it is "
        "meant to be walked, give the scenario's enemies 'set: {{body.step_m: {5:.2f}}}' and its players "
        "'body: {{step_m: {5:.2f}}}', or cross it with 'links'",
        grouped(islands[other].area_m2), height_m,
        in_quotes(level->geometry().objects[static_cast<size_t>(top.object)].name), position_text(top.at, frame),
        world->climb_m(), std::ceil(height_m / cell_m - 1e-4) * cell_m);
  }
  return std::nullopt;
}

}  // namespace lastseen
