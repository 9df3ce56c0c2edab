#include "search/belief/source.h"

#include <algorithm>

namespace lastseen {
namespace {

std::optional<int> place_beside(const Context& context, const Places& places, Vec3 at) {
  // One who is lost on a ladder or in a leap has no ground underfoot.
  constexpr double kFurthestM = 6;
  const std::optional<Ground> ground = context.level.project(at, context.preset.search.vertical_allowance_m);
  if (ground) at = ground->at;
  const auto away_m = [&](int place) { return distance(places[place].at(), at); };
  std::vector<int> near = places.around(at, ground ? 2 : static_cast<int>(kFurthestM / places.cell_m));
  std::erase_if(near, [&](int place) { return away_m(place) > kFurthestM; });
  if (near.empty()) return std::nullopt;
  std::ranges::stable_sort(near, {}, away_m);
  const auto on_this_side = std::ranges::find_if(near, [&](int place) {
    return away_m(place) < 3 * places.cell_m && !context.first_hit(raised(at, 0.6), raised(places[place].at(), 0.6));
  });
  return on_this_side != near.end() ? *on_this_side : near.front();
}

}  // namespace

bool is_in_cell(const Places& places, int place, const Lead& sound) {
  const Vec3 offset = places[place].at() - sound.at;
  return std::max({std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)}) <= (sound.cell_m + places.cell_m) / 2;
}

BeliefSource::BeliefSource(const Context& context, const Places& all, const Lead& from,
                           const std::optional<Vec3>& moving)
    : lead(from), velocity(moving), passable(all.gates.size()) {
  note_open_gates(context, all);
  if (lead.cell_m > 0) {
    places = all.around(lead.at, static_cast<int>(lead.cell_m / 2 / all.cell_m) + 2);
    std::erase_if(places, [&](int place) { return !is_in_cell(all, place, lead); });
  }
  if (!places.empty()) return;
  if (const std::optional<int> place = place_beside(context, all, lead.at)) places.push_back(*place);
}

std::vector<int> BeliefSource::note_open_gates(const Context& context, const Places& all) {
  const auto is_shut = [&](size_t door) { return context.level.door_is_shut(door); };
  std::vector<int> opened;
  for (size_t gate = 0; gate < passable.size(); ++gate) {
    if (passable[gate] || std::ranges::any_of(all.gates[gate], is_shut)) continue;
    passable[gate] = true;
    opened.push_back(static_cast<int>(gate));
  }
  return opened;
}

}  // namespace lastseen
