#include "io/scenario/enemy_checks.h"

namespace lastseen {
namespace {

/// Whether another storey lies under `feet`, within the same hearing cell.
bool shares_cell_with_storey_below(const Level& level, Vec3 feet, double cell_m) {
  constexpr double kLeastStoreyM = 2;
  const Vec3 bottom{feet.x, std::floor(feet.y / cell_m) * cell_m - 0.01, feet.z};
  for (Vec3 from = raised(feet, -kLeastStoreyM); from.y > bottom.y;) {
    const std::optional<Hit> hit = level.first_hit(from, bottom, Blocks::Walking);
    if (!hit) return false;
    if (hit->normal.y > 0.7 && !level.inside_solid(raised(hit->at, 0.5))) return true;
    from = raised(hit->at, -0.01);
  }
  return false;
}

/// Judged where the enemy goes, and at a sample of where the players do.
bool cells_span_storeys(const Scenario& scenario, const Post& post, double cell_m) {
  constexpr size_t kMostSampled = 16;
  const auto spans = [&](Vec3 feet) { return shares_cell_with_storey_below(*scenario.level, feet, cell_m); };
  if ((!post.camera && spans(post.at)) || std::ranges::any_of(post.patrol, spans, &PatrolPoint::at)) return true;
  for (size_t player = 0; player < scenario.players.size(); player += 1 + scenario.players.size() / kMostSampled) {
    const std::vector<Waypoint>& path = scenario.players[player].path->waypoints;
    for (size_t point = 0; point < path.size(); point += 1 + path.size() / kMostSampled) {
      if (scenario.level->floor(path[point].at, 0.1, 0.1) && spans(path[point].at)) return true;
    }
  }
  return false;
}

}  // namespace

std::vector<SwitchOff> find_switch_offs(const Preset& preset, const Scenario& scenario, size_t enemy) {
  const Post& post = scenario.enemies[enemy].post;
  std::vector<SwitchOff> found =
      find_switch_offs(preset, scenario.clock, post.only_senses() ? Duty::Camera : Duty::Guard);
  const PerceptionSettings& perception = preset.perception;
  if (perception.routed_hearing && perception.hearing_from == HearingFrom::Cell && scenario.level &&
      cells_span_storeys(scenario, post, perception.hearing_cell_m)) {
    found.push_back(
        switch_off(preset, {"perception.hearing_from", "perception.routed_hearing", "perception.hearing_cell_m"},
                   "a cell spans storeys in this level, so a sound on another one counts as on the enemy's own; "
                   "perception.hearing_from: source measures to the sound"));
  }
  return found;
}

}  // namespace lastseen
