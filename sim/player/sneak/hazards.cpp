#include "player/sneak/hazards.h"

#include <algorithm>

#include "world/places/place_layout.h"

namespace lastseen {
namespace {

/// Where hazards overlap, the dearest counts.
void flatten_hazards(HazardList& hazards) {
  if (hazards.size() < 2) return;
  std::ranges::sort(hazards, {}, [](const Hazard& each) { return std::tie(each.from_s, each.to_s, each.cost_per_s); });
  HazardList flat;
  HazardList open;
  float now = 0;
  for (auto next = hazards.begin(); next != hazards.end() || !open.empty();) {
    if (open.empty()) now = next->from_s;
    for (; next != hazards.end() && next->from_s <= now; ++next) open.push_back(*next);
    const Hazard dearest = std::ranges::max(open, {}, &Hazard::cost_per_s);
    const float until = next == hazards.end() ? dearest.to_s : std::min(dearest.to_s, next->from_s);
    if (!flat.empty() && flat.back().to_s == now && flat.back().cost_per_s == dearest.cost_per_s) {
      flat.back().to_s = until;
    } else if (until > now) {
      flat.push_back({now, until, dearest.cost_per_s});
    }
    now = until;
    std::erase_if(open, [&](const Hazard& each) { return each.to_s <= now; });
  }
  hazards = std::move(flat);
}

/// Whatever the intervals say, the same failure must not come again.
Hazard ban_about(double t) {
  constexpr double kEitherSideS = 0.1;
  return {static_cast<float>(t - kEitherSideS), static_cast<float>(t + kEitherSideS),
          std::numeric_limits<float>::infinity()};
}

}  // namespace

Hazards::Hazards(const RouteGraph& graph, const Patrols& patrols, WatchTable& table, IntervalFinder& finder,
                 World& world, const Stealth& stealth, double later_s)
    : graph_(graph),
      patrols_(patrols),
      table_(table),
      finder_(finder),
      world_(world),
      stealth_(stealth),
      later_s_(later_s),
      indices_(static_cast<size_t>(graph.size()), -1) {}

const Hazards::ByGait& Hazards::by_gait(int node) {
  int& index = indices_[static_cast<size_t>(node)];
  if (index >= 0) return known_[static_cast<size_t>(index)];
  ByGait made;
  if (node < graph_.places().size()) {
    add_intervals(table_.intervals_at(node, finder_), made);
  } else {
    add_intervals(finder_.intervals_at(graph_[node]), made);
  }
  const Vec3 feet = graph_[node].at();
  const std::vector<Door>& doors = world_.level().geometry().doors;
  const std::span<const PlaceStep> steps = graph_.steps_of(node);
  // Nobody hides inside a shut door.
  for (const size_t door :
       node == graph_.start() || steps.empty() ? std::span<const size_t>() : graph_.doors_of(steps.front())) {
    if (bars(doors[door], feet, feet)) add_door(door, made);
  }
  if (std::ranges::all_of(made.lists, &HazardList::empty)) return known_[static_cast<size_t>(index = 0)];
  std::ranges::for_each(made.lists, flatten_hazards);
  index = static_cast<int>(known_.size());
  return known_.emplace_back(std::move(made));
}

const HazardList* Hazards::along(int from, const PlaceStep& step, Gait gait) {
  const auto failed = points_.empty() ? points_.end() : points_.find(std::minmax(from, step.to));
  if (failed != points_.end()) return &failed->second.lists[static_cast<size_t>(gait)];
  if (step.gate < 0) return nullptr;
  const auto [gate, is_new] = gates_.try_emplace(step.gate);
  if (is_new) {
    for (const size_t door : graph_.doors_of(step)) add_door(door, gate->second);
    std::ranges::for_each(gate->second.lists, flatten_hazards);
  }
  return &gate->second.lists[static_cast<size_t>(gait)];
}

void Hazards::add_point(int from, int to, Vec3 at, bool low, double t) {
  ByGait& failed = points_[std::minmax(from, to)];
  for (HazardList& list : failed.lists) list.push_back(ban_about(t));
  add_intervals(finder_.intervals_at({{at}, low}), failed);
  for (const PlaceStep& step : graph_.steps_of(from)) {
    if (step.to != to) continue;
    for (const size_t door : graph_.doors_of(step)) add_door(door, failed);
  }
  std::ranges::for_each(failed.lists, flatten_hazards);
}

void Hazards::bar_waiting(int node, double t) {
  ByGait changed = by_gait(node);
  HazardList& waiting = changed.lists[static_cast<size_t>(Gait::Wait)];
  waiting.push_back(ban_about(t));
  flatten_hazards(waiting);
  indices_[static_cast<size_t>(node)] = static_cast<int>(known_.size());
  known_.push_back(std::move(changed));
}

void Hazards::add_intervals(std::span<const WatchInterval> intervals, ByGait& into) const {
  for (const WatchInterval& interval : intervals) {
    if (interval.enemy == stealth_.without) continue;
    const double cost_per_s =
        stealth_.cost_per_s(*patrols_.watchers[interval.enemy].preset, interval.sense, interval.rise_per_s);
    if (cost_per_s == 0) continue;
    into.overheard = into.overheard || interval.sense == WatchInterval::Sense::Hearing;
    for (size_t gait = 0; gait < kGaitCount; ++gait) {
      if (interval.holds_for(static_cast<Gait>(gait)))
        into.lists[gait].push_back(
            {interval.from_s - static_cast<float>(later_s_), interval.to_s, static_cast<float>(cost_per_s)});
    }
  }
}

void Hazards::add_door(size_t door, ByGait& into) const {
  constexpr float kForever = std::numeric_limits<float>::infinity();
  for (size_t state = 0; state < patrols_.doors.size(); ++state) {
    if (!std::ranges::binary_search(patrols_.doors[state].shut, door)) continue;
    const float to_s =
        state + 1 < patrols_.doors.size() ? static_cast<float>(patrols_.doors[state + 1].from_s) : kForever;
    for (HazardList& list : into.lists)
      list.push_back({static_cast<float>(patrols_.doors[state].from_s - later_s_), to_s, kForever});
  }
}

}  // namespace lastseen
